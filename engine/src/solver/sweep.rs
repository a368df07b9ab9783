//! Counts the ways to fill each region, group by group. Partial fillings that leave every clue
//! needing the same are merged into one state, which is what keeps long frontiers cheap.

use std::collections::HashMap;
use std::ops::Range;

use arrayvec::ArrayVec;

use super::budget::{Budget, Unsolved};
use super::frontier::Frontier;
use super::weight::{Weight, Wide, pick};

/// These two bound the memory, to about 150 MB.
const MOST_WEIGHTS: usize = 3_000_000;
const MOST_EDGES: usize = 1_500_000;
/// Below this many states, searching a list beats hashing.
const SHORT_LAYER: usize = 24;
const STEPS_PER_EDGE: usize = 30;

/// What each begun clue still needs, four bits to a slot.
type Needs = [u64; 4];

/// `WAYS[n][k]` is n choose k.
const WAYS: [[f64; 13]; 13] = {
    let mut ways = [[0.0; 13]; 13];
    let mut n = 0;
    while n < 13 {
        ways[n][0] = 1.0;
        let mut k = 1;
        while k <= n {
            ways[n][k] = ways[n - 1][k - 1] + ways[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    ways
};

/// Has one weight for each number of bombs placed so far, from `fewest` to `most`.
#[derive(Clone, Copy)]
struct State {
    fewest: u32,
    most: u32,
    first_weight: u32,
}

impl State {
    fn weights(self) -> Range<usize> {
        self.first_weight as usize..(self.first_weight + self.most - self.fewest + 1) as usize
    }
}

/// Putting `bombs` in a group leads from one state to another.
#[derive(Clone, Copy)]
struct Edge {
    from: u32,
    to: u32,
    group: u32,
    bombs: u8,
}

pub struct Sweep<'a, W> {
    frontier: &'a Frontier,
    /// Without the total, the number of bombs placed need not be told apart.
    uses_total: bool,
    states: Vec<State>,
    edges: Vec<Edge>,
    /// The ways to reach each state.
    reach: Vec<W>,
    /// Each region's last state.
    ends: Vec<State>,
    /// For each clue: its slot once it is begun, and its cells still to come.
    progress: Vec<(Option<u8>, i8)>,
    slots_in_use: u64,
    /// What the latest states need.
    layer: Vec<Needs>,
    next_layer: Vec<Needs>,
}

impl<'a, W: Weight> Sweep<'a, W> {
    pub fn forwards(frontier: &'a Frontier, uses_total: bool, budget: &mut Budget) -> Result<Self, Unsolved> {
        let expected = 4 * frontier.order.len();
        let mut sweep = Self {
            frontier,
            uses_total,
            states: Vec::with_capacity(expected),
            edges: Vec::with_capacity(expected),
            reach: Vec::with_capacity(2 * expected),
            ends: Vec::with_capacity(frontier.region_ends.len()),
            progress: frontier.demands.iter().map(|demand| (None, demand.room)).collect(),
            slots_in_use: 0,
            layer: Vec::with_capacity(SHORT_LAYER),
            next_layer: Vec::with_capacity(SHORT_LAYER),
        };
        let mut start = 0;
        for &end in &frontier.region_ends {
            sweep.states.push(State { fewest: 0, most: 0, first_weight: sweep.reach.len() as u32 });
            sweep.reach.push(W::of(1.0));
            sweep.layer.clear();
            sweep.layer.push(Needs::default());
            for &group in &frontier.order[start..end] {
                sweep.fill(group, budget)?;
            }
            sweep.ends.extend(sweep.states.last());
            start = end;
        }
        Ok(sweep)
    }

    /// For each region: the fewest bombs that it can hold, and its fillings by bombs from there.
    pub fn regions(&self) -> impl Iterator<Item = (u32, &[W])> {
        self.ends.iter().map(|end| (end.fewest, &self.reach[end.weights()]))
    }

    fn counted(&self, bombs: u8) -> u32 {
        if self.uses_total { bombs.into() } else { 0 }
    }

    /// The weights of an edge's two states that line up, and the ways to take it.
    fn ends_of(&self, edge: Edge) -> (Range<usize>, usize, W) {
        let from = self.states[edge.from as usize];
        let to = self.states[edge.to as usize];
        let target = to.first_weight + from.fewest + self.counted(edge.bombs) - to.fewest;
        let size = self.frontier.groups[edge.group as usize].size;
        (from.weights(), target as usize, W::of(WAYS[usize::from(size)][usize::from(edge.bombs)]))
    }

    /// Adds the layer of states that follows from deciding `group`.
    fn fill(&mut self, group: u32, budget: &mut Budget) -> Result<(), Unsolved> {
        let first_state = self.states.len();
        let first_edge = self.edges.len();
        self.branch(group)?;
        let mut weights = self.reach.len();
        for state in &mut self.states[first_state..] {
            state.first_weight = weights as u32;
            weights = state.weights().end;
            if weights > MOST_WEIGHTS {
                return Err(Unsolved::Tangled);
            }
        }
        budget.spend(STEPS_PER_EDGE * (self.edges.len() - first_edge) + 6 * W::STEPS * (weights - self.reach.len()))?;
        self.reach.resize(weights, W::ZERO);
        for &edge in &self.edges[first_edge..] {
            let (source, target, ways) = self.ends_of(edge);
            let (earlier, later) = self.reach.split_at_mut(target);
            for (sum, &weight) in later.iter_mut().zip(&earlier[source]) {
                *sum += weight * ways;
            }
        }
        Ok(())
    }

    /// Makes the edges for every number of bombs that the clues allow in `group`, and their states.
    fn branch(&mut self, group: u32) -> Result<(), Unsolved> {
        let size = self.frontier.groups[group as usize].size as i8;
        let mut newly_begun = Needs::default();
        let mut one_bomb = Needs::default();
        let mut finished = 0;
        let mut checks: ArrayVec<(usize, u8, i8), 13> = ArrayVec::new();
        for &clue in &self.frontier.groups[group as usize].clues {
            let (held, to_come) = &mut self.progress[clue as usize];
            let slot = held.unwrap_or(self.slots_in_use.trailing_ones() as u8);
            if u32::from(slot) == u64::BITS {
                return Err(Unsolved::Tangled);
            }
            let word = usize::from(slot / 16);
            let shift = slot % 16 * 4;
            if held.replace(slot).is_none() {
                self.slots_in_use |= 1 << slot;
                newly_begun[word] |= (self.frontier.demands[clue as usize].need as u64) << shift;
            }
            *to_come -= size;
            finished |= u64::from(*to_come == 0) << slot;
            one_bomb[word] |= 1 << shift;
            checks.push((word, shift, *to_come));
        }
        self.slots_in_use &= !finished;

        let first_new = self.states.len();
        let first_old = first_new - self.layer.len();
        let mut index: Option<HashMap<Needs, usize>> = (self.layer.len() > SHORT_LAYER).then(HashMap::new);
        self.next_layer.clear();
        for (offset, before) in self.layer.iter().enumerate() {
            let needs: Needs = std::array::from_fn(|word| before[word] | newly_begun[word]);
            let (fewest, most) = checks.iter().fold((0, size), |(fewest, most), &(word, shift, to_come)| {
                let need = (needs[word] >> shift & 15) as i8;
                (fewest.max(need - to_come), most.min(need))
            });
            let from = self.states[first_old + offset];
            for bombs in (fewest..=most).map(|bombs| bombs as u8) {
                let after: Needs = std::array::from_fn(|word| needs[word] - u64::from(bombs) * one_bomb[word]);
                let fresh = self.next_layer.len();
                let place = match &mut index {
                    Some(index) => *index.entry(after).or_insert(fresh),
                    None => self.next_layer.iter().position(|known| *known == after).unwrap_or(fresh),
                };
                if place == fresh {
                    self.next_layer.push(after);
                    self.states.push(State { fewest: u32::MAX, most: 0, first_weight: 0 });
                }
                let added = self.counted(bombs);
                let to = &mut self.states[first_new + place];
                to.fewest = to.fewest.min(from.fewest + added);
                to.most = to.most.max(from.most + added);
                self.edges.push(Edge {
                    from: (first_old + offset) as u32,
                    to: (first_new + place) as u32,
                    group,
                    bombs,
                });
            }
            if self.edges.len() > MOST_EDGES {
                return Err(Unsolved::Tangled);
            }
        }
        std::mem::swap(&mut self.layer, &mut self.next_layer);
        if self.layer.is_empty() { Err(Unsolved::Impossible) } else { Ok(()) }
    }

    /// For each group, its cells that are bombs and that are safe, summed over all layouts.
    /// `outside` gives each region the ways to fill the rest of the board, in step with `regions`.
    pub fn backwards(&self, outside: &[Vec<W>]) -> Vec<(W, W)> {
        let mut finish = vec![W::ZERO; self.reach.len()];
        for (end, outside) in self.ends.iter().zip(outside) {
            finish[end.weights()].copy_from_slice(outside);
        }
        let mut sums = vec![(W::ZERO, W::ZERO); self.frontier.groups.len()];
        for &edge in self.edges.iter().rev() {
            let (source, target, ways) = self.ends_of(edge);
            let (earlier, later) = finish.split_at_mut(target);
            let mut layouts = W::ZERO;
            for ((sum, &reach), &onward) in earlier[source.clone()].iter_mut().zip(&self.reach[source]).zip(&*later) {
                *sum += onward * ways;
                layouts += reach * onward * ways;
            }
            let (bombs, safe) = &mut sums[edge.group as usize];
            *bombs += layouts * W::of(edge.bombs.into());
            *safe += layouts * W::of((self.frontier.groups[edge.group as usize].size - edge.bombs).into());
        }
        sums
    }
}

impl Sweep<'_, Wide> {
    /// How many bombs each group holds in one filling, of which every one is as likely.
    /// `extras` gives each region its bombs beyond the fewest.
    pub fn draw(&self, extras: &[u32], roll: &mut impl FnMut() -> f64) -> Vec<u8> {
        let layers: Vec<&[Edge]> = self.edges.chunk_by(|a, b| a.group == b.group).collect();
        let mut of_groups = vec![0; self.frontier.groups.len()];
        let mut start = 0;
        for (region, &end) in self.frontier.region_ends.iter().enumerate() {
            let mut bombs = self.ends[region].fewest + extras[region];
            let mut state = layers[end - 1][0].to;
            for layer in layers[start..end].iter().rev() {
                let weights: Vec<Wide> = layer.iter().map(|&edge| self.ways_through(edge, state, bombs)).collect();
                let edge = layer[pick(&weights, roll())];
                of_groups[edge.group as usize] = edge.bombs;
                bombs -= u32::from(edge.bombs);
                state = edge.from;
            }
            start = end;
        }
        of_groups
    }

    /// The fillings that come to `state` with so many `bombs` by this edge.
    fn ways_through(&self, edge: Edge, state: u32, bombs: u32) -> Wide {
        let from = self.states[edge.from as usize];
        match bombs.checked_sub(edge.bombs.into()) {
            Some(before) if edge.to == state && (from.fewest..=from.most).contains(&before) => {
                let (_, _, ways) = self.ends_of(edge);
                self.reach[(from.first_weight + before - from.fewest) as usize] * ways
            }
            _ => Wide::ZERO,
        }
    }
}
