//! How a cell looks.

use super::mask::{Spot, polygon};
use super::{Fonts, Icon, Mask, Shape};
use crate::geometry::{Point, Rect};
use crate::grid::{Facing, Grid, Tiling};
use crate::settings::{Colour, FaceId, Font, GridColours};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Content {
    Covered,
    Pressed,
    Number(u8),
    Mark,
    RightMark,
    WrongMark,
    Bomb,
    FatalBomb,
    /// A covered bomb that cheating shows.
    ShownBomb,
    Odds(u8),
    MarkedOdds(u8),
    Safe,
    Guess,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Light {
    Off,
    /// The number under the pointer counts this cell.
    Counted,
    /// The pointer is here, at `Light::FULL`, or has just left.
    Hover(u8),
}

impl Light {
    pub const FULL: u8 = 3;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ring {
    None,
    /// One of the numbers that prove something, or the best guess.
    Proof,
    Safe,
}

/// All that decides a cell's pixels, so that one comparison says whether to repaint it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Look {
    pub content: Content,
    pub light: Light,
    pub ring: Ring,
    pub cursor: bool,
}

impl Look {
    pub fn plain(content: Content) -> Self {
        Self { content, light: Light::Off, ring: Ring::None, cursor: false }
    }
}

/// One layer of a cell. None reaches beyond the cell's footprint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Figure {
    /// The pixels that the cell owns, with a hard edge.
    Footprint,
    Face,
    Hairline,
    Ring,
    /// Just inside `Ring`.
    Lining,
    /// With its radius in per cent of the room in the cell.
    Icon(Icon, u8),
    Number {
        value: u8,
        face: FaceId,
        pixels: u16,
    },
}

/// The colours and the digits that cells are drawn with.
#[derive(Clone, Debug, PartialEq)]
pub struct CellArt {
    pub colours: GridColours,
    pub digits: Font,
}

impl CellArt {
    fn face_colour(&self, look: Look) -> Colour {
        let colours = &self.colours;
        // Small digits need more contrast than a mid-grey leaves them.
        let under_odds = colours.hidden.mix(colours.background, 0.5);
        let resting = match look.content {
            Content::Covered | Content::ShownBomb | Content::Guess => colours.hidden,
            Content::Pressed => return colours.hidden.mix(colours.background, 0.62),
            Content::Number(_) => colours.background,
            Content::Mark | Content::RightMark | Content::WrongMark | Content::MarkedOdds(_) => colours.bombmark,
            Content::Bomb | Content::FatalBomb => colours.bombreal,
            Content::Safe => colours.hidden.mix(colours.safe, 0.85),
            Content::Odds(0) => under_odds.mix(colours.safe, 0.6),
            // A few steps of heat are as telling as a hundred, and need few colours.
            Content::Odds(percent) => under_odds.mix(colours.bombreal, f32::from(percent / 10) * 0.065),
        };
        let is_open = matches!(look.content, Content::Number(_));
        match look.light {
            Light::Off => resting,
            Light::Counted if is_open => resting.mix(colours.hint, 0.06),
            Light::Counted => resting.mix(colours.hint.mix(Colour::WHITE, 0.6), 0.3),
            Light::Hover(level) if is_open => resting.mix(colours.hint, 0.035 * f32::from(level)),
            Light::Hover(level) => resting.mix(Colour::WHITE, 0.08 * f32::from(level)),
        }
    }

    /// The one colour that stands for a cell too small to draw.
    pub(super) fn speck(&self, look: Look) -> Colour {
        match (look.ring, look.content) {
            _ if look.cursor => self.colours.cursor,
            (Ring::Proof, _) => self.colours.hint,
            (Ring::Safe, _) => self.colours.safe,
            (_, Content::ShownBomb) => self.colours.bomb,
            (_, Content::Number(number @ 1..)) => self.colours.background.mix(self.number_colour(number), 0.35),
            _ => self.face_colour(look),
        }
    }

    fn number_colour(&self, number: u8) -> Colour {
        self.colours.numbers[usize::from(number.clamp(1, 12)) - 1]
    }

    /// What to paint over the board's background, from the bottom up.
    pub(super) fn layers(&self, look: Look, tiling: Tiling, facing: Facing) -> impl Iterator<Item = (Colour, Shape)> {
        let (colours, face) = (&self.colours, self.face_colour(look));
        let number = |value, share: f32| Figure::Number {
            value,
            face: self.digits.face,
            pixels: (self.digits.pixels * share + 0.5) as u16,
        };
        let flag = (colours.flag, Figure::Icon(Icon::Flag, 68));
        let bomb = |size| {
            [(colours.bomb, Figure::Icon(Icon::Bomb, size)), (colours.bomb.opposite(), Figure::Icon(Icon::Glint, size))]
        };
        let mut layers = vec![(face, Figure::Face)];
        match look.content {
            Content::Covered | Content::Pressed => {}
            Content::Number(value) => {
                // A thin line is harder to see on a dark ground.
                let ink = colours.background.opposite();
                layers.push((face.mix(ink, if ink == Colour::BLACK { 0.11 } else { 0.17 }), Figure::Hairline));
                layers.extend((value > 0).then(|| (self.number_colour(value), number(value, 1.0))));
            }
            Content::Mark => layers.push(flag),
            Content::RightMark => layers.extend([flag, (colours.correct, Figure::Ring)]),
            Content::WrongMark => {
                let cross = colours.bombreal.mix(Colour::BLACK, 0.25).adapted(face, Colour::VISIBLE);
                layers.extend([(face.mix(flag.0, 0.45), flag.1), (cross, Figure::Icon(Icon::Cross, 86))]);
            }
            Content::Bomb => layers.extend(bomb(66)),
            Content::FatalBomb => {
                layers.extend([(colours.bomb, Figure::Ring), (Colour::hex(0xfff0b4), Figure::Icon(Icon::Burst, 88))]);
                layers.extend(bomb(70));
            }
            Content::ShownBomb => layers.push((face.opposite(), Figure::Icon(Icon::Bomb, 50))),
            Content::Odds(percent) | Content::MarkedOdds(percent) => {
                layers.push((face.opposite(), number(percent, 0.72)))
            }
            Content::Safe => layers.push((face.opposite(), Figure::Icon(Icon::Tick, 66))),
            Content::Guess => layers.push((face.opposite(), Figure::Icon(Icon::Query, 66))),
        }
        match look.ring {
            _ if look.cursor => {
                layers.extend([(colours.cursor.opposite(), Figure::Lining), (colours.cursor, Figure::Ring)])
            }
            Ring::None => {}
            Ring::Proof => layers.push((colours.hint, Figure::Ring)),
            Ring::Safe => layers.push((colours.safe, Figure::Ring)),
        }
        layers.into_iter().map(move |(colour, figure)| (colour, Shape::Cell { tiling, facing, figure }))
    }
}

