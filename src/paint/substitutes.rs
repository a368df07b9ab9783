//! Installed fonts that stand in for characters which ours lacks. None is looked for until one is needed.

use std::cmp::Reverse;

use filebuffer::FileBuffer;
use fontdb::{Database, FaceInfo, Source, Style, Weight};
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
    chosen: Vec<OpenFont>,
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

/// It stays mapped, since opening it again for each letter would double the start.
struct OpenFont {
    file: FileBuffer,
    index: u32,
}

impl OpenFont {
    fn of(font: &FaceInfo) -> Option<Self> {
        let Source::File(path) = &font.source else { return None };
        Some(Self { file: FileBuffer::open(path).ok()?, index: font.index })
    }

    fn outline(&self, character: char) -> Option<Outline> {
        let face = ttf_parser::Face::parse(&self.file, self.index).ok()?;
        let outline = Outline::of(&face, face.glyph_index(character)?);
        // A font of coloured pictures has no outlines.
        (!outline.glyf.is_empty() || character.is_whitespace()).then_some(outline)
    }
}

impl Substitutes {
    /// Takes the best of the fonts known by now that has `character`.
    fn choose(&mut self, character: char, language: Language) -> Option<Outline> {
        let liked_words = words::font_words_of(language);
        let mut fonts: Vec<&FaceInfo> = self.installed.faces().collect();
        fonts.sort_by_cached_key(|font| Unfitness::of(font, &liked_words));
        for font in fonts.into_iter().filter_map(OpenFont::of) {
            if let Some(outline) = font.outline(character) {
                self.chosen.push(font);
                return Some(outline);
            }
        }
        None
    }

    pub fn outline(&mut self, character: char, language: Language) -> Option<Outline> {
        if let Some(outline) = self.chosen.iter().find_map(|font| font.outline(character)) {
            return Some(outline);
        }
        self.searches += 1;
        if self.searches == 1 {
            self.installed.load_system_fonts();
        } else if self.searches > MOST_SEARCHES {
            return None;
        }
        self.choose(character, language)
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
        // That folder has hundreds of bitmap fonts.
        let entries = WalkDir::new("/usr/share/fonts").into_iter().filter_entry(|entry| entry.file_name() != "X11");
        for entry in entries.flatten() {
            let is_font =
                entry.path().extension().is_some_and(|own| ["ttf", "ttc", "otf"].iter().any(|end| own == *end));
            if is_font && entry.metadata().is_ok_and(|facts| facts.len() >= LARGE_FONT) {
                self.installed.load_font_source(Source::File(entry.into_path()));
            }
        }
    }
}
