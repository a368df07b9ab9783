//! The colours and layers of each look of a cell.

use super::figure::Figure;
use super::icon::Icon;
use super::look::{Content, Light, Look, Ring};
use super::shape::Shape;
use crate::grid::{Facing, Grid};
use crate::settings::{Colour, Font, GridColours};
use crate::tiling::Tiling;

/// How far a faded cell goes towards the background.
const FADE: f32 = 0.66;
/// How far a faded digit is from the background.
const FADED_DIGIT: f32 = 0.36;
pub const HEAT: Colour = Colour::hex(0xf0503c);
pub const HINDSIGHT: Colour = Colour::hex(0x9a6cf0);
/// A digit that fills a triangle is slow to read among its neighbours.
const TRIANGLE_DIGITS: f32 = 0.8;

/// The colours and the digits that cells are drawn with.
#[derive(Clone, Debug, PartialEq)]
pub struct CellArt {
    pub colours: GridColours,
    pub digits: Font,
}

impl CellArt {
    fn is_dark(&self) -> bool {
        self.colours.background.opposite() == Colour::WHITE
    }

    /// What gives a cell its depth: light from above on a raised one, and a shadow in a pressed one.
    fn relief(&self, look: Look, face: Colour) -> Vec<(Colour, Figure)> {
        match look.content {
            Content::FirstNumber(_) | Content::GroupNumber { .. } | Content::Beyond => Vec::new(),
            Content::Number(_) | Content::SecondNumber(_) => {
                vec![(face.mix(self.colours.background.opposite(), 0.24), Figure::Hairline)]
            }
            Content::Pressed => {
                vec![(face.mix(Colour::BLACK, 0.14), Figure::Hairline), (face.mix(Colour::BLACK, 0.3), Figure::Brow)]
            }
            _ => vec![
                (face.mix(Colour::WHITE, if self.is_dark() { 0.2 } else { 0.36 }), Figure::Brow),
                (face.mix(Colour::BLACK, 0.24), Figure::Lip),
            ],
        }
    }

    fn face_colour(&self, look: Look) -> Colour {
        let colours = &self.colours;
        // Small digits need more contrast than a mid-grey leaves them.
        let under_odds = colours.hidden.mix(colours.background, 0.5);
        let resting = match look.content {
            Content::Covered | Content::ShownBomb | Content::Guess => colours.hidden,
            Content::Beyond => colours.hidden.mix(colours.background, 0.8),
            Content::Pressed => return colours.hidden.mix(colours.background, 0.5),
            Content::Number(_) => colours.background,
            Content::SecondNumber(_) => colours.sides()[1].mix(colours.background, 0.6),
            Content::FirstNumber(_) | Content::Choice(_) => colours.sides()[0],
            Content::Striped { group, .. } => colours.group(group).mix(colours.background, 0.4),
            Content::OfSide { is_second } => colours.sides()[usize::from(is_second)].mix(colours.background, 0.55),

            Content::ProvedBomb => colours.bombmark,
            Content::Supposed(is_bomb) | Content::Followed { is_bomb, .. } => colours.supposed(is_bomb),
            Content::GroupNumber { group, .. } => colours.group(group),
            Content::Grouped(group) => colours.group(group).mix(colours.background, 0.5),
            Content::Mark | Content::RightMark | Content::WrongMark | Content::MarkedOdds(_) => colours.bombmark,
            Content::Bomb | Content::FatalBomb => colours.bombreal,
            Content::Safe | Content::Defused => colours.hidden.mix(colours.safe, 0.85),
            Content::Odds(0) | Content::SharedOdds(0) => under_odds.mix(colours.safe, 0.6),
            // A few steps of heat are as telling as a hundred, and need few colours.
            Content::Odds(percent) | Content::SharedOdds(percent) => {
                under_odds.mix(colours.bombreal, f32::from(percent / 10) * 0.065)
            }
        };
        let is_open = matches!(look.content, Content::Number(_));
        match look.light {
            Light::Off | Light::Faded => resting,
            Light::Veil(level) => resting.mix(colours.hidden, 0.13 * f32::from(level)),
            Light::Heat(level) => resting.mix(HEAT, 0.2 * f32::from(level)),
            Light::Hindsight(level) => resting.mix(HINDSIGHT, 0.2 * f32::from(level)),
            Light::Glow(level) if is_open => resting.mix(colours.safe, 0.11 * f32::from(level)),
            Light::Glow(level) => resting.mix(Colour::WHITE, 0.17 * f32::from(level)),
            Light::Counted if is_open => resting.mix(colours.hint, if self.is_dark() { 0.15 } else { 0.07 }),
            // Blue over orange would be mud.
            Light::Counted if resting == colours.bombmark => resting,
            // On a pale blue cover, a pale blue light would not show.
            Light::Counted if resting.contrast(colours.background) < 2.0 => resting.mix(colours.hint, 0.45),
            Light::Counted => resting.mix(colours.hint.mix(Colour::WHITE, 0.5), 0.42),
            Light::Hover(level) if is_open => resting.mix(colours.hint, 0.03 * f32::from(level)),
            Light::Hover(level) => resting.mix(Colour::WHITE, 0.08 * f32::from(level)),
        }
    }

