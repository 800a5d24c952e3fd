//! A duel's fleet by name, in the richest form that fits.

use battleship_engine::{Fleet, Placement};
use battleship_game::wording::ShipKind;
use itertools::Itertools;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Wrap};

use crate::app::board::ShipStyle;
use crate::app::board::pictures::draw_icon;
use crate::app::canvas::Canvas;
use crate::app::layout::text::pack_spans;
use crate::app::layout::{pack, take_row};
use crate::app::theme::Role;

const NARROWEST_WITH_HULLS: u16 = 20;
const ICON_ROWS: u16 = 2;
const ICON_SIDES: [u16; 2] = [4, 3];

/// The ships of one kind.
#[derive(Clone, Copy)]
struct ShipGroup {
    kind: ShipKind,
    size: usize,
    afloat: usize,
}

pub fn draw(fleet: Fleet, wrecks: &[(Placement, ShipKind)], canvas: &mut Canvas, area: Rect) {
    let kinds = ShipKind::assign(fleet.lengths(), |&length| length)
        .into_iter()
        .map(|(_, kind)| kind)
        .collect_vec();
    let muster = |&kind: &ShipKind| {
        let size = kinds.iter().filter(|&&other| other == kind).count();
        ShipGroup {
            kind,
            size,
            afloat: size.saturating_sub(wrecks.iter().filter(|wreck| wreck.1 == kind).count()),
        }
    };
    let groups = kinds.iter().unique().map(muster).collect_vec();
    let fits = |&side: &u16| {
        groups.iter().map(|group| group.measure(side, canvas) + 1).sum::<u16>() <= area.width + 1
    };
    match ICON_SIDES.into_iter().find(fits) {
        Some(side) if canvas.palette.is_some() && area.height > ICON_ROWS => {
            draw_icons(&groups, side, canvas, area)
        }
        _ if area.height <= 1 => draw_hulls(&groups, canvas, area),
        _ => draw_names(&groups, canvas, area),
    }
}

fn draw_icons(groups: &[ShipGroup], side: u16, canvas: &mut Canvas, mut area: Rect) {
    let used: u16 = groups.iter().map(|group| group.measure(side, canvas)).sum();
    let gap = ((area.width - used) / groups.len() as u16).clamp(1, 3);
    for group in groups {
        let style = if group.afloat == 0 { ShipStyle::Wreck } else { ShipStyle::Own };
        let place = Rect { width: group.measure(side, canvas), ..area };
        draw_icon(group.kind, style, side, canvas, place);
        canvas.write(take_row(place, ICON_ROWS.into()), group.name(canvas));
        area.x += place.width + gap;
    }
}

/// Where there is no room for them, each is a glyph and its length.
fn draw_hulls(groups: &[ShipGroup], canvas: &mut Canvas, area: Rect) {
    let ships = groups
        .iter()
        .flat_map(|group| (0..group.size).map(|index| (group.kind, index < group.afloat)));
    let arrange = |spell: &dyn Fn(String, u8) -> String| {
        let describe = |(kind, is_afloat): (ShipKind, bool)| {
            let (glyph, role) = find_look(is_afloat, canvas);
            canvas.span(spell(glyph, kind.length()), role)
        };
        pack_spans(ships.clone().map(describe).collect(), area.width, " ")
    };
    let hulls = arrange(&|glyph, length| glyph.repeat(length.into()));
    let lengths = arrange(&|glyph, length| format!("{glyph}{length}"));
    canvas.write(area, if hulls.len() <= area.height.into() { hulls } else { lengths });
}

fn find_look(is_afloat: bool, canvas: &Canvas) -> (String, Role) {
    let (state, role) = if is_afloat { (Role::Ship, Role::Text) } else { (Role::Hit, Role::Muted) };
    (canvas.theme.glyph(state).into(), role)
}

/// With a glyph for each part of a ship, if there is room.
fn draw_names(groups: &[ShipGroup], canvas: &mut Canvas, area: Rect) {
    let arrange = |draw_hull: &dyn Fn(ShipGroup, String) -> String| {
        let describe = |&group: &ShipGroup| {
            let (glyph, role) = find_look(group.afloat > 0, canvas);
            vec![canvas.span(draw_hull(group, glyph), role), group.name(canvas)]
        };
        pack(groups.iter().map(describe).collect(), area.width, 1, |spans| {
            spans.iter().map(Span::width).sum()
        })
    };
    let full = arrange(&|group, glyph| glyph.repeat(group.kind.length().into()) + " ");
    let brief = arrange(&|group, glyph| if group.afloat == 0 { glyph } else { String::new() });
    let fits = full.len() <= area.height.into() && area.width >= NARROWEST_WITH_HULLS;
    if !fits && brief.len() > area.height.into() {
        return draw_hulls(groups, canvas, area);
    }
    let join = |row: Vec<Vec<Span<'static>>>| Line::from(row.join(&Span::from(" ")));
    let lines = if fits { full } else { brief }.into_iter().map(join).collect_vec();
    canvas.render(Paragraph::new(lines).wrap(Wrap { trim: true }), area);
}

impl ShipGroup {
    fn name(self, canvas: &Canvas) -> Span<'static> {
        match self {
            Self { afloat: 0, .. } => canvas.span(self.kind.to_string(), Role::Muted).crossed_out(),
            Self { size: 1, .. } => canvas.span(self.kind.to_string(), Role::Text),
            _ => canvas.span(format!("{}×{}", self.afloat, self.kind), Role::Text),
        }
    }

    /// The width of its icon and its name, which stays the same as ships sink.
    fn measure(self, side: u16, canvas: &Canvas) -> u16 {
        let name = Self { afloat: self.size, ..self }.name(canvas);
        (side * u16::from(self.kind.length())).max(name.width() as u16)
    }
}
