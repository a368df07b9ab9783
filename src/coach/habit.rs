//! The lines of the ledger on which a player's recent games lose clearly more than they should.

use std::cmp::Reverse;

use super::ledger::{Ledger, LedgerEntry, LedgerLine, PairShape};
use super::peers::Peers;
use super::sample::Sample;
use super::summary::{Outcome, PastGame, Summary};
use crate::explain::Pattern;
use crate::review::Judgement;

pub const RECENT_GAMES: usize = 50;
pub const FEWEST_GAMES: usize = 5;
/// A habit shows in at least so many games, and comes with a moment from each.
const MOMENTS: usize = 3;
/// A loss under this share of the time is not worth working on.
const SMALL_SHARE: f64 = 0.015;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HabitKind {
    Line(LedgerLine),
    /// Games that were lost on a proved bomb.
    Slips,
    /// Games that were lost by a guess that waiting would have settled.
    Gambles,
}

/// In milliseconds a game.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct HabitCost {
    pub spent: f64,
    /// What that should be.
    pub due: f64,
}

impl HabitCost {
    pub fn lost(self) -> f64 {
        self.spent - self.due
    }

    /// To the tenths of a second that the player is shown, so that the figures agree.
    fn rounded(self) -> Self {
        let rounded = |milliseconds: f64| 100.0 * (milliseconds / 100.0).round();
        Self { spent: rounded(self.spent), due: rounded(self.due) }
    }
}

impl HabitKind {
    pub fn all() -> impl Iterator<Item = Self> {
        // Deep proofs are too rare to tell anything.
        let lines = LedgerLine::ALL.into_iter().filter(|line| !matches!(line, LedgerLine::Deep | LedgerLine::Rest));
        lines.map(Self::Line).chain([Self::Slips, Self::Gambles])
    }

    /// As in JSON.
    pub fn word(self) -> &'static str {
        match self {
            Self::Line(line) => line.word(),
            Self::Slips => "slips",
            Self::Gambles => "needless-guesses",
        }
    }

    /// A game that was thrown away is one moment, as long as the game.
    fn entry(self, summary: &Summary, ledger: &Ledger) -> LedgerEntry {
        let is_thrown_away = match self {
            Self::Line(line) => return ledger.line(line),
            Self::Slips => matches!(summary.outcome, Outcome::Lost(Judgement::Blunder, _)),
            Self::Gambles => ledger.is_gambled_away,
        };
        let time = summary.figures.milliseconds;
        if is_thrown_away {
            LedgerEntry { count: 1, milliseconds: time, longest: time, clock: time }
        } else {
            LedgerEntry::default()
        }
    }

    /// In one game. None without a ledger.
    pub fn cost(self, summary: &Summary, peers: Option<&Peers>) -> Option<HabitCost> {
        let ledger = summary.ledger.as_ref()?;
        let entry = self.entry(summary, ledger);
        let spent = entry.milliseconds as f64;
        let due = match (self, ledger.line(LedgerLine::Plain).mean(), peers) {
            (Self::Slips | Self::Gambles, ..) => 0.0,
            (Self::Line(line), Some(plain), Some(peers)) => peers.time_for(line, plain, ledger, &summary.figures),
            (Self::Line(line), ..) if line.is_waste() => 0.0,
            (Self::Line(LedgerLine::Plain), ..) => spent - ledger.stalled as f64,
            (Self::Line(_), Some(plain), None) => plain * f64::from(entry.count),
            // With no plain move, there is nothing to hold the others against.
            (Self::Line(_), None, _) => spent,
        };
        Some(HabitCost { spent, due })
    }
}

/// The newer half of the recent games against the older.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HabitChange {
    Better,
    Worse,
    Unclear,
}

