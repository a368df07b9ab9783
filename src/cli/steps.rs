//! `-explain`: a chain of steps, with the places of its cells.

use std::io::{self, Write};

use serde::Serialize;

use crate::explain::{self, Chain, Goal, Phrase, Source, Step, Unexplained, Wording};
use crate::game::Position;
use crate::grid::Cell;
use crate::solver::{Budget, Unsolved};
use crate::text;

type Place = (i32, i32);

#[derive(Serialize)]
#[serde(untagged)]
enum Reasoning {
    Sum { add: Vec<Place>, subtract: Vec<Place>, total: i32, bombs: Vec<Place>, safe: Vec<Place> },
    Supposition { suppose: &'static str, cell: Place, steps: Vec<StepReport> },
}

#[derive(Serialize)]
pub struct StepReport {
    #[serde(flatten)]
    reasoning: Reasoning,
    pattern: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    text: String,
}

/// Empty where no cell is safe, and None where the proof is too long to show.
pub fn report(position: &Position) -> Result<Option<Vec<StepReport>>, Unsolved> {
    match Chain::to(Goal::SafeNear(Cell(0)), position, &mut Budget::for_analysis()) {
        Ok(chain) => Ok(Some(report_all(&chain.steps, &explain::wording(&chain, position), position))),
        Err(Unexplained::Uncertain) => Ok(Some(Vec::new())),
        Err(Unexplained::TooLong { .. }) => Ok(None),
        Err(Unexplained::Unsolved(unsolved)) => Err(unsolved),
    }
}

fn report_all(steps: &[Step], wordings: &[Wording], position: &Position) -> Vec<StepReport> {
    steps.iter().zip(wordings).map(|(step, told)| report_step(step, told, position)).collect()
}

fn report_step(step: &Step, told: &Wording, position: &Position) -> StepReport {
    let board = position.board;
    let reasoning = match step {
        Step::Compare(comparison, findings) => {
            // A sum says the same with every sign turned round, and reads better with something added.
            let turn = if comparison.more.is_empty() || comparison.fewer == [Source::Total] { -1 } else { 1 };
            let signed = || comparison.sources().map(|(source, sign)| (source, sign * turn));
            let number = |source| if let Source::Number(cell) = source { Some(board.place(cell)) } else { None };
            let numbers = |wanted| {
                signed().filter(|&(_, sign)| sign == wanted).filter_map(|(source, _)| number(source)).collect()
            };
            let cells = |wanted| {
                findings.iter().filter(|&&(_, is_bomb)| is_bomb == wanted).map(|&(cell, _)| board.place(cell)).collect()
            };
            let total = signed().filter(|&(source, _)| source == Source::Total).map(|(_, sign)| sign).sum();
            Reasoning::Sum { add: numbers(1), subtract: numbers(-1), total, bombs: cells(true), safe: cells(false) }
        }
        Step::Suppose { cell, is_bomb, steps, contradiction } => {
            let steps = [&steps[..], &[Step::Compare(contradiction.clone(), Vec::new())]].concat();
            Reasoning::Supposition {
                suppose: if *is_bomb { "bomb" } else { "safe" },
                cell: board.place(*cell),
                steps: report_all(&steps, &told.inner, position),
            }
        }
    };
    StepReport { reasoning, pattern: told.pattern.name(), name: told.nickname.clone(), text: sentences(told, position) }
}

fn sentences(told: &Wording, position: &Position) -> String {
    const MOST_PLACES: usize = 12;
    let place = |&cell: &Cell| {
        let (x, y) = position.board.place(cell);
        format!("{x},{y}")
    };
    let places = |cells: &[Cell]| {
        let listed = cells.iter().take(MOST_PLACES).map(place).collect::<Vec<_>>().join(" ");
        format!(" ({listed}{})", if cells.len() > MOST_PLACES { " and more" } else { "" })
    };
    let mut text = String::new();
    for phrase in &told.text {
        let the = if text.is_empty() || text.ends_with(". ") { "The" } else { "the" };
        text += &match phrase {
            Phrase::Words(words) => words.clone(),
            Phrase::Number(cell, _) => {
                format!("{the} {} at {}", position.number(*cell).unwrap_or_default(), place(cell))
            }
            Phrase::Shared => explain::count_of(told.shared.len() as i32, "cell") + &places(&told.shared),
            Phrase::Supposed(cell) => place(cell),
            Phrase::Places(cells) => places(cells),
        };
    }
    text
}

pub fn write(out: &mut impl Write, steps: Option<&[StepReport]>) -> io::Result<()> {
    match steps {
        None => writeln!(out, "A cell is safe, but its proof is too long to show."),
        Some([]) => writeln!(out, "No cell is safe."),
        Some(steps) => write_numbered(out, steps, ""),
    }
}

fn write_numbered(out: &mut impl Write, steps: &[StepReport], outer: &str) -> io::Result<()> {
    for (index, step) in steps.iter().enumerate() {
        let number = format!("{outer}{}.", index + 1);
        let name = step.name.as_ref().map(|name| format!(" ({name})")).unwrap_or_default();
        writeln!(
            out,
            "{:indent$}{number} {}{name}: {}",
            "",
            text::capitalised(step.pattern),
            step.text,
            indent = outer.len()
        )?;
        if let Reasoning::Supposition { steps, .. } = &step.reasoning {
            write_numbered(out, steps, &number)?;
        }
    }
    Ok(())
}
