//! A sentence for each claim of a slide.

use super::catalogue::{joined, say};
use super::decimal::Decimal;
use super::phrase::Target;
use super::pointing::CellNamer;
use crate::game::Position;
use crate::solver::percent;
use crate::telling::{Claim, Mention, Slide, WayKind};

pub struct Speaker<'a> {
    slide: &'a Slide,
    namer: CellNamer<'a>,
}

impl<'a> Speaker<'a> {
    /// With a `position`, cells are named by their places.
    pub fn new(slide: &'a Slide, position: Option<&'a Position>) -> Self {
        Self { slide, namer: CellNamer { slide, position } }
    }

    pub fn sentences(&self) -> String {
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

            Claim::Needs(number) => self.needs(number),
            Claim::NoRoom(number) if number.found() > 0 => {
                say!("explain-no-room-more", number = self.namer.number(number), bombs = number.needs)
            }
            Claim::NoRoom(number) => say!("explain-no-room", number = self.namer.number(number), bombs = number.needs),
            Claim::EachIsFull => say!("explain-each-full", numbers = self.namer.lit_numbers(numbers)),
            Claim::EachHasNoRoom => say!("explain-each-no-room", numbers = self.namer.lit_numbers(numbers)),
            Claim::MustBeShared(bombs) => say!("explain-must-be-shared", bombs = bombs, shared = self.namer.shared()),
            Claim::SharedAtMost(bombs) => say!("explain-shared-at-most", bombs = bombs, shared = self.namer.shared()),
            Claim::NeedsMoreThanShared(number, most) => self.needs_more_than_shared(number, most),
            Claim::RestIsShared(number, bombs) => {
                say!(
                    "explain-rest-is-shared",
                    bombs = bombs,
                    number = self.namer.number(number),
                    shared = self.namer.shared()
                )
            }
            Claim::AlsoTouch(number) => {
                say!(
                    "explain-also-touch",
                    bombs = number.needs,
                    number = self.namer.number(number),
                    shared = self.namer.shared()
                )
            }
            Claim::MakesItFull(number) if number.found() == 0 => say!("explain-makes-full").into(),
            Claim::MakesItFull(number) if number.found() == 1 && number.has_supposed_bomb => {
                say!("explain-makes-full-with-supposed", cell = self.namer.query())
            }
            Claim::MakesItFull(number) if number.has_supposed_bomb => {
                say!("explain-makes-full-with-both", bombs = number.found(), cell = self.namer.query())
            }
            Claim::MakesItFull(number) => say!("explain-makes-full-with-found", bombs = number.found()),
            Claim::MakesFullSoSafe(number) if self.slide.is_supposed() => {
                say!("explain-would-make-full", number = self.namer.number(number), cells = self.namer.found(false))
            }
            Claim::MakesFullSoSafe(number) => say!(
                "explain-makes-full-so-safe",
                count = self.slide.found(false).len(),
                number = self.namer.number(number),
                cells = self.namer.found(false)
            ),
            Claim::PutsInShared(number) => {
                say!(
                    "explain-puts-in-shared",
                    number = self.namer.number(number),
                    bombs = number.needs,
                    shared = self.namer.shared()
                )
            }
            Claim::AllowsOnly(first, second) => say!(
                "explain-allows-only",
                first = self.namer.number(first),
                bombs = first.needs,
                shared = self.namer.shared(),
                second = self.namer.number(second),
                cells = self.namer.found(true)
            ),

            Claim::SumOfApart => say!("explain-sum-of-apart", sum = self.namer.sum()),
            Claim::SumTouches(number) => {
                say!(
                    "explain-sum-touches",
                    number = self.namer.number(number),
                    sum = self.namer.sum(),
                    shared = self.namer.shared()
                )
            }
            Claim::SharedAtMostSum => {
                say!("explain-shared-at-most-sum", sum = self.namer.sum(), shared = self.namer.shared())
            }
            Claim::SumExceedsShared(most) => {
                say!(
                    "explain-sum-exceeds-shared",
                    pair = self.namer.pair(),
                    most = most,
                    sum = self.namer.sum(),
                    shared = self.namer.shared()
                )
            }
            Claim::RestOfSumIsOutside(bombs) => {
                say!("explain-rest-outside", pair = self.namer.pair(), bombs = bombs, shared = self.namer.shared())
            }
            Claim::RestOfSumIsShared(rest) => {
                say!("explain-rest-of-sum", pair = self.namer.pair(), bombs = rest, shared = self.namer.shared())
            }
            Claim::MakesGroupsFull => say!("explain-makes-groups-full", pair = self.namer.pair()),

            Claim::AllBombsFound => say!("explain-all-found").into(),
            Claim::BombsFillBoard(bombs) => say!("explain-bombs-fill-board", bombs = bombs),
            Claim::BombsLeft(left) => self.bombs_left(left),
            Claim::SumSoFar(left) if self.slide.sum() > left => {
                say!("explain-sum-is-more", sum = self.namer.sum(), left = left)
            }
            Claim::SumSoFar(left) => say!("explain-sum-so-far", sum = self.namer.sum(), left = left),
            Claim::GroupsShare => say!("explain-groups-share", shared = self.namer.shared()),
            Claim::SumIsAll => say!("explain-sum-is-all", sum = self.namer.sum()),
            Claim::SumNeedsSharing(left) => self.sum_needs_sharing(left),
            Claim::SumTakesTheRest(left) => {
                say!(
                    "explain-sum-takes-the-rest",
                    groups = self.namer.groups(),
                    sum = self.slide.sum(),
                    left = left,
                    twice = self.slide.sum() - left
                )
            }
            Claim::SumLeaves { left, over } => self.sum_leaves(left, over),
            Claim::SumHasTheRest => say!(
                "explain-sum-has-the-rest",
                bombs = self.slide.sum(),
                groups = self.namer.groups(),
                shared = self.namer.shared()
            ),
            Claim::SharingFillsEarly(bombs) => {
                say!(
                    "explain-sharing-fills-early",
                    example = self.namer.example(),
                    sum = self.namer.sum(),
                    bombs = bombs
                )
            }
            Claim::NoneIsShared => say!("explain-none-is-shared", groups = self.namer.groups()),
            Claim::SumIsTooHigh(left) => self.sum_is_too_high(left),
            Claim::SumIsTooLow(left) => say!("explain-sum-too-low", sum = self.namer.sum(), left = left),
            Claim::OnlyRoomForSum(room) => {
                say!("explain-only-room-for-sum", pair = self.namer.pair(), sum = self.slide.sum(), room = room)
            }

            Claim::Suppose(true) if self.slide.step.is_some() => {
                say!("explain-suppose-also-bomb", cells = self.namer.found(true))
            }
            Claim::Suppose(false) if self.slide.step.is_some() => {
                say!("explain-suppose-also-safe", cells = self.namer.found(false))
            }
            Claim::Suppose(true) => say!("explain-suppose-bomb", cell = self.namer.query()),
            Claim::Suppose(false) => say!("explain-suppose-safe", cell = self.namer.query()),
            Claim::TooManyBombs(number) => say!(
                "explain-too-many-bombs",
                number = self.namer.number(number),
                bombs = number.found(),
                cells = self.namer.excess()
            ),
            Claim::TooManyOnBoard => say!("explain-too-many-on-board").into(),
            Claim::OnlyRoomFor(room) => say!("explain-only-room-for", room = room),
            Claim::OnlyRoomBeside(most, room) => {
                say!("explain-only-room-beside", most = most, shared = self.namer.shared(), rest = room - most)
            }
            Claim::NoRoomForAll(bombs) => say!("explain-no-room-for-all", bombs = bombs),
            Claim::CannotBe(true) => say!("explain-cannot-be-bomb").into(),
            Claim::CannotBe(false) => say!("explain-cannot-be-safe").into(),

            Claim::FirstClick => say!("explain-first-click").into(),
            Claim::BestStart => say!("explain-best-start").into(),
            Claim::TooLong(true) => say!("explain-too-long-bomb", cells = self.namer.found(true)),
            Claim::TooLong(false) => say!("explain-too-long-safe", cells = self.namer.found(false)),
            Claim::Proved if self.slide.found(true).is_empty() => {
                say!("lesson-proved-safe", cells = self.namer.found(false))
            }
            Claim::Proved => say!("lesson-proved-bomb", cells = self.namer.found(true)),
            Claim::LookHere => say!(
                "lesson-look-here",
                numbers = Target::Numbers.around(&say!("lesson-coloured-numbers", count = numbers))
            ),
            Claim::InAll => self.in_all(),
            Claim::FigureMeans(chance) => {
                say!("lesson-figure-means", figures = self.namer.figures(), risk = percent(chance))
            }
            Claim::LowestFigure(chance) => {
                say!("lesson-lowest-figure", figures = self.namer.figures(), risk = percent(chance))
            }
            Claim::LooksBest(chance) => {
                say!("lesson-looks-best", figures = self.namer.figures(), risk = percent(chance))
            }
            Claim::MayShow(ref numbers) => self.may_show(numbers),
            // Hexagons have no such neighbours.
            Claim::Touches if self.slide.shared.len() > 6 => joined(&[
                say!("lesson-touches", cells = self.namer.found(false), shared = self.namer.shared()),
                say!("lesson-corners-touch").into(),
            ]),
            Claim::Touches => say!("lesson-touches", cells = self.namer.found(false), shared = self.namer.shared()),
            Claim::RisksAndWins { chance, win } => {
                say!(
                    "lesson-risks-and-wins",
                    figures = self.namer.figures(),
                    risk = percent(chance),
                    win = percent(win)
                )
            }
            Claim::MustGuess => say!("advice-must-guess").into(),
            Claim::Twin => say!("explain-twin", cell = self.namer.query(), shared = self.namer.shared()),
            Claim::GuessItFirst => say!("explain-guess-it-first").into(),
            Claim::Undecided => say!("explain-undecided", cell = self.namer.query()),
            Claim::Untouched { left, chance } => self.untouched(left, chance),
            Claim::Example(true) if self.slide.example.is_empty() => {
                say!("explain-lone-example-bomb", cell = self.namer.query())
            }
            Claim::Example(false) if self.slide.example.is_empty() => {
                say!("explain-lone-example-safe", cell = self.namer.query())
            }
            Claim::Example(true) => {
                say!("explain-example-bomb", cell = self.namer.query(), example = self.namer.example())
            }
            Claim::Example(false) => {
                say!("explain-example-safe", cell = self.namer.query(), example = self.namer.example())
            }
            Claim::Safest(chance) => say!("advice-safest", cell = self.namer.query(), risk = percent(chance)),
            Claim::BestBet(chance) => say!("advice-best-bet", cell = self.namer.query(), risk = percent(chance)),
            Claim::TakeItNow(chance) if percent(chance) == 50 => say!("advice-coin-toss", cell = self.namer.query()),
            Claim::TakeItNow(chance) => say!("advice-take-it-now", cell = self.namer.query(), risk = percent(chance)),
            Claim::SaferButWorse(chance) => {
                say!(
                    "explain-safer-but-worse",
                    cell = self.namer.query(),
                    shared = self.namer.shared(),
                    risk = percent(chance)
                )
            }
            Claim::Progress(chance) => say!("explain-progress", cell = self.namer.query(), percent = percent(chance)),
            Claim::Wins(chance) => {
                // Rounded as the risk is, so that the two never add up to 101.
                say!("explain-wins", cell = self.namer.query(), percent = 100 - percent(1.0 - chance))
            }
            Claim::Unknown(chance) => say!("explain-unknown", cell = self.namer.query(), risk = percent(chance)),
            Claim::OtherWins(chance) => say!("explain-other-wins", percent = percent(chance)),
            Claim::MoreGuesses => say!("explain-more-guesses").into(),
            Claim::SharedEvenly(bombs) => {
                say!(
                    "explain-shared-evenly",
                    figures = self.namer.figures(),
                    bombs = bombs,
                    cells = self.slide.figures.len()
                )
            }
            Claim::SharedUnevenly => say!("explain-shared-unevenly", figures = self.namer.figures()),
            Claim::Ways { some, all } => {
                say!("explain-ways", cell = self.namer.query(), shared = self.namer.shared(), all = all, some = some)
            }
            Claim::Layouts { bombs, some, all } => joined(&[
                say!(
                    "explain-layouts",
                    bombs = bombs,
                    cell = self.namer.query(),
                    shared = self.namer.shared(),
                    all = all
                ),
                say!("explain-kind-with-bomb", some = some, cell = self.namer.query()),
            ]),
            Claim::OneLayout(_) if self.slide.example.is_empty() => {
                say!("explain-lone-example-bomb", cell = self.namer.query())
            }
            Claim::OneLayout(some) => {
                say!("explain-one-layout", some = some, cell = self.namer.query(), example = self.namer.example())
            }
            Claim::WaysAreAlike(chance) => say!("explain-ways-equal", risk = percent(chance)),
            Claim::WaysDiffer => say!("explain-ways-differ").into(),
            Claim::WaysOfKind(kind) => self.ways_of_kind(kind),
            Claim::WaysAddUp(ref kinds, chance) => say!(
                "explain-ways-add-up",
                all = weighed(kinds, |kind| kind.ways),
                cell = self.namer.query(),
                some = weighed(kinds, |kind| kind.with_bomb),
                risk = percent(chance)
            ),
            Claim::WaysComeTo(chance) => say!("explain-ways-share", cell = self.namer.query(), risk = percent(chance)),
            Claim::Area => self.area(),
            Claim::NeedlessGuess => {
                say!("explain-needless-guess", cell = self.namer.query(), cells = self.namer.found(false))
            }
            Claim::BeyondTheRule { has_undone: true, is_bomb: true } => {
                say!("explain-undone-bomb", cell = self.namer.query())
            }
            Claim::BeyondTheRule { has_undone: true, is_bomb: false } => {
                say!("explain-undone-safe", cell = self.namer.query())
            }
            Claim::BeyondTheRule { has_undone: false, .. } => say!("explain-stays-as-dealt", cell = self.namer.query()),
            Claim::ForcedGuess => say!("explain-forced-guess", cell = self.namer.query()),
        }
    }

    fn area(&self) -> String {
        let extent = match self.slide.faded.len() {
            0 => say!("explain-area-whole").into(),
            count => say!("explain-area", count = count, cell = self.namer.query()),
        };
        if self.slide.earlier.is_empty() { extent } else { joined::<&str>(&[&extent, say!("explain-area-walls")]) }
    }

    fn may_show(&self, numbers: &[u8]) -> String {
        let cell = self.namer.query();
        let mut sentences = Vec::new();
        if !self.slide.shared.is_empty() {
            sentences.push(say!("lesson-would-count", cell = cell.as_str(), shared = self.namer.shared()));
        }
        sentences.push(match *numbers {
            [fewest, .., most] => say!("lesson-may-show", cell = cell, fewest = fewest, most = most),
            _ => say!("lesson-must-show", cell = cell, number = numbers.first().copied().unwrap_or(0)),
        });
        joined(&sentences)
    }

    fn in_all(&self) -> String {
        let numbers = Target::Numbers.around(&say!("lesson-coloured-numbers", count = self.slide.numbers.len()));
        let [safe, bombs] = [false, true].map(|are_bombs| self.slide.found(are_bombs).len());
        joined(&[
            say!("lesson-in-all", numbers = numbers),
            say!("lesson-all-bombs", count = bombs, cells = self.namer.found(true)),
            say!("lesson-all-safe", count = safe, cells = self.namer.found(false)),
        ])
    }

    fn so_safe(&self) -> String {
        let count = self.slide.found(false).len();
        let cells = self.namer.found(false);
        if self.slide.is_supposed() {
            say!("explain-would-be-safe", cells = cells)
        } else {
            say!("explain-so-safe", count = count, cells = cells)
        }
    }

    fn so_bombs(&self) -> String {
        let count = self.slide.found(true).len();
        let cells = self.namer.found(true);
        if self.slide.is_supposed() {
            say!("explain-would-be-bombs", count = count, cells = cells)
        } else {
            say!("explain-so-bombs", count = count, cells = cells)
        }
    }

    fn needs(&self, mention: Mention) -> String {
        let number = self.namer.number(mention);
        match mention {
            Mention { value: 0, .. } => say!("explain-zero", number = number),
            Mention { needs: 0, has_supposed_bomb: true, value, .. } => {
                say!("explain-full-with-supposed", number = number, bombs = value, cell = self.namer.query())
            }
            Mention { needs: 0, value, .. } if self.slide.is_supposed() => {
                say!("explain-would-be-full", number = number, bombs = value)
            }
            Mention { needs: 0, value, .. } => say!("explain-full", number = number, bombs = value),
            Mention { needs, has_supposed_bomb: true, .. } => {
                say!("explain-needs-more-with-supposed", number = number, bombs = needs, cell = self.namer.query())
            }
            Mention { needs, .. } if mention.found() > 0 && self.slide.is_supposed() => {
                say!("explain-would-need-more", number = number, found = mention.found(), bombs = needs)
            }
            Mention { needs, .. } if mention.found() > 0 => say!("explain-needs-more", number = number, bombs = needs),
            Mention { needs, .. } => say!("explain-needs", number = number, bombs = needs),
        }
    }

    fn needs_more_than_shared(&self, mention: Mention, most: i32) -> String {
        let number = self.namer.number(mention);
        let bombs = mention.needs;
        let shared = self.namer.shared();
        if most == 0 {
            say!("explain-needs-all-beyond", number = number, bombs = bombs, shared = shared)
        } else if mention.found() > 0 {
            say!("explain-needs-more-beyond", number = number, bombs = bombs, most = most, shared = shared)
        } else {
            say!("explain-needs-beyond", number = number, bombs = bombs, most = most, shared = shared)
        }
    }

    fn untouched(&self, left: u32, chance: f64) -> String {
        let count = self.slide.shared.len() + 1;
        let over = chance * count as f64;
        let used = Decimal::new(f64::from(left) - over, 2);
        joined(&[
            say!("explain-numbers-use", left = left, used = used),
            say!(
                "explain-untouched",
                cell = self.namer.query(),
                shared = self.namer.shared(),
                count = count,
                about = Decimal::new(over, 2),
                risk = percent(chance)
            ),
        ])
    }

    /// Groups that share a cell may hold fewer than their sum.
    fn sum_leaves(&self, left: i32, over: i32) -> String {
        let held = if self.slide.shared.is_empty() {
            say!("explain-sum-exactly", sum = self.namer.sum(), left = left)
        } else {
            say!("explain-sum-at-most", sum = self.namer.sum(), left = left, shared = self.namer.shared())
        };
        joined(&[held, say!("explain-sum-leaves", bombs = over)])
    }

    fn sum_is_too_high(&self, left: i32) -> String {
        if self.slide.shared.is_empty() {
            return say!("explain-sum-too-high", sum = self.namer.sum(), left = left);
        }
        let in_groups = self.slide.groups.iter().flat_map(|group| &group.cells);
        let again = in_groups.filter(|cell| self.slide.shared.contains(cell)).count() - self.slide.shared.len();
        let sum = self.slide.sum();
        say!(
            "explain-shared-sum-too-high",
            shared = self.namer.shared(),
            groups = self.namer.groups(),
            sum = sum,
            again = again,
            fewest = sum - again as i32,
            left = left
        )
    }

    fn sum_needs_sharing(&self, left: i32) -> String {
        let extra = self.slide.sum() - left;
        let way_out = if extra == self.slide.findings.len() as i32 {
            say!("explain-must-count-twice", bombs = extra)
        } else {
            say!("explain-must-all-share").into()
        };
        joined(&[say!("explain-sum-needs-sharing", sum = self.namer.sum(), left = left, extra = extra), way_out])
    }

    fn ways_of_kind(&self, WayKind { bombs, ways, with_bomb, weight }: WayKind) -> String {
        let mut sentences = vec![say!("explain-kind-uses", ways = ways, bombs = bombs)];
        if !self.slide.example.is_empty() {
            sentences.push(say!("explain-kind-example", ways = ways, example = self.namer.example()));
        }
        sentences.push(match (ways, with_bomb) {
            (1, 0) => say!("explain-kind-is-safe", cell = self.namer.query()),
            (1, _) => say!("explain-kind-is-bomb", cell = self.namer.query()),
            _ => say!("explain-kind-with-bomb", some = with_bomb, cell = self.namer.query()),
        });
        sentences.push(if weight == 1.0 {
            say!("explain-kind-rarest").into()
        } else {
            say!("explain-kind-times", times = tidy(weight))
        });
        joined(&sentences)
    }

    /// What is supposed takes its bombs from those that are left.
    fn bombs_left(&self, left: i32) -> String {
        let queried = self.slide.queried.iter().filter(|&&(_, supposed)| supposed == Some(true)).count();
        let supposed = (queried + self.slide.followed.iter().filter(|own| own.is_bomb).count()) as i32;
        if supposed == 0 {
            say!("explain-bombs-left", left = left)
        } else {
            say!("explain-supposed-left", before = left + supposed, supposed = supposed, left = left)
        }
    }
}

/// As "1 + 2 × 3.8 = 8.6", for so many ways of each kind.
fn weighed(kinds: &[WayKind], ways_of: fn(&WayKind) -> u32) -> String {
    let mut terms = Vec::new();
    let mut total = 0.0;
    for kind in kinds.iter().filter(|kind| ways_of(kind) > 0) {
        terms.push(format!("{}\u{a0}×\u{a0}{}", ways_of(kind), tidy(kind.weight).in_words()));
        total += f64::from(ways_of(kind)) * kind.weight;
    }
    format!("{} = {}", terms.join(" + "), tidy(total).in_words())
}

/// With a decimal only where it has one.
fn tidy(value: f64) -> Decimal {
    Decimal::new(value, usize::from((value * 10.0).round() % 10.0 != 0.0))
}
