use serde::{Deserialize, Serialize};

/// How hard a step of reasoning is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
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

    /// `any` is no grade.
    pub fn parse(name: &str) -> Result<Option<Self>, String> {
        let grade = Self::ALL.into_iter().find(|grade| grade.word().eq_ignore_ascii_case(name));
        if grade.is_some() || name.eq_ignore_ascii_case("any") {
            Ok(grade)
        } else {
            Err("the grades are simple, pairs, deep and any".into())
        }
    }
}

/// How a board is dealt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&str")]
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
}

impl Rules {
    /// In the order of the score tables.
    pub const ALL: [Self; 6] = [
        Self::Classic,
        Self::SafeStart,
        Self::NoGuess,
        Self::Graded(Grade::Simple),
        Self::Graded(Grade::Pairs),
        Self::Graded(Grade::Deep),
    ];

    /// None unless it is graded.
    pub fn grade(self) -> Option<Grade> {
        if let Self::Graded(grade) = self { Some(grade) } else { None }
    }

    /// From its word in files.
    pub fn named(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|&rules| <&str>::from(rules) == word)
    }

    /// A grade implies no guessing, and that implies an opening.
    pub fn of(grade: Option<Grade>, no_guess: bool, opening: bool) -> Self {
        match grade {
            Some(grade) => Self::Graded(grade),
            None if no_guess => Self::NoGuess,
            None if opening => Self::Classic,
            None => Self::SafeStart,
        }
    }

    /// Whether logic alone clears its boards.
    pub fn is_no_guess(self) -> bool {
        match self {
            Self::Classic | Self::SafeStart => false,
            Self::NoGuess | Self::Graded(_) => true,
        }
    }
}

impl From<Rules> for &str {
    fn from(rules: Rules) -> Self {
        match rules {
            Rules::Classic => "classic",
            Rules::SafeStart => "safe-start",
            Rules::NoGuess => "noguess",
            Rules::Graded(grade) => grade.word(),
        }
    }
}

impl TryFrom<String> for Rules {
    type Error = String;

    fn try_from(word: String) -> Result<Self, String> {
        Self::named(&word).ok_or_else(|| "unknown rules".into())
    }
}
