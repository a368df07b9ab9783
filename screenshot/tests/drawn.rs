//! Reads pictures of skins that were made up for the occasion. `XBOMB_SOAK` multiplies their number.

// The trainer uses the rest of it.
#[allow(dead_code)]
mod skins;

use std::io::Cursor;

use image::imageops::{self, FilterType};
use image::{ImageEncoder, ImageFormat, Rgb, RgbImage};
use xbomb_engine::formats::board_text::Assumptions;
use xbomb_engine::game::{Border, Seen};
use xbomb_engine::grid::Cell;
use xbomb_screenshot::{BombTotal, Photo, PictureFault, Screenshot};

use skins::canvas::{Area, Canvas};
use skins::chance::Chance;
use skins::clutter;
use skins::colour::Colour;
use skins::lettering::built_in_fonts;
use skins::picture::{self, Picture};
use skins::play::{Play, Shown};

fn rounds(usual: u64) -> u64 {
    usual * std::env::var("XBOMB_SOAK").map_or(1, |factor| factor.parse().unwrap())
}

fn read(image: &RgbImage) -> Result<Screenshot, PictureFault> {
    Screenshot::read(Photo::new(image.width(), image.height(), image.to_vec()).unwrap())
}

fn any_picture(seed: u64) -> Picture {
    Picture::any(seed, if seed.is_multiple_of(4) { 30 } else { 12 }, &built_in_fonts())
}

