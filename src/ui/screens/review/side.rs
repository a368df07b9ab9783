//! The panel beside the board: what the coach says, and under that the view that is chosen.

use super::action::ReviewAction;
use super::areas::{REVIEW_MARGIN, review_skin};
use super::lens::{Lens, evidence_for};
use super::stop::{StopKind, colour_of_waste};
use super::subject::{Provenance, Subject};
use crate::clicks::Waste;
use crate::coach::{ClickBill, LedgerEntry, LedgerLine, Outcome, Review};
use crate::geometry::{Point, Rect};
use crate::paint::Icon;
use crate::recording::Clicks;
use crate::settings::Colour;
use crate::text;
use crate::ui::screen::Context;
use crate::ui::screens::parts::palette::colour_of_line;
use crate::ui::screens::parts::terms::Term;
use crate::ui::widgets::{Control, Emphasis, ListRow, PageContent, Text, Widget, swatch};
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

fn row(
    action: ReviewAction,
    is_current: bool,
    colour: Colour,
    title: &str,
    figures: Vec<String>,
) -> ListRow<ReviewAction> {
    let emphasis = if is_current { Emphasis::Usual } else { Emphasis::None };
    let mut cells = vec![swatch(colour), Text::prose(title).size(12.0).into()];
    cells.extend(figures.into_iter().map(|figure| Text::prose(figure).size(12.0).right().one_line().into()));
    ListRow { plate: Some(Control { emphasis, ..Control::new(action, false) }), cells }
}

fn is_at(subject: &Subject, kind: StopKind) -> bool {
    subject.moment().is_some_and(|(_, stop)| stop.kind == kind)
}

fn of_time(subject: &Subject, review: &Review) -> Vec<SideWidget> {
    let headings = ["", "", say!("coach-how-often"), say!("coach-in-all"), say!("coach-longest")];
    let cells = headings.map(|heading| Text::small(heading).size(11.0).right().one_line().into()).into();
    let mut rows = vec![ListRow { plate: Some(Control::inert(Emphasis::None)), cells }];
    for line in LedgerLine::ALL {
        let LedgerEntry { count, milliseconds, longest, .. } = review.ledger().line(line);
        let seconds = |milliseconds| say!("game-seconds", seconds = words::move_time(milliseconds));
        let figures = match (count, milliseconds) {
            (_, 0) => continue,
            (0, _) => vec![String::new(), seconds(milliseconds), String::new()],
            _ => vec![count.to_string(), seconds(milliseconds), seconds(longest)],
        };
        let kind = StopKind::Line(line);
        rows.push(row(
            ReviewAction::Visit(kind),
            is_at(subject, kind),
            colour_of_line(line),
            words::ledger_line(line),
            figures,
        ));
    }
    vec![
        Widget::Tiles(3, tiles(&[Measure::Speed, Measure::UsualMove, Measure::Path], review)),
        Widget::List { grows: 1, rows },
    ]
}

fn wastes(term: Term, bill: &ClickBill, subject: &Subject) -> Option<SideWidget> {
    let mut rows = Vec::new();
    for waste in Waste::ALL.into_iter().filter(|waste| waste.is_in_sight() == (term == Term::InSight)) {
        let kind = StopKind::Waste(waste);
        let lost = bill.lost_by(waste);
        if lost > 0 {
            rows.push(row(
                ReviewAction::Visit(kind),
                is_at(subject, kind),
                colour_of_waste(waste),
                words::waste(waste),
                vec![lost.to_string()],
            ));
        }
    }
    let heading = explained(term, Text::new(term.entry().0).into());
    (!rows.is_empty()).then(|| Widget::Column(0.0, vec![heading, Widget::List { grows: 1, rows }]))
}

