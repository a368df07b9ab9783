use super::colour::Colour;
use crate::words::say;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    Classic,
    Light,
    Dark,
    Contrast,
}

impl Theme {
    pub const ALL: [Self; 4] = [Self::Classic, Self::Light, Self::Dark, Self::Contrast];

    pub fn word(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Light => "light",
            Self::Dark => "dark",
            Self::Contrast => "contrast",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Classic => say!("setup-theme-classic"),
            Self::Light => say!("setup-theme-light"),
            Self::Dark => say!("setup-theme-dark"),
            Self::Contrast => say!("setup-theme-contrast"),
        }
    }

    pub fn parse(name: &str) -> Result<Self, String> {
        let known = Self::ALL.into_iter().find(|theme| theme.word().eq_ignore_ascii_case(name));
        known.ok_or_else(|| "the themes are classic, light, dark and contrast".into())
    }

    /// The colours of an open, a covered and a marked cell.
    pub fn sample(self) -> [Colour; 3] {
        ["*grid.background:", "*grid.hidden:", "*grid.bombmark:"].map(|name| {
            let value = self.resources().lines().find_map(|line| line.strip_prefix(name));
            value.and_then(|value| Colour::parse(value.trim(), false)).unwrap_or(Colour::WHITE)
        })
    }

    pub(super) fn resources(self) -> &'static str {
        match self {
            Self::Classic => include_str!("../../resources/XBomb"),
            Self::Light => include_str!("../../resources/light"),
            Self::Dark => include_str!("../../resources/dark"),
            Self::Contrast => include_str!("../../resources/contrast"),
        }
    }
}
