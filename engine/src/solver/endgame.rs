//! Perfect play among listed layouts: a search for the cell that wins in the most of them.

use std::cmp::Reverse;
use std::ops::Range;

use arrayvec::ArrayVec;
use foldhash::{HashMap, HashMapExt};

use super::budget::{Budget, Unsolved};
use super::layouts::{Bits, Layouts, places};

const PLACES: usize = Bits::BITS as usize;
/// A triangle's number is at most 12.
const NUMBERS: usize = 13;
const STEPS_PER_LAYOUT: usize = 5;
const STEPS_PER_PASS: usize = 40;

/// The layouts that look alike once every safe cell is open, and so need a guess.
#[derive(Clone)]
struct Standstill {
    /// In `Endgame::stack`.
    layouts: Range<usize>,
    /// The cells that may still tell some of them apart.
    telling: Bits,
    /// Stands for the layouts, in any order.
    key: u64,
    wins: Bound,
}

#[derive(Clone, Copy)]
struct Bound {
    at_most: u32,
    is_exact: bool,
}

pub struct Endgame<'a> {
    near: &'a [Bits],
    alike_pairs: Vec<(Bits, Bits)>,
    /// All the layouts, and then those of each line of play that is being looked at.
    stack: Vec<Bits>,
    count: usize,
    standstills: Vec<Standstill>,
    known: HashMap<u64, Bound>,
    /// How many guesses to try at each later standstill, the safest first. With fewer than all, wins may be missed.
    breadth: usize,
    budget: &'a mut Budget,
}

impl<'a> Endgame<'a> {
    /// The breadth of an exhaustive search.
    pub const ALL: usize = PLACES;

    pub fn new(layouts: &'a Layouts, breadth: usize, budget: &'a mut Budget) -> Self {
        let stack = layouts.all.clone();
        let alike_pairs = layouts.alike_pairs();
        Self {
            near: &layouts.near,
            alike_pairs,
            count: stack.len(),
            stack,
            standstills: Vec::new(),
            known: HashMap::new(),
            breadth,
            budget,
        }
    }

    /// In how many layouts the best play wins. There must be one.
    pub fn all_wins(&mut self) -> Result<u32, Unsolved> {
        self.wins_among(std::slice::from_ref(&(0..self.count)), self.every_cell(), 0)
    }

    /// In how many layouts play wins that starts at `place`. It is exact if it is above `to_beat`.
    /// None if that cell can tell nothing, and so is never needed.
    pub fn wins_from(&mut self, place: usize, to_beat: u32) -> Result<Option<u32>, Unsolved> {
        let survivors = self.stack[..self.count].iter().filter(|&bombs| bombs >> place & 1 == 0).count() as u32;
        if survivors <= to_beat {
            Ok(Some(survivors))
        } else {
            self.wins_by_opening(place, 0..self.count, self.every_cell(), to_beat)
        }
    }

    fn every_cell(&self) -> Bits {
        (0..self.near.len()).map(|place| 1 << place).sum()
    }

    fn charge(&mut self, layouts: &Range<usize>) -> Result<(), Unsolved> {
        self.budget.spend(STEPS_PER_PASS + STEPS_PER_LAYOUT * layouts.len())
    }

    fn wins_by_opening(
        &mut self,
        place: usize,
        layouts: Range<usize>,
        telling: Bits,
        to_beat: u32,
    ) -> Result<Option<u32>, Unsolved> {
        let height = self.stack.len();
        let Some(groups) = self.split(place, layouts)? else { return Ok(None) };
        let wins = self.wins_among(&groups, telling & !(1 << place), to_beat);
        self.stack.truncate(height);
        wins.map(Some)
    }

    /// Of groups of layouts that the player can tell apart.
    fn wins_among(&mut self, groups: &[Range<usize>], telling: Bits, to_beat: u32) -> Result<u32, Unsolved> {
        let first = self.standstills.len();
        let mut hope = 0;
        for group in groups {
            hope += self.open_safe_cells(group.clone(), telling)?;
        }
        // Start from the most that each standstill could win, and take off what it falls short.
        hope += self.standstills[first..].iter().map(|own| own.wins.at_most).sum::<u32>();
        for index in first..self.standstills.len() {
            if hope <= to_beat {
                break;
            }
            let own = self.standstills[index].clone();
            let others = hope - own.wins.at_most;
            hope = others + self.wins(own, to_beat.saturating_sub(others))?;
        }
        self.standstills.truncate(first);
        Ok(hope)
    }

    /// Stacks the layouts in which `place` is safe, by its number. None if there is only one number.
    fn split(
        &mut self,
        place: usize,
        layouts: Range<usize>,
    ) -> Result<Option<ArrayVec<Range<usize>, NUMBERS>>, Unsolved> {
        self.charge(&layouts)?;
        let near = self.near[place];
        let number = |bombs: Bits| (bombs >> place & 1 == 0).then_some((bombs & near).count_ones() as usize);
        let mut counts = [0; NUMBERS];
        for number in self.stack[layouts.clone()].iter().filter_map(|&bombs| number(bombs)) {
            counts[number] += 1;
        }
        let mut groups = ArrayVec::new();
        let mut next = [0; NUMBERS];
        let mut height = self.stack.len();
        for (number, &count) in counts.iter().enumerate().filter(|&(_, &count)| count > 0) {
            next[number] = height;
            groups.push(height..height + count);
            height += count;
        }
        if groups.len() < 2 {
            return Ok(None);
        }
        self.stack.resize(height, 0);
        for index in layouts {
            let bombs = self.stack[index];
            if let Some(number) = number(bombs) {
                self.stack[next[number]] = bombs;
                next[number] += 1;
            }
        }
        Ok(Some(groups))
    }

