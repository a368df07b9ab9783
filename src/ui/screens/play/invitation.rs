//! What a new player is offered in the place of the footer's buttons: the course, and the themes.

use std::rc::Rc;

use crate::geometry::{Point, Rect, Size};
use crate::paint::Sketch;
use crate::settings::Theme;
use crate::ui::screen::Context;
use crate::ui::widgets::{Control, Emphasis, Illustration, PageContent, Text, Widget};
use crate::words::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Invited {
    Learn,
    Theme(Theme),
}

/// Three cells in the theme's colours: open, covered and marked.
pub fn theme_swatch<A>(theme: Theme) -> Widget<A> {
    let [open, covered, marked] = theme.sample();
    // A little paler than the board's, so that they do not read as cells to click.
    let covered = covered.mix(open, 0.1);
    let marked = marked.mix(open, 0.1);
    let draw = move |sketch: &mut Sketch, area: Rect| {
        let side = area.height * 2 / 3;
        let plate = area.centred(Size::new(area.height * 2, area.height));
        sketch.fill(plate, open);
        for (column, colour) in [(0, covered), (1, marked)] {
            sketch.fill(plate.inset(side / 6, 0).column(column, 2).centred(Size::new(side, side)), colour);
        }
    };
    Widget::Illustration(Illustration { size: (36.0, 18.0), draw: Rc::new(draw) })
}

/// None in a window too low for it.
pub fn row<'a>(context: &Context<'a>) -> Option<PageContent<'a, Invited>> {
    let buttons = context.chrome.footer_buttons?;
    let skin = context.footer_skin();
    let mut cells = vec![Widget::button(say!("game-learn-to-play"), Control::new(Invited::Learn, true))];
    let themes = Theme::ALL.map(|theme| {
        let emphasis = if theme == context.settings.theme { Emphasis::Usual } else { Emphasis::None };
        Widget::Button(
            Control { emphasis, ..Control::new(Invited::Theme(theme), false) },
            Box::new(theme_swatch(theme)),
        )
    });
    cells.push(Text::small(say!("setup-theme")).one_line().into());
    cells.push(Widget::Tiles(themes.len(), themes.into()));
    let area = buttons.centred(Size::new(skin.pixels(420.0).min(context.chrome.footer.width), buttons.height));
    Some(PageContent {
        area,
        skin,
        margin: Point::default(),
        head: None,
        body: Widget::row(0, cells),
        foot: None,
        foot_at_bottom: false,
    })
}
