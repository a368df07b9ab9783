//! The two lines under the board, while a game is on.

use super::games::Games;
use crate::game::{Rules, Stage};
use crate::recording::Unranked;
use crate::ui::screen::Context;
use crate::ui::screens::study::advice::Advice;
use crate::words::{self, say};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Status {
    pub headline: String,
    pub detail: String,
    /// Which of the two says that the game is unranked.
    pub unranked_line: Option<usize>,
}

impl Status {
    pub fn of(games: &Games, advice: &Advice, context: &Context) -> Self {
        let session = &games.session;
        let options = &games.options;
        let title = words::game_and_rank(session.setup(), session.unranked());
        let lines = |headline: String, detail: String| {
            let title_line = [&headline, &detail].iter().position(|&line| *line == title);
            Self { headline, detail, unranked_line: session.unranked().and(title_line) }
        };
        let next = if games.can_bring_back() {
            Some(say!("game-can-bring-back").into())
        } else if options.setup != session.setup() && options.layout.is_none() {
            Some(say!("game-next", game = words::game(options.setup)))
        } else {
            None
        };
        let advised = if games.dealing.is_slow(context.now) {
            Some(say!("game-searching").into())
        } else {
            advice.in_words(session.game(), context.now)
        };
        if !context.is_board_hidden
            && let Some(advised) = advised
        {
            if advice.hint().is_none() {
                return lines(advised, next.unwrap_or(title.clone()));
            }
            let detail = match session.unranked() {
                Some(Unranked::Hint) => say!("advice-again-unranked"),
                _ => say!("advice-again"),
            };
            return lines(advised, detail.into());
        }
        if let Some(next) = next {
            return lines(title.clone(), next);
        }
        match session.game().stage() {
            Stage::Ready if session.setup().rules == Rules::Fair => {
                lines(title.clone(), say!("game-start-fair").into())
            }
            Stage::Ready if options.is_first_start => {
                lines(say!("game-new-here").into(), say!("game-first-advice").into())
            }
            Stage::Ready => lines(title.clone(), say!("game-start").into()),
            _ => lines(title.clone(), String::new()),
        }
    }
}
