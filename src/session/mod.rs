//! A game with its clock and the log of its moves. Undo and saving both come from the log.

mod clock;
mod record;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::game::{Game, Layout, Move, Setup, Stage};
use crate::grid::Cell;
use crate::moment::Moment;
use clock::Clock;

pub use record::Record;

/// Why a win does not count for the score tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Unranked {
    Seed,
    Board,
    Cheat,
    Undo,
    Retry,
    Hint,
    Odds,
}

impl Unranked {
    pub fn word(self) -> &'static str {
        match self {
            Self::Seed => "seed",
            Self::Board => "board file",
            Self::Cheat => "cheat",
            Self::Undo => "undo",
            Self::Retry => "retry",
            Self::Hint => "hint",
            Self::Odds => "odds",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Session {
    setup: Setup,
    game: Game,
    /// Each move that changed something, after the milliseconds on the clock.
    log: Vec<(u64, Move)>,
    clock: Clock,
    /// Whether the board is hidden, which stops the clock.
    held: bool,
    clicks: u32,
    unranked: Option<Unranked>,
}

impl Session {
    pub fn new(setup: Setup, layout: Option<Arc<Layout>>) -> Self {
        let game = Game::new(setup.board(), setup.level.bombs(), layout);
        Self { setup, game, log: Vec::new(), clock: Clock::default(), held: false, clicks: 0, unranked: None }
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn is_under_way(&self) -> bool {
        self.game.stage() == Stage::Playing
    }

    /// Every move tried, whether or not it did anything.
    pub fn clicks(&self) -> u32 {
        self.clicks
    }

    /// Where the latest move was made.
    pub fn last_cell(&self) -> Option<Cell> {
        self.game.moves().next_back().map(Move::cell)
    }

    pub fn unranked(&self) -> Option<Unranked> {
        self.unranked
    }

    /// The first reason stands.
    pub fn unrank(&mut self, reason: Unranked) {
        self.unranked.get_or_insert(reason);
    }

    pub fn milliseconds(&self, now: Moment) -> u64 {
        self.clock.elapsed(now).as_millis() as u64
    }

    pub fn next_tick(&self, now: Moment) -> Option<Moment> {
        self.clock.next_tick(now)
    }

    /// `setup` may differ from the session's in its rules, where a no-guess deal fell back.
    pub fn lay(&mut self, setup: Setup, layout: Arc<Layout>) {
        self.setup = setup;
        self.game.lay(layout);
    }

    pub fn hold(&mut self, held: bool, now: Moment) {
        self.held = held;
        self.clock.set_running(self.is_under_way() && !held, now);
    }

    /// Returns whether the move changed anything.
    pub fn play(&mut self, played: Move, now: Moment) -> bool {
        self.clicks = self.clicks.saturating_add(u32::from(!self.game.is_over()));
        let changed = self.game.play(played);
        if changed {
            self.log.push((self.milliseconds(now), played));
            self.hold(self.held, now);
        }
        changed
    }

    /// Forgets a toggle of the mark on `cell` that turned out to be the start of a chord.
    pub fn retract_mark(&mut self, cell: Cell) {
        if self.log.pop_if(|(_, last)| *last == Move::Mark(cell)).is_some() {
            self.game.undo();
            self.clicks = self.clicks.saturating_sub(1);
        }
    }

    /// Returns whether there was a move to undo.
    pub fn undo(&mut self, now: Moment) -> bool {
        if self.log.pop().is_none() {
            return false;
        }
        // Before the deal there are only marks, and taking one back is no help.
        if self.game.layout().is_some() {
            self.unrank(Unranked::Undo);
        }
        self.game.undo();
        self.hold(self.held, now);
        true
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::game::notation::tests::layout;
    use crate::moment::Moment;

    fn session() -> Session {
        let layout = layout("square 4x3 2\n....\n...*\n.*..");
        Session::new(layout.setup().unwrap(), Some(Arc::new(layout)))
    }

    #[test]
    fn the_clock_runs_from_the_first_opening_to_the_end_except_while_held() {
        let (mut session, start) = (session(), Moment::default());
        let at = |milliseconds| start + Duration::from_millis(milliseconds);
        session.play(Move::Mark(Cell(7)), at(0));
        assert_eq!(session.next_tick(at(500)), None);
        session.play(Move::Open(Cell(0)), at(1000));
        assert_eq!(session.next_tick(at(1300)), Some(at(2000)));
        session.hold(true, at(1400));
        session.hold(false, at(9000));
        session.play(Move::Open(Cell(9)), at(9007));
        assert_eq!((session.milliseconds(at(20_000)), session.next_tick(at(20_000))), (407, None));
    }

    #[test]
    fn undo_takes_back_a_fatal_move_and_unranks() {
        let (mut session, now) = (session(), Moment::default());
        session.play(Move::Open(Cell(0)), now);
        let before = session.game().position().clone();
        session.play(Move::Open(Cell(9)), now);
        assert!(session.undo(now));
        assert_eq!(session.game().position(), &before);
        assert!(session.is_under_way() && session.next_tick(now).is_some());
        assert_eq!(session.unranked(), Some(Unranked::Undo));
    }
}
