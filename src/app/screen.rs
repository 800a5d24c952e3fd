//! The state machine. A game goes menu → settings → placement → handoff → shooting or battle → result.

use std::sync::Arc;

use battleship_engine::{Cell, Heading};
use battleship_game::session::{Action, GameEvent, GameView, SeatMemory, SessionView};
use battleship_game::wording::Refusal;

use super::computation::{Computation, Computed};
use super::input::{Question, ScreenInput};
use super::keys::{Command, Entry};
use super::listing::interpret_list_swipe;
use super::request::{GameRequest, Request};
use super::screens::assistant::state::AssistantScreen;
use super::screens::battle::selection::Click;
use super::screens::battle::state::BattleScreen;
use super::screens::campaign::state::CampaignScreen;
use super::screens::daily::state::DailyScreen;
use super::screens::drill::state::DrillScreen;
use super::screens::handoff::state::HandoffScreen;
use super::screens::history::state::HistoryScreen;
use super::screens::lobby::state::LobbyScreen;
use super::screens::menu::state::MenuScreen;
use super::screens::online::state::{OnlineRow, OnlineScreen};
use super::screens::placement::state::PlacementScreen;
use super::screens::replay::state::ReplayScreen;
use super::screens::result::state::ResultScreen;
use super::screens::review::state::ReviewScreen;
use super::screens::scenarios::state::ScenariosScreen;
use super::screens::settings::setting::Page;
use super::screens::settings::state::SettingsScreen;
use super::screens::shooting::state::ShootingScreen;
use super::screens::standings::state::StandingsScreen;
use super::settings::Settings;

pub enum Screen {
    Menu(Box<MenuScreen>),

    // Setting a game up.
    Settings(Box<SettingsScreen>),
    Scenarios(Box<ScenariosScreen>),
    Campaign(Box<CampaignScreen>),
    Online(OnlineScreen),
    Lobby(Box<LobbyScreen>),

    // Playing it. Each of these belongs to the person at the keyboard.
    Placement(PlacementScreen),
    Handoff(HandoffScreen),
    Shooting(Box<ShootingScreen>),
    Battle(Box<BattleScreen>),
    Result(ResultScreen),
    Daily(Box<DailyScreen>),

    // Looking back.
    Replay(Box<ReplayScreen>),
    Review(Box<ReviewScreen>),
    Drill(DrillScreen),
    History(HistoryScreen),
    Standings(Box<StandingsScreen>),

    Assistant(Box<AssistantScreen>),
}

impl Screen {
    /// The screen for the stage that a game is at, as the viewer left it.
    pub fn for_game(view: &Arc<SessionView>, memory: &SeatMemory) -> Self {
        match (view.phase.ending(), &view.game) {
            (Some(_), _) if let Some(date) = view.purpose.date() => {
                Self::Daily(DailyScreen::new(view, date).into())
            }
            (Some(ending), _) => Self::Result(ResultScreen::new(view, ending)),
            _ if view.placing.is_some() => Self::Placement(PlacementScreen::new(view, memory)),
            (None, GameView::Duel(duel)) => {
                Self::Shooting(ShootingScreen::new(view, duel, memory).into())
            }
            (None, GameView::Battle(game)) => {
                Self::Battle(BattleScreen::new(view, game, memory).into())
            }
        }
    }

    /// The table of commands of every screen.
    pub fn list_tables() -> Vec<Vec<Entry>> {
        vec![
            SettingsScreen::list_commands(None),
            ScenariosScreen::commands(),
            CampaignScreen::list_commands(None),
            OnlineScreen::list_commands(None),
            LobbyScreen::list_commands(None),
            HistoryScreen::default().commands(),
            StandingsScreen::commands(),
            ReplayScreen::list_commands(None),
            ReviewScreen::list_commands(None),
            DailyScreen::list_commands(None),
            DrillScreen::list_commands(None),
            AssistantScreen::list_marking_commands(None),
            AssistantScreen::list_choosing_commands(),
            PlacementScreen::list_commands(None),
            ShootingScreen::list_commands(None),
            BattleScreen::list_commands(None),
            ResultScreen::list_commands(None),
            MenuScreen::commands(),
        ]
    }

