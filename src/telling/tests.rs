//! Slides against brute force, on small random positions of every grid.

use super::nickname::nickname;
use super::{Claim, Explanation, Slide};
use crate::deal::{Seed, ordinary};
use crate::explain::{Comparison, Goal, Knowledge, Source};
use crate::game::{Game, Move, Position, Setup};
use crate::grid::{Cell, Grid};
use crate::samples::{all_layouts, chance_in, position, random_positions};
use crate::solver::{Budget, Odds};

fn slides_to(goal: Goal, position: &Position) -> Vec<Slide> {
    let explanation = Explanation::of_certain(goal, position, &mut Budget::for_analysis()).unwrap();
    explanation.map(|own| own.slides).unwrap_or_default()
}

/// Whether what a claim says of the striped cells is true of one layout.
fn holds(claim: &Claim, slide: &Slide, bombs: u32) -> bool {
    let is_new = |cell: &&Cell| !slide.earlier.contains(&(**cell, true));
    let striped = slide.shared.iter().filter(is_new).filter(|cell| bombs >> cell.0 & 1 == 1).count() as i32;
    match *claim {
        Claim::MustBeShared(count) => striped == count,
        Claim::RestIsShared(_, count) | Claim::RestOfSumIsShared(count) => striped == count,
        Claim::SumTouches(_) => striped == slide.sum(),
        Claim::SharedAtMostSum => striped <= slide.sum(),
        Claim::SharedAtMost(most) | Claim::SumExceedsShared(most) | Claim::NeedsMoreThanShared(_, most) => {
            striped <= most
        }
        Claim::SumSoFar(_) | Claim::SumOfApart => slide.groups.iter().all(|group| {
            group.cells.iter().filter(|cell| bombs >> cell.0 & 1 == 1).count() as i32 == group.number.needs
        }),
        _ => true,
    }
}

#[test]
fn whatever_a_slide_claims_is_true_of_every_layout() {
    let mut claims = 0;
    for (_, position) in random_positions(900) {
        let layouts = all_layouts(&position);
        let covered = position.board().cells().filter(|&cell| !position.is_open(cell));
        for goal in covered.take(4).map(Goal::Decide).chain([Goal::SafeNear(Cell(0))]) {
            for slide in slides_to(goal, &position).iter().filter(|slide| !slide.is_supposed()) {
                for &(cell, is_bomb) in slide.findings.iter().chain(&slide.earlier) {
                    assert_eq!(chance_in(&layouts, cell), f64::from(is_bomb), "{position:?}");
                }
                for claim in &slide.claims {
                    assert!(layouts.iter().all(|&bombs| holds(claim, slide, bombs)), "{claim:?} in {position:?}");
                    claims += 1;
                }
            }
        }
    }
    assert!(claims > 5000, "{claims}");
}

#[test]
fn the_counted_ways_of_a_guess_give_its_risk() {
    let mut of_whole_boards = 0;
    let mut weighed = 0;
    for index in 0..60 {
        let setup = Setup { grid: Grid::ALL[index as usize % 3], ..Setup::default() };
        let layout = ordinary(setup, Cell(27), Seed::new(index));
        let mut game = Game::new(layout.clone());
        for cell in layout.board().cells().filter(|&cell| !layout.is_bomb(cell)).step_by(7).take(1 + index as usize % 5)
        {
            game.play(Move::Open(cell));
        }
        let budget = &mut Budget::for_analysis();
        let odds = Odds::of(game.position(), budget).unwrap();
        for cell in layout.board().cells().filter(|&cell| odds.at(cell).is_some_and(|own| own > 0.0 && own < 1.0)) {
            let explanation = Explanation::of_cell(cell, &[], game.position(), budget).unwrap();
            for claim in explanation.slides.iter().flat_map(|slide| &slide.claims) {
                let share = match *claim {
                    Claim::WaysAddUp(ref kinds, _) => {
                        weighed += 1;
                        let all: f64 = kinds.iter().map(|kind| f64::from(kind.ways) * kind.weight).sum();
                        kinds.iter().map(|kind| f64::from(kind.with_bomb) * kind.weight).sum::<f64>() / all
                    }
                    Claim::Layouts { some, all, .. } => {
                        of_whole_boards += 1;
                        f64::from(some) / f64::from(all)
                    }
                    _ => continue,
                };
                assert!((share - odds.at(cell).unwrap()).abs() < 0.01, "{claim:?} in {}", game.position());
            }
        }
    }
    assert!(of_whole_boards > 20 && weighed > 20, "{of_whole_boards} {weighed}");
}

#[test]
fn a_wrong_mark_is_pointed_out() {
    let slides = slides_to(Goal::SafeNear(Cell(0)), &position("square 5x1 2\n1F1F."));
    assert!(slides[0].claims.contains(&Claim::WrongMarks(1)));
}

#[test]
fn the_patterns_of_squares_have_the_names_that_players_use() {
    for (row, name) in [(".11....", "1-1"), (".12....", "1-2"), (".121...", "1-2-1"), (".1221..", "1-2-2-1")] {
        // The numbers stand in a wall, whose cells in their own row are open and tell nothing.
        let position = position(&format!("square 7x3 3\n.......\n{row}\n......."));
        let mut knowledge = Knowledge::new(&position, &[]);
        for cell in (7..21).map(Cell).filter(|&cell| !position.is_open(cell)) {
            knowledge.learn(cell, false);
        }
        let comparison = Comparison { more: vec![Source::Number(Cell(9))], fewer: vec![Source::Number(Cell(8))] };
        assert_eq!(nickname(&comparison, &knowledge).unwrap().word(), name);
    }
}

#[test]
fn ways_that_are_nearly_as_likely_are_not_called_alike() {
    // The 1s have one bomb between them or two, which leaves the other 103 cells 51 bombs or 50.
    let covered = ".".repeat(37);
    let text = format!("square 37x3 52\n{covered}\n{covered}\n1.1{}", ".".repeat(34));
    let position: Position = text.parse().unwrap();
    let cell = position.board().cell(1, 2).unwrap();
    let explanation = Explanation::of_cell(cell, &[], &position, &mut Budget::for_analysis()).unwrap();
    let counted = explanation.slides.last().unwrap();
    assert!(matches!(counted.claims[..], [Claim::Ways { .. }, Claim::WaysDiffer, Claim::WaysComeTo(_)]), "{counted:?}");
}
