//! Zooming and panning.

use crate::geometry::{Point, Rect, Size};
use crate::grid::{Board, Cell, Grid};
use crate::paint::Projection;
use crate::recording::BoardPoint;
use crate::tiling::Tiling;

// Widths of a cell, in pixels.
const SMALLEST_CELL: i32 = 6;
const LARGEST_CELL: i32 = 1024;
/// At a scale of 1.
const LARGEST_ZOOM: f32 = 160.0;

/// The space around a board.
pub fn margin(scale: f32) -> i32 {
    (16.0 * scale) as i32
}

/// Whether to show the whole of `board` with these cells. The classic sizes always are.
pub fn is_readable(board: Board, tiling: Tiling, scale: f32) -> bool {
    (board.width() <= 30 && board.height() <= 16) || tiling.inner_radius() >= 8.0 * scale
}

/// The cells that a board too big to read starts with.
pub fn close_up(grid: Grid, scale: f32) -> Tiling {
    let width = match grid {
        Grid::Square | Grid::Hexagon => 30.0,
        Grid::Triangle => 46.0,
    };
    Tiling::new(grid, (width * scale) as i32)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Across,
    Down,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Zoom {
    /// Fit the board if it can then be read.
    Automatic,
    Fit,
    CellWidth(i32),
    /// Even where larger cells would fit.
    Fixed(i32),
}

/// What the player has chosen to look at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    zoom: Zoom,
    /// The point of the board that is in the middle, as shares of its width and height.
    focus: (f64, f64),
}

/// A viewport worked out for one board and one window.
#[derive(Clone, Copy, Debug)]
pub struct Framing {
    board: Board,
    area: Rect,
    scale: f32,
    /// The width of the cells with which the board just fits; 0 if none can be drawn.
    fitting_width: i32,
    pub projection: Projection,
}

#[derive(Clone, Copy, Debug)]
pub struct ScrollBar {
    pub axis: Axis,
    pub track: Rect,
    pub thumb: Rect,
}

impl Default for Viewport {
    fn default() -> Self {
        Self { zoom: Zoom::Automatic, focus: (0.5, 0.5) }
    }
}

impl Viewport {
    /// Until the player zooms, the cells have this width.
    pub fn with_cell_size(self, width: Option<i32>) -> Self {
        match (self.zoom, width) {
            (Zoom::Automatic | Zoom::Fit, Some(width)) => Self { zoom: Zoom::Fixed(width), ..self },
            _ => self,
        }
    }

    pub fn framing(self, board: Board, area: Rect, scale: f32) -> Framing {
        let margin = margin(scale).min(area.width.min(area.height) / 26);
        let room = area.inset(margin, margin);
        let fitting = Tiling::fitting(board, room.size(), LARGEST_CELL);
        let fitting_width =
            fitting.map(|tiling| tiling.cell_size().width).filter(|&width| width >= SMALLEST_CELL).unwrap_or(0);
        let tiling = match self.zoom {
            Zoom::Automatic if !is_readable(board, fitting.unwrap_or(Tiling::new(board.grid(), 1)), scale) => {
                Some(close_up(board.grid(), scale))
            }
            Zoom::Fixed(width) => Some(Tiling::new(board.grid(), width)),
            Zoom::CellWidth(width) if width > fitting_width => Some(Tiling::new(board.grid(), width)),
            _ => {
                if fitting_width > 0 {
                    fitting
                } else {
                    None
                }
            }
        };
        let projection = match tiling {
            Some(tiling) => {
                let extent = tiling.extent(board);
                let start = |from: i32, room: i32, side: i32, focus: f64| {
                    if side > room {
                        (from + room / 2 - (focus * f64::from(side) + 0.5) as i32).clamp(from + room - side, from)
                    } else {
                        from + (room - side) / 2
                    }
                };
                let origin = Point::new(
                    start(room.x, room.width, extent.width, self.focus.0),
                    start(room.y, room.height, extent.height, self.focus.1),
                );
                Projection::Cells { tiling, origin }
            }
            None => {
                let shape = Tiling::new(board.grid(), 64).extent(board);
                let shrink = (f64::from(room.width) / f64::from(shape.width))
                    .min(f64::from(room.height) / f64::from(shape.height));
                let side = |side: i32| ((f64::from(side) * shrink) as i32).max(1);
                Projection::Overview(room.centred(Size::new(side(shape.width), side(shape.height))))
            }
        };
        Framing { board, area, scale, fitting_width, projection }
    }

