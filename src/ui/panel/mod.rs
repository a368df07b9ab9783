//! The panels, which take the board's place while they are open.

mod custom;
mod keys;
mod resume;
mod scores;
mod sheet;

use super::input::KeyPress;
use crate::game::{Preset, Setup};
use crate::geometry::{Point, Rect};
use crate::grid::Grid;
use crate::paint::Icon;
use crate::settings::Element;
use crate::store::{SavedGame, Score, Scores, Slot};
use custom::{CustomPanel, Field};
use resume::ResumePanel;
use scores::ScorePanel;

pub use sheet::{Pen, Sheet};

#[derive(Clone, Debug)]
pub enum Panel {
    Scores(ScorePanel),
    Custom(CustomPanel),
    Resume(ResumePanel),
    Keys,
}

/// Something in a panel that can be clicked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Close,
    Grid(Grid),
    /// Turns this many pages.
    Page(i32),
    Preset(Preset),
    Field(Field),
    Play,
    SavedGame(Slot),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    Stay,
    Close,
    Play(Setup),
    Resume(Slot),
}

impl Panel {
    pub fn scores(scores: Scores, shown: Setup, latest: Option<(Setup, Score)>) -> Self {
        Self::Scores(ScorePanel::new(scores, shown, latest))
    }

    pub fn custom(setup: Setup) -> Self {
        Self::Custom(CustomPanel::new(setup))
    }

    pub fn resume(games: Vec<SavedGame>) -> Self {
        Self::Resume(ResumePanel::new(games))
    }

    pub fn element(&self) -> Element {
        if matches!(self, Self::Scores(_)) { Element::ScoreTable } else { Element::Form }
    }

    /// In the sheet's units.
    pub fn controls(&self) -> Vec<(Control, Rect)> {
        let mut controls = match self {
            Self::Scores(_) => scores::controls(),
            Self::Custom(_) => custom::controls(),
            Self::Resume(panel) => panel.controls(),
            Self::Keys => Vec::new(),
        };
        controls.push((Control::Close, sheet::CLOSE));
        controls
    }

    pub fn control_at(&self, sheet: Sheet, at: Point) -> Option<Control> {
        self.controls().into_iter().find(|&(_, area)| sheet.place(area).contains(at)).map(|(control, _)| control)
    }

    pub fn activate(&mut self, control: Control) -> Reply {
        match (self, control) {
            (Self::Scores(panel), Control::Grid(_) | Control::Page(_)) => panel.activate(control),
            (Self::Custom(panel), Control::Grid(_) | Control::Preset(_) | Control::Field(_) | Control::Play) => {
                panel.activate(control)
            }
            (_, Control::SavedGame(slot)) => Reply::Resume(slot),
            _ => Reply::Close,
        }
    }

    /// None for a key that the panel has no use for.
    pub fn key(&mut self, press: KeyPress) -> Option<Reply> {
        match self {
            Self::Scores(panel) => panel.key(press),
            Self::Custom(panel) => panel.key(press),
            Self::Resume(panel) => panel.key(press),
            Self::Keys => None,
        }
    }

    pub fn draw(&self, pen: &mut Pen) {
        match self {
            Self::Scores(panel) => panel.draw(pen),
            Self::Custom(panel) => panel.draw(pen),
            Self::Resume(panel) => panel.draw(pen),
            Self::Keys => keys::draw(pen),
        }
        pen.icon_button(Control::Close, sheet::CLOSE, Icon::Cross);
    }
}
