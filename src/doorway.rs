//! Tells what was pasted, dropped, opened or named on the command line: bytes in, and boards, a picture,
//! replays or a refusal out.

use std::io::{self, BufRead, Cursor, Read};
use std::path::Path;

use infer::MatcherType;
use xbomb_screenshot::{Photo, PictureFault, Screenshot};

use crate::formats::board_text::{Assumptions, Diagram, Reader, TextError, TypedBoard};
use crate::formats::replay::ReplayFormat;
use crate::formats::{ReplayFault, mbf};
use crate::store::opening::LARGEST_BOARD;
use crate::store::replay_file::ReplayFile;
use crate::text;
use crate::words::{self, say};

/// So many bytes tell what the rest is.
const TELLING_START: u64 = 1 << 16;

pub type BoardOrFault = Result<TypedBoard, TextError>;

pub enum Offering<'a> {
    /// All but the first are read only when they are asked for, so there may be any number.
    Boards {
        first: BoardOrFault,
        rest: Box<dyn Iterator<Item = BoardOrFault> + 'a>,
    },
    Picture(Screenshot),
    Replays(ReplayFile),
}

#[derive(Debug)]
pub enum Refusal {
    Unreadable(io::Error),
    NoBoard,
    /// With the usual ending of its format, here and in the next.
    OtherPicture(&'static str),
    OtherFile(&'static str),
    UnknownFile,
    Picture(PictureFault),
    Replay(ReplayFault),
}

impl Refusal {
    /// As the end of a sentence.
    pub fn in_words(&self) -> String {
        match self {
            Self::Unreadable(error) => words::cause(error),
            Self::NoBoard => say!("notice-no-board").into(),
            Self::OtherPicture(ending) => say!("notice-other-picture", format = ending.to_uppercase()),
            Self::OtherFile(ending) => say!("notice-other-file", format = ending.to_uppercase()),
            Self::UnknownFile => say!("notice-unknown-file").into(),
            Self::Picture(fault) => words::picture_fault(fault),
            Self::Replay(fault) => words::replay_fault(fault),
        }
    }
}

/// `name` is empty where there is no file. Most replays have no signature, so only their names tell.
pub fn tell<'a>(mut source: impl BufRead + 'a, name: &Path, assumptions: Assumptions) -> Result<Offering<'a>, Refusal> {
    let mut start = Vec::new();
    source.by_ref().take(TELLING_START).read_to_end(&mut start).map_err(Refusal::Unreadable)?;
    let whole = |source, limit| text::read_all(Read::chain(&start[..], source), limit).map_err(Refusal::Unreadable);
    let spelt_name = name.to_string_lossy();
    if Photo::is_one(&start) {
        let photo = Photo::decode(&whole(source, LARGEST_BOARD)?).map_err(Refusal::Picture)?;
        return Screenshot::read(photo).map(Offering::Picture).map_err(Refusal::Picture);
    }
    if mbf::is_named(&spelt_name) {
        let layout = mbf::read(&whole(source, mbf::LARGEST)?).map_err(Refusal::Replay)?;
        let first = Ok(TypedBoard::new(1, Diagram::Layout(layout), None));
        return Ok(Offering::Boards { first, rest: Box::new(std::iter::empty()) });
    }
    if let Some(format) = ReplayFormat::of(&spelt_name).or_else(|| ReplayFormat::starting_with(&start)) {
        let file = ReplayFile::of_bytes(&whole(source, format.largest())?, format, name);
        return file.map(Offering::Replays).map_err(Refusal::Replay);
    }
    // Some signatures are a few letters, which a row of cells could start with too.
    if start.contains(&0) && !text::is_utf16(&start) {
        return Err(match infer::get(&start) {
            Some(kind) if kind.matcher_type() == MatcherType::Image => Refusal::OtherPicture(kind.extension()),
            Some(kind) => Refusal::OtherFile(kind.extension()),
            None => Refusal::UnknownFile,
        });
    }
    let mut boards = Reader::new(Cursor::new(start).chain(source), assumptions).decoding_by(text::decode);
    let first = boards.next().ok_or(Refusal::NoBoard)?;
    Ok(Offering::Boards { first, rest: Box::new(boards) })
}
