//! The gaps between the clicks of a game, by the player's own pace.

use std::cmp::Reverse;

use crate::clicks::{CountedClick, Deed, Upshot};
use crate::explain::{Certainty, Goal, Pattern};
use crate::game::Game;
use crate::grid::Cell;
use crate::recording::{Playback, Recording};
use crate::solver::Budget;

/// A gap of this many usual ones is a stall.
pub const STALL_FACTOR: u64 = 3;
/// No shorter gap is one, however quick the others are.
pub const SHORTEST_STALL_MS: u64 = 300;
/// Only the longest stalls are looked into.
const MOST_PATTERNS: usize = 40;
const WORK_FOR_PATTERNS: u64 = 2000 * Budget::MILLISECOND;
/// Whoever clicks faster than this knows the patterns of one number.
const FLUENT_MS: u64 = 700;

/// In milliseconds. The parts add up to the game's time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TimeSplit {
    /// Going from one useful click to the next, at the usual pace or faster.
    pub moving: u64,
    /// The same for clicks that changed nothing, marked wrongly, unmarked or were undone.
    pub wasted: u64,
    /// What gaps took beyond the usual one, short of a stall.
    pub hesitating: u64,
    /// What stalls took beyond the usual gap.
    pub stalled: u64,
}

/// A gap of three usual ones or more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stall {
    /// The place among the recording's events of the click that ended it.
    pub event: usize,
    /// When that came, on the game's clock.
    pub clock: u64,
    /// How long it was.
    pub milliseconds: u64,
    /// Where that click was.
    pub cell: Cell,
    /// The hardest step to what that click opened or marked. None for a guess.
    pub pattern: Option<Pattern>,
}

/// The time of one game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pace {
    /// The median gap between two clicks.
    pub usual_ms: u64,
    /// All the time, by what it went on.
    pub time: TimeSplit,
    /// In order.
    pub stalls: Vec<Stall>,
}

impl Pace {
    /// `length` is the game's time. The stalls have no patterns yet.
    pub fn of(recording: &Recording, clicks: &[CountedClick], length: u64) -> Self {
        let mut gaps: Vec<u64> = clicks.windows(2).map(|pair| pair[1].clock - pair[0].clock).collect();
        // Marks before the first opening, and moves that were made for the player, take no time.
        gaps.retain(|&gap| gap > 0);
        gaps.sort_unstable();
        let usual_ms = gaps.get(gaps.len().saturating_sub(1) / 2).copied().unwrap_or(0);

        let mut pace = Self { usual_ms, ..Self::default() };
        let mut previous = clicks.first().map_or(0, |first| first.clock);
        pace.time.hesitating = previous;
        for click in clicks {
            let gap = click.clock - previous;
            previous = click.clock;
            let usual = gap.min(usual_ms);
            if is_wasted(click, recording) {
                pace.time.wasted += usual;
            } else {
                pace.time.moving += usual;
            }
            match click.cell {
                Some(cell) if gap >= SHORTEST_STALL_MS.max(STALL_FACTOR * usual_ms) => {
                    pace.time.stalled += gap - usual;
                    pace.stalls.push(Stall {
                        event: click.event,
                        clock: click.clock,
                        milliseconds: gap,
                        cell,
                        pattern: None,
                    });
                }
                _ => pace.time.hesitating += gap - usual,
            }
        }
        pace.time.hesitating += length.saturating_sub(previous);

        pace
    }

    /// Up to `count`, in the order in which they came.
    pub fn longest_stalls(&self, count: usize) -> Vec<Stall> {
        let mut longest = self.stalls.clone();
        longest.sort_by_key(|stall| Reverse(stall.milliseconds));
        longest.truncate(count);
        longest.sort_by_key(|stall| stall.event);
        longest
    }

    /// Whether missing `pattern` says that the player should practise it. A quick player who stalls at
    /// one number was looking elsewhere, and one who errs there has slipped.
    pub fn blames(&self, pattern: Pattern) -> bool {
        !pattern.is_of_one_number() || self.usual_ms == 0 || self.usual_ms >= FLUENT_MS
    }

    /// The work does not come out of `budget`, so the answer is always the same.
    pub fn find_patterns(&mut self, recording: &Recording, clicks: &[CountedClick], budget: &Budget) {
        let budget = &mut budget.apart(Budget::of_steps(WORK_FOR_PATTERNS));
        let mut playback = Playback::before(recording);
        let mut applied = 0;
        for Stall { event, .. } in self.longest_stalls(MOST_PATTERNS) {
            for &timed in &recording.events()[applied..event] {
                playback.apply(timed);
            }
            applied = event;
            let click = &clicks[clicks.partition_point(|click| click.event < event)];
            let place = self.stalls.partition_point(|stall| stall.event < event);
            self.stalls[place].pattern = pattern_of(click, playback.game(), budget);
        }
    }
}

fn is_wasted(click: &CountedClick, recording: &Recording) -> bool {
    match (click.upshot, click.deed) {
        (Upshot::Nothing | Upshot::Undone, _) | (_, Deed::Unmark) => true,
        (_, Deed::Mark) => click.cell.is_some_and(|cell| !recording.layout().is_bomb(cell)),
        _ => false,
    }
}

fn pattern_of(click: &CountedClick, game: &Game, budget: &mut Budget) -> Option<Pattern> {
    let played = click.played()?;
    let position = game.position();
    let goal = match game.cells_to_open(played).first() {
        Some(&cell) => Goal::Decide(cell),
        None if position.is_open(played.cell()) => Goal::SafeNear(played.cell()),
        None => Goal::Decide(played.cell()),
    };
    budget.spend(20 * position.board().area()).ok()?;
    let certainty = budget.allow(u64::MAX, |budget| Certainty::of(goal, position, budget)).ok()??;
    certainty.chain?.hardest_pattern()
}
