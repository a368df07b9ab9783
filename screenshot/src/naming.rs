//! Groups the cells that have something drawn on them, and says what each group is likeliest to be.

use xbomb_engine::game::Seen;
use xbomb_engine::grid::Cell;

use super::appearance::{Appearance, Ink, Stencil, likeness, normalised};
use super::blanks::{ALIKE, Backing};
use super::photo::{self, Shade, distance};
use super::signs::{self, Sign};
use super::tints::{SAME_TINT, digit_of_tint};

/// Cells are grouped where their shapes are this alike, and their colours this close.
const SAME_SHAPE: f32 = 0.86;
const SAME_INK: f32 = 60.0;
const SAME_FACE: f32 = 20.0;
/// No game has so many kinds of cell.
const MOST_GROUPS: usize = 150;
/// What a sign gains by having its usual colour, and a digit loses on a covered cell.
const USUAL_COLOUR: f32 = 0.1;
const ON_COVER: f32 = 0.35;
/// Of the cell. A lower shape is no digit.
const LOWEST_DIGIT: f32 = 0.25;
/// What a digit gains by its tint.
const OWN_TINT: f32 = 0.5;

/// One thing that a group could be.
#[derive(Clone, Copy, Debug)]
pub struct Meaning {
    pub seen: Seen,
    /// Whether it is a bomb that a lost game shows.
    pub is_bomb: bool,
    /// About 1 for a perfect likeness.
    pub score: f32,
}

pub struct Kindred {
    pub cells: Vec<Cell>,
    /// That of the first cell, normalised.
    shape: Stencil,
    /// The likeliest first, with each `Seen` once.
    pub meanings: Vec<Meaning>,
}

/// None where there are too many groups for a game.
pub fn groups_of(looks: &[Appearance]) -> Option<Vec<Kindred>> {
    let mut groups: Vec<Kindred> = Vec::new();
    for (cell, look) in (0..).map(Cell).zip(looks) {
        let Some(ink) = &look.ink else { continue };
        let shape = normalised(&ink.stencil);
        let is_kin = |group: &&mut Kindred| {
            let other = &looks[group.cells[0]];
            // A cross on a bomb hardly changes its shape.
            let is_as_red = |theirs: &Ink| (theirs.red - ink.red).abs() < 0.15 + ink.red / 3.0;
            other.ink.as_ref().is_some_and(|theirs| distance(theirs.colour, ink.colour) < SAME_INK && is_as_red(theirs))
                && distance(other.face, look.face) < SAME_FACE
                && digit_of_tint(other.face) == digit_of_tint(look.face)
                && (other.relief - look.relief).abs() < 25.0
                && likeness(&group.shape, &shape) > SAME_SHAPE
        };
        match groups.iter_mut().find(is_kin) {
            Some(group) => group.cells.push(cell),
            None => groups.push(Kindred { cells: vec![cell], shape, meanings: Vec::new() }),
        }
        if groups.len() > MOST_GROUPS {
            return None;
        }
    }
    Some(groups)
}

/// Most games colour their digits as the first one did.
fn has_usual_colour(digit: u8, [red, green, blue]: Shade) -> bool {
    match digit {
        1 | 4 => blue > green + 35.0 && blue > red - 10.0,
        2 => green > red.max(blue) + 20.0,
        3 | 5 => red > green.max(blue) + 40.0,
        6 => green.min(blue) > red + 30.0 && (green - blue).abs() < 35.0,
        _ => false,
    }
}

impl Kindred {
    fn ink(&self, looks: &[Appearance]) -> Ink {
        let inks: Vec<&Ink> = self.cells.iter().filter_map(|&cell| looks[cell].ink.as_ref()).collect();
        let mean = |of: &dyn Fn(&Ink) -> f32| inks.iter().map(|ink| of(ink)).sum::<f32>() / inks.len() as f32;
        Ink {
            stencil: std::array::from_fn(|index| mean(&|ink| ink.stencil[index])),
            colour: photo::mean(inks.iter().map(|ink| ink.colour)),
            red: mean(&|ink| ink.red),
            black: mean(&|ink| ink.black),
            height: mean(&|ink| ink.height),
        }
    }

    /// `covers` and `zeros` are how blank cells of those kinds look, as far as that is known.
    pub fn weigh(&mut self, looks: &[Appearance], covers: &[Backing], zeros: &[Backing]) {
        let ink = self.ink(looks);
        let own = Backing::of(&self.cells, looks);
        let is_like = |others: &[Backing]| others.iter().any(|other| other.distance(own) < ALIKE);
        // A dark frame around the last corner looks like the shadow of a bevel.
        let is_last_corner = self.cells == [Cell(looks.len() as u32 - 1)];
        let is_raised = !is_last_corner && self.cells.iter().all(|&cell| looks[cell].relief > 25.0);
        let is_on_cover = (is_like(covers) || is_raised) && !is_like(zeros);
        let [red, green, blue] = looks[self.cells[0]].face;
        let is_red_and_black = ink.red > 0.15 && ink.black > 0.15 && red < green.max(blue) + 100.0;
        // A colour that blank cells have too is some other skin's own.
        let is_plain =
            || looks.iter().any(|look| look.ink.is_none() && distance(look.face, [red, green, blue]) < SAME_TINT);
        let tinted_digit = match digit_of_tint([red, green, blue]) {
            Some(digit) if !is_plain() => Some(digit),
            _ => None,
        };
        self.meanings.clear();
        for (sign, mut score) in signs::likenesses(&normalised(&ink.stencil)) {
            let seen = match sign {
                Sign::Digit(digit) => Seen::Open(digit),
                Sign::Flag | Sign::Cross => Seen::Marked,
                // It is crossed out, since a mark was there and no bomb.
                Sign::Bomb if is_red_and_black => Seen::Marked,
                Sign::Bomb | Sign::Remark => Seen::Covered,
            };
            match sign {
                Sign::Digit(digit) if tinted_digit == Some(digit) => score += OWN_TINT,
                Sign::Digit(_) if is_on_cover || is_red_and_black || ink.height < LOWEST_DIGIT => score -= ON_COVER,
                Sign::Digit(digit) if has_usual_colour(digit, ink.colour) => score += USUAL_COLOUR,
                Sign::Flag if is_red_and_black || is_on_cover => score += USUAL_COLOUR,
                Sign::Flag | Sign::Remark if is_like(zeros) && !is_on_cover => score -= USUAL_COLOUR,
                _ => {}
            }
            self.meanings.push(Meaning { seen, is_bomb: sign == Sign::Bomb && seen == Seen::Covered, score });
        }
        self.meanings.sort_by(|a, b| b.score.total_cmp(&a.score));
        let mut named = Vec::new();
        self.meanings.retain(|meaning| {
            named.push(meaning.seen);
            !named[..named.len() - 1].contains(&meaning.seen)
        });
    }
}