    /// The one colour that stands for a cell too small to draw.
    pub(super) fn speck(&self, look: Look) -> Colour {
        match (look.ring, look.content) {
            _ if look.cursor => self.colours.cursor,
            (Ring::Proof, _) => self.colours.hint,
            (Ring::Safe, _) => self.colours.safe,
            (Ring::Fault, _) => HEAT,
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
        let colours = &self.colours;
        let face = self.face_colour(look);
        let pixels = match tiling.grid {
            Grid::Square | Grid::Hexagon => self.digits.pixels,
            Grid::Triangle => self.digits.pixels * TRIANGLE_DIGITS,
        };
        let number =
            |value, share: f32| Figure::Number { value, face: self.digits.face, pixels: (pixels * share + 0.5) as u16 };
        let letter = |letter| Figure::Letter { letter, face: self.digits.face, pixels: pixels as u16 };
        let pale_bomb = (face.mix(face.opposite(), 0.24), Figure::Icon(Icon::Bomb, 92));
        let flag = (colours.flag, Figure::Icon(Icon::Flag, 68));
        let bomb = |size| {
            [(colours.bomb, Figure::Icon(Icon::Bomb, size)), (colours.bomb.opposite(), Figure::Icon(Icon::Glint, size))]
        };
        let mut layers = vec![(face, Figure::Face)];
        layers.extend(self.relief(look, face));
        if look.light == Light::Counted {
            layers.push((colours.hint.mix(face, 0.2), Figure::Trim));
        }
        match look.content {
            Content::Covered
            | Content::Beyond
            | Content::Pressed
            | Content::SharedOdds(_)
            | Content::Grouped(_)
            | Content::OfSide { .. } => {}
            Content::Number(value) => {
                if value > 0 {
                    layers.push((self.number_colour(value), number(value, 1.0)));
                }
            }
            Content::Mark => layers.push(flag),
            Content::Defused => layers.push((face.opposite(), flag.1)),
            Content::RightMark => layers.extend([flag, (colours.correct, Figure::Ring)]),
            Content::WrongMark => {
                let cross = colours.bombreal.mix(Colour::BLACK, 0.25).adapted(face, Colour::VISIBLE);
                layers.extend([(face.mix(flag.0, 0.45), flag.1), (cross, Figure::Icon(Icon::Cross, 86))]);
            }
            Content::Bomb => layers.extend(bomb(66)),
            Content::FatalBomb => {
                layers.extend([
                    (Colour::hex(0xfff0b4), Figure::Icon(Icon::Burst, 90)),
                    (colours.background.opposite(), Figure::Ring),
                ]);
                layers.extend(bomb(62));
            }
            Content::ShownBomb => layers.push((face.opposite(), Figure::Icon(Icon::Bomb, 50))),
            Content::Odds(percent) | Content::MarkedOdds(percent) => {
                layers.push((face.opposite(), number(percent, 0.72)))
            }
            Content::Safe => layers.push((face.opposite(), Figure::Icon(Icon::Tick, 66))),
            Content::FirstNumber(value) | Content::GroupNumber { value, .. } => {
                layers.push((face.opposite(), number(value, 1.0)))
            }
            Content::Choice(choice) => layers.push((face.opposite(), letter(choice))),
            Content::SecondNumber(value) => {
                let disc = colours.sides()[1];
                layers.extend([(disc, Figure::Icon(Icon::Disc, 84)), (disc.opposite(), number(value, 1.0))]);
            }
            Content::Striped { other, .. } => {
                let stripes = match other {
                    Some(other) => colours.group(other).mix(colours.background, 0.15),
                    None => colours.sides()[1].mix(colours.background, 0.35),
                };
                layers.insert(1, (stripes, Figure::Stripes));
            }
            Content::ProvedBomb => layers.push((colours.flag, Figure::Icon(Icon::Bomb, 60))),
            Content::Guess | Content::Supposed(false) => layers.push((face.opposite(), Figure::Icon(Icon::Query, 66))),
            Content::Supposed(true) => layers.extend([pale_bomb, (face.opposite(), Figure::Icon(Icon::Query, 66))]),
            Content::Followed { is_bomb: true, sign: None } => {
                layers.push((face.mix(face.opposite(), 0.6), Figure::Icon(Icon::Bomb, 66)))
            }
            Content::Followed { is_bomb, sign } => {
                if is_bomb {
                    layers.push(pale_bomb);
                }
                layers.extend(sign.map(|sign| (face.opposite(), letter(sign))));
            }
        }
        match look.ring {
            _ if look.cursor => {
                layers.extend([(colours.cursor.opposite(), Figure::Lining), (colours.cursor, Figure::Ring)])
            }
            Ring::None => {}
            Ring::Fault => layers.extend([(Colour::WHITE, Figure::Lining), (HEAT, Figure::Ring)]),
            Ring::Proof => layers.push((colours.hint, Figure::Ring)),
            Ring::Safe => layers.push((colours.safe, Figure::Ring)),
        }
        let ground = colours.background;
        let fade = if look.light == Light::Faded { FADE } else { 0.0 };
        layers.into_iter().map(move |(colour, figure)| {
            let is_faded_digit = fade > 0.0 && matches!(figure, Figure::Number { .. });
            // Their own colours would fade unevenly: some hardly, and others to nothing.
            let colour = match figure {
                _ if is_faded_digit => ground.mix(ground.opposite(), FADED_DIGIT),
                // It shows which cells touch.
                Figure::Hairline => colour.mix(ground, fade / 2.0),
                _ => colour.mix(ground, fade),
            };
            (colour, Shape::Cell { tiling, facing, figure })
        })
    }
}
