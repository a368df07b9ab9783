//! Remembers which installed font has a language's letters. Asking fontconfig takes longer than the whole start.

use std::path::PathBuf;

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
    fn path(language: Language) -> Option<PathBuf> {
        Some(dirs::cache_dir()?.join(format!("xbomb/font-{}.json", language.tag())))
    }

    pub fn read(language: Language) -> Option<Self> {
        file::read(&Self::path(language)?).ok()?
    }

    pub fn write(&self, language: Language) {
        if let Some(path) = Self::path(language)
            && let Ok(lock) = Locked::beside(&path)
        {
            let _ = lock.replace(&path, self);
        }
    }
}
