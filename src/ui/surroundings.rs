//! What all screens share: the settings, the fonts, the window's size and the notice.

use std::rc::Rc;

use super::bar::Availability;
use super::chrome::Chrome;
use super::command::Command;
use super::screen::Context;
use super::screen_kind::ScreenKind;
use super::sizing::Sizing;
use super::stack::Stack;
use crate::geometry::Size;
use crate::paint::Fonts;
use crate::settings::Settings;
use crate::time::Time;
use crate::ui::widgets::Tone;
use crate::words::{Language, say};

/// What the window is shown on.
#[derive(Clone, Copy, Debug)]
pub struct Desktop {
    /// The size of the monitor.
    pub screen: Size,
    pub is_link_slow: bool,
    /// Unless the settings choose one.
    pub language: Language,
}

/// Speaks the language that is wanted. Where no font has its letters that is English, and the notice says so.
pub fn adopt_language(settings: &Settings, usual: Language, fonts: &Fonts) -> Option<(String, Tone)> {
    let wanted = settings.language.unwrap_or(usual);
    if fonts.can_write(wanted) {
        wanted.speak();
        return None;
    }
    Language::ENGLISH.speak();
    let advice = say!("notice-no-font", language = wanted.tag());
    Some((advice, Tone::Plain))
}

/// What the screens may read.
pub struct Surroundings {
    pub settings: Settings,
    pub fonts: Rc<Fonts>,
    pub sizing: Sizing,
    pub chrome: Chrome,
    pub edition: u64,
    pub notice: Option<(String, Tone)>,
    pub is_link_slow: bool,
    pub usual_language: Language,
}

impl Surroundings {
    pub fn lay_out(&mut self) {
        self.edition += 1;
        self.chrome = Chrome::new(&self.settings, &self.fonts, self.sizing.window());
    }

    pub fn context(&self, stack: &Stack, now: Time) -> Context<'_> {
        Context {
            settings: &self.settings,
            fonts: &self.fonts,
            chrome: &self.chrome,
            edition: self.edition,
            default_cell: self.sizing.default_cell,
            notice: self.notice.as_ref().map(|(words, _)| words.as_str()),
            notice_tone: self.notice.as_ref().map_or(Tone::Alarm, |&(_, tone)| tone),
            has_motion: self.settings.motion && !self.is_link_slow,
            is_board_hidden: stack.is_board_hidden(),
            now,
        }
    }

    pub fn availability(&self, stack: &Stack, command: Command) -> Availability {
        let own = stack.play.availability(command);
        let is_ticked = match ScreenKind::ticking(command) {
            Some(kind) => stack.is_open(kind),
            None => own.is_ticked,
        };
        Availability { is_ticked, ..own }
    }
}
