//! Every resource, with the paths on which it is looked up. Where xbomb 2.2b and its manual
//! disagree about a path, both are listed.

use crate::game::Preset;
use crate::grid::Grid;

/// A name and its class.
pub type Word = (&'static str, &'static str);

pub const BACKGROUND: Word = ("background", "Background");
pub const FOREGROUND: Word = ("foreground", "Foreground");
pub const BORDER_COLOR: Word = ("borderColor", "BorderColor");
pub const FONT: Word = ("font", "Font");
const OF_WIDGETS: [Word; 4] = [BACKGROUND, FOREGROUND, BORDER_COLOR, FONT];

pub const HIDDEN: Word = ("hidden", "Hidden");
pub const BOMB: Word = ("bomb", "Bomb");
pub const BOMBREAL: Word = ("bombreal", "Bombreal");
pub const BOMBMARK: Word = ("bombmark", "Bombmark");
pub const CORRECT: Word = ("correct", "Correct");
pub const HINT: Word = ("hint", "Hint");
pub const SAFE: Word = ("safe", "Safe");
pub const CURSOR: Word = ("cursor", "CursorColor");
pub const HOVER: Word = ("hover", "Hover");
pub const NEIGHBOURS: Word = ("neighbours", "Neighbours");
const OF_GRID: [Word; 12] =
    [BACKGROUND, HIDDEN, BOMB, BOMBREAL, BOMBMARK, CORRECT, HINT, SAFE, CURSOR, FONT, HOVER, NEIGHBOURS];
pub const NUMBERS: [Word; 12] = [
    ("number", "Number"),
    ("number2", "Number"),
    ("number3", "Number"),
    ("number4", "Number"),
    ("number5", "Number"),
    ("number6", "Number"),
    ("number7", "Number"),
    ("number8", "Number"),
    ("number9", "Number"),
    ("number10", "Number"),
    ("number11", "Number"),
    ("number12", "Number"),
];
/// These are not the original's, so its catch-all class must not reach them, and a line for every
/// program, such as `*cursor`, means something else by their names.
pub const NEW_TO_GRID: [Word; 5] = [HINT, SAFE, CURSOR, HOVER, NEIGHBOURS];

pub const THEME: Word = ("theme", "Theme");
pub const NOGUESS: Word = ("noguess", "Noguess");
pub const PLAYER: Word = ("player", "Player");
pub const SCALE: Word = ("scale", "Scale");
pub const TITLE: Word = ("title", "Title");
pub const GEOMETRY: Word = ("geometry", "Geometry");
pub const ICONIC: Word = ("iconic", "Iconic");
pub const REVERSE_VIDEO: Word = ("reverseVideo", "ReverseVideo");
pub const BORDER_WIDTH: Word = ("borderWidth", "BorderWidth");
pub const CUSTOMIZATION: Word = ("customization", "Customization");
const OF_APPLICATION: [Word; 10] =
    [THEME, NOGUESS, PLAYER, SCALE, TITLE, GEOMETRY, ICONIC, REVERSE_VIDEO, BORDER_WIDTH, CUSTOMIZATION];

/// The desktop's own resources, which are not under the application.
pub const XFT_DPI: [Word; 2] = [("Xft", "Xft"), ("dpi", "Dpi")];
pub const CURSOR_THEME: [Word; 2] = [("Xcursor", "Xcursor"), ("theme", "Theme")];
pub const CURSOR_SIZE: [Word; 2] = [("Xcursor", "Xcursor"), ("size", "Size")];
pub const OF_DESKTOP: [[Word; 2]; 3] = [XFT_DPI, CURSOR_THEME, CURSOR_SIZE];

/// A part of the window that has its own colours and font.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Widget {
    Form,
    Start,
    MenuButton,
    Hiscore,
    Quit,
    Clock,
    Uxb,
    LevelMenu,
    TypeMenu,
    MoreMenu,
    LevelEntry(Preset),
    GridEntry(Grid),
    ScoreTable,
}

const FORM: Word = ("form", "Form");
const MENU: Word = ("menu", "MenuButton");
const LEVEL_MENU: Word = ("levelmenushell", "SimpleMenu");
const TYPE_MENU: Word = ("typemenushell", "SimpleMenu");
const GRID: Word = ("grid", "Core");
const SCORES: Word = ("hiscores", "TopLevelShell");

type Paths = &'static [&'static [Word]];

