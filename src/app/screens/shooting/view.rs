use battleship_ai::Odds;
use battleship_engine::{Cell, DuelView, Gunnery, Player, Report};
use battleship_game::session::SessionView;
use battleship_game::text::count;
use battleship_game::wording::captains::{Captain, Cue};
use battleship_game::wording::{odds, players};
use itertools::{Itertools, chain};
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::state::ShootingScreen;
use crate::app::arrangements::duel::DuelLayout;
use crate::app::board::{Board, Piece};
use crate::app::canvas::Canvas;
use crate::app::layout::text::{fold, keep_clauses, keep_rows};
use crate::app::layout::{Shape, grow_upwards};
use crate::app::scene::Scene;
use crate::app::theme::Role;
use crate::app::widgets::waters::PlayerBoard;
use crate::app::widgets::{header, news};

const SEPARATOR: &str = " · ";

pub fn draw(screen: &ShootingScreen, scene: Scene, canvas: &mut Canvas, area: Rect) -> Rect {
    let view = scene.told_view(&screen.view);
    let [told, drawn] =
        [view, scene.drawn_view(&screen.view)].map(|view| view.duel().unwrap_or(&screen.duel));
    let odds = screen.find_odds(&drawn.charts[view.viewer.opponent()]);
    let is_open = view.phase.ending().is_none() && !scene.is_between_turns;
    let is_firing = scene.animation.is_some_and(|animation| animation.actor == view.viewer);
    let area = header::draw_for_game(canvas, area, view);
    let target = find_shooter(view, told, scene).opponent();
    let is_hunt = view.is_hunt();
    let layout = match view.seats.is_hot_seat() {
        _ if is_hunt => DuelLayout::for_hunt(view.bounds(), canvas, area),
        true => DuelLayout::share(target, view.bounds(), canvas, area),
        false => DuelLayout::favour(target, view.bounds(), canvas, area),
    };
    let mut news_rows = 0;
    for owner in chain([target], (!is_hunt).then(|| target.opponent())) {
        let side = layout.find_places(owner, news_rows);
        let is_target = is_open && owner != view.viewer;
        let odds = odds.filter(|_| is_target);
        let mut board = PlayerBoard::in_play(drawn, &view.seats, owner).build_board(
            side.grid,
            odds,
            scene.animation,
            canvas,
        );
        if is_target {
            add_aim(&mut board, drawn, screen.aim.cell(), is_firing);
        }
        board.draw(canvas);
        let waters = PlayerBoard::in_play(told, &view.seats, owner);
        let title = match canvas.shape() {
            _ if is_hunt => waters.introduce_hunt(view.purpose, side.title.width, canvas),
            Shape::Wide => vec![build_title(&waters, is_target, view, canvas)],
            Shape::Narrow => vec![build_caption(owner, target, view, side.title.width, canvas)],
        };
        canvas.write(side.title, keep_rows(title, side.title.height.max(1), side.title.width));
        waters.draw_fleet(canvas, side.fleet);
        news_rows += news::draw(&waters, scene.animation, canvas, side);
    }
    canvas.write(layout.fleet_title, canvas.span(name_fleet(view, target), Role::Title));
    let news = layout.sides[target].news;
    let is_free = layout.message != layout.status
        && !(news.intersects(layout.message) && news_rows >= news.height);
    if is_free && !is_hunt && !screen.shows_odds {
        draw_remark(view, told, canvas, layout.message);
    }
    let is_in_flight = is_firing && scene.is_in_suspense();
    let Some(status) = players::announce_phase(view).filter(|_| is_open && !is_in_flight) else {
        return layout.message;
    };
    let turn = canvas.span(status, Role::Title);
    let room = usize::from(layout.status.width).saturating_sub(turn.width());
    let aim = (!view.is_waiting()).then(|| describe_aim(screen, told, room));
    let message = layout.find_message_place(turn.width() + SEPARATOR.chars().count());
    let status = Line::from_iter([turn, canvas.span(aim.unwrap_or_default(), Role::Muted)]);
    if screen.shows_odds {
        draw_odds(odds, screen.aim.cell(), canvas, layout.find_message_place(status.width() + 2));
    }
    canvas.announce(layout.status, status);
    message
}

/// Of two people, the one who has just fired keeps the screen until the next turn is announced.
fn find_shooter(view: &SessionView, duel: &DuelView, scene: Scene) -> Player {
    let last = duel.volleys.last().filter(|_| scene.is_between_turns).map(|last| last.shooter);
    let shooter = scene.animation.map(|animation| animation.actor).or(last);
    shooter.filter(|_| view.seats.is_hot_seat()).unwrap_or(view.viewer)
}

