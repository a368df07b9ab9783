//! The settings as the rest of the program sees them.

use super::colour::Colour;
use super::font_name::Face;
use super::placement::Placement;
use super::table::Element;
use super::theme::Theme;
use crate::game::{Grade, Rules};
use crate::store::Switch;
use crate::text;
use crate::words::Language;

/// In characters.
pub const LONGEST_NAME: usize = 256;

/// An index into `Settings::faces`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct FaceId(pub u8);

impl FaceId {
    pub const OURS: Self = Self(0);
    /// Asks for the weight for sentences, which only our own face has.
    const REGULAR: u8 = 0x80;

    pub fn is_regular(self) -> bool {
        self.0 & Self::REGULAR != 0
    }

    pub fn family(self) -> Self {
        Self(self.0 & !Self::REGULAR)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Font {
    pub face: FaceId,
    /// The height of the em.
    pub pixels: f32,
}

impl Font {
    /// For sentences. A face that the user chose stays as it is.
    pub fn regular(self) -> Self {
        Self { face: FaceId(self.face.0 | FaceId::REGULAR), ..self }
    }

    pub fn scaled(self, factor: f32) -> Self {
        Self { pixels: self.pixels * factor, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub background: Colour,
    pub foreground: Colour,
    pub border: Option<Colour>,
    pub font: Font,
}

impl Style {
    /// The background, taken some way towards the text.
    pub fn shade(&self, amount: f32) -> Colour {
        self.background.mix(self.foreground, amount)
    }

    /// For text on a plate of another colour.
    pub fn ink_on(&self, plate: Colour) -> Colour {
        // Where the user chose a faint pair, their text colour stands.
        if self.foreground.contrast(self.background) < Colour::LEGIBLE {
            return self.foreground;
        }
        let own = [self.foreground, self.background].into_iter().find(|ink| ink.contrast(plate) >= Colour::LEGIBLE);
        own.unwrap_or(plate.opposite())
    }

    /// For text that matters less: as faint as it can be and stay easy to read.
    pub fn muted(&self) -> Colour {
        let shade = self.shade(0.7);
        if shade.contrast(self.background) >= Colour::LEGIBLE { shade } else { self.foreground }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GridColours {
    pub background: Colour,
    pub hidden: Colour,
    pub bomb: Colour,
    /// `grid.bomb` again, as it is drawn on `bombmark`.
    pub flag: Colour,
    pub bombreal: Colour,
    pub bombmark: Colour,
    pub correct: Colour,
    pub hint: Colour,
    pub safe: Colour,
    pub cursor: Colour,
    pub numbers: [Colour; 12],
}

impl GridColours {
    /// For the numbers of a count.
    pub fn group(&self, index: u8) -> Colour {
        // Green and orange mean safe and bomb.
        let others = [0xc23a8a, 0x8a5a14, 0x00808a, 0x7546d0, 0x4d6478].map(Colour::hex);
        let Some(index) = (usize::from(index) % (others.len() + 1)).checked_sub(1) else { return self.hint };
        if self.background.opposite() == Colour::WHITE { others[index].mix(Colour::WHITE, 0.35) } else { others[index] }
    }

    /// Of a cell that is only supposed to be a bomb, or safe.
    pub fn supposed(&self, is_bomb: bool) -> Colour {
        if is_bomb { self.bombmark } else { self.safe }.mix(self.background, 0.6)
    }

    /// For the two sides of an explanation: `hint`, and an orange that the colour-blind can tell from it.
    pub fn sides(&self) -> [Colour; 2] {
        let is_dark = self.background.opposite() == Colour::WHITE;
        [self.hint, Colour::hex(if is_dark { 0xffa657 } else { 0xb84c00 })]
    }
}

#[derive(Clone, Debug)]
pub struct Settings {
    pub theme: Theme,
    /// None leaves it to the environment.
    pub language: Option<Language>,
    pub grid: GridColours,
    pub digits: Font,
    pub hover: bool,
    pub neighbours: bool,
    pub motion: bool,
    pub left_chord: bool,
    /// Whether live figures stand in the place of the footer's buttons.
    pub counters: bool,
    pub hides_clock: bool,
    pub dims_finished: bool,
    /// The width of the game's cells in pixels. None fits them to the window.
    pub cell_size: Option<i32>,
    pub(super) styles: Vec<(Element, Style)>,
    /// Every face that a font names, each with the line that first names it. Ours is the first.
    pub faces: Vec<(Face, String)>,
    pub rules: Rules,
    pub player: String,

    pub scale: f32,
    /// In per cent, where the scale was chosen in the window.
    pub chosen_scale: Option<u16>,
    pub title: String,
    pub placement: Placement,
    pub iconic: bool,
    pub border_width: u16,
    /// The desktop's resources for the pointer, in resource-file syntax.
    pub pointer_resources: String,
}

impl Settings {
    pub fn is_on(&self, switch: Switch) -> bool {
        match switch {
            Switch::Hover => self.hover,
            Switch::Neighbours => self.neighbours,
            Switch::Motion => self.motion,
            Switch::LeftChord => self.left_chord,
            Switch::Counters => self.counters,
            Switch::HidesClock => self.hides_clock,
            Switch::DimsFinished => self.dims_finished,
        }
    }

    /// An element with no resources of its own looks like the form.
    pub fn style(&self, element: Element) -> Style {
        self.styles.iter().find(|(own, _)| *own == element).unwrap_or(&self.styles[0]).1
    }
}

pub fn parse_scale(text: &str) -> Result<f32, String> {
    text.parse()
        .ok()
        .filter(|scale| (0.5..=8.0).contains(scale))
        .ok_or_else(|| "expected a number from 0.5 to 8".into())
}

pub fn parse_cell_size(text: &str) -> Result<Option<i32>, String> {
    match text.parse() {
        Ok(pixels @ 16..=200) => Ok(Some(pixels)),
        _ if text.eq_ignore_ascii_case("auto") => Ok(None),
        _ => Err("expected a number of pixels from 16 to 200, or auto".into()),
    }
}

pub fn parse_border(text: &str) -> Result<u16, String> {
    text.parse().ok().filter(|&width| width <= 1000).ok_or_else(|| "expected a number of pixels from 0 to 1000".into())
}

pub fn parse_player(text: &str) -> Result<String, String> {
    let name = text::printable(text.trim());
    match name.chars().count() {
        1..=LONGEST_NAME => Ok(name),
        _ => Err(format!("a name has from 1 to {LONGEST_NAME} characters")),
    }
}

/// `any` is no grade.
pub fn parse_grade(word: &str) -> Result<Option<Grade>, String> {
    if word.eq_ignore_ascii_case("any") {
        return Ok(None);
    }
    word.parse().map(Some).map_err(|_| "the grades are simple, pairs, deep and any".into())
}

/// A grade implies no guessing. That goes before fairness, and both imply an opening.
pub fn rules_of(grade: Option<Grade>, no_guess: bool, is_fair: bool, opening: bool) -> Rules {
    match grade {
        Some(grade) => Rules::Graded(grade),
        None if no_guess => Rules::NoGuess,
        None if is_fair => Rules::Fair,
        None if opening => Rules::Classic,
        None => Rules::SafeStart,
    }
}
