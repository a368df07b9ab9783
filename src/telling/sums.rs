//! The slides of a comparison in which several numbers are added up, each in a colour of its own.

use super::claim::{Claim, Side};
use super::slide::CountedGroup;
use super::teller::{Teller, of_kind};
use crate::explain::{Findings, Source};

/// One number needs as many bombs as two others allow it, or more.
pub fn one_exceeds_sum(teller: &mut Teller, one: Source, findings: &Findings) {
    let fewer = teller.fewer.clone();
    let sum = add_up(teller, &fewer);
    let number = teller.named(one);
    let bombs = of_kind(findings, true);
    teller.conclude(vec![Claim::SharedAtMostSum, Claim::Needs(number), Claim::SoBombs], &[one], &bombs);
    let mut claims = if bombs.is_empty() {
        vec![Claim::Needs(number), Claim::MustBeShared(sum)]
    } else {
        vec![Claim::RestIsShared(number, sum)]
    };
    claims.extend([Claim::MakesGroupsFull, Claim::SoSafe]);
    teller.conclude(claims, &[one], &of_kind(findings, false));
}

/// Two numbers need as many bombs as a third allows them, or more.
pub fn sum_exceeds_one(teller: &mut Teller, one: Source, findings: &Findings) {
    let more = teller.more.clone();
    let sum = add_up(teller, &more);
    let number = teller.named(one);
    let bombs = of_kind(findings, true);
    if !bombs.is_empty() {
        teller.show(vec![Claim::Needs(number), Claim::SumExceedsShared(number.needs)], &[one]);
        teller.conclude(vec![Claim::RestOfSumIsOutside(sum - number.needs), Claim::SoBombs], &[], &bombs);
    }
    let claims = if bombs.is_empty() {
        vec![Claim::SumTouches(number), Claim::MakesItFull(number), Claim::SoSafe]
    } else {
        vec![Claim::RestOfSumIsShared(number.needs), Claim::MakesFullSoSafe(number)]
    };
    teller.conclude(claims, &[one], &of_kind(findings, false));
}

/// Shows numbers that share no cell with each other, and returns what they need together.
pub fn add_up(teller: &mut Teller, numbers: &[Source]) -> i32 {
    let mut claims = Vec::new();
    for &number in numbers {
        claims.push(add_group(teller, number));
    }
    claims.push(Claim::SumOfApart);
    teller.show(claims, &[]);
    teller.first = numbers.to_vec();
    teller.blank.shared = teller.shared_cells();
    teller.blank.sum()
}

/// Some numbers need all the bombs that are left.
pub fn count_to_safe_cells(teller: &mut Teller, findings: &Findings) {
    show_plain_cells_first(teller, true, findings);
    let (bombs, safe) = still_open(teller, findings);
    if teller.more.is_empty() {
        return teller.conclude(vec![Claim::AllBombsFound, Claim::SoSafe], &[], &safe);
    }
    let more = teller.more.clone();
    count(teller, &more);
    if bombs.is_empty() {
        return teller.conclude(vec![Claim::SumIsAll, Claim::SoSafe], &[], &safe);
    }
    let left = teller.knowledge.need(Source::Total);
    teller.conclude(vec![Claim::SumNeedsSharing(left), Claim::SoBombs], &[], &bombs);
    teller.conclude(vec![Claim::SumTakesTheRest(left), Claim::SoSafe], &[], &safe);
}

