//! Choosing a game, and the settings.

mod boards;
mod custom;
mod settings;

pub use boards::BoardsPanel;
pub use custom::CustomPanel;
pub use settings::SettingsPanel;
