//! Files that appear whole or not at all, and are never lost by being unreadable.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::iter;
use std::path::{Path, PathBuf};

use battleship_game::store::STALE_AGE;
use tempfile::{Builder, NamedTempFile};

use crate::reading::read_text;

const DRAFT_PREFIX: &str = ".tmp";
const DRAFT_LETTERS: usize = 6;
const MOST_LINKS: usize = 40;

/// Writes the first of `paths` that does not exist yet, for whoever the umask allows to read.
pub fn create_for_sharing(
    paths: impl IntoIterator<Item = PathBuf>,
    text: &str,
) -> io::Result<PathBuf> {
    let builder = &mut Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    for path in paths.into_iter().filter(|path| path.symlink_metadata().is_err()) {
        match draft(builder, &path, text)?.persist_noclobber(&path) {
            Err(failure) if failure.error.kind() == ErrorKind::AlreadyExists => {}
            outcome => return Ok(outcome.map(|_| path)?),
        }
    }
    Err(ErrorKind::AlreadyExists.into())
}

/// Only its owner can read the new file. A symbolic link stays, and leads to it.
pub fn replace(path: &Path, text: &str) -> io::Result<()> {
    let path = follow_links(path)?;
    Ok(draft(&mut Builder::new(), &path, text)?.persist(path).map(drop)?)
}

/// Even a power cut can't bring the old contents back afterwards.
pub fn replace_for_good(path: &Path, text: &str) -> io::Result<()> {
    replace(path, text)?;
    path.parent().filter(|_| cfg!(unix)).map_or(Ok(()), |folder| File::open(folder)?.sync_all())
}

/// A file that is gone already is no fault.
pub fn delete(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
        .or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) })
}

/// Anything but a plain file is refused, because reading it might never end.
pub fn read(path: &Path, limit: usize) -> io::Result<String> {
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is not a plain file"));
    }
    read_text(File::open(path)?, limit)
}

/// The files of a folder with an extension, in the order of their names.
pub fn list(folder: &Path, extension: &str) -> Vec<PathBuf> {
    list_names(folder, extension).into_iter().map(|name| folder.join(name)).collect()
}

pub fn list_names(folder: &Path, extension: &str) -> Vec<OsString> {
    let has_extension = |name: &OsString| {
        Path::new(name).extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut names: Vec<_> = entries.map(|entry| entry.file_name()).filter(has_extension).collect();
    names.sort_unstable();
    names
}

/// A file's name without its extension.
pub fn name_after(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// Deletes the drafts that a program left behind when it was killed.
pub fn delete_stale_drafts(folder: &Path) {
    let is_draft = |name: &str| {
        let letters = name.strip_prefix(DRAFT_PREFIX).unwrap_or_default();
        letters.len() == DRAFT_LETTERS
            && letters.chars().all(|letter| letter.is_ascii_alphanumeric())
    };
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_str().is_some_and(is_draft) && is_stale(&entry.path()) {
            fs::remove_file(entry.path()).ok();
        }
    }
}

pub fn is_stale(path: &Path) -> bool {
    let find_age = || path.symlink_metadata().ok()?.modified().ok()?.elapsed().ok();
    find_age() > Some(STALE_AGE)
}

/// Gives a damaged file a name that is not taken, and returns where it now is.
pub fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let path = follow_links(path)?;
    let mut paths = (1..).map(|number| path.with_added_extension(format!("damaged-{number}")));
    let new_path =
        paths.find(|path| path.symlink_metadata().is_err()).ok_or(ErrorKind::AlreadyExists)?;
    fs::rename(path, &new_path).map(|()| new_path)
}

/// From now on, a file that outgrows its limit fails to be written, and does not end the game.
#[cfg(unix)]
pub fn survive_size_limit() -> io::Result<()> {
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default()).map(drop)
}

/// Unlike [`fs::canonicalize`], it also finds where a file that does not exist yet would be.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    let mut paths = iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS);
    paths
        .find(|path| !path.is_symlink())
        .ok_or_else(|| io::Error::other("its links go in a circle"))
}

fn draft(builder: &mut Builder, path: &Path, text: &str) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let mut file = builder
        .prefix(DRAFT_PREFIX)
        .rand_bytes(DRAFT_LETTERS)
        .tempfile_in(folder)
        .map_err(|error| io::Error::from(error.kind()))?;
    file.as_file_mut().write_all(text.as_bytes())?;
    file.as_file().sync_all().map(|()| file)
}
