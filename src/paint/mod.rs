//! Pictures as plain data. Everything on screen is a filled rectangle or a coloured mask; a
//! `Scene` says what should be there, and a `Painter` turns two scenes into the patches between.

mod canvas;
mod cell;
mod fonts;
mod glyph;
mod icon;
mod mask;
mod op;
mod outline;
mod painter;
mod scene;
mod sketch;
mod user_font;

pub use canvas::Canvas;
pub use cell::{CellArt, Content, Light, Look, Ring};
pub use fonts::Fonts;
pub use icon::{Icon, window_icon};
pub use mask::{Mask, Shape};
pub use op::{Op, Patch, Tile};
pub use painter::Painter;
pub use scene::{BoardScene, Part, Projection, Scene};
pub use sketch::{Align, Sketch};
