//! Opens the boards and replays that the command line names. An error starts with the file.

use std::fs::File;
use std::io;
use std::io::BufReader;
use std::path::Path;

use super::output::warn;
use crate::doorway::{self, Offering, Refusal};
use crate::formats::board_text::{self, Assumptions, Diagram, TypedBoard};
use crate::game::Layout;
use crate::store::replay_file::ReplayFile;
use crate::store::waiting::{self, Toll};
use crate::store::{Store, replay_file};
use crate::text;
use crate::words;

/// Stands for the newest replay of the history.
pub const LAST_GAME: &str = "last";
const STANDARD_INPUT: &str = "standard input";

/// Whether a word that names no file is itself a board: a code or a link.
pub fn is_board_itself(word: &Path) -> bool {
    !word.exists() && board_text::is_in_one_line(&word.to_string_lossy())
}

/// `-` is standard input. The outer error is that there is no such file.
pub fn offering_of(file: &Path, assumptions: Assumptions) -> Result<Result<Offering<'static>, Refusal>, String> {
    let told = if is_board_itself(file) {
        doorway::tell(io::Cursor::new(file.to_string_lossy().into_owned()), Path::new(""), assumptions)
    } else if file == Path::new("-") {
        doorway::tell(io::stdin().lock(), Path::new(STANDARD_INPUT), assumptions)
    } else {
        replay_file::check_is_file(file)?;
        let opened = File::open(file).map_err(|error| format!("{}: {}", file.display(), words::cause(&error)))?;
        doorway::tell(BufReader::with_capacity(1 << 16, opened), file, assumptions)
    };
    if let Ok(Offering::Replays(replays)) = &told {
        pay_for_saved_game(replays)?;
    }
    Ok(told)
}

/// What a message calls it.
pub fn name_of(file: &Path) -> String {
    if file == Path::new("-") { STANDARD_INPUT.into() } else { text::shortened(&file.to_string_lossy(), 200) }
}

/// As the commands for boards take a replay.
pub fn layout_of(replays: &ReplayFile, index: usize) -> Result<TypedBoard, String> {
    Ok(TypedBoard::new(1, Diagram::Layout(Layout::clone(replays.game(index)?.layout())), None))
}

pub fn open_replays(name: &Path) -> Result<ReplayFile, String> {
    if name != Path::new(LAST_GAME) {
        let file = ReplayFile::open(name)?;
        pay_for_saved_game(&file)?;
        return Ok(file);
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
fn pay_for_saved_game(file: &ReplayFile) -> Result<(), String> {
    let Some(game) = file.saved_game() else { return Ok(()) };
    let name = file.name_of(0);
    match waiting::reveal(&Store::of_user(), game) {
        Toll::Nothing => {}
        Toll::Unranked => warn(&format!("{name}: this shows the bombs of a saved game, which is now unranked")),
        Toll::OutOfReach => {
            return Err(format!("{name}: this would show the bombs of a ranked game that is still being played"));
        }
    }
    Ok(())
}
