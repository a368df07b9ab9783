//! What each click of a game lost: the fewest clicks after it, plus one, less the fewest before it.

use super::counted::{CountedClick, Deed, Upshot};
use super::fewest::{ClickLine, Planner};
use crate::game::{Game, Layout, Move};
use crate::grid::Cell;
use crate::recording::Recording;
use crate::solver::{Budget, Unsolved};

/// An unproven line of more clicks than this is only mended near each click.
const SHORT_LINE: usize = 60;

/// Why a click lost something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Waste {
    /// A chord that opened nothing.
    IdleChord,
    /// Any other click that changed nothing.
    IdleClick,
    /// A mark on a safe cell, or a right one taken off.
    WrongMark,
    /// A mark that no chord used.
    UnusedMark,
    /// A move that was undone.
    Undone,
    /// One cell opened, where a chord was ready to open it with others.
    ReadyChord,
    /// A cell that an opening would have opened.
    Shore,
    /// A cell that a later chord would have opened, or that need not have come first.
    EarlyCell,
    /// A chord, or a mark for one, that saved less than another would have.
    PoorChord,
}

impl Waste {
    /// Those in sight first.
    pub const ALL: [Self; 9] = [
        Self::IdleChord,
        Self::IdleClick,
        Self::WrongMark,
        Self::UnusedMark,
        Self::Undone,
        Self::ReadyChord,
        Self::Shore,
        Self::EarlyCell,
        Self::PoorChord,
    ];

    /// Whether the player could have avoided it by what was in sight. The rest takes the layout to know.
    pub fn is_in_sight(self) -> bool {
        !matches!(self, Self::Shore | Self::EarlyCell | Self::PoorChord)
    }

    /// For each of a game's `clicks`, why it did nothing for that game. None for those that did something.
    pub fn of_useless(clicks: &[CountedClick], layout: &Layout) -> Vec<Option<Self>> {
        let is_used = marks_used(clicks, layout);
        let of_click = |click: &CountedClick| match (click.upshot, click.deed, click.cell) {
            (Upshot::Fatal, ..) => None,
            (Upshot::Undone, ..) => Some(Self::Undone),
            (Upshot::Changed, Deed::Unmark, _) => Some(Self::WrongMark),
            (Upshot::Changed, Deed::Mark, Some(cell)) if !layout.is_bomb(cell) => Some(Self::WrongMark),
            (Upshot::Changed, Deed::Mark, Some(cell)) if !is_used[cell] => Some(Self::UnusedMark),
            (Upshot::Changed, ..) => None,
            (Upshot::Nothing, Deed::Chord, _) => Some(Self::IdleChord),
            (Upshot::Nothing, ..) => Some(Self::IdleClick),
        };
        clicks.iter().map(of_click).collect()
    }

    /// Whether the click did nothing for the game, so that the better one is none at all.
    pub fn is_useless(self) -> bool {
        self <= Self::Undone
    }

    /// As in JSON.
    pub fn word(self) -> &'static str {
        match self {
            Self::IdleChord => "idle-chord",
            Self::IdleClick => "idle-click",
            Self::WrongMark => "wrong-mark",
            Self::UnusedMark => "unused-mark",
            Self::Undone => "undone",
            Self::ReadyChord => "ready-chord",
            Self::Shore => "shore",
            Self::EarlyCell => "early-cell",
            Self::PoorChord => "poor-chord",
        }
    }
}

/// A click with its cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PricedClick {
    /// The click.
    pub click: CountedClick,
    /// In clicks. A fatal one loses none.
    pub lost: u32,
    /// None where nothing was lost.
    pub waste: Option<Waste>,
    /// What to click instead, where one click on the board as it then was would have been better.
    pub better: Option<Move>,
}

/// In a win, the losses add up to the clicks that were made, less the fewest.
///
/// ```
/// # use xbomb_engine::clicks::{Losses, Waste};
/// # use xbomb_engine::game::{Layout, Move, Rules};
/// # use xbomb_engine::grid::Cell;
/// # use xbomb_engine::recording::{Device, Event, Recording};
/// # use xbomb_engine::solver::Budget;
/// let layout: Layout = "square 3x2 1\n..*\n...".parse()?;
/// let mut recording = Recording::new(layout, Rules::Classic)?;
/// recording.add(Event::Move(Move::Open(Cell(0)), Device::Mouse));
/// recording.add(Event::Move(Move::Chord(Cell(1)), Device::Mouse));
/// let losses = Losses::of(&recording, &mut Budget::for_review())?;
/// assert_eq!(losses.lost_by(Waste::IdleChord), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Losses {
    /// From the bare board.
    pub fewest: u32,
    /// Whether that, and every loss, is exact.
    pub is_proven: bool,
    /// Every click that counts.
    pub clicks: Vec<PricedClick>,
}