pub const WIDGETS: [(Widget, Paths); 17] = [
    (Widget::Form, &[&[FORM]]),
    (Widget::Start, &[&[FORM, ("start", "Command")]]),
    (Widget::MenuButton, &[&[FORM, MENU]]),
    (Widget::Hiscore, &[&[FORM, ("hiscore", "Toggle")], &[FORM, ("hiscore", "Command")]]),
    (Widget::Quit, &[&[FORM, ("quit", "Command")]]),
    (Widget::Clock, &[&[FORM, ("clock", "Label")], &[FORM, ("clock", "Command")]]),
    (Widget::Uxb, &[&[FORM, ("uxb", "Label")], &[FORM, ("uxb", "Command")]]),
    (Widget::LevelMenu, &[&[FORM, MENU, LEVEL_MENU]]),
    (Widget::TypeMenu, &[&[FORM, MENU, TYPE_MENU]]),
    (Widget::MoreMenu, &[&[FORM, MENU, ("moremenushell", "SimpleMenu")]]),
    (Widget::LevelEntry(Preset::Easy), &[&[FORM, MENU, LEVEL_MENU, ("Easy", "SmeBSB")]]),
    (Widget::LevelEntry(Preset::Medium), &[&[FORM, MENU, LEVEL_MENU, ("Medium", "SmeBSB")]]),
    (Widget::LevelEntry(Preset::Difficult), &[&[FORM, MENU, LEVEL_MENU, ("Difficult", "SmeBSB")]]),
    (
        Widget::GridEntry(Grid::Hexagon),
        &[&[FORM, MENU, TYPE_MENU, ("Hexagons", "SmeBSB")], &[FORM, MENU, TYPE_MENU, ("Hexagon", "SmeBSB")]],
    ),
    (
        Widget::GridEntry(Grid::Square),
        &[&[FORM, MENU, TYPE_MENU, ("Squares", "SmeBSB")], &[FORM, MENU, TYPE_MENU, ("Square", "SmeBSB")]],
    ),
    (
        Widget::GridEntry(Grid::Triangle),
        &[&[FORM, MENU, TYPE_MENU, ("Triangles", "SmeBSB")], &[FORM, MENU, TYPE_MENU, ("Triangle", "SmeBSB")]],
    ),
    (Widget::ScoreTable, &[&[SCORES, FORM, ("label", "Label")], &[SCORES, FORM]]),
];

#[derive(Clone, Copy, Debug)]
pub enum Resource {
    Application(Word),
    Grid(Word),
    Widget(Paths, Word),
}

impl Resource {
    pub fn all() -> impl Iterator<Item = Self> {
        let of_widgets = WIDGETS.into_iter().flat_map(|(_, paths)| OF_WIDGETS.map(|leaf| Self::Widget(paths, leaf)));
        let of_grid = OF_GRID.into_iter().chain(NUMBERS).map(Self::Grid);
        OF_APPLICATION.into_iter().map(Self::Application).chain(of_grid).chain(of_widgets)
    }

    pub fn leaf(self) -> Word {
        let (Self::Application(leaf) | Self::Grid(leaf) | Self::Widget(_, leaf)) = self;
        leaf
    }

    /// Each path starts with `instance`, the name of this run of the program.
    pub fn paths(self, instance: &str) -> Vec<Vec<(&str, &str)>> {
        let path = |middle: &[Word], leaf| {
            [(instance, "XBomb")].into_iter().chain(middle.iter().copied()).chain([leaf]).collect()
        };
        match self {
            Self::Application(leaf) => vec![path(&[], leaf)],
            Self::Grid(leaf) => {
                let original = if NEW_TO_GRID.contains(&leaf) || leaf == BACKGROUND { leaf } else { (leaf.0, "XBomb") };
                vec![path(&[FORM, GRID], leaf), path(&[FORM, GRID, ("grid", "XBomb")], original)]
            }
            Self::Widget(paths, leaf) => paths.iter().map(|middle| path(middle, leaf)).collect(),
        }
    }

    /// The first path's names.
    pub fn name(self, instance: &str) -> String {
        self.paths(instance)[0].iter().map(|&(name, _)| name).collect::<Vec<_>>().join(".")
    }
}

/// Whether a pattern that ends in `word` could mean anything here.
pub fn is_leaf(word: &str) -> bool {
    let desktop = OF_DESKTOP.map(|[_, leaf]| leaf);
    let mut leaves = [&OF_WIDGETS[..], &OF_GRID, &NUMBERS, &OF_APPLICATION, &desktop].into_iter().flatten();
    word == "XBomb" || leaves.any(|&(name, class)| word == name || word == class)
}

pub fn is_of_widgets(leaf: &str) -> bool {
    OF_WIDGETS.iter().any(|&(name, _)| name == leaf)
}

pub fn is_widget(word: &str) -> bool {
    WIDGETS.iter().flat_map(|(_, paths)| paths.iter().copied().flatten()).any(|&(name, _)| name == word)
}
