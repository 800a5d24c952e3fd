//! The latest shots into one player's waters, in words. Each side has its own, so that neither
//! pushes the other's out of sight.

use battleship_engine::{DuelView, Ending, Report, Volley};
use battleship_game::session::SessionView;
use battleship_game::wording;
use battleship_game::wording::shots::{self, Ownership, Strike};
use ratatui::text::{Line, Span};

use super::waters::PlayerBoard;
use crate::app::arrangements::duel::BoardPlaces;
use crate::app::canvas::Canvas;
use crate::app::layout::split_top;
use crate::app::layout::text::{fold, keep_rows};
use crate::app::motion::Animation;
use crate::app::theme::Role;

/// The newest first, and older ones for as long as they fit. Returns how many rows it took.
pub fn draw(
    waters: &PlayerBoard,
    animation: Option<Animation>,
    canvas: &mut Canvas,
    side: BoardPlaces,
) -> u16 {
    let mut rest = side.news;
    for (age, strikes) in list_results(waters).iter().rev().take(side.most_results).enumerate() {
        let is_news = age == 0 && is_fresh(waters, animation);
        let lines = if is_news {
            highlight(waters, strikes, canvas, rest.width)
        } else {
            let report = shots::report(name_shooter(waters), strikes, waters.ownership());
            canvas.wrap(&report, Role::Muted, rest.width)
        };
        if age > 0 && lines.len() > rest.height.into() {
            break;
        }
        let [place, below] = split_top(rest, lines.len() as u16);
        let lines = keep_rows(lines, place.height, place.width);
        if is_news {
            canvas.announce(place, lines)
        } else {
            canvas.write(place, lines)
        }
        rest = below;
    }
    side.news.height - rest.height
}

/// The shot that won. It is the person's own in the words that every such shot has.
pub fn tell_outcome(view: &SessionView, duel: &DuelView) -> String {
    let Some(Ending::Victory(winner)) = view.phase.ending() else { return String::new() };
    let waters = PlayerBoard::in_play(duel, &view.seats, winner.opponent());
    let strikes = list_results(&waters).pop().unwrap_or_default();
    let Some((_, kind)) = strikes.last().and_then(|strike| strike.victim) else {
        return String::new();
    };
    match waters.ownership() {
        Ownership::Own => {
            format!("They sank your last ship, the {kind}.")
        }
        Ownership::Enemy => format!(
            "{} The {kind} was the last.",
            wording::report_shot(shots::find_worst(&strikes))
        ),
    }
}

pub fn name_shooter<'view>(waters: &PlayerBoard<'view>) -> &'view str {
    if waters.seats.is_here(waters.owner.opponent()) && !waters.seats.is_here(waters.owner) {
        "You"
    } else {
        waters.seats.name(waters.owner.opponent())
    }
}

/// A salvo is one result, and so is a run of the computer's shots.
pub fn list_results(waters: &PlayerBoard) -> Vec<Vec<Strike>> {
    let is_one_result = |earlier: &Volley, later: &Volley| {
        waters.ownership() == Ownership::Own && earlier.shooter == later.shooter
    };
    let runs =
        waters.duel.volleys.chunk_by(is_one_result).filter(|run| run[0].shooter != waters.owner);
    runs.map(|run| {
        run.iter().flat_map(|volley| &volley.shots).map(|&shot| waters.identify(shot)).collect()
    })
    .collect()
}

/// A result is stale once its shooter fires again.
fn is_fresh(waters: &PlayerBoard, animation: Option<Animation>) -> bool {
    !animation
        .is_some_and(|animation| animation.motion.is_suspense() && animation.actor != waters.owner)
}

fn highlight(
    waters: &PlayerBoard,
    strikes: &[Strike],
    canvas: &Canvas,
    width: u16,
) -> Vec<Line<'static>> {
    let shooter = name_shooter(waters);
    let worst = shots::find_worst(strikes);
    if waters.ownership() == Ownership::Own {
        let role = if worst == Report::Miss { Role::Text } else { Role::Error };
        return canvas.wrap(&shots::report(shooter, strikes, Ownership::Own), role, width);
    }
    let detail = match (strikes, worst) {
        ([Strike { victim: Some((_, kind)), .. }], _) => format!("({kind})"),
        ([_], _) | (_, Report::Miss) => String::new(),
        _ => format!("({})", shots::tell_harm(strikes, Ownership::Enemy)),
    };
    let badge = build_badge(strikes, canvas);
    let firing = canvas.span(shots::tell_firing(shooter, strikes) + ". ", Role::Text);
    let opening = match strikes {
        [strike]
            if !waters.seats.is_hot_seat() && firing.width() + badge.width() > width.into() =>
        {
            [badge, canvas.span(format!(" {}", strike.shot.cell.name()), Role::Text)]
        }
        _ => [firing, badge],
    };
    let words = detail.split_whitespace().map(|word| canvas.span(format!(" {word}"), Role::Text));
    fold(Line::from_iter(opening.into_iter().chain(words)), width)
}

fn build_badge(strikes: &[Strike], canvas: &Canvas) -> Span<'static> {
    let worst = shots::find_worst(strikes);
    let role = match worst {
        Report::Miss => Role::Splash,
        Report::Hit => Role::Hot,
        Report::Sunk(_) => Role::Hit,
    };
    canvas.span(format!(" {} ", wording::report_shot(worst)), role)
}
