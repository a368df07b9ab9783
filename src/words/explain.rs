//! The sentences of a slide. The window points at cells by how it draws them, and a terminal by their places.

use std::collections::BTreeSet;

use super::catalogue::{joined, say};
use super::decimal::Decimal;
use super::names;
use super::phrase::{Phrase, Target};
use crate::game::{Position, Seen};
use crate::grid::Cell;
use crate::solver::percent;
use crate::telling::{Claim, Explanation, Mention, Need, Nickname, Slide, Weighing, Which};

const MOST_PLACES: usize = 12;
/// A larger count would tell a reader nothing.
const MOST_LAYOUTS: f64 = 100_000.0;

pub fn pieces(slide: &Slide) -> Vec<Phrase> {
    Phrase::all_in(&Speaker { slide, position: None }.sentences())
}

/// What a step of a supposition goes by, on the board and in words.
pub fn step_sign(step: u8) -> char {
    char::from_u32(u32::from('①') + u32::from(step) - 1).unwrap_or('?')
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
            Some(Claim::Needs(_) | Claim::Ways { .. } | Claim::Untouched { .. }) => say!("explain-label-risk"),
            Some(Claim::Example(true)) => say!("explain-label-could-be-bomb"),
            Some(Claim::Example(false)) => say!("explain-label-could-be-safe"),
            _ => say!("explain-label-guess"),
        }
        .into();
    };
    match slide.queried.first() {
        Some((_, Some(true))) => say!("explain-label-if-bomb").into(),
        Some((_, Some(false))) => say!("explain-label-if-safe").into(),
        _ => names::pattern_and_nickname(pattern, slide.nickname.as_ref().map(Nickname::of_first_two).as_ref()),
    }
}

