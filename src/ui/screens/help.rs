//! How to play: the goal, the numbers, the grids and the mouse in pictures, then the words and keys.

use std::convert::Infallible;

use super::panel::{Panel, PanelWidget};
use super::terms::Term;
use crate::grid::{Board, Grid};
use crate::paint::{Content, Light, Look};
use crate::text;
use crate::ui::board::picture;
use crate::ui::command::{Command, help_rows};
use crate::ui::screen::{Context, Outbox};
use crate::ui::widgets::{ListRow, Text, Tone, Widget};

const TILE: (f32, f32) = (118.0, 104.0);

pub struct HelpPanel;

/// In `rows`, a digit is an open cell, `.` a covered one, `F` a mark and `_` a pressed cell. The
/// middle cell's neighbours are lit if `counts`.
fn captioned(grid: Grid, rows: &[&str], counts: bool, caption: Vec<Text>, context: &Context) -> PanelWidget<HelpPanel> {
    let board = Board { grid, width: rows[0].len() as u32, height: rows.len() as u32 };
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

fn definitions(entries: impl Iterator<Item = (String, String)>) -> PanelWidget<HelpPanel> {
    let row = |(name, meaning)| ListRow {
        plate: None,
        cells: vec![Text::new(name).tone(Tone::Accent).right().into(), Text::prose(meaning).into()],
    };
    Widget::List { grows: 1, rows: entries.map(row).collect() }
}

impl Panel for HelpPanel {
    type Action = Infallible;
    const COMMAND: Command = Command::Help;
    const TITLE: &str = "How to play";

    fn body(&self, context: &Context) -> PanelWidget<Self> {
        let beside = |rows, counts, words| {
            Widget::row(1, vec![captioned(Grid::Square, rows, counts, Vec::new(), context), Text::prose(words).into()])
        };
        let goal = "Some cells hide bombs. Open all the others to win. Open a bomb, and you lose. Your first click is always safe.";
        let numbers = "An open cell shows how many of its neighbours are bombs. The 1 in the middle has only one neighbour that is not open, so that is its bomb.";
        let grid = |grid: Grid, rows, count| {
            captioned(
                grid,
                rows,
                true,
                vec![Text::new(grid.title()), Text::prose(format!("{count} neighbours"))],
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
        let chord = if context.settings.left_chord { "Left on a number" } else { "Middle on a number" };
        let clicks = vec![
            click(&["...", "._.", "..."], "Left click", "opens a cell."),
            click(&["...", ".F.", "..."], "Right click", "marks a bomb. So does Ctrl with a click."),
            click(&["F__", "_1_", "___"], chord, "opens around it, once its bombs are marked."),
        ];
        let words =
            Term::ALL.into_iter().map(Term::entry).map(|(name, meaning)| (name.into(), text::sentence(meaning)));
        let sections = vec![
            section("The goal", vec![beside(&["01..", "01F.", "012.", "001."], false, goal)]),
            section("The numbers", vec![beside(&["000", "011", "01F"], true, numbers)]),
            section(
                "Neighbours",
                vec![
                    Text::prose("Cells are neighbours if they touch, even at a corner.").into(),
                    Widget::Tiles(3, grids),
                ],
            ),
            section("The mouse", vec![Widget::Tiles(3, clicks)]),
            section("Words", vec![definitions(words)]),
            section("Keys", vec![definitions(help_rows().into_iter().map(|(keys, help)| (keys, help.into())))]),
        ];
        Widget::Column(16.0, sections)
    }

    fn activate(&mut self, action: Infallible, _: &Context, _: &mut Outbox) {
        match action {}
    }
}
