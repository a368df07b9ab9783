//! Draws placed widgets. Each control is a part of its own, so that it can be repainted alone.

use super::layout::{Item, Placed};
use super::skin::{Skin, accent, alarm};
use super::text::{Text, Tone};
use super::text_field::TextField;
use super::widget::Emphasis;
use crate::geometry::Rect;
use crate::paint::{Align, Icon, Sketch};
use crate::settings::{Colour, Style};

// In units.
const CORNER: f32 = 7.0;
const OUTLINE: f32 = 2.0;
const ICON: f32 = 14.0;
const FIELD_TEXT: f32 = 14.0;

/// The controls that stand out for the moment.
#[derive(Clone, Copy)]
pub struct Attention<A> {
    pub hovered: Option<A>,
    pub pressed: Option<A>,
    pub focused: Option<A>,
}

struct PlateState {
    is_enabled: bool,
    is_hovered: bool,
    is_pressed: bool,
    is_focused: bool,
}

/// This is compiled once for each screen, so it leaves the work to functions that are not.
pub fn draw<A: Copy + PartialEq>(items: &[Placed<A>], attention: Attention<A>, skin: &Skin, sketch: &mut Sketch) {
    let style = &skin.style;
    let mut plate: Option<(Rect, Colour, bool)> = None;
    for Placed { area, item } in items {
        if matches!(item, Item::Zone(_)) || sketch.clip.is_some_and(|clip| !clip.overlaps(*area)) {
            continue;
        }
        plate = plate.filter(|(own, ..)| own.encloses(*area) && !matches!(item, Item::Plate(_) | Item::Field(_)));
        if plate.is_none() {
            sketch.begin(*area);
        }
        let (ground, is_enabled) =
            plate.map_or((style.background, true), |(_, colour, is_enabled)| (colour, is_enabled));
        let ink = |tone| if is_enabled { ink_on(style, ground, tone) } else { ground.mix(style.foreground, 0.42) };
        match item {
            Item::Plate(control) => {
                let is = |wanted: Option<A>| control.is_enabled && control.action.is_some() && control.action == wanted;
                let state = PlateState {
                    is_enabled: control.is_enabled,
                    is_hovered: is(attention.hovered),
                    is_pressed: is(attention.pressed),
                    is_focused: is(attention.focused),
                };
                plate = Some((*area, draw_plate(control.emphasis, state, *area, skin, sketch), control.is_enabled))
            }
            Item::Line(text) => draw_line(text, *area, ink(text.tone), skin, sketch),
            Item::Zone(_) => {}
            Item::Illustration(own) => (own.draw)(sketch, *area),
            Item::Icon(icon) => sketch.icon(*icon, *area, skin.pixels(ICON), ink(Tone::Plain)),
            Item::CheckBox(is_on) => draw_check_box(*is_on, *area, ground, skin, sketch),
            Item::Field(field) => {
                let is_focused = attention.focused == Some(field.action);
                draw_field(&field.typed, field.is_faulty, is_focused, *area, skin, sketch)
            }
        }
    }
}

fn draw_line(text: &Text, area: Rect, ink: Colour, skin: &Skin, sketch: &mut Sketch) {
    let Some(chip) = &text.chip else { return sketch.text(&text.words, area, text.align, text.font(skin), ink) };
    let inner = Rect { height: area.height - 1, ..area };
    sketch.rounded(inner, if chip.is_round { area.height } else { skin.pixels(3.0) }, chip.colour);
    sketch.text(&text.words, inner, Align::Centre, text.font(skin), chip.colour.opposite());
}

fn draw_check_box(is_on: bool, area: Rect, ground: Colour, skin: &Skin, sketch: &mut Sketch) {
    let style = &skin.style;
    let corner = skin.pixels(CORNER / 2.0);
    if is_on {
        sketch.rounded(area, corner, accent(style));
        sketch.icon(Icon::Tick, area, skin.pixels(ICON), style.ink_on(accent(style)));
    } else {
        sketch.framed(area, corner, skin.pixels(OUTLINE).max(1), style.shade(0.5), ground);
    }
}

/// A tone that would be hard to read on `ground` gives way to the plain one.
pub fn ink_on(style: &Style, ground: Colour, tone: Tone) -> Colour {
    let toned = match tone {
        Tone::Plain => return style.ink_on(ground),
        Tone::Muted => style.muted(),
        Tone::Accent => accent(style),
        Tone::Alarm => alarm(style),
    };
    if toned.contrast(ground) >= Colour::LEGIBLE { toned } else { style.ink_on(ground) }
}

/// Returns its colour.
fn draw_plate(emphasis: Emphasis, state: PlateState, area: Rect, skin: &Skin, sketch: &mut Sketch) -> Colour {
    let style = &skin.style;
    let resting = match emphasis {
        Emphasis::None => style.background,
        Emphasis::Strong if state.is_enabled => accent(style),
        _ if !state.is_enabled => style.shade(0.045),
        Emphasis::Stripe => style.shade(0.045),
        Emphasis::Usual | Emphasis::Strong => style.shade(0.1),
    };
    let colour = match (state.is_hovered, state.is_pressed) {
        (true, true) => resting.mix(style.foreground, 0.2),
        (true, false) => resting.mix(style.foreground, 0.09),
        (false, _) => resting,
    };
    if state.is_focused {
        let ring = if emphasis == Emphasis::Strong { style.foreground } else { accent(style) };
        sketch.framed(area, skin.pixels(CORNER), skin.pixels(OUTLINE).max(1), ring, colour);
    } else if colour != style.background {
        sketch.rounded(area, skin.pixels(CORNER), colour);
    }
    colour
}

fn draw_field(typed: &TextField, is_faulty: bool, is_focused: bool, area: Rect, skin: &Skin, sketch: &mut Sketch) {
    let style = &skin.style;
    let font = skin.font(FIELD_TEXT);
    let outline = match (is_faulty, is_focused) {
        (true, _) => alarm(style),
        (_, true) => accent(style),
        _ => style.shade(0.25),
    };
    sketch.framed(area, skin.pixels(CORNER), skin.pixels(OUTLINE).max(1), outline, style.background);
    let inner = area.inset(skin.pixels(10.0), skin.pixels(5.0));
    // Of a long text the end shows, since that is where the typing goes.
    let text = &typed.text;
    let from = |start: usize| format!("{}{}", if start > 0 { "…" } else { "" }, &text[start..]);
    let mut endings = text.char_indices().map(|(start, _)| from(start));
    let shown = endings.find(|ending| skin.fonts.width(font, ending) <= inner.width).unwrap_or_default();
    let written = Rect { width: skin.fonts.width(font, &shown), ..inner };
    let mut ground = style.background;
    if is_focused && typed.is_selected && !shown.is_empty() {
        ground = accent(style);
        sketch.fill(written.inset(-skin.pixels(2.0), 0), ground);
    } else if is_focused {
        sketch.fill(Rect { x: written.right() + 1, width: skin.pixels(1.5).max(1), ..inner }, style.foreground);
    }
    sketch.text(&shown, inner, Align::Left, font, style.ink_on(ground));
}
