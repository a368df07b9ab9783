//! The clock, the face, UXB, the status lines and the buttons, while a game is on.

use super::status::Status;
use crate::geometry::{Point, Rect};
use crate::paint::{Align, Icon, Sketch};
use crate::recording::MouseButton;
use crate::session::Session;
use crate::settings::table::Element;
use crate::settings::{Colour, FaceId, Font};
use crate::ui::chrome::Chrome;
use crate::ui::command::Command;
use crate::ui::input::PointerEvent;
use crate::ui::memo::Memo;
use crate::ui::screen::{Context, Outbox};
use crate::ui::screens::parts::terms::Term;
use crate::ui::widgets::{Control, Page, PageContent, PageEvent, Tone, Widget, alarm};
use crate::words::say;

/// In pixels. From here up, rounding the advance cannot use up a digit's side bearing.
const SMALLEST_TILED_DIGIT: f32 = 11.0;
const SKIN: Colour = Colour::hex(0xffcf48);
const FEATURES: Colour = Colour::hex(0x2b2410);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum FooterControl {
    Clock,
    Face,
    Uxb,
}

/// What the footer has to say.
pub struct FooterContent<'a> {
    pub session: &'a Session,
    pub mood: Icon,
    pub status: Status,
}

/// Each with its label, its command, and whether it is enabled.
pub type FooterButtons = [(&'static str, Command, bool); 3];

#[derive(Clone, Debug)]
pub struct Footer {
    /// The control on which the left button went down.
    armed: Option<FooterControl>,
    pointer: Option<Point>,
    buttons: Page<Command>,
    shows_marks_used: bool,
    drawn_clock: Memo<Option<u64>>,
    drawn_uxb: Memo<(bool, u32)>,
    drawn_rest: Memo<FooterLook>,
}

/// All that decides the face, the status lines and the buttons.
#[derive(Clone, Debug, PartialEq)]
struct FooterLook {
    mood: Icon,
    is_face_down: bool,
    status: Status,
    notice: Option<(String, Tone)>,
    buttons: Option<FooterButtons>,
    row: Page<Command>,
}

fn button_row<'a>(buttons: Option<FooterButtons>, context: &Context<'a>) -> Option<PageContent<'a, Command>> {
    let button =
        |(label, command, is_enabled)| Widget::button(label, Control { is_enabled, ..Control::new(command, false) });
    let area = context.chrome.footer_buttons?;
    let buttons = buttons?;
    let body = Widget::Tiles(buttons.len(), buttons.map(button).into());
    Some(PageContent {
        area,
        skin: context.footer_skin(),
        margin: Point::default(),
        head: None,
        body,
        foot: None,
        foot_at_bottom: false,
    })
}

impl Footer {
    pub fn new() -> Self {
        Self {
            armed: None,
            pointer: None,
            buttons: Page::new(None),
            shows_marks_used: false,
            drawn_clock: Memo::default(),
            drawn_uxb: Memo::default(),
            drawn_rest: Memo::default(),
        }
    }

    pub fn pointer(
        &mut self,
        event: PointerEvent,
        buttons: Option<FooterButtons>,
        context: &Context,
        out: &mut Outbox,
    ) {
        let chrome = context.chrome;
        let is_elsewhere = event.place().is_some_and(|at| !chrome.footer.contains(at)) && !self.buttons.is_held();
        if is_elsewhere {
            self.buttons = Page::new(None);
        } else if let Some(PageEvent::Activated(command)) =
            button_row(buttons, context).map(|row| self.buttons.pointer(event, &row))
        {
            out.run(command);
        }
        let controls = [
            (FooterControl::Clock, chrome.clock),
            (FooterControl::Face, chrome.face),
            (FooterControl::Uxb, chrome.uxb),
        ];
        let control_at = |at| controls.into_iter().find(|(_, area)| area.contains(at)).map(|(control, _)| control);
        match event {
            PointerEvent::Moved(at) => self.pointer = Some(at),
            PointerEvent::Left => self.pointer = None,
            PointerEvent::Press(MouseButton::Left, at) => self.armed = control_at(at),
            PointerEvent::Lost => self.armed = None,
            PointerEvent::Release(_, at) => match self.armed.take().filter(|&armed| Some(armed) == control_at(at)) {
                Some(FooterControl::Clock) => out.run(Command::Pause),
                Some(FooterControl::Face) => out.run(Command::Deal),
                Some(FooterControl::Uxb) => self.shows_marks_used ^= true,
                None => {}
            },
            _ => {}
        }
    }

    /// It stays when the game ends, and the rest of the footer goes.
    pub fn draw_face_alone(&self, mood: Icon, context: &Context, sketch: &mut Sketch) {
        draw_face(mood, self.armed == Some(FooterControl::Face), context.chrome, sketch);
    }

    /// The word that the pointer is on, if that needs explaining.
    fn term(&self, status: &Status, chrome: &Chrome) -> Option<Term> {
        let at = self.pointer?;
        if status.unranked_line.is_some_and(|line| chrome.status[line].contains(at)) {
            return Some(Term::Unranked);
        }
        chrome.uxb.contains(at).then_some(Term::Uxb)
    }

