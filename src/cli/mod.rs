//! The command line, and the commands that need no window.

mod analyse;
mod arguments;
mod deals;
mod options;
pub mod output;
mod scores;
#[cfg(test)]
mod tests;

use std::io::Write;

pub use arguments::{Arguments, Batch};
use output::Failure;
pub use scores::print_tables;

pub fn run_batch(batch: &Batch, arguments: &Arguments) -> Result<(), Failure> {
    output::with_stdout(|out| match batch {
        Batch::Help => Ok(out.write_all(options::help().as_bytes())?),
        Batch::Version => Ok(writeln!(out, "xbomb {}", env!("CARGO_PKG_VERSION"))?),
        Batch::Hiscore => scores::hiscore(out, arguments),
        Batch::Import(files) => scores::import(out, files, arguments.grid),
        Batch::Analyse(file) => analyse::analyse(out, file, arguments),
        Batch::Deal(count) => deals::deal(out, *count, arguments),
        Batch::Autoplay(games) => deals::autoplay(out, *games, arguments),
    })
}
