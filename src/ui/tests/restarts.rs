use super::rig::{Rig, SCREEN};
use crate::deal::Seed;
use crate::game::{Rules, Seen, Setup, Stage};
use crate::grid::Cell;
use crate::mouse::MouseButton::{Left, Right};
use crate::recording::{Playback, Unranked};
use crate::review::Outcome;
use crate::ui::input::Input;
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
    let ways: [&dyn Fn(&mut Rig); 4] =
        [&|rig| rig.type_text("s"), &|rig| rig.type_text("r"), &|rig| rig.type_text("rrs?3H"), &|rig| {
            ["Level", "Medium"].into_iter().for_each(|label| rig.choose(label))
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
        assert_eq!((rig.scores.table(Setup::default())[0].milliseconds, rig.journals.len()), (4000, 0));
        assert_eq!(rig.history.iter().map(|(game, _)| game.summary.outcome).collect::<Vec<_>>(), [Outcome::Won]);
    }
}

#[test]
fn the_first_move_in_the_next_game_or_leaving_ends_the_offer() {
    let mut rig = ranked_game();
    rig.type_text("s");
    assert_eq!((rig.journals.len(), rig.history[0].0.summary.outcome), (0, Outcome::Abandoned));
    rig.click(Right, 0);
    rig.type_text("uu");
    assert_eq!((rig.stage(), rig.journals.len()), (Stage::Ready, 0));

    let mut rig = ranked_game();
    rig.type_text("s");
    rig.send(Input::Leaving);
    assert!(rig.journals.is_empty());
}

#[test]
fn a_look_at_the_layout_in_between_unranks_it_in_its_journal_too() {
    for (keys, reason) in [("r?", Unranked::Hint), ("ros", Unranked::Odds)] {
        let mut rig = ranked_game();
        rig.type_text(keys);
        rig.type_text("u");
        assert_eq!(
            rig.journals.values().map(|journal| Playback::of(journal).unranked()).collect::<Vec<_>>(),
            [Some(reason)]
        );
        assert_eq!(rig.session().unranked(), Some(reason));
    }
    let mut rig = Rig::of(Setup::default());
    rig.click(Right, 28);
    rig.click(Left, 27);
    rig.type_text("ru");
    assert_eq!(rig.session().unranked(), Some(Unranked::Retry), "Retry opened the cell under the mark");
}
