use battleship_engine::{BattleView, EngagementView, Phase, Tile};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use crate::app::screens::{BattleScreen, Intent, Selection};
use crate::app::{Animation, Scene, Subject};
use crate::keys::Command;
use crate::text::count;
use crate::theme::Role;
use crate::view::board::painter::Painter;
use crate::view::board::sea::{self, SeaLayout};
use crate::view::canvas::Canvas;
use crate::view::widgets::{header, roster};
use crate::wording::{battle, players};

/// The rows of the panel that are not the list of ships.
const TEXT_ROWS: u16 = 11;

pub fn draw(screen: &BattleScreen, scene: Scene, canvas: &mut Canvas, area: Rect) -> Option<Rect> {
    let (game, selection) = (scene.view.battle()?, screen.selection);
    let view = &game.known;
    let layout = SeaLayout::arrange(view.sea.bounds(), selection.cursor.focus, area);
    let mut painter = paint_sea(screen, view, canvas, &layout);
    animate(scene.animation, &view.sea, &mut painter);
    painter.finish(canvas);

    let roster_rows = (view.sea.ships().len() as u16 + 1).min(layout.panel.height - TEXT_ROWS);
    let rows = [1, 1, 1, roster_rows, 1, 3]
        .map(Constraint::Length)
        .into_iter()
        .chain([Constraint::Fill(1)]);
    let [top, status, counts, ships, _, hint, report] =
        layout.panel.layout(&Layout::vertical(rows));
    header::draw_for_game(canvas, top, scene.view);
    if let Phase::Playing(mover) = scene.view.phase {
        let turn = [
            canvas.span(players::announce_turn(&scene.view.seats, mover), Role::Title),
            canvas.span(format!(" · {}", game.turn), Role::Muted),
        ];
        canvas.write(status, Line::from_iter(turn));
    }
    header::draw_figures(canvas, counts, scene.view, game.turns_left);
    roster::draw(&view.sea, selection.ship, canvas, ships);
    canvas.write(hint, advise(selection, &view.sea, canvas, hint.width));
    let (text, role) = match &screen.report {
        Some(text) => (text.clone(), Role::Text),
        None if game.turn == 1 && view.damage.is_empty() => {
            (battle::brief(&canvas.name_key(Command::EndTurn)), Role::Muted)
        }
        None => (
            battle::report_damage(&view.damage),
            if view.damage.is_empty() { Role::Muted } else { Role::Error },
        ),
    };
    canvas.write(report, canvas.wrap(&text, role, report.width));
    Some(report)
}

fn paint_sea<'frame>(
    screen: &BattleScreen,
    view: &EngagementView,
    canvas: &mut Canvas<'frame>,
    layout: &SeaLayout,
) -> Painter<'frame> {
    let (selection, sea) = (screen.selection, &view.sea);
    let gun = selection.find_selected(sea).filter(|_| selection.intent == Intent::Fire);
    let ground =
        |cell| sea::find_ground(view, cell, gun.is_some_and(|gun| sea.can_reach(gun, cell)));
    let mut painter = Painter::open(layout.grid, canvas, Some(selection.cursor.cell), ground);
    if selection.intent == Intent::Spy {
        let square = BattleView::fly_over(selection.cursor.cell).cells();
        square
            .filter(|&cell| sea.tile(cell) != Tile::Reef)
            .for_each(|cell| painter.flood(cell, Role::Marked));
    }
    for ship in sea.ships() {
        let is_selected = Some(ship.id) == selection.ship;
        sea::paint_warship(
            &mut painter,
            ship,
            if is_selected { Role::Flagship } else { Role::Ship },
        );
        if is_selected {
            painter.bracket_glyph(ship.placement().head, ['{', '}'], Role::Flagship);
        }
    }
    sea::paint_contacts(&mut painter, sea);
    if screen.report.is_none() {
        view.damage
            .iter()
            .for_each(|damage| painter.bracket_glyph(damage.cell, ['(', ')'], Role::Hit));
    }
    match selection.find_ghost(sea) {
        Some(ghost) => painter.paint_ghost(
            ghost,
            selection.phrase_order(sea).is_some_and(|order| sea.check(order).is_ok()),
        ),
        None => painter.paint_cursor(selection.cursor.cell),
    }
    painter
}

fn animate(animation: Option<Animation>, sea: &BattleView, painter: &mut Painter) {
    let Some(Animation { subject: Subject::Impacts(cells), frame }) = animation else { return };
    for &cell in cells {
        painter.animate(
            cell,
            if matches!(sea.tile(cell), Tile::Ship(_)) { Role::Blast } else { Role::Splash },
            frame,
        );
    }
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
