//! `-review` and `-convert`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::arguments::Arguments;
use super::coaching::{CoachReport, LossesReport};
use super::inputs::open_replays;
use super::output::{Failure, Out, complain, json_line};
use crate::clicks::{Losses, Waste};
use crate::coach::{ClickBill, Highlight, HighlightKind, Lead, LedgerLine, Outcome, Review, Summary};
use crate::explain::Pattern;
use crate::formats::board_text::rows_of;
use crate::game::Move;
use crate::grid::Grid;
use crate::recording::{Clicks, Recording};
use crate::review::{Caveat, Figures, JudgedMove};
use crate::solver::Budget;
use crate::text;
use crate::words::{self, Measure, say};

#[derive(Serialize)]
pub struct FiguresReport {
    seconds: f64,
    bbbv: u32,
    solved_bbbv: u32,
    bbbv_per_second: Option<f64>,
    ioe: f64,
    openings: u32,
    islands: u32,
    zini: u32,
    left: u32,
    right: u32,
    chord: u32,
    used_marks: bool,
}

impl FiguresReport {
    pub fn of(figures: Figures) -> Self {
        let Figures { milliseconds, bbbv, solved_bbbv, openings, islands, zini, clicks, used_marks } = figures;
        let Clicks { left, right, chord, .. } = clicks;
        let seconds = milliseconds as f64 / 1000.0;
        let bbbv_per_second = figures.speed();
        let ioe = figures.efficiency();
        Self {
            seconds,
            bbbv,
            solved_bbbv,
            bbbv_per_second,
            ioe,
            openings,
            islands,
            zini,
            left,
            right,
            chord,
            used_marks,
        }
    }
}

#[derive(Serialize)]
struct ReviewReport<'a> {
    grid: Grid,
    width: u32,
    height: u32,
    bombs: u32,
    rows: Vec<String>,
    player: &'a str,
    won: bool,
    result: &'static str,
    /// Why guesses are not judged, if they are not.
    caveat: Option<&'static str>,
    #[serde(flatten)]
    figures: FiguresReport,
    #[serde(flatten)]
    coach: CoachReport,
    #[serde(flatten)]
    losses: Option<LossesReport>,
    moments: Vec<MomentReport>,
    moves: Vec<MoveReport>,
}

#[derive(Serialize)]
struct MomentReport {
    ms: u64,
    kind: &'static str,
    cell: (i32, i32),
    better: Option<(i32, i32)>,
    pattern: Option<&'static str>,
    text: String,
}

#[derive(Serialize)]
struct MoveReport {
    ms: u64,
    action: &'static str,
    cell: (i32, i32),
    risk: Option<f64>,
    verdict: &'static str,
}

pub fn review(out: &mut Out, files: &[PathBuf], arguments: &Arguments) -> Result<(), Failure> {
    let json = arguments.json;
    let mut outcome = Ok(());
    for file in files {
        let replays = match open_replays(file) {
            Ok(replays) => replays,
            Err(message) => {
                outcome = Err(complain(out, &message, json)?);
                continue;
            }
        };
        for index in 0..replays.count() {
            match replays.game(index) {
                Ok(recording) => {
                    let review = Review::of(&recording, &mut Budget::for_review());
                    if json {
                        let losses = arguments.clicks.then(|| {
                            Losses::of(&recording, &mut Budget::for_review())
                                .map(|losses| LossesReport::of(&losses, recording.setup().board()))
                                .unwrap_or_default()
                        });
                        json_line(out, &ReviewReport { losses, ..report(&recording, &review) })?;
                    } else {
                        write_review(out, &replays.name_of(index), &recording, &review)?;
                        if arguments.clicks {
                            write_losses(out, &recording)?;
                        }
                        writeln!(out)?;
                    }
                }
                Err(message) => outcome = Err(complain(out, &message, json)?),
            }
        }
    }
    outcome
}

pub fn convert(from: &Path, to: &Path) -> Result<(), Failure> {
    open_replays(from).and_then(|replays| replays.convert_to(to)).map_err(Failure::Failed)
}

