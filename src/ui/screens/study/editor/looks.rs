//! Each look of a picture once, beside what it is taken for.

use std::rc::Rc;

use xbomb_screenshot::Screenshot;

use super::print;
use crate::game::Seen;
use crate::geometry::{Rect, Size};
use crate::paint::{Icon, Sketch};
use crate::ui::widgets::{Control, Illustration, Text, Tone, Widget};

/// In units.
const SAMPLE: f32 = 30.0;
/// Those in doubt come first, and the rest only make the panel longer.
const MOST_LOOKS: usize = 60;

/// What stands for a cell's state on a button.
pub fn symbol<A>(seen: Seen) -> Widget<A> {
    match seen {
        Seen::Marked => Widget::Icon(Icon::Flag),
        Seen::Open(number) => Text::new(number.to_string()).centred().one_line().into(),
        Seen::Covered | Seen::Beyond => Text::new("■").centred().one_line().into(),
    }
}

pub fn buttons<A>(reading: &Rc<Screenshot>, chosen: Option<usize>, action: fn(usize) -> A) -> Widget<A> {
    let mut buttons = Vec::new();
    for (index, look) in reading.looks().iter().enumerate().take(MOST_LOOKS) {
        let cutout = reading.place_of_cell(look.cells[0]);
        let own = reading.clone();
        let draw = move |sketch: &mut Sketch, area: Rect| {
            let square = area.centred(Size::new(area.height, area.height));
            print::draw_cutout(own.photo(), cutout.clone(), square, sketch);
        };
        let sample = Widget::Illustration(Illustration { size: (SAMPLE, SAMPLE), draw: Rc::new(draw) });
        let mut taken_for = symbol(look.seen);
        if look.is_doubtful {
            taken_for = Widget::Tiles(2, vec![taken_for, Text::new("?").tone(Tone::Alarm).centred().into()]);
        }
        let control = Control::new(action(index), chosen == Some(index));
        buttons.push(Widget::Button(control, Box::new(Widget::row(1, vec![sample, taken_for]))));
    }
    Widget::Tiles(3, buttons)
}
