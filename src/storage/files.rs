//! Files that appear whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// Writes the first of `paths` that does not exist yet.
pub fn create(paths: impl IntoIterator<Item = PathBuf>, text: &str) -> io::Result<PathBuf> {
    for path in paths.into_iter().filter(|path| !path.exists()) {
        match draft(&path, text)?.persist_noclobber(&path) {
            Err(failure) if failure.error.kind() == io::ErrorKind::AlreadyExists => {}
            outcome => return Ok(outcome.map(|_| path)?),
        }
    }
    Err(io::ErrorKind::AlreadyExists.into())
}

fn draft(path: &Path, text: &str) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let mut file = NamedTempFile::new_in(folder)?;
    file.write_all(text.as_bytes())?;
    file.as_file().sync_all().map(|()| file)
}
