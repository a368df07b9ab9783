//! X resources: where they come from, which line wins, and what the values mean.

mod colour;
mod condition;
mod database;
mod directives;
mod font_name;
mod macros;
mod pattern;
mod placement;
mod preprocess;
mod resolve;
mod resource_text;
mod search_path;
mod sources;
mod suggestion;
pub mod table;
#[cfg(test)]
pub mod tests;
mod theme;
mod values;
pub mod xsettings;

pub use colour::Colour;
pub use database::{CommandLine, Database};
#[cfg(test)]
pub use font_name::FontName;
pub use font_name::{Face, Family};
pub use placement::{Offset, Placement};
pub use resolve::{Resolved, resolve};
pub use sources::{Environment, ServerResources, gather};
pub use table::Element;
#[cfg(test)]
pub use table::Resource;
pub use theme::Theme;
pub use values::{FaceId, Font, GridColours, LONGEST_NAME, Settings, Style, parse_border, parse_player, parse_scale};
pub use values::{parse_grade, rules_of};
