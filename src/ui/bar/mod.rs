//! The bar at the top of the window, and its menus.

mod buttons;
mod menu;

pub use buttons::Bar;
pub use menu::Availability;