/// One line, for the footer.
pub fn summary(explanation: &Explanation, position: &Position) -> String {
    let Some(first) = explanation.slides.first() else { return String::new() };
    let sentence = match (explanation.is_bomb, &first.claims[..]) {
        (None, _) => return pieces(first).into_iter().map(|piece| piece.words).collect(),
        (_, [Claim::FirstClick, _]) => return say!("advice-first-click").into(),
        (_, [Claim::FirstClick, ..]) => return say!("advice-best-start").into(),
        (Some(true), _) => say!("advice-is-bomb"),
        (Some(false), _) if position.seen()[explanation.cell] == Seen::Marked => say!("advice-is-wrong-mark"),
        (Some(false), _) => say!("advice-is-safe"),
    };
    let hardest = explanation.hardest().unwrap_or(first);
    let label = hardest.pattern.map(|pattern| names::pattern_and_nickname(pattern, hardest.nickname.as_ref()));
    names::labelled(&label.unwrap_or_else(|| slide_label(first)), sentence)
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
                say!("explain-makes-both-full", number = self.numbers(need), shared = self.shared())
            }
            Claim::MakesFull(ref need) => {
                say!("explain-makes-full", bombs = need.bombs, number = self.numbers(need), shared = self.shared())
            }
            Claim::MakesFullSoSafe(ref need) if self.slide.is_supposed() => {
                say!("explain-would-make-full", number = self.numbers(need), cells = self.found(false))
            }
            Claim::MakesFullSoSafe(ref need) => say!(
                "explain-makes-full-so-safe",
                count = self.slide.found(false).len(),
                number = self.numbers(need),
                cells = self.found(false)
            ),

            Claim::AllBombsFound => say!("explain-all-found").into(),
            Claim::BombsFillBoard(bombs) => say!("explain-bombs-fill-board", bombs = bombs),
            Claim::SumSoFar(left) => self.sum_so_far(left),
            Claim::GroupsShare => say!("explain-groups-share", shared = self.shared()),
            Claim::SumIsAll => say!("explain-sum-is-all", sum = self.sum()),
            Claim::SumNeedsSharing(left) => {
                say!("explain-sum-needs-sharing", sum = self.sum(), left = left)
            }
            Claim::SumTakesTheRest(left) => {
                say!("explain-sum-takes-the-rest", sum = self.sum(), left = left, twice = self.total() - left)
            }
            Claim::SumLeaves { left, over } => {
                joined(&[self.groups_hold(left), say!("explain-sum-leaves", bombs = over)])
            }
            Claim::SumForbidsSharing => say!("explain-sum-forbids-sharing", sum = self.sum()),
            Claim::SumIsTooHigh(left) => say!("explain-sum-too-high", sum = self.sum(), left = left),
            Claim::SumIsTooLow(left) => say!("explain-sum-too-low", sum = self.sum(), left = left),
            Claim::PutsInShared(ref need) => {
                say!("explain-puts-in-shared", number = self.numbers(need), bombs = need.bombs, shared = self.shared())
            }
            Claim::AllowsOnly(ref first, ref second) => say!(
                "explain-allows-only",
                first = self.numbers(first),
                bombs = first.bombs,
                shared = self.shared(),
                second = self.numbers(second),
                cells = self.found(true)
            ),

            Claim::Suppose(true) if self.slide.step.is_some() => {
                say!("explain-suppose-also-bomb", cells = self.found(true))
            }
            Claim::Suppose(false) if self.slide.step.is_some() => {
                say!("explain-suppose-also-safe", cells = self.found(false))
            }
            Claim::Suppose(true) => say!("explain-suppose-bomb", cell = self.query()),
            Claim::Suppose(false) => say!("explain-suppose-safe", cell = self.query()),
            Claim::TooManyBombs(number) => say!(
                "explain-too-many-bombs",
                number = self.number(number),
                bombs = i32::from(number.value) - number.needs
            ),
            Claim::TooManyOnBoard => say!("explain-too-many-on-board").into(),
            Claim::OnlyRoomFor(room) => say!("explain-only-room-for", room = room),
            Claim::OnlyRoomBeside(most, room) => {
                say!("explain-only-room-beside", most = most, shared = self.shared(), room = room)
            }
            Claim::NoRoomForAll(bombs) => say!("explain-no-room-for-all", bombs = bombs),
            Claim::CannotBe(true) => say!("explain-cannot-be-bomb").into(),
            Claim::CannotBe(false) => say!("explain-cannot-be-safe").into(),

            Claim::FirstClick => say!("explain-first-click").into(),
            Claim::BestStart => say!("explain-best-start").into(),
            Claim::TooLong(true) => say!("explain-too-long-bomb", cells = self.found(true)),
            Claim::TooLong(false) => say!("explain-too-long-safe", cells = self.found(false)),
            Claim::Proved(steps) if self.slide.found(true).is_empty() => {
                say!("lesson-proved-safe", cells = self.found(false), steps = steps)
            }
            Claim::Proved(steps) => say!("lesson-proved-bomb", cells = self.found(true), steps = steps),
            Claim::LookHere => say!(
                "lesson-look-here",
                numbers = Target::Numbers.around(&say!("lesson-coloured-numbers", count = numbers))
            ),
            Claim::InAll => self.in_all(),
            Claim::FigureMeans(chance) => say!("lesson-figure-means", figures = self.figures(), risk = percent(chance)),
            Claim::LowestFigure(chance) => {
                say!("lesson-lowest-figure", figures = self.figures(), risk = percent(chance))
            }
            Claim::RisksAndWins { win, foretold: Some(number), .. } => {
                say!("lesson-safest-wins", number = number, figures = self.figures(), win = percent(win))
            }
            Claim::RisksAndWins { chance, win, .. } => {
                say!("lesson-riskier-wins", figures = self.figures(), risk = percent(chance), win = percent(win))
            }
            Claim::MustGuess => say!("advice-must-guess").into(),
            Claim::Twin => say!("explain-twin", cell = self.query(), shared = self.shared()),
            Claim::Undecided => say!("explain-undecided", cell = self.query()),
            Claim::Untouched { left, chance } => self.untouched(left, chance),
            Claim::Example(true) if self.slide.example.is_empty() => {
                say!("explain-lone-example-bomb", cell = self.query())
            }
            Claim::Example(false) if self.slide.example.is_empty() => {
                say!("explain-lone-example-safe", cell = self.query())
            }
            Claim::Example(true) => say!("explain-example-bomb", cell = self.query(), example = self.example()),
            Claim::Example(false) => say!("explain-example-safe", cell = self.query(), example = self.example()),
            Claim::Safest(chance) => say!("advice-safest", cell = self.query(), risk = percent(chance)),
            Claim::BestBet(chance) => say!("advice-best-bet", cell = self.query(), risk = percent(chance)),
            Claim::TakeItNow(chance) if percent(chance) == 50 => say!("advice-coin-toss", cell = self.query()),
            Claim::TakeItNow(chance) => say!("advice-take-it-now", cell = self.query(), risk = percent(chance)),
            Claim::SaferButWorse(chance) => {
                say!("explain-safer-but-worse", cell = self.query(), risk = percent(chance))
            }
            Claim::Progress(chance) => say!("explain-progress", cell = self.query(), percent = percent(chance)),
            Claim::Wins(chance) => {
                // Rounded as the risk is, so that the two never add up to 101.
                say!("explain-wins", cell = self.query(), percent = 100 - percent(1.0 - chance))
            }
            Claim::Unknown(chance) => say!("explain-unknown", cell = self.query(), risk = percent(chance)),
            Claim::SharedOut { is_even: true } => say!("explain-shared-evenly", figures = self.figures()),
            Claim::SharedOut { is_even: false } => say!("explain-shared-unevenly", figures = self.figures()),
            Claim::Ways { some, all } => {
                say!("explain-ways", cell = self.query(), shared = self.shared(), all = all, some = some)
            }
            Claim::WaysWeigh { weight, chance, layouts } => self.weighed(weight, chance, layouts),
            Claim::FairGuess => say!("explain-fair-guess", cell = self.query()),
        }
    }

    fn in_all(&self) -> String {
        let numbers = Target::Numbers.around(&say!("lesson-coloured-numbers", count = self.slide.numbers.len()));
        let [safe, bombs] = [false, true].map(|are_bombs| self.slide.found(are_bombs).len());
        joined(&[
            say!("lesson-in-all", numbers = numbers),
            say!("lesson-all-bombs", count = bombs, cells = self.found(true)),
            say!("lesson-all-safe", count = safe, cells = self.found(false)),
        ])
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
            [first, second] if bombs > 0 => say!(
                "explain-both-need",
                first = self.number(first),
                first_needs = first.needs,
                second = self.number(second),
                second_needs = second.needs,
                bombs = bombs
            ),
            _ => say!("explain-both-full", number = number),
        }
    }

    fn needs_more_than_shared(&self, need: &Need, most: i32) -> String {
        let number = self.numbers(need);
        let shared = self.shared();
        match need.numbers[..] {
            [_, _, ..] => joined(&[self.needs(need), say!("explain-only-so-many", most = most, shared = shared)]),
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

    fn number(&self, Mention { cell, value, side, which, .. }: Mention) -> String {
        if let Some(position) = self.position {
            return say!("explain-number-at", number = value, place = names::cell(position.place(cell)));
        }
        let chip = Target::Number(side).around(&value.to_string());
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
            None => Target::Numbers.around(&say!("explain-lit-numbers", count = count)),
        }
    }

    fn found(&self, are_bombs: bool) -> String {
        let cells = self.slide.found(are_bombs);
        let count = cells.len();
        if let (Some(step), None) = (self.slide.step, self.position) {
            return say!("explain-step-cells", count = count, step = Target::Step.around(&step_sign(step).to_string()));
        }
        let has_wrong_marks = self.slide.claims.iter().any(|claim| matches!(claim, Claim::WrongMarks(_)));
        match self.position {
            Some(position) => say!("explain-cells-at", count = count, places = places(&cells, position)),

            None if are_bombs => Target::Bombs.around(&say!("explain-ringed-cells", count = count)),
            None if self.slide.claims.contains(&Claim::WrongMarks(count)) => {
                Target::Safe.around(&say!("explain-crossed-cells", count = count))
            }
            None if has_wrong_marks => Target::Safe.around(say!("explain-ticked-and-crossed-cells")),
            None => Target::Safe.around(&say!("explain-ticked-cells", count = count)),
        }
    }

    fn shared(&self) -> String {
        let count = self.slide.shared.len();
        match self.position {
            Some(position) => say!("explain-in-cells-at", count = count, places = places(&self.slide.shared, position)),
            None => Target::Shared.around(&say!("explain-in-striped-cells", count = count)),
        }
    }

    /// As "2 + 1 + 3 = 6".
    fn sum(&self) -> String {
        let mut terms = Vec::new();
        for (index, group) in (0..=u8::MAX).cycle().zip(&self.slide.groups) {
            let count = group.bombs.to_string();
            terms.push(if self.position.is_some() { count } else { Target::Group(index).around(&count) });
        }
        let total = self.total();
        if terms.len() > 1 { format!("{} = {total}", terms.join(" + ")) } else { terms.concat() }
    }

    fn untouched(&self, left: u32, chance: f64) -> String {
        let count = self.slide.shared.len() + 1;
        let over = chance * count as f64;
        let used = Decimal::new(f64::from(left) - over, 2);
        joined(&[
            say!("explain-numbers-use", left = left, used = used),
            say!(
                "explain-untouched",
                cell = self.query(),
                shared = self.shared(),
                count = count,
                about = Decimal::new(over, 2),
                risk = percent(chance)
            ),
        ])
    }

    fn total(&self) -> i32 {
        self.slide.groups.iter().map(|group| group.bombs).sum()
    }

    /// Groups that share a cell may hold fewer than their sum.
    fn groups_hold(&self, left: i32) -> String {
        let cells: Vec<Cell> = self.slide.groups.iter().flat_map(|group| group.cells.clone()).collect();
        if BTreeSet::from_iter(&cells).len() < cells.len() {
            say!("explain-sum-at-most", sum = self.sum(), left = left)
        } else {
            say!("explain-sum-exactly", sum = self.sum(), left = left)
        }
    }

    fn weighed(&self, weight: Weighing, chance: f64, layouts: f64) -> String {
        let risk = percent(chance);
        let reason = match weight {
            Weighing::Equal => return say!("explain-ways-equal", risk = risk),
            Weighing::Rarer => say!("explain-ways-rarer"),
            Weighing::Commoner => say!("explain-ways-commoner"),
            Weighing::Mixed => say!("explain-ways-mixed"),
        };
        let count = if layouts <= MOST_LAYOUTS {
            let some = (chance * layouts).round() as u32;
            let all = layouts.round() as u32;
            say!("explain-ways-whole", cell = self.query(), some = some, all = all, rest = all - some, risk = risk)
        } else {
            say!("explain-ways-share", cell = self.query(), risk = risk)
        };
        joined(&[reason, &count])
    }

    /// What is supposed takes its bombs from those that are left.
    fn sum_so_far(&self, left: i32) -> String {
        let queried = self.slide.queried.iter().filter(|&&(_, supposed)| supposed == Some(true)).count();
        let supposed = (queried + self.slide.followed.iter().filter(|own| own.is_bomb).count()) as i32;
        if supposed == 0 {
            say!("explain-sum-so-far", sum = self.sum(), left = left)
        } else {
            say!("explain-supposed-sum", sum = self.sum(), before = left + supposed, supposed = supposed, left = left)
        }
    }

    fn figures(&self) -> String {
        Target::Figures.around(say!("explain-figures"))
    }

    fn example(&self) -> String {
        Target::Example.around(&say!("explain-pale-bombs", count = self.slide.example.len()))
    }

    fn query(&self) -> String {
        match (self.position, self.slide.queried.last()) {
            (Some(position), Some(&(cell, _))) => names::cell(position.place(cell)),
            _ => Target::Query.around("?"),
        }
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
