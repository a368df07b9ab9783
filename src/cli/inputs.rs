//! Opens the boards and replays that the command line names. An error starts with the file.

use std::fs::File;
use std::io;
use std::io::{BufRead, BufReader};
use std::path::Path;

use infer::MatcherType;

use super::output::warn;
use crate::formats::board_text::{self, Assumptions, Diagram, Reader, TextError, TypedBoard};
use crate::formats::replay::mbf;
use crate::formats::screenshot::{Photo, PictureFault, Screenshot};
use crate::game::Layout;
use crate::store::opening::LARGEST_BOARD;
use crate::store::replay_file::ReplayFile;
use crate::store::waiting::{self, Toll};
use crate::store::{Store, replay_file};
use crate::text;

/// Stands for the newest replay of the history.
pub const LAST_GAME: &str = "last";

pub type Boards = Box<dyn Iterator<Item = Result<TypedBoard, TextError>>>;

pub enum BoardFile {
    Text(Boards),
    Picture(Result<Screenshot, PictureFault>),
}

/// Whether a word that names no file is itself a board: a code or a link.
pub fn is_board_itself(word: &Path) -> bool {
    !word.exists() && board_text::is_in_one_line(&word.to_string_lossy())
}

/// `-` is standard input.
pub fn open_boards(file: &Path, assumptions: Assumptions) -> Result<BoardFile, String> {
    if is_board_itself(file) {
        return read_text(io::Cursor::new(file.to_string_lossy().into_owned()), file, assumptions);
    }
    if file == Path::new("-") {
        return read_text(io::stdin().lock(), file, assumptions);
    }
    if mbf::is_named(&file.to_string_lossy()) {
        return Ok(BoardFile::Text(Box::new(std::iter::once(Ok(typed(replay_file::read_mbf(file)?))))));
    }
    if replay_file::format_of(file).is_some() {
        let replays = open_file(file)?;
        let mut boards = Vec::new();
        for index in 0..replays.count() {
            boards.push(Ok(typed(Layout::clone(&replays.game(index)?.layout))));
        }
        return Ok(BoardFile::Text(Box::new(boards.into_iter())));
    }
    replay_file::check_is_file(file)?;
    let opened = File::open(file).map_err(|error| format!("{}: {}", file.display(), text::cause(&error)))?;
    read_text(BufReader::with_capacity(1 << 16, opened), file, assumptions)
}

fn typed(layout: Layout) -> TypedBoard {
    TypedBoard::new(1, Diagram::Layout(layout), None)
}

fn read_text(mut source: impl BufRead + 'static, file: &Path, assumptions: Assumptions) -> Result<BoardFile, String> {
    let in_file = |error| format!("{}: {}", file.display(), text::cause(&error));
    let start = source.fill_buf().map_err(in_file)?;
    if Photo::is_one(start) {
        let bytes = text::read_all(source, LARGEST_BOARD).map_err(in_file)?;
        return Ok(BoardFile::Picture(Photo::decode(&bytes).and_then(|photo| Screenshot::read(&photo))));
    }
    // Some signatures are a few letters, which a row of cells could start with too.
    if start.contains(&0)
        && !text::is_utf16(start)
        && let Some(kind) = infer::get(start)
    {
        let what = match kind.matcher_type() {
            MatcherType::Image => "picture, and only PNG and JPEG can be read",
            _ => "file, and not a board as text",
        };
        return Err(format!("{}: it is a {} {what}", file.display(), kind.extension().to_uppercase()));
    }
    Ok(BoardFile::Text(Box::new(Reader::new(source, assumptions))))
}

pub fn open_replays(name: &Path) -> Result<ReplayFile, String> {
    if name != Path::new(LAST_GAME) {
        return open_file(name);
    }
    let history = Store::of_user().history;
    let in_history = |error| format!("{LAST_GAME}: {error}");
    let newest = history
        .newest_replay()
        .map_err(in_history)?
        .ok_or_else(|| format!("{LAST_GAME}: no game has been kept yet"))?;
    ReplayFile::open(&history.replays().map_err(in_history)?.path(newest))
}

/// A saved game opens as a replay, which shows its bombs.
fn open_file(path: &Path) -> Result<ReplayFile, String> {
    let file = ReplayFile::open(path)?;
    if let Some(game) = file.saved_game() {
        match waiting::reveal(&Store::of_user(), game) {
            Toll::Nothing => {}
            Toll::Unranked => {
                warn(&format!("{}: this shows the bombs of a saved game, which is now unranked", path.display()))
            }
            Toll::OutOfReach => {
                return Err(format!(
                    "{}: this would show the bombs of a ranked game that is still being played",
                    path.display()
                ));
            }
        }
    }
    Ok(file)
}
