//! The pointer's look over the window.

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{self, ChangeWindowAttributesAux, ConnectionExt, Cursor};

use super::error::XError;
use super::server::Server;

/// In the server's own cursor font. The next glyph is its mask.
const CORE_ARROW: u16 = 68;
/// Any more would not come from the heap.
const SPACER_BYTES: usize = 120_000;

/// Gives `window` the arrow of the desktop's theme, or else the server's own.
pub fn adopt(server: &Server, window: xproto::Window, resources: &str) -> Result<(), XError> {
    let cursor = of_theme(server, resources).map_or_else(|| core_arrow(server), Ok)?;
    server
        .connection
        .change_window_attributes(window, &ChangeWindowAttributesAux::new().cursor(cursor))?
        .ignore_error();
    server.connection.free_cursor(cursor)?.ignore_error();
    Ok(())
}

fn of_theme(server: &Server, resources: &str) -> Option<Cursor> {
    server.formats?;
    let database = x11rb::resource_manager::Database::new_from_data(resources.as_bytes());
    let handle = x11rb::cursor::Handle::new(&server.connection, server.screen_number, &database).ok()?.reply().ok()?;
    // The whole file is read, with every size in it. glibc gives the top of the heap back but for its first 128 kB,
    // so these, which are never touched, keep the file from staying in memory.
    let _spacer = std::hint::black_box(Vec::<u8>::with_capacity(SPACER_BYTES));
    handle.load_cursor(&server.connection, "left_ptr").ok().filter(|&cursor| cursor != x11rb::NONE)
}

/// A server without that font leaves the root's pointer.
fn core_arrow(server: &Server) -> Result<Cursor, XError> {
    let connection = &server.connection;
    let font = connection.generate_id()?;
    let cursor = connection.generate_id()?;
    connection.open_font(font, b"cursor")?.ignore_error();
    connection
        .create_glyph_cursor(cursor, font, font, CORE_ARROW, CORE_ARROW + 1, 0, 0, 0, u16::MAX, u16::MAX, u16::MAX)?
        .ignore_error();
    connection.close_font(font)?.ignore_error();
    Ok(cursor)
}
