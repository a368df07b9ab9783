//! A game's time by what it went on. `docs/coach.md` has the method.

/// What some time went on. A move opens something, and "near" is within two cells of the move before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LedgerLine {
    /// One number shows the move, and it is near.
    Plain,
    /// The move or the pointer went far, though a plain move was near.
    Wandering,
    /// The move is far, and neither one number nor two showed any that was near.
    Searching,
    /// The move is far, and two numbers showed one that was near.
    LeftPattern,
    /// It takes two numbers.
    Pattern,
    /// It takes more, or rests on safe cells that are still covered.
    Deep,
    Guess,
    IdleChord,
    /// Any other click that changed nothing.
    IdleClick,
    UnusedMark,
    /// A wrong mark, or a mark or a move that was taken back.
    Correction,
    /// A click on a proved bomb, a long break, or the time after the last move.
    Rest,
}

impl LedgerLine {
    /// The history stores them in this order.
    pub const ALL: [Self; 12] = [
        Self::Plain,
        Self::Wandering,
        Self::Searching,
        Self::LeftPattern,
        Self::Pattern,
        Self::Deep,
        Self::Guess,
        Self::IdleChord,
        Self::IdleClick,
        Self::UnusedMark,
        Self::Correction,
        Self::Rest,
    ];

    /// As in JSON, for the line and for its habit.
    pub fn word(self) -> &'static str {
        match self {
            Self::Plain => "pace",
            Self::Wandering => "wandering",
            Self::Searching => "searching",
            Self::LeftPattern => "left-patterns",
            Self::Pattern => "patterns",
            Self::Deep => "deep",
            Self::Guess => "dithering",
            Self::IdleChord => "idle-chords",
            Self::IdleClick => "idle-clicks",
            Self::UnusedMark => "unused-marks",
            Self::Correction => "corrections",
            Self::Rest => "rest",
        }
    }

    /// Whether it is of clicks that did nothing for the game.
    pub fn is_waste(self) -> bool {
        matches!(self, Self::IdleChord | Self::IdleClick | Self::UnusedMark | Self::Correction)
    }

    pub fn is_of_moves(self) -> bool {
        !self.is_waste() && self != Self::Rest
    }
}

/// The patterns of two numbers that players have names for, by the bombs that each number still needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PairShape {
    OneOne,
    OneTwo,
    /// On squares, one of the two has covered cells on two sides.
    Corner,
}

impl PairShape {
    pub const ALL: [Self; 3] = [Self::OneOne, Self::OneTwo, Self::Corner];

    /// As in JSON.
    pub fn word(self) -> &'static str {
        match self {
            Self::OneOne => "1-1",
            Self::OneTwo => "1-2",
            Self::Corner => "corner",
        }
    }
}

/// The moves or clicks of one kind in one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LedgerEntry {
    pub count: u32,
    pub milliseconds: u64,
    /// What the longest of them took.
    pub longest: u64,
    /// When that one ended, on the game's clock.
    pub clock: u64,
}

impl LedgerEntry {
    pub(super) fn add(&mut self, milliseconds: u64, clock: u64) {
        self.count += 1;
        self.milliseconds += milliseconds;
        if milliseconds > self.longest {
            self.longest = milliseconds;
            self.clock = clock;
        }
    }

    /// In milliseconds. None where there was none.
    pub fn mean(&self) -> Option<f64> {
        (self.count > 0).then(|| self.milliseconds as f64 / f64::from(self.count))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ledger {
    /// By `LedgerLine`. They add up to the game's time.
    pub lines: [LedgerEntry; LedgerLine::ALL.len()],
    /// By `PairShape`: the part of the patterns that has each name.
    pub shapes: [LedgerEntry; PairShape::ALL.len()],
    /// What stalls added to the plain moves, in milliseconds.
    pub stalled: u64,
    /// Whether the game was lost by a guess that waiting would have settled.
    pub is_gambled_away: bool,
}

impl Ledger {
    pub fn line(&self, line: LedgerLine) -> LedgerEntry {
        self.lines[line as usize]
    }

    pub fn shape(&self, shape: PairShape) -> LedgerEntry {
        self.shapes[shape as usize]
    }

    pub fn moves(&self) -> f64 {
        LedgerLine::ALL.into_iter().filter(|line| line.is_of_moves()).map(|line| f64::from(self.line(line).count)).sum()
    }
}
