//! The two lines under the board.

use super::advice::Asked;
use super::{Ui, Win};
use crate::game::Stage;
use crate::moment::Moment;
use crate::solver::Unsolved;
use crate::store::place_name;
use crate::text;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Status {
    pub headline: String,
    pub detail: String,
}

pub fn seconds(milliseconds: u64) -> String {
    format!("{}.{:03}", milliseconds / 1000, milliseconds % 1000)
}

fn sentence(unsolved: Unsolved) -> String {
    text::sentence(&unsolved.to_string())
}

impl Ui {
    pub(super) fn status(&self, now: Moment) -> Status {
        let unranked = self.session.unranked().map(|reason| format!("unranked: {}", reason.word()));
        let title = self.session.setup().title()
            + &unranked.as_ref().map(|unranked| format!(" ({unranked})")).unwrap_or_default();
        let changes = self.options.setup != self.session.setup() && self.options.layout.is_none();
        let next = changes.then(|| format!("Next game: {}", self.options.setup.title()));
        let (headline, detail) = match (self.session.game().stage(), self.advice_in_words(now)) {
            (Stage::Won, _) => (self.win_in_words(unranked, now), self.figures(now)),
            (Stage::Lost { .. }, verdict) => {
                (verdict.unwrap_or(title), "Lost. Press s for a new game, u to undo, r to retry.".into())
            }
            (_, Some(advice)) if self.shows_board() => (advice, next.unwrap_or(title)),
            (Stage::Ready, _) => (title, "Open any cell to start. F1 shows the keys.".into()),
            (Stage::Playing, _) => (title, next.unwrap_or_default()),
        };
        Status { headline, detail }
    }

    fn advice_in_words(&self, now: Moment) -> Option<String> {
        let advice = &self.advice;
        if self.dealing.as_ref().is_some_and(|pending| pending.is_slow(now)) {
            return Some("Looking for a no-guess board. Escape cancels.".into());
        }
        if advice.pending_jobs().any(|pending| pending.is_slow(now)) {
            return Some("Thinking. Escape cancels.".into());
        }
        let hint = advice.hint.answer().map(|hint| hint.as_ref().map(|hint| hint.text.clone()));
        let verdict = advice.verdict.answer().map(|verdict| verdict.as_ref().map(|verdict| verdict.text()));
        let odds = match &advice.odds {
            Asked::No => None,
            Asked::Answered(Err(unsolved)) => Some(Err(unsolved)),
            _ => Some(Ok("The chance of a bomb in each covered cell, in per cent.".into())),
        };
        hint.or(verdict).or(odds).map(|words| words.unwrap_or_else(|&unsolved| sentence(unsolved)))
    }

    fn win_in_words(&self, unranked: Option<String>, now: Moment) -> String {
        let won = format!("Won in {} s", seconds(self.session.milliseconds(now)));
        match (&self.win, unranked) {
            (Some(Win::Saved { place: Some(place), .. }), _) => {
                format!("{won}: {} place. Enter edits your name.", place_name(*place))
            }
            (Some(Win::Saved { place: None, .. }), _) => format!("{won}, outside the top ten. Enter edits your name."),
            (_, Some(unranked)) => format!("{won} ({unranked})."),
            (_, None) => format!("{won}."),
        }
    }

    fn figures(&self, now: Moment) -> String {
        let Some(&bbbv) = self.advice.bbbv.answer() else { return String::new() };
        let speed = match self.session.milliseconds(now) {
            0 => String::new(),
            milliseconds => format!(",  {:.2} 3BV/s", f64::from(bbbv) * 1000.0 / milliseconds as f64),
        };
        let clicks = u64::from(self.session.clicks().max(1));
        format!("3BV {bbbv}{speed},  {}% click efficiency", (u64::from(bbbv) * 100 + clicks / 2) / clicks)
    }
}
