//! The moments that mattered: blunders, guesses, wrong marks and long thinks.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::better::Better;
use super::caveat::Caveat;
use super::judge::{JudgedMove, Judgement};
use crate::explain::{Certainty, Goal, Pattern};
use crate::game::{Move, Position, Seen, Stage};
use crate::grid::Cell;
use crate::recording::{Event, Playback, Recording};
use crate::solver::{Budget, RiskKind};

const MOST_HIGHLIGHTS: usize = 12;
const MOST_THINKS: usize = 3;
/// A think is long if it takes this long, and this many times the player's usual one.
const LONG_THINK_MS: u64 = 3000;
const LONG_THINK_FACTOR: u64 = 4;

/// What happened.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HighlightKind {
    /// A blunder or a guess.
    Move(JudgedMove),
    /// A safe cell was marked.
    WrongMark {
        /// When, on the clock, if ever.
        taken_back: Option<u64>,
    },
    /// The player took long over a move.
    LongThink {
        /// How long.
        milliseconds: u64,
    },
}

/// A moment worth going back to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Highlight {
    /// What happened.
    pub kind: HighlightKind,
    /// The place among the recording's events of the move that it is about.
    pub event: usize,
    /// When, on the game's clock.
    pub clock: u64,
    /// Where.
    pub cell: Cell,
    /// A cell that was safe, or else a better guess.
    pub better: Option<Better>,
    /// What there was to see: the hardest step to the better cell, or to the truth about this one.
    pub pattern: Option<Pattern>,
}

impl Highlight {
    fn at(kind: HighlightKind, event: usize, clock: u64, cell: Cell) -> Self {
        Self { kind, event, clock, cell, better: None, pattern: None }
    }

    /// None for a move that was no blunder and no guess.
    pub fn of_move(judged: JudgedMove) -> Option<Self> {
        let risk = judged.risk.filter(|risk| risk.kind != RiskKind::Safe)?;
        let better = match risk.kind {
            // It stands where the search for the easiest one runs out.
            RiskKind::Needless { safe } => Some(Better::Safe { cell: safe, pattern: None }),
            _ => None,
        };
        Some(Self { better, ..Self::at(HighlightKind::Move(judged), judged.event, judged.clock, risk.cell) })
    }

    /// None unless it is a blunder or a guess.
    pub fn judgement(&self) -> Option<Judgement> {
        if let HighlightKind::Move(judged) = self.kind { Some(judged.judgement) } else { None }
    }

    /// The lowest are the last to be left out of the list.
    fn rank(&self) -> u8 {
        match self.kind {
            HighlightKind::Move(judged) if judged.is_fatal => 0,
            HighlightKind::Move(judged) if judged.judgement == Judgement::Blunder => 1,
            HighlightKind::LongThink { .. } => 2,
            HighlightKind::Move(judged) if judged.judgement == Judgement::Needless => 3,
            HighlightKind::WrongMark { .. } => 4,
            HighlightKind::Move(_) => 5,
        }
    }

    /// The cell that Why? should be about.
    pub fn cell_to_explain(&self) -> Cell {
        match self.better {
            Some(Better::Safe { cell, .. }) => cell,
            _ => self.cell,
        }
    }

    /// Finds what there was to see, and what would have been better.
    fn look_into(&mut self, position: &Position, budget: &mut Budget) {
        let risk = if let HighlightKind::Move(judged) = self.kind { judged.risk } else { None };
        match (self.kind, risk.map(|risk| risk.kind)) {
            (_, Some(RiskKind::CoinToss)) => {}
            (HighlightKind::Move(_), Some(RiskKind::Needless { .. } | RiskKind::Forced { .. })) => {
                if let Ok(better) = Better::than(self.cell, position, budget) {
                    self.better = better;
                }
                if let Some(Better::Safe { pattern, .. }) = self.better {
                    self.pattern = pattern;
                }
            }
            (HighlightKind::LongThink { .. }, _) => {
                if let Ok(Some(safe)) = Certainty::of(Goal::SafeNear(self.cell), position, budget)
                    && let Some(chain) = safe.chain
                {
                    self.pattern = chain.hardest_pattern();
                    self.better = Some(Better::Safe { cell: safe.cell, pattern: self.pattern });
                }
            }
            _ => {
                if let Ok(Some(Certainty { chain: Some(chain), .. })) =
                    Certainty::of(Goal::Decide(self.cell), position, budget)
                {
                    self.pattern = chain.hardest_pattern();
                }
            }
        }
    }
}

