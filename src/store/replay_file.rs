//! Replay files that the player names or asks for. An error is a message that starts with the file.

use std::path::{Path, PathBuf};

use super::file;
use crate::formats::replay::{ReplayFormat, mbf};
use crate::game::Layout;
use crate::recording::Recording;
use crate::text;

fn in_file(path: &Path, cause: impl std::fmt::Display) -> String {
    format!("{}: {cause}", path.display())
}

fn bytes_of(path: &Path, largest: usize) -> Result<Vec<u8>, String> {
    let bytes = text::read_file(path, largest).map_err(|error| in_file(path, text::cause(&error)))?;
    if bytes.is_empty() { Err(in_file(path, "it is empty")) } else { Ok(bytes) }
}

pub fn read(path: &Path) -> Result<Recording, String> {
    let Some(format) = ReplayFormat::of(path) else {
        path.metadata().map_err(|error| in_file(path, text::cause(&error)))?;
        return Err(in_file(path, format!("a replay's name ends in {}", ReplayFormat::extensions(|_| true))));
    };
    (format.read)(&bytes_of(path, format.largest)?).map_err(|fault| in_file(path, fault))
}

/// The layout of an MBF file or a replay. None for any other name.
pub fn read_layout(path: &Path) -> Option<Result<Layout, String>> {
    if text::has_extension(path, mbf::EXTENSION) {
        return Some(
            bytes_of(path, mbf::LARGEST).and_then(|bytes| mbf::read(&bytes).map_err(|fault| in_file(path, fault))),
        );
    }
    ReplayFormat::of(path).map(|_| read(path).map(|recording| Layout::clone(&recording.layout)))
}

pub fn write(path: &Path, recording: &Recording) -> Result<(), String> {
    let Some(write) = ReplayFormat::of(path).and_then(|format| format.write) else {
        return Err(in_file(
            path,
            format!("xbomb writes only {}", ReplayFormat::extensions(|format| format.write.is_some())),
        ));
    };
    let bytes = write(recording).map_err(|fault| in_file(path, fault))?;
    file::follow_links(path.into())
        .and_then(|target| file::write_whole(&target, &bytes))
        .map_err(|error| error.to_string())
}

/// Writes a file of a new name in `folder`, and returns its path.
pub fn save_in(folder: &Path, recording: &Recording, format: &ReplayFormat) -> Result<PathBuf, String> {
    let board = recording.setup.board();
    let date = if recording.date == 0 { String::new() } else { text::local_date(recording.date, "-%Y-%m-%d-%H%M") };
    let path_for = |copy: u64| {
        let copy = if copy == 1 { String::new() } else { format!("-{copy}") };
        folder.join(format!("{}-{}x{}{date}{copy}.{}", board.grid.word(), board.width, board.height, format.extension))
    };
    let path = (1..).map(path_for).find(|path| path.symlink_metadata().is_err()).unwrap_or_default();
    write(&path, recording).map(|()| path)
}
