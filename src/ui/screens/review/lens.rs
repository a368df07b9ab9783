//! The views of a review. Each has its own moments, and its own tint on the board.

use crate::clicks::{Losses, PricedClick, Waste};
use crate::coach::{Focus, Highlight, HighlightKind, Review, Stall};
use crate::explain::Pattern;
use crate::grid::Cell;
use crate::paint::{HEAT, HINDSIGHT, Light};
use crate::review::Better;
use crate::settings::Colour;
use crate::ui::screens::parts::palette::colour_of_highlight;
use crate::words::{self, say};

const MOST_STALLS: usize = 12;
/// More would slow every frame on a huge board.
const MOST_TINTS: usize = 3000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lens {
    Time,
    Clicks,
    Risk,
    /// The other figures, the keys, and what to do with the replay.
    More,
}

/// A moment to go to.
#[derive(Clone, Debug)]
pub struct Stop {
    /// The place among the recording's events of the click that it is about.
    pub event: usize,
    pub clock: u64,
    pub cell: Option<Cell>,
    pub colour: Colour,
    pub title: &'static str,
    pub detail: String,
    pub better: Option<Better>,
    pub pattern: Option<Pattern>,
    pub waste: Option<Waste>,
}

/// A cell's light, from an event on.
pub struct Tint {
    pub event: usize,
    pub cell: Cell,
    pub light: Light,
}

pub fn colour_of_waste(waste: Waste) -> Colour {
    if waste.is_in_sight() { HEAT } else { HINDSIGHT }
}

impl Stop {
    fn of_highlight(highlight: &Highlight) -> Self {
        Self {
            event: highlight.event,
            clock: highlight.clock,
            cell: Some(highlight.cell),
            colour: colour_of_highlight(highlight),
            title: words::highlight_title(highlight),
            detail: words::highlight_detail(highlight),
            better: highlight.better,
            pattern: highlight.pattern,
            waste: None,
        }
    }

    fn of_stall(stall: Stall) -> Self {
        let title = stall.pattern.map_or(say!("coach-guess"), words::pattern);
        Self { title, ..Self::of_highlight(&Highlight::of_stall(stall)) }
    }

    fn of_click(priced: &PricedClick) -> Option<Self> {
        let waste = priced.waste?;
        Some(Self {
            event: priced.click.event,
            clock: priced.click.clock,
            cell: priced.click.cell,
            colour: colour_of_waste(waste),
            title: words::waste(waste),
            detail: say!("coach-lost-clicks", clicks = priced.lost),
            better: None,
            pattern: None,
            waste: Some(waste),
        })
    }
}

impl Lens {
    pub const ALL: [Self; 4] = [Self::Time, Self::Clicks, Self::Risk, Self::More];

    pub fn label(self) -> &'static str {
        match self {
            Self::Time => say!("review-time"),
            Self::Clicks => say!("review-clicks"),
            Self::Risk => say!("coach-risk"),
            Self::More => say!("game-more-menu"),
        }
    }

    /// The one that shows what the coach says first.
    pub fn for_focus(focus: Focus) -> Self {
        match focus {
            Focus::Loss(_) | Focus::Gambles { .. } => Self::Risk,
            Focus::IdleClicks { .. } | Focus::SpareClicks { .. } => Self::Clicks,
            Focus::Stalls { .. } | Focus::Travel(_) | Focus::Clean => Self::Time,
        }
    }

    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    /// In order.
    pub fn stops(self, review: &Review, losses: Option<&Losses>) -> Vec<Stop> {
        match self {
            Self::Time => review.pace.longest_stalls(MOST_STALLS).into_iter().map(Stop::of_stall).collect(),
            Self::Clicks => {
                losses.iter().flat_map(|losses| &losses.clicks).filter_map(Stop::of_click).take(MOST_TINTS).collect()
            }
            Self::Risk | Self::More => {
                let risks = review.highlights.iter().filter(|own| !matches!(own.kind, HighlightKind::LongThink { .. }));
                risks.map(Stop::of_highlight).collect()
            }
        }
    }

    /// The strongest last.
    pub fn tints(self, review: &Review, losses: Option<&Losses>) -> Vec<Tint> {
        let mut tints = Vec::new();
        if self == Self::Time {
            let on_board = review.clicks.iter().filter(|click| click.cell.is_some());
            for (click, &(cell, gap)) in on_board.zip(&review.pace.gaps) {
                let level = match gap / review.pace.usual_ms.max(1) {
                    ..2 => continue,
                    2 => 1,
                    3 | 4 => 2,
                    _ => Light::FULL,
                };
                tints.push(Tint { event: click.event, cell, light: Light::Heat(level) });
            }
        } else if self == Self::Clicks {
            for stop in self.stops(review, losses) {
                if let (Some(cell), Some(waste)) = (stop.cell, stop.waste) {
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
