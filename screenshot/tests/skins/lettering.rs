//! Digits and words: in type, in strokes that are made up for each skin, and in seven segments.

use tiny_skia::{LineCap, LineJoin, Path, PathBuilder, Stroke, Transform};
use ttf_parser::{Face, OutlineBuilder};

use super::canvas::{Area, Canvas, path_through};
use super::chance::Chance;
use super::colour::Colour;

/// The ways to write each digit. A stroke is a list of points, each two digits: across and down, from 0 to 9.
const SKELETONS: [&[&str]; 10] = [
    &["30 60 92 97 69 39 07 02 30", "00 90 99 09 00", "10 80 91 98 89 19 08 01 10"],
    &["50 59", "22 60 69", "21 50 59, 19 99", "13 50 59, 19 99", "22 50 59, 19 99", "20 50 59"],
    &["01 30 60 81 92 83 65 09 99", "02 10 80 91 93 16 07 09 99", "00 90 94 05 09 99", "02 10 80 92 84 09 99"],
    &[
        "01 30 60 81 82 64 34, 64 85 97 88 59 29 08",
        "00 80 34 64 96 97 69 29 08",
        "00 80 91 93 84 44, 45 85 96 98 89 09",
        "00 90 99 09, 34 94",
    ],
    &["79 70 60 06 96", "20 04 94, 70 79", "30 06 96, 73 79", "00 05 95, 90 99"],
    &["80 10 14 43 74 96 97 69 29 08", "90 00 04 84 95 98 89 09", "90 00 04 94 99 09"],
    &["80 40 12 04 07 29 69 97 96 74 44 05", "80 10 01 08 19 89 98 95 84 04", "90 00 09 99 94 04"],
    &["00 90 39", "00 90 93 58 59", "00 90 99", "01 00 90 92 46 49"],
    &[
        "34 12 11 30 60 81 82 64 34 06 07 29 79 97 96 64",
        "14 03 01 10 80 91 93 84 14 06 08 19 89 98 96 84",
        "24 13 11 20 70 81 83 74, 14 05 08 19 89 98 95 84 14",
        "00 90 99 09 00, 04 94",
    ],
    &["19 59 87 95 92 70 30 02 03 25 55 94", "19 89 98 91 80 10 01 04 15 95"],
];
/// For each digit, a bit for each of `SEGMENTS`.
const LIT: [u8; 10] = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];
/// Clockwise from the top, and then the middle: the ends, in shares of the width and the height.
const SEGMENTS: [[[f32; 2]; 2]; 7] = [
    [[0.0, 0.0], [1.0, 0.0]],
    [[1.0, 0.0], [1.0, 0.5]],
    [[1.0, 0.5], [1.0, 1.0]],
    [[0.0, 1.0], [1.0, 1.0]],
    [[0.0, 0.5], [0.0, 1.0]],
    [[0.0, 0.0], [0.0, 0.5]],
    [[0.0, 0.5], [1.0, 0.5]],
];

pub type Fonts<'a> = [Face<'a>];

pub fn built_in_fonts() -> Vec<Face<'static>> {
    let files = [
        dejavu::sans::bold(),
        dejavu::sans::regular(),
        dejavu::sans_condensed::bold(),
        dejavu::sans_condensed::regular(),
        dejavu::sans_mono::bold(),
        dejavu::serif::bold(),
    ];
    files.iter().map(|file| Face::parse(file, 0).unwrap()).collect()
}

/// A character where it was drawn.
#[derive(Clone, Copy, Debug)]
pub struct Written {
    pub character: char,
    pub area: Area,
}

/// Lengths are shares of a digit's height, here and in `Digits`.
#[derive(Clone)]
struct Strokes {
    forms: Vec<&'static str>,
    width: f32,
    stroke: Stroke,
    /// Level strokes are thinner by this factor.
    squeeze: f32,
    /// How far the middle of a digit is moved down.
    waist: f32,
    /// How much narrower its top is.
    taper: f32,
}

