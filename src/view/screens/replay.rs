use battleship_engine::{BattleAction, Cell, Engagement, Order, Phase, Player};
use ratatui::layout::{Constraint, Layout, Rect};

use crate::app::Spot;
use crate::app::screens::ReplayScreen;
use crate::session::{DuelBoards, GameView, Seats};
use crate::theme::Role;
use crate::view::board::duel::BoardPair;
use crate::view::board::sea::{self, SeaLayout};
use crate::view::canvas::Canvas;
use crate::view::widgets::{header, log, tally};
use crate::wording::{battle, players};

pub fn draw(screen: &ReplayScreen, canvas: &mut Canvas, area: Rect) -> Option<Rect> {
    Some(match &screen.view.game {
        GameView::Duel(duel) => draw_duel(screen, duel, canvas, area),
        GameView::Battle(battle) => draw_battle(screen, battle.revealed.as_ref()?, canvas, area),
    })
}

fn draw_duel(screen: &ReplayScreen, duel: &DuelBoards, canvas: &mut Canvas, area: Rect) -> Rect {
    let area = header::draw_for_game(canvas, area, &screen.view);
    let boards = BoardPair::arrange(duel, &screen.view.seats, area, 5);
    Player::BOTH.into_iter().for_each(|owner| boards.open(canvas, owner, None).finish(canvas));
    let [progress, volleys] =
        boards.text.layout(&Layout::vertical([Constraint::Length(2), Constraint::Fill(1)]));
    draw_progress(screen, canvas, progress);
    log::draw(duel, &screen.view.seats, canvas, volleys);
    volleys
}

fn draw_battle(
    screen: &ReplayScreen,
    engagement: &Engagement,
    canvas: &mut Canvas,
    area: Rect,
) -> Rect {
    let (event, cell) = narrate(engagement, &screen.view.seats).unwrap_or_default();
    let layout = SeaLayout::arrange(engagement.battle().bounds(), cell.unwrap_or_default(), area);
    sea::draw_open_sea(canvas, &layout, engagement.battle(), cell);
    let [top, _, progress, _, figures, message] =
        layout.panel.layout(&Layout::vertical([1, 1, 2, 1, 8, 4]));
    header::draw_for_game(canvas, top, &screen.view);
    draw_progress(screen, canvas, progress);
    canvas.write(figures, tally::sum_up_fleets(engagement, &screen.view.seats, canvas));
    canvas.write(message, canvas.wrap(&event, Role::Text, message.width));
    message
}

/// The last action in words, and the cell where it happened.
fn narrate(engagement: &Engagement, seats: &Seats) -> Option<(String, Option<Cell>)> {
    let (&BattleAction::Order(order), Phase::Playing(player)) =
        (engagement.actions().last()?, engagement.phase())
    else {
        return (engagement.actions().last() == Some(&BattleAction::EndTurn))
            .then(|| ("The turn is over.".to_owned(), None));
    };
    let (deed, cell) = match order {
        Order::Shoot { target, .. } => (format!("fired at {}", battle::name_cell(target)), target),
        Order::Spy { target, .. } => {
            (format!("sent a plane to {}", battle::name_cell(target)), target)
        }
        Order::Move { ship, manoeuvre } => {
            let moved = engagement
                .battle()
                .ships(player)
                .into_iter()
                .find(|candidate| candidate.id == ship)?;
            (
                format!(
                    "steered {} {}",
                    battle::name_warship(ship),
                    battle::name_manoeuvre(manoeuvre)
                ),
                moved.placement().head,
            )
        }
        Order::Place { .. } => return None,
    };
    Some((
        format!("{} {deed}.", seats.name(player)),
        Some(engagement.battle().bounds().clamp(cell)),
    ))
}

/// The step and the state of the game, above a bar that can be clicked.
fn draw_progress(screen: &ReplayScreen, canvas: &mut Canvas, area: Rect) {
    let [status, bar] = area.layout(&Layout::vertical([1, 1]));
    let state = match screen.view.phase {
        Phase::Over(ending) => tally::announce(ending, &screen.view.seats, canvas),
        Phase::Playing(player) | Phase::Placing(player) => {
            canvas.span(players::announce_turn(&screen.view.seats, player), Role::Title)
        }
    };
    canvas.write(status, state);
    canvas.write(
        status,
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
