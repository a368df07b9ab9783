//! Each step in words. The numbers and cells that a sentence points at stay apart from its text, so
//! that the window can show them and a terminal can give their places.

use std::collections::BTreeSet;

use super::chain::Chain;
use super::knowledge::{Comparison, Findings, Knowledge, Source};
use super::step::{Pattern, Step};
use crate::game::{Position, Seen};
use crate::grid::{Cell, Grid};
use crate::text;

/// The most numbers that a sentence lists one by one.
const MOST_LISTED: usize = 6;

/// The two sides of a comparison, in the order in which they are spoken of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Side {
    First,
    Second,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phrase {
    Words(String),
    Number(Cell, Side),
    /// The cells that both sides touch.
    Shared,
    /// The cell of the supposition.
    Supposed(Cell),
    /// The places of the cells just spoken of, which the window has no need to say.
    Places(Vec<Cell>),
}

/// A step, or a part of a supposition, as it is told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wording {
    pub pattern: Pattern,
    /// What players call it, on squares.
    pub nickname: Option<String>,
    pub text: Vec<Phrase>,
    pub numbers: Vec<(Cell, Side)>,
    pub shared: Vec<Cell>,
    pub findings: Findings,
    /// For a supposition: its steps, and last the contradiction.
    pub inner: Vec<Wording>,
}

pub fn wording(chain: &Chain, position: &Position) -> Vec<Wording> {
    tell_all(&chain.steps, &mut Knowledge::new(position, &chain.given), false)
}

fn tell_all(steps: &[Step], knowledge: &mut Knowledge, is_supposed: bool) -> Vec<Wording> {
    let mut told = Vec::new();
    for step in steps {
        let mut own = match step {
            Step::Compare(comparison, findings) => Teller::new(comparison, findings, knowledge).step(),
            &Step::Suppose { cell, is_bomb, ref steps, ref contradiction } => {
                supposition(cell, is_bomb, steps, contradiction, knowledge)
            }
        };
        if !is_supposed {
            own.text.extend(about_marks(&own, knowledge));
        }
        for (cell, is_bomb) in step.findings() {
            knowledge.learn(cell, is_bomb);
        }
        told.push(own);
    }
    told
}

fn supposition(
    cell: Cell,
    is_bomb: bool,
    steps: &[Step],
    contradiction: &Comparison,
    knowledge: &mut Knowledge,
) -> Wording {
    let known_before = knowledge.learnt().len();
    knowledge.learn(cell, is_bomb);
    let mut inner = tell_all(steps, knowledge, true);
    let mut last = Teller::new(contradiction, &Findings::new(), knowledge).contradiction();
    knowledge.forget_after(known_before);
    let state = |is_bomb| if is_bomb { "a bomb" } else { "safe" };
    let words = |words: String| Phrase::Words(words);
    last.text.extend([
        words(" So ".into()),
        Phrase::Supposed(cell),
        words(format!(" cannot be {}: it is {}.", state(is_bomb), state(!is_bomb))),
    ]);
    inner.push(last);
    let text = vec![
        words("Suppose that ".into()),
        Phrase::Supposed(cell),
        words(format!(" were {}, and see what follows.", state(is_bomb))),
    ];
    Wording {
        pattern: Pattern::WhatIf,
        nickname: None,
        text,
        numbers: Vec::new(),
        shared: Vec::new(),
        findings: vec![(cell, !is_bomb)],
        inner,
    }
}

/// A mark that is not known to be right is just a covered cell, which may surprise its maker.
fn about_marks(told: &Wording, knowledge: &Knowledge) -> Vec<Phrase> {
    let is_marked = |cell: &Cell| knowledge.position.seen[*cell] == Seen::Marked;
    let wrong: Vec<Cell> =
        told.findings.iter().filter(|(_, is_bomb)| !is_bomb).map(|&(cell, _)| cell).filter(is_marked).collect();
    let (words, cells) = match (wrong.len(), told.shared.iter().copied().filter(is_marked).collect::<Vec<_>>()) {
        (1, _) => (" The mark there is wrong", wrong),
        (2.., _) => (" The marks there are wrong", wrong),
        (0, doubtful) if doubtful.is_empty() => return Vec::new(),
        (0, doubtful) => (" An unproved mark counts as a covered cell", doubtful),
    };
    vec![Phrase::Words(words.into()), Phrase::Places(cells), Phrase::Words(".".into())]
}

pub fn spelt(count: i32) -> String {
    const SMALL: [&str; 10] = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    SMALL.get(count as usize).map_or_else(|| count.to_string(), |&word| word.into())
}

