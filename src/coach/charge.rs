//! Charges each moment of a game to a line of its ledger, by what there was to do where the player was.

use super::ledger::{Ledger, LedgerLine};
use super::pace::{SHORTEST_STALL_MS, STALL_FACTOR};
use super::vantage::{self, NumberPair, Vantage};
use crate::clicks::{CountedClick, Deed, Waste};
use crate::game::{Game, Layout, Position};
use crate::grid::Cell;
use crate::recording::{BoardPoint, Device, Event, Playback, Recording};
use crate::review::{JudgedMove, Judgement};
use crate::solver::Budget;
use crate::tiling::Tiling;

const WORK: u64 = 2000 * Budget::MILLISECOND;
/// A click that did nothing takes up to so many usual gaps, or the shortest stall. In any more, the player was looking for a move.
const GAPS_FOR_A_CLICK: u64 = 2;
/// Beyond this, the player was away.
const LONGEST_MOVE_MS: u64 = 60_000;
/// In widths of a cell. A pointer that gets this far from the last move has left the place.
const STRAY: f64 = 5.0;

/// A move, with its marks and all the time since the move before; or a click that did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Charge {
    pub line: LedgerLine,
    pub milliseconds: u64,
    /// The place among the recording's events from which to watch it.
    pub first_event: usize,
    /// That of its last click.
    pub event: usize,
    /// When that came, on the game's clock.
    pub clock: u64,
    /// None off the board.
    pub cell: Option<Cell>,
    /// A safe cell that was near, where the player went far.
    pub passed_over: Option<Cell>,
    /// What shows that cell, or else the move, where that takes two numbers.
    pub pair: Option<NumberPair>,
    /// The same, where one number does.
    pub number: Option<Cell>,
    /// Its marks count too.
    clicks: u64,
}

impl Charge {
    fn of(click: &CountedClick, line: LedgerLine, milliseconds: u64) -> Self {
        let CountedClick { event, clock, cell, .. } = *click;
        Self {
            line,
            milliseconds,
            first_event: event,
            event,
            clock,
            cell,
            passed_over: None,
            pair: None,
            number: None,
            clicks: 1,
        }
    }
}

/// What has happened since the last move.
#[derive(Default)]
struct Interval {
    last_move: Option<Cell>,
    first_event: usize,
    milliseconds: u64,
    marks: u64,
    has_strayed: bool,
    has_idled: bool,
}

impl Interval {
    fn follow_pointer(&mut self, at: BoardPoint, position: &Position) {
        let Some(last) = self.last_move else { return };
        let board = position.board();
        let tiling = Tiling::of_recordings(board.grid());
        let from = tiling.middle_of(last, board);
        let extent = tiling.extent(board);
        // Off the board, it is on its way to a button.
        if (0..extent.width).contains(&at.x) && (0..extent.height).contains(&at.y) {
            let distance = libm::hypot(f64::from(at.x - from.x), f64::from(at.y - from.y));
            self.has_strayed |= distance > STRAY * f64::from(BoardPoint::CELL_WIDTH);
        }
    }

    /// `game` is before the move. None for one that belongs to the rest.
    fn close(&self, click: &CountedClick, judged: &JudgedMove, game: &Game, vantage: &Vantage) -> Option<Charge> {
        let position = game.position();
        let mut charge = Charge {
            first_event: self.first_event,
            clicks: 1 + self.marks,
            ..Charge::of(click, LedgerLine::Plain, self.milliseconds.min(LONGEST_MOVE_MS))
        };
        let opened = game.cells_to_open(judged.played);
        let mut near = vantage::near(self.last_move?, position.board());
        if !opened.iter().all(|&cell| vantage.is_safe_by_two(cell)) {
            charge.line = match judged.judgement {
                Judgement::First | Judgement::Blunder => return None,
                Judgement::Safe => LedgerLine::Deep,
                _ => LedgerLine::Guess,
            };
        } else if let Some(&hard) = opened.iter().find(|&&cell| !vantage.is_safe_by_one(cell)) {
            charge.line = LedgerLine::Pattern;
            charge.pair = vantage.pair_for(hard, position);
        } else if near.contains(&judged.played.cell()) {
            charge.number = opened.first().and_then(|&cell| vantage.number_for(cell, position));
            if charge.number.is_none() {
                charge.line = LedgerLine::Deep;
            } else if self.has_strayed {
                charge.line = LedgerLine::Wandering;
                charge.passed_over = opened.first().copied();
            }
        } else {
            near.retain(|&cell| !position.is_open(cell) && vantage.is_safe_by_two(cell));
            let mut plain = near.iter().copied().filter(|&cell| vantage.is_safe_by_one(cell));
            let plainest = plain.clone().find(|&cell| vantage.number_for(cell, position).is_some()).or(plain.next());
            if let Some(cell) = plainest {
                charge.line = LedgerLine::Wandering;
                charge.passed_over = Some(cell);
                charge.number = vantage.number_for(cell, position);
            } else if let Some(&cell) = near.iter().find(|&&cell| vantage.pair_for(cell, position).is_some()) {
                charge.line = LedgerLine::LeftPattern;
                charge.passed_over = Some(cell);
                charge.pair = vantage.pair_for(cell, position);
            } else {
                charge.line = LedgerLine::Searching;
            }
        }
        Some(charge)
    }
}

