//! The parts of a sentence that point at something on the board.

use crate::telling::Side;

// One stands before and after whatever a filled sentence points at. They are private-use characters, which no entry has.
const FIRST_BRACKET: u32 = 0xe000;
const GROUP_NUMBERS: u32 = 0x100;
const GROUP_COUNTS: u32 = 0x200;

/// What a part of a sentence points at on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Target {
    Number(Side),
    /// All the slide's numbers.
    Numbers,
    /// The cells of a sum's group, by what they hold.
    Group(u8),
    /// Those of all its groups.
    Groups,
    Query,
    Shared,
    Safe,
    Bombs,
    /// What a step of a supposition settles.
    Step,
    Figures,
    Example,
}

impl Target {
    const PLAIN: [Self; 11] = [
        Self::Number(Side::First),
        Self::Number(Side::Second),
        Self::Numbers,
        Self::Groups,
        Self::Query,
        Self::Shared,
        Self::Safe,
        Self::Bombs,
        Self::Step,
        Self::Figures,
        Self::Example,
    ];

    pub(super) fn around(self, words: &str) -> String {
        let code = match self {
            Self::Number(Side::Group(index)) => GROUP_NUMBERS + u32::from(index),
            Self::Group(index) => GROUP_COUNTS + u32::from(index),
            _ => Self::PLAIN.iter().position(|&own| own == self).unwrap_or(0) as u32,
        };
        let bracket = char::from_u32(FIRST_BRACKET + code).unwrap_or(' ');
        format!("{bracket}{words}{bracket}")
    }

    fn of_bracket(bracket: char) -> Option<Self> {
        let code = u32::from(bracket).checked_sub(FIRST_BRACKET)?;
        match code & !0xff {
            0 => Self::PLAIN.get(code as usize).copied(),
            GROUP_NUMBERS => Some(Self::Number(Side::Group(code as u8))),
            GROUP_COUNTS => Some(Self::Group(code as u8)),
            _ => None,
        }
    }
}

/// A part of a sentence in the window.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    pub words: String,
    pub target: Option<Target>,
}

impl Phrase {
    /// Cuts a filled sentence at its brackets.
    pub(super) fn all_in(sentences: &str) -> Vec<Self> {
        let mut pieces = vec![Self { words: String::new(), target: None }];
        let mut is_inside = false;
        for character in sentences.chars() {
            if let Some(target) = Target::of_bracket(character) {
                is_inside = !is_inside;
                pieces.push(Self { words: String::new(), target: is_inside.then_some(target) });
            } else if let Some(piece) = pieces.last_mut() {
                piece.words.push(character);
            }
        }
        pieces.retain(|piece| !piece.words.is_empty());
        pieces
    }
}
