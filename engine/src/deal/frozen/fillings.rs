//! Which numbers of bombs each region can hold. A region is filled group by group, and partial
//! fillings that leave every number needing the same are one node.

use std::collections::HashMap;
use std::ops::Range;

use arrayvec::ArrayVec;

use super::regions::Regions;
use crate::solver::{Budget, Unsolved};

const MOST_COUNTS: usize = 3_000_000;
const MOST_LINKS: usize = 1_500_000;
/// Below this many nodes, searching a list beats hashing.
const SHORT_LAYER: usize = 24;
const STEPS_PER_LINK: usize = 30;

/// What each begun number still needs, four bits to a slot.
type Outstanding = [u64; 4];

/// What some cells may be, over all the layouts that fit.
#[derive(Clone, Copy, Default)]
pub struct Possible {
    bomb: bool,
    safe: bool,
}

impl Possible {
    pub fn allow(&mut self, bombs: u32, cells: u32) {
        self.bomb |= bombs > 0;
        self.safe |= bombs < cells;
    }

    /// Whether they are bombs, if that is certain.
    pub fn certain(self) -> Option<bool> {
        (self.bomb != self.safe).then_some(self.bomb)
    }
}

/// Has one flag for each count of bombs placed so far, from `fewest` to `most`.
#[derive(Clone, Copy)]
struct Node {
    fewest: u32,
    most: u32,
    first_flag: usize,
}

impl Node {
    fn flags(self) -> Range<usize> {
        self.first_flag..self.first_flag + (self.most - self.fewest + 1) as usize
    }
}

/// Putting `bombs` in a group leads from one node to another.
#[derive(Clone, Copy)]
struct Link {
    from: u32,
    to: u32,
    group: u32,
    bombs: u32,
}

pub struct Fillings<'a> {
    regions: &'a Regions,
    nodes: Vec<Node>,
    links: Vec<Link>,
    /// Whether each count of each node can be reached.
    reached: Vec<bool>,
    /// Each region's last node.
    ends: Vec<Node>,
    /// For each number: its slot once it is begun, and its cells still to come.
    progress: Vec<(Option<u8>, i8)>,
    slots_in_use: u64,
    /// What the latest nodes need.
    layer: Vec<Outstanding>,
}

impl<'a> Fillings<'a> {
    pub fn of(regions: &'a Regions, price: usize, budget: &mut Budget) -> Result<Self, Unsolved> {
        let mut fillings = Self {
            regions,
            nodes: Vec::new(),
            links: Vec::new(),
            reached: Vec::new(),
            ends: Vec::new(),
            progress: regions.numbers.iter().map(|number| (None, number.room)).collect(),
            slots_in_use: 0,
            layer: Vec::new(),
        };
        let mut start = 0;
        for &end in &regions.ends {
            fillings.nodes.push(Node { fewest: 0, most: 0, first_flag: fillings.reached.len() });
            fillings.reached.push(true);
            fillings.layer = vec![Outstanding::default()];
            for &group in &regions.order[start..end] {
                fillings.fill(group, price, budget)?;
            }
            fillings.ends.extend(fillings.nodes.last());
            start = end;
        }
        Ok(fillings)
    }

    /// For each region: the fewest bombs that it can hold, and which counts it can from there.
    pub fn regions(&self) -> impl Iterator<Item = (u32, &[bool])> {
        self.ends.iter().map(|end| (end.fewest, &self.reached[end.flags()]))
    }

    /// The flags of a link's two nodes that line up.
    fn paired_flags(&self, link: Link) -> impl Iterator<Item = (usize, usize)> + use<> {
        let from = self.nodes[link.from as usize];
        let to = self.nodes[link.to as usize];
        from.flags().zip(to.first_flag + (from.fewest + link.bombs - to.fewest) as usize..)
    }

    fn fill(&mut self, group: u32, price: usize, budget: &mut Budget) -> Result<(), Unsolved> {
        let first_node = self.nodes.len();
        let first_link = self.links.len();
        self.branch(group)?;
        let mut flags = self.reached.len();
        for node in &mut self.nodes[first_node..] {
            node.first_flag = flags;
            flags = node.flags().end;
            if flags > MOST_COUNTS {
                return Err(Unsolved::Tangled);
            }
        }
        budget.spend(STEPS_PER_LINK * (self.links.len() - first_link) + 6 * price * (flags - self.reached.len()))?;
        self.reached.resize(flags, false);
        for &link in &self.links[first_link..] {
            for (from, to) in self.paired_flags(link) {
                self.reached[to] |= self.reached[from];
            }
        }
        Ok(())
    }

