//! Opens the boards and replays that the command line names. An error starts with the file.

use std::fs::File;
use std::io;
use std::io::{BufRead, BufReader};
use std::path::Path;

use crate::formats::board_text::{Assumptions, Diagram, Reader, TextError, TypedBoard};
use crate::recording::Recording;
use crate::store::{Store, replay_file};
use crate::text;

/// Stands for the newest replay of the history.
pub const LAST_GAME: &str = "last";

pub type Boards = Box<dyn Iterator<Item = Result<TypedBoard, TextError>>>;

/// `-` is standard input.
pub fn open_boards(file: &Path, assumptions: Assumptions) -> Result<Boards, String> {
    if let Some(layout) = replay_file::read_layout(file) {
        return Ok(Box::new(
            [Ok(TypedBoard { line: 1, diagram: Diagram::Layout(layout?), reading: None })].into_iter(),
        ));
    }
    let source: Box<dyn BufRead> = match file.to_str() {
        Some("-") => Box::new(io::stdin().lock()),
        _ => {
            let opened = File::open(file).map_err(|error| format!("{}: {}", file.display(), text::cause(&error)))?;
            Box::new(BufReader::with_capacity(1 << 16, opened))
        }
    };
    Ok(Box::new(Reader::new(source, assumptions)))
}

pub fn open_replay(name: &Path) -> Result<Recording, String> {
    if name != Path::new(LAST_GAME) {
        return replay_file::read(name);
    }
    let replays = Store::of_user().history.replays().map_err(|error| format!("{LAST_GAME}: {error}"))?;
    let (newest, _) = replays.list().pop_last().ok_or_else(|| format!("{LAST_GAME}: no game has been kept yet"))?;
    replay_file::read(&replays.path(newest))
}
