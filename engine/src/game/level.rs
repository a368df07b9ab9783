use std::fmt;
use std::str::FromStr;

use super::rules::Rules;
use crate::grid::{Board, Grid, UnknownWord};

/// A size and a number of bombs that make a playable game.
///
/// ```
/// # use xbomb_engine::game::{Level, Preset};
/// assert_eq!(Level::new(30, 16, 99)?.preset(), Some(Preset::Difficult));
/// assert!(Level::new(8, 8, 100).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "UncheckedLevel"))]
pub struct Level {
    width: u32,
    height: u32,
    bombs: u32,
}

#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
struct UncheckedLevel {
    width: i64,
    height: i64,
    bombs: i64,
}

#[cfg(feature = "serde")]
impl TryFrom<UncheckedLevel> for Level {
    type Error = LevelError;
    fn try_from(level: UncheckedLevel) -> Result<Self, LevelError> {
        Self::new(level.width, level.height, level.bombs)
    }
}

/// What keeps a size and a count from making a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, displaydoc::Display)]
pub enum LevelError {
    /// the width must be from 2 to 1000
    Width,
    /// the height must be from 2 to 1000
    Height,
    /// the number of bombs must be from 1 to {most}
    Bombs {
        /// The most that would fit.
        most: i64,
    },
}

impl std::error::Error for LevelError {}

impl Level {
    /// Fails with the first of `faults`.
    pub fn new(width: i64, height: i64, bombs: i64) -> Result<Self, LevelError> {
        match Self::faults(width, height, bombs).next() {
            Some(fault) => Err(fault),
            None => Ok(Self { width: width as u32, height: height as u32, bombs: bombs as u32 }),
        }
    }

    /// All that is wrong. A faulty side counts as the longest, so that it is not blamed on the bombs too.
    pub fn faults(width: i64, height: i64, bombs: i64) -> impl Iterator<Item = LevelError> {
        let longest = i64::from(Board::LONGEST_SIDE);
        let sound = |side: i64| Some(side).filter(|side| (2..=longest).contains(side));
        let most = sound(width).unwrap_or(longest) * sound(height).unwrap_or(longest) - 1;
        let checks = [
            (sound(width).is_some(), LevelError::Width),
            (sound(height).is_some(), LevelError::Height),
            ((1..=most).contains(&bombs), LevelError::Bombs { most }),
        ];
        checks.into_iter().filter(|(holds, _)| !holds).map(|(_, fault)| fault)
    }

    /// Overrides what is given. A new size with no count keeps the density, to the nearest bomb.
    pub fn with(self, width: Option<i64>, height: Option<i64>, bombs: Option<i64>) -> Result<Self, LevelError> {
        let width = width.unwrap_or(self.width.into());
        let height = height.unwrap_or(self.height.into());
        let area = i64::from(Self::new(width, height, 1)?.area());
        let old_area = i64::from(self.area());
        let scaled = (2 * i64::from(self.bombs) * area + old_area) / (2 * old_area);
        Self::new(width, height, bombs.unwrap_or(scaled.clamp(1, area - 1)))
    }

    /// In cells.
    pub fn width(self) -> u32 {
        self.width
    }

    /// In cells.
    pub fn height(self) -> u32 {
        self.height
    }

    /// How many there are.
    pub fn bombs(self) -> u32 {
        self.bombs
    }

    /// How many cells there are.
    pub fn area(self) -> u32 {
        self.width * self.height
    }

    /// The first preset of this size and count, so that equal games have one name.
    pub fn preset(self) -> Option<Preset> {
        Preset::ALL.into_iter().find(|preset| preset.level() == self)
    }

    /// Whether this is one of the original's three levels.
    pub(crate) fn is_classic(self) -> bool {
        Preset::CLASSIC.iter().any(|preset| preset.level() == self)
    }
}

impl Default for Level {
    fn default() -> Self {
        Preset::Easy.level()
    }
}

/// A level with a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Preset {
    /// 8x8 with 10.
    Easy,
    /// 16x16 with 40.
    Medium,
    /// 30x16 with 99.
    Difficult,
    /// 9x9 with 10.
    Beginner,
    /// Another name for Medium.
    Intermediate,
    /// Another name for Difficult.
    Expert,
    /// 5x5 hexagons with 3.
    HexEasy,
    /// 10x10 hexagons with 15.
    HexMedium,
    /// 15x15 hexagons with 30.
    HexHard,
}