#[derive(Clone)]
enum Digits {
    Type,
    Strokes(Strokes),
    Segments { width: f32, weight: f32, gap: f32, taper: f32 },
}

#[derive(Clone)]
pub struct Typeface<'a> {
    /// For all that `digits` do not cover.
    font: &'a Face<'a>,
    digits: Digits,
    stretch: f32,
    slant: f32,
    spacing: f32,
}

struct Pen(PathBuilder);

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }
    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }
    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }
    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }
    fn close(&mut self) {
        self.0.close();
    }
}

fn stroked(digit: usize, strokes: &Strokes) -> Option<Path> {
    let &Strokes { width, ref stroke, squeeze, waist, taper, .. } = strokes;
    let weight = stroke.width;
    let mut all = PathBuilder::new();
    for line in strokes.forms[digit].split(", ") {
        let mut points = Vec::new();
        for point in line.split(' ').map(str::as_bytes) {
            let [across, down] = [0, 1].map(|place| f32::from(point[place] - b'0') / 9.0);
            let across = 0.5 + (across - 0.5) * (1.0 - taper * (1.0 - down));
            let down = down + 4.0 * waist * down * (1.0 - down);
            points.push([weight / 2.0 + across * (width - weight), weight / 2.0 + down * (1.0 / squeeze - weight)]);
        }
        all.push_path(&path_through(&points)?.stroke(stroke, 40.0)?);
    }
    all.finish()?.transform(Transform::from_scale(1.0, squeeze))
}

fn segments(lit: u8, width: f32, weight: f32, gap: f32, taper: f32) -> Option<Path> {
    let inner = Area::new(0.0, 0.0, width, 1.0).inset(weight / 2.0);
    let mut all = PathBuilder::new();
    for (index, ends) in SEGMENTS.into_iter().enumerate() {
        let [from, to] = ends.map(|end| inner.at(end));
        let along = if from[1] == to[1] { [1.0, 0.0] } else { [0.0, 1.0] };
        let point = |end: [f32; 2], ahead: f32, aside: f32| {
            [0, 1].map(|axis| end[axis] + ahead * along[axis] + aside * along[1 - axis])
        };
        let half = weight / 2.0;
        // A tapered segment is longer at its outer side.
        let slope = half * taper * [1.0, -1.0, -1.0, -1.0, 1.0, 1.0, 0.0][index];
        let shoulder = gap + if slope == 0.0 { half } else { half * (1.0 - taper) };
        let outline = [
            point(from, gap, 0.0),
            point(from, shoulder - slope, -half),
            point(to, slope - shoulder, -half),
            point(to, -gap, 0.0),
            point(to, -shoulder - slope, half),
            point(from, shoulder + slope, half),
        ];
        if lit >> index & 1 == 1 {
            all.push_path(&path_through(&outline)?);
        }
    }
    all.finish()
}

impl<'a> Typeface<'a> {
    pub fn of_type(fonts: &'a Fonts<'a>, chance: &mut Chance) -> Self {
        Self {
            font: &fonts[chance.whole(0, fonts.len() as i32 - 1) as usize],
            digits: Digits::Type,
            stretch: 1.0 + chance.sometimes(0.3, -0.15, 0.25),
            slant: chance.sometimes(0.03, 0.05, 0.2),
            spacing: chance.sometimes(0.3, 0.0, 0.12),
        }
    }

