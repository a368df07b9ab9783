//! Feeds every parser mangled samples. Each must answer without a panic, and what it accepts must
//! be usable. `make soak` runs these for minutes; the tests, for a moment.

use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;
use std::time::{Duration, Instant};

use image::{ImageFormat, RgbImage};
use xbomb_screenshot::{Photo, Screenshot};

use crate::cli::Arguments;
use crate::coach::{Category, Habits, Review, Statistics};
use crate::deal::{Dice, Seed};
use crate::explain::hint;
use crate::formats::board_text::{Assumptions, Diagram, Reader, TypedBoard, code, link};
use crate::formats::replay::ReplayFormat;
use crate::formats::{mbf, recording_text};
use crate::game::Position;
use crate::geometry::Size;
use crate::grid::{Cell, Grid};
use crate::paint::{Fonts, Shape};
use crate::recording::Recording;
use crate::sample_replays;
use crate::session::Session;
use crate::settings::xsettings::XSettings;
use crate::settings::{self, Colour, Face, FaceId, FontName, Placement};
use crate::solver::{Budget, Contradiction, could_fit};
use crate::store::old_formats::SavedGameV1;
use crate::store::{Feat, Preferences, Progress, Scores, history_text, legacy};
use crate::text;
use crate::time::Time;

const TROUBLE: [&str; 24] = [
    "0",
    "-1",
    "1000",
    "4294967296",
    "99999999999999999999",
    "1e40",
    "nan",
    "é",
    "×",
    "\u{feff}",
    "\0",
    "\r",
    "\\\n",
    "\n#",
    "(",
    ")",
    "/*",
    "*",
    ".",
    ":",
    "=",
    "-",
    "+",
    " ",
];

pub fn from_environment(name: &str) -> Option<u64> {
    std::env::var(name).ok().map(|number| number.parse().expect("a whole number"))
}

/// Runs `usual` rounds, and then more until XBOMB_FUZZ_SECONDS have passed.
fn fuzz(samples: &[&[u8]], usual: u64, check: impl Fn(&[u8]) + std::panic::RefUnwindSafe) {
    let end = Instant::now() + Duration::from_secs(from_environment("XBOMB_FUZZ_SECONDS").unwrap_or(0));
    for round in (0..).take_while(|&round| round < usual || Instant::now() < end) {
        let mut dice = Dice::new(Seed::new(round));
        let mut below = |bound: usize| dice.below(bound as u32) as usize;
        let mut bytes = samples[below(samples.len())].to_vec();
        for _ in 0..=below(5) {
            let at = below(bytes.len() + 1);
            let other = samples[below(samples.len())];
            let end = (at + below(9)).min(bytes.len());
            let from = below(other.len());
            match below(6) {
                0 => {
                    bytes.drain(at..end);
                }
                1 => {
                    bytes.splice(at..end, TROUBLE[below(TROUBLE.len())].bytes());
                }
                2 => {
                    bytes.splice(at..at, other[from..].iter().copied().take(below(40)));
                }
                3 => {
                    bytes.splice(at..at, bytes[at..end].repeat(below(30)));
                }
                4 => {
                    for byte in bytes[at..].iter_mut().take(1) {
                        *byte = below(256) as u8;
                    }
                }
                _ => {
                    for byte in bytes[at..].iter_mut().take(1) {
                        *byte ^= 1 << below(3);
                    }
                }
            }
        }
        let passed = std::panic::catch_unwind(|| check(&bytes)).is_ok();
        assert!(passed, "round {round}: {}", bytes[..bytes.len().min(2000)].escape_ascii());
    }
}

#[test]
fn arguments() {
    let samples: [&[u8]; 4] = [
        b"-hex -2 width=9 --height=7 -mines 5 cheat=true -seed 4 +noguess -theme dark -scale 1.5",
        b"-deal 3 -first 2,2 -json mode=hex-easy -g 80x90-0+0 -xrm a:b -name x -ti t -bw 2 -player p",
        b"-import a b -rv -fn x -bg red -sel 1 -analyze - -hint",
        b"-review a.avf last -json -convert a.rmv -output b.evf -history -replay c.xbomb",
    ];
    fuzz(&samples, 3000, |bytes| {
        match Arguments::parse(bytes.split(|&byte| byte == b' ').map(|word| OsString::from_vec(word.to_vec()))) {
            Ok(arguments) => assert!(arguments.setup.board().has(arguments.first)),
            Err(message) => assert!(!message.starts_with("bad arguments"), "{message}"),
        }
    });
}

