//! What tells one screen from another.

use super::command::Command;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScreenKind {
    Game,
    Pause,
    Custom,
    Settings,
    Help,
    Scores,
    Statistics,
    Boards,
    Resume,
    OpenFile,
    Import,
    Delete,
    Explanation,
    Study,
    Editor,
    Question,
    Share,
    Review,
    ShortestLine,
    Learn,
    Lesson,
    CourseEnd,
    Puzzles,
    SprintResult,
}

impl ScreenKind {
    /// The screen for which the bar ticks a command.
    pub fn ticking(command: Command) -> Option<Self> {
        match command {
            Command::Pause => Some(Self::Pause),
            Command::Help => Some(Self::Help),
            Command::Scores => Some(Self::Scores),
            Command::Statistics => Some(Self::Statistics),
            Command::Review => Some(Self::Review),
            Command::Learn => Some(Self::Learn),
            _ => None,
        }
    }
}
