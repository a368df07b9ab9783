//! What follows a win: its figures, its place in the tables, and the player's name on it.

use crate::game::Stage;
use crate::recording::Session;
use crate::settings::{LONGEST_NAME, parse_player};
use crate::store::{Preference, RequestId, StoreReply, StoreRequest};
use crate::text;
use crate::ui::input::{Key, KeyPress};
use crate::ui::job::Asked;
use crate::ui::screen::{Context, Handled, Order, Outbox};
use crate::ui::widgets::TextField;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rank {
    Unranked,
    /// The store has yet to write it.
    Awaited(RequestId),
    /// With its place, if it made the table.
    Recorded(Option<usize>),
}

#[derive(Debug)]
pub struct Win {
    pub rank: Rank,
    pub bbbv: Asked<u32>,
    /// The player's name while it is edited.
    pub naming: Option<TextField>,
}

impl Win {
    /// None unless the game is won.
    pub fn of(
        session: &Session,
        score_request: Option<RequestId>,
        context: &Context,
        out: &mut Outbox,
    ) -> Option<Self> {
        let layout = session.game().layout().filter(|_| session.game().stage() == Stage::Won)?.clone();
        let rank = score_request.map_or(Rank::Unranked, Rank::Awaited);
        Some(Self { rank, bbbv: out.start(context.now, move |_| layout.bbbv()), naming: None })
    }

    pub fn take_reply(&mut self, id: RequestId, reply: &StoreReply) {
        if let (true, &StoreReply::Recorded(place)) = (self.rank == Rank::Awaited(id), reply) {
            self.rank = Rank::Recorded(place);
        }
    }

    /// Enter starts to edit the name, which then takes every key.
    pub fn key(&mut self, press: KeyPress, context: &Context, out: &mut Outbox) -> Handled {
        let Some(name) = &mut self.naming else {
            if press.key != Key::Enter || self.rank == Rank::Unranked {
                return Handled::Passed;
            }
            self.naming = Some(TextField { text: context.settings.player.clone(), is_selected: false });
            return Handled::Taken;
        };
        match (press.key, press.text) {
            (Key::Escape, _) => self.naming = None,
            (Key::Enter, _) => self.keep_name(out),
            (Key::Backspace | Key::Char('u'), _) if press.control => name.text.clear(),
            (Key::Char('n' | 'q'), _) if press.control => return Handled::Passed,
            (Key::Backspace, _) => name.backspace(),
            (_, Some(typed)) if !press.control && !text::is_unprintable(typed) => name.push(typed, LONGEST_NAME),
            _ => {}
        }
        Handled::Taken
    }

    /// An empty name changes nothing.
    fn keep_name(&mut self, out: &mut Outbox) {
        if let Some(name) = self.naming.take().and_then(|typed| parse_player(&typed.text).ok()) {
            out.ask_store(StoreRequest::Rename(name.clone()));
            out.order(Order::Choose(Preference::Player(name)));
        }
    }
}
