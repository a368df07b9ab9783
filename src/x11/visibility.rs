//! The ways in which a server or a window manager says that a window cannot be seen.

use x11rb::protocol::Event as XEvent;
use x11rb::protocol::screensaver;
use x11rb::protocol::xproto::{Atom, AtomEnum, ConnectionExt, Visibility};

use super::error::XError;
use super::window::Window;
use crate::ui::Input;

const NORMAL_STATE: u32 = 1;
const MOST_STATES: u32 = 64;

/// Each reason lasts until the same source takes it back.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Hiding {
    is_unmapped: bool,
    is_obscured: bool,
    is_saver_on: bool,
    is_iconic: bool,
    is_put_away: bool,
}

impl Hiding {
    fn is_hidden(&self) -> bool {
        self.is_unmapped || self.is_obscured || self.is_saver_on || self.is_iconic || self.is_put_away
    }

    /// What the event means for the window, if it changes anything.
    pub fn take(&mut self, event: &XEvent, window: &Window) -> Result<Option<Input>, XError> {
        let before = *self;
        match event {
            XEvent::UnmapNotify(unmapped) if unmapped.window == window.id => self.is_unmapped = true,
            XEvent::MapNotify(mapped) if mapped.window == window.id => self.is_unmapped = false,
            XEvent::VisibilityNotify(change) => self.is_obscured = change.state == Visibility::FULLY_OBSCURED,
            XEvent::ScreensaverNotify(change) => {
                self.is_saver_on = matches!(change.state, screensaver::State::ON | screensaver::State::CYCLE);
            }
            // Asking takes a round trip, which the first screen should not wait for.
            XEvent::PropertyNotify(change) if change.window == window.id && window.has_shown => {
                self.take_state(change.atom, window)?;
            }
            _ => {}
        }
        if *self == before {
            return Ok(None);
        }
        Ok(Some(if self.is_hidden() { Input::Hidden } else { Input::Shown }))
    }

    /// A window manager may put a window away and leave it mapped.
    fn take_state(&mut self, property: Atom, window: &Window) -> Result<(), XError> {
        let atoms = &window.server.atoms;
        if property == atoms.WM_STATE {
            self.is_iconic = values_of(property, window)?.first().is_some_and(|&state| state != NORMAL_STATE);
        } else if property == atoms._NET_WM_STATE {
            self.is_put_away = values_of(property, window)?.contains(&atoms._NET_WM_STATE_HIDDEN);
        }
        Ok(())
    }
}

fn values_of(property: Atom, window: &Window) -> Result<Vec<u32>, XError> {
    let cookie = window.server.connection.get_property(false, window.id, property, AtomEnum::ANY, 0, MOST_STATES)?;
    let reply = cookie.reply().ok();
    Ok(reply.iter().flat_map(|reply| reply.value32()).flatten().collect())
}
