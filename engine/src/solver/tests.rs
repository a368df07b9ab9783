//! The solver against brute force, on small random positions of every grid.

use super::*;
use crate::deal::{Dice, Seed};
use crate::explain::{Hint, HintKind, hint};
use crate::game::{Layout, Position, Seen};
use crate::grid::{Board, Cell, Grid};
use crate::samples::{all_layouts, chance_in, layouts_fitting, position, random_positions};

/// That of the hint's cell, which must be safe.
fn proof_of_hint(position: &Position, budget: &mut Budget) -> Proof {
    let cell = hint(position, Cell(0), budget).unwrap().unwrap().cell;
    Proof::of(cell, false, position, budget).unwrap()
}

fn budget() -> Budget {
    Budget::for_analysis()
}

/// That the numbers force the cell, and none is spare.
pub fn assert_tight_proof(position: &Position, because: &[Cell], uses_total: bool, cell: Cell, chance: f64) {
    let forces =
        |numbers: &[Cell], uses_total| chance_in(&layouts_fitting(position, numbers, uses_total), cell) == chance;
    assert!(forces(because, uses_total), "{position:?}");
    assert!(!uses_total || !forces(because, false), "the total is spare in {position:?}");
    for spare in 0..because.len() {
        assert!(!forces(&[&because[..spare], &because[spare + 1..]].concat(), uses_total), "{position:?}");
    }
}

#[test]
fn odds_equal_brute_force_and_impossible_positions_are_told() {
    for (index, (_, mut position)) in random_positions(900).enumerate() {
        match (index % 5, position.seen[0]) {
            (0, _) => position.bombs = position.bombs.map(|bombs| bombs + 1),
            (1, Seen::Open(number)) => position.seen[0] = Seen::Open(number + 1),
            _ => {}
        }
        let layouts = all_layouts(&position);
        let odds = Odds::of(&position, &mut budget());
        if layouts.is_empty() {
            assert_eq!(odds.err(), Some(Unsolved::Impossible), "{position:?}");
            continue;
        }
        let odds = odds.unwrap();
        assert!(position.board.cells().map(|cell| odds.at(cell)).eq(odds.of_every_cell()), "{position:?}");
        for cell in position.board.cells() {
            let Some(chance) = odds.at(cell) else { continue };
            let expected = chance_in(&layouts, cell);
            assert!((chance - expected).abs() < 1e-12, "{position:?}");
            assert_eq!((chance == 0.0, chance == 1.0), (expected == 0.0, expected == 1.0));
        }
    }
}

#[test]
fn a_hint_is_safe_whenever_a_cell_is_and_rings_no_spare_number() {
    for (_, position) in random_positions(600) {
        let layouts = all_layouts(&position);
        let covered = position.board.cells().filter(|&cell| !position.is_open(cell));
        let lowest = covered.map(|cell| chance_in(&layouts, cell)).fold(1.0, f64::min);
        match hint(&position, Cell(0), &mut budget()).unwrap() {
            None => assert_eq!(lowest, 1.0),
            Some(Hint { kind: HintKind::Guess(Prospect { chance, .. }), cell, .. }) => {
                assert!(lowest > 0.0);
                assert!(chance < 1.0);
                assert!((chance - chance_in(&layouts, cell)).abs() < 1e-12);
            }
            Some(hint) => {
                let proof = proof_of_hint(&position, &mut budget());
                assert_tight_proof(&position, &proof.numbers, proof.uses_total, hint.cell, 0.0);
                let last = hint.chain.unwrap().steps.pop().unwrap();
                assert!(last.findings().contains(&(hint.cell, false)), "the steps prove another cell");
            }
        }
    }
}

