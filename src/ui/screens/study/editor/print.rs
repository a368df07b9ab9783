//! The picture that a position was read from, with a frame whose edges can be dragged.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::Range;

use xbomb_screenshot::{Photo, Screenshot};

use crate::game::Border;
use crate::geometry::{Point, Rect, Size};
use crate::grid::Cell;
use crate::paint::{Part, Sketch};
use crate::recording::MouseButton;
use crate::settings::Colour;
use crate::ui::input::PointerEvent;

/// How many cells of the picture show beyond each edge. That is as far as one drag goes.
const SURROUNDINGS: i32 = 3;
const MOST_RINGS: usize = 1000;
const FRAME: Colour = Colour::hex(0xff2fb2);

/// A part of a picture, across and down, in its own pixels.
type Cutout = [Range<f32>; 2];

/// Adds to the part that was begun last. A game's picture has few colours and long runs, so rectangles serve, on any
/// server.
pub fn draw_cutout(photo: &Photo, cutout: Cutout, area: Rect, sketch: &mut Sketch) {
    let coarse = |pixel: &[u8; 3]| pixel.map(|channel| channel & !7 | channel >> 5);
    let mut runs: BTreeMap<[u8; 3], Vec<Rect>> = BTreeMap::new();
    for (y, row) in (area.y..).zip(photo.part(cutout, [area.width as u16, area.height as u16]).rows()) {
        let mut x = area.x;
        for run in row.chunk_by(|a, b| coarse(a) == coarse(b)) {
            runs.entry(coarse(&run[0])).or_default().push(Rect::new(x, y, run.len() as i32, 1));
            x += run.len() as i32;
        }
    }
    for (colour, rects) in runs {
        sketch.fill_all(rects.into_iter(), Colour(colour));
    }
}

/// Where a reading's picture lies in the window.
pub struct PrintView<'a> {
    reading: &'a Screenshot,
    cutout: Cutout,
    area: Rect,
}

impl<'a> PrintView<'a> {
    /// As large as it can be within `room`.
    pub fn of(reading: &'a Screenshot, room: Rect) -> Self {
        let [_, _, width, height] = lines_of(reading);
        let around = |cells: i32| -SURROUNDINGS..cells + SURROUNDINGS;
        let [across, down] = reading.place_of([around(width), around(height)]);
        let within = |span: Range<f32>, length: u32| span.start.max(0.0)..span.end.min(length as f32);
        let cutout = [within(across, reading.photo().width()), within(down, reading.photo().height())];
        let [width, height] = [0, 1].map(|own| cutout[own].end - cutout[own].start);
        let scale = (room.width as f32 / width).min(room.height as f32 / height).max(0.0);
        Self { reading, cutout, area: room.centred(Size::new((scale * width) as i32, (scale * height) as i32)) }
    }

    /// Two halves of `area`, the first for the picture: side by side, or one above the other if that shows more.
    pub fn halves(reading: &Screenshot, area: Rect) -> [Rect; 2] {
        let upper = Rect { height: area.height / 2, ..area };
        if PrintView::of(reading, upper).area.width > PrintView::of(reading, area.column(0, 2)).area.width {
            [upper, Rect { y: upper.bottom(), height: area.height - upper.height, ..area }]
        } else {
            [area.column(0, 2), area.column(1, 2)]
        }
    }

    /// Around the cells between these lines, which are by `Border`.
    fn frame(&self, [left, top, right, bottom]: [i32; 4]) -> Rect {
        let spans = self.reading.place_of([left..right, top..bottom]);
        let [[x, right], [y, bottom]] = [(0, self.area.width), (1, self.area.height)].map(|(own, length)| {
            let Range { start, end } = self.cutout[own];
            [spans[own].start, spans[own].end].map(|place| ((place - start) / (end - start) * length as f32) as i32)
        });
        Rect::new(x, y, right - x, bottom - y).moved(self.area.origin())
    }

    /// `line` is the width of a ring.
    pub fn ring(&self, cells: impl Iterator<Item = Cell>, line: i32, sketch: &mut Sketch) {
        for cell in cells.take(MOST_RINGS) {
            let (x, y) = self.reading.cells().board().place(cell);
            let frame = self.frame([x, y, x + 1, y + 1]);
            sketch.begin(frame);
            sketch.fill_all(sides_of(frame, line).into_iter(), FRAME);
        }
    }

