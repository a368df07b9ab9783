//! The connection, and what start-up needs to know. It takes three round trips in all.

use std::time::{Duration, Instant};

use x11rb::connection::{Connection, RequestConnection};
use x11rb::errors::ConnectError;
use x11rb::protocol::randr::{self, ConnectionExt as _};
use x11rb::protocol::render::{self, ConnectionExt as _, PictType, Pictformat, QueryPictFormatsReply};
use x11rb::protocol::screensaver;
use x11rb::protocol::sync::{self, ConnectionExt as _};
use x11rb::protocol::xkb::{self, ConnectionExt as _};
use x11rb::protocol::xproto::{
    self, Atom, AtomEnum, ConnectionExt as _, GetPropertyReply, Screen, VisualClass, Visualtype,
};
use x11rb::rust_connection::RustConnection;

use super::display_name;
use super::error::XError;
use super::monitors::Monitors;
use crate::geometry::{Point, Rect, Size};
use crate::settings::{Placement, ServerResources};
use crate::text::{self, MEGABYTE};
use crate::ui::Desktop;
use crate::words::{self, Language};

/// A little over what the resource reader takes, so that it can say when there is too much.
const MOST_PROPERTY_WORDS: u32 = MEGABYTE as u32 + 1;

const SLOW_ROUND_TRIP: Duration = Duration::from_millis(10);

