//! Lists the files under some folders.

use std::collections::HashSet;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::words;

/// It follows links, and enters no folder twice. An error is a message that starts with the file.
pub fn files_under(paths: &[PathBuf]) -> impl Iterator<Item = Result<PathBuf, String>> {
    let mut entered = HashSet::new();
    let mut starts = paths.iter();
    let mut walk: Option<walkdir::IntoIter> = None;
    std::iter::from_fn(move || {
        loop {
            let Some(entry) = walk.as_mut().and_then(Iterator::next) else {
                walk = Some(WalkDir::new(starts.next()?).follow_links(true).into_iter());
                continue;
            };
            match entry {
                Ok(entry) if !entry.file_type().is_dir() => return Some(Ok(entry.into_path())),
                Ok(folder) if entered.insert(identity_of(&folder)) => {}
                Ok(_) => walk.as_mut()?.skip_current_dir(),
                Err(error) if error.loop_ancestor().is_some() => {}
                Err(error) => {
                    let cause = error.io_error().map(words::cause).unwrap_or_default();
                    return Some(Err(format!("{}: {cause}", error.path().unwrap_or(Path::new("")).display())));
                }
            }
        }
    })
}

/// Its device and its inode.
fn identity_of(folder: &DirEntry) -> Option<[u64; 2]> {
    folder.path().metadata().ok().map(|found| [found.dev(), found.ino()])
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::os::unix::fs::symlink;

    #[test]
    fn doubled_links_lead_into_each_folder_once() {
        let top = tempfile::tempdir().unwrap();
        let level = |depth: usize| top.path().join(depth.to_string());
        for depth in 0..12 {
            fs::create_dir(level(depth)).unwrap();
            fs::write(level(depth).join("game"), "").unwrap();
            for link in ["a", "b"] {
                symlink(level((depth + 1) % 12), level(depth).join(link)).unwrap();
            }
        }
        let files: Result<Vec<_>, _> = super::files_under(&[level(0), level(5)]).collect();
        assert_eq!(files.unwrap().len(), 12);
    }
}
