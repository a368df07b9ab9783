//! The figures that players compare. `docs/replays.md` defines them.

use crate::clicks::{Terrain, zini};
use crate::game::{Game, Layout, Move, Seen, Stage};
use crate::recording::{Clicks, Event, Playback, Recording};

/// Of one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Figures {
    /// On the game's clock.
    pub milliseconds: u64,
    /// 3BV: the fewest left clicks that clear the board.
    pub bbbv: u32,
    /// As much of it as was cleared.
    pub solved_bbbv: u32,
    /// The groups of zeros.
    pub openings: u32,
    /// The groups of safe cells that no opening reaches.
    pub islands: u32,
    /// A greedy estimate of the fewest clicks with marks and chords.
    pub zini: u32,
    /// Those that were made.
    pub clicks: Clicks,
    /// Whether any mark was placed.
    pub used_marks: bool,
}

/// The 3BV that was cleared, at each time on the clock when that changed.
pub type Headway = Vec<(u64, u32)>;

/// How a game went.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Performance {
    /// At its end.
    pub figures: Figures,
    /// Over its course.
    pub headway: Headway,
    /// The game after its last event.
    pub end: Playback,
}

impl Performance {
    /// Plays the recording through. The [first page](crate#a-replays-figures) has an example.
    pub fn of(recording: &Recording) -> Self {
        let layout = &recording.layout;
        let zini = zini(layout);
        let mut terrain = Terrain::of(layout);
        let mut playback = Playback::before(recording);
        let mut progress = vec![(0, 0)];
        let mut used_marks = false;
        for (index, &timed) in recording.events.iter().enumerate() {
            let undone = if timed.event == Event::Undo { playback.game().last_changes().to_vec() } else { Vec::new() };
            if playback.apply(timed) {
                let game = playback.game();
                for &cell in if timed.event == Event::Undo { &undone } else { game.last_changes() } {
                    terrain.set_open(cell, game.position().is_open(cell));
                }
                used_marks |= matches!(timed.event, Event::Move(Move::Mark(_), _)) && !recording.is_retracted(index);
                if progress.last().is_some_and(|&(_, solved)| solved != terrain.solved_bbbv) {
                    progress.push((playback.clock(), terrain.solved_bbbv));
                }
            }
        }
        credit_fatal_chord(playback.game(), layout, &mut terrain);
        progress.push((playback.clock(), terrain.solved_bbbv));
        let figures = Figures {
            milliseconds: playback.clock(),
            bbbv: terrain.bbbv,
            solved_bbbv: terrain.solved_bbbv,
            openings: terrain.openings(),
            islands: terrain.islands,
            zini,
            clicks: playback.clicks(),
            used_marks,
        };
        Self { figures, headway: progress, end: playback }
    }
}

impl Figures {
    /// 3BV/s. None where no time passed.
    pub fn speed(&self) -> Option<f64> {
        (self.milliseconds > 0).then(|| f64::from(self.solved_bbbv) * 1000.0 / self.milliseconds as f64)
    }

    /// IOE: the 3BV that was cleared, over the clicks.
    pub fn efficiency(&self) -> f64 {
        f64::from(self.solved_bbbv) / f64::from(self.clicks.total().max(1))
    }
}

/// Our fatal chord opens nothing. That of other programs opens its safe cells, and so they count.
fn credit_fatal_chord(game: &Game, layout: &Layout, terrain: &mut Terrain) {
    let fatal = if matches!(game.stage(), Stage::Lost { .. }) { game.moves().next_back() } else { None };
    for start in fatal.into_iter().flat_map(|played| game.cells_to_open(played)).filter(|&cell| !layout.is_bomb(cell)) {
        layout.cascade(start, |cell| game.seen(cell) == Seen::Covered && terrain.set_open(cell, true));
    }
}
