//! The sights on a lattice, and the rectangle of them that is most like a board.

use std::ops::Range;

use xbomb_engine::game::Border;

use super::comb::Comb;
use super::glimpse::Region;
use super::network::Sign;
use super::photo::{Bearing, Photo};
use super::sight::Sight;

/// Of a cell. A sight serves while its lattice has moved less than this.
const SLIP: f32 = 0.04;
/// No one cell has more say than these odds, as a logarithm.
const MOST_SAY: f32 = 4.0;
/// Of a cell. With less of the picture beyond a line, nothing shows whether the board ends there.
const LEAST_ROOM: f32 = 0.1;
const SHORTEST_SIDE: i32 = 3;

/// Columns, and rows.
pub type Extent = [Range<i32>; 2];

#[derive(Clone, Debug)]
pub struct Survey {
    /// By `Bearing`.
    pub combs: [Comb; 2],
    /// Row by row.
    pub sights: Vec<Sight>,
    /// How much of the picture lies beyond each `Border`, in cells.
    room: [f32; 4],
    /// For each sight, whether it is of a cover that has no lines.
    is_seamless: Vec<bool>,
}

/// What one side of a rectangle is like. Each is the mean of some odds.
#[derive(Clone, Copy, Debug)]
pub struct Verge {
    /// None where the picture ends there too.
    pub wall_odds: Option<f32>,
    /// That the cells along it are of a board.
    pub inner_odds: f32,
    /// The same for the cells beyond it, if they were surveyed.
    pub outer_odds: Option<f32>,
}

fn bearing_of(border: Border) -> usize {
    border as usize % 2
}

fn beside([x, y]: [i32; 2], border: Border) -> [i32; 2] {
    [[x - 1, y], [x, y - 1], [x + 1, y], [x, y + 1]][border as usize]
}

impl Survey {
    /// It takes what it can from an `earlier` one.
    pub fn of(combs: [Comb; 2], photo: &Photo, earlier: Option<&Self>) -> Self {
        let [columns, rows] = combs;
        let mut regions = Vec::new();
        for y in 0..rows.cells {
            for x in 0..columns.cells {
                let centre = [columns.at(x as f32 + 0.5), rows.at(y as f32 + 0.5)];
                regions.push(Region { centre, size: [columns.pitch, rows.pitch] });
            }
        }
        let known = |region: &Region| earlier?.sight_of(*region);
        let unknown: Vec<Region> = regions.iter().filter(|region| known(region).is_none()).copied().collect();
        let mut fresh = Sight::of_each(&unknown, photo).into_iter();
        let sights = regions.iter().filter_map(|region| known(region).cloned().or_else(|| fresh.next())).collect();
        let after = Bearing::BOTH.map(|own| photo.length(own) as f32 - combs[own as usize].end());
        let room = [columns.start, rows.start, after[0], after[1]].map(|pixels| pixels / columns.pitch);
        let mut survey = Self { combs, sights, room, is_seamless: Vec::new() };
        survey.is_seamless = survey.seamless_covers();
        survey
    }

    /// Where covers have no lines between them, no cell shows whether it is on the board. Those that run on from a
    /// cover beside a number are.
    fn seamless_covers(&self) -> Vec<bool> {
        let is_number =
            |sight: &Sight| sight.cell_odds > MOST_SAY && matches!(sight.signs.sure(0.9), Some(Sign::Digit(_)));
        let grounds = Vec::from_iter(self.sights.iter().filter(|own| is_number(own)).map(|own| own.glimpse.ground()));
        let mut waiting = Vec::new();
        for (index, sight) in (0..).zip(&self.sights) {
            let place = [index % self.combs[0].cells, index / self.combs[0].cells];
            // A zero may run on into the window around the board, but it has the ground of the numbers.
            if sight.cell_odds.min(sight.cover_odds) > 0.0
                && Border::ALL.into_iter().any(|border| self.at(beside(place, border)).is_some_and(is_number))
                && Border::ALL.into_iter().any(|border| sight.glimpse.runs_on(border))
                && !grounds.iter().any(|&ground| sight.glimpse.is_ground(ground))
            {
                waiting.push(place);
            }
        }
        let mut is_seamless = vec![false; self.sights.len()];
        while let Some(place) = waiting.pop() {
            let Some(index) = self.index_of(place).filter(|&index| !is_seamless[index]) else { continue };
            is_seamless[index] = true;
            let borders = Border::ALL.into_iter().filter(|&border| self.sights[index].glimpse.runs_on(border));
            waiting.extend(borders.map(|border| beside(place, border)));
        }
        is_seamless
    }

