use super::rig::{Rig, SMALL};
use crate::game::Setup;
use crate::geometry::Size;
use crate::recording::MouseButton::Left;
use crate::ui::input::{Input, Key};

#[test]
fn with_no_games_it_says_what_will_appear() {
    let mut rig = Rig::of(Setup::default());
    rig.type_text("t");
    assert!(rig.shows("No games yet"));
    assert!(rig.shows("will appear here"));
}

#[test]
fn it_sums_up_the_games_and_leads_to_a_review_and_deletion() {
    let mut rig = Rig::playing(SMALL);
    rig.send(Input::Resized(Size::new(700, 1000)));
    rig.wait(1500);
    rig.open_every_safe_cell();
    rig.type_text("s");
    rig.click(Left, 9);
    rig.type_text("t");
    for words in ["(assisted)", "1.500 s best", "50% won", "Blunder: 1", "2 games"] {
        assert!(rig.shows(words), "{words}");
    }
    rig.choose("Lost, blunder");
    assert_eq!(rig.opened().len(), 2);
    rig.press_key(Key::Escape);
    rig.choose("Delete all games");
    assert_eq!(rig.history().len(), 2);
    assert!(rig.shows("Delete all 2 games?"));
    rig.wait(1000);
    rig.choose("Delete");
    assert!(rig.history().is_empty());
    assert!(rig.shows("No games yet"));
}

fn with_two_games() -> Rig {
    let mut rig = Rig::playing(SMALL);
    rig.open_every_safe_cell();
    rig.type_text("s");
    rig.click(Left, 9);
    rig.type_text("t");
    rig
}

#[test]
fn no_run_of_clicks_in_one_place_deletes_wherever_the_answer_comes_to_lie() {
    let mut rig = with_two_games();
    rig.press_key(Key::End);
    rig.choose("Delete all games");
    let answer = rig.spot_of("Delete");
    rig.press_key(Key::Escape);
    // This size and scroll put the button that asks under the one that answers.
    let is_lined_up = (200..700).any(|height| {
        rig.send(Input::Resized(Size::new(rig.ui.size().width, height)));
        rig.press_key(Key::End);
        let asks = rig.texts().into_iter().find(|(text, ..)| text == "Delete all games");
        asks.is_some_and(|(_, at, _)| (at.y - answer.y).abs() < 3)
    });
    assert!(is_lined_up);
    rig.wait(1000);
    let spot = rig.spot_of("Delete all games");
    for _ in 0..4 {
        rig.click_at(Left, spot);
        rig.wait(400);
    }
    assert_eq!(rig.history().len(), 2);
    rig.wait(1000);
    rig.click_at(Left, spot);
    assert!(rig.history().is_empty(), "the answer does lie there");
}

#[test]
fn a_deletion_can_be_taken_back_after_other_screens_and_games() {
    let mut rig = with_two_games();
    let before = rig.history();
    rig.press_key(Key::End);
    rig.choose("Delete all games");
    rig.press_key(Key::Tab);
    rig.press_key(Key::Enter);
    assert!(rig.shows("2 games are deleted."));
    rig.type_text("s");
    rig.click(Left, 9);
    rig.type_text("t");
    rig.choose("Take it back");
    assert_eq!(rig.history()[..2], before);
    assert_eq!(rig.history().len(), 3);
    assert!(!rig.shows("Take it back"));
}

#[test]
fn one_undo_too_many_never_reaches_the_game() {
    for panel in ["t", "l"] {
        let mut rig = Rig::of(Setup::default());
        rig.click(Left, 27);
        rig.type_text(panel);
        rig.type_text("u");
        assert!(rig.shows("nothing here to take back"));
        assert_eq!(rig.session().unranked(), None);
    }
}
