//! The sweep against a search of every line, and against known answers.

use std::collections::HashSet;

use super::*;
use crate::deal::{self, Dice, Seed};
use crate::game::{Game, Layout, Level, Move, Seen, Setup, Stage};
use crate::grid::{Cell, Grid};
use crate::recording::samples::{Recorder, SMALL_LAYOUT, click, random_recording, recorded};
use crate::recording::{Event, Playback};
use crate::samples::layout;
use crate::solver::Budget;

fn bare(layout: &Layout) -> Game {
    let mut game = Game::new(layout.clone());
    game.allow_endless_marks();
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
        assert!(line.is_proven, "{case}");
        assert!(case["fewest"] == line.clicks.len(), "{case}: {}", line.clicks.len());
        assert_clears(&line, bare(&layout));
    }
}

#[test]
fn each_loss_is_that_of_a_search_of_every_line() {
    for seed in 0..90 {
        let mut dice = Dice::new(Seed::new(seed));
        let setup = Setup::classic(Grid::ALL[seed as usize % 3], Level::new(5, 3, 2 + seed as i64 % 2).unwrap());
        let layout = deal::ordinary(setup, Cell(0), Seed::new(seed));
        let mut recorder = Recorder::new(layout.clone());
        let mut fewest = vec![fewest_by_search(&bare(&layout))];
        let mut event =
            click(Move::Open, dice.take(&mut (0..15).filter(|&cell| !layout.is_bomb(Cell(cell))).collect()).unwrap());
        while !recorder.game().is_over() && fewest.len() < 25 {
            recorder.record(event, 0);
            let mut endless = recorder.game().clone();
            endless.allow_endless_marks();
            fewest.push(fewest_by_search(&endless));
            let cell = dice.below(15);
            event = match recorder.game().seen(Cell(cell)) {
                Seen::Open(_) => click(Move::Chord, cell),
                Seen::Covered if !layout.is_bomb(Cell(cell)) && dice.below(5) > 0 => click(Move::Open, cell),
                _ => click(Move::Mark, cell),
            };
        }
        let losses = Losses::of(&recorder.recording, &mut Budget::for_review()).unwrap();
        assert!(losses.is_proven);
        assert_eq!(losses.clicks.len() + 1, fewest.len());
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
    use Move::{Chord, Mark, Open};
    // Every safe cell touches the one bomb, so chords pay.
    const RING: &str = "square 3x3 1\n...\n.*.\n...";
    // A chord in a corner opens only two cells.
    const WALLS: &str = "square 5x3 2\n.....\n.*.*.\n.....";
    let cases = [
        (Waste::IdleChord, SMALL_LAYOUT, vec![click(Open, 1), click(Chord, 2)]),
        (Waste::IdleClick, SMALL_LAYOUT, vec![click(Open, 1), click(Open, 0)]),
        (Waste::WrongMark, SMALL_LAYOUT, vec![click(Open, 1), click(Mark, 3)]),
        (Waste::UnusedMark, "square 5x2 1\n..*..\n.....", vec![click(Open, 0), click(Mark, 2)]),
        (Waste::Undone, SMALL_LAYOUT, vec![click(Open, 1), click(Open, 3), Event::Undo]),
        (Waste::ReadyChord, RING, vec![click(Open, 1), click(Mark, 4), click(Open, 0)]),
        (Waste::Shore, SMALL_LAYOUT, vec![click(Open, 2)]),
        (Waste::EarlyCell, RING, vec![click(Open, 1), click(Open, 0)]),
        (Waste::PoorChord, WALLS, vec![click(Open, 0), click(Mark, 6), click(Chord, 0)]),
    ];
    assert_eq!(cases.each_ref().map(|(waste, ..)| *waste), Waste::ALL);
    for (waste, text, events) in cases {
        let timed: Vec<_> = events.into_iter().map(|event| (0, event)).collect();
        let losses = Losses::of(&recorded(text, &timed), &mut Budget::for_review()).unwrap();
        assert_eq!(losses.clicks.last().unwrap().waste, Some(waste), "{:?}", losses.clicks);
    }
}

#[test]
fn past_the_bound_the_line_is_unproven_and_shorter_than_that_of_zini() {
    for (grid, side, bombs) in [(Grid::Square, 70, 1000), (Grid::Triangle, 60, 600), (Grid::Hexagon, 70, 1000)] {
        let layout =
            deal::ordinary(Setup::classic(grid, Level::new(side, side, bombs).unwrap()), Cell(0), Seed::new(1));
        let line = Planner::whole_line(&layout, &mut Budget::for_analysis()).unwrap();
        assert!(!line.is_proven, "{grid:?}");
        assert!((line.clicks.len() as u32) < zini(&layout), "{grid:?}");
        assert_clears(&line, bare(&layout));
    }
}
