//! Carries out ops in memory: for servers without RENDER, for the icon, and for tests.

use std::collections::HashMap;

use super::fonts::Fonts;
use super::mask::Mask;
use super::op::Op;
use super::shape::Shape;
use crate::geometry::{Point, Rect, Size};
use crate::settings::Colour;
use crate::text::MEGABYTE;

const MOST_MASK_BYTES: usize = 16 * MEGABYTE;

#[derive(Default)]
pub struct Canvas {
    masks: HashMap<Shape, Mask>,
    mask_bytes: usize,
}

impl Canvas {
    /// The pixels, row by row.
    pub fn paint(&mut self, size: Size, ops: &[Op], fonts: &Fonts) -> Vec<Colour> {
        let mut clip = Rect::of(size);
        let mut pixels = vec![Colour::BLACK; (size.width * size.height) as usize];
        let row = |area: Rect, y: i32| (y * size.width + area.x) as usize..(y * size.width + area.right()) as usize;
        for op in ops {
            match op {
                Op::Clip(area) => clip = area.unwrap_or(Rect::of(size)).intersection(Rect::of(size)),
                Op::Fill(colour, rects) => {
                    for area in rects.iter().map(|rect| rect.intersection(clip)).filter(|area| !area.is_empty()) {
                        for y in area.y..area.bottom() {
                            pixels[row(area, y)].fill(*colour);
                        }
                    }
                }
                Op::Copy(from, to) => {
                    let back = from.origin() - *to;
                    let whole = Rect::of(size);
                    let to = from.intersection(whole).moved(Point::default() - back).intersection(whole);
                    for y in rows_of(to) {
                        pixels.copy_within(row(to.moved(back), y + back.y), row(to, y).start);
                    }
                }
                Op::Masks(colour, run) => {
                    for &(shape, at) in run {
                        let mask = self.mask(shape, fonts);
                        let area = mask.bounds.moved(at).intersection(clip);
                        for y in rows_of(area) {
                            for (x, pixel) in (area.x..).zip(&mut pixels[row(area, y)]) {
                                *pixel = blend(*pixel, *colour, mask.at(Point::new(x, y) - at));
                            }
                        }
                    }
                }
            }
        }
        pixels
    }

    fn mask(&mut self, shape: Shape, fonts: &Fonts) -> &Mask {
        if self.mask_bytes > MOST_MASK_BYTES {
            *self = Self::default();
        }
        self.masks.entry(shape).or_insert_with(|| {
            let mask = shape.rasterise(fonts);
            self.mask_bytes += mask.alpha.len() + size_of::<(Shape, Mask)>();
            mask
        })
    }
}

fn blend(under: Colour, over: Colour, alpha: u8) -> Colour {
    let alpha = u32::from(alpha);
    Colour(std::array::from_fn(|i| {
        ((u32::from(over.0[i]) * alpha + u32::from(under.0[i]) * (255 - alpha) + 127) / 255) as u8
    }))
}

fn rows_of(area: Rect) -> std::ops::Range<i32> {
    if area.is_empty() { 0..0 } else { area.y..area.bottom() }
}
