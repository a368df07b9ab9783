//! Installed fonts that stand in for characters which ours lacks. None is looked for until one is needed.

use std::cmp::Reverse;
use std::path::PathBuf;

use fontdb::{Database, FaceInfo, ID, Source, Style, Weight};

use super::outline::Outline;
use crate::store::FontNote;
use crate::words::{self, Language};

/// Each may look into every font, and a name may have hundreds of characters that none has.
const MOST_SEARCHES: usize = 12;

#[derive(Default)]
pub struct Substitutes {
    installed: Database,
    /// Those that have served so far.
    chosen: Vec<ID>,
    searches: usize,
    /// Where each language's font is remembered.
    pub notes: Option<PathBuf>,
}

/// The least is the best.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Unfitness {
    liked_words: Reverse<usize>,
    is_slanted: bool,
    off_regular: u16,
    /// "Mono" or "Condensed" makes a name longer.
    name_length: usize,
    name: String,
}

impl Unfitness {
    fn of(font: &FaceInfo, liked_words: &str) -> Self {
        let name = font.families.first().map(|(name, _)| name.clone()).unwrap_or_default();
        let is_liked = |word: &&str| liked_words.split(' ').any(|liked| liked == *word);
        Self {
            liked_words: Reverse(name.split(' ').filter(is_liked).count()),
            is_slanted: font.style != Style::Normal,
            off_regular: font.weight.0.abs_diff(Weight::NORMAL.0),
            name_length: name.len(),
            name,
        }
    }
}

impl Substitutes {
    fn outline_in(&self, font: ID, character: char) -> Option<Outline> {
        let read = |file: &[u8], index| {
            let face = ttf_parser::Face::parse(file, index).ok()?;
            Some(Outline::of(&face, face.glyph_index(character)?))
        };
        let outline = self.installed.with_face_data(font, read)??;
        // A font of coloured pictures has no outlines.
        (!outline.glyf.is_empty() || character.is_whitespace()).then_some(outline)
    }

    fn known_outline(&self, character: char) -> Option<Outline> {
        self.chosen.iter().find_map(|&font| self.outline_in(font, character))
    }

    /// The best of all the installed fonts that have `character`.
    fn search(&mut self, character: char, language: Language) -> Option<ID> {
        self.searches += 1;
        if self.searches == 1 {
            self.installed.load_system_fonts();
        } else if self.searches > MOST_SEARCHES {
            return None;
        }
        let liked_words = words::font_words_of(language);
        let mut fonts: Vec<&FaceInfo> = self.installed.faces().collect();
        fonts.sort_by_cached_key(|font| Unfitness::of(font, &liked_words));
        let found = fonts.into_iter().find(|font| self.outline_in(font.id, character).is_some())?.id;
        self.chosen.push(found);
        Some(found)
    }

    pub fn outline(&mut self, character: char, language: Language) -> Option<Outline> {
        if let Some(outline) = self.known_outline(character) {
            return Some(outline);
        }
        let font = self.search(character, language)?;
        self.outline_in(font, character)
    }

    /// Whether some font has `letter`, which is one of `language`'s. That font is remembered for the next start.
    pub fn serve(&mut self, language: Language, letter: char) -> bool {
        if self.known_outline(letter).is_some() {
            return true;
        }
        if let Some(font) = self.remembered(language).filter(|&font| self.outline_in(font, letter).is_some()) {
            self.chosen.push(font);
            return true;
        }
        let Some(font) = self.search(letter, language) else { return false };
        if let Some(folder) = &self.notes
            && let Some((Source::File(path), index)) = self.installed.face_source(font)
        {
            FontNote { path, index }.write(folder, language);
        }
        true
    }

    fn remembered(&mut self, language: Language) -> Option<ID> {
        let note = FontNote::read(self.notes.as_ref()?, language).filter(|note| note.path.is_file())?;
        let faces = self.installed.load_font_source(Source::File(note.path));
        faces.into_iter().find(|&font| self.installed.face(font).is_some_and(|face| face.index == note.index))
    }
}
