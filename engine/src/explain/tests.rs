//! Chains against brute force, on small random positions of every grid.

use std::collections::BTreeSet;

use super::chain::{Chain, Unexplained};
use super::hint::{Certainty, hint};
use super::knowledge::{Comparison, Findings, Source};
use super::search::Goal;
use super::step::Step;
use crate::deal::{Dice, Seed};
use crate::game::{Fragment, Layout, Position, Seen};
use crate::grid::{Board, Cell, Grid};
use crate::samples::{all_layouts, chance_in, position, random_positions};
use crate::solver::tests::{WALLED_CORNER, large_endgame};
use crate::solver::{Budget, Deduction, Unsolved};

fn chain(goal: Goal, position: &Position) -> Result<Chain, Unexplained> {
    Chain::to(goal, position, &mut Budget::for_analysis())
}

/// Every way to fill the covered cells that agrees with `known` and with the comparison's sources alone.
fn fillings(position: &Position, comparison: &Comparison, known: &Findings) -> Vec<u32> {
    let number = |(source, _)| if let Source::Number(cell) = source { Some(cell) } else { None };
    let all = crate::samples::layouts_fitting(
        position,
        &comparison.sources().filter_map(number).collect::<Vec<_>>(),
        comparison.uses_total(),
    );
    all.into_iter().filter(|bombs| known.iter().all(|&(cell, is_bomb)| (bombs >> cell.0 & 1 == 1) == is_bomb)).collect()
}

/// Whether each step follows from its own sources and the steps before it.
fn follows(position: &Position, steps: &[Step], known: &mut Findings) -> bool {
    steps.iter().all(|step| {
        let holds = match step {
            Step::Compare(comparison, findings) => {
                let fillings = fillings(position, comparison, known);
                findings
                    .iter()
                    .all(|&(cell, is_bomb)| fillings.iter().all(|bombs| (bombs >> cell.0 & 1 == 1) == is_bomb))
            }
            Step::Suppose { cell, is_bomb, steps, contradiction } => {
                let mut supposed = [&known[..], &[(*cell, *is_bomb)]].concat();
                follows(position, steps, &mut supposed) && fillings(position, contradiction, &supposed).is_empty()
            }
        };
        known.extend(step.findings());
        holds
    })
}

#[test]
fn every_certain_cell_has_a_sound_chain_and_no_other_has_any() {
    let mut patterns = BTreeSet::new();
    for (_, position) in random_positions(900) {
        let layouts = all_layouts(&position);
        let covered: Vec<Cell> = position.board.cells().filter(|&cell| !position.is_open(cell)).collect();
        let certain = |&cell: &Cell| {
            Some(chance_in(&layouts, cell)).filter(|chance| chance.fract() == 0.0).map(|chance| (cell, chance == 1.0))
        };
        let truths: Findings = covered.iter().filter_map(certain).collect();
        for goal in covered.iter().take(4).map(|&cell| Goal::Decide(cell)).chain([Goal::SafeNear(Cell(0))]) {
            if !goal.is_met_by(&truths, &position) {
                assert_eq!(chain(goal, &position), Err(Unexplained::Uncertain));
                continue;
            }
            let found = chain(goal, &position).unwrap();
            let mut known: Findings = found.given.iter().map(|&cell| (cell, true)).collect();
            assert!(follows(&position, &found.steps, &mut known), "{position:?}");
            assert!(known.iter().all(|finding| truths.contains(finding)));
            assert!(goal.is_met_by(&found.steps.last().unwrap().findings(), &position));
            patterns.extend(found.steps.iter().map(Step::pattern));
        }
    }
    assert_eq!(patterns.len(), 6, "{patterns:?}");
}

#[test]
fn a_right_mark_is_known() {
    let length = |text| chain(Goal::SafeNear(Cell(0)), &position(text)).unwrap().steps.len();
    assert_eq!([length("square 5x1 2\n1.1.."), length("square 5x1 2\n1F1..")], [2, 1]);
}

#[test]
fn of_equally_short_chains_the_nearest_is_taken() {
    let safe =
        |focus| chain(Goal::SafeNear(Cell(focus)), &position("square 9x1 1\n0.......0")).unwrap().steps[0].findings();
    assert_eq!([safe(3), safe(5)], [[(Cell(1), false)], [(Cell(7), false)]]);
}

#[test]
fn a_large_board_is_explained_by_the_numbers_near_the_answer() {
    let chain_for = |corner| {
        Chain::to(Goal::SafeNear(Cell(0)), &large_endgame(corner), &mut Budget::of_steps(60 * Budget::MILLISECOND))
    };
    assert_eq!(chain_for(["*.*", ""]).map(|chain| chain.steps.len()), Ok(2));
    assert_eq!(chain_for(WALLED_CORNER), Err(Unexplained::TooLong { cell: Cell(0), is_bomb: false }));
}

#[test]
fn what_is_certain_in_a_fragment_holds_in_the_board_that_it_was_cut_from() {
    let mut explained = 0;
    for seed in 0..300 {
        let mut dice = Dice::new(Seed::new(seed));
        let whole = Board { grid: Grid::ALL[seed as usize % 3], width: 12, height: 10 };
        let layout = Layout::new(whole, whole.cells().filter(|_| dice.below(6) == 0).collect::<Vec<_>>(), None);
        // An even corner keeps the shape of each cell.
        let [left, top] = [2 * dice.below(4) as i32, 2 * dice.below(3) as i32];
        let board = Board { width: 6, height: 6, ..whole };
        let mut fragment = Fragment::unchecked(board, vec![Seen::Covered; board.area()]);
        fragment.walls = [left == 0, top == 0, left == 6, top == 4].map(|is_wall| is_wall && dice.below(2) == 0);
        for cell in board.cells().filter(|_| dice.below(2) == 0) {
            let (x, y) = board.place(cell);
            let own = whole.nearest(left + x, top + y);
            if !layout.is_bomb(own) {
                fragment.seen[cell] = Seen::Open(layout.number(own));
            }
        }
        let position = fragment.position();
        assert_eq!(Fragment::of(&position), fragment);
        let is_bomb = |cell: Cell| {
            let (x, y) = position.place(cell);
            whole.cell(left + x, top + y).is_some_and(|own| layout.is_bomb(own))
        };
        let budget = &mut Budget::for_analysis();
        let certain = Deduction::complete(&position, budget).unwrap();
        assert!(position.board.cells().all(|cell| certain.certain(cell).is_none_or(|found| found == is_bomb(cell))));
        let hint = hint(&position, Cell(0), budget);
        match Certainty::of(Goal::SafeNear(Cell(0)), &position, budget).unwrap() {
            Some(safe) => {
                for cell in [safe.cell, hint.unwrap().unwrap().cell] {
                    assert_eq!(position.seen[cell], Seen::Covered, "{seed}");
                    assert!(!is_bomb(cell), "{seed}");
                }
                let findings = safe.chain.iter().flat_map(|chain| &chain.steps).flat_map(Step::findings);
                assert!(findings.into_iter().all(|(cell, found)| found == is_bomb(cell)), "{seed}");
                explained += usize::from(safe.chain.is_some());
            }
            None => assert_eq!(hint, Err(Unsolved::NoTotal)),
        }
    }
    assert!(explained > 200, "{explained}");
}
