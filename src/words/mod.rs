//! Turns the engine's facts into sentences, all of which come from the catalogue in `resources/words`.

mod advice;
pub mod catalogue;
mod claims;
mod coach;
mod course;
mod decimal;
mod explain;
mod faults;
mod habits;
mod language;
mod measures;
mod names;
mod phrase;
mod pointing;
mod review;
#[cfg(test)]
mod tests;

pub use advice::{
    assumed_total, contradiction, fair_verdict, guess_hint, level_fault, reading, safe_hint, unsolved, verdict,
};
#[cfg(test)]
pub use catalogue::IS_LONG_WINDED;
pub(crate) use catalogue::say;
pub use catalogue::{joined, name_of};
pub use coach::{false_starts, fewest, lead, luck, move_time, waste};
pub use course::{challenge, gist, guess_reason, lapse, topic};
pub use decimal::Decimal;
pub use explain::{pieces, slide_label, slide_with_places, summary};
pub use faults::{at_line, cause, endings, misfit, picture_fault, replay_fault, text_error};
pub use habits::{
    habit, habit_change, habit_evidence, habit_loss, habit_remedy, habit_time, habit_yardstick, habits_heading,
    ledger_line, ledger_meaning,
};
pub use language::Language;
pub use measures::Measure;
pub use names::{
    cell, game, game_and_rank, grid, labelled, level_and_rules, level_size, pattern_and_nickname, place, player,
    preset, rules,
};
pub use phrase::{Phrase, Target};
pub use pointing::step_sign;
pub use review::{
    bbbv, byline, category, caveat, efficiency, ending, figures, game_time, game_to_delete, highlight_detail,
    highlight_title, judgement, move_title, outcome, speed,
};
