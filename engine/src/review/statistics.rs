//! What many games of one kind say about their player.

use super::judge::Judgement;
use super::summary::{Outcome, PastGame, Summary};
use crate::explain::Pattern;
use crate::game::Setup;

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
        all.sort_unstable_by_key(|own| (own.setup.order(), !own.is_ranked));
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
    /// The long thinks before it.
    pub thinking_ms: u64,
    /// The thinking, and the whole of each lost game.
    total_ms: u64,
}

/// Of the games in one category.
#[derive(Clone, Debug, PartialEq)]
pub struct Statistics {
    /// Which they are.
    pub category: Category,
    /// The places of its games among all of them, the oldest first, and those of its wins.
    pub games: Vec<usize>,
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

    fn of_some(all: &[PastGame], category: Category, games: Vec<usize>) -> Self {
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
        Self {
            category,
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
