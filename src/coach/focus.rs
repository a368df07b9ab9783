//! What cost a game most, and so is the thing to work on.

use super::review::Review;
use crate::clicks::{Deed, Upshot};
use crate::explain::Pattern;
use crate::review::Judgement;
use crate::solver::RiskKind;

/// Cells of path for each 3BV. Tournament players take about three, and few take under this.
const SHORT_PATH: f64 = 2.6;
/// A cost under this share of the time is not worth a sentence.
const SMALL_SHARE: f64 = 0.03;

/// One thing that a coach would bring up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Focus {
    /// The move that lost, by its place among the highlights.
    Loss(usize),
    /// The stalls.
    Stalls {
        /// How many there were.
        count: usize,
        /// What they took beyond the usual gap.
        milliseconds: u64,
        /// One that is to blame for a third of that or more.
        pattern: Option<Pattern>,
    },
    /// Clicks that changed nothing, or that had to be taken back.
    IdleClicks {
        /// How many there were.
        count: u32,
        /// What they took.
        milliseconds: u64,
        /// Whether most were chords.
        are_chords: bool,
    },
    /// Clicks that did something, beyond one for each 3BV.
    SpareClicks {
        /// How many there were.
        count: u32,
        /// Whether the player used marks.
        with_marks: bool,
    },
    /// Guesses that came off, where a safe cell or a better guess was to be had.
    Gambles {
        /// How many there were.
        count: usize,
        /// The chance that one of them would have lost.
        risk: f64,
    },
    /// The pointer went far, in cells for each 3BV.
    Travel(f64),
    /// Nothing stands out.
    Clean,
}

/// Each with the milliseconds that it cost.
fn costs(review: &Review) -> Vec<(f64, Focus)> {
    let figures = &review.summary.figures;
    let pace = &review.pace;
    let mut costs = Vec::new();

    let by_pattern = pace.stalled_by_pattern();
    let worst = Pattern::ALL.into_iter().max_by_key(|&pattern| by_pattern[pattern as usize]);
    let pattern = worst.filter(|&worst| 3 * u64::from(by_pattern[worst as usize]) >= pace.time.stalled);
    costs.push((
        pace.time.stalled as f64,
        Focus::Stalls { count: pace.stalls.len(), milliseconds: pace.time.stalled, pattern },
    ));

    let fatal = review.clicks.iter().filter(|click| click.upshot == Upshot::Fatal).count() as u32;
    let count = figures.clicks.total().saturating_sub(review.technique.effective + fatal + figures.clicks.unknown);
    let chords =
        review.clicks.iter().filter(|click| click.upshot == Upshot::Nothing && click.deed == Deed::Chord).count();
    let milliseconds = pace.time.wasted;
    costs.push((milliseconds as f64, Focus::IdleClicks { count, milliseconds, are_chords: 2 * chords as u32 > count }));

    let count = review.technique.effective.saturating_sub(figures.solved_bbbv);
    let each = pace.time.moving as f64 / f64::from(review.technique.effective.max(1));
    costs.push((f64::from(count) * each, Focus::SpareClicks { count, with_marks: figures.used_marks }));

    let mut count = 0;
    let mut survival = 1.0;
    for judged in review.moves.iter().filter(|judged| !judged.is_fatal && !judged.is_scatter) {
        if let (Judgement::Needless | Judgement::Poor, Some(risk)) = (judged.judgement, judged.risk) {
            let unavoidable = if let RiskKind::Forced { lowest } = risk.kind { lowest } else { 0.0 };
            count += 1;
            survival *= 1.0 - (risk.chance - unavoidable);
        }
    }
    // A game that is lost has on average taken half its time.
    costs.push(((1.0 - survival) * figures.milliseconds as f64 / 2.0, Focus::Gambles { count, risk: 1.0 - survival }));

    let travel = review.technique.path / f64::from(figures.solved_bbbv.max(1));
    if travel > SHORT_PATH && figures.solved_bbbv >= 10 {
        // About half of the time between two clicks goes on getting there.
        costs.push(((1.0 - SHORT_PATH / travel) * pace.time.moving as f64 / 2.0, Focus::Travel(travel)));
    }
    costs
}

impl Focus {
    /// One or two, the costliest first. A loss comes before all else.
    pub fn of(review: &Review) -> Vec<Self> {
        let mut all = Vec::new();
        if let Some(place) = review.highlights.iter().position(|highlight| highlight.is_fatal) {
            all.push(Self::Loss(place));
        }
        let mut costs = costs(review);
        costs.sort_by(|a, b| b.0.total_cmp(&a.0));
        for (cost, focus) in costs {
            if cost > SMALL_SHARE * review.summary.figures.milliseconds as f64 {
                all.push(focus);
            }
        }
        if all.is_empty() {
            all.push(Self::Clean);
        }
        all.truncate(2);
        all
    }
}
