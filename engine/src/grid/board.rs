use std::ops::{Index, IndexMut};

use arrayvec::ArrayVec;

use super::kind::{Facing, Grid};

/// A cell of a board, numbered row by row. Like any index, one that is off the board may cause a panic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Cell(pub u32);

impl<T> Index<Cell> for Vec<T> {
    type Output = T;
    fn index(&self, cell: Cell) -> &T {
        &self.as_slice()[cell.0 as usize]
    }
}

impl<T> IndexMut<Cell> for Vec<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.as_mut_slice()[cell.0 as usize]
    }
}

impl<T> Index<Cell> for [T] {
    type Output = T;
    fn index(&self, cell: Cell) -> &T {
        &self[cell.0 as usize]
    }
}

impl<T> IndexMut<Cell> for [T] {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self[cell.0 as usize]
    }
}

/// At most one cell's neighbours.
pub type Cells = ArrayVec<Cell, 12>;

type Offsets = &'static [(i32, i32)];

const SQUARE: Offsets = &[(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
const HEXAGON_EVEN_ROW: Offsets = &[(-1, -1), (0, -1), (-1, 0), (1, 0), (-1, 1), (0, 1)];
const HEXAGON_ODD_ROW: Offsets = &[(0, -1), (1, -1), (-1, 0), (1, 0), (0, 1), (1, 1)];
const TRIANGLE_UP: Offsets =
    &[(-1, -1), (0, -1), (1, -1), (-2, 0), (-1, 0), (1, 0), (2, 0), (-2, 1), (-1, 1), (0, 1), (1, 1), (2, 1)];
const TRIANGLE_DOWN: Offsets =
    &[(-2, -1), (-1, -1), (0, -1), (1, -1), (2, -1), (-2, 0), (-1, 0), (1, 0), (2, 0), (-1, 1), (0, 1), (1, 1)];

/// A grid cut to a number of columns and rows.
///
/// ```
/// # use xbomb_engine::grid::{Board, Cell, Grid};
/// let board = Board::new(Grid::Hexagon, 5, 4)?;
/// assert_eq!(board.place(Cell(7)), (2, 1));
/// assert_eq!(board.neighbours(Cell(7)).count(), 6);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub(crate) grid: Grid,
    pub(crate) width: u32,
    pub(crate) height: u32,
}

/// a board is at least one cell and at most 1000 cells each way
#[derive(Clone, Copy, Debug, PartialEq, Eq, displaydoc::Display)]
#[non_exhaustive]
pub struct SizeError;

impl std::error::Error for SizeError {}

impl Board {
    /// In cells.
    pub const LONGEST_SIDE: u32 = 1000;

    /// Each side must be from 1 to `LONGEST_SIDE`.
    pub fn new(grid: Grid, width: u32, height: u32) -> Result<Self, SizeError> {
        let board = Self::clamped(grid, width, height);
        if board.width == width && board.height == height { Ok(board) } else { Err(SizeError) }
    }

    /// With the nearest sides that `new` takes.
    pub fn clamped(grid: Grid, width: u32, height: u32) -> Self {
        Self { grid, width: width.clamp(1, Self::LONGEST_SIDE), height: height.clamp(1, Self::LONGEST_SIDE) }
    }

    /// The shape of the cells.
    pub fn grid(self) -> Grid {
        self.grid
    }

    /// In columns.
    pub fn width(self) -> u32 {
        self.width
    }

    /// In rows.
    pub fn height(self) -> u32 {
        self.height
    }

    /// How many cells there are.
    pub fn area(self) -> usize {
        (self.width * self.height) as usize
    }

    /// Row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.width * self.height).map(Cell)
    }

    /// Whether `cell` is on it.
    pub fn has(self, cell: Cell) -> bool {
        (cell.0 as usize) < self.area()
    }

    /// The cell in column `x` and row `y`, if that is on the board.
    pub fn cell(self, x: i32, y: i32) -> Option<Cell> {
        let x = x as u32;
        let y = y as u32;
        (x < self.width && y < self.height).then(|| Cell(y * self.width + x))
    }

    /// The cell closest to column `x` and row `y`.
    pub fn nearest(self, x: i32, y: i32) -> Cell {
        let within = |value: i32, side: u32| (value.max(0) as u32).min(side - 1);
        Cell(within(y, self.height) * self.width + within(x, self.width))
    }

    /// The column and row of `cell`.
    pub fn place(self, cell: Cell) -> (i32, i32) {
        ((cell.0 % self.width) as i32, (cell.0 / self.width) as i32)
    }

    /// In columns and rows.
    pub fn squared_distance(self, from: Cell, to: Cell) -> i32 {
        let (x, y) = self.place(from);
        let (other_x, other_y) = self.place(to);
        (x - other_x).pow(2) + (y - other_y).pow(2)
    }

    /// The cell in the middle column of the middle row.
    pub fn centre(self) -> Cell {
        Cell(self.height / 2 * self.width + self.width / 2)
    }

    /// The cells that a number in `cell` counts, in ascending order.
    #[inline]
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        let (x, y) = self.place(cell);
        self.offsets(x, y).iter().filter_map(move |&(dx, dy)| self.cell(x + dx, y + dy))
    }

    /// Calls `visit` for each of `neighbours`. This is the solver's innermost loop, so away from the edges it
    /// does not check them.
    #[inline(always)]
    pub(crate) fn visit_neighbours(self, cell: Cell, mut visit: impl FnMut(Cell)) {
        let (x, y) = self.place(cell);
        let width = self.width as i32;
        let reach = self.grid.reach() as i32;
        let is_inside = (x >= reach) & (x + reach < width) & (y > 0) & (y + 1 < self.height as i32);
        let at = |dx: i32, dy: i32| Cell(cell.0.wrapping_add_signed(dy * width + dx));
        if is_inside && self.grid == Grid::Square {
            // With a constant list, the compiler unrolls the loop.
            for &(dx, dy) in SQUARE {
                visit(at(dx, dy));
            }
        } else if is_inside {
            for &(dx, dy) in self.offsets(x, y) {
                visit(at(dx, dy));
            }
        } else {
            for &(dx, dy) in self.offsets(x, y) {
                if self.cell(x + dx, y + dy).is_some() {
                    visit(at(dx, dy));
                }
            }
        }
    }

    /// Those of `neighbours` that are `wanted`, found with no branch that depends on the answer.
    #[inline(always)]
    pub fn neighbours_where(self, cell: Cell, mut wanted: impl FnMut(Cell) -> bool) -> Cells {
        let mut found = [cell; 12];
        let mut count = 0;
        self.visit_neighbours(
            cell,
            #[inline(always)]
            |near| {
                found[count] = near;
                count += usize::from(wanted(near));
            },
        );
        let mut found = Cells::from(found);
        found.truncate(count);
        found
    }

    #[inline(always)]
    fn offsets(self, x: i32, y: i32) -> Offsets {
        match self.grid {
            Grid::Square => SQUARE,
            Grid::Hexagon if y % 2 == 0 => HEXAGON_EVEN_ROW,
            Grid::Hexagon => HEXAGON_ODD_ROW,
            Grid::Triangle if Facing::of(self.grid, x, y) == Facing::Up => TRIANGLE_UP,
            Grid::Triangle => TRIANGLE_DOWN,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_neighbours_are_the_same() {
        for (grid, width) in Grid::ALL.into_iter().flat_map(|grid| (1..7).map(move |width| (grid, width))) {
            let board = Board { grid, width, height: 4 };
            let is_odd = |cell: Cell| cell.0 % 2 == 1;
            for cell in board.cells() {
                assert!(board.neighbours(cell).eq(board.neighbours_where(cell, |_| true)));
                assert!(board.neighbours(cell).filter(|&near| is_odd(near)).eq(board.neighbours_where(cell, is_odd)));
            }
        }
    }

    #[test]
    fn neighbours_are_symmetric_ascending_and_never_the_cell_itself() {
        for grid in Grid::ALL {
            for (width, height) in [(1, 1), (2, 2), (2, 7), (7, 2), (9, 8)] {
                let board = Board { grid, width, height };
                for cell in board.cells() {
                    assert!(board.neighbours(cell).is_sorted_by(|a, b| a < b));
                    for other in board.neighbours(cell) {
                        assert_ne!(other, cell);
                        assert!(board.neighbours(other).any(|back| back == cell), "{board:?} {cell:?} {other:?}");
                    }
                }
            }
        }
    }

    #[test]
    fn inner_cells_have_eight_six_and_twelve_neighbours() {
        let counts = Grid::ALL.map(|grid| {
            let board = Board { grid, width: 8, height: 8 };
            board.neighbours(board.centre()).count()
        });
        assert_eq!(counts, [8, 6, 12]);
    }
}
