//! What the window should show.

use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

use super::cell_art::CellArt;
use super::figure::Figure;
use super::look::Look;
use super::op::{Op, Tile};
use super::repeat::{PERIOD, Repeat, Repeats};
use super::shape::Shape;
use crate::geometry::{Point, Rect, Size};
use crate::grid::{Board, Cell, Facing};
use crate::settings::Colour;
use crate::tiling::Tiling;

/// From the bottom up: the background, the board, then the parts in order.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub size: Size,
    pub background: Colour,
    pub board: Option<BoardScene>,
    pub parts: Vec<Part>,
}

/// A piece of a bar, menu or panel, which is repainted as a whole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    pub area: Rect,
    /// They start at the top left of `area`, and stay within `reach`.
    /// Shared, so that a part that is kept from one scene to the next costs little to copy or compare.
    pub ops: Rc<Vec<Op>>,
    /// Whether it covers its area and comes back often, as a digit of the clock does.
    pub is_tile: bool,
    /// What shows of it, where it is partly scrolled out of sight.
    pub clip: Option<Rect>,
}

impl Part {
    /// The area, with room at its sides for letters that lean out of their line.
    pub fn reach(&self) -> Rect {
        let lean = if self.is_tile || self.area.is_empty() { 0 } else { (self.area.height / 6 + 1).min(24) };
        let reach = self.area.inset(-lean, 0);
        self.clip.map_or(reach, |clip| clip.intersection(reach))
    }
}

/// Where the cells of a board lie in the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Projection {
    Cells {
        tiling: Tiling,
        origin: Point,
    },
    /// The cells are too small to draw, so the board is a plain map of specks.
    Overview(Rect),
}

impl Projection {
    pub fn bounds(self, board: Board) -> Rect {
        match self {
            Self::Cells { tiling, origin } => Rect::at(origin, tiling.extent(board)),
            Self::Overview(area) => area,
        }
    }

    pub fn cell_at(self, board: Board, pixel: Point) -> Option<Cell> {
        let (x, y) = match self {
            Self::Cells { tiling, origin } => tiling.owner(pixel - origin),
            Self::Overview(area) if area.contains(pixel) => (
                (pixel.x - area.x) * board.width() as i32 / area.width,
                (pixel.y - area.y) * board.height() as i32 / area.height,
            ),
            Self::Overview(_) => return None,
        };
        board.cell(x, y)
    }
}

/// The visible cells, and no others, so that a frame costs the same on any size of board.
#[derive(Clone, Debug, PartialEq)]
pub struct BoardScene {
    pub(super) frame: Frame,
    /// Row by row, over the frame's columns and rows.
    looks: Rc<Vec<Look>>,
    /// Looks that stand in for some of those, by ascending index. An overview has none.
    changes: Vec<(usize, Look)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Frame {
    projection: Projection,
    art: CellArt,
    board: Board,
    /// In an overview these count specks, of which there is at most one to a pixel.
    columns: Range<i32>,
    rows: Range<i32>,
}

impl BoardScene {
    pub fn new(board: Board, projection: Projection, visible: Rect, art: CellArt, look: impl Fn(Cell) -> Look) -> Self {
        let width = board.width() as i32;
        let height = board.height() as i32;
        let (columns, rows) = match projection {
            Projection::Cells { tiling, origin } => {
                tiling.span(board, Rect::at(visible.origin() - origin, visible.size()))
            }
            Projection::Overview(area) => (0..width.min(area.width), 0..height.min(area.height)),
        };
        let (across, down) = match projection {
            Projection::Cells { .. } => (width, height),
            Projection::Overview(_) => (columns.end, rows.end),
        };
        let shown: Vec<i32> = columns.clone().map(|x| x * width / across).collect();
        let mut looks = Vec::with_capacity(columns.len() * rows.len());
        for y in rows.clone().map(|y| y * height / down) {
            looks.extend(shown.iter().map(|&x| look(Cell((y * width + x) as u32))));
        }
        Self { frame: Frame { projection, art, board, columns, rows }, looks: Rc::new(looks), changes: Vec::new() }
    }

