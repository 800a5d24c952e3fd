//! A frame being drawn: text in the theme's styles, and the spots that the mouse can point at.

#[cfg(test)]
pub mod misfits;

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, BorderType, Clear, StatefulWidget, Widget};

use super::input::{Pointer, Spot};
use super::keys::{Command, Entry, Keymap};
use super::layout::{Shape, centre};
use super::settings::{Settings, Switch};
use super::spots::Spots;
use super::theme::{Palette, Role, Theme};

/// Everything drawn is clipped to the frame.
pub struct Canvas<'frame> {
    buffer: &'frame mut Buffer,
    pub keymap: &'frame Keymap,
    pub theme: &'frame Theme,
    /// `None` while boards are drawn in symbols.
    pub palette: Option<&'frame Palette>,
    pub is_shaded: bool,
    /// What a header starts with, in place of the name of the game.
    pub badge: Option<(&'static str, Role)>,
    /// What the mouse rests on, while it is in use.
    pub pointed: Option<Spot>,
    pub pointer: Pointer,
    /// Those of the screen, whatever lies over it.
    pub commands: Vec<Entry>,
    /// Whether a line is being typed, and no notice covers it.
    pub is_typing: bool,
    spots: Spots,
}

impl<'frame> Canvas<'frame> {
    pub fn new(buffer: &'frame mut Buffer, settings: &'frame Settings) -> Self {
        let theme = settings.themes.current();
        buffer.set_style(buffer.area, theme.style(Role::Text));
        Self {
            buffer,
            keymap: &settings.config.keymap,
            theme,
            palette: settings.palette(),
            is_shaded: settings.is_on(Switch::Shading),
            badge: None,
            pointed: None,
            pointer: Pointer::default(),
            commands: Vec::new(),
            is_typing: false,
            spots: Spots::default(),
        }
    }

    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    pub fn shape(&self) -> Shape {
        Shape::choose(self.area().as_size())
    }

    pub fn finish(self) -> Spots {
        self.theme.substitute(self.buffer);
        self.spots
    }

    pub fn span(&self, text: impl Into<String>, role: Role) -> Span<'static> {
        Span::styled(text.into(), self.theme.style(role))
    }

    pub fn wrap(&self, text: &str, role: Role, width: u16) -> Vec<Line<'static>> {
        #[cfg(test)]
        misfits::check_words(text, width);
        textwrap::wrap(text, usize::from(width).max(1))
            .into_iter()
            .map(|line| self.span(line, role).into())
            .collect()
    }

    /// The name of the first key of a command.
    pub fn name_key(&self, command: Command) -> String {
        self.keymap.keys(command)[0].to_string()
    }

    /// What a sentence calls the key of a command, or its button.
    pub fn name_control(&self, command: Command) -> String {
        let entry = self.commands.iter().find(|entry| entry.commands == [command]);
        match (self.pointer, entry) {
            (Pointer::Finger, Some(entry)) => format!("\"{}\"", entry.label),
            _ => self.name_key(command),
        }
    }

    pub fn write<'text>(&mut self, area: Rect, text: impl Into<Text<'text>>) {
        let text = text.into();
        #[cfg(test)]
        misfits::check_text(&text, area, self.buffer);
        self.render(text, area);
    }

    pub fn render(&mut self, widget: impl Widget, area: Rect) {
        widget.render(area, self.buffer);
    }

    pub fn render_with<W: StatefulWidget<State: Sized>>(
        &mut self,
        widget: W,
        mut state: W::State,
        area: Rect,
    ) {
        widget.render(area.intersection(self.buffer.area), self.buffer, &mut state);
    }

    pub fn announce_centred(&mut self, area: Rect, lines: Vec<Line>) {
        let area = centre(area, area.width, lines.len() as u16);
        self.announce(area, Text::from(lines).centered());
    }

    pub fn put(&mut self, position: Position, symbol: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut(position) {
            cell.set_char(symbol).set_style(style);
        }
    }

    pub fn clear(&mut self, area: Rect) {
        Clear.render(area, self.buffer);
        self.buffer.set_style(area, self.theme.style(Role::Text));
    }

    /// Also puts what was there out of the mouse's reach.
    pub fn cover(&mut self, area: Rect) {
        self.clear(area);
        self.spots.cover(area);
    }

    /// Draws a titled box, and returns its inside.
    pub fn frame(&mut self, area: Rect, title: &str) -> Rect {
        let block = Block::bordered()
            .border_type(BorderType::Thick)
            .border_style(self.theme.style(Role::ActiveBorder))
            .title(self.span(format!(" {title} "), Role::Title));
        let inside = block.inner(area);
        block.render(area, self.buffer);
        inside
    }

    pub fn add_spot(&mut self, area: Rect, spot: Spot) {
        self.spots.targets.push((area, spot));
    }

    /// Writes news, which is also read out to those who can't see it.
    pub fn announce<'text>(&mut self, area: Rect, text: impl Into<Text<'text>>) {
        let text = text.into();
        self.spots.news.push(text.to_string().split_whitespace().join(" "));
        self.write(area, text);
    }

    pub fn mark_typed_line(&mut self, area: Rect) {
        self.spots.typed_line = Some(area);
    }
}
