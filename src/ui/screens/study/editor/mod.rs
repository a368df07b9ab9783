//! Sets up or corrects a position, or places the bombs of a layout.

mod appraisal;
mod looks;
mod plan;
mod print;
mod screen;
mod side;
mod source;

pub use screen::EditorScreen;
