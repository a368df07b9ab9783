//! What a cell shows, apart from its colours and size.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Content {
    Covered,
    /// Past the edge of a fragment.
    Beyond,
    Pressed,
    Number(u8),
    Mark,
    RightMark,
    WrongMark,
    /// A bomb of a game that is won.
    Defused,
    Bomb,
    FatalBomb,
    /// A covered bomb that cheating shows.
    ShownBomb,
    Odds(u8),
    /// Tinted like `Odds`, but its figure is given elsewhere.
    SharedOdds(u8),
    MarkedOdds(u8),
    Safe,
    Guess,
    /// One of several guesses, which a text names by their letters.
    Choice(char),
    // The rest are for explanations.
    /// A number of the side that is spoken of first, which fills its cell.
    FirstNumber(u8),
    /// One of the other side, on a disc, so that more than colour tells them apart.
    SecondNumber(u8),
    /// A covered cell of one side alone.
    OfSide {
        is_second: bool,
    },
    /// A covered cell of a group, or of the first side, that another group touches too. Without one, the second side does.
    Striped {
        group: u8,
        other: Option<u8>,
    },
    ProvedBomb,
    /// Taken to be a bomb, or to be safe.
    Supposed(bool),
    /// What would follow from that, with the sign of its step if it has one.
    Followed {
        is_bomb: bool,
        sign: Option<char>,
    },
    /// A number of a count, in the colour of its group.
    GroupNumber {
        group: u8,
        value: u8,
    },
    /// A covered cell of that number.
    Grouped(u8),
}

impl Content {
    pub fn can_be_opened(self) -> bool {
        matches!(self, Self::Covered | Self::ShownBomb | Self::Odds(_) | Self::SharedOdds(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Light {
    Off,
    /// The number under the pointer counts this cell.
    Counted,
    /// An explanation is about other cells.
    Faded,
    /// The pointer is here, at `Light::FULL`, or has just left.
    Hover(u8),
    /// What is left of the cover of a cell that has just opened, up to `Light::FULL`.
    Veil(u8),
    /// Time or clicks were lost here, from 1 to `Light::FULL`.
    Heat(u8),
    /// The same, where only hindsight knows it.
    Hindsight(u8),
    /// The crest of an ending's wave, up to `Light::FULL`.
    Glow(u8),
}

impl Light {
    pub const FULL: u8 = 3;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ring {
    None,
    /// One of the numbers that prove something, or the best guess.
    Proof,
    Safe,
    /// It may be misread, or it cannot be right.
    Fault,
}

/// All that decides a cell's pixels, so that one comparison says whether to repaint it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Look {
    pub content: Content,
    pub light: Light,
    pub ring: Ring,
    pub cursor: bool,
}

impl Look {
    pub fn plain(content: Content) -> Self {
        Self { content, light: Light::Off, ring: Ring::None, cursor: false }
    }
}
