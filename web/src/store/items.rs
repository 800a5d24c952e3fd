//! Local storage, which a browser may refuse. It then seems empty.

use std::io;

use battleship_game::wording::stored::{STORAGE_FULL, STORAGE_REFUSED};
use gloo_utils::window;
use js_sys::Object;
use web_sys::Storage;

pub fn list_keys() -> Vec<String> {
    open()
        .iter()
        .flat_map(|storage| Object::keys(storage))
        .filter_map(|key| key.as_string())
        .collect()
}

pub fn read(key: &str) -> Option<String> {
    open()?.get_item(key).ok()?
}

pub fn write(key: &str, value: &str) -> io::Result<()> {
    let storage = open().ok_or(io::Error::other(STORAGE_REFUSED))?;
    storage.set_item(key, value).map_err(|_| io::Error::other(STORAGE_FULL))
}

pub fn delete(key: &str) {
    if let Some(storage) = open() {
        storage.remove_item(key).ok();
    }
}

fn open() -> Option<Storage> {
    window().local_storage().ok()?
}
