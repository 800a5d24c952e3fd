use battleship_engine::{ByPlayer, Engagement, Player};
use ratatui::layout::{Constraint, Layout, Rect};

use ratatui::text::Line;

use crate::app::screens::ResultScreen;
use crate::session::{DuelBoards, GameView, SessionView};
use crate::text::count;
use crate::theme::Role;
use crate::view::board::duel::BoardPair;
use crate::view::board::sea::{self, SeaLayout};
use crate::view::canvas::Canvas;
use crate::view::widgets::{header, log, tally};
use crate::wording::players;

pub fn draw(
    screen: &ResultScreen,
    view: &SessionView,
    canvas: &mut Canvas,
    area: Rect,
) -> Option<Rect> {
    Some(match &view.game {
        GameView::Duel(duel) => draw_duel(screen, view, duel, canvas, area),
        GameView::Battle(battle) => {
            draw_battle(screen, view, battle.revealed.as_ref()?, canvas, area)
        }
    })
}

fn draw_duel(
    screen: &ResultScreen,
    view: &SessionView,
    duel: &DuelBoards,
    canvas: &mut Canvas,
    area: Rect,
) -> Rect {
    let area = header::draw_for_game(canvas, area, view);
    let boards = BoardPair::arrange(duel, &view.seats, area, 5);
    let rows =
        [Constraint::Length(1), Constraint::Length(1), Constraint::Length(1), Constraint::Fill(1)];
    let [figures, message, verdict, volleys] = boards.text.layout(&Layout::vertical(rows));
    for player in Player::BOTH {
        boards.open(canvas, player, None).finish(canvas);
        let (panel, shots) = (boards.panels[player].area, duel.shots_by(player));
        let text =
            tally::spell_tally(shots.clone().count(), shots.filter(|shot| shot.did_damage).count());
        canvas.write(
            Rect { x: panel.x, width: panel.width, ..figures },
            canvas.span(text, Role::Text).into_centered_line(),
        );
    }
    let cause = players::report_resignation(&view.seats, screen.ending).unwrap_or_default();
    let announcement = [
        tally::announce(screen.ending, &view.seats, canvas),
        canvas.span(format!(" {cause}"), Role::Text),
    ];
    canvas.write(verdict, Line::from_iter(announcement));
    canvas.write(message, spell_score(view, canvas).centered());
    log::draw(duel, &view.seats, canvas, volleys);
    message
}

fn draw_battle(
    screen: &ResultScreen,
    view: &SessionView,
    engagement: &Engagement,
    canvas: &mut Canvas,
    area: Rect,
) -> Rect {
    let layout = SeaLayout::arrange(view.bounds(), screen.cursor.focus, area);
    sea::draw_open_sea(canvas, &layout, engagement.battle(), None);
    let [top, _, verdict, _, figures, message] =
        layout.panel.layout(&Layout::vertical([1, 1, 3, 1, 8, 4]));
    header::draw_for_game(canvas, top, view);
    let cause = players::report_resignation(&view.seats, screen.ending).unwrap_or_else(|| {
        let turns = engagement.turns_played().div_ceil(2) as usize;
        format!("The battle lasted {}.", count(turns, "turn"))
    });
    let lines =
        [tally::announce(screen.ending, &view.seats, canvas), canvas.span(cause, Role::Text)];
    canvas
        .write(verdict, [lines.map(Line::from).to_vec(), vec![spell_score(view, canvas)]].concat());
    canvas.write(figures, tally::sum_up_fleets(engagement, &view.seats, canvas));
    message
}

fn spell_score(view: &SessionView, canvas: &Canvas) -> Line<'static> {
    let score =
        players::spell_score(ByPlayer::from_fn(|player| view.seats.name(player)), view.score);
    Line::from_iter([canvas.span("Score: ", Role::Muted), canvas.span(score, Role::Text)])
}
