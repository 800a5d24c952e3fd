//! Pasted text goes into an open line, and never acts as keys.

use super::Model;
use crate::app::input::ScreenInput;
use crate::app::keys::Command;
use crate::app::overlay::Overlay;
use crate::app::play::Play;
use crate::app::request::Notice;

const LEFT_OUT: &str = "The rest of the paste was left out.";

impl Model {
    pub(super) fn paste(&mut self, text: &str) {
        let (line, text) = match &mut self.overlay {
            Some(Overlay::Line(line)) => (line, text.to_owned()),
            Some(Overlay::Chat(line)) => (line, text.replace(['\r', '\n'], " ")),
            _ => return self.hint_at_line(),
        };
        match line.paste(&text) {
            Err(refusal) => self.notice = Some(refusal.into()),
            Ok(lines) if lines.is_empty() => {}
            Ok(lines) => {
                if line.text().is_empty() {
                    self.overlay = None;
                }
                self.send_pasted(lines);
            }
        }
    }

    /// Once a line is refused or the turn is another's, the lines after it are not what was meant.
    pub(super) fn stop_paste(&mut self) {
        let had_lines = self.play.as_mut().is_some_and(Play::drop_pasted);
        let is_rest =
            |overlay: &mut _| matches!(overlay, Overlay::Line(line) if line.is_rest_of_paste);
        if self.overlay.take_if(is_rest).is_some() || had_lines {
            self.report_left_out();
        }
    }

    /// Outside a game, a line asks for one thing.
    fn send_pasted(&mut self, mut lines: Vec<String>) {
        if let Some(play) = self.play.as_mut().filter(|_| self.screens.top().is_of_game()) {
            return play.queue_pasted(lines);
        }
        let has_more = self.overlay.take().is_some() || lines.len() > 1;
        self.dispatch(ScreenInput::Typed(lines.swap_remove(0)));
        if has_more {
            self.report_left_out();
        }
    }

    fn report_left_out(&mut self) {
        match &mut self.notice {
            Some(Notice::Warning(text) | Notice::Error(text)) => {
                *text = format!("{text} {LEFT_OUT}")
            }
            None => self.warn(LEFT_OUT),
        }
    }

    fn hint_at_line(&mut self) {
        if self.is_at_handoff() {
            return;
        }
        let can_type = self.commands().iter().any(|entry| entry.commands == [Command::Type]);
        let key = self.settings.config.keymap.keys(Command::Type)[0];
        self.warn(match can_type {
            true => {
                format!("Pasted text goes into a typed line. Press {key} to open one, then paste.")
            }
            false => "Pasted text does nothing here.".to_owned(),
        });
    }
}
