use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Grid {
    #[default]
    Square,
    Hexagon,
    Triangle,
}

impl Grid {
    /// In the order of the score tables.
    pub const ALL: [Self; 3] = [Self::Square, Self::Hexagon, Self::Triangle];

    /// In the order of the Game Type menu.
    pub const IN_MENU: [Self; 3] = [Self::Hexagon, Self::Square, Self::Triangle];

    /// As in options and files.
    pub fn word(self) -> &'static str {
        match self {
            Self::Square => "square",
            Self::Hexagon => "hexagon",
            Self::Triangle => "triangle",
        }
    }

    /// As on screen.
    pub const fn title(self) -> &'static str {
        match self {
            Self::Square => "Squares",
            Self::Hexagon => "Hexagons",
            Self::Triangle => "Triangles",
        }
    }

    /// Takes the singular or the plural, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|grid| [grid.word(), grid.title()].iter().any(|own| own.eq_ignore_ascii_case(name)))
    }
}

/// Which way a triangle points. Squares and hexagons all face up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Facing {
    Up,
    Down,
}

impl Facing {
    pub fn of(grid: Grid, x: i32, y: i32) -> Self {
        if grid == Grid::Triangle && (x + y) % 2 != 0 { Self::Down } else { Self::Up }
    }
}
