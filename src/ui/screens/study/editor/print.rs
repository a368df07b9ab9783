//! The picture that a position was read from, beside that position.

use std::cell::RefCell;
use std::collections::BTreeMap;

use xbomb_screenshot::Photo;

use crate::geometry::{Rect, Size};
use crate::paint::{Part, Sketch};
use crate::settings::Colour;

pub struct Print {
    photo: Photo,
    /// As it was last drawn.
    part: RefCell<Option<Part>>,
}

impl Print {
    pub fn new(photo: Photo) -> Self {
        Self { photo, part: RefCell::default() }
    }

    /// The largest that it can be within `room`.
    fn size_in(&self, room: Size) -> Size {
        let width = self.photo.width() as f32;
        let height = self.photo.height() as f32;
        let scale = (room.width as f32 / width).min(room.height as f32 / height).max(0.0);
        Size::new((scale * width) as i32, (scale * height) as i32)
    }

    /// Two halves of `area`, the first for the picture: side by side, or one above the other if that shows more.
    pub fn halves(&self, area: Rect) -> [Rect; 2] {
        let upper = Rect { height: area.height / 2, ..area };
        if self.size_in(upper.size()).width > self.size_in(area.column(0, 2).size()).width {
            [upper, Rect { y: upper.bottom(), height: area.height - upper.height, ..area }]
        } else {
            [area.column(0, 2), area.column(1, 2)]
        }
    }

    pub fn draw(&self, room: Rect, sketch: &mut Sketch) {
        let area = room.centred(self.size_in(room.size()));
        if area.is_empty() {
            return;
        }
        if let Some(part) = self.part.borrow().as_ref().filter(|part| part.area == area) {
            return sketch.parts.push(part.clone());
        }
        // A game's picture has few colours and long runs, so rectangles serve, on any server.
        let coarse = |pixel: &[u8; 3]| pixel.map(|channel| (channel >> 4) * 17);
        let mut runs: BTreeMap<[u8; 3], Vec<Rect>> = BTreeMap::new();
        for (y, row) in (area.y..).zip(self.photo.resized(area.width as u16, area.height as u16).rows()) {
            let mut x = area.x;
            for run in row.chunk_by(|a, b| coarse(a) == coarse(b)) {
                runs.entry(coarse(&run[0])).or_default().push(Rect::new(x, y, run.len() as i32, 1));
                x += run.len() as i32;
            }
        }
        sketch.begin(area);
        for (colour, rects) in runs {
            sketch.fill_all(rects.into_iter(), Colour(colour));
        }
        self.part.replace(sketch.parts.last().cloned());
    }
}
