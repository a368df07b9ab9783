//! Copy and paste, with xclip as the other program.

use std::process::Stdio;

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{self, Atom, AtomEnum, ClientMessageEvent, ConnectionExt, EventMask, PropMode};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;
use xkeysym::Keysym;

use crate::rig::{Ending, GameWindow, Home, LEFT, MIDDLE, Process, Xvfb, wait_for, wait_until};
use crate::{ONE, SURE_WIN, shows_alarm, small_board, win};

fn offer(screen: &Xvfb, home: &Home, selection: &str, text: &str) -> Process {
    offer_as("UTF8_STRING", screen, home, selection, text.as_bytes())
}

fn offer_as(target: &str, screen: &Xvfb, home: &Home, selection: &str, text: &[u8]) -> Process {
    let owner = || screen.x.get_selection_owner(screen.atom(selection)).unwrap().reply().unwrap().owner;
    let before = owner();
    home.write("offered", text);
    let mut command = home.command("xclip");
    command
        .args([
            "-quiet",
            "-target",
            target,
            "-display",
            &screen.name,
            "-selection",
            &selection.to_lowercase(),
            "offered",
        ])
        .stderr(Stdio::null());
    let xclip = Process::start(&mut command);
    wait_until("xclip", || ![before, x11rb::NONE].contains(&owner()));
    xclip
}

fn press_with(game: &GameWindow, modifier: Keysym, key: Keysym) {
    game.screen.press(&[game.screen.keycodes(modifier), game.screen.keycodes(key)].concat());
    game.settle();
}

fn copied(game: &GameWindow, home: &Home) -> String {
    press_with(game, Keysym::Control_L, Keysym::c);
    Ending::of(home.command("xclip").args(["-o", "-display", &game.screen.name, "-selection", "clipboard"])).quiet()
}

#[test]
fn a_name_is_pasted_in_all_three_ways() {
    let screen = Xvfb::new();
    let home = Home::new();
    let _offers = [offer(&screen, &home, "CLIPBOARD", "Zoë\nsecond line"), offer(&screen, &home, "PRIMARY", "李")];
    let game = GameWindow::start(&screen, &mut home.xbomb(SURE_WIN));
    win(&game);
    game.point((200, 200));
    game.keys(&[Keysym::Return]);
    let ways: [&dyn Fn(); 3] = [&|| press_with(&game, Keysym::Control_L, Keysym::v), &|| screen.click(MIDDLE), &|| {
        press_with(&game, Keysym::Shift_L, Keysym::Insert)
    }];
    for paste in ways {
        let before = game.picture();
        paste();
        wait_until("the text", || game.picture() != before);
    }
    game.close().quiet();
    assert_eq!(home.scores()[0]["name"], "Zoë李Zoë");
}

#[test]
fn the_position_is_copied_and_a_pasted_board_is_played_or_studied() {
    let screen = Xvfb::new();
    let home = Home::new();
    let (game, cells) = small_board(&screen, &home, "square");
    game.click(LEFT, cells[15]);
    assert_eq!(copied(&game, &home), "square 4x4 2\n....\n....\n..21\n..10\n");
    // The comments make it so long that it comes in pieces.
    let long = format!("{}hexagon 3x2 1\no..\n..*\n", "# a comment\n".repeat(99_000));
    for (text, expected) in
        [(&long[..], "hexagon 3x2 1\n001\n01F\n"), ("Help!\n3x2x1\n1 ? ?\n1 ? ?", "square 3x2 1\n1..\n1..\n")]
    {
        let _xclip = offer(&screen, &home, "CLIPBOARD", text);
        let before = game.picture().count(ONE);
        press_with(&game, Keysym::Control_L, Keysym::v);
        wait_until("the board", || game.picture().count(ONE) != before);
        assert_eq!(copied(&game, &home), expected);
    }
    game.close().quiet();
}

#[test]
fn an_empty_clipboard_is_reported() {
    let screen = Xvfb::new();
    let home = Home::new();
    let game = GameWindow::start(&screen, &mut home.xbomb(""));
    press_with(&game, Keysym::Control_L, Keysym::v);
    wait_until("a notice", || shows_alarm(&game));
}

#[test]
fn a_paste_over_the_limit_is_refused_and_leaves_the_other_program_free_for_the_next() {
    let screen = Xvfb::new();
    let home = Home::new();
    let game = GameWindow::start(&screen, &mut home.xbomb(""));
    let text = "# a comment\n".repeat(3_000_000);
    let _xclip = offer(&screen, &home, "CLIPBOARD", &text);
    press_with(&game, Keysym::Control_L, Keysym::v);
    wait_until("a notice", || shows_alarm(&game));
    let fetch = ["60", "xclip", "-o", "-display", &screen.name, "-selection", "clipboard"];
    assert!(Ending::of(home.command("timeout").args(fetch)).quiet() == text);
}

