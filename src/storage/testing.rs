//! Homes in temporary folders.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use super::Home;

/// A home for each version of the formats. These files must open in every later release.
const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");

pub fn create_home(files: &[(&str, &[u8])]) -> (TempDir, Home) {
    let folder = tempfile::tempdir().unwrap();
    for (name, contents) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }
    let home = Home::inside(folder.path());
    (folder, home)
}

pub fn copy_fixture(version: u32) -> (TempDir, Home) {
    copy_home(&Path::new(FIXTURES).join(format!("version-{version}")))
}

pub fn copy_home(original: &Path) -> (TempDir, Home) {
    let (folder, home) = create_home(&[]);
    copy_folder(original, folder.path());
    (folder, home)
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}
