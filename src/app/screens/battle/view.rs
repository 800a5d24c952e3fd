use battleship_engine::{SeaView, Tile};
use battleship_game::session::{ScenarioView, SessionView};
use battleship_game::wording::naming::Naming;
use battleship_game::wording::{ShipKind, goals, lesson, orders, players};
use itertools::{Itertools, chain};
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::hints;
use super::layer::Layer;
use super::selection::Intent;
use super::state::BattleScreen;
use crate::app::arrangements::sea::SeaLayout;
use crate::app::board::grid::Grid;
use crate::app::board::{Board, Piece, ShipStyle, sea};
use crate::app::canvas::Canvas;
use crate::app::layout::Shape;
use crate::app::layout::text::keep_rows;
use crate::app::motion::Animation;
use crate::app::scene::Scene;
use crate::app::theme::Role;
use crate::app::widgets::{buoys, header, minimap, roster};

pub fn draw(screen: &BattleScreen, scene: Scene, canvas: &mut Canvas, area: Rect) -> Rect {
    let view = scene.told_view(&screen.view);
    let [game, drawn] =
        [view, scene.drawn_view(&screen.view)].map(|view| view.battle().unwrap_or(&screen.game));
    let selection = screen.selection;
    let sea = &game.known.sea;
    let focus =
        scene.animation.and_then(|animation| sea::find_enemy_action(&drawn.known, animation));
    let layout = SeaLayout::arrange(
        sea.bounds(),
        focus.unwrap_or(selection.cursor.focus),
        screen.zoom,
        canvas,
        area,
    );
    let hint = wrap_paragraphs(advise(screen, game, canvas), layout.hint.width, canvas);
    let news = report(screen, game).filter(|_| !scene.is_in_suspense());
    let question =
        view.purpose.lesson().map(|lesson| (lesson::pose(lesson).to_owned(), Role::Title));
    let news = wrap_paragraphs([news, question], layout.report.width, canvas);
    let mut layout = layout.make_room(hint.len(), news.len());
    build_board(screen, drawn, scene.animation, layout.grid).draw(canvas);
    draw_standing(view, game, &layout, canvas);
    layout.list = minimap::draw(drawn, layout.grid, canvas, layout.list);
    layout.list = buoys::draw(sea, canvas, layout.list);
    roster::draw(sea, &game.logbook, selection.find_selected(sea), &layout, canvas);
    canvas.announce(layout.hint, hint);
    canvas.announce(layout.report, keep_rows(news, layout.report.height, layout.report.width));
    layout.report
}

/// The title, whose turn it is, the score and the turns left.
fn draw_standing(view: &SessionView, game: &ScenarioView, layout: &SeaLayout, canvas: &mut Canvas) {
    let sea = &game.known.sea;
    let mut score = goals::spell_score(sea).map(|score| canvas.span(score, Role::Key));
    let turn = players::announce_phase(view).map(|status| canvas.span(status, Role::Title));
    let width = chain(&turn, &score).map(|span| span.width() + 1).sum::<usize>();
    let beside_turn =
        score.take_if(|_| canvas.shape() == Shape::Narrow && width <= layout.status.width.into());
    let turns_left = chain(game.turns_left, sea.clock().map(|clock| clock.turns_left.into())).min();
    let room = header::draw_figures(canvas, layout.figures, view, turns_left, score);
    header::draw_title(
        canvas,
        if layout.figures == layout.header { room } else { layout.header },
        view,
    );
    let number = canvas.span(format!(" · {}", game.turn), Role::Muted);
    let number = (turn.is_some() && beside_turn.is_none()).then_some(number);
    canvas.announce(layout.status, Line::from_iter(chain(turn, number)));
    canvas.announce(layout.status, Line::from_iter(beside_turn).right_aligned());
}

fn wrap_paragraphs(
    paragraphs: impl IntoIterator<Item = Option<(String, Role)>>,
    width: u16,
    canvas: &Canvas,
) -> Vec<Line<'static>> {
    paragraphs
        .into_iter()
        .flatten()
        .flat_map(|(text, role)| canvas.wrap(&text, role, width))
        .collect()
}

/// An online match's introduction says more than that nothing has happened.
fn report(screen: &BattleScreen, game: &ScenarioView) -> Option<(String, Role)> {
    let view = &screen.view;
    Some(match (&screen.report, view.purpose.lesson()) {
        (Some(text), _) => (text.clone(), Role::Text),
        (None, Some(_)) => return None,
        _ if game.turn == 1 && game.known.damage.is_empty() => {
            view.online.is_none().then(|| (goals::explain(&game.known.sea), Role::Muted))?
        }
        _ => {
            let damage = &game.known.damage;
            let flashes = game
                .known
                .list_flashes()
                .unique()
                .map(|cell| Naming::Chart.name_cell(cell))
                .join(", ");
            let firing = (!flashes.is_empty()).then(|| format!("Shots came from {flashes}."));
            let text = chain([orders::report_damage(damage, Naming::Chart)], firing).join(" ");
            (text, if damage.is_empty() { Role::Muted } else { Role::Error })
        }
    })
}

fn advise(
    screen: &BattleScreen,
    game: &ScenarioView,
    canvas: &Canvas,
) -> [Option<(String, Role)>; 2] {
    let plan = (hints::describe_plan(screen.selection, game, canvas), Role::Text);
    let warning = hints::find_warning(screen.selection, game).map(|text| (text, Role::Warning));
    let advice = match screen.view.purpose.lesson() {
        Some(_) if screen.selection.intent != Intent::Fire => warning,
        Some(lesson) => Some((hints::explain_controls(lesson, canvas), Role::Key)),
        None => warning.or_else(|| Some(hints::count_targets(game, canvas))),
    };
    [Some(plan), advice]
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
    if let Some(animation) = animation.filter(|animation| animation.actor != sea.player()) {
        sea::add_enemy_turn(&mut board, &game.known, animation);
        return board;
    }
    add_layers(&mut board, screen, game);
    sea::add_traces(&mut board, &game.known);
    sea::add_forces(&mut board, sea, &game.logbook, selection.ship, animation);
    if screen.report.is_none() {
        board.pieces.extend(game.known.damage.iter().map(|damage| Piece::Latest(damage.cell)));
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

/// A ship that is being routed shows its reach, whatever the layer.
fn add_layers(board: &mut Board, screen: &BattleScreen, game: &ScenarioView) {
    let BattleScreen { selection, layer, .. } = *screen;
    let sea = &game.known.sea;
    let ship = selection.find_selected(sea);
    let is_routing = selection.intent == Intent::Route && layer != Layer::Reach;
    for layer in chain([layer], is_routing.then_some(Layer::Reach)) {
        board.pieces.extend(layer.list_pieces(game, ship, board.grid.list_cells()));
    }
    if let Some(gun) = ship.filter(|_| matches!(selection.intent, Intent::Fire | Intent::Spy)) {
        sea::add_range(board, sea, gun);
    }
    if selection.intent == Intent::Spy {
        let square = SeaView::fly_over(selection.cursor.cell).intersect(sea.bounds()).cells();
        board.pieces.extend(square.filter(|&cell| sea.tile(cell) != Tile::Reef).map(Piece::Marked));
    }
}
