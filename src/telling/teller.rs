//! Breaks one comparison into slides, with one inference on each.

use super::claim::{Claim, Mention, Need, Side, Which};
use super::slide::{CountedGroup, Slide};
use crate::explain::{Comparison, Findings, Knowledge, Source};
use crate::game::Seen;
use crate::grid::Cell;
use crate::tiling::Tiling;

pub struct Teller<'a> {
    knowledge: Knowledge<'a>,
    more: Vec<Source>,
    fewer: Vec<Source>,
    /// What every slide starts as.
    blank: Slide,
    /// The side that is spoken of first.
    first: Vec<Source>,
    slides: Vec<Slide>,
}

fn of_kind(findings: &Findings, are_bombs: bool) -> Findings {
    findings.iter().copied().filter(|&(_, is_bomb)| is_bomb == are_bombs).collect()
}

impl<'a> Teller<'a> {
    pub fn new(comparison: &Comparison, knowledge: &Knowledge<'a>, blank: Slide) -> Self {
        let Comparison { more, fewer } = comparison.clone();
        Self { knowledge: knowledge.clone(), more, fewer, blank, first: Vec::new(), slides: Vec::new() }
    }

    /// For a comparison that settles `findings`.
    pub fn step(mut self, findings: &Findings) -> Vec<Slide> {
        let more = self.more.clone();
        let fewer = self.fewer.clone();
        let left = self.knowledge.need(Source::Total);
        match (&more[..], &fewer[..]) {
            ([], [Source::Total]) => self.conclude(vec![Claim::AllBombsFound, Claim::SoSafe], &[], findings),
            ([Source::Total], []) => self.conclude(vec![Claim::BombsFillBoard(left), Claim::SoBombs], &[], findings),
            ([], _) => {
                let full = Claim::Needs(self.need(&fewer));
                self.conclude(vec![full, Claim::SoSafe], &fewer, findings);
            }
            (_, []) => {
                let no_room = Claim::NoRoom(self.need(&more));
                self.conclude(vec![no_room, Claim::SoBombs], &more, findings);
            }
            (_, [Source::Total]) => self.count_to_safe_cells(findings),
            ([Source::Total], _) => self.count_to_bombs(findings),
            _ => self.compare(findings),
        }
        self.slides
    }

    /// For a comparison that cannot hold.
    pub fn contradiction(mut self) -> Vec<Slide> {
        let more = self.more.clone();
        let fewer = self.fewer.clone();
        for &source in more.iter().chain(&fewer) {
            if self.breaks_alone(source) {
                return self.slides;
            }
        }
        let left = self.knowledge.need(Source::Total);
        if fewer == [Source::Total] {
            self.count(&more);
            self.show(vec![Claim::SumIsTooHigh(left)], &[]);
        } else if more == [Source::Total] {
            self.count(&fewer);
            self.show(vec![Claim::SumIsTooLow(left)], &[]);
        } else {
            self.show_limit();
            let need = self.need(&more);
            let most = self.need(&fewer).bombs;
            let room = need.bombs + self.knowledge.slack(&Comparison { more: more.clone(), fewer });
            self.show(vec![Claim::Needs(need), Claim::OnlyRoomBeside(most, room)], &more);
        }
        self.slides
    }

    /// Tells so, if `source` cannot hold whatever the others say.
    fn breaks_alone(&mut self, source: Source) -> bool {
        let bombs = self.knowledge.need(source);
        let room = self.knowledge.room(source);
        let claims = match source {
            _ if (0..=room).contains(&bombs) => return false,
            Source::Total if bombs < 0 => vec![Claim::TooManyOnBoard],
            Source::Total => vec![Claim::NoRoomForAll(bombs)],
            Source::Number(cell) if bombs < 0 => vec![Claim::TooManyBombs(self.mention(cell, Side::First, &[]))],
            Source::Number(_) => vec![Claim::Needs(self.lone_need(source)), Claim::OnlyRoomFor(room)],
        };
        self.first = vec![source];
        self.show(claims, &[source]);
        true
    }

    /// Numbers against numbers.
    fn compare(&mut self, findings: &Findings) {
        let more = self.more.clone();
        let fewer = self.fewer.clone();
        let bombs = of_kind(findings, true);
        let safe = of_kind(findings, false);
        if bombs.is_empty() {
            self.first = more.clone();
            self.blank.shared = self.shared_cells();
            let inner = self.need(&more);
            let held = inner.bombs;
            self.show(vec![Claim::Needs(inner), Claim::MustBeShared(held)], &more);
            let full = Claim::MakesFull(self.need(&fewer));
            return self.conclude(vec![full, Claim::SoSafe], &fewer, &safe);
        }
        self.show_limit();
        let most = self.need(&fewer).bombs;
        let needs_more = Claim::NeedsMoreThanShared(self.need(&more), most);
        self.conclude(vec![needs_more, Claim::SoBombs], &more, &bombs);
        if safe.is_empty() {
            return;
        }
        if most == 0 {
            let full = Claim::Needs(self.need(&fewer));
            return self.conclude(vec![full, Claim::SoSafe], &fewer, &safe);
        }
        let rest = Claim::RestIsShared(Need { bombs: most, ..self.need(&more) });
        let full = Claim::MakesFullSoSafe(self.need(&fewer));
        self.conclude(vec![rest, full], &[more, fewer].concat(), &safe);
    }

