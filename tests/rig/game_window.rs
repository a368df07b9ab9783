use std::io::{Read, read_to_string};
use std::process::{Command, Stdio};

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{self, ClientMessageEvent, ConnectionExt as _, EventMask, InputFocus, Window};
use xkeysym::Keysym;

use super::{COVERED, Ending, Picture, Pixel, Process, Xvfb, wait_for, wait_until};

pub const LEFT: u8 = 1;
pub const MIDDLE: u8 = 2;
pub const RIGHT: u8 = 3;

/// A running xbomb and its window.
pub struct GameWindow<'a> {
    pub screen: &'a Xvfb,
    pub process: Process,
    pub window: Window,
}

fn rest_of(pipe: Option<impl Read>) -> String {
    pipe.map(|pipe| read_to_string(pipe).unwrap()).unwrap_or_default()
}

impl Process {
    #[track_caller]
    pub fn ending(mut self) -> Ending {
        let status = wait_for("the program to end", || self.0.try_wait().unwrap()).code();
        Ending { status, out: rest_of(self.0.stdout.take()), errors: rest_of(self.0.stderr.take()) }
    }
}

impl<'a> GameWindow<'a> {
    /// Returns once the window is painted and has the keyboard.
    #[track_caller]
    pub fn start(screen: &'a Xvfb, command: &mut Command) -> Self {
        let game = Self::start_unseen(screen, command);
        game.focus();
        game
    }

    #[track_caller]
    pub fn start_unseen(screen: &'a Xvfb, command: &mut Command) -> Self {
        screen.park();
        let mut process =
            Process::start(command.env("DISPLAY", &screen.name).stdout(Stdio::piped()).stderr(Stdio::piped()));
        let window = wait_for("a window", || {
            assert!(process.0.try_wait().unwrap().is_none(), "it ended: {}", rest_of(process.0.stderr.take()));
            screen.window_of(&process)
        });
        Self { screen, process, window }
    }

    pub fn focus(&self) {
        wait_until("the window to show", || self.screen.is_shown(self.window));
        self.screen.x.set_input_focus(InputFocus::POINTER_ROOT, self.window, x11rb::CURRENT_TIME).unwrap();
        self.settle();
    }

    pub fn send_protocol(&self, name: &str) {
        let data = [self.screen.atom(name), x11rb::CURRENT_TIME, self.window, 0, 0];
        let message = ClientMessageEvent::new(32, self.window, self.screen.atom("WM_PROTOCOLS"), data);
        self.screen.x.send_event(false, self.window, EventMask::NO_EVENT, message).unwrap();
        self.screen.x.flush().unwrap();
    }

    pub fn ping(&self) {
        self.send_protocol("_NET_WM_PING");
        let is_answer = |event| matches!(event, Event::ClientMessage(own) if own.data.as_data32()[2] == self.window);
        wait_until("an answer to a ping", || {
            assert!(!self.process.status("State").starts_with('Z'), "the game has ended");
            std::iter::from_fn(|| self.screen.x.poll_for_event().unwrap()).any(is_answer)
        });
    }

    /// Waits until all the input so far has been handled, thought about and painted. An answer
    /// shows that the input was read, and that the server has drawn what was sent before it. A game
    /// that seems to rest may be waiting for the server with a job's answer unread, hence two rounds.
    pub fn settle(&self) {
        self.ping();
        for _ in 0..2 {
            wait_until("the game to rest", || self.process.is_at_rest());
            self.ping();
        }
    }

    pub fn picture(&self) -> Picture {
        self.settle();
        self.screen.picture(self.window)
    }

    pub fn frame(&self) -> xproto::Rectangle {
        self.settle();
        self.screen.frame(self.window)
    }

    pub fn size(&self) -> (u16, u16) {
        let frame = self.frame();
        (frame.width, frame.height)
    }

    /// The middle of every cell, while all are covered.
    pub fn cells(&self, columns: usize) -> Vec<Pixel> {
        self.picture().cells(COVERED, columns)
    }

    pub fn point(&self, (x, y): Pixel) {
        let frame = self.screen.frame(self.window);
        self.screen.point(frame.x + x, frame.y + y);
    }

    pub fn click(&self, button: u8, spot: Pixel) {
        self.point(spot);
        self.screen.click(button);
    }

    /// Presses these keys one after another.
    pub fn keys(&self, symbols: &[Keysym]) {
        for &symbol in symbols {
            self.screen.press(&self.screen.keycodes(symbol));
        }
    }

    pub fn type_text(&self, text: &str) {
        self.keys(&text.chars().map(Keysym::from_char).collect::<Vec<_>>());
    }

    /// By the keyboard, with the rows counted from 0.
    pub fn choose_from_more(&self, row: usize) {
        self.keys(&[&[Keysym::F10, Keysym::Left][..], &vec![Keysym::Down; row], &[Keysym::Return]].concat());
    }

    pub fn resize(&self, width: u32, height: u32) {
        let size = xproto::ConfigureWindowAux::new().width(width).height(height);
        self.screen.x.configure_window(self.window, &size).unwrap();
    }

    /// Closes the window as a window manager would.
    #[track_caller]
    pub fn close(self) -> Ending {
        self.send_protocol("WM_DELETE_WINDOW");
        self.process.ending()
    }
}
