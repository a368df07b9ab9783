//! The sentences of a slide. The window points at cells by how it draws them, and a terminal by their places.

use super::catalogue::{joined, say};
use super::names;
use crate::explain::Pattern;
use crate::game::{Position, Seen};
use crate::grid::Cell;
use crate::telling::{Claim, Explanation, Mention, Need, Side, Slide, Which};

const MOST_PLACES: usize = 12;

// These stand around a chip in a filled sentence. They are private-use characters, which no entry has.
const FIRST_CHIP: char = '\u{e000}';
const SECOND_CHIP: char = '\u{e001}';
const QUERY_CHIP: char = '\u{e002}';

/// A part of a sentence in the window.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phrase {
    Words(String),
    /// A number, to be drawn as it is on the board.
    Number(String, Side),
    /// The cell in question.
    Query,
}

pub fn pieces(slide: &Slide) -> Vec<Phrase> {
    let text = Speaker { slide, position: None }.sentences();
    let mut pieces = Vec::new();
    let mut rest = text.as_str();
    while let Some(start) = rest.find([FIRST_CHIP, SECOND_CHIP, QUERY_CHIP]) {
        let (words, chip) = rest.split_at(start);
        let mut characters = chip.chars();
        let kind = characters.next().unwrap_or(QUERY_CHIP);
        let (value, after) = characters.as_str().split_once(kind).unwrap_or_default();
        if !words.is_empty() {
            pieces.push(Phrase::Words(words.into()));
        }
        pieces.push(match kind {
            FIRST_CHIP => Phrase::Number(value.into(), Side::First),
            SECOND_CHIP => Phrase::Number(value.into(), Side::Second),
            _ => Phrase::Query,
        });
        rest = after;
    }
    pieces.push(Phrase::Words(rest.into()));
    pieces
}

/// For a terminal.
pub fn slide_with_places(slide: &Slide, position: &Position) -> String {
    Speaker { slide, position: Some(position) }.sentences()
}

/// What stands beside a slide's sentences.
pub fn slide_label(slide: &Slide) -> String {
    let Some(pattern) = slide.pattern else {
        return match slide.claims.first() {
            Some(Claim::FirstClick) => say!("explain-label-first-click"),
            Some(Claim::TooLong(_)) => say!("explain-label-too-long"),
            Some(Claim::Unknown(_) | Claim::Undecided) => say!("explain-label-unknown"),
            Some(Claim::Example(true)) => say!("explain-label-could-be-bomb"),
            Some(Claim::Example(false)) => say!("explain-label-could-be-safe"),
            _ => say!("explain-label-guess"),
        }
        .into();
    };
    let name = names::pattern_and_nickname(pattern, slide.nickname.as_ref());
    if slide.is_supposed() && pattern != Pattern::WhatIf {
        say!("explain-label-supposed", pattern = name)
    } else {
        name
    }
}

/// One line, for the footer.
pub fn summary(explanation: &Explanation, position: &Position) -> String {
    let Some(first) = explanation.slides.first() else { return String::new() };
    let sentence = match (explanation.is_bomb, &first.claims[..]) {
        (None, _) => return Speaker { slide: first, position: None }.sentences(),
        (_, [Claim::FirstClick]) => return say!("advice-first-click").into(),
        (_, [Claim::FirstClick, ..]) => return say!("advice-best-start").into(),
        (Some(true), _) => say!("advice-is-bomb"),
        (Some(false), _) if position.seen()[explanation.cell] == Seen::Marked => say!("advice-is-wrong-mark"),
        (Some(false), _) => say!("advice-is-safe"),
    };
    names::labelled(&slide_label(explanation.hardest().unwrap_or(first)), sentence)
}

/// A chance as people say it, such as 2 in 7.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Fraction {
    pub some: u32,
    pub all: u32,
}

impl Fraction {
    /// The simplest that is within a thirtieth of the chance, and of its opposite.
    pub fn of(chance: f64) -> Self {
        let rarer = chance.min(1.0 - chance).max(1e-6);
        let mut all = 2;
        loop {
            let some = (rarer * f64::from(all)).round();
            if (some / f64::from(all) - rarer).abs() <= rarer / 30.0 {
                let all = if some == 1.0 { (1.0 / rarer).round() as u32 } else { all };
                let some = if chance > 0.5 { all - some as u32 } else { some as u32 };
                return Self { some, all };
            }
            all += 1;
        }
    }
}

struct Speaker<'a> {
    slide: &'a Slide,
    /// Given where cells are to be named by their places.
    position: Option<&'a Position>,
}

