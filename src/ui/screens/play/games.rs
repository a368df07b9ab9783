//! The run of games in one window: the one under way, and how the next is dealt.

use std::sync::Arc;

use crate::deal::{self, Seed};
use crate::game::{Layout, Move, Rules, Seen, Setup};
use crate::grid::Cell;
use crate::moment::Moment;
use crate::session::{Session, Unranked};
use crate::store::Preference;
use crate::ui::job::Asked;
use crate::ui::screen::{Order, Outbox};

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
    next_seed: Seed,
    /// The search for a no-guess board, which gives its first click back.
    pub dealing: Asked<(Cell, Option<Layout>)>,
}

impl Games {
    /// `series` is the seed of the first game, whether or not the player chose it.
    pub fn new(options: DealOptions, series: Seed) -> Self {
        Self { session: Session::new(options.setup, None), next_seed: series, options, dealing: Asked::No }
    }

    pub fn deal(&mut self, now: Moment) {
        if let Some(layout) = self.options.layout.clone() {
            return self.begin_on(Setup { rules: Rules::Classic, ..self.options.setup }, layout, Unranked::Board, now);
        }
        self.begin(Session::new(self.options.setup, None));
        if self.options.seed.is_some() {
            self.session.unrank(Unranked::Seed);
        }
    }

    /// Returns whether there is a layout to play again.
    pub fn retry(&mut self, now: Moment) -> bool {
        let Some(layout) = self.session.game().layout().cloned() else { return false };
        self.begin_on(self.session.setup(), layout, Unranked::Retry, now);
        true
    }

    /// Starts on a known layout. A board file's first click is made for the player.
    fn begin_on(&mut self, setup: Setup, layout: Arc<Layout>, reason: Unranked, now: Moment) {
        let first =
            layout.first.filter(|_| self.options.layout.as_ref().is_some_and(|given| Arc::ptr_eq(given, &layout)));
        self.begin(Session::new(setup, Some(layout)));
        self.session.unrank(reason);
        if let Some(first) = first {
            self.session.play(Move::Open(first), now);
        }
    }

    pub fn resume(&mut self, session: Session) {
        self.options.setup = Setup { rules: self.options.setup.rules, ..session.setup() };
        self.options.layout = None;
        self.begin(session);
    }

    fn begin(&mut self, session: Session) {
        self.session = session;
        self.dealing = Asked::No;
        if self.options.cheat {
            self.session.unrank(Unranked::Cheat);
        }
    }

    /// The first opening deals the board. Returns whether the move changed anything.
    pub fn play(&mut self, played: Move, now: Moment, out: &mut Outbox) -> bool {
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
                    (first, deal::no_guess(setup, first, seed, &mut deal::no_guess_budget().cancelled_by(cancelled)))
                });
                return false;
            }
            self.lay(setup, deal::ordinary(setup, first, seed));
        }
        self.session.play(played, now)
    }

    /// Once a no-guess search has ended, lays its board and returns the first move, still to be played.
    pub fn finish_dealing(&mut self, out: &mut Outbox) -> Option<Move> {
        if !self.dealing.poll() {
            return None;
        }
        let Asked::Answered((first, layout)) = std::mem::take(&mut self.dealing) else { return None };
        let mut setup = self.session.setup();
        let layout = layout.unwrap_or_else(|| {
            out.order(Order::Tell(Some("No no-guess board was found, so this is an ordinary game.".into())));
            setup.rules = Rules::Classic;
            deal::ordinary(setup, first, self.next_seed)
        });
        self.lay(setup, layout);
        Some(Move::Open(first))
    }

    fn lay(&mut self, setup: Setup, layout: Layout) {
        self.next_seed = self.next_seed.skip(1);
        self.session.lay(setup, Arc::new(layout));
    }
}
