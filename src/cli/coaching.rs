//! The JSON of where a game's time and clicks went.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::clicks::{ClickLine, Deed, Losses, Waste, zini};
use crate::coach::{Lead, LedgerLine, Review};
use crate::explain::Pattern;
use crate::game::{Layout, Move};
use crate::grid::Board;
use crate::words;

type CellPlace = (i32, i32);

fn seconds(milliseconds: u64) -> f64 {
    milliseconds as f64 / 1000.0
}

#[derive(Serialize)]
struct TimeReport {
    moving: f64,
    hesitating: f64,
    stalled: f64,
    wasted: f64,
}

#[derive(Serialize)]
struct StallReport {
    ms: u64,
    seconds: f64,
    cell: CellPlace,
    pattern: Option<&'static str>,
}

#[derive(Serialize)]
pub struct CoachReport {
    advice: Vec<String>,
    ledger: BTreeMap<&'static str, f64>,
    /// Of the moves or clicks on each line.
    ledger_counts: BTreeMap<&'static str, u32>,
    time: TimeReport,
    stalls: Vec<StallReport>,
    path: f64,
    correctness: Option<f64>,
    throughput: Option<f64>,
    stnb: Option<f64>,
    rqp: Option<f64>,
    estimated_seconds: Option<f64>,
}

impl CoachReport {
    pub fn of(review: &Review) -> Self {
        let board = review.summary.setup.board();
        let time = review.pace.time;
        let mut stalls = Vec::new();
        for stall in &review.pace.stalls {
            stalls.push(StallReport {
                ms: stall.clock,
                seconds: seconds(stall.milliseconds),
                cell: board.place(stall.cell),
                pattern: stall.pattern.map(Pattern::word),
            });
        }
        let technique = review.technique;
        Self {
            advice: Lead::of(review).into_iter().map(|lead| words::lead(lead, review)).collect(),
            ledger: LedgerLine::ALL.map(|line| (line.word(), seconds(review.ledger().line(line).milliseconds))).into(),
            ledger_counts: LedgerLine::ALL.map(|line| (line.word(), review.ledger().line(line).count)).into(),
            time: TimeReport {
                moving: seconds(time.moving),
                hesitating: seconds(time.hesitating),
                stalled: seconds(time.stalled),
                wasted: seconds(time.wasted),
            },
            stalls,
            path: technique.path,
            correctness: technique.correctness,
            throughput: technique.throughput,
            stnb: technique.stnb,
            rqp: technique.rqp,
            estimated_seconds: technique.estimated_seconds,
        }
    }
}

#[derive(Serialize)]
struct ClickReport {
    ms: u64,
    action: &'static str,
    cell: Option<CellPlace>,
    lost: u32,
    kind: Option<&'static str>,
    better: Option<PlannedClick>,
}

/// All but `proven` are null for a game that is too large.
#[derive(Default, Serialize)]
pub struct LossesReport {
    fewest: Option<u32>,
    proven: bool,
    clicks: Option<Vec<ClickReport>>,
}

impl LossesReport {
    pub fn of(losses: &Losses, board: Board) -> Self {
        let mut clicks = Vec::new();
        for priced in &losses.clicks {
            clicks.push(ClickReport {
                ms: priced.click.clock,
                action: priced.click.deed.word(),
                cell: priced.click.cell.map(|cell| board.place(cell)),
                lost: priced.lost,
                kind: priced.waste.map(Waste::word),
                better: priced.better.map(|better| PlannedClick::of(better, board)),
            });
        }
        Self { fewest: Some(losses.fewest), proven: losses.is_proven, clicks: Some(clicks) }
    }
}

#[derive(Serialize)]
struct PlannedClick {
    action: &'static str,
    cell: CellPlace,
}

impl PlannedClick {
    fn of(click: Move, board: Board) -> Self {
        Self { action: Deed::of(click).word(), cell: board.place(click.cell()) }
    }
}

#[derive(Serialize)]
pub struct LineReport {
    pub zini: u32,
    pub fewest: usize,
    pub proven: bool,
    line: Vec<PlannedClick>,
}

impl LineReport {
    pub fn of(line: &ClickLine, layout: &Layout) -> Self {
        let planned = line.clicks.iter().map(|&click| PlannedClick::of(click, layout.board()));
        Self { zini: zini(layout), fewest: line.clicks.len(), proven: line.is_proven, line: planned.collect() }
    }
}
