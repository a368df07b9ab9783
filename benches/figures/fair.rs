//! What the rule of fair games adds to a click, over Difficult games that follow the hints.

use std::time::Instant;

use xbomb_engine::deal::{self, Seed};
use xbomb_engine::game::{Game, Move, Preset, Rules, Setup};
use xbomb_engine::grid::Grid;
use xbomb_engine::solver::{self, Budget, Deduction};

use crate::{Samples, print_table};

const GAMES: u64 = 50;

fn next_move(game: &Game) -> Move {
    let budget = &mut Budget::for_analysis();
    let mut deduction = Deduction::complete(game.position(), budget).unwrap();
    let safe = deduction.next_safe(budget).unwrap();
    Move::Open(safe.or_else(|| solver::best_guess(&deduction, budget).unwrap()).unwrap())
}

pub fn measure() {
    print_table(&[Grid::Square, Grid::Hexagon, Grid::Triangle].map(|grid| {
        let setup = Setup { grid, level: Preset::Difficult.level(), rules: Rules::Fair };
        let first = setup.board().centre();
        let mut times = Vec::new();
        for seed in 0..GAMES {
            let mut game = Game::new(deal::ordinary(setup, first, Seed::new(seed)));
            game.play(Move::Open(first));
            while !game.is_over() {
                let played = next_move(&game);
                let began = Instant::now();
                if let Some(layout) = deal::fair_ruling(&game, played).unwrap_or_default().layout {
                    game.lay(layout);
                }
                times.push(1000.0 * began.elapsed().as_secs_f64());
                game.play(played);
            }
        }
        times.sort_by(f64::total_cmp);
        let mut samples = Samples::default();
        samples.add("A fair click adds at the 99th percentile, ms", times[times.len() * 99 / 100]);
        samples.add("At most, ms", times[times.len() - 1]);
        (format!("{}s", grid.word()), samples)
    }));
}