/// In how many of `layouts` perfect play wins, if it starts by opening `cell`.
fn perfect_wins(board: Board, layouts: &[u32], covered: &[Cell], cell: Cell) -> usize {
    let near: u32 = board.neighbours(cell).map(|near| 1 << near.0).sum();
    let rest: Vec<Cell> = covered.iter().copied().filter(|&other| other != cell).collect();
    let showing = |number| {
        layouts
            .iter()
            .copied()
            .filter(|bombs| bombs >> cell.0 & 1 == 0 && (bombs & near).count_ones() == number)
            .collect()
    };
    let wins = |group: Vec<u32>| match group.len() {
        0 | 1 => group.len(),
        _ => rest.iter().map(|&next| perfect_wins(board, &group, &rest, next)).max().unwrap(),
    };
    (0..=12).map(showing).map(wins).sum()
}

#[test]
fn a_guess_in_a_small_endgame_is_perfect() {
    let mut guesses = 0;
    for (_, position) in random_positions(1500) {
        let covered: Vec<Cell> = position.board.cells().filter(|&cell| !position.is_open(cell)).collect();
        if covered.len() <= 7
            && let Some(Hint { kind: HintKind::Guess(Prospect { win, .. }), cell, .. }) =
                hint(&position, Cell(0), &mut budget()).unwrap()
        {
            let wins = |cell| perfect_wins(position.board, &all_layouts(&position), &covered, cell);
            assert_eq!(Some(wins(cell)), covered.iter().map(|&cell| wins(cell)).max(), "{position:?}");
            assert_eq!(win, Some(wins(cell) as f64 / all_layouts(&position).len() as f64), "{position:?}");
            guesses += 1;
        }
    }
    assert!(guesses > 50, "{guesses}");
}

#[test]
fn the_simplest_proof_is_preferred() {
    let proof = proof_of_hint(&position("square 7x2 2\n.......\n121..0."), &mut budget());
    assert_eq!(proof.numbers, [Cell(12)]);
}

#[test]
fn of_equally_simple_hints_the_nearest_is_given() {
    let position = position("square 9x1 1\n0.......0");
    let near = |focus| hint(&position, Cell(focus), &mut budget()).unwrap().unwrap().cell;
    assert_eq!([near(3), near(5)], [Cell(1), Cell(7)]);
}

#[test]
fn counts_do_not_overflow_on_a_million_cells() {
    let mut position = Position::covered(Board { grid: Grid::Square, width: 1000, height: 1000 }, 200_000);
    // Two 1s side by side share one bomb among four cells, or have one each among three.
    (position.seen[500_500], position.seen[500_501]) = (Seen::Open(1), Seen::Open(1));
    let odds = Odds::of(&position, &mut budget()).unwrap();
    let one_more = 199_999.0 / (999_988.0 - 199_999.0 + 1.0);
    assert!((odds.at(Cell(499_500)).unwrap() - 1.0 / (4.0 + 9.0 * one_more)).abs() < 1e-12);
    assert!((odds.of_every_cell().iter().flatten().sum::<f64>() - 200_000.0).abs() < 1e-3);
}

fn tangle() -> Position {
    let board = Board { grid: Grid::Square, width: 120, height: 120 };
    let mut position = Position::covered(board, 3600);
    for cell in board.cells().filter(|cell| cell.0 % 2 == 1 && cell.0 / 120 % 2 == 1) {
        position.seen[cell] = Seen::Open(2);
    }
    position
}

#[test]
fn a_tangle_is_refused_but_does_not_stop_a_simple_hint_beside_it() {
    let mut position = tangle();
    assert_eq!(Odds::of(&position, &mut budget()).err(), Some(Unsolved::Tangled));
    position.seen[121] = Seen::Open(0);
    assert_eq!(proof_of_hint(&position, &mut budget()).numbers, [Cell(121)]);
}

