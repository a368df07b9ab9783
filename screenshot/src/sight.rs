//! What the classifier makes of one place in a picture.

use std::sync::LazyLock;
use std::thread;

use super::glimpse::{Glimpse, Region};
use super::network::{IS_CELL, IS_COVERED, Network, Sign, WALLS, chances_of_signs};
use super::photo::Photo;

static NETWORK: LazyLock<Network> = LazyLock::new(|| Network::of_bytes(include_bytes!("../classifier.bin")));
/// So many at a time stay in the processor's cache.
const BATCH: usize = 32;
const MOST_THREADS: usize = 4;

/// The chance of each of `Sign::ALL`.
#[derive(Clone, Copy, Debug)]
pub struct SignChances(pub [f32; Sign::ALL.len()]);

impl SignChances {
    /// The likeliest first.
    pub fn ranked(self) -> Vec<(Sign, f32)> {
        let mut all: Vec<(Sign, f32)> = Sign::ALL.into_iter().zip(self.0).collect();
        all.sort_by(|a, b| b.1.total_cmp(&a.1));
        all
    }

    pub fn likeliest(self) -> Sign {
        self.ranked()[0].0
    }

    /// The sign that has at least this chance, which is more than half.
    pub fn sure(self, least: f32) -> Option<Sign> {
        self.0.iter().position(|&chance| chance >= least).map(|place| Sign::ALL[place])
    }
}

/// The odds are logarithms.
#[derive(Clone, Debug)]
pub struct Sight {
    pub region: Region,
    pub glimpse: Glimpse,
    pub signs: SignChances,
    /// That it is a cell of a board. They are even where it is all one colour, as a cover with no lines is.
    pub cell_odds: f32,
    /// That it is covered, if it is blank.
    pub cover_odds: f32,
    /// That the board ends at each of its sides, by `Border`.
    pub wall_odds: [f32; 4],
}

impl Sight {
    /// On several cores, where there are many.
    pub fn of_each(regions: &[Region], photo: &Photo) -> Vec<Self> {
        let threads = thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS);
        let mut shares = regions.chunks(regions.len().div_ceil(threads).max(BATCH));
        let first = shares.next().unwrap_or_default();
        thread::scope(|scope| {
            let spawn = |share| thread::Builder::new().spawn_scoped(scope, move || Self::of_share(share, photo));
            let others: Vec<_> = shares.map(|share| (share, spawn(share))).collect();
            let mut all = Self::of_share(first, photo);
            for (share, other) in others {
                // A thread that could not be had leaves its share to this one.
                let found = other.ok().and_then(|other| other.join().ok());
                all.extend(found.unwrap_or_else(|| Self::of_share(share, photo)));
            }
            all
        })
    }

    fn of_share(regions: &[Region], photo: &Photo) -> Vec<Self> {
        let mut all = Vec::new();
        for batch in regions.chunks(BATCH) {
            let glimpses: Vec<Glimpse> = batch.iter().map(|&region| Glimpse::of(region, photo)).collect();
            let scores = NETWORK.scores(&Vec::from_iter(&glimpses), drop);
            for ((&region, glimpse), scores) in batch.iter().zip(glimpses).zip(scores) {
                all.push(Self {
                    region,
                    signs: SignChances(chances_of_signs(&scores)),
                    cell_odds: if glimpse.is_plain() { 0.0 } else { scores[IS_CELL] },
                    cover_odds: scores[IS_COVERED],
                    wall_odds: std::array::from_fn(|border| scores[WALLS + border]),
                    glimpse,
                });
            }
        }
        all
    }
}
