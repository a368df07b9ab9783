use super::canvas::Canvas;
use super::fonts::Fonts;
use super::icon::Icon;
use super::op::Op;
use super::shape::Shape;
use crate::geometry::{Point, Rect, Size};
use crate::settings::Colour;

/// The window's icon as rows of ARGB pixels, not premultiplied.
pub fn window_icon(side: u16, fonts: &Fonts) -> Vec<u32> {
    let area = Rect::of(Size::new(side.into(), side.into()));
    let inset = side / 6;
    let layer = |colour, icon| {
        Op::Masks(colour, vec![(Shape::Icon { icon, side: side - 2 * inset }, Point::new(inset.into(), inset.into()))])
    };
    let ops = [
        Op::Fill(Colour::hex(0xffa500), vec![area]),
        layer(Colour::BLACK, Icon::Bomb),
        layer(Colour::WHITE, Icon::Glint),
    ];
    let pixels = Canvas::default().paint(area.size(), &ops, fonts);
    let opacity = Icon::Hexagon.rasterise(side.into()).alpha;
    pixels
        .iter()
        .zip(opacity)
        .map(|(&Colour([red, green, blue]), alpha)| u32::from_be_bytes([alpha, red, green, blue]))
        .collect()
}
