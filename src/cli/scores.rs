//! `-hiscore` and `-import`.

use std::collections::HashSet;
use std::io::{self, Write};
use std::path::PathBuf;

use serde::Serialize;

use super::arguments::Arguments;
use super::output::{Failure, Out, json_line, warn};
use crate::game::{Preset, Rules, Setup};
use crate::grid::Grid;
use crate::store::{Score, Scores, Store, legacy};
use crate::text::{self, counted, printable};
use crate::words::say;

#[derive(Serialize)]
struct PrintedTables<'a> {
    tables: Vec<PrintedTable<'a>>,
}

#[derive(Serialize)]
struct PrintedTable<'a> {
    #[serde(flatten)]
    setup: Setup,
    entries: Vec<PrintedScore<'a>>,
}

#[derive(Serialize)]
struct PrintedScore<'a> {
    name: &'a str,
    milliseconds: u64,
    date: i64,
}

fn printed(score: &Score) -> PrintedScore<'_> {
    PrintedScore { name: &score.name, milliseconds: score.milliseconds, date: score.date }
}

pub fn hiscore(out: &mut Out, arguments: &Arguments) -> Result<(), Failure> {
    let scores =
        Store::of_user().scores.peek().map_err(|error| Failure::Failed(format!("cannot read the scores: {error}")))?;
    if scores.is_empty()
        && let Some(old) = legacy::files_in(&legacy::FOLDERS).first()
    {
        warn(&format!("there are scores from xbomb 2.2b in {}; xbomb -import takes them in", old.display()));
    }
    let grids = Grid::ALL.into_iter().filter(|&grid| arguments.grid.is_none_or(|wanted| wanted == grid));
    if arguments.json {
        let tables = grids
            .flat_map(|grid| scores.setups(grid, None))
            .map(|setup| PrintedTable { setup, entries: scores.table(setup).iter().map(printed).collect() });
        return Ok(json_line(out, &PrintedTables { tables: tables.collect() })?);
    }
    for grid in grids {
        print_tables(out, &scores, grid)?;
    }
    Ok(())
}

/// In the layout of xbomb 2.2b, to the byte, and so never from the catalogue.
pub fn print_tables(out: &mut impl Write, scores: &Scores, grid: Grid) -> io::Result<()> {
    let cells = text::capitalised(grid.word()) + "s";
    writeln!(out, "\nHigh score tables for {cells}")?;
    for setup in scores.setups(grid, None) {
        let level = setup.level;
        let table = scores.table(setup);
        let name = text::capitalised(level.preset().map_or("custom", Preset::word));
        let rules = match setup.rules {
            Rules::Classic => String::new(),
            Rules::Fair => " fair".into(),
            Rules::SafeStart => " safe-start".into(),
            Rules::NoGuess => " no-guess".into(),
            Rules::Graded(grade) => format!(" {} logic", grade.word()),
        };
        let bombs = counted(level.bombs() as usize, "bomb");
        writeln!(
            out,
            "\nHigh scores for {name}{rules} level ({}x{} grid of {cells} with {bombs})",
            level.width(),
            level.height()
        )?;
        let decimals = match level.preset() {
            Some(Preset::Medium) => 1,
            Some(Preset::Difficult) => 0,
            _ => 2,
        };
        let place = |index: usize| match index {
            0 => "Top".into(),
            1 => "2nd".into(),
            2 => "3rd".into(),
            _ => format!("{}th", index + 1),
        };
        for (index, score) in table.iter().enumerate() {
            let seconds = score.milliseconds as f64 / 1000.0;
            let date = text::local_date(score.date, "%a %b %e %H:%M:%S %Y");
            writeln!(out, "{:>4} : {:>12} = {seconds:6.decimals$} : {date}", place(index), printable(&score.name))?;
        }
        if table.len() < Scores::PLACES {
            writeln!(out, "{:>4} : {:>12} =   SLOW : Never", place(table.len()), "nobody")?;
        }
        writeln!(out)?;
    }
    Ok(())
}

/// `grid` is for files whose names do not tell theirs.
pub fn import(out: &mut Out, given: &[PathBuf], grid: Option<Grid>) -> Result<(), Failure> {
    let files = if given.is_empty() { legacy::files_in(&legacy::FOLDERS) } else { given.to_vec() };
    if files.is_empty() {
        return Ok(writeln!(out, "{}", say!("print-no-old-scores", folders = legacy::FOLDERS.join(" or ")))?);
    }
    let mut found = Vec::new();
    let mut distinct = HashSet::new();
    let mut outcome = Ok(());
    for file in &files {
        let read = legacy::read(file).and_then(|scores| {
            let grid = legacy::grid_of(file).or(grid).or(scores.is_empty().then(Grid::default));
            let grid = grid.ok_or("its name does not tell its grid; add -square, -hexagon or -triangle")?;
            Ok(scores.into_iter().map(move |(level, score)| (Setup::classic(grid, level), score)))
        });
        match read {
            Ok(scores) => found.extend(scores.filter(|score| distinct.insert(score.clone()))),
            Err(why) => {
                warn(&format!("{}: {why}", file.display()));
                outcome = Err(Failure::Reported);
            }
        }
    }
    let taken = if found.is_empty() { 0 } else { merge(&found)? };
    let line = match found.len() - taken {
        0 => say!("print-imported", scores = taken),
        rest => say!("print-imported-some", scores = taken, rest = rest),
    };
    writeln!(out, "{line}")?;
    outcome
}

/// Returns how many were new and made a table.
fn merge(found: &[(Setup, Score)]) -> Result<usize, Failure> {
    let mut notices = Vec::new();
    let taken = Store::of_user().scores.update(&mut notices, |scores| {
        let new: Vec<_> = found.iter().filter(|(setup, score)| !scores.table(*setup).contains(score)).collect();
        for (setup, score) in &new {
            scores.merge(*setup, score.clone());
        }
        new.iter().filter(|(setup, score)| scores.table(*setup).contains(score)).count()
    });
    for notice in &notices {
        warn(notice);
    }
    taken.map_err(|error| Failure::Failed(format!("cannot save the scores: {error}")))
}
