//! Motion: a wave that spreads from one cell. It only tints what is already there, so every frame
//! shows the whole result.

use std::collections::HashSet;
use std::time::Duration;

use crate::game::{Game, Seen, Stage};
use crate::grid::{Board, Cell, Grid};
use crate::paint::{Content, Light, Look};
use crate::time::Time;

const FRAME_MS: u64 = 30;
const CASCADE_MS: u64 = 240;
const ENDING_MS: u64 = 840;
/// How long one cell is affected, as a share of the whole time.
const CREST: f32 = 0.35;
/// In cells. Farther ones go with the last, since they are seldom in sight.
const FARTHEST: f32 = 40.0;
const LARGEST_CASCADE: usize = 20_000;

#[derive(Clone, Debug)]
enum WaveKind {
    /// Over these cells.
    Cascade(HashSet<Cell>),
    Loss,
    Win,
}

#[derive(Clone, Debug)]
pub struct Wave {
    kind: WaveKind,
    board: Board,
    origin: Cell,
    /// How far it spreads, in cells.
    reach: f32,
    began: Time,
}

fn distance(board: Board, from: Cell, to: Cell) -> f32 {
    let (x, y) = board.place(from);
    let (other_x, other_y) = board.place(to);
    let column = match board.grid() {
        Grid::Square | Grid::Hexagon => 1.0,
        Grid::Triangle => 0.58,
    };
    let across = (x - other_x) as f32 * column;
    (across * across + ((y - other_y) * (y - other_y)) as f32).sqrt()
}

impl Wave {
    /// The wave that the latest move of `game` makes, if any.
    pub fn after(game: &Game, now: Time) -> Option<Self> {
        let board = game.position().board();
        let opened = game.last_changes();
        let played = game.moves().next_back()?.cell();
        let is_cascade = || {
            (2..=LARGEST_CASCADE).contains(&opened.len()) && opened.iter().any(|&cell| game.seen(cell) == Seen::Open(0))
        };
        let (kind, origin) = match game.stage() {
            Stage::Lost { fatal } => (WaveKind::Loss, fatal),
            Stage::Won => (WaveKind::Win, played),
            _ if is_cascade() => (WaveKind::Cascade(opened.iter().copied().collect()), played),
            _ => return None,
        };
        let corners = [(0, 0), (i32::MAX, 0), (0, i32::MAX), (i32::MAX, i32::MAX)].map(|(x, y)| board.nearest(x, y));
        let farthest = if game.is_over() { &corners } else { opened };
        let reach = farthest.iter().map(|&cell| distance(board, origin, cell)).fold(1.0, f32::max).min(FARTHEST);
        Some(Self { kind, board, origin, reach, began: now })
    }

    fn milliseconds(&self) -> u64 {
        if matches!(self.kind, WaveKind::Cascade(_)) { CASCADE_MS } else { ENDING_MS }
    }

    /// None once it is over.
    pub fn next_frame(&self, now: Time) -> Option<Time> {
        let elapsed = now.since(self.began);
        (elapsed < self.milliseconds()).then(|| self.began + Duration::from_millis((elapsed / FRAME_MS + 1) * FRAME_MS))
    }

    pub fn tint(&self, cell: Cell, look: Look, now: Time) -> Look {
        let progress = (now.since(self.began) / FRAME_MS * FRAME_MS) as f32 / self.milliseconds() as f32;
        let arrival = (distance(self.board, self.origin, cell) / self.reach).min(1.0) * (1.0 - CREST);
        // Below 0 the wave is still to come, and from 1 it has passed.
        let phase = (progress - arrival) / CREST;
        let level = |share: f32| (share.clamp(0.0, 1.0) * f32::from(Light::FULL) + 0.7) as u8;
        match &self.kind {
            _ if phase >= 1.0 => look,
            WaveKind::Cascade(cells) if cells.contains(&cell) => {
                Look { light: Light::Veil(level(1.0 - phase)), ..look }
            }
            WaveKind::Loss if look.content == Content::Bomb && phase < 0.0 => {
                Look { content: Content::ShownBomb, ..look }
            }
            WaveKind::Loss if look.content == Content::Bomb => Look { light: Light::Glow(level(1.0 - phase)), ..look },
            WaveKind::Win if phase > 0.0 => Look { light: Light::Glow(level(1.0 - (2.0 * phase - 1.0).abs())), ..look },
            _ => look,
        }
    }
}
