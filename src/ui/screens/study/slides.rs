//! How a slide of an explanation looks: its sentences as text with chips, and its cells on the board.

use std::collections::{BTreeMap, BTreeSet};

use crate::explain::Pattern;
use crate::game::{Position, Seen};
use crate::grid::Cell;
use crate::paint::{Content, Light, Look, Ring};
use crate::settings::GridColours;
use crate::telling::{Followed, Side, Slide};
use crate::ui::board::Overlay;
use crate::ui::widgets::{Chip, Text};
use crate::words::{self, Phrase, Target};

pub fn sentences(slide: &Slide, colours: &GridColours) -> Vec<Text> {
    let chip_of = |target| {
        let (colour, is_round) = match target {
            Target::Number(Side::First) => (colours.sides()[0], false),
            Target::Number(Side::Second) => (colours.sides()[1], true),
            Target::Number(Side::Group(group)) => (colours.group(group), false),
            Target::Group(group) => (colours.group(group).mix(colours.background, 0.5), false),
            Target::Query => {
                (slide.queried.first()?.1.map_or(colours.hidden, |is_bomb| colours.supposed(is_bomb)), false)
            }
            Target::Step => (colours.supposed(slide.findings.first()?.1), false),

            _ => return None,
        };
        Some(Chip { colour, is_round })
    };
    let text = |Phrase { words, target }| match target {
        Some(target) => Text { chip: chip_of(target), ..Text::new(words) },
        None => Text::prose(words),
    };
    words::pieces(slide).into_iter().map(text).collect()
}

/// The cells that it speaks of, and all that its numbers count, stay bright.
pub fn overlay(slide: &Slide, position: &Position) -> Overlay {
    let settled = |&(cell, is_bomb): &(Cell, bool)| match (is_bomb, position.seen()[cell]) {
        (true, Seen::Marked) => Content::Mark,
        (true, _) => Content::ProvedBomb,
        (false, Seen::Marked) => Content::WrongMark,
        (false, _) => Content::Safe,
    };
    let counted: BTreeSet<Cell> = slide.numbers.iter().flat_map(|&(number, _)| position.covered_near(number)).collect();
    let mut looks: BTreeMap<Cell, Look> =
        counted.iter().chain(&slide.counted).map(|&cell| (cell, Look::plain(content_of(position, cell)))).collect();

    // In a step, the cells of each number have its colour, so that those of two show why they are striped.
    for &(number, side) in &slide.numbers {
        let content = match side {
            _ if slide.pattern.is_none() || !slide.excess.is_empty() => break,
            Side::First => Content::OfSide { is_second: false },
            Side::Second => Content::OfSide { is_second: true },
            Side::Group(_) => continue,
        };
        for cell in position.covered_near(number).filter(|&cell| position.seen()[cell] == Seen::Covered) {
            looks.insert(cell, Look::plain(content));
        }
    }
    // Where the bombs of the whole board are counted, each must be easy to see.
    let counts_all = matches!(slide.pattern, Some(Pattern::Counting) | None) || !slide.groups.is_empty();
    for finding @ &(cell, is_bomb) in &slide.earlier {
        // An old tick fades, so that "the ticked cell" is the new one.
        let is_counted = is_bomb && counted.contains(&cell);
        looks.insert(
            cell,
            Look {
                light: if counts_all || is_counted { Light::Off } else { Light::Faded },
                ..Look::plain(settled(finding))
            },
        );
    }
    for &Followed { cell, is_bomb, step } in &slide.followed {
        looks.insert(cell, Look::plain(Content::Followed { is_bomb, sign: Some(words::step_sign(step)) }));
    }
    for (group, own) in (0..=u8::MAX).cycle().zip(&slide.groups) {
        let is_open = |cell: &&Cell| {
            slide.earlier.iter().all(|(own, _)| own != *cell) && slide.followed.iter().all(|own| own.cell != **cell)
        };
        looks.extend(own.cells.iter().filter(is_open).map(|&cell| (cell, Look::plain(Content::Grouped(group)))));
    }
    for &cell in &slide.shared {
        let owners = (0..=u8::MAX).cycle().zip(&slide.groups).filter(|(_, group)| group.cells.contains(&cell));
        let mut owners = owners.map(|(index, _)| index);
        looks.insert(cell, Look::plain(Content::Striped { group: owners.next().unwrap_or(0), other: owners.next() }));
    }
    for &cell in &slide.faded {
        looks.insert(cell, Look { light: Light::Faded, ..Look::plain(content_of(position, cell)) });
    }
    for &(cell, percent) in &slide.figures {
        looks.insert(cell, Look::plain(Content::Odds(percent)));
    }
    looks.extend(
        slide.example.iter().map(|&(cell, is_bomb)| (cell, Look::plain(Content::Followed { is_bomb, sign: None }))),
    );
    for finding @ &(cell, is_bomb) in &slide.findings {
        let content = match slide.step {
            Some(step) => Content::Followed { is_bomb, sign: Some(words::step_sign(step)) },
            None => settled(finding),
        };
        looks.insert(cell, Look { ring: if is_bomb { Ring::Proof } else { Ring::Safe }, ..Look::plain(content) });
    }
    for &(cell, supposed) in &slide.queried {
        looks.insert(cell, Look::plain(supposed.map_or(Content::Guess, Content::Supposed)));
    }
    for &(cell, side) in &slide.numbers {
        let value = position.number(cell).unwrap_or(0);
        let content = match side {
            Side::First => Content::FirstNumber(value),
            Side::Second => Content::SecondNumber(value),
            Side::Group(group) => Content::GroupNumber { group, value },
        };
        looks.insert(cell, Look::plain(content));
    }
    if let Some(cell) = slide.ringed {
        looks.entry(cell).and_modify(|look| look.ring = Ring::Proof);
    }
    for cell in &slide.excess {
        looks.entry(*cell).and_modify(|look| look.ring = Ring::Fault);
    }
    // An area, or figures of the whole board, are read against all its numbers.
    Overlay { looks, fades_rest: slide.ringed.is_none() || !slide.numbers.is_empty(), ..Overlay::default() }
}

pub fn content_of(position: &Position, cell: Cell) -> Content {
    plain_content(position.seen()[cell])
}

pub fn plain_content(seen: Seen) -> Content {
    match seen {
        Seen::Covered => Content::Covered,
        Seen::Beyond => Content::Beyond,
        Seen::Marked => Content::Mark,
        Seen::Open(number) => Content::Number(number),
    }
}