impl HabitChange {
    /// As in JSON.
    pub fn word(self) -> &'static str {
        match self {
            Self::Better => "better",
            Self::Worse => "worse",
            Self::Unclear => "unclear",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HabitMoment {
    pub game: PastGame,
    /// When it ended, on that game's clock.
    pub clock: u64,
    pub milliseconds: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Habit {
    pub kind: HabitKind,
    pub cost: HabitCost,
    /// Whether what is due is by faster players, and not by the player's own plain move.
    pub is_against_peers: bool,
    /// How many of the recent games have it at all.
    pub games: usize,
    /// How many there are.
    pub of_games: usize,
    /// The pattern that more than half of the loss goes on.
    pub shape: Option<PairShape>,
    /// The costliest first, each from another game.
    pub moments: Vec<HabitMoment>,
    /// None with too few games, or where their order is not known.
    pub change: Option<HabitChange>,
    /// The pattern to practise, if any.
    pub drill: Option<Pattern>,
}

/// What a player's recent games of one kind show.
#[derive(Clone, Debug, PartialEq)]
pub struct Habits {
    /// How many games that is.
    pub games: usize,
    /// Their 3BV/s.
    pub speed: f64,
    pub peers: Option<&'static Peers>,
    /// The costliest first.
    pub all: Vec<Habit>,
}

impl Habits {
    /// `games` are of one kind, the oldest first. Moments come only from those that `can_be_watched`.
    pub fn of(games: &[&PastGame], can_be_watched: &dyn Fn(&PastGame) -> bool) -> Self {
        let mut recent: Vec<&PastGame> =
            games.iter().copied().rev().filter(|game| game.summary.ledger.is_some()).take(RECENT_GAMES).collect();
        recent.reverse();
        let solved: f64 = recent.iter().map(|game| f64::from(game.summary.figures.solved_bbbv)).sum();
        let milliseconds: f64 = recent.iter().map(|game| game.summary.figures.milliseconds as f64).sum();
        let speed = 1000.0 * solved / milliseconds.max(1.0);
        let peers = Peers::for_games(&recent, speed);
        let mut all = Vec::new();
        if recent.len() >= FEWEST_GAMES {
            let recent = RecentGames { games: &recent, peers, can_be_watched };
            all.extend(HabitKind::all().filter_map(|kind| recent.habit(kind)));
        }
        all.sort_by(|a, b| b.cost.lost().total_cmp(&a.cost.lost()));
        Self { games: recent.len(), speed, peers, all }
    }
}

struct RecentGames<'a> {
    /// Each has a ledger.
    games: &'a [&'a PastGame],
    peers: Option<&'static Peers>,
    can_be_watched: &'a dyn Fn(&PastGame) -> bool,
}

impl RecentGames<'_> {
    fn ledgers(&self) -> impl Iterator<Item = (&PastGame, &Ledger)> {
        self.games.iter().filter_map(|&game| Some((game, game.summary.ledger.as_ref()?)))
    }

    fn habit(&self, kind: HabitKind) -> Option<Habit> {
        let costs: Vec<HabitCost> = self.games.iter().filter_map(|game| kind.cost(&game.summary, self.peers)).collect();
        let mean = |part: fn(&HabitCost) -> f64| Sample::of(costs.iter().map(part)).mean;
        let cost = HabitCost { spent: mean(|cost| cost.spent), due: mean(|cost| cost.due) }.rounded();
        let losses: Vec<f64> = costs.iter().map(|cost| cost.lost()).collect();
        let games = self.ledgers().filter(|(game, ledger)| kind.entry(&game.summary, ledger).count > 0).count();
        let usual_game = Sample::of(self.games.iter().map(|game| game.summary.figures.milliseconds as f64)).mean;
        // A game that was thrown away is no matter of chance.
        let is_clear = !matches!(kind, HabitKind::Line(_)) || Sample::tamed(&losses).is_clearly_above(Sample::ZERO);
        if !is_clear || games < MOMENTS || cost.lost() <= SMALL_SHARE * usual_game {
            return None;
        }
        let shape = if kind == HabitKind::Line(LedgerLine::Pattern) { self.costliest_shape(cost) } else { None };
        Some(Habit {
            kind,
            cost,
            is_against_peers: self.peers.is_some() && matches!(kind, HabitKind::Line(_)),
            games,
            of_games: self.games.len(),
            shape,
            moments: self.moments(kind, shape),
            change: self.change(&losses),
            drill: self.drill(kind, shape),
        })
    }

