//! `-puzzles`.

use std::io::Write;

use serde::Serialize;

use super::arguments::Arguments;
use super::output::{Failure, Out, json_line};
use crate::deal::Seed;
use crate::formats::board_text::{self};
use crate::grid::Grid;
use crate::solver::Budget;
use crate::training::{Challenge, Puzzle, Skill};
use crate::words::{self, say};

const USUAL_RATING: u32 = 1400;

#[derive(Serialize)]
struct PuzzleReport {
    grid: Grid,
    width: u32,
    height: u32,
    bombs: Option<u32>,
    rows: Vec<String>,
    ask: &'static str,
    answers: Vec<(i32, i32)>,
    pattern: &'static str,
    rating: u32,
    then: Vec<LaterMove>,
}

#[derive(Serialize)]
struct LaterMove {
    rows: Vec<String>,
    answers: Vec<(i32, i32)>,
}

pub fn print(out: &mut Out, count: u64, arguments: &Arguments) -> Result<(), Failure> {
    let series = arguments.seed.unwrap_or_else(Seed::fresh);
    for seed in (0..count).map(|index| series.skip(index)) {
        let wish = Skill::default().wish(arguments.setup.grid, arguments.rating.unwrap_or(USUAL_RATING), seed);
        let Puzzle { position, challenge, answers, rating, sequel, .. } =
            wish.find(seed, &mut Budget::for_analysis()).map_err(Failure::of)?;
        let board = position.board();
        if arguments.json {
            let report = PuzzleReport {
                grid: board.grid(),
                width: board.width(),
                height: board.height(),
                bombs: position.bombs(),
                rows: board_text::seen_rows(&position),
                ask: if challenge == Challenge::Guess { "guess" } else { "safe" },
                answers: answers.iter().map(|&cell| board.place(cell)).collect(),
                pattern: challenge.word(),
                rating,
                then: sequel
                    .iter()
                    .map(|later| LaterMove {
                        rows: board_text::seen_rows(&later.position),
                        answers: later.answers.iter().map(|&cell| board.place(cell)).collect(),
                    })
                    .collect(),
            };
            json_line(out, &report)?;
            continue;
        }
        let question = if challenge == Challenge::Guess { say!("lesson-ask-guess") } else { say!("lesson-ask-safe") };
        let cells: Vec<String> = answers.iter().map(|&cell| words::cell(position.place(cell))).collect();
        let answer = say!("print-puzzle-answer", rating = rating, cells = cells.join(" "));
        // As comments, so that the output can be fed to -analyse.
        writeln!(out, "# {question}\n{}# {}\n", position, words::labelled(words::challenge(challenge), &answer))?;
    }
    Ok(())
}
