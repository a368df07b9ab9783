//! The run of games in one window: the one under way, and how the next is dealt.

use std::sync::Arc;

use super::journalling::Journalling;
use crate::deal::{self, Seed};
use crate::game::{Layout, Move, Position, Rules, Seen, Setup, Stage};
use crate::grid::Cell;
use crate::recording::{Device, Event, Recording, Unranked};
use crate::session::Session;
use crate::store::{GameId, Preference, RequestId, Resumed, StoreRequest};
use crate::time::Time;
use crate::ui::job::Asked;
use crate::ui::screen::{Context, Order, Outbox};
use crate::words::{self, say};

/// What the command line, and then the player, asks of the next game.
#[derive(Clone, Debug, Default)]
pub struct DealOptions {
    pub setup: Setup,
    pub seed: Option<Seed>,
    /// Stands until the player picks another game.
    pub layout: Option<Arc<Layout>>,
    pub cheat: bool,
    /// Whether this player has yet to play or learn, and so is invited to.
    pub is_first_start: bool,
}

impl DealOptions {
    /// The grid and level to start with next time. A seed or a board file is for one run only.
    pub fn to_remember(&self) -> Option<Preference> {
        (self.seed.is_none() && self.layout.is_none()).then_some(Preference::Game(self.setup.grid, self.setup.level))
    }
}

/// A game under way that a new one replaced. Undo brings it back, until the first move in the new, and
/// only then has it ended.
struct SetAside {
    session: Session,
    journalling: Journalling,
    seed: Option<Seed>,
    /// As they were before the choice that replaced it.
    options: DealOptions,
}

/// What came of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MoveEffect {
    None,
    Changed,
    /// In a fair game.
    ForcedGuess,
}

pub struct Games {
    pub options: DealOptions,
    pub session: Session,
    journalling: Journalling,
    set_aside: Option<SetAside>,
    next_seed: Seed,
    /// That of this game, from its first deal in this window on. No other game ever gets it, since
    /// two deals from one seed have much the same bombs.
    seed: Option<Seed>,
    /// The search for a no-guess board, which gives its first click back.
    pub dealing: Asked<(Cell, Device, Option<Layout>)>,
}

impl Games {
    /// `series` is the seed of the first game, whether or not the player chose it.
    pub fn new(options: DealOptions, series: Seed) -> Self {
        Self {
            session: Session::new(options.setup, None),
            options,
            journalling: Journalling::new(),
            set_aside: None,
            next_seed: series,
            seed: None,
            dealing: Asked::No,
        }
    }

    pub fn id(&self) -> GameId {
        self.journalling.game
    }

    /// Keeps the game under way for Undo, if the player has made a move in it. Returns whether it has.
    fn set_aside(&mut self, context: &Context, out: &mut Outbox) -> bool {
        if !self.session.is_under_way() || self.session.playback().own_moves() == 0 {
            return false;
        }
        self.abandon_set_aside(context, out);
        self.session.set_paused(true, context.now);
        self.set_aside = Some(SetAside {
            session: std::mem::replace(&mut self.session, Session::new(self.options.setup, None)),
            journalling: std::mem::replace(&mut self.journalling, Journalling::new()),
            seed: self.seed.take(),
            options: self.options.clone(),
        });
        true
    }

    fn abandon_set_aside(&mut self, context: &Context, out: &mut Outbox) {
        if let Some(aside) = self.set_aside.take() {
            aside.journalling.conclude(&aside.session, context, out);
        }
    }

    pub fn can_bring_back(&self) -> bool {
        self.set_aside.is_some()
    }

    /// The game that Undo would bring back.
    pub fn left_game(&self) -> Option<&Session> {
        self.set_aside.as_ref().map(|aside| &aside.session)
    }

    /// Returns whether there was a game to bring back.
    pub fn bring_back(&mut self, out: &mut Outbox) -> bool {
        let Some(SetAside { session, journalling, seed, options }) = self.set_aside.take() else { return false };
        self.journalling.discard(out);
        self.journalling = journalling;
        self.session = session;
        self.seed = seed;
        self.options = options;
        self.dealing = Asked::No;
        true
    }

    /// For when its bombs are about to show. The `notice` shows only if it had a rank.
    pub fn unrank_left_game(&mut self, reason: Unranked, notice: &str, now: Time, out: &mut Outbox) {
        if let Some(aside) = &mut self.set_aside
            && aside.session.unrank(reason, now)
        {
            out.order(Order::Inform(notice.into()));
        }
    }

    /// Chooses the next game.
    pub fn choose(&mut self, setup: Setup) {
        self.options.setup = setup;
        self.options.layout = None;
    }