impl Figure {
    pub(super) fn rasterise(self, tiling: Tiling, facing: Facing, fonts: &Fonts) -> Mask {
        let whole = Rect::of(tiling.cell_size());
        let outline: Vec<Spot> = tiling.outline(facing).into_iter().map(|(x, y)| (x as f32, y as f32)).collect();
        let mean = |axis: fn(&Spot) -> f32| outline.iter().map(axis).sum::<f32>() / outline.len() as f32;
        let (centre, radius) = ((mean(|spot| spot.0), mean(|spot| spot.1)), tiling.inner_radius());
        // Whole pixels keep the edges of squares crisp.
        let whole_pixels = |pixels: f32| ((pixels + 0.5) as i32).max(1) as f32;
        let gap = if radius < 5.0 { 0.4 } else { whole_pixels(radius / 20.0) };
        let rounding = radius * if tiling.grid == Grid::Triangle { 0.1 } else { 0.14 };
        let shrink = (radius - gap - rounding).max(0.01) / radius;
        let core: Vec<Spot> = outline
            .iter()
            .map(|spot| (centre.0 + (spot.0 - centre.0) * shrink, centre.1 + (spot.1 - centre.1) * shrink))
            .collect();
        let band = |from: f32, to: f32| {
            Mask::from_distance(whole, |spot| {
                let depth = rounding - polygon(spot, &core);
                (from - depth).max(depth - to)
            })
        };
        // Symbols may use a little of a triangle's corners.
        let room = (radius - gap).max(0.1) * if tiling.grid == Grid::Triangle { 1.15 } else { 1.0 };
        let ring = whole_pixels(room / 8.0);
        let mask = match self {
            Self::Footprint => Mask::from_fn(whole, |_| u8::MAX),
            Self::Face => band(0.0, f32::MAX),
            Self::Hairline => band(0.0, whole_pixels(radius / 30.0)),
            Self::Ring => band(0.0, ring),
            Self::Lining => band(ring / 2.0, ring + whole_pixels(ring / 2.0)),
            Self::Icon(icon, size) => {
                let radius = room * f32::from(size) / 100.0;
                let reach = radius as i32 + 2;
                icon.placed(
                    Rect::new(centre.0 as i32 - reach, centre.1 as i32 - reach, 2 * reach + 1, 2 * reach + 1),
                    centre,
                    radius,
                )
            }
            Self::Number { value, face, pixels } => {
                number(value, Font { face, pixels: pixels.into() }, centre, room * 0.84, fonts)
            }
        };
        Mask::from_fn(mask.bounds.intersection(whole), |pixel| match mask.at(pixel) {
            alpha @ 1.. if tiling.owns(facing, pixel) => alpha,
            _ => 0,
        })
    }
}

/// `value` with its ink centred, and made smaller if it would leave a circle of `room`.
fn number(value: u8, font: Font, centre: Spot, room: f32, fonts: &Fonts) -> Mask {
    const DIGIT_HEIGHT: f32 = 0.73;
    let digits = value.to_string();
    let width = fonts.width(Font { pixels: 100.0, ..font }, &digits) as f32 / 100.0 - 0.1;
    let font = Font {
        pixels: font.pixels.min(2.0 * room / (width * width + DIGIT_HEIGHT * DIGIT_HEIGHT).sqrt()).max(1.0),
        ..font
    };
    let mut pen = 0;
    let place = |digit| {
        let mask = fonts.rasterise(font.face, digit, font.pixels);
        let bounds = mask.bounds.moved(Point::new(pen, 0));
        pen += fonts.advance(font, digit);
        Mask { bounds, ..mask }
    };
    let glyphs: Vec<Mask> = digits.chars().map(place).collect();
    let ink = glyphs.iter().fold(Rect::default(), |ink, glyph| ink.union(glyph.bounds));
    let start = |centre: f32, side: i32| (centre - side as f32 / 2.0 + 0.25) as i32;
    let bounds = Rect::new(start(centre.0, ink.width), start(centre.1, ink.height), ink.width, ink.height);
    Mask::from_fn(bounds, |pixel| {
        glyphs.iter().map(|glyph| glyph.at(pixel - bounds.origin() + ink.origin())).max().unwrap_or(0)
    })
}
