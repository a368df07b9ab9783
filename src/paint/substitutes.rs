//! Installed fonts that stand in for characters which ours lacks. None is looked for until one is needed.

use super::fontconfig;
use super::instance::Instance;
use super::outline::Outline;
use super::user_font::LARGEST_FONT;
use crate::store::FontNote;
use crate::text;
use crate::words::Language;

/// Each takes a moment, and a name may have hundreds of characters that no font has.
const MOST_SEARCHES: usize = 12;

struct Substitute {
    note: FontNote,
    bytes: Vec<u8>,
}

impl Substitute {
    fn read(note: FontNote) -> Option<Self> {
        Some(Self { bytes: text::read_file(&note.path, LARGEST_FONT).ok()?, note })
    }

    fn outline(&self, character: char) -> Option<Outline> {
        let face = Instance { index: self.note.index, ..Instance::default() }.of(&self.bytes)?;
        let outline = Outline::of(&face, face.glyph_index(character)?);
        // A font of coloured pictures has no outlines.
        (!outline.glyf.is_empty() || character.is_whitespace()).then_some(outline)
    }
}

#[derive(Default)]
pub struct Substitutes {
    fonts: Vec<Substitute>,
    searches: usize,
}

impl Substitutes {
    /// From a font that is loaded, or else from one that fontconfig names.
    pub fn outline(&mut self, character: char, language: Language) -> Option<Outline> {
        if let Some(outline) = self.fonts.iter().find_map(|font| font.outline(character)) {
            return Some(outline);
        }
        self.searches += 1;
        if self.searches > MOST_SEARCHES {
            return None;
        }
        let note = fontconfig::find_with(character, language.tag())?;
        if self.fonts.iter().any(|font| font.note == note) {
            return None;
        }
        let font = Substitute::read(note)?;
        let outline = font.outline(character)?;
        self.fonts.push(font);
        Some(outline)
    }

    /// Whether some font has `letter`, which is one of `language`'s. That font is remembered for the next start.
    pub fn serve(&mut self, language: Language, letter: char) -> bool {
        let has_letter = |font: &Substitute| font.outline(letter).is_some();
        if self.fonts.iter().any(has_letter) {
            return true;
        }
        if let Some(font) = FontNote::read(language).and_then(Substitute::read).filter(has_letter) {
            self.fonts.push(font);
            return true;
        }
        let is_found = self.outline(letter, language).is_some();
        if is_found && let Some(font) = self.fonts.last() {
            font.note.write(language);
        }
        is_found
    }
}
