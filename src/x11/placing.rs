//! Keeps the window on its monitor, through new sizes and new arrangements of the screen.

use x11rb::protocol::randr::ConnectionExt as _;
use x11rb::protocol::xproto::{self, ConfigureNotifyEvent, ConfigureWindowAux, ConnectionExt};

use super::error::XError;
use super::monitors::{Monitors, kept_on};
use super::server::Server;
use crate::geometry::{Point, Rect, Size};
use crate::settings::{Placement, Settings};

pub struct Placing {
    window: xproto::Window,
    /// The window manager's frame, or else the root.
    pub parent: xproto::Window,
    /// Whether the right and the bottom edge stay put when the size changes.
    keeps_far_edge: [bool; 2],
    is_placed: bool,
    monitors: Monitors,
    monitor: Rect,
    /// While the window stands aside to keep a larger size on its monitor.
    detour: Option<Detour>,
}

#[derive(Clone, Copy)]
struct Detour {
    /// Where it was put. If it is elsewhere now, the player has moved it.
    place: Point,
    /// From there to where it would be.
    way_back: Point,
}

/// Where a window of `size` opens: the corner outside its border, and the size inside.
pub fn first_frame(server: &Server, settings: &Settings, size: Size) -> Rect {
    let placement = settings.placement;
    let border = i32::from(settings.border_width);
    let asked = placement.sized(size.width, size.height).frame(size, border, server.monitors.screen.size());
    let outer = Rect::at(asked.origin(), Size::new(asked.width + 2 * border, asked.height + 2 * border));
    Rect::at(kept_on(outer, server.first_monitor(placement)).origin(), asked.size())
}

impl Placing {
    pub fn new(server: &Server, window: xproto::Window, placement: Placement) -> Self {
        Self {
            window,
            parent: server.screen().root,
            keeps_far_edge: placement
                .offsets
                .map(|offsets| offsets.map(|offset| offset.from_far_edge))
                .unwrap_or_default(),
            is_placed: placement.offsets.is_some(),
            monitors: server.monitors.clone(),
            monitor: server.first_monitor(placement),
            detour: None,
        }
    }

    /// The size of its monitor, if the window has come to another.
    pub fn follow(&mut self, server: &Server, event: &ConfigureNotifyEvent, is_from_manager: bool) -> Option<Size> {
        // Inside a frame, the server's own events give the place within that.
        if !is_from_manager && self.parent != server.screen().root {
            return None;
        }
        let monitor =
            self.monitors.holding(Rect::new(event.x.into(), event.y.into(), event.width.into(), event.height.into()));
        (std::mem::replace(&mut self.monitor, monitor) != monitor).then_some(monitor.size())
    }

    /// The size of the window's monitor, if the monitors are no longer as they were.
    pub fn rearrange(&mut self, server: &Server, screen: Size) -> Result<Option<Size>, XError> {
        let listed =
            server.has_randr.then(|| server.connection.randr_get_monitors(server.screen().root, true)).transpose()?;
        let outer = self.measure(server)?.map_or(self.monitor, |measured| measured.outer);
        let monitors = Monitors::new(screen, listed.and_then(|listed| listed.reply().ok()));
        self.monitor = monitors.holding(outer);
        Ok((std::mem::replace(&mut self.monitors, monitors) != self.monitors).then_some(self.monitor.size()))
    }

    /// The window manager's frame may have pushed a window that was placed by its geometry over the edge.
    pub fn allow_for_frame(&mut self, server: &Server) -> Result<(), XError> {
        if self.is_placed && self.parent != server.screen().root { self.configure(server, None) } else { Ok(()) }
    }

    /// Asks for a place on the monitor, and for any new size. Either is whatever the server next reports.
    pub fn configure(&mut self, server: &Server, size: Option<Size>) -> Result<(), XError> {
        let mut wanted = size.map_or_else(ConfigureWindowAux::new, |size| {
            ConfigureWindowAux::new().width(size.width as u32).height(size.height as u32)
        });
        if let Some(Measured { outer, inner, border }) = self.measure(server)? {
            let size = size.unwrap_or(inner);
            let growth = Point::new(size.width - inner.width, size.height - inner.height);
            let of_far_edges = |by: Point| {
                Point::new(by.x * i32::from(self.keeps_far_edge[0]), by.y * i32::from(self.keeps_far_edge[1]))
            };
            let detour = self.detour.filter(|detour| detour.place == outer.origin());
            let grown = Rect::at(
                outer.origin() + detour.map_or(Point::default(), |detour| detour.way_back) - of_far_edges(growth),
                Size::new(outer.width + growth.x, outer.height + growth.y),
            );
            let place = kept_on(grown, self.monitor).origin();
            self.detour = Some(Detour { place, way_back: grown.origin() - place });
            if place != outer.origin() {
                // By the ICCCM, the frame lines up with the asked place at the corner that its gravity names.
                let trim = Point::new(outer.width - inner.width - 2 * border, outer.height - inner.height - 2 * border);
                let asked = place + of_far_edges(trim);
                wanted = wanted.x(asked.x).y(asked.y);
            }
        }
        server.connection.configure_window(self.window, &wanted)?;
        Ok(())
    }

    /// None if the frame has just gone.
    fn measure(&self, server: &Server) -> Result<Option<Measured>, XError> {
        let connection = &server.connection;
        let root = server.screen().root;
        let outermost = if self.parent == root { self.window } else { self.parent };
        let own = connection.get_geometry(self.window)?;
        let outer = connection.get_geometry(outermost)?;
        let place = connection.translate_coordinates(outermost, root, 0, 0)?;
        let (Ok(own), Ok(outer), Ok(place)) = (own.reply(), outer.reply(), place.reply()) else { return Ok(None) };
        let edge = i32::from(outer.border_width);
        Ok(Some(Measured {
            outer: Rect::new(place.dst_x.into(), place.dst_y.into(), outer.width.into(), outer.height.into())
                .inset(-edge, -edge),
            inner: Size::new(own.width.into(), own.height.into()),
            border: own.border_width.into(),
        }))
    }
}

struct Measured {
    /// On the screen, with the frame.
    outer: Rect,
    inner: Size,
    border: i32,
}
