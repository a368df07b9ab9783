//! What Metasweeper puts on the clipboard: its board text, and its array.

use super::diagram::{Assumptions, Diagram, Interpretation, TypedBoard};
use super::error::TextProblem;
use super::lines::TextLine;
use crate::game::{Fragment, Layout, Seen};
use crate::grid::{Board, Grid};

const SIGNATURE: &str = "MINESWEEPER-BOARD";

#[derive(Default)]
struct BoardFields {
    rows: Option<u32>,
    columns: Option<u32>,
    mines: Option<u32>,
    real: Vec<Vec<char>>,
    view: Vec<Vec<char>>,
}

fn has_signature(line: &TextLine) -> bool {
    line.text.contains(SIGNATURE)
}

/// With how many lines it takes.
pub fn board_text(lines: &[TextLine], assumptions: Assumptions) -> Option<(Result<TypedBoard, TextProblem>, usize)> {
    if !has_signature(lines.first()?) {
        return None;
    }
    let mut sections = BoardFields::default();
    let mut section = "";
    let mut taken = 1;
    for line in lines[1..].iter().take_while(|line| !has_signature(line)) {
        let text = line.text.trim();
        let rows = if section == "[real]" { &mut sections.real } else { &mut sections.view };
        let is_full = sections.rows.is_some_and(|height| rows.len() >= height as usize);
        if text.starts_with('[') {
            section = text;
        } else if text.is_empty() || text.starts_with("```") {
            // These only set the parts apart.
        } else if section.is_empty() {
            let (key, value) = text.split_once(':').unwrap_or_default();
            let number = value.trim().parse().ok();
            match key.trim() {
                "rows" => sections.rows = number,
                "columns" => sections.columns = number,
                "mines" => sections.mines = number,
                _ => {}
            }
        } else if is_full {
            break;
        } else if ["[real]", "[view]"].contains(&section) {
            // The last two make a digit a keycap.
            rows.push(text.chars().filter(|&own| !own.is_whitespace() && !"\u{fe0f}\u{20e3}".contains(own)).collect());
        }
        taken += 1;
    }
    Some((sections.board(lines[0].number, assumptions), taken))
}

impl BoardFields {
    /// A finished game has both sections.
    fn board(&self, line: usize, assumptions: Assumptions) -> Result<TypedBoard, TextProblem> {
        let interpretation = Some(Interpretation::Metasweeper);
        if self.view.is_empty() {
            return Ok(TypedBoard::new(line, Diagram::Layout(self.layout()?), interpretation));
        }
        let cells = self.cells_of(&self.view)?;
        let position = Assumptions { bombs: self.mines.or(assumptions.bombs), ..assumptions }.position(&cells);
        let layout = self.layout().ok().filter(|layout| layout.board() == cells.board);
        Ok(TypedBoard { layout, ..TypedBoard::new(line, Diagram::Position(position), interpretation) })
    }

    fn cells_of(&self, rows: &[Vec<char>]) -> Result<Fragment, TextProblem> {
        let width = self.columns.unwrap_or(rows.first().map_or(0, Vec::len) as u32);
        let board = square_board(width, self.rows.unwrap_or(rows.len() as u32))?;
        if rows.len() != board.height as usize {
            return Err(TextProblem::RowCount { found: rows.len(), wanted: board.height as usize });
        }
        if let Some(row) = rows.iter().find(|row| row.len() != board.width as usize) {
            return Err(TextProblem::RowWidth { found: row.len(), wanted: width as usize });
        }
        let seen = rows.concat().into_iter().map(seen_as).collect::<Result<Vec<Seen>, TextProblem>>()?;
        Ok(Fragment::unchecked(board, seen))
    }

    fn layout(&self) -> Result<Layout, TextProblem> {
        let board = self.cells_of(&self.real)?.board;
        let cells = self.real.concat();
        let layout = Layout::new(board, board.cells().filter(|&cell| "*💣".contains(cells[cell])), None);
        match self.mines {
            Some(total) if total != layout.bombs() => Err(TextProblem::Total { stated: total, found: layout.bombs() }),
            _ => Ok(layout),
        }
    }
}

/// A lost game is read as it was before its last click.
fn seen_as(symbol: char) -> Result<Seen, TextProblem> {
    match symbol {
        '0'..='8' => Ok(Seen::Open(symbol as u8 - b'0')),
        'F' | '#' | '🚩' | '❌' => Ok(Seen::Marked),
        'U' | '?' | 'X' | '@' | '*' | '⬜' | '❓' | '❔' | '💣' => Ok(Seen::Covered),
        _ => Err(TextProblem::NotACell(symbol.into())),
    }
}

pub fn square_board(width: u32, height: u32) -> Result<Board, TextProblem> {
    Board::new(Grid::Square, width, height).map_err(|_| TextProblem::Size)
}

/// Of a text that starts as `[[1, 2], [3, 4]]` does.
fn lists_of(text: &str) -> Option<Vec<Vec<u8>>> {
    let mut lists = Vec::new();
    let mut rest = text.strip_prefix('[')?;
    loop {
        let (list, after) = rest.trim_start().strip_prefix('[')?.split_once(']')?;
        lists.push(list.split(',').map(|value| value.trim().parse().ok()).collect::<Option<_>>()?);
        if after.trim_start().starts_with(']') {
            return Some(lists);
        }
        rest = after.trim_start().strip_prefix(',')?;
    }
}

/// Nested lists in which 10 is covered, with how many lines they take.
pub fn array(lines: &[TextLine]) -> Option<(Fragment, usize)> {
    let first = &lines.first()?.text;
    let mut text = first[first.find('[')?..].to_owned();
    let mut depth = 0;
    let mut taken = 0;
    for line in lines.iter().take(Board::LONGEST_SIDE as usize + 2) {
        if taken > 0 {
            text.push_str(&line.text);
        }
        taken += 1;
        depth += line.text.matches('[').count() as i64 - line.text.matches(']').count() as i64;
        if !(1..=2).contains(&depth) {
            break;
        }
    }
    let rows = lists_of(&text)?;
    let board = square_board(rows.first()?.len() as u32, rows.len() as u32).ok()?;
    let values = rows.concat();
    if rows.iter().any(|row| row.len() != board.width as usize) || values.iter().all(|&value| value < 10) {
        return None;
    }
    let seen = |value: &u8| match value {
        0..=8 => Some(Seen::Open(*value)),
        10 | 12 | 15 | 16 => Some(Seen::Covered),
        11 | 14 => Some(Seen::Marked),
        _ => None,
    };
    Some((Fragment::unchecked(board, values.iter().map(seen).collect::<Option<_>>()?), taken))
}
