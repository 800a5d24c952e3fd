use battleship_engine::{ByPlayer, DuelView, Ending, Player};
use battleship_game::session::{GameView, ScenarioView, SessionView};
use battleship_game::text::count;
use battleship_game::wording::{daily, online, players};
use itertools::{Itertools, chain};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span, Text};

use super::banner;
use super::state::ResultScreen;
use crate::app::arrangements::duel::{DuelLayout, Margins};
use crate::app::board::grid::Grid;
use crate::app::board::sea;
use crate::app::canvas::Canvas;
use crate::app::layout::{centre, pack};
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
    let seats = &scene.view.seats;
    let score =
        players::spell_score(ByPlayer::from_fn(|player| seats.name(player)), scene.view.score);
    let doubt = scene.view.online.filter(|online| !online.can_reveal());
    let verdict_rows = if doubt.is_some() { 2 } else { 1 };
    let rows = [banner::measure(area), verdict_rows]
        .map(Constraint::Length)
        .into_iter()
        .chain([Constraint::Fill(1)]);
    let [top, verdict, body] =
        header::draw_title(canvas, area, scene.view).layout(&Layout::vertical(rows));
    let score = [canvas.span(" Score: ", Role::Muted), canvas.span(score, Role::Text)];
    canvas.write(area, Line::from_iter(score).right_aligned());
    banner::draw(screen.ending, scene.view, scene.animation, canvas, top);
    let last_events = match &scene.view.game {
        GameView::Duel(duel) => draw_duel(duel, scene, canvas, body),
        GameView::Battle(game) => draw_battle(screen, game, scene, canvas, body),
    };
    let lines = match doubt {
        Some(online) => {
            let text = online::explain_verdict(online.verdict, online::name_friend(scene.view));
            canvas.wrap(&text, Role::Warning, verdict.width)
        }
        None => vec![sum_up(screen.ending, last_events, scene, canvas, verdict.width)],
    };
    canvas.write(verdict, Text::from(lines).centered());
    top
}

/// As much as fits in a row, the weightiest first.
fn sum_up(
    ending: Ending,
    last_events: Vec<Span<'static>>,
    scene: ResultScene,
    canvas: &Canvas,
    width: u16,
) -> Line<'static> {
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
        view.battle().and_then(|_| announce_new_best(seats.first_person(), scene, canvas)),
    );
    let first_row = pack(words.collect(), width, 1, Span::width).swap_remove(0);
    Line::from_iter(itertools::intersperse(first_row, " ".into()))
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
        let heading = Rect { width: side.title.width + 1, ..side.title };
        let title = build_title(owner.opponent(), scene, canvas, heading.width);
        canvas.write(heading, vec![title, sum_up_shots(duel, owner.opponent(), scene, canvas)]);
        waters.draw_fleet(canvas, side.fleet);
    }
    let last_shooter = duel.volleys.last().map(|volley| volley.shooter);
    let person = last_shooter.filter(|&shooter| !view.seats.is_here(shooter)).map(Player::opponent);
    let sum_up = |shooter: Player| {
        news::sum_up(&PlayerBoard::in_play(duel, &view.seats, shooter.opponent()), canvas)
    };
    person.into_iter().chain(last_shooter).filter_map(sum_up).collect()
}

/// That of the board which shows a player's shots. A name leaves no room for a new best.
fn build_title(shooter: Player, scene: ResultScene, canvas: &Canvas, width: u16) -> Line<'static> {
    if let Some(new_best) = announce_new_best(shooter, scene, canvas) {
        return Line::from_iter([canvas.span("Your shots", Role::Title), new_best]);
    }
    let seats = &scene.view.seats;
    let words = vec![
        canvas.span(format!("{}'s shots", seats.name(shooter)), Role::Title),
        canvas.span(format!(" at {}", players::introduce(seats, shooter.opponent())), Role::Muted),
    ];
    pack(words, width, 0, Span::width).swap_remove(0).into()
}

fn sum_up_shots(
    duel: &DuelView,
    shooter: Player,
    scene: ResultScene,
    canvas: &Canvas,
) -> Line<'static> {
    let shots = duel.shots_by(shooter);
    let accuracy = scene.details.accuracies.and_then(|accuracies| accuracies[shooter]);
    let mut figures = chain(
        [tally::spell_tally(shots.clone().count(), shots.filter(|shot| shot.did_damage).count())],
        accuracy.map(|accuracy| format!("coach: {accuracy} accuracy")),
    );
    canvas.span(figures.join(", "), Role::Text).into()
}

/// Returns how long the battle lasted, in words.
fn draw_battle(
    screen: &ResultScreen,
    game: &ScenarioView,
    scene: ResultScene,
    canvas: &mut Canvas,
    area: Rect,
) -> Vec<Span<'static>> {
    let figure_rows = if game.revealed.is_some() { 2 } else { 0 };
    let [water, figures] =
        area.layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(figure_rows)]));
    let grid = Grid::fit_sea(scene.view.bounds(), screen.cursor.focus, water.as_size(), canvas);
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
    for (player, row) in Player::BOTH.into_iter().zip(centre(figures, 96, figures.height).rows()) {
        let [mut line, details] = tally::sum_up_fleet(battle, seats, player, canvas);
        line.extend([": ".into()].into_iter().chain(details));
        canvas.write(row, line.centered());
    }
    let turns = count(battle.turns_each() as usize, "turn");
    vec![canvas.span(format!("The battle lasted {turns}."), Role::Text)]
}

fn announce_new_best(player: Player, scene: ResultScene, canvas: &Canvas) -> Option<Span<'static>> {
    let new_best = scene.details.new_best.filter(|_| player == scene.view.seats.first_person())?;
    Some(canvas.span(format!("  {}", players::announce_new_best(new_best)), Role::Key))
}
