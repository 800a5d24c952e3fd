//! Where the form, the preview and the words of the settings go.

use itertools::Itertools;
use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};

use super::field::ROW_WIDTH;
use crate::app::layout::{Shape, centre, split_bottom, split_left, split_top};
use crate::app::screens::settings::setting::{Section, Setting};

const WIDEST_TILES: u16 = 56;
const TILE_ROWS: u16 = 2;
/// What the preview and the explanation need, side by side and one above the other.
const ROWS_BESIDE: u16 = 11;
const ROWS_STACKED: u16 = 16;
const EXPLANATION_ROWS: u16 = 5;
const PICTURE: Size = Size::new(20, 10);

pub struct SettingsLayout {
    pub headings: Vec<(Section, Rect)>,
    /// One for each setting.
    pub fields: Vec<Rect>,
    pub picture: Rect,
    pub explanation: Rect,
    pub message: Rect,
}

impl SettingsLayout {
    pub fn arrange(rows: &[Setting], footnote_rows: u16, shape: Shape, area: Rect) -> Self {
        let sections = rows.chunk_by(|first, second| first.section() == second.section());
        let sections = sections.collect_vec();
        match shape {
            Shape::Wide => Self::list_rows(&sections, area),
            Shape::Narrow => Self::lay_tiles(&sections, footnote_rows, area),
        }
    }

    fn list_rows(sections: &[&[Setting]], area: Rect) -> Self {
        let [rest, message] = split_bottom(centre(area, 150, 46), 1);
        let [rest, explanation] = split_bottom(rest, 2);
        let [top, _] = split_bottom(rest, 1);
        let [form, picture] = split_left(top, ROW_WIDTH, 2);
        let heights = sections.iter().map(|section| section.len() as u16 + 1).collect_vec();
        let blocks = place_blocks(&heights, form);
        let fields = blocks.iter().flat_map(|block| block.rows().skip(1)).collect();
        Self { headings: place_headings(sections, &blocks), fields, picture, explanation, message }
    }

    /// Each section is two columns of tiles, which a finger can tell apart.
    fn lay_tiles(sections: &[&[Setting]], footnote_rows: u16, area: Rect) -> Self {
        let area = centre(area, WIDEST_TILES, area.height);
        let measure = |section: &&[Setting]| 1 + TILE_ROWS * section.len().div_ceil(2) as u16;
        let heights = sections.iter().map(measure).collect_vec();
        let form_rows: u16 = heights.iter().sum();
        let gap_rows = heights.len() as u16;
        let [body, _] = split_bottom(area, footnote_rows);
        let has_gaps = form_rows + gap_rows + ROWS_BESIDE <= body.height;
        let [form, rest] = split_top(body, form_rows + if has_gaps { gap_rows } else { 0 });
        let blocks = place_blocks(&heights, form);
        let tiles = sections.iter().zip(&blocks);
        let fields =
            tiles.flat_map(|(section, &block)| place_tiles(section.len(), block)).collect();
        let [_, rest] = split_top(rest, u16::from(rest.height >= ROWS_BESIDE));
        let [picture, explanation] = match rest.height {
            ROWS_STACKED.. => split_bottom(rest, EXPLANATION_ROWS),
            rows => {
                let [picture, words] = split_left(rest, PICTURE.width, 1);
                [picture, split_top(words, rows.saturating_sub(PICTURE.height) / 2)[1]]
            }
        };
        let [_, message] = split_bottom(area, footnote_rows.max(1));
        Self { headings: place_headings(sections, &blocks), fields, picture, explanation, message }
    }
}

/// With a row between each two, if there is room.
fn place_blocks(heights: &[u16], area: Rect) -> Vec<Rect> {
    let gap = u16::from(heights.iter().sum::<u16>() + heights.len() as u16 <= area.height + 1);
    let constraints = heights.iter().copied().map(Constraint::Length);
    Layout::vertical(constraints).spacing(gap).flex(Flex::Center).split(area).to_vec()
}

fn place_headings(sections: &[&[Setting]], blocks: &[Rect]) -> Vec<(Section, Rect)> {
    let place =
        |(section, &block): (&&[Setting], _)| (section[0].section(), split_top(block, 1)[0]);
    sections.iter().zip(blocks).map(place).collect()
}

/// Down the left column and then down the right, as the keys go.
fn place_tiles(count: usize, block: Rect) -> impl Iterator<Item = Rect> {
    let [_, tiles] = split_top(block, 1);
    let columns = split_left(tiles, tiles.width / 2, tiles.width % 2).into_iter();
    let rows = columns.flat_map(|column| column.rows().step_by(TILE_ROWS.into()));
    rows.map(|row| Rect { height: TILE_ROWS, ..row }).take(count)
}
