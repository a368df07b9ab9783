//! `-analyse`: answers each board of a file, or says why it cannot.

use std::io::{self, Write};
use std::iter;
use std::path::Path;

use xbomb_screenshot::{BombTotal, Screenshot};

use super::arguments::Arguments;
use super::inputs;
use super::layout_report::LayoutReport;
use super::output::{Failure, Out, complain};
use super::position_report::PositionReport;
use crate::doorway::{BoardOrFault, Offering, Refusal};
use crate::formats::board_text::{Diagram, TypedBoard, position_header, seen_rows};
use crate::solver::{Budget, Contradiction, Unsolved};
use crate::words::{self, say};

const MOST_DOUBTS_NAMED: usize = 20;
const REMEDY: &str = "correct the reading in the window, by -board";

pub fn analyse(out: &mut Out, file: &Path, arguments: &Arguments) -> Result<(), Failure> {
    let name = inputs::name_of(file);
    let fault = match inputs::offering_of(file, arguments.assumptions).map_err(Failure::Usage)? {
        Ok(Offering::Boards { first, rest }) => {
            return answer_each(out, iter::once(first).chain(rest), &name, arguments);
        }
        Ok(Offering::Replays(replays)) => {
            let mut layouts = Vec::new();
            for index in 0..replays.count() {
                layouts.push(Ok(inputs::layout_of(&replays, index).map_err(Failure::Usage)?));
            }
            return answer_each(out, layouts.into_iter(), &name, arguments);
        }
        Ok(Offering::Picture(screenshot)) => answer_screenshot(out, &screenshot, arguments)?.err(),
        Err(refusal @ Refusal::Picture(_)) => Some(refusal.in_words()),
        Err(refusal @ Refusal::NoBoard) => return Err(Failure::Failed(format!("{name}: {}", refusal.in_words()))),
        Err(refusal) => return Err(Failure::Usage(format!("{name}: {}", refusal.in_words()))),
    };
    match fault {
        Some(fault) => Err(complain(out, &format!("{name}: {fault}"), arguments.json)?),
        None => Ok(()),
    }
}

fn answer_each(
    out: &mut Out,
    boards: impl Iterator<Item = BoardOrFault>,
    name: &str,
    arguments: &Arguments,
) -> Result<(), Failure> {
    let mut outcome = Ok(());
    for (index, board) in boards.enumerate() {
        let fault = match board {
            Ok(board) => {
                if !arguments.json
                    && let Some(reading) = words::reading(&board)
                {
                    writeln!(out, "{reading}")?;
                }
                answer(out, &board, arguments)?.err().map(|cause| words::at_line(board.line, &cause))
            }
            Err(error) => Some(words::text_error(&error)),
        };
        if let Some(fault) = fault {
            outcome = Err(complain(out, &format!("{name}: board {}, {fault}", index + 1), arguments.json)?);
        }
    }
    outcome
}

/// The reading is printed in the plain form, so that it can be corrected and given back.
fn answer_screenshot(out: &mut Out, screenshot: &Screenshot, arguments: &Arguments) -> io::Result<Result<(), String>> {
    let position = screenshot.position(arguments.assumptions);
    let total = screenshot.total(arguments.assumptions);
    if !arguments.json {
        let mut sentences = vec![say!("notice-read-as-picture").to_owned()];
        if let BombTotal::Assumed(bombs) = total {
            sentences.push(words::assumed_total(bombs));
        }
        let rows = seen_rows(&position).join("\n");
        writeln!(out, "{}\n{}\n{rows}", words::joined(&sentences), position_header(&position))?;
    }
    if screenshot.is_sure() {
        let mut board = TypedBoard::new(1, Diagram::Position(position), None);
        board.is_total_assumed = matches!(total, BombTotal::Assumed(_));
        return answer(out, &board, arguments);
    }
    if screenshot.has_doubtful_edges() {
        return Ok(Err(format!("it is not sure where the board ends; {REMEDY}")));
    }
    let mut places = Vec::new();
    for look in screenshot.looks().iter().filter(|look| look.is_doubtful).take(MOST_DOUBTS_NAMED) {
        places.push(words::cell(screenshot.cells().board().place(look.cells[0])));
    }
    Ok(Err(format!("cells like those at {} could not be read for sure; {REMEDY}", places.join(" "))))
}

/// The inner error is why there is no answer.
fn answer(out: &mut Out, board: &TypedBoard, arguments: &Arguments) -> io::Result<Result<(), String>> {
    match &board.diagram {
        Diagram::Layout(layout) => match LayoutReport::of(layout, arguments) {
            Ok(report) => report.write(out, layout, arguments.json).map(Ok),
            Err(unsolved) => Ok(Err(unsolved.to_string())),
        },
        Diagram::Position(position) => match PositionReport::of(position, board.is_total_assumed, arguments) {
            Ok(report) => report.write(out, position, arguments.json).map(Ok),
            Err(Unsolved::Impossible) => Ok(Err(match Contradiction::of(position, &mut Budget::for_analysis()) {
                Ok(cause) => words::contradiction(&cause),
                Err(_) => words::unsolved(Unsolved::Impossible).into(),
            })),
            Err(unsolved) => Ok(Err(unsolved.to_string())),
        },
    }
}
