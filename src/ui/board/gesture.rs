//! Turns presses and releases on the board into at most one action for each gesture.

use crate::geometry::Point;
use crate::grid::Cell;
use crate::recording::MouseButton;

/// What the buttons now down will do on release.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Intent {
    #[default]
    Nothing,
    Open,
    Chord,
    Pan,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Gesture {
    held: [bool; 3],
    intent: Intent,
    /// Where a drag began or, while panning, where it was last.
    anchor: Point,
    /// The cell whose mark the right button toggled, while it is still down.
    toggled: Option<Cell>,
}

impl Gesture {
    pub fn intent(self) -> Intent {
        self.intent
    }

    pub fn is_active(self) -> bool {
        self.held.contains(&true)
    }

    /// Makes the buttons now down do nothing.
    pub fn abandon(&mut self) {
        self.intent = Intent::Nothing;
        self.toggled = None;
    }

    /// Returns whether the press toggles a mark.
    pub fn press(&mut self, button: MouseButton, at: Point, cell: Option<Cell>) -> bool {
        // A second press with no release between means that a release was lost.
        if self.held[button as usize] {
            *self = Self::default();
        }
        let alone = !self.is_active();
        self.held[button as usize] = true;
        if self.intent == Intent::Pan {
            return false;
        }
        self.anchor = at;
        match button {
            MouseButton::Right if alone => {
                self.toggled = cell;
                return true;
            }
            MouseButton::Left if alone => self.intent = Intent::Open,
            _ => self.intent = Intent::Chord,
        }
        false
    }

    pub fn toggled(self) -> Option<Cell> {
        self.toggled
    }

    /// The first release of a gesture acts, and the later ones do nothing.
    pub fn release(&mut self, button: MouseButton) -> Intent {
        if !std::mem::take(&mut self.held[button as usize]) {
            return Intent::Nothing;
        }
        self.toggled = None;
        std::mem::take(&mut self.intent)
    }

    /// How far to pan. A drag pans once it is longer than `slack`; with none, it never does.
    pub fn drag(&mut self, to: Point, slack: Option<i32>) -> Option<Point> {
        let by = to - self.anchor;
        let may_pan = matches!(self.intent, Intent::Open | Intent::Chord) && !self.held[MouseButton::Right as usize];
        let beyond = |slack: i32| i64::from(by.x).pow(2) + i64::from(by.y).pow(2) > i64::from(slack).pow(2);
        (self.intent == Intent::Pan || (may_pan && slack.is_some_and(beyond))).then(|| {
            self.intent = Intent::Pan;
            self.anchor = to;
            by
        })
    }
}
