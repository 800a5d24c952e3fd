//! The full-screen game, and the replay of a record.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use battleship_engine::Rules;
use battleship_game::record::Record;
use battleship_game::store::Clock;
use battleship_game::wording::online::NO_REPLAY;
use battleship_net::{Address, RelayUrl, Route};

use super::launch::Launch;
use super::plain;
use crate::app::{LobbyScreen, Opening};
use crate::cli::{
    AssistArguments, DailyArguments, GameArguments, HostArguments, JoinArguments, LookArguments,
    PlayArguments, ReplayArguments, RuleArguments, refuse,
};
use crate::environment::{SystemClock, find_usual_relay};
use crate::storage::files;

pub fn run(arguments: &PlayArguments) -> Result<()> {
    let mut launch = Launch::prepare(&arguments.look, &arguments.game)?;
    let opening = match arguments.game.find_opponent() {
        _ if arguments.resume => Opening::LatestGame,
        Some(opponent) => Opening::Game(launch.new_games.start(&launch.settings, opponent)?.into()),
        None => Opening::Menu,
    };
    launch.open(opening)
}

pub fn host(arguments: &HostArguments) -> Result<()> {
    let mut launch = Launch::prepare(&arguments.look, &arguments.describe_game())?;
    let route = choose_route(arguments.relay.as_ref(), arguments.listen.as_ref())?;
    let lobby = LobbyScreen::host(
        route,
        arguments.first,
        launch.new_games.take_secret(),
        &launch.settings,
    )?;
    launch.open(Opening::Lobby(lobby.into()))
}

pub fn join(arguments: &JoinArguments) -> Result<()> {
    let code = arguments.code.join(" ").parse().map_err(refuse)?;
    let mut launch = Launch::prepare(&arguments.look, &GameArguments::default())?;
    let route = choose_route(arguments.relay.as_ref(), arguments.address.as_ref())?;
    let lobby = LobbyScreen::join(route, &code, launch.new_games.take_secret(), &launch.settings);
    launch.open(Opening::Lobby(lobby.into()))
}

pub fn open_daily(arguments: &DailyArguments) -> Result<()> {
    let today = SystemClock.today();
    if let Some(date) = arguments.date.filter(|&date| date > today) {
        return Err(refuse(format!("{date} has not come yet: today is {today}")).into());
    }
    if arguments.plain {
        return plain::play_daily(arguments);
    }
    Launch::prepare(&arguments.look, &GameArguments::default())?
        .open(Opening::Daily(arguments.date))
}

pub fn open_campaign(look: &LookArguments) -> Result<()> {
    Launch::prepare(look, &GameArguments::default())?.open(Opening::Campaign)
}

pub fn assist(arguments: &AssistArguments) -> Result<()> {
    let rules = Rules::new(arguments.rules.check_duel("assist")?).map_err(refuse)?;
    let asked_rules = (arguments.rules != RuleArguments::default()).then_some(rules);
    Launch::prepare(&arguments.look, &GameArguments::default())?
        .open(Opening::Assistant(asked_rules))
}

pub fn replay(arguments: &ReplayArguments) -> Result<()> {
    let record = read_sent_record(&arguments.file)
        .with_context(|| format!("cannot replay {}", arguments.file.display()))?;
    ensure!(record.state.strip_match().is_some(), NO_REPLAY);
    ensure!(
        !record.state.purpose.is_only_attempt() || record.state.phase().ending().is_some(),
        "The first attempt at a daily challenge has no replay until it ends."
    );
    Launch::prepare(&arguments.look, &GameArguments::default())?
        .open(Opening::Replay(record.state.into()))
}

fn choose_route(relay: Option<&RelayUrl>, address: Option<&Address>) -> Result<Route> {
    Ok(match (address, relay) {
        (Some(address), _) => Route::Direct(address.clone()),
        (None, Some(relay)) => Route::Relay(relay.clone()),
        (None, None) => Route::Relay(find_usual_relay()?),
    })
}

/// One that someone has sent, perhaps inside a message.
fn read_sent_record(path: &Path) -> Result<Record> {
    Record::find_in(&files::read(path, Record::LARGEST)?, &SystemClock.zone())
}
