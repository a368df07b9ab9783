//! The live figures of speed play, in the place of the footer's buttons.

use crate::game::Position;
use crate::grid::Cell;
use crate::paint::{Align, Sketch};
use crate::session::Session;
use crate::settings::Element;
use crate::ui::screen::Context;
use crate::words::{Decimal, say};

/// On a larger board, counting 3BV ten times a second would hold up the clicks.
const MOST_CELLS: usize = 10_000;

pub fn draw(session: &Session, context: &Context, sketch: &mut Sketch) {
    let Some(row) = context.chrome.footer_buttons else { return };
    let position = session.game().position();
    let milliseconds = session.milliseconds(context.now) / 100 * 100;
    let mut figures = vec![
        say!("game-seconds", seconds = Decimal::tenths(milliseconds)),
        say!("game-clicks", clicks = session.playback().clicks().total()),
    ];
    if position.board().area() <= MOST_CELLS {
        let speed = if milliseconds == 0 { 0.0 } else { 1000.0 * f64::from(seen_bbbv(position)) / milliseconds as f64 };
        figures.push(say!("game-speed", speed = Decimal::new(speed, 2)));
    }
    if context.settings.hides_clock {
        figures.remove(0);
    }
    let style = context.settings.style(Element::Form);
    for (index, figure) in figures.iter().enumerate() {
        let area = row.column(index as i32, figures.len() as i32);
        sketch.begin(area);
        sketch.text(figure, area, Align::Centre, context.chrome.font(style.font, 14.0), style.foreground);
    }
}

/// The 3BV that is cleared, as far as the player can tell. It counts a number that a covered opening
/// touches, since leaving that out would give the opening away.
fn seen_bbbv(position: &Position) -> u32 {
    let is_zero = |cell: Cell| position.number(cell) == Some(0);
    let mut is_counted = vec![false; position.board().area()];
    let mut count = 0;
    for start in position.board().cells().filter(|&cell| position.is_open(cell)) {
        if !is_zero(start) {
            count += u32::from(!position.board().neighbours(start).any(is_zero));
        } else if !is_counted[start] {
            count += 1;
            let mut reached = vec![start];
            while let Some(zero) = reached.pop() {
                if !is_counted[zero] {
                    is_counted[zero] = true;
                    reached.extend(position.board().neighbours(zero).filter(|&near| is_zero(near)));
                }
            }
        }
    }
    count
}
