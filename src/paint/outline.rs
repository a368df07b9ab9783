//! One glyph's outline. fontdue prepares every glyph of a font as it loads it, which takes 40 ms
//! and 20 MB for ours and far more for others, so it is handed a font of one glyph at a time.

use ttf_parser::{Face, GlyphId, OutlineBuilder};

use super::Mask;
use crate::geometry::Rect;

const UNITS_PER_EM: f32 = 2048.0;
/// A damaged font must not ask for a vast mask or endless work.
const FARTHEST: f32 = 2.0 * UNITS_PER_EM;
const MOST_POINTS: usize = 4000;

#[derive(Clone, Debug, Default)]
pub struct Outline {
    /// In ems.
    pub advance: f32,
    /// As in TrueType: x, y, and whether the point is on the curve.
    points: Vec<(i16, i16, bool)>,
    contour_ends: Vec<u16>,
}

impl Outline {
    pub fn of(face: &Face, glyph: GlyphId) -> Self {
        let scale = UNITS_PER_EM / f32::from(face.units_per_em());
        let advance = (f32::from(face.glyph_hor_advance(glyph).unwrap_or(0)) * scale).min(FARTHEST) / UNITS_PER_EM;
        let mut pen = Pen { outline: Self { advance, ..Self::default() }, scale, at: (0.0, 0.0) };
        face.outline_glyph(glyph, &mut pen);
        pen.close();
        pen.outline
    }

    pub fn is_blank(&self) -> bool {
        self.points.is_empty()
    }

    pub fn rasterise(&self, pixels: f32) -> Mask {
        let settings =
            fontdue::FontSettings { scale: pixels.max(40.0), load_substitutions: false, ..Default::default() };
        let Ok(font) = fontdue::Font::from_bytes(self.as_font(), settings) else { return Mask::default() };
        let (metrics, alpha) = font.rasterize_indexed(0, pixels);
        let (width, height) = (metrics.width as i32, metrics.height as i32);
        Mask { bounds: Rect::new(metrics.xmin, -metrics.ymin - height, width, height), alpha }
    }

    /// The least TrueType file that has this outline as glyph 0.
    fn as_font(&self) -> Vec<u8> {
        let words = |words: &[u16]| words.iter().flat_map(|word| word.to_be_bytes()).collect::<Vec<u8>>();
        let mut glyf = words(&[&[self.contour_ends.len() as u16, 0, 0, 0, 0], &self.contour_ends[..], &[0]].concat());
        glyf.extend(self.points.iter().map(|&(.., on_curve)| u8::from(on_curve)));
        for axis in [|&(x, ..): &(i16, i16, bool)| x, |&(_, y, _): &(i16, i16, bool)| y] {
            let mut previous = 0;
            glyf.extend(
                self.points.iter().map(axis).flat_map(|at| (at - std::mem::replace(&mut previous, at)).to_be_bytes()),
            );
        }
        glyf.resize(glyf.len().next_multiple_of(2), 0);
        let mut head = [0; 27];
        (head[0], head[9]) = (1, UNITS_PER_EM as u16);
        let loca = words(&[0, glyf.len() as u16 / 2]);
        let tables = [
            (b"glyf", glyf),
            (b"head", words(&head)),
            (b"hhea", vec![0; 36]),
            (b"loca", loca),
            (b"maxp", words(&[0, 0x5000, 1])),
        ];

        let mut font = words(&[1, 0, tables.len() as u16, 0, 0, 0]);
        let mut offset = font.len() + 16 * tables.len();
        for (tag, table) in &tables {
            font.extend([**tag, [0; 4], (offset as u32).to_be_bytes(), (table.len() as u32).to_be_bytes()].concat());
            offset += table.len();
        }
        font.extend(tables.into_iter().flat_map(|(_, table)| table));
        font
    }
}

struct Pen {
    outline: Outline,
    scale: f32,
    at: (f32, f32),
}

impl Pen {
    fn add(&mut self, x: f32, y: f32, on_curve: bool) {
        let unit = |value: f32| (value * self.scale).clamp(-FARTHEST, FARTHEST) as i16;
        if self.outline.points.len() < MOST_POINTS {
            self.outline.points.push((unit(x), unit(y), on_curve));
        }
        self.at = (x, y);
    }
}

impl OutlineBuilder for Pen {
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
        let last = self.outline.points.len().checked_sub(1).map(|last| last as u16);
        if last != self.outline.contour_ends.last().copied() {
            self.outline.contour_ends.extend(last);
        }
    }
}
