//! The sweep against a search of every line, and against known answers.

use std::collections::HashSet;
use std::sync::Arc;

use super::*;
use crate::deal::{self, Dice, Seed};
use crate::game::{Game, Layout, Level, Move, Seen, Setup, Stage};
use crate::grid::{Cell, Grid};
use crate::moment::Moment;
use crate::recording::tests::random_recording;
use crate::recording::{Playback, Session};
use crate::samples::{click, layout, small_session};
use crate::solver::Budget;

fn bare(layout: &Layout) -> Game {
    let mut game = Game::new(layout.board(), layout.bombs(), Some(Arc::new(layout.clone())));
    game.has_endless_marks = true;
    game
}

fn assert_clears(line: &ClickLine, mut game: Game) {
    for &played in &line.clicks {
        assert!(game.play(played), "{played:?} does nothing");
    }
    assert_eq!(game.stage(), Stage::Won);
}

/// By trying every line under the real rules.
fn fewest_by_search(start: &Game) -> u32 {
    let layout = start.layout().unwrap();
    let mut seen = HashSet::new();
    let mut level = vec![start.clone()];
    let mut clicks = 0;
    while !level.is_empty() && level.iter().all(|game| game.stage() != Stage::Won) {
        let mut next = Vec::new();
        for game in &level {
            for cell in layout.board().cells() {
                let mut after = game.clone();
                let has_changed = after.play(match game.seen(cell) {
                    Seen::Marked if layout.is_bomb(cell) => continue,
                    Seen::Covered if !layout.is_bomb(cell) => Move::Open(cell),
                    Seen::Open(_) => Move::Chord(cell),
                    _ => Move::Mark(cell),
                });
                let is_alive = !matches!(after.stage(), Stage::Lost { .. });
                if has_changed && is_alive && seen.insert(after.position().seen.clone()) {
                    next.push(after);
                }
            }
        }
        level = next;
        clicks += 1;
    }
    clicks
}

#[test]
fn the_known_answers_are_found_and_their_lines_clear_the_board() {
    let cases = include_str!("../../../tests/cases/fewest-clicks.jsonl");
    assert_eq!(cases.lines().count(), 66);
    for case in cases.lines() {
        let case: serde_json::Value = serde_json::from_str(case).unwrap();
        let rows: Vec<&str> = case["rows"].as_array().unwrap().iter().map(|row| row.as_str().unwrap()).collect();
        let grid = case["grid"].as_str().unwrap();
        let layout =
            layout(&format!("{grid} {}x{} {}\n{}", case["width"], case["height"], case["bombs"], rows.join("\n")));
        let line = Planner::whole_line(&layout, &mut Budget::for_analysis()).unwrap();
        assert!(line.is_proven && case["fewest"] == line.clicks.len(), "{case}: {}", line.clicks.len());
        assert_clears(&line, bare(&layout));
    }
}

#[test]
fn each_loss_is_that_of_a_search_of_every_line() {
    for seed in 0..90 {
        let mut dice = Dice::new(Seed::new(seed));
        let setup = Setup::classic(Grid::ALL[seed as usize % 3], Level::new(5, 3, 2 + seed as i64 % 2).unwrap());
        let layout = Arc::new(deal::ordinary(setup, Cell(0), Seed::new(seed)));
        let mut session = Session::new(setup, Some(layout.clone()));
        let mut fewest = vec![fewest_by_search(&bare(&layout))];
        let mut event =
            click(Move::Open, dice.take(&mut (0..15).filter(|&cell| !layout.is_bomb(Cell(cell))).collect()).unwrap());
        while !session.game().is_over() && fewest.len() < 25 {
            session.record(event, Moment(0));
            let mut endless = session.game().clone();
            endless.has_endless_marks = true;
            fewest.push(fewest_by_search(&endless));
            let cell = dice.below(15);
            event = match session.game().seen(Cell(cell)) {
                Seen::Open(_) => click(Move::Chord, cell),
                Seen::Covered if !layout.is_bomb(Cell(cell)) && dice.below(5) > 0 => click(Move::Open, cell),
                _ => click(Move::Mark, cell),
            };
        }
        let losses = Losses::of(&session.recording("").unwrap(), &mut Budget::for_review()).unwrap();
        assert!(losses.is_proven && losses.clicks.len() + 1 == fewest.len());
        for (priced, pair) in losses.clicks.iter().zip(fewest.windows(2)) {
            if priced.click.upshot != Upshot::Fatal {
                assert_eq!(priced.lost, pair[1] + 1 - pair[0], "seed {seed}, {priced:?}");
            }
        }
    }
}

#[test]
fn the_losses_of_a_win_add_up_even_with_undo() {
    let mut wins = 0;
    for recording in (0..60).map(random_recording) {
        let end = Playback::of(&recording);
        let losses = Losses::of(&recording, &mut Budget::for_review()).unwrap();
        assert_eq!(losses.clicks.len() as u32, end.clicks().total());
        if end.game().stage() == Stage::Won {
            assert_eq!(
                losses.fewest + losses.clicks.iter().map(|priced| priced.lost).sum::<u32>(),
                end.clicks().total()
            );
            wins += 1;
        }
    }
    assert!(wins > 5, "{wins}");
}

#[test]
fn a_loss_is_named_by_its_kind() {
    let mut session = small_session();
    for event in
        [click(Move::Open, 1), click(Move::Chord, 2), click(Move::Mark, 3), click(Move::Mark, 3), click(Move::Open, 0)]
    {
        session.record(event, Moment(0));
    }
    let losses = Losses::of(&session.recording("").unwrap(), &mut Budget::for_review()).unwrap();
    let wastes: Vec<_> = losses.clicks.iter().map(|priced| priced.waste).collect();
    assert_eq!(wastes, [None, Some(Waste::IdleChord), Some(Waste::WrongMark), None, Some(Waste::IdleClick)]);
}

#[test]
fn past_the_bound_the_line_is_unproven_and_shorter_than_that_of_zini() {
    for (grid, side, bombs) in [(Grid::Square, 70, 1000), (Grid::Triangle, 60, 600), (Grid::Hexagon, 70, 1000)] {
        let layout =
            deal::ordinary(Setup::classic(grid, Level::new(side, side, bombs).unwrap()), Cell(0), Seed::new(1));
        let line = Planner::whole_line(&layout, &mut Budget::for_analysis()).unwrap();
        assert!(!line.is_proven && (line.clicks.len() as u32) < zini(&layout), "{grid:?}");
        assert_clears(&line, bare(&layout));
    }
}
