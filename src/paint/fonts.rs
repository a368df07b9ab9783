use std::cell::RefCell;
use std::collections::HashMap;
use std::path::PathBuf;
use std::time::Instant;

use super::fontconfig::FontFile;
use super::glyph::{self, READY_SIZES};
use super::mask::Mask;
use super::outline::Outline;
use super::substitutes::Substitutes;
use super::user_font;
use crate::geometry::Rect;
use crate::settings::{Face, FaceId, Font};
use crate::words::{self, Language};

/// The advance and the outline of each character from the space on, in our font.
static BOLD: [(f32, &[u8]); 95] = include!(concat!(env!("OUT_DIR"), "/bold.rs"));
/// The same in its regular weight.
static REGULAR: [(f32, &[u8]); 95] = include!(concat!(env!("OUT_DIR"), "/regular.rs"));

/// For each of `READY_SIZES` and each of those characters, its bounds and its start in `READY_ALPHA`.
static READY_GLYPHS: [[([i8; 4], u32); 95]; READY_SIZES.len()] = include!(concat!(env!("OUT_DIR"), "/ready.rs"));
static READY_ALPHA: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/ready.alpha"));

/// The embedded DejaVu Sans and the user's faces. A character that a face lacks comes from ours, or else from
/// another installed font.
pub struct Fonts {
    files: HashMap<FaceId, FontFile>,
    outlines: RefCell<HashMap<(FaceId, char), Outline>>,
    substitutes: RefCell<Substitutes>,
}

impl Fonts {
    /// Also returns a warning for each face that is not to be had.
    pub fn load(faces: &[(Face, String)]) -> (Self, Vec<String>) {
        let mut files = HashMap::new();
        let mut outlines = HashMap::new();
        let mut warnings = Vec::new();
        let deadline = Instant::now() + user_font::PATIENCE;
        for (id, (face, named_at)) in (0..).map(FaceId).zip(faces).filter(|(_, (face, _))| *face != Face::Ours) {
            match user_font::load(face.clone(), deadline) {
                Ok((file, loaded)) => {
                    files.insert(id, file);
                    outlines.extend(loaded.into_iter().map(|(character, outline)| ((id, character), outline)));
                }
                Err(why) => warnings.push(format!("{named_at}: {why}; using the built-in font")),
            }
        }
        (Self { files, outlines: RefCell::new(outlines), substitutes: RefCell::default() }, warnings)
    }

    /// Remembers in `cache` which font has a language's letters.
    pub fn caching_in(self, cache: Option<PathBuf>) -> Self {
        self.substitutes.borrow_mut().cache = cache;
        self
    }

    /// Whether the letters of `language` can be drawn, going by those of its name.
    pub fn can_write(&self, language: Language) -> bool {
        let is_ours = |letter| {
            ttf_parser::Face::parse(dejavu::sans::bold(), 0).is_ok_and(|ours| ours.glyph_index(letter).is_some())
        };
        let can_draw = |letter: char| {
            letter.is_ascii()
                || is_ours(letter)
                || self.substitutes.borrow_mut().outline(letter, true, language).is_some()
        };
        words::name_of(language).chars().all(can_draw)
    }

    fn with_outline<T>(&self, face: FaceId, character: char, read: impl FnOnce(&Outline) -> T) -> T {
        let file = self.files.get(&face.family());
        let own = if face.is_regular() { &REGULAR } else { &BOLD };
        let ascii = (character as usize).checked_sub(' ' as usize).and_then(|index| own.get(index));
        if let (None, Some(&(advance, glyf))) = (file, ascii) {
            return read(&Outline { advance, glyf: glyf.into() });
        }
        let find = || {
            let whole_font = if face.is_regular() { dejavu::sans::regular() } else { dejavu::sans::bold() };
            let ours = ttf_parser::Face::parse(whole_font, 0).ok()?;
            let glyph = ours.glyph_index(character);
            if let Some(glyph) = glyph {
                return Some(Outline::of(&ours, glyph));
            }
            let theirs = file.and_then(|file| user_font::load_character(file, character));
            let found = theirs
                .or_else(|| self.substitutes.borrow_mut().outline(character, !face.is_regular(), Language::spoken()));
            Some(found.unwrap_or_else(|| Outline::of(&ours, Default::default())))
        };
        // A user's font has one weight.
        let key = if file.is_some() { face.family() } else { face };
        read(self.outlines.borrow_mut().entry((key, character)).or_insert_with(|| find().unwrap_or_default()))
    }

