//! Turns the engine's facts into sentences, all of which come from the catalogue in `resources/words`.

mod advice;
mod catalogue;
mod explain;
mod names;
mod review;
#[cfg(test)]
mod tests;

pub use advice::{contradiction, hint, interpretation, level_fault, unsolved, verdict};
pub(crate) use catalogue::say;
pub use catalogue::{filled, fixed};
pub use explain::{Piece, pieces, slide_label, slide_with_places, summary};
pub use names::{
    cell, game, game_and_rank, grid, labelled, level_and_rules, level_size, pattern, pattern_and_nickname, place,
    preset, rules, unranked,
};
pub use review::{
    bbbv, byline, category, caveat, cost, efficiency, figures, highlight_detail, highlight_title, judgement, outcome,
    speed,
};

/// Whole sentences, one after another.
pub fn joined<T: AsRef<str>>(sentences: &[T]) -> String {
    let all: Vec<&str> = sentences.iter().map(AsRef::as_ref).collect();
    all.join(" ")
}
