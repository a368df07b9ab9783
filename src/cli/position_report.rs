//! What `-analyse` says of a position or a fragment.

use std::io::{self, Write};

use serde::Serialize;

use super::arguments::Arguments;
use super::odds_json;
use super::output::Out;
use super::steps::{self, StepReport};
use crate::explain::{self, HintKind};
use crate::formats::board_text::{code, position_header, seen_rows};
use crate::game::{Position, Seen};
use crate::grid::{Cell, Grid};
use crate::solver::{self, Budget, Proof, Unsolved};
use crate::words::{self, say};

/// Readable output names no more numbers of a proof than this.
const MOST_RINGED: usize = 100;

/// A field that was asked for, and is printed even where there is no answer.
#[derive(Serialize)]
struct Nullable<T>(Option<T>);

#[derive(Serialize)]
pub struct PositionReport {
    /// Written by `odds_json`. In a fragment, only certain cells have one.
    #[serde(skip)]
    chances: Vec<Option<f64>>,
    /// Null where one was asked for and only bombs are left.
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<Nullable<HintReport>>,
    /// Null where they were asked for and are too many to show.
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Nullable<Vec<StepReport>>>,
    /// Why a hint or steps that were asked for are null. The odds stand.
    #[serde(skip_serializing_if = "Option::is_none")]
    no_advice: Option<String>,
    safe_cells: Vec<(i32, i32)>,
    bomb_cells: Vec<(i32, i32)>,
    grid: Grid,
    width: u32,
    height: u32,
    bombs: Option<u32>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    assumed_total: bool,
    rows: Vec<String>,
    code: String,
}

#[derive(Serialize)]
struct HintReport {
    kind: &'static str,
    cell: (i32, i32),
    because: Vec<(i32, i32)>,
    uses_total: bool,
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    win: Option<f64>,
}

impl HintReport {
    /// None when only bombs are left.
    fn of(position: &Position) -> Result<Option<Self>, Unsolved> {
        let Some(hint) = explain::hint(position, Cell(0), &mut Budget::for_analysis())? else { return Ok(None) };
        let cell = position.place(hint.cell);
        if let HintKind::Guess(prospect) = hint.kind {
            let text = words::guess_hint(prospect);
            return Ok(Some(Self {
                kind: "guess",
                cell,
                because: Vec::new(),
                uses_total: false,
                text,
                win: prospect.win,
            }));
        }
        let proof = Proof::of(hint.cell, false, position, &mut Budget::for_analysis())?;
        Ok(Some(Self {
            kind: "safe",
            cell,
            because: proof.numbers.iter().map(|&number| position.place(number)).collect(),
            uses_total: proof.uses_total,
            text: words::safe_hint(&proof, position.seen()[hint.cell] == Seen::Marked),
            win: None,
        }))
    }

    fn in_words(&self) -> String {
        let mut sentences = vec![say!("print-hint", cell = words::cell(self.cell)), self.text.clone()];
        let ringed = Vec::from_iter(self.because.iter().copied().take(MOST_RINGED).map(words::cell)).join(" ");
        if self.because.len() > MOST_RINGED {
            sentences.push(say!("print-many-ringed", cells = ringed, rest = self.because.len() - MOST_RINGED));
        } else if !ringed.is_empty() {
            sentences.push(say!("print-ringed", cells = ringed));
        }
        words::joined(&sentences)
    }
}

impl PositionReport {
    pub fn of(position: &Position, is_total_assumed: bool, arguments: &Arguments) -> Result<Self, Unsolved> {
        let chances = solver::known_chances(position, &mut Budget::for_analysis())?;
        let inside = position.in_sight();
        let (left, top) = position.place(Cell(0));
        let mut safe_cells = Vec::new();
        let mut bomb_cells = Vec::new();
        for (y, row) in (top..).zip(chances.chunks(position.board().width() as usize)) {
            for (x, chance) in (left..).zip(row) {
                match chance {
                    Some(0.0) => safe_cells.push((x, y)),
                    Some(1.0) => bomb_cells.push((x, y)),
                    _ => {}
                }
            }
        }
        let hint = arguments.hint.then(|| HintReport::of(position));
        let steps = arguments.explain.then(|| steps::report(position));
        let failure = match (&hint, &steps) {
            (Some(Err(unsolved)), _) | (_, Some(Err(unsolved))) => Some(unsolved.to_string()),
            _ => None,
        };
        Ok(Self {
            chances,
            no_advice: failure,
            hint: hint.map(|hint| Nullable(hint.ok().flatten())),
            steps: steps.map(|steps| Nullable(steps.ok().flatten())),
            safe_cells,
            bomb_cells,
            grid: position.board().grid(),
            width: inside.width(),
            height: inside.height(),
            bombs: position.bombs(),
            assumed_total: is_total_assumed,
            rows: seen_rows(position),
            code: code::of_position(position),
        })
    }

    pub fn write(&self, out: &mut Out, position: &Position, is_json: bool) -> io::Result<()> {
        let is_whole = position.bombs().is_some();
        if is_json {
            return odds_json::write(out, is_whole.then_some(&self.chances), self);
        }
        let board = position_header(position);
        if is_whole {
            writeln!(out, "{}", say!("print-odds", board = board))?;
        } else if position.has_open_edge() {
            writeln!(out, "{}", say!("print-fragment", board = board))?;
        } else {
            writeln!(out, "{}", say!("print-no-total", board = board))?;
        }
        let inside = position.board().cells().filter(|&cell| position.seen()[cell] != Seen::Beyond);
        for (count, cell) in (1..).zip(inside) {
            let shown = match (self.chances[cell], position.number(cell)) {
                (Some(chance), _) => format!("{}%", solver::percent(chance)),
                (None, Some(number)) => format!("[{number}]"),
                (None, None) => "?".into(),
            };
            write!(out, "{shown:>5}{}", if count % self.width == 0 { "\n" } else { "" })?;
        }
        match &self.hint {
            Some(Nullable(Some(hint))) => writeln!(out, "{}", hint.in_words())?,
            Some(_) if !is_whole && self.safe_cells.is_empty() => {
                writeln!(out, "{}", words::unsolved(Unsolved::NoTotal))?
            }
            Some(_) if self.no_advice.is_some() => writeln!(out, "{}", say!("print-no-hint"))?,
            Some(_) => writeln!(out, "{}", say!("print-only-bombs"))?,
            None => {}
        }
        if let Some(Nullable(own)) = &self.steps {
            steps::write(out, own.as_deref())?;
        }
        writeln!(out)
    }
}