    /// The most that the shared cells can hold.
    fn show_limit(&mut self) {
        let fewer = self.fewer.clone();
        self.first = fewer.clone();
        self.blank.shared = self.shared_cells();
        let need = self.need(&fewer);
        let most = need.bombs;
        self.show(vec![Claim::Needs(need), Claim::SharedAtMost(most)], &fewer);
    }

    /// Some numbers need all the bombs that are left.
    fn count_to_safe_cells(&mut self, findings: &Findings) {
        self.show_plain_cells_first(true, findings);
        let (bombs, safe) = self.still_open(findings);
        if self.more.is_empty() {
            return self.conclude(vec![Claim::AllBombsFound, Claim::SoSafe], &[], &safe);
        }
        self.count(&self.more.clone());
        if bombs.is_empty() {
            return self.conclude(vec![Claim::SumIsAll, Claim::SoSafe], &[], &safe);
        }
        let left = self.knowledge.need(Source::Total);
        self.conclude(vec![Claim::SumNeedsSharing(left), Claim::SoBombs], &[], &bombs);
        self.conclude(vec![Claim::SumTakesTheRest(left), Claim::SoSafe], &[], &safe);
    }

    /// Some numbers leave only just enough room for the bombs that are left.
    fn count_to_bombs(&mut self, findings: &Findings) {
        self.show_plain_cells_first(false, findings);
        let (bombs, safe) = self.still_open(findings);
        if self.fewer.is_empty() {
            return self.conclude(vec![Claim::BombsFillBoard(bombs.len() as i32), Claim::SoBombs], &[], &bombs);
        }
        self.count(&self.fewer.clone());
        let leaves = Claim::SumLeaves { left: self.knowledge.need(Source::Total), over: bombs.len() as i32 };
        self.conclude(vec![leaves, Claim::SoBombs], &[], &bombs);
        self.conclude(vec![Claim::SumForbidsSharing, Claim::SoSafe], &[], &safe);
    }

    /// The bombs and the safe cells among `findings` that no slide has settled yet.
    fn still_open(&self, findings: &Findings) -> (Findings, Findings) {
        findings.iter().filter(|&&(cell, _)| self.knowledge.is_undecided(cell)).partition(|&&(_, is_bomb)| is_bomb)
    }

    /// Numbers that settle their cells alone would only lengthen the sum, so they are taken out of it.
    fn show_plain_cells_first(&mut self, are_bombs: bool, findings: &Findings) {
        let side = if are_bombs { self.more.clone() } else { self.fewer.clone() };
        let is_plain =
            |&source: &Source| self.knowledge.need(source) == if are_bombs { self.knowledge.room(source) } else { 0 };
        let (mut plain, mut others): (Vec<Source>, Vec<Source>) = side.into_iter().partition(is_plain);
        plain.retain(|&source| self.knowledge.room(source) > 0);
        let mut settled: Findings = self.cells_of(&plain).into_iter().map(|cell| (cell, are_bombs)).collect();
        // Within a supposition, two ways of settling a cell can disagree.
        if settled.iter().any(|&(cell, _)| findings.contains(&(cell, !are_bombs))) {
            return;
        }
        let reason = match (&plain[..], are_bombs) {
            (&[only], true) => Claim::NoRoom(self.lone_need(only)),
            (&[only], false) => Claim::Needs(self.lone_need(only)),
            (_, true) => Claim::EachHasNoRoom,
            (_, false) => Claim::EachIsFull,
        };
        self.first = plain.clone();
        self.conclude(vec![reason, if are_bombs { Claim::SoBombs } else { Claim::SoSafe }], &plain, &settled);
        for (cell, is_bomb) in settled.drain(..) {
            self.knowledge.learn(cell, is_bomb);
        }
        others.retain(|&source| self.knowledge.room(source) > 0);
        if are_bombs {
            self.more = others;
        } else {
            self.fewer = others;
        }
    }

    /// Adds up what these numbers need, one at a time.
    fn count(&mut self, numbers: &[Source]) {
        let left = self.knowledge.need(Source::Total);
        for (index, number) in (0..=u8::MAX).cycle().zip(numbers.iter().filter_map(|source| source.cell())) {
            let group = CountedGroup {
                cells: self.cells_of(&[Source::Number(number)]),
                bombs: self.knowledge.need(Source::Number(number)),
            };
            let is_in_another = |cell: &&Cell| self.blank.groups.iter().any(|other| other.cells.contains(cell));
            let shared: Vec<Cell> = group.cells.iter().filter(is_in_another).copied().collect();
            let need = Need { numbers: vec![self.mention(number, Side::Group(index), &[])], bombs: group.bombs };
            let mut claims = vec![Claim::Needs(need), Claim::SumSoFar(left)];
            if !shared.is_empty() {
                claims.insert(1, Claim::GroupsShare);
            }
            self.blank.shared = shared;
            self.blank.groups.push(group);
            self.blank.numbers.push((number, Side::Group(index)));
            self.show(claims, &[]);
        }
        self.blank.shared.clear();
    }

