//! Links, codes, fragments and screenshots, as `-analyse` answers them.

use serde_json::json;

use crate::rig::{Ending, Home};
use crate::*;

fn answer(home: &Home, argument: &str) -> Value {
    Ending::of(home.xbomb("-json -analyse").arg(argument)).json().remove(0)
}

#[test]
fn every_sample_address_gives_its_board_and_so_does_its_code() {
    let home = Home::new();
    for case in cases("addresses.jsonl") {
        home.write("message", format!("Have a look at {} and tell me.", case["text"].as_str().unwrap()));
        let read = answer(&home, "message");
        for key in ["width", "height", "bombs", "rows"] {
            assert_eq!(read[key], case[key], "{}", case["text"]);
        }
        assert_eq!(answer(&home, read["code"].as_str().unwrap()), read);
    }
}

#[test]
fn what_other_programs_copy_is_the_same_board() {
    let home = Home::new();
    let rows = |name: &str| answer(&home, &case(&format!("reported/{name}")).to_string_lossy())["rows"].clone();
    for name in ["emoji-position.txt", "metasweeper-array.txt", "metasweeper-ascii.board", "metasweeper-emoji.board"] {
        assert_eq!(rows(name), json!(["01F.", "012.", "001.", "001."]), "{name}");
    }
    for name in ["discord-spoilers.txt", "mbf-hex.txt"] {
        assert_eq!(rows(name), json!(["..*.", "....", "...*", "...."]), "{name}");
    }
}

#[test]
fn a_fragment_has_no_odds_and_only_what_holds_whatever_lies_beyond() {
    let home = Home::new();
    // With a wall at the left, 2,0 would be safe.
    home.write("open", "? ? ? ?\n1 1 1 1\n0 0 0 0\n");
    home.write("wall", "? ? ? ? ?\n1 1 2 1 1\n0 0 0 0 0\n");
    assert_eq!(answer(&home, "open")["safe_cells"], json!([]));
    let read = home.run("-analyse wall -json -hint -explain").json().remove(0);
    assert_eq!([&read["p"], &read["bombs"]], [&Value::Null; 2]);
    assert_eq!(
        [&read["safe_cells"], &read["bomb_cells"]],
        [&json!([[0, 0], [2, 0], [4, 0]]), &json!([[1, 0], [3, 0]])]
    );
    assert!(read["safe_cells"].as_array().unwrap().contains(&read["hint"]["cell"]));
    assert!(!read["steps"].as_array().unwrap().is_empty());
    assert!(home.run("-analyse wall").quiet().contains("there are no odds"));
}

#[test]
fn a_code_as_an_argument_is_played() {
    let screen = Xvfb::new();
    let home = Home::new();
    home.write("layout", "hexagon 4x3 2\no...\n...*\n.*..\n");
    let game = GameWindow::start(&screen, &mut home.xbomb(answer(&home, "layout")["code"].as_str().unwrap()));
    game.close().quiet();
    assert_eq!(Vec::from_iter((0..12).filter(|&cell| home.saved_bombs(1)[cell])), [7, 9]);
}

#[test]
fn a_picture_with_no_board_fails_with_that_cause() {
    let home = Home::new();
    home.write("plain.png", rig::Picture { width: 99, height: 99, pixels: vec![0; 99 * 99] }.as_png());
    home.run("-analyse plain.png").said(1, "no minesweeper was found");
}
