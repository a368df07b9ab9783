//! What each cell of the game shows.

use super::advice::{Advice, misled_chord};
use crate::explain::Explanation;
use crate::game::{Game, Seen, Stage};
use crate::grid::Cell;
use crate::paint::{Content, Look, Ring};
use crate::review::Verdict;
use crate::ui::board::Overlay;

/// What each cell holds, apart from what the pointer, the cursor and advice add.
pub fn contents<'a>(game: &'a Game, odds: Option<&'a Vec<u8>>, shows_bombs: bool) -> impl Fn(Cell) -> Content + 'a {
    let fatal = if let Stage::Lost { fatal } = game.stage() { Some(fatal) } else { None };
    let layout = if fatal.is_some() || shows_bombs { game.layout() } else { None };
    move |cell| {
        let is_bomb = layout.is_some_and(|layout| layout.is_bomb(cell));
        let percent = odds.map(|odds| odds[cell]);
        match (game.seen(cell), percent) {
            (Seen::Open(number), _) => Content::Number(number),
            _ if fatal == Some(cell) => Content::FatalBomb,
            (Seen::Marked, Some(percent @ ..100)) if game.position().touches_number(cell) => {
                Content::MarkedOdds(percent)
            }
            (Seen::Marked, _) if fatal.is_none() => Content::Mark,
            (Seen::Marked, _) if is_bomb => Content::RightMark,
            (Seen::Marked, _) => Content::WrongMark,
            (Seen::Covered, Some(percent)) if game.position().touches_number(cell) => Content::Odds(percent),
            (Seen::Covered, Some(percent)) => Content::SharedOdds(percent),
            (Seen::Covered, None) if !is_bomb => Content::Covered,
            (Seen::Covered, None) if fatal.is_some() => Content::Bomb,
            (Seen::Covered, None) => Content::ShownBomb,
        }
    }
}

/// The cell of a hint or a verdict, and the numbers that prove it.
pub fn overlay(game: &Game, advice: &Advice, content: &dyn Fn(Cell) -> Content) -> Overlay {
    let last_step = |hint: &Explanation| {
        hint.slides
            .last()
            .filter(|_| hint.is_bomb.is_some())
            .map(|slide| slide.numbers.iter().map(|&(cell, _)| cell).collect())
    };
    let (pointed, because) = match (advice.hint(), advice.verdict.answer()) {
        (Some(hint), _) => (Some((hint.cell, hint.is_bomb.is_some())), last_step(hint).unwrap_or_default()),
        (_, Some(Ok(Verdict::Provable { because, .. }))) => (None, because.clone()),
        (_, Some(&Ok(Verdict::Needless { safe, .. }))) => (Some((safe, true)), Vec::new()),
        _ => (None, Vec::new()),
    };
    let ringed = |content, ring| Look { ring, ..Look::plain(content) };
    let pointed = pointed.map(|(cell, is_safe)| match (is_safe, game.seen(cell)) {
        (true, Seen::Marked) => (cell, ringed(Content::WrongMark, Ring::Safe)),
        (true, _) => (cell, ringed(Content::Safe, Ring::Safe)),
        (false, _) => (cell, ringed(Content::Guess, Ring::Proof)),
    });
    let chord = misled_chord(game).map(|(number, _)| number);
    let looks = because
        .iter()
        .copied()
        .chain(chord)
        .map(|number| (number, ringed(content(number), Ring::Proof)))
        .chain(pointed)
        .collect();
    // After a loss it helps to check the verdict; after a win it would only blot the board.
    Overlay { looks, fades_rest: false, takes_moves: !game.is_over(), lights_counted: game.stage() != Stage::Won }
}
