//! What else may be on a screen: windows, words, tables and other puzzles.

use super::canvas::{Area, Canvas};
use super::chance::Chance;
use super::colour::Colour;
use super::lettering::{Fonts, Typeface, Written};
use super::symbols;

const WORDS: [&str; 16] = [
    "Game",
    "Options",
    "Help",
    "Minesweeper",
    "Easy",
    "New",
    "Settings",
    "Time:",
    "Level",
    "File Edit View",
    "Best",
    "Quit",
    "www.",
    "Beginner",
    "Score",
    "Zoom",
];

pub fn words(canvas: &mut Canvas, area: Area, ground: Colour, fonts: &Fonts, chance: &mut Chance) -> Vec<Written> {
    let typeface = Typeface::of_type(fonts, chance);
    let height = area.height * chance.between(0.35, 0.6);
    let ink = Colour::any(chance).legible_on(ground, 90.0);
    let mut written = Vec::new();
    let mut x = area.x + chance.between(0.0, height);
    loop {
        let word = chance.pick(&WORDS);
        let width = typeface.width(word, height);
        if x + width > area.right() {
            return written;
        }
        if chance.happens(0.2) {
            symbols::trinket(canvas, Area::new(x, area.y + 0.2 * area.height, height, height), ink, chance);
        } else {
            written.extend(typeface.write(canvas, word, [x, area.y + (area.height - height) / 2.0], height, ink));
        }
        x += width + chance.between(0.5, 4.0) * height;
    }
}

/// Lines at these distances, over a plain ground. Returns the cells.
fn ruled(canvas: &mut Canvas, area: Area, step: [f32; 2], ground: Colour, chance: &mut Chance) -> Vec<Area> {
    let line = ground.shifted(25.0, 150.0, chance);
    canvas.fill(area, ground);
    let mut cells = Vec::new();
    for row in 0..(area.height / step[1]) as i32 {
        for column in 0..(area.width / step[0]) as i32 {
            let cell = Area::new(area.x + column as f32 * step[0], area.y + row as f32 * step[1], step[0], step[1]);
            canvas.bevel(Area { width: cell.width + 1.0, height: cell.height + 1.0, ..cell }, 1.0, [line; 2]);
            cells.push(cell.moved(0.5, 0.5).inset(0.5));
        }
    }
    cells
}

pub fn spreadsheet(canvas: &mut Canvas, area: Area, fonts: &Fonts, chance: &mut Chance) {
    let ground = chance.pick(&[Colour::WHITE, Colour::WHITE, Colour([35.0; 3])]);
    let height = chance.whole(17, 34) as f32;
    let width = (height * chance.between(2.5, 5.0)).round();
    let typeface = Typeface::of_type(fonts, chance);
    for cell in ruled(canvas, area, [width, height], ground, chance) {
        if chance.happens(0.6) {
            let number = chance.whole(0, 9999) / chance.pick(&[1, 10, 1000]);
            typeface.centre(canvas, &number.to_string(), cell.scaled(1.0, 0.5), ground.opposite());
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OtherPuzzle {
    Sudoku,
    Nonogram,
    Tents,
    Crossword,
}

impl OtherPuzzle {
    pub const ALL: [Self; 4] = [Self::Sudoku, Self::Nonogram, Self::Tents, Self::Crossword];

    /// Nine cells each way in `area`, with any clues in the two cells before them. Returns the cells that hold
    /// something which no minesweeper has.
    pub fn draw(self, canvas: &mut Canvas, area: Area, fonts: &Fonts, chance: &mut Chance) -> Vec<Area> {
        let pitch = area.width / 9.0;
        let ground = Colour::any(chance);
        let second = ground.shifted(20.0, 200.0, chance).varied(30.0, chance);
        let typeface = Typeface::of_type(fonts, chance);
        let size = chance.between(0.4, 0.65);
        canvas.fill(area.inset(-2.2 * pitch), ground);
        let mut foreign = Vec::new();
        for (index, cell) in ruled(canvas, area, [pitch; 2], ground, chance).into_iter().enumerate() {
            let [column, row] = [index % 9, index / 9];
            let is_filled = chance.happens(0.4);
            let own = if is_filled && (self != Self::Sudoku || size > 0.55) { second } else { ground };
            let ink = Colour::vivid(chance).legible_on(own, 80.0);
            canvas.fill(cell, own);
            let mut write = |text: String, at: Area, ink| typeface.centre(canvas, &text, at.scaled(1.0, size), ink);
            for (is_first, [across, down]) in [(column == 0, [pitch, 0.0]), (row == 0, [0.0, pitch])] {
                for clue in 1..=chance.whole(1, if self == Self::Nonogram { 2 } else { 1 }) {
                    if is_first && matches!(self, Self::Nonogram | Self::Tents) {
                        let at = cell.moved(-across * clue as f32, -down * clue as f32);
                        write(chance.whole(1, 4).to_string(), at, ground.opposite());
                    }
                }
            }
            match self {
                Self::Sudoku if is_filled => {
                    write(((4 * column + 3 * row + row / 3) % 9 + 1).to_string(), cell, own.opposite());
                }
                Self::Crossword if !is_filled => {
                    write(chance.pick(&Vec::from_iter("ACDEFHKLMNPRTUVWYacehkmnrw".chars())).into(), cell, ink);
                    foreign.push(cell);
                }
                Self::Tents if chance.happens(0.3) => {
                    symbols::trinket(canvas, cell.scaled(size + 0.15, size + 0.15), ink, chance);
                    foreign.push(cell);
                }
                _ => {}
            }
        }
        foreign
    }
}

/// Windows of all kinds, about one for each `room` square pixels.
pub fn desktop(canvas: &mut Canvas, room: f32, fonts: &Fonts, chance: &mut Chance) {
    let whole = canvas.area();
    if chance.happens(0.3) {
        canvas.gradient(whole, 0.0, [Colour::any(chance), Colour::any(chance)], [chance.between(0.0, 1.0), 1.0]);
    }
    for _ in 0..(whole.width * whole.height / room) as i32 {
        let [x, y] = whole.at([chance.between(-0.2, 1.0), chance.between(-0.2, 1.0)]);
        let area = Area::new(x.round(), y.round(), chance.between(30.0, 400.0), chance.between(20.0, 300.0));
        let ground = Colour::any(chance);
        canvas.rounded(area, chance.sometimes(0.3, 2.0, 10.0), ground);
        let line = chance.between(16.0, 40.0);
        match chance.whole(0, 5) {
            0 => spreadsheet(canvas, area, fonts, chance),
            1 | 2 => {
                for row in 0..(area.height / line).min(5.0) as i32 {
                    words(canvas, Area { y: area.y + row as f32 * line, height: line, ..area }, ground, fonts, chance);
                }
            }
            3 => canvas.bevel(area, chance.between(1.0, 4.0), [ground.lighter(60.0), ground.lighter(-60.0)]),
            _ => {}
        }
    }
}
