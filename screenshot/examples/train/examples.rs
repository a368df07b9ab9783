//! Glimpses of a drawn picture, each with what the classifier should say of it.

use image::RgbImage;
use xbomb_engine::game::Seen;

use super::glimpse::{Glimpse, Region};
use super::ink::{self, Blot};
use super::network::{IS_CELL, IS_COVERED, Sign, WALLS};
use super::photo::Photo;
use super::skins::canvas::Area;
use super::skins::chance::Chance;
use super::skins::counters::{BOMB_ICON, FLAG_ICON};
use super::skins::lettering::{Fonts, Written};
use super::skins::picture::{self, Picture};
use super::skins::play::{Play, Shown};

/// The tests' seeds are all lower.
const FIRST_SEED: u64 = 1 << 32;
/// Of a board, in cells. Larger ones take longer to draw, and teach no more.
const LONGEST: i32 = 10;
/// Of each kind in one picture.
const MOST_ALIKE: usize = 3;

pub struct Example {
    pub glimpse: Glimpse,
    pub sign: Option<Sign>,
    /// The places of some scores, and whether each holds.
    pub facts: Vec<(usize, bool)>,
}

pub fn of(seed: u64, fonts: &Fonts) -> Vec<Example> {
    let chance = &mut Chance::new(2 * FIRST_SEED + seed);
    if seed.is_multiple_of(25) {
        let (image, foreign) = picture::of_other_puzzle(FIRST_SEED + seed / 25, fonts);
        let photo = photo_of(&image);
        let example = |&cell: &Area| Example {
            glimpse: Glimpse::of(near(cell, chance), &photo),
            sign: Some(Sign::Other),
            facts: Vec::new(),
        };
        return foreign.iter().map(example).collect();
    }
    let picture = Picture::of(scrambled(Play::any(LONGEST, chance), chance), fonts, chance);
    let photo = photo_of(&picture.image);
    let mut all = cells(&picture, &photo, chance);
    all.extend(misses(&picture, &photo, chance));
    if picture.has_counter {
        all.extend(characters(&picture, &photo, chance));
    }
    all
}

/// Real games seldom show a high number or a wrong mark, and only other puzzles a nine.
fn scrambled(mut play: Play, chance: &mut Chance) -> Play {
    let share = chance.pick(&[0.0, 0.3, 0.3]);
    for shown in &mut play.cells {
        if matches!(shown, Shown::Open(1..)) && chance.happens(share) {
            *shown = Shown::Open(chance.pick(&[4, 5, 6, 7, 8, 8, 9]));
        } else if *shown == Shown::Bomb && chance.happens(share) {
            *shown = Shown::WrongMark;
        } else if *shown == Shown::Covered && chance.happens(share / 20.0) {
            *shown = Shown::Remark;
        }
    }
    play
}

fn photo_of(image: &RgbImage) -> Photo {
    Photo::new(image.width(), image.height(), image.to_vec()).unwrap()
}

fn area_of(picture: &Picture, x: f32, y: f32) -> Area {
    let width = picture.cells.width / picture.play.board.width() as f32;
    let height = picture.cells.height / picture.play.board.height() as f32;
    Area::new(picture.cells.x + x * width, picture.cells.y + y * height, width, height)
}

/// As well as a lattice is ever placed.
fn near(cell: Area, chance: &mut Chance) -> Region {
    let slip = chance.pick(&[0.03, 0.06, 0.06, 0.12]);
    let scale = 1.0 + chance.around(0.04);
    Region {
        centre: cell.at([0.5 + chance.around(slip), 0.5 + chance.around(slip)]),
        size: [cell.width, cell.height].map(|side| side * (scale + chance.around(0.02))),
    }
}

/// How much of the picture lies beyond each side, in cells.
fn room_around(area: Area, photo: &Photo) -> [f32; 4] {
    let room = [area.x, area.y, photo.width() as f32 - area.right(), photo.height() as f32 - area.bottom()];
    room.map(|pixels| pixels / area.width)
}

fn sign_of(shown: Shown, picture: &Picture) -> Sign {
    match shown {
        Shown::Open(number) if number > 0 || picture.shows_zeros => Sign::Digit(number),
        Shown::Covered | Shown::Open(_) => Sign::Blank,
        Shown::Flag => Sign::Flag,
        Shown::Remark => Sign::Remark,
        Shown::StartCross | Shown::WrongMark => Sign::Cross,
        Shown::Bomb | Shown::FatalBomb => Sign::Bomb,
    }
}

