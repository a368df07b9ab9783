//! What there is to say of a cell that cannot be known.

use super::claim::{Claim, Mention, Side};
use super::slide::Slide;
use super::ways::{ShownKind, Ways};
use crate::explain::Findings;
use crate::game::{Position, Seen};
use crate::grid::Cell;
use crate::solver::{self, Budget, Deduction, Odds, Prospect, Unsolved};

/// An example shows the bombs up to this far from its cell, as a squared distance.
const EXAMPLE_REACH: i32 = 25;
/// The numbers up to this far have all their bombs in it.
const COUNTED_REACH: i32 = 8;
/// A larger count would tell a reader nothing.
const MOST_LAYOUTS: f64 = 500.0;

/// Where the chance of a bomb in `cell` comes from.
fn risk(
    cell: Cell,
    odds: &Odds,
    certain: &Deduction,
    position: &Position,
    budget: &mut Budget,
) -> Result<Vec<Slide>, Unsolved> {
    let board = position.board();
    let chance_of = |cell: Cell| odds.at(cell).unwrap_or_default();
    let open_to = |number: Cell| board.neighbours_where(number, |near| certain.is_undecided(near));
    let numbers = board.neighbours(cell).filter(|&near| position.is_open(near));
    let Some(number) = numbers.min_by_key(|&number| open_to(number).len()) else {
        if odds.layouts() <= MOST_LAYOUTS {
            return counted_layouts(cell, odds, certain, position, budget);
        }
        let is_alike = |&own: &Cell| own != cell && !position.is_open(own) && !position.touches_number(own);
        let earlier = proved_bombs(certain, position);
        let left = position.bombs().unwrap_or(0).saturating_sub(earlier.len() as u32);
        let claims = vec![Claim::Untouched { left, chance: chance_of(cell) }];
        return Ok(vec![Slide {
            shared: board.cells().filter(is_alike).collect(),
            earlier,
            ..Slide::about(cell, claims)
        }]);
    };

    let earlier = settled_near(&[number], certain, position);
    let value = position.number(number).unwrap_or_default();
    let needs = i32::from(value) - earlier.iter().filter(|&&(_, is_bomb)| is_bomb).count() as i32;
    let need = Claim::Needs(Mention { cell: number, value, needs, side: Side::First, has_supposed_bomb: false });
    let figures: Vec<(Cell, u8)> =
        open_to(number).iter().map(|&near| (near, solver::percent(chance_of(near)))).collect();
    let is_even = figures.iter().all(|&(_, percent)| percent == figures[0].1);
    let shares = Slide { numbers: vec![(number, Side::First)], figures, earlier, ..Slide::default() };
    if is_even {
        return Ok(vec![Slide { claims: vec![need, Claim::SharedEvenly(needs)], ..shares }]);
    }
    let mut slides = vec![Slide { claims: vec![need, Claim::SharedUnevenly], ringed: Some(cell), ..shares }];
    // Ways that are all alike need no weights, and those of the whole board always are.
    let ways = Ways::around(cell, position, certain, budget);
    if odds.layouts() <= MOST_LAYOUTS && !ways.as_ref().is_some_and(Ways::are_alike) {
        slides.extend(counted_layouts(cell, odds, certain, position, budget)?);
    } else if let Some(ways) = ways {
        slides.extend(counted_ways(&ways, chance_of(cell), certain, position));
    }
    Ok(slides)
}

/// How many fit the whole board, and one with a bomb in `cell`.
fn counted_layouts(
    cell: Cell,
    odds: &Odds,
    certain: &Deduction,
    position: &Position,
    budget: &mut Budget,
) -> Result<Vec<Slide>, Unsolved> {
    let others: Vec<Cell> = position.board().cells().filter(|&own| own != cell && certain.is_undecided(own)).collect();
    let mut example = filled(cell, true, &others, certain.clone(), budget)?;
    example.retain(|&(_, is_bomb)| is_bomb);
    let chance = odds.at(cell).unwrap_or_default();
    let all = odds.layouts().round() as u32;
    let some = (chance * odds.layouts()).round() as u32;
    let claims = vec![Claim::Layouts { bombs: example.len() as u32 + 1, some, all }, Claim::WaysAreAlike(chance)];
    let counted: Vec<Cell> = position.board().cells().collect();
    let blank = Slide { earlier: proved_bombs(certain, position), counted, ..Slide::about(cell, Vec::new()) };
    Ok(vec![
        Slide { claims, shared: others, ..blank.clone() },
        Slide { claims: vec![Claim::OneLayout(some)], queried: vec![(cell, Some(true))], example, ..blank },
    ])
}