impl Preset {
    /// The original's three.
    pub const CLASSIC: [Self; 3] = [Self::Easy, Self::Medium, Self::Difficult];
    /// In the order of the score tables.
    pub const ALL: [Self; 9] = [
        Self::Easy,
        Self::Medium,
        Self::Difficult,
        Self::Beginner,
        Self::Intermediate,
        Self::Expert,
        Self::HexEasy,
        Self::HexMedium,
        Self::HexHard,
    ];

    /// Its size and bombs.
    pub fn level(self) -> Level {
        let (width, height, bombs) = match self {
            Self::Easy => (8, 8, 10),
            Self::Medium | Self::Intermediate => (16, 16, 40),
            Self::Difficult | Self::Expert => (30, 16, 99),
            Self::Beginner => (9, 9, 10),
            Self::HexEasy => (5, 5, 3),
            Self::HexMedium => (10, 10, 15),
            Self::HexHard => (15, 15, 30),
        };
        Level { width, height, bombs }
    }

    /// As in options.
    pub fn word(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Difficult => "difficult",
            Self::Beginner => "beginner",
            Self::Intermediate => "intermediate",
            Self::Expert => "expert",
            Self::HexEasy => "hex-easy",
            Self::HexMedium => "hex-medium",
            Self::HexHard => "hex-hard",
        }
    }

    /// The grid that this preset implies, if any.
    pub fn grid(self) -> Option<Grid> {
        matches!(self, Self::HexEasy | Self::HexMedium | Self::HexHard).then_some(Grid::Hexagon)
    }
}

impl fmt::Display for Preset {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(self.word())
    }
}

impl FromStr for Preset {
    type Err = UnknownWord;

    /// Takes its `word` in any letter case.
    fn from_str(word: &str) -> Result<Self, UnknownWord> {
        Self::ALL.into_iter().find(|own| own.word().eq_ignore_ascii_case(word)).ok_or(UnknownWord)
    }
}

/// All that makes two games comparable, and so the key of a score table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "UncheckedSetup"))]
pub struct Setup {
    /// The shape of the cells.
    pub grid: Grid,
    /// The size and the bombs.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub level: Level,
    /// How the board is dealt.
    pub rules: Rules,
}

/// Spelt out, because reading a flattened field holds every unknown one in memory, at sixteen times
/// its size in the file.
#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
struct UncheckedSetup {
    grid: Grid,
    width: i64,
    height: i64,
    bombs: i64,
    rules: Rules,
}

#[cfg(feature = "serde")]
impl TryFrom<UncheckedSetup> for Setup {
    type Error = LevelError;

    fn try_from(UncheckedSetup { grid, width, height, bombs, rules }: UncheckedSetup) -> Result<Self, LevelError> {
        Ok(Self { grid, level: Level::new(width, height, bombs)?, rules })
    }
}

impl Setup {
    /// Dealt by chance alone.
    pub fn classic(grid: Grid, level: Level) -> Self {
        Self { grid, level, rules: Rules::Classic }
    }

    /// Its grid and size.
    pub fn board(self) -> Board {
        Board { grid: self.grid, width: self.level.width, height: self.level.height }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_alone_keeps_the_density_to_the_nearest_bomb() {
        let bombs = |preset: Preset, width, height| preset.level().with(width, height, None).unwrap().bombs();
        assert_eq!(bombs(Preset::Easy, Some(10), Some(10)), 16);
        assert_eq!(bombs(Preset::Expert, Some(60), None), 198);
        assert_eq!(bombs(Preset::HexEasy, Some(2), Some(2)), 1);
    }

    #[test]
    fn the_limits_are_inclusive() {
        assert!(Level::new(2, 1000, 1999).is_ok());
        assert_eq!(Level::new(1, 5, 1), Err(LevelError::Width));
        assert_eq!(Level::new(5, 1001, 1), Err(LevelError::Height));
        assert_eq!(Level::new(5, 5, 25), Err(LevelError::Bombs { most: 24 }));
        assert_eq!(Level::default().with(Some(i64::MAX), Some(i64::MAX), None), Err(LevelError::Width));
    }

    #[test]
    fn equal_games_have_one_name() {
        assert_eq!(Preset::Expert.level().preset(), Some(Preset::Difficult));
    }
}
