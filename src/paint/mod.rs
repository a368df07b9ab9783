//! Pictures as plain data. Everything on screen is a filled rectangle or a coloured mask; a
//! `Scene` says what should be there, and a `Painter` turns two scenes into the patches between.
//!
//! Columns that repeat are copied. Shapes are signed distance functions, which need no path renderer, and fontdue
//! rasterises the glyphs. Corners fall on whole pixels, and each pixel belongs to one cell, so painting and hit-testing
//! agree and no edge is blended twice.

mod canvas;
mod cell_art;
mod figure;
mod fontconfig;
mod fonts;
mod glyph;
mod icon;
mod instance;
mod look;
mod mask;
mod op;
mod outline;
mod painter;
mod repeat;
mod scene;
mod shape;
mod sketch;
mod substitutes;
#[cfg(test)]
mod tests;
mod user_font;
mod window_icon;

pub use canvas::Canvas;
pub use cell_art::{CellArt, HEAT, HINDSIGHT};
pub use fonts::Fonts;
pub use icon::Icon;
pub use look::{Content, Light, Look, Ring};
pub use op::{Op, Patch, Tile};
pub use painter::Painter;
pub use scene::{BoardScene, Part, Projection, Scene};
pub use shape::Shape;
pub use sketch::{Align, Sketch};
pub use window_icon::window_icon;
