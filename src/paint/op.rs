//! The draw list.

use super::shape::Shape;
use crate::geometry::{Point, Rect, Size};
use crate::settings::Colour;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Op {
    Fill(Colour, Vec<Rect>),
    Masks(Colour, Vec<(Shape, Point)>),
    /// Repeats what is already painted, at a place that does not overlap it. It heeds no clip.
    Copy(Rect, Point),
    /// Confines the ops that follow, or frees them again.
    Clip(Option<Rect>),
}

impl Op {
    pub fn colour(&self) -> Option<Colour> {
        match self {
            Self::Fill(colour, _) | Self::Masks(colour, _) => Some(*colour),
            Self::Copy(..) | Self::Clip(_) => None,
        }
    }

    pub(super) fn moved(&self, by: Point) -> Self {
        match self {
            Self::Fill(colour, rects) => Self::Fill(*colour, rects.iter().map(|rect| rect.moved(by)).collect()),
            Self::Masks(colour, run) => Self::Masks(*colour, run.iter().map(|&(shape, at)| (shape, at + by)).collect()),
            Self::Copy(from, to) => Self::Copy(from.moved(by), *to + by),
            Self::Clip(area) => Self::Clip(area.map(|area| area.moved(by))),
        }
    }
}

/// A small picture that is likely to be needed again, so that a renderer may keep it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tile {
    pub size: Size,
    /// The pixels that it covers, if not all.
    pub footprint: Option<Shape>,
    pub ops: Vec<Op>,
}

/// A change to the window, which must appear at once and whole. The ops start at its top left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Patch {
    Region(Rect, Vec<Op>),
    Stamp(Point, Tile),
}
