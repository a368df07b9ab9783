//! The ground of a cell, covered or open.

use super::canvas::{Area, Canvas};
use super::chance::Chance;
use super::colour::Colour;

/// A highlight at the top left of a tile. Lengths are shares of the tile.
#[derive(Clone, Copy, Debug)]
pub struct Gleam {
    strength: f32,
    start: f32,
    length: f32,
    thickness: f32,
    /// Whether it fades across the whole face.
    is_panel: bool,
}

/// Lengths are in pixels, and changes of colour in levels.
#[derive(Clone, Copy, Debug)]
pub struct Tile {
    pub colour: Colour,
    /// At the far corner of the board.
    pub far_colour: Colour,
    /// Every other cell is this much lighter.
    pub chequer: f32,
    /// Between two cells, through which the board's own colour shows.
    pub gap: f32,
    /// The share of it that lies before a cell.
    pub gap_before: f32,
    pub corner: f32,
    pub bevel: f32,
    /// At the top left, and at the bottom right.
    pub bevel_light: [f32; 2],
    /// How far inside the edge the bevel is.
    pub bevel_inset: f32,
    pub sheen: f32,
    pub sheen_towards: [f32; 2],
    /// How much each cell differs from the next.
    pub mottle: f32,
    pub gleam: Option<Gleam>,
}

impl Tile {
    pub fn flat(colour: Colour) -> Self {
        Self {
            colour,
            far_colour: colour,
            chequer: 0.0,
            gap: 0.0,
            gap_before: 0.5,
            corner: 0.0,
            bevel: 0.0,
            bevel_light: [0.0; 2],
            bevel_inset: 0.0,
            sheen: 0.0,
            sheen_towards: [0.0, 1.0],
            mottle: 0.0,
            gleam: None,
        }
    }

    pub fn raised(self, pitch: f32, chance: &mut Chance) -> Self {
        let bevel = (pitch * chance.between(0.04, 0.16)).round().max(1.0);
        Self { bevel, bevel_light: [chance.between(25.0, 80.0), -chance.between(30.0, 90.0)], ..self }
    }

    pub fn chequered(self, least: f32, most: f32, chance: &mut Chance) -> Self {
        let chequer = self.colour.shifted(least, most, chance).brightness() - self.colour.brightness();
        Self { chequer, ..self }
    }

    /// With some of the gradients and inner lines of a lavish skin.
    pub fn adorned(mut self, pitch: f32, chance: &mut Chance) -> Self {
        self.sheen = chance.sometimes(0.7, -65.0, 45.0);
        self.sheen_towards = chance.pick(&[[0.0, 1.0], [0.0, 1.0], [1.0, 1.0]]);
        self.mottle = chance.sometimes(0.15, 1.0, 4.0);
        self.gleam = chance.happens(0.5).then(|| Gleam {
            strength: chance.between(8.0, 45.0),
            start: chance.between(0.12, 0.26),
            length: chance.between(0.3, 0.85),
            thickness: chance.between(0.03, 0.2),
            is_panel: chance.happens(0.55),
        });
        if self.bevel == 0.0 && chance.happens(0.5) {
            let light = chance.around(50.0);
            self.bevel = (pitch * chance.between(0.02, 0.07)).round().max(1.0);
            self.bevel_light = [light, chance.pick(&[light, -light, 0.0])];
            self.bevel_inset = (pitch * chance.sometimes(0.4, 0.02, 0.1)).round();
        }
        self
    }

    /// `far` is how far across the board the cell is, from 0 to 1.
    pub fn colour_at(&self, far: f32, is_odd: bool, chance: &mut Chance) -> Colour {
        let chequer = if is_odd { self.chequer } else { 0.0 };
        self.colour.mix(self.far_colour, far).lighter(chequer + chance.around(self.mottle))
    }

    pub fn draw(&self, canvas: &mut Canvas, cell: Area, colour: Colour) {
        let before = (self.gap * self.gap_before).round();
        let own = Area::new(cell.x + before, cell.y + before, cell.width - self.gap, cell.height - self.gap);
        if self.sheen == 0.0 {
            canvas.rounded(own, self.corner, colour);
        } else {
            let ends = [-0.5, 0.5].map(|share| colour.lighter(share * self.sheen));
            canvas.gradient(own, self.corner, ends, self.sheen_towards);
        }
        if let Some(gleam) = self.gleam {
            let Gleam { strength, start, length, thickness, is_panel } = gleam;
            let light = colour.lighter(strength - self.sheen / 4.0);
            if is_panel {
                let panel = own.inset(0.6 * start * own.width);
                canvas.gradient(panel, thickness * own.width, [light, colour], [length, 1.0]);
                canvas.line(
                    own,
                    &[[start, 2.0 * start], [2.0 * start, start]],
                    0.05 * own.width,
                    light.lighter(strength / 2.0),
                );
            } else {
                canvas.line(
                    own,
                    &[[start, start + length / 3.0], [start, start], [length, start]],
                    thickness * own.width,
                    light,
                );
            }
        }
        let inner = own.inset(self.bevel_inset + (self.corner / 3.0).floor());
        canvas.bevel(inner, self.bevel, self.bevel_light.map(|light| colour.lighter(light)));
    }
}
