//! What has been typed into a field.

use crate::text;
use crate::ui::input::{Direction, Key, KeyPress};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TextField {
    pub text: String,
    /// Whether the next key replaces all of it.
    pub is_selected: bool,
}

impl TextField {
    pub fn selected(text: String) -> Self {
        Self { text, is_selected: true }
    }

    /// Takes a character, unless there are `most` already.
    pub fn push(&mut self, typed: char, most: usize) {
        self.drop_selection();
        if self.text.chars().count() < most {
            self.text.push(typed);
        }
    }

    /// Takes a key as a field for a name does. Returns whether it was one for the field.
    pub fn edit(&mut self, press: KeyPress, most: usize) -> bool {
        match (press.key, press.text) {
            (Key::Backspace | Key::Char('u'), _) if press.control => self.text.clear(),
            (Key::Backspace, _) => self.backspace(),
            (Key::End | Key::Arrow(Direction::Right), _) if self.is_selected => self.is_selected = false,
            (_, Some(typed)) if !press.control && !text::is_unprintable(typed) => self.push(typed, most),
            _ => return false,
        }
        true
    }

    pub fn backspace(&mut self) {
        self.drop_selection();
        self.text.pop();
    }

    fn drop_selection(&mut self) {
        if std::mem::take(&mut self.is_selected) {
            self.text.clear();
        }
    }
}
