//! A chain of steps as slides.

use std::collections::HashMap;

use super::claim::Claim;
use super::comparing;
use super::nickname::{Nickname, nickname};
use super::slide::{Followed, Slide};
use super::teller::Teller;
use crate::explain::{Chain, Comparison, Findings, Knowledge, Pattern, Step};
use crate::game::Position;
use crate::grid::Cell;

/// This many steps of one number, all of a kind, are shown together.
const SHORTEST_RUN: usize = 3;
/// There are signs for so many steps, and then they start again.
const MOST_STEPS: u8 = 10;

/// One step, as it is told.
#[derive(Clone, Debug, PartialEq)]
pub struct Telling {
    /// The kind of step.
    pub pattern: Pattern,
    /// What players call it, on squares.
    pub nickname: Option<Nickname>,
    /// One for each inference.
    pub slides: Vec<Slide>,
    /// For a supposition: its steps, and last the contradiction.
    pub inner: Vec<Telling>,
}

impl Telling {
    /// For steps that come after whatever is in `knowledge`.
    pub fn of_steps(steps: &[Step], knowledge: &Knowledge) -> Vec<Self> {
        tell_all(steps, &mut knowledge.clone(), &[])
    }

    /// One for each step of `chain`.
    pub fn all_of(chain: &Chain, position: &Position) -> Vec<Self> {
        tell_all(&chain.steps, &mut Knowledge::new(position, &chain.given), &[])
    }
}

fn tell_all(steps: &[Step], knowledge: &mut Knowledge, queried: &[(Cell, Option<bool>)]) -> Vec<Telling> {
    let mut tellings = Vec::new();
    for step in steps {
        let telling = match step {
            Step::Compare(comparison, findings) => {
                let pattern = step.pattern();
                let nickname = nickname(comparison, knowledge);
                let blank = Slide { nickname: nickname.clone(), ..blank_slide(pattern, knowledge, queried) };
                let slides = comparing::step(Teller::new(comparison, knowledge, blank), findings);
                Telling { pattern, nickname, slides, inner: Vec::new() }
            }
            Step::Suppose { cell, is_bomb, steps, contradiction } => {
                supposition(*cell, *is_bomb, steps, contradiction, knowledge, queried)
            }
        };
        for (cell, is_bomb) in step.findings() {
            knowledge.learn(cell, is_bomb);
        }
        tellings.push(telling);
    }
    tellings
}

fn blank_slide(pattern: Pattern, knowledge: &Knowledge, queried: &[(Cell, Option<bool>)]) -> Slide {
    let mut earlier = Findings::new();
    for &cell in knowledge.learnt() {
        earlier.push((cell, knowledge.of(cell) == Some(true)));
    }
    Slide { pattern: Some(pattern), earlier, queried: queried.to_vec(), ..Slide::default() }
}

fn supposition(
    cell: Cell,
    is_bomb: bool,
    steps: &[Step],
    contradiction: &Comparison,
    knowledge: &mut Knowledge,
    outer: &[(Cell, Option<bool>)],
) -> Telling {
    let pattern = Pattern::WhatIf;
    let queried = [outer, &[(cell, Some(is_bomb))]].concat();
    let opening = Slide { claims: vec![Claim::Suppose(is_bomb)], ..blank_slide(pattern, knowledge, &queried) };
    let verdict = if is_bomb { Claim::SoSafe } else { Claim::SoBombs };
    let closing = Slide {
        claims: vec![Claim::CannotBe(is_bomb), verdict],
        findings: vec![(cell, !is_bomb)],
        ..blank_slide(pattern, knowledge, outer)
    };

    let known_before = knowledge.learnt().len();
    knowledge.learn(cell, is_bomb);
    let mut inner = tell_all(steps, knowledge, &queried);
    let teller = Teller::new(contradiction, knowledge, blank_slide(pattern, knowledge, &queried));
    let mut slides = comparing::contradiction(teller);
    knowledge.forget_after(known_before);
    slides.push(closing);
    inner.push(Telling { pattern, nickname: None, slides, inner: Vec::new() });
    Telling { pattern, nickname: None, slides: vec![opening], inner }
}

/// In the order to show them.
pub fn slides_of(tellings: &[Telling]) -> Vec<Slide> {
    let mut slides = in_order(tellings);
    number_steps(&mut slides);
    slides
}

/// What follows from a supposition stays on the board, each cell with the number of its step.
fn number_steps(slides: &mut [Slide]) {
    let mut steps: HashMap<Cell, u8> = HashMap::new();
    let mut last_step = 0;
    for slide in slides {
        if !slide.is_supposed() {
            steps.clear();
            last_step = 0;
            continue;
        }
        // A supposition within another is one more step of it.
        if let (&[_, .., (cell, Some(is_bomb))], [Claim::Suppose(_)]) = (&slide.queried[..], &slide.claims[..]) {
            slide.findings.push((cell, is_bomb));
        }
        slide.queried.truncate(1);
        for (cell, is_bomb) in std::mem::take(&mut slide.earlier) {
            match steps.get(&cell) {
                Some(&step) => slide.followed.push(Followed { cell, is_bomb, step }),
                None => slide.earlier.push((cell, is_bomb)),
            }
        }
        if !slide.findings.is_empty() {
            last_step = last_step % MOST_STEPS + 1;
            slide.step = Some(last_step);
            steps.extend(slide.findings.iter().map(|&(cell, _)| (cell, last_step)));
        }
    }
}

/// The last step stands alone, since it gives the answer.
fn in_order(tellings: &[Telling]) -> Vec<Slide> {
    let (leading, last) = tellings.split_at(tellings.len().saturating_sub(1));
    let runs = leading.chunk_by(|a, b| a.pattern == b.pattern && a.pattern.is_of_one_number());
    let mut slides = Vec::new();
    for run in runs.chain([last]) {
        if run.len() >= SHORTEST_RUN {
            slides.extend(folded(run));
            continue;
        }
        for telling in run {
            slides.extend(telling.slides.iter().cloned());
            if !telling.inner.is_empty() {
                slides.extend(in_order(&telling.inner));
            }
        }
    }
    slides
}

/// A player who marks nothing can need dozens of these steps, and none of them rests on another.
fn folded(run: &[Telling]) -> Option<Slide> {
    let mut all = run.iter().flat_map(|telling| &telling.slides);
    let mut slide = all.next()?.clone();
    for other in all {
        slide.numbers.extend(&other.numbers);
        slide.findings.extend(&other.findings);
    }
    slide.claims = match slide.pattern {
        Some(Pattern::AllFound) => vec![Claim::EachIsFull, Claim::SoSafe],
        _ => vec![Claim::EachHasNoRoom, Claim::SoBombs],
    };
    Some(slide)
}
