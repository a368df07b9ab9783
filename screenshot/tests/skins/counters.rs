//! A game's counter of bombs and its clock, in the manners that games have.

use super::canvas::{Area, Canvas};
use super::chance::Chance;
use super::colour::Colour;
use super::lettering::{Fonts, Typeface, Written};
use super::play::Play;
use super::skin::Skin;
use super::symbols;

// These stand for icons among what is written.
pub const FLAG_ICON: char = '⚑';
pub const BOMB_ICON: char = '✹';

/// A strip above or below the board.
pub struct Strip<'a> {
    pub area: Area,
    pub ground: Colour,
    pub is_above: bool,
    pub fonts: &'a Fonts<'a>,
}

impl Strip<'_> {
    pub fn draw(&self, canvas: &mut Canvas, play: &Play, skin: &Skin, chance: &mut Chance) -> Vec<Written> {
        let left = play.bombs as i32 - play.marks() as i32;
        let seconds = chance.whole(0, 999) / chance.pick(&[1, 5, 30]);
        let clock = format!("{:02}:{:02}", seconds / 60, seconds % 60);
        match chance.whole(0, 9) {
            0..=3 => self.plates(canvas, [left, seconds], chance),
            4..=7 => {
                let time = chance.pick(&[clock.clone(), clock, format!("{seconds:03}"), format!("{seconds}")]);
                self.icons(canvas, &left.to_string(), &time, skin, chance)
            }
            _ => {
                let label = chance.pick(&["Mines: ", "Marked: ", "Bombs ", "Flags: ", ""]);
                let text = format!("{label}{}{}{}   {clock}", play.marks(), chance.pick(&["/", " / "]), play.bombs);
                let typeface = Typeface::of_type(self.fonts, chance);
                let height = (self.area.height * chance.between(0.2, 0.4)).max(9.0);
                let height = height.min(self.area.width / typeface.width(&text, 1.0)).max(8.0);
                let at = [self.area.x, self.area.y + (self.area.height - height) / 2.0];
                typeface.write(canvas, &text, at, height, self.ink(chance))
            }
        }
    }

    fn ink(&self, chance: &mut Chance) -> Colour {
        self.ground.opposite().varied(50.0, chance).legible_on(self.ground, 110.0)
    }

    /// The counter and the clock at the two ends, each on a plate, and a face between them.
    fn plates(&self, canvas: &mut Canvas, mut numbers: [i32; 2], chance: &mut Chance) -> Vec<Written> {
        let has_segments = chance.happens(0.62);
        let has_strokes = chance.happens(0.2);
        let typeface = if has_segments {
            Typeface::of_segments(self.fonts, chance)
        } else if has_strokes {
            Typeface::of_strokes(self.fonts, chance)
        } else {
            Typeface::of_type(self.fonts, chance)
        };
        let is_usual = chance.happens(0.65);
        let plate = if is_usual { Colour::BLACK.varied(15.0, chance) } else { Colour::any(chance) };
        let ink =
            if is_usual { Colour::RED.varied(25.0, chance) } else { Colour::vivid(chance).legible_on(plate, 130.0) };
        let is_dithered = chance.happens(0.3);
        let unlit =
            plate.mix(ink, if is_dithered { chance.between(0.4, 0.6) } else { chance.sometimes(0.7, 0.12, 0.45) });
        let padding = chance.between(0.04, if has_segments { 0.25 } else { 0.6 });
        let tallest = (self.area.width - 14.0) / (2.0 * typeface.width("000", 1.0) + 6.0 * padding + 1.3);
        let height = (self.area.height * chance.between(0.28, 0.7)).min(tallest).round().max(10.0);
        let is_padded = chance.happens(0.8);
        let margin = (height * padding).round().max(1.0);
        let width = typeface.width("000", height).round();
        if !self.is_above {
            numbers.reverse();
        }
        let mut written = Vec::new();
        for (number, x) in
            numbers.into_iter().zip([self.area.x + 2.0 * margin, self.area.right() - width - 2.0 * margin])
        {
            let area = Area::new(x, self.area.y + (self.area.height - height) / 2.0, width, height);
            let text = if is_padded { format!("{number:03}") } else { format!("{number:3}") };
            canvas.bevel(area.inset(-margin - 1.0), 1.0, [self.ground.lighter(-60.0), self.ground.lighter(60.0)]);
            canvas.fill(area.inset(-margin), plate);
            canvas.is_smooth = !has_segments || height < 18.0 || is_padded == is_usual;
            if has_segments {
                // All the segments of a digit are where it is too.
                for (whole, character) in typeface.centre(canvas, "888", area, unlit).into_iter().zip(text.chars()) {
                    written.push(Written { character, ..whole });
                }
            }
            if is_dithered {
                canvas.dither(area, (height / 21.0).round().max(1.0), plate);
            }
            written.extend(typeface.centre(canvas, &text, area, ink));
            canvas.is_smooth = true;
        }
        let face = self.area.scaled(height / self.area.width, height / self.area.height);
        canvas.bevel(face.inset(-4.0), 2.0, [self.ground.lighter(60.0), self.ground.lighter(-60.0)]);
        symbols::smiley(canvas, face);
        written
    }

    /// Each number after its icon.
    fn icons(&self, canvas: &mut Canvas, left: &str, time: &str, skin: &Skin, chance: &mut Chance) -> Vec<Written> {
        let typeface = Typeface::of_type(self.fonts, chance);
        let ink = self.ink(chance);
        let icon_size = chance.between(1.2, 2.0);
        let space = chance.between(0.35, 1.0);
        let length = typeface.width(left, 1.0) + typeface.width(time, 1.0) + 2.0 * (icon_size + space) + 1.5;
        let height = (self.area.height * chance.between(0.25, 0.45)).min(self.area.width / length).max(8.5);
        let middle = self.area.y + self.area.height / 2.0;
        let mut x = self.area.x + chance.between(0.0, (self.area.width - length * height).max(0.0));
        let mut written = Vec::new();
        for is_counter in chance.pick(&[[true, false], [false, true]]) {
            let icon = Area::new(x, middle - icon_size * height / 2.0, icon_size * height, icon_size * height);
            if !is_counter {
                symbols::clock(canvas, icon, self.ground, ink, chance);
            } else if chance.happens(0.5) {
                skin.flag.draw(canvas, icon, self.ground, ink);
                written.push(Written { character: FLAG_ICON, area: icon });
            } else {
                skin.bomb.draw(canvas, icon, self.ground, ink);
                written.push(Written { character: BOMB_ICON, area: icon });
            }
            let text = if is_counter { left } else { time };
            x = icon.right() + space * height;
            written.extend(typeface.write(canvas, text, [x, middle - height / 2.0], height, ink));
            x += typeface.width(text, height) + 1.5 * height;
        }
        written
    }
}
