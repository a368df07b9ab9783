//! The figures of a game.

use std::sync::Arc;

use crate::game::{Game, Layout, Move, Stage};
use crate::solver::{Budget, Deduction, Unsolved};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figures {
    pub bbbv: u32,
    /// As much of it as was cleared.
    pub solved_bbbv: u32,
    /// None where a position was too tangled to tell.
    pub guesses: Option<u32>,
}

impl Figures {
    pub fn of(layout: Arc<Layout>, moves: &[Move], budget: &mut Budget) -> Self {
        let mut game = Game::new(layout.board(), layout.bombs(), Some(layout.clone()));
        let mut deduction = Deduction::new(layout.board(), layout.bombs());
        let mut guesses = Some(0);
        for &played in moves {
            if game.stage() == Stage::Playing {
                guesses = guesses
                    .and_then(|so_far| Some(so_far + u32::from(is_guess(&game, played, &mut deduction, budget).ok()?)));
            }
            game.play(played);
            for &cell in game.last_changes().iter().filter(|_| !game.is_over()) {
                game.position().number(cell).into_iter().for_each(|number| deduction.learn(cell, number));
            }
        }
        Self { bbbv: layout.bbbv(), solved_bbbv: layout.solved_bbbv(|cell| game.position().is_open(cell)), guesses }
    }
}

/// Whether the move opens a cell that could have been either. One that was surely a bomb is no guess.
fn is_guess(game: &Game, played: Move, deduction: &mut Deduction, budget: &mut Budget) -> Result<bool, Unsolved> {
    let opened = game.cells_to_open(played);
    let is_in_doubt = |deduction: &Deduction| opened.iter().any(|&cell| deduction.is_undecided(cell));
    deduction.think_quickly(budget)?;
    if is_in_doubt(deduction) {
        deduction.think_hard(budget)?;
    }
    Ok(is_in_doubt(deduction))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::board_text::tests::layout;
    use crate::game::Move;
    use crate::grid::Cell;
    use crate::solver::Budget;
    use std::sync::Arc;

    #[test]
    fn a_guess_is_counted_whether_lucky_or_not_and_a_sure_cell_is_not() {
        let figures = |cells: &[u32]| {
            let moves: Vec<Move> = cells.iter().map(|&cell| Move::Open(Cell(cell))).collect();
            let own =
                Figures::of(Arc::new(layout("square 4x3 2\no...\n...*\n.*..")), &moves, &mut Budget::for_analysis());
            (own.bbbv, own.solved_bbbv, own.guesses.unwrap())
        };
        assert_eq!([figures(&[0, 10]), figures(&[0, 7]), figures(&[0, 3, 7])], [(5, 2, 0), (5, 1, 1), (5, 2, 1)]);
    }
}
