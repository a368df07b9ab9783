//! The moments that mattered: blunders, guesses, wrong marks and long thinks.

use std::collections::HashMap;

use super::pace::{Pace, Stall};
use crate::explain::{Certainty, Goal, Pattern};
use crate::game::{Move, Position, Rules, Seen, Stage};
use crate::grid::Cell;
use crate::recording::{Event, Playback, Recording};
use crate::review::{Better, Caveat, JudgedMove, Judgement};
use crate::solver::{Budget, Deduction, RiskKind};

const MOST_HIGHLIGHTS: usize = 12;
const MOST_THINKS: usize = 3;

/// What happened.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HighlightKind {
    /// A blunder or a guess.
    Move(JudgedMove),
    /// Quick blind clicks at the start, to find an opening.
    Scatter {
        /// How many.
        clicks: usize,
        /// The chance that one of them would lose.
        risk: f64,
    },
    /// A safe cell was marked.
    WrongMark {
        /// When, on the clock, if ever.
        taken_back: Option<u64>,
    },
    /// One of the longest stalls.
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
    /// Whether the game was lost here.
    pub is_fatal: bool,
}

impl Highlight {
    fn at(kind: HighlightKind, event: usize, clock: u64, cell: Cell) -> Self {
        Self { kind, event, clock, cell, better: None, pattern: None, is_fatal: false }
    }

    /// All of a scatter is one moment: its first click, or the one that lost.
    fn of_scatter(moves: &[JudgedMove]) -> Option<Self> {
        let scatter: Vec<&JudgedMove> = moves.iter().filter(|judged| judged.is_scatter).collect();
        let survival: f64 = scatter.iter().map(|judged| 1.0 - judged.chance().unwrap_or_default()).product();
        let shown = scatter.iter().find(|judged| judged.is_fatal).or(scatter.first())?;
        let kind = HighlightKind::Scatter { clicks: scatter.len(), risk: 1.0 - survival };
        Some(Self::at(kind, shown.event, shown.clock, shown.played.cell()))
    }

    fn of_stall(stall: Stall) -> Self {
        let kind = HighlightKind::LongThink { milliseconds: stall.milliseconds };
        Self { pattern: stall.pattern, ..Self::at(kind, stall.event, stall.clock, stall.cell) }
    }

    /// None for a move that was no blunder and no guess.
    fn of_move(judged: JudgedMove) -> Option<Self> {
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

    /// Whether it is a guess that waiting would have settled.
    pub fn was_avoidable(&self) -> bool {
        matches!(self.kind, HighlightKind::Move(judged) if judged.was_avoidable)
    }

    /// The lowest are the last to be left out of the list.
    fn rank(&self) -> u8 {
        match self.kind {
            _ if self.is_fatal => 0,
            HighlightKind::Move(judged) if judged.judgement == Judgement::Blunder || judged.was_avoidable => 1,
            HighlightKind::LongThink { .. } => 2,
            HighlightKind::Move(judged) if judged.judgement != Judgement::Forced => 3,
            HighlightKind::WrongMark { .. } | HighlightKind::Scatter { .. } => 4,
            HighlightKind::Move(_) => 5,
        }
    }

    /// Finds what there was to see, and what would have been better.
    fn look_into(&mut self, position: &Position, budget: &mut Budget) {
        let risk = if let HighlightKind::Move(judged) = self.kind { judged.risk } else { None };
        match (self.kind, risk.map(|risk| risk.kind)) {
            (HighlightKind::LongThink { .. } | HighlightKind::Scatter { .. }, _) | (_, Some(RiskKind::CoinToss)) => {}
            (HighlightKind::Move(_), Some(RiskKind::Needless { .. } | RiskKind::Forced { .. })) => {
                if let Ok(better) = Better::than(self.cell, position, budget) {
                    self.better = better;
                }
                if let Some(Better::Safe { pattern, .. }) = self.better {
                    self.pattern = pattern;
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
pub fn highlights(recording: &Recording, moves: &[JudgedMove], pace: &Pace, budget: &mut Budget) -> Vec<Highlight> {
    let mut marks = wrong_marks(recording);
    // A mark may have been right until the bombs moved.
    if Caveat::of(recording) == Some(Caveat::MovingBombs) {
        marks.clear();
    } else if recording.setup().rules == Rules::Fair && !marks.is_empty() {
        // There, a cell is safe only once that is proved.
        let end = Playback::of(recording);
        let proved = budget.allow(Budget::ANALYSIS, |budget| Deduction::complete(end.game().position(), budget));
        marks.retain(|mark| proved.as_ref().is_ok_and(|proved| proved.certain(mark.cell) == Some(false)));
    }
    let mut all: Vec<Highlight> = pace.longest_stalls(MOST_THINKS).into_iter().map(Highlight::of_stall).collect();
    let mut risks: Vec<Highlight> =
        moves.iter().copied().filter(|judged| !judged.is_scatter).filter_map(Highlight::of_move).collect();
    risks.extend(Highlight::of_scatter(moves));
    if let Some(last) = moves.last().filter(|last| last.is_fatal) {
        for risk in &mut risks {
            risk.is_fatal = risk.event == last.event;
        }
    }
    all.extend(risks);
    all.extend(marks);
    all.sort_by_key(Highlight::rank);
    all.truncate(MOST_HIGHLIGHTS);
    // A think comes before the move that ends it.
    all.sort_by_key(|highlight| (highlight.event, !matches!(highlight.kind, HighlightKind::LongThink { .. })));

    let mut playback = Playback::before(recording);
    let mut applied = 0;
    for highlight in &mut all {
        for &event in &recording.events()[applied..highlight.event] {
            playback.apply(event);
        }
        applied = highlight.event;
        let position = playback.game().position();
        // In a fair game, one forced guess is as good as another.
        if recording.setup().rules == Rules::Fair && highlight.judgement() == Some(Judgement::Forced) {
            continue;
        }
        // The loss goes into the summary, so it has its work whatever else there is.
        if highlight.is_fatal {
            highlight.look_into(position, &mut budget.apart(Budget::for_analysis()));
        } else {
            budget.allow(Budget::ANALYSIS, |budget| highlight.look_into(position, budget));
        }
    }
    all
}

/// Every mark that was put on a safe cell.
fn wrong_marks(recording: &Recording) -> Vec<Highlight> {
    let mut marks: Vec<Highlight> = Vec::new();
    let mut standing: HashMap<Cell, usize> = HashMap::new();
    let mut playback = Playback::before(recording);

    for (event, &timed) in recording.events().iter().enumerate() {
        let was_begun = playback.game().stage() != Stage::Ready;
        let undone = playback.game().moves().next_back();
        if !playback.apply(timed) || timed.event == Event::RetractMark || recording.is_retracted(event) {
            continue;
        }
        let clock = playback.clock();

        let played = if let Event::Move(played, _) = timed.event { Some(played) } else { None };

        let Some(Move::Mark(cell)) = played.or(undone) else { continue };
        if let Some(index) = standing.remove(&cell) {
            marks[index].kind = HighlightKind::WrongMark { taken_back: Some(clock) };
        } else if was_begun && playback.game().seen(cell) == Seen::Marked && !recording.layout().is_bomb(cell) {
            standing.insert(cell, marks.len());
            marks.push(Highlight::at(HighlightKind::WrongMark { taken_back: None }, event, clock, cell));
        }
    }
    marks
}
