//! What many games of one kind say about their player.

use super::summary::{Outcome, PastGame, Summary};
use crate::game::{Rules, Setup};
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

/// Of the games in which every move was judged.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Luck {
    /// The losses to be expected from their guesses.
    pub expected: f64,
    /// Those that a guess did lose.
    pub suffered: usize,
}

/// What an archive cannot tell, since it keeps only wins. It is of the games that were played here.
#[derive(Clone, Debug, PartialEq)]
pub struct Results {
    /// To the nearest.
    pub percent_won: usize,
    /// Of wins. An abandoned game ends one, as a loss does.
    pub best_streak: usize,
    /// The wins since the last game that was none.
    pub current_streak: usize,
    pub luck: Luck,
}

impl Results {
    fn of(played: &[&Summary]) -> Option<Self> {
        let wins = played.iter().filter(|own| own.outcome == Outcome::Won).count();
        let streaks = || played.split(|own| own.outcome != Outcome::Won).map(<[_]>::len);
        let mut luck = Luck::default();
        for summary in played {
            if let Some(thousandths) = summary.risk_taken
                && summary.setup.rules != Rules::Fair
            {
                luck.expected += f64::from(thousandths) / 1000.0;
                luck.suffered += usize::from(matches!(summary.outcome, Outcome::Lost(cause, _) if cause.is_guess()));
            }
        }
        Some(Self {
            percent_won: (100 * wins + played.len() / 2).checked_div(played.len())?,
            best_streak: streaks().max()?,
            current_streak: streaks().next_back()?,
            luck,
        })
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
    /// The places of its wins.
    pub wins: Vec<usize>,
    /// How many were left unfinished.
    pub abandoned: usize,
    /// The shortest win.
    pub best_ms: Option<u64>,
    /// The middle one.
    pub median_ms: Option<u64>,
    /// How many games each kind of fatal move lost, where that is any.
    pub losses: Vec<(Judgement, usize)>,
    /// None where all were imported.
    pub results: Option<Results>,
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
        let lost_by =
            |cause| summaries().filter(|own| matches!(own.outcome, Outcome::Lost(own, _) if own == cause)).count();
        let played: Vec<&Summary> = summaries().filter(|own| !own.is_imported).collect();
        Self {
            category,
            results: Results::of(&played),
            false_starts: with_false_starts - games.len(),
            abandoned: summaries().filter(|own| own.outcome == Outcome::Abandoned).count(),
            best_ms: times.first().copied(),
            median_ms: times.get(times.len() / 2).map(|&upper| upper.midpoint(times[(times.len() - 1) / 2])),
            losses: Judgement::OF_LOSSES
                .into_iter()
                .map(|cause| (cause, lost_by(cause)))
                .filter(|&(_, count)| count > 0)
                .collect(),
            wins,
            games,
        }
    }

    /// Its games among `all`, the oldest first.
    pub fn among<'a>(&self, all: &'a [PastGame]) -> Vec<&'a PastGame> {
        self.games.iter().map(|&index| &all[index]).collect()
    }

    /// For each 3BV, from the lowest, the place among `all` of its fastest win.
    pub fn best_for_each_bbbv(&self, all: &[PastGame]) -> Vec<usize> {
        let figures = |index: usize| all[index].summary.figures;
        let mut best = self.wins.clone();
        best.retain(|&index| figures(index).milliseconds > 0);
        best.sort_by_cached_key(|&index| (figures(index).bbbv, figures(index).milliseconds));
        best.dedup_by_key(|index| figures(*index).bbbv);
        best
    }
}

/// The place of a kind of game among the score tables.
pub fn order_of(setup: Setup) -> impl Ord {
    (setup.grid, setup.rules, setup.level.preset().is_none(), setup.level.preset(), setup.level)
}
