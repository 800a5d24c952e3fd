use battleship_game::text::count;
use battleship_game::wording::online;
use battleship_net::Route;
use itertools::Itertools;
use ratatui::layout::Rect;

use super::state::{CodeNews, Invitation, LobbyScreen, LobbyStage};
use crate::app::canvas::Canvas;
use crate::app::layout::{centre, stack};
use crate::app::theme::Role;
use crate::app::widgets::{header, scenery};

const WIDTH: u16 = 76;
const LINE_WIDTH: u16 = 44;
/// Beneath the scenery. It gives way to words that need more.
const FEWEST_TEXT_ROWS: u16 = 11;

pub fn draw(screen: &LobbyScreen, canvas: &mut Canvas, area: Rect) -> Rect {
    let title = if screen.game().is_some() { "Host a game" } else { "Join a game" };
    let area = header::draw(canvas, area, title);
    let notice =
        screen.relay_notice.iter().map(|text| (format!("\nThe relay says: {text}"), Role::Muted));
    let paragraphs = notice.chain(describe(screen)).collect_vec();
    let lines =
        paragraphs.iter().flat_map(|(text, role)| canvas.wrap(text, *role, WIDTH)).collect_vec();
    let rows = lines.len() as u16;
    let spare = FEWEST_TEXT_ROWS.saturating_sub(rows + 2);
    let [art, text, _, message] =
        stack(area, [scenery::measure(area, rows + 2 + spare, canvas), rows, 1, 1 + spare]);
    scenery::draw(title, canvas, art);
    canvas.write_centred(text, lines);
    centre(message, LINE_WIDTH, message.height)
}

/// A paragraph that starts with a line break has a blank row above it.
fn describe(screen: &LobbyScreen) -> Vec<(String, Role)> {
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
        (LobbyStage::Failed(cause), _) => (cause.clone(), Role::Error),
        (LobbyStage::Connecting, Some(Route::Relay(url))) => {
            (format!("Connecting through {url}..."), Role::Text)
        }
        (LobbyStage::Connecting, _) => ("Connecting...".to_owned(), Role::Text),
    };
    vec![(format!("\n{text}"), role)]
}

fn invite(screen: &LobbyScreen, invitation: &Invitation) -> Vec<(String, Role)> {
    let Invitation { code, addresses, .. } = invitation;
    let address =
        (!addresses.is_empty()).then(|| format!("Address: {}", addresses.iter().join(" or ")));
    let (status, role) = describe_wait(invitation);
    let paragraphs = [
        Some((format!("\nCode: {code}"), Role::Key)),
        address.map(|text| (text, Role::Key)),
        Some((format!("\n{status}"), role)),
        screen.game().map(|game| (format!("\n{}", online::explain_offer(game)), Role::Muted)),
    ];
    paragraphs.into_iter().flatten().collect()
}

fn describe_wait(invitation: &Invitation) -> (String, Role) {
    if let Some(failure) = &invitation.blockage {
        let cause = online::explain_blockage(failure);
        return (format!("{cause} Reconnecting; the code still holds."), Role::Warning);
    }
    match invitation.news {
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
