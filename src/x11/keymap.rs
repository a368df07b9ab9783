//! Which symbols each key has, from XKB or, on a server without it, from the core protocol.

use x11rb::connection::Connection;
use x11rb::protocol::xkb::{self, ConnectionExt as _, EventType, MapPart, SelectEventsAux};
use x11rb::protocol::xproto::{ConnectionExt as _, Keycode, ModMask};
use xkeysym::Keysym;

use super::error::XError;
use super::keysym::{Modifiers, Symbols, accent_of, interpret};
use super::server::Server;
use crate::ui::KeyPress;

struct Keymap {
    first_keycode: Keycode,
    keys: Vec<Symbols>,
    /// The keycodes of each of the eight modifier bits.
    modifiers: Vec<Vec<Keycode>>,
}

pub struct Keyboard {
    /// Fetched at the first key, and again after each change, so that start-up does not pay for it.
    map: Option<Keymap>,
    /// The combining mark of a dead key that awaits its letter.
    accent: Option<char>,
}

impl Keyboard {
    pub fn new(server: &Server) -> Result<Self, XError> {
        if server.has_xkb {
            let (changes, parts) =
                (EventType::NEW_KEYBOARD_NOTIFY | EventType::MAP_NOTIFY, MapPart::KEY_SYMS | MapPart::MODIFIER_MAP);
            server.connection.xkb_select_events(
                xkb::ID::USE_CORE_KBD.into(),
                EventType::default(),
                changes,
                parts,
                parts,
                &SelectEventsAux::new(),
            )?;
        }
        Ok(Self { map: None, accent: None })
    }

    pub fn forget_map(&mut self) {
        self.map = None;
    }

    /// None for a modifier, a dead key, or a combination that is the window manager's.
    pub fn press(&mut self, server: &Server, keycode: Keycode, state: u16) -> Result<Option<KeyPress>, XError> {
        let map = match &self.map {
            Some(map) => map,
            None => self.map.insert(Keymap::fetch(server)?),
        };
        let modifiers = map.modifiers(state, server.has_xkb);
        let Some(symbols) = map.symbols(keycode).filter(|_| !map.holds(state, &[Keysym::Alt_L, Keysym::Super_L]))
        else {
            return Ok(None);
        };
        if let Some(accent) = accent_of(symbols.produced(modifiers)) {
            self.accent = Some(accent);
            return Ok(None);
        }
        Ok(interpret(symbols, keycode, modifiers).map(|press| {
            let accented = self
                .accent
                .take()
                .zip(press.text)
                .and_then(|(accent, letter)| unicode_normalization::char::compose(letter, accent));
            KeyPress { text: accented.or(press.text), ..press }
        }))
    }
}

impl Keymap {
    fn fetch(server: &Server) -> Result<Self, XError> {
        let (connection, setup) = (&server.connection, server.connection.setup());
        let modifiers = connection.get_modifier_mapping()?;
        let grouped = |symbols: &[u32], levels: u8, groups: usize| {
            Symbols(
                symbols
                    .chunks(usize::from(levels).max(1))
                    .take(groups)
                    .map(|group| group.iter().copied().map(Keysym::new).collect())
                    .collect(),
            )
        };
        let (first_keycode, keys) = if server.has_xkb {
            let request = xkb::GetMapRequest {
                device_spec: xkb::ID::USE_CORE_KBD.into(),
                full: MapPart::KEY_SYMS,
                ..Default::default()
            };
            let map =
                x11rb::connection::RequestConnection::send_trait_request_with_reply(connection, request)?.reply()?;
            (
                map.first_key_sym,
                map.map.syms_rtrn.iter().flatten().map(|key| grouped(&key.syms, key.width, 4)).collect(),
            )
        } else {
            let count = setup.max_keycode.saturating_sub(setup.min_keycode).saturating_add(1);
            let map = connection.get_keyboard_mapping(setup.min_keycode, count)?.reply()?;
            (
                setup.min_keycode,
                map.keysyms.chunks(usize::from(map.keysyms_per_keycode).max(1)).map(|key| grouped(key, 2, 2)).collect(),
            )
        };
        let modifiers = modifiers.reply()?.keycodes;
        Ok(Self {
            first_keycode,
            keys,
            modifiers: modifiers.chunks((modifiers.len() / 8).max(1)).map(Vec::from).collect(),
        })
    }

    fn symbols(&self, keycode: Keycode) -> Option<&Symbols> {
        self.keys.get(usize::from(keycode.checked_sub(self.first_keycode)?))
    }

    /// Whether `state` has a modifier bit that one of `wanted` sets.
    fn holds(&self, state: u16, wanted: &[Keysym]) -> bool {
        let held = self
            .modifiers
            .iter()
            .take(8)
            .enumerate()
            .filter(|(bit, _)| state >> bit & 1 == 1)
            .flat_map(|(_, keycodes)| keycodes);
        held.filter_map(|&keycode| self.symbols(keycode)).any(|symbols| wanted.contains(&symbols.at(0, 0)))
    }

    fn modifiers(&self, state: u16, has_xkb: bool) -> Modifiers {
        let has = |mask: ModMask| state & u16::from(mask) != 0;
        Modifiers {
            shift: has(ModMask::SHIFT),
            control: has(ModMask::CONTROL),
            caps_lock: has(ModMask::LOCK),
            num_lock: self.holds(state, &[Keysym::Num_Lock]),
            level_three: has_xkb && self.holds(state, &[Keysym::ISO_Level3_Shift]),
            group: if has_xkb {
                usize::from(state >> 13 & 3)
            } else {
                self.holds(state, &[Keysym::Mode_switch]).into()
            },
        }
    }
}
