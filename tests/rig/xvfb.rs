use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::sync::Mutex;

use rustix::process::Signal;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{self, Atom, AtomEnum, ConnectionExt as _, EventMask, PropMode, Window};
use x11rb::protocol::xtest::ConnectionExt as _;
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;
use xkeysym::Keysym;

use super::{Ending, Home, Picture, Process, wait_until};

/// A server that is stopping must not remove the socket of one that has just taken its number.
static DISPLAY_NUMBERS: Mutex<()> = Mutex::new(());

/// One Xvfb, with its mouse and keyboard.
pub struct Xvfb {
    pub name: String,
    pub x: RustConnection,
    pub root: Window,
    server: Process,
}

impl Xvfb {
    pub fn new() -> Self {
        Self::with("1600x1200x24", "")
    }

    pub fn with(size: &str, options: &str) -> Self {
        let _alone = DISPLAY_NUMBERS.lock();
        let mut command = Command::new("Xvfb");
        command.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor", "-extension", "GLX"]);
        command.args(["-screen", "0", size]).args(options.split_whitespace());
        let mut server = Process::start(command.stdout(Stdio::piped()).stderr(Stdio::null()));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().expect("Xvfb did not start");
        let name = format!(":{}", number.unwrap());
        let (x, _) = x11rb::connect(Some(&format!("unix/{name}"))).unwrap();
        let root = x.setup().roots[0].root;
        // Pings are answered to the root window.
        let events = xproto::ChangeWindowAttributesAux::new().event_mask(EventMask::SUBSTRUCTURE_NOTIFY);
        x.change_window_attributes(root, &events).unwrap();
        let screen = Self { name, x, root, server };
        screen.park();
        screen
    }

    pub fn stop(&mut self) {
        let _alone = DISPLAY_NUMBERS.lock();
        if let Ok(None) = self.server.0.try_wait() {
            self.server.signal(Signal::TERM);
            self.server.0.wait().unwrap();
        }
    }

    pub fn window_manager(&self, home: &Home) -> Process {
        let still = "<theme><animateIconify>no</animateIconify></theme>";
        home.write(".config/openbox/rc.xml", format!("<openbox_config>{still}</openbox_config>"));
        let mut command = home.command("openbox");
        command.args(["--startup", "touch managed"]).env("DISPLAY", &self.name).stderr(Stdio::null());
        let manager = Process::start(&mut command);
        wait_until("the window manager", || home.path("managed").exists());
        manager
    }

    pub fn atom(&self, name: &str) -> Atom {
        self.x.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom
    }

    /// Empty where there is no such property, or no longer such a window.
    pub fn property(&self, window: Window, name: &str) -> Vec<u8> {
        let reply = self.x.get_property(false, window, self.atom(name), AtomEnum::ANY, 0, 1 << 20).unwrap().reply();
        reply.map(|reply| reply.value).unwrap_or_default()
    }

    pub fn numbers(&self, window: Window, name: &str) -> Vec<u32> {
        self.property(window, name).chunks_exact(4).map(|word| u32::from_ne_bytes(word.try_into().unwrap())).collect()
    }

    /// Sets or removes a text property of the root window, as xrdb does.
    pub fn set_resources(&self, name: &str, text: Option<&str>) {
        let x = &self.x;
        let name = self.atom(name);
        let request = match text {
            Some(text) => x.change_property8(PropMode::REPLACE, self.root, name, AtomEnum::STRING, text.as_bytes()),
            None => x.delete_property(self.root, name),
        };
        request.unwrap().check().unwrap();
    }

    pub fn window_of(&self, process: &Process) -> Option<Window> {
        let mut pending = vec![self.root];
        while let Some(window) = pending.pop() {
            if self.numbers(window, "_NET_WM_PID") == [process.0.id()] {
                return Some(window);
            }
            pending.extend(self.x.query_tree(window).unwrap().reply().map(|tree| tree.children).unwrap_or_default());
        }
        None
    }

    pub fn is_shown(&self, window: Window) -> bool {
        let attributes = self.x.get_window_attributes(window).unwrap().reply();
        attributes.is_ok_and(|attributes| attributes.map_state == xproto::MapState::VIEWABLE)
    }

    /// On the screen.
    pub fn frame(&self, window: Window) -> xproto::Rectangle {
        let size = self.x.get_geometry(window).unwrap().reply().unwrap();
        let place = self.x.translate_coordinates(window, self.root, 0, 0).unwrap().reply().unwrap();
        xproto::Rectangle { x: place.dst_x, y: place.dst_y, width: size.width, height: size.height }
    }

