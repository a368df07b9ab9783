//! Where the bar, the board and the footer lie in a window of any size.

use super::command::{Command, Menu};
use crate::geometry::{Rect, Size};
use crate::paint::{Fonts, Sketch};
use crate::settings::{Colour, Element, Font, Settings, Style};

// Lengths in units, which are pixels at a scale of 1 with the usual font.
const USUAL_FONT: f32 = 14.0;
const BAR: f32 = 36.0;
const COUNTERS: f32 = 44.0;
const STATUS_LINE: f32 = 20.0;
const SHORT_FOOTER: f32 = COUNTERS + 2.0 * STATUS_LINE + 4.0;
/// With a row of buttons, which is also the room for an ending's figures.
const FOOTER: f32 = SHORT_FOOTER + 44.0;
const BUTTON_PADDING: f32 = 8.0;
const EDGE: f32 = 4.0;
pub const ARROW: f32 = 13.0;
/// In a window larger than this, at a scale of 1, text grows with it, up to twice its size.
const ROOMY: (f32, f32) = (1250.0, 800.0);
/// Below this scale, text is past reading, so the board gets the whole window.
const SMALLEST_ZOOM: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BarButton {
    Command(Command),
    Menu(Menu),
}

const BUTTONS: [BarButton; 7] = [
    BarButton::Command(Command::Deal),
    BarButton::Menu(Menu::Level),
    BarButton::Menu(Menu::GameType),
    BarButton::Command(Command::Learn),
    BarButton::Command(Command::Scores),
    BarButton::Menu(Menu::More),
    BarButton::Command(Command::Quit),
];

impl BarButton {
    pub fn label(self) -> &'static str {
        match self {
            Self::Command(command) => command.label(),
            Self::Menu(menu) => menu.title(),
        }
    }

    pub fn element(self) -> Element {
        match self {
            Self::Menu(_) | Self::Command(Command::Learn) => Element::MenuButton,
            Self::Command(Command::Deal) => Element::Start,
            Self::Command(Command::Scores) => Element::Hiscore,
            Self::Command(_) => Element::Quit,
        }
    }

    fn width(self, settings: &Settings, fonts: &Fonts, zoom: f32) -> i32 {
        let arrow = if matches!(self, Self::Menu(_)) { ARROW } else { 0.0 };
        let padding = (2.0 * BUTTON_PADDING + arrow) * zoom * font_factor(settings);
        fonts.width(settings.style(self.element()).font.scaled(zoom), self.label()) + padding as i32
    }
}

/// How much larger than usual the largest font of the bars is.
fn font_factor(settings: &Settings) -> f32 {
    let elements = BUTTONS.map(BarButton::element).into_iter().chain([Element::Form, Element::Clock, Element::Uxb]);
    elements.map(|element| settings.style(element).font.pixels / USUAL_FONT).fold(1.0, f32::max)
}

#[derive(Clone, Debug)]
pub struct Chrome {
    /// The scale of the fonts: that of the settings, or less where the window is small.
    pub zoom: f32,
    /// Pixels to a unit.
    pub unit: f32,
    pub window: Rect,
    pub bar: Rect,
    pub buttons: [(BarButton, Rect); 7],
    /// All that is under the bar: the board and the footer.
    pub body: Rect,
    pub board: Rect,
    pub footer: Rect,
    pub clock: Rect,
    pub face: Rect,
    pub uxb: Rect,
    pub status: [Rect; 2],
    /// None in a window too low for them.
    pub footer_buttons: Option<Rect>,
}

impl Chrome {
    /// The width that the bar needs, and the height of bar and footer together, at `zoom`.
    pub fn extent(settings: &Settings, fonts: &Fonts, zoom: f32) -> Size {
        let unit = zoom * font_factor(settings);
        let buttons: i32 = BUTTONS.iter().map(|button| button.width(settings, fonts, zoom)).sum();
        Size::new(buttons + 2 * (EDGE * unit) as i32, (BAR * unit) as i32 + (FOOTER * unit) as i32)
    }

    /// The largest scale at which the bar fits `window`, and leaves the board most of it.
    pub fn zoom_for(settings: &Settings, fonts: &Fonts, window: Size) -> f32 {
        let fits = |&zoom: &f32| {
            let height = (BAR + SHORT_FOOTER) * zoom * font_factor(settings);
            Self::extent(settings, fonts, zoom).width <= window.width && height as i32 <= window.height * 2 / 5
        };
        let zooms = std::iter::successors(Some(settings.scale), |zoom| Some(zoom * 0.96));
        zooms.take_while(|zoom| zoom * font_factor(settings) >= SMALLEST_ZOOM).find(fits).unwrap_or(0.0)
    }

