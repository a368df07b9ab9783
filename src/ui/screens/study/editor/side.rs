//! The editor's controls, and its keys.

use std::rc::Rc;

use xbomb_screenshot::BombTotal;

use super::looks;
use super::plan::{BoardPlan, Brush};
use super::source::PlanSource;
use crate::game::{Border, Seen};
use crate::geometry::{Point, Rect, Size};
use crate::grid::Grid;
use crate::paint::Icon;
use crate::settings::table::Element;
use crate::ui::command::GRIDS;
use crate::ui::input::{Direction, Key, KeyPress};
use crate::ui::screen::Context;
use crate::ui::widgets::{Control, Field, Illustration, PageContent, Skin, Text, TextField, Tone, Widget, height_of};
use crate::words;
use crate::words::say;

/// In units.
pub const EDITOR_WIDTH: f32 = 310.0;
/// Three lines, and the gaps between the parts. It is the same whatever they say, so that the buttons stay still.
const STATUS_HEIGHT: f32 = 80.0;
const ADVICE_HEIGHT: f32 = 51.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    Width,
    Height,
    Total,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditAction {
    /// Whether to place bombs.
    Mode(bool),
    Take(Brush),
    /// On the look that is chosen, or else on the cell that is lit.
    Type(Brush),
    /// One of the picture's.
    Choose(usize),
    Grid(Grid),
    Field(Quantity),
    Wall(Border),
    Undo,
    Clear,
    Finish,
    Close,
}

impl EditAction {
    pub fn for_key(press: KeyPress, plan: &BoardPlan) -> Option<Self> {
        let grid = plan.board().grid();
        Some(match press.key {
            _ if press.control => return None,
            Key::Arrow(Direction::Left) if press.shift => Self::Wall(Border::Left),
            Key::Arrow(Direction::Up) if press.shift => Self::Wall(Border::Top),
            Key::Arrow(Direction::Right) if press.shift => Self::Wall(Border::Right),
            Key::Arrow(Direction::Down) if press.shift => Self::Wall(Border::Bottom),
            Key::Enter => Self::Finish,
            Key::Tab if plan.source.is_some() => Self::Field(Quantity::Total),
            Key::Tab => Self::Field(Quantity::Width),
            Key::Char('u') | Key::Backspace => Self::Undo,
            Key::Char('m' | 'g') if plan.source.is_some() => return None,
            Key::Char('m') => Self::Mode(!plan.is_layout),
            Key::Char('g') => Self::Grid(Grid::ALL.into_iter().cycle().skip_while(|&own| own != grid).nth(1)?),
            Key::Char(' ' | 'f' | '*') if plan.is_layout => Self::Type(Brush::Bomb),
            Key::Char('o') if plan.is_layout => Self::Type(Brush::FirstClick),
            _ if plan.is_layout => return None,
            Key::Char(' ' | '.') => Self::Type(Brush::Set(Seen::Covered)),
            Key::Char('f') => Self::Type(Brush::Set(Seen::Marked)),
            Key::Char(digit) => Self::Type(Brush::Set(Seen::Open(digit.to_digit(grid.neighbours() as u32 + 1)? as u8))),
            _ => return None,
        })
    }
}

/// All that the controls show.
pub struct EditorSide<'a> {
    pub plan: &'a BoardPlan,
    pub brush: Option<Brush>,
    pub status: Text,
    /// The field that has the keyboard, with what is in it.
    pub typing: Option<(Quantity, &'a TextField)>,
    pub can_undo: bool,
    pub can_finish: bool,
    pub chosen_look: Option<usize>,
}

pub fn editor_skin<'a>(context: &Context<'a>) -> Skin<'a> {
    Skin::new(context.fonts, context.settings.style(Element::Form), context.chrome.readable_zoom(0.8, context.settings))
}

impl Quantity {
    pub fn of(self, plan: &BoardPlan) -> Option<u32> {
        match self {
            Self::Width => Some(plan.board().width()),
            Self::Height => Some(plan.board().height()),
            Self::Total if plan.is_layout => Some(plan.layout.bombs()),
            Self::Total => plan.total,
        }
    }

    pub fn text(self, plan: &BoardPlan) -> String {
        self.of(plan).map(|number| number.to_string()).unwrap_or_default()
    }
}

