use std::io;

use crate::deal::{self, Seed};
use crate::formats::board_text::TextProblem;
use crate::formats::board_text::*;
use crate::game::{Game, Level, Move, Position, Setup};
use crate::grid::{Cell, Grid};
use crate::samples::{layout, position};

fn read(text: &[u8]) -> Vec<Result<Diagram, TextError>> {
    read_with(text, Assumptions::default())
}

fn read_with(text: &[u8], assumptions: Assumptions) -> Vec<Result<Diagram, TextError>> {
    Reader::new(text, assumptions)
        .decoding_by(crate::formats::decode)
        .map(|result| result.map(|board| board.diagram))
        .collect()
}

#[test]
fn a_layout_reads_the_same_however_it_was_typed() {
    let plain = layout("hexagon 4x3 2\no...\n...*\n.*..\n");
    assert_eq!(rows_of(&plain), ["o...", "...*", ".*.."]);
    let utf16 = "\u{feff}hexagon 4x3 2\r\no...\r\n...*\r\n.*..".encode_utf16().flat_map(u16::to_le_bytes);
    for typed in [
        b"\xef\xbb\xbf# caf\xe9\r\n\r\n HEXAGONS  4 X 3\t2 # mine\r\nO . . .\r\n\r\n . . . *\r\n.*..  ".to_vec(),
        b"hexagon 4x3 2\ro...\r...*\r.*..\r".to_vec(),
        utf16.collect(),
    ] {
        assert_eq!(read(&typed), [Ok(Diagram::Layout(plain.clone()))]);
    }
}

