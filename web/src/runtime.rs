//! The event loop: feeds the model messages, carries out its effects and draws it.

use std::mem;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use battleship::app::{Effect, FRAME_TIME, Input, Message, Model, Work};
use battleship::workers::{RETRY_TIME, Replies, Workers};
use battleship_game::library::Library;
use battleship_game::threads::Threads;
use gloo_timers::callback::Timeout;
use gloo_utils::window;

use crate::back_button::{BackButton, Journey};
use crate::connection::{self, SocketConnection};
use crate::display::{CellGrid, Display};
use crate::editor::Editor;
use crate::environment::{BrowserClock, read_uptime};
use crate::events::{self, Event, TouchStage};
use crate::pointing::{self, Pointing};
use crate::speaker::Speaker;
use crate::store::{self, BrowserStore};
use crate::tasks::TaskRunner;
use crate::{address, clipboard, document, files, keyboard, launch};

struct Runtime {
    model: Model,
    display: Display,
    /// Whether the model has changed since it was drawn.
    is_stale: bool,
    editor: Editor,
    pointing: Pointing,
    back_button: BackButton,
    speaker: Speaker,
    tasks: TaskRunner,
    workers: Workers<SocketConnection>,
    waiting_work: Vec<Work>,
    /// While something is animated: the timer of the next frame, and when it was set.
    next_frame: Option<(Timeout, Duration)>,
    /// While saving fails.
    next_try: Option<Timeout>,
}

pub fn start(tasks: TaskRunner) -> Result<()> {
    let library = Library {
        store: Arc::new(BrowserStore::default()),
        clock: Arc::new(BrowserClock),
        threads: Threads::NONE,
    };
    let replies = Replies::new(|message| events::post(Event::Message(message)));
    let (model, effects) = Model::start(launch::prepare(&library)?);
    let mut runtime = Runtime {
        display: Display::new(&model),
        model,
        is_stale: true,
        editor: Editor::new(),
        pointing: Pointing::default(),
        back_button: BackButton::new(),
        speaker: Speaker::default(),
        tasks,
        workers: Workers::new(&library, SocketConnection::default(), replies),
        waiting_work: Vec::new(),
        next_frame: None,
        next_try: None,
    };
    runtime.carry_out(effects);
    watch_browser();
    events::serve(move || runtime.run());
    Ok(())
}

fn watch_browser() {
    keyboard::watch();
    pointing::watch();
    files::watch_chooser();
    connection::watch_for_waking();
    events::watch(&window(), "resize", || Event::Resized);
    events::watch(&window(), "popstate", || Event::Travelled);
    events::watch(&window(), "storage", || Event::StoreChanged);
}

impl Runtime {
    /// Draws only once every waiting event is handled, and sets no timer unless something needs one.
    fn run(&mut self) {
        if store::yield_if_taken_over() {
            return;
        }
        loop {
            while let Some(event) = events::take() {
                self.handle(event);
            }
            if !self.waiting_work.is_empty() {
                self.serve_work();
            } else if mem::take(&mut self.is_stale) {
                self.show();
            } else {
                return;
            }
        }
    }

    fn handle(&mut self, event: Event) {
        match event {
            Event::Message(message) => self.deliver(message),
            Event::Link(input) => self.workers.connection().feed(input),
            Event::Key(event) => {
                self.input(keyboard::claim(&event, &self.model, &self.editor).map(Input::Key))
            }
            Event::Edited => self.input(self.editor.read_edit(&self.model)),
            Event::Paste(text) => {
                self.editor.delete_selection();
                self.input(self.editor.read_edit(&self.model));
                self.input([Input::Paste(text)]);
            }
            Event::Mouse(gesture, point) => {
                let input = self.pointing.follow_mouse(gesture, point, &self.display);
                self.input(input);
            }
            Event::Touch(stage) => self.follow_finger(&stage),
            Event::Travelled => self.follow_journey(),
            Event::Resized => self.fit_window(),
            Event::FrameDue => self.tick(),
            Event::RetryDue => self.serve_work(),
            Event::ReadDue(long_read) => long_read(),
            Event::StoreChanged => {}
        }
    }

    /// A tap brings back a keyboard that was put away, and the first one brings the buttons.
    fn follow_finger(&mut self, stage: &TouchStage) {
        let pointer = self.model.pointer();
        let inputs = self.pointing.follow_finger(stage, &self.display, &self.model);
        self.input(inputs);
        if self.model.pointer() != pointer {
            self.fit_window();
        }
        if matches!(stage, TouchStage::Lifted) && self.model.typed_line().is_some() {
            self.editor.focus();
        }
    }

    fn follow_journey(&mut self) {
        match self.back_button.find_journey() {
            Journey::Back if self.model.depth() == 0 => self.back_button.leave_page(),
            Journey::Back => self.input([Input::Back]),
            Journey::Forward => {}
            Journey::NewLink => drop(window().location().reload()),
        }
    }

    fn fit_window(&mut self) {
        if CellGrid::fit(self.model.pointer()) != self.display.grid {
            self.display = Display::new(&self.model);
            self.is_stale = true;
        }
    }

    fn tick(&mut self) {
        if let Some((_, start_time)) = self.next_frame.take() {
            self.deliver(Message::Tick(read_uptime() - start_time));
        }
    }

    fn input(&mut self, inputs: impl IntoIterator<Item = Input>) {
        for input in inputs {
            self.deliver(Message::Input(input));
        }
    }

    fn deliver(&mut self, message: Message) {
        self.is_stale = true;
        for message in [Message::Clock(read_uptime()), message] {
            let effects = self.model.update(message);
            self.carry_out(effects);
        }
    }

    fn carry_out(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Work(work) => self.waiting_work.push(work),
                Effect::Task(task) => self.tasks.run(&task),
                Effect::Sound(sound) => self.speaker.play(sound),
                Effect::Ring => document::call_player(),
                Effect::Copy(text) => clipboard::share(&text, self.model.pointer()),
                Effect::ChooseFile => files::choose(),
                // The page has no key or command that asks for these.
                Effect::Suspend | Effect::Quit(_) => {}
            }
        }
    }

    /// Long reads wait until the frame has been shown.
    fn serve_work(&mut self) {
        for long_read in self.workers.serve(mem::take(&mut self.waiting_work)) {
            events::post_after(Duration::ZERO, Event::ReadDue(long_read)).forget();
        }
        self.next_try =
            self.workers.has_failed().then(|| events::post_after(RETRY_TIME, Event::RetryDue));
    }

    fn show(&mut self) {
        let next_frame = self.next_frame.take();
        let plan_frame = || (events::post_after(FRAME_TIME, Event::FrameDue), read_uptime());
        self.next_frame = self.model.is_animating().then(|| next_frame.unwrap_or_else(plan_frame));
        self.display.draw(&self.model);
        self.editor.follow(&self.model, &self.display);
        self.back_button.follow(self.model.depth());
        if !self.model.is_pairing() {
            address::drop_code();
        }
    }
}
