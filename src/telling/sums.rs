//! The slides of a comparison in which several numbers are added up, each in a colour of its own.

use super::claim::{Claim, Side};
use super::slide::CountedGroup;
use super::teller::{Teller, of_kind};
use crate::explain::{Findings, Source};

impl Teller<'_> {
    /// One number needs as many bombs as two others allow it, or more.
    pub(super) fn one_exceeds_sum(&mut self, one: Source, findings: &Findings) {
        let sum = self.add_up(&self.fewer.clone());
        let number = self.named(one);
        let bombs = of_kind(findings, true);
        self.conclude(vec![Claim::SharedAtMostSum, Claim::Needs(number), Claim::SoBombs], &[one], &bombs);
        let mut claims = if bombs.is_empty() {
            vec![Claim::Needs(number), Claim::MustBeShared(sum)]
        } else {
            vec![Claim::RestIsShared(number, sum)]
        };
        claims.extend([Claim::MakesGroupsFull, Claim::SoSafe]);
        self.conclude(claims, &[one], &of_kind(findings, false));
    }

    /// Two numbers need as many bombs as a third allows them, or more.
    pub(super) fn sum_exceeds_one(&mut self, one: Source, findings: &Findings) {
        let sum = self.add_up(&self.more.clone());
        let number = self.named(one);
        let bombs = of_kind(findings, true);
        if !bombs.is_empty() {
            self.show(vec![Claim::Needs(number), Claim::SumExceedsShared(number.needs)], &[one]);
            self.conclude(vec![Claim::RestOfSumIsOutside(sum - number.needs), Claim::SoBombs], &[], &bombs);
        }
        let claims = if bombs.is_empty() {
            vec![Claim::SumTouches(number), Claim::MakesItFull(number), Claim::SoSafe]
        } else {
            vec![Claim::RestOfSumIsShared(number.needs), Claim::MakesFullSoSafe(number)]
        };
        self.conclude(claims, &[one], &of_kind(findings, false));
    }

    /// Shows numbers that share no cell with each other, and returns what they need together.
    pub(super) fn add_up(&mut self, numbers: &[Source]) -> i32 {
        let mut claims = Vec::new();
        for &number in numbers {
            claims.push(self.add_group(number));
        }
        claims.push(Claim::SumOfApart);
        self.show(claims, &[]);
        self.first = numbers.to_vec();
        self.blank.shared = self.shared_cells();
        self.blank.sum()
    }

    /// Some numbers need all the bombs that are left.
    pub(super) fn count_to_safe_cells(&mut self, findings: &Findings) {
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
    pub(super) fn count_to_bombs(&mut self, findings: &Findings) {
        self.show_plain_cells_first(false, findings);
        let (bombs, safe) = self.still_open(findings);
        if self.fewer.is_empty() {
            return self.conclude(vec![Claim::BombsFillBoard(bombs.len() as i32), Claim::SoBombs], &[], &bombs);
        }
        self.count(&self.fewer.clone());
        let left = self.knowledge.need(Source::Total);
        let over = bombs.len() as i32;
        self.conclude(vec![Claim::SumLeaves { left, over }, Claim::SoBombs], &[], &bombs);
        if let Some(&(tried, _)) = safe.first() {
            self.show(vec![Claim::SumHasTheRest], &[]);
            let owners = self.blank.groups.iter().filter(|group| group.cells.contains(&tried)).count() as i32;
            self.blank.example = vec![(tried, true)];
            self.show(vec![Claim::SharingFillsEarly(self.blank.sum() + 1 - owners)], &[]);
            self.blank.example.clear();
            self.conclude(vec![Claim::NoneIsShared, Claim::SoSafe], &[], &safe);
        }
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
            (&[only], true) => Claim::NoRoom(self.mention(only, Side::First)),
            (&[only], false) => Claim::Needs(self.mention(only, Side::First)),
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
    pub(super) fn count(&mut self, numbers: &[Source]) {
        let left = self.knowledge.need(Source::Total);
        for &number in numbers {
            for cell in self.cells_of(&[number]) {
                let is_in_another = self.blank.groups.iter().any(|other| other.cells.contains(&cell));
                if is_in_another && !self.blank.shared.contains(&cell) {
                    self.blank.shared.push(cell);
                }
            }
            let needs = self.add_group(number);
            if self.blank.groups.len() == 1 {
                self.show(vec![Claim::BombsLeft(left), needs], &[]);
            } else {
                self.show(vec![needs, Claim::SumSoFar(left), Claim::GroupsShare], &[]);
            }
        }
    }

    /// Gives a number the next colour, on all later slides, and returns what it needs.
    fn add_group(&mut self, number: Source) -> Claim {
        let mention = self.mention(number, Side::Group(self.blank.groups.len() as u8));
        self.blank.groups.push(CountedGroup { cells: self.cells_of(&[number]), number: mention });
        self.blank.numbers.push((mention.cell, mention.side));
        Claim::Needs(mention)
    }
}
