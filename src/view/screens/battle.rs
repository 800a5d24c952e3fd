use battleship_engine::{BattleView, EngagementView, Phase, Tile};
use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::app::screens::{BattleScreen, Intent, Selection};
use crate::app::{Animation, Scene};
use crate::keys::Command;
use crate::session::BattleSea;
use crate::text::count;
use crate::theme::Role;
use crate::view::arrangements::sea::SeaLayout;
use crate::view::board::grid::Grid;
use crate::view::board::{Board, Livery, Piece, sea};
use crate::view::canvas::Canvas;
use crate::view::widgets::{header, roster};
use crate::wording::{ShipKind, battle, players};

pub fn draw(screen: &BattleScreen, scene: Scene, canvas: &mut Canvas, area: Rect) -> Option<Rect> {
    let (game, selection) = (scene.view.battle()?, screen.selection);
    let sea = &game.known.sea;
    let layout = SeaLayout::arrange(sea.bounds(), selection.cursor.focus, canvas, area);
    build_board(screen, &scene.drawn.battle()?.known, scene.animation, layout.grid).draw(canvas);
    header::draw_title(canvas, layout.header, scene.view);
    header::draw_figures(canvas, layout.figures, scene.view, game.turns_left);
    if let Phase::Playing(mover) = scene.view.phase {
        let status = [
            canvas.span(players::announce_turn(&scene.view.seats, mover), Role::Title),
            canvas.span(format!(" · {}", game.turn), Role::Muted),
        ];
        canvas.write(layout.status, Line::from_iter(status));
    }
    roster::draw(sea, selection.ship, canvas, layout.list);
    if let Some(ship) = selection.find_selected(sea) {
        canvas.write(
            layout.detail,
            canvas.span(roster::detail(ship, sea, layout.list.width), Role::Muted),
        );
    }
    roster::draw_key(layout.grid.orientation, sea.ships().len() + 1, canvas, layout.list);
    canvas.write(layout.hint, advise(selection, sea, canvas, layout.hint.width));
    if !scene.is_in_suspense() {
        let (text, role) = report(screen, game, canvas);
        canvas.write(layout.report, canvas.wrap(&text, role, layout.report.width));
    }
    Some(layout.report)
}

fn report(screen: &BattleScreen, game: &BattleSea, canvas: &Canvas) -> (String, Role) {
    match (&screen.report, game.known.damage.as_slice()) {
        (Some(text), _) => (text.clone(), Role::Text),
        (None, []) if game.turn == 1 => {
            (battle::brief(&canvas.name_key(Command::EndTurn)), Role::Muted)
        }
        (None, damage) => (
            battle::report_damage(damage),
            if damage.is_empty() { Role::Muted } else { Role::Error },
        ),
    }
}

fn build_board(
    screen: &BattleScreen,
    view: &EngagementView,
    animation: Option<Animation>,
    grid: Grid,
) -> Board {
    let (selection, sea, cursor) = (screen.selection, &view.sea, screen.selection.cursor.cell);
    let mut board = sea::build_known(grid, view);
    board.cursor = Some(cursor);
    match (selection.intent, selection.find_selected(sea)) {
        (Intent::Fire, Some(gun)) => sea::add_range(&mut board, sea, gun),
        (Intent::Spy, _) => {
            let square = BattleView::fly_over(cursor).intersect(sea.bounds()).cells();
            board
                .pieces
                .extend(square.filter(|&cell| sea.tile(cell) != Tile::Reef).map(Piece::Marked));
        }
        _ => {}
    }
    sea::add_forces(&mut board, sea, selection.ship, animation);
    if screen.report.is_none() {
        board.pieces.extend(view.damage.iter().map(|damage| Piece::Latest(damage.cell)));
    }
    match selection.find_ghost(sea) {
        Some(ghost) => {
            let is_allowed =
                selection.phrase_order(sea).is_some_and(|order| sea.check(order).is_ok());
            board.add(Piece::Ship(
                ghost,
                ShipKind::from_length(ghost.length),
                Livery::for_ghost(is_allowed),
            ));
            board.add(Piece::Grip(ghost.head));
        }
        None => board.add_sight(cursor),
    }
    animation.into_iter().for_each(|animation| sea::add_animation(&mut board, sea, animation));
    board
}

/// What Enter would do, and why it can't if it can't.
fn advise(
    selection: Selection,
    sea: &BattleView,
    canvas: &Canvas,
    width: u16,
) -> Vec<Line<'static>> {
    let (key, cell) = (canvas.name_key(Command::Act), selection.cursor.cell);
    let ship = selection.ship.map(battle::name_warship).unwrap_or_default();
    let plan = match selection.intent {
        Intent::Fire => format!(
            "{key} fires at {}: {}.",
            battle::name_cell(cell),
            battle::describe_cell(sea, cell)
        ),
        Intent::Sail(manoeuvre) => {
            format!("Plan: {ship} {}. {key} sails.", battle::name_manoeuvre(manoeuvre))
        }
        Intent::Spy => format!("{key} sends a plane to {}, for one shot.", battle::name_cell(cell)),
    };
    let targets = sea.plan_broadside().len();
    let (remark, role) = match selection.phrase_order(sea).map(|order| sea.check(order)) {
        Some(Err(error)) if selection.intent != Intent::Fire || targets == 0 => {
            (format!("Not possible: {error}."), Role::Warning)
        }
        _ if targets > 0 => (
            format!(
                "{} fires at {} in reach.",
                canvas.name_key(Command::FireAll),
                count(targets, "enemy part")
            ),
            Role::Good,
        ),
        _ => ("No enemy is in sight and in reach.".to_owned(), Role::Muted),
    };
    [canvas.wrap(&plan, Role::Text, width), canvas.wrap(&remark, role, width)].concat()
}
