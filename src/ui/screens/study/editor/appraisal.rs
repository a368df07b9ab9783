//! What the solver makes of the board that is being set up.

use super::plan::BoardPlan;
use crate::clicks::Planner;
use crate::deal;
use crate::game::{Grade, Layout, Position};
use crate::grid::Cell;
use crate::solver::{self, Budget, Contradiction, Unsolved};
use crate::time::Time;
use crate::ui::job::Asked;
use crate::ui::screen::Outbox;
use crate::ui::screens::study::advice::{self, AT_ONCE, MOST_CELLS_AT_ONCE, Percents};
use crate::ui::widgets::{Text, Tone};
use crate::words;
use crate::words::say;

/// Whether logic alone clears a layout.
pub enum Solvability {
    NoFirstClick,
    NeedsGuess,
    Graded(Grade),
}

pub enum Appraisal {
    Odds(Percents),
    Impossible(Contradiction),
    Layout { bbbv: u32, fewest: usize, is_proven: bool, solvability: Solvability },
}

pub type Appraised = Result<Appraisal, Unsolved>;

fn of_position(position: &Position, budget: &mut Budget) -> Appraised {
    match advice::percents(position, budget) {
        Err(Unsolved::Impossible) => Contradiction::of(position, budget).map(Appraisal::Impossible),
        percents => percents.map(Appraisal::Odds),
    }
}

fn of_layout(layout: &Layout, budget: &mut Budget) -> Appraised {
    let solvability = match layout.first() {
        Some(first) => deal::grade_of(layout, first, budget)?.map_or(Solvability::NeedsGuess, Solvability::Graded),
        None => Solvability::NoFirstClick,
    };
    let line = Planner::whole_line(layout, budget)?;
    Ok(Appraisal::Layout { bbbv: layout.bbbv(), fewest: line.clicks.len(), is_proven: line.is_proven, solvability })
}

impl Appraisal {
    /// Quick odds come at once, or the board would blink at each key.
    pub fn ask(plan: &BoardPlan, now: Time, out: &mut Outbox) -> Asked<Appraised> {
        if plan.is_layout {
            let layout = plan.layout.clone();
            return out.solve(now, move |budget| of_layout(&layout, budget));
        }
        let position = plan.position();
        if position.board().area() <= MOST_CELLS_AT_ONCE
            && let Ok(quick) = of_position(&position, &mut Budget::of_steps(AT_ONCE))
        {
            return Asked::Answered(Ok(quick));
        }
        out.solve(now, move |budget| of_position(&position, budget))
    }

    pub fn percent(&self, cell: Cell) -> Option<u8> {
        if let Self::Odds(percents) = self { percents.of_cells[cell] } else { None }
    }

    pub fn in_words(&self, plan: &BoardPlan) -> Text {
        match self {
            Self::Impossible(cause @ Contradiction::Total { .. }) => {
                Text::prose(words::contradiction(cause)).tone(Tone::Alarm)
            }
            Self::Impossible(_) if plan.total.is_some() && solver::could_fit(&plan.cells.position()) => {
                Text::prose(say!("edit-conflict-if-whole")).tone(Tone::Alarm)
            }
            Self::Impossible(_) => Text::prose(say!("edit-conflict")).tone(Tone::Alarm),
            Self::Odds(percents) if percents.belie_a_mark(&plan.position()) => {
                Text::prose(words::joined(&[say!("advice-odds"), say!("advice-crossed-mark")]))
            }
            Self::Odds(percents) if plan.total.is_some() => Text::prose(percents.in_words()),
            Self::Odds(_) if plan.position().has_open_edge() => {
                Text::prose(words::joined(&[say!("edit-no-total"), say!("edit-pale-cells")]))
            }
            Self::Odds(_) => Text::prose(say!("edit-no-total")),
            Self::Layout { bbbv, fewest, is_proven, solvability } => {
                let logic = match solvability {
                    Solvability::NoFirstClick => say!("edit-no-first-click"),
                    Solvability::NeedsGuess => say!("edit-needs-guess"),
                    Solvability::Graded(Grade::Simple) => say!("edit-simple"),
                    Solvability::Graded(Grade::Pairs) => say!("edit-pairs"),
                    Solvability::Graded(Grade::Deep) => say!("edit-deep"),
                };
                let bbbv = say!("edit-bbbv", bbbv = *bbbv);
                Text::prose(words::joined::<&str>(&[&bbbv, &words::fewest(*fewest, *is_proven), logic]))
            }
        }
    }
}
