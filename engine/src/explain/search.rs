//! Finds a short chain of steps. Cells are settled in order of how many steps their proofs take, as
//! in a search for the shortest path, with the steps that two proofs share counted once.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use foldhash::{HashMap, HashSet};

use super::counting;
use super::knowledge::{Comparison, Findings, Knowledge, Source};
use super::step::{Pattern, Step};
use crate::game::{Grade, Position, Seen};
use crate::grid::{Cell, Cells};
use crate::solver::{Budget, Deduction, Unsolved};

/// A longer proof is of no use to a person.
const LONGEST_CHAIN: usize = 400;
/// Suppositions within suppositions.
const DEEPEST: usize = 3;

const STEPS_PER_COMPARISON: usize = 400;

/// What a chain is to prove.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Any safe cell, the nearest to this one among equals.
    SafeNear(Cell),
    /// Whatever this cell is.
    Decide(Cell),
    /// The one easiest step that settles anything.
    AnyStep,
}

impl Goal {
    /// Whether any of these is wanted.
    pub(crate) fn is_met_by(self, findings: &Findings, position: &Position) -> bool {
        findings.iter().any(|&(cell, is_bomb)| self.wants(cell, is_bomb, position))
    }

    /// The finding that it wants most.
    pub(crate) fn best_of(
        self,
        findings: impl Iterator<Item = (Cell, bool)>,
        position: &Position,
    ) -> Option<(Cell, bool)> {
        findings
            .filter(|&(cell, is_bomb)| self.wants(cell, is_bomb, position))
            .min_by_key(|&(cell, _)| self.distance(cell, position))
    }

    /// Of wanted cells, the one with the least is chosen.
    pub(crate) fn distance(self, cell: Cell, position: &Position) -> i64 {
        if let Self::SafeNear(focus) = self { position.distance_for_hint(cell, focus) } else { 0 }
    }

    /// Whether this finding would do.
    pub(crate) fn wants(self, cell: Cell, is_bomb: bool, position: &Position) -> bool {
        match self {
            Self::SafeNear(_) => !is_bomb && position.seen[cell] != Seen::Beyond,
            Self::Decide(wanted) => cell == wanted,
            Self::AnyStep => true,
        }
    }
}

type ProofId = usize;

/// A step, with all the earlier ones that it rests on.
struct Derivation {
    /// None for what is supposed. A comparison with no findings is a contradiction.
    step: Option<Step>,
    /// Ascending, which is an order to take them in.
    rests_on: Vec<ProofId>,
    /// Its own steps: more than one for a supposition.
    length: usize,
}

/// A derivation that waits its turn. The least comes first, by these fields in their order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    cost: usize,
    is_short_of_goal: bool,
    /// From where the goal would like it.
    distance: i64,
    pattern: Option<Pattern>,
    id: ProofId,
}

type Queue = BinaryHeap<Reverse<Candidate>>;

pub struct ChainSearch<'a> {
    knowledge: Knowledge<'a>,
    /// All that is certain, which says where suppositions are worth trying.
    certain: &'a Deduction,
    goal: Goal,
    grade: Grade,
    budget: &'a mut Budget,
    /// Those beside an undecided cell at the start.
    numbers: Vec<Cell>,
    derivations: Vec<Derivation>,
    settled_by: HashMap<Cell, ProofId>,
    /// Within a supposition, the goal is a contradiction.
    depth: usize,
}

impl<'a> ChainSearch<'a> {
    pub fn new(
        knowledge: Knowledge<'a>,
        certain: &'a Deduction,
        goal: Goal,
        grade: Grade,
        budget: &'a mut Budget,
    ) -> Self {
        let numbers = numbers_around(&knowledge, knowledge.covered());
        Self {
            knowledge,
            certain,
            goal,
            grade,
            budget,
            numbers,
            derivations: Vec::new(),
            settled_by: HashMap::default(),
            depth: 0,
        }
    }

    /// None if steps of this grade cannot reach the goal.
    pub fn run(mut self) -> Result<Option<Vec<Step>>, Unsolved> {
        let last = self.pursue(self.numbers.clone(), if self.grade == Grade::Deep { DEEPEST } else { 0 })?;
        Ok(last.map(|last| self.steps(self.derivations[last].rests_on.iter().chain([&last]))))
    }

