//! Codes, links, fragments and other programs' clipboards.

use crate::deal::{self, Seed};
use crate::formats::board_text::TextProblem;
use crate::formats::board_text::*;
use crate::game::{Fragment, Position, Preset, Setup};
use crate::grid::{Cell, Grid};
use crate::samples::{layout, position, random_positions};

fn read(text: &str) -> Vec<Result<Diagram, TextProblem>> {
    let boards = Reader::new(text.as_bytes(), Assumptions::default());
    boards.map(|read| read.map(|board| board.diagram).map_err(|error| error.problem)).collect()
}

#[test]
fn a_code_and_a_link_come_back_as_the_same_board() {
    for (mut layout, position) in random_positions(600) {
        let mut fragment = Fragment::of(&position);
        fragment.walls = [0, 1, 2, 3].map(|cell| layout.is_bomb(Cell(cell)));
        for own in [&position, &fragment.position()] {
            for text in [Some(code::of_position(own)), link::to_position(own)].into_iter().flatten() {
                assert_eq!(read(&format!("Look at {text}, please")), [Ok(Diagram::Position(own.clone()))], "{text}");
            }
        }
        let link = link::to_layout(&layout);
        assert_eq!([link.is_some(), link::to_position(&position).is_some()], [position.board.grid == Grid::Square; 2]);
        if let Some(link) = link {
            assert_eq!(read(&format!("<{link}>")), [Ok(Diagram::Layout(layout.clone()))], "{link}");
        }
        layout.first = position.board.cells().find(|&cell| position.is_open(cell));
        assert_eq!(read(&code::of_layout(&layout).to_uppercase()), [Ok(Diagram::Layout(layout))]);
    }
}

#[test]
fn a_difficult_code_is_short_and_any_slip_in_it_is_noticed() {
    let setup = Setup::classic(Grid::Hexagon, Preset::Difficult.level());
    let code = code::of_layout(&deal::ordinary(setup, Cell(479), Seed::new(1)));
    assert!(code.len() < 130);
    for place in 3..code.len() - 1 {
        let mut swapped = code.clone().into_bytes();
        swapped.swap(place, place + 1);
        let changed = format!("{}z{}", &code[..place], &code[place + 1..]);
        let dropped = format!("{}{}", &code[..place], &code[place + 1..]);
        for slip in [String::from_utf8(swapped).unwrap(), changed, dropped].iter().filter(|&slip| *slip != code) {
            assert_eq!(read(slip), [Err(TextProblem::DamagedCode)], "{slip}");
        }
    }
}

#[test]
fn the_codes_of_version_1_stay_readable() {
    let codes = include_str!("../../../../../tests/cases/stored-v4/codes.txt");
    let boards = ["triangle 3x2 2\n2F.\n2..", "square 3x2 ?\n1F.\n2.."].map(position).map(Diagram::Position);
    let expected = [Diagram::Layout(layout("hexagon 4x3 2\no...\n...*\n.*.."))].into_iter().chain(boards);
    assert_eq!(read(codes), Vec::from_iter(expected.map(Ok)));
}

#[test]
fn links_are_written_as_the_other_programs_write_them() {
    let link = link::to_position(&position("square 4x4 2\n01F.\n012.\n001.\n001.")).unwrap();
    assert!(link.ends_with("?board=4x4x2&analysis=aeaeaaacc2SclSclSclS"), "{link}");
    assert!(link::to_layout(&layout("square 5x4 3\n*....\n..*..\n.....\n....*")).unwrap().ends_with("?b=0504&m=g401"));
}

#[test]
fn with_no_total_a_position_is_a_fragment_unless_it_has_the_size_of_a_level() {
    let total = |text: &str| text.parse::<Position>().unwrap().bombs;
    assert_eq!(total("1?\n??"), None);
    assert_eq!(total(&format!("1????????\n{}", "?????????\n".repeat(8))), Some(10));
    assert_eq!(total(&format!("?????????\n?8??8??8?\n{}", "?????????\n".repeat(7))), None);
    let fragment = position("1?\n2F");
    assert_eq!(fragment.to_string(), "square 2x2 ?\n1.\n2F\n");
    assert_eq!(position(&fragment.to_string()), fragment);
}

#[test]
fn other_programs_clipboards_are_read_among_other_words() {
    let seen = Ok(Diagram::Position(position("square 3x2 1\n1F.\n11.")));
    let heading = "# MINESWEEPER-BOARD v0.1\nrows: 2\ncolumns: 3\nmines: 1\n\n[real]\n1*1\n111\n";
    for text in [
        &format!("{heading}\n[view]\n1#@\n11X\n\nAny ideas?"),
        "1 mine\nIt is [[1, 11, 10], [1, 1, 12]], I think",
        "Mines: 1\n[[1, 14, 15],\n [1, 1, 16]]",
        "1 mine\n:one::triangular_flag_on_post::blue_square:\n:one::one::blue_square:",
    ] {
        assert_eq!(read(text), std::slice::from_ref(&seen), "{text}");
    }
    let hidden = Ok(Diagram::Layout(layout("square 3x2 1\n.*.\n...")));
    for text in [
        heading,
        "03 02 00 01\n01 00",
        "030200010100",
        "Try to face 03 02 00 01 01 00 be quick",
        "1 mine\n||:one:||||:bomb:||||:one:||\n||:one:||||:one:||||:one:||",
        "||1️⃣|| ||💥|| ||1️⃣||\n||1️⃣|| ||1️⃣|| ||1️⃣||",
        "b=32&amp;m=8",
    ] {
        assert_eq!(read(text), std::slice::from_ref(&hidden), "{text}");
    }
    assert!(matches!(&read("121100010000\n????????????")[..], [Ok(Diagram::Position(_))]));
}

#[test]
fn a_link_has_an_o_only_for_a_surplus_mark_and_never_at_its_start() {
    let runs = |text| link::to_position(&position(text)).unwrap().rsplit('=').next().unwrap()[8..].to_owned();
    // F, 0, O and then three covered cells.
    assert_eq!(runs("square 3x2 1\nF1F\n..."), "2b9U");
    // The first cell is covered, as are the last four.
    assert_eq!(runs("square 3x2 1\nF0.\n..."), "SbV");
}

#[test]
fn a_layout_with_a_side_over_100_has_no_link() {
    let row_of = |width: usize| layout(&format!("square {width}x1 1\n*{}", ".".repeat(width - 1)));
    assert_eq!([100, 101].map(|width| link::to_layout(&row_of(width)).is_some()), [true, false]);
}