    /// A copy in which these cells, which must ascend, look otherwise. It costs nothing for the other cells.
    pub fn with(&self, changes: impl Iterator<Item = (Cell, Look)>) -> Self {
        let Frame { board, columns, rows, .. } = &self.frame;
        let in_sight = |(cell, look)| {
            let (x, y) = board.place(cell);
            (columns.contains(&x) && rows.contains(&y)).then(|| (self.index(x, y), look))
        };
        Self { frame: self.frame.clone(), looks: self.looks.clone(), changes: changes.filter_map(in_sight).collect() }
    }

    /// The indices of the looks that are not those of `old`, which has the same frame.
    pub(super) fn differences(&self, old: &Self) -> Vec<usize> {
        let is_changed =
            |scene: &Self, index: usize| scene.changes.binary_search_by_key(&index, |&(own, _)| own).is_ok();
        let of_old = old.changes.iter().map(|&(index, _)| index).filter(|&index| !is_changed(self, index));
        let compared = if Rc::ptr_eq(&self.looks, &old.looks) { 0 } else { self.looks.len() };
        let others = (0..compared).filter(|&index| {
            self.looks[index] != old.looks[index] && !is_changed(self, index) && !is_changed(old, index)
        });
        let all = self.changes.iter().map(|&(index, _)| index).chain(of_old).chain(others);
        all.filter(|&index| self.look_at(index) != old.look_at(index)).collect()
    }

    fn place(&self, index: usize) -> (i32, i32) {
        let across = self.frame.columns.len();
        (self.frame.columns.start + (index % across) as i32, self.frame.rows.start + (index / across) as i32)
    }

    fn index(&self, x: i32, y: i32) -> usize {
        let Frame { columns, rows, .. } = &self.frame;
        (y - rows.start) as usize * columns.len() + (x - columns.start) as usize
    }

    fn look_at(&self, index: usize) -> Look {
        self.changes
            .binary_search_by_key(&index, |&(own, _)| own)
            .map_or(self.looks[index], |found| self.changes[found].1)
    }

    fn look(&self, x: i32, y: i32) -> Look {
        self.look_at(self.index(x, y))
    }

    /// The look of a cell that is in sight.
    #[cfg(test)]
    pub fn look_of(&self, cell: Cell) -> Look {
        let (x, y) = self.frame.board.place(cell);
        self.look(x, y)
    }

    #[cfg(test)]
    pub fn board(&self) -> Board {
        self.frame.board
    }

    #[cfg(test)]
    pub fn projection(&self) -> Projection {
        self.frame.projection
    }

    #[cfg(test)]
    pub fn middle_of(&self, cell: Cell) -> Point {
        let (x, y) = self.frame.board.place(cell);
        self.box_at(x, y).centre()
    }

    fn box_at(&self, x: i32, y: i32) -> Rect {
        match self.frame.projection {
            Projection::Cells { tiling, origin } => tiling.cell_box(x, y).moved(origin),
            Projection::Overview(area) => {
                let edge = |y| area.y + area.height * y / self.frame.rows.end;
                Rect::new(area.x, edge(y), area.width, edge(y + 1) - edge(y)).column(x, self.frame.columns.end)
            }
        }
    }

    /// The box of the `index`th look.
    pub(super) fn box_of(&self, index: usize) -> Rect {
        let (x, y) = self.place(index);
        self.box_at(x, y)
    }

    /// The `index`th look with the gap around it, which can replace whatever was there.
    pub(super) fn tile_of(&self, index: usize) -> Option<Tile> {
        let Projection::Cells { tiling, .. } = self.frame.projection else { return None };
        let (x, y) = self.place(index);
        let art = &self.frame.art;
        let size = tiling.cell_size();
        let facing = Facing::of(tiling.grid, x, y);
        let layers = art
            .layers(self.look_at(index), tiling, facing)
            .map(|(colour, shape)| Op::Masks(colour, vec![(shape, Point::default())]));
        let ops = [Op::Fill(art.colours.background, vec![Rect::of(size)])].into_iter().chain(layers).collect();
        Some(Tile { size, footprint: Some(Shape::Cell { tiling, facing, figure: Figure::Footprint }), ops })
    }

