//! The window's size and place, on screens of several monitors.

use x11rb::protocol::randr::{ConnectionExt as _, MonitorInfo};
use x11rb::protocol::xproto::{ClientMessageEvent, ConfigureWindowAux, ConnectionExt, EventMask, Rectangle};

use crate::rig::{GameWindow, Home, Xvfb, wait_until};

const LARGE: Rectangle = Rectangle { x: 0, y: 0, width: 1920, height: 1080 };
const SMALL: Rectangle = Rectangle { x: 1920, y: 0, width: 1366, height: 768 };

fn set_monitor(screen: &Xvfb, name: &str, Rectangle { x, y, width, height }: Rectangle) {
    // A monitor that takes the output replaces the one that stood for the whole screen.
    let outputs = screen.x.randr_get_screen_resources(screen.root).unwrap().reply().unwrap().outputs;
    let outputs = if x == 0 { outputs } else { Vec::new() };
    let name = screen.atom(name);
    let _ = screen.x.randr_delete_monitor(screen.root, name).unwrap().check();
    let monitor = MonitorInfo {
        name,
        primary: false,
        automatic: false,
        x,
        y,
        width,
        height,
        width_in_millimeters: 1,
        height_in_millimeters: 1,
        outputs,
    };
    screen.x.randr_set_monitor(screen.root, monitor).unwrap().check().unwrap();
}

fn two_monitors() -> Xvfb {
    let screen = Xvfb::with("3286x1080x24", "");
    set_monitor(&screen, "large", LARGE);
    set_monitor(&screen, "small", SMALL);
    screen
}

#[track_caller]
fn wait_until_on(monitor: Rectangle, game: &GameWindow, least_width: u16) {
    wait_until("the window to lie on its monitor", || {
        let own = game.frame();
        let is_inside =
            |start: i16, length: u16, low: i16, room: u16| start >= low && start + length as i16 <= low + room as i16;
        own.width >= least_width
            && is_inside(own.x, own.width, monitor.x, monitor.width)
            && is_inside(own.y, own.height, monitor.y, monitor.height)
    });
}

#[test]
fn the_window_stays_on_its_monitor_through_every_game() {
    for has_manager in [false, true] {
        let screen = two_monitors();
        let home = Home::new();
        let _manager = has_manager.then(|| screen.window_manager(&home));
        for (geometry, monitor) in [("-0-0", SMALL), ("+1400+500", LARGE), ("+2700+100", SMALL)] {
            let game = GameWindow::start(&screen, &mut home.xbomb(&format!("-square -1 -geometry {geometry}")));
            wait_until_on(monitor, &game, 0);
            for key in ["3", "T"] {
                game.type_text(key);
                wait_until_on(monitor, &game, 500);
            }
        }
    }
}

#[test]
fn it_opens_under_the_pointer_and_follows_a_move_and_a_new_arrangement() {
    let screen = two_monitors();
    let home = Home::new();
    let game = GameWindow::start(&screen, &mut home.xbomb("-triangle -3"));
    wait_until_on(SMALL, &game, 500);
    let on_small = game.size();
    screen.x.configure_window(game.window, &ConfigureWindowAux::new().x(0).y(0)).unwrap();
    game.type_text("13");
    assert!(game.size().1 > SMALL.height && on_small.1 < SMALL.height);
    let shrunk = Rectangle { width: 1024, height: 600, ..LARGE };
    set_monitor(&screen, "large", shrunk);
    wait_until_on(shrunk, &game, 0);
}

#[test]
fn after_maximising_and_restoring_a_new_level_gets_its_size() {
    const TOGGLE: u32 = 2;
    let screen = Xvfb::new();
    let home = Home::new();
    let _manager = screen.window_manager(&home);
    let game = GameWindow::start(&screen, &mut home.xbomb(""));
    let easy = game.size();
    let [across, down] = ["HORZ", "VERT"].map(|way| screen.atom(&format!("_NET_WM_STATE_MAXIMIZED_{way}")));
    for is_restored in [false, true] {
        let toggle =
            ClientMessageEvent::new(32, game.window, screen.atom("_NET_WM_STATE"), [TOGGLE, across, down, 1, 0]);
        screen.x.send_event(false, screen.root, EventMask::SUBSTRUCTURE_REDIRECT, toggle).unwrap();
        wait_until("the other size", || (game.size() == easy) == is_restored);
    }
    game.type_text("3");
    wait_until("a wider window", || game.size().0 > easy.0);
    game.close().quiet();
    assert!(!home.read(".local/state/xbomb/preferences.json").replace(' ', "").contains("\"window\":["));
}