/// Row by row.
fn truth_of(picture: &Picture) -> Vec<Seen> {
    let mut cells = Vec::new();
    for y in picture.in_sight[1].clone() {
        for x in picture.in_sight[0].clone() {
            cells.push(picture.play.cells[picture.play.board.cell(x, y).unwrap()].seen());
        }
    }
    cells
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Outcome {
    Exact,
    WithoutTotal,
    /// It is exact once the looks in doubt are taught.
    Taught,
    EdgesInDoubt,
    NotFound,
    /// There is a doubt, but to settle it is not enough.
    StillWrong,
    SilentlyWrong,
}

fn outcome(picture: &Picture) -> Outcome {
    let Ok(mut found) = read(&picture.image) else { return Outcome::NotFound };
    if found.has_doubtful_edges() {
        return Outcome::EdgesInDoubt;
    }
    let was_sure = found.is_sure();
    let wrong = if was_sure { Outcome::SilentlyWrong } else { Outcome::StillWrong };
    let board = found.cells().board();
    if [board.width(), board.height()] != picture.in_sight.clone().map(|span| span.len() as u32) {
        return wrong;
    }
    let truth = truth_of(picture);
    for (index, look) in found.looks().to_vec().into_iter().enumerate() {
        if look.is_doubtful {
            found.teach(index, truth[look.cells[0]]);
        }
    }
    let is_whole = board == picture.play.board;
    match found.total(Assumptions::default()) {
        _ if found.cells().seen() != truth => wrong,
        BombTotal::Counted(bombs) if bombs != picture.play.bombs || !is_whole => wrong,
        BombTotal::Assumed(bombs) if bombs != picture.play.bombs && picture.has_counter => wrong,
        _ if !was_sure => Outcome::Taught,
        BombTotal::Assumed(_) | BombTotal::Unknown if picture.has_counter => Outcome::WithoutTotal,
        _ => Outcome::Exact,
    }
}

#[test]
fn a_reading_is_exact_or_in_doubt_and_teaching_the_doubted_looks_makes_it_exact() {
    let outcomes: Vec<Outcome> = (0..rounds(250)).map(|seed| outcome(&any_picture(seed))).collect();
    let seeds_of = |wanted| Vec::from_iter((0..outcomes.len()).filter(|&seed| outcomes[seed] == wanted));
    use Outcome::{EdgesInDoubt, Exact, NotFound, SilentlyWrong, StillWrong, Taught, WithoutTotal};
    for kind in [Exact, WithoutTotal, Taught, EdgesInDoubt, NotFound, StillWrong, SilentlyWrong] {
        println!("{kind:?}: {} of {}", seeds_of(kind).len(), outcomes.len());
    }
    // A classifier is never beyond error. These shares allow none among the first 250.
    assert!(seeds_of(SilentlyWrong).len() <= outcomes.len() / 400, "{:?}", seeds_of(SilentlyWrong));
    assert!(seeds_of(StillWrong).len() <= outcomes.len() / 251, "{:?}", seeds_of(StillWrong));
    assert!(seeds_of(Exact).len() >= outcomes.len() * 3 / 4);
}

#[test]
fn other_puzzles_are_no_minesweeper() {
    let fonts = built_in_fonts();
    let is_taken = |&seed: &u64| read(&picture::of_other_puzzle(seed, &fonts).0).is_ok();
    assert_eq!(Vec::from_iter((0..40).filter(is_taken)), [0; 0]);
}

/// One that is read exactly, with its counter, so that a test can show what some change does to it.
fn plain_picture(is_wanted: impl Fn(&Play) -> bool) -> Picture {
    let fonts = built_in_fonts();
    for seed in 0..20_000u64 {
        let chance = &mut Chance::new(seed);
        let play = Play::any(if seed.is_multiple_of(2) { 30 } else { 9 }, chance);
        let open = play.board.cells().filter(|&cell| play.is_open(cell)).count();
        if is_wanted(&play) && (play.board.area() / 4..play.board.area() * 3 / 4).contains(&open) {
            let picture = Picture::of(play, &fonts, chance);
            let has_room = picture.cells.x > pitch_of(&picture) && pitch_of(&picture).fract() == 0.0;
            if picture.has_counter && has_room && outcome(&picture) == Outcome::Exact {
                return picture;
            }
        }
    }
    panic!("no such picture is read");
}

fn pitch_of(picture: &Picture) -> f32 {
    picture.cells.width / picture.play.board.width() as f32
}

fn cut(picture: &Picture, area: Area) -> RgbImage {
    imageops::crop_imm(&picture.image, area.x as u32, area.y as u32, area.width as u32, area.height as u32).to_image()
}

#[test]
fn the_counter_outranks_the_size_which_gives_only_an_assumed_total() {
    let picture = plain_picture(|play| [play.board.width(), play.board.height()] == [8, 8] && play.bombs > 10);
    assert_eq!(read(&picture.image).unwrap().total(Assumptions::default()), BombTotal::Counted(picture.play.bombs));
    let picture = plain_picture(|play| play.board.area() == 81 && play.bombs == 10);
    assert_eq!(read(&cut(&picture, picture.cells)).unwrap().total(Assumptions::default()), BombTotal::Assumed(10));
}

#[test]
fn a_board_in_its_frame_has_walls_and_a_crop_of_a_level_s_size_has_no_total() {
    let picture = plain_picture(|play| play.board.width() == 16 && play.board.height() == 16);
    let whole = read(&picture.image).unwrap();
    assert_eq!(Border::ALL.map(|border| whole.cells().has_wall(border)), [true; 4]);
    let crop = read(&cut(&picture, picture.cells.inset(3.5 * pitch_of(&picture)))).unwrap();
    assert_eq!(crop.cells().board().area(), 64);
    assert_eq!(crop.total(Assumptions::default()), BombTotal::Unknown);
}

#[test]
fn a_cell_can_be_corrected_and_the_edges_moved() {
    let picture = plain_picture(|play| play.marks() > 0 && play.board.area() > 100 && play.board.height() != 16);
    let mut found = read(&picture.image).unwrap();
    let [width, height] = picture.in_sight.clone().map(|span| span.end);
    let narrower = found.with_edges([1..width, 0..height]).unwrap();
    assert_eq!(narrower.cells().seen()[..4], truth_of(&picture)[1..5]);
    assert_eq!(narrower.with_edges([-1..width - 1, 0..height]).unwrap().cells(), found.cells());
    let mark = picture.play.board.cells().find(|&cell| picture.play.cells[cell] == Shown::Flag).unwrap();
    found.correct(mark, Seen::Covered);
    assert!(found.looks().iter().any(|look| look.seen == Seen::Covered && look.cells.contains(&mark)));
    assert_ne!(found.total(Assumptions::default()), BombTotal::Counted(picture.play.bombs));
}

#[test]
fn a_board_whose_later_cells_are_a_pixel_smaller_is_read_whole() {
    let picture = plain_picture(|play| play.board.width() == 30);
    let pitch = pitch_of(&picture) as u32;
    let is_kept = |x: &u32| {
        let along = x.wrapping_sub(picture.cells.x as u32);
        !(17..30).contains(&(along / pitch)) || along % pitch != pitch / 5
    };
    let columns: Vec<u32> = (0..picture.image.width()).filter(is_kept).collect();
    let uneven =
        RgbImage::from_fn(columns.len() as u32, picture.image.height(), |x, y| picture.image[(columns[x as usize], y)]);
    assert_eq!(read(&uneven).unwrap().cells().seen(), truth_of(&picture));
}

#[test]
fn a_picture_that_was_shrunk_too_far_is_never_trusted() {
    let picture = plain_picture(|play| play.board.width() == 16);
    let [width, height] =
        [picture.image.width(), picture.image.height()].map(|side| side * 11 / pitch_of(&picture) as u32);
    let small = imageops::resize(&picture.image, width, height, FilterType::Triangle);
    assert!(!read(&small).is_ok_and(|found| found.is_sure()));
}

#[test]
fn a_sign_that_is_unknown_is_one_look_in_doubt_however_often_it_shows() {
    let mut picture = plain_picture(|play| play.cells.iter().filter(|&&shown| shown == Shown::Open(3)).count() > 4);
    let pitch = pitch_of(&picture) as u32;
    let threes = Vec::from_iter(picture.play.board.cells().filter(|&cell| picture.play.cells[cell] == Shown::Open(3)));
    for &cell in &threes {
        let (column, row) = picture.play.board.place(cell);
        let [left, top] = [picture.cells.x as u32 + column as u32 * pitch, picture.cells.y as u32 + row as u32 * pitch];
        // An H, on a plate that hides the digit.
        for y in pitch / 8..pitch - pitch / 8 {
            for x in pitch / 8..pitch - pitch / 8 {
                let [across, down] = [x, y].map(|own| 8 * own / pitch);
                let is_ink =
                    (2..6).contains(&down) && (across == 2 || across == 5 || (down == 3 && (2..6).contains(&across)));
                picture.image[(left + x, top + y)] = Rgb([if is_ink { 0 } else { 230 }; 3]);
            }
        }
    }
    let found = read(&picture.image).unwrap();
    let look = found.looks().iter().find(|look| look.cells.contains(&threes[0])).unwrap();
    assert!(look.is_doubtful);
    assert_eq!(look.cells, Vec::<Cell>::from_iter(threes));
}

#[test]
fn a_board_beside_a_spreadsheet_on_a_busy_4k_desktop_is_found() {
    let fonts = built_in_fonts();
    for seed in 0..rounds(3) {
        let chance = &mut Chance::new(seed);
        let mut canvas = Canvas::new(3840.0, 2160.0, Colour::any(chance));
        clutter::desktop(&mut canvas, 50_000.0, &fonts, chance);
        clutter::spreadsheet(&mut canvas, Area::new(100.0, 100.0, 2300.0, 1900.0), &fonts, chance);
        let picture = plain_picture(|play| play.board.width() == [8, 9, 16][seed as usize % 3]);
        let mut image = canvas.into_image();
        imageops::replace(&mut image, &picture.image, 2420, 700);
        assert_eq!(read(&image).unwrap().cells().seen(), truth_of(&picture), "{seed}");
    }
}

#[test]
fn every_format_is_decoded_and_turned_as_its_exif_says() {
    let picture = plain_picture(|play| play.board.area() == 64);
    let seen_in = |file: &[u8]| Screenshot::read(Photo::decode(file).unwrap()).unwrap().cells().seen().to_vec();
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP, ImageFormat::Bmp, ImageFormat::Gif] {
        let mut file = Cursor::new(Vec::new());
        picture.image.write_to(&mut file, format).unwrap();
        assert!(Photo::is_one(file.get_ref()), "{format:?}");
        assert_eq!(seen_in(file.get_ref()), truth_of(&picture), "{format:?}");
    }
    let lying = imageops::rotate270(&picture.image);
    let mut file = Vec::new();
    let mut encoder = image::codecs::jpeg::JpegEncoder::new_with_quality(&mut file, 95);
    // One entry: the orientation is 6, a quarter turn clockwise.
    encoder.set_exif_metadata(b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0".to_vec()).unwrap();
    encoder.encode_image(&lying).unwrap();
    assert_eq!(seen_in(&file), truth_of(&picture));
}

#[test]
fn a_picture_past_a_limit_or_cut_short_is_refused() {
    let mut file = Cursor::new(Vec::new());
    RgbImage::new(4, 4).write_to(&mut file, ImageFormat::Bmp).unwrap();
    let mut file = file.into_inner();
    assert!(matches!(Photo::decode(&file[..60]), Err(PictureFault::Damaged(_))));
    for [width, height] in [[9000u32, 9000], [60_000, 1]] {
        file[18..26].copy_from_slice([width, height].map(u32::to_le_bytes).as_flattened());
        assert_eq!(Photo::decode(&file), Err(PictureFault::TooLarge));
    }
}

#[test]
fn a_frame_as_wide_as_a_cell_is_not_taken_for_covers_in_silence() {
    assert_ne!(outcome(&any_picture(2165)), Outcome::SilentlyWrong);
}