    fn sight_of(&self, region: Region) -> Option<&Sight> {
        let place = [0, 1].map(|own| self.combs[own].cell_at(region.centre[own]));
        let sight = self.at(place)?;
        let is_near = |own: usize| (sight.region.centre[own] - region.centre[own]).abs() < SLIP * region.size[own];
        (is_near(0) && is_near(1)).then_some(sight)
    }

    fn at(&self, place: [i32; 2]) -> Option<&Sight> {
        Some(&self.sights[self.index_of(place)?])
    }

    fn index_of(&self, [x, y]: [i32; 2]) -> Option<usize> {
        let [columns, rows] = self.combs;
        let is_inside = (0..columns.cells).contains(&x) && (0..rows.cells).contains(&y);
        is_inside.then_some((y * columns.cells + x) as usize)
    }

    fn cell_odds(&self, place: [i32; 2]) -> Option<f32> {
        let index = self.index_of(place)?;
        Some(if self.is_seamless[index] { MOST_SAY } else { self.sights[index].cell_odds.clamp(-MOST_SAY, MOST_SAY) })
    }

    /// None where the picture ends at that side of the cell.
    fn wall_odds(&self, place: [i32; 2], border: Border) -> Option<f32> {
        let along = place[bearing_of(border)];
        let last = if border as usize >= 2 { self.combs[bearing_of(border)].cells - 1 } else { 0 };
        if along == last && self.room[border as usize] < LEAST_ROOM {
            return None;
        }
        let sight = self.at(place)?;
        if self.is_seamless[self.index_of(place)?] {
            let is_next_a_cell = self.cell_odds(beside(place, border)).is_some_and(|odds| odds > 1.0);
            return Some(if sight.glimpse.runs_on(border) || is_next_a_cell { -MOST_SAY } else { MOST_SAY });
        }
        // What is no cell has no walls.
        Some(sight.wall_odds[border as usize].min(sight.cell_odds + 2.0).clamp(-MOST_SAY, MOST_SAY))
    }

    /// The rectangle with the best odds for its cells and its walls together.
    pub fn best_extent(&self) -> Option<Extent> {
        let [columns, rows] = self.combs;
        // A wall within a rectangle counts against it, and that is made good at its sides.
        let plain_wall = |x, y, border| self.wall_odds([x, y], border).unwrap_or(0.0);
        let inner_wall = |x, y, border| plain_wall(x, y, border).max(0.0) / 2.0;
        let wall = |x, y, border| plain_wall(x, y, border) + inner_wall(x, y, border);
        let mut best = None;
        let mut most = f32::MIN;
        for top in 0..rows.cells {
            // For each column, what it adds as the first, as any, and as the last.
            let mut worths = Vec::from_iter((0..columns.cells).map(|x| [0.0, wall(x, top, Border::Top), 0.0]));
            for bottom in top..rows.cells {
                let mut left = 0;
                let mut run = f32::MIN;
                for (x, [first, any, last]) in (0..).zip(&mut worths) {
                    *first += wall(x, bottom, Border::Left);
                    *any += self.cell_odds([x, bottom]).unwrap_or(0.0);
                    *any -= Border::ALL.map(|border| inner_wall(x, bottom, border)).iter().sum::<f32>();
                    *last += wall(x, bottom, Border::Right);
                    if *first > run {
                        left = x;
                        run = *first;
                    }
                    run += *any + wall(x, bottom, Border::Bottom);
                    if run + *last > most && (x - left).min(bottom - top) + 1 >= SHORTEST_SIDE {
                        most = run + *last;
                        best = Some([left..x + 1, top..bottom + 1]);
                    }
                }
            }
        }
        best
    }

    pub fn verge(&self, extent: &Extent, border: Border) -> Verge {
        let own = &extent[bearing_of(border)];
        let [inner, outer] = if border as usize >= 2 { [own.end - 1, own.end] } else { [own.start, own.start - 1] };
        let mean = |line: i32, odds: &dyn Fn([i32; 2]) -> Option<f32>| {
            let along = extent[1 - bearing_of(border)].clone();
            let place = |other| if bearing_of(border) == 0 { [line, other] } else { [other, line] };
            Some(along.clone().map(|other| odds(place(other))).sum::<Option<f32>>()? / along.len() as f32)
        };
        Verge {
            wall_odds: mean(inner, &|place| self.wall_odds(place, border)),
            inner_odds: mean(inner, &|place| self.cell_odds(place)).unwrap_or(0.0),
            outer_odds: mean(outer, &|place| self.cell_odds(place)),
        }
    }

    pub fn whole(&self) -> Extent {
        self.combs.map(|comb| 0..comb.cells)
    }

    pub fn combs_of(&self, extent: &Extent) -> [Comb; 2] {
        [0, 1].map(|own| self.combs[own].part(extent[own].clone()))
    }
}
