//! The pictograms, each drawn in a square from -1 to 1.

use super::mask::{Mask, Spot, disc, polygon, stroke};
use crate::geometry::Rect;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Icon {
    Disc,
    Hexagon,
    Flag,
    Bomb,
    /// The highlight on the bomb.
    Glint,
    Burst,
    Cross,
    Tick,
    Query,
    Pause,
    Down,
    Left,
    Right,
    Play,
    SkipBack,
    SkipOn,
    Circle,
    /// An arrow with its tip in the middle.
    Pointer,
    PointerEdge,
    // These are the features of the face, drawn over a disc.
    Smile,
    Gasp,
    Grin,
    Frown,
    Doze,
}

impl Icon {
    pub(super) fn rasterise(self, side: i32) -> Mask {
        let radius = side as f32 / 2.0;
        self.placed(Rect::new(0, 0, side, side), (radius, radius), radius)
    }

    pub(super) fn placed(self, bounds: Rect, centre: Spot, radius: f32) -> Mask {
        Mask::from_distance(bounds, |(x, y)| self.distance(((x - centre.0) / radius, (y - centre.1) / radius)) * radius)
    }

    fn distance(self, at: Spot) -> f32 {
        // Most are symmetric, and are given for one half or one eighth.
        let half = (at.0.abs(), at.1);
        let eighth = (at.0.abs().max(at.1.abs()), at.0.abs().min(at.1.abs()));
        let eyes = |radius| disc(half, (0.34, -0.22), radius);
        let smile = || stroke(half, &[(0.0, 0.56), (0.18, 0.53), (0.34, 0.43), (0.47, 0.27)], 0.07);
        match self {
            Self::Disc => disc(at, (0.0, 0.0), 1.0),
            Self::Hexagon => {
                polygon(at, &[(0.0, -0.9), (0.78, -0.45), (0.78, 0.45), (0.0, 0.9), (-0.78, 0.45), (-0.78, -0.45)])
                    - 0.1
            }
            Self::Flag => {
                let cloth = polygon(at, &[(-0.4, -0.8), (0.72, -0.33), (-0.4, 0.14)]) - 0.04;
                cloth.min(stroke(at, &[(-0.42, -0.78), (-0.42, 0.8)], 0.1))
            }
            Self::Bomb => {
                let spikes = stroke(eighth, &[(0.9, 0.0), (0.0, 0.0), (0.6, 0.6)], 0.095);
                disc(at, (0.0, 0.0), 0.64).min(spikes)
            }
            Self::Glint => disc(at, (-0.22, -0.22), 0.15),
            Self::Burst => {
                let ray = polygon(eighth, &[(0.0, 0.0), (0.6, -0.01), (0.93, 0.385), (0.42, 0.43)]);
                disc(at, (0.0, 0.0), 0.62).min(ray)
            }
            Self::Cross => stroke(eighth, &[(0.0, 0.0), (0.68, 0.68)], 0.13),
            Self::Tick => stroke(at, &[(-0.62, 0.05), (-0.2, 0.5), (0.64, -0.5)], 0.16),
            Self::Query => {
                let hook = [
                    (-0.38, -0.42),
                    (-0.24, -0.67),
                    (0.03, -0.75),
                    (0.3, -0.66),
                    (0.41, -0.42),
                    (0.3, -0.18),
                    (0.04, 0.02),
                    (0.0, 0.24),
                ];
                stroke(at, &hook, 0.15).min(disc(at, (0.0, 0.74), 0.18))
            }
            Self::Pause => stroke(half, &[(0.38, -0.66), (0.38, 0.66)], 0.22),
            Self::Down => polygon(at, &[(-0.7, -0.35), (0.7, -0.35), (0.0, 0.55)]) - 0.08,
            Self::Left => stroke(at, &[(0.25, -0.6), (-0.35, 0.0), (0.25, 0.6)], 0.16),
            Self::Right => Self::Left.distance((-at.0, at.1)),
            Self::Play => polygon(at, &[(-0.45, -0.68), (0.72, 0.0), (-0.45, 0.68)]) - 0.08,
            Self::SkipBack => Self::Left.distance((at.0 + 0.32, at.1)).min(Self::Left.distance((at.0 - 0.42, at.1))),
            Self::SkipOn => Self::SkipBack.distance((-at.0, at.1)),
            Self::Circle => disc(at, (0.0, 0.0), 0.88).abs() - 0.1,
            Self::Pointer => {
                polygon(at, &[(0.0, 0.0), (0.5, 0.5), (0.0, 0.7)]).min(stroke(at, &[(0.2, 0.5), (0.33, 0.82)], 0.07))
            }
            Self::PointerEdge => Self::Pointer.distance(at) - 0.08,
            Self::Smile => eyes(0.125).min(smile()),
            Self::Gasp => eyes(0.15).min(disc(at, (0.0, 0.42), 0.21)),
            Self::Grin => {
                let lens = disc(half, (0.36, -0.3), 0.33).max(-0.4 - at.1);
                lens.min(stroke(half, &[(0.0, -0.34), (0.84, -0.34)], 0.06)).min(smile())
            }
            Self::Frown => {
                let cross = stroke(((half.0 - 0.34).abs(), (at.1 + 0.22).abs()), &[(0.0, 0.0), (0.13, 0.13)], 0.06);
                cross.min(stroke(half, &[(0.0, 0.3), (0.16, 0.33), (0.3, 0.41), (0.4, 0.53)], 0.07))
            }
            Self::Doze => {
                stroke(half, &[(0.2, -0.16), (0.52, -0.16)], 0.065).min(stroke(half, &[(0.0, 0.45), (0.2, 0.45)], 0.07))
            }
        }
    }
}
