//! Reads the desktop's XSETTINGS, from whichever program holds them.

use x11rb::cookie::Cookie;
use x11rb::protocol::Event as XEvent;
use x11rb::protocol::xproto::{self, AtomEnum, ChangeWindowAttributesAux, ConnectionExt, EventMask, GetPropertyReply};
use x11rb::rust_connection::RustConnection;

use super::error::XError;
use super::server::Server;
use crate::settings::xsettings::XSettings;

const MOST_WORDS: u32 = 1 << 16;

/// The answer is read later, so that it can travel with others.
pub struct SettingsQuestion<'a>(Option<Cookie<'a, RustConnection, GetPropertyReply>>);

impl<'a> SettingsQuestion<'a> {
    /// Also asks to be told of changes. `holder` may be none, or gone.
    pub fn put_to(holder: xproto::Window, server: &'a Server) -> Result<Self, XError> {
        if holder == x11rb::NONE {
            return Ok(Self(None));
        }
        let changes = ChangeWindowAttributesAux::new().event_mask(EventMask::PROPERTY_CHANGE);
        server.connection.change_window_attributes(holder, &changes)?.ignore_error();
        let property = server.atoms._XSETTINGS_SETTINGS;
        Ok(Self(Some(server.connection.get_property(false, holder, property, AtomEnum::ANY, 0, MOST_WORDS)?)))
    }

    pub fn answer(self) -> Option<XSettings> {
        Some(XSettings::parse(&self.0?.reply().ok()?.value))
    }
}

/// The new settings, if `event` tells of any. When their holder ends, they stay as they were.
pub fn settings_after(event: &XEvent, server: &Server) -> Result<Option<XSettings>, XError> {
    let holder = match event {
        XEvent::PropertyNotify(change) if change.atom == server.atoms._XSETTINGS_SETTINGS => change.window,
        XEvent::ClientMessage(news) if news.type_ == server.atoms.MANAGER => match news.data.as_data32() {
            [_, selection, holder, ..] if selection == server.settings_selection => holder,
            _ => x11rb::NONE,
        },
        _ => x11rb::NONE,
    };
    Ok(SettingsQuestion::put_to(holder, server)?.answer())
}

/// For where no window is made, and so nothing travels along.
pub fn settings_of(server: &Server) -> Option<XSettings> {
    SettingsQuestion::put_to(server.settings_holder, server).ok()?.answer()
}
