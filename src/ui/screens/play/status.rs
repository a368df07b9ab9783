//! The two lines under the board, while a game is on.

use super::games::Games;
use crate::game::Stage;
use crate::ui::screen::Context;
use crate::ui::screens::advice::Advice;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Status {
    pub headline: String,
    pub detail: String,
}

impl Status {
    pub fn of(games: &Games, advice: &Advice, context: &Context) -> Self {
        let session = &games.session;
        let options = &games.options;
        let unranked = session.unranked().map(|reason| format!(" (unranked: {})", reason.word())).unwrap_or_default();
        let title = session.setup().title() + &unranked;
        let changes = options.setup != session.setup() && options.layout.is_none();
        let next = changes.then(|| format!("Next game: {}", options.setup.title()));
        let next = games.can_bring_back().then(|| "Undo (u) brings back the game that you left.".into()).or(next);
        let searching =
            games.dealing.is_slow(context.now).then(|| "Looking for a no-guess board. Escape cancels.".into());
        let (headline, detail) =
            match (session.game().stage(), searching.or_else(|| advice.in_words(session.game(), context.now)), next) {
                (_, Some(words), _) if advice.hint().is_some() && !context.is_board_hidden => {
                    (words, format!("Press ? again for the explanation{unranked}."))
                }
                (_, Some(advice), next) if !context.is_board_hidden => (advice, next.unwrap_or(title)),
                (_, _, Some(next)) => (title, next),
                (Stage::Ready, ..) if options.is_first_start => (
                    "New here? Press F1, or choose More > How to play.".into(),
                    "Open every cell that hides no bomb. The right button marks one.".into(),
                ),
                (Stage::Ready, ..) => (title, "Open any cell to start. F1 shows how to play.".into()),
                _ => (title, String::new()),
            };
        Self { headline, detail }
    }
}
