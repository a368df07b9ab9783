//! What many games of one kind say about their player.

use super::summary::{Outcome, PastGame, Summary};
use crate::explain::Pattern;
use crate::game::Setup;
use crate::review::Judgement;

/// The games that are comparable with one another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Category {
    /// The kind of game.
    pub setup: Setup,
    /// Whether they were played without help.
    pub is_ranked: bool,
}

impl Category {
    /// The one that `game` is in.
    pub fn of(game: &PastGame) -> Self {
        Self { setup: game.summary.setup, is_ranked: game.summary.is_ranked }
    }

    /// Those that have games, in the order of the score tables, each ranked one before its assisted one.
    pub fn all_of(games: &[PastGame]) -> Vec<Self> {
        let distinct: foldhash::HashSet<Self> = games.iter().map(Self::of).collect();
        let mut all: Vec<Self> = distinct.into_iter().collect();
        all.sort_unstable_by_key(|own| (order_of(own.setup), !own.is_ranked));
        all
    }
}

/// What missing a pattern has cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cost {
    /// The pattern.
    pub pattern: Pattern,
    /// The games that were lost for it.
    pub losses: usize,
    /// The stalls before it.
    pub thinking_ms: u64,
    /// The thinking, and the whole of each lost game.
    total_ms: u64,
}

/// Of the games in which every move was judged.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Luck {
    /// The losses to be expected from their guesses.
    pub expected: f64,
    /// Those that a guess did lose.
    pub suffered: usize,
}

/// The sums of some games, won or not.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Totals {
    /// How many there are.
    pub games: usize,
    /// How many were won.
    pub wins: usize,
    milliseconds: u64,
    solved_bbbv: u64,
    clicks: u64,
    thinks: [u64; Pattern::ALL.len()],
}

impl Totals {
    /// Of any games.
    pub fn of<'a>(summaries: impl IntoIterator<Item = &'a Summary>) -> Self {
        let mut totals = Self::default();
        for summary in summaries {
            totals.games += 1;
            totals.wins += usize::from(summary.outcome == Outcome::Won);
            totals.milliseconds = totals.milliseconds.saturating_add(summary.figures.milliseconds);
            totals.solved_bbbv += u64::from(summary.figures.solved_bbbv);
            totals.clicks += u64::from(summary.figures.clicks.total());
            for (sum, &own) in totals.thinks.iter_mut().zip(&summary.thinks) {
                *sum += u64::from(own);
            }
        }
        totals
    }

    /// 3BV/s. None where no time passed.
    pub fn speed(&self) -> Option<f64> {
        (self.milliseconds > 0).then(|| 1000.0 * self.solved_bbbv as f64 / self.milliseconds as f64)
    }

    /// None where there was no click.
    pub fn efficiency(&self) -> Option<f64> {
        (self.clicks > 0).then(|| self.solved_bbbv as f64 / self.clicks as f64)
    }

    /// The seconds of stalls before `pattern`, in a game. None where there is no game.
    pub fn seconds_on(&self, pattern: Pattern) -> Option<f64> {
        (self.games > 0).then(|| self.thinks[pattern as usize] as f64 / 1000.0 / self.games as f64)
    }
}

/// Of the games in one category.
#[derive(Clone, Debug, PartialEq)]
pub struct Statistics {
    /// Which they are.
    pub category: Category,
    /// The places of its games among all of them, the oldest first, without the false starts.
    pub games: Vec<usize>,
    /// How many of those there were.
    pub false_starts: usize,
    /// The highest 3BV/s of a win.
    pub best_speed: Option<f64>,
    /// The highest efficiency of a win.
    pub best_efficiency: Option<f64>,
    /// Luck against skill.
    pub luck: Luck,
    /// The places of its wins.
    pub wins: Vec<usize>,
    /// How many were left unfinished.
    pub abandoned: usize,
    /// The shortest win.
    pub best_ms: Option<u64>,
    /// The middle one.
    pub median_ms: Option<u64>,
    /// Of wins. An abandoned game ends one, as a loss does.
    pub best_streak: usize,
    /// The wins since the last game that was none.
    pub current_streak: usize,
    /// How many games each kind of fatal move lost, where that is any.
    pub losses: Vec<(Judgement, usize)>,
    /// The pattern that has wasted most time.
    pub costliest: Option<Cost>,
}