fn proved_bombs(certain: &Deduction, position: &Position) -> Findings {
    position.board().cells().filter(|&own| certain.certain(own) == Some(true)).map(|own| (own, true)).collect()
}

fn settled_near(numbers: &[Cell], certain: &Deduction, position: &Position) -> Findings {
    let covered = numbers.iter().flat_map(|&number| position.covered_near(number));
    covered.filter_map(|near| Some((near, certain.certain(near)?))).collect()
}

/// How many there are, and where they are not equally likely, a slide for each kind and one for their sum.
fn counted_ways(ways: &Ways, chance: f64, certain: &Deduction, position: &Position) -> Vec<Slide> {
    let cell = ways.cells[0];
    let around = ways.cells.iter().flat_map(|&own| position.board().neighbours(own));
    let numbers: Vec<Cell> = around.filter(|&near| position.is_open(near)).collect();
    let earlier = settled_near(&numbers, certain, position);
    let blank = Slide { earlier, counted: [numbers, ways.cells.clone()].concat(), ..Slide::about(cell, Vec::new()) };
    let mut first = Slide { shared: ways.cells[1..].into(), ..blank.clone() };
    first.claims.push(Claim::Ways { some: ways.some(), all: ways.all() });
    if ways.are_alike() {
        first.claims.push(Claim::WaysAreAlike(chance));
        return vec![first];
    }
    first.claims.push(Claim::WaysDiffer);
    let kinds = ways.weighed_kinds();
    if kinds.is_empty() {
        first.claims.push(Claim::WaysComeTo(chance));
        return vec![first];
    }
    let mut slides = vec![first];
    for ShownKind { kind, example } in &kinds {
        slides.push(Slide {
            claims: vec![Claim::WaysOfKind(*kind)],
            queried: vec![(cell, Some(example[0].1))],
            example: example[1..].iter().copied().filter(|&(_, is_bomb)| is_bomb).collect(),
            ..blank.clone()
        });
    }
    let sum = Claim::WaysAddUp(kinds.iter().map(|shown| shown.kind).collect(), chance);
    slides.push(Slide { claims: vec![sum], ..blank });
    slides
}

/// What to do and its risk, and then the reasons, for those who ask.
pub fn guess(cell: Cell, prospect: Prospect, position: &Position, budget: &mut Budget) -> Vec<Slide> {
    let is_safest = solver::percent(prospect.chance) <= solver::percent(prospect.lowest);
    let advice = match prospect.twin {
        Some(_) => Claim::TakeItNow(prospect.chance),
        None if is_safest => Claim::Safest(prospect.chance),
        None => Claim::BestBet(prospect.chance),
    };
    let mut slides = vec![Slide::about(cell, vec![Claim::MustGuess, advice])];
    // The advice stands even where there is no work left for its reasons.
    let odds = Odds::of(position, budget);
    if let Ok(odds) = &odds
        && let Ok(certain) = Deduction::complete(position, budget)
    {
        slides.extend(risk(cell, odds, &certain, position, budget).unwrap_or_default());
    }
    if let Some(twin) = prospect.twin {
        slides.push(Slide { shared: vec![twin], ..Slide::about(cell, vec![Claim::Twin, Claim::GuessItFirst]) });
    } else if !is_safest && let Ok(odds) = &odds {
        slides.extend(safer_cell(cell, odds, position, budget).ok().flatten());
    }
    match (prospect.win, prospect.progress) {
        (Some(win), _) if win + prospect.chance < 0.995 => {
            slides.push(Slide::about(cell, vec![Claim::MoreGuesses, Claim::Wins(win)]));
        }
        (Some(win), _) => slides.push(Slide::about(cell, vec![Claim::Wins(win)])),
        (None, Some(progress)) => slides.push(Slide::about(cell, vec![Claim::Progress(progress)])),
        (None, None) => {}
    }
    slides
}

