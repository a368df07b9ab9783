//! How one made-up minesweeper draws its cells.

use xbomb_engine::grid::Cell;

use super::canvas::{Area, Canvas};
use super::chance::Chance;
use super::colour::Colour;
use super::grounds::Grounds;
use super::lettering::{Fonts, Typeface};
use super::play::{Play, Shown};
use super::symbols::{self, Bomb, Flag};

/// Many games keep near these, from 0 to 8.
const USUAL_INKS: [[f32; 3]; 9] = [
    [130.0, 130.0, 130.0],
    [10.0, 20.0, 235.0],
    [10.0, 130.0, 20.0],
    [235.0, 20.0, 20.0],
    [20.0, 10.0, 130.0],
    [130.0, 10.0, 10.0],
    [10.0, 130.0, 130.0],
    [15.0, 15.0, 15.0],
    [120.0, 120.0, 120.0],
];

pub struct Skin<'a> {
    pub pitch: f32,
    pub grounds: Grounds,
    pub flag: Flag,
    pub bomb: Bomb,
    pub shows_zeros: bool,
    typeface: Typeface<'a>,
    small_type: Typeface<'a>,
    is_pixel_art: bool,
    inks: [Colour; 9],
    /// The ground of each number, where they differ.
    tints: Option<[Colour; 9]>,
    // In shares of a cell.
    digit_size: f32,
    symbol_size: f32,
    offset: [f32; 2],
    /// Several make an outline.
    shadows: Vec<[f32; 2]>,
    /// How much of its ink a number loses once it has all its marks.
    dimming: f32,
    flag_ground: Option<Colour>,
    /// The share of the covered cells that a solver has coloured.
    heat: f32,
    heat_inset: f32,
}

