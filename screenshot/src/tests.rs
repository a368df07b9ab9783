//! Pictures drawn here, in the manner of the common skins.

use std::sync::Arc;

use xbomb_engine::deal::{self, Dice, Seed};
use xbomb_engine::formats::board_text::{Assumptions, seen_rows};
use xbomb_engine::game::{Game, Level, Move, Position, Seen, Setup};
use xbomb_engine::grid::{Cell, Grid};

use super::*;

type Pixel = [u8; 3];

/// Five across and seven down, a row to a byte: the digits from 1 to 8, and a flag.
const GLYPHS: [[u8; 7]; 9] = [
    [4, 12, 4, 4, 4, 4, 14],
    [14, 17, 1, 2, 4, 8, 31],
    [30, 1, 1, 14, 1, 1, 30],
    [2, 6, 10, 18, 31, 2, 2],
    [31, 16, 30, 1, 1, 17, 14],
    [6, 8, 16, 30, 17, 17, 14],
    [31, 1, 2, 2, 4, 4, 8],
    [14, 17, 17, 14, 17, 17, 14],
    [24, 30, 31, 30, 24, 16, 16],
];
const INKS: [Pixel; 5] = [[20, 40, 220], [10, 120, 20], [220, 30, 30], [60, 10, 130], [120, 20, 20]];
const SIDE: i32 = 24;

#[derive(Clone, Copy, Debug)]
enum Manner {
    Bevelled,
    Chequered,
    Spaced,
    /// With tiny digits and wide, dark gaps.
    Tinted,
}

/// Played for a while, with some bombs marked.
fn game(seed: u64, width: i64, height: i64) -> Game {
    let setup = Setup::classic(Grid::Square, Level::new(width, height, width * height / 6).unwrap());
    let layout = Arc::new(deal::ordinary(setup, setup.board().centre(), Seed::new(seed)));
    let mut game = Game::new(layout.clone());
    let mut dice = Dice::new(Seed::new(seed));
    game.play(Move::Open(setup.board().centre()));
    for cell in setup.board().cells().filter(|_| dice.below(4) == 0) {
        game.play(if layout.is_bomb(cell) { Move::Mark(cell) } else { Move::Open(cell) });
    }
    game
}

fn pixel_of(manner: Manner, seen: Seen, is_bomb: bool, is_odd: bool, x: i32, y: i32) -> Pixel {
    let is_open = matches!(seen, Seen::Open(_));
    let glyph = match seen {
        Seen::Open(number @ 1..) => Some((usize::from(number) - 1, INKS[usize::from(number.min(5)) - 1])),
        Seen::Marked => Some((8, [200, 0, 0])),
        Seen::Covered if is_bomb && (x - 12).pow(2) + (y - 12).pow(2) < 40 => return [0; 3],
        _ => None,
    };
    let is_tinted = matches!(manner, Manner::Tinted);
    let dot = if is_tinted { 1 } else { 2 };
    let across = x - (SIDE - 5 * dot) / 2;
    let down = y - (SIDE - 7 * dot) / 2;
    if let Some((glyph, ink)) = glyph
        && (0..5 * dot).contains(&across)
        && (0..7 * dot).contains(&down)
        && GLYPHS[glyph][(down / dot) as usize] & (16 >> (across / dot)) != 0
    {
        return if is_tinted { [50; 3] } else { ink };
    }
    let shade = 10 * u8::from(is_odd);
    match manner {
        Manner::Bevelled if is_open => [if x.min(y) == 0 { 120 } else { 190 }; 3],
        Manner::Bevelled if x.max(y) >= SIDE - 3 => [120; 3],
        Manner::Bevelled => [if x.min(y) < 3 { 250 } else { 190 }; 3],
        Manner::Chequered if is_open => [215 + shade, 190 + shade, 160],
        Manner::Chequered => [150 + shade, 200 + shade, 80],
        Manner::Spaced if x.min(y) == 0 || x.max(y) == SIDE - 1 => [250; 3],
        Manner::Spaced => [if is_open { 222 } else { 170 }; 3],
        Manner::Tinted if x.min(y) < 2 || x.max(y) >= SIDE - 2 => [53; 3],
        Manner::Tinted => match seen {
            Seen::Open(0) => [222; 3],
            Seen::Open(number) => tints::TINTS[usize::from(number) - 1].map(|channel| channel as u8),
            _ => [186; 3],
        },
    }
}

