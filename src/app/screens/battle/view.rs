use battleship_engine::{SeaView, Tile};
use battleship_game::session::ScenarioView;
use battleship_game::wording::{ShipKind, battle, lesson, orders, players};
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::guidance::Prompt;
use super::hints;
use super::selection::Intent;
use super::state::BattleScreen;
use crate::app::Spot;
use crate::app::arrangements::sea::SeaLayout;
use crate::app::board::grid::Grid;
use crate::app::board::{Board, Piece, ShipStyle, sea};
use crate::app::canvas::Canvas;
use crate::app::keys::Command;
use crate::app::layout::split_top;
use crate::app::layout::text::keep_rows;
use crate::app::motion::Animation;
use crate::app::scene::Scene;
use crate::app::theme::Role;
use crate::app::widgets::{header, roster};

pub fn draw(screen: &BattleScreen, scene: Scene, canvas: &mut Canvas, area: Rect) -> Rect {
    let view = scene.told_view(&screen.view);
    let [game, drawn] =
        [view, scene.drawn_view(&screen.view)].map(|view| view.battle().unwrap_or(&screen.game));
    let selection = screen.selection;
    let sea = &game.known.sea;
    let layout = SeaLayout::arrange(sea.bounds(), selection.cursor.focus, canvas, area);
    let hint = wrap_paragraphs(advise(screen, game, canvas), layout.hint.width, canvas);
    let teaching = view
        .purpose
        .lesson()
        .map(|lesson| (lesson::teach(lesson, &game.logbook).to_owned(), Role::Title));
    let news = report(screen, game, canvas).into_iter().chain(teaching);
    let news =
        wrap_paragraphs(news.filter(|_| !scene.is_in_suspense()), layout.report.width, canvas);
    let layout = layout.make_room(hint.len(), news.len());
    build_board(screen, drawn, scene.animation, layout.grid).draw(canvas);
    let room = header::draw_figures(canvas, layout.figures, view, game.turns_left);
    header::draw_title(
        canvas,
        if layout.figures == layout.header { room } else { layout.header },
        view,
    );
    if let Some(status) = players::announce_phase(view) {
        let status = [
            canvas.span(status, Role::Title),
            canvas.span(format!(" · {}", game.turn), Role::Muted),
        ];
        canvas.announce(layout.status, Line::from_iter(status));
    }
    roster::draw(sea, &game.logbook, selection.find_selected(sea), &layout, canvas);
    canvas.announce(layout.hint, hint);
    if let Some(command) = screen.prompt(sea).and_then(Prompt::command) {
        let [prompt, _] = split_top(layout.hint, canvas.shape().pick(1, 2));
        canvas.add_spot(prompt, Spot::Command(command));
    }
    canvas.announce(layout.report, keep_rows(news, layout.report.height, layout.report.width));
    layout.report
}

fn wrap_paragraphs(
    paragraphs: impl IntoIterator<Item = (String, Role)>,
    width: u16,
    canvas: &Canvas,
) -> Vec<Line<'static>> {
    paragraphs.into_iter().flat_map(|(text, role)| canvas.wrap(&text, role, width)).collect()
}

/// A lesson, or an online match's introduction, says more than that nothing has happened.
fn report(screen: &BattleScreen, game: &ScenarioView, canvas: &Canvas) -> Option<(String, Role)> {
    let view = &screen.view;
    Some(match (&screen.report, game.known.damage.as_slice()) {
        (Some(text), _) => (text.clone(), Role::Text),
        (None, [])
            if view.purpose.lesson().is_some() || (view.online.is_some() && game.turn == 1) =>
        {
            return None;
        }
        (None, []) if game.turn == 1 => {
            (battle::brief(&canvas.name_control(Command::EndTurn)), Role::Muted)
        }
        (None, []) => (orders::report_damage(&[]), Role::Muted),
        (None, damage) => (orders::report_damage(damage), Role::Error),
    })
}

fn advise(screen: &BattleScreen, game: &ScenarioView, canvas: &Canvas) -> [(String, Role); 2] {
    let plan = (hints::describe_plan(screen.selection, game, canvas), Role::Text);
    let warning = hints::find_warning(screen.selection, game).map(|text| (text, Role::Warning));
    match screen.prompt(&game.known.sea) {
        Some(prompt) => {
            let warning = warning
                .filter(|_| matches!(screen.selection.intent, Intent::Sail(_) | Intent::Route));
            [(hints::spell_prompt(prompt, canvas), Role::Selected), warning.unwrap_or(plan)]
        }
        None if screen.view.purpose.lesson().is_some() => [(String::new(), Role::Text), plan],
        None => [plan, warning.unwrap_or_else(|| hints::count_targets(game, canvas))],
    }
}

fn build_board(
    screen: &BattleScreen,
    game: &ScenarioView,
    animation: Option<Animation>,
    grid: Grid,
) -> Board {
    let selection = screen.selection;
    let sea = &game.known.sea;
    let cursor = screen.selection.cursor.cell;
    let mut board = sea::build_known(grid, &game.known);
    board.cursor = Some(cursor);
    if let Some(gun) = selection
        .find_selected(sea)
        .filter(|_| matches!(selection.intent, Intent::Fire | Intent::Spy))
    {
        sea::add_range(&mut board, sea, gun);
    }
    if selection.intent == Intent::Spy {
        let square = SeaView::fly_over(cursor).intersect(sea.bounds()).cells();
        board.pieces.extend(square.filter(|&cell| sea.tile(cell) != Tile::Reef).map(Piece::Marked));
    }
    sea::add_forces(&mut board, sea, &game.logbook, selection.ship, animation);
    if screen.report.is_none() {
        board.pieces.extend(game.known.damage.iter().map(|damage| Piece::Latest(damage.cell)));
    }
    if let Some(Prompt::Aim(cell)) = screen.prompt(&game.known.sea) {
        board.add(Piece::Best(cell));
    }
    if let Some((&ghost, earlier)) = selection.list_ghosts(sea).split_last() {
        let style = ShipStyle::for_ghost(selection.find_objection(sea).is_none());
        board.pieces.extend(earlier.iter().copied().map(Piece::Wake));
        board.add(Piece::Ship(ghost, ShipKind::from_length(ghost.length), style));
        board.add(Piece::Grip(ghost.head));
    }
    if !matches!(selection.intent, Intent::Sail(_)) {
        board.add_sight(cursor);
    }
    if let Some(animation) = animation {
        sea::add_animation(&mut board, sea, animation);
    }
    board
}
