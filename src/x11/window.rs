//! The one window, and its painting.

use std::os::fd::{AsFd, BorrowedFd};
use std::rc::Rc;

use x11rb::connection::Connection;
use x11rb::protocol::screensaver::{self, ConnectionExt as _};
use x11rb::protocol::xproto::{
    self, ChangeWindowAttributesAux, ConnectionExt as _, CreateGCAux, CreateWindowAux, EventMask, Gravity, WindowClass,
};

use super::error::XError;
use super::frame_sync::FrameSync;
use super::placing::{Placing, first_frame};
use super::properties::{describe, give_icon, hint_placement, note_user_time};
use super::rectangle::rectangle;
use super::render::RenderOutput;
use super::server::Server;
use super::software::SoftwareOutput;
use super::xsettings_watch::SettingsQuestion;
use crate::geometry::Size;
use crate::paint::{Fonts, Painter, Scene};
use crate::settings::Settings;
use crate::settings::xsettings::XSettings;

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
    /// Whether it has ever been painted.
    pub(super) has_shown: bool,
    pub(super) placing: Placing,
    /// The desktop's settings, which came as the window was made.
    pub(super) first_settings: Option<XSettings>,
    /// Until the pointer first comes in: the resources that choose its look.
    pub(super) pointer_resources: Option<String>,
    pub(super) frame_sync: Option<FrameSync>,
    /// That of a key or a click which the window manager has yet to hear of.
    pub(super) user_time: Option<xproto::Timestamp>,
    has_icon: bool,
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
        let connection = &server.connection;
        let screen = server.screen();
        let frame = first_frame(&server, settings, size);
        let question = SettingsQuestion::put_to(server.settings_holder, &server)?;
        watch_screen(&server)?;
        let id = connection.generate_id()?;
        let gc = connection.generate_id()?;
        let events = EventMask::EXPOSURE
            | EventMask::STRUCTURE_NOTIFY
            | EventMask::PROPERTY_CHANGE
            | EventMask::KEY_PRESS
            | EventMask::KEY_RELEASE
            | EventMask::FOCUS_CHANGE
            | EventMask::VISIBILITY_CHANGE;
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
        describe(&server, id, settings, instance)?;
        let frame_sync = FrameSync::new(&server, id)?;
        hint_placement(&server, id, settings, frame)?;
        if settings.border_width > 0
            && let Some(colour) = settings.style(crate::settings::Element::Form).border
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
        let first_settings = question.answer();
        let placing = Placing::new(&server, id, settings.placement);
        Ok(Self {
            server,
            id,
            painter,
            is_paintable: false,
            has_shown: false,
            placing,
            first_settings,
            pointer_resources,
            frame_sync,
            user_time: None,
            has_icon: false,
            output,
            fonts,
        })
    }

    pub fn is_paintable(&self) -> bool {
        self.is_paintable
    }

    pub fn show(&mut self, scene: Scene) -> Result<(), XError> {
        self.painter.paint(scene, |patch| -> Result<(), XError> {
            match &mut self.output {
                Output::Render(output) => output.apply(&self.server, patch, &self.fonts)?,
                Output::Software(output) => output.apply(&self.server, patch, &self.fonts)?,
            }
            // The server paints each band of the first picture while the next is worked out.
            if !self.has_shown {
                self.server.connection.flush()?;
            }
            Ok(())
        })?;
        if !std::mem::replace(&mut self.has_shown, true) {
            self.give_icon_once()?;
            self.placing.allow_for_frame(&self.server)?;
        }
        Ok(())
    }

    /// Drawing it takes a twentieth of the start, so it waits for the first picture, or for a window manager.
    pub(super) fn give_icon_once(&mut self) -> Result<(), XError> {
        if !std::mem::replace(&mut self.has_icon, true) {
            give_icon(&self.server, self.id, &self.fonts)?;
            self.flush()?;
        }
        Ok(())
    }

    /// Sends the frame, with what the window manager is owed after it.
    pub fn finish_frame(&mut self) -> Result<(), XError> {
        if let Some(sync) = &mut self.frame_sync {
            sync.after_frame(&self.server)?;
        }
        if let Some(time) = self.user_time.take() {
            note_user_time(&self.server, self.id, time)?;
        }
        self.flush()
    }

    pub fn flush(&self) -> Result<(), XError> {
        Ok(self.server.connection.flush()?)
    }

    /// Only a request: the size is whatever the server next reports.
    pub fn ask_for_size(&mut self, size: Size) -> Result<(), XError> {
        self.placing.configure(&self.server, Some(size))
    }
}

impl AsFd for Window {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.server.connection.stream().as_fd()
    }
}

/// Asks to hear of new monitors, a new holder of XSETTINGS, and the screen saver.
fn watch_screen(server: &Server) -> Result<(), XError> {
    let connection = &server.connection;
    let root = server.screen().root;
    connection
        .change_window_attributes(root, &ChangeWindowAttributesAux::new().event_mask(EventMask::STRUCTURE_NOTIFY))?;
    if server.has_screen_saver {
        connection.screensaver_select_input(root, screensaver::Event::NOTIFY_MASK)?.ignore_error();
    }
    Ok(())
}
