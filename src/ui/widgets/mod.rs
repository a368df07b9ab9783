//! The parts that screens are built from. They know nothing of minesweeper. A screen describes its
//! content as a `Widget`, and a `Page` lays that out, draws it, and works its focus and scrolling.

mod drawing;
mod layout;
mod page;
mod plots;
mod skin;
mod text;
mod text_field;
mod widget;

pub use drawing::ink_on;
pub use layout::{height_of, natural_width};
pub use page::{Page, PageContent, PageEvent};
pub use plots::{Dot, Series, figure_tiles, level_bar, plot, share_bar, swatch};
pub use skin::{Skin, accent, alarm};
pub use text::{Chip, Text, Tone};
pub use text_field::TextField;
pub use widget::{Control, Emphasis, Field, Illustration, ListRow, Widget};
