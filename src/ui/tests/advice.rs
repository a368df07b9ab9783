use super::rig::{Rig, SMALL};
use crate::deal;
use crate::game::{Grade, Level, Preset, Rules, Seen, Setup, Stage};
use crate::grid::{Cell, Grid};
use crate::paint::{Content, Ring};
use crate::recording::{MouseButton, Unranked};
use crate::solver::Budget;
use crate::ui::command::Command;
use crate::ui::input::Key;

fn no_guess(level: Level) -> Rig {
    Rig::of(Setup { grid: Grid::Square, level, rules: Rules::NoGuess })
}

#[test]
fn a_hint_rings_its_proof_points_out_a_wrong_mark_and_goes_with_the_next_move() {
    let mut rig = Rig::playing(SMALL);
    rig.click(MouseButton::Right, 10);
    rig.type_text("?");
    rig.finish_jobs();
    assert_eq!(rig.headline(), "One inside another (1-1)  ·  This mark is wrong.");
    assert_eq!((0..12).filter(|&cell| rig.look(cell).ring == Ring::Proof).collect::<Vec<_>>(), [4, 5]);
    assert_eq!((rig.look(10).content, rig.look(10).ring), (Content::WrongMark, Ring::Safe));
    rig.click(MouseButton::Left, 3);
    assert!((0..12).all(|cell| rig.look(cell).ring == Ring::None));
}

#[test]
fn a_hint_or_the_odds_unrank_a_game_but_not_before_its_first_click() {
    for (key, reason) in [("?", Unranked::Hint), ("o", Unranked::Odds)] {
        let mut rig = Rig::of(Setup::default());
        rig.type_text(key);
        assert!((0..64).all(|cell| matches!(rig.look(cell).content, Content::Covered | Content::Safe)));
        rig.press_key(Key::Escape);
        rig.click(MouseButton::Left, 27);
        assert_eq!(rig.session().unranked(), None);
        rig.type_text(key);
        rig.finish_jobs();
        assert_eq!(rig.session().unranked(), Some(reason));
    }
    let mut rig = Rig::of(Setup::default());
    rig.type_text("o");
    rig.click(MouseButton::Left, 27);
    assert_eq!(rig.session().unranked(), Some(Unranked::Odds), "the odds stayed on");
}

#[test]
fn a_hint_before_the_first_click_takes_the_cursor_to_its_cell() {
    let mut rig = Rig::of(Setup::default());
    rig.press_key(Key::Home);
    rig.type_text("?");
    assert_eq!(rig.look(rig.play().view.cursor().0).content, Content::Safe);
}

#[test]
fn odds_follow_the_moves_at_once() {
    let mut rig = Rig::playing(SMALL);
    rig.type_text("o");
    assert_eq!([10, 3].map(|cell| rig.look(cell).content), [Content::Odds(0), Content::Odds(50)]);
    rig.click(MouseButton::Left, 3);
    assert_eq!(rig.look(7).content, Content::Odds(100));
}

#[test]
fn cells_that_touch_no_number_share_one_figure() {
    let mut rig = Rig::playing("square 6x2 3\no.*.*.\n....*.");
    rig.type_text("o");
    assert_eq!(
        [2, 3, 11].map(|cell| rig.look(cell).content),
        [Content::Odds(50), Content::SharedOdds(33), Content::SharedOdds(33)]
    );
    assert!(rig.shows("Cells with no figure: 33%"));
}

#[test]
fn slow_odds_leave_no_earlier_ones_showing() {
    let mut rig = Rig::of(Setup::classic(Grid::Square, Level::new(300, 300, 30_000).unwrap()));
    let centre = rig.board().centre();
    rig.click(MouseButton::Left, centre.0);
    rig.type_text("o");
    rig.finish_jobs();
    let layout = rig.session().game().layout().unwrap().clone();
    let covered = (centre.0..).find(|&cell| rig.seen(cell) == Seen::Covered && !layout.is_bomb(Cell(cell))).unwrap();
    let bomb = (centre.0..).find(|&cell| layout.is_bomb(Cell(cell))).unwrap();
    assert!(matches!(rig.look(bomb).content, Content::Odds(_) | Content::SharedOdds(_)));
    rig.click(MouseButton::Left, covered);
    assert_eq!(rig.look(bomb).content, Content::Covered);
    rig.wait(200);
    assert_eq!(rig.headline(), "Thinking. Escape cancels.");
}

