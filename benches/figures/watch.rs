//! Times any program's painting from outside, through the DAMAGE extension.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::damage::{ConnectionExt as _, Damage, ReportLevel};
use x11rb::protocol::xproto::{ConnectionExt as _, Window};

use crate::rig::{Process, Xvfb};

pub struct Watch {
    pub screen: Xvfb,
    damage: Damage,
}

impl Watch {
    pub fn new(options: &str) -> Self {
        let screen = Xvfb::with("1920x1200x24", options);
        let damage = screen.x.generate_id().unwrap();
        screen.x.damage_query_version(1, 1).unwrap().reply().unwrap();
        screen.x.damage_create(damage, screen.root, ReportLevel::NON_EMPTY).unwrap();
        Self { screen, damage }
    }

    /// When painting last happened before `quiet` milliseconds without any.
    pub fn last_paint(&self, quiet: u64) -> Option<Instant> {
        let x = &self.screen.x;
        let quiet = Duration::from_millis(quiet);
        let began = Instant::now();
        let mut last = None;
        loop {
            x.flush().unwrap();
            match (x.poll_for_event().unwrap(), quiet.checked_sub(last.unwrap_or(began).elapsed())) {
                (Some(Event::DamageNotify(_)), _) => {
                    last = Some(Instant::now());
                    x.damage_subtract(self.damage, x11rb::NONE, x11rb::NONE).unwrap();
                }
                (Some(_), _) => {}
                (None, None) => return last,
                (None, Some(left)) => {
                    let left = Timespec::try_from(left).unwrap();
                    rustix::event::poll(&mut [PollFd::new(x.stream(), PollFlags::IN)], Some(&left)).unwrap();
                }
            }
        }
    }

    /// The milliseconds from `action` to the end of the painting that it causes.
    pub fn time(&self, quiet: u64, action: impl FnOnce()) -> Option<f64> {
        let began = Instant::now();
        action();
        self.last_paint(quiet).map(|end| (end - began).as_secs_f64() * 1000.0)
    }

    /// Also returns the milliseconds until its first screen was painted.
    pub fn launch(&self, command: &mut Command, display: &str, quiet: u64) -> (Process, f64) {
        self.screen.park();
        // Whoever read events last may have dropped a notice, and no other comes until this is done.
        self.screen.x.damage_subtract(self.damage, x11rb::NONE, x11rb::NONE).unwrap();
        self.last_paint(50);
        let began = Instant::now();
        let process = Process::start(command.env("DISPLAY", display).stdout(Stdio::null()).stderr(Stdio::null()));
        loop {
            assert!(began.elapsed().as_secs() < 60, "{command:?} painted nothing");
            let end = self.last_paint(quiet);
            let pixels = self.window().map(|window| self.screen.picture(window).pixels).unwrap_or_default();
            if pixels.iter().any(|&pixel| pixel != pixels[0])
                && let Some(end) = end
            {
                return (process, (end - began).as_secs_f64() * 1000.0);
            }
        }
    }

    /// The widest one that shows.
    fn window(&self) -> Option<Window> {
        let windows = self.screen.x.query_tree(self.screen.root).unwrap().reply().unwrap().children;
        let shown = windows.into_iter().filter(|&window| self.screen.is_shown(window));
        shown.max_by_key(|&window| self.screen.frame(window).width)
    }

    /// Points at shares of the window's width and height, and lets any fading end.
    pub fn point(&self, across: f64, down: f64) {
        let frame = self.screen.frame(self.window().unwrap());
        let part = |side: u16, share: f64| (f64::from(side) * share) as i16;
        self.screen.point(frame.x + part(frame.width, across), frame.y + part(frame.height, down));
        self.last_paint(200);
    }
}
