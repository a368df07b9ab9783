//! The store's worker as the event loop sees it: on a thread of its own, from the first request on.

use std::sync::mpsc;
use std::thread;

use crate::store::{RequestId, StoreRequest, Worker};

type Requests = mpsc::Sender<(RequestId, StoreRequest)>;

enum WorkerPlace {
    /// No thread has been needed yet, or none was to be had.
    Here(Box<Worker>),
    Away(Requests),
    Gone,
}

pub struct Filing(WorkerPlace);

impl Filing {
    pub fn new(worker: Worker) -> Self {
        Self(WorkerPlace::Here(Box::new(worker)))
    }

    /// Has the worker look at what earlier runs left. A first start has nothing to sweep, and so needs no thread.
    pub fn sweep(&mut self) {
        if !matches!(&self.0, WorkerPlace::Here(worker) if !worker.has_past()) {
            self.send(RequestId::default(), StoreRequest::Sweep);
        }
    }

    fn start_thread(&mut self) {
        let (requests, receiver) = mpsc::channel();
        // The worker is handed over only once there is a thread to take it.
        let (handover, taker) = mpsc::channel::<Box<Worker>>();
        if thread::Builder::new().spawn(move || taker.recv().map(|worker| worker.run(&receiver))).is_ok()
            && let WorkerPlace::Here(worker) = std::mem::replace(&mut self.0, WorkerPlace::Away(requests))
        {
            let _ = handover.send(worker);
        }
    }

    pub fn send(&mut self, id: RequestId, request: StoreRequest) {
        if matches!(self.0, WorkerPlace::Here(_)) {
            self.start_thread();
        }
        match &mut self.0 {
            WorkerPlace::Here(worker) => worker.handle(id, request),
            WorkerPlace::Away(requests) => {
                let _ = requests.send((id, request));
            }
            WorkerPlace::Gone => {}
        }
    }

    /// The worker reports `Finished` when it has.
    pub fn finish(&mut self) {
        if let WorkerPlace::Here(worker) = std::mem::replace(&mut self.0, WorkerPlace::Gone) {
            worker.finish();
        }
    }
}
