//! A game's window: its board, in a frame, with counters and a menu.

use super::canvas::{Area, Canvas};
use super::chance::Chance;
use super::clutter;
use super::colour::Colour;
use super::counters::Strip;
use super::lettering::{Fonts, Written};
use super::play::Play;
use super::skin::Skin;

/// Lengths are in pixels.
pub struct Window {
    ground: Colour,
    /// Between the cells and the frame.
    padding: f32,
    frame: f32,
    frame_colours: [Colour; 2],
    /// Around the frame.
    margin: f32,
    /// The height of the counters' strip, or 0.
    pub strip: f32,
    is_strip_above: bool,
    menu: f32,
}

impl Window {
    pub fn any(skin: &Skin, play: &Play, chance: &mut Chance) -> Self {
        let grounds = &skin.grounds;
        let pitch = skin.pitch;
        let is_bevelled = grounds.covered.bevel > 0.0 && !grounds.is_bare;
        let mut ground = if is_bevelled && chance.happens(0.6) { grounds.covered.colour } else { Colour::any(chance) };
        if grounds.is_bare {
            ground = grounds.board;
        }
        let is_faint = [grounds.open, grounds.covered].iter().any(|tile| tile.colour.distance(ground) < 25.0);
        let has_frame = (is_faint && !grounds.is_bare) || chance.happens(if grounds.is_bare { 0.1 } else { 0.5 });
        let is_sunken = chance.happens(if is_bevelled { 0.8 } else { 0.2 });
        let depth = chance.between(35.0, 75.0) * if chance.happens(0.85) { 1.0 } else { -1.0 };
        let line = ground.shifted(30.0, 120.0, chance);
        let widest = chance.pick(&[0.1, 0.25, 0.25, 0.6]);
        let has_counters = play.board.width() as f32 * pitch >= 130.0 && chance.happens(0.85);
        Self {
            ground,
            padding: (pitch * chance.sometimes(if has_frame { 0.25 } else { 0.0 }, 0.03, 0.3)).round(),
            frame: if has_frame { (pitch * chance.between(0.02, widest)).round().max(1.0) } else { 0.0 },
            frame_colours: if is_sunken { [ground.lighter(-depth), ground.lighter(depth)] } else { [line; 2] },
            margin: (pitch * chance.sometimes(0.9, 0.1, 1.1) * chance.pick(&[0.5, 1.0, 1.0, 2.5])).round(),
            strip: if has_counters { (pitch * chance.between(1.2, 2.4)).clamp(30.0, 80.0).round() } else { 0.0 },
            is_strip_above: chance.happens(0.75),
            menu: chance.sometimes(0.6, 18.0, 36.0).round(),
        }
    }

    /// All of it, for these cells.
    pub fn around(&self, cells: Area) -> Area {
        let framed = cells.inset(-self.padding - self.frame - self.margin);
        let above = self.menu + if self.is_strip_above { self.strip } else { 0.0 };
        Area { y: framed.y - above, height: framed.height + self.menu + self.strip, ..framed }
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        cells: Area,
        skin: &Skin,
        play: &Play,
        fonts: &Fonts,
        chance: &mut Chance,
    ) -> Vec<Written> {
        let whole = self.around(cells);
        canvas.fill(whole, self.ground);
        if !skin.grounds.is_bare && chance.happens(0.2) {
            canvas.gradient(
                whole,
                0.0,
                [self.ground, self.ground.varied(25.0, chance)],
                [chance.between(0.0, 1.0), 1.0],
            );
        }
        let [dark, light] = self.frame_colours;
        if self.margin > 2.0 * self.frame + 2.0 && chance.happens(0.5) {
            canvas.bevel(whole, self.frame, [light, dark]);
        }
        canvas.bevel(cells.inset(-self.padding - self.frame), self.frame, self.frame_colours);
        skin.draw(canvas, play, cells, chance);

        let mut written = Vec::new();
        if self.menu > 0.0 {
            let ground = Colour::any(chance);
            canvas.fill(Area { height: self.menu, ..whole }, ground);
            written = clutter::words(canvas, Area { height: self.menu, ..whole }, ground, fonts, chance);
        }
        if self.strip > 0.0 {
            let y = if self.is_strip_above { whole.y + self.menu } else { whole.bottom() - self.strip };
            let area = Area { y, height: self.strip, ..cells };
            let mut ground = self.ground;
            // With no margin, the strip is all that ends the board on its side.
            if chance.happens(0.35) || self.margin + self.frame == 0.0 {
                ground = Colour::any(chance).legible_on(skin.grounds.covered.colour, 40.0);
                canvas.fill(Area { y, height: self.strip, ..whole }, ground);
            } else if self.frame > 0.0 && self.frame < 5.0 {
                canvas.bevel(area.scaled(1.0, 0.95), self.frame, self.frame_colours);
            }
            let area = Area { x: area.x + 5.0, width: area.width - 10.0, ..area };
            written
                .extend(Strip { area, ground, is_above: self.is_strip_above, fonts }.draw(canvas, play, skin, chance));
        }
        written
    }
}
