//! Sets up or corrects a position, or places the bombs of a layout.

mod appraisal;
mod plan;
mod print;
mod screen;
mod side;

pub use screen::EditorScreen;
