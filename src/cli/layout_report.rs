//! What `-analyse` says of a layout.

use std::io::{self, Write};

use serde::Serialize;

use super::arguments::Arguments;
use super::coaching::LineReport;
use super::output::{Out, json_line};
use crate::clicks::Planner;
use crate::deal;
use crate::formats::board_text::{code, header_of, rows_of};
use crate::game::{Grade, Layout};
use crate::grid::Grid;
use crate::solver::{Budget, Unsolved};
use crate::words::{self, say};

#[derive(Serialize)]
pub struct LayoutReport {
    bbbv: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    noguess: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    logic: Option<Grade>,
    #[serde(flatten)]
    clicks: Option<LineReport>,
    grid: Grid,
    width: u32,
    height: u32,
    bombs: u32,
    rows: Vec<String>,
    code: String,
}

impl LayoutReport {
    pub fn of(layout: &Layout, arguments: &Arguments) -> Result<Self, Unsolved> {
        let mut clicks = None;
        if arguments.clicks {
            clicks = Some(LineReport::of(&Planner::whole_line(layout, &mut Budget::for_review())?, layout));
        }
        let grade =
            layout.first().map(|first| deal::grade_of(layout, first, &mut Budget::for_analysis())).transpose()?;
        let board = layout.board();
        Ok(Self {
            bbbv: layout.bbbv(),
            noguess: grade.map(|grade| grade.is_some()),
            logic: grade.flatten(),
            clicks,
            grid: board.grid(),
            width: board.width(),
            height: board.height(),
            bombs: layout.bombs(),
            rows: rows_of(layout),
            code: code::of_layout(layout),
        })
    }

    pub fn write(&self, out: &mut Out, layout: &Layout, is_json: bool) -> io::Result<()> {
        if is_json {
            return json_line(out, self);
        }
        let board = header_of(layout.board(), layout.bombs());
        let line = match self.noguess {
            Some(true) => say!("print-layout-no-guess", board = board, bbbv = self.bbbv),
            Some(false) => say!("print-layout-guess", board = board, bbbv = self.bbbv),
            None => say!("print-layout", board = board, bbbv = self.bbbv),
        };
        writeln!(out, "{line}")?;
        if let Some(clicks) = &self.clicks {
            let of_zini = say!("print-zini", zini = clicks.zini);
            writeln!(out, "{}", words::joined(&[words::fewest(clicks.fewest, clicks.proven), of_zini]))?;
        }
        Ok(())
    }
}
