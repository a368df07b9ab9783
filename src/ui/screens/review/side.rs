//! The panel beside the board: what the coach says, and under that the view that is chosen.

use super::action::{ReviewAction, review_keys};
use super::areas::{REVIEW_MARGIN, review_skin};
use super::lens::{Lens, colour_of_waste};
use super::subject::{Provenance, Subject};
use crate::clicks::{Losses, Waste};
use crate::coach::{Peers, Review, TimeSplit};
use crate::geometry::{Point, Rect};
use crate::paint::Icon;
use crate::recording::Clicks;
use crate::settings::Font;
use crate::text;
use crate::ui::screen::Context;
use crate::ui::screens::parts::palette::TIME_COLOURS;
use crate::ui::screens::parts::terms::Term;
use crate::ui::widgets::{Control, Emphasis, ListRow, PageContent, Text, Widget, share_bar, swatch};
use crate::words::{self, Measure, say};

type SideWidget = Widget<ReviewAction>;

fn explained(term: Term, content: SideWidget) -> SideWidget {
    Widget::Pointable(ReviewAction::Explain(term), Box::new(content))
}

fn tile(term: Term, value: String) -> SideWidget {
    let lines = [Text::new(value).size(16.0), Text::small(term.entry().0).size(11.0)];
    explained(term, Widget::Column(0.0, lines.map(|line| line.one_line().into()).into()))
}

fn tiles(measures: &[Measure], review: &Review) -> Vec<SideWidget> {
    measures.iter().filter_map(|&measure| Some(tile(Term::Figure(measure), measure.value(review)?))).collect()
}

fn moments(subject: &Subject, if_none: &str) -> SideWidget {
    if subject.stops.is_empty() {
        return Text::small(if_none).into();
    }
    let current = subject.moment().map(|(index, _)| index);
    let mut rows = Vec::new();
    for (index, stop) in subject.stops.iter().enumerate() {
        let time = Text::small(text::minutes(stop.clock)).right().one_line();
        let heading = Widget::row(1, vec![swatch(stop.colour), Text::new(stop.title).one_line().into(), time.into()]);
        let emphasis = if current == Some(index) { Emphasis::Usual } else { Emphasis::None };
        rows.push(ListRow {
            plate: Some(Control { emphasis, ..Control::new(ReviewAction::Moment(index), false) }),
            cells: vec![Widget::Column(0.0, vec![heading, Text::small(&stop.detail).into()])],
        });
    }
    Widget::List { grows: 0, rows }
}

fn of_time(subject: &Subject, review: &Review, font: Font) -> Vec<SideWidget> {
    let TimeSplit { moving, wasted, hesitating, stalled } = review.pace.time;
    let mut shares = Vec::new();
    let mut legend = Vec::new();
    let parts =
        [(Term::Moving, moving), (Term::Wasted, wasted), (Term::Hesitating, hesitating), (Term::Stall, stalled)];
    for ((term, milliseconds), colour) in parts.into_iter().zip(TIME_COLOURS) {
        shares.push((milliseconds as usize, colour));
        legend
            .push(explained(term, Widget::row(1, vec![swatch(colour), Text::small(term.entry().0).one_line().into()])));
    }
    let mut sections = vec![
        Widget::Tiles(3, tiles(&[Measure::Speed, Measure::UsualGap, Measure::Path], review)),
        Widget::Column(4.0, vec![share_bar(shares, font), Widget::Tiles(2, legend)]),
    ];
    if let Some(peers) = Peers::of(review.summary.setup, &review.summary.figures) {
        sections.push(Text::small(words::peers(&peers)).into());
    }
    sections.push(moments(subject, say!("coach-no-stalls")));
    sections
}

fn wastes(term: Term, losses: &Losses, current: Option<Waste>) -> Option<SideWidget> {
    let mut rows = Vec::new();
    let mut sum = 0;
    for waste in Waste::ALL.into_iter().filter(|waste| waste.is_in_sight() == (term == Term::InSight)) {
        let lost = losses.lost_by(waste);
        if lost > 0 {
            sum += lost;
            let emphasis = if current == Some(waste) { Emphasis::Usual } else { Emphasis::None };
            let cells = vec![
                swatch(colour_of_waste(waste)),
                Text::prose(words::waste(waste)).size(12.0).into(),
                Text::new(lost.to_string()).right().one_line().into(),
            ];
            rows.push(ListRow {
                plate: Some(Control { emphasis, ..Control::new(ReviewAction::Waste(waste), false) }),
                cells,
            });
        }
    }
    (sum > 0).then(|| {
        Widget::Column(0.0, vec![explained(term, Text::new(term.entry().0).into()), Widget::List { grows: 1, rows }])
    })
}

