use battleship_game::text::count;
use battleship_game::wording::online;
use battleship_net::Route;
use itertools::Itertools;
use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};
use ratatui::text::Line;

use super::state::{CodeNews, Invitation, LobbyScreen, LobbyStage};
use crate::app::canvas::Canvas;
use crate::app::layout::{centre, stack, take_row};
use crate::app::theme::Role;
use crate::app::widgets::qr_code::QrPicture;
use crate::app::widgets::{header, scenery};

const WIDTH: u16 = 76;
const LINE_WIDTH: u16 = 44;
/// Beneath the scenery. It gives way to words that need more.
const FEWEST_TEXT_ROWS: u16 = 11;
/// Beside a QR code.
const NARROWEST_TEXT: u16 = 32;
const GAP: u16 = 2;

type Paragraph = (String, Role);

pub fn draw(screen: &LobbyScreen, canvas: &mut Canvas, area: Rect) -> Rect {
    let title = if screen.game().is_some() { "Host a game" } else { "Join a game" };
    let area = header::draw(canvas, area, title);
    let notice =
        screen.relay_notice.iter().map(|text| (format!("\nThe relay says: {text}"), Role::Muted));
    let paragraphs = notice.chain(describe(screen)).collect_vec();
    let offer = screen.game().filter(|_| matches!(screen.stage, LobbyStage::Waiting(_)));
    let offer = offer.map(|game| (format!("\n{}", online::explain_offer(game)), Role::Muted));
    let text = screen.find_link().and_then(|link| draw_qr_code(&link, &paragraphs, canvas, area));
    let width = text.unwrap_or(area).width;
    let mut lines = wrap(&paragraphs, width, canvas);
    let offer = wrap(offer.as_slice(), width, canvas);
    if lines.len() + offer.len() <= text.unwrap_or(area).height.into() {
        lines.extend(offer);
    }
    let [text, message] = match text {
        Some(text) => [text, take_row(area, usize::from(area.height) - 1)],
        None => draw_scenery(title, lines.len() as u16, canvas, area),
    };
    canvas.announce_centred(text, lines);
    message
}

/// A link is broken only if it must be, since a terminal then no longer sees it as one.
fn wrap(paragraphs: &[Paragraph], width: u16, canvas: &Canvas) -> Vec<Line<'static>> {
    let wrap_one = |(text, role): &Paragraph| {
        let is_one_word = !text.contains(' ');
        canvas.wrap(text, *role, if is_one_word { width } else { width.min(WIDTH) })
    };
    paragraphs.iter().flat_map(wrap_one).collect()
}

/// Returns the places for so many rows of words, and for a message.
fn draw_scenery(title: &str, rows: u16, canvas: &mut Canvas, area: Rect) -> [Rect; 2] {
    let spare = FEWEST_TEXT_ROWS.saturating_sub(rows + 2);
    let [art, text, _, message] =
        stack(area, [scenery::measure(area, rows + 2 + spare, canvas), rows, 1, 1 + spare]);
    scenery::draw(title, canvas, art);
    [text, centre(message, LINE_WIDTH, message.height)]
}

/// Above the words, so that the link can stay in one line, or else beside them. Returns their place,
/// unless there is no room for both.
fn draw_qr_code(
    link: &str,
    paragraphs: &[Paragraph],
    canvas: &mut Canvas,
    area: Rect,
) -> Option<Rect> {
    let count_rows = |width: u16| wrap(paragraphs, width, canvas).len() as u16;
    let above = Size::new(area.width, area.height.saturating_sub(count_rows(area.width)));
    let beside = Size::new(area.width.saturating_sub(NARROWEST_TEXT + GAP), area.height);
    let (picture, [place, text]) = match QrPicture::fit(link, above, canvas) {
        Some(picture) => {
            let rows = (area.height - picture.size().height)
                .min(count_rows(area.width) + FEWEST_TEXT_ROWS / 2);
            let places = stack(area, [picture.size().height, rows]);
            (picture, places)
        }
        None => {
            let picture = QrPicture::fit(link, beside, canvas)?;
            let columns = [Constraint::Length(picture.size().width), Constraint::Max(WIDTH)];
            let places: [Rect; 2] =
                area.layout(&Layout::horizontal(columns).spacing(GAP).flex(Flex::Center));
            (count_rows(places[1].width) <= area.height).then_some((picture, places))?
        }
    };
    let Size { width, height } = picture.size();
    picture.draw(canvas, centre(place, width, height).as_position());
    Some(text)
}

/// A paragraph that starts with a line break has a blank row above it.
fn describe(screen: &LobbyScreen) -> Vec<Paragraph> {
    let (text, role) = match (&screen.stage, &screen.route) {
        (LobbyStage::Waiting(invitation), _) => return invite(screen, invitation),
        (LobbyStage::AskingAddress, _) => (
            "Type the address on your friend's screen, such as 192.168.1.20:7447".to_owned(),
            Role::Text,
        ),
        (LobbyStage::AskingCode(Some(stray)), _) => (online::suggest_word(stray), Role::Error),
        (LobbyStage::AskingCode(None), _) => {
            ("Type the number and the three words on your friend's screen".to_owned(), Role::Text)
        }
        (LobbyStage::Unanswered, _) => (
            format!(
                "{} Their screen may be asleep, so this goes on waiting...",
                online::NOBODY_ANSWERS
            ),
            Role::Warning,
        ),
        (LobbyStage::Failed(cause), _) => (cause.clone(), Role::Error),
        (LobbyStage::Connecting, Some(Route::Relay(url))) => {
            (format!("Connecting through {url}..."), Role::Text)
        }
        (LobbyStage::Connecting, _) => ("Connecting...".to_owned(), Role::Text),
    };
    vec![(format!("\n{text}"), role)]
}

fn invite(screen: &LobbyScreen, invitation: &Invitation) -> Vec<Paragraph> {
    let Invitation { code, addresses, .. } = invitation;
    let address =
        (!addresses.is_empty()).then(|| format!("Address: {}", addresses.iter().join(" or ")));
    let (status, role) = describe_wait(screen, invitation);
    let paragraphs = [
        Some((format!("\nCode: {code}"), Role::Key)),
        address.map(|text| (text, Role::Key)),
        screen.find_link().map(|link| (link, Role::Title)),
        Some((format!("\n{status}"), role)),
    ];
    paragraphs.into_iter().flatten().collect()
}

fn describe_wait(screen: &LobbyScreen, invitation: &Invitation) -> Paragraph {
    if let Some(failure) = &invitation.blockage {
        let cause = online::explain_blockage(failure);
        return (format!("{cause} Reconnecting; the code still holds."), Role::Warning);
    }
    match invitation.news {
        None if screen.find_link().is_some() => (
            "Send the link, or read out the code. Waiting for your friend...".to_owned(),
            Role::Text,
        ),
        Some(CodeNews::Copied) if screen.platform.is_browser() => {
            ("Paste it to your friend, and come back here.".to_owned(), Role::Good)
        }
        None => {
            ("Read this out to your friend. Waiting for them to join...".to_owned(), Role::Text)
        }
        Some(CodeNews::Copied) => (
            "Copied, if your terminal allows it. If not, select the code with Shift held."
                .to_owned(),
            Role::Good,
        ),
        Some(CodeNews::NewCode) => (
            "Three wrong tries ended the last code. Read out this new one.".to_owned(),
            Role::Warning,
        ),
        Some(CodeNews::WrongTry { tries_left }) => (
            format!("Someone has tried a wrong code: {} left.", count(tries_left, "attempt")),
            Role::Warning,
        ),
    }
}
