use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::file::Stored;
use crate::game::{Level, Rules};
use crate::geometry::Size;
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
    /// In per cent.
    pub scale: Option<u16>,
    pub hover: Option<bool>,
    pub neighbours: Option<bool>,
    pub motion: Option<bool>,
    pub left_chord: Option<bool>,
    pub counters: Option<bool>,
    pub hides_clock: Option<bool>,
    pub dims_finished: Option<bool>,
    /// In pixels, or 0 to fit the window.
    pub cell_size: Option<u16>,
    /// A language's tag, or `auto`.
    pub language: Option<String>,
    /// Whether the player has yet to play or learn.
    pub is_new: Option<bool>,
    /// The width and height that the player gave the window.
    pub window: Option<(u16, u16)>,
    /// Format 1 kept the lessons' progress here. It stays until `old_formats` needs it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lessons: Option<BTreeMap<String, u32>>,
}

impl Stored for Preferences {
    const VERSION: u64 = 3;
    const LARGEST: usize = MEGABYTE;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    Hover,
    Neighbours,
    Motion,
    LeftChord,
    Counters,
    HidesClock,
    DimsFinished,
}

/// One choice. They are written singly, so that two instances do not undo each other's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Preference {
    Game(Grid, Level),
    Rules(Rules),
    Theme(&'static str),
    Player(String),
    /// None leaves it to the resources and the desktop.
    Scale(Option<u16>),
    Switch(Switch, bool),
    /// In pixels, or 0 to fit the window.
    CellSize(u16),
    Language(&'static str),
    IsNew(bool),
    /// None fits the window to each game.
    Window(Option<Size>),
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

            Preference::Scale(percent) => self.scale = percent,
            Preference::Switch(Switch::Hover, on) => self.hover = Some(on),
            Preference::Switch(Switch::Neighbours, on) => self.neighbours = Some(on),
            Preference::Switch(Switch::Motion, on) => self.motion = Some(on),
            Preference::Switch(Switch::LeftChord, on) => self.left_chord = Some(on),
            Preference::Switch(Switch::Counters, on) => self.counters = Some(on),
            Preference::Switch(Switch::HidesClock, on) => self.hides_clock = Some(on),
            Preference::Switch(Switch::DimsFinished, on) => self.dims_finished = Some(on),
            Preference::CellSize(pixels) => self.cell_size = Some(pixels),
            Preference::Language(tag) => self.language = Some(tag.into()),
            Preference::IsNew(is_new) => self.is_new = Some(is_new),
            Preference::Window(size) => self.window = size.map(|size| (size.width as u16, size.height as u16)),
        }
    }
}
