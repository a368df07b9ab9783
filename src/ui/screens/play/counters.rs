//! The live figures of speed play, in the place of the footer's buttons.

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
    if position.board.area() <= MOST_CELLS {
        let speed =
            if milliseconds == 0 { 0.0 } else { 1000.0 * f64::from(position.seen_bbbv()) / milliseconds as f64 };
        figures.push(say!("game-speed", speed = Decimal::new(speed, 2)));
    }
    let style = context.settings.style(Element::Form);
    for (index, figure) in figures.iter().enumerate() {
        let area = row.column(index as i32, figures.len() as i32);
        sketch.begin(area);
        sketch.text(figure, area, Align::Centre, context.chrome.font(style.font, 14.0), style.foreground);
    }
}