x11rb::atom_manager! {
    pub Atoms: AtomsCookie {
        MANAGER,
        SCREEN_RESOURCES,
        UTF8_STRING,
        WM_DELETE_WINDOW,
        WM_PROTOCOLS,
        WM_STATE,
        _NET_WM_ICON,
        _NET_WM_ICON_NAME,
        _NET_WM_NAME,
        _NET_WM_PID,
        _NET_WM_PING,
        _NET_WM_STATE,
        _NET_WM_STATE_HIDDEN,
                _NET_WM_SYNC_REQUEST,
        _NET_WM_SYNC_REQUEST_COUNTER,
        _NET_WM_USER_TIME,
        _NET_WM_WINDOW_TYPE,
        _NET_WM_WINDOW_TYPE_NORMAL,
        _XSETTINGS_SETTINGS,
        XdndAware,
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Formats {
    pub screen: Pictformat,
    pub alpha: Pictformat,
}

pub struct Server {
    pub(super) connection: RustConnection,
    pub(super) screen_number: usize,
    pub(super) atoms: Atoms,
    /// Absent where RENDER cannot be used.
    pub(super) formats: Option<Formats>,
    pub(super) has_xkb: bool,
    pub(super) has_randr: bool,
    pub(super) has_screen_saver: bool,
    pub(super) has_sync: bool,
    /// Whoever owns this selection holds the desktop's XSETTINGS.
    pub(super) settings_selection: Atom,
    // These three are as they were at the start.
    pub(super) settings_holder: xproto::Window,
    pub(super) monitors: Monitors,
    pub(super) pointer: Point,
    round_trip: Duration,
}

impl Server {
    pub fn connect(display: Option<&str>) -> Result<(Self, ServerResources), XError> {
        let from_environment = || std::env::var_os("DISPLAY").map(|name| name.to_string_lossy().into_owned());
        let name = display
            .map(String::from)
            .or_else(from_environment)
            .filter(|name| !name.is_empty())
            .ok_or(XError::NoDisplay)?;
        let refusal =
            |cause: &str| XError::Connect { display: text::quoted(&name), cause: text::printable(cause.trim()) };
        let normal = display_name::normalise(&name).map_err(refusal)?;
        let (connection, screen_number) = RustConnection::connect(Some(&normal)).map_err(|error| match error {
            ConnectError::IoError(error) => refusal(&words::cause(&error)),
            other => refusal(&other.to_string().replace('\n', "")),
        })?;
        // This fails, harmlessly, on a local socket.
        let _ = rustix::net::sockopt::set_tcp_nodelay(connection.stream(), true);

        let roots = &connection.setup().roots;
        let property =
            |root, atom: Atom| connection.get_property(false, root, atom, AtomEnum::STRING, 0, MOST_PROPERTY_WORDS);
        for name in [
            render::X11_EXTENSION_NAME,
            xkb::X11_EXTENSION_NAME,
            randr::X11_EXTENSION_NAME,
            screensaver::X11_EXTENSION_NAME,
            sync::X11_EXTENSION_NAME,
        ] {
            connection.prefetch_extension_information(name)?;
        }
        let settings_selection = connection.intern_atom(false, format!("_XSETTINGS_S{screen_number}").as_bytes())?;
        let manager = property(roots[0].root, AtomEnum::RESOURCE_MANAGER.into())?;
        let began = Instant::now();
        let atoms = Atoms::new(&connection)?.reply()?;
        let first_trip = began.elapsed();

        let of_screen = property(roots[screen_number].root, atoms.SCREEN_RESOURCES)?;
        let has = |name| connection.extension_information(name).map(|found| found.is_some());
        let xkb = has(xkb::X11_EXTENSION_NAME)?.then(|| connection.xkb_use_extension(1, 0)).transpose()?;
        let screen = &roots[screen_number];
        let settings_selection = settings_selection.reply()?.atom;
        let has_randr = has(randr::X11_EXTENSION_NAME)?;
        let has_screen_saver = has(screensaver::X11_EXTENSION_NAME)?;
        let has_sync = has(sync::X11_EXTENSION_NAME)?;
        if has_sync {
            connection.sync_initialize(3, 1)?;
        }
        let monitors = has_randr.then(|| connection.randr_get_monitors(screen.root, true)).transpose()?;
        let pointer = connection.query_pointer(screen.root)?;
        let settings_holder = connection.get_selection_owner(settings_selection)?;
        let mut formats = None;
        if has(render::X11_EXTENSION_NAME)? {
            let version = connection.render_query_version(0, 11)?;
            let offered = connection.render_query_pict_formats()?;
            let version = version.reply()?;
            let offered = offered.reply()?;
            // Solid fills came with 0.10.
            formats = if (version.major_version, version.minor_version) >= (0, 10) {
                usable_formats(&offered, &roots[screen_number])
            } else {
                None
            };
        }
        let has_xkb = xkb.is_some_and(|answer| answer.reply().is_ok_and(|answer| answer.supported));
        let value = |reply: GetPropertyReply| (reply.type_ != x11rb::NONE).then_some(reply.value);
        let resources = ServerResources {
            manager: value(manager.reply()?),
            screen: value(of_screen.reply()?),
            ..Default::default()
        };
        let size = Size::new(screen.width_in_pixels.into(), screen.height_in_pixels.into());
        let monitors = Monitors::new(size, monitors.and_then(|listed| listed.reply().ok()));
        let pointer = pointer.reply().map(|own| Point::new(own.root_x.into(), own.root_y.into()))?;
        let settings_holder = settings_holder.reply()?.owner;
        // A busy machine may hold up one trip, but seldom both.
        let round_trip = first_trip.min(began.elapsed() - first_trip);
        Ok((
            Self {
                connection,
                screen_number,
                atoms,
                formats,
                has_xkb,
                has_randr,
                has_screen_saver,
                has_sync,
                settings_selection,
                settings_holder,
                monitors,
                pointer,
                round_trip,
            },
            resources,
        ))
    }

    pub(super) fn screen(&self) -> &Screen {
        &self.connection.setup().roots[self.screen_number]
    }

    /// For a window that is so placed.
    pub fn desktop(&self, placement: Placement) -> Desktop {
        Desktop {
            screen: self.first_monitor(placement).size(),
            is_link_slow: self.round_trip >= SLOW_ROUND_TRIP,
            language: Language::spoken(),
        }
    }

    /// Where a window opens: by its geometry, or else under the pointer.
    pub(super) fn first_monitor(&self, placement: Placement) -> Rect {
        self.monitors.at(placement.anchor(self.monitors.screen.size()).unwrap_or(self.pointer))
    }
}

/// The screen's visual, if its pixels hold their colours directly.
pub(super) fn true_colour(screen: &Screen) -> Option<&Visualtype> {
    let mut visuals = screen.allowed_depths.iter().flat_map(|depth| &depth.visuals);
    visuals
        .find(|visual| visual.visual_id == screen.root_visual)
        .filter(|visual| visual.class == VisualClass::TRUE_COLOR)
}

fn usable_formats(offered: &QueryPictFormatsReply, screen: &Screen) -> Option<Formats> {
    let visual = true_colour(screen)?.visual_id;
    let mut visuals = offered.screens.iter().flat_map(|screen| &screen.depths).flat_map(|depth| &depth.visuals);
    let with_alpha = |depth, shift| {
        let mut formats =
            offered.formats.iter().filter(|format| format.type_ == PictType::DIRECT && format.depth == depth);
        formats
            .find(|format| (format.direct.alpha_mask, format.direct.alpha_shift) == (0xff, shift))
            .map(|format| format.id)
    };
    // x11rb's pointer loader panics on a server that lacks this one.
    with_alpha(32, 24)?;
    Some(Formats { screen: visuals.find(|own| own.visual == visual)?.format, alpha: with_alpha(8, 0)? })
}
