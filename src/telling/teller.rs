//! Breaks one comparison into slides, with one inference on each.

use super::claim::{Claim, Mention, Side};
use super::slide::Slide;
use crate::explain::{Comparison, Findings, Knowledge, Source};
use crate::game::Seen;
use crate::grid::Cell;

pub struct Teller<'a> {
    pub(super) knowledge: Knowledge<'a>,
    pub(super) more: Vec<Source>,
    pub(super) fewer: Vec<Source>,
    /// What every slide starts as.
    pub(super) blank: Slide,
    /// The side that is spoken of first.
    pub(super) first: Vec<Source>,
    pub(super) slides: Vec<Slide>,
}

pub(super) fn of_kind(findings: &Findings, are_bombs: bool) -> Findings {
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
            (_, [Source::Total]) => self.count_to_safe_cells(findings),
            ([Source::Total], _) => self.count_to_bombs(findings),
            ([], &[full]) => self.conclude(vec![Claim::Needs(self.named(full)), Claim::SoSafe], &fewer, findings),
            (&[cramped], []) => {
                self.conclude(vec![Claim::NoRoom(self.named(cramped)), Claim::SoBombs], &more, findings)
            }
            (&[larger], &[smaller]) => self.compare(larger, smaller, findings),
            (&[larger], _) => self.one_exceeds_sum(larger, findings),
            (_, &[smaller]) => self.sum_exceeds_one(smaller, findings),
            // The engine sets several numbers only against one, or against the total.
            _ => {}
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
        let needed: i32 = more.iter().map(|&source| self.knowledge.need(source)).sum();
        let room = needed + self.knowledge.slack(&Comparison { more: more.clone(), fewer: fewer.clone() });
        match (&more[..], &fewer[..]) {
            (_, [Source::Total]) => {
                self.count(&more);
                self.show(vec![Claim::SumIsTooHigh(left)], &[]);
            }
            ([Source::Total], _) => {
                self.count(&fewer);
                self.show(vec![Claim::SumIsTooLow(left)], &[]);
            }
            (&[larger], &[smaller]) => {
                let most = self.show_limit(smaller);
                self.show(vec![Claim::Needs(self.named(larger)), Claim::OnlyRoomBeside(most, room)], &more);
            }
            (&[larger], _) => {
                self.add_up(&fewer);
                let needs = Claim::Needs(self.named(larger));
                self.show(vec![Claim::SharedAtMostSum, needs, Claim::OnlyRoomFor(room)], &more);
            }
            (_, &[smaller]) => {
                self.add_up(&more);
                let smaller = self.named(smaller);
                let limit = Claim::SharedAtMost(smaller.needs);
                self.show(vec![Claim::Needs(smaller), limit, Claim::OnlyRoomForSum(room)], &fewer);
            }
            _ => {}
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
            Source::Number(_) if bombs < 0 => vec![Claim::TooManyBombs(self.mention(source, Side::First))],
            Source::Number(_) => vec![Claim::Needs(self.mention(source, Side::First)), Claim::OnlyRoomFor(room)],
        };
        if let Source::Number(number) = source
            && bombs < 0
        {
            let board = self.knowledge.position().board();
            self.blank.excess =
                board.neighbours(number).filter(|&near| self.knowledge.of(near) == Some(true)).collect();
        }
        self.first = vec![source];
        self.show(claims, &[source]);
        true
    }

    /// One number against another.
    fn compare(&mut self, more: Source, fewer: Source, findings: &Findings) {
        let bombs = of_kind(findings, true);
        let safe = of_kind(findings, false);
        if bombs.is_empty() {
            self.first = vec![more];
            self.blank.shared = self.shared_cells();
            let inner = self.named(more);
            self.show(vec![Claim::Needs(inner), Claim::MustBeShared(inner.needs)], &[more]);
            let outer = self.named(fewer);
            let claims = vec![Claim::AlsoTouch(outer), Claim::MakesItFull(outer), Claim::SoSafe];
            return self.conclude(claims, &[fewer], &safe);
        }
        let most = self.show_limit(fewer);
        self.conclude(vec![Claim::NeedsMoreThanShared(self.named(more), most), Claim::SoBombs], &[more], &bombs);
        if most == 0 {
            return self.conclude(vec![Claim::Needs(self.named(fewer)), Claim::SoSafe], &[fewer], &safe);
        }
        let claims = vec![Claim::RestIsShared(self.named(more), most), Claim::MakesFullSoSafe(self.named(fewer))];
        self.conclude(claims, &[more, fewer], &safe);
    }

    /// The most that the shared cells can hold, which it returns.
    fn show_limit(&mut self, fewer: Source) -> i32 {
        self.first = vec![fewer];
        self.blank.shared = self.shared_cells();
        let number = self.named(fewer);
        self.show(vec![Claim::Needs(number), Claim::SharedAtMost(number.needs)], &[fewer]);
        number.needs
    }

    pub(super) fn cells_of(&self, sources: &[Source]) -> Vec<Cell> {
        let mut cells = Vec::new();
        for number in sources.iter().filter_map(|source| source.cell()) {
            cells.extend(self.knowledge.undecided_near(number));
        }
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    pub(super) fn shared_cells(&self) -> Vec<Cell> {
        let mut shared = self.cells_of(&self.more);
        let theirs = self.cells_of(&self.fewer);
        shared.retain(|cell| theirs.contains(cell));
        shared
    }

    fn side_of(&self, source: Source) -> Side {
        if self.first.is_empty() || self.first.contains(&source) { Side::First } else { Side::Second }
    }

    pub(super) fn named(&self, number: Source) -> Mention {
        self.mention(number, self.side_of(number))
    }

    pub(super) fn mention(&self, number: Source, side: Side) -> Mention {
        let position = self.knowledge.position();
        let cell = number.cell().unwrap_or(Cell(0));
        let has_supposed_bomb = match self.blank.queried.first() {
            Some(&(supposed, Some(true))) => position.board().neighbours(cell).any(|near| near == supposed),
            _ => false,
        };
        let value = position.number(cell).unwrap_or_default();
        Mention { cell, value, needs: self.knowledge.need(number), side, has_supposed_bomb }
    }

    pub(super) fn show(&mut self, mut claims: Vec<Claim>, lit: &[Source]) {
        let is_marked = |&cell: &Cell| self.knowledge.position().seen()[cell] == Seen::Marked;
        let has_told_of_marks = self.slides.iter().any(|slide| slide.claims.contains(&Claim::UnprovedMarks));
        if !has_told_of_marks && self.blank.shared.iter().any(is_marked) {
            claims.push(Claim::UnprovedMarks);
        }
        if self.blank.shared.is_empty() {
            claims.retain(|claim| *claim != Claim::GroupsShare);
        }
        let mut slide = Slide { claims, ..self.blank.clone() };
        slide.numbers.extend(lit.iter().filter_map(|&source| Some((source.cell()?, self.side_of(source)))));
        if !slide.claims.iter().any(Claim::is_of_shared_cells) {
            slide.shared.clear();
        }
        self.slides.push(slide);
    }

    /// Shows nothing if there are no `findings`.
    pub(super) fn conclude(&mut self, mut claims: Vec<Claim>, lit: &[Source], findings: &Findings) {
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
