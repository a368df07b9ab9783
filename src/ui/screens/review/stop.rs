//! A moment of a review, with all that the list, the board and the words show of it.

use crate::clicks::{PricedClick, Waste};
use crate::coach::{Charge, Highlight, HighlightKind, LedgerLine};
use crate::explain::Pattern;
use crate::game::Move;
use crate::grid::Cell;
use crate::paint::{HEAT, HINDSIGHT};
use crate::review::Better;
use crate::settings::Colour;
use crate::solver::percent;
use crate::ui::screens::parts::palette::{colour_of_highlight, colour_of_line};
use crate::words::{self, say};

/// The moments that one sentence or one row leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StopKind {
    Line(LedgerLine),
    Waste(Waste),
    Loss,
    AvoidableGuess,
    OtherRisk,
}

/// What the board points out beside what was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Instead {
    Safe(Cell),
    Guess(Cell),
    Chord(Cell),
}

#[derive(Clone, Debug)]
pub struct Stop {
    pub kind: StopKind,
    /// The place among the recording's events at which the replay waits.
    pub event: usize,
    pub clock: u64,
    pub cell: Option<Cell>,
    pub colour: Colour,
    pub title: &'static str,
    /// For its row in a list.
    pub figure: String,
    pub detail: String,
    pub instead: Option<Instead>,
    /// Those that show a pattern.
    pub numbers: Vec<Cell>,
    pub pattern: Option<Pattern>,
}

pub fn colour_of_waste(waste: Waste) -> Colour {
    if waste.is_in_sight() { HEAT } else { HINDSIGHT }
}

impl Stop {
    pub fn of_highlight(highlight: &Highlight) -> Self {
        let risk = match highlight.kind {
            HighlightKind::Move(judged) => judged.chance(),
            HighlightKind::Scatter { risk, .. } => Some(risk),
            HighlightKind::WrongMark { .. } | HighlightKind::LongThink { .. } => None,
        };
        let (instead, see) = match highlight.better {
            _ if matches!(highlight.kind, HighlightKind::Move(judged) if judged.is_early()) => (None, ""),
            Some(Better::Safe { cell, .. }) => (Some(Instead::Safe(cell)), say!("review-see-safe")),
            Some(guess) => (Some(Instead::Guess(guess.cell())), say!("review-see-guess")),
            None => (None, ""),
        };
        let kind = if highlight.was_avoidable() { StopKind::AvoidableGuess } else { StopKind::OtherRisk };
        Self {
            kind: if highlight.is_fatal { StopKind::Loss } else { kind },
            event: highlight.event,
            clock: highlight.clock,
            cell: Some(highlight.cell),
            colour: colour_of_highlight(highlight),
            title: words::highlight_title(highlight),
            figure: risk.map(|risk| say!("card-percent", percent = percent(risk))).unwrap_or_default(),
            detail: words::joined::<&str>(&[&words::highlight_detail(highlight), see]),
            instead,
            numbers: Vec::new(),
            pattern: highlight.pattern,
        }
    }

    /// It waits where the time began, so that Play shows where that went.
    pub fn of_charge(charge: &Charge) -> Self {
        let figure = say!("game-seconds", seconds = words::move_time(charge.milliseconds));
        let mut sentences = vec![words::ledger_meaning(charge.line)];
        sentences.extend(match (charge.passed_over, charge.pair) {
            (Some(_), Some(_)) => Some(say!("review-see-pair-and-safe")),
            (Some(_), None) if charge.number.is_some() => Some(say!("review-see-number-and-safe")),
            (Some(_), None) => Some(say!("review-see-safe")),
            (None, Some(_)) => Some(say!("review-see-pair")),
            (None, None) => charge.number.map(|_| say!("review-see-number")),
        });
        Self {
            kind: StopKind::Line(charge.line),
            event: charge.first_event,
            clock: charge.clock,
            cell: charge.cell,
            colour: colour_of_line(charge.line),
            title: words::ledger_line(charge.line),
            detail: words::labelled(&figure, &words::joined(&sentences)),
            figure,
            instead: charge.passed_over.map(Instead::Safe),
            numbers: charge.pair.iter().flat_map(|pair| pair.numbers).chain(charge.number).collect(),
            pattern: None,
        }
    }

    pub fn of_click(priced: &PricedClick) -> Option<Self> {
        let waste = priced.waste?;
        let (instead, see) = match priced.better {
            Some(Move::Chord(number)) => (Some(Instead::Chord(number)), say!("review-see-chord")),
            Some(other) => (Some(Instead::Safe(other.cell())), say!("review-see-opening")),
            None => (None, ""),
        };
        Some(Self {
            kind: StopKind::Waste(waste),
            event: priced.click.event,
            clock: priced.click.clock,
            cell: priced.click.cell,
            colour: colour_of_waste(waste),
            title: words::waste(waste),
            figure: priced.lost.to_string(),
            detail: words::joined::<&str>(&[&say!("coach-lost-clicks", clicks = priced.lost), see]),
            instead,
            numbers: Vec::new(),
            pattern: None,
        })
    }
}
