//! What follows the end of a game: its figures, its place in the tables, and the name on it.

use super::games::Games;
use crate::coach::Review;
use crate::game::{Setup, Stage};
use crate::settings::{LONGEST_NAME, parse_player};
use crate::store::{Preference, ReplayName, RequestId, Score, StoreReply, StoreRequest};
use crate::ui::input::{Key, KeyPress};
use crate::ui::job::Asked;
use crate::ui::screen::{Context, Handled, Order, Outbox};
use crate::ui::widgets::TextField;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rank {
    /// A loss, or a win that is unranked or took one click.
    None,
    /// The store has yet to write it.
    Awaited,
    /// With its place, if it made the table.
    Recorded(Option<usize>),
}

#[derive(Debug)]
pub struct Ending {
    pub rank: Rank,
    pub review: Asked<Review>,
    /// What the history calls the game, once it has it.
    pub entry: Option<ReplayName>,
    /// Whether the store has failed to write some of it.
    has_failed: bool,
    conclusion: RequestId,
    setup: Setup,
    scores_request: Option<RequestId>,
    /// The table as it was before this game.
    earlier_scores: Vec<Score>,
    /// The name that the win is stored under.
    pub name: String,
    /// That name while it is edited.
    pub naming: Option<TextField>,
}

impl Ending {
    /// Concludes the game. None unless it is over.
    pub fn of(games: &mut Games, context: &Context, out: &mut Outbox) -> Option<Self> {
        let game = games.session.game();
        let recording = game.is_over().then(|| games.session.recording(&context.settings.player))??;
        let scores_request =
            (game.stage() == Stage::Won).then(|| out.ask_store(StoreRequest::ReadScores { print: None }));
        let conclusion = games.conclude(context, out)?;
        Some(Self {
            rank: if games.session.playback().takes_a_place() { Rank::Awaited } else { Rank::None },
            entry: None,
            has_failed: false,
            conclusion,
            review: out.solve(context.now, move |budget| Review::of(&recording, budget)),
            setup: games.session.setup(),
            scores_request,
            earlier_scores: Vec::new(),
            name: context.settings.player.clone(),
            naming: None,
        })
    }

    /// The player's best time before this game or, if they had none, anyone's. With whether it is theirs.
    pub fn best(&self) -> Option<(u64, bool)> {
        let own = self.earlier_scores.iter().find(|score| score.name == self.name);
        own.or(self.earlier_scores.first()).map(|score| (score.milliseconds, own.is_some()))
    }

    pub fn is_unsaved(&self) -> bool {
        self.has_failed && (self.rank == Rank::Awaited || self.entry.is_none())
    }

    pub fn take_reply(&mut self, id: RequestId, reply: &StoreReply) -> Handled {
        match reply {
            &StoreReply::Recorded(place) if self.conclusion == id => self.rank = Rank::Recorded(place),
            &StoreReply::Entered(name) if self.conclusion == id => self.entry = Some(name),
            StoreReply::NotSavedYet if self.conclusion == id => self.has_failed = true,
            StoreReply::Scores { scores, .. } if self.scores_request == Some(id) => {
                self.earlier_scores = scores.table(self.setup).into()
            }
            _ => return Handled::Passed,
        }
        Handled::Taken
    }

    pub fn start_naming(&mut self) {
        if self.rank != Rank::None && self.naming.is_none() {
            self.naming = Some(TextField::selected(self.name.clone()));
        }
    }

    /// Enter starts to edit the name, which then takes every key that is not a Control shortcut.
    pub fn key(&mut self, press: KeyPress, out: &mut Outbox) -> Handled {
        match (&mut self.naming, press.key) {
            (None, Key::Enter) if self.rank != Rank::None => self.start_naming(),
            (None, _) => return Handled::Passed,
            (Some(_), Key::Escape) => self.naming = None,
            (Some(_), Key::Enter) => self.keep_name(out),
            (Some(name), _) => {
                if !name.edit(press, LONGEST_NAME) && press.control {
                    return Handled::Passed;
                }
            }
        }
        Handled::Taken
    }

    /// Stores what has been typed. An empty name changes nothing.
    pub fn keep_name(&mut self, out: &mut Outbox) {
        if let Some(name) = self.naming.take().and_then(|typed| parse_player(&typed.text).ok()) {
            self.name = name.clone();
            out.ask_store(StoreRequest::Rename(name.clone()));
            out.order(Order::Choose(Preference::Player(name)));
        }
    }
}
