//! What happened in one game, as its review says first. A habit takes many games to show.

use super::charge::Charge;
use super::highlight::Highlight;
use super::ledger::LedgerLine;
use super::review::Review;

/// In a game of fewer moves, none is the usual one.
const FEWEST_MOVES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lead {
    /// The move that lost.
    Loss(Highlight),
    /// With what the median one took, in milliseconds.
    SlowestMove(Charge, u64),
    /// So many guesses came off that waiting would have settled.
    AvoidableGuesses(usize),
}

impl Lead {
    /// Up to two. A loss stands alone.
    pub fn of(review: &Review) -> Vec<Self> {
        if let Some(&fatal) = review.highlights.iter().find(|highlight| highlight.is_fatal) {
            return vec![Self::Loss(fatal)];
        }
        let mut leads = Vec::new();
        let moves = review.slowest(LedgerLine::is_of_moves);
        if let Some(usual) = review.usual_move()
            && moves.len() >= FEWEST_MOVES
        {
            leads.push(Self::SlowestMove(moves[0], usual));
        }
        if review.avoidable_guesses() > 0 {
            leads.push(Self::AvoidableGuesses(review.avoidable_guesses()));
        }
        leads
    }
}