    fn costliest_shape(&self, of_all: HabitCost) -> Option<PairShape> {
        let mean = |part: &dyn Fn(&Ledger) -> f64| Sample::of(self.ledgers().map(|(_, ledger)| part(ledger))).mean;
        let due_for_one = of_all.due / mean(&|ledger| ledger.line(LedgerLine::Pattern).count.into());
        let lost_on = |shape: PairShape| {
            mean(&|ledger| ledger.shape(shape).milliseconds as f64 - due_for_one * f64::from(ledger.shape(shape).count))
        };
        let worst = PairShape::ALL.into_iter().max_by(|&a, &b| lost_on(a).total_cmp(&lost_on(b)))?;
        let games = self.ledgers().filter(|(_, ledger)| ledger.shape(worst).count > 0).count();
        (games >= MOMENTS && 2.0 * lost_on(worst) > of_all.lost()).then_some(worst)
    }

    fn moments(&self, kind: HabitKind, shape: Option<PairShape>) -> Vec<HabitMoment> {
        let mut moments = Vec::new();
        for (game, ledger) in self.ledgers() {
            let entry = shape.map_or_else(|| kind.entry(&game.summary, ledger), |shape| ledger.shape(shape));
            if entry.longest > 0 && (self.can_be_watched)(game) {
                moments.push(HabitMoment { game: *game, clock: entry.clock, milliseconds: entry.longest });
            }
        }
        moments.sort_by_key(|moment| Reverse((moment.milliseconds, moment.game.date, moment.game.number)));
        moments.truncate(MOMENTS);
        moments
    }

    fn change(&self, losses: &[f64]) -> Option<HabitChange> {
        let (older, newer) = losses.split_at(losses.len() / 2);
        if older.len() < FEWEST_GAMES || !has_true_order(self.games) {
            return None;
        }
        let [older, newer] = [older, newer].map(Sample::tamed);
        Some(if older.is_clearly_above(newer) {
            HabitChange::Better
        } else if newer.is_clearly_above(older) {
            HabitChange::Worse
        } else {
            HabitChange::Unclear
        })
    }

    fn drill(&self, kind: HabitKind, shape: Option<PairShape>) -> Option<Pattern> {
        match kind {
            HabitKind::Line(LedgerLine::Pattern) if shape == Some(PairShape::OneOne) => Some(Pattern::Inside),
            HabitKind::Line(LedgerLine::Pattern | LedgerLine::LeftPattern) => Some(Pattern::Overlap),
            HabitKind::Slips => {
                let losses_by = |pattern: Pattern| {
                    let lost = Outcome::Lost(Judgement::Blunder, Some(pattern));
                    self.games.iter().filter(|game| game.summary.outcome == lost).count()
                };
                Pattern::ALL
                    .into_iter()
                    .max_by_key(|&pattern| losses_by(pattern))
                    .filter(|&pattern| losses_by(pattern) > 1)
            }
            _ => None,
        }
    }
}

/// Whether the dates of these games tell which came first. An imported game with no date has that of its file, and
/// files are copied all at once.
pub fn has_true_order(games: &[&PastGame]) -> bool {
    let (Some(first), Some(last)) = (games.first(), games.last()) else { return true };
    let played: u64 = games.iter().map(|game| game.summary.figures.milliseconds / 1000).sum();
    games.iter().any(|game| !game.summary.is_imported) || last.date.abs_diff(first.date) >= played / 2
}