/// The board starts at 0,0, and has noise around it.
fn drawn(game: &Game, manner: Manner, shows_bombs: bool, [left, top, width, height]: [i32; 4]) -> Photo {
    let mut dice = Dice::new(Seed::new(1));
    let mut pixels = Vec::new();
    for y in top..top + height {
        for x in left..left + width {
            let [column, row] = [x, y].map(|place| place.div_euclid(SIDE));
            pixels.push(match game.position().board().cell(column, row) {
                Some(cell) => {
                    let is_bomb = shows_bombs && game.layout().unwrap().is_bomb(cell);
                    pixel_of(manner, game.seen(cell), is_bomb, (column + row) % 2 == 1, x % SIDE, y % SIDE)
                }
                None => [40 + dice.below(30) as u8; 3],
            });
        }
    }
    Photo::new(width as u32, height as u32, pixels).unwrap()
}

fn as_jpeg(photo: &Photo) -> Vec<u8> {
    let bytes: Vec<u8> = photo.rows().flatten().flatten().copied().collect();
    let mut file = Vec::new();
    let encoder = jpeg_encoder::Encoder::new(&mut file, 85);
    encoder.encode(&bytes, photo.width() as u16, photo.height() as u16, jpeg_encoder::ColorType::Rgb).unwrap();
    file
}

fn position_in(photo: &Photo) -> Position {
    let read = Screenshot::read(photo).unwrap();
    assert_eq!(read.doubtful, []);
    read.position(Assumptions::default())
}

#[test]
fn each_manner_is_read_at_any_scale_as_jpeg_and_once_it_is_lost() {
    for seed in 0..18 {
        let manner = [Manner::Bevelled, Manner::Chequered, Manner::Spaced][seed as usize % 3];
        let game = game(seed, 12, 10);
        let photo = drawn(&game, manner, seed % 2 == 1, [-37, -55, 400, 330]);
        let percent = 100 + 6 * seed as u16;
        let scaled = photo.resized(4 * percent, 33 * percent / 10);
        for photo in [photo, Photo::decode(&as_jpeg(&scaled)).unwrap()] {
            assert_eq!(seen_rows(&position_in(&photo)), seen_rows(game.position()), "{seed} {}", photo.width());
        }
    }
}

#[test]
fn digits_that_are_too_small_to_read_are_known_by_their_tint() {
    for seed in 0..4 {
        let game = game(seed, 12, 10);
        let photo = drawn(&game, Manner::Tinted, false, [-37, -55, 400, 330]);
        let small = photo.resized(360, 297);
        assert_eq!(seen_rows(&position_in(&small)), seen_rows(game.position()), "{seed}");
    }
}

#[test]
fn a_board_whose_later_cells_are_a_pixel_smaller_is_read_whole() {
    let game = game(1, 30, 16);
    let photo = drawn(&game, Manner::Spaced, false, [-SIDE, -SIDE, 32 * SIDE, 18 * SIDE]);
    let is_kept = |place: usize, bend: usize| place / SIDE as usize <= bend || place % SIDE as usize != 4;
    let mut rows = Vec::new();
    for (_, row) in photo.rows().enumerate().filter(|&(y, _)| is_kept(y, 8)) {
        rows.push(Vec::from_iter((0..row.len()).filter(|&x| is_kept(x, 17)).map(|x| row[x])));
    }
    let uneven = Photo::new(rows[0].len() as u32, rows.len() as u32, rows.concat()).unwrap();
    assert_eq!(seen_rows(&position_in(&uneven)), seen_rows(game.position()));
}

