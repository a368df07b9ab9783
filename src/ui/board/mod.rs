//! The one view of a board. It is given cells and overlays, and knows nothing of the game in them.

mod gesture;
mod hover;
mod picture;
mod snapshot;
mod view;
pub mod viewport;
mod wave;

pub use picture::picture;
pub use view::{BoardAction, BoardView, Overlay};
pub use wave::Wave;