#[test]
fn resources() {
    let samples: [&[u8]; 3] = [
        b"#define A(x, y) x y\n#define B A(B, red)\n#if defined(B) && !(COLOR < 2)\n*grid.hidden: B ! c\n#elif 1\n#else\n#endif\n",
        b"#include \"XBomb\"\n/* c */ grid.number2 : \\\n rgb:1/2/3\nXBomb*?.Label.font: xft:Mono-9\nXft.dpi: 120\n",
        b"theme: dark\nscale: 2\ngeometry: 9x9-1-1\nplayer: \"a b\"\n*borderColor: #123\n*customization: -c\nborderWidth: 3\n",
    ];
    fuzz(&samples, 150, |bytes| {
        let settings =
            settings::tests::resolve_with(&[("config/xbomb/XBomb", bytes)], &[], &Preferences::default()).settings;
        assert!((0.5..=8.0).contains(&settings.scale));
        assert!((1.0..=1000.0).contains(&settings.digits.pixels));
    });
}

#[test]
fn colours() {
    fuzz(&[b"#123456789abc", b"rgba:12/345/6789/a", b"rgbi:0.5/1/0", b"[85]Navy Blue ! c"], 20_000, |bytes| {
        if let Some(colour) = Colour::parse(&text::decode(bytes), false) {
            assert_eq!(Colour::parse(&colour.to_string(), false), Some(colour));
        }
    });
}

#[test]
fn font_names() {
    fuzz(
        &[
            b"-*-times-bold-i-*-*-14-180-*-*-*-*-*-*",
            b"xft:DejaVu Sans-9:bold:pixelsize=12,x",
            b"lucidasans-bold-24",
            b"9x15bold",
        ],
        20_000,
        |bytes| {
            let pixels = FontName::parse(&text::decode(bytes)).ok().and_then(|name| name.pixels);
            assert!(pixels.is_none_or(|pixels| (1.0..=1000.0).contains(&pixels)));
        },
    );
}

#[test]
fn font_files() {
    // The directory, the metrics and the first outlines lie at the start, where the damage goes.
    let font = dejavu::sans::extra_light();
    let file = tempfile::NamedTempFile::new().unwrap();
    let path = file.path();
    fuzz(&[&font[..400], &font[..16_000]], 30, |start| {
        std::fs::write(path, [start, &font[start.len()..]].concat()).unwrap();
        let (fonts, _) = Fonts::load(&[(Face::File(path.into()), String::new())]);
        for character in '!'..='~' {
            assert!(Shape::Glyph { face: FaceId(0), pixels: 20, character }.rasterise(&fonts).alpha.len() <= 82 * 82);
        }
    });
}

#[test]
fn geometry() {
    fuzz(&[b"=800x600+10-20", b"-0+-5", b"x9"], 20_000, |bytes| {
        if let Ok(placement) = Placement::parse(&text::decode(bytes)) {
            assert!(!placement.frame(Size::new(1, 1), 1000, Size::new(9, 9)).is_empty());
        }
    });
}

#[test]
fn xsettings() {
    fuzz(&[crate::settings::xsettings::tests::SAMPLE], 20_000, |bytes| {
        assert!(XSettings::parse(bytes).dpi.is_none_or(f32::is_finite))
    });
}

