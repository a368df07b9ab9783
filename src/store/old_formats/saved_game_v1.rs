//! Saved games of format 1, which are only ever read. They hold the moves that stood, and no more.

use serde::Deserialize;
use serde_json::json;

use crate::formats::replay::ReplayFormat;
use crate::game::{Move, Setup, Stage};
use crate::grid::Cell;
use crate::recording::{Device, Event, LONGEST_GAME_MS, Playback, Recording, TimedEvent, Unranked};
use crate::text;

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
enum MoveKind {
    Open,
    Chord,
    Mark,
}

/// As the file has it.
#[derive(Debug, Deserialize)]
pub struct SavedGameV1 {
    game: Setup,
    layout: String,
    milliseconds: u64,
    clicks: u32,
    unranked: Option<Unranked>,
    moves: Vec<(u64, MoveKind, Cell)>,
}

#[derive(Deserialize)]
struct StatedVersion {
    version: u64,
}

impl SavedGameV1 {
    /// It is one JSON object, where later formats have lines after theirs.
    pub fn is_format_of(bytes: &[u8]) -> bool {
        serde_json::from_str(&text::decode(bytes)).is_ok_and(|StatedVersion { version }| version <= 1)
    }

    /// An error says what is wrong.
    pub fn read(bytes: &[u8]) -> Result<Recording, String> {
        let game: Self = serde_json::from_str(&text::decode(bytes)).map_err(|error| error.to_string())?;
        Ok(game.migrate()?)
    }

    /// An error says what does not add up.
    pub fn migrate(self) -> Result<Recording, &'static str> {
        let is_opening = |&(_, kind, _): &(u64, MoveKind, Cell)| matches!(kind, MoveKind::Open);
        let first = self.moves.iter().position(is_opening).ok_or("it is not a game under way")?;
        // The layout is spelt as it still is.
        let heading = json!({
            "version": 2, "game": self.game, "layout": self.layout, "first": self.moves[first].2, "player": "player", "date": 0,
        });
        let mut recording =
            ReplayFormat::OURS.read(heading.to_string().as_bytes()).map_err(|_| "its layout does not fit its game")?;
        if self.milliseconds > LONGEST_GAME_MS || self.moves.iter().any(|&(time, ..)| time > self.milliseconds) {
            return Err("its times do not add up");
        }
        let mut playback = Playback::before(&recording);
        for (index, &(time, kind, cell)) in self.moves.iter().enumerate() {
            let played = match kind {
                MoveKind::Open => Move::Open(cell),
                MoveKind::Chord => Move::Chord(cell),
                MoveKind::Mark => Move::Mark(cell),
            };
            // The clock had run before the first opening if an earlier one was undone, and that time counts.
            let milliseconds = if index <= first { 0 } else { time.max(playback.milliseconds()) };
            let event = TimedEvent { milliseconds, event: Event::Move(played, Device::Mouse) };
            if !playback.apply(event) {
                return Err("it has a move that cannot be played");
            }
            recording.push(event);
        }
        if playback.game().stage() != Stage::Playing {
            return Err("it is not a game under way");
        }
        recording.push(TimedEvent { milliseconds: self.milliseconds, event: Event::Wait });
        if self.clicks > playback.clicks().total() {
            recording.add(Event::UnknownClicks(self.clicks - playback.clicks().total()));
        }
        if let Some(reason) = self.unranked {
            recording.add(Event::Unranked(reason));
        }
        recording.add(Event::Pause);
        Ok(recording)
    }
}
