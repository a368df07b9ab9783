//! The reasoning that no-guess deals rest on. What a seed deals depends on the order in which this
//! code draws conclusions, and on the steps that it charges, so neither may ever change. That is
//! why it repeats parts of the solver, which is free to change.

mod certainty;
mod deducer;
mod fillings;
mod grader;
mod regions;

pub use deducer::Deducer;
pub use grader::Grader;
