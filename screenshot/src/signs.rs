//! The shapes that games draw in cells, as strokes of any weight.

use std::sync::LazyLock;

use super::appearance::{SIDE, Stencil, THINNEST, likeness, normalised};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Digit(u8),
    Flag,
    Bomb,
    /// On a wrong mark.
    Cross,
    /// A question mark or a tick, which stands on a covered cell.
    Remark,
}

/// Each with its width against its height. A stroke is a list of points, each two digits: across and down, from
/// 0 to 9. Fonts differ, so a sign has several.
const SKELETONS: [(Sign, f32, &str); 37] = [
    (Sign::Digit(1), 0.0, "50 59"),
    (Sign::Digit(1), 0.35, "02 90 99"),
    (Sign::Digit(1), 0.4, "03 90 99"),
    (Sign::Digit(1), 0.62, "01 50 59, 09 99"),
    (Sign::Digit(1), 0.7, "03 50 59, 09 99"),
    (Sign::Digit(1), 0.5, "02 50 59, 09 99"),
    (Sign::Digit(2), 0.68, "01 30 60 81 92 83 65 09 99"),
    (Sign::Digit(2), 0.68, "02 11 30 60 81 92 84 09 99"),
    (Sign::Digit(2), 1.0, "02 10 80 91 93 16 07 09 99"),
    (Sign::Digit(2), 0.9, "00 90 94 05 09 99"),
    (Sign::Digit(3), 0.68, "01 30 60 81 82 64 34, 64 85 97 88 59 29 08"),
    (Sign::Digit(3), 0.68, "00 60 81 82 64 34, 64 96 97 69 09"),
    (Sign::Digit(3), 0.68, "00 80 34 64 96 97 69 29 08"),
    (Sign::Digit(3), 1.0, "00 80 91 93 84 34, 35 85 96 98 89 09"),
    (Sign::Digit(4), 0.78, "79 70 60 06 96"),
    (Sign::Digit(4), 0.78, "79 70 07 97"),
    (Sign::Digit(4), 1.0, "20 04 94, 80 89"),
    (Sign::Digit(4), 0.8, "30 06 96, 73 79"),
    (Sign::Digit(5), 0.68, "80 10 14 43 74 96 97 69 29 08"),
    (Sign::Digit(5), 0.68, "90 20 04 64 96 97 69 09"),
    (Sign::Digit(5), 1.0, "90 00 04 84 95 98 89 09"),
    (Sign::Digit(6), 0.7, "80 40 12 04 07 29 69 97 96 74 44 05"),
    (Sign::Digit(6), 1.0, "80 10 01 08 19 89 98 95 84 04"),
    (Sign::Digit(7), 0.68, "00 90 39"),
    (Sign::Digit(7), 1.0, "00 90 93 58 59"),
    (Sign::Digit(8), 0.7, "34 12 11 30 60 81 82 64 34 06 07 29 79 97 96 64"),
    (Sign::Digit(8), 1.0, "14 03 01 10 80 91 93 84 14, 15 06 08 19 89 98 96 85 15"),
    // A pennant to the left of its pole, and to the right; with a foot, and without.
    (Sign::Flag, 0.8, "50 58, 50 02 54, 41 22 43, 09 99, 28 78"),
    (Sign::Flag, 0.7, "60 59, 60 02 64, 51 22 53, 19 99"),
    (Sign::Flag, 0.75, "10 19, 10 92 15, 21 62 23, 09 39"),
    (Sign::Flag, 0.75, "00 09, 00 93 05, 11 63 14, 22 23"),
    (Sign::Flag, 0.9, "00 09, 00 90 95 05, 11 81, 12 82, 13 83, 14 84"),
    (Sign::Flag, 0.9, "30 39, 30 93 35, 41 73 44, 09 79"),
    (Sign::Cross, 1.0, "00 99, 09 90"),
    (Sign::Remark, 0.6, "01 30 60 91 92 45 46, 49 49"),
    (Sign::Remark, 0.75, "02 10 80 92 45 46, 49 49"),
    (Sign::Remark, 1.2, "05 39 90"),
];

/// Of a stroke, against the height.
const WEIGHTS: [f32; 4] = [0.12, 0.17, 0.22, 0.28];
/// Of a bomb's ball, against its whole width with any spikes.
const BALLS: [f32; 3] = [0.5, 0.44, 0.37];

fn distance_to_stroke([x, y]: [f32; 2], [from_x, from_y]: [f32; 2], [to_x, to_y]: [f32; 2]) -> f32 {
    let [across, down] = [to_x - from_x, to_y - from_y];
    let along = ((x - from_x) * across + (y - from_y) * down) / (across * across + down * down).max(1e-6);
    let along = along.clamp(0.0, 1.0);
    (x - from_x - along * across).hypot(y - from_y - along * down)
}

/// `depth` says how far inside the shape a point is, with its height as 1.
fn stencil_of(width: f32, depth: impl Fn([f32; 2]) -> f32) -> Stencil {
    let shown = width.max(THINNEST);
    let part = |sample: usize| (sample as f32 + 0.5) / SIDE as f32;
    normalised(&std::array::from_fn(|index| {
        let point = [(width - shown) / 2.0 + shown * part(index % SIDE), part(index / SIDE)];
        (0.5 + 12.0 * depth(point)).clamp(0.0, 1.0)
    }))
}

fn stroked(strokes: &str, width: f32, weight: f32) -> Stencil {
    let width = width.max(weight);
    // An upright stroke is often the heavier, so distances across count for less.
    let squeeze = 0.85;
    let point = |digits: &str| {
        let part = |place: usize| f32::from(digits.as_bytes()[place] - b'0') / 9.0;
        [squeeze * (weight / 2.0 + part(0) * (width - weight)), weight / 2.0 + part(1) * (1.0 - weight)]
    };
    let lines: Vec<Vec<[f32; 2]>> = strokes.split(", ").map(|stroke| stroke.split(' ').map(point).collect()).collect();
    stencil_of(width, |[x, y]| {
        let pieces = lines.iter().flat_map(|line| line.windows(2));
        weight / 2.0 - pieces.map(|ends| distance_to_stroke([squeeze * x, y], ends[0], ends[1])).fold(1.0, f32::min)
    })
}

static STENCILS: LazyLock<Vec<(Sign, Stencil)>> = LazyLock::new(|| {
    let mut all = Vec::new();
    for (sign, width, strokes) in SKELETONS {
        all.extend(WEIGHTS.map(|weight| (sign, stroked(strokes, width, weight))));
    }
    for radius in BALLS {
        let spike = |x: f32, y: f32| 0.05 - (x - 0.5).abs().min((y - 0.5).abs());
        all.push((Sign::Bomb, stencil_of(1.0, |[x, y]| (radius - (x - 0.5).hypot(y - 0.5)).max(spike(x, y)))));
    }
    all
});

/// How like each sign a normalised stencil is, up to 1.
pub fn likenesses(stencil: &Stencil) -> Vec<(Sign, f32)> {
    let mut all = Vec::new();
    for forms in STENCILS.chunk_by(|a, b| a.0 == b.0) {
        all.push((forms[0].0, forms.iter().map(|(_, form)| likeness(stencil, form)).fold(-1.0, f32::max)));
    }
    all
}
