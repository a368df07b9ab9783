//! Installed fonts that stand in for characters which ours lacks. None is looked for until one is needed.

use std::cmp::Reverse;

use fontdb::{Database, FaceInfo, ID, Source, Style, Weight};
use walkdir::WalkDir;

use super::outline::Outline;
use crate::words::{self, Language};

/// Each may look into every font, and a name may have hundreds of characters that none has.
const MOST_SEARCHES: usize = 12;
/// In bytes.
const LARGE_FONT: u64 = 2_000_000;

#[derive(Default)]
pub struct Substitutes {
    installed: Database,
    /// Those that have served so far.
    chosen: Vec<ID>,
    searches: usize,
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

    /// Of the fonts that are known by now, the best that has `character`.
    fn choose(&mut self, character: char, language: Language) -> Option<ID> {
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
        self.searches += 1;
        if self.searches == 1 {
            self.installed.load_system_fonts();
        } else if self.searches > MOST_SEARCHES {
            return None;
        }
        let font = self.choose(character, language)?;
        self.outline_in(font, character)
    }

    /// Whether some font has `letter`, which is one of `language`'s. The first screen waits for this.
    pub fn serve(&mut self, language: Language, letter: char) -> bool {
        // Whoever sets this variable wants only the fonts that its file names.
        if self.installed.is_empty() && std::env::var_os("FONTCONFIG_FILE").is_none() {
            self.load_large_fonts();
            self.choose(letter, language);
        }
        self.outline(letter, language).is_some()
    }

    /// Opening every font takes three times as long as the whole start, and only a large one can hold Chinese.
    fn load_large_fonts(&mut self) {
        for entry in WalkDir::new("/usr/share/fonts").into_iter().flatten() {
            let is_font =
                entry.path().extension().is_some_and(|own| ["ttf", "ttc", "otf"].iter().any(|end| own == *end));
            if is_font && entry.metadata().is_ok_and(|facts| facts.len() >= LARGE_FONT) {
                self.installed.load_font_source(Source::File(entry.into_path()));
            }
        }
    }
}