fn name_fleet(view: &SessionView, owner: Player) -> String {
    let captain = view.seats.occupant(owner).level().map(|level| Captain::of_level(level).title());
    format!("{}'s fleet", captain.as_deref().unwrap_or(view.seats.name(owner)))
}

/// What the captain says before the person's first shot, or of a sinking in the latest round.
fn draw_remark(view: &SessionView, duel: &DuelView, canvas: &mut Canvas, area: Rect) {
    let Some(captain) = view.seats.computer_level().map(Captain::of_level) else { return };
    let find_sinking = |owner: Player| {
        let strikes = news::list_results(&PlayerBoard::in_play(duel, &view.seats, owner)).pop()?;
        let strike = strikes.into_iter().rfind(|strike| {
            strike.shot.did_damage && matches!(strike.shot.report, Report::Sunk(_))
        })?;
        strike
            .victim
            .map(|(_, kind)| if owner == view.viewer { Cue::Sank(kind) } else { Cue::Lost(kind) })
    };
    let greeting = duel.shots_by(view.viewer).next().is_none().then_some(Cue::Meeting);
    let cue = [view.viewer, view.viewer.opponent()].into_iter().find_map(find_sinking).or(greeting);
    let mut forms = cue.into_iter().flat_map(|cue| [captain.quote(cue), captain.speak(cue)]);
    let remark = forms.find(|form| form.len() <= area.width.into());
    canvas.write(area, canvas.span(remark.unwrap_or_default(), Role::Key));
}

fn build_title(
    waters: &PlayerBoard,
    is_target: bool,
    view: &SessionView,
    canvas: &Canvas,
) -> Line<'static> {
    let mut title = waters.build_title(if is_target { Role::Title } else { Role::Text }, canvas);
    title.extend(
        (is_target && !view.is_waiting()).then(|| canvas.span(" · fire here", Role::Muted)),
    );
    title
}

/// That of the fleet beneath the large board, or of the map.
fn build_caption(
    owner: Player,
    target: Player,
    view: &SessionView,
    width: u16,
    canvas: &Canvas,
) -> Line<'static> {
    let introduction = players::introduce(&view.seats, owner);
    let name = keep_clauses(&introduction, width);
    let caption = match name {
        _ if let Some(level) = view.seats.occupant(owner).level() => Captain::of_level(level).name,
        _ if owner == target => name.unwrap_or("Enemy"),
        Some(name) if view.seats.is_hot_seat() => name,
        _ => "Your fleet",
    };
    canvas.span(caption, Role::Muted).into()
}

/// A shell in flight has the board to itself, though the mouse can still point at it.
fn add_aim(board: &mut Board, duel: &DuelView, cursor: Cell, is_firing: bool) {
    board.cursor = Some(cursor);
    if !is_firing {
        board.pieces.insert(0, Piece::Cross(cursor));
        board.pieces.extend(duel.marked.iter().copied().map(Piece::Marked));
        board.add_sight(cursor);
    }
}

fn draw_odds(odds: Option<&Odds>, cursor: Cell, canvas: &mut Canvas, area: Rect) {
    let Some((odds, best)) = odds.and_then(|odds| Some((odds, odds.best()?))) else {
        canvas.clear(area);
        return canvas.write(area, canvas.span("Odds: counting...", Role::Muted));
    };
    let [here, there] = [cursor, best].map(|cell| odds::quote_chance(odds, cell));
    let chances = [format!("Odds: {here}"), format!(", best {there}")];
    let line = Line::from_iter(chances.map(|text| canvas.span(text, Role::Text)));
    let lines = canvas.shape().pick(vec![line.clone()], fold(line, area.width));
    let area = grow_upwards(area, lines.len() as u16);
    canvas.clear(area);
    canvas.write(area, lines);
}

/// In the longest form that fits in `room`.
fn describe_aim(screen: &ShootingScreen, duel: &DuelView, room: usize) -> String {
    let target = screen.aim.spell();
    let marks = duel.shots_to_aim;
    let forms = match duel.rules.gunnery() {
        Gunnery::Salvo => vec![
            format!("aiming at {target}{SEPARATOR}{} to mark", count(marks, "cell")),
            format!("{target}{SEPARATOR}{marks} to mark"),
            format!("{target} +{marks}"),
        ],
        _ => vec![format!("aiming at {target}"), target],
    };
    let forms = forms.into_iter().map(|form| format!("{SEPARATOR}{form}"));
    forms.find_or_last(|form| form.chars().count() <= room).unwrap_or_default()
}
