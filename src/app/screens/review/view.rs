mod layout;

use battleship_ai::{Grade, Mistake};
use battleship_engine::Report;
use battleship_game::history::{Accuracy, Analysis, Moment, ShotRating};
use battleship_game::text::count;
use battleship_game::wording::coaching;
use battleship_game::wording::rules::format_title;
use itertools::chain;
use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::text::Line;

use self::layout::ReviewLayout;
use super::state::ReviewScreen;
use crate::app::Spot;
use crate::app::board::grid::Grid;
use crate::app::board::{Piece, duel};
use crate::app::canvas::Canvas;
use crate::app::layout::take_row;
use crate::app::layout::text::fold;
use crate::app::theme::Role;
use crate::app::widgets::{bars, header, tally};

pub const HELP: &str = "The warmer a cell, the greater the chance that a ship lay there, counted over every layout that \
    fitted what the shooter knew. A mistake lights the cells that show its reason. Accuracy is each shot's chance as a share of the best, hit or not. \
    Luck is the hits made less the hits that those chances add up to.";

/// The width from which the counts of two grades share a row.
const TWO_GRADES: u16 = 32;

pub fn draw(screen: &ReviewScreen, canvas: &mut Canvas, area: Rect) -> Rect {
    let area = header::draw(canvas, area, &format!("Review · {}", format_title(&screen.view)));
    let Some(moment) = screen.analysis.moments.get(screen.selected) else {
        canvas.announce_centred(
            area,
            vec![canvas.span("This player fired no shots.", Role::Text).into()],
        );
        return take_row(area, 0);
    };
    let layout = ReviewLayout::arrange(screen.view.bounds(), canvas, area);
    let title = format!("What {} knew", screen.view.seats.name(screen.shooter));
    canvas.write(layout.title, canvas.span(title, Role::Title));
    let mistake =
        screen.shown_judgements().get(screen.selected).and_then(|judgement| judgement.mistake);
    draw_board(moment, mistake, layout.grid, canvas);
    canvas.write(layout.shot, describe_shot(screen, moment, layout.shot.width, canvas));
    if screen.judgements.is_some() {
        canvas.write(layout.summary, sum_up(screen, layout.summary.width, canvas));
        draw_worst(screen, canvas, layout.worst);
    }
    draw_chart(screen, canvas, layout.chart);
    layout.shot
}

fn draw_board(moment: &Moment, mistake: Option<Mistake>, grid: Grid, canvas: &mut Canvas) {
    let mut board =
        duel::build_lesson(grid, &moment.chart, moment.odds.as_deref(), mistake, canvas.is_shaded);
    board.pieces.extend(moment.companions.iter().map(Piece::Marked));
    board.add(Piece::sight_at(moment.shot.cell));
    board.draw(canvas);
}

fn describe_shot(
    screen: &ReviewScreen,
    moment: &Moment,
    width: u16,
    canvas: &Canvas,
) -> Vec<Line<'static>> {
    let result = match moment.shot.report {
        Report::Miss => "a miss",
        _ if !moment.shot.did_damage => "a repeat",
        Report::Hit => "a hit",
        Report::Sunk(_) => "sunk",
    };
    let headline = format!(
        "Shot {} of {}: {}, {result}",
        screen.selected + 1,
        screen.analysis.moments.len(),
        moment.shot.cell.name()
    );
    let verdict = screen.shown_judgements().get(screen.selected).map(|&judgement| {
        (coaching::explain_judgement(judgement), tally::choose_grade_role(judgement.grade))
    });
    let chances = moment.rate().map(|ShotRating { chance, best, best_chance }| {
        let doubt =
            if moment.odds.as_ref().is_some_and(|odds| odds.is_exact()) { ' ' } else { '~' };
        let [own, best_chance] =
            [chance, best_chance].map(|chance| format!("{doubt}{:5.1}%", 100.0 * chance));
        let rival = if moment.companions.is_empty() { "Likeliest" } else { "Likeliest left" };
        (
            format!("{:15}{own}\n{rival:15}{best_chance} at {}", "Its chance", best.name()),
            Role::Text,
        )
    });
    let paragraphs =
        [(headline, Role::Title), chances.unwrap_or(("Counting...\n".to_owned(), Role::Muted))];
    chain(paragraphs, verdict).flat_map(|(text, role)| canvas.wrap(&text, role, width)).collect()
}