impl EditorSide<'_> {
    fn brushes(&self) -> Widget<EditAction> {
        let button = |brush: Brush, face: Widget<EditAction>| {
            let control = match self.chosen_look {
                Some(_) => Control::new(EditAction::Type(brush), false),
                None => Control::new(EditAction::Take(brush), Some(brush) == self.brush),
            };
            Widget::Button(control, Box::new(face))
        };
        let label = |words: &str| Text::new(words).centred().one_line().into();
        if self.plan.is_layout {
            let first = button(Brush::FirstClick, label(say!("explain-label-first-click")));
            return Widget::Tiles(2, vec![button(Brush::Bomb, label(say!("edit-bomb"))), first]);
        }
        let numbers = (0..=self.plan.board().grid().neighbours()).map(Seen::Open);
        let all = [Seen::Covered, Seen::Marked].into_iter().chain(numbers);
        Widget::Tiles(6, all.map(|seen| button(Brush::Set(seen), looks::symbol(seen))).collect())
    }

    fn field(&self, quantity: Quantity, label: &str) -> Widget<EditAction> {
        let own = quantity.text(self.plan);
        let typed = match self.typing {
            Some((typing, field)) if typing == quantity => field.clone(),
            _ => TextField::selected(own.clone()),
        };
        let is_faulty = typed.text.parse().ok() != quantity.of(self.plan);
        let content = if quantity == Quantity::Total && self.plan.is_layout {
            Text::new(own).size(16.0).into()
        } else {
            Widget::Field(Field { action: EditAction::Field(quantity), typed, is_faulty })
        };
        Widget::Column(2.0, vec![Text::new(label).size(12.0).one_line().into(), content])
    }

    fn walls(&self) -> Widget<EditAction> {
        let labels = [say!("edit-left"), say!("edit-top"), say!("edit-right"), say!("edit-bottom")];
        let wall =
            |border: Border| (labels[border as usize], EditAction::Wall(border), self.plan.cells.has_wall(border));
        let title = Text::new(say!("edit-walls")).size(12.0);
        Widget::Column(2.0, vec![title.into(), Widget::choice(Border::ALL.map(wall))])
    }

    fn body_for_plan(&self) -> Vec<Widget<EditAction>> {
        let plan = self.plan;
        let modes = [(say!("edit-position"), false), (say!("setup-bombs"), true)];
        let modes = modes.map(|(label, is_layout)| (label, EditAction::Mode(is_layout), is_layout == plan.is_layout));
        let grids = GRIDS.map(|grid| (words::grid(grid), EditAction::Grid(grid), grid == plan.board().grid()));
        let fields = vec![
            self.field(Quantity::Width, say!("setup-width")),
            self.field(Quantity::Height, say!("setup-height")),
            self.field(Quantity::Total, say!("setup-bombs")),
        ];
        let advice = if plan.is_layout { say!("edit-layout-keys") } else { say!("edit-position-keys") };
        vec![
            Widget::choice(modes),
            self.brushes(),
            Text::small(advice).into(),
            Widget::choice(grids),
            Widget::Tiles(3, fields),
        ]
    }

    fn body_for_picture(&self, source: &PlanSource) -> Vec<Widget<EditAction>> {
        let is_doubted =
            self.chosen_look.and_then(|look| source.reading.looks().get(look)).map(|look| look.is_doubtful);
        let advice = match is_doubted {
            Some(true) => Text::prose(say!("edit-teach-doubt")).size(12.0).tone(Tone::Alarm),
            Some(false) => Text::prose(say!("edit-teach")).size(12.0),
            None => Text::small(say!("edit-picture-keys")),
        };
        let whence = match source.total {
            Some(BombTotal::Counted(bombs)) => {
                let marks = self.plan.cells.seen().iter().filter(|&&seen| seen == Seen::Marked).count() as u32;
                say!("edit-total-counted", left = bombs.saturating_sub(marks), marks = marks)
            }
            Some(BombTotal::Assumed(_)) => say!("edit-total-assumed").into(),
            Some(BombTotal::Unknown) => say!("edit-total-unknown").into(),
            Some(BombTotal::Given(_)) | None => String::new(),
        };
        let total = vec![self.field(Quantity::Total, say!("setup-bombs")), Text::small(whence).into()];
        let looks = looks::buttons(&source.reading, self.chosen_look, EditAction::Choose);
        let brushes = if is_doubted.is_some() { say!("edit-they-show") } else { say!("edit-single-cells") };
        // The advice is of three lines as a rule, and the looks stay where they are whatever it says.
        let room = Widget::Illustration(Illustration { size: (0.0, ADVICE_HEIGHT), draw: Rc::new(|_, _| {}) });
        let advice = Widget::row(0, vec![advice.into(), room]);
        vec![Widget::row(1, total), advice, looks, Text::small(brushes).into(), self.brushes()]
    }

    /// No higher than it needs to be, in the middle of `room`.
    pub fn content<'a>(&self, room: Rect, context: &Context<'a>) -> PageContent<'a, EditAction> {
        let plan = self.plan;
        let mut body =
            plan.source.as_ref().map_or_else(|| self.body_for_plan(), |source| self.body_for_picture(source));
        if plan.total.is_none() && !plan.is_layout {
            body.push(self.walls());
        }
        let undo = Control { is_enabled: self.can_undo, ..Control::new(EditAction::Undo, false) };
        let mut buttons = vec![Widget::button(say!("game-undo"), undo)];
        if plan.source.is_none() {
            buttons.push(Widget::button(say!("edit-clear"), Control::new(EditAction::Clear, false)));
        }
        let finish = match self.chosen_look {
            Some(_) => say!("edit-is-right"),
            None if plan.is_layout => say!("setup-play"),
            None => say!("edit-study"),
        };
        // To keep a reading that is in doubt must not be the easy way.
        let is_main = self.chosen_look.is_none();
        buttons.push(Widget::button(
            finish,
            Control { is_enabled: self.can_finish, ..Control::new(EditAction::Finish, is_main) },
        ));
        let title = if plan.source.is_some() { say!("edit-heading-picture") } else { say!("edit-heading") };
        let title = Text::new(title).size(15.0).one_line();
        let head = Widget::row(0, vec![title.into(), Widget::icon_button(Icon::Cross, EditAction::Close)]);
        let body = Widget::Column(8.0, body);
        let buttons = Widget::Tiles(buttons.len(), buttons);

        let skin = editor_skin(context);
        let margin = Point::new(skin.pixels(10.0), skin.pixels(10.0));
        let heights = [&head, &body, &buttons].map(|part| height_of(part, room.width - 2 * margin.x, &skin));
        let height = heights.iter().sum::<i32>() + 2 * margin.y + skin.pixels(STATUS_HEIGHT);
        PageContent {
            area: room.centred(Size::new(room.width, height.min(room.height))),
            skin,
            margin,
            head: Some(head),
            body,
            foot: Some(Widget::Column(6.0, vec![self.status.clone().size(12.0).into(), buttons])),
            foot_at_bottom: true,
        }
    }
}
