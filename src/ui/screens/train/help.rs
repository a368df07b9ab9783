//! How to play: the goal, the numbers, the grids and the mouse in pictures, then the words and keys.

use std::convert::Infallible;

use crate::game::Rules;
use crate::grid::{Board, Grid};
use crate::paint::{Content, Light, Look};
use crate::ui::board::picture;
use crate::ui::command::help_rows;
use crate::ui::screen::{Context, Outbox};
use crate::ui::screen_kind::ScreenKind;
use crate::ui::screens::parts::panel::{Panel, PanelWidget};
use crate::ui::screens::parts::terms::Term;
use crate::ui::widgets::{ListRow, Text, Tone, Widget};
use crate::words::{self, say};

const TILE: (f32, f32) = (118.0, 104.0);

pub struct HelpPanel {
    /// Those of the game under it. The rule of fair games comes first for whoever is playing one.
    pub rules: Rules,
}

/// In `rows`, a digit is an open cell, `.` a covered one, `F` a mark and `_` a pressed cell. The
/// middle cell's neighbours are lit if `counts`.
fn captioned(grid: Grid, rows: &[&str], counts: bool, caption: Vec<Text>, context: &Context) -> PanelWidget<HelpPanel> {
    let board = Board::clamped(grid, rows[0].len() as u32, rows.len() as u32);
    let content = |symbol: char| match symbol {
        'F' => Content::Mark,
        '_' => Content::Pressed,
        other => other.to_digit(10).map_or(Content::Covered, |number| Content::Number(number as u8)),
    };
    let mut looks: Vec<Look> = rows.concat().chars().map(content).map(Look::plain).collect();
    if counts {
        for cell in board.neighbours(board.centre()) {
            looks[cell].light = Light::Counted;
        }
    }
    let lines = caption.into_iter().map(|text| text.size(12.0).centred().into());
    Widget::Column(2.0, [picture(board, looks, TILE, context.settings)].into_iter().chain(lines).collect())
}

fn section(title: &str, content: Vec<PanelWidget<HelpPanel>>) -> PanelWidget<HelpPanel> {
    Widget::Column(6.0, [Text::new(title).size(15.0).into()].into_iter().chain(content).collect())
}

fn definitions(terms: Vec<Term>) -> Vec<PanelWidget<HelpPanel>> {
    let paragraph = |(name, meaning): (&str, &str)| {
        Widget::Flow(vec![Text::new(name).tone(Tone::Accent), Text::prose(format!(" · {meaning}"))])
    };
    terms.into_iter().map(Term::entry).map(paragraph).collect()
}

fn keys() -> PanelWidget<HelpPanel> {
    let row = |(name, meaning)| ListRow {
        plate: None,
        cells: vec![Text::new(name).tone(Tone::Accent).right().into(), Text::prose(meaning).into()],
    };
    Widget::List { grows: 1, rows: help_rows().into_iter().map(row).collect() }
}

impl Panel for HelpPanel {
    type Action = Infallible;
    const KIND: ScreenKind = ScreenKind::Help;

    fn title(&self) -> &str {
        say!("menu-help")
    }

    fn body(&self, context: &Context) -> PanelWidget<Self> {
        let beside = |rows, counts, words| {
            Widget::row(1, vec![captioned(Grid::Square, rows, counts, Vec::new(), context), Text::prose(words).into()])
        };
        let goal = say!("help-goal");
        let numbers = say!("help-numbers");
        let grid = |grid: Grid, rows, count: u8| {
            captioned(
                grid,
                rows,
                true,
                vec![Text::new(words::grid(grid)), Text::prose(say!("help-neighbour-count", count = count))],
                context,
            )
        };
        let grids = vec![
            grid(Grid::Hexagon, &["...", ".1.", "..."], 6),
            grid(Grid::Square, &["...", ".1.", "..."], 8),
            grid(Grid::Triangle, &[".......", "...1...", "......."], 12),
        ];
        let click = |rows, button: &str, words: &str| {
            captioned(Grid::Square, rows, false, vec![Text::new(button), Text::prose(words)], context)
        };
        let chord =
            if context.settings.left_chord { say!("help-left-on-number") } else { say!("help-middle-on-number") };
        let clicks = vec![
            click(&["...", "._.", "..."], say!("help-left"), say!("help-left-does")),
            click(&["...", ".F.", "..."], say!("help-right"), say!("help-right-does")),
            click(&["F__", "_1_", "___"], chord, say!("help-chord-does")),
        ];
        let mut sections = vec![
            section(say!("help-goal-heading"), vec![beside(&["01..", "01F.", "012.", "001."], false, goal)]),
            section(say!("help-numbers-heading"), vec![beside(&["000", "011", "01F"], true, numbers)]),
            section(
                say!("help-neighbours-heading"),
                vec![Text::prose(say!("help-neighbours")).into(), Widget::Tiles(3, grids)],
            ),
            section(say!("help-mouse-heading"), vec![Widget::Tiles(3, clicks)]),
            section(say!("help-words-heading"), definitions(Term::all())),
            section(say!("help-keys-heading"), vec![keys()]),
        ];
        if self.rules == Rules::Fair {
            sections.insert(0, Widget::Column(6.0, definitions(vec![Term::Fair, Term::Area])));
        }
        Widget::Column(16.0, sections)
    }

    fn activate(&mut self, action: Infallible, _: &Context, _: &mut Outbox) {
        match action {}
    }
}
