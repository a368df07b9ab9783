use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::motif::{Motif, PlacedMotif};
use super::search::{WayOn, pauses};
use super::turning::symmetries;
use super::*;
use crate::coach::LedgerLine;
use crate::coach::sample_player::{Planted, SampleWin};
use crate::deal::{self, Dice, Seed};
use crate::explain::{Chain, Goal, Pattern};
use crate::game::{Game, Position, Preset, Seen, Setup};
use crate::grid::{Cell, Grid};
use crate::solver::{Budget, Deduction, Odds, Prospect, Unsolved};

fn budget() -> Budget {
    Budget::for_analysis()
}

fn puzzles() -> impl Iterator<Item = Puzzle> {
    (0..240).map(|seed| {
        let rating = 700 + seed as u32 * 8;
        let wish = Skill::default().wish(Grid::ALL[seed as usize % 3], rating, Seed::new(seed));
        wish.find(Seed::new(seed), &mut budget()).unwrap()
    })
}

#[test]
fn the_answers_are_exactly_the_safe_cells_or_the_guesses_that_win_most() {
    let mut guesses = 0;
    for Puzzle { position, answers, challenge, .. } in puzzles() {
        let odds = Odds::of(&position, &mut budget()).unwrap();
        let safe: Vec<Cell> = position.board().cells().filter(|&cell| odds.at(cell) == Some(0.0)).collect();
        assert!(
            position.board().cells().all(|cell| position.seen()[cell] != Seen::Marked || odds.at(cell) == Some(1.0))
        );
        if challenge != Challenge::Guess {
            assert_eq!(answers, safe);
            continue;
        }
        let deduction = Deduction::of(&position, &mut budget()).unwrap();
        let win = |cell| Prospect::of(&deduction, cell, &mut budget()).unwrap().win.unwrap();
        for cell in position.board().cells().filter(|&cell| odds.at(cell).is_some_and(|chance| chance < 1.0)) {
            assert_eq!(answers.contains(&cell), win(cell) >= win(answers[0]));
        }
        assert!(safe.is_empty());
        guesses += 1;
    }
    assert!(guesses > 10, "{guesses}");
}

#[test]
fn no_easier_step_leads_to_a_safe_cell() {
    for puzzle in puzzles() {
        let Challenge::Pattern(pattern) = puzzle.challenge else { continue };
        let easiest = Chain::to(Goal::AnyStep, &puzzle.position, &mut budget()).unwrap();
        assert_eq!(easiest.steps[0].pattern(), pattern);
        // Apart from the explainer: no single number settles anything, and for a supposition no pair does.
        let game = Game::for_study(puzzle.position.clone());
        for cell in puzzle.position.board().cells() {
            let Some(number) = puzzle.position.number(cell) else { continue };
            let covered = game.around(cell, Seen::Covered).len();
            let need = usize::from(number) - game.around(cell, Seen::Marked).len();
            assert!(covered == 0 || pattern == Pattern::AllFound || need > 0);
            assert!(covered == 0 || pattern <= Pattern::NoRoom || need < covered);
        }
        let by_pairs = Deduction::of(&puzzle.position, &mut budget()).unwrap();
        assert!(pattern < Pattern::WhatIf || puzzle.answers.iter().all(|&cell| by_pairs.is_undecided(cell)));
    }
}

#[test]
fn a_turned_puzzle_has_the_turned_answers() {
    for puzzle in puzzles().step_by(2) {
        let all = symmetries(puzzle.position.board());
        assert!(!all.is_empty());
        for symmetry in all {
            let mut expected: Vec<Cell> = puzzle.answers.iter().map(|&cell| symmetry.places[cell]).collect();
            expected.sort_unstable();
            assert_eq!(Puzzle::of(symmetry.apply(&puzzle.position), &mut budget()).unwrap().unwrap().answers, expected);
        }
    }
}

/// The skill after so many puzzles, and how many of them were of the kind that the player always misses.
fn simulated(strength: f64, missed: Option<Challenge>, count: u64, series: u64) -> (Skill, [usize; 7]) {
    let mut skill = Skill::default();
    let mut dice = Dice::new(Seed::new(series));
    let mut kinds = [0; 7];
    for seed in (1..=count).map(|index| Seed::new(series).skip(index)) {
        let puzzle = skill.wish(Grid::Square, skill.rating(), seed).find(seed, &mut budget()).unwrap();
        let chance = 1.0 / (1.0 + 10f64.powf((f64::from(puzzle.rating) - strength) / 400.0));
        let is_right = f64::from(dice.below(1000)) < 1000.0 * chance && Some(puzzle.challenge) != missed;
        skill.answer(puzzle.challenge, puzzle.rating, is_right, 1000);
        kinds[puzzle.challenge.index()] += 1;
    }
    (skill, kinds)
}