/// For each click, its line if it did nothing. `end` is where the game stopped.
fn waste_lines(clicks: &[CountedClick], layout: &Layout, end: &Position) -> Vec<Option<LedgerLine>> {
    let is_left = |cell: Cell| !end.is_open(cell) && !layout.is_bomb(cell);
    let could_yet_serve = |mark: Cell| vantage::near(mark, layout.board()).into_iter().any(is_left);
    let line_of = |(click, waste): (&CountedClick, Option<Waste>)| match waste? {
        Waste::IdleChord => Some(LedgerLine::IdleChord),
        Waste::IdleClick => Some(LedgerLine::IdleClick),
        Waste::UnusedMark if click.cell.is_some_and(could_yet_serve) => None,
        Waste::UnusedMark => Some(LedgerLine::UnusedMark),
        _ => Some(LedgerLine::Correction),
    };
    clicks.iter().zip(Waste::of_useless(clicks, layout)).map(line_of).collect()
}

/// All that is known of a game before its time is sorted.
pub struct GameRecord<'a> {
    pub recording: &'a Recording,
    pub end: &'a Position,
    pub clicks: &'a [CountedClick],
    pub moves: &'a [JudgedMove],
    /// The median between two clicks, in milliseconds.
    pub usual_gap: u64,
    /// The game's time.
    pub length: u64,
}

impl GameRecord<'_> {
    /// In order. The work does not come out of `budget`, so the answer is always the same.
    pub fn charges(&self, budget: &Budget) -> Vec<Charge> {
        let budget = &mut budget.apart(Budget::of_steps(WORK));
        let mut clicks = self.clicks.iter().zip(waste_lines(self.clicks, self.recording.layout(), self.end)).peekable();
        let mut playback = Playback::before(self.recording);
        let mut vantage = Vantage::of(playback.game().position(), budget).ok();
        let mut interval = Interval::default();
        let mut previous_clock = 0;
        let mut charges = Vec::new();
        for (event, &timed) in self.recording.events().iter().enumerate() {
            match timed.event {
                Event::Pointer(at) => interval.follow_pointer(at, playback.game().position()),
                Event::Continue | Event::Move(_, Device::Keyboard) => interval.has_strayed = false,
                _ => {}
            }
            if let Some((click, waste)) = clicks.next_if(|(click, _)| click.event == event) {
                let gap = click.clock.saturating_sub(std::mem::replace(&mut previous_clock, click.clock));
                interval.milliseconds += gap;
                if let Some(line) = waste {
                    // Whoever clicks idly again and again before one move is looking for it meanwhile.
                    let is_idle = matches!(line, LedgerLine::IdleChord | LedgerLine::IdleClick);
                    let is_repeated = is_idle && std::mem::replace(&mut interval.has_idled, true);
                    let wasted =
                        if is_repeated { 0 } else { gap.min(SHORTEST_STALL_MS.max(GAPS_FOR_A_CLICK * self.usual_gap)) };
                    interval.milliseconds -= wasted;
                    charges.push(Charge::of(click, line, wasted));
                } else if click.deed == Deed::Mark {
                    interval.marks += 1;
                } else {
                    if let (Some(judged), Some(vantage)) = (self.move_at(event), &vantage) {
                        charges.extend(interval.close(click, judged, playback.game(), vantage));
                    }
                    interval = Interval { last_move: click.cell, first_event: event + 1, ..Interval::default() };
                }
            }

            let has_changed = playback.apply(timed);
            let game = playback.game();
            match timed.event {
                Event::Undo if has_changed && vantage.is_some() => vantage = Vantage::of(game.position(), budget).ok(),
                Event::Move(..) if has_changed => {
                    let changes = game.last_changes().iter().copied();
                    vantage.take_if(|vantage| vantage.learn(changes, game.position(), budget).is_err());
                }
                _ => {}
            }
        }
        charges
    }

    fn move_at(&self, event: usize) -> Option<&JudgedMove> {
        self.moves.binary_search_by_key(&event, |judged| judged.event).ok().map(|place| &self.moves[place])
    }

    pub fn ledger(&self, charges: &[Charge]) -> Ledger {
        let is_gambled_away =
            self.moves.last().is_some_and(|last| last.is_fatal && last.was_avoidable && !last.is_scatter);
        let mut ledger = Ledger { is_gambled_away, ..Ledger::default() };
        let mut rest = self.length;
        for charge in charges {
            ledger.lines[charge.line as usize].add(charge.milliseconds, charge.clock);
            rest = rest.saturating_sub(charge.milliseconds);
            let usual = charge.clicks * self.usual_gap;
            match (charge.line, charge.pair.and_then(|pair| pair.shape)) {
                (LedgerLine::Pattern, Some(shape)) => {
                    ledger.shapes[shape as usize].add(charge.milliseconds, charge.clock)
                }
                (LedgerLine::Plain, _) if charge.milliseconds >= STALL_FACTOR * usual => {
                    ledger.stalled += charge.milliseconds - usual
                }
                _ => {}
            }
        }
        ledger.lines[LedgerLine::Rest as usize].milliseconds = rest;
        ledger
    }
}
