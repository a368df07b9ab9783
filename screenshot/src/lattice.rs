//! Grows a lattice from a few cells to the whole board.

use xbomb_engine::game::Border;

use super::comb::{Comb, fitted};
use super::photo::{Bearing, Photo};
use super::rhythm::Beat;
use super::survey::{Survey, Verge};

/// Cells each way, around a beat.
const SEED: i32 = 4;
/// So many of those must be plainly cells.
const LEAST_IN_SEED: usize = 3;
const STRONG_BEAT: f32 = 0.3;
const MOST_ROUNDS: usize = 10;
const MOST_CELLS: i32 = 20_000;
/// How far beyond a side the lattice is followed for a wall, in cells. A cover with no lines can be so deep.
const FARTHEST_WALL: i32 = 32;
/// Odds that settle a question, as a logarithm.
const CLEAR: f32 = 1.0;

/// What there is at one side of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Wall,
    /// The board plainly goes on.
    Cut,
    Unknown,
}

impl Limit {
    fn of(verge: Verge) -> Self {
        match verge.wall_odds {
            Some(odds) if odds > CLEAR => Self::Wall,
            Some(odds) if odds < -CLEAR => Self::Cut,
            _ => Self::Unknown,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Lattice {
    /// Of the board's cells alone.
    pub survey: Survey,
    /// By `Border`.
    pub limits: [Limit; 4],
    /// Whether it may have a row or a column more, or fewer.
    pub has_doubtful_edges: bool,
}

fn refitted(combs: [Comb; 2], doubts: [f32; 2], is_placed: bool, photo: &Photo) -> [Comb; 2] {
    Bearing::BOTH.map(|bearing| {
        let other = combs[bearing.other() as usize];
        fitted(photo, bearing, combs[bearing as usize], other, doubts[bearing as usize], is_placed)
    })
}

/// `margins` are by `Border`.
fn widened(combs: [Comb; 2], margins: [i32; 4], photo: &Photo) -> [Comb; 2] {
    Bearing::BOTH.map(|bearing| {
        let own = bearing as usize;
        combs[own].widened([margins[own], margins[own + 2]], photo.length(bearing))
    })
}

/// A few cells around a beat, if they are of a board.
fn seed_of(beat: Beat, photo: &Photo) -> Option<Survey> {
    let guess = beat.centre.map(|centre| Comb::straight(centre - SEED as f32 * beat.pitch / 2.0, beat.pitch, SEED));
    let fitted = refitted(guess, [beat.doubt; 2], false, photo);
    // The stems of large digits can be taken for the lines.
    let shifts = if beat.strength > STRONG_BEAT { &[[0.0, 0.0], [0.5, 0.0], [0.5, 0.5]][..] } else { &[[0.0, 0.0]] };
    for shift in shifts {
        let combs = [0, 1].map(|own| Comb { start: fitted[own].at(shift[own]), ..fitted[own] });
        let survey = Survey::of(widened(combs, [0; 4], photo), photo, None);
        if survey.sights.iter().filter(|sight| sight.cell_odds > 2.0 * CLEAR).count() >= LEAST_IN_SEED {
            return Some(survey);
        }
    }
    None
}

fn may_go_on(verge: Verge) -> bool {
    verge.outer_odds.is_none_or(|odds| odds > -CLEAR) && Limit::of(verge) != Limit::Wall
}

fn is_doubtful(verge: Verge) -> bool {
    let wall = verge.wall_odds.unwrap_or(0.0);
    match verge.outer_odds {
        // With no wall, something must hide the next line, and leave this one plain to see.
        Some(outer) if wall < 0.0 => outer > -3.0 * CLEAR || verge.inner_odds < 3.0 * CLEAR,
        Some(outer) if wall - outer < CLEAR => true,
        _ => verge.inner_odds + wall.max(0.0) < CLEAR,
    }
}

impl Lattice {
    /// None where the beat leads to no board.
    pub fn grown_from(beat: Beat, photo: &Photo) -> Option<Self> {
        let mut survey = seed_of(beat, photo)?;
        let mut combs = survey.combs;
        let mut margins = [3; 4];
        for round in 1..=MOST_ROUNDS {
            let around = widened(combs, margins, photo);
            if around[0].cells * around[1].cells > MOST_CELLS {
                return None;
            }
            survey = Survey::of(around, photo, Some(&survey));
            let extent = survey.best_extent()?;
            let verges = Border::ALL.map(|border| survey.verge(&extent, border));
            let found = survey.combs_of(&extent);
            let has_grown = (0..2).any(|own| found[own].cells != combs[own].cells);
            for (margin, (&verge, comb)) in margins.iter_mut().zip(verges.iter().zip(found.iter().cycle())) {
                *margin = if may_go_on(verge) { (2 * *margin).max(comb.cells / 2).min(FARTHEST_WALL) } else { 1 };
            }
            let next = widened(found, margins, photo);
            let wants_more = (0..2).any(|own| next[own].cells > around[own].cells);
            combs = found;
            if has_grown && round < MOST_ROUNDS {
                combs = refitted(found, found.map(|comb| 0.3 * comb.pitch / comb.cells as f32), true, photo);
            } else if (round > 1 && !wants_more) || round == MOST_ROUNDS {
                return Some(Self {
                    survey: Survey::of(combs, photo, Some(&survey)),
                    limits: verges.map(Limit::of),
                    has_doubtful_edges: round == MOST_ROUNDS || verges.into_iter().any(is_doubtful),
                });
            }
        }
        None
    }

    /// With just these lines, which the player has chosen.
    pub fn on(combs: [Comb; 2], photo: &Photo) -> Self {
        let survey = Survey::of(combs, photo, None);
        let limits = Border::ALL.map(|border| Limit::of(survey.verge(&survey.whole(), border)));
        Self { survey, limits, has_doubtful_edges: false }
    }
}
