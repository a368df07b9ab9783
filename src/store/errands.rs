//! Work on the player's own files. It may take long or hang, so it never holds up a journal.

use std::path::PathBuf;

use super::history::History;
use super::import::Import;
use super::opening;
use super::request::{Listener, Report, RequestId, StoreReply};
use crate::lane::Lane;
use crate::words::say;

#[derive(Default)]
pub struct Errands {
    reading: Lane,
    importing: Lane,
}

impl Errands {
    pub fn open(&self, id: RequestId, path: PathBuf, listener: Listener) {
        self.reading.push(move || match opening::open(&path) {
            Ok(opened) => listener(Report::Reply(id, StoreReply::Opened(opened))),
            Err(notice) => listener(Report::Notice(notice)),
        });
    }

    pub fn import(
        &self,
        id: RequestId,
        paths: Vec<PathBuf>,
        player: Option<String>,
        history: History,
        listener: Listener,
    ) {
        self.importing.push(move || {
            let tell = |tally, is_done| listener(Report::Reply(id, StoreReply::Importing { tally, is_done }));
            let import = Import {
                history: &history,
                player: player.as_deref(),
                complain: &|fault| listener(Report::Notice(fault)),
                show_progress: &|tally| tell(tally, false),
            };
            match import.run(&paths) {
                Ok(tally) => tell(tally, true),
                Err(error) => {
                    tell(Default::default(), true);
                    listener(Report::Notice(say!("notice-history-not-updated", cause = error.to_string())));
                }
            }
        });
    }

    #[cfg(test)]
    pub fn are_done(&self) -> bool {
        self.reading.waiting() + self.importing.waiting() == 0
    }
}
