use battleship_engine::{ByPlayer, DuelView, Ending, Player};
use battleship_game::session::{GameView, ScenarioView, SessionView};
use battleship_game::text::count;
use battleship_game::wording::{daily, goals, lesson, online, players};
use itertools::{Itertools, chain};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};

use super::banner;
use super::state::ResultScreen;
use crate::app::arrangements::duel::{DuelLayout, Margins};
use crate::app::board::grid::Grid;
use crate::app::board::sea;
use crate::app::canvas::Canvas;
use crate::app::layout::text::{fold, pack_spans};
use crate::app::layout::{Shape, split_bottom, split_top};
use crate::app::motion::Animation;
use crate::app::scene::{ResultDetails, Scene};
use crate::app::theme::Role;
use crate::app::widgets::waters::PlayerBoard;
use crate::app::widgets::{header, news, tally};

pub const HELP: &str = "The coach's accuracy is not the share of hits. It sets each shot's chance against the best that \
    there was, so luck plays no part. The review shows every shot.";

/// A result at one moment.
#[derive(Clone, Copy)]
struct ResultScene<'screen> {
    view: &'screen SessionView,
    details: ResultDetails,
    animation: Option<Animation<'screen>>,
}

pub fn draw(screen: &ResultScreen, scene: Scene, canvas: &mut Canvas, area: Rect) -> Rect {
    let scene =
        ResultScene { view: &screen.view, details: scene.details, animation: scene.animation };
    let doubt = scene.view.online.filter(|online| !online.can_reveal()).map(|online| {
        let text = online::explain_verdict(online.verdict, online::name_friend(scene.view));
        canvas.wrap(&text, Role::Warning, area.width)
    });
    let shape = canvas.shape();
    let verdict_rows = match &doubt {
        Some(lines) => shape.pick(2, lines.len() as u16),
        None => shape.pick(1, 3),
    };
    let rest = header::draw_title(canvas, area, scene.view);
    let [top, rest] = split_top(rest, shape.pick(banner::measure(area), 3));
    let [words, body] = split_top(rest, verdict_rows + shape.pick(0, 1));
    let [verdict, _] = split_top(words, verdict_rows);
    banner::draw(screen.ending, scene.view, scene.animation, canvas, top);
    let last_events = match &scene.view.game {
        GameView::Duel(duel) => draw_duel(duel, scene, canvas, body),
        GameView::Battle(game) => draw_battle(screen, game, scene, canvas, body),
    };
    let mut lines =
        doubt.unwrap_or_else(|| sum_up(screen.ending, last_events, scene, canvas, verdict));
    let score = spell_score(scene.view, area.width, canvas);
    match shape {
        _ if scene.view.purpose.is_one_sided() => {}
        Shape::Wide => canvas.write(area, score.right_aligned()),
        Shape::Narrow => lines.push(score),
    }
    canvas.announce(words, Text::from(lines).centered());
    top
}

/// With the names, if they fit.
fn spell_score(view: &SessionView, width: u16, canvas: &Canvas) -> Line<'static> {
    let names = ByPlayer::from_fn(|player| view.seats.name(player));
    let forms = [players::spell_score(names, view.score), players::spell_wins(view.score)];
    let label = |score| {
        Line::from_iter([canvas.span(" Score: ", Role::Muted), canvas.span(score, Role::Text)])
    };
    forms
        .into_iter()
        .map(label)
        .find_or_last(|line| line.width() <= width.into())
        .unwrap_or_default()
}

/// As much as fits, the weightiest first.
fn sum_up(
    ending: Ending,
    last_events: Vec<Span<'static>>,
    scene: ResultScene,
    canvas: &Canvas,
    area: Rect,
) -> Vec<Line<'static>> {
    let view = scene.view;
    let seats = &scene.view.seats;
    let verified = (view.online.and(view.duel()))
        .map(|_| canvas.span(format!("{}.", online::VERIFIED), Role::Good));
    let cause = players::report_resignation(seats, ending);
    let words = chain!(
        [tally::announce(ending, seats, canvas)],
        verified,
        scene
            .details
            .streak
            .map(|days| canvas.span(format!("{}.", daily::spell_streak(days)), Role::Key)),
        online::report_rematch(view).map(|text| canvas.span(text, Role::Key)),
        cause.map_or(last_events, |cause| vec![canvas.span(cause, Role::Text)]),
        announce_new_best(seats.first_person(), scene, canvas)
            .filter(|_| view.battle().is_some() && view.purpose.lesson().is_none()),
    );
    let rows = pack_spans(words.collect(), area.width, " ").into_iter();
    rows.flat_map(|row| fold(row, area.width)).take(area.height.into()).collect()
}

