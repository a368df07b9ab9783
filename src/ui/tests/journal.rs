use super::rig::{Rig, SMALL};
use crate::formats::recording_text;
use crate::game::Setup;
use crate::recording::MouseButton::{Left, Right};
use crate::recording::Playback;
use crate::ui::input::PointerEvent;

#[test]
fn the_recording_holds_all_that_the_player_did_and_wasted_moves_too() {
    let mut rig = Rig::playing(SMALL);
    rig.point(PointerEvent::Moved(rig.spot(3)));
    rig.wait(100);
    rig.click(Right, 0);
    rig.click(Left, 3);
    rig.type_text("uu?op");
    rig.wait(700);
    rig.type_text("p");
    rig.type_text(" ");
    let journal = recording_text::write_events(rig.journals()[0].events());
    let expected = "0 unranked board,0 open 0 auto,0 to 224 32,100 down right 32 32,100 mark 0 mouse,100 up right 32 32,\
        100 down left 224 32,100 up left 224 32,100 open 3 mouse,100 undo,100 undo,100 hint,100 odds,100 pause,\
        800 continue,800 to 224 32,800 open 3 key,";
    assert_eq!(journal.replace('\n', ","), expected);
}

#[test]
fn the_journal_keeps_the_clock_within_a_second_and_grows_ever_more_slowly_in_a_lull() {
    let mut rig = Rig::of(Setup::default());
    rig.click(Left, 27);
    let journalled = |rig: &Rig| Playback::of(&rig.journals()[0]).clock();
    for second in 1..=15 {
        rig.wait(1000);
        assert_eq!(journalled(&rig), 1000 * second);
    }
    for _ in 0..20_000 {
        rig.wait(1000);
    }
    assert!(journalled(&rig) > 18_000_000);
    assert!(rig.journals()[0].events().len() < 150);
}
