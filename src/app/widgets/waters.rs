//! One player's waters in a duel, as the viewer knows them: the board, its title and its fleet.

use battleship_ai::Odds;
use battleship_engine::{DuelView, Mark, Placement, Player, Report, Shot};
use battleship_game::session::{Purpose, Seats};
use battleship_game::wording::shots::{Ownership, Strike};
use battleship_game::wording::{Naming, ShipKind, daily, players};
use itertools::{Itertools, chain};
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::fleets;
use crate::app::board::grid::Grid;
use crate::app::board::{Board, duel};
use crate::app::canvas::Canvas;
use crate::app::motion::Animation;
use crate::app::theme::Role;

pub struct PlayerBoard<'view> {
    pub duel: &'view DuelView,
    pub seats: &'view Seats,
    pub owner: Player,
    ships: Vec<(Placement, ShipKind)>,
}

impl<'view> PlayerBoard<'view> {
    pub fn in_play(duel: &'view DuelView, seats: &'view Seats, owner: Player) -> Self {
        Self { duel, seats, owner, ships: Naming::in_play(seats, owner).list_ships(duel, owner) }
    }

    pub fn in_replay(duel: &'view DuelView, seats: &'view Seats, owner: Player) -> Self {
        Self { duel, seats, owner, ships: Naming::AsPlaced.list_ships(duel, owner) }
    }

    pub fn ownership(&self) -> Ownership {
        let is_own = self.seats.is_here(self.owner) && !self.seats.is_here(self.owner.opponent());
        if is_own { Ownership::Own } else { Ownership::Enemy }
    }

    /// A shooter is told which ship they hit only when it sinks.
    pub fn identify(&self, shot: Shot) -> Strike {
        let is_known = self.ownership() == Ownership::Own || matches!(shot.report, Report::Sunk(_));
        Strike {
            shot,
            victim: self
                .ships
                .iter()
                .copied()
                .find(|(ship, _)| is_known && ship.area().contains(shot.cell)),
        }
    }

    pub fn build_board(
        &self,
        grid: Grid,
        odds: Option<&Odds>,
        animation: Option<Animation>,
        canvas: &Canvas,
    ) -> Board {
        let chart = &self.duel.charts[self.owner];
        let is_own = self.ownership() == Ownership::Own;
        let mut board = duel::build_chart(grid, chart, odds, canvas.is_shaded && !is_own);
        duel::add_ships(
            &mut board,
            chart,
            &self.ships,
            if is_own { 1.0 } else { Animation::measure_surfacing(animation) },
        );
        duel::add_latest(&mut board, self.duel, self.owner);
        if let Some(animation) = animation.filter(|animation| animation.actor != self.owner) {
            duel::add_animation(&mut board, chart, &self.ships, animation);
        }
        board
    }

    pub fn build_title(&self, role: Role, canvas: &Canvas) -> Line<'static> {
        let remark = if self.ownership() == Ownership::Own { " · your fleet" } else { "" };
        Line::from_iter([
            canvas.span(players::introduce(self.seats, self.owner), role),
            canvas.span(remark, Role::Muted),
        ])
    }

    /// The shots so far, and the day's rules.
    pub fn introduce_hunt(
        &self,
        purpose: Purpose,
        width: u16,
        canvas: &Canvas,
    ) -> Vec<Line<'static>> {
        let rules = purpose.date().map(|date| daily::explain_rules(date, self.duel.rules));
        let shots = format!("Shots: {}.", self.duel.shots_by(self.owner.opponent()).count());
        canvas.wrap(&chain([shots], rules).join(canvas.shape().pick("\n", " ")), Role::Title, width)
    }

    pub fn draw_fleet(&self, canvas: &mut Canvas, area: Rect) {
        let is_wreck = |(ship, _): &(Placement, ShipKind)| {
            self.duel.charts[self.owner].mark(ship.head) == Mark::Sunk
        };
        fleets::draw(
            self.duel.rules.fleet(),
            &self.ships.iter().copied().filter(is_wreck).collect_vec(),
            canvas,
            area,
        );
    }
}
