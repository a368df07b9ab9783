//! Draws minesweepers that do not exist, each from a seed. The tests read them, and the classifier learns from them.
//! Nothing here is known to the reader.

// A module uses only those above it.
pub mod chance;
pub mod colour;

pub mod canvas;
pub mod play;

pub mod lettering;
mod symbols;
mod tile;
mod wear;

pub mod clutter;
mod grounds;

pub mod skin;

pub mod counters;

pub mod window;

pub mod picture;
