//! Finds the boards in some lines of text, among titles, headers and signatures.

use super::diagram::{Assumptions, Diagram, TypedBoard};
use super::error::{TextError, TextProblem};
use super::heading::{self, Heading, Total};
use super::lines::TextLine;
use super::sheet::{self, Spreadsheet};
use super::stray::SpoiltBoard;
use super::{foreign, margins, plain, symbols, table};
use crate::game::Seen;
use crate::grid::Board;
use crate::solver;

/// A header allows many ways to place a board among wide margins.
const MOST_CUTTINGS: usize = 100;

/// Only the first of `lines` can be a header of the plain form.
pub fn boards_of(
    mut lines: &[TextLine],
    is_before_header: bool,
    assumptions: Assumptions,
) -> Vec<Result<TypedBoard, TextError>> {
    let mut boards = Vec::new();
    let goes_on = |rest: &[TextLine]| {
        rest.first().is_some_and(|next| {
            !next.plain().is_empty() && is_row(next) && table::width_of(&next.text) > 1 && !table::is_rule(&next.text)
        })
    };
    if let Some((diagram, rest)) = plain::read(lines).filter(|(_, rest)| !goes_on(rest)) {
        boards.push(Ok(TypedBoard::new(lines[0].number, diagram, None)));
        lines = rest;
    }
    // Beside a board of the plain form, these are comments and no rows of covered cells.
    if (is_before_header || !boards.is_empty()) && lines.iter().all(|line| line.plain().is_empty()) {
        return boards;
    }
    let mut heading = Heading::default();
    while let Some(line) = lines.first() {
        let mut taken = 1;
        if let Some(found) = foreign::at_start_of(lines, &heading, assumptions) {
            taken = found.lines;
            boards.extend(found.boards);
            heading = Heading::default();
        } else if let Some(spoilt) = SpoiltBoard::at_start_of(lines) {
            taken = spoilt.lines;
            boards.push(Err(spoilt.error));
            heading = Heading::default();
        } else if table::is_prose(&line.text) {
            heading.take_words(line);
        } else if is_header_of_sheet(lines, &heading, assumptions) {
            heading.take_figures(line);
        } else if let Some(sheet) = Spreadsheet::at_start_of(lines, heading.size.map(|(_, height)| height)) {
            taken = sheet.lines;
            let own = with_total_from(&lines[taken..], std::mem::take(&mut heading));
            boards.push(board_of_sheet(&sheet, line, &own, assumptions));
        } else if is_bare_header(lines, &heading) {
            heading.take_figures(line);
        } else if is_row(line) {
            taken = block_length(lines, &heading);
            if heading.size.is_none()
                && let Some(divided) = Divided::of(lines, taken)
            {
                taken = divided.lines;
                if !divided.is_one_board {
                    boards.push(Err(lines[divided.blank].error(TextProblem::BlankLine)));
                    heading = Heading::default();
                    lines = &lines[taken..];
                    continue;
                }
            }
            let (block, after) = lines.split_at(taken);
            let is_all_there_is = boards.is_empty() && !is_before_header && !after.iter().any(is_row);
            if is_board(block, &heading, is_all_there_is) {
                boards.push(board_of(block, with_total_from(after, std::mem::take(&mut heading)), assumptions));
            }
        }
        lines = &lines[taken..];
    }
    if let Heading { line: Some(line), grid: Some(_), size: Some((_, height)), .. } = heading {
        boards.push(Err(TextError::new(line, TextProblem::RowCount { found: 0, wanted: height })));
    }
    boards
}

fn is_row(line: &TextLine) -> bool {
    table::width_of(&line.text) > 0 && !table::is_prose(&line.text)
}

