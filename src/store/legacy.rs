//! The binary score files of xbomb 2.2b, which are only ever read.

use std::path::{Path, PathBuf};

use super::scores::{Score, Scores};
use crate::game::{Level, Preset};
use crate::grid::Grid;
use crate::text;
use crate::words;

pub const FOLDERS: [&str; 2] = ["/var/games/xbomb", "/var/tmp"];
const FILES: [(&str, Grid); 3] =
    [("xbomb3.hi", Grid::Triangle), ("xbomb4.hi", Grid::Square), ("xbomb6.hi", Grid::Hexagon)];

const RECORDS: usize = 3 * Scores::PLACES;
const SCRAMBLE: u8 = 0x7d;
/// The start of the year 10000.
const LAST_DATE: i64 = 253_402_300_800;
const LARGEST: usize = 4096;

/// The old score files in `folders` that hold anything.
pub fn files_in(folders: &[impl AsRef<Path>]) -> Vec<PathBuf> {
    let paths = folders.iter().flat_map(|folder| FILES.map(|(name, _)| folder.as_ref().join(name)));
    paths.filter(|path| path.metadata().is_ok_and(|found| found.len() > 0)).collect()
}

/// The file says nothing of its grid; only its name does.
pub fn grid_of(path: &Path) -> Option<Grid> {
    let name = path.file_name()?.to_string_lossy().to_ascii_lowercase();
    FILES.into_iter().find(|(usual, _)| name.contains(usual.trim_end_matches(".hi"))).map(|(_, grid)| grid)
}

pub fn read(path: &Path) -> Result<Vec<(Level, Score)>, String> {
    parse(&text::read_file(path, LARGEST).map_err(|error| words::cause(&error))?)
}

pub fn parse(scrambled: &[u8]) -> Result<Vec<(Level, Score)>, String> {
    // A record is a C `long`, a name of 20 bytes padded to the next `long`, and a `long`.
    let long = match scrambled.len() {
        0 => return Ok(Vec::new()),
        size if size == 40 * RECORDS => 8,
        size if size == 28 * RECORDS => 4,
        size => return Err(format!("it is no replay, and has {size} bytes where a score file has 1200 or 840")),
    };
    let bytes: Vec<u8> = scrambled.iter().map(|byte| byte ^ SCRAMBLE).collect();
    let signed = |bytes: &[u8]| {
        let sign = if bytes[long - 1] >= 0x80 { -1 } else { 0 };
        bytes.iter().rev().fold(sign, |value: i64, &byte| value << 8 | i64::from(byte))
    };
    let mut scores = Vec::new();
    for (index, record) in bytes.chunks_exact(bytes.len() / RECORDS).enumerate() {
        let (time, rest) = record.split_at(long);
        let (name, date) = rest.split_at(rest.len() - long);
        let time = signed(time);
        let date = signed(date);
        if date == 0 {
            continue;
        }
        let name_end = name.iter().position(|&byte| byte == 0);
        let sound = (0..=i64::from(i32::MAX)).contains(&time) && (0..LAST_DATE).contains(&date);
        let name_end = match name_end {
            Some(end) if sound => end,
            _ => return Err(format!("damaged: record {} is not a score", index + 1)),
        };
        let score = Score { name: text::decode(&name[..name_end]).into(), milliseconds: time as u64, date, game: None };
        scores.push((Preset::CLASSIC[index / Scores::PLACES].level(), score));
    }
    Ok(scores)
}
