use std::collections::VecDeque;

use battleship_engine::{ByPlayer, Ending, Phase, Player};
use battleship_net::{Blame, Transcript};
use itertools::Itertools;

use super::game::OnlineGame;
use super::message::{MessageContent, Move, OnlineMessage};
use super::moves::Moves;
use super::promise::{Digest, MatchGameId, Secret};
use crate::session::action::Action;
use crate::session::error::SessionError;
use crate::session::event::GameEvent;
use crate::session::game::Game;
use crate::session::seed::Seed;
use crate::session::verdict::{Breach, Foul, MatchView, Verdict};
use crate::text::sanitise;

/// For each side in one game.
pub const MOST_CHAT_LINES: usize = 500;
const MOST_MESSAGES: usize = 10_000;
const MOST_BYTES: usize = 1024 * 1024;

/// One side of the latest game of a match. It holds no key.
#[derive(Clone, Debug, PartialEq)]
pub struct OnlineMatch {
    pub game_id: MatchGameId,
    pub seat: Player,
    pub secret: Secret,
    /// The other side's.
    pub toss_promise: Digest,
    pub game: OnlineGame,
    /// Those of this game, as this side sent or received them.
    pub messages: Vec<(Player, OnlineMessage)>,
    /// How many came from the other side in earlier games.
    pub forgotten: u64,
    /// How many of this side's have been acknowledged, and those after them.
    pub delivered: u64,
    pub undelivered: VecDeque<OnlineMessage>,
    pub breach: Option<Breach>,
    verdict: Verdict,
}

/// What can happen in a match besides a move at this keyboard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MatchInput {
    Received(String),
    Delivered(u64),
    Conflict(Blame),
    Say(String),
    AskForRematch,
    Leave,
}

impl OnlineMatch {
    pub fn new(
        game_id: MatchGameId,
        seat: Player,
        secret: Secret,
        toss_promise: Digest,
        game: OnlineGame,
    ) -> Self {
        Self {
            game_id,
            seat,
            secret,
            toss_promise,
            game,
            messages: Vec::new(),
            forgotten: 0,
            delivered: 0,
            undelivered: VecDeque::new(),
            breach: None,
            verdict: Verdict::Placing,
        }
    }

    pub fn view(&self) -> MatchView {
        MatchView {
            verdict: self.verdict,
            wants_rematch: ByPlayer::from_fn(|player| {
                self.has_said(player, &MessageContent::Rematch)
            }),
            has_undelivered_move: self.undelivered.iter().any(OnlineMessage::is_real_move),
            has_friend_left: self.breach.is_some()
                || [MessageContent::Leave, MessageContent::Stop]
                    .iter()
                    .any(|word| self.has_said(self.seat.opponent(), word)),
        }
    }

    /// What the link may send and acknowledge, once this is on disk.
    pub fn transcribe(&self) -> Transcript {
        Transcript {
            delivered: self.delivered,
            undelivered: self.undelivered.iter().map(ToString::to_string).collect(),
            forgotten: self.forgotten,
            received: self.list_sent_by(self.seat.opponent()).map(ToString::to_string).collect(),
        }
    }

    /// Whether there is a move to make or to deliver, or an offer of a rematch to stand by.
    pub fn is_open(&self) -> bool {
        let MatchView { verdict, wants_rematch, has_friend_left, has_undelivered_move } =
            self.view();
        match verdict {
            Verdict::Stopped(_) => false,
            Verdict::Conceded => !has_friend_left,
            Verdict::Confirmed => {
                !has_friend_left && (wants_rematch[self.seat] || has_undelivered_move)
            }
            _ => true,
        }
    }

    pub fn list_chat(&self) -> impl Iterator<Item = (Player, String)> {
        self.messages.iter().filter_map(|(speaker, message)| match &message.content {
            MessageContent::Chat(line) => Some((*speaker, sanitise(line))),
            _ => None,
        })
    }

