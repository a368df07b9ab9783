use super::figure::Figure;
use super::fonts::Fonts;
use super::icon::Icon;
use super::mask::{Mask, stroke};
use crate::geometry::{Point, Rect};
use crate::grid::Facing;
use crate::settings::{FaceId, Font};
use crate::tiling::Tiling;

/// Names a mask, so that it is made once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    /// Placed by the start of its baseline.
    Glyph { face: FaceId, pixels: u16, character: char },
    /// Placed by the top left of a square of `side` pixels.
    Icon { icon: Icon, side: u16 },
    /// Placed by the top left of the cell's box.
    Cell { tiling: Tiling, facing: Facing, figure: Figure },
    /// A straight line with round ends, placed by its start. Its width is in half pixels.
    Segment { across: i8, down: i8, width: u8 },
}

impl Shape {
    /// How far to the right the next of its kind usually lies.
    pub fn advance(self, fonts: &Fonts) -> i32 {
        match self {
            Self::Glyph { face, pixels, character } => fonts.advance(Font { face, pixels: pixels.into() }, character),
            Self::Icon { .. } | Self::Segment { .. } => 0,
            Self::Cell { tiling, .. } => tiling.cell_size().width,
        }
    }

    pub fn rasterise(self, fonts: &Fonts) -> Mask {
        match self {
            Self::Glyph { face, pixels, character } => fonts.rasterise(face, character, pixels.into()),
            Self::Icon { icon, side } => icon.rasterise(side.into()),
            Self::Segment { across, down, width } => {
                let pixel = Rect::new(0, 0, 1, 1);
                let end = Point::new(across.into(), down.into());
                let reach = i32::from(width) / 4 + 1;
                let ends = [(0.5, 0.5), (f32::from(across) + 0.5, f32::from(down) + 0.5)];
                Mask::from_distance(pixel.union(pixel.moved(end)).inset(-reach, -reach), |spot| {
                    stroke(spot, &ends, f32::from(width) / 4.0)
                })
            }
            Self::Cell { tiling, facing, figure } => figure.rasterise(tiling, facing, fonts),
        }
    }
}
