//! The figures of a review, each with its name and what it means.

use super::catalogue::say;
use super::coach;
use super::decimal::Decimal;
use super::review;
use crate::coach::{Outcome, Review};
use crate::review::Judgement;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Bbbv,
    Speed,
    Efficiency,
    Guesses,
    Avoidable,
    Accuracy,
    RiskTaken,
    UsualMove,
    Clicks,
    Openings,
    Islands,
    Zini,
    Path,
    Correctness,
    Throughput,
    Stnb,
    Rqp,
    EstimatedTime,
}

impl Measure {
    pub const OF_TECHNIQUE: [Self; 6] =
        [Self::Path, Self::Correctness, Self::Throughput, Self::Stnb, Self::Rqp, Self::EstimatedTime];
    pub const OTHERS: [Self; 12] = [
        Self::Bbbv,
        Self::Speed,
        Self::Efficiency,
        Self::Guesses,
        Self::Avoidable,
        Self::Accuracy,
        Self::RiskTaken,
        Self::UsualMove,
        Self::Clicks,
        Self::Openings,
        Self::Islands,
        Self::Zini,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Bbbv => say!("card-bbbv"),
            Self::Speed => say!("card-speed"),
            Self::Efficiency => say!("review-efficiency"),
            Self::Guesses => say!("help-guesses"),
            Self::Avoidable => say!("coach-avoidable-label"),
            Self::Accuracy => say!("coach-accuracy"),
            Self::RiskTaken => say!("coach-risk-taken"),
            Self::UsualMove => say!("coach-usual-move"),
            Self::Clicks => say!("review-clicks"),
            Self::Openings => say!("review-openings"),
            Self::Islands => say!("review-islands"),
            Self::Zini => say!("review-zini"),
            Self::Path => say!("coach-path"),
            Self::Correctness => say!("coach-correctness"),
            Self::Throughput => say!("coach-throughput"),
            Self::Stnb => say!("coach-stnb"),
            Self::Rqp => say!("coach-rqp"),
            Self::EstimatedTime => say!("coach-estimate"),
        }
    }

    pub fn meaning(self) -> &'static str {
        match self {
            Self::Bbbv => say!("help-bbbv-means"),
            Self::Speed => say!("help-speed-means"),
            Self::Efficiency => say!("help-efficiency-means"),
            Self::Guesses => say!("help-guesses-means"),
            Self::Avoidable => say!("help-avoidable-means"),
            Self::Accuracy => say!("help-accuracy-means"),
            Self::RiskTaken => say!("help-risk-means"),
            Self::UsualMove => say!("help-usual-move-means"),
            Self::Clicks => say!("help-clicks-means"),
            Self::Openings => say!("help-openings-means"),
            Self::Islands => say!("help-islands-means"),
            Self::Zini => say!("help-zini-means"),
            Self::Path => say!("help-path-means"),
            Self::Correctness => say!("help-correctness-means"),
            Self::Throughput => say!("help-throughput-means"),
            Self::Stnb => say!("help-stnb-means"),
            Self::Rqp => say!("help-rqp-means"),
            Self::EstimatedTime => say!("help-estimate-means"),
        }
    }

    /// None where the game has no such figure.
    pub fn value(self, review: &Review) -> Option<String> {
        let figures = &review.summary.figures;
        let technique = &review.technique;
        let percent = |share: f64| say!("card-percent", percent = (100.0 * share).round());
        Some(match self {
            Self::Bbbv => review::bbbv(figures),
            Self::Speed => review::speed(figures),
            Self::Efficiency => review::efficiency(figures),
            Self::Guesses => review.guesses()?.to_string(),
            Self::Avoidable => review.avoidable_guesses().to_string(),
            Self::Accuracy => say!("card-percent", percent = review.accuracy()),
            Self::RiskTaken => {
                review.guesses()?;
                let guesses = review.moves.iter().filter(|judged| Judgement::is_guess(judged.judgement));
                percent(1.0 - guesses.map(|judged| 1.0 - judged.chance().unwrap_or_default()).product::<f64>())
            }
            Self::UsualMove => say!("game-seconds", seconds = coach::move_time(review.usual_move()?)),
            Self::Clicks => figures.clicks.total().to_string(),
            Self::Openings => figures.openings.to_string(),
            Self::Islands => figures.islands.to_string(),
            Self::Zini => figures.zini.to_string(),
            Self::Path => Decimal::new(technique.path, 0).in_words(),
            Self::Correctness => percent(technique.correctness?),
            Self::Throughput => Decimal::new(technique.throughput?, 2).in_words(),
            Self::Stnb => Decimal::new(technique.stnb?, 1).in_words(),
            Self::Rqp => Decimal::new(technique.rqp?, 1).in_words(),
            Self::EstimatedTime if review.summary.outcome == Outcome::Won => return None,
            Self::EstimatedTime => say!("game-seconds", seconds = Decimal::new(technique.estimated_seconds?, 1)),
        })
    }
}
