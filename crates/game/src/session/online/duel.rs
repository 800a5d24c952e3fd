//! An online duel: toss, commit, play and audit.

use battleship_engine::{
    ByPlayer, Cell, Duel, DuelAction, DuelError, DuelMessage, Ending, OneSidedDuel, Phase, Player,
    Rules, Shot,
};
use itertools::Itertools;

use super::message::{Move, spell_report};
use super::moves::Moves;
use super::promise::{Digest, Disclosure};
use crate::notation::{parse_fleet, spell_ships};
use crate::session::any_duel::AnyDuel;
use crate::session::duel::DuelGame;
use crate::session::game::Game;
use crate::session::one_sided::OneSidedGame;
use crate::session::verdict::{Foul, Verdict};

#[derive(Clone, Debug, PartialEq)]
pub struct OnlineDuel {
    pub rules: Rules,
    /// `None` if a toss decides.
    pub first_shooter: Option<Player>,
    /// This side's placing, and the marks that it has not sent.
    pub own_actions: Vec<DuelAction>,
}

struct DuelReplay<'replay, 'messages> {
    moves: &'replay mut Moves<'messages>,
    game: OneSidedGame,
    first_shooter: Player,
    /// Every cell of every volley that has been answered.
    shots: Vec<Cell>,
    /// Once the other fleet has passed the audit.
    whole: Option<Duel>,
}

impl OnlineDuel {
    pub(super) fn replay(
        &mut self,
        moves: &mut Moves,
        toss_promise: Digest,
    ) -> (Game, Result<Verdict, Foul>) {
        let choice = self.first_shooter.map_or_else(|| toss(moves, toss_promise), Ok);
        let first_shooter = choice.unwrap_or(Player::One);
        let game = OneSidedDuel::new(self.rules, moves.seat, first_shooter).into();
        let mut replay = DuelReplay { moves, game, first_shooter, shots: Vec::new(), whole: None };
        let verdict = choice.and_then(|_| replay.run(&self.own_actions));
        self.own_actions = replay.game.actions().to_vec();
        let game = match replay.whole {
            Some(duel) => DuelGame::from(duel).into(),
            None => Game::OneSided(replay.game.into()),
        };
        (game, verdict)
    }
}

/// Until the other side's value has come, nothing depends on the answer.
fn toss(moves: &mut Moves, promise: Digest) -> Result<Player, Foul> {
    let own = moves.secret.derive_toss();
    moves.make(Move::Toss(own));
    match moves.take_other() {
        Some(Move::Toss(other)) if other.promise_toss(moves.seat.opponent()) == promise => {
            Ok(own.decide_toss(*other))
        }
        Some(_) => Err(Foul::ChangedToss),
        None => Ok(Player::One),
    }
}

impl DuelReplay<'_, '_> {
    fn run(&mut self, own_actions: &[DuelAction]) -> Result<Verdict, Foul> {
        let mut stages = own_actions.split_inclusive(|&action| action == DuelAction::Ready);
        self.apply_own(stages.next());
        let fleet = self.spell_confirmed_fleet().map(|fleet| self.moves.commit(fleet));
        let (Some(promise), Some(fleet)) = (self.moves.take_commitment()?, fleet) else {
            return self.moves.wait(Verdict::Placing);
        };
        self.receive(&DuelMessage::Ready)?;
        while let Some((player, next)) =
            self.find_awaited().and_then(|player| self.moves.take_next(player))
        {
            self.play(player, next)?;
        }
        if self.find_awaited().is_none() {
            return self.audit(&fleet, promise);
        }
        let verdict = self.moves.wait(Verdict::Playing)?;
        self.apply_marks(stages.next());
        Ok(verdict)
    }

    fn apply_own(&mut self, actions: Option<&[DuelAction]>) {
        self.game.apply_all(actions.into_iter().flatten().copied(), &mut Vec::new()).ok();
    }

    fn apply_marks(&mut self, marks: Option<&[DuelAction]>) {
        let was_aiming = !self.game.side.view().is_awaiting_answer;
        self.apply_own(marks);
        if was_aiming && self.game.side.view().is_awaiting_answer {
            self.moves.make(Move::Aim(self.game.send_marks()));
        }
    }

    fn spell_confirmed_fleet(&self) -> Option<String> {
        let is_confirmed = self.game.actions().contains(&DuelAction::Ready);
        is_confirmed.then(|| spell_ships(self.game.layout(self.moves.seat).placements()))
    }