fn of_clicks(subject: &Subject, review: &Review) -> Vec<SideWidget> {
    let mut figures = tiles(&[Measure::Clicks, Measure::Bbbv, Measure::Efficiency], review);
    let mut sections = Vec::new();
    match subject.bill.answer() {
        Some(Ok(bill)) => {
            // The fewest are for the whole board.
            if !bill.is_against_bbbv && review.summary.outcome == Outcome::Won {
                figures.insert(1, tile(Term::Fewest, bill.losses.fewest.to_string()));
            }
            sections
                .extend([Term::InSight, Term::Hindsight].into_iter().filter_map(|term| wastes(term, bill, subject)));
            if bill.has_unshown() {
                sections.push(Text::small(say!("coach-unshown")).into());
            }
            if !bill.losses.is_proven {
                sections.push(Text::small(say!("coach-unproven")).into());
            }
        }
        Some(Err(_)) => sections.push(Text::small(say!("coach-too-large")).into()),
        None => sections.push(Text::small(say!("advice-thinking")).into()),
    }
    if matches!(subject.bill.answer(), Some(Ok(bill)) if !bill.is_against_bbbv) {
        sections.insert(0, Widget::button(say!("coach-play-line"), Control::new(ReviewAction::ShortestLine, false)));
    }
    sections.insert(0, Widget::Tiles(4, figures));
    sections
}

fn of_risk(subject: &Subject, review: &Review) -> Vec<SideWidget> {
    let mut sections =
        vec![Widget::Tiles(3, tiles(&[Measure::Guesses, Measure::Avoidable, Measure::RiskTaken], review))];
    if let Some(caveat) = review.caveat {
        sections.push(Text::small(words::caveat(caveat)).into());
    } else if review.unjudged() > 0 {
        sections.push(Text::small(say!("review-unjudged", moves = review.unjudged())).into());
    }
    let current = subject.moment().map(|(index, _)| index);
    let mut rows = Vec::new();
    for (index, stop) in subject.stops.iter().enumerate() {
        let figures = vec![stop.figure.clone(), text::minutes(stop.clock)];
        rows.push(row(ReviewAction::Moment(index), current == Some(index), stop.colour, stop.title, figures));
    }
    sections.push(if rows.is_empty() {
        Text::small(say!("review-no-moments")).into()
    } else {
        Widget::List { grows: 1, rows }
    });
    let is_listed = |event: usize| subject.stops.iter().any(|stop| stop.event == event);
    if review.moves.iter().any(|judged| judged.judgement.is_guess() && !judged.is_scatter && !is_listed(judged.event)) {
        sections.push(Text::small(say!("review-more-guesses")).into());
    }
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
    if matches!(subject.provenance, Provenance::File(_)) {
        buttons.push(button(say!("coach-import"), ReviewAction::Import));
    }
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
        Measure::Accuracy,
        Measure::Correctness,
        Measure::Throughput,
        Measure::Stnb,
        Measure::Rqp,
        Measure::EstimatedTime,
    ];
    let Clicks { left, right, chord, .. } = review.summary.figures.clicks;
    vec![
        Text::small(words::byline(subject.recording())).into(),
        Widget::Tiles(3, tiles(&measures, review)),
        explained(
            Term::Chord,
            Text::small(say!("review-clicks-by-button", left = left, right = right, chord = chord)).into(),
        ),
        keeping(subject),
    ]
}

pub fn side_page<'a>(subject: &Subject, area: Rect, context: &Context<'a>) -> PageContent<'a, ReviewAction> {
    let skin = review_skin(context);
    let mut title = say!("card-review");
    let mut sections = Vec::new();
    if let Some(review) = subject.review.answer() {
        title = words::ending(&review.summary);
        for &lead in &subject.leads {
            let plate =
                Control { emphasis: Emphasis::Stripe, ..Control::new(ReviewAction::Visit(evidence_for(lead)), false) };
            let cells = vec![Text::prose(words::lead(lead, review)).size(12.0).into()];
            sections.push(Widget::List { grows: 0, rows: vec![ListRow { plate: Some(plate), cells }] });
        }

        sections.push(Widget::choice(
            Lens::ALL.map(|lens| (lens.label(), ReviewAction::Lens(lens), lens == subject.lens.tab())),
        ));
        sections.extend(match subject.lens {
            Lens::Time(_) => of_time(subject, review),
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
        body: Widget::Column(8.0, sections),
        foot: None,
        foot_at_bottom: false,
    }
}
