use battleship_engine::{Battle, BattleAction, Cell, DuelView, Order, Phase, Player};
use battleship_game::session::{GameView, Seats};
use battleship_game::wording::naming::Naming;
use battleship_game::wording::{battle, players};
use itertools::Itertools;
use ratatui::layout::Rect;
use ratatui::widgets::{Paragraph, Wrap};

use super::state::ReplayScreen;
use crate::app::Spot;
use crate::app::arrangements::duel::DuelLayout;
use crate::app::arrangements::sea::{SeaLayout, Zoom};
use crate::app::board::{Piece, sea};
use crate::app::canvas::Canvas;
use crate::app::layout::text::{fold, keep_rows};
use crate::app::layout::{Shape, split_left, take_row};
use crate::app::theme::Role;
use crate::app::widgets::waters::PlayerBoard;
use crate::app::widgets::{header, news, tally};

pub fn draw(screen: &ReplayScreen, canvas: &mut Canvas, area: Rect) -> Option<Rect> {
    Some(match &screen.view.game {
        GameView::Duel(duel) => draw_duel(screen, duel, canvas, area),
        GameView::Battle(battle) => draw_battle(screen, battle.revealed.as_ref()?, canvas, area),
    })
}

fn draw_duel(screen: &ReplayScreen, duel: &DuelView, canvas: &mut Canvas, area: Rect) -> Rect {
    let area = header::draw_for_game(canvas, area, &screen.view);
    let (layout, owners) = match screen.view.is_hunt() {
        true => (DuelLayout::for_hunt(screen.view.bounds(), canvas, area), &[Player::Two][..]),
        false => (DuelLayout::pair(screen.view.bounds(), canvas, area), &Player::BOTH[..]),
    };
    for &owner in owners {
        let side = layout.sides[owner];
        let waters = PlayerBoard::in_replay(duel, &screen.view.seats, owner);
        waters.build_board(side.grid, None, None, canvas).draw(canvas);
        let title = match screen.view.is_hunt() {
            true => waters.introduce_hunt(screen.view.purpose, side.title.width, canvas),
            false => fold(waters.build_title(Role::Text, canvas), side.title.width),
        };
        canvas.write(side.title, keep_rows(title, side.title.height.max(1), side.title.width));
        waters.draw_fleet(canvas, side.fleet);
        news::draw(&waters, None, canvas, side);
    }
    draw_progress(screen, canvas, layout.status, take_row(layout.status, 1));
    layout.message
}

fn draw_battle(screen: &ReplayScreen, battle: &Battle, canvas: &mut Canvas, area: Rect) -> Rect {
    let is_hidden = screen
        .fog
        .as_ref()
        .is_some_and(|&(side, _)| battle.phase() == Phase::Playing(side.opponent()));
    let (event, cell) =
        narrate(battle, &screen.view.seats).filter(|_| !is_hidden).unwrap_or_default();
    let cell = screen.find_visited().or(cell);
    let seats = &screen.view.seats;
    let position = battle.position();
    let layout =
        SeaLayout::arrange(position.bounds(), cell.unwrap_or_default(), Zoom::Usual, canvas, area);
    let event = canvas.wrap(&event, Role::Text, layout.hint.width);
    let layout = layout.make_room(event.len(), 1);
    let mut board = match &screen.fog {
        Some((side, logbook)) => {
            let known = battle.view(*side);
            let mut board = sea::build_known(layout.grid, &known);
            sea::add_forces(&mut board, &known.sea, logbook, None, None);
            canvas.write(
                layout.report,
                canvas.span(format!("As {} saw it.", seats.name(*side)), Role::Key),
            );
            board
        }
        None => sea::build_open(layout.grid, position, seats.first_person(), 1.0),
    };
    board.pieces.extend(cell.map(Piece::sight_at));
    board.draw(canvas);
    header::draw_title(canvas, layout.header, &screen.view);
    draw_progress(screen, canvas, layout.status, layout.detail);
    let players = Player::BOTH.into_iter();
    let players = players.filter(|&player| !screen.keeps_secrets() || seats.is_here(player));
    let figures = players.flat_map(|player| tally::sum_up_fleet(battle, seats, player, canvas));
    canvas.render(Paragraph::new(figures.collect_vec()).wrap(Wrap { trim: false }), layout.list);
    canvas.write(layout.hint, event);
    layout.report
}

/// The last action in words, and the cell where it happened.
fn narrate(battle: &Battle, seats: &Seats) -> Option<(String, Option<Cell>)> {
    let (&BattleAction::Order(order), Phase::Playing(player)) =
        (battle.actions().last()?, battle.phase())
    else {
        return (battle.actions().last() == Some(&BattleAction::EndTurn))
            .then(|| ("The turn is over.".to_owned(), None));
    };
    let (deed, cell) = match order {
        Order::Shoot { target, .. } => {
            (format!("fired at {}", Naming::Chart.name_cell(target)), target)
        }
        Order::Spy { target, .. } => {
            (format!("sent a plane to {}", Naming::Chart.name_cell(target)), target)
        }
        Order::Move { ship, manoeuvre } => {
            let moved = battle
                .position()
                .ships(player)
                .into_iter()
                .find(|candidate| candidate.id == ship)?;
            (
                format!(
                    "steered {} {}",
                    Naming::Chart.name_ship(ship),
                    battle::name_manoeuvre(manoeuvre)
                ),
                moved.placement().head,
            )
        }
        Order::Place { .. } => return None,
    };
    Some((format!("{} {deed}.", seats.name(player)), Some(battle.position().bounds().clamp(cell))))
}

/// The state of the game and the step, with a bar between them that can be clicked. On a narrow
/// screen the bar and the step take the second row.
fn draw_progress(screen: &ReplayScreen, canvas: &mut Canvas, area: Rect, second_row: Rect) {
    let state = match screen.view.phase {
        _ if screen.view.is_hunt() => canvas.span("Replay", Role::Title),
        Phase::Over(ending) => tally::announce(ending, &screen.view.seats, canvas),
        Phase::Playing(player) | Phase::Placing(player) => {
            canvas.span(players::announce_turn(&screen.view.seats, player), Role::Title)
        }
    };
    let widest_step = format!("Step {0} of {0}", screen.last_step()).len() as u16;
    let [status, rest] = match canvas.shape() {
        Shape::Wide => split_left(area, (state.width() as u16).max(16), 1),
        Shape::Narrow => [area, second_row],
    };
    let [bar, steps] = split_left(rest, rest.width.saturating_sub(widest_step + 1), 1);
    canvas.write(status, state);
    canvas.write(
        steps,
        canvas
            .span(format!("Step {} of {}", screen.step, screen.last_step()), Role::Muted)
            .into_right_aligned_line(),
    );
    let last_column = usize::from(bar.width).saturating_sub(1).max(1);
    for (column, place) in bar.columns().enumerate() {
        let step = (column * screen.last_step() + last_column / 2) / last_column;
        let is_past = column * screen.last_step() <= screen.step * last_column;
        canvas.write(
            place,
            if is_past {
                canvas.span("━", Role::ActiveBorder)
            } else {
                canvas.span("─", Role::Border)
            },
        );
        canvas.add_spot(place, Spot::Row(step));
    }
}
