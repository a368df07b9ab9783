//! What a window manager, a screen saver and a settings daemon tell the window.

use x11rb::connection::Connection;
use x11rb::protocol::sync::ConnectionExt as _;
use x11rb::protocol::xfixes::ConnectionExt as _;
use x11rb::protocol::xproto::{
    AtomEnum, ClientMessageEvent, ConnectionExt, CreateWindowAux, EventMask, InputFocus, PropMode, Rectangle,
    ScreenSaver, Window, WindowClass,
};
use x11rb::wrapper::ConnectionExt as _;
use xkeysym::Keysym;

use crate::rig::{COVERED, GameWindow, Home, LEFT, RIGHT, Xvfb, wait_until};
use crate::{LONG_GAME, MARKED, ONE, click_middle, small_board};

/// It is as large as the screen, and not yet shown.
fn other_window(screen: &Xvfb) -> Window {
    let window = screen.x.generate_id().unwrap();
    screen
        .x
        .create_window(
            0,
            window,
            screen.root,
            0,
            0,
            1600,
            1200,
            0,
            WindowClass::INPUT_OUTPUT,
            0,
            &CreateWindowAux::new(),
        )
        .unwrap();
    window
}

#[test]
fn the_game_pauses_whenever_it_is_said_to_be_out_of_sight() {
    const WITHDRAWN: u32 = 0;
    let screen = Xvfb::new();
    let home = Home::new();
    let game = GameWindow::start(&screen, &mut home.xbomb(LONG_GAME));
    click_middle(&game);
    let x = &screen.x;
    let cover = other_window(&screen);
    let set = |name: &str, value: u32| {
        _ = x.change_property32(PropMode::REPLACE, game.window, screen.atom(name), AtomEnum::ATOM, &[value]).unwrap()
    };
    set("_NET_WM_STATE", screen.atom("_NET_WM_STATE_FOCUSED"));
    let ways: [&dyn Fn(); 4] = [
        &|| set("_NET_WM_STATE", screen.atom("_NET_WM_STATE_HIDDEN")),
        &|| set("WM_STATE", WITHDRAWN),
        &|| {
            for mode in [ScreenSaver::ACTIVE, ScreenSaver::RESET] {
                x.force_screen_saver(mode).unwrap();
            }
        },
        &|| _ = (x.map_window(cover).unwrap(), x.unmap_window(cover).unwrap()),
    ];
    for (way, hide) in ways.into_iter().enumerate() {
        assert!(game.picture().shows(ONE), "before way {way}");
        hide();
        assert!(!game.picture().shows(ONE), "way {way}");
        game.type_text("p");
    }
}

#[test]
fn a_button_whose_release_went_elsewhere_is_not_stuck() {
    let screen = Xvfb::new();
    let home = Home::new();
    let (game, cells) = small_board(&screen, &home, "square");
    // Leaving the screen ends the window's grab. With its parent gone, it is not itself unmapped.
    let frame = other_window(&screen);
    screen.x.map_window(frame).unwrap();
    screen.x.reparent_window(game.window, frame, 0, 0).unwrap();
    game.focus();
    game.point(cells[0]);
    screen.button(LEFT, true);
    game.settle();
    screen.x.unmap_window(frame).unwrap();
    screen.button(LEFT, false);
    screen.x.map_window(frame).unwrap();
    game.click(RIGHT, cells[7]);
    assert!(game.picture().shows(MARKED) && game.cells(4).len() == 15);
}

#[test]
fn a_menu_closes_when_the_focus_leaves() {
    let screen = Xvfb::new();
    let home = Home::new();
    let game = GameWindow::start(&screen, &mut home.xbomb(""));
    let closed = game.picture();
    game.keys(&[Keysym::F10]);
    assert!(game.picture() != closed);
    screen.x.set_input_focus(InputFocus::NONE, x11rb::NONE, x11rb::CURRENT_TIME).unwrap();
    assert!(game.picture() == closed);
}

/// Makes `holder` publish these whole numbers, and announces it as a settings daemon does.
fn publish(screen: &Xvfb, holder: Window, settings: &[(&str, u32)]) {
    let mut bytes = [0, 0, settings.len() as u32].map(u32::to_le_bytes).concat();
    for (name, value) in settings {
        bytes.extend([0, 0, name.len() as u8, 0].iter().chain(name.as_bytes()));
        bytes.resize(bytes.len().next_multiple_of(4) + 4, 0);
        bytes.extend(value.to_le_bytes());
    }
    let x = &screen.x;
    let property = screen.atom("_XSETTINGS_SETTINGS");
    let selection = screen.atom("_XSETTINGS_S0");
    x.change_property8(PropMode::REPLACE, holder, property, property, &bytes).unwrap();
    if x.get_selection_owner(selection).unwrap().reply().unwrap().owner != holder {
        x.set_selection_owner(holder, selection, x11rb::CURRENT_TIME).unwrap();
        let news = ClientMessageEvent::new(32, screen.root, screen.atom("MANAGER"), [0, selection, holder, 0, 0]);
        x.send_event(false, screen.root, EventMask::STRUCTURE_NOTIFY, news).unwrap();
    }
}

