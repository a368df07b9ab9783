//! A board over some notes: a heading, a few sentences and a row of buttons. Explanations, lessons
//! and positions for study are all laid out so.

use crate::geometry::{Point, Rect};
use crate::settings::table::Element;
use crate::ui::board::{BoardAction, BoardView};
use crate::ui::chrome::Chrome;
use crate::ui::input::PointerEvent;
use crate::ui::screen::{Context, SceneDraft};
use crate::ui::widgets::{Control, Page, PageContent, PageEvent, Skin, Text, Tone, Widget, height_of};

// In units.
const MARGIN: (f32, f32) = (12.0, 5.0);
const WIDEST: f32 = 680.0;
const GAPS: f32 = 20.0;

pub struct Notes<A> {
    pub title: String,
    /// At the right of the title.
    pub aside: String,
    pub text: Vec<Text>,
    /// In the place of the text.
    pub figure: Option<Widget<A>>,
    /// Each with its label. The last is the main one.
    pub buttons: Vec<(&'static str, A)>,
    /// Without this, none of them stands out.
    pub has_main_button: bool,
}

impl<A: Copy + PartialEq> Notes<A> {
    pub fn new(title: String, aside: String, text: Vec<Text>, buttons: Vec<(&'static str, A)>) -> Self {
        Self { title, aside, text, figure: None, buttons, has_main_button: true }
    }

    pub fn main_button(&self) -> Option<A> {
        let &(_, action) = self.buttons.last()?;
        self.has_main_button.then_some(action)
    }

    pub fn has_button(&self, action: A) -> bool {
        self.buttons.iter().any(|&(_, own)| own == action)
    }

    fn content<'a>(&self, area: Rect, context: &Context<'a>) -> PageContent<'a, A> {
        let skin = Skin::new(
            context.fonts,
            context.settings.style(Element::Form),
            context.chrome.readable_zoom(0.9, context.settings),
        );
        let aside = Text::new(&self.aside).size(12.0).tone(Tone::Muted).right().one_line();
        let head = Widget::row(0, vec![Text::new(&self.title).size(14.0).one_line().into(), aside.into()]);
        let button = |(index, &(label, action)): (usize, &(&str, A))| {
            Widget::button(label, Control::new(action, self.has_main_button && index + 1 == self.buttons.len()))
        };
        let foot = Widget::Tiles(self.buttons.len(), self.buttons.iter().enumerate().map(button).collect());
        let notice = context.notice.map(|notice| Text::new(notice).size(12.0).tone(context.notice_tone).into());
        let margin =
            Point::new(skin.pixels(MARGIN.0).max((area.width - skin.pixels(WIDEST)) / 2), skin.pixels(MARGIN.1));
        PageContent {
            area,
            skin,
            margin,
            head: Some(head),
            body: notice.or(self.figure.clone()).unwrap_or_else(|| Widget::Flow(self.text.clone())),
            foot: Some(foot),
            foot_at_bottom: true,
        }
    }

    /// The footer that they would like, within what the board can spare. Beyond that they scroll.
    pub fn height(&self, context: &Context) -> i32 {
        let PageContent { area, skin, margin, head, body, foot, .. } = self.content(context.chrome.body, context);
        let parts: i32 =
            head.iter().chain([&body]).chain(&foot).map(|part| height_of(part, area.width - 2 * margin.x, &skin)).sum();
        (parts + 2 * margin.y + skin.pixels(GAPS)).min(area.height * 11 / 20).max(context.chrome.footer.height)
    }
}

/// A footer for notes of a few lines, whatever they say, so that the board stays still.
pub fn steady_chrome(context: &Context) -> Chrome {
    let sample = Notes::new(String::new(), String::new(), vec![Text::prose("sample ".repeat(28))], vec![("", ())]);
    context.chrome.with_footer(sample.height(&Context { notice: None, ..*context }))
}

pub enum NotesEvent<A> {
    Board(BoardAction),
    Button(A),
}

/// Each method takes a context whose chrome has the footer that the notes are to fill.
pub struct NotesView<A> {
    pub board: BoardView,
    page: Page<A>,
}

impl<A: Copy + PartialEq> NotesView<A> {
    pub fn new(board: BoardView) -> Self {
        Self { board, page: Page::new(None) }
    }

    pub fn pointer(&mut self, event: PointerEvent, notes: &Notes<A>, context: &Context) -> Option<NotesEvent<A>> {
        match self.page.pointer(event, &notes.content(context.chrome.footer, context)) {
            PageEvent::Activated(action) => Some(NotesEvent::Button(action)),
            PageEvent::Taken => None,
            PageEvent::Passed => self.board.pointer(event, context).map(NotesEvent::Board),
        }
    }

    pub fn draw_footer(&self, notes: &Notes<A>, context: &Context, draft: &mut SceneDraft) {
        let chrome = context.chrome;
        chrome.draw_strip(
            &mut draft.sketch,
            &context.settings.style(Element::Form),
            chrome.footer,
            chrome.footer.y,
            draft.background,
        );
        self.page.draw(&notes.content(chrome.footer, context), &mut draft.sketch);
    }
}
