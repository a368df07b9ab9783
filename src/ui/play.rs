//! The course of a game: dealing, moves, and the ending.

use std::sync::Arc;

use super::advice::{Advice, Asked};
use super::input::{Effect, StoreRequest};
use super::job::{Answer, Job, Outcome, PendingJob, Task};
use super::viewport::Viewport;
use super::{Ui, Win};
use crate::deal;
use crate::game::{Layout, Move, Rules, Seen, Setup, Stage};
use crate::grid::Cell;
use crate::moment::Moment;
use crate::session::{Session, Unranked};
use crate::solver::{Hint, HintKind, Unsolved};

impl Ui {
    pub(super) fn deal(&mut self, now: Moment) {
        if let Some(layout) = self.options.layout.clone() {
            return self.replay(Setup { rules: Rules::Classic, ..self.options.setup }, layout, Unranked::Board, now);
        }
        self.begin(Session::new(self.options.setup, None));
        if self.options.seed.is_some() {
            self.session.unrank(Unranked::Seed);
        }
    }

    pub(super) fn retry(&mut self, now: Moment) {
        if let Some(layout) = self.session.game().layout().cloned() {
            let viewport = self.viewport;
            self.replay(self.session.setup(), layout, Unranked::Retry, now);
            self.viewport = viewport;
        }
    }

    /// Starts on a known layout. A board file's first click is made for the player.
    fn replay(&mut self, setup: Setup, layout: Arc<Layout>, reason: Unranked, now: Moment) {
        let first =
            layout.first.filter(|_| self.options.layout.as_ref().is_some_and(|given| Arc::ptr_eq(given, &layout)));
        self.begin(Session::new(setup, Some(layout)));
        self.session.unrank(reason);
        if let Some(first) = first {
            self.cursor = first;
            self.viewport.reveal(self.view(), first);
            self.play(Move::Open(first), now);
        }
    }

    pub(super) fn resume(&mut self, session: Session) {
        self.options.setup = Setup { rules: self.options.setup.rules, ..session.setup() };
        self.options.layout = None;
        let last_move = session.last_cell();
        self.begin(session);
        self.cursor = last_move.unwrap_or(self.cursor);
        self.viewport.reveal(self.view(), self.cursor);
        self.paused = true;
    }

    fn begin(&mut self, session: Session) {
        let board = session.setup().board();
        if board != self.board() {
            (self.viewport, self.cursor) = (Viewport::default(), board.centre());
            self.effects.extend(self.sizing.fit_to(&self.settings, &self.fonts, board).map(Effect::Resize));
        }
        self.session = session;
        if self.options.cheat {
            self.session.unrank(Unranked::Cheat);
        }
        self.gesture.abandon();
        self.hover.forget_cells();
        (self.dealing, self.paused, self.advice, self.win) = (None, false, Advice::default(), None);
        (self.panel, self.naming, self.notice) = (None, None, None);
    }

    pub(super) fn pause(&mut self) {
        if self.session.is_under_way() || self.dealing.is_some() {
            self.paused = true;
            self.gesture.abandon();
        }
    }

    /// What a left click on `cell` means.
    pub(super) fn opening_move(&self, cell: Cell) -> Move {
        if self.session.game().position().is_open(cell) { Move::Chord(cell) } else { Move::Open(cell) }
    }

    /// Returns whether the move changed anything.
    pub(super) fn play(&mut self, played: Move, now: Moment) -> bool {
        let (game, setup) = (self.session.game(), self.session.setup());
        if self.dealing.is_some() {
            return false;
        }
        if let Move::Open(first) = played
            && game.layout().is_none()
            && game.seen(first) == Seen::Covered
        {
            if setup.rules == Rules::NoGuess {
                self.dealing = Some(self.start(Task::NoGuessDeal { setup, first, seed: self.next_seed }, now));
                return false;
            }
            self.lay(setup, deal::ordinary(setup, first, self.next_seed));
        }
        if !self.session.play(played, now) {
            return false;
        }
        match played {
            // Marks change nothing that the solver said, except about the marked cell itself.
            Move::Mark(cell) if matches!(self.advice.hint.answer(), Some(Ok(hint)) if hint.cell != cell) => {}
            Move::Mark(_) => self.advice.hint = Asked::No,
            Move::Open(_) | Move::Chord(_) => self.position_changed(now),
        }
        true
    }

