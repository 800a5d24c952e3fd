//! A duel's result: the advice, and both boards.

use battleship_engine::{ByPlayer, DuelView, Ending, Player};
use battleship_game::session::SessionView;
use battleship_game::wording::captains::{self, Captain, Cue};
use battleship_game::wording::{self, coaching, players, shots};
use itertools::{Itertools, chain};
use ratatui::layout::{Rect, Size};

use crate::app::board::grid::Grid;
use crate::app::canvas::Canvas;
use crate::app::layout::text::abridge;
use crate::app::layout::{centre, split_left, split_top};
use crate::app::scene::{ResultDetails, Scene};
use crate::app::theme::Role;
use crate::app::widgets::waters::PlayerBoard;
use crate::app::widgets::{news, tally};

const NARROWEST_COLUMN: u16 = 33;

/// The captain's last word, the coach's, and what to do next.
pub fn advise(view: &SessionView, details: ResultDetails) -> Vec<(String, Role)> {
    let winner = view.phase.ending().and_then(Ending::winner);
    let cue = winner.map(|winner| if winner == view.viewer { Cue::Defeat } else { Cue::Victory });
    let remark = view
        .seats
        .computer_level()
        .zip(cue)
        .map(|(level, cue)| Captain::of_level(level).quote(cue));
    let challenge = view
        .find_next_level()
        .map(|level| format!("Up next: {}.", Captain::of_level(level).title()));
    let standing =
        chain(details.comparison.rating.map(captains::report_rating), challenge).join(" ");
    let paragraphs = [
        (remark, Role::Muted),
        (details.appraisal.map(coaching::sum_up), Role::Text),
        (details.comparison.new_best.map(players::announce_new_best), Role::Good),
        (Some(standing).filter(|text| !text.is_empty()), Role::Key),
    ];
    paragraphs.into_iter().filter_map(|(text, role)| Some((text?, role))).collect()
}

/// Side by side, with Player 1's waters on the left. Without room for both, the viewer's own are a map.
pub fn draw_boards(
    view: &SessionView,
    duel: &DuelView,
    scene: Scene,
    canvas: &mut Canvas,
    area: Rect,
) {
    let title_rows = canvas.shape().pick(2, 3);
    let gap = canvas.shape().pick(2, 0);
    let fit = |width| {
        Grid::fit(view.bounds(), Size::new(width, area.height.saturating_sub(title_rows)), canvas)
    };
    let grid = fit((area.width - gap) / 2);
    let width = grid.size().width.max(NARROWEST_COLUMN.min((area.width - gap) / 2));
    let area = centre(area, 2 * width + 2 * gap, title_rows + grid.size().height);
    let widths = ByPlayer::from_fn(|owner| {
        if owner == view.viewer { width.min(area.width - width - gap) } else { width }
    });
    let columns = split_left(
        area,
        widths[Player::One],
        area.width - widths[Player::One] - widths[Player::Two],
    );
    for (owner, column) in Player::BOTH.into_iter().zip(columns) {
        let width = column.width;
        let grid = grid.shrink_to_map(
            view.bounds(),
            Size::new(width, column.height.saturating_sub(title_rows)),
            canvas,
        );
        let [title, water] = split_top(column, title_rows);
        let waters = PlayerBoard::in_play(duel, &view.seats, owner);
        waters
            .build_board(grid.move_to(water.as_position()), None, scene.animation, canvas)
            .draw(canvas);
        let name = abridge(&format!("{}'s shots", view.seats.name(owner.opponent())), width);
        let figures = canvas.wrap(&sum_up_shots(view, &waters), Role::Muted, width);
        canvas.write(title, chain([canvas.span(name, Role::Title).into()], figures).collect_vec());
    }
}

/// With the message for a person's last shot, unless that won, or a key has been pressed since.
fn sum_up_shots(view: &SessionView, waters: &PlayerBoard) -> String {
    let shooter = waters.owner.opponent();
    let shots = waters.duel.shots_by(shooter);
    let figures =
        tally::spell_tally(shots.clone().count(), shots.filter(|shot| shot.did_damage).count());
    let is_news = match view.phase.ending() {
        Some(Ending::Victory(winner)) if winner == shooter => false,
        Some(Ending::Resignation(loser)) if view.seats.is_here(loser) => false,
        _ if view.seats.is_hot_seat() => {
            waters.duel.volleys.last().is_some_and(|last| last.shooter == shooter)
        }
        _ => view.seats.is_here(shooter),
    };
    match news::list_results(waters).pop().filter(|_| is_news) {
        Some(strikes) => {
            format!("{figures}. {}", wording::report_shot(shots::find_worst(&strikes)))
        }
        None => figures,
    }
}
