//! The fewest clicks, the losses of a game, importing, the habits, and the next puzzle.

use std::time::Instant;

use xbomb_engine::grid::Grid;

use crate::review::replay;
use crate::rig::Home;
use crate::{Samples, print_table};

const GAMES: usize = 51;
const IMPORTED: usize = 10_000;
const PUZZLES: u64 = 300;

fn milliseconds(home: &Home, line: &str) -> f64 {
    let began = Instant::now();
    home.run(line).quiet();
    1000.0 * began.elapsed().as_secs_f64()
}

pub fn measure() {
    print_table(&[Grid::Square, Grid::Hexagon, Grid::Triangle].map(|grid| {
        let word = grid.word();
        let home = Home::new();
        let mut samples = Samples::default();
        let games = if grid == Grid::Triangle { 5 } else { GAMES };
        for seed in 0..games {
            let deal = format!("-deal 1 -{word} -3 -seed {seed}");
            home.write("layout", home.run(&deal).quiet());
            home.write("game.xbomb", replay(word, home.deals(&deal)[0].as_bytes()));
            let added = |line: &str| milliseconds(&home, &format!("{line} -clicks")) - milliseconds(&home, line);
            samples.add("The fewest clicks, ms", added("-analyse layout -json"));
            samples.add("The losses of a game, ms", added("-review game.xbomb -json"));
        }
        samples.add("The next puzzle at the 99th percentile, ms", slowest_puzzles(&home, word));
        if grid == Grid::Square {
            samples.add("Importing 10,000 replays, s", import(&home) / 1000.0);
            for _ in 0..9 {
                samples.add("The habits, with those games stored, ms", milliseconds(&home, "-coach"));
            }
        }
        (format!("{word}s"), samples)
    }));
}

/// At the rating where it is highest, without the start of the program.
fn slowest_puzzles(home: &Home, grid: &str) -> f64 {
    let start = (0..20).map(|_| milliseconds(home, "-version")).fold(f64::MAX, f64::min);
    let mut slowest: f64 = 0.0;
    for rating in (600..=3000).step_by(400) {
        let mut times = Vec::new();
        for seed in 0..PUZZLES {
            times.push(milliseconds(home, &format!("-puzzles 1 -{grid} -rating {rating} -seed {seed}")) - start);
        }
        times.sort_by(f64::total_cmp);
        slowest = slowest.max(times[times.len() * 99 / 100]);
    }
    slowest
}

fn import(home: &Home) -> f64 {
    for (number, layout) in home.deals(&format!("-deal {IMPORTED} -3 -seed 1")).iter().enumerate() {
        home.write(&format!("past/{number}.xbomb"), replay("square", layout.as_bytes()));
    }
    let began = Instant::now();
    assert_eq!(home.run("-import past").status, Some(0));
    let milliseconds = 1000.0 * began.elapsed().as_secs_f64();
    assert_eq!(home.run("-history -json").json().len(), IMPORTED);
    milliseconds
}
