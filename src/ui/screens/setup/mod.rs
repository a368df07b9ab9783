//! Choosing a game, and the settings.

mod custom;
mod settings;

pub use custom::CustomPanel;
pub use settings::SettingsPanel;
