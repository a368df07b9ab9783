//! How a slide of an explanation looks: its sentences as text with chips, and its cells on the board.

use std::collections::{BTreeMap, BTreeSet};

use crate::explain::Pattern;
use crate::game::{Position, Seen};
use crate::grid::Cell;
use crate::paint::{Content, Light, Look, Ring};
use crate::settings::{Colour, GridColours};
use crate::telling::{Side, Slide};
use crate::ui::board::Overlay;
use crate::ui::widgets::{Chip, Text};
use crate::words::{self, Phrase};

pub fn sentences(slide: &Slide, colours: &GridColours) -> Vec<Text> {
    let chip = |words: String, colour, is_round| Text { chip: Some(Chip { colour, is_round }), ..Text::new(words) };
    let mut texts = Vec::new();
    for piece in words::pieces(slide) {
        texts.push(match piece {
            Phrase::Words(words) => Text::prose(words),
            Phrase::Number(value, side) => chip(value, colours.sides()[side as usize], side == Side::Second),
            Phrase::Query => chip("?".into(), query_colour(slide, colours), false),
        });
    }
    texts
}

fn query_colour(slide: &Slide, colours: &GridColours) -> Colour {
    match slide.queried.last() {
        Some((_, Some(true))) => colours.bombmark,
        Some((_, Some(false))) => colours.safe,
        _ => colours.hidden,
    }
}

/// The cells that it speaks of, and all that its numbers count, stay bright.
pub fn overlay(slide: &Slide, position: &Position) -> Overlay {
    let settled = |&(cell, is_bomb): &(Cell, bool)| match (is_bomb, position.seen()[cell]) {
        (true, Seen::Marked) => Content::Mark,
        (true, _) => Content::ProvedBomb,
        (false, Seen::Marked) => Content::WrongMark,
        (false, _) => Content::Safe,
    };
    // On triangles it is hard to see how far a number reaches.
    let is_worth_showing =
        |&cell: &Cell| !position.is_open(cell) || (position.board().grid().reach() > 1 && slide.numbers.len() == 1);
    let counted: BTreeSet<Cell> = slide
        .numbers
        .iter()
        .flat_map(|&(number, _)| position.board().neighbours(number))
        .filter(is_worth_showing)
        .collect();
    let mut looks: BTreeMap<Cell, Look> =
        counted.iter().map(|&cell| (cell, Look::plain(content_of(position, cell)))).collect();
    // Where the bombs of the whole board are counted, each must be easy to see.
    let counts_all = slide.pattern == Some(Pattern::Counting);
    for finding @ &(cell, _) in &slide.earlier {
        looks.insert(
            cell,
            Look {
                light: if counts_all || counted.contains(&cell) { Light::Off } else { Light::Faded },
                ..Look::plain(settled(finding))
            },
        );
    }
    looks.extend(slide.shared.iter().map(|&cell| (cell, Look::plain(Content::Striped))));
    for finding @ &(cell, is_bomb) in &slide.findings {
        looks.insert(
            cell,
            Look { ring: if is_bomb { Ring::Proof } else { Ring::Safe }, ..Look::plain(settled(finding)) },
        );
    }
    for (index, &(cell, supposed)) in slide.queried.iter().enumerate() {
        let is_innermost = index + 1 == slide.queried.len();
        let content = match supposed {
            Some(is_bomb) if is_innermost => Content::Supposed(is_bomb),
            Some(is_bomb) => settled(&(cell, is_bomb)),
            None => Content::Guess,
        };
        looks.insert(cell, Look::plain(content));
    }
    for &(cell, side) in &slide.numbers {
        let number = position.number(cell).unwrap_or(0);
        looks.insert(
            cell,
            Look::plain(if side == Side::First { Content::FirstNumber(number) } else { Content::SecondNumber(number) }),
        );
    }
    Overlay { looks, fades_rest: true, ..Overlay::default() }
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
