//! What the browser says of the time, of chance and of the player's preferences.

use std::time::Duration;

use battleship_game::store::Clock;
use gloo_utils::window;
use jiff::Timestamp;
use jiff::tz::{Offset, TimeZone};
use js_sys::Date;
use wasm_bindgen::UnwrapThrowExt;

pub struct BrowserClock;

impl Clock for BrowserClock {
    fn now(&self) -> Timestamp {
        Timestamp::from_millisecond(Date::now() as i64).unwrap_or_default()
    }

    /// Today's offset stands for the zone, whose rules would double the size of the page.
    fn zone(&self) -> TimeZone {
        let seconds = -60.0 * Date::new_0().get_timezone_offset();
        Offset::from_seconds(seconds as i32).map_or(TimeZone::UTC, TimeZone::fixed)
    }
}

/// Since the page was opened.
pub fn read_uptime() -> Duration {
    let milliseconds = window().performance().expect_throw("a window has a timer").now();
    Duration::from_secs_f64(milliseconds / 1000.0)
}

/// Beyond anyone's guessing, over plain http too.
pub fn draw_random_bytes<const COUNT: usize>() -> [u8; COUNT] {
    let mut bytes = [0; COUNT];
    let source = window().crypto();
    source
        .and_then(|source| source.get_random_values_with_u8_array(&mut bytes))
        .expect_throw("a window has randomness");
    bytes
}

pub fn has_touch_screen() -> bool {
    matches_media("(pointer: coarse)")
}

pub fn is_motion_unwanted() -> bool {
    matches_media("(prefers-reduced-motion: reduce)")
}

fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|media| media.matches())
}
