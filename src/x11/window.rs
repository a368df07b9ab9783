//! The one window: its properties, its size, and its painting.

use std::os::fd::{AsFd, BorrowedFd};
use std::rc::Rc;

use x11rb::connection::Connection;
use x11rb::properties::{WmHints, WmHintsState, WmSizeHints, WmSizeHintsSpecification};
use x11rb::protocol::xproto::{
    self, AtomEnum, ChangeWindowAttributesAux, ConfigureWindowAux, ConnectionExt as _, CreateGCAux, CreateWindowAux,
    EventMask, Gravity, PropMode, WindowClass,
};
use x11rb::wrapper::ConnectionExt as _;

use super::error::XError;
use super::rectangle::rectangle;
use super::render::RenderOutput;
use super::server::Server;
use super::software::SoftwareOutput;
use crate::geometry::{Rect, Size};
use crate::paint::{Fonts, Painter, Scene, window_icon};
use crate::settings::{Offset, Settings};

const ICON_SIDE: u16 = 48;
const SMALLEST: i32 = 64;

enum Output {
    Render(RenderOutput),
    Software(SoftwareOutput),
}

pub struct Window {
    pub(super) server: Server,
    pub(super) id: xproto::Window,
    pub(super) painter: Painter,
    /// Whether the window is on screen, and the server has said all that needs painting.
    pub(super) is_paintable: bool,
    /// Until the pointer first comes in: the resources that choose its look.
    pub(super) pointer_resources: Option<String>,
    output: Output,
    fonts: Rc<Fonts>,
}

impl Window {
    pub fn open(
        server: Server,
        settings: &Settings,
        instance: &str,
        size: Size,
        fonts: Rc<Fonts>,
    ) -> Result<Self, XError> {
        let (connection, screen) = (&server.connection, server.screen());
        let frame = settings.placement.frame(size, settings.border_width.into(), server.screen_size());
        let (id, gc) = (connection.generate_id()?, connection.generate_id()?);
        let events = EventMask::EXPOSURE
            | EventMask::STRUCTURE_NOTIFY
            | EventMask::PROPERTY_CHANGE
            | EventMask::KEY_PRESS
            | EventMask::KEY_RELEASE;
        let pointer_events =
            EventMask::BUTTON_PRESS | EventMask::BUTTON_RELEASE | EventMask::POINTER_MOTION | EventMask::LEAVE_WINDOW;
        // With no background and this gravity, the server paints nothing of its own on a resize.
        let attributes = CreateWindowAux::new()
            .event_mask(events | pointer_events)
            .bit_gravity(Gravity::NORTH_WEST)
            .border_pixel(screen.black_pixel);
        let xproto::Rectangle { x, y, width, height } = rectangle(frame);
        connection.create_window(
            0,
            id,
            screen.root,
            x,
            y,
            width,
            height,
            settings.border_width,
            WindowClass::INPUT_OUTPUT,
            0,
            &attributes,
        )?;
        connection.create_gc(gc, id, &CreateGCAux::new().graphics_exposures(0))?;
        describe(&server, id, settings, instance, &fonts)?;
        hint_placement(&server, id, settings, frame)?;
        if let Some(colour) =
            settings.style(crate::settings::Element::Form).border.filter(|_| settings.border_width > 0)
        {
            let [red, green, blue] = colour.0.map(|channel| u16::from(channel) * 257);
            let pixel = connection
                .alloc_color(screen.default_colormap, red, green, blue)?
                .reply()
                .map_or(screen.black_pixel, |got| got.pixel);
            connection.change_window_attributes(id, &ChangeWindowAttributesAux::new().border_pixel(pixel))?;
        }
        let output = match server.formats {
            Some(formats) => Output::Render(RenderOutput::new(&server, id, gc, formats)?),
            None => Output::Software(SoftwareOutput::new(&server, id, gc)?),
        };
        connection.map_window(id)?;
        connection.flush()?;
        let painter = Painter::new(matches!(output, Output::Render(_)));
        let pointer_resources = Some(settings.pointer_resources.clone());
        Ok(Self { server, id, painter, is_paintable: false, pointer_resources, output, fonts })
    }

    pub fn is_paintable(&self) -> bool {
        self.is_paintable
    }

    pub fn show(&mut self, scene: Scene) -> Result<(), XError> {
        self.painter.paint(scene, |patch| match &mut self.output {
            Output::Render(output) => output.apply(&self.server, patch, &self.fonts),
            Output::Software(output) => output.apply(&self.server, patch, &self.fonts),
        })
    }

    pub fn flush(&self) -> Result<(), XError> {
        Ok(self.server.connection.flush()?)
    }

    /// Only a request: the size is whatever the server next reports.
    pub fn ask_for_size(&self, size: Size) -> Result<(), XError> {
        let wanted = ConfigureWindowAux::new().width(size.width as u32).height(size.height as u32);
        self.server.connection.configure_window(self.id, &wanted)?;
        Ok(())
    }

    /// Gives the window the desktop's pointer. A theme that cannot be read leaves the root's.
    pub(super) fn adopt_pointer_theme(&self, resources: &str) -> Result<(), XError> {
        let connection = &self.server.connection;
        let database = x11rb::resource_manager::Database::new_from_data(resources.as_bytes());
        let handle = x11rb::cursor::Handle::new(connection, self.server.screen_number, &database)?.reply()?;
        if let Ok(cursor @ 1..) = handle.load_cursor(connection, "left_ptr") {
            connection.change_window_attributes(self.id, &ChangeWindowAttributesAux::new().cursor(cursor))?;
            connection.free_cursor(cursor)?;
        }
        Ok(())
    }
}

impl AsFd for Window {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.server.connection.stream().as_fd()
    }
}

/// Tells the window manager what the window is.
fn describe(
    server: &Server,
    id: xproto::Window,
    settings: &Settings,
    instance: &str,
    fonts: &Fonts,
) -> Result<(), XError> {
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
    connection.change_property8(
        PropMode::REPLACE,
        id,
        atoms._NET_WM_NAME,
        atoms.UTF8_STRING,
        settings.title.as_bytes(),
    )?;
    for (property, kind, value) in [
        (atoms.WM_PROTOCOLS, AtomEnum::ATOM, vec![atoms.WM_DELETE_WINDOW, atoms._NET_WM_PING]),
        (atoms._NET_WM_PID, AtomEnum::CARDINAL, vec![std::process::id()]),
        (atoms._NET_WM_ICON, AtomEnum::CARDINAL, [vec![ICON_SIDE.into(); 2], window_icon(ICON_SIDE, fonts)].concat()),
    ] {
        connection.change_property32(PropMode::REPLACE, id, property, kind, &value)?;
    }
    let initial_state = Some(if settings.iconic { WmHintsState::Iconic } else { WmHintsState::Normal });
    WmHints { input: Some(true), initial_state, ..WmHints::new() }.set(connection, id)?;
    Ok(())
}

fn hint_placement(server: &Server, id: xproto::Window, settings: &Settings, frame: Rect) -> Result<(), XError> {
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