#[test]
fn a_player_of_fixed_strength_settles_within_100_points_in_50_puzzles() {
    // Fifty answers tell a strength only to about 50 points, so one player in ten is further off.
    let is_near = |&series: &u64| {
        let strength = 850 + 50 * series as u32;
        simulated(strength.into(), None, 50, series).0.rating().abs_diff(strength) <= 100
    };
    let near = (0..24).filter(is_near).count();
    assert!(near >= 20, "{near}");
}

#[test]
fn a_pattern_that_is_missed_comes_more_often() {
    let overlap = Challenge::Pattern(Pattern::Overlap);
    let (_, usual) = simulated(1600.0, None, 120, 1);
    let (_, missing) = simulated(1600.0, Some(overlap), 120, 1);
    assert!(missing[overlap.index()] > usual[overlap.index()], "{usual:?} {missing:?}");
}

#[test]
fn every_lesson_has_exercises_on_its_grid() {
    for grid in Grid::ALL {
        for topic in Topic::course(grid) {
            match topic {
                Topic::Rules => assert!(first_game(grid, Seed::new(1), &mut budget()).is_ok()),
                Topic::Clicks => {
                    assert!([true, false].iter().all(|&pays| clearing(grid, pays, Seed::new(1), &mut budget()).is_ok()))
                }
                _ => {
                    let mut budget = budget();
                    let exercise = topic.exercise(grid, 1, Seed::new(1), &mut budget);
                    println!("{grid:?} {topic:?} {}", (Budget::ANALYSIS - budget.steps_left()) / Budget::MILLISECOND);
                    assert!(exercise.is_ok(), "{grid:?} {topic:?}");
                    assert!(budget.steps_left() > Budget::ANALYSIS * 9 / 10, "{grid:?} {topic:?}");
                }
            }
        }
    }
}

#[test]
fn the_course_teaches_the_shapes_that_come_up_most() {
    for grid in [Grid::Hexagon, Grid::Triangle] {
        let commonest = commonest_motifs(grid, 1500, &mut Budget::of_seconds(100)).unwrap();
        let course = Topic::course(grid);
        assert!(
            commonest[..3].iter().all(|&(motif, _)| course.contains(&Topic::Motif(motif))),
            "{grid:?} {commonest:?}"
        );
    }
}

#[test]
fn a_mistake_is_a_true_piece_of_its_game_and_for_a_quick_player_takes_more_than_one_number() {
    let mut count = 0;
    for seed in 0..30 {
        let recording = SampleWin::of(Grid::ALL[seed as usize % 3], seed).played(Planted::Habit(LedgerLine::Pattern));
        for found in mistakes(&recording, &mut budget()) {
            let position: Position = crate::formats::board_text::code::of_position(&found.position).parse().unwrap();
            assert_eq!(position, found.position);
            for zero in position.board().cells().filter(|&cell| position.number(cell) == Some(0)) {
                assert!(position.covered_near(zero).all(|near| position.seen()[near] == Seen::Beyond), "{position}");
            }
            let puzzle = Puzzle::of(position, &mut budget()).unwrap().unwrap();
            assert!(puzzle.challenge > Challenge::Pattern(Pattern::NoRoom), "{}", puzzle.position);
            count += 1;
        }
    }
    assert!(count > 25, "{count}");
}

#[test]
fn puzzles_meet_the_rating_that_is_asked_for_in_several_sizes_and_go_on_from_1500() {
    for grid in Grid::ALL {
        for rating in (800..=2400).step_by(400) {
            let find = |seed| Skill::default().wish(grid, rating, seed).find(seed, &mut budget()).unwrap();
            let mut found: Vec<Puzzle> = (0..21).map(Seed::new).map(find).collect();
            found.sort_by_key(|puzzle| puzzle.rating);
            assert!(found[10].rating.abs_diff(rating) <= 100, "{grid:?} {rating} {}", found[10].rating);
            assert!(found.iter().any(|puzzle| puzzle.position.board() != found[0].position.board()));
            assert_eq!(
                found.iter().filter(|puzzle| !puzzle.sequel.is_empty()).count() > 5,
                rating >= 1500,
                "{grid:?} {rating}"
            );
            for puzzle in found.iter().filter(|puzzle| !puzzle.sequel.is_empty()) {
                let next = &puzzle.sequel[0];
                assert!(puzzle.answers.iter().all(|&cell| next.position.is_open(cell)));
                assert!(
                    next.answers.iter().all(|&cell| puzzle.odds[cell] > Some(0.0)),
                    "it follows from the first move"
                );
            }
        }
    }
}

