//! What screens of several kinds are made of.

pub mod deleting;
pub mod notes;
pub mod palette;
pub mod panel;
pub mod terms;

pub mod noted_board;
