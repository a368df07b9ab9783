//! Letters that take more than one key: dead keys, and Compose.

use unicode_normalization::char::compose;
use xkeysym::Keysym;

use crate::ui::{Key, KeyPress};

#[derive(Clone, Copy, PartialEq)]
struct Accent {
    dead_key: Keysym,
    combining: char,
    /// What it types before a space.
    alone: char,
    /// Any of these stands for it after Compose.
    spellings: &'static str,
}

const fn accent(dead_key: Keysym, combining: char, alone: char, spellings: &'static str) -> Accent {
    Accent { dead_key, combining, alone, spellings }
}

const ACCENTS: [Accent; 17] = [
    accent(Keysym::dead_grave, '\u{300}', '`', "`"),
    accent(Keysym::dead_acute, '\u{301}', '\'', "'´"),
    accent(Keysym::dead_circumflex, '\u{302}', '^', "^>"),
    accent(Keysym::dead_tilde, '\u{303}', '~', "~"),
    accent(Keysym::dead_macron, '\u{304}', '¯', "_-"),
    accent(Keysym::dead_breve, '\u{306}', '˘', "Ub("),
    accent(Keysym::dead_abovedot, '\u{307}', '˙', "."),
    accent(Keysym::dead_diaeresis, '\u{308}', '"', "\""),
    accent(Keysym::dead_abovering, '\u{30a}', '°', "o*"),
    accent(Keysym::dead_doubleacute, '\u{30b}', '˝', "="),
    accent(Keysym::dead_caron, '\u{30c}', 'ˇ', "c<"),
    accent(Keysym::dead_cedilla, '\u{327}', '¸', ","),
    accent(Keysym::dead_ogonek, '\u{328}', '˛', ";,"),
    accent(Keysym::dead_belowdot, '\u{323}', '.', "!"),
    accent(Keysym::dead_hook, '\u{309}', '?', "?"),
    accent(Keysym::dead_horn, '\u{31b}', '+', "+"),
    accent(Keysym::dead_stroke, '\u{338}', '/', "/"),
];

/// Two keys, and then the letter that they make, which Unicode does not build from an accent.
const LIGATURES: &str = "ssß SSẞ aeæ AEÆ oeœ OEŒ aaå AAÅ /oø /OØ /lł /LŁ /dđ /DĐ -dđ -DĐ /hħ /HĦ thþ THÞ dhð DHÐ ngŋ NGŊ i.ı eeə ijĳ IJĲ ;sș ;SȘ ;tț ;TȚ";

#[derive(Default)]
enum Begun {
    #[default]
    Nothing,
    Accents(Vec<Accent>),
    /// With the first key after it.
    Compose(Option<char>),
}

#[derive(Default)]
pub struct Composer(Begun);

impl Composer {
    /// The presses that this one completes.
    pub fn take(&mut self, symbol: Keysym, press: KeyPress) -> Vec<KeyPress> {
        let only_typing = |typed: char| KeyPress { key: Key::Other, text: Some(typed), ..press };
        let dead = ACCENTS.into_iter().find(|accent| accent.dead_key == symbol);
        let typed = if press.control { None } else { press.text };
        self.0 = match (std::mem::take(&mut self.0), dead, typed.or(dead.map(|accent| accent.alone))) {
            _ if symbol == Keysym::Multi_key => Begun::Compose(None),
            (Begun::Compose(None), _, Some(first)) => Begun::Compose(Some(first)),
            (Begun::Compose(Some(first)), _, Some(second)) => {
                return Vec::from_iter(joined(first, second).or_else(|| joined(second, first)).map(only_typing));
            }
            (Begun::Accents(accents), Some(again), _) if accents.contains(&again) => {
                return vec![only_typing(again.alone)];
            }
            (Begun::Accents(accents), Some(next), _) => Begun::Accents([accents, vec![next]].concat()),
            (_, Some(first), _) => Begun::Accents(vec![first]),
            (Begun::Accents(accents), _, Some(letter)) => {
                // The last key keeps its command, so that a stray dead key costs no move.
                let mut texts = accented(letter, &accents);
                let last = KeyPress { text: texts.pop(), ..press };
                return texts.into_iter().map(only_typing).chain([last]).collect();
            }
            (Begun::Accents(_) | Begun::Compose(_), ..) if press.key == Key::Backspace => Begun::Nothing,
            _ => return vec![press],
        };
        Vec::new()
    }
}

fn ligature(first: char, second: char) -> Option<char> {
    LIGATURES.split(' ').find_map(|entry| entry.strip_prefix(first)?.strip_prefix(second)?.chars().next())
}

fn joined(spelling: char, letter: char) -> Option<char> {
    let mut accents = ACCENTS.iter().filter(|accent| accent.spellings.contains(spelling));
    ligature(spelling, letter).or_else(|| accents.find_map(|accent| compose(letter, accent.combining)))
}

/// Accents that do not go on `letter` are typed before it, as in O'Brien.
fn accented(letter: char, accents: &[Accent]) -> Vec<char> {
    let add = |letter, accent: &Accent| compose(letter, accent.combining).or_else(|| ligature(accent.alone, letter));
    match accents.iter().rev().try_fold(letter, add).or_else(|| accents.iter().try_fold(letter, add)) {
        Some(whole) => vec![whole],
        None => accents.iter().map(|accent| accent.alone).chain(Some(letter).filter(|&letter| letter != ' ')).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// In `keys`, ¤ is Compose, ← is Backspace, and a combining accent is its dead key.
    fn typed(keys: &str) -> String {
        let mut composer = Composer::default();
        let press = |own: char| {
            let dead = ACCENTS.iter().find(|accent| accent.combining == own).map(|accent| accent.dead_key);
            let special =
                dead.or((own == '¤').then_some(Keysym::Multi_key)).or((own == '←').then_some(Keysym::BackSpace));
            let key = if own == '←' { Key::Backspace } else { Key::Other };
            let press = KeyPress {
                key,
                shift: false,
                control: false,
                is_repeat: false,
                text: if special.is_none() { Some(own) } else { None },
            };
            composer.take(special.unwrap_or(Keysym::from_char(own)), press)
        };
        keys.chars().flat_map(press).map(|press| press.text.unwrap_or('←')).collect()
    }

    #[test]
    fn dead_keys_go_on_their_letter_or_before_it() {
        assert_eq!(typed("O\u{301} Brien O\u{301}Brien \u{301}e\u{338}o"), "O'Brien O'Brien éø");
        assert_eq!(typed("\u{301}\u{302}e\u{302}\u{301}e\u{302}\u{302}\u{301}←e←"), "ếế^e←");
    }

    #[test]
    fn compose_takes_two_keys_in_either_order() {
        assert_eq!(typed("¤'e¤e'¤ss¤o/¤cZ¤,c¤,a¤oa¤\u{308}u¤qqx"), "ééßøŽçąåüx");
    }
}
