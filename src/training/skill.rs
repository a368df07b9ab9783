//! A player's rating on one grid, by Glicko-2, and the kinds of puzzle that they are weak at.

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::puzzle::Challenge;
use super::search::Wish;
use crate::deal::{Dice, Seed};
use crate::grid::Grid;

/// For each of `Challenge::ALL`, the ratings that most of its puzzles have.
const RANGES: [(u32, u32); 7] =
    [(0, 950), (750, 1200), (1150, 1900), (1350, 2000), (1500, 2400), (2050, u32::MAX), (1400, 2300)];
/// A kind that the player is weak at comes up this far outside its range too.
const REACH_OF_WEAKNESS: f64 = 400.0;
/// How much the latest answer counts in a weakness.
const LATEST: f64 = 0.25;
/// In 3BV/s. It goes with a rating of 1000.
const BEGINNER_SPEED: f64 = 0.4;
/// A puzzle's rating is an estimate, about this good.
const PUZZLE_DEVIATION: f64 = 60.0;

/// What is known of one player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Skill {
    rating: f64,
    deviation: f64,
    volatility: f64,
    /// For each of `Challenge::ALL`, from 0 to 1: how often lately they were wrong or slow.
    weakness: [f64; 7],
}

impl Default for Skill {
    fn default() -> Self {
        Self { rating: 1000.0, deviation: 350.0, volatility: 0.03, weakness: [0.0; 7] }
    }
}

impl Skill {
    /// For a player who has solved no puzzle yet, by the 3BV/s of their wins. It is as unsure as any start.
    pub fn for_speed(speed: f64) -> Self {
        let rating = 1000.0 + 400.0 * libm::log2(speed / BEGINNER_SPEED);
        Self { rating: rating.clamp(800.0, 2000.0), ..Self::default() }
    }

    /// Of the next rated puzzle. It changes only with an answer, so that leaving is no way round a hard one.
    pub fn seed(&self) -> Seed {
        Seed::new(self.rating.to_bits() ^ self.deviation.to_bits().rotate_left(32))
    }

    /// That of the puzzles which they solve half the time.
    pub fn rating(&self) -> u32 {
        self.rating.round() as u32
    }

    /// Whether an answer came as quickly as one does that is seen rather than worked out.
    pub fn is_quick(puzzle_rating: u32, milliseconds: u64) -> bool {
        milliseconds <= 7 * u64::from(puzzle_rating)
    }

    /// Takes in one answer.
    pub fn answer(&mut self, challenge: Challenge, puzzle_rating: u32, is_right: bool, milliseconds: u64) {
        // A file can hold any numbers, and the method does not end for all of them.
        let own = Glicko2Rating {
            rating: self.rating.clamp(100.0, 4000.0),
            deviation: self.deviation.clamp(30.0, 350.0),
            volatility: self.volatility.clamp(0.01, 0.1),
        };
        let puzzle =
            Glicko2Rating { rating: puzzle_rating.into(), deviation: PUZZLE_DEVIATION, volatility: own.volatility };
        let outcome = if is_right { Outcomes::WIN } else { Outcomes::LOSS };
        let (after, _) = glicko2(&own, &puzzle, &outcome, &Glicko2Config::new());
        self.rating = after.rating.clamp(100.0, 4000.0);
        self.deviation = after.deviation;
        self.volatility = after.volatility;
        let fault = match is_right {
            true if Self::is_quick(puzzle_rating, milliseconds) => 0.0,
            true => 0.5,
            false => 1.0,
        };
        self.weakness[challenge.index()] += LATEST * (fault - self.weakness[challenge.index()]);
    }

    /// The kind that they have lately missed most.
    pub fn weakest(&self) -> Challenge {
        let worst = Challenge::ALL
            .into_iter()
            .rev()
            .max_by(|a, b| self.weakness[a.index()].total_cmp(&self.weakness[b.index()]));
        worst.unwrap_or(Challenge::Guess)
    }

    /// A puzzle near `rating`, leaning to their weaknesses.
    pub fn wish(&self, grid: Grid, rating: u32, seed: Seed) -> Wish {
        let mut lots = Vec::new();
        for (challenge, (lowest, highest)) in Challenge::ALL.into_iter().zip(RANGES) {
            let weakness = self.weakness[challenge.index()].clamp(0.0, 1.0);
            let distance = rating.abs_diff(rating.clamp(lowest, highest));
            if f64::from(distance) <= weakness * REACH_OF_WEAKNESS {
                lots.extend(vec![challenge; 2 + (10.0 * weakness * weakness) as usize]);
            }
        }
        let challenge = Dice::new(seed).take(&mut lots).unwrap_or(Challenge::Guess);
        Wish { grid, rating, challenge, is_strict: false }
    }
}
