//! What has been typed into a field.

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
