//! The line of words and the buttons under the timeline.

use super::action::ReviewAction;
use super::areas::{REVIEW_MARGIN, review_skin};
use super::subject::Subject;
use crate::game::Stage;
use crate::geometry::{Point, Rect};
use crate::paint::Icon;
use crate::ui::screen::Context;
use crate::ui::widgets::{Control, PageContent, Text, Widget, height_of, natural_width};
use crate::words::{Decimal, say};

/// As "1:05.3".
fn tenths(milliseconds: u64) -> String {
    format!("{}:{:0>4}", milliseconds / 60_000, Decimal::tenths(milliseconds % 60_000).in_words())
}

pub fn controls_page<'a>(
    subject: &Subject,
    words: Text,
    shows_odds: bool,
    area: Rect,
    context: &Context<'a>,
) -> PageContent<'a, ReviewAction> {
    let skin = review_skin(context);
    let transport = &subject.transport;
    let margin = Point::new(skin.pixels(REVIEW_MARGIN), skin.pixels(4.0));
    let play = Widget::Icon(if transport.is_playing() { Icon::Pause } else { Icon::Play });
    let winding = vec![
        Widget::icon_button(Icon::SkipBack, ReviewAction::PreviousMoment),
        Widget::icon_button(Icon::Left, ReviewAction::Step(-1)),
        Widget::Button(Control::new(ReviewAction::PlayOrPause, true), Box::new(play)),
        Widget::icon_button(Icon::Right, ReviewAction::Step(1)),
        Widget::icon_button(Icon::SkipOn, ReviewAction::NextMoment),
        Widget::button(transport.speed_in_words(), Control::new(ReviewAction::CycleSpeed, false)),
    ];
    let is_open = transport.game().stage() != Stage::Won;
    let button = |(label, action)| {
        let is_strong = action == ReviewAction::Odds && shows_odds;
        Widget::button(label, Control { is_enabled: is_open || is_strong, ..Control::new(action, is_strong) })
    };
    let asking = [
        (say!("menu-odds"), ReviewAction::Odds),
        (say!("menu-why"), ReviewAction::Why),
        (say!("explain-practise"), ReviewAction::Practise),
        (say!("review-play-on"), ReviewAction::PlayOn),
    ];
    let asking = Widget::row(usize::MAX, asking.map(button).into());
    let time =
        Text::new(say!("review-time-of", time = tenths(transport.clock()), length = tenths(transport.reel.length())))
            .one_line();
    // The choice must not depend on the time or the speed, or the buttons would jump about.
    let is_wide = area.width - 2 * margin.x >= natural_width(&asking, &skin) + skin.pixels(420.0);
    let mut row = vec![Widget::Tiles(winding.len(), winding), time.into()];
    let foot = if is_wide {
        row.push(asking);
        Widget::row(1, row)
    } else {
        Widget::Column(6.0, vec![Widget::row(1, row), asking])
    };
    PageContent {
        area,
        skin,
        margin,
        head: None,
        body: words.size(12.0).into(),
        foot: Some(foot),
        foot_at_bottom: true,
    }
}

/// With room for the longest of the usual sentences, so that the board stays still.
pub fn controls_height(subject: &Subject, context: &Context) -> i32 {
    let PageContent { area, skin, margin, body, foot, .. } =
        controls_page(subject, Text::prose("sample ".repeat(21)), false, context.chrome.body, context);
    let parts: i32 = foot.iter().chain([&body]).map(|part| height_of(part, area.width - 2 * margin.x, &skin)).sum();
    parts + skin.pixels(10.0) + 2 * margin.y
}