    /// Deals the `chosen` game, or else the next.
    pub fn deal(&mut self, chosen: Option<Setup>, context: &Context, out: &mut Outbox) {
        let now = context.now;
        self.set_aside(context, out);
        if let Some(setup) = chosen {
            self.choose(setup);
        }
        let setup = self.options.setup;
        match self.options.layout.clone() {
            Some(layout) => self.begin_on(Setup { rules: Rules::Classic, ..setup }, layout, Unranked::Board, now, out),
            None => self.begin(setup, None, self.options.seed.and(Some(Unranked::Seed)), now, out),
        }
    }

    /// Returns whether there is a layout to play again.
    pub fn retry(&mut self, context: &Context, out: &mut Outbox) -> bool {
        let Some(layout) = self.session.game().layout().cloned() else { return false };
        let setup = self.session.setup();
        if self.set_aside(context, out) {
            self.unrank_left_game(Unranked::Retry, say!("notice-unranked-by-retry"), context.now, out);
        }
        self.begin_on(setup, layout, Unranked::Retry, context.now, out);
        true
    }

    /// Starts an unranked game from a `position` of `recording`.
    pub fn play_on(&mut self, recording: &Recording, position: &Position, context: &Context, out: &mut Outbox) {
        let board = position.board();
        let now = context.now;
        self.set_aside(context, out);
        if !board.cells().any(|cell| position.is_open(cell)) {
            return self.begin_on(recording.setup(), recording.layout().clone(), Unranked::Retry, now, out);
        }
        self.begin(recording.setup(), Some(recording.layout().clone()), Some(Unranked::Retry), now, out);
        // The marks come first, since they may have held back a cascade.
        let marks = board.cells().filter(|&cell| position.seen()[cell] == Seen::Marked).map(Move::Mark);
        for played in marks.chain(board.cells().filter(|&cell| position.is_open(cell)).map(Move::Open)) {
            if self.session.game().seen(played.cell()) == Seen::Covered {
                self.session.record(Event::Move(played, Device::Automatic), now);
            }
        }
    }

    /// Starts an unranked game on a layout that was pasted.
    pub fn play_layout(&mut self, setup: Setup, layout: Layout, context: &Context, out: &mut Outbox) {
        self.set_aside(context, out);
        self.begin_on(setup, Arc::new(layout), Unranked::Board, context.now, out);
    }

    /// Starts on a known layout. Only its own first click is sure to be safe, and to need no guess,
    /// so that is made for the player.
    fn begin_on(&mut self, setup: Setup, layout: Arc<Layout>, reason: Unranked, now: Time, out: &mut Outbox) {
        let first = layout.first();
        self.begin(setup, Some(layout), Some(reason), now, out);
        if let Some(first) = first {
            self.session.record(Event::Move(Move::Open(first), Device::Automatic), now);
        }
    }

    /// Every game begins here. One on a known `layout` has a `reason` to be unranked.
    fn begin(
        &mut self,
        setup: Setup,
        layout: Option<Arc<Layout>>,
        reason: Option<Unranked>,
        now: Time,
        out: &mut Outbox,
    ) {
        self.journalling.discard(out);
        self.journalling = Journalling::new();
        self.seed = None;
        self.dealing = Asked::No;
        let reason = if self.options.cheat { Some(Unranked::Cheat) } else { reason };
        self.session = Session::beginning(setup, layout, reason, now);
    }

    /// Returns whether there was a move to undo.
    pub fn undo(&mut self, now: Time, out: &mut Outbox) -> bool {
        let was_begun = self.session.game().stage() != Stage::Ready;
        if self.dealing.is_asked() || !self.session.undo(now) {
            return false;
        }
        // The layout was dealt for the click that is now undone, and another might lose on it.
        let game = self.session.game();
        if was_begun && game.stage() == Stage::Ready && game.layout().is_some_and(|layout| layout.first().is_some()) {
            let marks: Vec<Move> = game.moves().collect();
            let seed = self.seed;
            self.begin(self.session.setup(), None, self.session.unranked(), now, out);
            self.seed = seed;
            for mark in marks {
                self.session.record(Event::Move(mark, Device::Mouse), now);
            }
        }
        true
    }

    /// The game under way takes its place among the saved ones.
    pub fn resume(&mut self, Resumed { game, session }: Resumed, context: &Context, out: &mut Outbox) {
        self.abandon_set_aside(context, out);
        self.journalling.shelve(&mut self.session, context, out);
        self.options.setup = Setup { rules: self.options.setup.rules, ..session.setup() };
        self.options.layout = None;
        self.journalling = Journalling::resumed(game, &session);
        self.session = session;
        self.seed = None;
        self.dealing = Asked::No;
    }

    /// The invitation goes for good.
    pub fn end_first_start(&mut self, out: &mut Outbox) {
        if self.options.is_first_start {
            self.options.is_first_start = false;
            out.ask_store(StoreRequest::Remember(Preference::IsNew(false)));
        }
    }