    pub fn commands(&self) -> Vec<Entry> {
        match self {
            Self::Menu(_) => MenuScreen::commands(),
            Self::Settings(screen) => SettingsScreen::list_commands(Some(screen)),
            Self::Scenarios(_) => ScenariosScreen::commands(),
            Self::Campaign(screen) => CampaignScreen::list_commands(Some(screen)),
            Self::Online(screen) => OnlineScreen::list_commands(Some(screen)),
            Self::Lobby(screen) => LobbyScreen::list_commands(Some(screen)),
            Self::Placement(screen) => PlacementScreen::list_commands(Some(screen)),
            Self::Handoff(_) => Vec::new(),
            Self::Shooting(screen) => ShootingScreen::list_commands(Some(screen)),
            Self::Battle(screen) => BattleScreen::list_commands(Some(screen)),
            Self::Result(screen) => ResultScreen::list_commands(Some(&screen.view)),
            Self::Replay(screen) => ReplayScreen::list_commands(Some(screen)),
            Self::Review(screen) => ReviewScreen::list_commands(Some(screen)),
            Self::Daily(screen) => DailyScreen::list_commands(Some(screen)),
            Self::Drill(screen) => DrillScreen::list_commands(Some(screen)),
            Self::History(screen) => screen.commands(),
            Self::Standings(_) => StandingsScreen::commands(),
            Self::Assistant(screen) => screen.commands(),
        }
    }

    pub fn update(&mut self, input: &ScreenInput, settings: &Settings) -> Option<Request> {
        match input {
            ScreenInput::Confirmed(Question::Leave) => {
                return Some(Request::Game(GameRequest::Leave));
            }
            ScreenInput::Confirmed(Question::Resign) => return Some(Request::act(Action::Resign)),
            ScreenInput::Command(Command::Back) if self.is_closed_by_back() => {
                return Some(Request::Close);
            }
            _ => {}
        }
        match self {
            Self::Menu(screen) => screen.update(input),
            Self::Settings(screen) => screen.update(input, settings),
            Self::Scenarios(screen) => screen.update(input, settings),
            Self::Campaign(screen) => screen.update(input),
            Self::Online(screen) => screen.update(input, settings),
            Self::Lobby(screen) => screen.update(input),
            Self::Placement(screen) => screen.update(input),
            Self::Handoff(screen) => screen.update(input),
            Self::Shooting(screen) => screen.update(input, settings),
            Self::Battle(screen) => screen.update(input),
            Self::Result(screen) => screen.update(input),
            Self::Replay(screen) => screen.update(input),
            Self::Review(screen) => {
                screen.update(input);
                None
            }
            Self::Daily(screen) => screen.update(input, settings),
            Self::Drill(screen) => screen.update(input),
            Self::History(screen) => screen.update(input),
            Self::Standings(screen) => screen.update(input),
            Self::Assistant(screen) => screen.update(input),
        }
    }

    /// Whether it shows the game in progress.
    pub fn is_of_game(&self) -> bool {
        self.is_ending()
            || matches!(
                self,
                Self::Placement(_) | Self::Handoff(_) | Self::Shooting(_) | Self::Battle(_)
            )
    }

    /// Whether it shows how that game ended.
    pub fn is_ending(&self) -> bool {
        matches!(self, Self::Result(_) | Self::Daily(_))
    }

    /// Hands a game's screen the game as it now stands, and the events that led there.
    pub fn follow_game(&mut self, view: &Arc<SessionView>, events: &[GameEvent]) {
        match (self, &view.game) {
            (Self::Placement(screen), _) => screen.follow(view, events),
            (Self::Shooting(screen), GameView::Duel(duel)) => screen.follow(view, duel),
            (Self::Battle(screen), GameView::Battle(game)) => screen.follow(view, game, events),
            (Self::Result(screen), _) => screen.view = Arc::clone(view),
            _ => {}
        }
    }

    /// Shows other rules or another scenario.
    pub fn renew_preview(&mut self, settings: &Settings) {
        match self {
            Self::Settings(screen) => screen.renew_preview(settings),
            Self::Scenarios(screen) => screen.renew_preview(settings),
            _ => {}
        }
    }

