//! Installed fonts that stand in for characters which ours lacks. None is looked for until one is needed.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use filebuffer::FileBuffer;

use super::fontconfig::Match;
use super::instance::Instance;
use super::outline::Outline;
use crate::text;
use crate::words::{self, Language};

/// Each runs a program, and a name may have hundreds of characters that no font has.
const MOST_SEARCHES: usize = 20;
/// After this long fontconfig is asked again, since a better font may have been installed.
const SHELF_LIFE: Duration = Duration::from_secs(7 * 24 * 3600);
const LONGEST_ANSWER: usize = 8192;

#[derive(Default)]
pub struct Substitutes {
    /// A folder for fontconfig's answers, each of which takes longer than the whole start.
    pub cache: Option<PathBuf>,
    /// Those that have served so far.
    chosen: Vec<(FontWish, OpenFont)>,
    searches: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct FontWish {
    language: Language,
    is_bold: bool,
}

impl FontWish {
    fn pattern(self) -> String {
        format!("sans:lang={}{}", self.language.tag(), if self.is_bold { ":bold" } else { "" })
    }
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

/// It stays mapped, since opening it again for each letter would double the start.
struct OpenFont {
    file: FileBuffer,
    instance: Instance,
}

impl OpenFont {
    /// None unless it has `character`.
    fn of(found: &Match, character: char) -> Option<Self> {
        let file = found.file()?;
        let font = Self { file: FileBuffer::open(file.path).ok()?, instance: file.instance };
        font.outline(character)?;
        Some(font)
    }

    fn outline(&self, character: char) -> Option<Outline> {
        let face = self.instance.of(&self.file)?;
        let outline = Outline::of(&face, face.glyph_index(character)?);
        // A font of coloured pictures has no outlines.
        (!outline.glyf.is_empty() || character.is_whitespace()).then_some(outline)
    }
}

fn recall(path: &Path) -> Option<Match> {
    if path.metadata().ok()?.modified().ok()?.elapsed().ok()? > SHELF_LIFE {
        return None;
    }
    Some(Match(text::decode(&text::read_file(path, LONGEST_ANSWER).ok()?).into()))
}

impl Substitutes {
    pub fn outline(&mut self, character: char, is_bold: bool, spoken: Language) -> Option<Outline> {
        let wish = FontWish { language: language_of(character, spoken), is_bold };
        let mut fitting = self.chosen.iter().filter(|(own, _)| *own == wish);
        if let Some(outline) = fitting.find_map(|(_, font)| font.outline(character)) {
            return Some(outline);
        }
        self.searches += 1;
        if self.searches > MOST_SEARCHES {
            return None;
        }
        let font = self.search(character, wish)?;
        let outline = font.outline(character);
        self.chosen.push((wish, font));
        outline
    }

    fn search(&self, character: char, wish: FontWish) -> Option<OpenFont> {
        // One font serves all Han letters, and a window in their language needs it at every start.
        let folder = if is_han(character) { self.cache.as_ref() } else { None };
        let note = folder.map(|folder| folder.join(wish.pattern()));
        if let Some(recalled) = note.as_deref().and_then(recall)
            && let Some(font) = OpenFont::of(&recalled, character)
        {
            return Some(font);
        }
        let found = Match::of(&format!("{}:color=false:charset={:x}", wish.pattern(), u32::from(character))).ok()?;
        let font = OpenFont::of(&found, character)?;
        if let (Some(folder), Some(note)) = (folder, note) {
            // Without it the next start only asks again.
            let _ = fs::create_dir_all(folder).and_then(|()| fs::write(note, found.0));
        }
        Some(font)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// This letter has other strokes in Hong Kong than on the mainland.
    const BONE: char = '骨';

    fn drawn_by(pattern: &str) -> Vec<u8> {
        let font = OpenFont::of(&Match::of(pattern).unwrap(), BONE).expect("make test installs Noto Sans CJK");
        font.outline(BONE).unwrap().glyf.to_vec()
    }

    #[test]
    fn chinese_gets_its_own_face_in_both_weights_whatever_was_drawn_before() {
        assert_ne!(drawn_by("Noto Sans CJK SC"), drawn_by("Noto Sans CJK HK"));
        let mut substitutes = Substitutes::default();
        assert!(substitutes.outline('한', false, Language::ENGLISH).is_some());
        for language in [Language::ENGLISH, Language::for_locale("zh").unwrap()] {
            for (is_bold, face) in [(false, "Noto Sans CJK SC"), (true, "Noto Sans CJK SC:bold")] {
                let outline = substitutes.outline(BONE, is_bold, language).unwrap();
                assert!(outline.glyf.to_vec() == drawn_by(face), "{language:?} {face}");
            }
        }
    }

    #[test]
    fn an_answer_is_recalled_only_while_its_font_serves() {
        let cache = tempfile::tempdir().unwrap();
        let drawn = || {
            let mut substitutes = Substitutes { cache: Some(cache.path().into()), ..Substitutes::default() };
            substitutes.outline(BONE, false, Language::ENGLISH).unwrap().glyf.to_vec()
        };
        let first = drawn();
        let note = cache.path().join("sans:lang=zh-CN");
        fs::write(&note, Match::of("Noto Sans CJK HK").unwrap().0).unwrap();
        assert!(drawn() == drawn_by("Noto Sans CJK HK"));
        fs::write(&note, "Gone\n0\n\n/nowhere.ttf").unwrap();
        assert!(drawn() == first);
    }
}
