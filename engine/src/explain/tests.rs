//! Chains against brute force, on small random positions of every grid.

use std::collections::BTreeSet;

use super::chain::{Chain, Unexplained};
use super::claim::Claim;
use super::hint::{Certainty, hint};
use super::knowledge::{Comparison, Findings, Knowledge, Source};
use super::search::{ChainSearch, Goal};
use super::step::Step;
use super::telling::Telling;
use crate::deal::{Dice, Seed};
use crate::game::{Fragment, Grade, Layout, Position, Seen};
use crate::grid::{Board, Cell, Grid};
use crate::samples::position;
use crate::solver::tests::{WALLED_CORNER, all_layouts, chance_in, large_endgame, random_positions};
use crate::solver::{Budget, Deduction, Unsolved};

fn chain(goal: Goal, position: &Position) -> Result<Chain, Unexplained> {
    Chain::to(goal, position, &mut Budget::for_analysis())
}

/// Every way to fill the covered cells that agrees with `known` and with the comparison's sources alone.
fn fillings(position: &Position, comparison: &Comparison, known: &Findings) -> Vec<u32> {
    let number = |(source, _)| if let Source::Number(cell) = source { Some(cell) } else { None };
    let all = crate::solver::tests::layouts_fitting(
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

/// Whether what a claim says of the striped cells is true of one layout.
fn holds(claim: &Claim, slide: &super::Slide, bombs: u32) -> bool {
    let is_new = |cell: &&Cell| !slide.earlier.contains(&(**cell, true));
    let striped = slide.shared.iter().filter(is_new).filter(|cell| bombs >> cell.0 & 1 == 1).count() as i32;
    match *claim {
        Claim::MustBeShared(count) | Claim::SharedHoldAll(count) => striped == count,
        Claim::RestIsShared(ref need) => striped == need.bombs,
        Claim::SharedAtMost(most) | Claim::CountAtMost(most) | Claim::NeedsMoreThanShared(_, most) => striped <= most,
        Claim::CountAtLeast(least) | Claim::CountAtLeastSharing(least) => striped >= least,
        _ => true,
    }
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
            assert!(
                known.iter().all(|finding| truths.contains(finding))
                    && goal.is_met_by(&found.steps.last().unwrap().findings(), &position)
            );
            for telling in Telling::all_of(&found, &position) {
                patterns.insert(telling.pattern);
            }
            let slides = super::telling::slides_of(&Telling::all_of(&found, &position));
            for slide in slides.iter().filter(|slide| !slide.is_supposed()) {
                assert!(
                    slide.findings.iter().chain(&slide.earlier).all(|finding| truths.contains(finding)),
                    "{position:?}"
                );
                for claim in &slide.claims {
                    assert!(layouts.iter().all(|&bombs| holds(claim, slide, bombs)), "{claim:?} in {position:?}");
                }
            }
        }
    }
    assert_eq!(patterns.len(), 6, "{patterns:?}");
}

#[test]
fn a_right_mark_is_known_and_a_wrong_one_is_pointed_out() {
    let told = |text| Telling::all_of(&chain(Goal::SafeNear(Cell(0)), &position(text)).unwrap(), &position(text));
    assert_eq!([told("square 5x1 2\n1.1.."), told("square 5x1 2\n1F1..")].map(|steps| steps.len()), [2, 1]);
    assert!(told("square 5x1 2\n1F1F.")[0].slides[0].claims.contains(&Claim::WrongMarks(1)));
}

#[test]
fn of_equally_short_chains_the_nearest_is_taken() {
    let safe =
        |focus| chain(Goal::SafeNear(Cell(focus)), &position("square 9x1 1\n0.......0")).unwrap().steps[0].findings();
    assert_eq!([safe(3), safe(5)], [[(Cell(1), false)], [(Cell(7), false)]]);
}

#[test]
fn the_patterns_of_squares_have_the_names_that_players_use() {
    for (row, cell, name) in
        [("11.....", 2, "1-1"), (".12....", 3, "1-2"), (".121...", 1, "1-2-1"), (".1221..", 3, "1-2-2-1")]
    {
        // The numbers stand in a wall, whose cells in their own row are open and tell nothing.
        let mut position = position(&format!("square 7x3 9\n.......\n{row}\n......."));
        position.bombs = Some(3);
        let wall = (7..21).map(Cell).filter(|&cell| !position.is_open(cell));
        let mut knowledge = Knowledge::new(&position, &[]);
        for cell in wall {
            knowledge.learn(cell, false);
        }
        let certain = Deduction::new(position.board, 3);
        let steps = ChainSearch::new(
            knowledge.clone(),
            &certain,
            Goal::Decide(Cell(cell)),
            Grade::Pairs,
            &mut Budget::for_analysis(),
        )
        .run();
        let Step::Compare(comparison, _) = &steps.unwrap().unwrap()[0] else { panic!("{row}") };
        assert_eq!(super::nickname::nickname(comparison, &knowledge).unwrap().word(), name);
    }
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
        let mut fragment = Fragment::new(board, vec![Seen::Covered; board.area()]);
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
                    assert!(position.seen[cell] == Seen::Covered && !is_bomb(cell), "{seed}");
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
