use super::fair::fair_ruling;
use super::walk;
use crate::game::{Game, Grade, Layout, Move, Stage};
use crate::grid::Cell;
use crate::solver::{Budget, Deduction, Unsolved, best_guess};

/// Plays `layout` from the safe cell `first` by following the hint, and returns whether it wins.
/// The order of safe moves cannot change that, so they are made without their proofs.
///
/// ```
/// # use xbomb_engine::deal::autoplay;
/// # use xbomb_engine::game::Layout;
/// # use xbomb_engine::grid::Cell;
/// let layout: Layout = "square 3x3 1\n..*\n...\n...".parse()?;
/// assert!(autoplay(&layout, Cell(6))?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn autoplay(layout: &Layout, first: Cell) -> Result<bool, Unsolved> {
    let mut deduction = Deduction::new(layout.board(), layout.bombs());
    let mut cell = first;
    while !layout.is_bomb(cell) {
        let budget = &mut Budget::for_analysis();
        deduction.trust(cell);
        if walk::clears(Grade::Deep, &mut deduction, layout, budget)? {
            return Ok(true);
        }
        cell = best_guess(&deduction, budget)?.ok_or(Unsolved::Impossible)?;
    }
    Ok(false)
}

/// As `autoplay`, by the rule of fair games.
pub fn autoplay_fair(layout: &Layout, first: Cell) -> Result<bool, Unsolved> {
    let mut game = Game::new(layout.clone());
    game.play(Move::Open(first));
    while !game.is_over() {
        let budget = &mut Budget::for_analysis();
        let deduction = Deduction::complete(game.position(), budget)?;
        let is_safe = |&cell: &Cell| !game.position().is_open(cell) && deduction.certain(cell) == Some(false);
        let mut cells: Vec<Cell> = layout.board().cells().filter(is_safe).collect();
        if cells.is_empty() {
            let guess = best_guess(&deduction, budget)?.ok_or(Unsolved::Impossible)?;
            if let Some(fair) = fair_ruling(&game, Move::Open(guess))?.layout {
                game.lay(fair);
            }
            cells.push(guess);
        }
        for cell in cells {
            game.play(Move::Open(cell));
        }
    }
    Ok(game.stage() == Stage::Won)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::deal::{Seed, ordinary};
    use crate::game::Setup;
    use crate::solver::Prospect;

    /// Real games end in boxes and chains, which random positions seldom have.
    #[test]
    fn no_cell_wins_more_than_the_guess_at_the_end_of_a_game() {
        let first = Cell(27);
        let mut guesses = 0;
        for seed in 0..3000 {
            let layout = ordinary(Setup::default(), first, Seed::new(seed));
            let budget = &mut Budget::for_analysis();
            let mut deduction = Deduction::new(layout.board(), layout.bombs());
            deduction.trust(first);
            let is_won = walk::clears(Grade::Deep, &mut deduction, &layout, budget).unwrap();
            let undecided: Vec<Cell> = layout.board().cells().filter(|&cell| deduction.is_undecided(cell)).collect();
            if is_won || undecided.len() > 11 {
                continue;
            }
            let guess = best_guess(&deduction, budget).unwrap().unwrap();
            let mut win = |cell| Prospect::of(&deduction, cell, budget).unwrap().win;
            let of_guess = win(guess).unwrap();
            assert!(undecided.iter().filter_map(|&cell| win(cell)).all(|other| other <= of_guess), "seed {seed}");
            guesses += 1;
        }
        assert!(guesses > 300, "{guesses}");
    }
}