#[test]
fn an_error_names_its_line_and_cause() {
    for (text, message) in [
        ("\nround 2x2 1\n..\n.*", "line 2: expected a header"),
        ("square 2000x2 1\n..", "line 1: a board is at least"),
        ("square 2x2 1\r\n..\r\n.*.", "line 3: the row's length is 3, not 2"),
        ("square 2x2 1\n.z\n.*", "line 2: \"z\" is not a cell"),
        ("square 2x2 1\n.*", "line 1: the board's height is 1, not 2"),
        ("square 2x2 1\n.*\n..\n..", "line 4: the header gives a height of only 2"),
        ("square 2x2 2\n.*\n..", "line 1: the total is 2, but the rows have 1"),
        ("square 2x2 1\no*\no.", "line 1: a layout has only one first click"),
        ("See ?analysis=aeaeaaacc2S", "line 1: the analysis= of this link is damaged"),
        ("https://minesweeper.online/game/1", "line 1: a minesweeper.online address holds no board"),
        ("4x2x1\n..1x\n..11", "line 1: two readings fit, with Some('.') or None for zero"),
        ("3 mines\n01--\n12--\n---", "line 4: the row's length is 3, not 4"),
        ("7x5:0,0,m6952", "line 1: a Mines id of this size ends in hexadecimal digits, 9 of them"),
    ] {
        let error = read(text.as_bytes()).remove(0).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn whole_numbers_may_be_written_as_decimals() {
    let plain = [Ok(Diagram::Position(position("square 4x3 2\n01..\n012.\n001.")))];
    for rows in [
        "0.0,1.0,?,?\n0.0,1.0,2.0,?\n0.0,0.0,1.0,?",
        "0.0,1.0,NaN,NaN\n0.0,1.0,2.0,NaN\n0.0,0.0,1.0,NaN",
        "[[0.0, 1.0, nan, nan],\n [0.0, 1.0, 2.0, nan],\n [0.0, 0.0, 1.0, nan]]",
        "0.0 1.0 -1.0 -1.0\n0.0 1.0 2.0 -1.0\n0.0 0.0 1.0 -1.0",
    ] {
        assert_eq!(read(format!("2 mines\n{rows}").as_bytes()), plain, "{rows}");
    }
}

#[test]
fn a_row_with_a_word_for_a_cell_is_no_title() {
    for (text, message) in [
        ("#REF!,1,?,?\n0,1,2,?\n0,0,1,?", "line 1: \"#REF!\" is not a cell"),
        ("0;1;;\n0;1;two;\n0;0;1;\n0;0;1;", "line 2: \"two\" is not a cell"),
        ("Help!\n0\t1\t?\n0\t1\t?\nabout 0\t0\t?", "line 4: \"about 0\" is not a cell"),
        ("0 1 ? ?\n0 1 two ?\n0 0 1 ?\n0 0 1 ?", "line 2: \"two\" is not a cell"),
        ("01??\n0lF?\n001?\n001?", "line 2: \"l\" is not a cell"),
        ("||0|| ||1|| ||💣||\n||0|| ||1|| ||:uno:||", "line 2: \":uno:\" is not a cell"),
    ] {
        let results = read(text.as_bytes());
        assert_eq!(results.len(), 1, "{text}");
        let error = results[0].clone().unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
    let plain = [Ok(Diagram::Position(position("square 4x3 2\n01..\n012.\n001.")))];
    for title in ["Mines,2,,", "Stuck,,,\n2 mines", "4,3,2,mines"] {
        assert_eq!(read(format!("{title}\n0,1,?,?\n0,1,2,?\n0,0,1,?").as_bytes()), plain, "{title}");
    }
    assert_eq!(read(b"2 mines\nWhy?\n01??\n012?\n001?\nThx!"), plain);
}

#[test]
fn a_word_in_the_corner_of_the_labels_goes_with_them() {
    let plain = [Ok(Diagram::Position(position("square 4x3 2\n01..\n012.\n001.")))];
    for rows in [
        ",0,1,2,3\n0,0,1,?,?\n1,0,1,2,?\n2,0,0,1,?",
        "row,0,1,2,3\n0,0,1,?,?\n1,0,1,2,?\n2,0,0,1,?",
        "row,0,1,2,3\n0,0,1,,\n1,0,1,2,\n2,0,0,1,",
        "Index\ta\tb\tc\td\n1\t0\t1\t?\t?\n2\t0\t1\t2\t?\n3\t0\t0\t1\t?",
        "| row | 0 | 1 | 2 | 3 |\n|---|---|---|---|---|\n| 0 | 0 | 1 | ? | ? |\n| 1 | 0 | 1 | 2 | ? |\n| 2 | 0 | 0 | 1 | ? |",
    ] {
        assert_eq!(read(format!("2 mines\n{rows}").as_bytes()), plain, "{rows}");
    }
}

#[test]
fn reading_goes_on_after_a_faulty_board() {
    let results = read(b"square 2x2 1\n.\n..\nsquare 2x2 1\n..\ntriangle 2x2 1\nfa\n..");
    assert_eq!(results.iter().map(Result::is_ok).collect::<Vec<_>>(), [false, false, true]);
}

#[test]
fn endless_text_is_refused() {
    for byte in [0, b'\n'] {
        let results: Vec<_> = Reader::new(io::BufReader::new(io::repeat(byte)), Assumptions::default()).collect();
        assert!(matches!(&results[..], [Err(error)] if error.to_string().contains("at most")));
    }
}

#[test]
fn every_board_gets_its_result_in_order_whatever_its_header() {
    let text = "square 2x2 1\n.\n..\nsqare 2x2 1\n1.\n..\nhexagon 2y2 1\n1.\n..\n2x2x1\n1H\nHH\n2x2x2\n2H\nHH\n\nMines: 3\n3?\n??\nsquare 2x2 1\n";
    let lines: Vec<_> = Reader::new(text.as_bytes(), Assumptions::default())
        .map(|own| own.map(|board| board.line).map_err(|error| error.line))
        .collect();
    assert_eq!(lines, [Err(2), Err(4), Err(7), Ok(10), Ok(13), Ok(17), Err(20)]);
}

#[test]
fn comments_beside_a_plain_board_are_no_boards() {
    let text = "#####\n# 1 2\n# 3 4\n# 2x2:0,0,u1\nsquare 2x2 1\n1. # 1\n# 1\n..\n####\n####\n";
    assert_eq!(read(text.as_bytes()), [Ok(Diagram::Position(position("square 2x2 1\n1.\n..")))]);
}

#[test]
fn a_position_reads_the_same_in_any_symbols_and_dress() {
    let plain = position("square 7x5 7\n000001.\n111012.\n.F422F.\n.FFF...\n.......");
    let rows = plain.to_string();
    let dresses: [fn(usize, Vec<String>) -> String; 9] = [
        |_, row| row.concat(),
        |_, row| format!("  {}\n", row.join(" ")),
        |_, row| format!(" [{}],", row.join(", ")),
        |_, row| format!("\"{}\",", row.concat()),
        |y, row| {
            format!(
                "{}|{}|{}",
                if y == 0 { "+-------+\n" } else { "" },
                row.concat(),
                if y == 4 { "\n+-------+" } else { "" }
            )
        },
        |_, row| format!("│ {} │\n├───┼───┤", row.join(" │ ")),
        |y, row| format!("{}{y}: {}", if y == 0 { "   0123456\n" } else { "" }, row.concat()),
        |y, row| format!("{}{} {}", if y == 0 { "  A B C D E F G\n" } else { "" }, 5 - y, row.join(" ")),
        |y, row| {
            format!(
                "{}| {} | {} |",
                if y == 0 { "|   | 1 | 2 | 3 | 4 | 5 | 6 | 7 |\n|---|---|\n" } else { "" },
                y + 1,
                row.join(" | ")
            )
        },
    ];
    for symbols in [".F0", "?*0", "-m0", "_!0", "#F.", "xM.", "H@-", "■⚑·", "U🚩0", "oP0"] {
        let symbol = |own: char| ".F0".find(own).and_then(|role| symbols.chars().nth(role)).unwrap_or(own).to_string();
        for (dress, (above, below)) in dresses.iter().flat_map(|dress| {
            [("Any ideas?\n\n```\n", "\n```\n-- \nAda"), ("7x5x7\n", ""), ("", "\n2 mines left")]
                .map(|around| (dress, around))
        }) {
            let typed: Vec<String> =
                rows.lines().skip(1).enumerate().map(|(y, row)| dress(y, row.chars().map(symbol).collect())).collect();
            let text = format!("{above}{}{below}", typed.join("\n"));
            let assumptions = Assumptions { bombs: above.starts_with("Any").then_some(7), ..Assumptions::default() };
            assert_eq!(read_with(text.as_bytes(), assumptions), [Ok(Diagram::Position(plain.clone()))], "\n{text}");
        }
    }
}

#[test]
fn a_blank_may_be_zero_and_an_option_settles_a_doubt() {
    let expected = [Ok(Diagram::Position(position("square 4x2 1\n001.\n0011")))];
    for text in ["1\n| | |1|?|\n| | |1|1|", "4x2x1\n,,1,?\n,,1,1"] {
        assert_eq!(read(text.as_bytes()), expected, "{text}");
    }
    let assumptions = Assumptions { zero: Some(Zero::Symbol('.')), ..Assumptions::default() };
    assert_eq!(read_with(b"4x2x1\n..1x\n..11", assumptions), expected);
    assert_eq!(read(b"1\n  1?\n111?\n1?1?"), read(b"square 4x3 1\n001.\n111.\n1.1."));
}

#[test]
fn layouts_are_read_bare_with_their_numbers_and_from_mines_ids() {
    let expected = [Ok(Diagram::Layout(layout("square 4x2 1\n...*\n....")))];
    for text in ["...*\n....", "---X\n----", "001*\n0011", "..1M\n..11", "0 0 0 1\n0 0 0 0", "4x2:u10"] {
        assert_eq!(read(text.as_bytes()), expected, "{text}");
    }
    let masked = [Ok(Diagram::Layout(layout("square 7x5 7\no.....*\n.......\n.*...*.\n****...\n.......")))];
    for text in ["7x5n7:0,0,m69520715a", "See mines.html#7x5%3A0%2C0%2Cm69520715a."] {
        assert_eq!(read(text.as_bytes()), masked, "{text}");
    }
}

/// As a spreadsheet would save `plain`, with the symbol `empty` left out.
fn as_sheet(plain: &Position, empty: char, delimiter: &str) -> Vec<String> {
    let field = |own: char| if own == empty { String::new() } else { own.to_string().replace('.', "?") };
    plain.to_string().lines().skip(1).map(|row| row.chars().map(field).collect::<Vec<_>>().join(delimiter)).collect()
}

#[test]
fn a_sheet_with_empty_cells_gives_the_plain_board_or_says_what_is_in_doubt() {
    let mut plainly = 0;
    let mut doubtful = 0;
    for seed in 0..60 {
        let setup = Setup::classic(Grid::Square, Level::new(9, 7, 10).unwrap());
        let first = Cell(seed as u32);
        let mut game = Game::new(deal::ordinary(setup, first, Seed::new(seed)));
        game.play(Move::Open(first));
        let plain = game.position();
        let expected = [Ok(Diagram::Position(plain.clone()))];
        for (empty, delimiter) in [('0', ","), ('.', ","), ('0', "\t"), ('.', "\t"), ('.', ";")] {
            let rows = as_sheet(plain, empty, delimiter);
            let text = rows.join("\r\n");
            let padded_header = format!("9x7x10{}\n{text}", delimiter.repeat(8));
            assert_eq!(read(padded_header.as_bytes()), expected, "\n{padded_header}");
            let numbered: Vec<String> =
                rows.iter().enumerate().map(|(y, row)| format!("{y}{delimiter}{row}")).collect();
            let labelled = format!("9x7x10\n{}\n{}", ",0,1,2,3,4,5,6,7,8".replace(',', delimiter), numbered.join("\n"));
            assert_eq!(read(labelled.as_bytes()), expected, "\n{labelled}");
            match &read_with(text.as_bytes(), Assumptions { bombs: Some(10), ..Assumptions::default() })[..] {
                [Err(TextError { problem: TextProblem::Margins { width: 9, height: 7, .. }, .. })] => doubtful += 1,
                boards => {
                    assert_eq!(boards, expected, "\n{text}");
                    plainly += 1;
                }
            }
        }
    }
    assert!(plainly > 50, "{plainly} {doubtful}");
    assert!(doubtful > 50, "{plainly} {doubtful}");
}

#[test]
fn an_empty_edge_is_margin_where_empty_can_mean_nothing_else() {
    let expected = [Ok(Diagram::Position(position("square 3x2 1\n01.\n011")))];
    for text in ["1 mine\n,,,,\n,0,1,?,\n,0,1,1,\n,,,,", "1,,,\n0,1,?,\n0,1,1,", "1,,,\n0,1,?,\n \n0,1,1,"] {
        assert_eq!(read(text.as_bytes()), expected, "{text}");
    }
}

#[test]
fn the_signs_of_a_quote_are_no_marks_and_those_in_a_board_are() {
    let quoted = "square 4x2 2\n11..\n....";
    for (text, plain) in [
        ("> 1 1 ? ?\n> ? ? ? ?", quoted),
        ("Ada wrote:\n> > Stuck here\n> >\n> > 11??\n> > ????\n>\n> Me too\n\nTry the third.", quoted),
        (">> square 4x2 2\n>> 11..\n>> ....", quoted),
        ("4x2\n> 11??\n> ????", quoted),
        ("> 2 ?\n> 2 ?\n1 1 ?", "square 3x3 2\nF2.\nF2.\n11."),
        ("3x2\n>2?\n>2?", "square 3x2 2\nF2.\nF2."),
    ] {
        let boards = read_with(text.as_bytes(), Assumptions { bombs: Some(2), ..Assumptions::default() });
        assert_eq!(boards, [Ok(Diagram::Position(position(plain)))], "{text}");
    }
}

#[test]
fn a_blank_line_among_the_rows_gives_the_whole_board_or_an_error_and_never_a_part() {
    let whole = position("square 5x5 4\n01...\n01...\n122..\n.....\n.....");
    let rows = ["0,1,?,?,?", "0,1,?,?,?", "1,2,2,?,?", "?,?,?,?,?", "?,?,?,?,?"];
    let assumptions = Assumptions { bombs: Some(4), ..Assumptions::default() };
    for delimiter in [",", "\t", ";", " ", ""] {
        for blank in 0..rows.len() {
            let mut lines = Vec::from(rows.map(|row| row.replace(',', delimiter)));
            lines.insert(blank, String::new());
            let bare = lines.join("\n");
            let labelled = format!("{}\n{bare}", "a,b,c,d,e".replace(',', delimiter));
            assert_eq!(
                read_with(labelled.as_bytes(), assumptions),
                [Ok(Diagram::Position(whole.clone()))],
                "{labelled}"
            );
            if read_with(bare.as_bytes(), assumptions) != [Ok(Diagram::Position(whole.clone()))] {
                let [Err(error)] = &read_with(bare.as_bytes(), assumptions)[..] else { panic!("{bare}") };
                assert!(error.to_string().starts_with(&format!("line {}: a blank line parts", blank + 1)), "{error}");
            }
        }
    }
    assert_eq!(read(b"1??\n???\n\n2??\n???\n\n3??\n???").iter().flatten().count(), 3);
}
