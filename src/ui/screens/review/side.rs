//! The panel beside the board: the result, the moments, the figures, and what to do with the replay.

use super::action::{ReviewAction, review_keys};
use super::areas::{REVIEW_MARGIN, review_skin};
use super::subject::Subject;
use crate::geometry::{Point, Rect};
use crate::paint::Icon;
use crate::review::Highlight;
use crate::text;
use crate::ui::screen::Context;
use crate::ui::screens::parts::palette::colour_of_highlight;
use crate::ui::widgets::{Control, Emphasis, ListRow, PageContent, Text, Tone, Widget, figure_tiles, swatch};
use crate::words::{self, say};

type SideWidget = Widget<ReviewAction>;

fn small(words: impl Into<String>) -> Text {
    Text::prose(words).size(12.0).tone(Tone::Muted)
}

fn pairs(rows: impl IntoIterator<Item = (&'static str, String)>) -> SideWidget {
    let row = |(name, value): (&str, String)| ListRow {
        plate: None,
        cells: vec![small(name).into(), Text::prose(value).size(12.0).right().into()],
    };
    Widget::List { grows: 1, rows: rows.into_iter().map(row).collect() }
}

fn moments(subject: &Subject) -> SideWidget {
    let current = subject.moment().map(|(index, _)| index);
    let row = |(index, highlight): (usize, &Highlight)| {
        let time = small(text::minutes(highlight.clock)).right().one_line();
        let heading = Widget::row(
            1,
            vec![
                swatch(colour_of_highlight(highlight)),
                Text::new(words::highlight_title(highlight)).one_line().into(),
                time.into(),
            ],
        );
        let emphasis = if current == Some(index) { Emphasis::Usual } else { Emphasis::None };
        ListRow {
            plate: Some(Control { emphasis, ..Control::new(ReviewAction::Moment(index), false) }),
            cells: vec![Widget::Column(0.0, vec![heading, small(words::highlight_detail(highlight)).into()])],
        }
    };
    match subject.highlights() {
        [] => small(say!("review-no-moments")).into(),
        all => Widget::List { grows: 0, rows: all.iter().enumerate().map(row).collect() },
    }
}

fn keeping(subject: &Subject, confirms_deletion: bool) -> SideWidget {
    let button = |label, action, is_strong| Widget::button(label, Control::new(action, is_strong));
    let mut buttons = vec![button(say!("review-save"), ReviewAction::SaveOurs, false)];
    if subject.evf_refusal.is_none() {
        buttons.push(button(say!("review-save-evf"), ReviewAction::SaveEvf, false));
    }
    if subject.entry.is_some() {
        buttons.push(button(
            if confirms_deletion { say!("review-really") } else { say!("review-delete") },
            ReviewAction::Delete,
            confirms_deletion,
        ));
    }
    Widget::Tiles(2, buttons)
}

pub fn side_page<'a>(
    subject: &Subject,
    confirms_deletion: bool,
    area: Rect,
    context: &Context<'a>,
) -> PageContent<'a, ReviewAction> {
    let skin = review_skin(context);
    let recording = subject.recording();
    let title = Text::new(say!("card-review")).size(16.0).one_line();
    let head = Widget::row(0, vec![title.into(), Widget::icon_button(Icon::Cross, ReviewAction::Close)]);
    let about = words::byline(recording);
    let mut sections = match subject.review.answer() {
        Some(review) => {
            let figures = review.summary.figures;
            let tiles = [
                (format!("{}%", review.percent_sound()), say!("review-sound")),
                (words::speed(&figures), say!("card-speed")),
                (words::efficiency(&figures), say!("card-efficiency")),
            ];
            let mut lines = vec![Text::new(words::outcome(review.summary.outcome)).into(), small(about).into()];
            if let Some(caveat) = review.caveat {
                lines.push(small(words::caveat(caveat)).into());
            } else if review.unjudged() > 0 {
                lines.push(small(say!("review-unjudged", moves = review.unjudged())).into());
            }
            let result = Widget::Column(0.0, lines);
            vec![result, figure_tiles(3, tiles), moments(subject), pairs(words::figures(&figures))]
        }
        None if subject.review.is_slow(context.now) => {
            vec![small(about).into(), Text::prose(say!("advice-thinking")).into()]
        }
        None => Vec::new(),
    };
    if !sections.is_empty() {
        sections.extend([
            keeping(subject, confirms_deletion),
            pairs(review_keys().map(|(keys, help)| (keys, help.into()))),
        ]);
    }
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
