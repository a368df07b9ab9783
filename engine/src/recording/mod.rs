//! What happened in a game, as one list of timed events that only ever grows. The game at any
//! moment is worked out from that list, and a journal, a saved game and a replay all hold it.

mod clicks;
mod event;
mod limit;
mod origin;
mod playback;
#[cfg(test)]
pub(crate) mod samples;

pub use clicks::{Click, Clicks};
pub use event::{BoardPoint, Device, Event, LONGEST_GAME_MS, MouseButton, Recording, TimedEvent, Unranked};
pub(crate) use limit::{is_within_limit, within_limit};
pub(crate) use origin::OUR_NAME;
pub use origin::{Mode, Origin};
pub use playback::Playback;