pub fn count_of(count: i32, noun: &str) -> String {
    format!("{} {noun}{}", spelt(count), if count == 1 { "" } else { "s" })
}

fn one_or_more<'a>(count: usize, one: &'a str, more: &'a str) -> &'a str {
    if count == 1 { one } else { more }
}

/// "it", "both" or "all three".
fn all_of(count: usize) -> String {
    match count {
        1 => "it".into(),
        2 => "both".into(),
        _ => format!("all {}", spelt(count as i32)),
    }
}

/// Builds the sentences of one comparison.
struct Teller<'a> {
    knowledge: &'a Knowledge<'a>,
    more: &'a [Source],
    fewer: &'a [Source],
    bombs: Vec<Cell>,
    safe: Vec<Cell>,
    told: Wording,
}

impl<'a> Teller<'a> {
    fn new(comparison: &'a Comparison, findings: &Findings, knowledge: &'a Knowledge<'a>) -> Self {
        let of_kind =
            |wanted| findings.iter().filter(|&&(_, is_bomb)| is_bomb == wanted).map(|&(cell, _)| cell).collect();
        let touches = |side: &[Source], cell: Cell| {
            side.iter()
                .any(|&source| numbers_of(&[source]).iter().all(|&own| knowledge.undecided_near(own).contains(&cell)))
        };
        let near = numbers_of(&[&comparison.more[..], &comparison.fewer].concat())
            .into_iter()
            .flat_map(|own| knowledge.undecided_near(own));
        let shared = near.filter(|&cell| touches(&comparison.more, cell) && touches(&comparison.fewer, cell));
        let shared = shared.collect::<BTreeSet<_>>().into_iter().collect();
        let pattern = Pattern::of(comparison, findings);
        let told = Wording {
            pattern,
            nickname: nickname(comparison, knowledge),
            text: Vec::new(),
            numbers: Vec::new(),
            shared,
            findings: findings.clone(),
            inner: Vec::new(),
        };
        Self {
            knowledge,
            more: &comparison.more,
            fewer: &comparison.fewer,
            bombs: of_kind(true),
            safe: of_kind(false),
            told,
        }
    }

    fn say(&mut self, words: impl Into<String>) -> &mut Self {
        self.told.text.push(Phrase::Words(words.into()));
        self
    }

    fn shared(&mut self) -> &mut Self {
        self.told.text.push(Phrase::Shared);
        self
    }

    fn need(&self, sources: &[Source]) -> i32 {
        sources.iter().map(|&source| self.knowledge.need(source)).sum()
    }

    /// Names the numbers of one side.
    fn name(&mut self, sources: &[Source]) -> &mut Self {
        let numbers = numbers_of(sources);
        let is_first = self.told.numbers.first().is_none_or(|(first, _)| numbers.contains(first));
        let side = if is_first { Side::First } else { Side::Second };
        if !numbers.iter().any(|&number| self.told.numbers.contains(&(number, side))) {
            self.told.numbers.extend(numbers.iter().map(|&number| (number, side)));
        }
        if numbers.len() > MOST_LISTED {
            self.say(format!("The {} numbers picked out", spelt(numbers.len() as i32)))
                .told
                .text
                .push(Phrase::Places(numbers));
            return self;
        }
        for (index, &number) in numbers.iter().enumerate() {
            self.say(if index == 0 {
                ""
            } else if index + 1 < numbers.len() {
                ", "
            } else {
                " and "
            });
            self.told.text.push(Phrase::Number(number, side));
        }
        self
    }

    /// As in "needs two more bombs".
    fn needs(&self, sources: &[Source]) -> String {
        let face: i32 = numbers_of(sources)
            .iter()
            .filter_map(|&number| self.knowledge.position.number(number))
            .map(i32::from)
            .sum();
        let bombs = count_of(self.need(sources), if face > self.need(sources) { "more bomb" } else { "bomb" });
        if sources.len() == 1 { format!("needs {bombs}") } else { format!("need {bombs} between them") }
    }

    /// As in "its other cell is safe", where `whose` is "its".
    fn others_are(&mut self, whose: &str, is_bomb: bool) -> &mut Self {
        let cells = if is_bomb { self.bombs.clone() } else { self.safe.clone() };
        let state = if is_bomb {
            one_or_more(cells.len(), "is a bomb", "are bombs")
        } else {
            one_or_more(cells.len(), "is safe", "are safe")
        };
        self.say(if cells.len() == 1 {
            format!("{whose} other covered cell")
        } else {
            format!("{whose} other {} covered cells", spelt(cells.len() as i32))
        });
        self.told.text.push(Phrase::Places(cells));
        self.say(format!(" {state}."))
    }