/// Where x means covered, a row can look like `3x2x1`.
fn is_bare_header(lines: &[TextLine], heading: &Heading) -> bool {
    let text = &lines[0].text;
    if !heading::is_bare(text) || heading.size.is_some_and(|(width, _)| width == table::width_of(text)) {
        return false;
    }
    let mut figures = Heading::default();
    figures.take_figures(&lines[0]);
    let next = lines.get(1).filter(|next| is_row(next)).map(|next| table::width_of(&next.text));
    let rows = |most: usize| {
        lines[1..]
            .iter()
            .take(most.min(2000) + 1)
            .take_while(|line| is_row(line) && !heading::is_bare(&line.text))
            .count()
    };
    match (figures.size, next) {
        (_, None) => figures.size.is_some() || text.trim().len() <= 3,
        (Some((width, height)), Some(next)) => {
            next != table::width_of(text) || (text.contains('x') && width == next && rows(height) == height)
        }
        (None, Some(next)) => next != table::width_of(text) && text.trim().len() <= (next / 2).max(2),
    }
}

/// Figures such as `7,,,,` could be a row too. They are one if the total is known without them.
fn is_header_of_sheet(lines: &[TextLine], heading: &Heading, assumptions: Assumptions) -> bool {
    let text = &lines[0].text;
    if !heading::is_bare(sheet::without_empty_end(text)) || text.starts_with([',', '\t', ';']) {
        return false;
    }
    let Some(below) = Spreadsheet::at_start_of(&lines[1..], None) else { return false };
    let is_no_row = Spreadsheet::at_start_of(lines, None).is_none();
    let footer = with_total_from(&lines[1 + below.lines..], Heading::default());
    is_no_row
        || (heading.total.is_none()
            && footer.total.is_none()
            && assumptions.bombs.is_none()
            && assumptions.level.is_none())
}

/// A blank line ends a board, unless its rows are still due or have one between each two.
fn block_length(lines: &[TextLine], heading: &Heading) -> usize {
    let mut end = 1;
    let mut rows = 1;
    let mut is_spaced = true;
    let height = heading.size.map(|(_, height)| height);
    loop {
        let is_due = height.is_some_and(|height| rows < height);
        let is_passed =
            |line: &&TextLine| table::width_of(&line.text) == 0 || (is_due && line.plain().is_empty() && !is_row(line));
        let passed = lines[end..].iter().take_while(is_passed).count();
        let gap = lines[end..end + passed].iter().filter(|line| line.text.trim().is_empty()).count();
        let Some(next) = lines.get(end + passed).filter(|next| is_row(next)) else { return end };
        let is_as_wide = table::width_of(&next.text) == table::width_of(&lines[end - 1].text);
        is_spaced &= gap == 1 && is_as_wide;
        let may_end = (height.is_some() && !is_due) || (!is_as_wide && next.text.matches('x').count() == 2);
        let is_next_header = may_end && is_bare_header(&lines[end + passed..], &Heading::default());
        if is_next_header || (gap > 0 && !is_due && !(is_spaced && height.is_none())) {
            return end;
        }
        end += passed + 1;
        rows += 1;
    }
}

/// Rows of one width with blank lines among them, which are not plainly several boards.
struct Divided {
    /// The place of the first blank line.
    blank: usize,
    /// How many lines of the text they take.
    lines: usize,
    /// Whether the labels of its columns say so.
    is_one_board: bool,
}

impl Divided {
    /// `first` is the length of the block that `lines` start with. Boards in a list are alike in size.
    fn of(lines: &[TextLine], first: usize) -> Option<Self> {
        let last_row = &lines[first - 1].text;
        let is_labels = |line: &TextLine| table::is_sure_ruler(&line.text);
        let has_labels = is_labels(&lines[0]);
        // Unlike a typed list, a sheet may have a blank line anywhere.
        let is_sheet = last_row.contains([',', ';', '\t']) && !last_row.contains(['[', '(', '{']);
        let mut end = first;
        loop {
            let gap = lines[end..].iter().take_while(|line| line.text.trim().is_empty()).count();
            let rest = &lines[end + gap..];
            let goes_on = rest.first().is_some_and(|next| {
                let is_alike = table::width_of(&next.text) == table::width_of(last_row) && !table::is_rule(&next.text);
                gap > 0 && is_alike && is_row(next) && !is_labels(next) && !is_bare_header(rest, &Heading::default())
            });
            if !goes_on {
                break;
            }
            let length = block_length(rest, &Heading::default());
            let is_list = end == first && length == first && !is_sheet && !has_labels;
            if is_list {
                return None;
            }
            end += gap + length;
        }
        (end > first).then_some(Self { blank: first, lines: end, is_one_board: has_labels })
    }
}

