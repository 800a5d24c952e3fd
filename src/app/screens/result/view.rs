use battleship_engine::{ByPlayer, Player};
use battleship_game::session::{GameView, ScenarioView, SessionView};
use battleship_game::text::count;
use battleship_game::wording::{goals, lesson, online, players};
use itertools::{Itertools, chain};
use ratatui::layout::Rect;
use ratatui::text::{Line, Text};

use super::duel;
use super::state::ResultScreen;
use crate::app::board::grid::Grid;
use crate::app::board::sea;
use crate::app::canvas::Canvas;
use crate::app::layout::text::{fold, keep_rows};
use crate::app::layout::{Shape, centre, split_bottom, split_top};
use crate::app::motion::Animation;
use crate::app::scene::Scene;
use crate::app::theme::Role;
use crate::app::widgets::{banner, captain, header, news, tally};

pub const HELP: &str = "The coach sets each shot's chance against the best that there was, so luck plays no part. \
    Only unaided duels against a captain are rated, and a small board counts for less.";

const WIDEST_WORDS: u16 = 90;

pub fn draw(screen: &ResultScreen, scene: Scene, canvas: &mut Canvas, area: Rect) -> Rect {
    let view = &*screen.view;
    let shape = canvas.shape();
    let rest = header::draw_title(canvas, area, view);
    let [top, rest] = split_top(rest, shape.pick(banner::measure(area), 3));
    banner::draw(screen.ending, view, scene.animation, canvas, top);
    let score =
        Some(spell_score(view, area.width, canvas)).filter(|_| !view.purpose.is_one_sided());
    let [score_row, rest] = split_top(rest, shape.pick(0, score.is_some().into()));
    if let Some(score) = score {
        canvas.write(
            shape.pick(area, score_row),
            shape.pick(score.clone().right_aligned(), score.centered()),
        );
    }
    match &view.game {
        GameView::Duel(duel) => {
            let report = Report {
                outcome: news::tell_outcome(view, duel),
                advice: duel::advise(view, scene.details),
            };
            let [words, boards] = split_top(rest, shape.pick(5, 10));
            let words = centre(words, WIDEST_WORDS, words.height);
            let level = view.seats.computer_level().filter(|_| shape == Shape::Wide);
            let words = level.map_or(words, |level| captain::draw_portrait(level, canvas, words));
            canvas.announce(words, report.list_lines(screen, canvas, words));
            duel::draw_boards(view, duel, scene, canvas, boards);
        }
        GameView::Battle(game) => {
            let is_eventful = view.online.is_some();
            let [words, sea] = split_top(rest, shape.pick(1, 3) + u16::from(is_eventful) * 2);
            let outcome = draw_battle(screen, game, scene, canvas, sea);
            let best =
                scene.details.comparison.new_best.filter(|_| view.purpose.lesson().is_none());
            let outcome = chain(outcome, best.map(players::announce_new_best)).join(" ");
            let lines = Report { outcome, advice: Vec::new() }.list_lines(screen, canvas, words);
            canvas.announce(words, Text::from(lines).centered());
        }
    }
    top
}

/// What follows the name of the winner.
struct Report {
    /// How the game was won.
    outcome: String,
    advice: Vec<(String, Role)>,
}

impl Report {
    /// Who won, how, and what comes next, each on its own lines.
    fn list_lines(self, screen: &ResultScreen, canvas: &Canvas, area: Rect) -> Vec<Line<'static>> {
        let ResultScreen { view, ending, .. } = screen;
        let wrap = |(text, role): (String, Role)| canvas.wrap(&text, role, area.width);
        let opening = match view.online.filter(|online| !online.can_reveal()) {
            Some(online) => wrap((
                online::explain_verdict(online.verdict, online::name_friend(view)),
                Role::Warning,
            )),
            None => {
                let cause =
                    players::report_resignation(&view.seats, *ending).unwrap_or(self.outcome);
                let words = cause
                    .split_whitespace()
                    .map(|word| canvas.span(format!(" {word}"), Role::Text));
                let verified = view
                    .online
                    .and(view.duel())
                    .map(|_| canvas.span(format!(" {}.", online::VERIFIED), Role::Good));
                fold(
                    chain!([tally::announce(*ending, &view.seats, canvas)], verified, words)
                        .collect::<Line>(),
                    area.width,
                )
            }
        };
        let rematch = online::report_rematch(view).map(|text| (text, Role::Key));
        let rest = chain(rematch, self.advice).flat_map(wrap);
        keep_rows(chain(opening, rest).collect(), area.height, area.width)
    }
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

/// Returns how the battle was won and how long it lasted, in words.
fn draw_battle(
    screen: &ResultScreen,
    game: &ScenarioView,
    scene: Scene,
    canvas: &mut Canvas,
    area: Rect,
) -> Vec<String> {
    let figure_rows = if game.revealed.is_some() { canvas.shape().pick(2, 4) } else { 0 };
    let [water, figures] = split_bottom(area, figure_rows);
    let fit = match canvas.shape() {
        Shape::Wide => Grid::fit_sea,
        Shape::Narrow => Grid::fit_sketch,
    };
    let grid = fit(screen.view.bounds(), screen.cursor.focus, water.as_size(), canvas);
    let grid = grid.centre_in(water);
    let Some(battle) = &game.revealed else {
        let mut board = sea::build_known(grid, &game.known);
        sea::add_forces(&mut board, &game.known.sea, &game.logbook, None, None);
        board.draw(canvas);
        return Vec::new();
    };
    let seats = &screen.view.seats;
    let clearing = Animation::measure_surfacing(scene.animation);
    sea::build_open(grid, battle.position(), seats.first_person(), clearing).draw(canvas);
    let sum_up = |player| {
        let [name, details] = tally::sum_up_fleet(battle, seats, player, canvas);
        match canvas.shape() {
            Shape::Wide => vec![chain!(name, [": ".into()], details).collect()],
            Shape::Narrow => vec![name, details],
        }
    };
    let lines = match screen.view.purpose.lesson() {
        Some(lesson) => canvas.wrap(lesson::explain(lesson), Role::Title, figures.width),
        None => Player::BOTH.map(sum_up).concat(),
    };
    canvas.announce(figures, Text::from(lines).centered());
    let scores = battle.position().goals().scores;
    let feat = battle.victory().and_then(|victory| goals::explain_victory(victory, scores, seats));
    let turns = count(battle.turns_each() as usize, "turn");
    chain(feat, [format!("The battle lasted {turns}.")]).collect()
}