    /// Sizes and advances are whole pixels, so that one mask serves a character everywhere.
    pub fn advance(&self, font: Font, character: char) -> i32 {
        (self.with_outline(font.face, character, |outline| outline.advance) * f32::from(whole_pixels(font)) + 0.5)
            as i32
    }

    pub fn width(&self, font: Font, text: &str) -> i32 {
        text.chars().map(|character| self.advance(font, character)).sum()
    }

    pub(super) fn rasterise(&self, face: FaceId, character: char, pixels: f32) -> Mask {
        let ready = if self.files.contains_key(&face.family()) { None } else { ready_glyph(face, character, pixels) };
        let ([x, y, width, height], alpha) =
            ready.unwrap_or_else(|| self.with_outline(face, character, |outline| glyph::rasterise(outline, pixels)));
        Mask { bounds: Rect::new(x, y, width, height), alpha }
    }
}

fn ready_glyph(face: FaceId, character: char, pixels: f32) -> Option<([i32; 4], Vec<u8>)> {
    let size = READY_SIZES
        .iter()
        .position(|&(own, is_regular)| f32::from(own) == pixels && is_regular == face.is_regular())?;
    let &(bounds, start) = READY_GLYPHS[size].get((character as usize).checked_sub(' ' as usize)?)?;
    let bounds = bounds.map(i32::from);
    Some((bounds, READY_ALPHA[start as usize..][..(bounds[2] * bounds[3]) as usize].into()))
}

pub(super) fn whole_pixels(font: Font) -> u16 {
    ((font.pixels + 0.5) as u16).max(1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ready_glyphs_are_what_rasterising_gives() {
        let fonts = Fonts::load(&[]).0;
        for ((pixels, is_regular), character) in
            READY_SIZES.into_iter().flat_map(|size| (' '..='~').map(move |own| (size, own)))
        {
            let font = Font { face: FaceId::OURS, pixels: pixels.into() };
            let Font { face, pixels } = if is_regular { font.regular() } else { font };
            let fresh = fonts.with_outline(face, character, |outline| glyph::rasterise(outline, pixels));
            assert_eq!(ready_glyph(face, character, pixels), Some(fresh));
        }
    }

    #[test]
    fn a_glyph_taken_alone_is_the_one_that_fontdue_draws_from_the_whole_font() {
        let whole = fontdue::Font::from_bytes(dejavu::sans::bold(), Default::default()).unwrap();
        let (fonts, _) = Fonts::load(&[]);
        for character in "8QéЖ ".chars() {
            let (metrics, alpha) = whole.rasterize(character, 30.0);
            let mask = fonts.rasterise(FaceId(0), character, 30.0);
            assert_eq!((mask.bounds.width, mask.bounds.height), (metrics.width as i32, metrics.height as i32));
            assert!(mask.alpha.iter().zip(alpha).all(|(own, theirs)| own.abs_diff(theirs) <= 4), "{character}");
        }
    }

    #[test]
    fn an_unusable_font_costs_one_warning() {
        let folder = tempfile::tempdir().unwrap();
        let mut digitless = dejavu::serif::bold().to_vec();
        let tag = digitless.windows(4).position(|tag| tag == b"cmap").unwrap();
        digitless[tag] = b'C';
        let files =
            [("cut", &dejavu::serif::bold()[..3000]), ("digitless", &digitless), ("sound", dejavu::serif::bold())];
        let mut faces = vec![(Face::File("/dev/zero".into()), "endless".to_owned())];
        for (name, bytes) in files {
            std::fs::write(folder.path().join(name), bytes).unwrap();
            faces.push((Face::File(folder.path().join(name)), name.into()));
        }
        let (fonts, warnings) = Fonts::load(&faces);
        assert_eq!(
            warnings.iter().map(|warning| warning.split(':').next().unwrap()).collect::<Vec<_>>(),
            ["endless", "cut", "digitless"]
        );
        let one = |face| fonts.rasterise(FaceId(face), '1', 30.0).alpha;
        assert!(one(0) == one(2));
        assert!(one(0) != one(3));
    }

    #[test]
    fn an_accented_letter_has_the_weight_of_its_text() {
        let (fonts, _) = Fonts::load(&[]);
        let bold = Font { face: FaceId(0), pixels: 100.0 };
        for font in [bold, bold.regular()] {
            assert_eq!(fonts.advance(font, 'é'), fonts.advance(font, 'e'));
        }
    }
}
