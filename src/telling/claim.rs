//! The facts that a slide states. Each is meant to become one short sentence.

use crate::grid::Cell;

/// The two sides of a comparison, in the order in which they are spoken of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Side {
    /// The one that the step begins with.
    First,
    /// The one that is set against it.
    Second,
    /// In a sum, each number has a colour of its own.
    Group(u8),
}

/// A number on the board, as a sentence points at it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mention {
    /// Where it is.
    pub cell: Cell,
    /// What it shows.
    pub value: u8,
    /// How many of its bombs are still to be found. Below zero, it touches too many.
    pub needs: i32,
    /// Its side of the step.
    pub side: Side,
    /// Whether the cell that is supposed to be a bomb is one of its own.
    pub has_supposed_bomb: bool,
}

impl Mention {
    /// How many of its bombs are found already.
    pub fn found(self) -> i32 {
        i32::from(self.value) - self.needs
    }
}

/// The ways to fill some cells that use the same number of bombs, and so are equally likely.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WayKind {
    /// What each uses.
    pub bombs: u32,
    /// How many there are.
    pub ways: u32,
    /// How many have a bomb in the cell in question.
    pub with_bomb: u32,
    /// Each is so many times as likely as one of the rarest kind, to one decimal.
    pub weight: f64,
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

    /// What a number needs, which may be nothing.
    Needs(Mention),
    /// A number needs all its covered cells.
    NoRoom(Mention),
    /// Each of the slide's numbers has all its bombs.
    EachIsFull,
    /// Each of the slide's numbers needs all its covered cells.
    EachHasNoRoom,
    /// This many bombs, just spoken of, must be in the shared cells.
    MustBeShared(i32),
    /// The shared cells hold at most this many.
    SharedAtMost(i32),
    /// A number needs more than the shared cells can hold, which is the second value.
    NeedsMoreThanShared(Mention, i32),
    /// So many of its bombs are still to be placed, and they must be in the shared cells.
    RestIsShared(Mention, i32),
    /// The bombs in the shared cells touch this number too.
    AlsoTouch(Mention),
    /// The bombs just spoken of are all that it needs.
    MakesItFull(Mention),
    /// The same, and so the safe findings follow.
    MakesFullSoSafe(Mention),
    /// This number puts all that it needs in the shared cells.
    PutsInShared(Mention),
    /// The first allows only so many in the shared cells that the second needs the slide's bombs.
    AllowsOnly(Mention, Mention),

    /// The slide's groups share no cell, so their needs add up.
    SumOfApart,
    /// All their cells are shared with this number.
    SumTouches(Mention),
    /// The shared cells hold at most their sum.
    SharedAtMostSum,
    /// Of their sum, only so many can be in the shared cells.
    SumExceedsShared(i32),
    /// The rest of it, which is so many, fills all their other cells.
    RestOfSumIsOutside(i32),
    /// Of their sum, so many are left for the shared cells.
    RestOfSumIsShared(i32),
    /// The bombs just spoken of are their whole sum.
    MakesGroupsFull,

    /// All the bombs of the board are found.
    AllBombsFound,
    /// This many bombs are left, and as many covered cells.
    BombsFillBoard(i32),
    /// A count begins, of this many bombs.
    BombsLeft(i32),
    /// What the slide's groups need adds up to so much of this many bombs that are left.
    SumSoFar(i32),
    /// The shared cells are in several groups.
    GroupsShare,
    /// The groups need all the bombs that are left.
    SumIsAll,
    /// They need more than the bombs that are left, which are this many, unless each shared cell is a bomb.
    SumNeedsSharing(i32),
    /// With those counted twice, they need all the bombs that are left, which are this many.
    SumTakesTheRest(i32),
    /// Of the bombs that are left, the groups leave over as many as there are other cells.
    SumLeaves { left: i32, over: i32 },
    /// The groups have all the bombs that are still left, which are as many as their sum.
    SumHasTheRest,
    /// With the slide's example, which is in a shared cell, at most so many bombs would make up their sum.
    SharingFillsEarly(i32),
    /// So no bomb is in two groups.
    NoneIsShared,

    /// The cell in question is taken to be a bomb, or safe.
    Suppose(bool),
    /// A number touches more bombs than it shows.
    TooManyBombs(Mention),
    /// There are more bombs than the board has.
    TooManyOnBoard,
    /// What was just said to be needed has room for only this many.
    OnlyRoomFor(i32),
    /// The same, where the shared cells hold at most the first value.
    OnlyRoomBeside(i32, i32),
    /// The groups need more than the bombs that are left, which are this many.
    SumIsTooHigh(i32),
    /// Their sum has room for only this many.
    OnlyRoomForSum(i32),
    /// The groups and all other cells cannot hold this many.
    SumIsTooLow(i32),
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
    /// The shared cell has only this chance of a bomb, and tells less.
    SaferButWorse(f64),
    /// The chance of winning with that one and perfect play.
    OtherWins(f64),
    /// The chance that opening it makes another cell safe, or wins.
    Progress(f64),
    /// The chance of winning with it and perfect play.
    Wins(f64),
    /// It may not be the last guess.
    MoreGuesses,
    /// No number can ever tell it from the shared cell.
    Twin,
    /// So the guess cannot be avoided, and is best made first.
    GuessItFirst,
    /// It cannot be known, and has this chance of a bomb.
    Unknown(f64),
    /// It could be either, and in a fragment it has no odds.
    Undecided,
    /// No number touches it or the shared cells. Of the bombs that are `left`, each of them has this chance of one.
    Untouched { left: u32, chance: f64 },
    /// So many bombs are as likely to be in any of the cells with figures.
    SharedEvenly(i32),
    /// The cells with figures differ, and the ringed one is that in question.
    SharedUnevenly,
    /// The shared cells and the cell in question can be filled in `all` ways, of which `some` have a bomb in that cell.
    Ways { some: u32, all: u32 },
    /// All the `bombs` that are left can lie in those cells in `all` ways, of which `some` have a bomb in that cell.
    Layouts { bombs: u32, some: u32, all: u32 },
    /// The slide's example is one of so many.
    OneLayout(u32),
    /// They are equally likely, which gives this chance.
    WaysAreAlike(f64),
    /// They use different numbers of bombs.
    WaysDiffer,
    /// The slide's example is one of these.
    WaysOfKind(WayKind),
    /// Those kinds give this chance.
    WaysAddUp(Vec<WayKind>, f64),
    /// There are too many kinds to show, and they give this chance.
    WaysComeTo(f64),
    /// The area of the cell is all the covered ones, but for the faded and the proved bombs.
    Area,
    /// In a fair game it is a bomb, since the slide's safe cell is in its area.
    NeedlessGuess,
    /// An Undo, or else a tangle, keeps the rule from deciding it.
    BeyondTheRule { has_undone: bool, is_bomb: bool },
    /// In a fair game it is safe, since its area has no safe cell.
    ForcedGuess,
    /// The slide shows a layout that fits, with a bomb in the cell or without.
    Example(bool),
    /// The slide's finding is right, by a proof of several slides.
    Proved,

    // The rest are for the examples of lessons.
    /// The slide's numbers are the pattern.
    LookHere,
    /// They give all its findings.
    InAll,
    /// What the figure of the ringed cell, which has this chance, means.
    FigureMeans(f64),
    /// The ringed cell has the lowest, which is this.
    LowestFigure(f64),
    /// The same, where that does not make it the one to take.
    LooksBest(f64),
    /// Of the ringed cell.
    RisksAndWins { chance: f64, win: f64 },
    /// The cell in question, which touches the shared ones, shows one of these numbers if it is safe.
    MayShow(Vec<u8>),
    /// The slide's safe cell touches the shared ones.
    Touches,
}

impl Claim {
    /// A slide shows its shared cells only if it speaks of them.
    pub fn is_of_shared_cells(&self) -> bool {
        matches!(
            self,
            Self::MustBeShared(_)
                | Self::SharedAtMost(_)
                | Self::NeedsMoreThanShared(..)
                | Self::RestIsShared(..)
                | Self::AlsoTouch(_)
                | Self::SumTouches(_)
                | Self::SharedAtMostSum
                | Self::SumExceedsShared(_)
                | Self::RestOfSumIsOutside(_)
                | Self::SumIsTooHigh(_)
                | Self::RestOfSumIsShared(_)
                | Self::SumLeaves { .. }
                | Self::OnlyRoomBeside(..)
                | Self::GroupsShare
                | Self::SumHasTheRest
        )
    }
}
