//! What each cell of the game shows.

use std::collections::BTreeMap;

use super::advice::{Advice, MOST_CELLS_AT_ONCE, misled_chord};
use crate::game::{Game, Seen, Stage};
use crate::grid::Cell;
use crate::paint::{Content, Light, Look, Ring};
use crate::review::Verdict;
use crate::ui::board::Overlay;

/// What each cell holds, apart from what the pointer, the cursor and advice add.
pub fn contents<'a>(game: &'a Game, advice: &'a Advice, shows_bombs: bool) -> impl Fn(Cell) -> Content + 'a {
    let fatal = if let Stage::Lost { fatal } = game.stage() { Some(fatal) } else { None };
    let layout = if fatal.is_some() || shows_bombs { game.layout() } else { None };
    let odds = advice.percents();
    let misleading_marks = misled_chord(game).map(|(number, _)| game.around(number, Seen::Marked)).unwrap_or_default();
    move |cell| {
        let is_secret = fatal.is_some() && !advice.loss_shows(cell) && !misleading_marks.contains(&cell);
        let is_bomb = layout.is_some_and(|layout| layout.is_bomb(cell));
        let percent = odds.and_then(|odds| odds[cell]);
        match (game.seen(cell), percent) {
            (Seen::Open(number), _) => Content::Number(number),
            (Seen::Beyond, _) => Content::Beyond,
            _ if fatal == Some(cell) => Content::FatalBomb,
            (Seen::Marked, _) if game.stage() == Stage::Won => Content::Defused,
            (Seen::Marked, Some(0)) => Content::WrongMark,
            (Seen::Marked, Some(percent @ ..100)) if game.position().touches_number(cell) => {
                Content::MarkedOdds(percent)
            }
            (Seen::Marked, _) if fatal.is_none() || is_secret => Content::Mark,
            (Seen::Marked, _) if is_bomb => Content::RightMark,
            (Seen::Marked, _) => Content::WrongMark,
            (Seen::Covered, Some(percent)) if advice.shares_odds() && !game.position().touches_number(cell) => {
                Content::SharedOdds(percent)
            }
            (Seen::Covered, Some(percent)) => Content::Odds(percent),
            (Seen::Covered, None) if !is_bomb || is_secret => Content::Covered,
            (Seen::Covered, None) if fatal.is_some() => Content::Bomb,
            (Seen::Covered, None) => Content::ShownBomb,
        }
    }
}

/// The cell of a hint or a verdict, and the numbers that prove it.
pub fn overlay(game: &Game, advice: &Advice, content: &dyn Fn(Cell) -> Content) -> Overlay {
    let ringed = |content, ring| Look { ring, ..Look::plain(content) };
    let ticked =
        |cell| ringed(if game.seen(cell) == Seen::Marked { Content::WrongMark } else { Content::Safe }, Ring::Safe);
    let mut looks = BTreeMap::new();
    let mut numbers = Vec::new();
    match (advice.hint(), advice.verdict.answer()) {
        (Some(hint), _) if hint.is_bomb.is_none() => {
            looks.insert(hint.cell, ringed(Content::Guess, Ring::Proof));
        }
        (Some(hint), _) => {
            looks.insert(hint.cell, ticked(hint.cell));
            numbers.extend(&hint.because);
        }
        (None, Some(Ok(Verdict::Provable { because, .. }))) => numbers.extend(because),
        (None, Some(&Ok(Verdict::Needless { safe, .. }))) => {
            looks.insert(safe, ticked(safe));
        }
        (None, _) => {}
    }
    if let Some((number, _)) = misled_chord(game) {
        // The card speaks of this one alone.
        numbers = vec![number];
    }
    for number in numbers {
        looks.insert(number, ringed(content(number), Ring::Proof));
    }
    // After a loss it helps to check the verdict; after a win it would only blot the board.
    Overlay { looks, fades_rest: false, takes_moves: !game.is_over(), lights_counted: game.stage() != Stage::Won }
}

/// Fades the numbers that have all their marks and nothing left to open. Returns false for a board with so many cells
/// that this would hold up each click.
pub fn dim_finished(game: &Game, overlay: &mut Overlay) -> bool {
    let board = game.position().board();
    if board.area() > MOST_CELLS_AT_ONCE {
        return false;
    }
    for cell in board.cells() {
        if let Seen::Open(number @ 1..) = game.seen(cell)
            && game.around(cell, Seen::Covered).is_empty()
            && game.around(cell, Seen::Marked).len() == usize::from(number)
        {
            overlay.looks.entry(cell).or_insert(Look { light: Light::Faded, ..Look::plain(Content::Number(number)) });
        }
    }
    true
}
