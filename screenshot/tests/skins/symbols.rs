//! Flags, bombs and other small pictures. Each fills the square that it is given.

use std::f32::consts::TAU;

use super::canvas::{Area, Canvas};
use super::chance::Chance;
use super::colour::Colour;

/// Lengths are shares of the square.
#[derive(Clone)]
pub struct Flag {
    cloth: Vec<[f32; 2]>,
    pole: [[f32; 2]; 2],
    thickness: f32,
    /// Half its width, and its height.
    foot: [f32; 2],
    has_stepped_foot: bool,
    has_outline: bool,
    /// Of the whole flag.
    width: f32,
    /// Without one, all of it has the ink of its ground.
    colours: Option<[Colour; 2]>,
}

impl Flag {
    pub fn any(chance: &mut Chance) -> Self {
        let points_left = chance.happens(0.45);
        let foot = if points_left { chance.between(0.2, 0.45) } else { chance.sometimes(0.6, 0.1, 0.3) };
        let pole = if points_left { chance.between(0.52, 0.82) } else { chance.between(0.12, 0.3) + foot / 3.0 };
        let tip = if points_left { chance.between(0.02, 0.15) } else { chance.between(0.8, 0.98) };
        let hem = chance.between(0.42, 0.66);
        let middle = (pole + tip) / 2.0;
        let wave = chance.around(0.12);
        let mut cloth = vec![[pole, 0.0]];
        match chance.whole(0, 5) {
            0..=2 => cloth.push([tip, hem * chance.between(0.4, 0.65)]),
            3 => cloth.extend([[tip, 0.03], [middle + (tip - pole) * 0.25, hem / 2.0], [tip, hem]]),
            4 => cloth.extend([[middle, wave], [tip, -wave], [tip, hem - wave], [middle, hem + wave]]),
            _ => {
                cloth.extend([[middle, 0.0], [middle, 0.12], [tip, 0.12]]);
                cloth.extend([[tip, hem + 0.12], [middle, hem + 0.12], [middle, hem]]);
            }
        }
        cloth.push([pole, hem]);
        let cloth_colour = if chance.happens(0.8) { Colour::RED.varied(45.0, chance) } else { Colour::vivid(chance) };
        let pole_colour = chance
            .pick(&[
                Colour::BLACK,
                Colour::BLACK,
                Colour::WHITE,
                if points_left { Colour::BLACK } else { cloth_colour },
            ])
            .varied(50.0, chance);
        Self {
            cloth,
            pole: [[pole, 0.04], [pole + chance.sometimes(0.15, -0.1, 0.2), 0.95]],
            thickness: chance.between(0.04, 0.15),
            foot: [foot, chance.between(0.08, 0.3)],
            has_stepped_foot: chance.happens(0.5),
            has_outline: chance.happens(0.2),
            width: 1.0 - chance.sometimes(0.5, 0.0, 0.22),
            // In one colour, a pennant to the left of a pole with a foot is a 1.
            colours: (points_left || chance.happens(0.55)).then_some([cloth_colour, pole_colour]),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Area, ground: Colour, ink: Colour) {
        let [cloth, pole] = self.colours.unwrap_or([ink; 2]).map(|colour| colour.legible_on(ground, 45.0));
        let area = area.scaled(self.width, 1.0);
        canvas.line(area, &self.pole, self.thickness * area.width, pole);
        let x = self.pole[1][0];
        let [half, height] = self.foot;
        let top = if self.has_stepped_foot { 1.0 - height * 0.6 } else { 1.0 };
        canvas.polygon(area, &[[x - half, 1.0], [x - half, top], [x + half, top], [x + half, 1.0]], pole);
        let peak = 1.0 - height;
        canvas.polygon(area, &[[x - half, 1.0], [x - half / 3.0, peak], [x + half / 3.0, peak], [x + half, 1.0]], pole);
        canvas.polygon(area, &self.cloth, cloth);
        if self.has_outline {
            canvas.line(area, &self.cloth, 0.05 * area.width, pole);
        }
    }
}

#[derive(Clone)]
pub struct Bomb {
    /// Of the square.
    ball: f32,
    spikes: i32,
    thickness: f32,
    shine: f32,
    has_fuse: bool,
    is_black: bool,
}

impl Bomb {
    pub fn any(chance: &mut Chance) -> Self {
        let spikes = chance.pick(&[0, 0, 4, 6, 8, 8, 8, 8, 12]);
        Self {
            ball: chance.between(0.55, 0.85),
            spikes,
            thickness: chance.between(0.07, 0.22),
            shine: chance.sometimes(0.65, 0.12, 0.4),
            has_fuse: spikes == 0 && chance.happens(0.7),
            is_black: chance.happens(0.7),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Area, ground: Colour, ink: Colour) {
        let colour = if self.is_black { Colour::BLACK } else { ink }.legible_on(ground, 50.0);
        let reach = 0.5 - self.thickness / 2.0;
        for spike in 0..self.spikes {
            let angle = TAU * spike as f32 / self.spikes as f32;
            let tip = [0.5 + reach * angle.sin(), 0.5 + reach * angle.cos()];
            canvas.line(area, &[[0.5, 0.5], tip], self.thickness * area.width, colour);
        }
        if self.has_fuse {
            canvas.line(area, &[[0.5, 0.5], [0.8, 0.12], [0.95, 0.1]], 0.1 * area.width, colour);
        }
        canvas.disc(area.scaled(self.ball, self.ball), colour);
        let aside = -0.12 * area.width;
        canvas.disc(area.scaled(self.shine, self.shine).moved(aside, aside), colour.mix(colour.opposite(), 0.85));
    }
}

pub fn cross(canvas: &mut Canvas, area: Area, thickness: f32, colour: Colour) {
    canvas.line(area, &[[0.05, 0.05], [0.95, 0.95]], thickness * area.width, colour);
    canvas.line(area, &[[0.95, 0.05], [0.05, 0.95]], thickness * area.width, colour);
}

pub fn clock(canvas: &mut Canvas, area: Area, ground: Colour, ink: Colour, chance: &mut Chance) {
    let rim = if chance.happens(0.7) { ink } else { Colour::vivid(chance) };
    let dial = chance.pick(&[ground, ground, Colour::WHITE, rim]);
    canvas.disc(area, rim);
    canvas.disc(area.inset(chance.between(0.06, 0.14) * area.width), dial);
    let hand = [0.5 + chance.around(0.25), 0.5 + chance.around(0.25)];
    canvas.line(area, &[[0.5, 0.22], [0.5, 0.5], hand], 0.08 * area.width, dial.opposite());
    if chance.happens(0.4) {
        canvas.line(area, &[[0.38, -0.08], [0.62, -0.08]], 0.1 * area.width, rim);
    }
}

pub fn smiley(canvas: &mut Canvas, area: Area) {
    canvas.disc(area, Colour::BLACK);
    canvas.disc(area.inset(1.0), Colour([255.0, 240.0, 0.0]));
    for x in [0.35, 0.65] {
        canvas.line(area, &[[x, 0.36], [x, 0.38]], 0.13 * area.width, Colour::BLACK);
    }
    canvas.line(area, &[[0.25, 0.62], [0.4, 0.75], [0.6, 0.75], [0.75, 0.62]], 0.06 * area.width, Colour::BLACK);
}

/// Something that is no part of a minesweeper, such as a tree, a tent or a gem.
pub fn trinket(canvas: &mut Canvas, area: Area, colour: Colour, chance: &mut Chance) {
    match chance.whole(0, 4) {
        0 => canvas.polygon(area, &[[0.5, 0.0], [1.0, 1.0], [0.0, 1.0]], colour),
        1 => canvas.polygon(area, &[[0.5, 0.0], [1.0, 0.5], [0.5, 1.0], [0.0, 0.5]], colour),
        2 => {
            canvas.line(area, &[[0.5, 0.5], [0.5, 0.95]], 0.15 * area.width, Colour([150.0, 100.0, 20.0]));
            canvas.disc(area.scaled(0.95, 0.7).moved(0.0, -0.15 * area.height), colour);
        }
        _ => {
            let points = [0; 6].map(|_| [chance.between(0.0, 1.0), chance.between(0.0, 1.0)]);
            canvas.line(area, &points, chance.between(0.06, 0.3) * area.width, colour);
        }
    }
}
