//! Picks the counter of bombs from among the numbers around a board.

use super::ink::Blot;
use super::numerals::{Numeral, NumeralValue, Numerals};

/// Between an icon and its number, in digits' heights.
const ICON_REACH: i32 = 2;
/// Of a cell. A smaller number with no icon is likelier to be the desktop's.
const SMALLEST: f32 = 0.22;
/// Each icon is found several times over.
const MOST_ICONS: usize = 30;

/// What the numbers say. Which of them holds depends on the marks, which the player may yet correct.
#[derive(Clone, Debug, Default)]
pub struct Counter {
    values: Vec<NumeralValue>,
    /// The one number that stands by a flag or a bomb.
    labelled: Option<u32>,
    /// The one that stands where games put their counters.
    placed: Option<u32>,
    /// Whether any number stands right above or below the board.
    has_row: bool,
}

fn count_of(numeral: &Numeral) -> Option<u32> {
    if let NumeralValue::Count(count) = numeral.value { Some(count) } else { None }
}

/// An icon comes before its number, or else after it or above it.
fn labelled_by(icon: Blot, numerals: &[Numeral]) -> Option<u32> {
    let is_near = |numeral: &&Numeral| {
        let [across, down] = icon.gaps(numeral.blot);
        let height = numeral.blot.height();
        let reach = if numeral.blot.right <= icon.left { 1 } else { ICON_REACH };
        let is_aligned = (across < 0) != (down < 0) && numeral.blot.bottom > icon.top;
        is_aligned
            && across.max(down) <= reach * height
            && 4 * icon.height() > 3 * height
            && count_of(numeral).is_some()
    };
    let nearest = numerals.iter().filter(is_near).min_by_key(|own| (own.blot.left < icon.right, icon.gaps(own.blot)));
    count_of(nearest?)
}

/// Of the nearest row of numbers above or below the board: the one beside a clock, or else the left one above and the
/// right one below.
fn placed(numerals: &[Numeral], board: Blot) -> Option<u32> {
    let in_line = numerals.iter().filter(|own| own.blot.gaps(board)[0] < 0);
    let nearest = in_line.clone().min_by_key(|own| own.blot.gaps(board)[1])?.blot;
    let mut row: Vec<&Numeral> = in_line.filter(|own| own.blot.gaps(nearest)[1] < 0).collect();
    let tallest = row.iter().map(|own| own.blot.height()).max()?;
    row.retain(|own| 4 * own.blot.height() >= 3 * tallest);
    row.sort_by_key(|own| own.blot.left);
    let is_above = nearest.top < board.top;
    let is_left = |own: &Numeral| 5 * (own.blot.right - board.left) < 2 * board.width() + own.blot.width();
    let is_right = |own: &Numeral| 5 * (board.right - own.blot.left) < 2 * board.width() + 3 * own.blot.width();
    let is_whole = |own: &Numeral, other: &Numeral| other.padded_length.is_none_or(|length| own.length >= length);
    match row[..] {
        // Seven segments can pass for a time, and beside those it is the clock that is padded with zeros.
        [one, other] if one.value == NumeralValue::Time && (other.padded_length.is_none() || !is_above) => {
            count_of(other)
        }
        [one, other] if other.value == NumeralValue::Time => count_of(one),
        [left, right] if is_left(left) && is_right(right) && is_whole(left, right) && is_whole(right, left) => {
            count_of(if is_above { left } else { right })
        }
        [only] if is_above && is_left(only) && only.blot.width() > only.blot.height() * 3 / 2 => count_of(only),
        _ => None,
    }
}

impl Counter {
    /// `pitch` is the side of the board's cells.
    pub fn of(numerals: &Numerals, board: Blot, pitch: f32) -> Self {
        let mut large = numerals.all.clone();
        large.retain(|own| own.blot.height() as f32 >= SMALLEST * pitch);
        let mut labelled: Vec<u32> =
            numerals.icons.iter().filter_map(|&icon| labelled_by(icon, &numerals.all)).collect();
        labelled.dedup();
        // Many are the flags of another board.
        let is_lone = |icon: &Blot| {
            numerals.icons.iter().filter(|other| other.misfit(*icon) > icon.height()).count() < MOST_ICONS
        };
        if !numerals.icons.iter().all(is_lone) {
            labelled.clear();
        }
        let is_in_row = |own: &Numeral| {
            own.blot.gaps(board)[0] < 0 && own.blot.gaps(board)[1] < 6 * own.blot.height() && count_of(own).is_some()
        };
        Self {
            values: numerals.all.iter().map(|own| own.value).collect(),
            labelled: if let [only] = labelled[..] { Some(only) } else { None },
            placed: placed(&large, board),
            has_row: large.iter().any(is_in_row),
        }
    }

    /// Whether there seems to be one, even if it cannot be read.
    pub fn is_there(&self) -> bool {
        self.has_row
    }

    /// None where no counter was found. `usual` is the total of a level of the board's size.
    pub fn total(&self, marks: u32, usual: Option<u32>) -> Option<u32> {
        for &value in &self.values {
            if let NumeralValue::Share { part, whole } = value
                && (part == marks || part + marks == whole)
            {
                return Some(whole);
            }
        }
        // Some games show the total itself, and not what is left of it.
        let total_of = |count: u32| if Some(count) == usual { count } else { count + marks };
        let is_shown =
            |total: &u32| total.checked_sub(marks).is_some_and(|left| self.values.contains(&NumeralValue::Count(left)));
        usual.filter(is_shown).or(self.labelled.or(self.placed).map(total_of))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use NumeralValue::{Count, Share};

    #[test]
    fn the_marks_are_added_to_what_is_left_but_not_to_a_total() {
        let pair = |left| Counter { values: vec![Count(left), Count(51)], placed: Some(left), ..Counter::default() };
        assert_eq!(pair(69).total(1, Some(40)), Some(70));
        assert_eq!(pair(69).total(2, None), Some(71));
        assert_eq!(pair(40).total(5, Some(40)), Some(40));
        let share = Counter { values: vec![Share { part: 3, whole: 10 }], ..Counter::default() };
        assert_eq!([3, 7, 5].map(|marks| share.total(marks, None)), [Some(10), Some(10), None]);
    }

    #[test]
    fn a_number_that_gives_the_usual_total_outranks_one_that_is_only_in_the_usual_place() {
        let counter = Counter { values: vec![Count(120), Count(33)], placed: Some(120), ..Counter::default() };
        assert_eq!(counter.total(7, Some(40)), Some(40));
    }
}
