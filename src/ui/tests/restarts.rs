use super::rig::{Rig, SCREEN};
use crate::coach::Outcome;
use crate::deal::Seed;
use crate::game::{Rules, Seen, Setup, Stage};
use crate::grid::Cell;
use crate::recording::MouseButton::{Left, Right};
use crate::recording::Unranked;

use crate::ui::screens::DealOptions;

#[test]
fn neither_retry_nor_undo_leaves_a_first_click_that_can_lose() {
    let setup = Setup { rules: Rules::NoGuess, ..Setup::default() };
    let mut rig = Rig::with(DealOptions { setup, seed: Some(Seed::new(3)), ..DealOptions::default() }, &[], SCREEN);
    let open = |rig: &mut Rig, cell| {
        rig.click(Left, cell);
        rig.finish_jobs();
        rig.session().game().position().clone()
    };
    rig.click(Right, 63);
    let opened = open(&mut rig, 49);
    assert!(rig.session().game().layout().unwrap().is_bomb(Cell(5)));
    rig.type_text("u");
    assert_eq!(open(&mut rig, 49), opened, "the same click gets the same board");
    rig.type_text("u");
    open(&mut rig, 5);
    assert_eq!((rig.seen(5), rig.seen(63)), (Seen::Open(0), Seen::Marked));

    let bomb = (0..64).find(|&cell| rig.session().game().layout().unwrap().is_bomb(Cell(cell))).unwrap();
    rig.click(Left, bomb);
    rig.type_text("ru");
    assert_eq!((rig.seen(5), rig.session().unranked()), (Seen::Open(0), Some(Unranked::Retry)));
}

fn ranked_game() -> Rig {
    let mut rig = Rig::of(Setup::default());
    rig.click(Left, 27);
    rig.wait(4000);
    rig
}

#[test]
fn undo_brings_back_a_game_that_was_thrown_away_still_ranked_and_with_its_clock() {
    let ways: [&dyn Fn(&mut Rig); 3] = [&|rig| rig.type_text("s"), &|rig| rig.type_text("ss?3H"), &|rig| {
        for label in ["Level", "Medium"] {
            rig.choose(label);
        }
    }];
    for throw_away in ways {
        let mut rig = ranked_game();
        let before = rig.session().game().position().clone();
        throw_away(&mut rig);
        rig.wait(9000);
        assert!(rig.detail().starts_with("Undo (u) brings back"));
        rig.type_text("u");
        assert_eq!(
            (rig.session().game().position(), rig.headline().as_str(), rig.detail().as_str()),
            (&before, "Squares, Easy", "")
        );
        rig.open_every_safe_cell();
        assert_eq!((rig.scores().table(Setup::default())[0].milliseconds, rig.journals().len()), (4000, 0));
        assert_eq!(rig.history().iter().map(|game| game.summary.outcome).collect::<Vec<_>>(), [Outcome::Won]);
    }
}

#[test]
fn the_first_move_in_the_next_game_or_leaving_ends_the_offer() {
    let mut rig = ranked_game();
    rig.type_text("s");
    assert!(rig.history().is_empty());
    rig.click(Right, 0);
    assert_eq!(rig.history()[0].summary.outcome, Outcome::Abandoned);
    rig.type_text("uu");
    assert_eq!((rig.stage(), rig.journals().len()), (Stage::Ready, 0));

    let mut rig = ranked_game();
    rig.type_text("s");
    rig.quit();
    assert_eq!((rig.journals().len(), rig.history().len()), (0, 1));
}

#[test]
fn a_kill_just_after_a_restart_or_its_undo_leaves_the_game_waiting_and_not_abandoned() {
    for keys in ["n", "nu"] {
        let mut rig = ranked_game();
        rig.type_text(keys);
        rig.kill();
        let next = rig.next_run();
        assert!(next.session().is_under_way());
        assert!(next.history().is_empty());
        assert!(next.journals().len() == 1);
    }
}
