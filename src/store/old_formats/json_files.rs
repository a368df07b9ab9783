//! Preferences and progress of format 1.

use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::game::{Grade, Position, Rules};
use crate::store::file::{self, StoreError, Stored};
use crate::store::preferences::Preferences;
use crate::store::progress::Progress;

#[derive(Serialize, Deserialize)]
struct PreferencesV1 {
    #[serde(flatten)]
    today: Preferences,
    /// The grade of `noguess` rules.
    logic: Option<Grade>,
}

impl Stored for PreferencesV1 {
    const VERSION: u64 = Preferences::VERSION;
    const LARGEST: usize = Preferences::LARGEST;
}

pub fn read_preferences(path: &Path) -> Result<Option<Preferences>, StoreError> {
    let Some(PreferencesV1 { mut today, logic }) = file::read(path)? else { return Ok(None) };
    if let Some(grade) = logic
        && today.rules == Some(Rules::NoGuess)
    {
        today.rules = Some(Rules::Graded(grade));
    }
    Ok(Some(today))
}

#[derive(Serialize, Deserialize)]
struct ProgressV1 {
    /// Whether the lessons of the preferences have been taken over. Later formats always have them.
    has_old_lessons: Option<bool>,
}

impl Stored for ProgressV1 {
    const VERSION: u64 = Progress::VERSION;
    const LARGEST: usize = Progress::LARGEST;
}

/// With the lessons that the file of `preferences` kept, unless it has taken them over.
pub fn read_progress(path: &Path, preferences: Option<&Path>) -> Result<Option<Progress>, StoreError> {
    let progress = file::read::<Progress>(path)?.map(without_impossible_mistakes);
    let Some(Ok(Some(Preferences { lessons: Some(lessons), .. }))) = preferences.map(read_preferences) else {
        return Ok(progress);
    };
    if file::read::<ProgressV1>(path)?.is_some_and(|old| old.has_old_lessons != Some(false)) {
        return Ok(progress);
    }
    let mut progress = progress.unwrap_or_default();
    progress.add_lessons(lessons);
    Ok(Some(progress))
}

/// Before version 3.4, a mistake's board could have a zero beside covered cells. The games are searched anew for those.
fn without_impossible_mistakes(mut progress: Progress) -> Progress {
    let is_impossible = |position: Position| {
        position
            .board()
            .cells()
            .any(|cell| position.number(cell) == Some(0) && position.covered_near(cell).next().is_some())
    };
    let before = progress.mistakes.len();
    progress.mistakes.retain(|mistake| mistake.source.is_some() || !mistake.position.parse().is_ok_and(is_impossible));
    if progress.mistakes.len() < before {
        progress.searched.clear();
    }
    progress
}
