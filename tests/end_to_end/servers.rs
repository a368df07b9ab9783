use x11rb::connection::Connection;
use x11rb::protocol::xproto::ConnectionExt as _;

use crate::rig::{COVERED, GameWindow, Home, LEFT, Picture, Pixel, RIGHT, Xvfb};
use crate::*;

/// Plays a short game to a loss, and returns how that looks.
fn lose(screen: &Xvfb, cells: Option<&[Pixel]>) -> (Picture, Vec<Pixel>) {
    let home = Home::new();
    let (game, found) = small_board(screen, &home, "hexagon");
    let cells = cells.map_or(found, Vec::from);
    for (button, cell) in [(LEFT, 0), (RIGHT, 7), (RIGHT, 15), (LEFT, 9)] {
        game.click(button, cells[cell]);
    }
    let mut picture = game.picture();
    // The clock, at the foot, differs from run to run.
    picture.height -= FOOTER;
    picture.pixels.truncate(picture.width * picture.height);
    game.close().quiet();
    (picture, cells)
}

#[test]
fn every_depth_and_a_server_without_render_show_the_same_game() {
    let (usual, cells) = lose(&Xvfb::with("800x700x24", ""), None);
    assert!([COVERED, MARKED, BOMB, CORRECT, ONE].into_iter().all(|colour| usual.shows(colour)));
    // With a colour map, edges take the nearest colour that is in it.
    for (depth, options, tolerance) in [
        (24, "-extension RENDER", 2),
        (30, "", 2),
        (30, "-extension RENDER", 2),
        (16, "", 24),
        (16, "-extension RENDER", 10),
        (8, "", 128),
        (8, "-extension RENDER", 128),
    ] {
        let (picture, _) = lose(&Xvfb::with(&format!("800x700x{depth}"), options), Some(&cells));
        let distance = picture.distance(&usual);
        assert!(distance <= tolerance, "depth {depth} {options}: {distance}");
        assert!(depth == 16 || [COVERED, MARKED, BOMB, CORRECT, ONE].into_iter().all(|colour| picture.shows(colour)));
    }
}

#[test]
fn the_columns_that_the_server_copies_match_those_painted_in_memory() {
    let screens = ["", "-extension RENDER"].map(|options| Xvfb::with("1400x900x24", options));
    for grid in ["square", "hexagon", "triangle"] {
        let [copied, painted] = screens.each_ref().map(|screen| {
            let home = Home::new();
            let game = GameWindow::start(screen, &mut home.xbomb(&format!("-{grid} -3")));
            let picture = game.picture();
            game.close().quiet();
            picture
        });
        assert!(copied.shows(COVERED) && copied.distance(&painted) <= 2, "{grid}");
    }
}

#[test]
fn a_full_colour_map_still_gives_a_game() {
    let screen = Xvfb::with("800x700x8", "");
    let home = Home::new();
    for cube in 0..343u16 {
        let [red, green, blue] = [cube / 49, cube / 7 % 7, cube % 7].map(|step| step * (u16::MAX / 6));
        // The last of these fail, which is the point.
        let _ = screen.x.alloc_color(screen.x.setup().roots[0].default_colormap, red, green, blue).unwrap().reply();
    }
    let game = GameWindow::start(&screen, &mut home.xbomb(SURE_WIN));
    let before = game.picture();
    win(&game);
    assert!(game.picture().distance(&before) > 100);
    game.close().quiet();
    assert_eq!(home.scores().len(), 1);
}

#[test]
fn each_spelling_of_the_display_reaches_it() {
    let screen = Xvfb::new();
    let home = Home::new();
    let number = &screen.name[1..];
    for name in [format!("unix:{number}"), format!(":{number}.0"), format!("/tmp/.X11-unix/X{number}")] {
        let mut command = home.shell(&format!("DISPLAY=nonsense exec \"$0\" -d {name}"));
        assert_eq!(GameWindow::start(&screen, &mut command).cells(8).len(), 64);
    }
    home.run(&format!("-display unix:{number}.7")).said(1, "cannot open display");
}

#[test]
fn no_display_is_one_line_and_bad_arguments_come_first() {
    let home = Home::new();
    home.run("").said(1, "DISPLAY is not set");
    home.run("-display nonsense").said(1, "cannot open display 'nonsense'");
    home.run("-hexagno").said(2, "unknown option '-hexagno'");
    home.run("width=1001").said(2, "from 2 to 1000");
    assert!(home.run("-help").quiet().starts_with("Usage: xbomb"));
    assert_eq!(home.run("--version").quiet(), format!("xbomb {}\n", env!("CARGO_PKG_VERSION")));
}