/// A few of each kind on the board, and some places of its lattice just outside it.
fn cells(picture: &Picture, photo: &Photo, chance: &mut Chance) -> Vec<Example> {
    let board = picture.play.board;
    let [width, height] = [board.width() as i32, board.height() as i32];
    let mut taken: Vec<Option<Shown>> = Vec::new();
    let mut all = Vec::new();
    for _ in 0..2 * board.area() {
        let beyond = if chance.happens(0.15) { 2 } else { 1 };
        let x = chance.whole(-beyond, width - 1 + beyond);
        let y = chance.whole(-beyond, height - 1 + beyond);
        let area = area_of(picture, x as f32, y as f32);
        let room = room_around(area, photo);
        let shown = board.cell(x, y).map(|cell| picture.play.cells[cell]);
        let most = match shown {
            None => 3 * MOST_ALIKE,
            Some(Shown::Covered) => 2 * MOST_ALIKE,
            Some(Shown::Open(1..)) => MOST_ALIKE - 1,
            Some(_) => MOST_ALIKE,
        };
        if room.iter().any(|&room| room < -0.14) || taken.iter().filter(|&&other| other == shown).count() >= most {
            continue;
        }
        taken.push(shown);
        let sign = shown.map(|shown| sign_of(shown, picture));
        let mut facts = vec![(IS_CELL, shown.is_some())];
        if let (Some(shown), Some(Sign::Blank)) = (shown, sign) {
            facts.push((IS_COVERED, shown.seen() == Seen::Covered));
        }
        for (side, is_wall) in [x == 0, y == 0, x == width - 1, y == height - 1].into_iter().enumerate() {
            if shown.is_some() && room[side] >= 0.1 {
                facts.push((WALLS + side, is_wall));
            }
        }
        all.push(Example { glimpse: Glimpse::of(near(area, chance), photo), sign, facts });
    }
    all
}

/// Places of lattices that are shifted, too fine or too coarse, and places anywhere.
fn misses(picture: &Picture, photo: &Photo, chance: &mut Chance) -> Vec<Example> {
    let board = picture.play.board;
    let mut all = Vec::new();
    for _ in 0..7 {
        let x = chance.whole(0, board.width() as i32 - 1) as f32;
        let y = chance.whole(0, board.height() as i32 - 1) as f32;
        let cell = area_of(picture, x, y);
        let shift = chance.between(0.3, 0.7);
        let anywhere = chance.between(0.0, 1.0);
        let [across, down] = chance.pick(&[[shift, 0.0], [0.0, shift], [shift, anywhere]]);
        let scale = chance.pick(&[0.33, 0.5, 0.5, 0.66, 1.5, 2.0, 2.0, 3.0]);
        let scaled = cell.scaled(scale, scale);
        let aside = (scaled.width - cell.width) / 2.0;
        let area = match chance.whole(0, 6) {
            0 | 1 => area_of(picture, x + across, y + down),
            2..=4 => scaled.moved(aside * chance.sign(), aside * chance.sign()),
            _ => Area {
                x: chance.between(0.0, photo.width() as f32),
                y: chance.between(0.0, photo.height() as f32),
                ..scaled
            },
        };
        if room_around(area, photo).iter().all(|&room| room >= 0.0) && area.width >= 9.0 {
            all.push(Example {
                glimpse: Glimpse::of(near(area, chance), photo),
                sign: None,
                facts: vec![(IS_CELL, false)],
            });
        }
    }
    all
}

fn blot_of(area: Area) -> Blot {
    let [left, top, right, bottom] = [area.x, area.y, area.right(), area.bottom()].map(|edge| edge.round() as i32);
    Blot { left, top, right, bottom }
}

/// None where it is nearly a character, and either answer would do.
fn sign_at(blot: Blot, written: &[Written]) -> Option<Sign> {
    let mut sign = Some(Sign::Other);
    for &Written { character, area } in written {
        let misfit = blot.misfit(blot_of(area)) as f32;
        let is_icon = [FLAG_ICON, BOMB_ICON].contains(&character);
        let slack = (area.height * if is_icon { 0.3 } else { 0.13 }).max(1.0);
        if misfit <= slack {
            return Some(match character {
                '0'..='9' => Sign::Digit(character as u8 - b'0'),
                '/' => Sign::Slash,
                FLAG_ICON => Sign::Flag,
                BOMB_ICON => Sign::Bomb,
                _ => Sign::Other,
            });
        } else if misfit <= 1.6 * slack + 0.5 {
            sign = None;
        }
    }
    sign
}

/// Blots around the board, as the reader finds them.
fn characters(picture: &Picture, photo: &Photo, chance: &mut Chance) -> Vec<Example> {
    let whole = Blot { left: 0, top: 0, right: photo.width() as i32, bottom: photo.height() as i32 };
    let mut blots = ink::blots(photo, whole, blot_of(picture.cells), area_of(picture, 0.0, 0.0).width).concat();
    // The digits of a table on the desktop are not among what is written.
    let window = picture.written.iter().map(|own| blot_of(own.area)).fold(blot_of(picture.cells), Blot::joined);
    blots.retain(|blot| blot.may_be_character() && blot.gaps(window).iter().all(|&gap| gap < 0));
    let mut all: Vec<Example> = Vec::new();
    for _ in 0..blots.len() {
        let blot = chance.pick(&blots);
        let sign = sign_at(blot, &picture.written);
        let most = if sign == Some(Sign::Other) { 7 } else { 3 };
        if sign.is_some() && all.iter().filter(|other| other.sign == sign).count() < most {
            all.push(Example { glimpse: Glimpse::of(blot.region(), photo), sign, facts: Vec::new() });
        }
    }
    all
}
