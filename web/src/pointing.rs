//! The mouse, its wheel and the finger.

use battleship::app::{Clicks, Finger, Gesture, Input, Model};
use gloo_utils::window;
use ratatui::layout::Position;
use web_sys::{HtmlElement, MouseEvent, TouchEvent, WheelEvent};

use crate::display::Display;
use crate::document::find;
use crate::environment::read_uptime;
use crate::events::{self, Event, Point, TouchStage, listen};

/// In CSS pixels: how far a finger may wander and still tap, and how far the wheel turns for one step.
const TAP_RADIUS: f64 = 10.0;
const WHEEL_STEP: f64 = 40.0;
const LEFT_BUTTON: i16 = 0;
const RIGHT_BUTTON: i16 = 2;

#[derive(Default)]
pub struct Pointing {
    clicks: Clicks,
    hovered: Option<Position>,
    contact: Option<Contact>,
}

struct Contact {
    finger: Finger,
    /// Where it landed, until it has left there.
    landing: Option<Point>,
}

pub fn watch() {
    let surface: HtmlElement = find("surface");
    watch_mouse(&surface);
    watch_wheel(&surface);
    watch_finger(&surface);
}

impl Pointing {
    /// `None` for a move within one cell.
    pub fn follow_mouse(
        &mut self,
        gesture: Gesture,
        point: Point,
        display: &Display,
    ) -> Option<Input> {
        let position = display.grid.locate(point);
        let has_moved = self.hovered.replace(position) != Some(position);
        let gesture = self.clicks.classify(gesture, position, read_uptime());
        (has_moved || gesture != Gesture::Hover)
            .then(|| Input::Mouse(gesture, display.spots.find(position)))
    }

    pub fn follow_finger(
        &mut self,
        stage: &TouchStage,
        display: &Display,
        model: &Model,
    ) -> Vec<Input> {
        let touches = match (stage, self.contact.take()) {
            (&TouchStage::Landed(point), _) => {
                let finger = Finger::land(display.grid.locate(point), &display.spots);
                self.contact = Some(Contact { finger, landing: Some(point) });
                Vec::new()
            }
            (&TouchStage::Moved(point), Some(contact)) => {
                let Contact { finger, landing } = self.contact.insert(contact);
                landing.take_if(|start| {
                    f64::hypot(point.left - start.left, point.top - start.top) > TAP_RADIUS
                });
                match landing {
                    Some(_) => Vec::new(),
                    None => finger.slide(display.grid.locate(point), &display.spots, model),
                }
            }
            (TouchStage::Lifted, Some(contact)) => {
                Vec::from_iter(contact.finger.lift(&mut self.clicks, read_uptime()))
            }
            _ => Vec::new(),
        };
        touches.into_iter().map(Input::Touch).collect()
    }
}

/// A click must not take the focus from the editor, nor a right one open the browser's menu.
fn watch_mouse(surface: &HtmlElement) {
    listen(surface, "mousedown", |event: &MouseEvent| {
        let gesture = match event.button() {
            LEFT_BUTTON => Gesture::Click,
            RIGHT_BUTTON => Gesture::RightClick,
            _ => return None,
        };
        event.prevent_default();
        window().focus().ok();
        Some(report_mouse(gesture, event))
    })
    .forget();
    listen(surface, "mousemove", |event| Some(report_mouse(Gesture::Hover, event))).forget();
    listen(surface, "mouseup", |event: &MouseEvent| {
        (event.button() == LEFT_BUTTON).then(|| report_mouse(Gesture::Release, event))
    })
    .forget();
    listen(surface, "contextmenu", |event: &MouseEvent| {
        event.prevent_default();
        None
    })
    .forget();
}

/// With Ctrl it is the browser's zoom.
fn watch_wheel(surface: &HtmlElement) {
    let mut distance = 0.0;
    listen(surface, "wheel", move |event: &WheelEvent| {
        distance += if event.ctrl_key() { 0.0 } else { event.delta_y() };
        (distance.abs() >= WHEEL_STEP).then(|| {
            let is_upward = std::mem::take(&mut distance) < 0.0;
            report_mouse(if is_upward { Gesture::WheelUp } else { Gesture::WheelDown }, event)
        })
    })
    .forget();
}

/// Two fingers are the browser's zoom. One must not be passed off as a mouse afterwards.
fn watch_finger(surface: &HtmlElement) {
    let report = |event: &TouchEvent, stage: fn(Point) -> TouchStage| {
        let touch = event.touches().get(0).filter(|_| event.touches().length() == 1);
        let point =
            touch.map(|touch| Point { left: touch.page_x().into(), top: touch.page_y().into() });
        Some(Event::Touch(point.map_or(TouchStage::Cancelled, stage)))
    };
    listen(surface, "touchstart", move |event| report(event, TouchStage::Landed)).forget();
    listen(surface, "touchmove", move |event| report(event, TouchStage::Moved)).forget();
    listen(surface, "touchend", |event: &TouchEvent| {
        if event.cancelable() {
            event.prevent_default();
        }
        Some(Event::Touch(TouchStage::Lifted))
    })
    .forget();
    events::watch(surface, "touchcancel", || Event::Touch(TouchStage::Cancelled));
}

fn report_mouse(gesture: Gesture, event: &MouseEvent) -> Event {
    Event::Mouse(gesture, Point { left: event.page_x().into(), top: event.page_y().into() })
}
