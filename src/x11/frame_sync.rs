//! Tells the window manager when a new size has been painted, so that it resizes no faster than that.

use x11rb::connection::Connection;
use x11rb::protocol::sync::{ConnectionExt as _, Counter, Int64};
use x11rb::protocol::xproto::{self, AtomEnum, PropMode};
use x11rb::wrapper::ConnectionExt as _;

use super::error::XError;
use super::server::Server;

pub struct FrameSync {
    counter: Counter,
    /// The manager sends it ahead of the new size.
    asked: Option<Int64>,
    /// The size has come, and the next frame answers it.
    due: Option<Int64>,
}

impl FrameSync {
    /// None on a server that has no counters.
    pub fn new(server: &Server, window: xproto::Window) -> Result<Option<Self>, XError> {
        if !server.has_sync {
            return Ok(None);
        }
        let connection = &server.connection;
        let counter = connection.generate_id()?;
        connection.sync_create_counter(counter, Int64::default())?;
        let property = server.atoms._NET_WM_SYNC_REQUEST_COUNTER;
        connection.change_property32(PropMode::REPLACE, window, property, AtomEnum::CARDINAL, &[counter])?;
        Ok(Some(Self { counter, asked: None, due: None }))
    }

    pub fn take_request(&mut self, [_, _, low, high, _]: [u32; 5]) {
        self.asked = Some(Int64 { hi: high as i32, lo: low });
    }

    pub fn take_size(&mut self) {
        self.due = self.asked.take().or(self.due);
    }

    pub fn after_frame(&mut self, server: &Server) -> Result<(), XError> {
        if let Some(value) = self.due.take() {
            server.connection.sync_set_counter(self.counter, value)?;
        }
        Ok(())
    }
}
