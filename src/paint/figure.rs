//! The masks that a cell is drawn from.

use super::fonts::Fonts;
use super::icon::Icon;
use super::mask::{Mask, Spot, polygon};
use crate::geometry::{Point, Rect};
use crate::grid::{Facing, Grid};
use crate::settings::{FaceId, Font};
use crate::tiling::Tiling;

/// One layer of a cell. None reaches beyond the cell's footprint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Figure {
    /// The pixels that the cell owns, with a hard edge.
    Footprint,
    Face,
    /// The upper edge of the face.
    Brow,
    /// Its lower edge, which is thicker.
    Lip,
    Stripes,
    Hairline,
    /// Between a hairline and a ring.
    Trim,
    Ring,
    /// Just inside `Ring`.
    Lining,
    /// With its radius in per cent of the room in the cell.
    Icon(Icon, u8),
    Number {
        value: u8,
        face: FaceId,
        pixels: u16,
    },
    Letter {
        letter: char,
        face: FaceId,
        pixels: u16,
    },
}

impl Figure {
    pub(super) fn rasterise(self, tiling: Tiling, facing: Facing, fonts: &Fonts) -> Mask {
        let whole = Rect::of(tiling.cell_size());
        let outline: Vec<Spot> = tiling.outline(facing).into_iter().map(|(x, y)| (x as f32, y as f32)).collect();
        let mean = |axis: fn(&Spot) -> f32| outline.iter().map(axis).sum::<f32>() / outline.len() as f32;
        let centre = (mean(|spot| spot.0), mean(|spot| spot.1));
        let radius = tiling.inner_radius();
        // Whole pixels keep the edges of squares crisp.
        let whole_pixels = |pixels: f32| ((pixels + 0.5) as i32).max(1) as f32;
        let gap = if radius < 5.0 { 0.4 } else { whole_pixels(radius / 16.0) };
        let rounding = match tiling.grid {
            Grid::Square | Grid::Hexagon => 0.14 * radius,
            Grid::Triangle => 0.1 * radius,
        };
        let shrink = (radius - gap - rounding).max(0.01) / radius;
        let core: Vec<Spot> = outline
            .iter()
            .map(|spot| (centre.0 + (spot.0 - centre.0) * shrink, centre.1 + (spot.1 - centre.1) * shrink))
            .collect();
        let band = |from: f32, to: f32| {
            Mask::from_distance(whole, |spot| {
                let depth = rounding - polygon(spot, &core);
                (from - depth).max(depth - to)
            })
        };
        // What of the face a copy of it, moved down or up, leaves bare.
        let crescent = |down: f32| {
            let outside = |spot: Spot| polygon(spot, &core) - rounding;
            Mask::from_distance(whole, |spot| {
                // Most pixels lie well within the copy, and need no second look.
                let hidden = -outside((spot.0, spot.1 - down));
                if hidden >= 0.5 { hidden } else { hidden.max(outside(spot)) }
            })
        };
        // Symbols may use a little of a triangle's corners.
        let stretch = match tiling.grid {
            Grid::Square | Grid::Hexagon => 1.0,
            Grid::Triangle => 1.15,
        };
        let room = (radius - gap).max(0.1) * stretch;
        let ring = whole_pixels(room / 8.0);
        let mask = match self {
            Self::Footprint => Mask::from_fn(whole, |_| u8::MAX),
            Self::Face => band(0.0, f32::MAX),
            Self::Brow => crescent(whole_pixels(radius / 16.0)),
            Self::Lip => crescent(-whole_pixels(radius / 9.0)),
            Self::Stripes => Mask::from_distance(whole, |spot| {
                let period = (radius * 0.9).max(4.0);
                let stripe = ((((spot.0 + spot.1) / period).fract() - 0.5).abs() - 0.25)
                    * period
                    * std::f32::consts::FRAC_1_SQRT_2;
                stripe.max(polygon(spot, &core) - rounding)
            }),
            Self::Hairline => band(0.0, whole_pixels(radius / 30.0)),
            Self::Trim => band(0.0, whole_pixels(room / 13.0)),
            Self::Ring => band(0.0, ring),
            Self::Lining => band(ring / 2.0, ring + whole_pixels(ring / 2.0)),
            Self::Icon(icon, size) => {
                let radius = room * f32::from(size) / 100.0;
                let reach = radius as i32 + 2;
                icon.placed(
                    Rect::new(centre.0 as i32 - reach, centre.1 as i32 - reach, 2 * reach + 1, 2 * reach + 1),
                    centre,
                    radius,
                )
            }
            Self::Number { value, face, pixels } => {
                lettering(&value.to_string(), Font { face, pixels: pixels.into() }, centre, room * 0.84, fonts)
            }
            Self::Letter { letter, face, pixels } => {
                lettering(&letter.to_string(), Font { face, pixels: pixels.into() }, centre, room * 0.84, fonts)
            }
        };
        Mask::from_fn(mask.bounds.intersection(whole), |pixel| match mask.at(pixel) {
            alpha @ 1.. if tiling.owns(facing, pixel) => alpha,
            _ => 0,
        })
    }
}

/// `digits` with their ink centred, and made smaller if they would leave a circle of `room`.
fn lettering(digits: &str, font: Font, centre: Spot, room: f32, fonts: &Fonts) -> Mask {
    const DIGIT_HEIGHT: f32 = 0.73;
    let width = fonts.width(Font { pixels: 100.0, ..font }, digits) as f32 / 100.0 - 0.1;
    let font = Font {
        pixels: font.pixels.min(2.0 * room / (width * width + DIGIT_HEIGHT * DIGIT_HEIGHT).sqrt()).max(1.0),
        ..font
    };
    let mut pen = 0;
    let place = |digit| {
        let mask = fonts.rasterise(font.face, digit, font.pixels);
        let bounds = mask.bounds.moved(Point::new(pen, 0));
        pen += fonts.advance(font, digit);
        Mask { bounds, ..mask }
    };
    let glyphs: Vec<Mask> = digits.chars().map(place).collect();
    let ink = glyphs.iter().fold(Rect::default(), |ink, glyph| ink.union(glyph.bounds));
    let start = |centre: f32, side: i32| (centre - side as f32 / 2.0 + 0.25) as i32;
    let bounds = Rect::new(start(centre.0, ink.width), start(centre.1, ink.height), ink.width, ink.height);
    Mask::from_fn(bounds, |pixel| {
        glyphs.iter().map(|glyph| glyph.at(pixel - bounds.origin() + ink.origin())).max().unwrap_or(0)
    })
}
