use super::*;
use crate::game::{Level, Rules};
use crate::grid::Grid;
use crate::paint::Ring;
use crate::session::Unranked;

fn no_guess(level: Level) -> Table {
    Table::of(Setup { grid: Grid::Square, level, rules: Rules::NoGuess })
}

#[test]
fn a_hint_rings_its_proof_points_out_a_wrong_mark_and_goes_with_the_next_move() {
    let mut table = Table::playing(SMALL);
    table.click(Button::Right, 10);
    table.type_text("?");
    table.finish_jobs();
    assert_eq!(table.headline(), "This mark is wrong: the ringed numbers make it safe.");
    assert_eq!((0..12).filter(|&cell| table.look(cell).ring == Ring::Proof).collect::<Vec<_>>(), [4, 5]);
    assert_eq!((table.look(10).content, table.look(10).ring), (Content::WrongMark, Ring::Safe));
    table.click(Button::Left, 3);
    assert!((0..12).all(|cell| table.look(cell).ring == Ring::None));
}

#[test]
fn hint_and_odds_unrank_a_game() {
    for (key, reason) in [("?", Unranked::Hint), ("o", Unranked::Odds)] {
        let mut table = Table::of(Setup::default());
        table.click(Button::Left, 27);
        table.type_text(key);
        assert_eq!(table.ui.session.unranked(), Some(reason));
        table.type_text(&format!("s{key}"));
        assert_eq!(table.ui.session.unranked(), Some(reason), "before the first click too");
    }
}

#[test]
fn odds_follow_the_moves_and_stale_ones_do_not_linger() {
    let mut table = Table::playing(SMALL);
    table.type_text("o");
    table.finish_jobs();
    assert_eq!([10, 3].map(|cell| table.look(cell).content), [Content::Odds(0), Content::Odds(50)]);
    table.click(Button::Left, 3);
    table.wait(200);
    assert_eq!((table.look(7).content, table.headline().as_str()), (Content::Covered, "Thinking. Escape cancels."));
    table.finish_jobs();
    assert_eq!(table.look(7).content, Content::Odds(100));
}

#[test]
fn an_answer_about_an_earlier_position_is_dropped() {
    let mut table = Table::playing(SMALL);
    table.type_text("?");
    table.click(Button::Left, 10);
    table.finish_jobs();
    assert!(!table.ui.advice.hint.is_asked());
}

#[test]
fn every_loss_gets_a_verdict() {
    for (text, fatal, verdict) in [
        (SMALL, 7, "A needless guess at 50%: the ticked cell was safe."),
        ("square 3x2 1\no.*\n...", 2, "A forced guess at 50%; the best on offer was 50%."),
        ("square 4x3 2\no...\n..*.\n...*", 6, "The ringed numbers proved that cell a bomb."),
    ] {
        let mut table = Table::playing(text);

        table.click(Button::Left, fatal);
        table.finish_jobs();
        assert_eq!(table.headline(), verdict);
    }
}

#[test]
fn a_no_guess_deal_runs_aside_and_can_be_cancelled() {
    let mut table = no_guess(Level::default());
    table.click(Button::Left, 27);
    table.press_key(Key::Escape);
    table.finish_jobs();
    assert!(table.stage() == Stage::Ready && !table.has_quit());

    table.click(Button::Left, 27);
    table.wait(700);
    table.finish_jobs();
    table.open_every_safe_cell();
    assert_eq!(table.scores.table(table.ui.opening.setup)[0].milliseconds, 0);
    assert!(table.scores.table(Setup::default()).is_empty());
}

#[test]
fn where_no_board_is_found_the_game_says_so_and_is_ranked_as_ordinary() {
    let level = Level::new(2, 2, 1).unwrap();
    let mut table = no_guess(level);
    table.click(Button::Left, 0);
    table.finish_jobs();
    assert!(table.ui.notice.as_ref().unwrap().contains("ordinary game"));
    assert_eq!(table.headline(), "Squares, 2x2 with 1 bomb");
    table.open_every_safe_cell();
    assert_eq!(table.scores.table(Setup::classic(Grid::Square, level)).len(), 1);
}