    /// Notes what the person should find again on their next turn.
    pub fn remember(&self, memory: &mut SeatMemory) {
        match self {
            Self::Placement(screen) => memory.cursor = Some(screen.cursor.cell),
            Self::Shooting(screen) => memory.cursor = Some(screen.aim.cell()),
            Self::Battle(screen) => screen.selection.remember(memory),
            _ => {}
        }
    }

    pub fn find_wanted_computation(&self) -> Option<Computation> {
        match self {
            Self::Shooting(screen) => screen.find_wanted_computation(),
            Self::Drill(screen) => screen.find_wanted_computation(),
            Self::Review(screen) => screen.find_wanted_computation(),
            Self::Assistant(screen) => {
                screen.wanted_enquiry().map(Box::new).map(Computation::Enquire)
            }
            Self::Standings(screen) => screen.evidence.clone().map(Computation::Study),
            _ => None,
        }
    }

    /// What the screen no longer waits for is ignored.
    pub fn accept(&mut self, computed: Computed) -> Result<(), Refusal> {
        match (self, computed) {
            (Self::Shooting(screen), Computed::Odds(chart, Ok(odds))) => {
                screen.accept_odds(chart, odds)
            }
            (Self::Review(screen), Computed::Odds(chart, Ok(odds))) => {
                screen.analysis.accept(&chart, &odds)
            }
            (Self::Review(screen), Computed::Judged(view, judgements))
                if screen.view.game == view.game =>
            {
                screen.judgements = Some(judgements)
            }
            (Self::Drill(screen), computed) => screen.accept(computed),
            (Self::Assistant(screen), Computed::Found(enquiry, finding)) => {
                screen.accept(&enquiry, finding)?
            }
            (Self::Standings(screen), Computed::Studied(study)) => screen.accept_study(*study),
            _ => {}
        }
        Ok(())
    }

    /// Whether a cell of a duel's board is being chosen.
    pub fn has_aim(&self) -> bool {
        match self {
            Self::Shooting(_) => true,
            Self::Drill(screen) => screen.is_aiming(),
            Self::Assistant(screen) => screen.choices.is_empty(),
            _ => false,
        }
    }

    /// Whether a click on this cell would do what can't be taken back.
    pub fn is_decisive(&self, cell: Cell) -> bool {
        match self {
            Self::Shooting(_) | Self::Drill(_) => true,
            Self::Battle(screen) => {
                screen.selection.foresee_click(cell, &screen.game.known.sea) == Click::Act
            }
            _ => false,
        }
    }

    /// Whether a finger that slides from this cell takes something along. If not, the sea follows it.
    pub fn is_draggable(&self, cell: Cell) -> bool {
        match self {
            Self::Placement(screen) => screen.is_draggable(cell),
            Self::Battle(_) => false,
            _ => true,
        }
    }

    /// What a swipe towards this side of the screen stands for. The contents follow the finger.
    pub fn interpret_swipe(&self, direction: Heading) -> Option<Command> {
        match self {
            Self::Replay(_) | Self::Review(_) => {
                direction.is_horizontal().then_some(direction.into())
            }
            Self::Result(_) => Some(direction.reverse().into()),
            Self::Settings(_)
            | Self::Scenarios(_)
            | Self::Campaign(_)
            | Self::History(_)
            | Self::Standings(_) => interpret_list_swipe(direction),
            _ => None,
        }
    }

    /// Whether a typed line is one of its fields.
    pub fn is_form(&self) -> bool {
        matches!(self, Self::Settings(_) | Self::Online(_))
    }

    pub fn is_on_name(&self) -> bool {
        match self {
            Self::Settings(screen) => screen.selected.named_player().is_some(),
            Self::Online(screen) => screen.selected == OnlineRow::Name,
            _ => false,
        }
    }

    /// On a name's row a letter is text, unless it is needed to leave the row.
    pub fn takes_as_text(&self, letter: char, command: Command) -> bool {
        let leaves_row = matches!(command, Command::Up | Command::Down) && letter.is_lowercase();
        self.is_on_name() && letter.is_alphabetic() && !leaves_row
    }

    fn is_closed_by_back(&self) -> bool {
        match self {
            Self::Menu(_) | Self::Assistant(_) => false,
            Self::Settings(screen) => screen.page == Page::Main,
            _ => !self.is_of_game(),
        }
    }
}
