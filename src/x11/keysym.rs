//! What a key means, on any layout.

use x11rb::protocol::xproto::Keycode;
use xkeysym::Keysym;

use crate::ui::{Direction, Key, KeyPress};

/// A US keyboard's letters and first keycodes, for layouts that have no Latin letters at all.
const US_ROWS: [(Keycode, &str); 3] = [(24, "qwertyuiop"), (38, "asdfghjkl"), (52, "zxcvbnm")];

/// One key's symbols, by group and then by level.
pub struct Symbols(pub Vec<Vec<Keysym>>);

#[derive(Clone, Copy, Debug, Default)]
pub struct Modifiers {
    pub shift: bool,
    pub control: bool,
    pub caps_lock: bool,
    pub num_lock: bool,
    pub level_three: bool,
    pub group: usize,
}

impl Symbols {
    /// An empty group or level falls back on the first.
    pub fn at(&self, group: usize, level: usize) -> Keysym {
        let get = |group: usize, level: usize| {
            self.0.get(group % self.0.len().max(1))?.get(level).copied().filter(|&symbol| symbol != Keysym::NoSymbol)
        };
        get(group, level)
            .or(get(group, level % 2))
            .or(get(group, 0))
            .or(get(0, level))
            .or(get(0, 0))
            .unwrap_or(Keysym::NoSymbol)
    }

    pub fn produced(&self, modifiers: Modifiers) -> Keysym {
        let shifted = modifiers.shift != (modifiers.num_lock && self.at(modifiers.group, 1).is_keypad_key());
        self.at(modifiers.group, usize::from(shifted) + 2 * usize::from(modifiers.level_three))
    }
}

/// The combining mark that a dead key stands for.
pub fn accent_of(symbol: Keysym) -> Option<char> {
    // From dead_grave to dead_ogonek.
    const MARKS: &str = "\u{300}\u{301}\u{302}\u{303}\u{304}\u{306}\u{307}\u{308}\u{30a}\u{30b}\u{30c}\u{327}\u{328}";
    MARKS.chars().nth(symbol.raw().checked_sub(Keysym::dead_grave.raw())? as usize)
}

pub fn interpret(symbols: &Symbols, keycode: Keycode, modifiers: Modifiers) -> Option<KeyPress> {
    let symbol = symbols.produced(modifiers);
    if symbol.is_modifier_key() || symbol == Keysym::NoSymbol {
        return None;
    }
    let named = named(symbol);
    let typed = symbol.key_char().filter(|_| named.is_none());
    let key = named
        .or_else(|| command_character(symbols, keycode, modifiers.group, typed?).map(Key::Char))
        .unwrap_or(Key::Other);
    let text = typed.map(|typed| match (modifiers.caps_lock, modifiers.shift) {
        (true, false) => typed.to_uppercase().next().unwrap_or(typed),
        (true, true) => typed.to_lowercase().next().unwrap_or(typed),
        (false, _) => typed,
    });
    Some(KeyPress { key, shift: modifiers.shift, control: modifiers.control, is_repeat: false, text })
}

fn named(symbol: Keysym) -> Option<Key> {
    Some(match symbol {
        Keysym::Left | Keysym::KP_Left => Key::Arrow(Direction::Left),
        Keysym::Right | Keysym::KP_Right => Key::Arrow(Direction::Right),
        Keysym::Up | Keysym::KP_Up => Key::Arrow(Direction::Up),
        Keysym::Down | Keysym::KP_Down => Key::Arrow(Direction::Down),
        Keysym::Home | Keysym::KP_Home => Key::Home,
        Keysym::End | Keysym::KP_End => Key::End,
        Keysym::Page_Up | Keysym::KP_Page_Up => Key::PageUp,
        Keysym::Page_Down | Keysym::KP_Page_Down => Key::PageDown,
        Keysym::Return | Keysym::KP_Enter => Key::Enter,
        Keysym::Escape => Key::Escape,
        Keysym::Tab | Keysym::ISO_Left_Tab => Key::Tab,
        Keysym::BackSpace | Keysym::Delete | Keysym::KP_Delete => Key::Backspace,
        Keysym::Menu => Key::Function(10),
        _ if symbol.is_function_key() => Key::Function((symbol.raw() - Keysym::F1.raw()) as u8 + 1),
        _ => return None,
    })
}

/// The ASCII character that a key which types `typed` counts as.
fn command_character(symbols: &Symbols, keycode: Keycode, group: usize, typed: char) -> Option<char> {
    if typed.is_ascii_alphanumeric() || "?+-= ".contains(typed) {
        return Some(typed.to_ascii_lowercase());
    }
    // AZERTY has its digits on the shifted level.
    let shifted_digit = symbols.at(group, 1).key_char().filter(char::is_ascii_digit);
    // Cyrillic and Greek have their Latin letters in another group, or nowhere.
    let latin = || {
        let in_other_group =
            (0..symbols.0.len()).filter_map(|group| symbols.at(group, 0).key_char()).find(char::is_ascii_lowercase);
        let by_place = || US_ROWS.iter().find_map(|(first, row)| row.chars().nth(keycode.checked_sub(*first)?.into()));
        in_other_group.or_else(by_place).filter(|_| typed > '\u{36f}')
    };
    shifted_digit.or_else(latin).or(typed.is_ascii().then_some(typed))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn meaning(groups: &[&str], keycode: Keycode, modifiers: Modifiers) -> (Key, Option<char>) {
        let symbols = Symbols(groups.iter().map(|group| group.chars().map(Keysym::from_char).collect()).collect());
        interpret(&symbols, keycode, modifiers).map(|press| (press.key, press.text)).unwrap()
    }

    #[test]
    fn a_key_means_its_command_and_types_its_own_letter() {
        let plain = Modifiers::default();
        assert_eq!(meaning(&["sS"], 39, Modifiers { caps_lock: true, ..plain }), (Key::Char('s'), Some('S')));
        assert_eq!(meaning(&["é2"], 11, plain), (Key::Char('2'), Some('é')));
        assert_eq!(meaning(&["-6"], 15, plain), (Key::Char('-'), Some('-')));
        assert_eq!(meaning(&["oO", "ыЫ"], 39, Modifiers { group: 1, ..plain }), (Key::Char('o'), Some('ы')));
        assert_eq!(meaning(&["ыЫ"], 39, Modifiers { shift: true, ..plain }), (Key::Char('s'), Some('Ы')));
        assert_eq!(meaning(&["üÜ"], 24, plain), (Key::Other, Some('ü')));
    }

    #[test]
    fn num_lock_changes_only_the_keypad() {
        let locked = Modifiers { num_lock: true, ..Modifiers::default() };
        let keypad = Symbols(vec![vec![Keysym::KP_Down, Keysym::KP_2]]);
        assert_eq!(interpret(&keypad, 88, locked).unwrap().key, Key::Char('2'));
        assert_eq!(interpret(&keypad, 88, Modifiers::default()).unwrap().key, Key::Arrow(Direction::Down));
        assert_eq!(meaning(&["hH"], 43, locked), (Key::Char('h'), Some('h')));
    }
}