/// Returns the last shot in words, after the person's own if it came from elsewhere.
fn draw_duel(
    duel: &DuelView,
    scene: ResultScene,
    canvas: &mut Canvas,
    area: Rect,
) -> Vec<Span<'static>> {
    let view = scene.view;
    let layout =
        DuelLayout::pair(view.bounds(), Margins { title_rows: 2, text_rows: 0 }, canvas, area);
    for owner in Player::BOTH {
        let side = layout.sides[owner];
        let waters = PlayerBoard::in_play(duel, &view.seats, owner);
        waters.build_board(side.grid, None, scene.animation, canvas).draw(canvas);
        let title = build_title(owner.opponent(), scene, canvas);
        let figures = sum_up_shots(duel, owner.opponent(), scene, canvas);
        draw_heading([title, figures], canvas, side.title);
        waters.draw_fleet(canvas, side.fleet);
    }
    let last_shooter = duel.volleys.last().map(|volley| volley.shooter);
    let person = last_shooter.filter(|&shooter| !view.seats.is_here(shooter)).map(Player::opponent);
    let sum_up = |shooter: Player| {
        news::sum_up(&PlayerBoard::in_play(duel, &view.seats, shooter.opponent()), canvas)
    };
    person.into_iter().chain(last_shooter).filter_map(sum_up).collect()
}

/// Above a board each line has a row, and may reach into the gap. Beside one it has all it needs.
fn draw_heading(lines: [Line<'static>; 2], canvas: &mut Canvas, area: Rect) {
    let shape = canvas.shape();
    let area = Rect { width: area.width + shape.pick(1, 0), ..area };
    let rows = lines
        .into_iter()
        .flat_map(|line| fold(line, area.width).into_iter().take(shape.pick(1, usize::MAX)));
    canvas.write(area, rows.collect_vec());
}

/// That of the board which shows a player's shots. A name leaves no room for a new best.
fn build_title(shooter: Player, scene: ResultScene, canvas: &Canvas) -> Line<'static> {
    if let Some(new_best) = announce_new_best(shooter, scene, canvas) {
        return Line::from_iter([canvas.span("Your shots", Role::Title), new_best]);
    }
    let seats = &scene.view.seats;
    Line::from_iter([
        canvas.span(format!("{}'s shots", seats.name(shooter)), Role::Title),
        canvas.span(format!(" at {}", players::introduce(seats, shooter.opponent())), Role::Muted),
    ])
}

fn sum_up_shots(
    duel: &DuelView,
    shooter: Player,
    scene: ResultScene,
    canvas: &Canvas,
) -> Line<'static> {
    let shots = duel.shots_by(shooter);
    let accuracy = scene.details.accuracies.and_then(|accuracies| accuracies[shooter]);
    let figures = chain(
        [tally::spell_tally(shots.clone().count(), shots.filter(|shot| shot.did_damage).count())],
        accuracy.map(|accuracy| format!(", coach: {accuracy} accuracy")),
    );
    figures.map(|text| canvas.span(text, Role::Text)).collect()
}

/// Returns how the battle was won and how long it lasted, in words.
fn draw_battle(
    screen: &ResultScreen,
    game: &ScenarioView,
    scene: ResultScene,
    canvas: &mut Canvas,
    area: Rect,
) -> Vec<Span<'static>> {
    let figure_rows = if game.revealed.is_some() { canvas.shape().pick(2, 4) } else { 0 };
    let [water, figures] = split_bottom(area, figure_rows);
    let fit = match canvas.shape() {
        Shape::Wide => Grid::fit_sea,
        Shape::Narrow => Grid::fit_sketch,
    };
    let grid = fit(scene.view.bounds(), screen.cursor.focus, water.as_size(), canvas);
    let grid = grid.centre_in(water);
    let Some(battle) = &game.revealed else {
        let mut board = sea::build_known(grid, &game.known);
        sea::add_forces(&mut board, &game.known.sea, &game.logbook, None, None);
        board.draw(canvas);
        return Vec::new();
    };
    let seats = &scene.view.seats;
    let clearing = Animation::measure_surfacing(scene.animation);
    sea::build_open(grid, battle.position(), seats.first_person(), clearing).draw(canvas);
    let sum_up = |player| {
        let [name, details] = tally::sum_up_fleet(battle, seats, player, canvas);
        match canvas.shape() {
            Shape::Wide => vec![chain!(name, [": ".into()], details).collect()],
            Shape::Narrow => vec![name, details],
        }
    };
    let lines = match scene.view.purpose.lesson() {
        Some(lesson) => canvas.wrap(lesson::explain(lesson), Role::Title, figures.width),
        None => Player::BOTH.map(sum_up).concat(),
    };
    canvas.announce(figures, Text::from(lines).centered());
    let scores = battle.position().goals().scores;
    let feat = battle.victory().and_then(|victory| goals::explain_victory(victory, scores, seats));
    let turns = count(battle.turns_each() as usize, "turn");
    chain(feat, [format!("The battle lasted {turns}.")])
        .map(|text| canvas.span(text, Role::Text))
        .collect()
}

fn announce_new_best(player: Player, scene: ResultScene, canvas: &Canvas) -> Option<Span<'static>> {
    let new_best = scene.details.new_best.filter(|_| player == scene.view.seats.first_person())?;
    Some(canvas.span(format!("  {}", players::announce_new_best(new_best)), Role::Key))
}
