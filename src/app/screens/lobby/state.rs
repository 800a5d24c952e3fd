//! Where a host waits under a code, and a guest types it.

use std::net::SocketAddr;

use battleship_engine::Player;
use battleship_game::invitation::{PageAddress, PageRequest};
use battleship_game::platform::Platform;
use battleship_game::record::Greeting;
use battleship_game::session::online::{OnlineGame, Secret};
use battleship_game::session::{Occupant, SessionState};
use battleship_game::wording::{Refusal, online};
use battleship_net::{Address, Code, Failure, LONGEST_TEXT, LinkEvent, Presence, Route, StrayWord};

use crate::app::effect::Pairing;
use crate::app::input::ScreenInput;
use crate::app::keys::{Command, Entry};
use crate::app::new_games::set_up;
use crate::app::request::{Network, Request};
use crate::app::settings::Settings;

/// Where a game that is hosted from the menu listens.
const USUAL_PORT: u16 = 7447;
const MOST_ADDRESSES: usize = 3;

pub struct LobbyScreen {
    /// A guest on a local network has none until the address is typed.
    pub route: Option<Route>,
    pub stage: LobbyStage,
    pub relay_notice: Option<String>,
    pub platform: Platform,
    page: Option<PageAddress>,
    greeting: Greeting,
    /// What the guest typed last, to be corrected.
    typed_address: String,
    typed_code: String,
}

pub enum LobbyStage {
    AskingAddress,
    /// With what was wrong with the last one.
    AskingCode(Option<StrayWord>),
    Connecting,
    /// The guest has had no answer so far, and goes on waiting.
    Unanswered,
    Waiting(Invitation),
    Failed(String),
}

pub struct Invitation {
    pub code: Code,
    pub addresses: Vec<SocketAddr>,
    pub news: Option<CodeNews>,
    /// Why the relay is out of reach, while it is.
    pub blockage: Option<Failure>,
}

#[derive(Clone, Copy)]
pub enum CodeNews {
    WrongTry { tries_left: usize },
    NewCode,
    Copied,
}

impl LobbyScreen {
    /// For the game of the settings. With no first shooter, a toss decides.
    pub fn host(
        route: Route,
        first_shooter: Option<Player>,
        secret: Secret,
        settings: &Settings,
    ) -> Result<Self, Refusal> {
        let model = set_up(settings, Occupant::Person, secret.derive_map_seed(), &[])?.game;
        let lobby =
            Self::new(Some(route), Some(OnlineGame::new(&model, first_shooter)), secret, settings);
        match lobby.greeting.spell().len() {
            ..=LONGEST_TEXT => Ok(lobby),
            _ => Err(Refusal::new(format!(
                "This scenario is too large to play online: it may take up to {} KiB.",
                LONGEST_TEXT / 1024
            ))),
        }
    }

    pub fn join(route: Route, code: &Code, secret: Secret, settings: &Settings) -> Self {
        Self { typed_code: code.to_string(), ..Self::new(Some(route), None, secret, settings) }
    }

    pub fn host_on(network: Network, secret: Secret, settings: &Settings) -> Result<Self, Refusal> {
        let route =
            find_relay(network, settings)?.unwrap_or(Route::Direct(Address::any(USUAL_PORT)));
        Self::host(route, None, secret, settings)
    }

    pub fn join_on(network: Network, secret: Secret, settings: &Settings) -> Result<Self, Refusal> {
        Ok(Self::new(find_way_to_host(network, settings)?, None, secret, settings))
    }

    /// With the code of the link that has opened the page.
    pub fn follow_link(code: &Code, secret: Secret, settings: &Settings) -> Result<Self, Refusal> {
        Ok(Self {
            typed_code: code.to_string(),
            ..Self::join_on(Network::Internet, secret, settings)?
        })
    }

    /// The one that takes a browser into the game on offer.
    pub fn find_link(&self) -> Option<String> {
        let LobbyStage::Waiting(Invitation { code, addresses, .. }) = &self.stage else {
            return None;
        };
        match (self.route.as_ref()?, &self.platform) {
            (Route::Relay(relay), _) => Some(self.page.as_ref()?.spell_link(code, Some(relay))),
            (Route::Direct(_), Platform::Terminal { serves_page: true }) => {
                Some(PageAddress::at(*addresses.first()?).spell_link(code, None))
            }
            (Route::Direct(_), _) => None,
        }
    }

    /// The game on offer, for a host.
    pub fn game(&self) -> Option<&OnlineGame> {
        self.greeting.game.as_ref()
    }

    /// Connects, or asks for what is missing.
    pub fn start(&mut self) -> Request {
        let Some(route) = self.route.clone() else { return self.ask_for_address() };
        let greeting = self.greeting.spell();
        let pairing = match (self.game(), self.typed_code.parse::<Code>()) {
            (Some(_), _) => Pairing::Host { route, greeting },
            (None, Ok(code)) if let Some(stray) = code.find_stray_word() => {
                self.stage = LobbyStage::AskingCode(Some(stray));
                return Request::Type(self.typed_code.clone());
            }
            (None, Ok(code)) => Pairing::Join { route, code, greeting },
            (None, Err(_)) => return self.ask_for_code(),
        };
        self.stage = LobbyStage::Connecting;
        Request::Pair(pairing)
    }