#[test]
fn board_text() {
    let samples: [&[u8]; 14] = [
        include_bytes!("../tests/cases/stored-v4/codes.txt"),
        include_bytes!("../tests/cases/reported/metasweeper-emoji.board"),
        include_bytes!("../tests/cases/reported/metasweeper-array.txt"),
        include_bytes!("../tests/cases/reported/discord-spoilers.txt"),
        include_bytes!("../tests/cases/reported/fragment.txt"),
        b"See ?analysis=aeaeaaacc2SclSclSclS or b=54&m=g401\n",
        b"It is 04 04 00 02 02 00 03 02\n",
        b"Help!\n4x2x1\n..1x\n001x\n\n7x5:0,0,m69520715a\n",
        b"Mines left: 2\n    1 2 3\n-------\n1 | 0 1 ? | 1\n2 | 1 * ? | 2\n",
        b"3\n[[0,10,_],\n [1,-1,None]]\n\n2\n|1| |#|\n+-+-+-+\n| |1|#|\n",
        b"001*\n0011\n\n1\n  1?\n111?\n",
        b"hexagon 4x3 2\no...\n...*\n.*..\n",
        b"# c\r\nsquare 4x3 3\n01..\n12F.\n....\n",
        b"triangle 5x2 4\n2 . 3 . .\n..4..\n",
    ];
    fuzz(&samples, 20_000, |bytes| {
        for TypedBoard { diagram, .. } in Reader::new(bytes, Assumptions::default()).decoding_by(text::decode).flatten()
        {
            match diagram {
                Diagram::Layout(layout) => {
                    let written = layout.to_string();
                    let again = Reader::new(written.as_bytes(), Assumptions::default()).next().unwrap().unwrap();
                    assert!(layout.bombs() == 0 || again.diagram == Diagram::Layout(layout));
                }
                Diagram::Position(position) => {
                    if !could_fit(&position)
                        && let Ok(contradiction) = Contradiction::of(&position, &mut Budget::for_analysis())
                    {
                        assert!(!crate::words::contradiction(&contradiction).is_empty());
                    }
                    assert_eq!(code::of_position(&position).parse::<Position>().unwrap().seen(), position.seen());
                    drop(link::to_position(&position));
                    let hinted = hint(&position, Cell(0), &mut Budget::for_analysis()).ok().flatten();
                    assert!(hinted.is_none_or(|hint| !position.is_open(hint.cell)));
                }
            }
        }
    });
}

#[test]
fn old_score_files() {
    let samples: [&[u8]; 2] = [
        include_bytes!("../tests/cases/legacy-scores/xbomb4.hi"),
        include_bytes!("../tests/cases/legacy-scores/repacked-32bit-xbomb4.hi"),
    ];
    fuzz(&samples, 5000, |bytes| {
        for (_, score) in legacy::parse(bytes).unwrap_or_default() {
            assert!(!score.name.contains('\0'));
            assert!(!text::local_date(score.date, "%Y").is_empty());
        }
    });
}

/// Whatever was read must play, and be written and read again unchanged.
fn check_recording(recording: Recording) {
    let again = ReplayFormat::OURS.read(&ReplayFormat::OURS.write(&recording).unwrap());
    assert_eq!(again.as_ref(), Ok(&recording));
    Session::restore(recording).undo(Time::default());
}

#[test]
fn recordings() {
    fuzz(&[include_bytes!("../tests/cases/stored-v2/game-1.xbomb")], 20_000, |bytes| {
        if let Ok(read) = recording_text::read_journal(recording_text::whole_lines(bytes)) {
            check_recording(read.recording);
        }
    });
}

#[test]
fn replays() {
    let ours = ("xbomb", include_bytes!("../tests/cases/stored-v3/replay.xbomb").to_vec());
    let sample = ReplayFormat::OURS.read(&ours.1).unwrap();
    let written =
        [ReplayFormat::EVF, ReplayFormat::COMPRESSED].map(|own| (own.extension(), own.write(&sample).unwrap()));
    let series = ("evfs", include_bytes!("../tests/cases/reported/two-games.evfs").to_vec());
    let all: Vec<_> = sample_replays::all().into_iter().chain([ours, series]).chain(written).collect();
    for format in ReplayFormat::ALL {
        let own: Vec<&[u8]> =
            all.iter().filter(|(extension, _)| *extension == format.extension()).map(|(_, file)| &file[..]).collect();
        fuzz(&own, 1500, |bytes| {
            let Ok(games) = format.split(bytes) else { return };
            let Ok(recording) = format.read(games[games.len() - 1]) else { return };
            let figures = Review::of(&recording, &mut Budget::of_steps(Budget::MILLISECOND)).summary.figures;
            assert!(figures.solved_bbbv <= figures.bbbv);
            if let Ok(evf) = ReplayFormat::EVF.write(&recording) {
                assert_eq!(ReplayFormat::EVF.read(&evf).unwrap().layout().bombs(), recording.layout().bombs());
            }
            check_recording(recording);
        });
    }
}

#[test]
fn mbf_layouts() {
    fuzz(&[&sample_replays::mbf()], 5000, |bytes| {
        assert!(mbf::read(bytes).into_iter().all(|layout| layout.setup().is_ok()));
    });
}

