//! The ways in which a server or a window manager says that a window cannot be seen.

use x11rb::protocol::Event as XEvent;
use x11rb::protocol::screensaver;
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt, PropertyNotifyEvent, Visibility};

use super::error::XError;
use super::server::Server;
use super::window::Window;

const NORMAL_STATE: u32 = 1;
const MOST_STATES: u32 = 64;

pub fn hides(event: &XEvent, window: &Window) -> Result<bool, XError> {
    Ok(match event {
        XEvent::UnmapNotify(unmapped) => unmapped.window == window.id,
        XEvent::VisibilityNotify(change) => change.state == Visibility::FULLY_OBSCURED,
        XEvent::ScreensaverNotify(change) => change.state == screensaver::State::ON,
        // Asking takes a round trip, which the first screen should not wait for.
        XEvent::PropertyNotify(change) if change.window == window.id && window.has_shown => {
            is_hiding_state(change, window)?
        }
        _ => false,
    })
}

/// A window manager may put a window away and leave it mapped.
fn is_hiding_state(change: &PropertyNotifyEvent, window: &Window) -> Result<bool, XError> {
    let Server { connection, atoms, .. } = &window.server;
    if ![atoms.WM_STATE, atoms._NET_WM_STATE].contains(&change.atom) {
        return Ok(false);
    }
    let reply = connection.get_property(false, window.id, change.atom, AtomEnum::ANY, 0, MOST_STATES)?.reply().ok();
    let mut values = reply.iter().flat_map(|reply| reply.value32()).flatten();
    Ok(if change.atom == atoms.WM_STATE {
        values.next().is_some_and(|state| state != NORMAL_STATE)
    } else {
        values.any(|state| state == atoms._NET_WM_STATE_HIDDEN)
    })
}
