//! The line that a screen keeps for a typed line, a question or a notice.

use battleship_engine::Player;
use battleship_game::session::SessionView;
use battleship_game::text::sanitise;
use battleship_game::wording::battle::TURN_STARTS_AFRESH;
use battleship_game::wording::online::{self, NOT_DELIVERED};
use itertools::Itertools;
use ratatui::layout::Rect;
use ratatui::text::Line;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::app::canvas::Canvas;
use crate::app::friend::{Friend, Remark};
use crate::app::input::Question;
use crate::app::layout::text::keep_rows;
use crate::app::layout::{Shape, grow_upwards, split_bottom};
use crate::app::overlay::Overlay;
use crate::app::request::Notice;
use crate::app::theme::Role;
use crate::app::typed_line::TypedLine;
use crate::app::widgets::panel::Panel;
use crate::app::{Model, SaveState};

const PROMPT: &str = ": ";

/// Covers whatever the screen has put there. A long message takes the rows above it too.
pub fn draw(model: &Model, canvas: &mut Canvas, area: Rect, body: Rect) {
    let (text, role) = match (model.overlay(), model.notice()) {
        (Some(Overlay::Question(question)), _) => {
            return draw_question(*question, model, canvas, body);
        }
        (_, Some(Notice::Warning(text))) => (text, Role::Warning),
        (_, Some(Notice::Error(text))) => (text, Role::Error),
        (Some(Overlay::Line(line) | Overlay::Chat(line)), None) => {
            return draw_typed_line(canvas, area, line);
        }
        (_, None) => return draw_remark(model, canvas, area),
    };
    draw_notice(&sanitise(text), role, canvas, area, body);
}

/// On a narrow screen, or beside the status in the last row, one that overflows its place takes the whole width first.
fn draw_notice(text: &str, role: Role, canvas: &mut Canvas, area: Rect, body: Rect) {
    let overflows = textwrap::wrap(text, usize::from(area.width).max(1)).len() > area.height.into();
    let can_widen = canvas.shape() == Shape::Narrow
        || (area.x > body.x && area.right() == body.right() && area.bottom() + 2 >= body.bottom());
    let area =
        if overflows && can_widen { Rect { x: body.x, width: body.width, ..area } } else { area };
    let lines = canvas.wrap(text, role, area.width);
    let most_rows = canvas.shape().pick(6, 12);
    let area = grow_upwards(area, lines.len().min(most_rows) as u16).clamp(body);
    canvas.clear(area);
    canvas.announce(area, lines);
}

/// In a box just above the keys that answer it.
fn draw_question(question: Question, model: &Model, canvas: &mut Canvas, body: Rect) {
    let notice = model.notice().map(|(Notice::Warning(text) | Notice::Error(text))| sanitise(text));
    let text = [pose(question, model)].into_iter().chain(notice).join(" ");
    let lines = canvas.wrap(&text, Role::Warning, Panel::measure_text(body));
    let inside = Panel::Bottom.open("Are you sure?", lines.len() as u16, canvas, body);
    canvas.announce(inside, lines);
}

/// What there is to say of an online match takes only the rows that it needs, from the bottom up.
fn draw_remark(model: &Model, canvas: &mut Canvas, area: Rect) {
    let Some((text, role)) = model.friend().and_then(|(friend, view)| choose_remark(friend, view))
    else {
        return;
    };
    let most_rows = canvas.shape().pick(2, 4);
    let room = grow_upwards(area, most_rows.min(area.bottom()));
    let lines = keep_rows(canvas.wrap(&text, role, room.width), room.height, room.width);
    let [_, place] = split_bottom(room, lines.len() as u16);
    canvas.clear(place);
    canvas.announce(place, lines);
}

fn choose_remark(friend: &Friend, view: &SessionView) -> Option<(String, Role)> {
    let online = view.online?;
    let is_awaited = online.can_go_on() && (!online.can_reveal() || online.has_undelivered_move);
    let delay =
        if online.has_undelivered_move { format!("{NOT_DELIVERED}. ") } else { String::new() };
    let trouble = online::explain_presence(&friend.presence, view).filter(|_| is_awaited);
    let chat = friend.chat.lines.back().filter(|_| friend.remark == Some(Remark::LatestChat));
    let quote =
        |(speaker, line): &(Player, String)| format!("{}: {line}", view.seats.name(*speaker));
    match (chat, trouble) {
        (Some(said), Some(_)) if said.0 != view.viewer => Some((
            format!("{delay}{} is away. {}", online::name_friend(view), quote(said)),
            Role::Warning,
        )),
        (Some(said), _) if said.0 != view.viewer => Some((quote(said), Role::Key)),
        (_, Some(trouble)) => Some((delay + &trouble, Role::Warning)),
        (Some(said), _) => Some((quote(said), Role::Muted)),
        _ => (friend.remark.is_some() && view.is_opening())
            .then(|| (online::introduce(view, friend.relay.as_ref()), Role::Text)),
    }
}

fn pose(question: Question, model: &Model) -> String {
    let view = model.shown_game();
    let is_mid_turn = view.and_then(SessionView::battle).is_some_and(|battle| battle.is_mid_turn);
    match question {
        Question::Resign if let Some(view) = view.filter(|view| view.seats.is_hot_seat()) => {
            format!("Resign as {}, and lose this game?", view.seats.name(view.viewer))
        }
        Question::Resign if view.is_some_and(|view| view.purpose.is_only_attempt()) => {
            "Resign, and end your streak?".to_owned()
        }
        Question::Resign => "Resign, and lose this game?".to_owned(),
        Question::Export => format!(
            "Export the position? The file shows the hidden enemy fleet, so your record will note it. {}",
            if is_mid_turn { TURN_STARTS_AFRESH } else { "" }
        ),
        Question::FireOnOwnShip(_) => "Fire on your own ship?".to_owned(),
        Question::Leave if let Some(warning) = model.warn_of_undelivered() => {
            format!("Leave this game and go back to the menu? {warning}")
        }
        Question::Leave => format!(
            "Leave this game and go back to the menu? {}",
            match model.save_state() {
                _ if view.is_some_and(|view| view.is_untouched) => "",
                SaveState::Saved => "You can continue it later.",
                SaveState::Unsaved => "Some moves are not saved, and quitting may lose them.",
            }
        ),
        Question::EndTurn => {
            "End your turn? A gun can still fire at an enemy part in sight.".to_owned()
        }
        Question::NewBoard => "Clear the board for a new game?".to_owned(),
        Question::Forget => "Erase all that expert and master have learnt of you?".to_owned(),
        Question::Delete => "Delete this game for good?".to_owned(),
    }
}

/// A line that is too long loses its start, so that the cursor stays in sight.
fn draw_typed_line(canvas: &mut Canvas, area: Rect, line: &TypedLine) {
    let (before, rest) = line.split_at_cursor();
    let room = usize::from(area.width).saturating_sub(PROMPT.len() + 2);
    let mut endings = before.grapheme_indices(true).map(|(start, _)| &before[start..]);
    let mut after = rest.graphemes(true);
    let spans = [
        canvas.span(PROMPT, Role::Key),
        canvas.span(endings.find(|ending| ending.width() <= room).unwrap_or_default(), Role::Text),
        canvas.span(after.next().unwrap_or(" "), Role::Cursor),
        canvas.span(after.as_str(), Role::Text),
    ];
    canvas.clear(area);
    canvas.write(area, Line::from_iter(spans));
    canvas.mark_typed_line(area);
}
