//! Where the cells of a grid lie.

use std::ops::Range;

use crate::geometry::{Point, Rect, Size};
use crate::grid::{Board, Cell, Facing, Grid};
use crate::recording::BoardPoint;

/// A grid laid out in pixels. Corners fall on whole pixels, so all cells that face one way look
/// alike, and every pixel belongs to exactly one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tiling {
    /// The shape of the cells.
    pub grid: Grid,
    /// From one column to the next.
    pub across: i32,
    /// From one row to the next.
    down: i32,
}

impl Tiling {
    /// Cells about `width` pixels wide.
    pub fn new(grid: Grid, width: i32) -> Self {
        let half = (width / 2).max(1);
        let height = (half * 1732 + 500) / 1000;
        let (across, down) = match grid {
            Grid::Square => (width.max(1), width.max(1)),
            Grid::Hexagon => (2 * half, height),
            Grid::Triangle => (half, height),
        };
        Self { grid, across, down }
    }

    /// That in which a recording gives the pointer's place.
    pub fn of_recordings(grid: Grid) -> Self {
        Self::new(grid, BoardPoint::CELL_WIDTH)
    }

    /// The largest cells, up to `widest`, with which `board` fits in `room`.
    pub fn fitting(board: Board, room: Size, widest: i32) -> Option<Self> {
        let bound = (2 * room.width / board.width() as i32).min(2 * room.height / board.height() as i32).min(widest);
        let mut fits = 1;
        let mut too_wide = bound + 1;
        while fits + 1 < too_wide {
            let middle = (fits + too_wide) / 2;
            if Self::new(board.grid(), middle).extent(board).fits_in(room) { fits = middle } else { too_wide = middle }
        }
        (fits > 1).then(|| Self::new(board.grid(), fits))
    }

    /// The height of a hexagon's pointed top, which the row above overlaps.
    fn cap(self) -> i32 {
        match self.grid {
            Grid::Square | Grid::Triangle => 0,
            Grid::Hexagon => (self.down + 1) / 3,
        }
    }

    /// The box around one cell.
    pub fn cell_size(self) -> Size {
        let width = match self.grid {
            Grid::Square | Grid::Hexagon => self.across,
            Grid::Triangle => 2 * self.across,
        };
        Size::new(width, self.down + self.cap())
    }

    /// The box around all of `board`.
    pub fn extent(self, board: Board) -> Size {
        let overhang = match self.grid {
            Grid::Square => 0,
            Grid::Hexagon => self.across / 2,
            Grid::Triangle => self.across,
        };
        Size::new(board.width() as i32 * self.across + overhang, board.height() as i32 * self.down + self.cap())
    }

    /// The box around the cell in column `x` and row `y`.
    pub fn cell_box(self, x: i32, y: i32) -> Rect {
        let shift = match self.grid {
            Grid::Square | Grid::Triangle => 0,
            Grid::Hexagon => y.rem_euclid(2) * (self.across / 2),
        };
        Rect::at(Point::new(x * self.across + shift, y * self.down), self.cell_size())
    }

    /// The middle of the box around `cell`.
    pub fn middle_of(self, cell: Cell, board: Board) -> Point {
        let (x, y) = board.place(cell);
        self.cell_box(x, y).centre()
    }

    /// A cell's corners within its box, clockwise.
    pub fn outline(self, facing: Facing) -> Vec<(i32, i32)> {
        let Size { width, height } = self.cell_size();
        let middle = width / 2;
        let cap = self.cap();
        match (self.grid, facing) {
            (Grid::Square, _) => vec![(0, 0), (width, 0), (width, height), (0, height)],
            (Grid::Hexagon, _) => {
                vec![(middle, 0), (width, cap), (width, self.down), (middle, height), (0, self.down), (0, cap)]
            }
            (Grid::Triangle, Facing::Up) => vec![(middle, 0), (width, height), (0, height)],
            (Grid::Triangle, Facing::Down) => vec![(0, 0), (width, 0), (middle, height)],
        }
    }

    /// The radius of the largest circle within a cell.
    pub fn inner_radius(self) -> f32 {
        match self.grid {
            Grid::Square | Grid::Hexagon => self.across as f32 / 2.0,
            Grid::Triangle => self.down as f32 / 3.0,
        }
    }