fn report<'a>(recording: &'a Recording, review: &Review) -> ReviewReport<'a> {
    let board = recording.setup().board();
    let moment = |highlight: &Highlight| MomentReport {
        ms: highlight.clock,
        kind: match highlight.kind {
            HighlightKind::Move(judged) => judged.judgement.word(),
            HighlightKind::Scatter { .. } => "scatter",
            HighlightKind::WrongMark { .. } => "wrong-mark",
            HighlightKind::LongThink { .. } => "long-think",
        },
        cell: board.place(highlight.cell),
        better: highlight.better.map(|better| board.place(better.cell())),
        pattern: highlight.pattern.map(Pattern::word),
        text: words::highlight_detail(highlight),
    };
    let judged = |judged: &JudgedMove| MoveReport {
        ms: judged.clock,
        action: if matches!(judged.played, Move::Chord(_)) { "chord" } else { "open" },
        cell: board.place(judged.played.cell()),
        risk: judged.chance(),
        verdict: judged.judgement.word(),
    };
    ReviewReport {
        grid: board.grid(),
        width: board.width(),
        height: board.height(),
        bombs: recording.layout().bombs(),
        rows: rows_of(recording.layout()).iter().map(|row| row.replace('o', ".")).collect(),
        player: &recording.player,
        won: review.summary.outcome == Outcome::Won,
        result: review.summary.outcome.word(),
        caveat: review.caveat.map(Caveat::word),
        figures: FiguresReport::of(review.summary.figures),
        coach: CoachReport::of(review),
        losses: None,
        moments: review.highlights.iter().map(moment).collect(),
        moves: review.moves.iter().map(judged).collect(),
    }
}

fn write_review(out: &mut Out, name: &str, recording: &Recording, review: &Review) -> io::Result<()> {
    let Summary { setup, outcome, figures, .. } = review.summary;
    let board = setup.board();
    writeln!(out, "{}", text::printable(&format!("{name}: {}", words::byline(recording))))?;
    let mut rows = vec![(say!("print-result"), words::outcome(outcome).to_owned())];
    for lead in Lead::of(review) {
        rows.push((say!("print-advice"), words::lead(lead, review)));
    }
    rows.extend(words::figures(&figures));
    for measure in Measure::OF_TECHNIQUE {
        if let Some(value) = measure.value(review) {
            rows.push((measure.name(), value));
        }
    }
    rows.push((
        say!("coach-accuracy"),
        say!("print-sound-moves", percent = review.accuracy(), moves = review.judged()),
    ));
    if review.unjudged() > 0 {
        rows.push((say!("review-unknown"), say!("print-moves", moves = review.unjudged())));
    }
    if let Some(caveat) = review.caveat {
        rows.push((say!("print-note"), words::caveat(caveat).into()));
    }
    for (name, value) in rows {
        writeln!(out, "  {name:<11} {value}")?;
    }
    for line in LedgerLine::ALL {
        let milliseconds = review.ledger().line(line).milliseconds;
        if milliseconds > 0 {
            let time = words::game_time(milliseconds);
            writeln!(out, "  {time:>11} {}", words::ledger_line(line))?;
        }
    }
    for highlight in &review.highlights {
        let heading = say!(
            "print-moment",
            kind = words::highlight_title(highlight),
            cell = words::cell(board.place(highlight.cell))
        );
        let mut sentences = vec![heading, words::highlight_detail(highlight)];
        if let Some(better) = highlight.better {
            sentences.push(say!("print-see", cell = words::cell(board.place(better.cell()))));
        }
        writeln!(out, "  {:<11} {}", text::minutes(highlight.clock), words::joined(&sentences))?;
    }
    Ok(())
}

fn write_losses(out: &mut Out, recording: &Recording) -> io::Result<()> {
    let Ok(bill) = ClickBill::of(recording, &mut Budget::for_review()) else {
        return writeln!(out, "  {}", say!("coach-too-large"));
    };
    let losses = &bill.losses;
    if bill.is_against_bbbv {
        writeln!(out, "  {}", say!("coach-fewest-without-marks", clicks = losses.fewest))?;
    } else {
        writeln!(out, "  {}", words::fewest(losses.fewest as usize, losses.is_proven))?;
    }
    for waste in Waste::ALL {
        if bill.lost_by(waste) > 0 {
            writeln!(out, "  {:>5}  {}", bill.lost_by(waste), words::waste(waste))?;
        }
    }
    Ok(())
}
