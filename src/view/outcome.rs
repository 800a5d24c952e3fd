use battleship_engine::{Ending, Engagement, Player};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::chrome;
use super::duel::{self, Table};
use super::sea::{self, Chartroom};
use crate::app::screen::Outcome;
use crate::game::{BattleGame, DuelGame, Game, Opponent};
use crate::theme::Role;
use crate::wording::{self, battle};

pub fn draw(screen: &Outcome, canvas: &mut Canvas, area: Rect) -> Rect {
    match screen.game() {
        Game::Duel(game) => draw_duel(screen, game, canvas, area),
        Game::Battle(game) => draw_battle(screen, game, canvas, area),
    }
}

fn draw_duel(screen: &Outcome, game: &DuelGame, canvas: &mut Canvas, area: Rect) -> Rect {
    let view = game.view();
    let area = duel::draw_header(canvas, area, view);
    let table = Table::arrange(view, game.opponent(), area, 5);
    let rows =
        [Constraint::Length(1), Constraint::Length(1), Constraint::Length(1), Constraint::Fill(1)];
    let [figures, message, verdict, log] = table.text.layout(&Layout::vertical(rows));
    for player in Player::BOTH {
        table.open(canvas, player, None).finish(canvas);
        let (panel, shots) = (table.panels[player].area, view.shots_by(player));
        let tally =
            spell_tally(shots.clone().count(), shots.filter(|shot| shot.did_damage).count());
        canvas.write(
            Rect { x: panel.x, width: panel.width, ..figures },
            canvas.span(tally, Role::Text).into_centered_line(),
        );
    }
    canvas.write(verdict, announce(screen.ending, game.opponent(), canvas));
    duel::draw_log(canvas, log, game);
    message
}

fn draw_battle(screen: &Outcome, game: &BattleGame, canvas: &mut Canvas, area: Rect) -> Rect {
    let Some(engagement) = game.reveal() else { return area };
    let room = Chartroom::arrange(engagement.battle().bounds(), screen.cursor.focus, area);
    sea::draw_open_sea(canvas, &room, engagement.battle(), None);
    let [header, _, verdict, _, figures, message] =
        room.panel.layout(&Layout::vertical([1, 1, 2, 1, 9, 4]));
    chrome::draw_header(canvas, header, &battle::entitle(game.scenario()), None);
    let cause = match screen.ending {
        Ending::Resignation(loser) => format!("{} resigned.", canvas.context.names.of(loser)),
        _ => format!(
            "The battle lasted {}.",
            wording::count(engagement.turns_played().div_ceil(2) as usize, "turn")
        ),
    };
    canvas.write(
        verdict,
        vec![
            announce(screen.ending, game.opponent(), canvas).into(),
            canvas.span(cause, Role::Text).into(),
        ],
    );
    canvas.write(figures, sum_up_fleets(engagement, game.opponent(), canvas));
    message
}

pub fn sum_up_fleets(
    engagement: &Engagement,
    opponent: Opponent,
    canvas: &Canvas,
) -> Vec<Line<'static>> {
    let sum_up = |(player, livery, [left, right]): (Player, Role, [char; 2])| {
        let sample =
            canvas.span(format!("{left}{}{right}", canvas.theme.glyph(Role::Ship)), livery);
        let name = canvas
            .span(format!(" {}", canvas.context.names.introduce(player, opponent)), Role::Title);
        let (tally, parts) = (engagement.tally(player), engagement.battle().intact_parts(player));
        let figures = [
            spell_tally(tally.shots, tally.hits),
            format!("{} left", wording::count(parts, "part")),
        ];
        let [shooting, survival] =
            figures.map(|text| canvas.span(format!("    {text}"), Role::Text).into());
        [Line::from_iter([sample, name]), shooting, survival, Line::default()]
    };
    [(Player::One, Role::Ship, [' '; 2]), (Player::Two, Role::Enemy, sea::ENEMY_BRACKETS)]
        .into_iter()
        .flat_map(sum_up)
        .collect()
}

pub fn announce(ending: Ending, opponent: Opponent, canvas: &Canvas) -> Span<'static> {
    let is_cheerful = ending.winner().is_some_and(|winner| !opponent.controls(winner));
    canvas.span(
        canvas.context.names.announce_ending(ending),
        if is_cheerful { Role::Good } else { Role::Warning },
    )
}

fn spell_tally(shots: usize, hits: usize) -> String {
    let accuracy = (100 * hits + shots / 2).checked_div(shots).unwrap_or(0);
    format!(
        "{}, {}, {accuracy}% accuracy",
        wording::count(shots, "shot"),
        wording::count(hits, "hit")
    )
}