fn of_clicks(subject: &Subject, review: &Review) -> Vec<SideWidget> {
    let mut figures = tiles(&[Measure::Clicks, Measure::Efficiency], review);
    let mut sections = Vec::new();
    match subject.losses.answer() {
        Some(Ok(losses)) => {
            figures.insert(1, tile(Term::Fewest, losses.fewest.to_string()));
            if !losses.is_proven {
                sections.push(Text::small(say!("coach-unproven")).into());
            }
            let current = subject.moment().and_then(|(_, stop)| stop.waste);
            sections
                .extend([Term::InSight, Term::Hindsight].into_iter().filter_map(|term| wastes(term, losses, current)));
            sections.push(Widget::button(say!("coach-play-line"), Control::new(ReviewAction::ShortestLine, false)));
        }
        Some(Err(_)) => sections.push(Text::small(say!("coach-too-large")).into()),
        None => sections.push(Text::small(say!("advice-thinking")).into()),
    }
    sections.insert(0, Widget::Tiles(3, figures));
    sections
}

fn of_risk(subject: &Subject, review: &Review) -> Vec<SideWidget> {
    let mut sections =
        vec![Widget::Tiles(3, tiles(&[Measure::Accuracy, Measure::Guesses, Measure::RiskTaken], review))];
    if let Some(caveat) = review.caveat {
        sections.push(Text::small(words::caveat(caveat)).into());
    } else if review.unjudged() > 0 {
        sections.push(Text::small(say!("review-unjudged", moves = review.unjudged())).into());
    }
    sections.push(moments(subject, say!("review-no-moments")));
    sections
}

fn keeping(subject: &Subject) -> SideWidget {
    let button = |label, action| Widget::button(label, Control::new(action, false));
    let mut buttons = vec![button(say!("review-save"), ReviewAction::SaveOurs)];
    if subject.evf_refusal.is_none() {
        buttons.push(button(say!("review-save-evf"), ReviewAction::SaveEvf));
    }
    buttons.push(button(say!("edit-title"), ReviewAction::Edit));
    buttons.push(button(say!("menu-share"), ReviewAction::Share));
    if subject.entry().is_some() {
        buttons.push(button(say!("review-delete"), ReviewAction::Delete));
    }
    Widget::Tiles(2, buttons)
}

fn of_more(subject: &Subject, review: &Review) -> Vec<SideWidget> {
    let measures = [
        Measure::Bbbv,
        Measure::Openings,
        Measure::Islands,
        Measure::Zini,
        Measure::Correctness,
        Measure::Throughput,
        Measure::Stnb,
        Measure::Rqp,
        Measure::EstimatedTime,
    ];
    let Clicks { left, right, chord, .. } = review.summary.figures.clicks;
    let key = |(keys, help): (&str, &str)| ListRow {
        plate: None,
        cells: vec![Text::small(keys).into(), Text::prose(help).size(12.0).right().into()],
    };
    vec![
        Text::small(words::byline(subject.recording())).into(),
        Widget::Tiles(3, tiles(&measures, review)),
        explained(
            Term::Chord,
            Text::small(say!("review-clicks-by-button", left = left, right = right, chord = chord)).into(),
        ),
        keeping(subject),
        Widget::List { grows: 1, rows: review_keys().map(key).into() },
    ]
}

pub fn side_page<'a>(subject: &Subject, area: Rect, context: &Context<'a>) -> PageContent<'a, ReviewAction> {
    let skin = review_skin(context);
    let mut title = say!("card-review");
    let mut sections = Vec::new();
    if let Some(review) = subject.review.answer() {
        title = words::outcome(review.summary.outcome);
        sections.push(Widget::Column(4.0, subject.lead.iter().map(|sentence| Text::prose(sentence).into()).collect()));
        if matches!(subject.provenance, Provenance::File(_)) {
            sections.push(Widget::button(say!("coach-import"), Control::new(ReviewAction::Import, false)));
        }
        sections
            .push(Widget::choice(Lens::ALL.map(|lens| (lens.label(), ReviewAction::Lens(lens), lens == subject.lens))));
        sections.extend(match subject.lens {
            Lens::Time => of_time(subject, review, skin.style.font),
            Lens::Clicks => of_clicks(subject, review),
            Lens::Risk => of_risk(subject, review),
            Lens::More => of_more(subject, review),
        });
    } else if subject.review.is_slow(context.now) {
        sections.push(Text::prose(say!("advice-thinking")).into());
    }
    let head = Widget::row(
        0,
        vec![Text::new(title).size(16.0).one_line().into(), Widget::icon_button(Icon::Cross, ReviewAction::Close)],
    );
    let margin = Point::new(skin.pixels(REVIEW_MARGIN + 2.0), skin.pixels(6.0));
    PageContent {
        area,
        skin,
        margin,
        head: Some(head),
        body: Widget::Column(10.0, sections),
        foot: None,
        foot_at_bottom: false,
    }
}
