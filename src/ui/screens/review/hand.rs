//! Draws the recorded pointer, its trail and its presses over the board.

use crate::geometry::{Point, Rect, Size};
use crate::paint::{Icon, Sketch};
use crate::recording::MouseButton;
use crate::reel::Hand;
use crate::settings::Colour;
use crate::ui::board::viewport::Framing;
use crate::ui::screen::Context;

// In pixels at a scale of 1.
const POINTER: f32 = 38.0;
const RIPPLE: f32 = 22.0;

pub fn draw_hand(hand: &Hand, framing: Framing, context: &Context, sketch: &mut Sketch) {
    let colours = &context.settings.grid;
    let scale = context.settings.scale;
    let trail: Vec<Point> = hand.trail.iter().map(|&at| framing.pixel_of(at)).collect();
    let side = (POINTER * scale) as i32;
    let ripple = (RIPPLE * scale) as i32;
    let around = |&at: &Point| Rect::at(at, Size::new(1, 1)).inset(-side / 2, -side / 2);
    let area = trail.iter().map(around).fold(Rect::default(), Rect::union).intersection(context.chrome.board);
    if area.is_empty() {
        return;
    }
    let colour_of = |button| match button {
        MouseButton::Left => colours.hint,
        MouseButton::Middle => colours.safe,
        MouseButton::Right => colours.bombreal,
    };
    sketch.begin(area);
    // The edge keeps it in sight on cells of any colour.
    sketch.line(&trail, 4.0 * scale, colours.background);
    sketch.line(&trail, 2.0 * scale, colours.hint);
    for &(button, at) in &hand.presses {
        sketch.dots(Icon::Circle, &[framing.pixel_of(at)], ripple, colour_of(button));
    }
    for (index, &button) in (0..).zip(&hand.held) {
        sketch.dots(Icon::Disc, &trail[..1], ripple * (3 - index) / 4, colour_of(button));
    }
    sketch.dots(Icon::PointerEdge, &trail[..1], side, Colour::WHITE);
    sketch.dots(Icon::Pointer, &trail[..1], side, Colour::BLACK);
}
