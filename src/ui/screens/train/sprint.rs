//! Three minutes of puzzles that get harder, and the sheet of results afterwards.

use crate::game::Position;
use crate::training::{Challenge, Puzzle};
use crate::ui::widgets::{Control, Emphasis, ListRow, Text, Widget};
use crate::words::{self, Decimal, say};

const LENGTH_MS: u64 = 180_000;
pub const PENALTY_MS: u64 = 10_000;
const FIRST_RATING: u32 = 700;
const RATING_PER_POINT: u32 = 45;

#[derive(Clone)]
struct Attempt {
    challenge: Challenge,
    milliseconds: u64,
    is_right: bool,
}

#[derive(Clone, Default)]
pub struct Sprint {
    /// The one kind that it is held to.
    pub only: Option<Challenge>,
    /// On finished puzzles and in penalties.
    used_ms: u64,
    attempts: Vec<Attempt>,
    pub misses: Vec<Position>,
}

impl Sprint {
    pub fn new(only: Option<Challenge>) -> Self {
        Self { only, ..Self::default() }
    }

    /// Under which its best score is stored.
    pub fn kind(only: Option<Challenge>) -> String {
        only.map_or("mixed", Challenge::word).into()
    }

    pub fn score(&self) -> u32 {
        self.attempts.iter().filter(|attempt| attempt.is_right).count() as u32
    }

    pub fn rating(&self) -> u32 {
        FIRST_RATING + RATING_PER_POINT * self.score()
    }

    /// With this long gone on the puzzle in hand.
    pub fn left_ms(&self, thinking_ms: u64) -> u64 {
        LENGTH_MS.saturating_sub(self.used_ms + thinking_ms)
    }

    pub fn take(&mut self, puzzle: &Puzzle, is_right: bool, milliseconds: u64) {
        self.attempts.push(Attempt { challenge: puzzle.challenge, milliseconds, is_right });
        self.used_ms += milliseconds;
        if !is_right {
            self.used_ms += PENALTY_MS;
            self.misses.push(puzzle.position.clone());
        }
    }

    /// The score against the `best` before it, and the time for each kind of puzzle.
    pub fn sheet<A>(&self, best: Option<u32>) -> Widget<A> {
        let score = say!("lesson-sprint-score", count = self.score());
        let against = match best {
            Some(best) if best >= self.score() => say!("lesson-sprint-best", best = best),
            Some(best) => say!("lesson-sprint-record", best = best),
            None => say!("lesson-sprint-first").into(),
        };
        let heading = |words: &str| Text::small(words).right().one_line().into();
        let headings =
            vec![Text::small("").into(), heading(say!("lesson-sprint-solved")), heading(say!("lesson-sprint-each"))];
        let mut rows = vec![ListRow { plate: Some(Control::inert(Emphasis::None)), cells: headings }];
        for challenge in Challenge::ALL {
            let own: Vec<&Attempt> = self.attempts.iter().filter(|attempt| attempt.challenge == challenge).collect();
            if own.is_empty() {
                continue;
            }
            let solved = say!(
                "lesson-progress",
                solved = own.iter().filter(|attempt| attempt.is_right).count(),
                target = own.len()
            );
            let each = own.iter().map(|attempt| attempt.milliseconds).sum::<u64>() / own.len() as u64;
            let mut cells = vec![Text::prose(words::challenge(challenge)).one_line().into()];
            cells.extend(
                [solved, say!("game-seconds", seconds = Decimal::tenths(each))]
                    .map(|figure| Text::prose(figure).right().one_line().into()),
            );
            rows.push(ListRow { plate: Some(Control::inert(Emphasis::Stripe)), cells });
        }
        Widget::Column(
            8.0,
            vec![Text::new(score).size(16.0).into(), Text::prose(against).into(), Widget::List { grows: 0, rows }],
        )
    }
}
