//! One glyph's outline, taken out of its font. `build.rs` uses this file too.

use std::borrow::Cow;

use ttf_parser::{Face, GlyphId, OutlineBuilder};

pub const UNITS_PER_EM: f32 = 2048.0;
/// A damaged font must not ask for a vast mask or endless work.
const FARTHEST: f32 = 2.0 * UNITS_PER_EM;
const MOST_POINTS: usize = 4000;

#[derive(Clone, Debug, Default)]
pub struct Outline {
    /// In ems.
    pub advance: f32,
    /// An entry of TrueType's `glyf` table. Empty for a blank.
    pub glyf: Cow<'static, [u8]>,
}

impl Outline {
    pub fn of(face: &Face, glyph: GlyphId) -> Self {
        let scale = UNITS_PER_EM / f32::from(face.units_per_em());
        let advance = (f32::from(face.glyph_hor_advance(glyph).unwrap_or(0)) * scale).min(FARTHEST) / UNITS_PER_EM;
        let mut builder = GlyfBuilder { scale, ..GlyfBuilder::default() };
        face.outline_glyph(glyph, &mut builder);
        Self { advance, glyf: builder.into_glyf().into() }
    }
}

pub fn words(words: &[u16]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_be_bytes()).collect()
}

#[derive(Default)]
struct GlyfBuilder {
    /// As in TrueType: x, y, and whether the point is on the curve.
    points: Vec<(i16, i16, bool)>,
    contour_ends: Vec<u16>,
    scale: f32,
    at: (f32, f32),
}

impl GlyfBuilder {
    fn add(&mut self, x: f32, y: f32, on_curve: bool) {
        let unit = |value: f32| (value * self.scale).clamp(-FARTHEST, FARTHEST) as i16;
        if self.points.len() < MOST_POINTS {
            self.points.push((unit(x), unit(y), on_curve));
        }
        self.at = (x, y);
    }

    fn into_glyf(mut self) -> Vec<u8> {
        self.close();
        if self.points.is_empty() {
            return Vec::new();
        }
        let mut glyf = words(&[&[self.contour_ends.len() as u16, 0, 0, 0, 0], &self.contour_ends[..], &[0]].concat());
        glyf.extend(self.points.iter().map(|&(.., on_curve)| u8::from(on_curve)));
        for axis in [|&(x, ..): &(i16, i16, bool)| x, |&(_, y, _): &(i16, i16, bool)| y] {
            let mut previous = 0;
            glyf.extend(
                self.points.iter().map(axis).flat_map(|at| (at - std::mem::replace(&mut previous, at)).to_be_bytes()),
            );
        }
        glyf.resize(glyf.len().next_multiple_of(2), 0);
        glyf
    }
}

impl OutlineBuilder for GlyfBuilder {
    fn move_to(&mut self, x: f32, y: f32) {
        self.close();
        self.add(x, y, true);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.add(x, y, true);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.add(x1, y1, false);
        self.add(x, y, true);
    }

    /// TrueType has no cubic curves; two quadratic ones come close enough.
    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let (x0, y0) = self.at;
        self.add(x0 + 0.75 * (x1 - x0), y0 + 0.75 * (y1 - y0), false);
        self.quad_to(x + 0.75 * (x2 - x), y + 0.75 * (y2 - y), x, y);
    }

    fn close(&mut self) {
        let last = self.points.len().checked_sub(1).map(|last| last as u16);
        if last != self.contour_ends.last().copied() {
            self.contour_ends.extend(last);
        }
    }
}