    /// A game waits for both fleets, and the other side wins no duel until the audit.
    pub(in crate::session) fn correct_phase(&self, phase: Phase) -> Phase {
        match (self.verdict, &self.game, phase) {
            (Verdict::Stopped(foul), ..) if foul.forfeits() => {
                Phase::Over(Ending::Forfeit(self.seat.opponent()))
            }
            (Verdict::Stopped(_), ..) | (Verdict::Unconfirmed, OnlineGame::Duel(_), _) => {
                Phase::Over(Ending::NoResult)
            }
            (Verdict::Placing, _, Phase::Playing(_)) => Phase::Placing(self.seat.opponent()),
            _ => phase,
        }
    }

    pub(in crate::session) fn derive_seed(&self) -> Seed {
        self.secret.derive_seed(self.game_id)
    }

    pub(in crate::session) fn find_next_game(&self, finished: &Game) -> Option<Self> {
        let is_agreed = self.view().wants_rematch == ByPlayer::new(true, true);
        (is_agreed && self.verdict == Verdict::Confirmed).then(|| Self {
            game_id: MatchGameId { number: self.game_id.number.saturating_add(1), ..self.game_id },
            game: self.game.change_sides(finished),
            messages: Vec::new(),
            forgotten: self
                .forgotten
                .saturating_add(self.list_sent_by(self.seat.opponent()).count() as u64),
            ..self.clone()
        })
    }

    /// Works the game out from the messages, and sends those that it calls for. Nothing that the
    /// other side does after a result is confirmed can spoil it.
    pub(in crate::session) fn replay(&mut self) -> Game {
        let (game, verdict, replies) = self.run_moves();
        let accusation =
            self.has_said(self.seat.opponent(), &MessageContent::Stop).then_some(Foul::Accusation);
        self.verdict = match (verdict, self.breach.map(Foul::Breach).or(accusation)) {
            (Ok(Verdict::Confirmed), _) => Verdict::Confirmed,
            (Ok(Verdict::Conceded), Some(foul)) if !foul.forfeits() => Verdict::Conceded,
            (Err(foul), _) | (_, Some(foul)) => Verdict::Stopped(foul),
            (Ok(verdict), None) => verdict,
        };
        match self.verdict {
            Verdict::Stopped(_) => self.say_once(MessageContent::Stop),
            _ => replies.into_iter().for_each(|reply| self.send(MessageContent::Move(reply))),
        }
        game
    }

    pub(in crate::session) fn perform(
        &mut self,
        game: &mut Game,
        action: &Action,
        events: &mut Vec<GameEvent>,
    ) -> Result<(), SessionError> {
        let outcome = match (self.verdict, action) {
            (Verdict::Playing, Action::Resign) => {
                self.send(MessageContent::Move(Move::Resign));
                Ok(())
            }
            (Verdict::Placing | Verdict::Playing, _) if *action != Action::Resign => {
                let before = game.clone();
                let outcome = game.perform(self.seat, action, self.derive_seed(), events);
                self.game.note_change(&before, game);
                outcome
            }
            _ => Err(SessionError::NotAllowed),
        };
        *game = self.replay();
        outcome
    }

    pub(in crate::session) fn follow(
        &mut self,
        game: &mut Game,
        input: MatchInput,
        events: &mut Vec<GameEvent>,
    ) -> Result<(), SessionError> {
        let earlier_chat = self.list_chat().count();
        let earlier_view = self.view();
        let has_ended =
            matches!(self.verdict, Verdict::Unconfirmed | Verdict::Conceded | Verdict::Confirmed);
        match input {
            MatchInput::Delivered(count) => {
                self.note_delivery(count);
                events.extend((earlier_view != self.view()).then_some(GameEvent::MatchChanged));
                return Ok(());
            }
            MatchInput::Received(text) => self.receive(&text),
            MatchInput::Conflict(blame) => self.note_conflict(blame),
            MatchInput::Say(line) => self.chat(&line)?,
            MatchInput::AskForRematch if has_ended => self.say_once(MessageContent::Rematch),
            MatchInput::Leave
                if self.verdict == Verdict::Confirmed && !self.view().wants_rematch[self.seat] =>
            {
                self.say_once(MessageContent::Leave)
            }
            MatchInput::AskForRematch | MatchInput::Leave => return Ok(()),
        }
        let earlier = std::mem::replace(game, self.replay());
        events.push(GameEvent::MatchChanged);
        events.extend(
            self.list_chat()
                .skip(earlier_chat)
                .map(|(speaker, line)| GameEvent::Said(speaker, line)),
        );
        events.extend(find_seen_move(&earlier, game, self.seat));
        Ok(())
    }

