//! The only code that talks to an X server.
//!
//! With RENDER, each mask is sent once as a glyph and each look is kept on the server as a tile, so a changed cell
//! costs one request. Without it, or with a colour map, the same draw list is painted in memory and sent as pixels.
//! Start-up takes three round trips after the handshake. The monitors come in the second and XSETTINGS in the third;
//! the keymap waits for the first key, the clipboard for its first use, and the pointer theme for the first motion.
//! MIT-SHM is not used, since it fails over `ssh -X`.

mod clipboard;
mod composer;
mod display_name;
mod dropping;
mod error;
mod events;
mod fetching;
mod frame_sync;
mod key_type;
mod keyboard;
mod keymap;
mod keysym;
mod monitors;
mod placing;
mod pointer;
mod pointer_look;
mod properties;
mod rectangle;
mod render;
mod server;
mod server_clock;
mod software;
mod visibility;
mod window;
mod xsettings_watch;

pub use error::XError;
pub use events::{EventReader, WindowEvent};
pub use server::Server;
pub use server_clock::ServerClock;
pub use window::Window;
pub use xsettings_watch::settings_of;
