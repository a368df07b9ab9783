//! Describes the window as a `Scene`. Nothing here changes the `Ui`.

mod bar;
mod board;
mod footer;

use super::Ui;
use super::panel::{Pen, Sheet};
use super::pointer::Target;
use crate::geometry::{Rect, Size};
use crate::moment::Moment;
use crate::paint::{Align, Icon, Scene, Sketch};
use crate::settings::{Colour, Element, Style};

const ACCENT: Colour = Colour::hex(0x1a5fd0);
const PALE_ACCENT: Colour = Colour::hex(0x8ab8ff);
const ALARM: Colour = Colour::hex(0xc4242b);

fn accent(style: &Style) -> Colour {
    let on_light = style.background.opposite() == Colour::BLACK;
    if on_light { ACCENT } else { PALE_ACCENT }.adapted(style.background, Colour::LEGIBLE)
}

fn alarm(style: &Style) -> Colour {
    ALARM.adapted(style.background, Colour::LEGIBLE)
}

impl Ui {
    pub fn scene(&self, now: Moment) -> Scene {
        let mut sketch = Sketch::new(&self.fonts);
        let hovered = self
            .hover
            .pointer
            .filter(|_| self.menu.is_none() && !self.gesture.is_active())
            .and_then(|at| self.target_at(at));
        let background = match &self.panel {
            Some(panel) => {
                let style = self.settings.style(panel.element());
                let hovered = if let Some(Target::Control(control)) = hovered { Some(control) } else { None };
                let sheet = Sheet::new(&self.chrome);
                panel.draw(&mut Pen {
                    sketch: &mut sketch,
                    sheet,
                    style,
                    accent: accent(&style),
                    alarm: alarm(&style),
                    hovered,
                });
                style.background
            }
            None if self.paused => self.draw_paused_board(&mut sketch),
            None => {
                self.draw_scroll_bars(&mut sketch);
                self.settings.grid.background
            }
        };
        self.draw_bar(&mut sketch, background, hovered);
        self.draw_footer(&mut sketch, background, now);
        self.draw_menu(&mut sketch);
        Scene {
            size: self.size(),
            background,
            board: self.shows_board().then(|| self.board_scene(now)),
            parts: sketch.parts,
        }
    }

    /// Fills the bar or the footer, with a line along the `edge` where one is needed or wanted.
    fn draw_strip(&self, sketch: &mut Sketch, area: Rect, edge: i32, beyond: Colour) {
        let style = self.settings.style(Element::Form);
        sketch.begin(area);
        sketch.fill(area, style.background);
        if let Some(colour) = style.border.or((style.background.contrast(beyond) < 1.1).then(|| style.shade(0.18))) {
            sketch.fill(Rect { y: edge, height: self.chrome.hairline(), ..area }, colour);
        }
    }

    /// Begins the part for a button or a label, on a plate of `colour`.
    fn draw_plate(&self, sketch: &mut Sketch, area: Rect, style: &Style, colour: Colour) {
        sketch.begin(area);
        let radius = self.chrome.pixels(6.0);
        match style.border {
            Some(border) => sketch.framed(area, radius, self.chrome.hairline(), border, colour),
            None if colour != self.settings.style(Element::Form).background => sketch.rounded(area, radius, colour),
            None => {}
        }
    }

    /// Returns the colour behind it.
    fn draw_paused_board(&self, sketch: &mut Sketch) -> Colour {
        let (chrome, style) = (&self.chrome, self.settings.style(Element::Form));
        let block = chrome.board.centred(Size::new(chrome.board.width, chrome.pixels(124.0)));
        let band = |top: f32, height: f32| {
            Rect { y: block.y + chrome.pixels(top), height: chrome.pixels(height), ..block }.intersection(chrome.board)
        };
        sketch.begin(chrome.board);
        sketch.icon(Icon::Pause, band(0.0, 56.0), chrome.pixels(56.0), accent(&style));
        sketch.text("Paused", band(64.0, 34.0), Align::Centre, chrome.font(style.font, 24.0), style.foreground);
        sketch.text(
            "Click here or press p to go on.",
            band(100.0, 24.0),
            Align::Centre,
            chrome.font(style.font, 13.0),
            style.muted(),
        );
        style.background
    }

    fn draw_scroll_bars(&self, sketch: &mut Sketch) {
        let style = self.settings.style(Element::Form);
        let bars: Vec<_> = self.view().scroll_bars().collect();
        for bar in &bars {
            sketch.begin(bar.track);
            sketch.fill(bar.track, style.shade(0.08));
        }
        for bar in &bars {
            let inset = bar.thumb.width.min(bar.thumb.height) / 5;
            sketch.begin(bar.thumb);
            sketch.rounded(bar.thumb.inset(inset, inset), 2 * inset, accent(&style));
        }
    }
}
