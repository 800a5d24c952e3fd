//! Paints a frame on the canvas. Half blocks are the pixels of a small picture, which is enlarged.

use gloo_utils::body;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::style::Modifier;
use unicode_width::UnicodeWidthStr;
use wasm_bindgen::{Clamped, JsCast, JsValue, UnwrapThrowExt};
use web_sys::{CanvasRenderingContext2d, Element, HtmlCanvasElement, ImageData};

use super::colours::{CellColours, Colour};
use super::grid::CellGrid;
use super::shapes::{Patch, list_patches};
use crate::document::{create, find, set_style};

const FONTS: &str = r#"ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace"#;
/// The width of a letter in those, as a share of the font's size.
const LETTER_WIDTH: f64 = 0.6;
/// As a share of a cell's height.
const BASELINE: f64 = 0.76;
const CHANNELS: usize = 4;

pub struct Painter {
    grid: CellGrid,
    screen: CanvasRenderingContext2d,
    /// Two pixels for each cell.
    halves: Vec<u8>,
    small_canvas: HtmlCanvasElement,
    page_colour: Option<Colour>,
    /// What the canvas was last set to, which is slow to set again.
    ink: Option<Colour>,
    weight: Option<&'static str>,
}

impl Painter {
    pub fn new(grid: CellGrid) -> Self {
        let canvas: HtmlCanvasElement = find("picture");
        canvas.set_width(u32::from(grid.size.width) * grid.cell_width as u32);
        canvas.set_height(u32::from(grid.size.height) * grid.cell_height() as u32);
        grid.place(&canvas, grid.area());
        let screen = open_context(&canvas);
        screen.set_image_smoothing_enabled(false);
        screen.set_text_align("center");
        let small_canvas: HtmlCanvasElement = create("canvas");
        small_canvas.set_width(grid.size.width.into());
        small_canvas.set_height(2 * u32::from(grid.size.height));
        let halves = vec![u8::MAX; 2 * CHANNELS * grid.area().area() as usize];
        Self { grid, screen, halves, small_canvas, page_colour: None, ink: None, weight: None }
    }

    /// Each of the `changes` is a part of one row.
    pub fn paint(&mut self, frame: &Buffer, changes: &[Rect]) {
        self.colour_page(CellColours::new(&frame[Position::ORIGIN]).ground);
        let positions = || changes.iter().flat_map(|change| change.positions());
        for position in positions() {
            self.colour_halves(frame, position);
        }
        self.enlarge_halves(changes).expect_throw("the picture has the size of its canvas");
        for position in positions() {
            self.write_symbol(&frame[position], position);
        }
    }

    /// The margins, and the browser's own bars.
    fn colour_page(&mut self, colour: Colour) {
        if self.page_colour.replace(colour) != Some(colour) {
            set_style(&body(), "background", &colour.spell());
            find::<Element>("bar-colour").set_attribute("content", &colour.spell()).ok();
        }
    }

    /// A wide letter lends its colour to the cell that it covers.
    fn colour_halves(&mut self, frame: &Buffer, position: Position) {
        let before = frame.cell((position.x.wrapping_sub(1), position.y));
        let cell = before.filter(|cell| cell.symbol().width() > 1).unwrap_or(&frame[position]);
        let colours = CellColours::new(cell);
        let halves = colours.find_halves(cell.symbol()).unwrap_or([colours.ground; 2]);
        for (row, Colour(channels)) in (2 * usize::from(position.y)..).zip(halves) {
            let start =
                CHANNELS * (row * usize::from(self.grid.size.width) + usize::from(position.x));
            self.halves[start..start + channels.len()].copy_from_slice(&channels);
        }
    }

    fn enlarge_halves(&self, changes: &[Rect]) -> Result<(), JsValue> {
        let picture = ImageData::new_with_u8_clamped_array(
            Clamped(&self.halves),
            self.grid.size.width.into(),
        )?;
        open_context(&self.small_canvas).put_image_data(&picture, 0.0, 0.0)?;
        let scale = self.grid.cell_width;
        for change in changes {
            let [left, top, width, height] =
                [change.x, 2 * change.y, change.width, 2].map(f64::from);
            self.screen
                .draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                    &self.small_canvas,
                    left,
                    top,
                    width,
                    height,
                    scale * left,
                    scale * top,
                    scale * width,
                    scale * height,
                )?;
        }
        Ok(())
    }

    fn write_symbol(&mut self, cell: &Cell, position: Position) {
        let colours = CellColours::new(cell);
        if colours.find_halves(cell.symbol()).is_some() {
            return;
        }
        if self.ink.replace(colours.ink) != Some(colours.ink) {
            self.screen.set_fill_style_str(&colours.ink.spell());
        }
        let place = Patch {
            left: f64::from(position.x) * self.grid.cell_width,
            top: f64::from(position.y) * self.grid.cell_height(),
            width: cell.symbol().width() as f64 * self.grid.cell_width,
            height: self.grid.cell_height(),
        };
        match list_patches(cell.symbol(), self.grid.cell_width) {
            Some(patches) => patches.into_iter().for_each(|patch| self.fill(patch, place)),
            None => self.write_letter(cell, place),
        }
    }

    fn write_letter(&mut self, cell: &Cell, place: Patch) {
        let weight = if cell.modifier.contains(Modifier::BOLD) { "bold" } else { "normal" };
        if self.weight.replace(weight) != Some(weight) {
            let size = (self.grid.cell_width / LETTER_WIDTH).floor();
            self.screen.set_font(&format!("{weight} {size}px {FONTS}"));
        }
        let baseline = (BASELINE * place.height).round();
        let middle = place.left + place.width / 2.0;
        self.screen
            .fill_text_with_max_width(
                cell.symbol(),
                middle,
                place.top + baseline,
                place.width + 1.0,
            )
            .ok();
        if cell.modifier.contains(Modifier::UNDERLINED) {
            let height = (place.height / 18.0).ceil();
            self.fill(Patch { left: 0.0, top: baseline + height, height, ..place }, place);
        }
    }

    fn fill(&self, patch: Patch, place: Patch) {
        self.screen.fill_rect(
            place.left + patch.left,
            place.top + patch.top,
            patch.width,
            patch.height,
        );
    }
}

fn open_context(canvas: &HtmlCanvasElement) -> CanvasRenderingContext2d {
    canvas
        .get_context("2d")
        .ok()
        .flatten()
        .expect_throw("a canvas can be drawn on")
        .unchecked_into()
}
