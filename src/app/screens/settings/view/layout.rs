//! Where the presets, the form, the preview and the words of the settings go.

use ratatui::layout::{Constraint, Layout, Rect, Size};

use super::field::ROW_WIDTH;
use crate::app::layout::{Shape, centre, split_bottom, split_left, split_top};
use crate::app::widgets::captain::PORTRAIT;

const WIDEST_TILES: u16 = 56;
const TILE_ROWS: u16 = 2;
/// What the preview and the explanation need, one above the other.
const ROWS_STACKED: u16 = 16;
const EXPLANATION_ROWS: u16 = 5;
const PICTURE: Size = Size::new(20, 10);

/// What there is to place.
#[derive(Clone, Copy)]
pub struct Form {
    pub presets: usize,
    pub fields: usize,
    pub has_captain: bool,
    pub footnote_rows: u16,
}

pub struct SettingsLayout {
    pub presets: Vec<Rect>,
    pub fields: Vec<Rect>,
    pub captain: Rect,
    pub picture: Rect,
    pub explanation: Rect,
    pub message: Rect,
}

impl SettingsLayout {
    pub fn arrange(form: Form, shape: Shape, area: Rect) -> Self {
        match shape {
            Shape::Wide => Self::list_rows(form, area),
            Shape::Narrow => Self::lay_tiles(form, area),
        }
    }

    fn list_rows(form: Form, area: Rect) -> Self {
        let [rest, message] = split_bottom(centre(area, 110, 34), 1);
        let [rest, explanation] = split_bottom(rest, 2);
        let [presets, rest] = split_top(split_top(rest, 1)[1], u16::from(form.presets > 0));
        let [left, picture] = split_left(split_top(rest, 1)[1], ROW_WIDTH, 2);
        let rows = form.fields as u16;
        let captain_rows = u16::from(form.has_captain) * (PORTRAIT.height + 2);
        let [fields, captain] = split_top(centre(left, left.width, rows + captain_rows), rows);
        Self {
            presets: Layout::horizontal(vec![Constraint::Fill(1); form.presets])
                .spacing(1)
                .split(presets)
                .to_vec(),
            fields: fields.rows().collect(),
            captain: split_left(split_top(captain, 2)[1], 0, 1)[1],
            picture,
            explanation,
            message,
        }
    }

    /// In two columns, which a finger can tell apart.
    fn lay_tiles(form: Form, area: Rect) -> Self {
        let area = centre(area, WIDEST_TILES, area.height);
        let [body, message] = split_bottom(area, form.footnote_rows.max(1));
        let measure = |count: usize| TILE_ROWS * count.div_ceil(2) as u16;
        let [presets, rest] = take_block(body, measure(form.presets));
        let [fields, rest] = take_block(rest, measure(form.fields));
        let [captain, rest] = take_block(rest, u16::from(form.has_captain) * PORTRAIT.height);
        let [picture, explanation] = match rest.height {
            ROWS_STACKED.. => split_bottom(rest, EXPLANATION_ROWS),
            rows => {
                let [picture, words] = split_left(rest, PICTURE.width, 1);
                [picture, split_top(words, rows.saturating_sub(PICTURE.height) / 2)[1]]
            }
        };
        Self {
            presets: place_tiles(form.presets, presets),
            fields: place_tiles(form.fields, fields),
            captain,
            picture,
            explanation,
            message,
        }
    }
}

/// So many rows, and the rest beyond a gap.
fn take_block(area: Rect, rows: u16) -> [Rect; 2] {
    let [block, rest] = split_top(area, rows);
    [block, split_top(rest, rows.min(1))[1]]
}

/// Down the left column and then down the right, as the keys go.
fn place_tiles(count: usize, block: Rect) -> Vec<Rect> {
    let columns = split_left(block, block.width / 2, block.width % 2).into_iter();
    let rows = columns.flat_map(|column| column.rows().step_by(TILE_ROWS.into()));
    rows.map(|row| Rect { height: TILE_ROWS, ..row }).take(count).collect()
}
