//! What the solver has to say in a line: a hint, the verdict on a loss, why a position has no answer.

use super::catalogue::{joined, say};
use super::names::cell;
use crate::formats::board_text::{Diagram, Interpretation, TypedBoard};
use crate::game::LevelError;
use crate::grid::Board;
use crate::review::{Better, Verdict};
use crate::solver::{Contradiction, Proof, Prospect, Unsolved, percent};

const MOST_NUMBERS_NAMED: usize = 8;

pub fn unsolved(unsolved: Unsolved) -> &'static str {
    match unsolved {
        Unsolved::Impossible => say!("advice-impossible"),
        Unsolved::Tangled => say!("advice-tangled"),
        Unsolved::NoTotal => say!("advice-no-total"),
        _ => say!("advice-cancelled"),
    }
}

pub fn contradiction(cause: &Contradiction) -> String {
    let sentence = match cause {
        Contradiction::Overfull { number, room } => {
            say!("advice-overfull", number = number.value, place = cell((number.x, number.y)), room = *room)
        }
        Contradiction::Numbers(numbers) => {
            let mut places: Vec<String> =
                numbers.iter().take(MOST_NUMBERS_NAMED).map(|number| cell((number.x, number.y))).collect();
            if numbers.len() > MOST_NUMBERS_NAMED {
                places.push("…".into());
            }
            say!("advice-conflict", places = places.join(" "))
        }
        Contradiction::Total { given, fitting } => match (fitting.first(), fitting.last()) {
            (Some(only), Some(last)) if only == last => say!("advice-total-is", only = only, given = given),
            (Some(least), Some(most)) if given < least || given > most => {
                say!("advice-total-between", least = least, most = most, given = given)
            }
            _ => say!("advice-total-is-not", given = given),
        },
    };
    joined(&[unsolved(Unsolved::Impossible), &sentence])
}

pub fn level_fault(fault: LevelError) -> String {
    match fault {
        LevelError::Width => say!("setup-bad-width", most = Board::LONGEST_SIDE),
        LevelError::Height => say!("setup-bad-height", most = Board::LONGEST_SIDE),
        LevelError::Bombs { most } => say!("setup-bad-bombs", most = most),
    }
}

pub fn guess_hint(prospect: Prospect) -> String {
    let mut sentences = vec![say!("advice-best-guess", risk = percent(prospect.chance))];
    if let Some(win) = prospect.win {
        sentences.push(say!("advice-guess-wins", win = percent(win)));
    }
    joined(&sentences)
}

pub fn safe_hint(proof: &Proof, is_marked: bool) -> String {
    let numbers = proof.numbers.len();
    let reason = if proof.uses_total {
        say!("advice-safe-by-total", numbers = numbers)
    } else {
        say!("advice-safe-by-numbers", numbers = numbers)
    };
    if is_marked { joined::<&str>(&[&reason, say!("advice-mark-is-wrong")]) } else { reason }
}

pub fn verdict(verdict: &Verdict) -> String {
    match *verdict {
        Verdict::Provable { ref because, uses_total: true } => say!("card-bomb-by-total", numbers = because.len()),
        Verdict::Provable { ref because, .. } => say!("card-bomb-by-numbers", numbers = because.len()),
        Verdict::Needless { chance, is_marked: true, .. } => say!("card-needless-by-mark", risk = percent(chance)),
        Verdict::Needless { chance, .. } => say!("card-needless", risk = percent(chance)),
        Verdict::CoinToss => say!("card-coin-toss").into(),
        Verdict::Forced { chance, better: Some(Better::RisksLess { chance: best, .. }) } => {
            say!("card-forced-riskier", risk = percent(chance), best = percent(best))
        }
        Verdict::Forced { chance, better: Some(Better::WinsMore { .. }) } => {
            say!("card-forced-worse", risk = percent(chance))
        }
        Verdict::Forced { chance, .. } => say!("card-forced", risk = percent(chance)),
    }
}

/// None where the rule of fair games had no part in the loss.
pub fn fair_verdict(verdict: &Result<Verdict, Unsolved>, has_undone: bool) -> Option<&'static str> {
    match verdict {
        Ok(Verdict::Provable { .. }) => None,
        Ok(Verdict::Needless { is_marked: true, .. }) => Some(say!("card-fair-by-mark")),
        Ok(Verdict::Needless { .. }) => Some(say!("card-fair-needless")),
        Ok(Verdict::Forced { .. } | Verdict::CoinToss) if has_undone => Some(say!("card-fair-undone")),
        Ok(Verdict::Forced { .. } | Verdict::CoinToss) | Err(_) => Some(say!("card-fair-unjudged")),
    }
}

/// How a board was taken. None for one in the plain form.
pub fn reading(board: &TypedBoard) -> Option<String> {
    let mut sentences = vec![interpretation(board.interpretation.as_ref()?)];
    if let Diagram::Position(position) = &board.diagram
        && let Some(bombs) = position.bombs()
        && board.is_total_assumed
    {
        sentences.push(assumed_total(bombs));
    }
    Some(joined(&sentences))
}

pub fn assumed_total(bombs: u32) -> String {
    say!("notice-total-assumed", bombs = bombs)
}

fn interpretation(interpretation: &Interpretation) -> String {
    match interpretation {
        Interpretation::Code => say!("notice-read-as-code").into(),
        Interpretation::Link => say!("notice-read-as-link").into(),
        Interpretation::Mbf => say!("notice-read-as-mbf").into(),
        Interpretation::Metasweeper => say!("notice-read-as-metasweeper").into(),
        Interpretation::MinesId => say!("notice-read-as-id").into(),
        Interpretation::Layout { bomb } => say!("notice-read-as-layout", symbol = symbols(&[*bomb])),
        Interpretation::Position { covered, marked, zero } => {
            let mut roles = Vec::new();
            if !covered.is_empty() {
                roles.push(say!("notice-role-covered", symbols = symbols(covered)));
            }
            if !marked.is_empty() {
                roles.push(say!("notice-role-marked", symbols = symbols(marked)));
            }
            if !zero.is_empty() {
                roles.push(say!("notice-role-zero", symbols = symbols(zero)));
            }
            match &roles[..] {
                [] => say!("notice-read-as-position").into(),
                [only] => say!("notice-read-with-one", role = only),
                [others @ .., last] => say!("notice-read-with-several", roles = others.join(", "), last = last),
            }
        }
    }
}

pub(super) fn symbols(symbols: &[char]) -> String {
    let mut names = Vec::new();
    for &symbol in symbols {
        names.push(if symbol == Interpretation::BLANK { say!("notice-blank").into() } else { format!("'{symbol}'") });
    }
    names.join(" / ")
}