#[test]
fn in_counting_puzzles_a_cell_that_touches_no_number_is_often_wrong() {
    for grid in Grid::ALL {
        let wish = Wish { grid, rating: 1900, challenge: Challenge::Pattern(Pattern::Counting), is_strict: true };
        let traps =
            (0..30).filter(|&seed| !wish.find(Seed::new(seed), &mut budget()).unwrap().is_solved_blindly()).count();
        assert!((9..=27).contains(&traps), "{grid:?} {traps}");
    }
}

#[test]
fn each_example_is_lit_from_the_start_is_proved_and_ends_on_all_that_its_numbers_give() {
    for grid in Grid::ALL {
        for topic in Topic::course(grid).into_iter().filter(|&topic| topic != Topic::Rules) {
            let Example { position, slides } = Example::of(topic, grid).unwrap_or_else(|| panic!("{grid:?} {topic:?}"));
            let odds = Odds::of(&position, &mut budget()).unwrap();
            let cells = position.board().cells();
            assert!(
                cells.clone().all(|cell| position.seen()[cell] != Seen::Marked || odds.at(cell) == Some(1.0)),
                "{position}"
            );
            assert!(!slides[0].numbers.is_empty() || !slides[0].figures.is_empty());
            for slide in slides.iter().filter(|slide| !slide.is_supposed()) {
                assert!(
                    slide.findings.iter().all(|&(cell, is_bomb)| odds.at(cell) == Some(is_bomb.into())),
                    "{position}"
                );
            }
            let puzzle = Puzzle::of(position.clone(), &mut budget()).unwrap().unwrap();
            if matches!(topic, Topic::Odds | Topic::CoinToss | Topic::BeyondOdds) {
                let last = slides.last().unwrap();
                assert!(puzzle.answers.contains(&last.ringed.unwrap_or_else(|| last.queried[0].0)), "{position}");
                assert_eq!(puzzle.is_safest_best(), topic != Topic::BeyondOdds, "{position}");
                continue;
            }
            let lit: Vec<Cell> = slides[0].numbers.iter().map(|&(cell, _)| cell).collect();
            let mut found = slides.last().unwrap().findings.clone();
            found.sort_unstable();
            if !matches!(topic, Topic::Pattern(Pattern::Counting | Pattern::WhatIf)) {
                assert_eq!(found, settled_by(&lit, &position), "{position}");
            }
            assert!(!found.is_empty());
        }
    }
}

/// By trying every filling of the covered cells around `numbers`.
fn settled_by(numbers: &[Cell], position: &Position) -> Vec<(Cell, bool)> {
    let cells: Vec<Cell> = position
        .board()
        .cells()
        .filter(|&cell| {
            position.seen()[cell] == Seen::Covered
                && position.board().neighbours(cell).any(|near| numbers.contains(&near))
        })
        .collect();
    let is_bomb = |filling: u32, cell: Cell| {
        cells.iter().position(|&own| own == cell).is_none_or(|place| filling >> place & 1 == 1)
    };
    let fits = |&filling: &u32| {
        numbers.iter().all(|&number| {
            Some(position.covered_near(number).filter(|&near| is_bomb(filling, near)).count() as u8)
                == position.number(number)
        })
    };
    let fillings: Vec<u32> = (0..1 << cells.len()).filter(fits).collect();
    let settled = cells
        .iter()
        .filter(|&&cell| fillings.iter().all(|&filling| is_bomb(filling, cell) == is_bomb(fillings[0], cell)));
    settled.map(|&cell| (cell, is_bomb(fillings[0], cell))).collect()
}

/// How often each motif is the easiest way on in so many Medium games, the commonest first.
fn commonest_motifs(grid: Grid, games: u64, budget: &mut Budget) -> Result<Vec<(Motif, usize)>, Unsolved> {
    let setup = Setup::classic(grid, Preset::Medium.level());
    let mut counts: BTreeMap<Motif, usize> = BTreeMap::new();
    for seed in (0..games).map(Seed::new) {
        let layout = Arc::new(deal::ordinary(setup, setup.board().centre(), seed));
        for (way, position) in pauses(&layout, &mut Dice::new(seed), budget)? {
            if way == WayOn::Pair
                && let Ok(chain) = Chain::to(Goal::AnyStep, &position, budget)
                && let Some(placed) = PlacedMotif::of(&chain.steps[0], &position)
            {
                *counts.entry(placed.motif).or_default() += 1;
            }
        }
    }
    let mut all = Vec::from_iter(counts);
    all.sort_by_key(|&(_, count)| Reverse(count));
    Ok(all)
}
