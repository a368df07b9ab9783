//! What happened in a game, as one list of timed events that only ever grows. The game at any
//! moment is worked out from that list, and a journal, a saved game and a replay all hold it.

mod clicks;
mod event;
mod limit;
mod origin;
mod playback;
mod reel;
mod session;
#[cfg(test)]
pub(crate) mod tests;

pub use clicks::{Click, Clicks};
pub use event::{BoardPoint, Device, Event, LONGEST_GAME_MS, Recording, TimedEvent, Unranked};
pub use limit::{is_within_limit, within_limit};
pub use origin::{Mode, Origin};
pub use playback::Playback;
pub use reel::{Hand, Reel};
pub use session::Session;
