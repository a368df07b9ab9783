//! Finds the boards that are not drawn as rows of symbols: codes, links, ids, and other programs' clipboards.

use super::diagram::{Assumptions, Diagram, Interpretation, TypedBoard};
use super::error::{TextError, TextProblem};
use super::heading::{Heading, Total};
use super::lines::TextLine;
use super::{code, link, mbf_digits, metasweeper, mines_id};
use crate::game::Seen;

/// Of a line with more, the rest are passed over. It bounds the memory.
const MOST_IN_LINE: usize = 20;

pub struct Foreign {
    pub boards: Vec<Result<TypedBoard, TextError>>,
    /// How many lines of the text they take.
    pub lines: usize,
}

/// Whether `text` has a code, a link or an id in it, sound or not.
pub fn is_in_one_line(text: &str) -> bool {
    !in_line(&TextLine { number: 1, text: text.into() }).is_empty()
}

fn typed(read: Result<Diagram, TextProblem>, kind: Interpretation, line: &TextLine) -> Result<TypedBoard, TextError> {
    match read {
        Ok(diagram) => Ok(TypedBoard::new(line.number, diagram, Some(kind))),
        Err(why) => Err(line.error(why)),
    }
}

fn in_line(line: &TextLine) -> Vec<Result<TypedBoard, TextError>> {
    let mut boards = Vec::new();
    for word in line.text.split_whitespace() {
        if boards.len() == MOST_IN_LINE {
            boards.push(Err(line.error(TextProblem::ManyBoards)));
            break;
        } else if let Some(read) = link::find(word) {
            boards.push(typed(read, Interpretation::Link, line));
        } else if let Some(read) = mines_id::find(word) {
            boards.push(typed(read.map(Diagram::Layout), Interpretation::MinesId, line));
        } else if let Some(read) = code::find(word) {
            boards.push(typed(read, Interpretation::Code, line));
        }
    }
    boards
}

/// None unless `lines` start with some. `heading` is what the lines above have said.
pub fn at_start_of(lines: &[TextLine], heading: &Heading, assumptions: Assumptions) -> Option<Foreign> {
    let first = lines.first()?;
    if let Some((read, lines)) = metasweeper::board_text(lines, assumptions) {
        return Some(Foreign { boards: vec![read.map_err(|why| first.error(why))], lines });
    }
    if first.plain().is_empty() {
        return None;
    }
    let boards = in_line(first);
    if !boards.is_empty() {
        return Some(Foreign { boards, lines: 1 });
    }
    if heading.size.is_none()
        && let Some((layout, lines)) = mbf_digits::at_start_of(lines)
    {
        return Some(Foreign { boards: vec![typed(Ok(Diagram::Layout(layout)), Interpretation::Mbf, first)], lines });
    }
    // On triangles, 10 to 12 are numbers.
    if heading.grid.unwrap_or(assumptions.grid).neighbours() > 9 {
        return None;
    }
    let (cells, lines) = metasweeper::array(lines)?;
    let marks = cells.seen.iter().filter(|&&seen| seen == Seen::Marked).count() as u32;
    let bombs = match heading.total {
        Some(Total::All(bombs)) => Some(bombs),
        Some(Total::Left(bombs)) => Some(bombs.saturating_add(marks)),
        None => assumptions.bombs,
    };
    let position = Assumptions { bombs, ..assumptions }.position(&cells);
    let board = TypedBoard {
        line: first.number,
        is_total_assumed: bombs.is_none() && position.bombs.is_some(),
        diagram: Diagram::Position(position),
        interpretation: Some(Interpretation::Metasweeper),
        layout: None,
    };
    Some(Foreign { boards: vec![Ok(board)], lines })
}
