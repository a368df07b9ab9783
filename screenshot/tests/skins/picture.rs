//! A whole screenshot, with the truth about it.

use std::ops::Range;

use image::RgbImage;

use super::canvas::{Area, Canvas};
use super::chance::Chance;
use super::clutter::{self, OtherPuzzle};
use super::colour::Colour;
use super::lettering::{Fonts, Written};
use super::play::Play;
use super::skin::Skin;
use super::wear::Wear;
use super::window::Window;

pub struct Picture {
    pub image: RgbImage,
    pub play: Play,
    /// All of them, even where the picture ends sooner.
    pub cells: Area,
    /// The columns and the rows that are whole in it.
    pub in_sight: [Range<i32>; 2],
    pub has_counter: bool,
    pub shows_zeros: bool,
    /// All the characters around the board.
    pub written: Vec<Written>,
}

/// The range of cells that a careless crop leaves whole, and where it cuts, in cells.
fn any_cut(cells: u32, chance: &mut Chance) -> (Range<i32>, [f32; 2]) {
    let cells = cells as i32;
    let first = if chance.happens(0.5) { 0 } else { chance.whole(0, cells - 4) };
    let end = if chance.happens(0.5) { cells } else { chance.whole(first + 4, cells) };
    let [before, after] = [first == 0, end == cells]
        .map(|is_wall| if is_wall { chance.between(0.15, 0.7) } else { chance.sometimes(0.8, 0.15, 0.75) });
    (first..end, [first as f32 - before, end as f32 + after])
}

impl Picture {
    /// Of a board with up to `longest` cells each way.
    pub fn any(seed: u64, longest: i32, fonts: &Fonts) -> Self {
        let chance = &mut Chance::new(seed);
        Self::of(Play::any(longest, chance), fonts, chance)
    }

    /// In any skin.
    pub fn of(play: Play, fonts: &Fonts, chance: &mut Chance) -> Self {
        let pitch = chance.pick(&[16, 16, 18, 20, 24, 24, 27, 30, 32, 36, 41, 48]) as f32;
        let skin = Skin::any(pitch, fonts, chance);
        let window = Window::any(&skin, &play, chance);
        let sides = [play.board.width(), play.board.height()];
        let cells = Area::new(0.0, 0.0, sides[0] as f32 * pitch, sides[1] as f32 * pitch);
        let whole = window.around(cells).inset(-(pitch * chance.between(0.8, 2.5)).round());
        let cells = cells.moved(-whole.x, -whole.y);

        let mut canvas = Canvas::new(whole.width, whole.height, Colour::any(chance));
        if chance.happens(0.5) {
            clutter::desktop(&mut canvas, 40_000.0, fonts, chance);
        }
        let mut written = window.draw(&mut canvas, cells, &skin, &play, fonts, chance);
        let mut in_sight = sides.map(|side| 0..side as i32);
        let mut has_counter = window.strip > 0.0;
        let crop = match chance.whole(0, 19) {
            0..=9 => canvas.area(),
            10..=14 => window.around(cells),
            15 => {
                has_counter = false;
                cells
            }
            _ => {
                let [(columns, [left, right]), (rows, [top, bottom])] = sides.map(|side| any_cut(side, chance));
                let [left, right, top, bottom] = [left, right, top, bottom].map(|place| (place * pitch).round());
                in_sight = [columns, rows];
                has_counter = false;
                Area::new(cells.x + left, cells.y + top, right - left, bottom - top)
            }
        };
        let scale = if chance.happens(0.6) { 1.0 } else { chance.between(0.85, (56.0 / pitch).min(2.2)) };
        let wear = Wear { crop, scale };
        for own in &mut written {
            own.area = wear.place(own.area);
        }
        Self {
            image: wear.apply(&canvas.into_image(), chance),
            cells: wear.place(cells),
            play,
            in_sight,
            has_counter,
            shows_zeros: skin.shows_zeros,
            written,
        }
    }
}

/// A picture with no minesweeper, and the cells in it that hold something foreign to one.
pub fn of_other_puzzle(seed: u64, fonts: &Fonts) -> (RgbImage, Vec<Area>) {
    let chance = &mut Chance::new(seed);
    let pitch = chance.whole(18, 44) as f32;
    let mut canvas = Canvas::new(15.0 * pitch, 15.0 * pitch, Colour::any(chance));
    let area = canvas.area().inset(3.0 * pitch);
    let foreign = OtherPuzzle::ALL[seed as usize % OtherPuzzle::ALL.len()].draw(&mut canvas, area, fonts, chance);
    (Wear { crop: canvas.area(), scale: 1.0 }.apply(&canvas.into_image(), chance), foreign)
}