    /// Returns how many of `layouts` that wins outright, and lists the standstills of the rest.
    fn open_safe_cells(&mut self, layouts: Range<usize>, mut telling: Bits) -> Result<u32, Unsolved> {
        if layouts.len() == 1 {
            return Ok(1);
        }
        let (anywhere, everywhere) =
            self.stack[layouts.clone()].iter().fold((0, Bits::MAX), |(any, every), bombs| (any | bombs, every & bombs));
        telling &= !everywhere;
        for place in places(telling & !anywhere) {
            telling &= !(1 << place);
            if self.near[place] & anywhere & !everywhere != 0
                && let Some(groups) = self.split(place, layouts.clone())?
            {
                return groups.into_iter().map(|group| self.open_safe_cells(group, telling)).sum();
            }
        }
        if layouts.len() == 2 {
            return Ok(1);
        }
        self.charge(&layouts)?;
        let own = &self.stack[layouts.clone()];
        let key = own.iter().fold(0u64, |key, &bombs| key.wrapping_add(scrambled(bombs)));
        let safest = || Bound { at_most: most_safe(own, telling).max(1), is_exact: false };
        let wins = self.known.get(&key).copied().unwrap_or_else(safest);
        self.standstills.push(Standstill { layouts, telling, key, wins });
        Ok(0)
    }

    /// Exact if it is above `to_beat`, and otherwise no less than the truth.
    fn wins(
        &mut self,
        Standstill { layouts, mut telling, key, wins }: Standstill,
        to_beat: u32,
    ) -> Result<u32, Unsolved> {
        if wins.is_exact {
            return Ok(wins.at_most);
        }
        self.charge(&layouts)?;
        let own = &self.stack[layouts.clone()];
        let mut best = to_beat.max(1);
        let mut tried = 0;
        for (survivors, place) in by_safety(own, self.coin_toss(own, telling).unwrap_or(telling)) {
            if survivors <= best || tried == self.breadth {
                break;
            }
            match self.wins_by_opening(place, layouts.clone(), telling, best)? {
                Some(wins) => (best, tried) = (best.max(wins), tried + 1),
                None => telling &= !(1 << place),
            }
        }
        self.known.insert(key, Bound { at_most: best, is_exact: best > to_beat });
        Ok(best)
    }

    /// A pair that nothing can tell apart must be guessed some time, so no other guess need be tried.
    /// One that can tell nothing is passed over, since it is left until the end.
    fn coin_toss(&self, layouts: &[Bits], telling: Bits) -> Option<Bits> {
        let everywhere = layouts.iter().fold(Bits::MAX, |every, bombs| every & bombs);
        let is_toss = |&&(pair, witnesses): &&(Bits, Bits)| {
            let near = self.near[pair.trailing_zeros() as usize] | pair;
            let differs = |bombs: &Bits| (bombs & near).count_ones() != (layouts[0] & near).count_ones();
            witnesses & !everywhere == 0
                && pair & !telling == 0
                && layouts.iter().all(|bombs| bombs & pair != pair)
                && layouts.iter().any(differs)
        };
        self.alike_pairs.iter().find(is_toss).map(|&(pair, _)| 1 << pair.trailing_zeros())
    }
}

fn scrambled(bombs: Bits) -> u64 {
    let mix = |value: u64| {
        let product = u128::from(value) * 0x9e37_79b9_7f4a_7c15;
        product as u64 ^ (product >> 64) as u64
    };
    mix(mix(bombs ^ 0x243f_6a88_85a3_08d3))
}

/// `SPREAD[byte]` has each bit of it in a byte of its own, so that one addition counts eight cells.
const SPREAD: [u64; 256] = {
    let mut spread = [0; 256];
    let mut byte = 1;
    while byte < 256 {
        spread[byte] = spread[byte / 2] << 8 | (byte % 2) as u64;
        byte += 1;
    }
    spread
};

/// For each of `cells`, in how many of `layouts` it is safe.
fn count_safe(layouts: &[Bits], cells: Bits, mut take: impl FnMut(u32, usize)) {
    for shift in (0..PLACES).step_by(8).filter(|shift| cells >> shift & 255 != 0) {
        let mut bombs = [0; 8];
        for few in layouts.chunks(u8::MAX.into()) {
            let sums: u64 = few.iter().map(|&own| SPREAD[(own >> shift & 255) as usize]).sum();
            for (all, some) in bombs.iter_mut().zip(sums.to_le_bytes()) {
                *all += u32::from(some);
            }
        }
        for bit in places(cells >> shift & 255) {
            take(layouts.len() as u32 - bombs[bit], shift + bit);
        }
    }
}

fn most_safe(layouts: &[Bits], cells: Bits) -> u32 {
    let mut most = 0;
    count_safe(layouts, cells, |safe, _| most = most.max(safe));
    most
}

fn by_safety(layouts: &[Bits], cells: Bits) -> ArrayVec<(u32, usize), PLACES> {
    let mut all = ArrayVec::new();
    count_safe(layouts, cells, |safe, place| all.push((safe, place)));
    all.sort_unstable_by_key(|&(safe, place)| (Reverse(safe), place));
    all
}
