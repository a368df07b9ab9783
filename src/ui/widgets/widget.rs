//! Content, before it has a place. `A` is the screen's own type for what its controls do.

use std::rc::Rc;

use super::text::Text;
use super::text_field::TextField;
use crate::geometry::Rect;
use crate::paint::{Icon, Sketch};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    /// No plate, until the pointer is on it.
    None,
    Stripe,
    Usual,
    /// The choice in force, or the main button.
    Strong,
}

/// A plate behind some content.
#[derive(Clone, Copy, Debug)]
pub struct Control<A> {
    /// None where it cannot be clicked.
    pub action: Option<A>,
    pub emphasis: Emphasis,
    pub is_enabled: bool,
}

impl<A> Control<A> {
    pub fn new(action: A, is_strong: bool) -> Self {
        Self {
            action: Some(action),
            emphasis: if is_strong { Emphasis::Strong } else { Emphasis::Usual },
            is_enabled: true,
        }
    }

    pub fn inert(emphasis: Emphasis) -> Self {
        Self { action: None, emphasis, is_enabled: true }
    }
}

#[derive(Clone, Debug)]
pub struct Field<A> {
    pub action: A,
    pub typed: TextField,
    pub is_faulty: bool,
}

type Draw = dyn Fn(&mut Sketch, Rect);

/// Anything that its screen draws itself, in the width that there is.
#[derive(Clone)]
pub struct Illustration {
    /// The least width, and the height, in units.
    pub size: (f32, f32),
    pub draw: Rc<Draw>,
}

#[derive(Clone)]
pub struct ListRow<A> {
    /// A row with a plate has padding too.
    pub plate: Option<Control<A>>,
    pub cells: Vec<Widget<A>>,
}

#[derive(Clone)]
pub enum Widget<A> {
    Text(Text),
    /// Texts that run on from one another, and wrap as one.
    Flow(Vec<Text>),
    /// Content that the page reports when it is pointed at.
    Pointable(A, Box<Widget<A>>),
    Illustration(Illustration),
    Icon(Icon),
    /// Only its look: the row around it takes the click.
    CheckBox(bool),
    Field(Field<A>),
    Button(Control<A>, Box<Widget<A>>),
    /// With the units between its items.
    Column(f32, Vec<Widget<A>>),
    /// As many columns as fit with this width, in units. Each item goes under the shortest.
    Columns(f32, Vec<Widget<A>>),
    /// Items of equal width, up to this many to a line, and fewer where they would not fit.
    Tiles(usize, Vec<Widget<A>>),
    /// Each column is as wide as its content, and the one that `grows` takes the rest.
    List {
        grows: usize,
        rows: Vec<ListRow<A>>,
    },
}

impl<A> From<Text> for Widget<A> {
    fn from(text: Text) -> Self {
        Self::Text(text)
    }
}

impl<A> Widget<A> {
    pub fn button(label: &str, control: Control<A>) -> Self {
        Self::Button(control, Box::new(Text::new(label).centred().one_line().into()))
    }

    pub fn icon_button(icon: Icon, action: A) -> Self {
        Self::Button(Control::new(action, false), Box::new(Self::Icon(icon)))
    }

    /// One of several, side by side.
    pub fn choice<'a>(options: impl IntoIterator<Item = (&'a str, A, bool)>) -> Self {
        let button = |(label, action, is_chosen)| Self::button(label, Control::new(action, is_chosen));
        let buttons: Vec<Self> = options.into_iter().map(button).collect();
        Self::Tiles(buttons.len(), buttons)
    }

    pub fn row(grows: usize, cells: Vec<Self>) -> Self {
        Self::List { grows, rows: vec![ListRow { plate: None, cells }] }
    }
}
