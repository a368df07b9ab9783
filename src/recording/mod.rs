//! What happened in a game, as one list of timed events that only ever grows. The game at any
//! moment is worked out from that list, and a journal, a saved game and a replay all hold it.

mod event;
mod playback;
mod session;
#[cfg(test)]
pub mod tests;

pub use event::LONGEST_GAME_MS;

pub use event::{BoardPoint, Device, Event, Recording, TimedEvent, Unranked};
pub use playback::Playback;
pub use session::Session;