    pub(super) fn paint(&self, area: Rect, repeats: Repeats, ops: &mut Vec<Op>) {
        match self.frame.projection {
            Projection::Cells { tiling, origin } => {
                self.paint_cells(tiling, origin - area.origin(), area.size(), repeats, ops)
            }
            Projection::Overview(_) => self.paint_specks(area, ops),
        }
    }

    /// Cells that look alike are painted together, one layer at a time.
    fn paint_cells(&self, tiling: Tiling, origin: Point, size: Size, repeats: Repeats, ops: &mut Vec<Op>) {
        let Frame { art, board, columns, rows, .. } = &self.frame;
        let common = |near: Range<i32>, all: &Range<i32>| near.start.max(all.start)..near.end.min(all.end);
        let (near_columns, near_rows) = tiling.span(*board, Rect::at(Point::default() - origin, size));
        let columns = common(near_columns, columns);
        let rows = common(near_rows, rows);

        let first_strip = Rect::new(origin.x, 0, tiling.across, size.height);
        let can_be_copied =
            |x: i32| repeats == Repeats::Copied && x >= columns.start && origin.x + x * tiling.across >= 0;
        let repeat = Repeat::longest(columns.clone(), |x| {
            !rows.is_empty()
                && can_be_copied(x - PERIOD)
                && rows.clone().all(|y| self.look(x, y) == self.look(x - PERIOD, y))
        });

        let mut alike: BTreeMap<(Look, Facing), Vec<Point>> = BTreeMap::new();
        for y in rows {
            for x in columns.clone().filter(|&x| !repeat.as_ref().is_some_and(|repeat| repeat.covers(x))) {
                let places = alike.entry((self.look(x, y), Facing::of(board.grid(), x, y))).or_default();
                places.push(origin + tiling.cell_box(x, y).origin());
            }
        }
        for ((look, facing), places) in alike {
            let run = |shape| places.iter().map(|&at| (shape, at)).collect();
            ops.extend(art.layers(look, tiling, facing).map(|(colour, shape)| Op::Masks(colour, run(shape))));
        }
        ops.extend(repeat.iter().flat_map(|repeat| repeat.copies(first_strip)));
    }

    fn paint_specks(&self, area: Rect, ops: &mut Vec<Op>) {
        let Frame { art, columns, rows, .. } = &self.frame;
        let within = |x, y| self.box_at(x, y).moved(Point::default() - area.origin());
        let mut alike: BTreeMap<Look, Vec<Rect>> = BTreeMap::new();
        let shows =
            |&y: &i32| !columns.is_empty() && self.box_at(0, y).union(self.box_at(columns.end - 1, y)).overlaps(area);
        for y in rows.clone().filter(shows) {
            let mut x = 0;
            for run in self.looks[y as usize * columns.len()..][..columns.len()].chunk_by(|a, b| a == b) {
                alike.entry(run[0]).or_default().push(within(x, y).union(within(x + run.len() as i32 - 1, y)));
                x += run.len() as i32;
            }
        }
        ops.extend(alike.into_iter().map(|(look, rects)| Op::Fill(art.speck(look), rects)));
    }
}

impl Scene {
    /// Everything that shows in `area`, starting at its top left.
    pub fn ops(&self, area: Rect) -> Vec<Op> {
        let mut ops = vec![Op::Fill(self.background, vec![Rect::of(area.size())])];
        if let Some(board) = &self.board {
            board.paint(area, Repeats::Copied, &mut ops);
        }
        for part in self.parts.iter().filter(|part| part.reach().overlaps(area)) {
            ops.extend(part.clip.map(|clip| Op::Clip(Some(clip.moved(Point::default() - area.origin())))));
            ops.extend(part.ops.iter().map(|op| op.moved(part.area.origin() - area.origin())));
            ops.extend(part.clip.map(|_| Op::Clip(None)));
        }
        ops
    }
}
