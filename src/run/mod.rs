//! Start-up, the event loop, and the effects that the window asks for.
//!
//! Nothing that can block runs on the event loop once the window is open. The store's worker, its syncs, standard
//! output and standard error each get a thread when they are first needed. The worker only tries a lock, and goes on
//! with the journal while that is held. Four reads are left in the loop, each bounded: a character beyond Latin-1 from
//! a user's font, the search for a font that has a missing letter, the time zone for a date, and the Compose table at
//! the first dead key.
//!
//! `build.rs` rasterises the first screen's letters, which would otherwise be a large part of the start. A file of the
//! catalogue is parsed when one of its words is first needed.

mod console;
mod event_loop;
mod filing;
mod services;
mod start;
mod styling;
mod wake;

pub use start::run;
