//! Runs the commands that need no display.

use std::io::Write;

use super::arguments::{Arguments, Batch};
use super::output::{self, Failure};
use super::{analyse, deals, history, import, options, review, scores};

pub fn run_batch(batch: &Batch, arguments: &Arguments) -> Result<(), Failure> {
    output::with_stdout(|out| match batch {
        Batch::Help => Ok(out.write_all(options::help().as_bytes())?),
        Batch::Version => Ok(writeln!(out, "xbomb {}", env!("CARGO_PKG_VERSION"))?),
        Batch::Hiscore => scores::hiscore(out, arguments),
        Batch::Import(files) => import::import(out, files, arguments),
        Batch::Analyse(file) => analyse::analyse(out, file, arguments),
        Batch::Review(files) => review::review(out, files, arguments),
        Batch::Convert { from, to } => review::convert(from, to),
        Batch::Puzzles(count) => super::puzzles::print(out, *count, arguments),
        Batch::Coach => super::habits::coach(out, arguments),
        Batch::History => history::history(out, arguments),
        Batch::Deal(count) => deals::deal(out, *count, arguments),
        Batch::Autoplay(games) => deals::autoplay(out, *games, arguments),
    })
}
