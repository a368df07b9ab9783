//! Drops the steps that a chain can do without, and puts those of one number together.

use super::knowledge::{Comparison, Knowledge};
use super::search::Goal;
use super::step::Step;

/// What a run of steps must come to.
#[derive(Clone, Copy)]
enum Aim<'a> {
    Goal(Goal),
    Contradiction(&'a Comparison),
}

pub fn tidied(steps: Vec<Step>, goal: Goal, knowledge: &mut Knowledge) -> Vec<Step> {
    tidy(steps, Aim::Goal(goal), knowledge)
}

fn tidy(mut steps: Vec<Step>, aim: Aim, knowledge: &mut Knowledge) -> Vec<Step> {
    steps = follow(steps.iter().collect(), aim, knowledge).unwrap_or(steps);
    for spare in (0..steps.len()).rev() {
        let others = steps.iter().enumerate().filter(|&(index, _)| index != spare).map(|(_, step)| step);
        steps = follow(others.collect(), aim, knowledge).unwrap_or(steps);
    }
    let known_before = knowledge.learnt().len();
    for step in &mut steps {
        if let Step::Suppose { cell, is_bomb, steps, contradiction } = step {
            let known_outside = knowledge.learnt().len();
            knowledge.learn(*cell, *is_bomb);
            *steps = tidy(std::mem::take(steps), Aim::Contradiction(contradiction), knowledge);
            knowledge.forget_after(known_outside);
        }
        for (cell, is_bomb) in step.findings() {
            knowledge.learn(cell, is_bomb);
        }
    }
    knowledge.forget_after(known_before);
    steps
}

/// Takes the steps as they become possible, those of one number first, until the aim is reached.
/// Each claims all that it then settles. None if they do not get there.
fn follow(mut waiting: Vec<&Step>, aim: Aim, knowledge: &mut Knowledge) -> Option<Vec<Step>> {
    waiting.sort_by_key(|step| !step.is_of_one_number());
    let known_before = knowledge.learnt().len();
    let mut taken = Vec::<Step>::new();
    let is_there = loop {
        let is_there = match aim {
            Aim::Goal(goal) => taken.last().is_some_and(|last| goal.is_met_by(&last.findings(), knowledge.position)),
            Aim::Contradiction(comparison) => knowledge.slack(comparison) < 0,
        };
        if is_there {
            break true;
        }
        let Some((index, step)) =
            waiting.iter().enumerate().find_map(|(index, step)| Some((index, take(step, knowledge)?)))
        else {
            break false;
        };
        waiting.remove(index);
        for (cell, is_bomb) in step.findings() {
            knowledge.learn(cell, is_bomb);
        }
        taken.push(step);
    };
    knowledge.forget_after(known_before);
    is_there.then_some(taken)
}

/// The step as it stands now, if it settles anything.
fn take(step: &Step, knowledge: &mut Knowledge) -> Option<Step> {
    match step {
        Step::Compare(comparison, _) => {
            let findings = knowledge.findings(comparison);
            (!findings.is_empty()).then(|| Step::Compare(comparison.clone(), findings))
        }
        &Step::Suppose { cell, is_bomb, ref steps, ref contradiction } if knowledge.is_undecided(cell) => {
            let known_before = knowledge.learnt().len();
            knowledge.learn(cell, is_bomb);
            let steps = follow(steps.iter().collect(), Aim::Contradiction(contradiction), knowledge);
            knowledge.forget_after(known_before);
            Some(Step::Suppose { cell, is_bomb, steps: steps?, contradiction: contradiction.clone() })
        }
        Step::Suppose { .. } => None,
    }
}
