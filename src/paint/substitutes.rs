//! Installed fonts that stand in for characters which ours lacks. None is looked for until one is needed.

use std::cmp::Reverse;

use filebuffer::FileBuffer;
use fontdb::{Database, FaceInfo, Source, Style, Weight};
use walkdir::WalkDir;

use super::outline::Outline;
use crate::words::{self, Language};

/// Each may look into every font, and a name may have hundreds of characters that none has.
const MOST_SEARCHES: usize = 20;
/// In bytes.
const LARGE_FONT: u64 = 2_000_000;

#[derive(Default)]
pub struct Substitutes {
    installed: Database,
    has_every_font: bool,
    /// Those that have served so far.
    chosen: Vec<(FontWish, OpenFont)>,
    searches: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct FontWish {
    language: Language,
    weight: Weight,
}

/// With the stops that go with them. They look different in each language that has them.
fn is_han(character: char) -> bool {
    matches!(character, '\u{3000}'..='\u{303f}' | '\u{3400}'..='\u{9fff}' | '\u{ff00}'..='\u{ff60}')
}

/// A Han letter is drawn as the language that has them would draw it, so it need not change with the language.
fn language_of(character: char, spoken: Language) -> Language {
    if !is_han(character) {
        return spoken;
    }
    let has_han = |&language: &Language| words::name_of(language).chars().any(is_han);
    [spoken].into_iter().chain(Language::all()).find(has_han).unwrap_or(spoken)
}

/// The least is the best.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Unfitness {
    liked_words: Reverse<usize>,
    is_slanted: bool,
    /// "Mono" or "Condensed" makes a name longer.
    name_length: usize,
    name: String,
    off_weight: u16,
}

impl Unfitness {
    fn of(font: &FaceInfo, liked_words: &str, weight: Weight) -> Self {
        let name = font.families.first().map(|(name, _)| name.clone()).unwrap_or_default();
        let is_liked = |word: &&str| liked_words.split(' ').any(|liked| liked == *word);
        Self {
            liked_words: Reverse(name.split(' ').filter(is_liked).count()),
            is_slanted: font.style != Style::Normal,
            off_weight: font.weight.0.abs_diff(weight.0),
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
    fn choose(&mut self, character: char, wish: FontWish) -> Option<Outline> {
        let liked_words = words::font_words_of(wish.language);
        let mut fonts: Vec<&FaceInfo> = self.installed.faces().collect();
        fonts.sort_by_cached_key(|font| Unfitness::of(font, &liked_words, wish.weight));
        for font in fonts.into_iter().filter_map(OpenFont::of) {
            if let Some(outline) = font.outline(character) {
                self.chosen.push((wish, font));
                return Some(outline);
            }
        }
        None
    }

    pub fn outline(&mut self, character: char, is_bold: bool, spoken: Language) -> Option<Outline> {
        let weight = if is_bold { Weight::BOLD } else { Weight::NORMAL };
        let wish = FontWish { language: language_of(character, spoken), weight };
        let mut fitting = self.chosen.iter().filter(|(own, _)| *own == wish);
        if let Some(outline) = fitting.find_map(|(_, font)| font.outline(character)) {
            return Some(outline);
        }
        self.searches += 1;
        if self.searches > MOST_SEARCHES {
            return None;
        }
        // Whoever sets this variable wants only the fonts that its file names.
        if is_han(character) && self.installed.is_empty() && std::env::var_os("FONTCONFIG_FILE").is_none() {
            self.load_large_fonts();
        }
        if (is_han(character) || self.has_every_font)
            && let Some(outline) = self.choose(character, wish)
        {
            return Some(outline);
        }
        if std::mem::replace(&mut self.has_every_font, true) {
            return None;
        }
        self.installed.load_system_fonts();
        self.choose(character, wish)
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

#[cfg(test)]
mod tests {
    use super::*;

    /// This letter has other strokes in Hong Kong than on the mainland.
    const BONE: char = '骨';

    fn drawn_by(family: &str, weight: Weight) -> Vec<u8> {
        let mut installed = Database::new();
        installed.load_system_fonts();
        let is_it = |font: &&FaceInfo| font.families[0].0 == family && font.weight == weight;
        let font = installed.faces().find(is_it).expect("make test installs Noto Sans CJK");
        OpenFont::of(font).unwrap().outline(BONE).unwrap().glyf.to_vec()
    }

    #[test]
    fn chinese_gets_its_own_face_in_both_weights_whatever_was_drawn_before() {
        assert_ne!(drawn_by("Noto Sans CJK SC", Weight::NORMAL), drawn_by("Noto Sans CJK HK", Weight::NORMAL));
        let mut substitutes = Substitutes::default();
        assert!(substitutes.outline('한', false, Language::ENGLISH).is_some());
        for language in [Language::ENGLISH, Language::for_locale("zh").unwrap()] {
            for weight in [Weight::NORMAL, Weight::BOLD] {
                let outline = substitutes.outline(BONE, weight == Weight::BOLD, language).unwrap();
                assert!(outline.glyf.to_vec() == drawn_by("Noto Sans CJK SC", weight), "{language:?} {weight:?}");
            }
        }
    }
}
