//! X geometry strings, such as `800x600-0+20`.

use crate::geometry::{Point, Rect, Size};

const LONGEST_SIDE: i32 = 16_384;

/// A distance from the near edge of the screen, or from the far one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offset {
    pub from_far_edge: bool,
    pixels: i32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Placement {
    pub(super) width: Option<i32>,
    pub(super) height: Option<i32>,
    /// Whether the size is one that the player gave the window in an earlier run, perhaps on a larger screen.
    pub is_remembered: bool,
    pub offsets: Option<[Offset; 2]>,
}

impl Placement {
    pub fn parse(text: &str) -> Result<Self, String> {
        Self::read(text.trim())
            .ok_or_else(|| format!("expected WIDTHxHEIGHT+X+Y, or a part of it, with sides from 1 to {LONGEST_SIDE}"))
    }

    fn read(text: &str) -> Option<Self> {
        let text = text.strip_prefix('=').unwrap_or(text);
        let (size, mut rest) = text.split_at(text.find(['+', '-']).unwrap_or(text.len()));
        let side = |digits: &str| digits.parse().ok().filter(|side| (1..=LONGEST_SIDE).contains(side));
        let (width, height) = match size.split_once(['x', 'X']) {
            Some((width, height)) => (width, Some(side(height)?)),
            None => (size, None),
        };
        let width = if width.is_empty() { None } else { Some(side(width)?) };
        let mut offsets = [Offset { from_far_edge: false, pixels: 0 }; 2];
        let placed = !rest.is_empty();
        for offset in &mut offsets {
            if let Some(number) = rest.strip_prefix(['+', '-']) {
                // The number may have a sign of its own, as in `+-5`.
                let end = number
                    .char_indices()
                    .skip(1)
                    .find(|&(_, c)| c == '+' || c == '-')
                    .map_or(number.len(), |(at, _)| at);
                *offset =
                    Offset { from_far_edge: rest.starts_with('-'), pixels: number[..end].parse::<i16>().ok()?.into() };
                rest = &number[end..];
            }
        }
        (rest.is_empty() && !text.is_empty()).then_some(Self {
            width,
            height,
            is_remembered: false,
            offsets: placed.then_some(offsets),
        })
    }

    /// With this size, made to fit the limits.
    pub fn sized(self, width: i32, height: i32) -> Self {
        Self { width: Some(width.clamp(1, LONGEST_SIDE)), height: Some(height.clamp(1, LONGEST_SIDE)), ..self }
    }

    pub fn gives_size(self) -> bool {
        self.width.or(self.height).is_some()
    }

    /// The pixel of the window's corner that the offsets fix.
    pub fn anchor(self, screen: Size) -> Option<Point> {
        let pixel = Self { offsets: Some(self.offsets?), ..Self::default() };
        Some(pixel.frame(Size::new(1, 1), 0, screen).origin())
    }

    /// Where a window goes that would otherwise have the `natural` size.
    pub fn frame(self, natural: Size, border: i32, screen: Size) -> Rect {
        let size = Size::new(self.width.unwrap_or(natural.width), self.height.unwrap_or(natural.height));
        let size = if self.is_remembered { Rect::of(size).intersection(Rect::of(screen)).size() } else { size };
        let along = |offset: Offset, side: i32, screen: i32| {
            if offset.from_far_edge { screen - side - 2 * border - offset.pixels } else { offset.pixels }
        };
        let place =
            |[x, y]: [Offset; 2]| Point::new(along(x, size.width, screen.width), along(y, size.height, screen.height));
        Rect::at(self.offsets.map(place).unwrap_or_default(), size)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_part_is_optional_and_offsets_may_be_negative() {
        for (text, frame) in [
            ("=300X200+10+20", Rect::new(10, 20, 300, 200)),
            ("-0-0", Rect::new(600, 300, 400, 500)),
            ("300x200-10+-5", Rect::new(690, -5, 300, 200)),
            ("x50", Rect::new(0, 0, 400, 50)),
            ("50+7", Rect::new(7, 0, 50, 500)),
        ] {
            assert_eq!(
                Placement::parse(text).unwrap().frame(Size::new(400, 500), 0, Size::new(1000, 800)),
                frame,
                "{text}"
            );
        }
    }

    #[test]
    fn nonsense_is_refused() {
        for text in ["", "big", "0x0", "10x", "99999x5", "+1+2+3", "+", "+é", "+99999+0"] {
            assert!(Placement::parse(text).is_err(), "{text}");
        }
    }
}
