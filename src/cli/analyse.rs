//! `-analyse`.

use std::io::{self, Write};
use std::path::Path;

use serde::Serialize;

use super::arguments::Arguments;
use super::coaching::LineReport;
use super::inputs::open_boards;
use super::odds_json;
use super::output::{Failure, Out, complain, json_line};
use super::steps::{self, StepReport};
use crate::clicks::Planner;
use crate::deal;
use crate::formats::board_text::{Diagram, TypedBoard, header_of};
use crate::game::{Grade, Layout, Position};
use crate::grid::{Board, Cell};
use crate::solver::{self, Budget, Contradiction, Hint, HintKind, Odds, Unsolved};
use crate::words::{self, say};

/// Readable output names no more numbers of a proof than this.
const MOST_RINGED: usize = 100;

#[derive(Serialize)]
struct LayoutReport {
    bbbv: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    noguess: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    logic: Option<Grade>,
    #[serde(flatten)]
    clicks: Option<LineReport>,
}

/// A field that was asked for, and is printed even where there is no answer.
#[derive(Serialize)]
struct Nullable<T>(Option<T>);

#[derive(Serialize)]
struct PositionReport {
    /// Written by `odds_json`.
    #[serde(skip)]
    p: Vec<Option<f64>>,
    /// Null where one was asked for and only bombs are left.
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<Nullable<HintReport>>,
    /// Null where they were asked for and are too many to show.
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Nullable<Vec<StepReport>>>,
    /// Why a hint or steps that were asked for are null. The odds stand.
    #[serde(skip_serializing_if = "Option::is_none")]
    no_advice: Option<String>,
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

pub fn analyse(out: &mut Out, file: &Path, arguments: &Arguments) -> Result<(), Failure> {
    let name = if file == Path::new("-") { "standard input".into() } else { file.display().to_string() };
    let boards = open_boards(file, arguments.assumptions).map_err(Failure::Usage)?;
    let mut outcome = Err(Failure::Failed(format!("{name}: there is no board in it")));
    for (index, board) in boards.enumerate() {
        if index == 0 {
            outcome = Ok(());
        }
        let fault = match board {
            Ok(TypedBoard { line, diagram, interpretation }) => {
                if !arguments.json
                    && let Some(interpretation) = interpretation
                {
                    writeln!(out, "{}", words::interpretation(&interpretation))?;
                }
                answer(out, &diagram, arguments)?
                    .err()
                    .map(|unsolved| format!("line {line}: {}", cause(unsolved, &diagram)))
            }
            Err(error) => Some(error.to_string()),
        };
        if let Some(fault) = fault {
            outcome = Err(complain(out, &format!("{name}: board {}, {fault}", index + 1), arguments.json)?);
        }
    }
    outcome
}

fn cause(unsolved: Unsolved, diagram: &Diagram) -> String {
    if unsolved == Unsolved::Impossible
        && let Diagram::Position(position) = diagram
        && let Ok(cause) = Contradiction::of(position, &mut Budget::for_analysis())
    {
        return cause.to_string();
    }
    unsolved.to_string()
}

fn answer(out: &mut Out, diagram: &Diagram, arguments: &Arguments) -> io::Result<Result<(), Unsolved>> {
    let written = match diagram {
        Diagram::Layout(layout) => study_layout(layout, arguments)
            .map(|report| if arguments.json { json_line(out, &report) } else { write_layout(out, layout, &report) }),
        Diagram::Position(position) => study_position(position, arguments).map(|report| {
            if arguments.json {
                odds_json::write(out, &report.p, &report)
            } else {
                write_position(out, position, &report)
            }
        }),
    };
    written.map_or_else(|unsolved| Ok(Err(unsolved)), |written| written.map(Ok))
}

fn study_layout(layout: &Layout, arguments: &Arguments) -> Result<LayoutReport, Unsolved> {
    let mut clicks = None;
    if arguments.clicks {
        clicks = Some(LineReport::of(&Planner::whole_line(layout, &mut Budget::for_review())?, layout));
    }
    let grade = layout.first.map(|first| deal::grade_of(layout, first, &mut Budget::for_analysis())).transpose()?;
    Ok(LayoutReport {
        bbbv: layout.bbbv(),
        noguess: grade.map(|grade| grade.is_some()),
        logic: grade.flatten(),
        clicks,
    })
}

fn study_position(position: &Position, arguments: &Arguments) -> Result<PositionReport, Unsolved> {
    let board = position.board;
    let odds = Odds::of(position, &mut Budget::for_analysis())?;
    let report = |hint: Hint| HintReport {
        kind: if hint.kind == HintKind::Safe { "safe" } else { "guess" },
        cell: board.place(hint.cell),
        because: hint.because.iter().map(|&cell| board.place(cell)).collect(),
        uses_total: hint.uses_total,
        text: words::hint(&hint, position),
        win: if let HintKind::Guess { win, .. } = hint.kind { win } else { None },
    };
    let hint = arguments.hint.then(|| solver::hint(position, Cell(0), &mut Budget::for_analysis()));
    let steps = arguments.explain.then(|| steps::report(position));
    let failure =
        hint.as_ref().and_then(|hint| hint.as_ref().err()).or(steps.as_ref().and_then(|steps| steps.as_ref().err()));
    Ok(PositionReport {
        p: odds.of_every_cell(),
        no_advice: failure.map(Unsolved::to_string),
        hint: hint.map(|hint| Nullable(hint.ok().flatten().map(report))),
        steps: steps.map(|steps| Nullable(steps.ok().flatten())),
    })
}

fn write_layout(out: &mut Out, layout: &Layout, report: &LayoutReport) -> io::Result<()> {
    let board = header_of(layout.board(), layout.bombs());
    let line = match report.noguess {
        Some(true) => say!("print-layout-no-guess", board = board, bbbv = report.bbbv),
        Some(false) => say!("print-layout-guess", board = board, bbbv = report.bbbv),
        None => say!("print-layout", board = board, bbbv = report.bbbv),
    };
    writeln!(out, "{line}")?;
    if let Some(clicks) = &report.clicks {
        let of_zini = say!("print-zini", zini = clicks.zini);
        writeln!(out, "{}", words::joined(&[words::fewest(clicks.fewest, clicks.proven), of_zini]))?;
    }
    Ok(())
}

fn write_position(out: &mut Out, position: &Position, report: &PositionReport) -> io::Result<()> {
    let Board { width, .. } = position.board;
    writeln!(out, "{}", say!("print-odds", board = header_of(position.board, position.bombs)))?;
    for cell @ Cell(index) in position.board.cells() {
        let shown = match report.p[cell] {
            Some(chance) => format!("{}%", solver::percent(chance)),
            None => format!("[{}]", position.number(cell).unwrap_or_default()),
        };
        write!(out, "{shown:>5}{}", if (index + 1) % width == 0 { "\n" } else { "" })?;
    }
    let place = |(x, y): &(i32, i32)| format!("{x},{y}");
    match &report.hint {
        Some(Nullable(Some(hint))) => {
            let mut sentences = vec![say!("print-hint", cell = place(&hint.cell)), hint.text.clone()];
            let ringed = Vec::from_iter(hint.because.iter().take(MOST_RINGED).map(place)).join(" ");
            if hint.because.len() > MOST_RINGED {
                sentences.push(say!("print-many-ringed", cells = ringed, rest = hint.because.len() - MOST_RINGED));
            } else if !ringed.is_empty() {
                sentences.push(say!("print-ringed", cells = ringed));
            }
            writeln!(out, "{}", words::joined(&sentences))?;
        }
        Some(Nullable(None)) if report.no_advice.is_some() => writeln!(out, "{}", say!("print-no-hint"))?,
        Some(Nullable(None)) => writeln!(out, "{}", say!("print-only-bombs"))?,
        None => {}
    }
    if let Some(Nullable(own)) = &report.steps {
        steps::write(out, own.as_deref())?;
    }
    writeln!(out)
}
