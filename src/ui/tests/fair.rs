//! Fair games in the window.

use super::rig::Rig;
use crate::deal;
use crate::game::{Move, Preset, Rules, Setup, Stage};
use crate::grid::{Cell, Grid};
use crate::recording::{Device, Playback};
use crate::solver::{Budget, Deduction};
use crate::telling::Explanation;
use crate::ui::command::Command;
use crate::ui::screens::study::fair_advice;

fn begun() -> Rig {
    let mut rig = Rig::of(Setup { grid: Grid::Square, level: Preset::Difficult.level(), rules: Rules::Fair });
    open(rig.board().centre(), &mut rig);
    rig
}

fn open(cell: Cell, rig: &mut Rig) {
    rig.run(Command::Move(Move::Open(cell), Device::Mouse));
}

/// The covered cells that are known to be so. None stands for the undecided.
fn covered(is_bomb: Option<bool>, rig: &Rig) -> Vec<Cell> {
    let position = rig.session().game().position();
    let deduction = Deduction::complete(position, &mut Budget::for_analysis()).unwrap();
    rig.board().cells().filter(|&cell| !position.is_open(cell) && deduction.certain(cell) == is_bomb).collect()
}

#[test]
fn a_forced_guess_at_a_bomb_is_safe_and_the_journal_follows() {
    let mut rig = begun();
    while let Some(&safe) = covered(Some(false), &rig).first() {
        open(safe, &mut rig);
    }
    rig.run(Command::Hint);
    rig.finish_jobs();
    assert!(rig.headline().contains("such a guess is safe"), "{}", rig.headline());
    let dealt = rig.session().game().layout().unwrap().clone();
    open(covered(None, &rig).into_iter().find(|&cell| dealt.is_bomb(cell)).unwrap(), &mut rig);
    assert!(!matches!(rig.stage(), Stage::Lost { .. }));
    let journals = rig.journals();
    assert_eq!(journals.len(), 1);
    assert_eq!(journals[0].setup().rules, Rules::Fair);
    assert_eq!(Playback::of(&journals[0]).game().position(), rig.session().game().position());
}

#[test]
fn a_needless_guess_at_a_safe_cell_loses_and_the_card_says_why() {
    let mut rig = begun();
    assert!(!covered(Some(false), &rig).is_empty());
    let dealt = rig.session().game().layout().unwrap().clone();
    let fatal = covered(None, &rig).into_iter().find(|&cell| !dealt.is_bomb(cell)).unwrap();
    rig.run(Command::Why);
    open(fatal, &mut rig);
    rig.finish_jobs();
    assert!(rig.shows("a needless guess, which in a fair game is a bomb"), "{:?}", rig.texts());
    rig.choose("Close");
    open(fatal, &mut rig);
    rig.finish_jobs();
    assert_eq!(rig.stage(), Stage::Lost { fatal });
    assert!(rig.shows("a needless guess is always a bomb"), "{:?}", rig.texts());
}

#[test]
fn after_an_undo_the_hint_still_names_a_cell_that_is_safe() {
    let mut rig = begun();
    while let Some(&safe) = covered(Some(false), &rig).first() {
        open(safe, &mut rig);
    }
    let mut settled = 0;
    for tried in covered(None, &rig).into_iter().take(12) {
        open(tried, &mut rig);
        rig.run(Command::Undo);
        let game = rig.session().game().clone();
        let budget = &mut Budget::for_analysis();
        for cell in covered(None, &rig).into_iter().take(12) {
            let guess = Explanation::of_guess(cell, game.position(), budget).unwrap();
            let hinted = fair_advice::hint(guess, &game, budget).unwrap().cell;
            let layout = deal::fair_layout(&game, Move::Open(hinted)).unwrap().or(game.layout().cloned());
            assert!(!layout.unwrap().is_bomb(hinted));
            settled += usize::from(hinted != cell);
        }
        if settled > 0 {
            return;
        }
    }
    panic!("no Undo settled a cell");
}
