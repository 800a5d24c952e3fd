//! The full-screen game, and the replay of a record.

use std::io::{self, Write};

use anyhow::{Context, Error, Result, ensure};
use battleship_engine::{ByPlayer, Rules};
use battleship_net::{Address, RelayUrl, Route};

use super::{scenario, warn};
use crate::app::screens::LobbyScreen;
use crate::app::{Model, NewGames, Opening};
use crate::choice::{Choice, Faulty};
use crate::cli::{
    AssistArguments, DailyArguments, GameArguments, HostArguments, JoinArguments, LookArguments,
    PlayArguments, ReplayArguments, RuleArguments, refuse,
};
use crate::environment;
use crate::runtime::{self, ExitReport};
use crate::session::{Occupant, Ruleset, Scenario, Seed};
use crate::settings::{ChosenRules, Config, Remembered, Settings, Switch, Switches, load_themes};
use crate::storage::{Home, Library, find_usual_relay, load_scenarios, read_sent_record};
use crate::theme::{self, BuiltInThemes, ColourDepth};
use crate::wording::daily::{self, Squares};
use crate::wording::online::NO_REPLAY;

/// What is gathered before the screen opens.
struct Launch {
    home: Home,
    depth: ColourDepth,
    settings: Settings,
    new_games: NewGames,
    warnings: Vec<String>,
}

pub fn run(arguments: &PlayArguments) -> Result<()> {
    let mut launch = Launch::prepare(&arguments.look, &arguments.game)?;
    let opening = match arguments.game.opponent {
        Some(opponent) => Opening::Game(launch.new_games.start(&launch.settings, opponent)?),
        None if arguments.resume => Opening::LatestGame,
        None => Opening::Menu,
    };
    launch.open(opening)
}

pub fn host(arguments: &HostArguments) -> Result<()> {
    let launch = Launch::prepare(&arguments.look, &arguments.describe_game())?;
    let route = choose_route(arguments.relay.as_ref(), arguments.listen.as_ref())?;
    let lobby = LobbyScreen::host(route, arguments.first, &launch.settings)?;
    launch.open(Opening::Lobby(lobby.into()))
}

pub fn join(arguments: &JoinArguments) -> Result<()> {
    let code = arguments.code.join(" ").parse().map_err(refuse)?;
    let launch = Launch::prepare(&arguments.look, &GameArguments::default())?;
    let route = choose_route(arguments.relay.as_ref(), arguments.address.as_ref())?;
    let lobby = LobbyScreen::join(route, &code, &launch.settings);
    launch.open(Opening::Lobby(lobby.into()))
}

pub fn open_daily(arguments: &DailyArguments) -> Result<()> {
    let today = environment::read_date();
    if let Some(date) = arguments.date.filter(|&date| date > today) {
        return Err(refuse(format!("{date} has not come yet: today is {today}")).into());
    }
    Launch::prepare(&arguments.look, &GameArguments::default())?
        .open(Opening::Daily(arguments.date))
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
        record.state.purpose.counted_date().is_none() || record.state.phase().ending().is_some(),
        "The first attempt at a daily challenge has no replay until it ends."
    );
    Launch::prepare(&arguments.look, &GameArguments::default())?.open(Opening::Replay(record.state))
}

impl Launch {
    /// The command line comes first, then `config.toml`, then what was remembered.
    fn prepare(look: &LookArguments, game: &GameArguments) -> Result<Self> {
        let asked_rules = ChosenRules {
            ruleset: game.check_ruleset()?,
            options: game.check_options()?,
            first_shooter: game.first_shooter(),
        };
        let home = Home::locate()?;
        let depth = ColourDepth::detect();
        let mut warnings = Vec::new();
        let mut themes = load_themes(&home, &BuiltInThemes::new(depth)?, &mut warnings)?;
        let config = Config::load(&home, &themes, &Model::list_tables(), &mut warnings);
        let remembered = Remembered::load(&home, &mut warnings);
        let unasked = theme::find_required().or(remembered.theme.as_deref());
        themes.select_if_offered(unasked);
        themes.select_if_offered(config.theme.as_deref());
        if let Some(name) = &look.theme {
            let blame =
                |error: Error| if error.is::<Faulty>() { error } else { refuse(error).into() };
            themes.select(name).map_err(blame)?;
        }
        let asked_switches =
            Switches::from_iter([(Switch::Animation, look.no_animation.then_some(false))]);
        let settings = Settings {
            rules: remembered.rules.filter(|_| !game.settles_rules()).unwrap_or(asked_rules),
            scenarios: choose_scenario(load_scenarios(&home, &mut warnings)?, game, &remembered)?,
            level: game.opponent.and_then(Occupant::level).or(remembered.level).unwrap_or_default(),
            names: ByPlayer::from_fn(|player| {
                config.names[player]
                    .clone()
                    .or_else(|| remembered.names[player].as_ref()?.parse().ok())
            }),
            themes,
            switches: asked_switches.or(&config.switches).or(&remembered.switches),
            relay: find_usual_relay().map_err(|error| format!("{error:#}")),
            config,
            changes: Remembered::default(),
        };
        let new_games = match game.seed {
            Some(seed) => NewGames::with_chosen_seed(seed),
            None => {
                NewGames::new(Seed::random(), Library::new(&home).recall_past_games(&mut warnings))
            }
        };
        Ok(Self { home, depth, settings, new_games, warnings })
    }

    fn open(mut self, opening: Opening) -> Result<()> {
        ensure!(
            environment::is_at_terminal(),
            "the full-screen game needs a terminal; `battleship plain` plays through pipes"
        );
        ensure!(
            !environment::is_terminal_dumb(),
            "the full-screen game can't be drawn with TERM=dumb; `battleship plain` plays in lines of text"
        );
        let latest = Library::new(&self.home).find_latest(&mut self.warnings);
        let squares = self.settings.palette().map_or(Squares::Plain, |_| Squares::Coloured);
        let model = Model::new(opening, self.settings, self.new_games, latest, &self.warnings);
        let mut exit_report = ExitReport::default();
        let outcome = runtime::run(model, &self.home, self.depth, &mut exit_report);
        warn(self.warnings.iter().chain(&exit_report.unsaved));
        if let Some(scorecard) = exit_report.scorecard {
            // The terminal may be gone, which is no fault.
            writeln!(io::stdout(), "{}", daily::share(&scorecard, squares).join("\n")).ok();
        }
        outcome
    }
}

fn choose_route(relay: Option<&RelayUrl>, address: Option<&Address>) -> Result<Route> {
    Ok(match (address, relay) {
        (Some(address), _) => Route::Direct(address.clone()),
        (None, Some(relay)) => Route::Relay(relay.clone()),
        (None, None) => Route::Relay(find_usual_relay()?),
    })
}

fn choose_scenario(
    mut scenarios: Choice<Scenario>,
    arguments: &GameArguments,
    remembered: &Remembered,
) -> Result<Choice<Scenario>> {
    match &arguments.scenario {
        Some(argument) => scenario::select(argument, &mut scenarios)?,
        None if arguments.rules.ruleset == Some(Ruleset::Fleet) => {
            scenarios.select(Scenario::DEFAULT)?
        }
        None => scenarios.select_if_offered(remembered.scenario.as_deref()),
    }
    Ok(scenarios)
}
