use x11rb::protocol::xproto::Rectangle;

use crate::geometry::Rect;

/// `rect` must lie within a window, whose sides X keeps to 16 bits.
pub fn rectangle(rect: Rect) -> Rectangle {
    Rectangle { x: rect.x as i16, y: rect.y as i16, width: rect.width as u16, height: rect.height as u16 }
}