/// A stray line such as `--` or `???` is none.
fn is_board(block: &[TextLine], heading: &Heading, is_all_there_is: bool) -> bool {
    let solid = block.iter().filter(|line| is_row(line) && !table::is_rule(&line.text)).count();
    let has_number = block[0].text.contains(|own: char| own.is_ascii_digit() || own == '*');
    heading.size.is_some()
        || heading.fault.is_some()
        || solid > 1
        || (solid == 1 && (block.len() > 1 || is_all_there_is && has_number))
}

/// The total may stand just under the last board.
fn with_total_from(after: &[TextLine], heading: Heading) -> Heading {
    let mut footer = Heading::default();
    if heading.total.is_none() && !after.iter().any(is_row) {
        for line in after.iter().filter(|line| line.text.contains(char::is_alphanumeric)).take(1) {
            footer.take_words(line);
        }
    }
    Heading { total: heading.total.or(footer.total), ..heading }
}

fn board_of(block: &[TextLine], heading: Heading, assumptions: Assumptions) -> Result<TypedBoard, TextError> {
    heading.fault.clone().map_or(Ok(()), Err)?;
    let line = heading.line.unwrap_or(block[0].number);
    let rows = table::cut(block.iter().filter(|line| is_row(line)).cloned().collect(), heading.size, line)?;
    board_of_rows(&rows, line, &heading, assumptions)
}

fn board_of_sheet(
    sheet: &Spreadsheet,
    first: &TextLine,
    heading: &Heading,
    assumptions: Assumptions,
) -> Result<TypedBoard, TextError> {
    heading.fault.clone().map_or(Ok(()), Err)?;
    let line = heading.line.unwrap_or(first.number);
    let whole = (sheet.rows[0].len(), sheet.rows.len());
    let of_level = assumptions.level.map(|level| (level.width() as usize, level.height() as usize));
    let size = heading.size.or(of_level.filter(|&size| size == whole));
    let longest = Board::LONGEST_SIDE as usize;
    let (width, height) = size.unwrap_or(whole);
    if width.min(height) == 0 || width.max(height) > longest {
        return Err(TextError::new(line, TextProblem::Size));
    }
    let cuttings = margins::cuttings(&sheet.rows, size);
    let read = |cutting: &margins::Cutting| board_of_rows(&cutting.cut(&sheet.rows), line, heading, assumptions);
    let widest = match &cuttings[..] {
        [] => {
            return Err(TextError::new(line, TextProblem::SheetSize { width: whole.0, height: whole.1 }));
        }
        [only] => return read(only),
        [widest, ..] => widest,
    };
    let mut fitting = Vec::new();
    if cuttings.len() <= MOST_CUTTINGS {
        fitting.extend(cuttings.iter().filter_map(|cutting| read(cutting).ok()).filter(could_be_played));
        if fitting.len() < 2 {
            return fitting.pop().map_or_else(|| read(widest), Ok);
        }
    }
    Err(TextError {
        line,
        problem: TextProblem::Margins { width, height, is_size_given: size.is_some() },
        readings: fitting.into_iter().map(|board| board.diagram).collect(),
    })
}

/// Whether some layout fits, and every zero has opened its neighbours.
fn could_be_played(board: &TypedBoard) -> bool {
    let Diagram::Position(position) = &board.diagram else { return true };
    let mut zeros = position.board.cells().filter(|&cell| position.seen[cell] == Seen::Open(0));
    zeros.all(|zero| position.covered_near(zero).all(|near| position.seen[near] == Seen::Beyond))
        && solver::could_fit(position)
}

fn board_of_rows(
    rows: &[Vec<char>],
    line: usize,
    heading: &Heading,
    assumptions: Assumptions,
) -> Result<TypedBoard, TextError> {
    let board = Board {
        grid: heading.grid.unwrap_or(assumptions.grid),
        width: rows[0].len() as u32,
        height: rows.len() as u32,
    };
    let total = heading.total.or(assumptions.bombs.map(Total::All));
    symbols::Sketched { board, cells: rows.concat(), total, assumptions, line }.interpret()
}
