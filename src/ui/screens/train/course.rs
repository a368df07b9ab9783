//! The lessons, easiest first. A lesson is its pattern; the first, on the rules, has none.

use crate::explain::Pattern;
use crate::grid::Grid;
use crate::settings::Settings;
use crate::words::{self, say};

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
        self.pattern.map_or("the rules", Pattern::word)
    }

    pub fn title(self) -> String {
        self.pattern.map_or(say!("lesson-rules"), words::pattern).into()
    }

    /// The idea, in a sentence.
    pub fn gist(self) -> &'static str {
        match self.pattern {
            None => say!("lesson-gist-rules"),
            Some(Pattern::NoRoom) => say!("lesson-gist-no-room"),
            Some(Pattern::AllFound) => say!("lesson-gist-full"),
            Some(Pattern::Inside) => say!("lesson-gist-inside"),
            Some(Pattern::Overlap) => say!("lesson-gist-overlap"),
            Some(Pattern::Counting) => say!("lesson-gist-counting"),
            Some(Pattern::WhatIf) => say!("lesson-gist-what-if"),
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
            solved if solved >= self.target() => say!("lesson-done").into(),
            solved => say!("lesson-progress", solved = solved, target = self.target()),
        }
    }

    pub fn next(self) -> Option<Self> {
        LESSONS.into_iter().skip_while(|&own| own != self.pattern).nth(1).map(|pattern| Self { pattern, ..self })
    }
}