impl<'a> Skin<'a> {
    pub fn any(pitch: f32, fonts: &'a Fonts<'a>, chance: &mut Chance) -> Self {
        let grounds = Grounds::any(pitch, chance);
        let open = grounds.open.colour;
        let is_bevelled = grounds.covered.bevel > 0.0;
        let has_strokes = chance.happens(if is_bevelled { 0.55 } else { 0.2 });
        let typeface = if has_strokes {
            Typeface::of_strokes(fonts, chance)
        } else if chance.happens(0.02) {
            Typeface::of_segments(fonts, chance)
        } else {
            Typeface::of_type(fonts, chance)
        };
        let one_ink = open.opposite().varied(60.0, chance);
        let inks = match chance.whole(0, 9) {
            0..=5 => USUAL_INKS.map(|ink| Colour(ink).varied(45.0, chance)),
            6 | 7 => USUAL_INKS.map(|_| Colour::vivid(chance)),
            _ => [one_ink; 9],
        };
        let tints = (!grounds.is_seamless && chance.happens(0.1)).then(|| inks.map(|_| open.varied(50.0, chance)));
        let has_flag_ground = grounds.is_seamless || chance.happens(0.15);
        let shadow = chance.between(0.015, 0.035);
        let shadow_count = if chance.happens(0.15) { chance.pick(&[1, 4]) } else { 0 };
        Self {
            pitch,
            flag: Flag::any(chance),
            bomb: Bomb::any(chance),
            shows_zeros: chance.happens(0.04),
            typeface,
            small_type: Typeface::of_type(fonts, chance),
            is_pixel_art: has_strokes && chance.happens(0.6),
            inks,
            tints,
            digit_size: (chance.between(0.27, 0.8) + chance.sometimes(0.05, 0.1, 0.15))
                .max(if has_strokes { 10.0 } else { 7.5 } / pitch),
            symbol_size: chance.between(0.4, 0.86).max(9.0 / pitch),
            offset: [chance.around(0.05), chance.around(0.06)],
            shadows: [[shadow, shadow], [-shadow, shadow], [shadow, -shadow], [-shadow, -shadow]][..shadow_count]
                .into(),
            dimming: chance.sometimes(0.2, 0.5, 0.88),
            flag_ground: has_flag_ground.then(|| grounds.covered.colour.mix(Colour::any(chance), 0.6)),
            heat: chance.sometimes(0.08, 0.05, 1.0),
            heat_inset: chance.sometimes(0.5, 0.1, 0.2),
            grounds,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, play: &Play, whole: Area, chance: &mut Chance) {
        let board = play.board;
        let area_of = |cell: Cell| {
            let (x, y) = board.place(cell);
            Area::new(whole.x + x as f32 * self.pitch, whole.y + y as f32 * self.pitch, self.pitch, self.pitch)
        };
        canvas.fill(whole, self.grounds.board);
        let mut grounds = Vec::new();
        for cell in board.cells() {
            grounds.push(self.draw_ground(canvas, play, cell, area_of(cell), chance));
        }
        for cell in board.cells() {
            self.join(canvas, play, cell, area_of(cell));
        }
        canvas.is_smooth = !self.is_pixel_art;
        for cell in board.cells() {
            self.draw_sign(canvas, play, cell, area_of(cell), grounds[cell], chance);
        }
        canvas.is_smooth = true;
        if chance.happens(0.15) {
            let focused = area_of(Cell(chance.whole(0, board.area() as i32 - 1) as u32));
            let width = (self.pitch * chance.between(0.03, 0.1)).max(1.0);
            let inset = (self.pitch * chance.sometimes(0.5, 0.02, 0.1)).round();
            canvas.bevel(focused.inset(inset), width, [Colour::vivid(chance); 2]);
        }
    }

    /// Returns its colour.
    fn draw_ground(&self, canvas: &mut Canvas, play: &Play, cell: Cell, area: Area, chance: &mut Chance) -> Colour {
        let shown = play.cells[cell];
        let is_open = match shown {
            Shown::Open(_) => true,
            Shown::Bomb | Shown::FatalBomb | Shown::WrongMark => !play.bombs.is_multiple_of(3),
            _ => false,
        };
        let tile = if is_open { &self.grounds.open } else { &self.grounds.covered };
        let (x, y) = play.board.place(cell);
        let far = (x + y) as f32 / (play.board.width() + play.board.height()) as f32;
        let usual = tile.colour_at(far, (x + y) % 2 == 1, chance);
        let is_hovered = !self.grounds.is_seamless && chance.happens(0.3 / play.board.area() as f32);
        let colour = match (shown, self.tints) {
            (Shown::Open(number @ 1..), Some(tints)) => tints[usize::from(number) % 9],
            (Shown::Flag, _) => self.flag_ground.unwrap_or(usual),
            (Shown::FatalBomb, _) => Colour::RED.varied(50.0, chance),
            (Shown::Bomb, _) if play.bombs.is_multiple_of(5) => Colour::RED,
            _ if is_hovered => usual.shifted(8.0, 30.0, chance).varied(8.0, chance),
            _ => usual,
        };
        let is_heated = !is_open && shown != Shown::Flag && !self.grounds.is_seamless && chance.happens(self.heat);
        let heated =
            Colour([chance.between(0.0, 400.0).min(255.0), chance.between(0.0, 255.0), chance.between(0.0, 90.0)]);
        let is_heated = is_heated && heated.distance(self.grounds.open.colour) > 50.0;
        tile.draw(canvas, area, if is_heated && self.heat_inset == 0.0 { heated } else { colour });
        if is_heated && self.heat_inset > 0.0 {
            canvas.fill(area.inset(self.heat_inset * self.pitch), heated);
        }
        if is_heated { heated } else { colour }
    }

    /// Draws what lies between a cell and its neighbours.
    fn join(&self, canvas: &mut Canvas, play: &Play, cell: Cell, area: Area) {
        let (x, y) = play.board.place(cell);
        let shown_at = |across, down| play.board.cell(x + across, y + down).map(|near| play.cells[near]);
        let is_cover = |shown| matches!(shown, Some(Shown::Covered | Shown::Remark | Shown::StartCross));
        let covered = self.grounds.covered;
        for [across, down] in [[1, 0], [0, 1], [1, 1]] {
            let all = [shown_at(0, 0), shown_at(across, 0), shown_at(0, down), shown_at(across, down)];
            let width = area.width * (1 + across) as f32;
            let both = Area { width, height: area.height * (1 + down) as f32, ..area };
            if self.grounds.is_seamless && all.into_iter().all(is_cover) {
                covered.draw(canvas, both, covered.colour);
            }
        }
        let Some(shore) = self.grounds.shore else { return };
        let rest = 1.0 - 0.09;
        for [across, down] in [[1, 0], [0, 1], [-1, 0], [0, -1]] {
            let is_lit = self.grounds.is_shore_shadow && across + down > 0;
            if play.is_open(cell)
                && !is_lit
                && shown_at(across, down).is_some_and(|near| !matches!(near, Shown::Open(_)))
            {
                let [across, down] = [across as f32, down as f32];
                let strip = area.scaled(1.0 - rest * across.abs(), 1.0 - rest * down.abs());
                canvas.fill(strip.moved(across * rest * area.width / 2.0, down * rest * area.height / 2.0), shore);
            }
        }
    }

    fn draw_sign(&self, canvas: &mut Canvas, play: &Play, cell: Cell, area: Area, ground: Colour, chance: &mut Chance) {
        let area = area.moved(self.offset[0] * self.pitch, self.offset[1] * self.pitch);
        let square = area.scaled(self.symbol_size, self.symbol_size);
        let plain = ground.mix(ground.opposite(), 0.5 + self.symbol_size / 2.0);
        let red = Colour::RED.legible_on(ground, 45.0);
        match play.cells[cell] {
            Shown::Covered => {}
            Shown::Open(0) if !self.shows_zeros => {}
            Shown::Open(number) => {
                let mut ink = self.inks[usize::from(number) % 9].legible_on(ground, 68.0);
                let marks = play.board.neighbours(cell).filter(|&near| play.cells[near] == Shown::Flag).count();
                if marks == usize::from(number) && self.dimming > 0.0 {
                    ink = ink.mix(
                        ground,
                        self.dimming.min(1.0 - 14.0 / (ink.brightness() - ground.brightness()).abs().max(14.0)),
                    );
                }
                let own = area.scaled(1.0, self.digit_size);
                for [across, down] in &self.shadows {
                    let behind = own.moved(across * self.pitch, down * self.pitch);
                    self.typeface.centre(canvas, &number.to_string(), behind, ground.mix(ink.opposite(), 0.5));
                }
                self.typeface.centre(canvas, &number.to_string(), own, ink);
            }
            Shown::Flag => self.flag.draw(canvas, square, ground, plain),
            Shown::Bomb | Shown::FatalBomb => self.bomb.draw(canvas, square, ground, plain),
            Shown::WrongMark => {
                match play.bombs % 4 {
                    0 => self.flag.draw(canvas, square, ground, plain),
                    1 => {}
                    _ => self.bomb.draw(canvas, square, ground, plain),
                }
                let size = chance.between(0.9, 1.15);
                symbols::cross(canvas, square.scaled(size, size), chance.between(0.06, 0.17), red);
            }
            Shown::StartCross => {
                symbols::cross(canvas, square, chance.between(0.08, 0.25), self.inks[2].legible_on(ground, 50.0))
            }
            Shown::Remark => match play.bombs % 4 {
                0 | 1 => {
                    self.small_type.centre(canvas, "?", area.scaled(1.0, self.digit_size), plain);
                }
                2 => canvas.line(square, &[[0.0, 0.55], [0.35, 0.9], [1.0, 0.1]], 0.09 * self.pitch, plain),
                _ => {
                    let odds = chance.whole(10, 100);
                    let text = chance.pick(&[format!("{odds}"), format!("{odds}%"), format!("0.{odds}")]);
                    let height = (0.8 / self.small_type.width(&text, 1.0)).min(0.4);
                    self.small_type.centre(canvas, &text, area.scaled(1.0, height), plain);
                }
            },
        }
    }
}
