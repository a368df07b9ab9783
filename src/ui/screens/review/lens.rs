//! The views of a review. Each has its own moments, and its own tint on the board.

use super::stop::{Stop, StopKind};
use crate::coach::{ClickBill, HighlightKind, Lead, LedgerLine, Review};
use crate::grid::Cell;
use crate::paint::Light;
use crate::words::say;

const MOST_SLOW_MOVES: usize = 8;
/// More would slow every frame on a huge board.
const MOST_TINTS: usize = 3000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lens {
    /// With the line of the ledger whose moments it has. Else it has the slowest moves.
    Time(Option<LedgerLine>),
    Clicks,
    Risk,
    /// The other figures, and what to do with the replay.
    More,
}

/// A cell's light, from an event on.
pub struct Tint {
    pub event: usize,
    pub cell: Cell,
    pub light: Light,
}

/// The moments that bear out a sentence.
pub fn evidence_for(lead: Lead) -> StopKind {
    match lead {
        Lead::Loss(_) => StopKind::Loss,
        Lead::SlowestMove(charge, _) => StopKind::Line(charge.line),
        Lead::AvoidableGuesses(_) => StopKind::AvoidableGuess,
    }
}

impl Lens {
    pub const ALL: [Self; 4] = [Self::Time(None), Self::Clicks, Self::Risk, Self::More];

    pub fn label(self) -> &'static str {
        match self {
            Self::Time(_) => say!("review-time"),
            Self::Clicks => say!("review-clicks"),
            Self::Risk => say!("coach-risk"),
            Self::More => say!("game-more-menu"),
        }
    }

    pub fn showing(kind: StopKind) -> Self {
        match kind {
            StopKind::Line(line) => Self::Time(Some(line)),
            StopKind::Waste(_) => Self::Clicks,
            StopKind::Loss | StopKind::AvoidableGuess | StopKind::OtherRisk => Self::Risk,
        }
    }

    /// The one of `ALL` that it is.
    pub fn tab(self) -> Self {
        if let Self::Time(_) = self { Self::Time(None) } else { self }
    }

    pub fn next(self) -> Self {
        match self {
            Self::Time(_) => Self::Clicks,
            Self::Clicks => Self::Risk,
            Self::Risk => Self::More,
            Self::More => Self::Time(None),
        }
    }

    /// The costliest first, where they have a cost in time. Else in order.
    pub fn stops(self, review: &Review, bill: Option<&ClickBill>) -> Vec<Stop> {
        match self {
            Self::Time(wanted) => {
                let charges = review.slowest(|line| wanted.map_or(line.is_of_moves(), |wanted| line == wanted));
                charges.iter().take(MOST_SLOW_MOVES).map(Stop::of_charge).collect()
            }
            Self::Clicks => {
                bill.into_iter().flat_map(ClickBill::shown).filter_map(Stop::of_click).take(MOST_TINTS).collect()
            }
            Self::Risk | Self::More => {
                let risks = review.highlights.iter().filter(|own| !matches!(own.kind, HighlightKind::LongThink { .. }));
                risks.map(Stop::of_highlight).collect()
            }
        }
    }

    /// The strongest last.
    pub fn tints(self, review: &Review, bill: Option<&ClickBill>) -> Vec<Tint> {
        let mut tints = Vec::new();
        if let Self::Time(_) = self {
            let usual = review.usual_move().unwrap_or(0).max(1);
            for charge in review.slowest(LedgerLine::is_of_moves) {
                let level = match charge.milliseconds / usual {
                    ..2 => break,
                    2 => 1,
                    3 | 4 => 2,
                    _ => Light::FULL,
                };
                tints.extend(charge.cell.map(|cell| Tint { event: charge.event, cell, light: Light::Heat(level) }));
            }
        } else if self == Self::Clicks {
            for stop in self.stops(review, bill) {
                if let (Some(cell), StopKind::Waste(waste)) = (stop.cell, stop.kind) {
                    let light = if waste.is_in_sight() { Light::Heat(Light::FULL) } else { Light::Hindsight(2) };
                    tints.push(Tint { event: stop.event, cell, light });
                }
            }
        }
        tints.truncate(MOST_TINTS);
        tints.sort_by_key(|tint| if let Light::Heat(level) = tint.light { level } else { 0 });
        tints
    }
}