fn sum_up(screen: &ReviewScreen, width: u16, canvas: &Canvas) -> Vec<Line<'static>> {
    let judgements = screen.shown_judgements();
    let accuracy =
        Accuracy::measure(judgements).filter(|_| !screen.view.seats.is_computer(screen.shooter));
    let count_grade = |grade: Grade| {
        let shots = judgements.iter().filter(|judgement| judgement.grade == grade).count();
        let plural = if grade == Grade::Blunder && shots != 1 { "s" } else { "" };
        let name = format!("{}{plural}", coaching::name_grade(grade));
        canvas.span(format!("{shots:3} {name:12}"), tally::choose_grade_role(grade))
    };
    // A daily's scorecard gives its luck in shots.
    let luck = (!screen.view.purpose.is_daily()).then(|| describe_luck(&screen.analysis, canvas));
    let grades = match width {
        TWO_GRADES.. => {
            vec![vec![Grade::Best, Grade::Inaccurate], vec![Grade::Good, Grade::Blunder]]
        }
        _ => [Grade::Best, Grade::Good, Grade::Inaccurate, Grade::Blunder]
            .map(|grade| vec![grade])
            .to_vec(),
    };
    chain!(
        accuracy.map(|accuracy| canvas.span(format!("Accuracy {accuracy}"), Role::Title).into()),
        grades.into_iter().map(|row| row.into_iter().map(count_grade).collect()),
        luck.into_iter().flat_map(|luck| fold(luck, width)),
    )
    .collect()
}

fn draw_worst(screen: &ReviewScreen, canvas: &mut Canvas, area: Rect) {
    let worst = screen.find_worst();
    let title = if worst.is_empty() { "No mistakes" } else { "Worst shots" };
    canvas.write(area, canvas.span(title, Role::Title));
    for (row, index) in (1..).zip(worst) {
        let moment = &screen.analysis.moments[index];
        let chances = moment.rate().map(|ShotRating { chance, best, best_chance }| {
            format!("{:3.0}%, when {} had {:.0}%", 100.0 * chance, best.name(), 100.0 * best_chance)
        });
        let text = format!(
            "{:3}. {:3} {}",
            index + 1,
            moment.shot.cell.name(),
            chances.unwrap_or_default()
        );
        canvas.write(take_row(area, row), canvas.span(text, Role::Text));
        canvas.add_spot(take_row(area, row), Spot::Row(index));
    }
}

fn describe_luck(analysis: &Analysis, canvas: &Canvas) -> Line<'static> {
    let Some(ratings) = analysis.conclude() else {
        let done = analysis.moments.iter().filter(|moment| moment.odds.is_some()).count();
        return canvas
            .span(format!("Counted {done} of {} shots...", analysis.moments.len()), Role::Muted)
            .into();
    };
    let hits = analysis.count_hits();
    let expected = ratings.iter().map(|rating| rating.chance).sum::<f64>();
    Line::from_iter([
        canvas.span(format!("Luck {:+.1}", hits as f64 - expected), Role::Title),
        canvas.span(format!("  {}, {expected:.1} expected", count(hits, "hit")), Role::Text),
    ])
}

/// A bar for each shot in the colour of its grade, above a mark for a hit and one for a mistake.
fn draw_chart(screen: &ReviewScreen, canvas: &mut Canvas, area: Rect) {
    let rows =
        [Constraint::Length(1), Constraint::Fill(1), Constraint::Length(2), Constraint::Length(1)];
    let [_, chart, marks, legend] = area.layout(&Layout::vertical(rows));
    let hit = canvas.theme.glyph(Role::Hit);
    let key = format!("{} likeliest  {hit} hit  ?! mistakes", bars::SHADE);
    canvas.write(legend, canvas.span(key, Role::Muted));
    let moments = &screen.analysis.moments;
    let plot = bars::draw_axis(0.0, canvas, chart);
    for (index, bar) in bars::arrange(moments.len(), screen.selected, plot) {
        let grade =
            screen.shown_judgements().get(index).map_or(Grade::Good, |judgement| judgement.grade);
        if let Some(rating) = moments[index].rate() {
            bars::draw(
                [rating.chance, rating.best_chance],
                tally::choose_grade_role(grade),
                canvas,
                bar,
            );
        }
        let outcome = if moments[index].shot.did_damage { hit } else { ' ' };
        let remark = match grade {
            _ if index == screen.selected => ('↑', Role::Key),
            Grade::Inaccurate => ('?', tally::choose_grade_role(grade)),
            Grade::Blunder => ('!', tally::choose_grade_role(grade)),
            Grade::Best | Grade::Good => (' ', Role::Text),
        };
        for (row, (mark, role)) in marks.rows().zip([(outcome, Role::Text), remark]) {
            canvas.put(Position::new(bar.x + bar.width / 2, row.y), mark, canvas.theme.style(role));
        }
        canvas.add_spot(
            Rect { width: bar.width + 1, height: bar.height + marks.height, ..bar },
            Spot::Row(index),
        );
    }
}