/// The safest cell, and why `cell` is better.
fn safer_cell(cell: Cell, odds: &Odds, position: &Position, budget: &mut Budget) -> Result<Option<Slide>, Unsolved> {
    let chances = odds.of_every_cell();
    let risks = position.board().cells().filter_map(|own| Some((own, chances[own]?))).filter(|&(_, risk)| risk > 0.0);
    let Some((safest, chance)) = risks.min_by(|a, b| a.1.total_cmp(&b.1)) else { return Ok(None) };
    let mut claims = vec![Claim::SaferButWorse(chance)];
    if let Some(win) = Prospect::of(&Deduction::of(position, budget)?, safest, budget)?.win {
        claims.push(Claim::OtherWins(win));
    }
    Ok(Some(Slide { shared: vec![safest], ..Slide::about(cell, claims) }))
}

/// Its odds, and then a layout that fits for each of the `examples`: with a bomb there, or without.
pub fn unknown(
    cell: Cell,
    examples: &[bool],
    certain: &Deduction,
    position: &Position,
    budget: &mut Budget,
) -> Result<Vec<Slide>, Unsolved> {
    let mut slides = vec![Slide::about(cell, vec![Claim::Undecided])];
    if position.bombs().is_some() {
        let prospect = Prospect::of(certain, cell, budget)?;
        slides[0].claims = vec![Claim::Unknown(prospect.chance)];
        if let Some(twin) = prospect.twin {
            slides[0].claims.push(Claim::Twin);
            slides[0].shared.push(twin);
        }
        slides.extend(risk(cell, &Odds::of(position, budget)?, certain, position, budget)?);
    }
    if is_near_unproved_mark(cell, certain, position) {
        slides[0].claims.push(Claim::UnprovedMarks);
    }
    let is_near = |own: Cell| position.board().squared_distance(own, cell) <= EXAMPLE_REACH;
    let within_reach: Vec<Cell> = position
        .board()
        .cells()
        .filter(|&own| is_near(own) && !position.is_open(own) && position.touches_number(own))
        .collect();
    for &is_bomb in examples {
        let mut example = filled(cell, is_bomb, &within_reach, certain.clone(), budget)?;
        example.retain(|&(other, is_bomb)| {
            is_bomb && other != cell && (certain.is_undecided(other) || position.seen()[other] != Seen::Marked)
        });
        let counted = position
            .board()
            .cells()
            .filter(|&own| position.is_open(own) && position.board().squared_distance(own, cell) <= COUNTED_REACH)
            .collect();
        let queried = vec![(cell, Some(is_bomb))];
        slides.push(Slide { example, counted, queried, ..Slide::about(cell, vec![Claim::Example(is_bomb)]) });
    }
    Ok(slides)
}

pub fn is_near_unproved_mark(cell: Cell, certain: &Deduction, position: &Position) -> bool {
    let mut near = position.board().neighbours(cell).flat_map(|next| position.board().neighbours(next));
    near.any(|other| position.seen()[other] == Seen::Marked && certain.is_undecided(other))
}

/// What the `others` are, in some layout that fits the whole position and has `cell` a bomb, or safe.
fn filled(
    cell: Cell,
    is_bomb: bool,
    others: &[Cell],
    mut deduction: Deduction,
    budget: &mut Budget,
) -> Result<Findings, Unsolved> {
    deduction.suppose(cell, is_bomb, budget)?;
    // Whatever is still undecided can be either.
    for &other in others {
        if deduction.is_undecided(other) {
            deduction.suppose(other, false, budget)?;
        }
    }
    Ok(others.iter().filter_map(|&other| Some((other, deduction.certain(other)?))).collect())
}
