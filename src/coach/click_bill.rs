//! The lost clicks of a game that can be shown to its player.

use crate::clicks::{CountedClick, Deed, Losses, PricedClick, Waste};
use crate::game::Stage;
use crate::recording::{Playback, Recording};
use crate::solver::{Budget, Unsolved};

pub struct ClickBill {
    pub losses: Losses,
    /// Whoever plays without marks is not held to chords.
    pub is_against_bbbv: bool,
    is_won: bool,
}

impl ClickBill {
    pub fn of(recording: &Recording, budget: &mut Budget) -> Result<Self, Unsolved> {
        let is_against_bbbv = CountedClick::all_of(recording).iter().all(|click| click.deed != Deed::Mark);
        let losses = if is_against_bbbv { Losses::against_bbbv(recording) } else { Losses::of(recording, budget)? };
        Ok(Self { losses, is_against_bbbv, is_won: Playback::of(recording).game().stage() == Stage::Won })
    }

    /// Those that did nothing, or have a better one to point at.
    pub fn shown(&self) -> impl Iterator<Item = &PricedClick> {
        // In a game that ended early, a mark might yet have served.
        let is_useless = |waste: Waste| waste.is_useless() && (self.is_won || waste != Waste::UnusedMark);
        self.losses.clicks.iter().filter(move |priced| priced.better.is_some() || priced.waste.is_some_and(is_useless))
    }

    /// Whether a win lost clicks that no one better click would have saved.
    pub fn has_unshown(&self) -> bool {
        self.is_won && Waste::ALL.into_iter().any(|waste| self.losses.lost_by(waste) > self.lost_by(waste))
    }

    /// By those that are shown.
    pub fn lost_by(&self, waste: Waste) -> u32 {
        self.shown().filter(|priced| priced.waste == Some(waste)).map(|priced| priced.lost).sum()
    }
}
