//! What the symbols of a typed board mean. Marks are not trusted, so the real doubt is only which
//! symbol means zero.

use std::collections::BTreeSet;

use super::diagram::{Assumptions, Diagram, Interpretation, TypedBoard, Zero};
use super::error::{TextError, TextProblem};
use super::heading::Total;
use crate::game::{Fragment, Layout, Position, Seen};
use crate::grid::{Board, Cell, Grid};
use crate::solver;

// Letters are in lower case.
pub const BLANK: char = Interpretation::BLANK;
/// For the words 10, 11 and 12.
pub const ABOVE_NINE: [char; 3] = ['⑩', '⑪', '⑫'];
const COVERED: &str = "?x#huc%/■□▢▣█▓▒░◼◻⬛🟦🔲🔳❓❔";
const COVERED_OR_ZERO: &str = ".-_~o ·•⬜";
const MARKED: &str = "f!*mbp@^>¶⚑⚐🚩💣";
/// Of the covered ones.
const MAY_BE_MARKED: &str = "xo";
const MAY_BE_BOMB: &str = "*mb@💣x#";
/// Of those, the ones that go on meaning covered where a total is given.
const RATHER_COVERED: &str = "x#";
const FIRST_CLICK: char = 'o';

pub fn is_covered(symbol: char) -> bool {
    symbol != BLANK && (COVERED.contains(symbol) || COVERED_OR_ZERO.contains(symbol))
}

pub fn is_known(symbol: char) -> bool {
    number_of(symbol, Grid::Triangle).is_some() || is_covered(symbol) || symbol == BLANK || MARKED.contains(symbol)
}

fn number_of(symbol: char, grid: Grid) -> Option<u8> {
    let above_nine = || ABOVE_NINE.iter().position(|&own| own == symbol).map(|place| 10 + place as u32);
    let radix = if grid.neighbours() > 9 || symbol == 'a' { 13 } else { 10 };
    symbol.to_digit(radix).or_else(above_nine).map(|number| number as u8)
}

/// One way to take the symbols that are in doubt.
#[derive(Clone, Copy, Default)]
struct Reading {
    zero: Option<char>,
    extra_mark: Option<char>,
}

/// A board whose symbols have no meaning yet.
pub struct Sketched {
    pub board: Board,
    pub cells: Vec<char>,
    pub total: Option<Total>,
    pub assumptions: Assumptions,
    /// Where it starts.
    pub line: usize,
}

impl Sketched {
    pub fn interpret(&self) -> Result<TypedBoard, TextError> {
        let zero = self.assumptions.zero;
        let symbols: BTreeSet<char> = self.cells.iter().copied().filter(|&own| self.number(own).is_none()).collect();
        if zero != Some(Zero::Nothing)
            && let Some((layout, bomb)) = self.as_layout(&symbols).map_err(|why| TextError::new(self.line, why))?
        {
            return Ok(TypedBoard::new(self.line, Diagram::Layout(layout), Some(Interpretation::Layout { bomb })));
        }
        let reading = match zero {
            Some(Zero::Symbol(symbol)) => Reading { zero: Some(symbol), extra_mark: None },
            _ => self.choose_reading(&symbols, zero.is_none() && !self.cells.contains(&'0'))?,
        };
        let symbols_for = |seen| symbols.iter().copied().filter(|&own| self.seen(own, reading) == seen).collect();
        let interpretation = Interpretation::Position {
            covered: symbols_for(Seen::Covered),
            marked: symbols_for(Seen::Marked),
            zero: symbols_for(Seen::Open(0)),
        };
        let position = self.position(reading);
        Ok(TypedBoard {
            line: self.line,
            is_total_assumed: self.total.is_none() && position.bombs.is_some(),
            diagram: Diagram::Position(position),
            interpretation: Some(interpretation),
            layout: None,
        })
    }

    fn number(&self, symbol: char) -> Option<u8> {
        number_of(symbol, self.board.grid)
    }

    fn cells_of(&self, symbol: char) -> impl Iterator<Item = Cell> {
        self.board.cells().filter(move |&cell| self.cells[cell] == symbol)
    }

