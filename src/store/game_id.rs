//! The identity of a game, which its journal, its replay, its line of the history and its score share.

use std::hash::{BuildHasher, RandomState};

use serde::{Deserialize, Serialize};

/// Lower numbers are those of games that were entered before games had an identity.
const LOWEST: u64 = 1 << 40;
/// So that JSON readers with only doubles take one exactly.
const BEYOND: u64 = 1 << 53;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct GameId(pub u64);

impl GameId {
    fn from_bits(bits: u64) -> Self {
        Self(LOWEST + bits % (BEYOND - LOWEST))
    }

    /// It depends on neither the clock nor `-seed`, since both can repeat.
    pub fn fresh() -> Self {
        Self::from_bits(RandomState::new().hash_one(()))
    }

    /// For a saved or imported game that has none. The same bytes give the same identity.
    pub fn of_contents(file: &[u8]) -> Self {
        let [a, b, c, d, e, f, g, h, ..] = sha1_smol::Sha1::from(file).digest().bytes();
        Self::from_bits(u64::from_be_bytes([a, b, c, d, e, f, g, h]))
    }

    pub fn of_number(number: u64) -> Option<Self> {
        (number >= LOWEST).then_some(Self(number))
    }
}
