//! Reads the numbers that stand around a board.

use super::ink::{self, Blot};
use super::network::Sign;
use super::photo::Photo;
use super::sight::{Sight, SignChances};

/// How far from the board they are looked for, in cells.
const REACH: f32 = 7.0;
const MOST_CHARACTERS: usize = 300;

// Gaps, as shares of a digit's height.
/// Within a number. In seven segments, a 1 has most of a digit's width before it.
const WIDEST_GAP: f32 = 0.8;
/// A letter that is nearer than this makes a digit a part of a word.
const NARROWEST_SPACE: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumeralValue {
    Count(u32),
    /// As in 3/10.
    Share {
        part: u32,
        whole: u32,
    },
    /// It has a colon or a point.
    Time,
}

#[derive(Clone, Copy, Debug)]
pub struct Numeral {
    pub value: NumeralValue,
    pub blot: Blot,
    /// In characters.
    pub length: usize,
    /// The same, if it starts with a zero that it does not need.
    pub padded_length: Option<usize>,
    /// How many ways of parting ink from paper gave it, weighed by its length.
    support: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Numerals {
    pub all: Vec<Numeral>,
    /// Flags and bombs.
    pub icons: Vec<Blot>,
}

#[derive(Clone, Copy)]
struct Character {
    blot: Blot,
    sign: Option<Sign>,
}

/// To take a letter for a digit does less harm than to take one digit for another.
fn sign_by(chances: SignChances) -> Option<Sign> {
    let ranked = chances.ranked();
    let (sign, chance) = ranked[0];
    let has_rival = ranked[1..].iter().any(|&(other, its)| matches!(other, Sign::Digit(_)) && its > chance / 6.0);
    (chance > 0.5 && !has_rival).then_some(sign)
}

fn is_same(one: Blot, other: Blot) -> bool {
    one.misfit(other) <= one.height() / 12
}

/// The nearest on the line of `digit`, to the right of `from` or else to its left.
fn beside(from: Blot, digit: Blot, is_right: bool, all: &[Character]) -> Option<Character> {
    let height = digit.height() as f32;
    let is_beside = |other: &&Character| {
        let blot = other.blot;
        let gap = if is_right { blot.left - from.right } else { from.left - blot.right };
        let tallest = if other.sign == Some(Sign::Slash) { 1.6 } else { 1.25 };
        let is_on_line = blot.gaps(digit)[1] < 0 && blot.height() as f32 <= tallest * height;
        let is_speck = (blot.width().max(blot.height()) as f32) < 0.09 * height;
        let is_further = if is_right { blot.right > from.right } else { blot.left < from.left };
        let is_ahead = is_further && (-0.1 * height..=WIDEST_GAP * height).contains(&(gap as f32));
        is_on_line && is_ahead && !is_speck
    };
    all.iter().filter(is_beside).min_by_key(|other| other.blot.gaps(from)[0]).copied()
}

/// As it would be typed. None for what is no part of a number.
fn typed(character: Character, digit: Blot) -> Option<char> {
    let [width, height] =
        [character.blot.width(), character.blot.height()].map(|own| own as f32 / digit.height() as f32);
    match character.sign {
        Some(Sign::Digit(number)) if height > 0.78 => Some(char::from(b'0' + number)),
        Some(Sign::Slash) => Some('/'),
        // Half the height is a segment of some digit.
        _ if width < 0.33 && height < 0.85 && !(0.33..0.52).contains(&height) => Some(':'),
        _ => None,
    }
}

/// The number that starts at `first`, if one does and stands clear of any word.
fn numeral_from(first: Character, all: &[Character]) -> Option<Numeral> {
    let digit = first.blot;
    let is_close = |one: Blot, other: Blot| (one.gaps(other)[0] as f32) < NARROWEST_SPACE * digit.height() as f32;
    let is_icon = |own: Character| matches!(own.sign, Some(Sign::Flag | Sign::Bomb));
    if let Some(before) = beside(digit, digit, false, all).filter(|&own| !is_icon(own)) {
        let is_minus = before.blot.width() > 3 * before.blot.height() / 2;
        let is_within = match typed(before, digit) {
            Some(':') => {
                beside(before.blot, digit, false, all).and_then(|own| typed(own, digit)).is_some_and(|own| own != ':')
            }
            other => other.is_some(),
        };
        if is_within || is_minus || is_close(before.blot, digit) {
            return None;
        }
    }
    let mut text = String::from(typed(first, digit)?);
    let mut blot = digit;
    while let Some(next) = beside(blot, digit, true, all) {
        match typed(next, digit) {
            Some(own) => text.push(own),
            None if is_close(blot, next.blot) && !is_icon(next) => return None,
            None => break,
        }
        blot = blot.joined(next.blot);
    }
    let count = |digits: &str| if digits.len() <= 4 { digits.parse().ok() } else { None };
    let is_time = text.trim_end_matches(':').rsplit_once(':').is_some_and(|(_, last)| last.len() >= 2);
    let value = match text.trim_end_matches(':').split_once('/') {
        Some((part, whole)) => NumeralValue::Share { part: count(part)?, whole: count(whole)? },
        None if is_time => NumeralValue::Time,
        None => NumeralValue::Count(count(&text)?),
    };
    Some(Numeral {
        value,
        blot,
        padded_length: (text.len() > 1 && text.starts_with('0')).then_some(text.len()),
        length: text.len(),
        support: text.len().pow(3),
    })
}

impl Numerals {
    /// `pitch` is the side of the board's cells.
    pub fn around(board: Blot, pitch: f32, photo: &Photo) -> Self {
        let reach = (REACH * pitch) as i32;
        let zone = Blot {
            left: (board.left - reach).max(0),
            top: (board.top - reach).max(0),
            right: (board.right + reach).min(photo.width() as i32),
            bottom: (board.bottom + reach).min(photo.height() as i32),
        };
        let partings = ink::blots(photo, zone, board, pitch);
        let mut blots: Vec<Blot> = partings.iter().flatten().copied().filter(|blot| blot.may_be_character()).collect();
        // The large and the near come first.
        blots.sort_by_key(|blot| 64 * (blot.gaps(board).into_iter().max().unwrap_or(0) + pitch as i32) / blot.height());
        let mut distinct: Vec<Blot> = Vec::new();
        for blot in blots {
            if distinct.len() < MOST_CHARACTERS && !distinct.iter().any(|&other| is_same(blot, other)) {
                distinct.push(blot);
            }
        }
        let sights = Sight::of_each(&Vec::from_iter(distinct.iter().map(|blot| blot.region())), photo);
        let signs: Vec<Option<Sign>> = sights.iter().map(|sight| sign_by(sight.signs)).collect();
        let sign_of = |blot: Blot| signs[distinct.iter().position(|&other| is_same(blot, other))?];

        let mut found = Self::default();
        for blots in partings {
            let character =
                |blot: Blot| Character { blot, sign: if blot.may_be_character() { sign_of(blot) } else { None } };
            let characters: Vec<Character> = blots.into_iter().map(character).collect();
            for &own in &characters {
                match own.sign {
                    Some(Sign::Digit(_)) => found.add(numeral_from(own, &characters)),
                    Some(Sign::Flag | Sign::Bomb) => found.icons.push(own.blot),
                    _ => {}
                }
            }
        }
        // One way of parting may lose a digit that another finds.
        let is_digit_like = |sight: &Sight| sight.signs.0[..10].iter().sum::<f32>() > 0.3;
        for (&digit, _) in distinct.iter().zip(&sights).filter(|(_, sight)| is_digit_like(sight)) {
            found.all.retain(|numeral| !would_lengthen(digit, numeral.blot));
        }
        let rivals = found.all.clone();
        let outdoes = |one: &Numeral, other: &Numeral| {
            one.value != other.value && overlap(one.blot, other.blot) && one.support >= other.support
        };
        found.all.retain(|own| !rivals.iter().any(|other| outdoes(other, own)));
        found
    }

    fn add(&mut self, numeral: Option<Numeral>) {
        let Some(numeral) = numeral else { return };
        match self.all.iter_mut().find(|own| own.value == numeral.value && overlap(own.blot, numeral.blot)) {
            Some(same) => {
                same.blot = same.blot.joined(numeral.blot);
                same.support += numeral.support;
            }
            None => self.all.push(numeral),
        }
    }
}

fn would_lengthen(digit: Blot, numeral: Blot) -> bool {
    let height = numeral.height();
    let is_level = (digit.top - numeral.top).abs().max((digit.bottom - numeral.bottom).abs()) <= height / 6;
    is_level && (-height / 10..height / 3).contains(&digit.gaps(numeral)[0])
}

fn overlap(one: Blot, other: Blot) -> bool {
    one.gaps(other).iter().all(|&gap| gap < 0)
}