#[test]
fn a_pasted_screenshot_opens_beside_its_reading() {
    let screen = Xvfb::new();
    let home = Home::new();
    let shot = GameWindow::start(&screen, &mut home.xbomb("-seed 2 -xrm *motion:off"));
    shot.click(LEFT, shot.cells(8)[27]);
    let position = copied(&shot, &home);
    let _xclip = offer_as("image/png", &screen, &home, "CLIPBOARD", &shot.picture().as_png());
    shot.close().quiet();
    let game = GameWindow::start(&screen, &mut home.xbomb("-hexagon"));
    press_with(&game, Keysym::Control_L, Keysym::v);
    wait_until("the reading", || game.picture().shows(ONE));
    assert_eq!(copied(&game, &home), position);
}

/// Another program, which owns a selection.
struct Peer {
    x: RustConnection,
    window: xproto::Window,
}

impl Peer {
    fn owning(selection: Atom, screen: &Xvfb) -> Self {
        let (x, _) = x11rb::connect(Some(&screen.name)).unwrap();
        let window = x.generate_id().unwrap();
        let root = x.setup().roots[0].root;
        x.create_window(0, window, root, 0, 0, 1, 1, 0, xproto::WindowClass::INPUT_ONLY, 0, &Default::default())
            .unwrap();
        x.set_selection_owner(window, selection, x11rb::CURRENT_TIME).unwrap().check().unwrap();
        Self { x, window }
    }

    fn next_event(&self) -> Event {
        self.x.flush().unwrap();
        wait_for("an event", || self.x.poll_for_event().unwrap())
    }

    fn next_request(&self) -> xproto::SelectionRequestEvent {
        wait_for("a request", || {
            if let Event::SelectionRequest(request) = self.next_event() { Some(request) } else { None }
        })
    }

    fn answer(&self, request: xproto::SelectionRequestEvent) {
        let xproto::SelectionRequestEvent { time, requestor, selection, target, property, .. } = request;
        let response_type = xproto::SELECTION_NOTIFY_EVENT;
        let answer =
            xproto::SelectionNotifyEvent { response_type, sequence: 0, time, requestor, selection, target, property };
        self.x.send_event(false, requestor, EventMask::NO_EVENT, answer).unwrap().check().unwrap();
    }
}

#[test]
fn a_clipboard_manager_is_handed_what_was_copied() {
    let screen = Xvfb::new();
    let home = Home::new();
    let manager = Peer::owning(screen.atom("CLIPBOARD_MANAGER"), &screen);
    let [list, text, refused] = ["LIST", "KEPT", "REFUSED"].map(|name| screen.atom(name));
    let pairs = [screen.atom("UTF8_STRING"), text, screen.atom("image/png"), refused];
    let [clipboard, multiple, pair] = ["CLIPBOARD", "MULTIPLE", "ATOM_PAIR"].map(|name| screen.atom(name));
    let (game, _) = small_board(&screen, &home, "square");
    let position = copied(&game, &home);
    game.send_protocol("WM_DELETE_WINDOW");
    let request = manager.next_request();
    manager.x.change_property32(PropMode::REPLACE, manager.window, list, pair, &pairs).unwrap();
    manager.x.convert_selection(manager.window, clipboard, multiple, list, request.time).unwrap();
    assert!(matches!(manager.next_event(), Event::SelectionNotify(answer) if answer.property == list));
    manager.answer(request);
    game.process.ending().quiet();
    let read = |property| {
        manager.x.get_property(false, manager.window, property, AtomEnum::ANY, 0, 99).unwrap().reply().unwrap()
    };
    assert_eq!((request.target, read(text).value), (screen.atom("SAVE_TARGETS"), position.into_bytes()));
    assert_eq!(read(list).value32().unwrap().last(), Some(x11rb::NONE));
}

/// A type that is offered, with its bytes. One that has none is refused when it is asked for.
type Offer<'a> = (&'a str, Option<&'a [u8]>);

/// How a drag from `Peer` went.
#[derive(Debug, PartialEq)]
struct Dragged {
    was_welcome: bool,
    was_taken: bool,
}

