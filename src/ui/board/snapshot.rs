//! The cells of a game as they were lately, so that a frame costs only as much as has changed since.

use std::collections::BTreeMap;

use crate::game::Game;
use crate::grid::Cell;
use crate::paint::{BoardScene, Look, Projection};

/// Past this many changes, a new snapshot is the cheaper.
const MOST_CHANGES: usize = 64;

/// All that decides how the cells are drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SnapshotKey {
    pub edition: u64,
    pub default_cell: i32,
    pub projection: Projection,
}

#[derive(Clone, Debug)]
pub struct Snapshot {
    scene: BoardScene,
    sight: SnapshotKey,
    // As the game had them.
    undos: u64,
    changes: usize,
}

impl Snapshot {
    pub fn new(scene: BoardScene, game: &Game, sight: SnapshotKey) -> Self {
        let (undos, changes) = game.changes();
        Self { scene, sight, undos, changes: changes.len() }
    }

    pub fn serves(&self, game: &Game, sight: SnapshotKey) -> bool {
        let (undos, changes) = game.changes();
        let is_recent = (self.changes..self.changes + MOST_CHANGES).contains(&changes.len());
        is_recent && (sight, undos) == (self.sight, self.undos)
    }

    /// The board as it is now, with `special` looks on top.
    pub fn updated(&self, game: &Game, look: impl Fn(Cell) -> Look, mut special: BTreeMap<Cell, Look>) -> BoardScene {
        for &cell in &game.changes().1[self.changes..] {
            special.entry(cell).or_insert_with(|| look(cell));
        }
        self.scene.with(special.into_iter())
    }
}
