//! The slides of one comparison as they are being made, with what they know of its numbers.

use super::claim::{Claim, Mention, Side};
use super::slide::Slide;
use crate::explain::{Comparison, Findings, Knowledge, Source};
use crate::game::Seen;
use crate::grid::Cell;

pub struct Teller<'a> {
    pub knowledge: Knowledge<'a>,
    pub more: Vec<Source>,
    pub fewer: Vec<Source>,
    /// What every slide starts as.
    pub blank: Slide,
    /// The side that is spoken of first.
    pub first: Vec<Source>,
    pub slides: Vec<Slide>,
}

pub fn of_kind(findings: &Findings, are_bombs: bool) -> Findings {
    findings.iter().copied().filter(|&(_, is_bomb)| is_bomb == are_bombs).collect()
}

impl<'a> Teller<'a> {
    pub fn new(comparison: &Comparison, knowledge: &Knowledge<'a>, blank: Slide) -> Self {
        let Comparison { more, fewer } = comparison.clone();
        Self { knowledge: knowledge.clone(), more, fewer, blank, first: Vec::new(), slides: Vec::new() }
    }

    pub fn cells_of(&self, sources: &[Source]) -> Vec<Cell> {
        let mut cells = Vec::new();
        for number in sources.iter().filter_map(|source| source.cell()) {
            cells.extend(self.knowledge.undecided_near(number));
        }
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    pub fn shared_cells(&self) -> Vec<Cell> {
        let mut shared = self.cells_of(&self.more);
        let theirs = self.cells_of(&self.fewer);
        shared.retain(|cell| theirs.contains(cell));
        shared
    }

    fn side_of(&self, source: Source) -> Side {
        if self.first.is_empty() || self.first.contains(&source) { Side::First } else { Side::Second }
    }

    pub fn named(&self, number: Source) -> Mention {
        self.mention(number, self.side_of(number))
    }

    pub fn mention(&self, number: Source, side: Side) -> Mention {
        let position = self.knowledge.position();
        let cell = number.cell().unwrap_or(Cell(0));
        let has_supposed_bomb = match self.blank.queried.first() {
            Some(&(supposed, Some(true))) => position.board().neighbours(cell).any(|near| near == supposed),
            _ => false,
        };
        let value = position.number(cell).unwrap_or_default();
        Mention { cell, value, needs: self.knowledge.need(number), side, has_supposed_bomb }
    }

    pub fn show(&mut self, mut claims: Vec<Claim>, lit: &[Source]) {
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
    pub fn conclude(&mut self, mut claims: Vec<Claim>, lit: &[Source], findings: &Findings) {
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