    /// With the symbol for a bomb. A layout may show its numbers, if they are all there and right.
    fn as_layout(&self, symbols: &BTreeSet<char>) -> Result<Option<(Layout, char)>, TextProblem> {
        let is_matrix = self.cells.iter().all(|own| "01".contains(*own));
        let bomb = if is_matrix { Some('1') } else { MAY_BE_BOMB.chars().find(|own| symbols.contains(own)) };
        let others: Vec<char> = symbols.iter().copied().filter(|&own| Some(own) != bomb).collect();
        if !others.iter().all(|&own| COVERED_OR_ZERO.contains(own)) {
            return Ok(None);
        }
        let Some(bomb) = bomb else {
            return Ok(None);
        };
        let mut layout = Layout::new(self.board, self.cells_of(bomb), None);
        let stated = self.total.map(|(Total::All(total) | Total::Left(total))| total);
        if !is_matrix && self.cells.iter().any(|&own| self.number(own).is_some_and(|number| number > 0)) {
            let is_right =
                |cell: Cell| layout.is_bomb(cell) || layout.number(cell) == self.number(self.cells[cell]).unwrap_or(0);
            let has_its_total = stated.is_none_or(|total| total == layout.bombs() && !RATHER_COVERED.contains(bomb));
            return Ok((has_its_total && self.board.cells().all(is_right)).then_some((layout, bomb)));
        }
        if RATHER_COVERED.contains(bomb)
            && (stated.is_some_and(|total| total != layout.bombs()) || layout.bombs() as usize == self.cells.len())
        {
            return Ok(None);
        }
        if let Some(total) = stated.filter(|&total| total != layout.bombs()) {
            return Err(TextProblem::Total { stated: total, found: layout.bombs() });
        }
        // Alone, it is just the symbol for a safe cell.
        if others.len() <= 1 {
            return Ok(Some((layout, bomb)));
        }
        let mut firsts = self.cells_of(FIRST_CLICK);
        layout.first = firsts.next();
        if firsts.next().is_some() { Err(TextProblem::SecondFirstClick) } else { Ok(Some((layout, bomb))) }
    }

    fn seen(&self, symbol: char, reading: Reading) -> Seen {
        match self.number(symbol) {
            Some(number) => Seen::Open(number),
            None if reading.zero == Some(symbol) => Seen::Open(0),
            None if reading.extra_mark == Some(symbol) || MARKED.contains(symbol) => Seen::Marked,
            None => Seen::Covered,
        }
    }

    fn position(&self, reading: Reading) -> Position {
        let seen: Vec<Seen> = self.cells.iter().map(|&symbol| self.seen(symbol, reading)).collect();
        let marks = seen.iter().filter(|&&own| own == Seen::Marked).count() as u32;
        let bombs = match self.total {
            Some(Total::All(bombs)) => bombs,
            Some(Total::Left(bombs)) => bombs.saturating_add(marks),
            None => return self.assumptions.position(&Fragment::unchecked(self.board, seen)),
        };
        Position { board: self.board, bombs: Some(bombs), seen }
    }

    /// People use one symbol for covered cells. So of two, one means zero or a mark.
    fn choose_reading(&self, symbols: &BTreeSet<char>, may_have_zero: bool) -> Result<Reading, TextError> {
        let covered: Vec<char> = symbols.iter().copied().filter(|&own| !MARKED.contains(own)).collect();
        if covered.len() < 2 {
            return Ok(Reading::default());
        }
        let could_mark = |own: &char| {
            let is_few = if let Some(Total::All(bombs)) = self.total {
                self.cells_of(*own).count() <= bombs as usize
            } else {
                true
            };
            MAY_BE_MARKED.contains(*own) && covered.len() == symbols.len() && is_few
        };
        let extra_mark = covered.iter().copied().find(could_mark);
        let with_zero = |zero: char| Reading {
            zero: Some(zero),
            extra_mark: extra_mark.filter(|&own| covered.len() > 2 && own != zero),
        };
        let zeros = covered.iter().copied().filter(|&own| may_have_zero && COVERED_OR_ZERO.contains(own));
        let without_zero = Reading { zero: None, extra_mark };
        let fits = |reading: &Reading| solver::could_fit(&self.position(*reading));
        let mut readings: Vec<Reading> = zeros.clone().map(with_zero).collect();
        if extra_mark.is_some() && covered.len() == 2 {
            readings.push(without_zero);
        }
        readings.retain(fits);
        match readings[..] {
            [only] => Ok(only),
            // Where none fits, the likeliest is the one whose fault is worth naming.
            [] => Ok(zeros.map(with_zero).find(|&reading| self.has_cascaded(reading)).unwrap_or(without_zero)),
            [one, other, ..] => {
                let problem = TextProblem::Zero { one: one.zero, other: other.zero };
                let readings = readings.iter().map(|&reading| Diagram::Position(self.position(reading))).collect();
                Err(TextError { line: self.line, problem, readings })
            }
        }
    }

    /// In a real game, all the neighbours of a zero are open.
    fn has_cascaded(&self, reading: Reading) -> bool {
        let mut around =
            reading.zero.into_iter().flat_map(|zero| self.cells_of(zero)).flat_map(|cell| self.board.neighbours(cell));
        around.all(|cell| matches!(self.seen(self.cells[cell], reading), Seen::Open(_)))
    }
}
