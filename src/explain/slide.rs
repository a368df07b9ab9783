//! An explanation as the window shows it, one slide at a time.

use super::chain::Chain;
use super::knowledge::Findings;
use super::step::Pattern;
use super::words::{self, Phrase, Side, Wording};
use crate::game::Position;
use crate::grid::Cell;
use crate::text;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Slide {
    pub title: String,
    pub pattern: Option<Pattern>,
    pub text: Vec<Phrase>,
    pub numbers: Vec<(Cell, Side)>,
    pub shared: Vec<Cell>,
    /// What this slide settles, and what those before it did.
    pub findings: Findings,
    pub earlier: Findings,
    /// The cells in question, each with what it is taken to be, if anything.
    pub queried: Vec<(Cell, Option<bool>)>,
}

impl Slide {
    pub fn plain(title: &str, text: &str) -> Self {
        Self { title: title.into(), text: vec![Phrase::Words(text.into())], ..Self::default() }
    }

    pub fn all_of(chain: &Chain, position: &Position) -> Vec<Self> {
        let mut slides = Vec::new();
        add_all(&words::wording(chain, position), Self::default(), &mut slides);
        slides
    }
}

/// Each slide starts as a copy of `state`. The last step stands alone, since it gives the answer.
fn add_all(steps: &[Wording], mut state: Slide, slides: &mut Vec<Slide>) {
    let (leading, last) = steps.split_at(steps.len().saturating_sub(1));

    for run in
        leading.chunk_by(|a, b| a.pattern.is_of_one_number() && b.pattern.is_of_one_number()).chain(last.chunks(1))
    {
        match run {
            [told] if !told.inner.is_empty() => add_supposition(told, state.clone(), slides),
            [told] => slides.push(slide_of(told, state.clone())),
            _ => slides.push(folded(run, state.clone())),
        }
        state.earlier.extend(run.iter().flat_map(|told| &told.findings));
    }
}

fn slide_of(told: &Wording, state: Slide) -> Slide {
    let nickname = told.nickname.as_ref().map(|name| format!(" ({name})")).unwrap_or_default();
    let Wording { text, numbers, shared, findings, pattern, .. } = told.clone();
    Slide {
        title: title_within(&state, pattern, &nickname),
        pattern: Some(pattern),
        text,
        numbers,
        shared,
        findings,
        ..state
    }
}

fn title_within(state: &Slide, pattern: Pattern, more: &str) -> String {
    let outer = if state.queried.is_empty() || pattern == Pattern::WhatIf { "" } else { "what if: " };
    text::capitalised(&format!("{outer}{}{more}", pattern.name()))
}

fn add_supposition(told: &Wording, mut state: Slide, slides: &mut Vec<Slide>) {
    state.queried.extend(told.findings.iter().map(|&(cell, is_bomb)| (cell, Some(!is_bomb))));
    slides.push(Slide { findings: Findings::new(), ..slide_of(told, state.clone()) });
    let first_inner = slides.len();
    add_all(&told.inner, state, slides);
    // Their ticks and bombs are only supposed, which the title alone does not say loudly enough.
    for slide in slides[first_inner..]
        .iter_mut()
        .rev()
        .skip(1)
        .filter(|slide| matches!(slide.text.first(), Some(Phrase::Number(..))))
    {
        slide.text.insert(0, Phrase::Words("If so, ".into()));
    }
    if let Some(contradiction) = slides.last_mut() {
        contradiction.title = title_within(contradiction, Pattern::WhatIf, ": it cannot be");
    }
}

/// A run of steps of one number each, of which a player who marks nothing can need dozens.
fn folded(run: &[Wording], state: Slide) -> Slide {
    let findings: Findings = run.iter().flat_map(|told| told.findings.clone()).collect();
    let count = words::spelt(run.len() as i32);
    let cells = words::spelt(findings.len() as i32);
    let (pattern, more, text) = match [Pattern::NoRoom, Pattern::AllFound]
        .map(|pattern| run.iter().all(|told| told.pattern == pattern))
    {
        [true, _] => (
            Pattern::NoRoom,
            "",
            format!(
                "Each of the {count} highlighted numbers has only as many covered cells as it needs bombs, so those {cells} cells are bombs."
            ),
        ),
        [_, true] => (
            Pattern::AllFound,
            "",
            format!(
                "Each of the {count} highlighted numbers already touches all its bombs, so the {cells} ticked cells are safe."
            ),
        ),
        _ => (
            Pattern::NoRoom,
            ", and all found",
            format!(
                "Take the {count} highlighted numbers in turn. Each has all its bombs, or only just room for them. That settles the {cells} ringed cells."
            ),
        ),
    };
    let numbers = run.iter().flat_map(|told| told.numbers.clone()).collect();
    let text = vec![Phrase::Words(text)];
    Slide { title: title_within(&state, pattern, more), pattern: Some(pattern), text, numbers, findings, ..state }
}
