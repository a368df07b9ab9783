//! Letters that take more than one key: dead keys and Compose, by the system's own tables.

use std::cell::OnceCell;

use kbvm::xkb::Context;
use kbvm::xkb::compose::{ComposeTable, FeedResult};
use kbvm::xkb::diagnostic::Diagnostic;
use xkeysym::Keysym;

use crate::ui::{Key, KeyPress};

#[derive(Default)]
pub struct Composer {
    /// Read at the first key that needs it. None where the system has none.
    table: OnceCell<Option<ComposeTable>>,
    begun: Vec<Keysym>,
}

fn starts_a_sequence(symbol: Keysym) -> bool {
    symbol == Keysym::Multi_key || (Keysym::dead_grave..=Keysym::dead_longsolidusoverlay).contains(&symbol)
}

fn system_table() -> Option<ComposeTable> {
    let context = Context::default();
    let mut builder = context.compose_table_builder();
    // Names are Unicode whatever the locale, and the other tables are not.
    if !context.locale().to_ascii_uppercase().contains("UTF") {
        builder.locale("en_US.UTF-8");
    }
    builder.build(Vec::<Diagnostic>::new())
}

/// What the last of `symbols` does.
fn fed<'a>(table: &'a ComposeTable, symbols: &[Keysym]) -> Option<FeedResult<'a>> {
    let mut state = table.create_state();
    let mut result = None;
    for symbol in symbols {
        result = table.feed(&mut state, kbvm::Keysym(symbol.raw()));
    }
    result
}

fn text_of(result: Option<FeedResult>) -> Vec<char> {
    match result {
        Some(FeedResult::Composed { string: Some(text), .. }) => text.chars().collect(),
        Some(FeedResult::Composed { keysym: Some(symbol), .. }) => Vec::from_iter(symbol.char()),
        _ => Vec::new(),
    }
}

impl Composer {
    /// The presses that this one completes.
    pub fn take(&mut self, symbol: Keysym, press: KeyPress) -> Vec<KeyPress> {
        if press.control || (self.begun.is_empty() && !starts_a_sequence(symbol)) {
            self.begun.clear();
            return vec![press];
        }
        let Some(table) = self.table.get_or_init(system_table) else { return vec![press] };
        let earlier = std::mem::take(&mut self.begun);
        let sequence = [&earlier[..], &[symbol]].concat();
        let is_after_compose = sequence[0] == Keysym::Multi_key;
        let mut texts = match fed(table, &sequence) {
            Some(FeedResult::Pending) => {
                self.begun = sequence;
                return Vec::new();
            }
            composed @ Some(FeedResult::Composed { .. }) => text_of(composed),
            _ if press.key == Key::Backspace => return Vec::new(),
            _ if press.text.is_none() => return vec![press],
            _ if is_after_compose => return Vec::new(),
            // An accent that does not go on the letter is typed before it, as in O'Brien.
            _ => {
                let mut texts = text_of(fed(table, &[&earlier[..], &[Keysym::space]].concat()));
                texts.extend(press.text);
                texts
            }
        };
        // The last key keeps its command, so that a stray dead key costs no move.
        let last_key = if is_after_compose { Key::Other } else { press.key };
        let last = KeyPress { key: last_key, text: texts.pop(), ..press };
        let mut presses = Vec::new();
        for typed in texts {
            presses.push(KeyPress { key: Key::Other, text: Some(typed), ..press });
        }
        presses.push(last);
        presses
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// In `keys`, ¤ is Compose, ← is Backspace, and ´ and ˆ are dead keys.
    fn typed(keys: &str) -> String {
        let mut composer = Composer::default();
        let mut typed = String::new();
        for own in keys.chars() {
            let symbol = match own {
                '¤' => Keysym::Multi_key,
                '←' => Keysym::BackSpace,
                '´' => Keysym::dead_acute,
                'ˆ' => Keysym::dead_circumflex,
                _ => Keysym::from_char(own),
            };
            let key = if own == '←' { Key::Backspace } else { Key::Other };
            let text = own.is_ascii().then_some(own);
            for press in composer.take(symbol, KeyPress { key, shift: false, control: false, is_repeat: false, text }) {
                typed.push(press.text.unwrap_or('←'));
            }
        }
        typed
    }

    #[test]
    fn dead_keys_go_on_their_letter_or_before_it() {
        assert_eq!(typed("O´ Brien O´Brien ´e"), "O'Brien O'Brien é");
        assert_eq!(typed("´ˆeˆˆ´←e←"), "ế^e←");
    }

    #[test]
    fn compose_has_the_sequences_of_the_system() {
        assert_eq!(typed("¤'e¤e'¤ss¤o/¤cZ¤,c¤oa¤=e¤---¤qqx"), "ééßøŽçå€—qx");
    }
}
