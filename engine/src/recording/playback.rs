//! The game, its clock and its rank, after some events.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::clicks::{Click, Clicks};
use super::event::{Device, Event, Recording, TimedEvent, Unranked};
use crate::game::{Game, Layout, Move, Seen, Stage};
use crate::grid::Cell;

/// Events go in, one at a time.
#[derive(Clone, Debug)]
pub struct Playback {
    game: Game,
    /// Of the latest event.
    milliseconds: u64,
    /// What the clock showed then.
    clock: u64,
    is_paused: bool,
    is_abandoned: bool,
    clicks: Clicks,
    unranked: Option<Unranked>,
    /// How many moves undo must leave.
    fixed_moves: usize,
    /// While the latest move is a mark: whether it changed anything.
    fresh_mark: Option<bool>,
    questions: BTreeSet<Cell>,
}

impl Playback {
    /// Before any event, of a game that has not begun.
    pub fn new(game: Game) -> Self {
        Self {
            game,
            milliseconds: 0,
            clock: 0,
            is_paused: false,
            is_abandoned: false,
            clicks: Clicks::default(),
            unranked: None,
            fixed_moves: 0,
            fresh_mark: None,
            questions: BTreeSet::new(),
        }
    }

    /// At the start of `recording`.
    pub fn before(recording: &Recording) -> Self {
        Self::new(Game::new(recording.layout.clone()))
    }

    /// At the end of `recording`.
    pub fn of(recording: &Recording) -> Self {
        let mut playback = Self::before(recording);
        for &event in &recording.events {
            playback.apply(event);
        }
        playback
    }

    /// As it stands.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// As `Game::lay`.
    pub fn lay(&mut self, layout: Arc<Layout>) -> bool {
        self.game.lay(layout)
    }

    /// Of the latest event.
    pub fn milliseconds(&self) -> u64 {
        self.milliseconds
    }

    /// Whether the board is hidden.
    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// It runs from the first opening to the end, except in a pause.
    pub fn is_clock_running(&self) -> bool {
        self.game.stage() == Stage::Playing && !self.is_paused
    }

    /// What the clock shows at a time in the recording, if nothing happens until then.
    pub fn clock_at(&self, milliseconds: u64) -> u64 {
        self.clock + if self.is_clock_running() { milliseconds.saturating_sub(self.milliseconds) } else { 0 }
    }

    /// What the clock showed at the latest event.
    pub fn clock(&self) -> u64 {
        self.clock
    }

    /// So far.
    pub fn clicks(&self) -> Clicks {
        self.clicks
    }

    /// Whether it is won, lost or abandoned.
    pub fn has_ended(&self) -> bool {
        self.game.is_over() || self.is_abandoned
    }

    /// Whether it is a win for the score tables. One that took a single click was luck alone.
    pub fn takes_a_place(&self) -> bool {
        let openings = self.game.moves().filter(|played| !matches!(played, Move::Mark(_)));
        self.game.stage() == Stage::Won && self.unranked.is_none() && openings.count() > 1
    }

    /// Whether `cell` shows a question mark.
    pub fn has_question(&self, cell: Cell) -> bool {
        self.game.seen(cell) == Seen::Covered && self.questions.contains(&cell)
    }

    /// The first reason for which it lost its rank.
    pub fn unranked(&self) -> Option<Unranked> {
        self.unranked
    }

    /// The moves that the player made, that changed something, and that stand.
    pub fn own_moves(&self) -> usize {
        self.game.moves().len() - self.fixed_moves
    }

    /// Returns whether that changed the board or the game's stage.
    pub fn apply(&mut self, TimedEvent { milliseconds, event }: TimedEvent) -> bool {
        self.clock = self.clock_at(milliseconds);
        self.milliseconds = milliseconds;
        let has_changed = self.carry_out(event);
        // A board with nothing on it is a fresh start.
        if self.game.stage() == Stage::Ready && self.game.marks() == 0 {
            self.clicks = Clicks::default();
        }
        has_changed
    }

    fn carry_out(&mut self, event: Event) -> bool {
        match event {
            Event::Move(played, device) => return self.play(played, device),
            Event::RetractMark => {
                let Some(changed) = self.fresh_mark.take() else { return false };
                self.clicks.right = self.clicks.right.saturating_sub(1);
                return changed && self.undo();
            }
            Event::Undo => return self.undo(),
            Event::Pause => self.is_paused = true,
            Event::Abandon => self.is_abandoned = true,
            Event::Continue => self.is_paused = false,
            // The first reason stands.
            Event::Unranked(reason) => self.unranked = self.unranked.or(Some(reason)),
            Event::UnknownClicks(clicks) => self.clicks.unknown = self.clicks.unknown.saturating_add(clicks),
            Event::EndlessMarks => self.game.allow_endless_marks(),
            Event::Question(cell) if self.questions.remove(&cell) => {}
            Event::Question(cell) => {
                self.questions.insert(cell);
            }
            Event::Miss(click) if !self.game.is_over() => self.clicks.add(click),
            Event::Miss(_)
            | Event::Pointer(_)
            | Event::Press(..)
            | Event::Release(..)
            | Event::Hint
            | Event::Odds
            | Event::Wait => {}
        }
        false
    }

    fn play(&mut self, played: Move, device: Device) -> bool {
        if self.game.is_over() {
            return false;
        }
        let changed = self.game.play(played);
        self.clicks.add(Click::of(played));
        self.fresh_mark = matches!(played, Move::Mark(_)).then_some(changed);
        if device == Device::Automatic {
            self.fixed_moves = self.game.moves().len();
        }
        changed
    }

    fn undo(&mut self) -> bool {
        self.fresh_mark = None;
        self.own_moves() > 0 && self.game.undo()
    }
}