    fn run_moves(&mut self) -> (Game, Result<Verdict, Foul>, Vec<Move>) {
        let list_moves = |player| {
            let own = self.messages.iter().filter(|(sender, _)| *sender == player);
            own.filter_map(|(_, message)| message.as_move()).collect()
        };
        let Self { seat, secret, game_id, .. } = *self;
        let queues = ByPlayer::from_fn(list_moves);
        let mut moves = Moves { seat, secret, game_id, queues, replies: Vec::new() };
        let (game, verdict) = match &mut self.game {
            OnlineGame::Duel(duel) => duel.replay(&mut moves, self.toss_promise),
            OnlineGame::Battle(battle) => battle.replay(&mut moves),
        };
        (game, verdict, moves.replies)
    }

    fn receive(&mut self, text: &str) {
        if self.has_stopped_listening() {
            return;
        }
        let other = self.seat.opponent();
        let sizes = self.list_sent_by(other).map(OnlineMessage::count_bytes).collect_vec();
        let is_flood =
            sizes.len() >= MOST_MESSAGES || sizes.iter().sum::<usize>() + text.len() > MOST_BYTES;
        match text.parse::<OnlineMessage>() {
            Ok(message) if is_flood || (message.is_chat() && self.is_chat_full(other)) => {
                self.breach = Some(Breach::Flood)
            }
            Ok(message) => self.messages.push((other, message)),
            Err(_) => self.breach = Some(Breach::Unreadable),
        }
    }

    fn note_conflict(&mut self, blame: Blame) {
        if !self.has_stopped_listening() {
            self.breach = Some(match blame {
                Blame::Own => Breach::Conflict,
                Blame::Other => Breach::Rollback,
            });
        }
    }

    /// The first foul decides, so that a second can't undo a forfeit.
    fn has_stopped_listening(&self) -> bool {
        self.breach.is_some() || matches!(self.verdict, Verdict::Stopped(_))
    }

    fn chat(&mut self, line: &str) -> Result<(), SessionError> {
        if self.is_chat_full(self.seat) {
            return Err(SessionError::ChatFull);
        }
        if let Some(content) = MessageContent::tidy_chat(line) {
            self.send(content);
        }
        Ok(())
    }

    fn is_chat_full(&self, speaker: Player) -> bool {
        self.list_sent_by(speaker).filter(|message| message.is_chat()).count() >= MOST_CHAT_LINES
    }

    fn note_delivery(&mut self, count: u64) {
        while self.delivered < count && self.undelivered.pop_front().is_some() {
            self.delivered += 1;
        }
    }

    fn say_once(&mut self, content: MessageContent) {
        if !self.has_said(self.seat, &content) {
            self.send(content);
        }
    }

    fn send(&mut self, content: MessageContent) {
        let message = OnlineMessage::from(content);
        self.undelivered.push_back(message.clone());
        self.messages.push((self.seat, message));
    }

    fn has_said(&self, player: Player, content: &MessageContent) -> bool {
        self.list_sent_by(player).any(|message| message.content == *content)
    }

    fn list_sent_by(&self, player: Player) -> impl Iterator<Item = &OnlineMessage> {
        self.messages
            .iter()
            .filter(move |(sender, _)| *sender == player)
            .map(|(_, message)| message)
    }
}

/// What this seat has seen of a move that a message has brought.
fn find_seen_move(before: &Game, after: &Game, seat: Player) -> Option<GameEvent> {
    if let (Game::Battle(before), Game::Battle(after)) = (before, after) {
        let has_changed = before.battle.view(seat) != after.battle.view(seat);
        return has_changed.then_some(GameEvent::EnemySeen);
    }
    let count_volleys = |game: &Game| game.view_duel(seat).map(|view| view.volleys.len());
    (count_volleys(after) > count_volleys(before)).then_some(GameEvent::Fired)
}