    pub fn fit(&mut self) {
        *self = Self { zoom: Zoom::Fit, ..Self::default() };
    }

    pub fn pan(&mut self, framing: Framing, by: Point) {
        self.focus = framing.share_at(framing.area.centre() + by);
    }

    /// One step in or out, keeping what is under `anchor` there.
    pub fn zoom(&mut self, framing: Framing, closer: bool, anchor: Point) {
        let width = framing.tiling().map_or(0, |tiling| tiling.cell_size().width);
        let largest = ((LARGEST_ZOOM * framing.scale) as i32).min(LARGEST_CELL).max(width);
        let wanted = if closer { (width * 5 / 4 + 2).clamp(SMALLEST_CELL, largest) } else { width * 4 / 5 - 1 };
        if wanted <= framing.fitting_width.max(SMALLEST_CELL - 1) {
            self.fit()
        } else {
            self.zoom_to(framing, wanted, anchor)
        }
    }

    /// Zooms in, about the middle, if the cells are too small to follow an explanation on.
    pub fn make_legible(&mut self, framing: Framing) {
        if framing.tiling().is_none_or(|tiling| tiling.inner_radius() < 6.0 * framing.scale) {
            self.close_in(framing, framing.area.centre());
        }
    }

    /// From an overview straight to cells that can be read.
    pub fn close_in(&mut self, framing: Framing, anchor: Point) {
        self.zoom_to(framing, close_up(framing.board.grid(), framing.scale).cell_size().width, anchor);
    }

    fn zoom_to(&mut self, framing: Framing, width: i32, anchor: Point) {
        let share = framing.share_at(anchor);
        let extent = Tiling::new(framing.board.grid(), width).extent(framing.board);
        let off_centre = framing.area.centre() - anchor;
        self.zoom = Zoom::CellWidth(width);
        self.focus = (
            share.0 + f64::from(off_centre.x) / f64::from(extent.width),
            share.1 + f64::from(off_centre.y) / f64::from(extent.height),
        );
    }

    /// Brings `cell` and its neighbours into sight: by a nudge if it is close, or else to the middle.
    pub fn reveal(&mut self, framing: Framing, cell: Cell) {
        let Some(target) = framing.box_of(cell) else { return };
        let around = target
            .inset(-target.width.min(framing.area.width / 4) - 8, -target.height.min(framing.area.height / 4) - 8);
        let nudge = |from: i32, to: i32, start: i32, end: i32| (from - start).min(0) + (to - end).max(0);
        let area = framing.area;
        let by = if around.overlaps(area) {
            Point::new(
                nudge(around.x, around.right(), area.x, area.right()),
                nudge(around.y, around.bottom(), area.y, area.bottom()),
            )
        } else {
            target.centre() - area.centre()
        };
        self.pan(framing, by);
    }

    pub fn scroll_to(&mut self, framing: Framing, axis: Axis, pointer: Point) {
        let share = |at: i32, side: i32| (f64::from(at) / f64::from(side.max(1))).clamp(0.0, 1.0);
        match axis {
            Axis::Across => self.focus.0 = share(pointer.x - framing.area.x, framing.area.width),
            Axis::Down => self.focus.1 = share(pointer.y - framing.area.y, framing.area.height),
        }
    }
}

impl Framing {
    pub fn tiling(self) -> Option<Tiling> {
        if let Projection::Cells { tiling, .. } = self.projection { Some(tiling) } else { None }
    }

    pub fn is_overview(self) -> bool {
        self.tiling().is_none()
    }

    pub fn cell_at(self, pixel: Point) -> Option<Cell> {
        self.projection.cell_at(self.board, pixel)
    }