#[test]
fn xsettings_are_followed_at_the_start_and_after_unless_the_user_chose() {
    let screen = Xvfb::with("2400x1800x24", "");
    let home = Home::new();
    let holder = other_window(&screen);
    let picture_of = |line: &str| GameWindow::start(&screen, &mut home.xbomb(line)).picture();
    let plain = picture_of("");
    let large_and_dark = picture_of("-scale 2 -theme dark");
    let game = GameWindow::start(&screen, &mut home.xbomb(""));
    let settings = [("Xft/DPI", 192 * 1024), ("Gtk/ApplicationPreferDarkTheme", 1)];
    publish(&screen, holder, &settings);
    assert!(game.picture() == large_and_dark);
    publish(&screen, holder, &[]);
    assert!(game.picture() == plain);
    drop(game);
    publish(&screen, holder, &settings);
    assert!(picture_of("") == large_and_dark);
    assert!(picture_of("-scale 1 -theme classic").shows(COVERED));
    assert!(home.run(&format!("-resources -display {}", screen.name)).quiet().contains("XSETTINGS"));
}

#[test]
fn with_no_theme_the_pointer_is_not_the_roots() {
    let screen = Xvfb::new();
    let home = Home::new();
    screen.x.xfixes_query_version(5, 0).unwrap().reply().unwrap();
    let pointer = || screen.x.xfixes_get_cursor_image().unwrap().reply().unwrap();
    let game = GameWindow::start(&screen, home.xbomb("").env("XCURSOR_PATH", home.root()));
    let of_root = pointer();
    game.point((99, 99));
    game.settle();
    assert!(pointer().cursor_image != of_root.cursor_image && pointer().yhot <= 1);
}

#[test]
fn under_nohup_it_outlives_a_hangup() {
    let screen = Xvfb::new();
    let home = Home::new();
    let game = GameWindow::start(&screen, &mut home.shell("exec nohup $0"));
    game.process.signal(rustix::process::Signal::HUP);
    game.type_text("2");
    assert_eq!(game.cells(16).len(), 256);
}

#[test]
fn a_change_of_dpi_or_a_window_scale_overrules_the_dpi_of_the_resources() {
    let screen = Xvfb::with("2400x1800x24", "");
    let home = Home::new();
    let holder = other_window(&screen);
    let large = GameWindow::start(&screen, &mut home.xbomb("-scale 2")).picture();
    screen.set_resources("RESOURCE_MANAGER", Some("Xft.dpi: 96"));
    publish(&screen, holder, &[("Xft/DPI", 96 * 1024)]);
    let game = GameWindow::start(&screen, &mut home.xbomb(""));
    publish(&screen, holder, &[("Xft/DPI", 192 * 1024)]);
    assert!(game.picture() == large);
    drop(game);
    publish(&screen, holder, &[("Gdk/WindowScalingFactor", 2)]);
    assert!(GameWindow::start(&screen, &mut home.xbomb("")).picture() == large);
}

#[test]
fn it_gives_its_type_and_the_time_of_the_last_input() {
    let screen = Xvfb::new();
    let home = Home::new();
    let game = GameWindow::start(&screen, home.xbomb(LONG_GAME).env("DESKTOP_STARTUP_ID", "menu-7_TIME5"));
    assert_eq!(screen.numbers(game.window, "_NET_WM_WINDOW_TYPE"), [screen.atom("_NET_WM_WINDOW_TYPE_NORMAL")]);
    assert_eq!(screen.numbers(game.window, "_NET_WM_USER_TIME"), [5]);
    click_middle(&game);
    assert!(screen.numbers(game.window, "_NET_WM_USER_TIME")[0] > 5);
}

#[test]
fn it_answers_a_sync_request_once_the_new_size_is_painted() {
    let screen = Xvfb::new();
    let home = Home::new();
    let game = GameWindow::start(&screen, &mut home.xbomb(""));
    screen.x.sync_initialize(3, 1).unwrap().reply().unwrap();
    let counter = screen.numbers(game.window, "_NET_WM_SYNC_REQUEST_COUNTER")[0];
    let value = || screen.x.sync_query_counter(counter).unwrap().reply().unwrap().counter_value.lo;
    let data = [screen.atom("_NET_WM_SYNC_REQUEST"), 0, 77, 0, 0];
    let request = ClientMessageEvent::new(32, game.window, screen.atom("WM_PROTOCOLS"), data);
    screen.x.send_event(false, game.window, EventMask::NO_EVENT, request).unwrap();
    game.settle();
    assert_eq!(value(), 0);
    game.resize(700, 700);
    game.settle();
    assert_eq!(value(), 77);
}

#[test]
fn under_a_window_manager_a_wider_screen_leaves_the_window_where_it_was() {
    let screen = Xvfb::new();
    let home = Home::new();
    let _manager = screen.window_manager(&home);
    let game = GameWindow::start(&screen, &mut home.xbomb("-3 -seed 1 -geometry +400+100"));
    game.type_text(" s");
    game.settle();
    let before = game.frame();
    game.type_text("v");
    wait_until("the window to make room", || game.frame().width > before.width && game.frame().x < before.x);
    game.type_text("v");
    let is_back = |frame: Rectangle| frame.x == before.x && frame.y == before.y && frame.width == before.width;
    wait_until("the window to come back", || is_back(game.frame()));
}