/// In the order in which they came.
pub fn highlights(recording: &Recording, moves: &[JudgedMove], budget: &mut Budget) -> Vec<Highlight> {
    let (mut marks, thinks) = wrong_marks_and_thinks(recording);
    // A mark may have been right until the bombs moved.
    if Caveat::of(recording) == Some(Caveat::MovingBombs) {
        marks.clear();
    }
    let mut all: Vec<Highlight> =
        longest(thinks).chain(moves.iter().copied().filter_map(Highlight::of_move)).chain(marks).collect();
    let loss = moves.last().filter(|last| last.is_fatal).map(|&last| HighlightKind::Move(last));
    // These go into the summary, so they have their places and their work whatever else there is.
    let is_in_summary = |own: &Highlight| Some(own.kind) == loss || matches!(own.kind, HighlightKind::LongThink { .. });
    all.sort_by_key(|highlight| (!is_in_summary(highlight), highlight.rank()));
    all.truncate(MOST_HIGHLIGHTS);
    // A think comes before the move that ends it.
    all.sort_by_key(|highlight| (highlight.event, !matches!(highlight.kind, HighlightKind::LongThink { .. })));

    let mut playback = Playback::before(recording);
    let mut applied = 0;
    for highlight in &mut all {
        for &event in &recording.events[applied..highlight.event] {
            playback.apply(event);
        }
        applied = highlight.event;
        let position = playback.game().position();
        if is_in_summary(highlight) {
            highlight.look_into(position, &mut budget.apart(Budget::for_analysis()));
        } else {
            budget.allow(Budget::ANALYSIS, |budget| highlight.look_into(position, budget));
        }
    }
    all
}

/// Every mark that was put on a safe cell, and the time before every move that changed something.
fn wrong_marks_and_thinks(recording: &Recording) -> (Vec<Highlight>, Vec<(u64, Highlight)>) {
    let mut marks: Vec<Highlight> = Vec::new();
    let mut thinks = Vec::new();
    let mut standing: HashMap<Cell, usize> = HashMap::new();
    let mut playback = Playback::before(recording);
    let mut last_change = 0;
    for (event, &timed) in recording.events.iter().enumerate() {
        let was_begun = playback.game().stage() != Stage::Ready;
        let undone = playback.game().moves().next_back();
        if !playback.apply(timed) || timed.event == Event::RetractMark || recording.is_retracted(event) {
            continue;
        }
        let clock = playback.clock();
        let milliseconds = clock - std::mem::replace(&mut last_change, clock);
        let played = if let Event::Move(played, _) = timed.event { Some(played) } else { None };
        if was_begun
            && playback.own_moves() > 0
            && let Some(played) = played
        {
            thinks.push((
                milliseconds,
                Highlight::at(HighlightKind::LongThink { milliseconds }, event, clock, played.cell()),
            ));
        }
        let Some(Move::Mark(cell)) = played.or(undone) else { continue };
        if let Some(index) = standing.remove(&cell) {
            marks[index].kind = HighlightKind::WrongMark { taken_back: Some(clock) };
        } else if was_begun && playback.game().seen(cell) == Seen::Marked && !recording.layout.is_bomb(cell) {
            standing.insert(cell, marks.len());
            marks.push(Highlight::at(HighlightKind::WrongMark { taken_back: None }, event, clock, cell));
        }
    }
    (marks, thinks)
}

fn longest(mut thinks: Vec<(u64, Highlight)>) -> impl Iterator<Item = Highlight> {
    thinks.sort_by_key(|&(milliseconds, _)| Reverse(milliseconds));
    // Of one or two moves, none is usual.
    let usual = if thinks.len() > 2 { thinks[thinks.len() / 2].0 } else { 0 };
    let long = LONG_THINK_MS.max(LONG_THINK_FACTOR * usual);
    thinks.into_iter().take(MOST_THINKS).filter(move |&(milliseconds, _)| milliseconds >= long).map(|(_, think)| think)
}