    pub fn box_of(self, cell: Cell) -> Option<Rect> {
        let Projection::Cells { tiling, origin } = self.projection else { return None };
        let (x, y) = self.board.place(cell);
        Some(tiling.cell_box(x, y).moved(origin))
    }

    /// Where `pixel` is on the board, whatever the zoom.
    pub fn board_point(self, pixel: Point) -> BoardPoint {
        let bounds = self.bounds();
        let extent = Tiling::of_recordings(self.board.grid()).extent(self.board);
        let scaled = |at: i32, own: i32, side: i32| {
            ((2 * i64::from(at) + 1) * i64::from(side)).div_euclid(2 * i64::from(own)).clamp(-9999, 99_999) as i32
        };
        BoardPoint {
            x: scaled(pixel.x - bounds.x, bounds.width, extent.width),
            y: scaled(pixel.y - bounds.y, bounds.height, extent.height),
        }
    }

    /// The inverse of `board_point`, kept near the window.
    pub fn pixel_of(self, at: BoardPoint) -> Point {
        const FARTHEST: i64 = 30_000;
        let bounds = self.bounds();
        let extent = Tiling::of_recordings(self.board.grid()).extent(self.board);
        let scaled = |at: i32, start: i32, own: i32, side: i32| {
            (i64::from(start) + i64::from(at) * i64::from(own) / i64::from(side)).clamp(-FARTHEST, FARTHEST) as i32
        };
        Point::new(
            scaled(at.x, bounds.x, bounds.width, extent.width),
            scaled(at.y, bounds.y, bounds.height, extent.height),
        )
    }

    pub fn shows(self, cell: Cell) -> bool {
        self.box_of(cell).is_none_or(|area| area.overlaps(self.area))
    }

    pub fn reaches_below(self, y: i32) -> bool {
        self.bounds().bottom().min(self.area.bottom()) > y
    }

    pub fn rows_in_sight(self) -> i32 {
        let rows = i64::from(self.board.height()) * i64::from(self.area.height) / i64::from(self.bounds().height);
        (rows as i32 - 1).max(1)
    }

    /// How far a drag may go and still be a click. None while the board does not overflow.
    pub fn drag_slack(self) -> Option<i32> {
        self.scroll_bars().next().and(self.tiling()).map(|tiling| tiling.cell_size().width)
    }

    /// One for each direction in which the board overflows.
    pub fn scroll_bars(self) -> impl Iterator<Item = ScrollBar> {
        let area = self.area;
        let bounds = self.bounds();
        let thickness = (10.0 * self.scale) as i32;
        // The start and the length of a thumb, in a track as long as the window.
        let thumb = |hidden: i32, window: i32, side: i32| {
            let length =
                (i64::from(window).pow(2) / i64::from(side)).max(3 * i64::from(thickness)).min(window.into()) as i32;
            let start =
                i64::from(hidden.clamp(0, side - window)) * i64::from(window - length) / i64::from(side - window);
            (start as i32, length)
        };
        let across = (bounds.width > area.width).then(|| {
            let (start, width) = thumb(area.x - bounds.x, area.width, bounds.width);
            let track = Rect::new(area.x, area.bottom() - thickness, area.width, thickness).intersection(area);
            ScrollBar { axis: Axis::Across, track, thumb: Rect { x: area.x + start, width, ..track } }
        });
        let down = (bounds.height > area.height).then(|| {
            let (start, height) = thumb(area.y - bounds.y, area.height, bounds.height);
            let track = Rect::new(area.right() - thickness, area.y, thickness, area.height).intersection(area);
            ScrollBar { axis: Axis::Down, track, thumb: Rect { y: area.y + start, height, ..track } }
        });
        across.into_iter().chain(down)
    }

    fn bounds(self) -> Rect {
        self.projection.bounds(self.board)
    }

    fn share_at(self, pixel: Point) -> (f64, f64) {
        let bounds = self.bounds();
        let share = |at: i32, side: i32| (f64::from(at) / f64::from(side)).clamp(0.0, 1.0);
        (share(pixel.x - bounds.x, bounds.width), share(pixel.y - bounds.y, bounds.height))
    }
}
