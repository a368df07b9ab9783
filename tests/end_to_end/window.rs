use std::time::Duration;

use x11rb::protocol::xproto::{ClientMessageEvent, ConnectionExt as _, EventMask};

use crate::rig::{COVERED, GameWindow, Home, RIGHT, Xvfb, wait_until};
use crate::*;

#[test]
fn the_window_tells_the_desktop_what_it_is() {
    let screen = Xvfb::new();
    let home = Home::new();
    let game = GameWindow::start(&screen, &mut home.xbomb(""));
    assert_eq!(screen.property(game.window, "WM_CLASS"), b"xbomb\0XBomb\0");
    assert_eq!(screen.property(game.window, "WM_NAME"), b"xbomb");
    wait_until("its picture", || screen.numbers(game.window, "_NET_WM_ICON").len() == 2 + 40 * 40);
    assert_eq!(screen.numbers(game.window, "WM_NORMAL_HINTS").len(), 18);
    assert!(screen.numbers(game.window, "WM_PROTOCOLS").contains(&screen.atom("WM_DELETE_WINDOW")));

    let game = GameWindow::start(&screen, &mut home.xbomb("-name mine -title Сапёр -geom 500x400-10-20"));
    assert_eq!(screen.property(game.window, "WM_CLASS"), b"mine\0XBomb\0");
    assert_eq!(screen.property(game.window, "_NET_WM_NAME"), "Сапёр".as_bytes());
    assert_eq!(screen.property(game.window, "_NET_WM_ICON_NAME"), "Сапёр".as_bytes());
    let frame = game.frame();
    assert_eq!((frame.x, frame.y, frame.width, frame.height), (1090, 780, 500, 400));
}

#[test]
fn any_size_is_kept_and_the_board_fills_it() {
    let screen = Xvfb::with("3500x3000x24", "");
    let home = Home::new();
    let game = GameWindow::start(&screen, &mut home.xbomb("-hexagon"));
    let first = game.picture();
    let (width, height) = game.size();
    for (width, height) in [(1, 1), (5000, 5000), (3, 2000), (3500, 3000)] {
        game.resize(width.into(), height.into());
        assert_eq!(game.size(), (width, height));
    }
    assert!(game.picture().count(COVERED) > 3500 * 3000 / 2);
    game.resize(width.into(), height.into());
    assert!(game.picture() == first);
    game.resize(700, 600);
    game.type_text("3");
    assert_eq!(game.size(), (700, 600));
    game.close().quiet();
}

#[test]
fn a_new_level_gets_its_own_size_which_fits_a_small_screen() {
    let screen = Xvfb::with("1366x768x24", "");
    let home = Home::new();
    let game = GameWindow::start(&screen, &mut home.xbomb(""));
    let easy = game.size();
    for keys in ["3", "H", "T"] {
        game.type_text(keys);
        game.settle();
        let (width, height) = game.size();
        assert!(easy.0 < width && width <= 1366 && height < 720 && game.cells(30).len() == 480, "{keys}");
    }
}

#[test]
fn what_was_patched_equals_what_is_painted_afresh() {
    let screen = Xvfb::new();
    let home = Home::new();
    for grid in GRIDS {
        let (game, cells) = small_board(&screen, &home, grid);
        for (button, cell) in [(LEFT, 0), (RIGHT, 7), (RIGHT, 15), (RIGHT, 15), (LEFT, 9)] {
            game.click(button, cells[cell]);
        }
        screen.park();
        let patched = game.picture();
        screen.x.unmap_window(game.window).unwrap();
        screen.x.map_window(game.window).unwrap();
        assert!(game.picture() == patched, "{grid}");
    }
}

#[test]
fn nothing_wakes_it_while_the_clock_is_stopped() {
    let screen = Xvfb::new();
    let home = Home::new();
    let game = GameWindow::start(&screen, &mut home.xbomb(LONG_GAME));
    // Longer than a tick of the clock, so that a running one could never pass.
    let sleeps_on = || {
        let before = game.process.wakeups();
        std::thread::sleep(Duration::from_millis(1100));
        game.process.wakeups() == before
    };
    click_middle(&game);
    assert!(!sleeps_on());
    game.type_text("p");
    wait_until("a pause with no wake-up", sleeps_on);
}

#[test]
fn under_a_window_manager_it_starts_iconic_and_pauses_when_iconified() {
    const ICONIC: u32 = 3;
    let screen = Xvfb::new();
    let home = Home::new();
    let _manager = screen.window_manager(&home);
    let game = GameWindow::start_unseen(&screen, &mut home.xbomb("-3 -iconic -seed 1"));
    let restore = || {
        wait_until("an icon", || screen.numbers(game.window, "WM_STATE").first() == Some(&ICONIC));
        wait_until("the window to go", || !screen.is_shown(game.window));
        screen.x.map_window(game.window).unwrap();
        game.focus();
    };
    wait_until("its picture", || !screen.numbers(game.window, "_NET_WM_ICON").is_empty());
    restore();
    wait_until("the board", || game.cells(30).len() == 480);
    game.type_text(" ");
    wait_until("a first move", || game.picture().shows(ONE));

    let iconify = ClientMessageEvent::new(32, game.window, screen.atom("WM_CHANGE_STATE"), [ICONIC, 0, 0, 0, 0]);
    screen.x.send_event(false, screen.root, EventMask::SUBSTRUCTURE_REDIRECT, iconify).unwrap();
    restore();
    assert!(game.cells(30).is_empty());
    game.type_text("p");
    wait_until("the board", || game.picture().shows(ONE));
    game.close().quiet();
}
