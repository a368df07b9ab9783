//! The only code that talks to an X server.

mod composer;
mod display_name;
mod error;
mod events;
mod key_type;
mod keyboard;
mod keymap;
mod keysym;
mod rectangle;
mod render;
mod server;
mod server_clock;
mod software;
mod window;

pub use error::XError;
pub use events::{EventReader, WindowEvent};
pub use server::Server;
pub use server_clock::ServerClock;
pub use window::Window;