impl Speaker<'_> {
    fn sentences(&self) -> String {
        let all: Vec<String> = self.slide.claims.iter().map(|claim| self.sentence(claim)).collect();
        joined(&all)
    }

    fn sentence(&self, claim: &Claim) -> String {
        let numbers = self.slide.numbers.len();
        match *claim {
            Claim::SoSafe => self.so_safe(),
            Claim::SoBombs => self.so_bombs(),
            Claim::WrongMarks(marks) => say!("explain-wrong-marks", marks = marks),
            Claim::UnprovedMarks => say!("explain-unproved-marks").into(),

            Claim::Needs(ref need) => self.needs(need),
            Claim::NoRoom(ref need) if need.is_reduced() => {
                say!("explain-no-room-more", number = self.numbers(need), bombs = need.bombs)
            }
            Claim::NoRoom(ref need) => say!("explain-no-room", number = self.numbers(need), bombs = need.bombs),
            Claim::EachIsFull => say!("explain-each-full", numbers = self.lit_numbers(numbers)),
            Claim::EachHasNoRoom => say!("explain-each-no-room", numbers = self.lit_numbers(numbers)),
            Claim::MustBeShared(bombs) => say!("explain-must-be-shared", bombs = bombs, shared = self.shared()),
            Claim::SharedAtMost(bombs) => say!("explain-shared-at-most", bombs = bombs, shared = self.shared()),
            Claim::NeedsMoreThanShared(ref need, most) => self.needs_more_than_shared(need, most),
            Claim::RestIsShared(ref need) => {
                say!("explain-rest-is-shared", bombs = need.bombs, number = self.numbers(need), shared = self.shared())
            }
            Claim::MakesFull(ref need) if need.numbers.len() > 1 => {
                say!("explain-makes-both-full", number = self.numbers(need))
            }
            Claim::MakesFull(ref need) => say!("explain-makes-full", bombs = need.bombs, number = self.numbers(need)),
            Claim::MakesFullSoSafe(ref need) => say!(
                "explain-makes-full-so-safe",
                count = self.slide.findings.len(),
                number = self.numbers(need),
                cells = self.found(false)
            ),

            Claim::AllBombsFound => say!("explain-all-found").into(),
            Claim::BombsFillBoard(bombs) => say!("explain-bombs-fill-board", bombs = bombs),
            Claim::BombsLeft(bombs) => say!("explain-bombs-left", bombs = bombs),
            Claim::CountAtLeast(bombs) => say!("explain-count-at-least", bombs = bombs, shared = self.shared()),
            Claim::CountAtLeastSharing(bombs) => say!("explain-count-sharing", bombs = bombs, shared = self.shared()),
            Claim::CountAtMost(bombs) => say!("explain-count-at-most", bombs = bombs, shared = self.shared()),
            Claim::SharedHoldAll(bombs) => say!("explain-shared-hold-all", bombs = bombs, shared = self.shared()),
            Claim::TooManyForShared(bombs) => say!("explain-too-many-for-shared", bombs = bombs),
            Claim::MustServeTwice => say!("explain-must-serve-twice").into(),
            Claim::MustNotServeTwice => say!("explain-must-not-serve-twice").into(),

            Claim::Suppose(true) => say!("explain-suppose-bomb", cell = self.query()),
            Claim::Suppose(false) => say!("explain-suppose-safe", cell = self.query()),
            Claim::TooManyBombs(number) => say!("explain-too-many-bombs", number = self.number(number)),
            Claim::TooManyOnBoard => say!("explain-too-many-on-board").into(),
            Claim::OnlyRoomFor(room) => say!("explain-only-room-for", room = room),
            Claim::OnlyLeft(bombs) => say!("explain-only-left", bombs = bombs),
            Claim::NoRoomForAll(bombs) => say!("explain-no-room-for-all", bombs = bombs),
            Claim::CannotBe(true) => say!("explain-cannot-be-bomb").into(),
            Claim::CannotBe(false) => say!("explain-cannot-be-safe").into(),

            Claim::FirstClick => say!("explain-first-click").into(),
            Claim::BestStart => say!("explain-best-start").into(),
            Claim::TooLong(true) => say!("explain-too-long-bomb").into(),
            Claim::TooLong(false) => say!("explain-too-long-safe").into(),
            Claim::MustGuess => say!("advice-must-guess").into(),
            Claim::Twin => say!("explain-twin").into(),
            Claim::Undecided => say!("explain-undecided").into(),
            Claim::Untouched => say!("explain-untouched").into(),
            Claim::Example(true) => say!("explain-example-bomb", cell = self.query()),
            Claim::Example(false) => say!("explain-example-safe", cell = self.query()),
            Claim::Safest(chance)
            | Claim::BestBet(chance)
            | Claim::TakeItNow(chance)
            | Claim::SaferButWorse(chance)
            | Claim::Progress(chance)
            | Claim::Wins(chance)
            | Claim::Unknown(chance) => of_chance(claim, chance),
        }
    }

    fn so_safe(&self) -> String {
        let count = self.slide.found(false).len();
        let cells = self.found(false);
        if self.slide.is_supposed() {
            say!("explain-would-be-safe", cells = cells)
        } else {
            say!("explain-so-safe", count = count, cells = cells)
        }
    }

    fn so_bombs(&self) -> String {
        let count = self.slide.found(true).len();
        let cells = self.found(true);
        if self.slide.is_supposed() {
            say!("explain-would-be-bombs", count = count, cells = cells)
        } else {
            say!("explain-so-bombs", count = count, cells = cells)
        }
    }

    fn needs(&self, need: &Need) -> String {
        let number = self.numbers(need);
        let bombs = need.bombs;
        match need.numbers[..] {
            [Mention { value: 0, .. }] => say!("explain-zero", number = number),
            [Mention { value, .. }] if bombs == 0 => say!("explain-full", number = number, bombs = value),
            [_] if need.is_reduced() => say!("explain-needs-more", number = number, bombs = bombs),
            [_] => say!("explain-needs", number = number, bombs = bombs),
            _ => say!("explain-both-need", number = number, bombs = bombs),
        }
    }

    fn needs_more_than_shared(&self, need: &Need, most: i32) -> String {
        let number = self.numbers(need);
        let shared = self.shared();
        match need.numbers[..] {
            [_, _, ..] => {
                say!("explain-both-need-beyond", number = number, bombs = need.bombs, most = most, shared = shared)
            }
            _ if most == 0 => say!("explain-needs-all-beyond", number = number, bombs = need.bombs, shared = shared),
            _ if need.is_reduced() => {
                say!("explain-needs-more-beyond", number = number, bombs = need.bombs, most = most, shared = shared)
            }
            _ => say!("explain-needs-beyond", number = number, bombs = need.bombs, most = most, shared = shared),
        }
    }

    fn numbers(&self, need: &Need) -> String {
        match need.numbers[..] {
            [first, second] => say!("explain-two-numbers", first = self.number(first), second = self.number(second)),
            _ => need.numbers.iter().map(|&number| self.number(number)).collect(),
        }
    }

    fn number(&self, Mention { cell, value, side, which }: Mention) -> String {
        if let Some(position) = self.position {
            return say!("explain-number-at", number = value, place = names::cell(position.place(cell)));
        }
        let bracket = if side == Side::First { FIRST_CHIP } else { SECOND_CHIP };
        let chip = format!("{bracket}{value}{bracket}");
        match which {
            None => chip,
            Some(Which::Left) => say!("explain-left", number = chip),
            Some(Which::Right) => say!("explain-right", number = chip),
            Some(Which::Upper) => say!("explain-upper", number = chip),
            Some(Which::Lower) => say!("explain-lower", number = chip),
            Some(Which::Middle) => say!("explain-middle", number = chip),
        }
    }

    fn lit_numbers(&self, count: usize) -> String {
        let cells: Vec<Cell> = self.slide.numbers.iter().map(|&(cell, _)| cell).collect();
        match self.position {
            Some(position) => say!("explain-numbers-at", places = places(&cells, position)),
            None => say!("explain-lit-numbers", count = count),
        }
    }

    fn found(&self, are_bombs: bool) -> String {
        let cells = self.slide.found(are_bombs);
        let count = cells.len();
        match self.position {
            Some(position) => say!("explain-cells-at", count = count, places = places(&cells, position)),
            None if are_bombs => say!("explain-ringed-cells", count = count),
            None => say!("explain-ticked-cells", count = count),
        }
    }

    fn shared(&self) -> String {
        let count = self.slide.shared.len();
        match self.position {
            Some(position) => say!("explain-in-cells-at", count = count, places = places(&self.slide.shared, position)),
            None => say!("explain-in-striped-cells", count = count),
        }
    }

    fn query(&self) -> String {
        match (self.position, self.slide.queried.last()) {
            (Some(position), Some(&(cell, _))) => names::cell(position.place(cell)),
            _ => format!("{QUERY_CHIP}{QUERY_CHIP}"),
        }
    }
}

fn of_chance(claim: &Claim, chance: f64) -> String {
    let Fraction { some, all } = Fraction::of(chance);
    let percent = crate::solver::percent(chance);
    match claim {
        Claim::Safest(_) => say!("advice-safest", some = some, all = all),
        Claim::BestBet(_) => say!("advice-best-bet", some = some, all = all),
        Claim::TakeItNow(_) if percent == 50 => say!("advice-coin-toss").into(),
        Claim::TakeItNow(_) => say!("advice-take-it-now", some = some, all = all),
        Claim::SaferButWorse(_) => say!("explain-safer-but-worse", some = some, all = all),
        Claim::Progress(_) => say!("explain-progress", percent = percent),
        Claim::Wins(_) => say!("explain-wins", percent = percent),
        _ => say!("explain-unknown", some = some, all = all),
    }
}

fn places(cells: &[Cell], position: &Position) -> String {
    let mut named: Vec<String> =
        cells.iter().take(MOST_PLACES).map(|&cell| names::cell(position.place(cell))).collect();
    if cells.len() > MOST_PLACES {
        named.push("...".into());
    }
    named.join(" ")
}