    fn steps<'b>(&self, ids: impl Iterator<Item = &'b ProofId>) -> Vec<Step> {
        ids.filter_map(|&id| self.derivations[id].step.clone()).collect()
    }

    fn cost(&self, id: ProofId) -> usize {
        self.derivations[id].rests_on.iter().chain([&id]).map(|&id| self.derivations[id].length).sum()
    }

    fn findings(&self, id: ProofId) -> Findings {
        self.derivations[id].step.as_ref().map(Step::findings).unwrap_or_default()
    }

    fn meets_goal(&self, findings: &Findings) -> bool {
        if self.depth > 0 { findings.is_empty() } else { self.goal.is_met_by(findings, self.knowledge.position) }
    }

    /// Goes on from the numbers that have `changed`, with suppositions up to `nesting` deep.
    fn pursue(&mut self, mut changed: Vec<Cell>, nesting: usize) -> Result<Option<ProofId>, Unsolved> {
        let mut queue = Queue::new();
        let mut offered = HashSet::default();
        loop {
            for comparison in self.small_comparisons(&changed) {
                self.offer(comparison, &mut queue, &mut offered)?;
            }
            if queue.is_empty() && self.grade == Grade::Deep {
                self.think_deeply(nesting, &mut queue, &mut offered)?;
            }
            let Some(Reverse(Candidate { is_short_of_goal, id, .. })) = queue.pop() else { return Ok(None) };
            if !is_short_of_goal {
                return Ok(Some(id));
            }
            let before = self.knowledge.learnt().len();
            for (cell, is_bomb) in self.findings(id) {
                self.settle(cell, is_bomb, id);
            }
            changed = numbers_around(&self.knowledge, &self.knowledge.learnt()[before..]);
        }
    }

    fn settle(&mut self, cell: Cell, is_bomb: bool, by: ProofId) {
        if self.knowledge.is_undecided(cell) {
            self.knowledge.learn(cell, is_bomb);
            self.settled_by.insert(cell, by);
        }
    }

    /// The numbers that share an undecided cell with `number`.
    fn partners(&self, number: Cell) -> Vec<Cell> {
        let mut partners = numbers_around(&self.knowledge, &self.knowledge.undecided_near(number));
        partners.retain(|&other| other != number);
        partners
    }

    /// Those of one source or two, as the grade allows, that the `changed` numbers are in.
    fn small_comparisons(&self, changed: &[Cell]) -> Vec<Comparison> {
        let mut comparisons = Vec::new();
        for &number in changed {
            comparisons.extend(both_ways(vec![Source::Number(number)], Vec::new()));
        }
        let has_total = self.knowledge.position.bombs.is_some();
        if has_total {
            comparisons.extend(both_ways(vec![Source::Total], Vec::new()));
        }
        if self.grade > Grade::Simple {
            for &number in changed {
                for other in self.partners(number) {
                    // Two that have both changed are compared only once.
                    if other > number || changed.binary_search(&other).is_err() {
                        comparisons.extend(both_ways(vec![Source::Number(number)], vec![Source::Number(other)]));
                    }
                }
            }
            // One number can only hold all the bombs, or all the safe cells, once there are few.
            let bombs = self.knowledge.need(Source::Total);
            let cells = self.knowledge.room(Source::Total);
            if has_total && bombs.min(cells - bombs) <= Cells::new().capacity() as i32 {
                for number in self.live_numbers() {
                    comparisons.extend(both_ways(vec![Source::Total], vec![Source::Number(number)]));
                }
            }
        }
        comparisons
    }

    /// Those that still have an undecided cell.
    fn live_numbers(&self) -> Vec<Cell> {
        self.numbers.iter().copied().filter(|&number| self.knowledge.room(Source::Number(number)) > 0).collect()
    }

    /// Queues a comparison if it settles something, or cannot hold.
    fn offer(
        &mut self,
        comparison: Comparison,
        queue: &mut Queue,
        offered: &mut HashSet<Comparison>,
    ) -> Result<(), Unsolved> {
        self.budget.spend(STEPS_PER_COMPARISON)?;
        let slack = self.knowledge.slack(&comparison);
        if slack > 0 || (slack == 0 && offered.contains(&comparison)) {
            return Ok(());
        }
        let mut findings = Findings::new();
        let mut needs = Vec::new();
        for (cell, is_bomb) in self.knowledge.extremes(&comparison) {
            match self.knowledge.of(cell) {
                None if slack == 0 => findings.push((cell, is_bomb)),
                // Only a cell that is the other way takes up slack.
                Some(known) if known != is_bomb => needs.extend(self.settled_by.get(&cell)),
                _ => {}
            }
        }
        if slack == 0 && findings.is_empty() {
            return Ok(());
        }
        needs.sort_unstable();
        needs.dedup();
        let mut rests_on: Vec<ProofId> = needs
            .iter()
            .flat_map(|&need: &ProofId| self.derivations[need].rests_on.iter().copied().chain([need]))
            .collect();
        self.budget.spend(30 * (rests_on.len() + findings.len()))?;
        rests_on.sort_unstable();
        rests_on.dedup();
        offered.insert(comparison.clone());
        self.enqueue(Derivation { step: Some(Step::Compare(comparison, findings)), rests_on, length: 1 }, queue)
    }

    fn enqueue(&mut self, derivation: Derivation, queue: &mut Queue) -> Result<(), Unsolved> {
        let id = self.derivations.len();
        self.derivations.push(derivation);
        let cost = self.cost(id);
        let findings = self.findings(id);
        let position = self.knowledge.position;
        if cost > LONGEST_CHAIN && queue.is_empty() {
            return Err(Unsolved::Tangled);
        }
        if cost > LONGEST_CHAIN {
            return Ok(());
        }
        let mut distance = 0;
        if self.depth == 0
            && let Some((cell, _)) = self.goal.best_of(findings.iter().copied(), position)
        {
            distance = self.goal.distance(cell, position);
        }
        let pattern = self.derivations[id].step.as_ref().map(Step::pattern);
        queue.push(Reverse(Candidate { cost, is_short_of_goal: !self.meets_goal(&findings), distance, pattern, id }));
        Ok(())
    }

    /// What is left once single numbers and pairs are spent: more numbers at once, or else a supposition.
    fn think_deeply(
        &mut self,
        nesting: usize,
        queue: &mut Queue,
        offered: &mut HashSet<Comparison>,
    ) -> Result<(), Unsolved> {
        let live = self.live_numbers();
        let mut comparisons = counting::against_total(&self.knowledge, &live, self.budget)?;
        if self.depth == 0 {
            comparisons.extend(live.iter().flat_map(|&number| self.one_against_two(number)));
        }
        for comparison in comparisons {
            self.offer(comparison, queue, offered)?;
        }
        for inner in 0..nesting {
            if queue.is_empty() {
                self.try_suppositions(&live, inner, queue)?;
            }
        }
        Ok(())
    }

    /// `number` against two of its partners that share no cell with each other.
    fn one_against_two(&self, number: Cell) -> Vec<Comparison> {
        let partners = self.partners(number);
        let mut found = Vec::new();
        for (index, &first) in partners.iter().enumerate() {
            let own = self.knowledge.undecided_near(first);
            for &second in &partners[..index] {
                if !self.knowledge.undecided_near(second).iter().any(|cell| own.contains(cell)) {
                    found.extend(both_ways(
                        vec![Source::Number(number)],
                        vec![Source::Number(second), Source::Number(first)],
                    ));
                }
            }
        }
        found
    }

    fn try_suppositions(&mut self, live: &[Cell], nesting: usize, queue: &mut Queue) -> Result<(), Unsolved> {
        let mut cells: Vec<Cell> = live.iter().flat_map(|&number| self.knowledge.undecided_near(number)).collect();
        cells.sort_unstable();
        cells.dedup();
        if self.depth > 0 {
            // The contradiction is most likely near what was last settled.
            let board = self.knowledge.position.board;
            let latest = self.knowledge.learnt().last().copied().unwrap_or(Cell(0));
            cells.sort_by_key(|&cell| board.squared_distance(cell, latest));
            for (cell, is_bomb) in cells.into_iter().flat_map(|cell| [(cell, true), (cell, false)]) {
                if queue.is_empty() {
                    self.suppose(cell, is_bomb, nesting, queue)?;
                }
            }
            return Ok(());
        }
        // The cells that touch no number are all alike, so one stands for them.
        let wanted = if let Goal::Decide(cell) = self.goal { Some(cell) } else { None };
        let is_apart = |cell: &Cell| self.knowledge.is_undecided(*cell) && cells.binary_search(cell).is_err();
        let apart = wanted.into_iter().chain(self.knowledge.covered().iter().copied()).find(is_apart);
        for cell in cells.into_iter().chain(apart) {
            // Of deeper suppositions, the first that works is enough.
            if nesting > 0 && !queue.is_empty() {
                break;
            }
            if let Some(is_bomb) = self.certain.certain(cell) {
                self.suppose(cell, !is_bomb, nesting, queue)?;
            }
        }
        Ok(())
    }

    /// Queues the opposite, if this leads to a contradiction.
    fn suppose(&mut self, cell: Cell, is_bomb: bool, nesting: usize, queue: &mut Queue) -> Result<(), Unsolved> {
        let supposed = self.derivations.len();
        let known_before = self.knowledge.learnt().len();
        self.derivations.push(Derivation { step: None, rests_on: Vec::new(), length: 0 });
        self.settle(cell, is_bomb, supposed);
        self.depth += 1;
        let last = self.pursue(numbers_around(&self.knowledge, &[cell]), nesting);
        self.depth -= 1;
        self.knowledge.forget_after(known_before);
        let derivation = last?.and_then(|last| {
            let Derivation { step: Some(Step::Compare(contradiction, _)), rests_on, .. } = &self.derivations[last]
            else {
                return None;
            };
            let (outer, inner) = rests_on.split_at(rests_on.partition_point(|&id| id < supposed));
            let step =
                Step::Suppose { cell, is_bomb, steps: self.steps(inner.iter()), contradiction: contradiction.clone() };
            let length = 1 + inner.iter().map(|&id| self.derivations[id].length).sum::<usize>();
            Some(Derivation { step: Some(step), rests_on: outer.into(), length })
        });
        self.derivations.truncate(supposed);
        match derivation {
            Some(derivation) => self.enqueue(derivation, queue),
            None => Ok(()),
        }
    }
}

fn both_ways(one: Vec<Source>, other: Vec<Source>) -> [Comparison; 2] {
    [Comparison { more: other.clone(), fewer: one.clone() }, Comparison { more: one, fewer: other }]
}

/// Ascending.
fn numbers_around(knowledge: &Knowledge, cells: &[Cell]) -> Vec<Cell> {
    let mut numbers: Vec<Cell> = cells.iter().flat_map(|&cell| knowledge.numbers_near(cell)).collect();
    numbers.sort_unstable();
    numbers.dedup();
    numbers
}
