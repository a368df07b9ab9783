//! What the player has learnt and trained. Each window adds its own feats, so that none undoes another's.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::file::Stored;
use crate::grid::Grid;
use crate::text::MEGABYTE;
use crate::training::{Challenge, Lapse, Skill};

pub const DAY: i64 = 24 * 3600;
/// In points of rating.
const LEAN: i32 = 200;
/// Past this many, every other one of the past ratings is dropped.
const MOST_RATINGS: usize = 2000;

/// A position that the player got wrong, and that comes back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    /// As board text, or a code.
    pub position: String,
    /// In Unix time.
    pub due: i64,
    /// The days that it waited this time.
    days: i64,
    /// None for a puzzle that was failed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source: Option<MistakeSource>,
}

impl Mistake {
    pub fn new(position: String, source: Option<MistakeSource>) -> Self {
        Self { position, due: 0, days: 1, source }
    }
}

/// The moment of a game that a mistake is from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MistakeSource {
    // As the history has the game.
    pub game: u64,
    pub date: i64,
    pub milliseconds: u64,
    pub clock: u64,
    pub lapse: Lapse,
    /// The cell of the position that was played.
    pub played: Option<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Training {
    pub skill: Skill,
    /// After each rated puzzle, the oldest first.
    pub ratings: Vec<u32>,
    /// The best score of each kind of sprint.
    pub sprints: BTreeMap<String, u32>,
    /// How far above their rating the player wants their puzzles.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub lean: i32,
}

fn is_zero(number: &i32) -> bool {
    *number == 0
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// How many exercises of each lesson have been solved, by its key.
    pub lessons: BTreeMap<String, u32>,
    grids: BTreeMap<Grid, Training>,
    pub mistakes: Vec<Mistake>,
    /// The games of the history that have been searched for mistakes.
    pub searched: BTreeSet<u64>,
}

impl Stored for Progress {
    const VERSION: u64 = 2;
    const LARGEST: usize = 64 * MEGABYTE;
}

/// One change to the progress.
#[derive(Clone, Debug, PartialEq)]
pub enum Feat {
    /// One more exercise of the lesson with this key.
    Solved(String),
    Rated {
        grid: Grid,
        challenge: Challenge,
        rating: u32,
        is_right: bool,
        milliseconds: u64,
    },
    /// A position was got wrong, for the first time or again.
    Failed(String),
    /// A mistake was put right.
    Repeated {
        position: String,
        is_quick: bool,
    },
    Sprint {
        grid: Grid,
        kind: String,
        score: u32,
    },
    /// The mistakes of a game that ended at `date`.
    Searched {
        game: u64,
        date: i64,
        mistakes: Vec<Mistake>,
    },
    /// By the 3BV/s of the player's wins. It counts only before the first rated puzzle.
    Estimated {
        grid: Grid,
        speed: f64,
    },
    /// Harder puzzles are wanted, or easier.
    Leant {
        grid: Grid,
        is_harder: bool,
    },
}

impl Progress {
    pub fn on(&self, grid: Grid) -> Training {
        self.grids.get(&grid).cloned().unwrap_or_default()
    }

    /// Those that are due, the longest due first.
    pub fn due(&self, now: i64) -> Vec<&Mistake> {
        let mut due: Vec<&Mistake> = self.mistakes.iter().filter(|mistake| mistake.due <= now).collect();
        due.sort_by_key(|mistake| mistake.due);
        due
    }

    pub fn add_lessons(&mut self, lessons: BTreeMap<String, u32>) {
        for (lesson, more) in lessons {
            let solved = self.lessons.entry(lesson).or_default();
            *solved = solved.saturating_add(more);
        }
    }

    fn add_mistake(&mut self, new: Mistake, date: i64) {
        let earlier = self.mistakes.iter().position(|mistake| mistake.position == new.position);
        let source = new.source.or(earlier.and_then(|place| self.mistakes[place].source));
        self.mistakes.retain(|mistake| mistake.position != new.position);
        self.mistakes.push(Mistake { due: date.saturating_add(DAY), source, ..new });
    }

    pub fn take(&mut self, feat: Feat, now: i64) {
        match feat {
            Feat::Solved(lesson) => {
                let solved = self.lessons.entry(lesson).or_default();
                *solved = solved.saturating_add(1);
            }
            Feat::Rated { grid, challenge, rating, is_right, milliseconds } => {
                let training = self.grids.entry(grid).or_default();
                training.skill.answer(challenge, rating, is_right, milliseconds);
                if training.ratings.len() >= MOST_RATINGS {
                    training.ratings = training.ratings.iter().copied().step_by(2).collect();
                }
                training.ratings.push(training.skill.rating());
            }
            Feat::Estimated { grid, speed } => {
                let training = self.grids.entry(grid).or_default();
                if training.ratings.is_empty() {
                    training.skill = Skill::for_speed(speed);
                }
            }
            Feat::Leant { grid, is_harder } => {
                let lean = &mut self.grids.entry(grid).or_default().lean;
                *lean = lean.saturating_add(if is_harder { LEAN } else { -LEAN }).clamp(-3 * LEAN, 3 * LEAN);
            }
            Feat::Failed(position) => self.add_mistake(Mistake::new(position, None), now),
            Feat::Repeated { position, is_quick } => {
                let Some(place) = self.mistakes.iter().position(|mistake| mistake.position == position) else { return };
                let mistake = &mut self.mistakes[place];
                // An answer before its day shows only a short memory.
                if mistake.due <= now && is_quick {
                    self.mistakes.remove(place);
                } else if mistake.due <= now {
                    mistake.days = mistake.days.clamp(1, 1000) * 3;
                    mistake.due = now + mistake.days * DAY;
                }
            }
            Feat::Sprint { grid, kind, score } => {
                let best = self.grids.entry(grid).or_default().sprints.entry(kind).or_default();
                *best = score.max(*best);
            }
            Feat::Searched { game, date, mistakes } => {
                if self.searched.insert(game) {
                    for mistake in mistakes {
                        self.add_mistake(mistake, date);
                    }
                }
            }
        }
    }

    /// Returns what there was. Old games are not searched again, or their mistakes would come straight back.
    pub fn reset(&mut self) -> Self {
        let fresh = Self { searched: self.searched.clone(), ..Self::default() };
        std::mem::replace(self, fresh)
    }

    /// Adds what there was before a reset to what has been done since.
    pub fn restore(&mut self, earlier: Self) {
        self.add_lessons(earlier.lessons);
        for (grid, old) in earlier.grids {
            let training = self.grids.entry(grid).or_default();
            // Of two ratings, the one that rests on more puzzles stands.
            if old.ratings.len() >= training.ratings.len() {
                training.skill = old.skill;
                training.ratings = old.ratings;
            }
            for (kind, score) in old.sprints {
                let best = training.sprints.entry(kind).or_default();
                *best = score.max(*best);
            }
        }
        for mistake in earlier.mistakes {
            if self.mistakes.iter().all(|own| own.position != mistake.position) {
                self.mistakes.push(mistake);
            }
        }
    }
}