    fn find_awaited(&self) -> Option<Player> {
        let view = self.game.side.view();
        view.phase
            .actor()
            .map(|actor| if view.is_awaiting_answer { actor.opponent() } else { actor })
    }

    fn play(&mut self, player: Player, next: &Move) -> Result<(), Foul> {
        let is_own = player == self.moves.seat;
        let view = self.game.side.view();
        match next {
            Move::Resign if is_own => self.apply([DuelAction::Resign(player)]),
            Move::Resign => self.receive(&DuelMessage::Resign),
            Move::Aim(_) if view.phase != Phase::Playing(player) => Err(Foul::OutOfTurn),
            Move::Aim(cells) if is_own => self.apply(cells.iter().copied().map(DuelAction::Shoot)),
            // It crossed this side's resignation, and is never answered.
            Move::Aim(_) if self.moves.peek_own() == Some(&Move::Resign) => {
                self.moves.make(Move::Resign);
                self.apply([DuelAction::Resign(self.moves.seat)])
            }
            Move::Aim(cells) => {
                self.shots.extend(cells);
                self.receive(&DuelMessage::Aim(cells.clone()))
            }
            Move::Answer(reports) if view.is_awaiting_answer => {
                self.shots.extend(view.marked);
                self.receive(&DuelMessage::Answer(reports.clone()))
            }
            _ => Err(Foul::OutOfTurn),
        }
    }

    fn apply(&mut self, actions: impl IntoIterator<Item = DuelAction>) -> Result<(), Foul> {
        let apply = |action| self.game.side.apply(action).map(drop);
        actions.into_iter().try_for_each(apply).map_err(blame)
    }

    fn receive(&mut self, message: &DuelMessage) -> Result<(), Foul> {
        if let Some(DuelMessage::Answer(reports)) =
            self.game.side.receive(message).map_err(blame)?
        {
            self.moves.make(Move::Answer(reports));
        }
        Ok(())
    }

    /// Plays the whole game again on the ordinary engine, with both fleets.
    fn audit(&mut self, own: &Disclosure, promise: Digest) -> Result<Verdict, Foul> {
        let other = match self.moves.close(Move::Reveal(own.clone())) {
            Some(Move::Reveal(other)) => other,
            Some(_) => return Err(Foul::OutOfTurn),
            None => {
                return Ok(Verdict::await_last_word(self.game.side.view().phase, self.moves.seat));
            }
        };
        self.moves.check_promise(promise, other)?;
        let fleets = ByPlayer::from_fn(|owner| if owner == self.moves.seat { own } else { other });
        let mut duel = self.place_fleets(fleets).map_err(|_| Foul::IllegalFleet)?;
        // After a false answer a shot may be refused, and the comparison finds that answer.
        self.shots.iter().try_for_each(|&cell| duel.apply(DuelAction::Shoot(cell)).map(drop)).ok();
        self.compare_answers(&duel)?;
        if let Phase::Over(Ending::Resignation(loser)) = self.game.side.view().phase {
            duel.apply(DuelAction::Resign(loser)).map_err(blame)?;
        }
        self.whole = Some(duel);
        Ok(Verdict::Confirmed)
    }

    fn place_fleets(&self, fleets: ByPlayer<&Disclosure>) -> anyhow::Result<Duel> {
        let rules = self.game.side.view().rules;
        let mut duel = Duel::with_first_shooter(rules, self.first_shooter);
        for owner in Player::BOTH {
            let layout = parse_fleet(&fleets[owner].fleet, rules, rules.fleet().lengths())?;
            for action in layout.placements().map(DuelAction::Place).chain([DuelAction::Ready]) {
                duel.apply(action)?;
            }
        }
        Ok(duel)
    }

    fn compare_answers(&self, duel: &Duel) -> Result<(), Foul> {
        let spell = |shot: Shot| (shot.cell, spell_report(shot.report));
        let views = [self.game.side.view(), duel.public_view()];
        let [told, real] = views.each_ref().map(|view| view.shots_by(self.moves.seat).map(spell));
        let lie = told.zip_longest(real).find(|pair| pair.as_ref().left() != pair.as_ref().right());
        lie.map_or(Ok(()), |pair| Err(Foul::FalseAnswer(pair.into_left().0)))
    }
}

fn blame(error: DuelError) -> Foul {
    match error {
        DuelError::ImpossibleReport => Foul::ImpossibleAnswer,
        _ => Foul::IllegalMove,
    }
}
