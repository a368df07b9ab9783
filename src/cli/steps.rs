//! `-explain`: a chain of steps, with the places of its cells.

use std::io::{self, Write};

use serde::Serialize;

use crate::explain::{Chain, Goal, Source, Step, Unexplained};
use crate::game::Position;
use crate::grid::Cell;
use crate::solver::{Budget, Unsolved};
use crate::telling::{Nickname, Telling};
use crate::words::{self, say};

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
    #[serde(skip)]
    label: String,
}

/// Empty where no cell is safe, and None where the proof is too long to show.
pub fn report(position: &Position) -> Result<Option<Vec<StepReport>>, Unsolved> {
    match Chain::to(Goal::SafeNear(Cell(0)), position, &mut Budget::for_analysis()) {
        Ok(chain) => Ok(Some(report_all(&chain.steps, &Telling::all_of(&chain, position), position))),
        Err(Unexplained::Uncertain) => Ok(Some(Vec::new())),
        Err(Unexplained::TooLong { .. }) => Ok(None),
        Err(Unexplained::Unsolved(unsolved)) => Err(unsolved),
    }
}

fn report_all(steps: &[Step], tellings: &[Telling], position: &Position) -> Vec<StepReport> {
    steps.iter().zip(tellings).map(|(step, told)| report_step(step, told, position)).collect()
}

fn report_step(step: &Step, told: &Telling, position: &Position) -> StepReport {
    let reasoning = match step {
        Step::Compare(comparison, findings) => {
            // A sum says the same with every sign turned round, and reads better with something added.
            let turn = if comparison.more.is_empty() || comparison.fewer == [Source::Total] { -1 } else { 1 };
            let signed = || comparison.sources().map(|(source, sign)| (source, sign * turn));
            let number = |source| if let Source::Number(cell) = source { Some(position.place(cell)) } else { None };
            let numbers = |wanted| {
                signed().filter(|&(_, sign)| sign == wanted).filter_map(|(source, _)| number(source)).collect()
            };
            let cells = |wanted| {
                findings
                    .iter()
                    .filter(|&&(_, is_bomb)| is_bomb == wanted)
                    .map(|&(cell, _)| position.place(cell))
                    .collect()
            };
            let total = signed().filter(|&(source, _)| source == Source::Total).map(|(_, sign)| sign).sum();
            Reasoning::Sum { add: numbers(1), subtract: numbers(-1), total, bombs: cells(true), safe: cells(false) }
        }
        Step::Suppose { cell, is_bomb, steps, contradiction } => {
            let steps = [&steps[..], &[Step::Compare(contradiction.clone(), Vec::new())]].concat();
            Reasoning::Supposition {
                suppose: if *is_bomb { "bomb" } else { "safe" },
                cell: position.place(*cell),
                steps: report_all(&steps, &told.inner, position),
            }
        }
    };
    let sentences: Vec<String> = told.slides.iter().map(|slide| words::slide_with_places(slide, position)).collect();
    StepReport {
        reasoning,
        pattern: told.pattern.word(),
        name: told.nickname.as_ref().map(Nickname::word),
        text: words::joined(&sentences),
        label: words::pattern_and_nickname(told.pattern, told.nickname.as_ref()),
    }
}

pub fn write(out: &mut impl Write, steps: Option<&[StepReport]>) -> io::Result<()> {
    match steps {
        None => writeln!(out, "{}", say!("print-too-long")),
        Some([]) => writeln!(out, "{}", say!("print-none-safe")),
        Some(steps) => write_numbered(out, steps, ""),
    }
}

fn write_numbered(out: &mut impl Write, steps: &[StepReport], outer: &str) -> io::Result<()> {
    for (index, step) in steps.iter().enumerate() {
        let number = format!("{outer}{}.", index + 1);
        writeln!(out, "{:indent$}{number} {}: {}", "", step.label, step.text, indent = outer.len())?;
        if let Reasoning::Supposition { steps, .. } = &step.reasoning {
            write_numbered(out, steps, &number)?;
        }
    }
    Ok(())
}
