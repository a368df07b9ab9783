//! Panels are laid out on a sheet of fixed size, which is scaled to fit the window.

use super::Control;
use crate::geometry::{Point, Rect, Size};
use crate::paint::{Align, Icon, Sketch};
use crate::settings::{Colour, Font, Style};
use crate::ui::chrome::Chrome;

pub const WIDTH: i32 = 430;
const HEIGHT: i32 = 400;
const MARGIN: i32 = 10;
pub const CLOSE: Rect = Rect { x: WIDTH - 28, y: 2, width: 28, height: 28 };

#[derive(Clone, Copy, Debug)]
pub struct Sheet {
    origin: Point,
    /// Pixels to one of the sheet's units.
    unit: f32,
}

impl Sheet {
    pub fn new(chrome: &Chrome) -> Self {
        let fit = |room: i32, side: i32| room as f32 / (side + 2 * MARGIN) as f32;
        let unit = fit(chrome.board.width, WIDTH).min(fit(chrome.board.height, HEIGHT)).min(chrome.unit * 1.25);
        let size = Size::new((WIDTH as f32 * unit) as i32, (HEIGHT as f32 * unit) as i32);
        Self { origin: chrome.board.centred(size).origin(), unit }
    }

    fn pixels(self, units: i32) -> i32 {
        (units as f32 * self.unit) as i32
    }

    /// From the sheet to the window.
    pub fn place(self, area: Rect) -> Rect {
        let (x, y) = (self.pixels(area.x), self.pixels(area.y));
        Rect::new(x, y, self.pixels(area.right()) - x, self.pixels(area.bottom()) - y).moved(self.origin)
    }
}

/// Draws on a sheet. Each control is a part of its own, so that it can be repainted alone.
pub struct Pen<'a, 'b> {
    pub sketch: &'a mut Sketch<'b>,
    pub sheet: Sheet,
    pub style: Style,
    pub accent: Colour,
    pub alarm: Colour,
    pub hovered: Option<Control>,
}

impl Pen<'_, '_> {
    pub fn title(&mut self, title: &str) {
        self.line(title, Rect::new(0, 0, CLOSE.x, 32), Align::Left, 18, self.style.foreground);
    }

    pub fn begin(&mut self, area: Rect) {
        self.sketch.begin(self.sheet.place(area));
    }

    /// Text in a part of its own.
    pub fn line(&mut self, text: &str, area: Rect, align: Align, size: i32, colour: Colour) {
        self.begin(area);
        self.text(text, area, align, size, colour);
    }

    pub fn text(&mut self, text: &str, area: Rect, align: Align, size: i32, colour: Colour) {
        let font = Font { pixels: size as f32 * self.sheet.unit, ..self.style.font };
        self.sketch.text(text, self.sheet.place(area), align, font, colour);
    }

    /// Begins a part with a rounded plate, and returns the colour for text on it.
    pub fn plate(&mut self, area: Rect, colour: Colour, outline: Option<Colour>) -> Colour {
        self.begin(area);
        let (area, radius) = (self.sheet.place(area), self.sheet.pixels(6));
        match outline {
            Some(outline) => self.sketch.framed(area, radius, self.sheet.pixels(2).max(1), outline, colour),
            None => self.sketch.rounded(area, radius, colour),
        }
        self.style.ink_on(colour)
    }

    pub fn control_plate(&mut self, control: Control, area: Rect, chosen: bool, focused: bool) -> Colour {
        let resting = if chosen { self.accent } else { self.style.shade(0.08) };
        let colour = if self.hovered == Some(control) { resting.mix(self.style.foreground, 0.12) } else { resting };
        self.plate(area, colour, focused.then_some(if chosen { self.style.foreground } else { self.accent }))
    }

    pub fn button(&mut self, control: Control, area: Rect, label: &str, chosen: bool, focused: bool) {
        let ink = self.control_plate(control, area, chosen, focused);
        self.text(label, area.inset(4, 0), Align::Centre, 13, ink);
    }

    pub fn icon_button(&mut self, control: Control, area: Rect, icon: Icon) {
        let ink = self.control_plate(control, area, false, false);
        self.sketch.icon(icon, self.sheet.place(area), self.sheet.pixels(14), ink);
    }
}

/// The `index`th of three buttons in a row.
pub fn third(index: usize, top: i32, height: i32) -> Rect {
    Rect::new(-3, top, WIDTH + 6, height).column(index as i32, 3).inset(3, 0)
}