#[test]
fn history() {
    let samples: [&[u8]; 4] = [
        include_bytes!("../tests/cases/stored-v5/history.txt"),
        include_bytes!("../tests/cases/stored-v3/history.txt"),
        include_bytes!("../tests/cases/stored-v4/history.txt"),
        b"1 1 square 8 8 10 classic abandoned - - ranked 9 4294967295 4294967295 1 1 1 1 1 1 1 - 0 0 0 0 0 0",
    ];
    fuzz(&samples, 10_000, |bytes| {
        let _ = history_text::has_heading(bytes);
        let games: Vec<_> = bytes.split(|&byte| byte == b'\n').filter_map(history_text::read_line).collect();
        for game in &games {
            assert_eq!(history_text::read_line(history_text::write_line(game).as_bytes()), Some(*game));
            let statistics = Statistics::of(&games, Category::of(game));
            assert!(Habits::of(&statistics.among(&games), &|_| true).all.iter().all(|habit| habit.cost.lost() > 0.0));
            assert!(statistics.results.is_none_or(|results| results.percent_won <= 100));
        }
    });
}

#[test]
fn saved_games_of_format_1_and_scores() {
    let samples: [&[u8]; 2] = [
        include_bytes!("../tests/cases/stored-v1/game-1.json"),
        include_bytes!("../tests/cases/stored-v1/scores.json"),
    ];
    fuzz(&samples, 20_000, |bytes| {
        if let Ok(recording) = SavedGameV1::read(bytes) {
            check_recording(recording);
        }
        if let Ok(scores) = serde_json::from_slice::<Scores>(bytes) {
            let mut printed = Vec::new();
            crate::cli::print_tables(&mut printed, &scores, Default::default()).unwrap();
            assert!(String::from_utf8(printed).unwrap().chars().all(|c| c == '\n' || !c.is_control()));
        }
    });
}

#[test]
fn progress() {
    fuzz(&[include_bytes!("../tests/cases/stored-v4/progress.json")], 5000, |bytes| {
        let Ok(mut progress) = serde_json::from_slice::<Progress>(bytes) else { return };
        let grid = Grid::Square;
        let skill = progress.on(grid).skill;
        let wish = skill.wish(grid, skill.rating(), Seed::new(0));
        progress.take(Feat::Rated { grid, challenge: wish.challenge, rating: 900, is_right: true, milliseconds: 9 }, 0);
        for mistake in progress.mistakes.clone() {
            progress.take(Feat::Repeated { position: mistake.position, is_quick: false }, i64::from(i32::MAX));
        }
        let written = serde_json::to_vec(&progress).unwrap();
        assert!(serde_json::from_slice::<Progress>(&written).is_ok());
    });
}

#[test]
fn pictures() {
    const SIDE: usize = 96;
    // Six cells each way, with a stroke in some.
    let is_inked =
        |x: usize, y: usize| x.is_multiple_of(16) || y.is_multiple_of(16) || (x % 48 / 3 == 8 && y % 32 / 8 % 3 == 1);
    let pixels: Vec<u8> = (0..SIDE * SIDE).map(|at| if is_inked(at % SIDE, at / SIDE) { 40 } else { 200 }).collect();
    let in_colour = |greys: &[u8]| Vec::from_iter(greys.iter().flat_map(|&grey| [grey; 3]));
    let picture = RgbImage::from_raw(SIDE as u32, SIDE as u32, in_colour(&pixels)).unwrap();
    let mut seeds = vec![pixels];
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP, ImageFormat::Bmp, ImageFormat::Gif] {
        let mut file = std::io::Cursor::new(Vec::new());
        picture.write_to(&mut file, format).unwrap();
        assert!(Photo::decode(file.get_ref()).is_ok());
        seeds.push(file.into_inner());
    }
    let check = |photo: Photo| {
        if let Ok(read) = Screenshot::read(photo) {
            let board = read.cells().board();
            assert_eq!(read.looks().iter().map(|look| look.cells.len()).sum::<usize>(), board.area());
            assert_eq!(read.position(Assumptions::default()).in_sight(), board);
        }
    };
    // Few changes get past a decoder's checks, so the pixels themselves are mangled too.
    fuzz(&Vec::from_iter(seeds.iter().map(Vec::as_slice)), 600, |bytes| {
        let width = if bytes.len() % 7 == 0 { 1 + bytes.len() % SIDE } else { SIDE };
        let height = bytes.len() / width;
        let mangled = Photo::new(width as u32, height as u32, in_colour(&bytes[..width * height]));
        for photo in [Photo::decode(bytes), mangled].into_iter().flatten() {
            check(photo);
        }
    });
}
