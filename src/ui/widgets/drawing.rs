//! Draws placed widgets. Each control is a part of its own, so that it can be repainted alone.

use super::layout::{Item, Placed};
use super::skin::{Skin, accent, alarm};
use super::text::{Text, Tone};
use super::widget::{Control, Emphasis, Field};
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
                plate = Some((*area, draw_plate(control, *area, attention, skin, sketch), control.is_enabled))
            }
            Item::Line(text @ Text { chip: Some(chip), .. }) => {
                sketch.rounded(
                    Rect { height: area.height - 1, ..*area },
                    if chip.is_round { area.height } else { skin.pixels(3.0) },
                    chip.colour,
                );
                sketch.text(
                    &text.words,
                    Rect { height: area.height - 1, ..*area },
                    Align::Centre,
                    text.font(skin),
                    chip.colour.opposite(),
                );
            }
            Item::Line(text) => sketch.text(&text.words, *area, text.align, text.font(skin), ink(text.tone)),
            Item::Zone(_) => {}
            Item::Illustration(own) => (own.draw)(sketch, *area),
            Item::Icon(icon) => sketch.icon(*icon, *area, skin.pixels(ICON), ink(Tone::Plain)),
            Item::CheckBox(true) => {
                sketch.rounded(*area, skin.pixels(CORNER / 2.0), accent(style));
                sketch.icon(Icon::Tick, *area, skin.pixels(ICON), style.ink_on(accent(style)));
            }
            Item::CheckBox(false) => {
                sketch.framed(*area, skin.pixels(CORNER / 2.0), skin.pixels(OUTLINE).max(1), style.shade(0.5), ground)
            }
            Item::Field(field) => draw_field(field, *area, attention.focused == Some(field.action), skin, sketch),
        }
    }
}

/// A tone that would be hard to read on `ground` gives way to the plain one.
fn ink_on(style: &Style, ground: Colour, tone: Tone) -> Colour {
    let toned = match tone {
        Tone::Plain => return style.ink_on(ground),
        Tone::Muted => style.muted(),
        Tone::Accent => accent(style),
        Tone::Alarm => alarm(style),
    };
    if toned.contrast(ground) >= Colour::LEGIBLE { toned } else { style.ink_on(ground) }
}

/// Returns its colour.
fn draw_plate<A: Copy + PartialEq>(
    control: &Control<A>,
    area: Rect,
    attention: Attention<A>,
    skin: &Skin,
    sketch: &mut Sketch,
) -> Colour {
    let style = &skin.style;
    let is = |wanted: Option<A>| control.is_enabled && control.action.is_some() && control.action == wanted;
    let resting = match control.emphasis {
        Emphasis::None => style.background,
        Emphasis::Strong if control.is_enabled => accent(style),
        _ if !control.is_enabled => style.shade(0.045),
        Emphasis::Stripe => style.shade(0.045),
        Emphasis::Usual | Emphasis::Strong => style.shade(0.1),
    };
    let colour = match (is(attention.hovered), is(attention.pressed)) {
        (true, true) => resting.mix(style.foreground, 0.2),
        (true, false) => resting.mix(style.foreground, 0.09),
        (false, _) => resting,
    };
    if is(attention.focused) {
        let ring = if control.emphasis == Emphasis::Strong { style.foreground } else { accent(style) };
        sketch.framed(area, skin.pixels(CORNER), skin.pixels(OUTLINE).max(1), ring, colour);
    } else if colour != style.background {
        sketch.rounded(area, skin.pixels(CORNER), colour);
    }
    colour
}

fn draw_field<A>(field: &Field<A>, area: Rect, is_focused: bool, skin: &Skin, sketch: &mut Sketch) {
    let (style, font) = (&skin.style, skin.font(FIELD_TEXT));
    let outline = match (field.is_faulty, is_focused) {
        (true, _) => alarm(style),
        (_, true) => accent(style),
        _ => style.shade(0.25),
    };
    sketch.framed(area, skin.pixels(CORNER), skin.pixels(OUTLINE).max(1), outline, style.background);
    let inner = area.inset(skin.pixels(10.0), skin.pixels(5.0));
    // Of a long text the end shows, since that is where the typing goes.
    let text = &field.typed.text;
    let from = |start: usize| format!("{}{}", if start > 0 { "…" } else { "" }, &text[start..]);
    let mut endings = text.char_indices().map(|(start, _)| from(start));
    let shown = endings.find(|ending| skin.fonts.width(font, ending) <= inner.width).unwrap_or_default();
    let written = Rect { width: skin.fonts.width(font, &shown), ..inner };
    let mut ground = style.background;
    if is_focused && field.typed.is_selected && !shown.is_empty() {
        ground = accent(style);
        sketch.fill(written.inset(-skin.pixels(2.0), 0), ground);
    } else if is_focused {
        sketch.fill(Rect { x: written.right() + 1, width: skin.pixels(1.5).max(1), ..inner }, style.foreground);
    }
    sketch.text(&shown, inner, Align::Left, font, style.ink_on(ground));
}
