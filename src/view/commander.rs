mod roster;

use battleship_engine::{BattleView, EngagementView, Mode, Phase, Tile};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use super::canvas::Canvas;
use super::chrome;
use super::painter::Painter;
use super::sea::{self, Chartroom};
use crate::app::Command;
use crate::app::screen::{Commander, Intent, Post};
use crate::theme::Role;
use crate::wording::{self, battle};

/// The rows of the panel that are not the list of ships.
const TEXT_ROWS: u16 = 11;

pub fn draw(screen: &Commander, canvas: &mut Canvas, area: Rect) -> Rect {
    let (game, post) = (screen.game(), screen.post());
    let view = game.view();
    let room = Chartroom::arrange(view.sea.bounds(), post.cursor.focus, area);

    draw_sea(screen, &view, canvas, &room);

    let roster_rows = (view.sea.ships().len() as u16 + 1).min(room.panel.height - TEXT_ROWS);
    let rows = [1, 1, 1, roster_rows, 1, 3]
        .map(Constraint::Length)
        .into_iter()
        .chain([Constraint::Fill(1)]);
    let [header, status, _, roster, _, hint, report] = room.panel.layout(&Layout::vertical(rows));
    chrome::draw_header(canvas, header, &battle::entitle(game.scenario()), None);
    if let Phase::Playing(mover) = game.phase() {
        let turn = [
            canvas.span(canvas.context.names.announce_turn(mover), Role::Title),
            canvas.span(format!(" · {}", game.turn()), Role::Muted),
        ];
        canvas.write(status, Line::from_iter(turn));
    }
    chrome::draw_turns_left(canvas, status, game.turns_left());
    roster::draw(&view.sea, post.selected, canvas, roster);
    canvas.write(hint, advise(post, &view.sea, canvas, hint.width));
    let (text, role) = match &screen.report {
        Some(text) => (text.clone(), Role::Text),
        None if game.turn() == 1 && view.damage.is_empty() => {
            (battle::brief(&canvas.name_key(Command::EndTurn)), Role::Muted)
        }
        None => (
            battle::report_damage(&view.damage),
            if view.damage.is_empty() { Role::Muted } else { Role::Error },
        ),
    };
    canvas.write(report, canvas.wrap(&text, role, report.width));
    report
}

fn draw_sea(screen: &Commander, view: &EngagementView, canvas: &mut Canvas, room: &Chartroom) {
    let (post, sea) = (screen.post(), &view.sea);
    let is_aiming = post.intent == Intent::Fire && sea.mode() != Mode::Basic;
    let gun = post.find_selected(sea).filter(|ship| is_aiming && ship.shots_left > 0);
    let ground = |cell| sea::find_ground(view, cell, gun.is_some_and(|gun| gun.reaches(cell)));
    let mut painter = room.open(canvas, Some(post.cursor), ground);
    if post.intent == Intent::Spy {
        let square = BattleView::fly_over(post.cursor.cell).cells();
        square
            .filter(|&cell| sea.tile(cell) != Tile::Reef)
            .for_each(|cell| painter.flood(cell, Role::Marked));
    }
    for ship in sea.ships() {
        let is_selected = Some(ship.id) == post.selected;
        sea::paint_warship(
            &mut painter,
            ship,
            if is_selected { Role::Flagship } else { Role::Ship },
        );
        if is_selected {
            painter.hug(ship.placement().head, ['{', '}'], Role::Flagship);
        }
    }
    sea::paint_contacts(&mut painter, sea);
    if screen.report.is_none() {
        view.damage.iter().for_each(|damage| painter.hug(damage.cell, ['(', ')'], Role::Hit));
    }
    match post.find_ghost(sea) {
        Some(ghost) => painter.paint_ghost(
            ghost,
            post.phrase_order(sea).is_some_and(|order| sea.check(order).is_ok()),
        ),
        None => painter.paint_cursor(post.cursor.cell),
    }
    animate(screen, sea, &mut painter);
    painter.finish(canvas);
}

fn animate(screen: &Commander, sea: &BattleView, painter: &mut Painter) {
    let Some(animation) = screen.animation().filter(|animation| animation.is_visible()) else {
        return;
    };
    for &cell in &screen.impacts {
        painter.animate(
            cell,
            if matches!(sea.tile(cell), Tile::Ship(_)) { Role::Blast } else { Role::Splash },
            animation.frame,
        );
    }
}

/// What Enter would do, and why it can't if it can't.
fn advise(post: Post, sea: &BattleView, canvas: &Canvas, width: u16) -> Vec<Line<'static>> {
    let (key, cell) = (canvas.name_key(Command::Act), post.cursor.cell);
    let ship = post.selected.map(battle::name_warship).unwrap_or_default();
    let plan = match post.intent {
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
    let (remark, role) = match post.phrase_order(sea).map(|order| sea.check(order)) {
        Some(Err(error)) if post.intent != Intent::Fire || targets == 0 => {
            (format!("Not possible: {error}."), Role::Warning)
        }
        _ if targets > 0 => (
            format!(
                "{} fires at {} in reach.",
                canvas.name_key(Command::FireAll),
                wording::count(targets, "enemy part")
            ),
            Role::Good,
        ),
        _ => ("No enemy is in sight and in reach.".to_owned(), Role::Muted),
    };
    [canvas.wrap(&plan, Role::Text, width), canvas.wrap(&remark, role, width)].concat()
}
