//! The colours of verdicts and moments, which are the same wherever they show.

use crate::coach::{Highlight, HighlightKind, LedgerLine};
use crate::review::Judgement;
use crate::settings::Colour;

const GREEN: Colour = Colour::hex(0x5fbf85);
const ORANGE: Colour = Colour::hex(0xf29a4a);
const RED: Colour = Colour::hex(0xe8625f);
const BLUE: Colour = Colour::hex(0x6ba3f5);
const VIOLET: Colour = Colour::hex(0xb98cf0);
const GREY: Colour = Colour::hex(0xa0a6b0);
const YELLOW: Colour = Colour::hex(0xe3c441);

pub fn colour_of_line(line: LedgerLine) -> Colour {
    match line {
        LedgerLine::Plain => GREEN,
        LedgerLine::Wandering => ORANGE,
        LedgerLine::Searching => YELLOW,
        LedgerLine::LeftPattern | LedgerLine::Pattern | LedgerLine::Deep => BLUE,
        LedgerLine::Guess => RED,
        LedgerLine::Rest => GREY,
        LedgerLine::IdleChord | LedgerLine::IdleClick | LedgerLine::UnusedMark | LedgerLine::Correction => VIOLET,
    }
}

pub fn colour_of_judgement(judgement: Judgement) -> Colour {
    match judgement {
        Judgement::Forced | Judgement::Safe => GREEN,
        Judgement::Needless => ORANGE,
        Judgement::Poor => YELLOW,
        Judgement::Blunder => RED,
        Judgement::First => BLUE,
        Judgement::Unknown => GREY,
    }
}

pub fn colour_of_highlight(highlight: &Highlight) -> Colour {
    match highlight.kind {
        HighlightKind::Move(judged) if judged.is_early() => GREY,
        HighlightKind::Move(judged) => colour_of_judgement(judged.judgement),
        HighlightKind::WrongMark { .. } => VIOLET,
        HighlightKind::LongThink { .. } => RED,
        HighlightKind::Scatter { .. } => BLUE,
    }
}
