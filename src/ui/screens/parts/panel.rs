//! A screen that is a page of widgets under a title, in the place of the board and the footer.

use crate::geometry::Point;
use crate::paint::Icon;
use crate::recording::MouseButton;
use crate::settings::table::Element;
use crate::store::{RequestId, StoreReply};
use crate::ui::command::{Command, Via};
use crate::ui::input::{KeyPress, PointerEvent};
use crate::ui::screen::{Context, Covers, Handled, Outbox, SceneDraft, Screen};
use crate::ui::screen_kind::ScreenKind;
use crate::ui::widgets::{Page, PageContent, PageEvent, Skin, Text, Widget};

// In units.
const MARGIN: (f32, f32) = (16.0, 10.0);

/// What a control of a panel does: close it, or something of the panel's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PanelAction<A> {
    Close,
    Own(A),
}

pub type PanelWidget<P> = Widget<PanelAction<<P as Panel>::Action>>;

pub trait Panel: Sized + 'static {
    type Action: Copy + PartialEq;
    const KIND: ScreenKind;

    const ELEMENT: Element = Element::Form;
    /// In units.
    const WIDEST: f32 = 560.0;

    fn title(&self) -> &str;

    fn body(&self, context: &Context) -> PanelWidget<Self>;

    /// What stays in sight under the body.
    fn foot(&self) -> Option<PanelWidget<Self>> {
        None
    }

    /// With none, the panel never takes the focus.
    fn first_focus(&self) -> Option<Self::Action> {
        None
    }

    fn activate(&mut self, action: Self::Action, context: &Context, out: &mut Outbox);

    fn focus_moved(&mut self) {}

    /// Whether the control is a text field.
    fn is_field(_: Self::Action) -> bool {
        false
    }

    /// Sees each key before the page does.
    fn key(&mut self, _: KeyPress, _focus: Option<Self::Action>, _: &mut Outbox) -> Handled {
        Handled::Passed
    }

    /// The action that a key stands for, if it is one of the panel's own.
    fn shortcut(&self, _: KeyPress, _focus: Option<Self::Action>) -> Option<Self::Action> {
        None
    }

    /// It has come into sight, and asks the store for what it shows.
    fn show(&mut self, _: &mut Outbox) {}

    fn take_reply(&mut self, _: &StoreReply, _: &mut Outbox) -> Handled {
        Handled::Passed
    }

    /// Takes in finished jobs, after any input.
    fn settle(&mut self, _: &Context, _: &mut Outbox) {}

    fn into_screen(self, context: &Context) -> Box<dyn Screen> {
        let mut page = Page::new(self.first_focus().map(PanelAction::Own));
        page.show_focus(&content(&self, context));
        Box::new(PanelScreen { panel: self, page })
    }
}

fn content<'a, P: Panel>(panel: &P, context: &Context<'a>) -> PageContent<'a, PanelAction<P::Action>> {
    // The bars shrink in a small window, but a panel stays readable, and scrolls.
    let zoom = context.chrome.readable_zoom(1.0, context.settings);
    let skin = Skin::new(context.fonts, context.settings.style(P::ELEMENT), zoom);
    let area = context.chrome.body;
    let margin =
        Point::new(skin.pixels(MARGIN.0).max((area.width - skin.pixels(P::WIDEST)) / 2), skin.pixels(MARGIN.1));
    let title = Text::new(panel.title()).size(18.0).one_line();
    let head = Widget::row(0, vec![title.into(), Widget::icon_button(Icon::Cross, PanelAction::Close)]);
    let notice = context.notice.map(|notice| Text::prose(notice).size(12.0).tone(context.notice_tone).centred().into());
    let foot = Widget::Column(6.0, notice.into_iter().chain(panel.foot()).collect());
    PageContent {
        area,
        skin,
        margin,
        head: Some(head),
        body: panel.body(context),
        foot: Some(foot),
        foot_at_bottom: false,
    }
}

struct PanelScreen<P: Panel> {
    panel: P,
    page: Page<PanelAction<P::Action>>,
}

impl<P: Panel> PanelScreen<P> {
    fn follow(&mut self, event: PageEvent<PanelAction<P::Action>>, context: &Context, out: &mut Outbox) -> Handled {
        match event {
            PageEvent::Activated(PanelAction::Close) => out.close(),
            PageEvent::Activated(PanelAction::Own(action)) => self.panel.activate(action, context, out),
            PageEvent::Taken => {}
            PageEvent::Passed => return Handled::Passed,
        }
        Handled::Taken
    }
}

impl<P: Panel> Screen for PanelScreen<P> {
    fn kind(&self) -> ScreenKind {
        P::KIND
    }

    fn run(&mut self, command: Command, _: Via, _: &Context, _: &mut Outbox) -> Handled {
        if command.is_aimed() { Handled::Taken } else { Handled::Passed }
    }

    fn covers(&self) -> Covers {
        Covers::BoardAndFooter
    }

    fn draw(&self, context: &Context, draft: &mut SceneDraft) {
        draft.background = context.settings.style(P::ELEMENT).background;
        self.page.draw(&content(&self.panel, context), &mut draft.sketch);
    }

    fn pointer(&mut self, event: PointerEvent, context: &Context, out: &mut Outbox) -> Handled {
        // A middle click pastes into the field that it is on.
        if matches!(event, PointerEvent::Press(MouseButton::Middle, _))
            && let Some(field @ PanelAction::Own(own)) = self.page.pointed_at(&content(&self.panel, context))
            && P::is_field(own)
            && self.page.focus != Some(field)
        {
            self.page.focus = Some(field);
            self.panel.focus_moved();
        }
        let event = self.page.pointer(event, &content(&self.panel, context));
        self.follow(event, context, out)
    }

    fn key(&mut self, press: KeyPress, context: &Context, out: &mut Outbox) -> Handled {
        let focus = self.page.focus;
        let own = if let Some(PanelAction::Own(action)) = focus { Some(action) } else { None };
        if let Some(action) = self.panel.shortcut(press, own) {
            if !press.is_repeat {
                self.panel.activate(action, context, out);
            }
            return Handled::Taken;
        }
        if self.panel.key(press, own, out) == Handled::Taken {
            return Handled::Taken;
        }
        let event = self.page.key(press, &content(&self.panel, context));
        if self.page.focus != focus {
            self.panel.focus_moved();
        }
        self.follow(event, context, out)
    }

    fn settle(&mut self, context: &Context, out: &mut Outbox) {
        self.panel.settle(context, out);
    }

    fn is_typing(&self) -> bool {
        matches!(self.page.focus, Some(PanelAction::Own(own)) if P::is_field(own))
    }

    fn show(&mut self, _: &Context, out: &mut Outbox) {
        self.panel.show(out);
    }

    fn take_reply(&mut self, _: RequestId, reply: &StoreReply, out: &mut Outbox) -> Handled {
        self.panel.take_reply(reply, out)
    }
}
