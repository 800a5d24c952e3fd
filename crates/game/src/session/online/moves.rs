//! Both sides' moves, read in the order that the game calls for them.

use std::collections::VecDeque;

use battleship_engine::{ByPlayer, Player};

use super::message::Move;
use super::promise::{Digest, Disclosure, MatchGameId, Secret};
use crate::session::verdict::{Foul, Verdict};

pub struct Moves<'messages> {
    pub seat: Player,
    pub secret: Secret,
    pub game_id: MatchGameId,
    pub queues: ByPlayer<VecDeque<&'messages Move>>,
    /// What this side turns out to owe the other.
    pub replies: Vec<Move>,
}

impl<'messages> Moves<'messages> {
    pub fn peek_own(&self) -> Option<&'messages Move> {
        self.queues[self.seat].front().copied()
    }

    /// A move that this side must make here. It is sent unless it has been.
    pub fn make(&mut self, own: Move) {
        if self.queues[self.seat].pop_front().is_none() {
            self.replies.push(own);
        }
    }

    pub fn take_other(&mut self) -> Option<&'messages Move> {
        self.queues[self.seat.opponent()].pop_front()
    }

    /// The move of the player who is waited for. The other's comes only if there is none, so when
    /// a move and a resignation cross, both sides take the move first.
    pub fn take_next(&mut self, awaited: Player) -> Option<(Player, &'messages Move)> {
        [awaited, awaited.opponent()].into_iter().find_map(|player| {
            Some((player, self.queues[player].pop_front_if(|next| !next.is_last_word())?))
        })
    }

    /// Commits this side to a fleet, and returns what will disclose it.
    pub fn commit(&mut self, fleet: String) -> Disclosure {
        let disclosure = self.secret.disclose(self.game_id, fleet);
        self.make(Move::Commit(disclosure.promise(self.game_id, self.seat)));
        disclosure
    }

    pub fn take_commitment(&mut self) -> Result<Option<Digest>, Foul> {
        match self.take_other() {
            Some(&Move::Commit(promise)) => Ok(Some(promise)),
            Some(_) => Err(Foul::OutOfTurn),
            None => Ok(None),
        }
    }

    pub fn check_promise(&self, promise: Digest, disclosure: &Disclosure) -> Result<(), Foul> {
        let is_kept = disclosure.promise(self.game_id, self.seat.opponent()) == promise;
        is_kept.then_some(()).ok_or(Foul::ChangedFleet)
    }

    /// For a game that goes on, in which the other side can have nothing more to say yet.
    pub fn wait(&self, verdict: Verdict) -> Result<Verdict, Foul> {
        self.queues[self.seat.opponent()].is_empty().then_some(verdict).ok_or(Foul::OutOfTurn)
    }

    /// Says this side's last word, and returns the other's. Resignations that came too late are
    /// passed over.
    pub fn close(&mut self, last_word: Move) -> Option<&'messages Move> {
        for player in Player::BOTH {
            self.queues[player].pop_front_if(|next| **next == Move::Resign);
        }
        self.make(last_word);
        self.take_other()
    }
}
