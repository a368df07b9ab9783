use std::fs;
use std::path::Path;
use std::sync::{Arc, Mutex};

use crate::game::Move;
use crate::lane::Lane;
use crate::sample_games::click;
use crate::session::tests::small_session;
use crate::store::folders::Store;
use crate::store::game_id::GameId;
use crate::store::request::{Report, RequestId, StoreRequest};
use crate::store::worker::Worker;
use crate::time::Time;

/// One window's worker, driven by hand, on a folder that others may share.
pub struct Desk {
    pub worker: Worker,
    reports: Arc<Mutex<Vec<Report>>>,
}

pub fn store_in(folder: &Path) -> Store {
    Store::within(Some(folder.into()), Some(folder.into()))
}

pub fn copy_samples(set: &str, folder: &Path) {
    for sample in fs::read_dir(format!("{}/tests/cases/{set}", env!("CARGO_MANIFEST_DIR"))).unwrap().flatten() {
        fs::copy(sample.path(), folder.join(sample.file_name())).unwrap();
    }
}

impl Desk {
    /// It gives up on a lock quickly, as after a signal.
    pub fn at(folder: &Path) -> Self {
        Self::new(folder, true)
    }

    pub fn patient_at(folder: &Path) -> Self {
        Self::new(folder, false)
    }

    fn new(folder: &Path, is_hurried: bool) -> Self {
        let reports = Arc::<Mutex<Vec<Report>>>::default();
        let heard = reports.clone();
        let listener = Arc::new(move |report| heard.lock().unwrap().push(report));
        Self { worker: Worker::new(store_in(folder), listener, Arc::new(is_hurried.into()), Lane::default()), reports }
    }

    pub fn ask(&mut self, request: StoreRequest) {
        self.worker.handle(RequestId::default(), request);
    }

    /// Journals the game of `small_session`, after its first click and this long on its clock.
    pub fn begin(&mut self, game: GameId, milliseconds: u64) {
        let mut session = small_session();
        session.record(click(Move::Open, 0), Time(0));
        session.set_paused(true, Time(milliseconds));
        self.ask(StoreRequest::BeginJournal(game, session.recording("ada").unwrap()));
    }

    pub fn save(&mut self, milliseconds: u64) {
        let game = GameId::fresh();
        self.begin(game, milliseconds);
        self.ask(StoreRequest::Shelve(game));
    }

    /// What the clock of the game that it resumes shows.
    pub fn resume(&mut self) -> Option<u64> {
        self.worker.resume_newest().map(|resumed| resumed.session.playback().clock())
    }

    pub fn take_reports(&self) -> Vec<Report> {
        std::mem::take(&mut self.reports.lock().unwrap())
    }

    pub fn notices(&self) -> Vec<String> {
        let notice = |report: &Report| if let Report::Notice(notice) = report { Some(notice.clone()) } else { None };
        self.reports.lock().unwrap().iter().filter_map(notice).collect()
    }

    /// Returns whether all was kept.
    pub fn finish(self) -> bool {
        self.worker.finish();
        matches!(self.reports.lock().unwrap().last(), Some(Report::Finished(true)))
    }
}
