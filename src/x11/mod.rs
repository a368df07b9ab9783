//! The only code that talks to an X server.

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