    pub fn new(settings: &Settings, fonts: &Fonts, size: Size) -> Self {
        let mut zoom = Self::zoom_for(settings, fonts, size);
        let roomy = (size.width as f32 / ROOMY.0).min(size.height as f32 / ROOMY.1) / font_factor(settings);
        if zoom == settings.scale && settings.cell_size.is_none() {
            // In steps, so that a window that is dragged larger does not need new glyphs all the while.
            zoom *= ((roomy / zoom * 8.0) as u32 as f32 / 8.0).clamp(1.0, 2.0);
        }
        let unit = zoom * font_factor(settings);
        let pixels = |units: f32| (units * unit) as i32;
        let bar = Rect::new(0, 0, size.width, pixels(BAR));
        let is_tall = pixels(BAR + FOOTER) <= size.height * 5 / 12;
        let footer_height = pixels(if is_tall { FOOTER } else { SHORT_FOOTER });
        let footer = Rect::new(0, size.height - footer_height, size.width, footer_height);
        let last_row =
            Rect::new(0, footer.y + pixels(SHORT_FOOTER + 2.0), size.width, pixels(FOOTER - SHORT_FOOTER - 8.0));
        let mut left = pixels(EDGE);
        let buttons = BUTTONS.map(|button| {
            let width = button.width(settings, fonts, zoom);
            let x = if button == BarButton::Command(Command::Quit) { size.width - pixels(EDGE) - width } else { left };
            left += width;
            (button, Rect::new(x, 0, width, bar.height).inset(0, pixels(EDGE)))
        });
        let counters = Rect::new(
            pixels(EDGE),
            footer.y + pixels(EDGE),
            size.width - 2 * pixels(EDGE),
            pixels(COUNTERS - 1.5 * EDGE),
        );
        let face = counters.centred(Size::new(counters.height, counters.height));
        let counter_width = (face.x - counters.x - pixels(EDGE)).min(pixels(190.0));
        let status = |line: f32| {
            Rect::new(0, footer.y + pixels(COUNTERS + line * STATUS_LINE), size.width, pixels(STATUS_LINE))
                .inset(2 * pixels(EDGE), 0)
        };
        Self {
            zoom,
            unit,
            window: Rect::of(size),
            bar,
            buttons,
            body: Rect::new(0, bar.bottom(), size.width, size.height - bar.bottom()),
            board: Rect::new(0, bar.bottom(), size.width, footer.y - bar.bottom()),
            footer,
            clock: Rect::new(counters.x, counters.y, counter_width, counters.height),
            face,
            uxb: Rect::new(counters.right() - counter_width, counters.y, counter_width, counters.height),
            status: [status(0.0), status(1.0)],
            footer_buttons: is_tall
                .then(|| last_row.centred(Size::new(pixels(330.0).min(size.width), last_row.height))),
        }
    }

    /// The same, with the board giving up room to a footer of this height.
    pub fn with_footer(&self, height: i32) -> Self {
        let footer = Rect::new(0, self.body.bottom() - height, self.body.width, height);
        Self { footer, board: Rect { height: self.body.height - height, ..self.board }, ..self.clone() }
    }

    pub fn pixels(&self, units: f32) -> i32 {
        (units * self.unit) as i32
    }

    /// Fills the bar or the footer, with a line along the `edge` where one is needed or wanted.
    pub fn draw_strip(&self, sketch: &mut Sketch, style: &Style, area: Rect, edge: i32, beyond: Colour) {
        sketch.begin(area);
        sketch.fill(area, style.background);
        if let Some(colour) = style.border.or((style.background.contrast(beyond) < 1.1).then(|| style.shade(0.18))) {
            sketch.fill(Rect { y: edge, height: self.hairline(), ..area }, colour);
        }
    }

    /// Begins the part for a button or a label, on a plate of `colour` over the `strip`.
    pub fn draw_plate(&self, sketch: &mut Sketch, style: &Style, area: Rect, colour: Colour, strip: Colour) {
        sketch.begin(area);
        match style.border {
            Some(border) => sketch.framed(area, self.pixels(6.0), self.hairline(), border, colour),
            None if colour != strip => sketch.rounded(area, self.pixels(6.0), colour),
            None => {}
        }
    }

    /// For text that must stay readable in a small window, and so shrinks no further than `least`.
    pub fn readable_zoom(&self, least: f32, settings: &Settings) -> f32 {
        self.zoom.max(least.min(settings.scale))
    }

    /// The width of a thin line.
    pub fn hairline(&self) -> i32 {
        self.pixels(1.0).max(1)
    }

    /// `font` as the bars draw it, where the usual font would be `pixels` high.
    pub fn font(&self, font: Font, pixels: f32) -> Font {
        font.scaled(self.zoom * pixels / USUAL_FONT)
    }
}