#[test]
fn cancelled_work_stops_and_is_not_called_tangled() {
    let cancelled = || budget().cancelled_by(std::sync::Arc::new(true.into()));
    let position = position("square 3x2 1\n1..\n1..");
    assert_eq!(Odds::of(&position, &mut cancelled()).err(), Some(Unsolved::Cancelled));
    assert_eq!(hint(&position, Cell(0), &mut cancelled()), Err(Unsolved::Cancelled));
    let proof = proof::Prover::new(&position, false).simplest(&[Cell(2)], &mut cancelled());
    assert_eq!(proof, Err(Unsolved::Cancelled));
}

#[test]
fn zero_and_a_hundred_per_cent_are_kept_for_certainty() {
    assert_eq!([0.0, 1e-300, 0.496, 0.9999, 1.0].map(percent), [0, 1, 50, 99, 100]);
}

#[test]
fn an_impossible_position_names_its_cause() {
    let cause = |text| Contradiction::of(&position(text), &mut budget()).unwrap();
    let overfull = cause("square 2x2 3\n4.\n..");
    assert!(matches!(overfull, Contradiction::Overfull { number: PlacedNumber { value: 4, .. }, room: 3 }));
    assert_eq!(cause("square 2x2 1\n12\n..").cells(), [Cell(0), Cell(1)]);
    assert_eq!(cause("square 4x2 9\n1...\n1..."), Contradiction::Total { given: 9, fitting: vec![1, 2, 3, 4, 5] });
    assert_eq!(cause("square 3x1 0\n.1."), Contradiction::Total { given: 0, fitting: vec![1] });
}

#[test]
fn the_totals_that_are_said_to_fit_are_those_that_do() {
    for (_, position) in random_positions(200) {
        let fits = |&bombs: &u32| !all_layouts(&Position { bombs: Some(bombs), ..position.clone() }).is_empty();
        let expected =
            Contradiction::Total { given: 99, fitting: (0..=position.board.area() as u32).filter(fits).collect() };
        assert_eq!(Contradiction::of(&Position { bombs: Some(99), ..position.clone() }, &mut budget()), Ok(expected));
    }
}

/// 150x150, and all open but for 4500 scattered bombs, and for `corner` at the top left.
pub fn large_endgame(corner: [&str; 2]) -> Position {
    let board = Board { grid: Grid::Square, width: 150, height: 150 };
    let mut dice = Dice::new(Seed::new(1));
    let in_corner = |cell| {
        let (x, y) = board.place(cell);
        (x < 9 && y < 4).then(|| corner.get(y as usize).and_then(|row| row.chars().nth(x as usize)).unwrap_or(' '))
    };
    let bombs: Vec<Cell> =
        board.cells().filter(|&cell| in_corner(cell).map_or_else(|| dice.below(5) == 0, |own| own == '*')).collect();
    let layout = Layout::new(board, bombs, None);
    let seen = |cell| {
        if layout.is_bomb(cell) || in_corner(cell) == Some('.') {
            Seen::Covered
        } else {
            Seen::Open(layout.number(cell))
        }
    };
    Position { board, bombs: Some(layout.bombs()), seen: board.cells().map(seen).collect() }
}

/// The corner is walled in, so only the total can say what it is.
pub const WALLED_CORNER: [&str; 2] = [".*", "**"];

#[test]
fn a_proof_that_counts_thousands_of_bombs_takes_little_work() {
    let position = large_endgame(WALLED_CORNER);
    let proof = Proof::of(Cell(0), false, &position, &mut Budget::of_steps(60 * Budget::MILLISECOND)).unwrap();
    assert!(proof.uses_total);
    // Each number is needed for some bomb that no other touches, and between them they touch all.
    let mut touches = vec![0; position.board.area()];
    for cell in proof.numbers.iter().flat_map(|&number| position.covered_near(number)) {
        touches[cell] += 1;
    }
    assert!(proof.numbers.iter().all(|&number| position.covered_near(number).any(|cell| touches[cell] == 1)));
    assert_eq!(touches.iter().filter(|&&count| count > 0).count(), position.bombs.unwrap() as usize);
}
