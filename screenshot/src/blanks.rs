//! Tells covered cells from open zeros. A zero has no covered neighbour, so blank cells that touch are all one or all
//! the other. The numbers settle most such fields, and those then show how the rest must look.

use xbomb_engine::game::{Border, Fragment, Seen};
use xbomb_engine::grid::{Board, Cell};

use super::glimpse::Backing;
use super::network::Sign;
use super::sight::Sight;

// Distances between backings.
/// Two that are nearer than this are of one look.
const ALIKE: f32 = 4.0;
/// Any further is no more unlike.
const UNLIKE: f32 = 25.0;
/// Stands for the distance from a look of which there is no example.
const UNTOLD: f32 = 10.0;

// Odds of zeros, as logarithms.
const SURE: f32 = 3.0;
/// A field that is covered is seldom safe all along its numbers.
const PER_NUMBER: f32 = 0.45;
/// A flag beside a zero is a wrong one.
const BESIDE_FLAG: f32 = -4.5;

/// One for each look that has been seen.
#[derive(Clone, Default)]
struct Exemplars(Vec<Backing>);

impl Exemplars {
    fn distance(&self, backing: &Backing) -> f32 {
        if self.0.is_empty() {
            return UNTOLD;
        }
        self.0.iter().fold(UNLIKE, |nearest, own| own.distance(backing, nearest))
    }

    fn add(&mut self, backing: &Backing) {
        if self.0.iter().rev().all(|own| own.distance(backing, ALIKE) > ALIKE * 0.75) {
            self.0.push(backing.clone());
        }
    }
}

/// What became of the blank cells.
#[derive(Clone, Debug, Default)]
pub struct BlankDoubts {
    /// They could be either.
    pub unsure: Vec<Cell>,
    /// They show what the rules say that they cannot be, and are named by their look.
    pub lawless: Vec<Cell>,
}

/// Blank cells that hang together.
fn fields(board: Board, signs: &[Sign]) -> Vec<Vec<Cell>> {
    let mut is_taken: Vec<bool> = signs.iter().map(|&sign| sign != Sign::Blank).collect();
    let mut fields = Vec::new();
    for start in board.cells() {
        let mut field = Vec::new();
        let mut waiting = vec![start];
        while let Some(cell) = waiting.pop() {
            if !std::mem::replace(&mut is_taken[cell], true) {
                field.push(cell);
                waiting.extend(board.neighbours(cell));
            }
        }
        if !field.is_empty() {
            fields.push(field);
        }
    }
    fields
}

/// How many neighbours of `cell` could hold a bomb, with any that are out of sight.
pub fn room_around(cell: Cell, cells: &Fragment) -> usize {
    let board = cells.board();
    let (x, y) = board.place(cell);
    let is_at = [x == 0, y == 0, x + 1 == board.width() as i32, y + 1 == board.height() as i32];
    let [left, top, right, bottom] = Border::ALL.map(|own| usize::from(is_at[own as usize] && cells.has_wall(own)));
    let open = board.neighbours(cell).filter(|&near| matches!(cells.seen()[near], Seen::Open(_))).count();
    (3 - left - right) * (3 - top - bottom) - 1 - open
}

/// The odds that the rules alone give a field of being zeros. None where it cannot be.
fn odds_by_rules(field: &[Cell], signs: &[Sign], cells: &mut Fragment) -> Option<f32> {
    let board = cells.board();
    let mut around: Vec<Cell> = field.iter().flat_map(|&cell| board.neighbours(cell)).collect();
    around.retain(|&cell| signs[cell] != Sign::Blank);
    around.sort_unstable();
    around.dedup();
    if around.is_empty() {
        return None;
    }
    set_all(field, Seen::Open(0), cells);
    let odds_from = |&cell: &Cell| match cells.seen()[cell] {
        Seen::Open(number) if usize::from(number) > room_around(cell, cells) => None,
        Seen::Open(_) if board.neighbours(cell).count() == 8 => Some(PER_NUMBER),
        Seen::Open(_) => Some(0.0),
        Seen::Marked => Some(BESIDE_FLAG),
        // What cannot be made out may be a number.
        Seen::Covered if matches!(signs[cell], Sign::Other | Sign::Slash) => Some(0.0),
        Seen::Covered | Seen::Beyond => None,
    };
    let odds: Option<f32> = around.iter().map(odds_from).sum();
    set_all(field, Seen::Covered, cells);
    Some(odds?.clamp(2.0 * BESIDE_FLAG, 2.0 * SURE))
}

fn set_all(field: &[Cell], seen: Seen, cells: &mut Fragment) {
    for &cell in field {
        cells.set(cell, seen);
    }
}

/// Opens the zeros in `cells`, where every blank cell is covered so far.
pub fn open_zeros(cells: &mut Fragment, signs: &[Sign], sights: &[Sight], backings: &[Backing]) -> BlankDoubts {
    let board = cells.board();
    let mut doubts = BlankDoubts::default();
    // A skin that writes its zeros has no open blanks.
    if signs.contains(&Sign::Digit(0)) {
        let is_lawless = |&cell: &Cell| {
            signs[cell] == Sign::Digit(0) && board.neighbours(cell).any(|near| signs[near] == Sign::Blank)
        };
        doubts.lawless.extend(board.cells().filter(is_lawless));
        return doubts;
    }
    let mut numbers = Exemplars::default();
    let mut covers = Exemplars::default();
    for cell in board.cells() {
        if matches!(signs[cell], Sign::Digit(_)) {
            numbers.add(&backings[cell]);
        }
    }
    let looks_open = |cell: Cell| numbers.distance(&backings[cell]) < ALIKE;

    let mut undecided = Vec::new();
    for field in fields(board, signs) {
        if let Some(odds) = odds_by_rules(&field, signs, cells) {
            undecided.push((field, odds));
            continue;
        }
        for cell in field {
            if looks_open(cell) { doubts.lawless.push(cell) } else { covers.add(&backings[cell]) }
        }
    }
    set_all(&doubts.lawless, Seen::Open(0), cells);

    // The largest fields are the surest, and show the smaller ones what to look like.
    undecided.sort_by_key(|(field, _)| std::cmp::Reverse(field.len()));
    let mut open = numbers.clone();
    for (field, by_rules) in undecided {
        // These weights are those of a logistic regression on drawn skins.
        let by_look = |&cell: &Cell| {
            let [to_covers, to_open] = [&covers, &open].map(|own| own.distance(&backings[cell]) + ALIKE / 2.0);
            3.9 * to_covers.ln() - 2.85 * to_open.ln() - 0.85 * sights[cell].cover_odds.clamp(-8.0, 8.0) - 2.0
        };
        let each: Vec<f32> = field.iter().map(by_look).collect();
        let odds = by_rules + each.iter().sum::<f32>() / field.len() as f32;
        let is_zero = odds > 0.0;
        for (&cell, own) in field.iter().zip(each) {
            let is_lawless = if is_zero { own < -2.5 * SURE } else { looks_open(cell) && own > 2.5 * SURE };
            cells.set(cell, if is_zero != is_lawless { Seen::Open(0) } else { Seen::Covered });
            if is_lawless {
                doubts.lawless.push(cell);
            } else if odds.abs() < SURE {
                doubts.unsure.push(cell);
            } else if is_zero {
                open.add(&backings[cell]);
            } else {
                covers.add(&backings[cell]);
            }
        }
    }
    doubts
}
