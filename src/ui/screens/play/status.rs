//! The two lines under the board.

use super::advice::Advice;
use super::ending::{Rank, Win};
use super::games::Games;
use crate::game::Stage;
use crate::moment::Moment;
use crate::recording::Session;
use crate::store::place_name;
use crate::text;
use crate::ui::screen::Context;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Status {
    pub headline: String,
    pub detail: String,
}

impl Status {
    pub fn of(games: &Games, advice: &Advice, win: Option<&Win>, context: &Context) -> Self {
        let (session, options, now) = (&games.session, &games.options, context.now);
        let unranked = session.unranked().map(|reason| format!(" (unranked: {})", reason.word())).unwrap_or_default();
        let title = session.setup().title() + &unranked;
        let changes = options.setup != session.setup() && options.layout.is_none();
        let next = changes.then(|| format!("Next game: {}", options.setup.title()));
        let next = games.can_bring_back().then(|| "Undo (u) brings back the game that you left.".into()).or(next);
        let searching = games.dealing.is_slow(now).then(|| "Looking for a no-guess board. Escape cancels.".into());
        let (headline, detail) = match (session.game().stage(), searching.or_else(|| advice.in_words(now)), win) {
            (_, _, Some(win)) => (win_in_words(session, win, &unranked, now), figures(session, win, now)),
            (Stage::Lost { .. }, verdict, _) => {
                (verdict.unwrap_or(title), "Lost. Press s for a new game, u to undo, r to retry.".into())
            }
            (_, Some(advice), _) if !context.is_board_hidden => (advice, next.unwrap_or(title)),
            (Stage::Ready, ..) => (title, next.unwrap_or("Open any cell to start. F1 shows the keys.".into())),
            _ => (title, next.unwrap_or_default()),
        };
        Self { headline, detail }
    }
}

fn win_in_words(session: &Session, win: &Win, unranked: &str, now: Moment) -> String {
    let won = format!("Won in {} s", text::seconds(session.milliseconds(now)));
    match win.rank {
        Rank::Recorded(Some(place)) => format!("{won}: {} place. Enter edits your name.", place_name(place)),
        Rank::Recorded(None) => format!("{won}, outside the top ten. Enter edits your name."),
        Rank::Awaited(_) | Rank::Unranked => format!("{won}{unranked}."),
    }
}

fn figures(session: &Session, win: &Win, now: Moment) -> String {
    let Some(&bbbv) = win.bbbv.answer() else { return String::new() };
    let speed = match session.milliseconds(now) {
        0 => String::new(),
        milliseconds => format!(",  {:.2} 3BV/s", f64::from(bbbv) * 1000.0 / milliseconds as f64),
    };
    let clicks = u64::from(session.playback().clicks().max(1));
    format!("3BV {bbbv}{speed},  {}% click efficiency", (u64::from(bbbv) * 100 + clicks / 2) / clicks)
}
