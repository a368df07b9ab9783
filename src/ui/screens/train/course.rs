//! A lesson's place in the course, and how far the player has come in it.

use crate::grid::Grid;
use crate::store::Progress;
use crate::training::Topic;
use crate::words::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub grid: Grid,
    pub topic: Topic,
}

impl Lesson {
    pub fn all_on(grid: Grid) -> Vec<Self> {
        Topic::course(grid).into_iter().map(|topic| Self { grid, topic }).collect()
    }

    /// The first that is not done.
    pub fn next_on(grid: Grid, progress: &Progress) -> Option<Self> {
        Self::all_on(grid).into_iter().find(|lesson| !lesson.is_done(progress))
    }

    /// The next one that is not done, and then round to the first. None when the course is over.
    pub fn next(self, progress: &Progress) -> Option<Self> {
        let mut later = Self::all_on(self.grid).into_iter().skip_while(|&own| own != self);
        later.find(|lesson| !lesson.is_done(progress)).or(Self::next_on(self.grid, progress))
    }

    /// Under which its progress is stored.
    pub fn key(self) -> String {
        format!("{}: {}", self.grid.word(), self.topic.word())
    }

    pub fn solved(self, progress: &Progress) -> u32 {
        progress.lessons.get(&self.key()).copied().unwrap_or(0)
    }

    /// How many exercises complete it.
    fn target(self) -> u32 {
        if self.topic == Topic::Rules { 1 } else { 3 }
    }

    pub fn is_done(self, progress: &Progress) -> bool {
        self.solved(progress) >= self.target()
    }

    pub fn in_words(self, progress: &Progress) -> String {
        if self.is_done(progress) {
            say!("lesson-done").into()
        } else {
            say!("lesson-progress", solved = self.solved(progress), target = self.target())
        }
    }
}
