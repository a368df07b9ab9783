//! From key events to presses.

use x11rb::protocol::xkb::{self, ConnectionExt, EventType, MapPart, SelectEventsAux};
use x11rb::protocol::xproto::{KeyPressEvent, Keycode, Timestamp};
use xkeysym::Keysym;

use super::composer::Composer;
use super::error::XError;
use super::keymap::Keymap;
use super::keysym::interpret;
use super::server::Server;
use crate::ui::KeyPress;

pub struct Keyboard {
    /// Fetched at the first key, and again after each change, so that start-up does not pay for it.
    map: Option<Keymap>,
    composer: Composer,
    /// A held key repeats as a release and a press at one time.
    pub last_release: Option<(Keycode, Timestamp)>,
}

impl Keyboard {
    pub fn new(server: &Server) -> Result<Self, XError> {
        if server.has_xkb {
            let changes = EventType::NEW_KEYBOARD_NOTIFY | EventType::MAP_NOTIFY;
            let parts = MapPart::KEY_TYPES | MapPart::KEY_SYMS | MapPart::MODIFIER_MAP;
            server.connection.xkb_select_events(
                xkb::ID::USE_CORE_KBD.into(),
                EventType::default(),
                changes,
                parts,
                parts,
                &SelectEventsAux::new(),
            )?;
        }
        Ok(Self { map: None, composer: Composer::default(), last_release: None })
    }

    pub fn forget_map(&mut self) {
        self.map = None;
    }

    /// Nothing for a modifier, a letter half made, or a combination that is the window manager's.
    pub fn press(&mut self, server: &Server, event: &KeyPressEvent) -> Result<Vec<KeyPress>, XError> {
        let is_repeat = self
            .last_release
            .take()
            .is_some_and(|(key, time)| key == event.detail && event.time.wrapping_sub(time) <= 1);
        let map = match &self.map {
            Some(map) => map,
            None => self.map.insert(Keymap::fetch(server)?),
        };
        let is_ours = !map.modifier_of(&[Keysym::Alt_L, Keysym::Super_L]).intersects(event.state);
        Ok(match interpret(map, event.detail, event.state.into()) {
            Some((symbol, press)) if is_ours => self.composer.take(symbol, KeyPress { is_repeat, ..press }),
            _ => Vec::new(),
        })
    }
}