    /// How far `at` is from one side of the frame around `lines`, in pixels.
    fn distance(&self, at: Point, border: Border, lines: [i32; 4]) -> i32 {
        let frame = self.frame(lines);
        [frame.x - at.x, frame.y - at.y, frame.right() - at.x, frame.bottom() - at.y][border as usize].abs()
    }
}

fn sides_of(frame: Rect, line: i32) -> [Rect; 4] {
    let upright = Rect { width: line, ..frame };
    let level = Rect { height: line, ..frame };
    [upright, level, Rect { x: frame.right() - line, ..upright }, Rect { y: frame.bottom() - line, ..level }]
}

/// The lines around the board, by `Border`.
fn lines_of(reading: &Screenshot) -> [i32; 4] {
    let board = reading.cells().board();
    [0, 0, board.width() as i32, board.height() as i32]
}

#[derive(Clone, Copy)]
struct Drag {
    border: Border,
    lines: [i32; 4],
}

pub enum PrintEvent {
    Passed,
    Taken,
    /// The columns and the rows that the player wants, as the reading counts them.
    Framed([Range<i32>; 2]),
}

#[derive(Default)]
pub struct Print {
    drag: Option<Drag>,
    /// As it was last drawn.
    drawn: RefCell<Option<(Cutout, Part)>>,
}

impl Print {
    /// A press takes hold of the nearest edge.
    pub fn pointer(&mut self, event: PointerEvent, view: &PrintView) -> PrintEvent {
        let whole = lines_of(view.reading);
        match (event, self.drag) {
            (PointerEvent::Press(MouseButton::Left, at), _) if view.area.inset(-8, -8).contains(at) => {
                let nearest = Border::ALL.into_iter().min_by_key(|&border| view.distance(at, border, whole));
                self.drag = nearest.map(|border| Drag { border, lines: whole });
            }
            (PointerEvent::Moved(at), Some(Drag { border, .. })) => {
                let mut choices = Vec::new();
                for line in -SURROUNDINGS..=whole[2 + border as usize % 2] + SURROUNDINGS {
                    let mut lines = whole;
                    lines[border as usize] = line;
                    let frame = view.frame(lines);
                    let slack = view.frame([0, 0, 1, 1]).width / 7 + 1;
                    if !frame.is_empty() && view.area.inset(-slack, -slack).encloses(frame) {
                        choices.push(Drag { border, lines });
                    }
                }
                self.drag = choices.into_iter().min_by_key(|own| view.distance(at, border, own.lines)).or(self.drag);
            }
            (PointerEvent::Release(MouseButton::Left, _), Some(Drag { lines, .. })) => {
                self.drag = None;
                if lines != whole {
                    return PrintEvent::Framed([lines[0]..lines[2], lines[1]..lines[3]]);
                }
            }
            (PointerEvent::Lost, _) => {
                self.drag = None;
                return PrintEvent::Passed;
            }
            _ => return PrintEvent::Passed,
        }
        PrintEvent::Taken
    }

    /// `line` is the width of the frame.
    pub fn draw(&self, view: &PrintView, line: i32, sketch: &mut Sketch) {
        if view.area.is_empty() {
            return;
        }
        let mut drawn = self.drawn.borrow_mut();
        match drawn.as_ref().filter(|(cutout, part)| part.area == view.area && *cutout == view.cutout) {
            Some((_, part)) => sketch.parts.push(part.clone()),
            None => {
                sketch.begin(view.area);
                draw_cutout(view.reading.photo(), view.cutout.clone(), view.area, sketch);
                *drawn = sketch.parts.last().map(|part| (view.cutout.clone(), part.clone()));
            }
        }
        let frame = view.frame(self.drag.map_or(lines_of(view.reading), |drag| drag.lines)).inset(-line, -line);
        for side in sides_of(frame, line) {
            let is_upright = side.width < side.height;
            let handle =
                side.centred(if is_upright { Size::new(4 * line, 14 * line) } else { Size::new(14 * line, 4 * line) });
            sketch.begin(side.union(handle));
            sketch.fill(side, FRAME);
            sketch.framed(handle, 2 * line, line, FRAME, Colour::WHITE);
        }
    }
}
