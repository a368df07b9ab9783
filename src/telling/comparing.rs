//! Breaks one comparison into slides, with one inference on each.

use super::claim::{Claim, Side};
use super::slide::Slide;
use super::sums::{add_up, count, count_to_bombs, count_to_safe_cells, one_exceeds_sum, sum_exceeds_one};
use super::teller::{Teller, of_kind};
use crate::explain::{Comparison, Findings, Source};

/// For a comparison that settles `findings`.
pub fn step(mut teller: Teller, findings: &Findings) -> Vec<Slide> {
    let more = teller.more.clone();
    let fewer = teller.fewer.clone();
    let left = teller.knowledge.need(Source::Total);
    match (&more[..], &fewer[..]) {
        ([], [Source::Total]) => teller.conclude(vec![Claim::AllBombsFound, Claim::SoSafe], &[], findings),
        ([Source::Total], []) => teller.conclude(vec![Claim::BombsFillBoard(left), Claim::SoBombs], &[], findings),
        (_, [Source::Total]) => count_to_safe_cells(&mut teller, findings),
        ([Source::Total], _) => count_to_bombs(&mut teller, findings),
        ([], &[full]) => teller.conclude(vec![Claim::Needs(teller.named(full)), Claim::SoSafe], &fewer, findings),
        (&[cramped], []) => {
            teller.conclude(vec![Claim::NoRoom(teller.named(cramped)), Claim::SoBombs], &more, findings)
        }
        (&[larger], &[smaller]) => compare(&mut teller, larger, smaller, findings),
        (&[larger], _) => one_exceeds_sum(&mut teller, larger, findings),
        (_, &[smaller]) => sum_exceeds_one(&mut teller, smaller, findings),
        // The engine sets several numbers only against one, or against the total.
        _ => {}
    }
    teller.slides
}

/// For a comparison that cannot hold.
pub fn contradiction(mut teller: Teller) -> Vec<Slide> {
    let more = teller.more.clone();
    let fewer = teller.fewer.clone();
    for &source in more.iter().chain(&fewer) {
        if breaks_alone(&mut teller, source) {
            return teller.slides;
        }
    }
    let left = teller.knowledge.need(Source::Total);
    let needed: i32 = more.iter().map(|&source| teller.knowledge.need(source)).sum();
    let room = needed + teller.knowledge.slack(&Comparison { more: more.clone(), fewer: fewer.clone() });
    match (&more[..], &fewer[..]) {
        (_, [Source::Total]) => {
            count(&mut teller, &more);
            teller.show(vec![Claim::SumIsTooHigh(left)], &[]);
        }
        ([Source::Total], _) => {
            count(&mut teller, &fewer);
            teller.show(vec![Claim::SumIsTooLow(left)], &[]);
        }
        (&[larger], &[smaller]) => {
            let most = show_limit(&mut teller, smaller);
            teller.show(vec![Claim::Needs(teller.named(larger)), Claim::OnlyRoomBeside(most, room)], &more);
        }
        (&[larger], _) => {
            add_up(&mut teller, &fewer);
            let needs = Claim::Needs(teller.named(larger));
            teller.show(vec![Claim::SharedAtMostSum, needs, Claim::OnlyRoomFor(room)], &more);
        }
        (_, &[smaller]) => {
            add_up(&mut teller, &more);
            let smaller = teller.named(smaller);
            let limit = Claim::SharedAtMost(smaller.needs);
            teller.show(vec![Claim::Needs(smaller), limit, Claim::OnlyRoomForSum(room)], &fewer);
        }
        _ => {}
    }
    teller.slides
}

/// Tells so, if `source` cannot hold whatever the others say.
fn breaks_alone(teller: &mut Teller, source: Source) -> bool {
    let bombs = teller.knowledge.need(source);
    let room = teller.knowledge.room(source);
    let claims = match source {
        _ if (0..=room).contains(&bombs) => return false,
        Source::Total if bombs < 0 => vec![Claim::TooManyOnBoard],
        Source::Total => vec![Claim::NoRoomForAll(bombs)],
        Source::Number(_) if bombs < 0 => vec![Claim::TooManyBombs(teller.mention(source, Side::First))],
        Source::Number(_) => vec![Claim::Needs(teller.mention(source, Side::First)), Claim::OnlyRoomFor(room)],
    };
    if let Source::Number(number) = source
        && bombs < 0
    {
        let board = teller.knowledge.position().board();
        teller.blank.excess =
            board.neighbours(number).filter(|&near| teller.knowledge.of(near) == Some(true)).collect();
    }
    teller.first = vec![source];
    teller.show(claims, &[source]);
    true
}

/// One number against another.
fn compare(teller: &mut Teller, more: Source, fewer: Source, findings: &Findings) {
    let bombs = of_kind(findings, true);
    let safe = of_kind(findings, false);
    if bombs.is_empty() {
        teller.first = vec![more];
        teller.blank.shared = teller.shared_cells();
        let inner = teller.named(more);
        teller.show(vec![Claim::Needs(inner), Claim::MustBeShared(inner.needs)], &[more]);
        let outer = teller.named(fewer);
        let claims = vec![Claim::AlsoTouch(outer), Claim::MakesItFull(outer), Claim::SoSafe];
        return teller.conclude(claims, &[fewer], &safe);
    }
    let most = show_limit(teller, fewer);
    teller.conclude(vec![Claim::NeedsMoreThanShared(teller.named(more), most), Claim::SoBombs], &[more], &bombs);
    if most == 0 {
        return teller.conclude(vec![Claim::Needs(teller.named(fewer)), Claim::SoSafe], &[fewer], &safe);
    }
    let claims = vec![Claim::RestIsShared(teller.named(more), most), Claim::MakesFullSoSafe(teller.named(fewer))];
    teller.conclude(claims, &[more, fewer], &safe);
}

/// The most that the shared cells can hold, which it returns.
fn show_limit(teller: &mut Teller, fewer: Source) -> i32 {
    teller.first = vec![fewer];
    teller.blank.shared = teller.shared_cells();
    let number = teller.named(fewer);
    teller.show(vec![Claim::Needs(number), Claim::SharedAtMost(number.needs)], &[fewer]);
    number.needs
}
