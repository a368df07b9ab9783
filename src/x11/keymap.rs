//! Which symbols each key has, from XKB or, on a server without it, from the core protocol.

use x11rb::connection::{Connection, RequestConnection};
use x11rb::protocol::xkb::{self, MapPart};
use x11rb::protocol::xproto::{ConnectionExt, Keycode, ModMask};
use xkeysym::Keysym;

use super::error::XError;
use super::key_type::KeyType;
use super::server::Server;

/// What one key does in one of the layouts that are loaded together.
pub struct KeyGroup {
    pub kind: KeyType,
    /// By level.
    pub symbols: Vec<Keysym>,
}

impl KeyGroup {
    /// An empty level falls back on the first two.
    pub fn at(&self, level: usize) -> Keysym {
        let mut symbols = [level, level % 2, 0].into_iter().filter_map(|level| self.symbols.get(level).copied());
        symbols.find(|&symbol| symbol != Keysym::NoSymbol).unwrap_or(Keysym::NoSymbol)
    }

    pub fn chosen_by(&self, held: ModMask) -> Keysym {
        self.at(self.kind.level(held))
    }
}

pub struct Keymap {
    first_keycode: Keycode,
    keys: Vec<Vec<KeyGroup>>,
    /// The keycodes of each of the eight modifier bits.
    modifiers: Vec<Vec<Keycode>>,
    has_xkb: bool,
}

impl Keymap {
    pub fn fetch(server: &Server) -> Result<Self, XError> {
        let modifiers = server.connection.get_modifier_mapping()?;
        let (first_keycode, keys) = if server.has_xkb { keys_of_xkb(server)? } else { keys_of_core(server)? };
        let modifiers = modifiers.reply()?.keycodes;
        let modifiers = modifiers.chunks((modifiers.len() / 8).max(1)).take(8).map(Vec::from).collect();
        let mut map = Self { first_keycode, keys, modifiers, has_xkb: server.has_xkb };
        if !server.has_xkb {
            let keypad = KeyType::of_two_levels(&[ModMask::SHIFT, map.modifier_of(&[Keysym::Num_Lock])]);
            let groups = map.keys.iter_mut().flatten();
            for group in groups.filter(|group| group.at(1).is_keypad_key()) {
                group.kind = keypad.clone();
            }
        }
        Ok(map)
    }

    pub fn groups(&self, keycode: Keycode) -> &[KeyGroup] {
        keycode
            .checked_sub(self.first_keycode)
            .and_then(|index| self.keys.get(usize::from(index)))
            .map_or(&[], Vec::as_slice)
    }

    /// What the key does in the group that an event's `state` names.
    pub fn key(&self, keycode: Keycode, state: u16) -> Option<&KeyGroup> {
        let groups = self.groups(keycode);
        let group = if self.has_xkb {
            usize::from(state >> 13 & 3)
        } else {
            self.modifier_of(&[Keysym::Mode_switch]).intersects(state).into()
        };
        groups.get(group.checked_rem(groups.len())?).filter(|group| group.at(0) != Keysym::NoSymbol).or(groups.first())
    }

    /// Whether any key of that group types `wanted`, alone or with Shift.
    pub fn has(&self, wanted: char, state: u16) -> bool {
        let mut keys = (self.first_keycode..=Keycode::MAX).filter_map(|keycode| self.key(keycode, state));
        keys.any(|key| [0, 1].iter().any(|&level| key.at(level) == Keysym::from_char(wanted)))
    }

    /// The modifier bits that any of `wanted` sets.
    pub fn modifier_of(&self, wanted: &[Keysym]) -> ModMask {
        let is_wanted =
            |&keycode: &Keycode| self.groups(keycode).first().is_some_and(|key| wanted.contains(&key.at(0)));
        let bits = self.modifiers.iter().enumerate().filter(|(_, keycodes)| keycodes.iter().any(is_wanted));
        bits.fold(ModMask::default(), |mask, (bit, _)| mask | 1u16 << bit)
    }
}

fn keysyms(raw: &[u32]) -> Vec<Keysym> {
    raw.iter().copied().map(Keysym::new).collect()
}

fn keys_of_xkb(server: &Server) -> Result<(Keycode, Vec<Vec<KeyGroup>>), XError> {
    let full = MapPart::KEY_TYPES | MapPart::KEY_SYMS;
    let request = xkb::GetMapRequest { device_spec: xkb::ID::USE_CORE_KBD.into(), full, ..Default::default() };
    let reply = server.connection.send_trait_request_with_reply(request)?.reply()?;
    let kinds: Vec<KeyType> = reply.map.types_rtrn.iter().flatten().map(KeyType::of_xkb).collect();
    let groups = |key: &xkb::KeySymMap| {
        let group = |(symbols, kind): (&[u32], u8)| KeyGroup {
            kind: kinds.get(usize::from(kind)).cloned().unwrap_or_default(),
            symbols: keysyms(symbols),
        };
        key.syms.chunks(usize::from(key.width).max(1)).zip(key.kt_index).map(group).collect()
    };
    Ok((reply.first_key_sym, reply.map.syms_rtrn.iter().flatten().map(groups).collect()))
}

fn keys_of_core(server: &Server) -> Result<(Keycode, Vec<Vec<KeyGroup>>), XError> {
    let setup = server.connection.setup();
    let count = setup.max_keycode.saturating_sub(setup.min_keycode).saturating_add(1);
    let reply = server.connection.get_keyboard_mapping(setup.min_keycode, count)?.reply()?;
    let group =
        |symbols: &[u32]| KeyGroup { kind: KeyType::of_two_levels(&[ModMask::SHIFT]), symbols: keysyms(symbols) };
    let keys = reply.keysyms.chunks(usize::from(reply.keysyms_per_keycode).max(1));
    Ok((setup.min_keycode, keys.map(|key| key.chunks(2).take(2).map(group).collect()).collect()))
}
