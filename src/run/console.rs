//! Standard output and error while there is a window, which a full pipe must never hold up.

use std::io::{self, Write};

use crate::cli::{self, output};
use crate::grid::Grid;
use crate::lane::Lane;
use crate::store::Scores;

#[derive(Default)]
pub struct Console {
    out: Lane,
    errors: Lane,
}

impl Console {
    pub fn warn(&self, message: String) {
        self.errors.push(move || output::warn(&message));
    }

    pub fn print_scores(&self, grid: Grid, scores: &Scores) {
        let mut tables = Vec::new();
        // A game does not end for want of a reader.
        let _ = cli::print_tables(&mut tables, scores, grid);
        self.out.push(move || {
            let _ = io::stdout().write_all(&tables);
        });
    }

    pub fn is_done(&self) -> bool {
        self.out.waiting() + self.errors.waiting() == 0
    }
}
