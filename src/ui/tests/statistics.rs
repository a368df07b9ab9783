use super::rig::{Rig, SMALL};
use crate::game::Setup;
use crate::geometry::Size;
use crate::mouse::MouseButton::Left;
use crate::ui::input::{Input, Key};

#[test]
fn with_no_games_it_says_what_will_appear() {
    let mut rig = Rig::of(Setup::default());
    rig.type_text("t");
    assert!(rig.shows("No games yet") && rig.shows("will appear here"));
}

#[test]
fn it_sums_up_the_games_and_leads_to_a_review_a_lesson_and_deletion() {
    let mut rig = Rig::playing(SMALL);
    rig.send(Input::Resized(Size::new(700, 1000)));
    rig.wait(1500);
    rig.open_every_safe_cell();
    rig.type_text("s");
    rig.click(Left, 9);
    rig.type_text("t");
    for words in ["(assisted)", "50% won 1.5 s best", "Blunder: 1", "1 game"] {
        assert!(rig.shows(words), "{words}");
    }
    for label in ["Lost, blunder", "Practise it"] {
        rig.choose(label);
        assert_eq!(rig.opened().len(), 2, "{label}");
        rig.press_key(Key::Escape);
    }
    rig.choose("Delete all games");
    assert_eq!(rig.history().len(), 2);
    rig.choose("Really delete all 2?");
    assert!(rig.history().is_empty() && rig.shows("No games yet"));
}