impl Peer {
    fn next_message(&self, kind: Atom, offers: &[(Atom, Option<&[u8]>)], screen: &Xvfb) -> [u32; 5] {
        loop {
            match self.next_event() {
                Event::ClientMessage(message) if message.type_ == kind => return message.data.as_data32(),
                Event::SelectionRequest(request) => {
                    match offers.iter().find(|(target, _)| *target == request.target).and_then(|(_, bytes)| *bytes) {
                        Some(bytes) => self.send_in_pieces(request, bytes, screen),
                        // As Qt does.
                        None => self.answer(xproto::SelectionRequestEvent { target: 0, property: 0, ..request }),
                    }
                }
                _ => {}
            }
        }
    }

    fn send_in_pieces(&self, request: xproto::SelectionRequestEvent, bytes: &[u8], screen: &Xvfb) {
        let xproto::SelectionRequestEvent { requestor, property, target, .. } = request;
        self.x.change_property32(PropMode::REPLACE, requestor, property, screen.atom("INCR"), &[0]).unwrap();
        self.answer(request);
        for piece in bytes.chunks(50_000).chain([&[][..]]) {
            wait_until("the last piece to be taken", || {
                self.x.get_property(false, requestor, property, AtomEnum::ANY, 0, 0).unwrap().reply().unwrap().type_
                    == 0
            });
            self.x.change_property8(PropMode::REPLACE, requestor, property, target, piece).unwrap();
        }
    }

    fn drag(offers: &[Offer], game: &GameWindow, screen: &Xvfb) -> Dragged {
        let source = Self::owning(screen.atom("XdndSelection"), screen);
        let offers: Vec<_> = offers.iter().map(|&(name, bytes)| (screen.atom(name), bytes)).collect();
        let types: Vec<Atom> = offers.iter().map(|&(target, _)| target).collect();
        let list = screen.atom("XdndTypeList");
        source.x.change_property32(PropMode::REPLACE, source.window, list, AtomEnum::ATOM, &types).unwrap();
        let send = |kind, flags, first| {
            let event =
                ClientMessageEvent::new(32, game.window, screen.atom(kind), [source.window, flags, first, 0, 0]);
            source.x.send_event(false, game.window, EventMask::NO_EVENT, event).unwrap();
        };
        send("XdndEnter", 5 << 24 | u32::from(types.len() > 1), types[0]);
        send("XdndPosition", 0, 0);
        let status = source.next_message(screen.atom("XdndStatus"), &offers, screen);
        send("XdndDrop", 0, 0);
        let finished = source.next_message(screen.atom("XdndFinished"), &offers, screen);
        Dragged { was_welcome: status[1] & 1 == 1, was_taken: finished[1] & 1 == 1 }
    }
}

#[test]
fn a_file_a_text_or_a_picture_that_is_dropped_on_the_window_opens() {
    let screen = Xvfb::new();
    let home = Home::new();
    let shot = GameWindow::start(&screen, &mut home.xbomb("-seed 2 -xrm *motion:off"));
    shot.click(LEFT, shot.cells(8)[27]);
    let position = copied(&shot, &home);
    let picture = shot.picture().as_png();
    shot.close().quiet();
    home.write("my board", &position);
    let address = format!("file://{}/my%20board\r\n", home.root().display());
    let page = Some(&b"https://example.org/shot.png"[..]);
    let drags: [&[Offer]; 3] = [
        &[("text/uri-list", Some(address.as_bytes()))],
        &[("text/uri-list", None), ("text/plain", Some(position.as_bytes()))],
        &[("text/uri-list", page), ("text/plain", page), ("text/html", page), ("image/png", Some(&picture))],
    ];
    for offers in drags {
        let game = GameWindow::start(&screen, &mut home.xbomb("-hexagon"));
        assert_eq!(Peer::drag(offers, &game, &screen), Dragged { was_welcome: true, was_taken: true });
        wait_until("the board", || game.picture().shows(ONE));
        assert_eq!(copied(&game, &home), position);
    }
}

#[test]
fn the_source_of_a_drag_hears_when_it_is_of_no_use() {
    let screen = Xvfb::new();
    let home = Home::new();
    let game = GameWindow::start(&screen, &mut home.xbomb(""));
    let colour = Peer::drag(&[("application/x-color", Some(b"red"))], &game, &screen);
    assert_eq!(colour, Dragged { was_welcome: false, was_taken: false });
    let refused = Peer::drag(&[("image/png", None)], &game, &screen);
    assert_eq!(refused, Dragged { was_welcome: true, was_taken: false });
    wait_until("the notice", || shows_alarm(&game));
}
