//! The answers that the window gives: what to open next, and why a cell is what it is.

use super::best::{BestMove, Certainty};
use super::doubt;
use super::search::Goal;
use super::slide::Slide;
use super::step::Pattern;
use super::words::Phrase;
use crate::game::{Position, Seen};
use crate::grid::Cell;
use crate::solver::{self, Budget, Deduction, Unsolved};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub cell: Cell,
    /// Whether it is a bomb, if that is certain.
    pub is_bomb: Option<bool>,
    /// One line, for the footer.
    pub summary: String,
    /// At least one.
    pub slides: Vec<Slide>,
}

impl Explanation {
    /// Of the best move. None when only bombs are left.
    pub fn of_next_move(position: &Position, focus: Cell, budget: &mut Budget) -> Result<Option<Self>, Unsolved> {
        let (cell, prospect) = match BestMove::of(position, focus, budget)? {
            Some(BestMove::Safe(safe)) => return Ok(Some(Self::telling(safe, position))),
            Some(BestMove::Guess(cell, prospect)) => (cell, prospect),
            None => return Ok(None),
        };
        let risk = solver::percent(prospect.chance);
        let summary = match prospect.win.map(solver::percent) {
            _ if doubt::is_coin_toss(prospect) => "No cell is safe, and this coin toss can never be settled.".into(),
            Some(win) => format!("No cell is safe. The best guess risks {risk}%, and wins {win}%."),
            None => format!("No cell is safe. The best guess has a {risk}% risk."),
        };
        Ok(Some(Self { cell, is_bomb: None, summary, slides: vec![doubt::guess(cell, prospect, position)] }))
    }

    /// The chain that decides a covered cell, or else its odds and the `examples` of `doubt::unknown`.
    pub fn of_cell(cell: Cell, examples: &[bool], position: &Position, budget: &mut Budget) -> Result<Self, Unsolved> {
        if let Some(certain) = Self::of_certain(Goal::Decide(cell), position, budget)? {
            return Ok(certain);
        }
        let slides = doubt::unknown(cell, examples, &Deduction::of(position, budget)?, position, budget)?;
        Ok(Self { cell, is_bomb: None, summary: "It cannot be known yet.".into(), slides })
    }

    pub fn of_first_click(cell: Cell) -> Self {
        let slide = Slide::plain("The first click", "The bombs are placed after your first click, and never under it.");
        let slides = vec![Slide { findings: vec![(cell, false)], ..slide }];
        Self { cell, is_bomb: Some(false), summary: "The first click is always safe.".into(), slides }
    }

    /// `cell` is the one to start with.
    pub fn of_start(cell: Cell) -> Self {
        let mut start = Self::of_first_click(cell);
        let why =
            " An opening near a corner meets the edges, which give more to go on, so it wins a little more often.";
        for slide in &mut start.slides {
            slide.text.push(Phrase::Words(why.into()));
        }
        Self { summary: "The first click is always safe, and best here.".into(), ..start }
    }

    /// None where nothing that the goal wants is certain.
    pub fn of_certain(goal: Goal, position: &Position, budget: &mut Budget) -> Result<Option<Self>, Unsolved> {
        Ok(Certainty::of(goal, position, budget)?.map(|certainty| Self::telling(certainty, position)))
    }

    fn telling(Certainty { cell, is_bomb, chain }: Certainty, position: &Position) -> Self {
        let slides = match chain {
            Some(chain) => Slide::all_of(&chain, position),
            None => {
                let state = if is_bomb { "has a bomb here" } else { "leaves this cell safe" };
                let slide = Slide::plain(
                    "Too long to show",
                    &format!("Every layout that fits the numbers {state}, but the proof is too long to show."),
                );
                vec![Slide { findings: vec![(cell, is_bomb)], ..slide }]
            }
        };
        let result = match (is_bomb, position.seen[cell]) {
            (true, _) => "this cell is a bomb",
            (false, Seen::Marked) => "this mark is wrong",
            (false, _) => "the ticked cell is safe",
        };
        let summary = format!("{}: {result}.", hardest(&slides).map_or("", |slide| &slide.title));
        Self { cell, is_bomb: Some(is_bomb), summary, slides }
    }
}

/// The first slide of the hardest pattern. Of one-number steps, the last is the one that matters.
fn hardest(slides: &[Slide]) -> Option<&Slide> {
    let beyond_one_number = slides.iter().rev().filter(|slide| slide.pattern > Some(Pattern::NoRoom));
    beyond_one_number.max_by_key(|slide| slide.pattern).or(slides.last())
}