impl Statistics {
    /// Of those among `all` that are in `category`.
    pub fn of(all: &[PastGame], category: Category) -> Self {
        let games = (0..all.len()).filter(|&index| Category::of(&all[index]) == category).collect();
        Self::of_some(all, category, games)
    }

    /// Those of every category, in its order.
    pub fn of_each(all: &[PastGame]) -> Vec<Self> {
        let mut games_of: foldhash::HashMap<Category, Vec<usize>> = Default::default();
        for (index, game) in all.iter().enumerate() {
            games_of.entry(Category::of(game)).or_default().push(index);
        }
        let mut each = Vec::new();
        for category in Category::all_of(all) {
            each.push(Self::of_some(all, category, games_of.remove(&category).unwrap_or_default()));
        }
        each
    }

    fn of_some(all: &[PastGame], category: Category, mut games: Vec<usize>) -> Self {
        let with_false_starts = games.len();
        games.retain(|&index| !all[index].summary.is_false_start());
        let summaries = || games.iter().map(|&index| &all[index].summary);
        let is_won = |&index: &usize| all[index].summary.outcome == Outcome::Won;
        let wins: Vec<usize> = games.iter().copied().filter(is_won).collect();
        let mut times: Vec<u64> = wins.iter().map(|&index| all[index].summary.figures.milliseconds).collect();
        // A game that its first click won has no time to speak of.
        times.retain(|&time| time > 0);
        times.sort_unstable();
        let streaks = || games.split(|index| !is_won(index)).map(<[usize]>::len);
        let lost_by =
            |cause| summaries().filter(|own| matches!(own.outcome, Outcome::Lost(own, _) if own == cause)).count();
        let timed_wins =
            || wins.iter().map(|&index| all[index].summary.figures).filter(|figures| figures.milliseconds > 0);
        let mut luck = Luck::default();
        for summary in summaries() {
            if let Some(thousandths) = summary.risk_taken {
                luck.expected += f64::from(thousandths) / 1000.0;
                luck.suffered += usize::from(matches!(summary.outcome, Outcome::Lost(cause, _) if cause.is_guess()));
            }
        }
        Self {
            category,
            luck,
            false_starts: with_false_starts - games.len(),
            best_speed: timed_wins().filter_map(|figures| figures.speed()).reduce(f64::max),
            best_efficiency: timed_wins().map(|figures| figures.efficiency()).reduce(f64::max),
            abandoned: summaries().filter(|own| own.outcome == Outcome::Abandoned).count(),
            best_ms: times.first().copied(),
            median_ms: times.get(times.len() / 2).map(|&upper| upper.midpoint(times[(times.len() - 1) / 2])),
            best_streak: streaks().max().unwrap_or(0),
            current_streak: streaks().next_back().unwrap_or(0),
            losses: Judgement::OF_LOSSES
                .into_iter()
                .map(|cause| (cause, lost_by(cause)))
                .filter(|&(_, count)| count > 0)
                .collect(),
            costliest: costliest(summaries()),
            wins,
            games,
        }
    }

    /// To the nearest.
    pub fn percent_won(&self) -> usize {
        (100 * self.wins.len() + self.games.len() / 2) / self.games.len().max(1)
    }
}

fn costliest<'a>(summaries: impl Iterator<Item = &'a Summary>) -> Option<Cost> {
    let mut costs = Pattern::ALL.map(|pattern| Cost { pattern, losses: 0, thinking_ms: 0, total_ms: 0 });
    for summary in summaries {
        for (cost, &thinking) in costs.iter_mut().zip(&summary.thinks) {
            let is_fatal = matches!(summary.outcome, Outcome::Lost(_, Some(missed)) if missed == cost.pattern);
            cost.losses += usize::from(is_fatal);
            cost.thinking_ms += u64::from(thinking);
            let wasted = if is_fatal { summary.figures.milliseconds } else { thinking.into() };
            cost.total_ms = cost.total_ms.saturating_add(wasted);
        }
    }
    costs
        .into_iter()
        .filter(|cost| cost.losses > 0 || cost.thinking_ms > 0)
        .max_by_key(|cost| (cost.total_ms, cost.losses))
}

/// The place of a kind of game among the score tables.
pub fn order_of(setup: Setup) -> impl Ord {
    (setup.grid, setup.rules, setup.level.preset().is_none(), setup.level.preset(), setup.level)
}
