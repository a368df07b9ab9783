//! The list of past games: which are in it, in what order, and how each row reads.

use crate::coach::{Category, Outcome, PastGame, Statistics, Summary};
use crate::text;
use crate::ui::widgets::{Text, Widget};
use crate::words::{self, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sorting {
    Newest,
    Time,
    Speed,
    Efficiency,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selection {
    All,
    Won,
    Lost,
    Unpaused,
    FalseStarts,
    /// The fastest win of each 3BV.
    Best,
}

impl Sorting {
    pub const ALL: [Self; 4] = [Self::Newest, Self::Time, Self::Speed, Self::Efficiency];

    pub fn label(self) -> &'static str {
        match self {
            Self::Newest => say!("records-newest"),
            Self::Time => say!("records-fastest"),
            Self::Speed => say!("card-speed"),
            Self::Efficiency => say!("review-efficiency"),
        }
    }

    /// Wins come first, since a few clicks can have any figures.
    fn key(self, summary: &Summary) -> (bool, i64) {
        let figures = summary.figures;
        let rank = match self {
            Self::Newest => return (false, 0),
            Self::Time => figures.milliseconds as i64,
            Self::Speed => (-1e6 * figures.speed().unwrap_or_default()) as i64,
            Self::Efficiency => (-1e6 * figures.efficiency()) as i64,
        };
        (summary.outcome != Outcome::Won || figures.milliseconds == 0, rank)
    }
}

impl Selection {
    pub const ALL: [Self; 5] = [Self::All, Self::Won, Self::Lost, Self::Unpaused, Self::FalseStarts];

    pub fn label(self) -> &'static str {
        match self {
            Self::All => say!("records-all"),
            Self::Won => say!("review-won"),
            Self::Lost => say!("review-lost"),
            Self::Unpaused => say!("records-unpaused"),
            Self::FalseStarts => say!("records-restarts"),
            Self::Best => say!("records-best-by-bbbv"),
        }
    }

    fn takes(self, summary: &Summary) -> bool {
        match self {
            Self::FalseStarts => summary.is_false_start(),
            _ if summary.is_false_start() => false,
            Self::All => true,
            Self::Won | Self::Best => summary.outcome == Outcome::Won,
            Self::Lost => matches!(summary.outcome, Outcome::Lost(..)),
            Self::Unpaused => !summary.was_paused,
        }
    }
}

/// The places among `games` of those in the list.
pub fn listed(games: &[PastGame], statistics: &Statistics, selection: Selection, sorting: Sorting) -> Vec<usize> {
    if selection == Selection::Best {
        return statistics.best_for_each_bbbv(games);
    }
    let category = statistics.category;
    let is_wanted = |&index: &usize| Category::of(&games[index]) == category && selection.takes(&games[index].summary);
    let mut places: Vec<usize> = (0..games.len()).rev().filter(is_wanted).collect();
    places.sort_by_cached_key(|&index| sorting.key(&games[index].summary));
    places
}

pub fn headings<A>() -> Vec<Widget<A>> {
    let labels = ["", say!("review-time"), say!("card-bbbv"), say!("card-speed"), say!("review-efficiency"), ""];
    labels.map(|label| Text::small(label).size(11.0).right().one_line().into()).into()
}

pub fn row_of<A>(game: &PastGame) -> Vec<Widget<A>> {
    let Summary { figures, was_paused, is_imported, .. } = game.summary;
    let mut notes = vec![text::local_date(game.date, say!("records-date-format"))];
    if was_paused {
        notes.push(say!("records-paused").into());
    }
    if is_imported {
        notes.push(say!("records-imported").into());
    }
    let lines = [Text::new(words::ending(&game.summary)), Text::small(notes.join("  ·  ")).size(11.0)];
    let mut cells = vec![Widget::Column(0.0, lines.map(|line| line.one_line().into()).into())];
    for figure in [
        words::game_time(figures.milliseconds),
        words::bbbv(&figures),
        words::speed(&figures),
        words::efficiency(&figures),
    ] {
        cells.push(Text::prose(figure).size(12.0).right().one_line().into());
    }
    cells
}
