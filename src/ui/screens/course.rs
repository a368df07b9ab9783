//! The lessons, easiest first. A lesson is its pattern; the first, on the rules, has none.

use crate::explain::Pattern;
use crate::grid::Grid;
use crate::settings::Settings;
use crate::text;

pub const LESSONS: [Option<Pattern>; 7] = [
    None,
    Some(Pattern::NoRoom),
    Some(Pattern::AllFound),
    Some(Pattern::Inside),
    Some(Pattern::Overlap),
    Some(Pattern::Counting),
    Some(Pattern::WhatIf),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub grid: Grid,
    pub pattern: Option<Pattern>,
}

impl Lesson {
    fn name(self) -> &'static str {
        self.pattern.map_or("the rules", Pattern::name)
    }

    pub fn title(self) -> String {
        text::capitalised(self.name())
    }

    /// The idea, in a sentence.
    pub fn gist(self) -> &'static str {
        match self.pattern {
            None => "Open, mark, and open around a number, in one small game.",
            Some(Pattern::NoRoom) => "A number with no covered cell to spare shows you its bombs.",
            Some(Pattern::AllFound) => "Once a number has all its bombs, its other cells are safe.",
            Some(Pattern::Inside) => "Look for a number whose covered cells all touch another number.",
            Some(Pattern::Overlap) => "Shared cells hold no more bombs than the smaller number needs.",
            Some(Pattern::Counting) => "Near the end, count the bombs that are left on the whole board.",
            Some(Pattern::WhatIf) => "Suppose that a cell is a bomb, or safe, and see if a number breaks.",
        }
    }

    /// Under which its progress is stored.
    pub fn key(self) -> String {
        format!("{}: {}", self.grid.word(), self.name())
    }

    pub fn solved(self, settings: &Settings) -> u32 {
        settings.lessons.get(&self.key()).copied().unwrap_or(0)
    }

    /// How many positions complete it.
    pub fn target(self) -> u32 {
        if self.pattern.is_some() { 5 } else { 1 }
    }

    pub fn progress(self, settings: &Settings) -> String {
        match self.solved(settings) {
            solved if solved >= self.target() => "Done".into(),
            solved => format!("{solved} of {}", self.target()),
        }
    }

    pub fn next(self) -> Option<Self> {
        LESSONS.into_iter().skip_while(|&own| own != self.pattern).nth(1).map(|pattern| Self { pattern, ..self })
    }
}
