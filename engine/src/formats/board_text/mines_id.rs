//! The game id of Simon Tatham's Mines: `WxH:x,y,mHEX`, alone or in an address.

use super::error::TextProblem;
use super::metasweeper::square_board;
use crate::game::Layout;
use crate::grid::{Board, Cell, Grid};

/// None if `line` has no id in it.
pub fn find(line: &str) -> Option<Result<Layout, TextProblem>> {
    let line = [("%3a", ":"), ("%2c", ","), ("%23", "#")]
        .iter()
        .fold(line.to_lowercase(), |line, (code, own)| line.replace(code, own));
    line.split(|own: char| !own.is_ascii_alphanumeric() && !":,".contains(own)).find_map(|word| {
        let (parameters, description) = word.trim_matches([':', ',']).rsplit_once(':')?;
        let (width, rest) = parameters.rsplit(':').next()?.split_once('x')?;
        let height = rest.split(|own: char| !own.is_ascii_digit()).next()?;
        let board = Board { grid: Grid::Square, width: width.parse().ok()?, height: height.parse().ok()? };
        match description.split(',').collect::<Vec<_>>()[..] {
            [start, ..] if start.starts_with('r') => Some(Err(TextProblem::UndealtId)),
            [x, y, bitmap] => Some(layout(board, Some((x.parse().ok()?, y.parse().ok()?)), bitmap)),
            [bitmap] if bitmap.starts_with(['m', 'u']) => Some(layout(board, None, bitmap)),
            _ => None,
        }
    })
}

fn layout(board: Board, first: Option<(i32, i32)>, bitmap: &str) -> Result<Layout, TextProblem> {
    let board = square_board(board.width, board.height)?;
    let digits: Option<Vec<u32>> =
        bitmap.strip_prefix(['m', 'u']).unwrap_or(bitmap).chars().map(|digit| digit.to_digit(16)).collect();
    let wanted = board.area().div_ceil(4);
    let digits = digits.filter(|digits| digits.len() == wanted);
    let digits = digits.ok_or(TextProblem::IdLength(wanted))?;
    let mut bytes: Vec<u8> = digits.chunks(2).map(|pair| (pair[0] << 4 | pair.get(1).unwrap_or(&0)) as u8).collect();
    if bitmap.starts_with('m') {
        unmask(&mut bytes, board.area());
    }
    let bombs = board.cells().filter(|&Cell(index)| bytes[index as usize / 8] << (index % 8) & 0x80 != 0);
    let mut layout = Layout::new(board, bombs, None);
    if let Some((x, y)) = first {
        let cell = board.cell(x, y).filter(|&cell| !layout.is_bomb(cell));
        layout.first = Some(cell.ok_or(TextProblem::IdFirstClick)?);
    }
    Ok(layout)
}

/// Each part was mixed with a digest of the other, the first part first.
fn unmask(bytes: &mut [u8], bits: usize) {
    let padding = 8 * bytes.len() - bits;
    let (first, second) = bytes.split_at_mut(bytes.len() / 2);
    mix(second, first);
    if let Some(last) = second.last_mut() {
        *last &= 0xff << padding;
    }
    mix(first, second);
}

fn mix(target: &mut [u8], key: &[u8]) {
    let start = sha1_smol::Sha1::from(key);
    for (round, block) in target.chunks_mut(sha1_smol::DIGEST_LENGTH).enumerate() {
        let mut hash = start.clone();
        hash.update(round.to_string().as_bytes());
        for (byte, mask) in block.iter_mut().zip(hash.digest().bytes()) {
            *byte ^= mask;
        }
    }
}
