//! Remembers which installed font has a language's letters. Looking through many takes longer than the whole start.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::file::{self, Locked, Stored};
use crate::words::Language;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FontNote {
    pub path: PathBuf,
    /// Of the face within the file.
    pub index: u32,
}

impl Stored for FontNote {
    const VERSION: u64 = 1;
    const LARGEST: usize = 10_000;
}

/// It only saves time, so whatever goes wrong with it is passed over.
impl FontNote {
    fn path(folder: &Path, language: Language) -> PathBuf {
        folder.join(format!("font-{}.json", language.tag()))
    }

    pub fn read(folder: &Path, language: Language) -> Option<Self> {
        file::read(&Self::path(folder, language)).ok()?
    }

    /// On a thread, since the first screen must not wait for the disk.
    pub fn write(self, folder: &Path, language: Language) {
        let path = Self::path(folder, language);
        let _ = std::thread::Builder::new().spawn(move || Locked::beside(&path)?.replace(&path, &self));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sample_of_version_1_is_read() {
        let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/stored-v4");
        let note = FontNote::read(&samples, Language::nearest_to(["zh-CN".into()]));
        assert_eq!(note, Some(FontNote { path: "/usr/share/fonts/NotoSansCJK-Regular.ttc".into(), index: 2 }));
    }
}
