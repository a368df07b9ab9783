use serde::{Deserialize, Serialize};

use super::Store;
use super::file::{StoreError, Stored};
use crate::game::{Level, Rules};
use crate::grid::Grid;
use crate::text::MEGABYTE;

const FILE: &str = "preferences.json";

/// The choices that the player made in the window.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preferences {
    pub grid: Option<Grid>,
    pub level: Option<Level>,
    pub rules: Option<Rules>,
    pub theme: Option<String>,
    pub player: Option<String>,
}

impl Stored for Preferences {
    const VERSION: u64 = 1;
    const LARGEST: usize = MEGABYTE;
}

/// One choice. They are written singly, so that two instances do not undo each other's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Preference {
    Game(Grid, Level),
    Rules(Rules),
    Theme(&'static str),
    Player(String),
}

impl Store {
    pub fn preferences(&mut self) -> Result<Preferences, StoreError> {
        self.load(self.state_path(FILE)?)
    }

    pub fn remember(&mut self, choice: Preference) -> Result<(), StoreError> {
        self.update(self.state_path(FILE)?, |preferences: &mut Preferences| match choice {
            Preference::Game(grid, level) => (preferences.grid, preferences.level) = (Some(grid), Some(level)),
            Preference::Rules(rules) => preferences.rules = Some(rules),
            Preference::Theme(theme) => preferences.theme = Some(theme.into()),
            Preference::Player(name) => preferences.player = Some(name),
        })
    }
}
