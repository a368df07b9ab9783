//! Replay files: our own, and those of the competitive players' programs. Each of theirs is read into
//! a `Tape` of mouse events, which `referee` then plays by their rules. `docs/replays.md` has more.

mod avf;
mod evf;
mod evf_writer;
mod evfs;
mod mvf;
mod ours;
mod rawvf;
mod referee;
mod rmv;
#[cfg(test)]
mod samples;
mod table;
mod tape;
#[cfg(test)]
mod tests;
pub use table::ReplayFormat;