    fn so_all_are_bombs(&mut self) {
        let cells = self.bombs.clone();
        self.say(format!(", so {}", all_of(cells.len()))).told.text.push(Phrase::Places(cells));
        self.say(one_or_more(self.bombs.len(), " is a bomb.", " are bombs."));
    }

    fn step(mut self) -> Wording {
        let more = self.more;
        let fewer = self.fewer;
        match self.told.pattern {
            Pattern::AllFound => {
                let face = numbers_of(fewer)
                    .first()
                    .and_then(|&number| self.knowledge.position.number(number))
                    .map_or(0, i32::from);
                let found = if face == 0 {
                    " touches no bomb".into()
                } else {
                    format!(" already touches its {}", count_of(face, "bomb"))
                };
                self.name(fewer).say(found).say(", so ").others_are("its", false);
            }
            Pattern::NoRoom => {
                let words = format!(
                    " {}, and has only {} left",
                    self.needs(more),
                    count_of(self.bombs.len() as i32, "covered cell")
                );
                self.name(more).say(words).so_all_are_bombs();
            }
            Pattern::Inside if self.bombs.is_empty() => self.inside(more, fewer),
            Pattern::Inside => self.inside(fewer, more),
            Pattern::Overlap => self.overlap(),
            Pattern::Counting | Pattern::WhatIf => self.counting(),
        }
        self.told
    }

    /// All the cells of `inner` are cells of `outer` too.
    fn inside(&mut self, inner: &[Source], outer: &[Source]) {
        let held = self.need(inner);
        let count = self.told.shared.len();
        let (verb, whose) = if outer.len() == 1 { ("touches", "its") } else { ("touch", "their") };
        if held == 0 {
            let words = format!(" {}, so ", self.needs(outer));
            self.name(inner)
                .say(one_or_more(inner.len(), " has all its bombs", " have all their bombs"))
                .say(", which leaves none for ")
                .shared()
                .say(". ");
            self.name(outer).say(words).others_are(whose, true);
            return;
        }
        let words = format!(" {}, which must be in ", self.needs(inner));
        self.name(inner).say(words).shared().say(". ");
        let words =
            format!(" {verb} {} and {}", if count > 2 { "them all".into() } else { all_of(count) }, self.needs(outer));
        self.name(outer).say(words);
        if self.bombs.is_empty() {
            self.say(if held == 1 { ", so that is the one: " } else { ", so those are the ones: " })
                .others_are(whose, false);
        } else {
            self.say(format!(". Only {} can be there, so ", spelt(held))).others_are(whose, true);
        }
    }

    fn overlap(&mut self) {
        let more = self.more;
        let fewer = self.fewer;
        let most = spelt(self.need(fewer));
        let whose = |side: &[Source]| one_or_more(side.len(), "its", "their");
        let words = format!(" {}, so ", self.needs(fewer));
        let other_words = format!(" {}, so ", self.needs(more));
        self.name(fewer).say(words).shared().say(format!(" can hold only {most}. "));
        self.name(more).say(other_words).others_are(whose(more), true);
        self.say(" Then ")
            .shared()
            .say(format!(" must hold {most}, which is enough for "))
            .name(fewer)
            .say(": ")
            .others_are(whose(fewer), false);
    }

    fn bombs_left(&self) -> String {
        let left = self.knowledge.need(Source::Total);
        format!("{} {} left on the whole board", count_of(left, "bomb"), if left == 1 { "is" } else { "are" })
    }

    fn counting(&mut self) {
        let more = self.more;
        let fewer = self.fewer;
        let left = self.bombs_left();
        if more.is_empty() {
            self.say(format!("Every bomb is found, all {} of them, so ", self.knowledge.position.bombs))
                .others_are("the", false);
        } else if fewer.is_empty() {
            self.say(format!("Just {left}, and only {}", count_of(self.bombs.len() as i32, "covered cell")))
                .so_all_are_bombs();
        } else if fewer == [Source::Total] {
            let words = format!(" {}", self.needs(more));
            self.say(format!("Only {left}. ")).name(more).say(words);
            // Shared bombs are not drawn striped, so a count of striped cells would not match the board.
            if self.bombs.is_empty() {
                self.say(", in ").shared();
            }
            self.say(". ").finish_counting(
                true,
                "That works only if the cells that two of them touch",
                "That leaves none, so ",
            );
        } else {
            let words = format!(" {}, so ", self.needs(fewer));
            let most = spelt(self.need(fewer));
            self.say(text::sentence(&left) + " ")
                .name(fewer)
                .say(words)
                .shared()
                .say(format!(" can hold only {most}. "));
            self.finish_counting(
                false,
                "They only hold that many if the cells that they share",
                "The rest must go elsewhere, so ",
            );
        }
    }

