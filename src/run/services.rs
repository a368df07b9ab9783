//! All that goes on beside the event loop, and the wait for it to end.

use std::io;
use std::thread;
use std::time::{Duration, Instant};

use super::console::Console;
use super::filing::Filing;
use super::wake::{News, Wake};
use crate::lane::Lane;
use crate::store::Report;
use crate::ui::{Input, Job};
use crate::words::say;

/// From a signal to the end of the program, whatever is stuck.
const TIME_AFTER_SIGNAL: Duration = Duration::from_millis(750);
/// How long a full pipe may hold up the end.
const TIME_FOR_OUTPUT: Duration = Duration::from_millis(500);
const LOOK_AGAIN: Duration = Duration::from_millis(1);

pub struct Services {
    pub wake: Wake,
    pub console: Console,
    pub filing: Filing,
    pub syncs: Lane,
}

impl Services {
    /// The input that the next piece of news makes, if any.
    pub fn next_input(&self) -> Option<Input> {
        std::iter::from_fn(|| self.wake.next_news()).find_map(|news| self.input_for(news))
    }

    fn input_for(&self, news: News) -> Option<Input> {
        match news {
            News::JobDone(Ok(())) => return Some(Input::Tick),
            News::JobDone(Err(panicked)) => {
                return Some(Input::Notice(say!("notice-cannot-think", cause = panicked.to_string())));
            }
            News::Store(Report::Reply(id, reply)) => return Some(Input::Stored(id, reply)),
            News::Store(Report::Notice(notice)) => {
                self.console.warn(notice.clone());
                return Some(Input::Notice(notice));
            }
            News::Store(Report::Print(grid, scores)) => self.console.print_scores(grid, &scores),
            News::Store(Report::Finished(_)) => {}
        }
        None
    }

    pub fn start(&self, job: Job) -> io::Result<()> {
        let bell = self.wake.bell.clone();
        let work = move || {
            bell.tell(News::JobDone(job.run()));
        };
        thread::Builder::new().spawn(work)?;
        Ok(())
    }

    /// Returns whether every game, win and feat was written.
    pub fn finish(mut self) -> bool {
        self.filing.finish();
        let mut signalled_at = None;
        let mut stored_at = None;
        let mut is_all_kept = None;
        loop {
            while let Some(news) = self.wake.next_news() {
                match news {
                    News::Store(Report::Finished(kept)) => is_all_kept = Some(kept),
                    other => {
                        self.input_for(other);
                    }
                }
            }
            let has_passed =
                |since: &mut Option<Instant>, time| since.get_or_insert_with(Instant::now).elapsed() >= time;
            let is_out_of_time = self.wake.was_signalled() && has_passed(&mut signalled_at, TIME_AFTER_SIGNAL);
            let is_stored = is_all_kept.is_some() && self.syncs.waiting() == 0;
            if is_out_of_time && is_all_kept.is_none() {
                self.console.warn(say!("notice-disk-too-slow").into());
                self.wake.sleep(None, Some(20 * LOOK_AGAIN));
            }
            if is_out_of_time || (is_stored && (self.console.is_done() || has_passed(&mut stored_at, TIME_FOR_OUTPUT)))
            {
                return is_all_kept == Some(true);
            }
            self.wake.sleep(None, Some(LOOK_AGAIN));
        }
    }
}