    /// The column and row that own `pixel`, on a board without edges.
    pub fn owner(self, pixel: Point) -> (i32, i32) {
        let y = pixel.y.div_euclid(self.down);
        // Doubled, so that a pixel's centre is a whole number.
        let depth = 2 * pixel.y.rem_euclid(self.down) + 1;
        match self.grid {
            Grid::Square => (pixel.x.div_euclid(self.across), y),
            Grid::Hexagon => {
                let column = |y| (pixel.x - self.cell_box(0, y).x).div_euclid(self.across);
                let off_centre = (2 * (pixel.x - self.cell_box(column(y), y).x) + 1 - self.across).abs();
                let above_cap = depth * self.across < 2 * self.cap() * off_centre;
                let y = y - i32::from(above_cap);
                (column(y), y)
            }
            Grid::Triangle => {
                let x = pixel.x.div_euclid(self.across);
                let along = (2 * pixel.x.rem_euclid(self.across) + 1) * self.down;
                let left_edge = match Facing::of(self.grid, x, y) {
                    Facing::Up => (2 * self.down - depth) * self.across,
                    Facing::Down => depth * self.across,
                };
                (x - i32::from(along < left_edge), y)
            }
        }
    }

    /// Whether a cell that faces this way owns `pixel` of its box.
    pub fn owns(self, facing: Facing, pixel: Point) -> bool {
        let x = i32::from(facing == Facing::Down);
        self.owner(pixel + self.cell_box(x, 0).origin()) == (x, 0)
    }

    /// The columns and rows of `board` that may reach into `area`.
    pub fn span(self, board: Board, area: Rect) -> (Range<i32>, Range<i32>) {
        let range = |from: i32, to: i32, step: i32, side: u32| {
            from.div_euclid(step).clamp(0, side as i32)..((to - 1).div_euclid(step) + 1).clamp(0, side as i32)
        };
        (
            range(area.x - self.across, area.right(), self.across, board.width()),
            range(area.y - self.cap(), area.bottom(), self.down, board.height()),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tilings() -> impl Iterator<Item = Tiling> {
        Grid::ALL.into_iter().flat_map(|grid| (2..44).map(move |width| Tiling::new(grid, width)))
    }

    #[test]
    fn every_pixel_lies_within_the_outline_and_the_footprint_of_its_owner() {
        for tiling in tilings() {
            for pixel in (-50..90).flat_map(|y| (-50..90).map(move |x| Point::new(x, y))) {
                let (x, y) = tiling.owner(pixel);
                let within = pixel - tiling.cell_box(x, y).origin();
                let facing = Facing::of(tiling.grid, x, y);
                assert!(tiling.owns(facing, within), "{tiling:?} {pixel:?}");
                let corners = tiling.outline(facing);
                for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                    let dx = 2 * (within.x - from.0) + 1;
                    let dy = 2 * (within.y - from.1) + 1;
                    assert!((to.0 - from.0) * dy - (to.1 - from.1) * dx >= 0, "{tiling:?} {pixel:?}");
                }
            }
        }
    }

    #[test]
    fn cells_are_neighbours_exactly_when_they_share_a_corner() {
        for grid in Grid::ALL {
            let board = Board::new(grid, 7, 6).unwrap();
            let tiling = Tiling::new(grid, 30);
            let corners = |cell| {
                let (x, y) = board.place(cell);
                let origin = tiling.cell_box(x, y).origin();
                let outline = tiling.outline(Facing::of(grid, x, y));
                outline.into_iter().map(|(x, y)| origin + Point::new(x, y)).collect::<Vec<_>>()
            };
            for cell in board.cells() {
                let touches = |&other: &_| other != cell && corners(other).iter().any(|at| corners(cell).contains(at));
                assert!(board.cells().filter(touches).eq(board.neighbours(cell)), "{grid:?} {cell:?}");
            }
        }
    }

    #[test]
    fn the_fitting_tiling_is_the_largest_that_fits() {
        for grid in Grid::ALL {
            let board = Board::new(grid, 30, 16).unwrap();
            let room = Size::new(1000, 600);
            let tiling = Tiling::fitting(board, room, 500).unwrap();
            assert!(tiling.extent(board).fits_in(room));
            assert!(!Tiling::new(grid, tiling.cell_size().width + 2).extent(board).fits_in(room));
            assert_eq!(Tiling::fitting(board, Size::new(1, 1), 500), None);
        }
    }
}
