//! Rewrites a chain so that a number that settles its cells alone does so once, and not within each comparison.

use crate::explain::{Comparison, Knowledge, Source, Step};
use crate::grid::Cell;

/// The same proof of `goal`, with those numbers as steps of their own.
pub fn untangled(steps: &[Step], goal: Cell, knowledge: &Knowledge) -> Vec<Step> {
    let mut untangler = Untangler { knowledge: knowledge.clone(), steps: Vec::new() };
    for step in steps {
        untangler.take(step);
    }
    let gives_goal = |step: &Step| step.findings().iter().any(|&(cell, _)| cell == goal);
    let last = untangler.steps.iter().position(gives_goal).unwrap_or(steps.len());
    untangler.steps.truncate(last + 1);
    untangler.steps
}

/// Drops the safe cells of a step, or all of it, where no later step touches them.
fn without_asides(steps: Vec<Step>, contradiction: &Comparison, knowledge: &Knowledge) -> Vec<Step> {
    let is_simple = |step: &Step| matches!(step, Step::Compare(comparison, _) if !comparison.uses_total());
    if contradiction.uses_total() || !steps.iter().all(is_simple) {
        return steps;
    }
    let cells_of = |comparison: &Comparison| -> Vec<Cell> {
        let numbers = comparison.sources().filter_map(|(source, _)| source.cell());
        numbers.flat_map(|number| knowledge.undecided_near(number)).collect()
    };
    let mut used = cells_of(contradiction);
    let mut kept = Vec::new();
    for step in steps.into_iter().rev() {
        let Step::Compare(comparison, mut findings) = step else { continue };
        if !findings.iter().any(|(cell, is_bomb)| !is_bomb && used.contains(cell)) {
            findings.retain(|&(_, is_bomb)| is_bomb);
        }
        if findings.iter().any(|(cell, _)| used.contains(cell)) {
            used.extend(cells_of(&comparison));
            kept.insert(0, Step::Compare(comparison, findings));
        }
    }
    kept
}

struct Untangler<'a> {
    knowledge: Knowledge<'a>,
    steps: Vec<Step>,
}

impl Untangler<'_> {
    fn add(&mut self, step: Step) {
        for (cell, is_bomb) in step.findings() {
            self.knowledge.learn(cell, is_bomb);
        }
        self.steps.push(step);
    }

    /// Within a supposition, more knowledge can break a comparison early. That is then returned.
    fn take(&mut self, step: &Step) -> Option<Comparison> {
        match step {
            Step::Compare(comparison, findings) => {
                let rest = self.without_plain_numbers(comparison);
                if self.is_broken(&rest) {
                    return Some(rest);
                }
                let mut findings = findings.clone();
                findings.retain(|&(cell, _)| self.knowledge.is_undecided(cell));
                if !findings.is_empty() {
                    self.add(Step::Compare(rest, findings));
                }
            }
            Step::Suppose { cell, is_bomb, .. } if self.knowledge.of(*cell) == Some(!is_bomb) => {}
            &Step::Suppose { cell, is_bomb, ref steps, ref contradiction } => {
                let mut inner = Untangler { knowledge: self.knowledge.clone(), steps: Vec::new() };
                inner.knowledge.learn(cell, is_bomb);
                let early = steps.iter().find_map(|step| inner.take(step));
                let contradiction = early.unwrap_or_else(|| inner.without_plain_numbers(contradiction));
                // What it refutes is known already, so its contradiction is that of the supposition around it.
                if !self.knowledge.is_undecided(cell) {
                    for step in inner.steps {
                        self.add(step);
                    }
                    return Some(contradiction);
                }
                let mut supposed = self.knowledge.clone();
                supposed.learn(cell, is_bomb);
                let steps = without_asides(inner.steps, &contradiction, &supposed);
                self.add(Step::Suppose { cell, is_bomb, steps, contradiction });
            }
        }
        None
    }

    fn breaks_alone(&self, source: Source) -> bool {
        !(0..=self.knowledge.room(source)).contains(&self.knowledge.need(source))
    }

    fn is_broken(&self, comparison: &Comparison) -> bool {
        self.knowledge.slack(comparison) < 0 || comparison.sources().any(|(source, _)| self.breaks_alone(source))
    }

    fn without_plain_numbers(&mut self, comparison: &Comparison) -> Comparison {
        let mut rest = comparison.clone();
        loop {
            if let Some((source, _)) = rest.sources().find(|&(source, _)| self.breaks_alone(source)) {
                return Comparison { more: vec![source], fewer: Vec::new() };
            }
            for side in [&mut rest.more, &mut rest.fewer] {
                side.retain(|&source| source == Source::Total || self.knowledge.room(source) > 0);
            }
            let is_full = |source: &&Source| **source != Source::Total && self.knowledge.need(**source) == 0;
            let has_no_room = |source: &&Source| {
                **source != Source::Total && self.knowledge.need(**source) == self.knowledge.room(**source)
            };
            let alone = match (rest.fewer.iter().find(is_full), rest.more.iter().find(has_no_room)) {
                _ if rest.sources().count() < 2 || rest.uses_total() => return rest,
                (Some(&full), _) => Comparison { more: Vec::new(), fewer: vec![full] },
                (None, Some(&cramped)) => Comparison { more: vec![cramped], fewer: Vec::new() },
                (None, None) => return rest,
            };
            let findings = self.knowledge.findings(&alone);
            self.add(Step::Compare(alone, findings));
        }
    }
}
