//! Builds the parts of a scene from boxes, icons and text.

use std::rc::Rc;

use super::fonts::{Fonts, whole_pixels};
use super::icon::Icon;
use super::op::Op;
use super::repeat::Repeats;
use super::scene::{BoardScene, Part};
use super::shape::Shape;
use crate::geometry::{Point, Rect, Size};
use crate::settings::{Colour, Font};

/// Text that is too long shrinks to this share of its size before it is cut.
const SMALLEST_SHARE: f32 = 0.78;
/// In pixels. Longer lines are made of several, so that their masks stay small.
const LONGEST_SEGMENT: i32 = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// Takes window coordinates. Whatever is drawn goes to the part begun last.
pub struct Sketch<'a> {
    pub fonts: &'a Fonts,
    pub parts: Vec<Part>,
    /// Confines the parts that are begun while it is set.
    pub clip: Option<Rect>,
}

impl<'a> Sketch<'a> {
    pub fn new(fonts: &'a Fonts) -> Self {
        Self { fonts, parts: Vec::with_capacity(48), clip: None }
    }

    pub fn begin(&mut self, area: Rect) {
        let clip = self.clip.filter(|clip| !clip.encloses(area));
        self.parts.push(Part { area, ops: Rc::default(), is_tile: false, clip });
    }

    /// Begins a part that covers its area and comes back often.
    pub fn begin_tile(&mut self, area: Rect, background: Colour) {
        self.parts.push(Part { area, ops: Rc::default(), is_tile: true, clip: None });
        self.fill(area, background);
    }

    fn add(&mut self, op: impl FnOnce(Rect) -> Op) {
        if let Some(part) = self.parts.last_mut() {
            Rc::make_mut(&mut part.ops).push(op(part.area));
        }
    }

    pub fn fill(&mut self, rect: Rect, colour: Colour) {
        self.add(|area| Op::Fill(colour, vec![rect.intersection(area).moved(Point::default() - area.origin())]));
    }

    /// Many rectangles for the price of one.
    pub fn fill_all(&mut self, rects: impl Iterator<Item = Rect>, colour: Colour) {
        self.add(|area| {
            Op::Fill(
                colour,
                rects.map(|rect| rect.intersection(area).moved(Point::default() - area.origin())).collect(),
            )
        });
    }

    /// Cuts off whatever is drawn beyond the part begun last.
    pub fn confine(&mut self) {
        if let Some(part) = self.parts.last_mut() {
            part.clip = Some(part.clip.map_or(part.area, |clip| clip.intersection(part.area)));
        }
    }

    /// A line through `points`, which is cut off at the edges of the part.
    pub fn line(&mut self, points: &[Point], width: f32, colour: Colour) {
        let width = (2.0 * width).max(2.0) as u8;
        let mut run = Vec::new();
        for ends in points.windows(2) {
            let whole = ends[1] - ends[0];
            let pieces = whole.x.abs().max(whole.y.abs()) / LONGEST_SEGMENT + 1;
            let joint = |piece: i32| ends[0] + Point::new(whole.x * piece / pieces, whole.y * piece / pieces);
            run.extend((0..pieces).map(|piece| {
                let step = joint(piece + 1) - joint(piece);
                (Shape::Segment { across: step.x as i8, down: step.y as i8, width }, joint(piece))
            }));
        }
        self.confine();
        self.add(|area| Op::Masks(colour, run.into_iter().map(|(shape, at)| (shape, at - area.origin())).collect()));
    }

    /// An icon around each of `centres`, cut off at the edges of the part.
    pub fn dots(&mut self, icon: Icon, centres: &[Point], side: i32, colour: Colour) {
        let shape = Shape::Icon { icon, side: side.max(1) as u16 };
        let corner = Point::new(side / 2, side / 2);
        self.confine();
        self.add(|area| Op::Masks(colour, centres.iter().map(|&at| (shape, at - corner - area.origin())).collect()));
    }

    pub fn rounded(&mut self, rect: Rect, radius: i32, colour: Colour) {
        let radius = radius.min(rect.width / 2).min(rect.height / 2);
        let disc = Shape::Icon { icon: Icon::Disc, side: 2 * radius as u16 };
        let right = rect.right() - 2 * radius;
        let bottom = rect.bottom() - 2 * radius;
        if radius > 0 {
            let corners = [(rect.x, rect.y), (right, rect.y), (rect.x, bottom), (right, bottom)];
            self.add(|area| Op::Masks(colour, corners.map(|(x, y)| (disc, Point::new(x, y) - area.origin())).to_vec()));
        }
        self.fill(rect.inset(radius, 0), colour);
        self.fill(rect.inset(0, radius), colour);
    }

    /// A rounded box with a border of `width`.
    pub fn framed(&mut self, rect: Rect, radius: i32, width: i32, border: Colour, inside: Colour) {
        self.rounded(rect, radius, border);
        self.rounded(rect.inset(width, width), (radius - width).max(0), inside);
    }

    /// A small board, which must lie within the part.
    pub fn board(&mut self, board: &BoardScene) {
        if let Some(part) = self.parts.last_mut() {
            board.paint(part.area, Repeats::Drawn, Rc::make_mut(&mut part.ops));
        }
    }

    /// Centred in `rect`, and no larger than it.
    pub fn icon(&mut self, icon: Icon, rect: Rect, side: i32, colour: Colour) {
        let side = side.min(rect.width).min(rect.height);
        let at = rect.centred(Size::new(side, side)).origin();
        if side > 0 {
            self.add(|area| Op::Masks(colour, vec![(Shape::Icon { icon, side: side as u16 }, at - area.origin())]));
        }
    }

    /// One line that stays within `rect`: it shrinks a little if it must, and is then cut short.
    pub fn text(&mut self, text: &str, rect: Rect, align: Align, font: Font, colour: Colour) {
        let tallest = (rect.height * 4 / 5) as f32;
        let mut font = Font { pixels: font.pixels.min(tallest), ..font };
        let smallest = font.pixels * SMALLEST_SHARE;
        let mut width = self.fonts.width(font, text);
        while width > rect.width && font.pixels - 1.0 >= smallest {
            font.pixels -= 1.0;
            width = self.fonts.width(font, text);
        }
        let mut shown: Vec<char> = text.chars().collect();
        if width > rect.width {
            width += self.fonts.advance(font, '…');
            while width > rect.width
                && let Some(last) = shown.pop()
            {
                width -= self.fonts.advance(font, last);
            }
            shown.push('…');
        }
        if width > rect.width || font.pixels < 4.0 {
            return;
        }
        let left = match align {
            Align::Left => rect.x,
            Align::Centre => rect.x + (rect.width - width) / 2,
            Align::Right => rect.right() - width,
        };
        // Capitals are centred.
        let pixels = whole_pixels(font);
        let mut pen = Point::new(left, rect.y + (rect.height + i32::from(pixels) * 73 / 100 + 1) / 2);
        let mut run = Vec::with_capacity(shown.len());
        for character in shown {
            if character != ' ' {
                run.push((Shape::Glyph { face: font.face, pixels, character }, pen));
            }
            pen.x += self.fonts.advance(font, character);
        }
        self.add(|area| Op::Masks(colour, run.into_iter().map(|(shape, at)| (shape, at - area.origin())).collect()));
    }
}
