//! How the figures of all games, won or not, change over time and with marks.

use std::rc::Rc;

use crate::coach::{PastGame, Totals};
use crate::explain::Pattern;
use crate::settings::Style;
use crate::text;
use crate::ui::widgets::{Control, Emphasis, ListRow, Series, Text, Widget, plot};
use crate::words::{self, Decimal, say};

const WEEK: i64 = 7 * 24 * 3600;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trend {
    Speed,
    Efficiency,
    WinRate,
    Stalls(Pattern),
}

impl Trend {
    fn label(self) -> &'static str {
        match self {
            Self::Speed => say!("card-speed"),
            Self::Efficiency => say!("review-efficiency"),
            Self::WinRate => say!("review-won"),
            Self::Stalls(pattern) => words::pattern(pattern),
        }
    }

    fn value(self, totals: &Totals) -> Option<f64> {
        match self {
            Self::Speed => totals.speed(),
            Self::Efficiency => Some(100.0 * totals.efficiency()?),
            Self::WinRate => (totals.games > 0).then(|| 100.0 * totals.wins as f64 / totals.games as f64),
            Self::Stalls(pattern) => totals.seconds_on(pattern),
        }
    }

    fn in_words(self, totals: &Totals) -> String {
        match (self, self.value(totals)) {
            (_, None) => "-".into(),
            (Self::Speed, Some(speed)) => Decimal::new(speed, 2).in_words(),
            (Self::Stalls(_), Some(seconds)) => say!("game-seconds", seconds = Decimal::new(seconds, 1)),
            (_, Some(percent)) => say!("card-percent", percent = percent.round()),
        }
    }
}

/// Worked out once for each kind of game.
pub struct Trends {
    /// This week, earlier, with marks and without.
    columns: [Totals; 4],
    plotted: Trend,
    /// None with fewer than two games.
    series: Option<Rc<Series>>,
    first_date: i64,
    last_date: i64,
}

impl Trends {
    /// `games` are the oldest first.
    pub fn of(games: &[&PastGame], plotted: Trend, now: i64) -> Self {
        let totals = |is_wanted: &dyn Fn(&PastGame) -> bool| {
            Totals::of(games.iter().filter(|game| is_wanted(game)).map(|game| &game.summary))
        };
        let values: Vec<f64> = games.iter().filter_map(|game| plotted.value(&Totals::of([&game.summary]))).collect();
        Self {
            columns: [
                totals(&|game| game.date > now - WEEK),
                totals(&|game| game.date <= now - WEEK),
                totals(&|game| game.summary.figures.used_marks),
                totals(&|game| !game.summary.figures.used_marks),
            ],
            plotted,
            series: (values.len() > 1).then(|| Rc::new(Series::of(&values))),
            first_date: games.first().map_or(0, |game| game.date),
            last_date: games.last().map_or(0, |game| game.date),
        }
    }

    /// A click on a row of the table plots it.
    pub fn widget<A: Copy>(&self, choose: fn(Trend) -> A, style: Style) -> Widget<A> {
        let right = |words: String| Widget::Text(Text::prose(words).size(12.0).right().one_line());
        let mut headings = vec![Text::small("").into()];
        for heading in [
            say!("records-this-week"),
            say!("records-earlier"),
            say!("records-with-marks"),
            say!("records-without-marks"),
        ] {
            headings.push(Text::small(heading).right().one_line().into());
        }
        let mut counts = vec![Text::prose(say!("records-games")).size(12.0).one_line().into()];
        counts.extend(self.columns.iter().map(|totals| right(totals.games.to_string())));
        let inert = Some(Control::inert(Emphasis::None));
        let mut rows = vec![ListRow { plate: inert, cells: headings }, ListRow { plate: inert, cells: counts }];

        let mut trends = vec![Trend::WinRate, Trend::Speed, Trend::Efficiency];
        let has_cost = |&pattern: &Pattern| self.columns.iter().any(|totals| totals.seconds_on(pattern) >= Some(0.05));
        trends.extend(Pattern::ALL.into_iter().filter(has_cost).map(Trend::Stalls));
        for &trend in &trends {
            let mut cells = vec![Text::prose(trend.label()).size(12.0).one_line().into()];
            cells.extend(self.columns.iter().map(|totals| right(trend.in_words(totals))));
            let emphasis =
                if trend == self.plotted && self.series.is_some() { Emphasis::Usual } else { Emphasis::None };
            rows.push(ListRow { plate: Some(Control { emphasis, ..Control::new(choose(trend), false) }), cells });
        }
        let mut parts = vec![Widget::List { grows: 0, rows }];
        if matches!(trends.last(), Some(Trend::Stalls(_))) {
            parts.push(Text::small(say!("records-pattern-seconds")).into());
        }
        if let Some(series) = &self.series {
            let day = |date| Text::small(text::local_date(date, say!("review-date-format"))).one_line();
            parts.push(plot(series.clone(), style));
            parts.push(Widget::Tiles(
                3,
                vec![
                    day(self.first_date).into(),
                    Text::new(self.plotted.label()).size(12.0).centred().one_line().into(),
                    day(self.last_date).right().into(),
                ],
            ));
        }
        Widget::Column(4.0, parts)
    }
}
