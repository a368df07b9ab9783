//! The run of games in one window: the one under way, and how the next is dealt.

use std::sync::Arc;

use super::journalling::Journalling;
use crate::deal::{self, Seed};
use crate::game::{Layout, Move, Rules, Seen, Setup, Stage};
use crate::grid::Cell;
use crate::moment::Moment;
use crate::recording::{Device, Event, Session, Unranked};
use crate::store::{GameId, Preference, RequestId, StoreRequest};
use crate::ui::job::Asked;
use crate::ui::screen::{Context, Order, Outbox};

/// What the command line, and then the player, asks of the next game.
#[derive(Clone, Debug, Default)]
pub struct DealOptions {
    pub setup: Setup,
    pub seed: Option<Seed>,
    /// Stands until the player picks another game.
    pub layout: Option<Arc<Layout>>,
    pub cheat: bool,
}

impl DealOptions {
    /// The grid and level to start with next time. A seed or a board file is for one run only.
    pub fn to_remember(&self) -> Option<Preference> {
        (self.seed.is_none() && self.layout.is_none()).then_some(Preference::Game(self.setup.grid, self.setup.level))
    }
}

pub struct Games {
    pub options: DealOptions,
    pub session: Session,
    journalling: Journalling,
    last_id: GameId,
    next_seed: Seed,
    /// The search for a no-guess board, which gives its first click back.
    pub dealing: Asked<(Cell, Device, Option<Layout>)>,
}

impl Games {
    /// `series` is the seed of the first game, whether or not the player chose it.
    pub fn new(options: DealOptions, series: Seed) -> Self {
        let (session, last_id) = (Session::new(options.setup, None), GameId::default());
        Self {
            options,
            session,
            journalling: Journalling::new(last_id),
            last_id,
            next_seed: series,
            dealing: Asked::No,
        }
    }

    #[cfg(test)]
    pub fn id(&self) -> GameId {
        self.journalling.game
    }

    pub fn new_id(&mut self) -> GameId {
        self.last_id.0 += 1;
        self.last_id
    }

    pub fn deal(&mut self, now: Moment, out: &mut Outbox) {
        if let Some(layout) = self.options.layout.clone() {
            return self.begin_on(
                Setup { rules: Rules::Classic, ..self.options.setup },
                layout,
                Unranked::Board,
                now,
                out,
            );
        }
        self.begin(Session::new(self.options.setup, None), now, out);
        if self.options.seed.is_some() {
            self.session.unrank(Unranked::Seed, now);
        }
    }

    /// Returns whether there is a layout to play again.
    pub fn retry(&mut self, now: Moment, out: &mut Outbox) -> bool {
        let Some(layout) = self.session.game().layout().cloned() else { return false };
        self.begin_on(self.session.setup(), layout, Unranked::Retry, now, out);
        true
    }

    /// Starts on a known layout. A board file's first click is made for the player.
    fn begin_on(&mut self, setup: Setup, layout: Arc<Layout>, reason: Unranked, now: Moment, out: &mut Outbox) {
        let first =
            layout.first.filter(|_| self.options.layout.as_ref().is_some_and(|given| Arc::ptr_eq(given, &layout)));
        self.begin(Session::new(setup, Some(layout)), now, out);
        self.session.unrank(reason, now);
        if let Some(first) = first {
            self.session.record(Event::Move(Move::Open(first), Device::Automatic), now);
        }
    }

    fn begin(&mut self, session: Session, now: Moment, out: &mut Outbox) {
        self.journalling.discard(out);
        self.journalling = Journalling::new(self.new_id());
        self.session = session;
        self.dealing = Asked::No;
        if self.options.cheat {
            self.session.unrank(Unranked::Cheat, now);
        }
    }

    /// The game under way takes its place among the saved ones.
    pub fn resume(&mut self, game: GameId, session: Session, context: &Context, out: &mut Outbox) {
        self.journalling.shelve(&mut self.session, context, out);
        self.options.setup = Setup { rules: self.options.setup.rules, ..session.setup() };
        self.options.layout = None;
        self.journalling = Journalling::resumed(game, &session);
        self.session = session;
        self.dealing = Asked::No;
        if self.options.cheat {
            self.session.unrank(Unranked::Cheat, context.now);
        }
    }

    pub fn leave(&mut self, context: &Context, out: &mut Outbox) {
        self.journalling.shelve(&mut self.session, context, out);
        if let Some(choice) = self.options.to_remember() {
            out.ask_store(StoreRequest::Remember(choice));
        }
    }

    /// Keeps the clock and the journal in step, after any input.
    pub fn settle(&mut self, context: &Context, out: &mut Outbox) {
        self.session.set_paused(context.is_board_hidden, context.now);
        if !self.session.game().is_over() {
            self.journalling.keep_up(&self.session, context, out);
        }
    }

    /// Closes the journal of a game that has just ended. Returns the request for a ranked win's score.
    pub fn conclude(&mut self, context: &Context, out: &mut Outbox) -> Option<RequestId> {
        self.journalling.send(&self.session, None, context, out);
        // Undo may take the game up again.
        let next = Journalling::new(self.new_id());
        let ended = std::mem::replace(&mut self.journalling, next);
        if self.session.game().stage() != Stage::Won || self.session.unranked().is_some() {
            ended.discard(out);
            return None;
        }
        let (name, milliseconds) = (context.settings.player.clone(), self.session.milliseconds(context.now));
        Some(out.ask_store(StoreRequest::RecordWin {
            game: ended.game,
            setup: self.session.setup(),
            name,
            milliseconds,
        }))
    }

    /// The first opening deals the board. Returns whether the move changed anything.
    pub fn play(&mut self, played: Move, device: Device, now: Moment, out: &mut Outbox) -> bool {
        let (game, setup, seed) = (self.session.game(), self.session.setup(), self.next_seed);
        if self.dealing.is_asked() {
            return false;
        }
        if let Move::Open(first) = played
            && game.layout().is_none()
            && game.seen(first) == Seen::Covered
        {
            if setup.rules == Rules::NoGuess {
                self.dealing = out.start(now, move |cancelled| {
                    (
                        first,
                        device,
                        deal::no_guess(setup, first, seed, &mut deal::no_guess_budget().cancelled_by(cancelled)),
                    )
                });
                return false;
            }
            self.lay(setup, deal::ordinary(setup, first, seed));
        }
        self.session.record(Event::Move(played, device), now)
    }

    /// Once a no-guess search has ended, lays its board and returns the first move, still to be played.
    pub fn finish_dealing(&mut self, out: &mut Outbox) -> Option<(Move, Device)> {
        if !self.dealing.poll() {
            return None;
        }
        let Asked::Answered((first, device, layout)) = std::mem::take(&mut self.dealing) else { return None };
        let mut setup = self.session.setup();
        let layout = layout.unwrap_or_else(|| {
            out.order(Order::Tell(Some("No no-guess board was found, so this is an ordinary game.".into())));
            setup.rules = Rules::Classic;
            deal::ordinary(setup, first, self.next_seed)
        });
        self.lay(setup, layout);
        Some((Move::Open(first), device))
    }

    fn lay(&mut self, setup: Setup, layout: Layout) {
        self.next_seed = self.next_seed.skip(1);
        self.session.lay(setup, Arc::new(layout));
    }
}
