//! Sleeping, and the three things besides the server that end it: time, signals and finished jobs.

use std::io::{self, Read, Write};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec};
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM, SIGXFSZ};

use crate::ui::Job;

pub struct Wake {
    /// A byte written to `bell` makes `ear` readable.
    bell: Arc<UnixStream>,
    ear: UnixStream,
    signalled: Arc<AtomicBool>,
    finished: Arc<AtomicBool>,
}

impl Wake {
    pub fn new() -> io::Result<Self> {
        let (bell, ear) = UnixStream::pair()?;
        bell.set_nonblocking(true)?;
        ear.set_nonblocking(true)?;
        let signalled = Arc::new(AtomicBool::new(false));
        for signal in [SIGTERM, SIGHUP, SIGINT] {
            signal_hook::flag::register(signal, signalled.clone())?;
            signal_hook::low_level::pipe::register(signal, bell.try_clone()?)?;
        }
        // Once this is caught, a file-size limit is a failed write like any other.
        signal_hook::flag::register(SIGXFSZ, Arc::default())?;
        Ok(Self { bell: Arc::new(bell), ear, signalled, finished: Arc::default() })
    }

    pub fn was_signalled(&self) -> bool {
        self.signalled.load(Ordering::Relaxed)
    }

    pub fn start(&self, job: Job) -> io::Result<()> {
        let (bell, finished) = (self.bell.clone(), self.finished.clone());
        let work = move || {
            job.run();
            finished.store(true, Ordering::Release);
            // This fails only when nobody is listening, or the bell is ringing already.
            let _ = (&*bell).write(&[0]);
        };
        std::thread::Builder::new().spawn(work).map(drop)
    }

    /// Whether a job has finished since this was last asked.
    pub fn take_finished(&self) -> bool {
        self.finished.swap(false, Ordering::Acquire)
    }

    /// Returns whether the `longest` time has passed.
    pub fn sleep(&mut self, server: &impl AsFd, longest: Option<Duration>) -> bool {
        let alarm = longest.and_then(|longest| Instant::now().checked_add(longest));
        let timeout = alarm.and_then(|alarm| Timespec::try_from(alarm.saturating_duration_since(Instant::now())).ok());
        let mut watched = [PollFd::new(server, PollFlags::IN), PollFd::new(&self.ear, PollFlags::IN)];
        // An interruption is only one more reason to look around.
        let _ = rustix::event::poll(&mut watched, timeout.as_ref());
        if !watched[1].revents().is_empty() {
            let _ = self.ear.read(&mut [0; 256]);
        }
        alarm.is_some_and(|alarm| alarm <= Instant::now())
    }
}
