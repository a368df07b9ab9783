//! Where the board, the side panel, the timeline and the controls lie.

use crate::geometry::Rect;
use crate::settings::table::Element;
use crate::ui::chrome::Chrome;
use crate::ui::screen::Context;
use crate::ui::widgets::Skin;

// In units.
pub const SIDE_WIDTH: f32 = 310.0;
/// The whole ledger fits beside the board.
pub const LEAST_HEIGHT: f32 = 580.0;
const TIMELINE: f32 = 50.0;
pub const REVIEW_MARGIN: f32 = 10.0;

pub struct ReviewAreas {
    /// With the board's share of the window, and the footer under both board and side.
    pub chrome: Chrome,
    pub side: Rect,
    pub timeline: Rect,
    pub controls: Rect,
}

pub fn review_skin<'a>(context: &Context<'a>) -> Skin<'a> {
    let zoom = context.chrome.readable_zoom(0.8, context.settings);
    Skin::new(context.fonts, context.settings.style(Element::Form), zoom)
}

impl ReviewAreas {
    /// `controls` is the height that they would like.
    pub fn of(controls: i32, context: &Context) -> Self {
        let skin = review_skin(context);
        let body = context.chrome.body;
        let plot = skin.pixels(TIMELINE).min(body.height / 8);
        let mut chrome = context.chrome.with_footer((plot + controls).min(body.height / 2));
        let width = skin.pixels(SIDE_WIDTH).min(body.width * 9 / 20);
        let footer = chrome.footer;
        chrome.board.width -= width;
        Self {
            side: Rect { x: chrome.board.right(), width, ..chrome.board },
            timeline: Rect { height: plot, ..footer }.inset(skin.pixels(REVIEW_MARGIN / 2.0), chrome.hairline()),
            controls: Rect::new(footer.x, footer.y + plot, footer.width, footer.height - plot),
            chrome,
        }
    }
}
