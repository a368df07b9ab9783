//! The parts that screens are built from. They know nothing of minesweeper. A screen describes its
//! content as a `Widget`, and a `Page` lays that out, draws it, and works its focus and scrolling.

mod drawing;
mod layout;
mod page;
mod skin;
mod text;
mod text_field;
mod widget;

pub use text::Chip;

pub use widget::Illustration;

pub use layout::natural_width;

pub use layout::height_of;

pub use page::{Page, PageContent, PageEvent};
pub use skin::{Skin, accent, alarm};
pub use text::{Text, Tone};
pub use text_field::TextField;
pub use widget::{Control, Emphasis, Field, ListRow, Widget};
