//! What the window tells the window manager about itself.

use x11rb::properties::{WmHints, WmHintsState, WmSizeHints, WmSizeHintsSpecification};
use x11rb::protocol::xproto::{self, AtomEnum, Gravity, PropMode};
use x11rb::wrapper::ConnectionExt;

use super::error::XError;
use super::server::Server;
use crate::geometry::Rect;
use crate::paint::{Fonts, window_icon};
use crate::settings::{Offset, Settings};

use super::dropping::XDND_VERSION;

const ICON_SIDE: u16 = 40;
const SMALLEST: i32 = 64;

/// Tells the window manager what the window is.
pub fn describe(server: &Server, id: xproto::Window, settings: &Settings, instance: &str) -> Result<(), XError> {
    let Server { connection, atoms, .. } = server;
    let latin1 =
        |text: &str| text.chars().map(|character| u8::try_from(character).unwrap_or(b'?')).collect::<Vec<u8>>();
    for (property, value) in [
        (AtomEnum::WM_NAME, latin1(&settings.title)),
        (AtomEnum::WM_ICON_NAME, latin1(&settings.title)),
        (AtomEnum::WM_CLASS, latin1(&format!("{instance}\0XBomb\0"))),
        (AtomEnum::WM_CLIENT_MACHINE, rustix::system::uname().nodename().to_bytes().to_vec()),
    ] {
        connection.change_property8(PropMode::REPLACE, id, property, AtomEnum::STRING, &value)?;
    }
    for property in [atoms._NET_WM_NAME, atoms._NET_WM_ICON_NAME] {
        connection.change_property8(PropMode::REPLACE, id, property, atoms.UTF8_STRING, settings.title.as_bytes())?;
    }
    let mut protocols = vec![atoms.WM_DELETE_WINDOW, atoms._NET_WM_PING];
    if server.has_sync {
        protocols.push(atoms._NET_WM_SYNC_REQUEST);
    }
    if let Some(time) = launch_time() {
        note_user_time(server, id, time)?;
    }
    for (property, kind, value) in [
        (atoms.WM_PROTOCOLS, AtomEnum::ATOM, protocols),
        (atoms._NET_WM_WINDOW_TYPE, AtomEnum::ATOM, vec![atoms._NET_WM_WINDOW_TYPE_NORMAL]),
        (atoms.XdndAware, AtomEnum::ATOM, vec![XDND_VERSION]),
        (atoms._NET_WM_PID, AtomEnum::CARDINAL, vec![std::process::id()]),
    ] {
        connection.change_property32(PropMode::REPLACE, id, property, kind, &value)?;
    }
    let initial_state = Some(if settings.iconic { WmHintsState::Iconic } else { WmHintsState::Normal });
    WmHints { input: Some(true), initial_state, ..WmHints::new() }.set(connection, id)?;
    Ok(())
}

/// That of the click which started the program, where a launcher tells it. 0 would mean "never focus this".
fn launch_time() -> Option<xproto::Timestamp> {
    let id = std::env::var("DESKTOP_STARTUP_ID").ok()?;
    id.rsplit_once("_TIME")?.1.parse().ok().filter(|&time| time > 0)
}

/// By this the window manager keeps a new window from taking the keyboard in the middle of a game.
pub fn note_user_time(server: &Server, id: xproto::Window, time: xproto::Timestamp) -> Result<(), XError> {
    server.connection.change_property32(
        PropMode::REPLACE,
        id,
        server.atoms._NET_WM_USER_TIME,
        AtomEnum::CARDINAL,
        &[time],
    )?;
    Ok(())
}

pub fn hint_placement(server: &Server, id: xproto::Window, settings: &Settings, frame: Rect) -> Result<(), XError> {
    let placement = settings.placement;
    let gravity = |offsets: [Offset; 2]| match offsets.map(|offset| offset.from_far_edge) {
        [false, false] => Gravity::NORTH_WEST,
        [true, false] => Gravity::NORTH_EAST,
        [false, true] => Gravity::SOUTH_WEST,
        [true, true] => Gravity::SOUTH_EAST,
    };
    let sized_by = if placement.gives_size() {
        WmSizeHintsSpecification::UserSpecified
    } else {
        WmSizeHintsSpecification::ProgramSpecified
    };
    let hints = WmSizeHints {
        position: placement.offsets.map(|_| (WmSizeHintsSpecification::UserSpecified, frame.x, frame.y)),
        size: Some((sized_by, frame.width, frame.height)),
        min_size: Some((SMALLEST.min(frame.width), SMALLEST.min(frame.height))),
        win_gravity: placement.offsets.map(gravity),
        ..WmSizeHints::new()
    };
    hints.set_normal_hints(&server.connection, id)?;
    Ok(())
}

pub fn give_icon(server: &Server, id: xproto::Window, fonts: &Fonts) -> Result<(), XError> {
    let icon = [vec![ICON_SIDE.into(); 2], window_icon(ICON_SIDE, fonts)].concat();
    server.connection.change_property32(PropMode::REPLACE, id, server.atoms._NET_WM_ICON, AtomEnum::CARDINAL, &icon)?;
    Ok(())
}
