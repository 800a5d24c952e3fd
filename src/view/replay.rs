use battleship_engine::{BattleAction, Engagement, Order, Phase, Player};
use ratatui::layout::{Constraint, Layout, Rect};

use super::canvas::Canvas;
use super::duel::{self, Table};
use super::sea::{self, Chartroom};
use super::{chrome, outcome};
use crate::app::Spot;
use crate::app::screen::Replay;
use crate::game::{BattleGame, DuelGame, Game};
use crate::theme::Role;
use crate::wording::battle;

pub fn draw(screen: &Replay, canvas: &mut Canvas, area: Rect) -> Rect {
    match &screen.game {
        Game::Duel(game) => draw_duel(screen, game, canvas, area),
        Game::Battle(game) => draw_battle(screen, game, canvas, area),
    }
}

fn draw_duel(screen: &Replay, game: &DuelGame, canvas: &mut Canvas, area: Rect) -> Rect {
    let area = duel::draw_header(canvas, area, game.view());
    let table = Table::arrange(game.view(), game.opponent(), area, 5);
    Player::BOTH.into_iter().for_each(|owner| table.open(canvas, owner, None).finish(canvas));
    let [progress, log] =
        table.text.layout(&Layout::vertical([Constraint::Length(2), Constraint::Fill(1)]));
    draw_progress(screen, canvas, progress);
    duel::draw_log(canvas, log, game);
    log
}

fn draw_battle(screen: &Replay, game: &BattleGame, canvas: &mut Canvas, area: Rect) -> Rect {
    let Some(engagement) = game.reveal() else { return area };
    let (event, cell) = narrate(engagement, canvas).unwrap_or_default();
    let room = Chartroom::arrange(engagement.battle().bounds(), cell.unwrap_or_default(), area);
    sea::draw_open_sea(canvas, &room, engagement.battle(), cell);
    let [header, _, progress, _, figures, message] =
        room.panel.layout(&Layout::vertical([1, 1, 2, 1, 8, 4]));
    chrome::draw_header(canvas, header, &battle::entitle(game.scenario()), None);
    draw_progress(screen, canvas, progress);
    canvas.write(figures, outcome::sum_up_fleets(engagement, game.opponent(), canvas));
    canvas.write(message, canvas.wrap(&event, Role::Text, message.width));
    message
}

/// The last action in words, and the cell where it happened.
fn narrate(
    engagement: &Engagement,
    canvas: &Canvas,
) -> Option<(String, Option<battleship_engine::Cell>)> {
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
        format!("{} {deed}.", canvas.context.names.of(player)),
        Some(engagement.battle().bounds().clamp(cell)),
    ))
}

/// The step and the state of the game, above a bar that can be clicked.
fn draw_progress(screen: &Replay, canvas: &mut Canvas, area: Rect) {
    let [status, bar] = area.layout(&Layout::vertical([1, 1]));
    let state = match screen.game.phase() {
        Phase::Over(ending) => outcome::announce(ending, screen.game.opponent(), canvas),
        Phase::Playing(player) | Phase::Placing(player) => {
            canvas.span(canvas.context.names.announce_turn(player), Role::Title)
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