#[test]
fn a_picture_that_was_shrunk_too_far_is_never_trusted() {
    let photo = drawn(&game(3, 16, 16), Manner::Spaced, false, [0, 0, 16 * SIDE, 16 * SIDE]);
    let read = Screenshot::read(&photo.resized(16 * 11, 16 * 11));
    assert!(!read.is_ok_and(|read| read.doubtful.is_empty()));
}

#[test]
fn a_dark_red_cell_of_a_lost_game_is_a_wrong_mark() {
    let mut game = game(2, 12, 10);
    let layout = game.layout().unwrap().clone();
    let board = layout.board();
    let wrong = board.cells().find(|&cell| game.seen(cell) == Seen::Covered && !layout.is_bomb(cell)).unwrap();
    game.play(Move::Mark(wrong));
    let photo = drawn(&game, Manner::Tinted, true, [0, 0, 12 * SIDE, 10 * SIDE]);
    let mut pixels: Vec<Pixel> = photo.rows().flatten().copied().collect();
    let (column, row) = board.place(wrong);
    for y in 2..SIDE - 2 {
        for x in 2..SIDE - 2 {
            pixels[((row * SIDE + y) * 12 * SIDE + column * SIDE + x) as usize] = [204, 0, 0];
        }
    }
    let read = position_in(&Photo::new(photo.width(), photo.height(), pixels).unwrap());
    assert_eq!(seen_rows(&read), seen_rows(game.position()));
}

#[test]
fn a_crop_of_the_size_of_a_level_is_still_a_fragment() {
    let cropped = drawn(&game(1, 16, 16), Manner::Bevelled, false, [3 * SIDE + 12, 4 * SIDE, 9 * SIDE, 8 * SIDE]);
    let read = Screenshot::read(&cropped).unwrap();
    let assumptions = Assumptions { level: Level::new(8, 8, 10).ok(), ..Assumptions::default() };
    assert_eq!((read.cells.board().area(), read.position(assumptions).bombs()), (64, None));
    let whole = drawn(&game(1, 8, 8), Manner::Bevelled, false, [-12, -12, 9 * SIDE, 9 * SIDE]);
    assert_eq!(position_in(&whole).bombs(), Some(10));
}

#[test]
fn a_cell_that_is_scribbled_on_or_cannot_be_right_is_in_doubt() {
    let game = game(2, 12, 10);
    let photo = drawn(&game, Manner::Spaced, false, [0, 0, 12 * SIDE, 10 * SIDE]);
    let centre = game.position().board().centre();
    let scribble: fn(i32, i32) -> Pixel = |x, y| [if (x / 3 + y / 3) % 2 == 0 { 0 } else { 222 }; 3];
    for painted in [scribble, |x, y| pixel_of(Manner::Spaced, Seen::Open(4), false, false, x, y)] {
        let mut pixels: Vec<Pixel> = photo.rows().flatten().copied().collect();
        for (x, y) in (3..SIDE - 3).flat_map(|y| (3..SIDE - 3).map(move |x| (x, y))) {
            pixels[((5 * SIDE + y) * 12 * SIDE + 6 * SIDE + x) as usize] = painted(x, y);
        }
        let doubtful: Vec<Cell> =
            Screenshot::read(&Photo::new(photo.width(), photo.height(), pixels).unwrap()).unwrap().doubtful;
        assert!(doubtful.contains(&centre), "{doubtful:?}");
    }
}

#[test]
fn a_picture_with_no_board_or_past_the_limit_or_cut_short_is_refused() {
    let noise = drawn(&game(0, 8, 8), Manner::Spaced, false, [-400, -300, 400, 300]);
    assert_eq!(Screenshot::read(&noise).err(), Some(PictureFault::NoBoard));
    let mut huge = Vec::new();
    drop(png::Encoder::new(&mut huge, 9000, 9000).write_header());
    assert_eq!(Photo::decode(&huge), Err(PictureFault::TooLarge(9000, 9000)));
    let file = as_jpeg(&noise);
    assert!(matches!(Photo::decode(&file[..file.len() / 2]), Err(PictureFault::Damaged(_))));
}
