use super::sheet::{Pen, WIDTH};
use crate::geometry::Rect;
use crate::paint::Align;
use crate::ui::command::help_rows;

const KEY_COLUMN: i32 = 178;

pub fn draw(pen: &mut Pen) {
    pen.title("Keys");
    let rows = help_rows();
    let height = 366 / rows.len() as i32;
    for (top, (keys, help)) in (36..).step_by(height as usize).zip(rows) {
        pen.line(&keys, Rect::new(0, top, KEY_COLUMN, height), Align::Right, 12, pen.accent);
        pen.line(
            help,
            Rect::new(KEY_COLUMN + 16, top, WIDTH - KEY_COLUMN - 16, height),
            Align::Left,
            12,
            pen.style.foreground,
        );
    }
}
