//! Runs the real program on a private X server and in a private home, and looks at it from
//! outside. The end-to-end tests, the benchmarks and the pictures all use it.

#![allow(dead_code, unused_imports, reason = "each user takes a different part")]

mod game_window;
mod home;
mod picture;
mod xvfb;

use std::process::{Child, Command, Output};
use std::time::{Duration, Instant};

pub use game_window::{GameWindow, LEFT, MIDDLE, RIGHT};
pub use home::{Home, XBOMB};
pub use picture::{COVERED, Picture, Pixel};
pub use xvfb::Xvfb;

/// Only a hang should ever reach this.
const PATIENCE: Duration = Duration::from_secs(60);

#[track_caller]
pub fn wait_for<T>(what: &str, mut probe: impl FnMut() -> Option<T>) -> T {
    let give_up = Instant::now() + PATIENCE;
    loop {
        if let Some(found) = probe() {
            return found;
        }
        assert!(Instant::now() < give_up, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(1));
    }
}

#[track_caller]
pub fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    wait_for(what, || holds().then_some(()));
}

/// `cargo test --all-targets` starts the benchmarks too, only to see that they start.
pub fn is_run_by_cargo_bench() -> bool {
    std::env::args().any(|argument| argument == "--bench")
}

/// A process that does not outlive its owner.
pub struct Process(pub Child);

impl Process {
    #[track_caller]
    pub fn start(command: &mut Command) -> Self {
        match command.spawn() {
            Ok(child) => Self(child),
            Err(error) => panic!("cannot run {:?} ({error}); `make test` installs it", command.get_program()),
        }
    }

    pub fn signal(&self, signal: rustix::process::Signal) {
        rustix::process::kill_process(rustix::process::Pid::from_child(&self.0), signal).unwrap();
    }

    /// A number from the process's `status` file, such as `VmRSS`.
    pub fn figure(&self, name: &str) -> u64 {
        self.status(name).split_whitespace().next().unwrap().parse().unwrap()
    }

    fn status(&self, name: &str) -> String {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.0.id())).unwrap();
        status.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(':')).unwrap().trim().into()
    }

    /// The `status` file of each thread.
    fn threads(&self) -> Vec<String> {
        let tasks = std::fs::read_dir(format!("/proc/{}/task", self.0.id())).unwrap().flatten();
        tasks.filter_map(|task| std::fs::read_to_string(task.path().join("status")).ok()).collect()
    }

    /// Of all its threads.
    pub fn wakeups(&self) -> u64 {
        let switches = |line: &str| line.split_once("ctxt_switches:")?.1.trim().parse::<u64>().ok();
        self.threads().iter().flat_map(|status| status.lines().filter_map(switches)).sum()
    }

    /// Whether every thread is asleep at once. They are looked at in turn, so none may wake meanwhile.
    pub fn is_at_rest(&self) -> bool {
        let before = self.wakeups();
        let is_asleep = || self.threads().iter().all(|status| status.contains("State:\tS"));
        is_asleep() && is_asleep() && self.wakeups() == before
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// How a program ended, and what it said.
#[derive(Debug, PartialEq, Eq)]
pub struct Ending {
    /// None if a signal ended it.
    pub status: Option<i32>,
    pub out: String,
    pub errors: String,
}

impl Ending {
    #[track_caller]
    pub fn of(command: &mut Command) -> Self {
        let Output { status, stdout, stderr } = match command.output() {
            Ok(output) => output,
            Err(error) => panic!("cannot run {:?} ({error}); `make test` installs it", command.get_program()),
        };
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { status: status.code(), out: text(stdout), errors: text(stderr) }
    }

    /// The output of a run that succeeded without a warning.
    #[track_caller]
    pub fn quiet(self) -> String {
        assert_eq!((self.status, self.errors.as_str()), (Some(0), ""), "{}", self.out);
        self.out
    }

    #[track_caller]
    pub fn json(self) -> Vec<serde_json::Value> {
        self.quiet().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Asserts that it ended with `status` and one line on standard error that has `words`.
    #[track_caller]
    pub fn said(&self, status: i32, words: &str) {
        let as_expected = self.errors.contains(words) && self.errors.lines().count() == 1;
        assert!(self.status == Some(status) && as_expected, "expected {status} and {words:?}: {self:?}");
    }
}