    pub fn of_strokes(fonts: &'a Fonts<'a>, chance: &mut Chance) -> Self {
        let is_blocky = chance.happens(0.6);
        let stroke = Stroke {
            width: if is_blocky { chance.between(0.2, 0.33) } else { chance.between(0.11, 0.22) },
            line_cap: chance.pick(&[LineCap::Square, LineCap::Square, LineCap::Round]),
            line_join: chance.pick(&[LineJoin::Miter, LineJoin::Bevel, LineJoin::Round]),
            miter_limit: 1.5,
            dash: None,
        };
        let digits = Digits::Strokes(Strokes {
            forms: SKELETONS.iter().map(|forms| chance.pick(forms)).collect(),
            width: if is_blocky { chance.between(0.72, 1.02) } else { chance.between(0.58, 0.8) },
            squeeze: (chance.between(0.13, 0.23) / stroke.width).min(1.0),
            stroke,
            waist: chance.between(-0.03, 0.09),
            taper: chance.sometimes(0.3, 0.0, 0.15),
        });
        Self { digits, stretch: 1.0, slant: 0.0, spacing: chance.between(0.1, 0.2), ..Self::of_type(fonts, chance) }
    }

    pub fn of_segments(fonts: &'a Fonts<'a>, chance: &mut Chance) -> Self {
        let digits = Digits::Segments {
            width: chance.between(0.42, 0.64),
            weight: chance.between(0.07, 0.18),
            gap: chance.sometimes(0.8, 0.005, 0.035),
            taper: chance.pick(&[0.0, 1.0, 1.0]),
        };
        let slant = chance.sometimes(0.12, 0.04, 0.12);
        Self { digits, stretch: 1.0, slant, spacing: chance.between(0.08, 0.2), ..Self::of_type(fonts, chance) }
    }

    /// With a digit from 0 to 1 high, and how far the pen moves on.
    fn glyph(&self, character: char) -> (Option<Path>, f32) {
        let digit = character.to_digit(10).map(|digit| digit as usize);
        match (&self.digits, digit) {
            (Digits::Strokes(strokes), Some(digit)) => (stroked(digit, strokes), strokes.width),
            (&Digits::Segments { width, weight, gap, taper }, _) if digit.is_some() || " -".contains(character) => {
                let lit = digit.map_or(if character == '-' { 0x40 } else { 0 }, |digit| LIT[digit]);
                (segments(lit, width, weight, gap, taper), width)
            }
            _ => {
                let id = self.font.glyph_index(character).unwrap_or_default();
                let seven = self.font.glyph_index('7').and_then(|seven| self.font.glyph_bounding_box(seven)).unwrap();
                let unit = 1.0 / f32::from(seven.y_max);
                let mut pen = Pen(PathBuilder::new());
                self.font.outline_glyph(id, &mut pen);
                let upright = Transform::from_row(unit, 0.0, 0.0, -unit, 0.0, 1.0);
                let advance = f32::from(self.font.glyph_hor_advance(id).unwrap_or(0)) * unit;
                (pen.0.finish().and_then(|path| path.transform(upright)), advance)
            }
        }
    }

    pub fn width(&self, text: &str, height: f32) -> f32 {
        text.chars().map(|character| (self.glyph(character).1 * self.stretch + self.spacing) * height).sum()
    }

    /// From the top left of a first digit.
    pub fn write(&self, canvas: &mut Canvas, text: &str, at: [f32; 2], height: f32, colour: Colour) -> Vec<Written> {
        let [mut x, y] = at;
        let mut written = Vec::new();
        for character in text.chars() {
            let (path, advance) = self.glyph(character);
            let lean = self.slant * height;
            let placed = Transform::from_row(height * self.stretch, 0.0, -lean, height, x + lean / 2.0, y);
            if let Some(path) = path.and_then(|path| path.transform(placed)) {
                canvas.path(&path, colour);
                written.extend(path.compute_tight_bounds().map(|bounds| Written { character, area: Area::of(bounds) }));
            }
            x += (advance * self.stretch + self.spacing) * height;
        }
        written
    }

    /// As high as `area`, about its middle.
    pub fn centre(&self, canvas: &mut Canvas, text: &str, area: Area, colour: Colour) -> Vec<Written> {
        let width = self.width(text, area.height) - self.spacing * area.height;
        self.write(canvas, text, [area.x + (area.width - width) / 2.0, area.y], area.height, colour)
    }
}