#[test]
fn an_answer_about_an_earlier_position_is_dropped() {
    let mut rig = Rig::playing(SMALL);
    rig.type_text("?");
    rig.click(MouseButton::Left, 10);
    rig.finish_jobs();
    assert!((0..12).all(|cell| rig.look(cell).ring == Ring::None));
}

#[test]
fn every_loss_gets_a_verdict() {
    for (text, fatal, verdict) in [
        (SMALL, 7, "A needless guess, with a risk of 50%: the ticked cell was safe."),
        ("square 3x2 1\no.*\n...", 2, "A forced guess at 50%: a coin toss that nothing could settle."),
        ("square 2x2 1\no*\n..", 1, "A forced guess at 33%; no guess was clearly better."),
        ("square 4x3 2\no...\n..*.\n...*", 6, "The ringed numbers proved that cell a bomb."),
    ] {
        let mut rig = Rig::playing(text);

        rig.click(MouseButton::Left, fatal);
        rig.finish_jobs();
        assert!(rig.shows(verdict), "{verdict}");
    }
}

#[test]
fn a_no_guess_deal_runs_aside_and_can_be_cancelled() {
    let mut rig = no_guess(Level::default());
    rig.click(MouseButton::Left, 27);
    rig.press_key(Key::Escape);
    rig.finish_jobs();
    assert!(rig.stage() == Stage::Ready);
    assert!(!rig.has_quit());

    rig.click(MouseButton::Left, 27);
    rig.wait(700);
    rig.finish_jobs();
    rig.open_every_safe_cell();
    assert_eq!(rig.scores().table(rig.play().games.options.setup)[0].milliseconds, 0);
    assert!(rig.scores().table(Setup::default()).is_empty());
}

#[test]
fn where_no_board_is_found_the_game_says_so_and_is_ranked_as_ordinary() {
    let level = Level::new(2, 2, 1).unwrap();
    let mut rig = no_guess(level);
    rig.click(MouseButton::Left, 0);
    rig.finish_jobs();
    assert!(rig.context().notice.unwrap().contains("ordinary game"));
    assert_eq!(rig.headline(), "Squares, 2x2 with 1 bomb");
    rig.open_every_safe_cell();
    assert_eq!(rig.scores().table(Setup::classic(Grid::Square, level)).len(), 1);
}

#[test]
fn a_grade_from_the_custom_panel_deals_such_boards_and_has_its_own_table() {
    let mut rig = Rig::of(Setup::default());
    for label in ["Level", Command::Custom.label(), Command::Rules(Rules::Graded(Grade::Deep)).label(), "Play"] {
        rig.choose(label);
    }
    rig.click(MouseButton::Left, 27);
    rig.finish_jobs();
    let layout = rig.session().game().layout().unwrap().clone();
    assert_eq!(deal::grade_of(&layout, Cell(27), &mut Budget::for_analysis()), Ok(Some(Grade::Deep)));
    rig.open_every_safe_cell();
    assert_eq!(rig.scores().table(Setup { rules: Rules::Graded(Grade::Deep), ..Setup::default() }).len(), 1);
}

#[test]
fn a_hint_before_the_first_click_offers_the_best_start() {
    for (grid, preset, place) in [
        (Grid::Square, Preset::Difficult, (3, 3)),
        (Grid::Square, Preset::Easy, (2, 2)),
        (Grid::Triangle, Preset::Medium, (3, 1)),
    ] {
        let mut rig = Rig::of(Setup::classic(grid, preset.level()));
        rig.type_text("?");
        assert_eq!(rig.board().place(rig.play().advice.hint().unwrap().cell), place);
    }
}
