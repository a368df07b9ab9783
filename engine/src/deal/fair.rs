//! The rule of fair games: a guess that must be made is safe, and any other is a bomb.

use std::sync::Arc;

use super::dice::{Dice, Seed};
use crate::game::{Game, Layout, Move, Seen};
use crate::grid::Cell;
use crate::solver::{self, Budget, Deduction, Unsolved};

/// A click waits for no more work than this, and a little for each cell.
const WORK: u64 = 40 * Budget::MILLISECOND;
const WORK_FOR_A_CELL: u64 = 300;

/// What the rule makes of a move.
#[derive(Clone, Debug, Default)]
pub struct Ruling {
    /// A chord that guesses opens its cells one by one, the safe ones first, so that each guess is judged on a board
    /// that the player gets to see. This is the cell to open now, and then the chord needs a new ruling.
    pub first: Option<Cell>,
    /// The layout on which to go on. None where the game's own will do.
    pub layout: Option<Arc<Layout>>,
    /// Whether the cell that opens now had to be guessed.
    pub is_forced_guess: bool,
}

/// Of the move `played`, before it is made. All that the game has shown stays true, even in moves that were undone,
/// so its whole recording holds on the new layout.
///
/// ```
/// # use xbomb_engine::deal::fair_ruling;
/// # use xbomb_engine::game::{Game, Layout, Move};
/// # use xbomb_engine::grid::Cell;
/// let layout: Layout = "square 3x2 1\n..*\n...".parse()?;
/// let mut game = Game::new(layout);
/// game.play(Move::Open(Cell(0)));
/// let fair = fair_ruling(&game, Move::Open(Cell(2)))?.layout.ok_or("the bomb stayed")?;
/// assert!(fair.is_bomb(Cell(5)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn fair_ruling(game: &Game, played: Move) -> Result<Ruling, Unsolved> {
    let Some(dealt) = game.layout() else { return Ok(Ruling::default()) };
    let cells = game.cells_to_open(played);
    if game.is_over() || cells.is_empty() {
        return Ok(Ruling::default());
    }
    let budget = &mut Budget::of_steps(WORK + WORK_FOR_A_CELL * dealt.board().area() as u64);
    let mut deduction = Deduction::of(game.position(), budget)?;
    if cells.iter().any(|&cell| deduction.is_undecided(cell)) {
        deduction.think_hard(budget)?;
    }
    let Some(&guess) = cells.iter().find(|&&cell| deduction.is_undecided(cell)) else { return Ok(Ruling::default()) };
    let proved = |is_bomb| cells.iter().copied().find(|&cell| deduction.certain(cell) == Some(is_bomb));
    if let Some(certain) = proved(false).or(proved(true)) {
        return Ok(Ruling { first: Some(certain), ..Ruling::default() });
    }
    let is_needless = deduction.safe_in_area(guess).next().is_some();
    let mut layout = None;
    if dealt.is_bomb(guess) != is_needless {
        layout = drawn_again(guess, is_needless, dealt, game, budget)?.map(Arc::new);
    }
    Ok(Ruling { first: (cells.len() > 1).then_some(guess), layout, is_forced_guess: !is_needless })
}

/// None where the moves that were undone have already settled `cell`.
fn drawn_again(
    cell: Cell,
    is_bomb: bool,
    layout: &Layout,
    game: &Game,
    budget: &mut Budget,
) -> Result<Option<Layout>, Unsolved> {
    let mut shown = game.position().clone();
    let (bombs, numbers): (Vec<Cell>, Vec<Cell>) = game.once_shown().iter().partition(|&&own| layout.is_bomb(own));
    for number in numbers {
        shown.set(number, Seen::Open(layout.number(number)));
    }
    let mut deduction = Deduction::complete(&shown, budget)?;
    for bomb in bombs {
        deduction.suppose(bomb, true, budget)?;
    }
    if !deduction.is_undecided(cell) {
        return Ok(None);
    }
    deduction.suppose(cell, is_bomb, budget)?;
    let mut dice = Dice::new(seed_of(layout).skip(cell.0.into()));
    let mut roll = || f64::from(dice.below(u32::MAX)) / f64::from(u32::MAX);
    Ok(Some(Layout::new(layout.board(), solver::draw_bombs(&deduction, &mut roll, budget)?, layout.first())))
}

/// So the same deal and the same moves give the same game, also after it was saved.
fn seed_of(layout: &Layout) -> Seed {
    let bombs = layout.board().cells().filter(|&cell| layout.is_bomb(cell));
    Seed::new(bombs.fold(0, |sum: u64, cell| sum.wrapping_mul(0x100_0000_01b3).wrapping_add(u64::from(cell.0) + 1)))
}