impl Losses {
    /// Fails where the game is too large even to follow one line through.
    pub fn of(recording: &Recording, budget: &mut Budget) -> Result<Self, Unsolved> {
        let layout = &*recording.layout;
        let clicks = CountedClick::all_of(recording);
        let useless = Waste::of_useless(&clicks, layout);
        let mut planner = Planner::new(layout);
        let mut line = budget.allow(u64::MAX, |budget| Planner::whole_line(layout, budget))?;
        let mut is_proven = line.is_proven;
        let mut game = Game::new(recording.layout.clone());
        game.allow_endless_marks();
        // The fewest before each click, and after the last.
        let mut fewest = vec![line.clicks.len() as u32];
        let mut faults = Vec::new();
        for (click, useless) in clicks.iter().zip(useless) {
            faults.push(match (useless, click.played()) {
                (None, Some(played)) => ClickFault::of(played, &game, layout, &line),
                _ => ClickFault { waste: useless.unwrap_or(Waste::IdleClick), better: None },
            });
            if click.upshot == Upshot::Changed
                && let Some(played) = click.played()
            {
                game.play(played);
                line = next_line(&line, played.cell(), &game, &mut planner, budget)?;
                is_proven &= line.is_proven;
            }
            fewest.push(line.clicks.len() as u32);
        }
        // Where lines are not proven, the player may have found a better one.
        for index in (0..clicks.len()).rev() {
            fewest[index] = fewest[index].min(fewest[index + 1] + 1);
        }
        let mut priced = Vec::new();
        for (index, &click) in clicks.iter().enumerate() {
            let lost = if click.upshot == Upshot::Fatal { 0 } else { fewest[index + 1] + 1 - fewest[index] };
            let fault = if lost > 0 { Some(faults[index]) } else { None };
            let better = fault.and_then(|fault| fault.better);
            priced.push(PricedClick { click, lost, waste: fault.map(|fault| fault.waste), better });
        }
        Ok(Self { fewest: fewest[0], is_proven, clicks: priced })
    }

    /// For a game without marks, in which the fewest is the 3BV. A click loses one if it clears none of that.
    pub fn against_bbbv(recording: &Recording) -> Self {
        let layout = &*recording.layout;
        let clicks = CountedClick::all_of(recording);
        let mut priced = Vec::new();
        for (&click, mut waste) in clicks.iter().zip(Waste::of_useless(&clicks, layout)) {
            let mut better = None;
            if let (Upshot::Changed, Some(Move::Open(cell))) = (click.upshot, click.played())
                && let Some(zero) = zero_beside(cell, layout)
            {
                waste = Some(Waste::Shore);
                better = Some(Move::Open(zero));
            }
            priced.push(PricedClick { click, lost: waste.is_some().into(), waste, better });
        }
        Self { fewest: layout.bbbv(), is_proven: true, clicks: priced }
    }

    /// The clicks that were lost in this way.
    pub fn lost_by(&self, waste: Waste) -> u32 {
        self.clicks.iter().filter(|priced| priced.waste == Some(waste)).map(|priced| priced.lost).sum()
    }
}

fn next_line(
    before: &ClickLine,
    clicked: Cell,
    game: &Game,
    planner: &mut Planner,
    budget: &mut Budget,
) -> Result<ClickLine, Unsolved> {
    let following = planner.following(before, game.position(), budget)?;
    // No click gains more than one, so a line that has grown shorter is still the shortest.
    if following.clicks.len() < before.clicks.len() {
        return Ok(ClickLine { is_proven: before.is_proven, ..following });
    }
    let found = budget.allow(u64::MAX, |budget| {
        if before.is_proven || before.clicks.len() <= SHORT_LINE {
            planner.shortest(game.position(), budget)
        } else {
            planner.mended(before, clicked, game.position(), budget)
        }
    });
    match found {
        Ok(found) if found.clicks.len() <= following.clicks.len() => Ok(found),
        _ => Ok(following),
    }
}

/// For each cell, whether a chord beside it opened anything.
fn marks_used(clicks: &[CountedClick], layout: &Layout) -> Vec<bool> {
    let mut is_used = vec![false; layout.board().area()];
    for click in clicks {
        if click.deed == Deed::Chord
            && click.upshot == Upshot::Changed
            && let Some(number) = click.cell
        {
            for near in layout.board().neighbours(number) {
                is_used[near] = true;
            }
        }
    }
    is_used
}

/// For a number on the shore of an opening. While the number is covered, so is that zero.
fn zero_beside(cell: Cell, layout: &Layout) -> Option<Cell> {
    let is_zero = |cell: Cell| !layout.is_bomb(cell) && layout.number(cell) == 0;
    layout.board().neighbours(cell).find(|&near| is_zero(near) && !is_zero(cell))
}

/// What is wrong with a click, if it loses anything.
#[derive(Clone, Copy)]
struct ClickFault {
    waste: Waste,
    better: Option<Move>,
}

impl ClickFault {
    /// `game` is before the click, and `line` the shortest from there.
    fn of(played: Move, game: &Game, layout: &Layout, line: &ClickLine) -> Self {
        let board = layout.board();
        let cell = played.cell();
        // Only a chord on a number that is open already can be pointed at.
        let planned_chord = |serves: &dyn Fn(Cell) -> bool| {
            let is_better = |click: &Move| matches!(*click, Move::Chord(number) if *click != played && game.position().is_open(number) && serves(number));
            line.clicks.iter().copied().find(is_better)
        };
        let touches = |number: Cell, other: Cell| board.neighbours(number).any(|near| near == other);
        let Move::Open(_) = played else {
            let shares_a_cell = |number: Cell| game.cells_to_open(played).iter().any(|&own| touches(number, own));
            return Self { waste: Waste::PoorChord, better: planned_chord(&shares_a_cell) };
        };
        let mut chords = board.neighbours(cell).map(Move::Chord);
        let is_ready = |&chord: &Move| {
            let opened = game.cells_to_open(chord);
            opened.len() > 1 && opened.iter().all(|&own| !layout.is_bomb(own))
        };
        match (chords.find(is_ready), zero_beside(cell, layout)) {
            (Some(chord), _) => Self { waste: Waste::ReadyChord, better: Some(chord) },
            (None, Some(zero)) => Self { waste: Waste::Shore, better: Some(Move::Open(zero)) },
            (None, None) => Self { waste: Waste::EarlyCell, better: planned_chord(&|number| touches(number, cell)) },
        }
    }
}
