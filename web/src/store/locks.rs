//! Locks between tabs. The tab that asks last gets one, since its holder may have been killed or be asleep
//! where the player can't find it. The holder learns of that before it does anything more, and starts afresh.

use std::cell::RefCell;
use std::collections::BTreeMap;

use battleship_game::wording::stored::TAKEN_OVER;
use gloo_utils::window;

use super::items;
use crate::environment::draw_random_bytes;

/// In the storage that a tab has to itself.
const TAKEOVER_KEY: &str = "battleship/taken-over";

thread_local! {
    /// What this tab has written under the key of each lock that it holds.
    static TOKENS: RefCell<BTreeMap<String, String>> = RefCell::default();
}

pub struct HeldLock {
    key: String,
}

/// Storage that can't be written must not stop the game, so there it is only granted.
pub fn take(key: String) -> HeldLock {
    let token = format!("{:016x}", u64::from_le_bytes(draw_random_bytes()));
    if items::write(&key, &token).is_ok() {
        TOKENS.with_borrow_mut(|tokens| tokens.insert(key.clone(), token));
    }
    HeldLock { key }
}

/// Reloads the page if it has lost a lock, and then says that nothing more may be done.
pub fn yield_if_taken_over() -> bool {
    let is_lost = |(key, token): (&String, &String)| items::read(key).as_ref() != Some(token);
    let has_lost = TOKENS.with_borrow(|tokens| tokens.iter().any(is_lost));
    if has_lost {
        if let Ok(Some(storage)) = window().session_storage() {
            storage.set_item(TAKEOVER_KEY, "").ok();
        }
        window().location().reload().ok();
    }
    has_lost
}

/// Once, after such a reload.
pub fn report_takeover() -> Option<String> {
    let storage = window().session_storage().ok()??;
    storage.get_item(TAKEOVER_KEY).ok()??;
    storage.remove_item(TAKEOVER_KEY).ok().map(|()| TAKEN_OVER.to_owned())
}

impl Drop for HeldLock {
    fn drop(&mut self) {
        if TOKENS.with_borrow_mut(|tokens| tokens.remove(&self.key)).is_some() {
            items::delete(&self.key);
        }
    }
}