    pub fn picture(&self, window: Window) -> Picture {
        let xproto::Rectangle { width, height, .. } = self.frame(window);
        let image = self.x.get_image(xproto::ImageFormat::Z_PIXMAP, window, 0, 0, width, height, !0).unwrap();
        let image = image.reply().unwrap();
        let screen = &self.x.setup().roots[0];
        let mut palette = Vec::new();
        if image.depth == 8 {
            let all: Vec<u32> = (0..256).collect();
            palette = self.x.query_colors(screen.default_colormap, &all).unwrap().reply().unwrap().colors;
        }
        let colour = |bytes: &[u8]| {
            let pixel = bytes.iter().rev().fold(0, |pixel, &byte| pixel << 8 | u32::from(byte));
            let [red, green, blue] = match image.depth {
                8 => palette
                    .get(pixel as usize)
                    .map(|own| [own.red, own.green, own.blue])
                    .unwrap()
                    .map(|c| c as u32 >> 8),
                16 => [(pixel >> 11) * 255 / 31, (pixel >> 5 & 63) * 255 / 63, (pixel & 31) * 255 / 31],
                30 => [pixel >> 22, pixel >> 12, pixel >> 2],
                _ => [pixel >> 16, pixel >> 8, pixel],
            };
            (red & 255) << 16 | (green & 255) << 8 | blue & 255
        };
        let width = usize::from(width);
        let height = usize::from(height);
        let rows = image.data.chunks(image.data.len() / height);
        let pixels =
            rows.flat_map(|row| row.chunks(usize::from(image.depth).div_ceil(8).next_power_of_two()).take(width));
        Picture { width, height, pixels: pixels.map(colour).collect() }
    }

    fn fake(&self, kind: u8, detail: u8, x: i16, y: i16) {
        self.x.xtest_fake_input(kind, detail, 0, self.root, x, y, 0).unwrap();
    }

    pub fn point(&self, x: i16, y: i16) {
        self.fake(xproto::MOTION_NOTIFY_EVENT, 0, x, y);
    }

    /// Moves the pointer to the far corner, clear of any window.
    pub fn park(&self) {
        self.point(i16::MAX, i16::MAX);
        self.x.sync().unwrap();
    }

    pub fn button(&self, button: u8, down: bool) {
        self.fake(if down { xproto::BUTTON_PRESS_EVENT } else { xproto::BUTTON_RELEASE_EVENT }, button, 0, 0);
    }

    pub fn click(&self, button: u8) {
        self.button(button, true);
        self.button(button, false);
        self.x.flush().unwrap();
    }

    pub fn key(&self, keycode: u8, down: bool) {
        self.fake(if down { xproto::KEY_PRESS_EVENT } else { xproto::KEY_RELEASE_EVENT }, keycode, 0, 0);
        self.x.flush().unwrap();
    }

    /// Presses these keys together.
    pub fn press(&self, keycodes: &[u8]) {
        for &keycode in keycodes {
            self.fake(xproto::KEY_PRESS_EVENT, keycode, 0, 0);
        }
        for &keycode in keycodes.iter().rev() {
            self.fake(xproto::KEY_RELEASE_EVENT, keycode, 0, 0);
        }
        self.x.flush().unwrap();
    }

    /// The keys that type `symbol` in the first group of the layout.
    pub fn keycodes(&self, symbol: Keysym) -> Vec<u8> {
        let first = self.x.setup().min_keycode;
        let map = self.x.get_keyboard_mapping(first, self.x.setup().max_keycode - first).unwrap().reply().unwrap();
        let on_level = |level: usize| {
            let mut keys = map.keysyms.chunks(map.keysyms_per_keycode.into());
            keys.position(|key| key[level] == symbol.raw()).map(|key| key as u8 + first)
        };
        match on_level(0) {
            Some(keycode) => vec![keycode],
            None => [self.keycodes(Keysym::Shift_L), vec![on_level(1).expect("no such key")]].concat(),
        }
    }

    /// `options` are setxkbmap's.
    pub fn set_layout(&self, options: &str) {
        self.x.sync().unwrap();
        Ending::of(Command::new("setxkbmap").env("DISPLAY", &self.name).args(options.split_whitespace())).quiet();
    }
}

impl Drop for Xvfb {
    fn drop(&mut self) {
        self.stop();
    }
}
