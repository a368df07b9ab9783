//! What each click of a game lost: the fewest clicks after it, plus one, less the fewest before it.

use super::counted::{CountedClick, Deed, Upshot};
use super::fewest::{ClickLine, Planner};
use crate::game::{Game, Layout, Seen};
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
        let is_used = marks_used(&clicks, layout);
        let mut planner = Planner::new(layout);
        let mut line = budget.allow(u64::MAX, |budget| Planner::whole_line(layout, budget))?;
        let mut is_proven = line.is_proven;
        let mut game = Game::new(recording.layout.clone());
        game.allow_endless_marks();
        // The fewest before each click, and after the last.
        let mut fewest = vec![line.clicks.len() as u32];
        let mut wastes = Vec::new();
        for click in &clicks {
            wastes.push(waste_of(click, &game, layout, &is_used));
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
            priced.push(PricedClick { click, lost, waste: (lost > 0).then_some(wastes[index]) });
        }
        Ok(Self { fewest: fewest[0], is_proven, clicks: priced })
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

/// What to call it, if the click loses anything. `game` is before the click.
fn waste_of(click: &CountedClick, game: &Game, layout: &Layout, is_used: &[bool]) -> Waste {
    let board = layout.board();
    let cell = match (click.upshot, click.cell) {
        (Upshot::Undone, _) => return Waste::Undone,
        (Upshot::Changed, Some(cell)) => cell,
        _ if click.deed == Deed::Chord => return Waste::IdleChord,
        _ => return Waste::IdleClick,
    };
    let is_covered_zero =
        |near: Cell| game.seen(near) == Seen::Covered && !layout.is_bomb(near) && layout.number(near) == 0;
    let is_ready = |near: Cell| game.cells_to_open(crate::game::Move::Chord(near)).len() > 1;
    match click.deed {
        Deed::Unmark => Waste::WrongMark,
        Deed::Mark if !layout.is_bomb(cell) => Waste::WrongMark,
        Deed::Mark if !is_used[cell.0 as usize] => Waste::UnusedMark,
        Deed::Mark | Deed::Chord => Waste::PoorChord,
        Deed::Open if board.neighbours(cell).any(is_ready) => Waste::ReadyChord,
        Deed::Open if layout.number(cell) > 0 && board.neighbours(cell).any(is_covered_zero) => Waste::Shore,
        Deed::Open => Waste::EarlyCell,
    }
}