    pub fn leave(&mut self, context: &Context, out: &mut Outbox) {
        if self.options.is_first_start {
            out.ask_store(StoreRequest::Remember(Preference::IsNew(true)));
        }
        self.abandon_set_aside(context, out);
        self.journalling.shelve(&mut self.session, context, out);
        if let Some(choice) = self.options.to_remember() {
            out.ask_store(StoreRequest::Remember(choice));
        }
    }

    /// Keeps the clock and the journal in step, after any input.
    pub fn settle(&mut self, context: &Context, out: &mut Outbox) {
        self.session.set_paused(context.is_board_hidden, context.now);
        if self.session.game().stage() != Stage::Ready {
            self.end_first_start(out);
        }
        if self.session.playback().own_moves() > 0 {
            self.abandon_set_aside(context, out);
        }
        if let Some(aside) = &mut self.set_aside {
            aside.journalling.keep_up(&aside.session, context, out);
        }
        if !self.session.game().is_over() {
            self.journalling.keep_up(&self.session, context, out);
        }
    }

    /// Enters the game in the history, and a ranked win in the scores. Whatever Undo then takes up again is
    /// another game.
    pub fn conclude(&mut self, context: &Context, out: &mut Outbox) -> Option<RequestId> {
        if self.session.playback().own_moves() > 0 {
            self.abandon_set_aside(context, out);
        }
        std::mem::replace(&mut self.journalling, Journalling::new()).conclude(&self.session, context, out)
    }

    /// Cheating unranks the games that it deals, and leaves a ranked one that is resumed alone.
    pub fn shows_bombs(&self) -> bool {
        self.options.cheat && self.session.unranked().is_some()
    }

    /// The first opening deals the board.
    pub fn play(&mut self, played: Move, device: Device, now: Time, out: &mut Outbox) -> MoveEffect {
        let game = self.session.game();
        let setup = self.session.setup();
        let seed = self.seed_to_deal();
        if self.dealing.is_asked() {
            return MoveEffect::None;
        }
        if let Move::Open(first) = played
            && game.layout().is_none()
            && game.seen(first) == Seen::Covered
        {
            if setup.rules.is_no_guess() {
                self.dealing = out.start(now, move |cancelled| {
                    (
                        first,
                        device,
                        deal::by_rules(setup, first, seed, &mut deal::no_guess_budget().cancelled_by(cancelled)),
                    )
                });
                return MoveEffect::None;
            }
            self.lay(setup, deal::ordinary(setup, first, seed));
        } else if setup.rules == Rules::Fair && game.stage() == Stage::Playing {
            return self.play_fair(played, device, now);
        }
        if self.session.record(Event::Move(played, device), now) { MoveEffect::Changed } else { MoveEffect::None }
    }

    fn play_fair(&mut self, played: Move, device: Device, now: Time) -> MoveEffect {
        let mut effect = MoveEffect::None;
        loop {
            // Where that is too tangled, the cells stay as they were dealt.
            let ruling = deal::fair_ruling(self.session.game(), played).unwrap_or_default();
            if let Some(layout) = ruling.layout {
                self.session.lay(self.session.setup(), layout);
                self.journalling.note_new_layout();
            }
            if !self.session.record(Event::Move(ruling.first.map_or(played, Move::Open), device), now) {
                return effect;
            }
            effect = effect.max(if ruling.is_forced_guess { MoveEffect::ForcedGuess } else { MoveEffect::Changed });
            if ruling.first.is_none() || self.session.game().cells_to_open(played).is_empty() {
                return effect;
            }
        }
    }

    /// Once a no-guess search has ended, lays its board and returns the first move, still to be played.
    pub fn finish_dealing(&mut self, out: &mut Outbox) -> Option<(Move, Device)> {
        let (first, device, layout) = self.dealing.take_answer()?;
        let mut setup = self.session.setup();
        let layout = layout.unwrap_or_else(|| {
            out.order(Order::Tell(Some(say!(
                "notice-no-such-board",
                rules = words::rules(setup.rules).unwrap_or_default()
            ))));
            setup.rules = Rules::Classic;
            deal::ordinary(setup, first, self.seed_to_deal())
        });
        self.lay(setup, layout);
        Some((Move::Open(first), device))
    }

    fn seed_to_deal(&self) -> Seed {
        self.seed.unwrap_or(self.next_seed)
    }

    fn lay(&mut self, setup: Setup, layout: Layout) {
        if self.seed.is_none() {
            self.seed = Some(self.next_seed);
            self.next_seed = self.next_seed.skip(1);
        }
        self.session.lay(setup, Arc::new(layout));
    }
}
