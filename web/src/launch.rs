//! Gathers what the game starts from.

use anyhow::Result;
use battleship::app::settings::{Settings, Switch};
use battleship::app::theme::{BuiltInThemes, ColourDepth};
use battleship::app::{ModelStart, NewGames, Opening, Pointer};
use battleship::workers::load_remembered;
use battleship_game::library::Library;
use battleship_game::platform::Platform;
use battleship_game::session::{Scenario, Seed};
use battleship_game::wording::online;

use crate::environment::{self, draw_random_bytes};
use crate::{address, store};

pub fn prepare(library: &Library) -> Result<ModelStart> {
    let mut warnings = Vec::from_iter(store::report_takeover());
    let request = address::read_request();
    let mut settings = restore_settings(library, &mut warnings)?;
    if let Some(relay) = request.relay {
        settings.relay = relay.map_err(online::blame_link);
    }
    let seed = Seed(u64::from_le_bytes(draw_random_bytes()));
    let new_games =
        NewGames::new(seed, draw_random_bytes(), library.recall_past_games(&mut warnings));
    Ok(ModelStart {
        opening: request.code.map_or(Opening::Menu, Opening::Link),
        settings,
        new_games,
        latest: library.find_latest(&mut warnings),
        warnings,
        pointer: if environment::has_touch_screen() { Pointer::Finger } else { Pointer::Mouse },
    })
}

/// A wish for less motion holds unless the player has chosen otherwise in the game. A page that a host
/// has served goes when the host does, so it invites nobody to its address.
fn restore_settings(library: &Library, warnings: &mut Vec<String>) -> Result<Settings> {
    let remembered = load_remembered(&*library.store, warnings);
    let host = address::find_host();
    let page = address::find_page().filter(|_| host.is_none());
    let themes = BuiltInThemes::new(ColourDepth::Full)?.list()?;
    let mut settings =
        Settings::restore(&remembered, Platform::Browser { host }, themes, Scenario::built_in()?);
    settings.page = page;
    if environment::is_motion_unwanted() && settings.switches.get(Switch::Animation).is_none() {
        settings.switches.set(Switch::Animation, false);
    }
    Ok(settings)
}
