//! Text, and how it breaks into lines.

use super::skin::Skin;
use crate::paint::Align;
use crate::settings::{Colour, Font};

const LINE_SPACING: f32 = 1.42;
const CLOSING: [char; 6] = [',', '.', ':', '，', '。', '：'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Muted,
    Accent,
    Alarm,
}

/// A coloured plate that a word or a number stands on.
#[derive(Clone, Copy, Debug)]
pub struct Chip {
    pub colour: Colour,
    pub is_round: bool,
}

#[derive(Clone, Debug)]
pub struct Text {
    pub words: String,
    /// In units.
    pub size: f32,
    pub tone: Tone,
    pub align: Align,
    /// Whether it takes more lines, rather than being cut short.
    pub wraps: bool,
    pub is_bold: bool,
    pub chip: Option<Chip>,
}

impl Text {
    pub fn new(words: impl Into<String>) -> Self {
        Self {
            words: words.into(),
            size: 13.0,
            tone: Tone::Plain,
            align: Align::Left,
            wraps: true,
            is_bold: true,
            chip: None,
        }
    }

    /// In the weight for sentences.
    pub fn prose(words: impl Into<String>) -> Self {
        Self { is_bold: false, ..Self::new(words) }
    }

    /// For what matters less.
    pub fn small(words: impl Into<String>) -> Self {
        Self::prose(words).size(12.0).tone(Tone::Muted)
    }

    pub fn size(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    pub fn centred(self) -> Self {
        Self { align: Align::Centre, ..self }
    }

    pub fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    pub fn one_line(self) -> Self {
        Self { wraps: false, ..self }
    }

    pub(super) fn font(&self, skin: &Skin) -> Font {
        if self.is_bold { skin.font(self.size) } else { skin.font(self.size).regular() }
    }

    pub(super) fn width(&self, skin: &Skin) -> i32 {
        self.width_of(&self.words, skin)
    }

    fn width_of(&self, words: &str, skin: &Skin) -> i32 {
        let own = skin.fonts.width(self.font(skin), words);
        if self.chip.is_some() && !words.is_empty() {
            (own + skin.pixels(6.0)).max(self.line_height(skin) - 1)
        } else {
            own
        }
    }

    pub(super) fn line_height(&self, skin: &Skin) -> i32 {
        skin.pixels(self.size * LINE_SPACING)
    }

    /// At least one line, of which the first starts `used` pixels in. A word that is too long has a
    /// line to itself.
    pub(super) fn lines_from(&self, skin: &Skin, mut used: i32, width: i32) -> Vec<Self> {
        if !self.wraps {
            return vec![self.clone()];
        }
        let mut lines = vec![String::new()];
        let mut start = 0;
        for (end, _) in unicode_linebreak::linebreaks(&self.words) {
            let word = &self.words[std::mem::replace(&mut start, end)..end];
            // Punctuation stays with the text before this one.
            let needed = self.width_of(word.trim_end().trim_start_matches(CLOSING), skin);
            if used > 0 && needed > 0 && used + needed > width {
                lines.push(String::new());
                used = 0;
            }
            used += skin.fonts.width(self.font(skin), word);
            if let Some(line) = lines.last_mut() {
                line.push_str(word);
            }
        }
        lines.into_iter().map(|words| Self { words, ..*self }).collect()
    }
}
