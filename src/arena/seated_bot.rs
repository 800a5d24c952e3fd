//! A program in a seat of a duel that a person plays.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use battleship_engine::{DuelAction, Phase};
use battleship_game::session::{BotTurn, Decision, SessionId, Thinking};

use super::contestant::Contestant;
use super::entrant::Entrant;
use super::protocol::BotRequest;
use super::stop::Stop;

/// A person can wait longer than an arena.
const PATIENCE: Duration = Duration::from_secs(30);

/// Its clones speak to the same program.
#[derive(Clone)]
pub struct SeatedBot {
    conversation: Arc<Mutex<Option<Conversation>>>,
    is_halted: Arc<AtomicBool>,
}

struct Conversation {
    contestant: Contestant,
    /// The game that it has been told of, and of how many of its volleys.
    told: Option<(SessionId, usize)>,
}

impl SeatedBot {
    pub fn start(entrant: &Entrant) -> anyhow::Result<Self> {
        let is_halted = Arc::default();
        let contestant =
            Contestant::admit(entrant, PATIENCE, Arc::clone(&is_halted)).map_err(|stop| {
                anyhow::anyhow!("`{}` can't play: {}", entrant.label, explain(&stop))
            })?;
        let conversation = Conversation { contestant, told: None };
        Ok(Self { conversation: Arc::new(Some(conversation).into()), is_halted })
    }

    /// A move that is not the program's is the computer's, as ever.
    pub fn decide(&self, thinking: Thinking) -> Decision {
        thinking.decide_with(|session, turn| {
            let mut conversation = self.lock();
            let answer =
                conversation.as_mut().ok_or(Stop::Halt).and_then(|bot| bot.hold(session, turn));
            answer.map_err(|stop| explain(&stop))
        })
    }

    /// Ends the program, even if it is thinking.
    pub fn dismiss(&self) {
        self.is_halted.store(true, Ordering::Relaxed);
        self.lock().take();
    }

    fn lock(&self) -> MutexGuard<'_, Option<Conversation>> {
        self.conversation.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Conversation {
    fn hold(&mut self, session: SessionId, turn: &BotTurn) -> Result<Vec<DuelAction>, Stop> {
        self.catch_up(session, turn)?;
        let BotTurn { player, duel, .. } = turn;
        match duel.phase {
            Phase::Placing(_) => self.contestant.ask_for_fleet(duel.rules),
            Phase::Playing(_) => {
                let cells = self.contestant.ask_for_shots(duel.rules, duel.shots_to_aim)?;
                Ok(cells.into_iter().map(DuelAction::Shoot).collect())
            }
            Phase::Over(_) => {
                self.contestant.tell(&BotRequest::end_game(duel, *player)).map(|()| Vec::new())
            }
        }
    }

    /// A game that is resumed is told from its first shot.
    fn catch_up(
        &mut self,
        session: SessionId,
        BotTurn { player, seed, duel }: &BotTurn,
    ) -> Result<(), Stop> {
        let earlier = self.told.replace((session, duel.volleys.len()));
        if earlier.is_none() {
            self.contestant.tell(&BotRequest::Match(seed.0))?;
        }
        let told = earlier.filter(|&(told, _)| told == session).map(|(_, volleys)| volleys);
        if told.is_none() {
            self.contestant.tell(&BotRequest::start_game(duel.rules))?;
        }
        for volley in &duel.volleys[told.unwrap_or_default()..] {
            for shot in &volley.shots {
                self.contestant.tell(&match volley.shooter == *player {
                    true => BotRequest::Result(shot.cell, shot.report),
                    false => BotRequest::Incoming(shot.cell),
                })?;
            }
        }
        Ok(())
    }
}

/// With the last line of its standard error.
fn explain(stop: &Stop) -> String {
    let Some(forfeit) = stop.forfeit() else { return stop.to_string() };
    let last_word = forfeit.last_words.last().map(|line| format!(". Its last error was `{line}`"));
    forfeit.reason.clone() + &last_word.unwrap_or_default()
}