    pub fn draw(&self, content: FooterContent, buttons: Option<FooterButtons>, context: &Context, sketch: &mut Sketch) {
        let chrome = context.chrome;
        let game = content.session.game();
        let seconds = (!context.settings.hides_clock).then(|| content.session.milliseconds(context.now) / 1000);
        self.drawn_clock.draw(seconds, context, sketch, |seconds, sketch| {
            draw_counter(
                context,
                sketch,
                Element::Clock,
                chrome.clock,
                Align::Left,
                say!("game-time"),
                &seconds.map_or("–".into(), |seconds| seconds.to_string()),
            );
        });
        let (label, count) =
            if self.shows_marks_used { (say!("game-marks"), game.marks()) } else { (say!("game-uxb"), game.uxb()) };
        self.drawn_uxb.draw((self.shows_marks_used, count), context, sketch, |_, sketch| {
            draw_counter(context, sketch, Element::Uxb, chrome.uxb, Align::Right, label, &count.to_string());
        });
        let detail = self.term(&content.status, chrome).map_or(content.status.detail, Term::explained);
        let look = FooterLook {
            mood: content.mood,
            is_face_down: self.armed == Some(FooterControl::Face),
            status: Status { detail, ..content.status },
            notice: context.notice.map(|notice| (notice.into(), context.notice_tone)),
            buttons,
            row: self.buttons.clone(),
        };
        self.drawn_rest.draw(look, context, sketch, |look, sketch| look.draw(context, sketch));
    }
}

impl FooterLook {
    fn draw(&self, context: &Context, sketch: &mut Sketch) {
        draw_face(self.mood, self.is_face_down, context.chrome, sketch);
        draw_status(context, sketch, self.status.clone());
        if let Some(row) = button_row(self.buttons, context) {
            self.row.draw(&row, sketch);
        }
    }
}

fn draw_face(mood: Icon, is_down: bool, chrome: &Chrome, sketch: &mut Sketch) {
    let side = chrome.pixels(if is_down { 26.0 } else { 30.0 });
    sketch.begin(chrome.face);
    sketch.icon(Icon::Disc, chrome.face, side, SKIN);
    sketch.icon(mood, chrome.face, side, FEATURES);
}

/// Each digit is a tile, so that a tick or a mark costs one small request.
fn draw_counter(
    context: &Context,
    sketch: &mut Sketch,
    element: Element,
    area: Rect,
    align: Align,
    label: &str,
    digits: &str,
) {
    let label = &format!("{label} ");
    let style = context.settings.style(element);
    let font = context.chrome.font(style.font, 17.0);
    let inner = area.inset(context.chrome.pixels(8.0), context.chrome.hairline());
    context.chrome.draw_plate(sketch, &style, area, style.background, context.settings.style(Element::Form).background);
    let label_width = context.fonts.width(font, label);
    let digits_width = context.fonts.width(font, digits);
    let side = context.chrome.pixels(16.0);
    let bomb_x = inner.right() - label_width - digits_width - side - side / 4;
    if element == Element::Uxb && bomb_x >= inner.x {
        sketch.icon(Icon::Bomb, Rect { x: bomb_x, width: side, ..inner }, side, style.foreground);
    }
    // Tiny digits, and those of other faces, may lean out of their tiles.
    if font.face != FaceId::OURS || font.pixels < SMALLEST_TILED_DIGIT || label_width + digits_width > inner.width {
        return sketch.text(&format!("{label}{digits}"), inner, align, font, style.foreground);
    }
    let mut x = if align == Align::Left { inner.x } else { inner.right() - label_width - digits_width };
    sketch.text(label, Rect { x, width: label_width, ..inner }, Align::Left, font, style.foreground);
    x += label_width;
    for digit in digits.split_inclusive(|_| true) {
        let tile = Rect { x, width: context.fonts.width(font, digit), ..inner };
        sketch.begin_tile(tile, style.background);
        sketch.text(digit, tile, Align::Left, font, style.foreground);
        x = tile.right();
    }
}

fn status_font(context: &Context) -> Font {
    context.chrome.font(context.settings.style(Element::Form).font, 12.0)
}

fn draw_status_line(context: &Context, sketch: &mut Sketch, line: usize, words: &str, colour: Colour) {
    sketch.begin(context.chrome.status[line]);
    let font =
        if line == 0 || context.notice.is_some() { status_font(context) } else { status_font(context).regular() };
    sketch.text(words, context.chrome.status[line], Align::Centre, font, colour);
}

/// A notice takes the second line, and the first too if it needs it.
fn draw_status(context: &Context, sketch: &mut Sketch, status: Status) {
    let style = context.settings.style(Element::Form);
    let mut lines = [(status.headline, style.foreground), (status.detail, style.muted())];
    if let Some(notice) = context.notice {
        let colour = if context.notice_tone == Tone::Alarm { alarm(&style) } else { style.foreground };
        let fits = |words: &str| context.fonts.width(status_font(context), words) <= context.chrome.status[0].width;
        let cut = notice.match_indices(' ').map(|(at, _)| at).take_while(|&at| fits(&notice[..at])).last();
        match cut {
            Some(cut) if !fits(notice) => {
                lines = [&notice[..cut], &notice[cut + 1..]].map(|words| (words.into(), colour))
            }
            _ => lines[1] = (notice.into(), colour),
        }
    }
    for (line, (words, colour)) in lines.iter().enumerate() {
        draw_status_line(context, sketch, line, words, *colour);
    }
}
