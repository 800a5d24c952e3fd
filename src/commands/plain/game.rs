//! The course of a duel in plain mode.

use anyhow::Result;
use battleship_engine::{Cell, Phase, Placement, Player};

use super::boards;
use super::dialogue::Dialogue;
use crate::session::{Action, DuelBoards, Session};
use crate::wording::shots::{self, Ownership, Strike};
use crate::wording::{self, Refusal, ShipKind, players};

pub struct PlainGame {
    dialogue: Dialogue,
    session: Session,
}

impl PlainGame {
    pub fn new(dialogue: Dialogue, session: Session) -> Self {
        Self { dialogue, session }
    }

    pub fn play(&mut self) -> Result<()> {
        loop {
            match self.session.view().phase {
                Phase::Placing(player) => self.place_fleet(player)?,
                Phase::Playing(shooter) => self.fire_volley(shooter)?,
                Phase::Over(ending) => {
                    self.show_boards()?;
                    let seats = &self.session.view().seats;
                    if let Some(cause) = players::report_resignation(seats, ending) {
                        self.dialogue.say(&cause)?;
                    }
                    return self.dialogue.say(&players::announce_ending(seats, ending));
                }
            }
        }
    }

    fn place_fleet(&mut self, player: Player) -> Result<()> {
        if self.session.view().is_waiting() {
            return self.let_computer_move();
        }
        if player == Player::Two {
            self.dialogue.hand_over(wording::NEXT_PLACEMENT)?;
        }
        while let Some(length) =
            self.session.view().placing.as_ref().and_then(|placing| placing.next_length)
        {
            self.place_ship(player, length)?;
        }
        act(&mut self.session, &Action::ConfirmFleet)?;
        if player == Player::Two {
            self.dialogue.hide_secrets()?;
        }
        Ok(())
    }

    fn place_ship(&mut self, player: Player, length: u8) -> Result<()> {
        let question = format!(
            "{}, place your {} of length {length} (B3 H, B3 V, auto or undo):",
            self.session.view().seats.name(player),
            ShipKind::from_length(length)
        );
        self.dialogue.ask(&question, |answer| {
            let action = match answer.to_lowercase().as_str() {
                "auto" => Action::Deal,
                "undo" => Action::TakeBack,
                _ => Action::Place(Placement::from_name(answer, length)?),
            };
            act(&mut self.session, &action)
        })?;
        if let Some(layout) = &view_duel(&self.session).layouts[player] {
            self.dialogue.say(&boards::format_layout(layout))?;
            if !layout.has_room() {
                self.dialogue.say(&format!("{} Type undo to take one back.", wording::NO_ROOM))?;
            }
        }
        Ok(())
    }

    fn show_boards(&mut self) -> Result<()> {
        let duel = view_duel(&self.session);
        self.dialogue.say("")?;
        if let Some(turns) = duel.turns_left {
            self.dialogue.say(&wording::count_turns_left(turns))?;
        }
        self.dialogue.say(&boards::format_charts(duel, &self.session.view().seats))
    }

    fn fire_volley(&mut self, shooter: Player) -> Result<()> {
        self.show_boards()?;
        self.dialogue.say(&players::announce_turn(&self.session.view().seats, shooter))?;
        let earlier_volleys = view_duel(&self.session).volleys.len();
        if self.session.view().is_waiting() { self.let_computer_move() } else { self.ask_cells() }?;
        let (seats, duel) = (&self.session.view().seats, view_duel(&self.session));
        for &shot in duel.volleys[earlier_volleys..].iter().flat_map(|volley| &volley.shots) {
            let report = if seats.is_computer(shooter) {
                let victim = duel.find_ship(shooter.opponent(), shot.cell);
                let victim = victim.map(|ship| (ship, ShipKind::from_length(ship.length)));
                shots::report(seats.name(shooter), &[Strike { shot, victim }], Ownership::Own)
            } else {
                wording::report_shot(shot.report).to_owned()
            };
            self.dialogue.say(&report)?;
        }
        Ok(())
    }

    fn ask_cells(&mut self) -> Result<()> {
        let count = view_duel(&self.session).shots_to_aim;
        for number in 1..=count {
            let question = match count {
                1 => "Fire at (such as B3):".to_owned(),
                _ => format!("Shot {number} of {count} (such as B3):"),
            };
            self.dialogue.ask(&question, |answer| {
                let action = match answer.to_lowercase().as_str() {
                    "resign" => Action::Resign,
                    _ => Action::Shoot(Cell::from_name(answer)?),
                };
                act(&mut self.session, &action)
            })?;
            if self.session.view().phase.ending().is_some() {
                break;
            }
        }
        Ok(())
    }

    fn let_computer_move(&mut self) -> Result<()> {
        if let Some(thinking) = self.session.start_thinking() {
            self.session.accept(thinking.decide()).outcome.map_err(Refusal::from)?;
        }
        Ok(())
    }
}

fn act(session: &mut Session, action: &Action) -> Result<(), Refusal> {
    Ok(session.act(action).outcome?)
}

fn view_duel(session: &Session) -> &DuelBoards {
    session.view().duel().expect("plain mode starts only duels")
}