    /// The cells that two of the numbers share are all bombs or all safe, and the far cells the opposite.
    fn finish_counting(&mut self, shares_bombs: bool, of_shared: &str, of_rest: &str) {
        let (twice, rest) =
            if shares_bombs { (self.bombs.clone(), self.safe.len()) } else { (self.safe.clone(), self.bombs.len()) };
        if !twice.is_empty() {
            self.say(of_shared).told.text.push(Phrase::Places(twice));
            self.say(if shares_bombs { " are bombs." } else { " are safe." }).say(if rest > 0 { " " } else { "" });
        }
        if rest > 0 {
            self.say(of_rest).others_are("the", !shares_bombs);
        }
    }

    fn contradiction(mut self) -> Wording {
        let more = self.more;
        let fewer = self.fewer;
        let left = self.bombs_left();
        let room = self.knowledge.slack(&Comparison { more: more.into(), fewer: fewer.into() }) + self.need(more)
            - self.need(fewer);
        let most = spelt(self.need(fewer));
        let cells = |noun| count_of(room, noun);
        match (more, fewer) {
            ([], [Source::Total]) => self.say(format!(
                "That makes more than the {} of the whole board.",
                count_of(self.knowledge.position.bombs as i32, "bomb")
            )),
            ([], _) => self.say("But then ").name(fewer).say(" touches too many bombs."),
            ([Source::Total], []) => self.say(format!("But then {left}, with {} for them.", cells("covered cell"))),
            (_, []) => {
                let words = format!(" {}, and has {} left.", self.needs(more), cells("covered cell"));
                self.say("But then ").name(more).say(words)
            }
            (_, [Source::Total]) => {
                let words = format!(" {}, in ", self.needs(more));
                self.say(format!("But then only {left}. ")).name(more).say(words).shared().say(if room > 0 {
                    ", and cannot share enough of them."
                } else {
                    "."
                })
            }
            ([Source::Total], _) => self.say(format!("But then {left}. ")).name(fewer).say(format!(
                " can hold only {most}, and there {} {}.",
                if room == 1 { "is" } else { "are" },
                cells("other covered cell")
            )),
            _ => {
                let allowed = format!(
                    " allows {}{} in ",
                    if self.need(fewer) > 0 { "only " } else { "" },
                    count_of(self.need(fewer), "bomb")
                );
                let words = format!(" {}, and has {}.", self.needs(more), cells("other covered cell"));
                self.say("But then ").name(fewer).say(allowed).shared().say(", while ").name(more).say(words)
            }
        };
        self.told.pattern = Pattern::WhatIf;
        self.told.nickname = None;
        self.told
    }
}

fn numbers_of(sources: &[Source]) -> Vec<Cell> {
    sources.iter().filter_map(|&source| if let Source::Number(cell) = source { Some(cell) } else { None }).collect()
}

/// Players name two numbers that stand side by side, with those in line beyond them, by the bombs
/// that each still needs.
pub(super) fn nickname(comparison: &Comparison, knowledge: &Knowledge) -> Option<String> {
    let board = knowledge.position.board;
    let (&[Source::Number(high)], &[Source::Number(low)]) = (&comparison.more[..], &comparison.fewer[..]) else {
        return None;
    };
    if board.grid != Grid::Square || board.squared_distance(high, low) != 1 {
        return None;
    }
    let (x, y) = board.place(low);
    let (high_x, high_y) = board.place(high);
    let in_line = |index: i32| {
        board.cell(x + index * (high_x - x), y + index * (high_y - y)).filter(|&cell| knowledge.position.is_open(cell))
    };
    let line: Vec<Source> = (0..4).map_while(in_line).map(Source::Number).collect();
    let needs: Vec<i32> = line.iter().map(|&number| knowledge.need(number)).collect();
    let is_along_wall = |middle: &[Source]| middle.iter().all(|&number| knowledge.room(number) == 3);
    let length = match needs[..] {
        [1, 2, 2, 1] if is_along_wall(&line[1..3]) => 4,
        [1, 2, 1, ..] if is_along_wall(&line[1..2]) => 3,
        [1, 1 | 2, ..] => 2,
        _ => return None,
    };
    let is_reduced = numbers_of(&line[..length])
        .iter()
        .zip(&needs)
        .any(|(&number, &need)| knowledge.position.number(number) != Some(need as u8));
    let name = needs[..length].iter().map(i32::to_string).collect::<Vec<_>>().join("-");
    Some(if is_reduced { format!("reduced {name}") } else { name })
}
