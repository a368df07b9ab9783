//! How tournament players differ by their speed, on squares.
//!
//! The figures are from the wins in the public archives putianyi889/Gold-Sheep-Cup and
//! eee555/video_storage, by ms_toollib 1.5.20. `docs/replays.md` has the method.

use crate::game::{Preset, Setup};
use crate::grid::Grid;
use crate::review::Figures;

/// The medians of about fourteen players, or the figures of one game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Form {
    /// 3BV/s.
    pub speed: f64,
    /// All clicks, over the time.
    pub clicks_per_second: f64,
    /// 3BV over clicks.
    pub efficiency: f64,
}

const fn form(speed: f64, clicks_per_second: f64, efficiency: f64) -> Form {
    Form { speed, clicks_per_second, efficiency }
}

const EASY: [Form; 4] = [form(2.72, 4.0, 0.69), form(3.15, 4.71, 0.7), form(3.8, 4.9, 0.77), form(4.68, 5.43, 0.88)];
const MEDIUM: [Form; 4] =
    [form(2.38, 3.5, 0.68), form(2.8, 3.79, 0.72), form(3.29, 4.44, 0.75), form(3.91, 4.72, 0.82)];
const DIFFICULT: [Form; 4] =
    [form(2.05, 3.03, 0.69), form(2.44, 3.08, 0.78), form(2.9, 3.78, 0.77), form(3.44, 4.43, 0.8)];

/// A group must be this much faster to be a step ahead.
const STEP: f64 = 1.05;

/// One game beside the next faster group of players.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Peers {
    /// The game.
    pub own: Form,
    /// The group.
    pub faster: Form,
}

impl Peers {
    /// None off the classic levels of squares, for less than half a board, and beyond the fastest group.
    pub fn of(setup: Setup, figures: &Figures) -> Option<Self> {
        let groups = match (setup.grid, setup.level.preset()?) {
            (Grid::Square, Preset::Easy) => EASY,
            (Grid::Square, Preset::Medium) => MEDIUM,
            (Grid::Square, Preset::Difficult) => DIFFICULT,
            _ => return None,
        };
        if 2 * figures.solved_bbbv < figures.bbbv {
            return None;
        }
        let speed = figures.speed()?;
        let own = form(speed, speed / figures.efficiency(), figures.efficiency());
        let faster = groups.into_iter().find(|group| group.speed >= STEP * speed)?;
        Some(Self { own, faster })
    }

    /// Speed is clicks a second times efficiency. Whether the first makes more of the difference.
    pub fn is_mostly_pace(&self) -> bool {
        self.faster.clicks_per_second / self.own.clicks_per_second >= self.faster.efficiency / self.own.efficiency
    }
}
