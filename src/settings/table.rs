//! The one table of resources, with the paths on which it is looked up. Where xbomb 2.2b and its manual
//! disagree about a path, both are listed.

use crate::game::Preset;
use crate::grid::Grid;

/// A name and its class.
pub type Word = (&'static str, &'static str);

/// Declares each row as a constant, and each group as a list of its rows.
macro_rules! table {
    ($($(#[$note:meta])* $group:ident { $($constant:ident $name:literal $class:literal,)* })*) => {
        $(
            $(pub const $constant: Word = ($name, $class);)*
            $(#[$note])*
            const $group: &[Word] = &[$($constant),*];
        )*
    };
}

table! {
    OF_APPLICATION {
        THEME "theme" "Theme",
        NOGUESS "noguess" "Noguess",
        FAIR "fair" "Fair",
        LOGIC "logic" "Logic",
        OPENING "opening" "Opening",
        CELL_SIZE "cellSize" "CellSize",
        COUNTERS "counters" "Counters",
        HIDE_CLOCK "hideClock" "HideClock",
        DIM_FINISHED "dimFinished" "DimFinished",
                LANGUAGE "language" "Language",
        PLAYER "player" "Player",
        MOTION "motion" "Motion",
        LEFT_CHORD "leftChord" "LeftChord",
        SCALE "scale" "Scale",
        TITLE "title" "Title",
        GEOMETRY "geometry" "Geometry",
        ICONIC "iconic" "Iconic",
        REVERSE_VIDEO "reverseVideo" "ReverseVideo",
        BORDER_WIDTH "borderWidth" "BorderWidth",
        CUSTOMIZATION "customization" "Customization",
    }
    /// The grid has the first two as well.
    OF_ELEMENTS {
        BACKGROUND "background" "Background",
        FONT "font" "Font",
        FOREGROUND "foreground" "Foreground",
        BORDER_COLOR "borderColor" "BorderColor",
    }
    OF_GRID {
        HIDDEN "hidden" "Hidden",
        BOMB "bomb" "Bomb",
        BOMBREAL "bombreal" "Bombreal",
        BOMBMARK "bombmark" "Bombmark",
        CORRECT "correct" "Correct",
    }
    /// These are not the original's, so its catch-all class must not reach them, and a line for
    /// every program, such as `*cursor`, means something else by their names.
    NEW_TO_GRID {
        HINT "hint" "Hint",
        SAFE "safe" "Safe",
        CURSOR "cursor" "CursorColor",
        HOVER "hover" "Hover",
        NEIGHBOURS "neighbours" "Neighbours",
    }
}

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

/// The desktop's own resources, which are not under the application.
pub const XFT_DPI: [Word; 2] = [("Xft", "Xft"), ("dpi", "Dpi")];
pub const CURSOR_THEME: [Word; 2] = [("Xcursor", "Xcursor"), ("theme", "Theme")];
pub const CURSOR_SIZE: [Word; 2] = [("Xcursor", "Xcursor"), ("size", "Size")];
pub const OF_DESKTOP: [[Word; 2]; 3] = [XFT_DPI, CURSOR_THEME, CURSOR_SIZE];

/// A part of the window that has its own colours and font: what the X Toolkit calls a widget.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Element {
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

pub const ELEMENTS: [(Element, Paths); 17] = [
    (Element::Form, &[&[FORM]]),
    (Element::Start, &[&[FORM, ("start", "Command")]]),
    (Element::MenuButton, &[&[FORM, MENU]]),
    (Element::Hiscore, &[&[FORM, ("hiscore", "Toggle")], &[FORM, ("hiscore", "Command")]]),
    (Element::Quit, &[&[FORM, ("quit", "Command")]]),
    (Element::Clock, &[&[FORM, ("clock", "Label")], &[FORM, ("clock", "Command")]]),
    (Element::Uxb, &[&[FORM, ("uxb", "Label")], &[FORM, ("uxb", "Command")]]),
    (Element::LevelMenu, &[&[FORM, MENU, LEVEL_MENU]]),
    (Element::TypeMenu, &[&[FORM, MENU, TYPE_MENU]]),
    (Element::MoreMenu, &[&[FORM, MENU, ("moremenushell", "SimpleMenu")]]),
    (Element::LevelEntry(Preset::Easy), &[&[FORM, MENU, LEVEL_MENU, ("Easy", "SmeBSB")]]),
    (Element::LevelEntry(Preset::Medium), &[&[FORM, MENU, LEVEL_MENU, ("Medium", "SmeBSB")]]),
    (Element::LevelEntry(Preset::Difficult), &[&[FORM, MENU, LEVEL_MENU, ("Difficult", "SmeBSB")]]),
    (
        Element::GridEntry(Grid::Hexagon),
        &[&[FORM, MENU, TYPE_MENU, ("Hexagons", "SmeBSB")], &[FORM, MENU, TYPE_MENU, ("Hexagon", "SmeBSB")]],
    ),
    (
        Element::GridEntry(Grid::Square),
        &[&[FORM, MENU, TYPE_MENU, ("Squares", "SmeBSB")], &[FORM, MENU, TYPE_MENU, ("Square", "SmeBSB")]],
    ),
    (
        Element::GridEntry(Grid::Triangle),
        &[&[FORM, MENU, TYPE_MENU, ("Triangles", "SmeBSB")], &[FORM, MENU, TYPE_MENU, ("Triangle", "SmeBSB")]],
    ),
    (Element::ScoreTable, &[&[SCORES, FORM, ("label", "Label")], &[SCORES, FORM]]),
];

#[derive(Clone, Copy, Debug)]
pub enum Resource {
    Application(Word),
    Grid(Word),
    Element(Paths, Word),
}

impl Resource {
    pub fn all() -> impl Iterator<Item = Self> {
        let of_elements =
            ELEMENTS.into_iter().flat_map(|(_, paths)| OF_ELEMENTS.iter().map(|&leaf| Self::Element(paths, leaf)));
        let of_grid =
            [&OF_ELEMENTS[..2], OF_GRID, NEW_TO_GRID, &NUMBERS].into_iter().flatten().copied().map(Self::Grid);
        OF_APPLICATION.iter().copied().map(Self::Application).chain(of_grid).chain(of_elements)
    }

    pub fn leaf(self) -> Word {
        let (Self::Application(leaf) | Self::Grid(leaf) | Self::Element(_, leaf)) = self;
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
            Self::Element(paths, leaf) => paths.iter().map(|middle| path(middle, leaf)).collect(),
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
    let mut leaves = [OF_ELEMENTS, OF_GRID, NEW_TO_GRID, &NUMBERS, OF_APPLICATION, &desktop].into_iter().flatten();
    word == "XBomb" || leaves.any(|&(name, class)| word == name || word == class)
}

pub fn is_of_elements(leaf: &str) -> bool {
    OF_ELEMENTS.iter().any(|&(name, _)| name == leaf)
}

pub fn is_element(word: &str) -> bool {
    ELEMENTS.iter().flat_map(|(_, paths)| paths.iter().copied().flatten()).any(|&(name, _)| name == word)
}
