//! Locks that keep two copies of the program out of each other's way.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use battleship_game::store::Lock;

const PAUSE: Duration = Duration::from_millis(5);

/// Fails only if another copy holds it for too long. A folder that can't be written or locked must
/// not stop the game, so there it is granted. The end of the process frees it.
pub fn take(path: &Path, patience: Duration) -> io::Result<Lock> {
    let file = open(path).ok();
    let start = Instant::now();
    while let Some(Err(TryLockError::WouldBlock)) = file.as_ref().map(File::try_lock) {
        if start.elapsed() >= patience {
            return Err(io::Error::new(ErrorKind::WouldBlock, "another window is busy"));
        }
        thread::sleep(PAUSE);
    }
    Ok(Box::new(file))
}

/// NFS locks only a file that is open for writing, and Windows none that is open only to append.
fn open(path: &Path) -> io::Result<File> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    File::options().write(true).create(true).truncate(false).open(path)
}