    /// Makes the links for every count of bombs that the numbers allow in `group`, and their nodes.
    fn branch(&mut self, group: u32) -> Result<(), Unsolved> {
        let size = self.regions.groups[group as usize].size as i8;
        let mut newly_begun = Outstanding::default();
        let mut one_bomb = Outstanding::default();
        let mut finished = 0;
        let mut checks: ArrayVec<(usize, u8, i8), 12> = ArrayVec::new();
        for &number in &self.regions.groups[group as usize].numbers {
            let (held, to_come) = &mut self.progress[number as usize];
            let slot = held.unwrap_or(self.slots_in_use.trailing_ones() as u8);
            if u32::from(slot) == u64::BITS {
                return Err(Unsolved::Tangled);
            }
            let word = usize::from(slot / 16);
            let shift = slot % 16 * 4;
            if held.replace(slot).is_none() {
                self.slots_in_use |= 1 << slot;
                newly_begun[word] |= (self.regions.numbers[number as usize].need as u64) << shift;
            }
            *to_come -= size;
            finished |= u64::from(*to_come == 0) << slot;
            one_bomb[word] |= 1 << shift;
            checks.push((word, shift, *to_come));
        }
        self.slots_in_use &= !finished;

        let earlier = std::mem::take(&mut self.layer);
        let first_new = self.nodes.len();
        let mut index: Option<HashMap<Outstanding, usize>> = (earlier.len() > SHORT_LAYER).then(HashMap::new);
        for (from, before) in (first_new - earlier.len()..).zip(&earlier) {
            let needs: Outstanding = std::array::from_fn(|word| before[word] | newly_begun[word]);
            let (fewest, most) = checks.iter().fold((0, size), |(fewest, most), &(word, shift, to_come)| {
                let need = (needs[word] >> shift & 15) as i8;
                (fewest.max(need - to_come), most.min(need))
            });
            for bombs in (fewest..=most).map(|bombs| bombs as u32) {
                let after: Outstanding = std::array::from_fn(|word| needs[word] - u64::from(bombs) * one_bomb[word]);
                let fresh = self.layer.len();
                let place = match &mut index {
                    Some(index) => *index.entry(after).or_insert(fresh),
                    None => self.layer.iter().position(|known| *known == after).unwrap_or(fresh),
                };
                if place == fresh {
                    self.layer.push(after);
                    self.nodes.push(Node { fewest: u32::MAX, most: 0, first_flag: 0 });
                }
                let source = self.nodes[from];
                let to = first_new + place;
                self.nodes[to].fewest = self.nodes[to].fewest.min(source.fewest + bombs);
                self.nodes[to].most = self.nodes[to].most.max(source.most + bombs);
                self.links.push(Link { from: from as u32, to: to as u32, group, bombs });
            }
            if self.links.len() > MOST_LINKS {
                return Err(Unsolved::Tangled);
            }
        }
        if self.layer.is_empty() { Err(Unsolved::Impossible) } else { Ok(()) }
    }

    /// What each group may be, where the rest of the board allows each region these counts.
    pub fn backwards(&self, allowed: &[Vec<bool>]) -> Vec<Possible> {
        let mut can_finish = vec![false; self.reached.len()];
        for (end, allowed) in self.ends.iter().zip(allowed) {
            can_finish[end.flags()].copy_from_slice(allowed);
        }
        let mut groups = vec![Possible::default(); self.regions.groups.len()];
        for &link in self.links.iter().rev() {
            let mut is_used = false;
            for (from, to) in self.paired_flags(link) {
                can_finish[from] |= can_finish[to];
                is_used |= self.reached[from] && can_finish[to];
            }
            if is_used {
                groups[link.group as usize].allow(link.bombs, self.regions.groups[link.group as usize].size.into());
            }
        }
        groups
    }
}
