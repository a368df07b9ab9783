use super::rig::{Rig, SMALL};
use crate::game::{Seen, Setup};
use crate::geometry::{Point, Size};
use crate::grid::Cell;
use crate::paint::Content;
use crate::recording::MouseButton::{Left, Right};
use crate::ui::input::{Direction, Input, Key, PointerEvent};
use crate::ui::screen_kind::ScreenKind;

/// A mark at 2 s, a safe move at 4 s and a blunder at 5 s, under review.
fn reviewed_loss() -> Rig {
    let mut rig = Rig::playing(SMALL);
    for (wait, button, cell) in [(2000, Right, 7), (2000, Left, 8), (1000, Left, 9)] {
        rig.wait(wait);
        rig.click(button, cell);
    }
    rig.choose("Review");
    rig.send(Input::Resized(Size::new(1000, 900)));
    rig.finish_jobs();
    rig
}

fn press(rig: &mut Rig, direction: Direction) {
    rig.press_key(Key::Arrow(direction));
}

#[test]
fn the_end_card_opens_the_review_with_its_moments_and_figures() {
    let mut rig = reviewed_loss();
    for words in ["Lost, blunder", "You lost on a bomb that the numbers proved.", "0:05.0 of 0:05.0"] {
        assert!(rig.shows(words), "{words}");
    }
    rig.choose("Clicks");
    rig.finish_jobs();
    assert!(rig.shows("Efficiency"), "{:?}", rig.texts());
    rig.choose("Risk");
    assert_eq!((rig.look(9).content, rig.ui.next_wake(rig.now)), (Content::FatalBomb, None));
}

#[test]
fn it_plays_at_any_speed_steps_by_move_and_rests_when_paused() {
    let mut rig = reviewed_loss();
    rig.type_text(" ");
    rig.wait(2100);
    assert_eq!([7, 8].map(|cell| rig.look(cell).content), [Content::Mark, Content::Covered]);
    rig.type_text("[[[");
    rig.wait(4000);
    assert!(rig.shows("¼× 0:03.1 of"));
    rig.type_text(" ");
    assert_eq!(rig.ui.next_wake(rig.now), None);
    press(&mut rig, Direction::Right);
    assert!(rig.look(8).content == Content::Number(1));
    assert!(rig.shows("Blunder · The numbers proved"));
    press(&mut rig, Direction::Left);
    assert!(rig.look(8).content == Content::Covered);
    assert!(rig.shows("The next move is safe."));
}

#[test]
fn the_timeline_scrubs() {
    let mut rig = reviewed_loss();
    let y = rig.spot_of("Pace").y;
    rig.point(PointerEvent::Press(Left, Point::new(300, y)));
    rig.point(PointerEvent::Moved(Point::new(500, y)));
    assert!(rig.shows("0:02.5 of"));
    assert!(rig.look(7).content == Content::Mark);
}

#[test]
fn a_moment_leads_to_its_odds_its_explanation_its_lesson_and_a_game() {
    let mut rig = reviewed_loss();
    press(&mut rig, Direction::Up);
    rig.type_text("o");
    assert_eq!(rig.look(9).content, Content::Odds(100));
    for (key, screen) in [("w", ScreenKind::Explanation), ("l", ScreenKind::Puzzles)] {
        rig.type_text(key);
        rig.finish_jobs();
        assert_eq!(rig.opened().pop(), Some(screen));
        rig.press_key(Key::Escape);
    }
    rig.type_text("r");
    assert_eq!((rig.opened(), rig.seen(7), rig.seen(8)), (vec![], Seen::Marked, Seen::Open(1)));
    rig.open_every_safe_cell();
    let results: Vec<_> =
        rig.history().iter().map(|game| (game.summary.outcome.word(), game.summary.is_ranked)).collect();
    assert_eq!(results, [("lost", false), ("won", false)]);
}

#[test]
fn a_loss_stands_and_what_follows_its_undo_is_another_game() {
    let mut rig = Rig::of(Setup::default());
    rig.click(Left, 27);
    let bomb = (0..64).find(|&cell| rig.session().game().layout().unwrap().is_bomb(Cell(cell))).unwrap();
    rig.click(Left, bomb);
    rig.type_text("u");
    rig.open_every_safe_cell();
    let results: Vec<_> =
        rig.history().iter().map(|game| (game.summary.outcome.word(), game.summary.is_ranked)).collect();
    assert_eq!(results, [("lost", true), ("won", false)]);
}

#[test]
fn reviewing_a_game_that_was_left_unranks_it_before_undo_brings_it_back() {
    let mut rig = Rig::of(Setup::default());
    rig.click(Left, 27);
    rig.type_text("sv");
    assert_eq!(rig.opened(), [ScreenKind::Review]);
    rig.type_text("vu");
    assert!(rig.session().is_under_way());
    assert!(rig.session().unranked().is_some());
}

#[test]
fn a_score_opens_its_review_by_key() {
    let mut rig = Rig::of(Setup::default());
    rig.click(Left, 27);
    rig.open_every_safe_cell();
    rig.type_text("shj");
    rig.press_key(Key::Enter);
    assert_eq!(rig.opened(), [ScreenKind::Scores, ScreenKind::Review]);
    rig.type_text("d");
    assert_eq!(rig.history().len(), 1);
    rig.type_text("d");
    assert_eq!((rig.history().len(), rig.opened()), (0, vec![ScreenKind::Scores]));
}