/// Some numbers leave only just enough room for the bombs that are left.
pub fn count_to_bombs(teller: &mut Teller, findings: &Findings) {
    show_plain_cells_first(teller, false, findings);
    let (bombs, safe) = still_open(teller, findings);
    if teller.fewer.is_empty() {
        return teller.conclude(vec![Claim::BombsFillBoard(bombs.len() as i32), Claim::SoBombs], &[], &bombs);
    }
    let fewer = teller.fewer.clone();
    count(teller, &fewer);
    let left = teller.knowledge.need(Source::Total);
    let over = bombs.len() as i32;
    teller.conclude(vec![Claim::SumLeaves { left, over }, Claim::SoBombs], &[], &bombs);
    if let Some(&(tried, _)) = safe.first() {
        teller.show(vec![Claim::SumHasTheRest], &[]);
        let owners = teller.blank.groups.iter().filter(|group| group.cells.contains(&tried)).count() as i32;
        teller.blank.example = vec![(tried, true)];
        teller.show(vec![Claim::SharingFillsEarly(teller.blank.sum() + 1 - owners)], &[]);
        teller.blank.example.clear();
        teller.conclude(vec![Claim::NoneIsShared, Claim::SoSafe], &[], &safe);
    }
}

/// The bombs and the safe cells among `findings` that no slide has settled yet.
fn still_open(teller: &Teller, findings: &Findings) -> (Findings, Findings) {
    findings.iter().filter(|&&(cell, _)| teller.knowledge.is_undecided(cell)).partition(|&&(_, is_bomb)| is_bomb)
}

/// Numbers that settle their cells alone would only lengthen the sum, so they are taken out of it.
fn show_plain_cells_first(teller: &mut Teller, are_bombs: bool, findings: &Findings) {
    let side = if are_bombs { teller.more.clone() } else { teller.fewer.clone() };
    let is_plain =
        |&source: &Source| teller.knowledge.need(source) == if are_bombs { teller.knowledge.room(source) } else { 0 };
    let (mut plain, mut others): (Vec<Source>, Vec<Source>) = side.into_iter().partition(is_plain);
    plain.retain(|&source| teller.knowledge.room(source) > 0);
    let mut settled: Findings = teller.cells_of(&plain).into_iter().map(|cell| (cell, are_bombs)).collect();
    // Within a supposition, two ways of settling a cell can disagree.
    if settled.iter().any(|&(cell, _)| findings.contains(&(cell, !are_bombs))) {
        return;
    }
    let reason = match (&plain[..], are_bombs) {
        (&[only], true) => Claim::NoRoom(teller.mention(only, Side::First)),
        (&[only], false) => Claim::Needs(teller.mention(only, Side::First)),
        (_, true) => Claim::EachHasNoRoom,
        (_, false) => Claim::EachIsFull,
    };
    teller.first = plain.clone();
    teller.conclude(vec![reason, if are_bombs { Claim::SoBombs } else { Claim::SoSafe }], &plain, &settled);
    for (cell, is_bomb) in settled.drain(..) {
        teller.knowledge.learn(cell, is_bomb);
    }
    others.retain(|&source| teller.knowledge.room(source) > 0);
    if are_bombs {
        teller.more = others;
    } else {
        teller.fewer = others;
    }
}

/// Adds up what these numbers need, one at a time.
pub fn count(teller: &mut Teller, numbers: &[Source]) {
    let left = teller.knowledge.need(Source::Total);
    for &number in numbers {
        for cell in teller.cells_of(&[number]) {
            let is_in_another = teller.blank.groups.iter().any(|other| other.cells.contains(&cell));
            if is_in_another && !teller.blank.shared.contains(&cell) {
                teller.blank.shared.push(cell);
            }
        }
        let needs = add_group(teller, number);
        if teller.blank.groups.len() == 1 {
            teller.show(vec![Claim::BombsLeft(left), needs], &[]);
        } else {
            teller.show(vec![needs, Claim::SumSoFar(left), Claim::GroupsShare], &[]);
        }
    }
}

/// Gives a number the next colour, on all later slides, and returns what it needs.
fn add_group(teller: &mut Teller, number: Source) -> Claim {
    let mention = teller.mention(number, Side::Group(teller.blank.groups.len() as u8));
    teller.blank.groups.push(CountedGroup { cells: teller.cells_of(&[number]), number: mention });
    teller.blank.numbers.push((mention.cell, mention.side));
    Claim::Needs(mention)
}
