//! What a key means, on any layout.

use x11rb::protocol::xproto::{Keycode, ModMask};
use xkeysym::Keysym;

use super::keymap::{KeyGroup, Keymap};
use crate::ui::{Direction, Key, KeyPress};

/// A US keyboard's rows, by their first keycodes.
const US_ROWS: [(Keycode, &str); 4] =
    [(10, "1234567890-="), (24, "qwertyuiop[]"), (38, "asdfghjkl"), (52, "zxcvbnm,./")];
/// Beside letters and digits, the characters that stand for something.
const BOUND: &str = "?+-=[] ";
const BOUND_WITH_CONTROL: &str = ",";
const LAST_LATIN: char = '\u{36f}';

/// With the symbol that it types. None for a modifier.
pub fn interpret(map: &Keymap, keycode: Keycode, state: u16) -> Option<(Keysym, KeyPress)> {
    let key = map.key(keycode, state)?;
    let held = ModMask::from(state & 0xff);
    let symbol = key.chosen_by(held);
    if symbol.is_modifier_key() || symbol == Keysym::NoSymbol {
        return None;
    }
    // Caps Lock changes what is typed, and never a command.
    let unlocked = key.chosen_by(held.remove(ModMask::LOCK));
    let meaning =
        named(unlocked).or_else(|| command_character(map, keycode, state, unlocked.key_char()?).map(Key::Char));
    let typed = if named(symbol).is_none() { symbol.key_char() } else { None };
    let press = KeyPress {
        key: meaning.unwrap_or(Key::Other),
        shift: held.contains(ModMask::SHIFT),
        control: held.contains(ModMask::CONTROL),
        is_repeat: false,
        text: typed.map(|typed| if key.kind.leaves_lock(held) { capital(typed) } else { typed }),
    };
    Some((symbol, press))
}

/// A letter such as ß, whose capital is two, stays as it is.
fn capital(letter: char) -> char {
    let mut capitals = letter.to_uppercase();
    match (capitals.next(), capitals.next()) {
        (Some(only), None) => only,
        _ => letter,
    }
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
        Keysym::Insert | Keysym::KP_Insert => Key::Insert,
        Keysym::Menu => Key::Function(10),
        _ if symbol.is_function_key() => Key::Function((symbol.raw() - Keysym::F1.raw()) as u8 + 1),
        _ => return None,
    })
}

/// The ASCII character that a key which types `typed` counts as.
fn command_character(map: &Keymap, keycode: Keycode, state: u16, typed: char) -> Option<char> {
    let held = ModMask::from(state);
    let is_bound = |own: char| {
        own.is_ascii_alphanumeric()
            || BOUND.contains(own)
            || (held.contains(ModMask::CONTROL) && BOUND_WITH_CONTROL.contains(own))
    };
    if is_bound(typed) {
        return Some(typed.to_ascii_lowercase());
    }
    // AZERTY has its digits on the shifted level.
    let shifted_digit = map.key(keycode, state)?.at(1).key_char().filter(char::is_ascii_digit);
    // Dvorak has its own q, so its key in that place must not quit.
    let by_place = by_place(map.groups(keycode), keycode, held.contains(ModMask::SHIFT))
        .filter(|&own| is_bound(own) && (typed > LAST_LATIN || !map.has(own, state)));
    shifted_digit.or(by_place).or(typed.is_ascii().then_some(typed))
}

/// The key's letter in a Latin group, or else what it is on a US keyboard.
fn by_place(groups: &[KeyGroup], keycode: Keycode, is_shifted: bool) -> Option<char> {
    let letter = groups.iter().filter_map(|group| group.at(0).key_char()).find(char::is_ascii_lowercase);
    match letter
        .or_else(|| US_ROWS.iter().find_map(|(first, row)| row.chars().nth(keycode.checked_sub(*first)?.into())))?
    {
        '/' if is_shifted => Some('?'),
        '=' if is_shifted => Some('+'),
        own => Some(own).filter(|own| !is_shifted || own.is_ascii_lowercase()),
    }
}
