//! The browser's local storage as the game's store. An item's key is `battleship/` and the path that the
//! file has on a disk. Its value is a line with the time of writing in milliseconds, and then the text.

mod items;
mod locks;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use battleship::app::Message;
use battleship_game::store::{Clock, Folder, Lock, STALE_AGE, Store, StoredFile, spell_name};
use battleship_game::wording::stored;
use itertools::{Itertools, chain};

pub use locks::{report_takeover, yield_if_taken_over};

use crate::environment::{BrowserClock, draw_random_bytes};
use crate::events::{self, Event};
use crate::files;

#[derive(Default)]
pub struct BrowserStore {
    /// The items of online matches that the browser would not take, by key.
    overflow: Mutex<BTreeMap<String, String>>,
}

impl BrowserStore {
    fn overflow(&self) -> MutexGuard<'_, BTreeMap<String, String>> {
        self.overflow.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn read_item(&self, file: &StoredFile) -> io::Result<String> {
        let key = locate(file);
        Ok(self
            .overflow()
            .get(&key)
            .cloned()
            .or_else(|| items::read(&key))
            .ok_or(ErrorKind::NotFound)?)
    }

    fn read_time(&self, file: &StoredFile) -> Option<i64> {
        self.read_item(file).ok()?.lines().next()?.parse().ok()
    }
}

impl Store for BrowserStore {
    fn list(&self, folder: Folder) -> Vec<StoredFile> {
        let prefix = locate(&folder.locate(""));
        let suffix = format!(".{}", folder.extension());
        let keys = chain(items::list_keys(), self.overflow().keys().cloned()).collect_vec();
        let names = keys
            .iter()
            .filter_map(|key| key.strip_prefix(&prefix))
            .filter(|name| name.ends_with(&suffix));
        names.sorted().dedup().map(|name| folder.locate(name)).collect()
    }

    fn list_latest_first(&self, folder: Folder) -> Vec<StoredFile> {
        self.list(folder)
            .into_iter()
            .sorted_by_cached_key(|file| Reverse(self.read_time(file)))
            .collect()
    }

    fn exists(&self, file: &StoredFile) -> bool {
        self.read_item(file).is_ok()
    }

    fn is_stale(&self, file: &StoredFile) -> bool {
        self.read_time(file) < Some((BrowserClock.now() - STALE_AGE).as_millisecond())
    }

    fn read(&self, file: &StoredFile, limit: usize) -> io::Result<String> {
        let item = self.read_item(file)?;
        let (_, text) = item.split_once('\n').unwrap_or_default();
        if text.len() > limit { Err(ErrorKind::FileTooLarge.into()) } else { Ok(text.to_owned()) }
    }

    fn write(&self, file: &StoredFile, text: &str) -> io::Result<()> {
        items::write(&locate(file), &stamp(text))?;
        self.overflow().remove(&locate(file));
        Ok(())
    }

    /// A match must not stand still for want of storage. Its older text goes, since playing on from
    /// that would be a forfeit.
    fn write_for_good(&self, file: &StoredFile, text: &str) -> io::Result<()> {
        let Err(error) = self.write(file, text) else { return Ok(()) };
        items::delete(&locate(file));
        if self.overflow().insert(locate(file), stamp(text)).is_none() {
            events::post(Event::Message(Message::StorageNotices(vec![stored::warn_of_loss(
                &error.to_string(),
            )])));
        }
        Ok(())
    }

    fn rename(&self, from: &StoredFile, to: &StoredFile) -> io::Result<()> {
        items::write(&locate(to), &self.read_item(from)?)?;
        self.delete(from)
    }

    fn delete(&self, file: &StoredFile) -> io::Result<()> {
        self.overflow().remove(&locate(file));
        items::delete(&locate(file));
        Ok(())
    }

    fn set_aside(&self, file: &StoredFile) -> io::Result<String> {
        let name =
            format!("{}.damaged-{}", file.name.display(), BrowserClock.now().as_millisecond());
        self.rename(file, &file.folder.locate(&name)).map(|()| name)
    }

    fn export(&self, stem: &str, text: &str) -> io::Result<String> {
        let name = format!("{stem}-{}", self.invent_name().display());
        files::download(&name, text).map(|()| name).map_err(|_| ErrorKind::PermissionDenied.into())
    }

    fn lock(&self, name: &str, _: Duration) -> io::Result<Lock> {
        Ok(Box::new(locks::take(locate(&Folder::Locks.locate(name)))))
    }

    fn invent_name(&self) -> OsString {
        spell_name(BrowserClock.now(), u32::from_le_bytes(draw_random_bytes()))
    }
}

fn locate(file: &StoredFile) -> String {
    format!("{}/{}", chain(&["battleship"], file.folder.path()).format("/"), file.name.display())
}

fn stamp(text: &str) -> String {
    format!("{}\n{text}", BrowserClock.now().as_millisecond())
}
