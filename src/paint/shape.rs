use super::figure::Figure;
use super::fonts::Fonts;
use super::icon::Icon;
use super::mask::Mask;
use crate::grid::{Facing, Tiling};
use crate::settings::{FaceId, Font};

/// Names a mask, so that it is made once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    /// Placed by the start of its baseline.
    Glyph { face: FaceId, pixels: u16, character: char },
    /// Placed by the top left of a square of `side` pixels.
    Icon { icon: Icon, side: u16 },
    /// Placed by the top left of the cell's box.
    Cell { tiling: Tiling, facing: Facing, figure: Figure },
}

impl Shape {
    /// How far to the right the next of its kind usually lies.
    pub fn advance(self, fonts: &Fonts) -> i32 {
        match self {
            Self::Glyph { face, pixels, character } => fonts.advance(Font { face, pixels: pixels.into() }, character),
            Self::Icon { .. } => 0,
            Self::Cell { tiling, .. } => tiling.cell_size().width,
        }
    }

    pub fn rasterise(self, fonts: &Fonts) -> Mask {
        match self {
            Self::Glyph { face, pixels, character } => fonts.rasterise(face, character, pixels.into()),
            Self::Icon { icon, side } => icon.rasterise(side.into()),
            Self::Cell { tiling, facing, figure } => figure.rasterise(tiling, facing, fonts),
        }
    }
}
