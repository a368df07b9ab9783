//! Sleeping, and the things besides the server that end it: time, signals and other threads.

use std::io::{self, Read, Write};
use std::os::fd::BorrowedFd;
use std::os::unix::net::UnixStream;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use arrayvec::ArrayVec;
use rustix::event::{PollFd, PollFlags, Timespec};
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM, SIGXFSZ};

use crate::panics::Panicked;
use crate::store::Report;

/// What other threads tell the event loop.
pub enum News {
    JobDone(Result<(), Panicked>),
    Store(Report),
}

#[derive(Clone)]
pub struct Bell {
    news: mpsc::Sender<News>,
    /// A byte written here makes the other end readable.
    ring: Arc<UnixStream>,
}

impl Bell {
    pub fn tell(&self, news: News) {
        // Either fails only when nobody is listening, or the bell is ringing already.
        let _ = self.news.send(news);
        let _ = (&*self.ring).write(&[0]);
    }
}

pub struct Wake {
    pub bell: Bell,
    /// Is set by a signal to end.
    pub signalled: Arc<AtomicBool>,
    ear: UnixStream,
    news: mpsc::Receiver<News>,
}

impl Wake {
    pub fn new() -> io::Result<Self> {
        let (ring, ear) = UnixStream::pair()?;
        ring.set_nonblocking(true)?;
        ear.set_nonblocking(true)?;
        let signalled = Arc::new(AtomicBool::new(false));
        for signal in [SIGTERM, SIGINT].into_iter().chain((!is_hangup_ignored()).then_some(SIGHUP)) {
            signal_hook::flag::register(signal, signalled.clone())?;
            signal_hook::low_level::pipe::register(signal, ring.try_clone()?)?;
        }
        // Once this is caught, a file-size limit is a failed write like any other.
        signal_hook::flag::register(SIGXFSZ, Arc::default())?;
        let (sender, news) = mpsc::channel();
        Ok(Self { bell: Bell { news: sender, ring: Arc::new(ring) }, signalled, ear, news })
    }

    pub fn was_signalled(&self) -> bool {
        self.signalled.load(Ordering::Relaxed)
    }

    pub fn next_news(&self) -> Option<News> {
        self.news.try_recv().ok()
    }

    /// Returns whether the `longest` time has passed.
    pub fn sleep(&self, server: Option<BorrowedFd>, longest: Option<Duration>) -> bool {
        let began = Instant::now();
        let ear = PollFd::new(&self.ear, PollFlags::IN);
        let mut watched: ArrayVec<PollFd, 2> =
            [ear].into_iter().chain(server.map(|server| PollFd::from_borrowed_fd(server, PollFlags::IN))).collect();
        // An interruption is only one more reason to look around.
        let _ =
            rustix::event::poll(&mut watched, longest.and_then(|longest| Timespec::try_from(longest).ok()).as_ref());
        if !watched[0].revents().is_empty() {
            let _ = (&self.ear).read(&mut [0; 256]);
        }
        longest.is_some_and(|longest| began.elapsed() >= longest)
    }
}

/// As it is under nohup. Only Linux's status file can say so without unsafe code.
fn is_hangup_ignored() -> bool {
    // With room for all of it, one read is enough.
    let mut status = String::with_capacity(4096);
    let _ = std::fs::File::open("/proc/self/status").and_then(|mut file| file.read_to_string(&mut status));
    let ignored = status.lines().find_map(|line| u128::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    ignored.is_some_and(|signals| signals >> (SIGHUP - 1) & 1 == 1)
}