    pub fn hear(&mut self, event: LinkEvent) {
        match (event, &mut self.stage) {
            (LinkEvent::Invited { code, mut addresses }, earlier) => {
                let news = matches!(earlier, LobbyStage::Waiting(_)).then_some(CodeNews::NewCode);
                addresses.truncate(MOST_ADDRESSES);
                self.stage =
                    LobbyStage::Waiting(Invitation { code, addresses, news, blockage: None });
            }
            (LinkEvent::WrongTry { tries_left }, LobbyStage::Waiting(invitation)) => {
                invitation.news = Some(CodeNews::WrongTry { tries_left })
            }
            (LinkEvent::Presence(presence), LobbyStage::Waiting(invitation)) => {
                invitation.blockage =
                    if let Presence::Blocked(failure) = presence { Some(failure) } else { None }
            }
            (LinkEvent::Presence(Presence::Away), LobbyStage::Connecting) => {
                self.stage = LobbyStage::Unanswered
            }
            (LinkEvent::RelayNotice(text), _) => self.relay_notice = Some(online::quote(&text)),
            (LinkEvent::Failed(failure), _) if let Some(route) = &self.route => {
                self.stage =
                    LobbyStage::Failed(online::explain_failure(&failure, route, &self.platform));
            }
            _ => {}
        }
    }

    /// `None`, and a failure on the screen, if the two programs can't play each other.
    pub fn agree(&mut self, identity: [u8; 32], greeting: &str) -> Option<SessionState> {
        let outcome = self.greeting.agree(identity, greeting);
        outcome
            .map_err(|error| self.stage = LobbyStage::Failed(online::explain_mismatch(&error)))
            .ok()
    }

    pub fn list_commands(lobby: Option<&Self>) -> Vec<Entry> {
        let stage = lobby.map(|lobby| &lobby.stage);
        let is_browser = lobby.is_some_and(|lobby| lobby.platform.is_browser());
        let is_asking =
            matches!(stage, Some(LobbyStage::AskingAddress | LobbyStage::AskingCode(_)));
        vec![
            Entry::new(&[Command::Act], "type", "Type it").offer_if(is_asking),
            Entry::new(&[Command::Act], "try again", "Try again")
                .offer_if(matches!(stage, Some(LobbyStage::Failed(_) | LobbyStage::Unanswered))),
            Entry::new(
                &[Command::Copy],
                if is_browser { "send invitation" } else { "copy invitation" },
                "Copy an invitation to send",
            )
            .offer_if(matches!(stage, Some(LobbyStage::Waiting(_)))),
            Entry::BACK,
            Entry::HELP,
            Entry::QUIT,
        ]
    }

    pub fn update(&mut self, input: &ScreenInput) -> Option<Request> {
        let has_typed_address =
            matches!(self.route, Some(Route::Direct(_))) && !self.platform.is_browser();
        Some(match (input, &self.stage) {
            (ScreenInput::Typed(line), LobbyStage::AskingAddress) => self.take_address(line),
            (ScreenInput::Typed(line), LobbyStage::AskingCode(_)) => self.take_code(line),
            (ScreenInput::Command(Command::Copy), _) => self.copy_invitation()?,
            (ScreenInput::Command(Command::Act), stage) => match stage {
                LobbyStage::Failed(_) if self.game().is_some() => self.start(),
                LobbyStage::Failed(_) if has_typed_address => self.ask_for_address(),
                LobbyStage::AskingAddress => self.ask_for_address(),
                _ => self.ask_for_code(),
            },
            _ => return None,
        })
    }

    fn new(
        route: Option<Route>,
        game: Option<OnlineGame>,
        secret: Secret,
        settings: &Settings,
    ) -> Self {
        let greeting = Greeting { name: settings.names[Player::One].clone(), secret, game };
        let typed_address = match &route {
            Some(Route::Direct(address)) => address.to_string(),
            _ => String::new(),
        };
        Self {
            route,
            stage: LobbyStage::Connecting,
            relay_notice: None,
            platform: settings.platform.clone(),
            page: settings.page.clone(),
            greeting,
            typed_address,
            typed_code: String::new(),
        }
    }

    fn copy_invitation(&mut self) -> Option<Request> {
        let link = self.find_link();
        let LobbyStage::Waiting(invitation) = &mut self.stage else { return None };
        invitation.news = Some(CodeNews::Copied);
        let route = self.route.as_ref()?;
        Some(Request::Copy(online::invite(
            &invitation.code,
            route,
            &invitation.addresses,
            link.as_deref(),
        )))
    }

    fn ask_for_address(&mut self) -> Request {
        self.stage = LobbyStage::AskingAddress;
        Request::Type(self.typed_address.clone())
    }

    fn ask_for_code(&mut self) -> Request {
        self.stage = LobbyStage::AskingCode(None);
        Request::Type(self.typed_code.clone())
    }

    fn take_address(&mut self, line: &str) -> Request {
        line.clone_into(&mut self.typed_address);
        match line.parse() {
            Ok(address) => {
                self.route = Some(Route::Direct(address));
                self.ask_for_code()
            }
            Err(error) => Request::refuse(Refusal::invalid(error)),
        }
    }

    fn take_code(&mut self, line: &str) -> Request {
        let linked = PageRequest::read(line).code.and_then(Result::ok);
        self.typed_code = linked.map_or_else(|| line.to_owned(), |code| code.to_string());
        match self.typed_code.parse::<Code>() {
            Ok(_) => self.start(),
            Err(error) => Request::refuse(Refusal::new(format!("{error}.")).blame_layout(line)),
        }
    }
}

/// `None` while the address is still to be typed.
fn find_way_to_host(network: Network, settings: &Settings) -> Result<Option<Route>, Refusal> {
    match &settings.platform {
        Platform::Browser { host: Some(address) } => Ok(Some(Route::Direct(address.clone()))),
        _ => find_relay(network, settings),
    }
}

/// `None` on a local network.
fn find_relay(network: Network, settings: &Settings) -> Result<Option<Route>, Refusal> {
    let relay = (network == Network::Internet).then(|| settings.relay.clone());
    relay
        .map(|relay| relay.map(Route::Relay))
        .transpose()
        .map_err(|error| Refusal::new(format!("{error}.")))
}