    fn lay(&mut self, setup: Setup, layout: Layout) {
        self.next_seed = self.next_seed.skip(1);
        self.session.lay(setup, Arc::new(layout));
    }

    pub(super) fn undo(&mut self, now: Moment) {
        if self.dealing.is_none() && self.session.undo(now) {
            self.win = None;
            self.position_changed(now);
        }
    }

    fn position_changed(&mut self, now: Moment) {
        let earlier = std::mem::take(&mut self.advice);
        let game = self.session.game();
        match (game.stage(), game.layout()) {
            (Stage::Lost { fatal }, _) => {
                self.advice.verdict =
                    Asked::Waiting(self.start(Task::Verdict { position: game.position().clone(), fatal }, now));
            }
            (Stage::Won, Some(layout)) => {
                self.advice.bbbv = Asked::Waiting(self.start(Task::Bbbv(layout.clone()), now));
                if self.session.unranked().is_none() {
                    let (setup, milliseconds) = (self.session.setup(), self.session.milliseconds(now));
                    self.send(StoreRequest::RecordWin { setup, name: self.settings.player.clone(), milliseconds });
                    self.win = Some(Win::Unsaved);
                }
            }
            _ if earlier.odds.is_asked() => {
                self.advice.previous_odds = earlier.percents(now).cloned();
                self.ask_for_odds(now);
            }
            _ => {}
        }
    }

    pub(super) fn ask_for_hint(&mut self, now: Moment) {
        let game = self.session.game();
        if game.is_over() {
            return;
        }
        if game.layout().is_none() {
            let unmarked = [self.board().centre()]
                .into_iter()
                .chain(self.board().cells())
                .find(|&cell| game.seen(cell) == Seen::Covered);
            let hint = |cell| Hint {
                kind: HintKind::Safe,
                cell,
                because: Vec::new(),
                uses_total: false,
                text: "The first click is always safe.".into(),
            };
            self.advice.hint = Asked::Answered(unmarked.map(hint).ok_or(Unsolved::Impossible));
        } else {
            self.advice.hint =
                Asked::Waiting(self.start(Task::Hint { position: game.position().clone(), focus: self.cursor }, now));
        }
        self.session.unrank(Unranked::Hint);
    }

    pub(super) fn ask_for_odds(&mut self, now: Moment) {
        let game = self.session.game();
        let (position, over) = (game.position().clone(), game.is_over());
        self.advice.odds = match game.layout() {
            Some(_) => Asked::Waiting(self.start(Task::Odds(position), now)),
            // Whichever cell is opened first will be safe.
            None => Asked::Answered(Ok(vec![0; position.board.area()])),
        };
        if !over {
            self.session.unrank(Unranked::Odds);
        }
    }

    fn start(&mut self, task: Task, now: Moment) -> PendingJob {
        let (job, pending) = Job::new(task, now);
        self.effects.push(Effect::Start(job));
        pending
    }

    pub(super) fn take_answer(&mut self, answer: Answer, now: Moment) {
        match answer.outcome() {
            None => {}
            Some(Outcome::Dealt { first, layout }) => {
                self.dealing = None;
                let mut setup = self.session.setup();
                let layout = layout.unwrap_or_else(|| {
                    self.notice = Some("No no-guess board was found, so this is an ordinary game.".into());
                    setup.rules = Rules::Classic;
                    deal::ordinary(setup, first, self.next_seed)
                });
                self.lay(setup, layout);
                self.play(Move::Open(first), now);
                self.paused &= self.session.is_under_way();
            }
            Some(Outcome::Hint(hint)) => {
                if let Ok(Some(hint)) = &hint {
                    self.cursor = hint.cell;
                    self.viewport.reveal(self.view(), hint.cell);
                }
                self.advice.hint = hint.transpose().map_or(Asked::No, Asked::Answered);
            }
            Some(Outcome::Odds(odds)) => (self.advice.odds, self.advice.previous_odds) = (Asked::Answered(odds), None),
            Some(Outcome::Verdict(verdict)) => self.advice.verdict = Asked::Answered(verdict),
            Some(Outcome::Bbbv(bbbv)) => self.advice.bbbv = Asked::Answered(bbbv),
        }
    }
}
