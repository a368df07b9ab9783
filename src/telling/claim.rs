//! The facts that a slide states. Each is meant to become one short sentence.

use crate::grid::Cell;

/// The two sides of a comparison, in the order in which they are spoken of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Side {
    /// The one that the step begins with.
    First,
    /// The one that is set against it.
    Second,
}

/// Tells a number from others of the same value in its step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Which {
    /// The leftmost.
    Left,
    /// The rightmost.
    Right,
    /// The topmost.
    Upper,
    /// The lowest.
    Lower,
    /// The one between two others.
    Middle,
}

/// A number on the board, as a sentence points at it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mention {
    /// Where it is.
    pub cell: Cell,
    /// What it shows.
    pub value: u8,
    /// Its side of the step.
    pub side: Side,
    /// None where its value is enough to tell it by.
    pub which: Option<Which>,
}

/// The bombs that one number, or two together, have yet to find.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Need {
    /// One or two.
    pub numbers: Vec<Mention>,
    /// How many are still to be found.
    pub bombs: i32,
}

impl Need {
    /// Whether some of their bombs are found already.
    pub fn is_reduced(&self) -> bool {
        self.numbers.iter().map(|number| i32::from(number.value)).sum::<i32>() > self.bombs
    }
}

/// One fact. "Shared" cells, "safe" ones and "the cell in question" are those of its slide.
#[derive(Clone, Debug, PartialEq)]
pub enum Claim {
    /// The slide's safe findings follow.
    SoSafe,
    /// The slide's bombs follow.
    SoBombs,
    /// Some of the safe cells are marked.
    WrongMarks(usize),
    /// Some of the shared cells are marked, which proves nothing.
    UnprovedMarks,

    /// What some numbers need, which may be nothing.
    Needs(Need),
    /// A number needs all its covered cells.
    NoRoom(Need),
    /// Each of the slide's numbers has all its bombs.
    EachIsFull,
    /// Each of the slide's numbers needs all its covered cells.
    EachHasNoRoom,
    /// This many bombs, just spoken of, must be in the shared cells.
    MustBeShared(i32),
    /// The shared cells hold at most this many.
    SharedAtMost(i32),
    /// Some numbers need more than the shared cells can hold, which is the second value.
    NeedsMoreThanShared(Need, i32),
    /// What these numbers still need must be in the shared cells.
    RestIsShared(Need),
    /// The bombs just spoken of are all that these numbers need.
    MakesFull(Need),
    /// The bombs just spoken of are all that these numbers need, so the safe findings follow.
    MakesFullSoSafe(Need),

    /// All the bombs of the board are found.
    AllBombsFound,
    /// This many bombs are left, and as many covered cells.
    BombsFillBoard(i32),
    /// A count of this many bombs begins.
    BombsLeft(i32),
    /// The shared cells hold at least this many so far.
    CountAtLeast(i32),
    /// The same, where the latest number may share bombs with earlier ones.
    CountAtLeastSharing(i32),
    /// The shared cells hold at most this many so far.
    CountAtMost(i32),
    /// The shared cells hold all that are left, which is this many.
    SharedHoldAll(i32),
    /// This many of the bombs that are left do not fit in the shared cells, and have only as many others.
    TooManyForShared(i32),
    /// The bombs suffice only if each cell that two numbers share is one.
    MustServeTwice,
    /// The bombs fit only if no cell that two numbers share is one.
    MustNotServeTwice,

    /// The cell in question is taken to be a bomb, or safe.
    Suppose(bool),
    /// A number touches more bombs than it shows.
    TooManyBombs(Mention),
    /// There are more bombs than the board has.
    TooManyOnBoard,
    /// What was just said to be needed has room for only this many.
    OnlyRoomFor(i32),
    /// Only this many bombs are left, which is too few.
    OnlyLeft(i32),
    /// This many bombs are left, which is more than there is room for.
    NoRoomForAll(i32),
    /// The supposition, of a bomb or of a safe cell, has failed.
    CannotBe(bool),

    /// The bombs are placed after the first click.
    FirstClick,
    /// A start near a corner wins more often.
    BestStart,
    /// The cell is surely a bomb, or safe, by a proof that is too long to show.
    TooLong(bool),
    /// No cell is safe.
    MustGuess,
    /// No cell has less than this chance of a bomb.
    Safest(f64),
    /// This is the cell to try, with this chance of a bomb, though another has less.
    BestBet(f64),
    /// It is a guess that can never be avoided, with this chance of a bomb.
    TakeItNow(f64),
    /// Another cell has only this chance of a bomb, and tells less.
    SaferButWorse(f64),
    /// The chance that opening it makes another cell safe, or wins.
    Progress(f64),
    /// The chance of winning with it and perfect play.
    Wins(f64),
    /// No number can ever tell it from the shared cell.
    Twin,
    /// It cannot be known, and has this chance of a bomb.
    Unknown(f64),
    /// It could be either, and in a fragment it has no odds.
    Undecided,
    /// No number touches it.
    Untouched,
    /// The slide shows a layout that fits, with a bomb in the cell or without.
    Example(bool),
}