    fn cells_of(&self, sources: &[Source]) -> Vec<Cell> {
        let mut cells = Vec::new();
        for number in sources.iter().filter_map(|source| source.cell()) {
            cells.extend(self.knowledge.undecided_near(number));
        }
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    fn shared_cells(&self) -> Vec<Cell> {
        let mut shared = self.cells_of(&self.more);
        let theirs = self.cells_of(&self.fewer);
        shared.retain(|cell| theirs.contains(cell));
        shared
    }

    fn side_of(&self, source: Source) -> Side {
        if self.first.is_empty() || self.first.contains(&source) { Side::First } else { Side::Second }
    }

    /// Of one side.
    fn need(&self, sources: &[Source]) -> Need {
        let company: Vec<Cell> = sources.iter().filter_map(|source| source.cell()).collect();
        let mut need = Need { numbers: Vec::new(), bombs: 0 };
        for &source in sources {
            need.bombs += self.knowledge.need(source);
            if let Source::Number(cell) = source {
                need.numbers.push(self.mention(cell, self.side_of(source), &company));
            }
        }
        need
    }

    /// Of a number that has its slide to itself.
    fn lone_need(&self, source: Source) -> Need {
        let numbers = source.cell().map(|cell| self.mention(cell, Side::First, &[]));
        Need { numbers: Vec::from_iter(numbers), bombs: self.knowledge.need(source) }
    }

    fn mention(&self, cell: Cell, side: Side, company: &[Cell]) -> Mention {
        let position = self.knowledge.position();
        let tiling = Tiling::new(position.board().grid(), 100);
        let centre = |cell: Cell| tiling.middle_of(cell, position.board());
        let alike: Vec<_> = company
            .iter()
            .filter(|&&other| position.number(other) == position.number(cell))
            .map(|&other| centre(other))
            .collect();
        let own = centre(cell);
        let across: Vec<i32> = alike.iter().map(|other| other.x - own.x).collect();
        let down: Vec<i32> = alike.iter().map(|other| other.y - own.y).collect();
        let which = match (alike.len(), place_among(&across), place_among(&down)) {
            (..=1, ..) => None,
            (_, Some(is_first), _) if spread(&across) >= spread(&down) => {
                Some(if is_first { Which::Left } else { Which::Right })
            }
            (_, _, Some(is_first)) => Some(if is_first { Which::Upper } else { Which::Lower }),
            (_, Some(is_first), None) => Some(if is_first { Which::Left } else { Which::Right }),
            (_, None, None) => Some(Which::Middle),
        };
        let needs = self.knowledge.need(Source::Number(cell));
        Mention { cell, value: position.number(cell).unwrap_or_default(), needs, side, which }
    }

    fn show(&mut self, mut claims: Vec<Claim>, lit: &[Source]) {
        let is_marked = |&cell: &Cell| self.knowledge.position().seen()[cell] == Seen::Marked;
        let has_told_of_marks = self.slides.iter().any(|slide| slide.claims.contains(&Claim::UnprovedMarks));
        if !has_told_of_marks && self.blank.shared.iter().any(is_marked) {
            claims.push(Claim::UnprovedMarks);
        }
        let mut slide = Slide { claims, ..self.blank.clone() };
        slide.numbers.extend(lit.iter().filter_map(|&source| Some((source.cell()?, self.side_of(source)))));
        if !slide.claims.iter().any(Claim::is_of_shared_cells) {
            slide.shared.clear();
        }
        self.slides.push(slide);
    }

    /// Shows nothing if there are no `findings`.
    fn conclude(&mut self, mut claims: Vec<Claim>, lit: &[Source], findings: &Findings) {
        if findings.is_empty() {
            return;
        }
        let seen = &self.knowledge.position().seen();
        let wrong_marks = findings.iter().filter(|&&(cell, is_bomb)| !is_bomb && seen[cell] == Seen::Marked).count();
        if wrong_marks > 0 && !self.blank.is_supposed() {
            claims.push(Claim::WrongMarks(wrong_marks));
        }
        self.show(claims, lit);
        if let Some(slide) = self.slides.last_mut() {
            slide.findings = findings.clone();
        }
        self.blank.earlier.extend(findings);
    }
}

/// Of offsets from one of them: whether that one is alone at the start, or alone at the end.
fn place_among(offsets: &[i32]) -> Option<bool> {
    let others = offsets.len().saturating_sub(1);
    if offsets.iter().filter(|&&offset| offset > 0).count() == others {
        Some(true)
    } else if offsets.iter().filter(|&&offset| offset < 0).count() == others {
        Some(false)
    } else {
        None
    }
}

fn spread(offsets: &[i32]) -> i32 {
    offsets.iter().max().unwrap_or(&0) - offsets.iter().min().unwrap_or(&0)
}
