//! The plots of Statistics.

use std::rc::Rc;

use crate::coach::{Habit, Habits, Outcome, PastGame};
use crate::review::Figures;
use crate::settings::Style;
use crate::text;
use crate::ui::widgets::{Dot, Series, Text, Widget, plot};
use crate::words::{self, Decimal, say};

/// Fewer would suggest a trend where there is none.
const FEWEST_DOTS: usize = 5;

/// A figure of a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trend {
    Time,
    Speed,
    Efficiency,
    ClicksPerSecond,
}

impl Trend {
    pub const ALL: [Self; 4] = [Self::Time, Self::Speed, Self::Efficiency, Self::ClicksPerSecond];

    fn label(self) -> &'static str {
        match self {
            Self::Time => say!("review-time"),
            Self::Speed => say!("card-speed"),
            Self::Efficiency => say!("review-efficiency"),
            Self::ClicksPerSecond => say!("records-clicks-per-second"),
        }
    }

    fn value(self, figures: &Figures) -> f64 {
        let seconds = figures.milliseconds as f64 / 1000.0;
        match self {
            Self::Time => seconds,
            Self::Speed => figures.speed().unwrap_or_default(),
            Self::Efficiency => 100.0 * figures.efficiency(),
            Self::ClicksPerSecond => f64::from(figures.clicks.total()) / seconds,
        }
    }

    fn in_words(self, figures: &Figures) -> String {
        match self {
            Self::Time => words::game_time(figures.milliseconds),
            Self::Speed => words::speed(figures),
            Self::Efficiency => words::efficiency(figures),
            Self::ClicksPerSecond => Decimal::new(self.value(figures), 2).in_words(),
        }
    }
}

/// Worked out once for each kind of game.
pub struct Graph {
    title: &'static str,
    /// Its record, or its unit.
    note: String,
    series: Rc<Series>,
    /// What stands under its two ends.
    ends: [String; 2],
}

fn days_of(games: &[&PastGame]) -> Option<[String; 2]> {
    let days = [games.first()?, games.last()?].map(|game| text::local_date(game.date, say!("records-day-format")));
    Some(if days[0] == days[1] { [say!("records-oldest"), say!("records-newest")].map(String::from) } else { days })
}

impl Graph {
    /// Of the wins among `games`, which are the oldest first.
    pub fn of_trend(trend: Trend, games: &[&PastGame]) -> Option<Self> {
        let mut wins = games.to_vec();
        wins.retain(|game| game.summary.outcome == Outcome::Won && game.summary.figures.milliseconds > 0);
        let dot = |index: usize| Dot { place: index as f64, value: trend.value(&wins[index].summary.figures) };
        let dots: Vec<Dot> = (0..wins.len()).map(dot).collect();
        let merit = |index: usize| if trend == Trend::Time { -dots[index].value } else { dots[index].value };
        let best = (0..dots.len()).max_by(|&a, &b| merit(a).total_cmp(&merit(b)))?;
        let note = say!("records-record", figure = trend.in_words(&wins[best].summary.figures));
        Self::new(trend.label(), note, &dots, Some(dots[best]), days_of(&wins)?)
    }

    pub fn of_habit(habit: &Habit, habits: &Habits, games: &[&PastGame]) -> Option<Self> {
        let mut counted = Vec::new();
        let mut dots = Vec::new();
        for &game in games {
            if let Some(cost) = habit.kind.cost(&game.summary, habits.peers) {
                dots.push(Dot { place: dots.len() as f64, value: cost.lost() / 1000.0 });
                counted.push(game);
            }
        }
        Self::new(words::habit(habit.kind), say!("records-seconds-lost").into(), &dots, None, days_of(&counted)?)
    }

    /// `best` are the fastest win of each 3BV, from the lowest.
    pub fn of_best(best: &[&PastGame]) -> Option<Self> {
        let dot = |game: &PastGame| Dot {
            place: game.summary.figures.bbbv.into(),
            value: Trend::Time.value(&game.summary.figures),
        };
        let record = best.iter().min_by_key(|game| game.summary.figures.milliseconds)?;
        let note = say!("records-record", figure = words::game_time(record.summary.figures.milliseconds));
        let ends = [best.first()?, best.last()?].map(|game| say!("records-bbbv", bbbv = game.summary.figures.bbbv));
        Self::new(
            say!("records-best-by-bbbv"),
            note,
            &Vec::from_iter(best.iter().copied().map(dot)),
            Some(dot(record)),
            ends,
        )
    }

    fn new(title: &'static str, note: String, dots: &[Dot], record: Option<Dot>, ends: [String; 2]) -> Option<Self> {
        (dots.len() >= FEWEST_DOTS).then(|| Self { title, note, series: Rc::new(Series::of(dots, record)), ends })
    }

    pub fn widget<A>(&self, style: Style) -> Widget<A> {
        let small = |words: &String| Text::small(words).size(11.0).one_line();
        let heading = vec![Text::new(self.title).size(12.0).one_line().into(), small(&self.note).right().into()];
        let ends = vec![small(&self.ends[0]).into(), small(&self.ends[1]).right().into()];
        Widget::Column(0.0, vec![Widget::row(0, heading), plot(self.series.clone(), style), Widget::row(0, ends)])
    }
}
