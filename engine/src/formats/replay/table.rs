//! The one table of replay formats.

use super::referee::recording_of;
use super::{avf, evf, evf_writer, evfs, mvf, ours, rawvf, rmv};
use crate::formats::fault::{Misfit, ReplayFault};
use crate::formats::files::{MEGABYTE, has_extension};
use crate::formats::recording_text;
use crate::recording::Recording;

type Split = fn(&[u8]) -> Result<Vec<&[u8]>, ReplayFault>;
type ReadGame = fn(&[u8]) -> Result<Recording, ReplayFault>;

#[derive(Debug)]
struct ReplayWriter {
    write: fn(&Recording) -> Result<Vec<u8>, Misfit>,
    has_written: fn(&[u8]) -> bool,
}

/// A kind of replay file.
///
/// ```
/// # use xbomb_engine::formats::replay::ReplayFormat;
/// # use xbomb_engine::game::{Layout, Move, Rules};
/// # use xbomb_engine::grid::Cell;
/// # use xbomb_engine::recording::{Device, Event, Recording};
/// let layout: Layout = "square 3x2 1\n..*\n...".parse()?;
/// let mut recording = Recording::new(layout, Rules::Classic)?;
/// recording.add(Event::Move(Move::Open(Cell(0)), Device::Mouse));
/// let file = ReplayFormat::OURS.write(&recording)?;
/// assert_eq!(ReplayFormat::OURS.read(&file)?.events(), recording.events());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct ReplayFormat {
    extension: &'static str,
    largest: usize,
    split: Split,
    read: ReadGame,
    /// None if it is only read.
    writer: Option<ReplayWriter>,
}

impl ReplayFormat {
    /// xbomb's own, as text.
    pub const OURS: Self = Self {
        largest: ours::LARGEST,
        writer: Some(ReplayWriter { write: ours::write, has_written: recording_text::is_replay }),
        ..Self::read_by("xbomb", ours::read)
    };
    /// The same in gzip.
    pub const COMPRESSED: Self = Self {
        largest: ours::LARGEST,
        writer: Some(ReplayWriter { write: ours::write_compressed, has_written: ours::is_compressed_replay }),
        ..Self::read_by("xbomb.gz", ours::read_compressed)
    };
    /// That of Metasweeper, which holds only squares.
    pub const EVF: Self = Self {
        writer: Some(ReplayWriter { write: evf_writer::write, has_written: evf::is_written_by_xbomb }),
        ..Self::read_by("evf", |file| recording_of(evf::read(file)?))
    };
    const RAWVF: Self = Self::read_by("rawvf", |file| recording_of(rawvf::read(file)?));
    /// All that can be read.
    pub const ALL: &[Self] = &[
        Self::OURS,
        Self::COMPRESSED,
        Self::EVF,
        Self { split: evfs::split, ..Self::read_by("evfs", Self::EVF.read) },
        Self::read_by("avf", |file| recording_of(avf::read(file)?)),
        Self::read_by("rmv", |file| recording_of(rmv::read(file)?)),
        Self::read_by("mvf", |file| recording_of(mvf::read(file)?)),
        Self::RAWVF,
    ];

    const fn read_by(extension: &'static str, read: ReadGame) -> Self {
        Self { extension, largest: 16 * MEGABYTE, split: |file| Ok(vec![file]), read, writer: None }
    }

    /// Most have no signature, so only the file's name tells.
    pub fn of(name: &str) -> Option<&'static Self> {
        Self::ALL.iter().find(|format| has_extension(name, format.extension))
    }

    /// The few that can be told by their first kilobytes.
    pub fn starting_with(start: &[u8]) -> Option<&'static Self> {
        if ours::is_its_start(start) {
            Some(&Self::OURS)
        } else if ours::is_its_compressed_start(start) {
            Some(&Self::COMPRESSED)
        } else if rawvf::is_its_start(start) {
            Some(&Self::RAWVF)
        } else {
            None
        }
    }

    /// Without its dot.
    pub fn extension(&self) -> &'static str {
        self.extension
    }

    /// How many bytes of a file are worth reading.
    pub const fn largest(&self) -> usize {
        self.largest
    }

    /// Cuts a file into its games, of which there is at least one. Only EVFS has more.
    pub fn split<'a>(&self, file: &'a [u8]) -> Result<Vec<&'a [u8]>, ReplayFault> {
        if file.is_empty() { Err(ReplayFault::Empty) } else { (self.split)(file) }
    }

    /// Reads one game.
    pub fn read(&self, game: &[u8]) -> Result<Recording, ReplayFault> {
        (self.read)(game)
    }

    /// Whether games can be written in it too.
    pub fn is_written(&self) -> bool {
        self.writer.is_some()
    }

    /// Whether `file` is a replay that this library wrote.
    pub fn has_written(&self, file: &[u8]) -> bool {
        self.writer.as_ref().is_some_and(|writer| (writer.has_written)(file))
    }

    /// The bytes of a file.
    pub fn write(&self, recording: &Recording) -> Result<Vec<u8>, Misfit> {
        match &self.writer {
            Some(writer) => (writer.write)(recording),
            None => Err(Misfit::ReadOnly),
        }
    }
}
