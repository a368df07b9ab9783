//! The real program, seen only as a player or a script sees it.

#[path = "../rig/mod.rs"]
mod rig;

mod clipboard;
mod coaching;
mod desktop;
mod faults;
mod journal;
mod keeping;
mod keyboards;
mod languages;
mod monitors;
mod monkey;
mod play;
mod replays;
mod resources;
mod scripts;
mod servers;
mod sharing;
mod shipping;
mod window;

use std::path::{Path, PathBuf};

use rig::{GameWindow, Home, LEFT, Pixel, Xvfb};
use serde_json::Value;

const GRIDS: [&str; 3] = ["square", "hexagon", "triangle"];

// The default colours.
const MARKED: u32 = 0xffa500;
const DEFUSED: u32 = 0x299457;
const BOMB: u32 = 0xff0000;
const CORRECT: u32 = 0x00ff00;
const ONE: u32 = 0x000080;
const PROOF: u32 = 0x1565d8;

/// Its height in pixels, at the usual scale.
const FOOTER: usize = 132;

/// Its only safe cells are the four in the corner of the first click, so that `win` wins a ranked game.
const SURE_WIN: &str = "width=3 height=2 mines=2";
/// With this many bombs, the first click never wins.
const LONG_GAME: &str = "-square -3";

/// As `SURE_WIN`, with a score table for each width.
fn sure_win(width: u32) -> String {
    format!("width={width} height=2 mines={}", 2 * width - 4)
}

/// A mark holds back one cell, since a win by the first click takes no place. It does not wait for the game.
fn type_win(game: &GameWindow) {
    use xkeysym::Keysym as K;
    game.keys(&[K::Home, K::Page_Up, K::Right, K::f, K::Left, K::space, K::Right, K::f, K::space]);
}

fn win(game: &GameWindow) {
    type_win(game);
    game.settle();
}

fn case(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(name)
}

fn cases(name: &str) -> Vec<Value> {
    let cases: Vec<Value> =
        std::fs::read_to_string(case(name)).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(cases.len() > 10, "{name}");
    cases
}

/// Four cells each way, all covered, with bombs in cells 7 and 9. The pointer leaves no trail.
fn small_board<'a>(screen: &'a Xvfb, home: &Home, grid: &str) -> (GameWindow<'a>, Vec<Pixel>) {
    home.write("board", format!("{grid} 4x4 2\n....\n...*\n.*..\n...."));
    let game = GameWindow::start(screen, &mut home.xbomb("-board board -xrm grid.hover:off"));
    let cells = game.cells(4);
    (game, cells)
}

/// Clicks in the middle of the window, where there is a cell of any board.
fn click_middle(game: &GameWindow) {
    let (width, height) = game.size();
    game.click(LEFT, (width as i16 / 2 + 9, height as i16 / 2 - 9));
    game.settle();
}

/// Whether the status line, at the foot of the window, shows a failure.
fn shows_alarm(game: &GameWindow) -> bool {
    let picture = game.picture();
    let foot = &picture.pixels[(picture.height - FOOTER) * picture.width..];
    foot.iter().filter(|&&pixel| pixel == 0xc4242b).count() > 20
}
