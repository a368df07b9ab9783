//! Rasterises an outline. fontdue prepares every glyph of a font as it loads it, which takes 40 ms
//! and 20 MB for ours and far more for others, so it is handed a font of one glyph at a time.
//! `build.rs` uses this file too.

use super::outline::{Outline, UNITS_PER_EM, words};

/// The sizes of the first screen at a scale of 1, with whether they are regular. Their ASCII is rasterised at build time.
pub const READY_SIZES: [(u8, bool); 5] = [(12, true), (12, false), (13, false), (14, false), (17, false)];

/// The left, top, width and height from the start of the baseline, and the rows of alpha.
pub fn rasterise(outline: &Outline, pixels: f32) -> ([i32; 4], Vec<u8>) {
    let settings = fontdue::FontSettings { scale: pixels.max(40.0), load_substitutions: false, ..Default::default() };
    let Ok(font) = fontdue::Font::from_bytes(font_of(&outline.glyf), settings) else { return Default::default() };
    let (metrics, alpha) = font.rasterize_indexed(0, pixels);
    let width = metrics.width as i32;
    let height = metrics.height as i32;
    ([metrics.xmin, -metrics.ymin - height, width, height], alpha)
}

/// The least TrueType file that has `glyf` as glyph 0.
fn font_of(glyf: &[u8]) -> Vec<u8> {
    let mut head = [0; 27];
    (head[0], head[9]) = (1, UNITS_PER_EM as u16);
    let tables = [
        (b"glyf", glyf.to_vec()),
        (b"head", words(&head)),
        (b"hhea", vec![0; 36]),
        (b"loca", words(&[0, glyf.len() as u16 / 2])),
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
