use std::fmt;
use std::str::FromStr;

use crate::grid::UnknownWord;

/// How hard a step of reasoning is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Grade {
    /// One number, or the bomb total.
    Simple,
    /// Two of those.
    Pairs,
    /// More, or a supposition.
    Deep,
}

impl Grade {
    /// From the easiest to the hardest.
    pub const ALL: [Self; 3] = [Self::Simple, Self::Pairs, Self::Deep];

    /// As in options and files.
    pub fn word(self) -> &'static str {
        match self {
            Self::Simple => "simple",
            Self::Pairs => "pairs",
            Self::Deep => "deep",
        }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(self.word())
    }
}

impl FromStr for Grade {
    type Err = UnknownWord;

    /// Takes its `word` in any letter case.
    fn from_str(word: &str) -> Result<Self, UnknownWord> {
        Self::ALL.into_iter().find(|own| own.word().eq_ignore_ascii_case(word)).ok_or(UnknownWord)
    }
}

/// How a board is dealt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rules {
    /// By chance alone.
    #[default]
    Classic,
    /// The same, with a first click that is only safe, and need not open an area.
    SafeStart,
    /// So that logic alone clears it.
    NoGuess,
    /// No-guess, with a hardest necessary step of exactly this grade.
    Graded(Grade),
    /// By chance, but a guess that must be made is safe, and any other is a bomb.
    Fair,
}

impl Rules {
    /// In the order of the score tables.
    pub const ALL: [Self; 7] = [
        Self::Classic,
        Self::SafeStart,
        Self::NoGuess,
        Self::Graded(Grade::Simple),
        Self::Graded(Grade::Pairs),
        Self::Graded(Grade::Deep),
        Self::Fair,
    ];

    /// As in files.
    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::SafeStart => "safe-start",
            Self::NoGuess => "noguess",
            Self::Fair => "fair",
            Self::Graded(grade) => grade.word(),
        }
    }

    /// None unless it is graded.
    pub fn grade(self) -> Option<Grade> {
        if let Self::Graded(grade) = self { Some(grade) } else { None }
    }

    /// Whether logic alone clears its boards.
    pub fn is_no_guess(self) -> bool {
        match self {
            Self::Classic | Self::SafeStart | Self::Fair => false,
            Self::NoGuess | Self::Graded(_) => true,
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(self.word())
    }
}

impl FromStr for Rules {
    type Err = UnknownWord;

    /// Takes its `word` in any letter case.
    fn from_str(word: &str) -> Result<Self, UnknownWord> {
        Self::ALL.into_iter().find(|own| own.word().eq_ignore_ascii_case(word)).ok_or(UnknownWord)
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Rules {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.word())
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Rules {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let word = String::deserialize(deserializer)?;
        word.parse().map_err(|_| serde::de::Error::custom("unknown rules"))
    }
}
