//! The command line, and the commands that need no window.

mod analyse;
mod arguments;
mod batch;
mod coaching;
mod deals;
mod given;
mod habits;
mod history;
mod import;
mod inputs;
mod layout_report;
mod odds_json;
mod options;
pub mod output;
mod parser;
mod position_report;
mod puzzles;
mod review;
mod scores;
mod spelling;
mod steps;
#[cfg(test)]
mod tests;

pub use arguments::Arguments;
pub use batch::run_batch;
pub use inputs::open_replays;
pub use scores::print_tables;
