//! The screens. Each owns its own data, and hands the game on to the next.

mod archive;
mod commander;
mod handoff;
mod menu;
mod outcome;
mod placement;
mod replay;
mod review;
mod settings;
mod shooting;

use battleship_engine::{Chart, Phase};

pub use archive::{Archive, Page};
pub use commander::{Commander, Intent, Post};
pub use handoff::Handoff;
pub use menu::Menu;
pub use outcome::Outcome;
pub use placement::Placer;
pub use replay::Replay;
pub use review::Review;
pub use settings::{Setting, Settings};
pub use shooting::Shooting;

use super::message::Event;
use super::{Command, Context, Entry, Overlay, Question};
use crate::game::{Game, Opponent};

pub enum Screen {
    Menu(Menu),
    Settings(Settings),
    Placement(Placer),
    Handoff(Handoff),
    Shooting(Shooting),
    Command(Commander),
    Result(Outcome),
    Archive(Archive),
    Replay(Replay),
    Review(Review),
}

/// What becomes of input that arrives now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Attention {
    Ready,
    /// It waits: the computer is to move.
    Busy,
    /// It is dropped: the game has just ended.
    Deaf,
}

impl Attention {
    fn during(phase: Phase, opponent: Opponent) -> Self {
        match phase.actor() {
            None => Self::Deaf,
            Some(player) if opponent.controls(player) => Self::Busy,
            Some(_) => Self::Ready,
        }
    }
}

impl Default for Screen {
    fn default() -> Self {
        Self::Menu(Menu::default())
    }
}

impl Screen {
    /// The screen for the phase that a game is in.
    pub(super) fn resume(game: Game, context: &mut Context) -> Self {
        match (game.phase(), game) {
            (Phase::Placing(player), game) => Self::Placement(Placer::new(game, player)),
            (Phase::Playing(_), Game::Duel(game)) => Self::Shooting(Shooting::new(game, context)),
            (Phase::Playing(_), Game::Battle(game)) => Self::Command(Commander::new(game, context)),
            (Phase::Over(ending), game) => Self::Result(Outcome::new(game, ending)),
        }
    }

    /// Opens a stored game. Whoever is at the keyboard now may not be the one who left it.
    pub(super) fn reopen(game: Game, context: &mut Context) -> Self {
        let hides_nothing = matches!(
            (&game, game.phase()),
            (Game::Duel(_), Phase::Playing(_)) | (_, Phase::Over(_))
        );
        if hides_nothing { Self::resume(game, context) } else { Self::hand_over(game, context) }
    }

    /// A board whose odds the screen is waiting for.
    pub(super) fn wanted_chart(&self) -> Option<&Chart> {
        match self {
            Self::Shooting(shooting) => shooting.wanted_chart(),
            Self::Review(review) => review.wanted_chart(),
            _ => None,
        }
    }

    /// Like [`Screen::resume`], but two people first get to change seats.
    fn hand_over(game: Game, context: &mut Context) -> Self {
        match game.opponent() {
            Opponent::Human => {
                Self::Handoff(Handoff::new(game.phase(), Self::resume(game, context)))
            }
            Opponent::Computer(_) => Self::resume(game, context),
        }
    }

    pub fn commands(&self) -> Vec<Entry> {
        let own = match self {
            Self::Menu(_) => Menu::commands(),
            Self::Settings(_) => Settings::commands(),
            Self::Placement(placer) => placer.commands(),
            Self::Handoff(_) => return Vec::new(),
            Self::Shooting(shooting) => shooting.commands(),
            Self::Command(commander) => commander.commands(),
            Self::Result(outcome) => outcome.commands(),
            Self::Archive(archive) => archive.commands(),
            Self::Replay(replay) => replay.commands(),
            Self::Review(_) => Review::commands(),
        };
        [own, vec![Entry::HELP, Entry::QUIT]].concat()
    }

    pub(super) fn is_animating(&self) -> bool {
        match self {
            Self::Shooting(shooting) => shooting.animation().is_some(),
            Self::Command(commander) => commander.animation().is_some(),
            Self::Replay(replay) => replay.is_playing(),
            _ => false,
        }
    }

    pub(super) fn attention(&self) -> Attention {
        match self {
            Self::Shooting(shooting) => {
                Attention::during(shooting.game().phase(), shooting.game().opponent())
            }
            Self::Command(commander) => {
                Attention::during(commander.game().phase(), commander.game().opponent())
            }
            _ => Attention::Ready,
        }
    }

    pub(super) fn update(self, event: Event, context: &mut Context) -> Self {
        match (self, event) {
            (_, Event::Confirmed(Question::Leave)) => Self::default(),
            (Self::Placement(placer), Event::Command(Command::Back))
                if placer.game().is_untouched() =>
            {
                Self::Settings(Settings::new(placer.game().opponent(), context))
            }
            (Self::Command(commander), event) if commander.post().intent != Intent::Fire => {
                commander.update(event, context)
            }
            (
                screen @ (Self::Placement(_) | Self::Shooting(_) | Self::Command(_)),
                Event::Command(Command::Back),
            ) => {
                context.overlay = Some(Overlay::Question(Question::Leave));
                screen
            }
            (
                Self::Settings(_) | Self::Result(_) | Self::Archive(_),
                Event::Command(Command::Back),
            ) => Self::default(),
            (Self::Archive(archive), event) => archive.update(event, context),
            (Self::Replay(replay), event) => replay.update(event, context),
            (Self::Review(review), event) => review.update(&event),
            (Self::Menu(menu), event) => menu.update(&event, context),
            (Self::Settings(settings), event) => settings.update(&event, context),
            (Self::Placement(placer), event) => placer.update(&event, context),
            (Self::Handoff(handoff), event) => handoff.update(&event),
            (Self::Command(commander), event) => commander.update(event, context),
            (Self::Shooting(shooting), event) => shooting.update(event, context),
            (Self::Result(outcome), event) => outcome.update(&event, context),
        }
    }
}
