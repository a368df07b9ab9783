//! Start-up, the event loop, and the effects that the window asks for.

mod console;
mod event_loop;
mod filing;
mod services;
mod start;
mod styling;
mod wake;

pub use start::run;
