//! The editor's controls, and its keys.

use super::plan::{BoardPlan, Brush};
use crate::game::{Border, Seen};
use crate::geometry::{Point, Rect};
use crate::grid::Grid;
use crate::paint::Icon;
use crate::settings::table::Element;
use crate::ui::command::GRIDS;
use crate::ui::input::{Direction, Key, KeyPress};
use crate::ui::screen::Context;
use crate::ui::widgets::{Control, Field, PageContent, Skin, Text, TextField, Widget};
use crate::words;
use crate::words::say;

/// In units.
pub const EDITOR_WIDTH: f32 = 290.0;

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
    /// On the cell that is lit, which then moves on.
    Type(Brush),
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
            Key::Tab => Self::Field(Quantity::Width),
            Key::Char('u') | Key::Backspace => Self::Undo,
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
    pub brush: Brush,
    pub status: Text,
    /// The field that has the keyboard, with what is in it.
    pub typing: Option<(Quantity, &'a TextField)>,
    pub can_undo: bool,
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
            Widget::Button(Control::new(EditAction::Take(brush), brush == self.brush), Box::new(face))
        };
        let label = |words: &str| Text::new(words).centred().one_line().into();
        if self.plan.is_layout {
            let first = button(Brush::FirstClick, label(say!("explain-label-first-click")));
            return Widget::Tiles(2, vec![button(Brush::Bomb, label(say!("edit-bomb"))), first]);
        }
        let mut brushes = vec![
            button(Brush::Set(Seen::Covered), label("■")),
            button(Brush::Set(Seen::Marked), Widget::Icon(Icon::Flag)),
        ];
        for number in 0..=self.plan.board().grid().neighbours() {
            brushes.push(button(Brush::Set(Seen::Open(number)), label(&number.to_string())));
        }
        Widget::Tiles(6, brushes)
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

    pub fn content<'a>(&self, area: Rect, context: &Context<'a>) -> PageContent<'a, EditAction> {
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
        let mut body =
            vec![self.brushes(), Text::small(advice).into(), Widget::choice(grids), Widget::Tiles(3, fields)];
        if plan.total.is_none() && !plan.is_layout {
            body.push(self.walls());
        }
        let finish = if plan.is_layout { say!("setup-play") } else { say!("edit-study") };
        let buttons = vec![
            Widget::button(
                say!("game-undo"),
                Control { is_enabled: self.can_undo, ..Control::new(EditAction::Undo, false) },
            ),
            Widget::button(say!("edit-clear"), Control::new(EditAction::Clear, false)),
            Widget::button(finish, Control::new(EditAction::Finish, true)),
        ];
        let skin = editor_skin(context);
        PageContent {
            area,
            skin,
            margin: Point::new(skin.pixels(10.0), skin.pixels(8.0)),
            head: Some(Widget::row(
                0,
                vec![Widget::choice(modes), Widget::icon_button(Icon::Cross, EditAction::Close)],
            )),
            body: Widget::Column(8.0, body),
            foot: Some(Widget::Column(6.0, vec![self.status.clone().size(12.0).into(), Widget::Tiles(3, buttons)])),
            foot_at_bottom: true,
        }
    }
}
