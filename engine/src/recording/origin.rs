//! Where another program's replay comes from, and by what rules it was played.

use serde::{Deserialize, Serialize};

/// How xbomb's name starts in the files of other programs' formats.
pub(crate) const OUR_NAME: &str = "xbomb ";

/// The rules of a game, as EVF numbers them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mode(pub u16);

impl Mode {
    /// The first click is safe, and no more.
    pub const STANDARD: Self = Self(0);
    /// The layout was played before.
    pub const KNOWN_BOARD: Self = Self(1);
    /// The bombs could be seen.
    pub const CHEAT: Self = Self(2);
    /// The first click is safe, among more bombs than usual.
    pub const DENSITY: Self = Self(3);
    /// The first click always opens an area.
    pub const OPENING: Self = Self(4);
    /// Logic alone clears the board.
    pub const NO_GUESS: Self = Self(5);
    /// A guess that must be made is safe, and any other is a bomb.
    pub const FAIR: Self = Self(7);

    /// Whether the program moves bombs to reward or punish a guess.
    pub(crate) fn moves_bombs(self) -> bool {
        (6..=10).contains(&self.0)
    }

    /// Whether chords or marks repeat of themselves.
    pub(crate) fn repeats_clicks(self) -> bool {
        (11..=16).contains(&self.0)
    }
}

/// What another program's replay says of itself.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    /// Empty where the file does not say.
    pub program: String,
    /// The rules that it was played by.
    pub mode: Mode,
    /// That of the player's name in the original file.
    pub encoding: String,
    /// Whether the file gave a local time and no zone. The recording's date then takes that time as UTC.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub lacks_zone: bool,
}

impl Origin {
    /// Other programs have their own idea of when a guess is forced.
    pub(crate) fn follows_our_fair_rule(&self) -> bool {
        self.mode == Mode::FAIR && self.program.starts_with(OUR_NAME)
    }
}
