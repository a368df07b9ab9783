//! Copies the board that shows.

use super::command::Command;
use super::screen::{Context, Effect, Order, Outbox};
use super::screen_kind::ScreenKind;
use super::screens::{Panel, SharePanel};
use super::stack::Stack;
use crate::recording::Unranked;
use crate::store::GameId;
use crate::time::Time;
use crate::words::say;

/// Copies the position as text, or for `Command::Share` offers every way.
pub fn copy(command: Command, stack: &Stack, context: &Context, out: &mut Outbox) {
    // A pause hides the board, so it must not give it away as text.
    let is_paused = stack.opened().first() == Some(&ScreenKind::Pause);
    let is_in_sight = !is_paused || stack.top().hides_game();
    match stack.position() {
        Some(position) if is_in_sight && command == Command::Share => {
            let session = &stack.play.games.session;
            let is_at_stake = session.is_under_way() && session.unranked().is_none();
            let ranked_game = if is_at_stake { stack.game() } else { None };
            let panel = SharePanel { position: position.clone(), layout: stack.layout(), ranked_game };
            out.order(Order::Open(panel.into_screen(context)));
        }
        Some(position) if is_in_sight => {
            out.order(Order::Copy { text: position.to_string(), game: stack.game() });
        }
        _ => out.order(Order::Tell(Some(say!("notice-nothing-to-copy").into()))),
    }
}

/// `game` is the one that `text` tells of, if it is of a game.
pub fn put(text: String, game: Option<GameId>, stack: &mut Stack, now: Time, out: &mut Outbox) {
    let games = &mut stack.play.games;
    let costs_rank = game == Some(games.id()) && games.session.unrank(Unranked::Copy, now);
    out.effects.push(Effect::Copy(text));
    let notice = if costs_rank { say!("notice-copied-unranked") } else { say!("notice-copied") };
    out.order(Order::Inform(notice.into()));
}
