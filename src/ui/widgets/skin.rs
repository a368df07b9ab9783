//! The colours, font and scale that widgets are drawn with.

use crate::paint::Fonts;
use crate::settings::{Colour, Font, Style};

const ACCENT: Colour = Colour::hex(0x1a5fd0);
const PALE_ACCENT: Colour = Colour::hex(0x8ab8ff);
const ALARM: Colour = Colour::hex(0xc4242b);
/// Lengths and text sizes are in units, which are pixels where the font has this size.
const USUAL_FONT: f32 = 14.0;

pub fn accent(style: &Style) -> Colour {
    let on_light = style.background.opposite() == Colour::BLACK;
    if on_light { ACCENT } else { PALE_ACCENT }.adapted(style.background, Colour::LEGIBLE)
}

pub fn alarm(style: &Style) -> Colour {
    ALARM.adapted(style.background, Colour::LEGIBLE)
}

#[derive(Clone, Copy)]
pub struct Skin<'a> {
    pub fonts: &'a Fonts,
    pub style: Style,
    /// Pixels to a unit.
    pub unit: f32,
}

impl<'a> Skin<'a> {
    pub fn new(fonts: &'a Fonts, style: Style, zoom: f32) -> Self {
        Self { fonts, style, unit: zoom * style.font.pixels / USUAL_FONT }
    }

    pub fn pixels(&self, units: f32) -> i32 {
        (units * self.unit + 0.5) as i32
    }

    pub fn font(&self, size: f32) -> Font {
        Font { pixels: size * self.unit, ..self.style.font }
    }
}
