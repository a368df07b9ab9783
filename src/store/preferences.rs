use serde::{Deserialize, Serialize};

use super::file::Stored;
use crate::game::{Level, Rules};
use crate::grid::Grid;
use crate::text::MEGABYTE;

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

impl Preferences {
    pub fn take(&mut self, choice: Preference) {
        match choice {
            Preference::Game(grid, level) => {
                self.grid = Some(grid);
                self.level = Some(level);
            }
            Preference::Rules(rules) => self.rules = Some(rules),
            Preference::Theme(theme) => self.theme = Some(theme.into()),
            Preference::Player(name) => self.player = Some(name),
        }
    }
}
