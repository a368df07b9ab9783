//! The figures of the hand, and those that competitive players derive. `docs/replays.md` defines them.

use foldhash::HashSet;

use crate::clicks::{CountedClick, Deed, Upshot};
use crate::game::{Preset, Setup};
use crate::geometry::{Point, Rect};
use crate::grid::Grid;
use crate::recording::{BoardPoint, Event, Recording};
use crate::review::Figures;
use crate::tiling::Tiling;

/// A figure is None where it would divide by zero.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Technique {
    /// The clicks that opened something, or marked a bomb for the first time.
    pub effective: u32,
    /// How far the pointer went over the board, in cells.
    pub path: f64,
    /// Effective clicks over all clicks.
    pub correctness: Option<f64>,
    /// Solved 3BV over effective clicks.
    pub throughput: Option<f64>,
    /// Only on the three classic levels of squares.
    pub stnb: Option<f64>,
    /// The time over 3BV/s. Lower is better.
    pub rqp: Option<f64>,
    /// What the whole board would have taken at this speed, in seconds.
    pub estimated_seconds: Option<f64>,
}

fn ratio(some: f64, all: f64) -> Option<f64> {
    (all > 0.0).then(|| some / all)
}

impl Technique {
    /// `clicks` and `figures` are those of `recording`.
    pub fn of(recording: &Recording, clicks: &[CountedClick], figures: &Figures) -> Self {
        let effective = effective_clicks(recording, clicks);
        let seconds = figures.milliseconds as f64 / 1000.0;
        let solved = f64::from(figures.solved_bbbv);
        let share = solved / f64::from(figures.bbbv.max(1));
        let stnb = stnb_constant(recording.setup())
            .and_then(|constant| ratio(constant * solved * share.sqrt(), libm::pow(seconds, 1.7)));
        Self {
            effective,
            path: path(recording, clicks),
            correctness: ratio(effective.into(), figures.clicks.total().into()),
            throughput: ratio(solved, effective.into()),
            stnb,
            rqp: ratio(seconds * seconds, solved),
            estimated_seconds: ratio(seconds, share),
        }
    }
}

fn stnb_constant(setup: Setup) -> Option<f64> {
    match (setup.grid, setup.level.preset()?) {
        (Grid::Square, Preset::Easy) => Some(36.0),
        (Grid::Square, Preset::Medium) => Some(162.0),
        (Grid::Square, Preset::Difficult) => Some(435.0),
        _ => None,
    }
}

fn effective_clicks(recording: &Recording, clicks: &[CountedClick]) -> u32 {
    let mut marked = HashSet::default();
    let mut effective = 0;
    for click in clicks {
        let is_effective = match (click.upshot, click.deed, click.cell) {
            (Upshot::Changed, Deed::Open | Deed::Chord, _) => true,
            (Upshot::Changed, Deed::Mark, Some(cell)) => recording.layout().is_bomb(cell) && marked.insert(cell),
            _ => false,
        };
        effective += u32::from(is_effective);
    }
    effective
}

fn path(recording: &Recording, clicks: &[CountedClick]) -> f64 {
    let board = recording.setup().board();
    let area = Rect::of(Tiling::of_recordings(board.grid()).extent(board));
    let Some(start) = clicks.iter().find(|click| click.deed == Deed::Open && click.upshot != Upshot::Nothing) else {
        return 0.0;
    };
    let mut length = 0.0;
    let mut previous = None;
    for (index, timed) in recording.events().iter().enumerate() {
        if let Event::Pointer(at) | Event::Press(_, at) | Event::Release(_, at) = timed.event
            && area.contains(Point::new(at.x, at.y))
            && let Some(from) = previous.replace(at)
            && index > start.event
        {
            length += libm::hypot(f64::from(at.x - from.x), f64::from(at.y - from.y));
        }
    }
    length / f64::from(BoardPoint::CELL_WIDTH)
}
