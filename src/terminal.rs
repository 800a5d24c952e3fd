//! The event loop: feeds the model messages, carries out its effects and draws it.

mod basic_colours;
mod colours;
mod connection;
mod events;
mod full_screen;
mod input;
mod keys;
mod page;
#[cfg(unix)]
mod signals;
mod speaker;
mod work_thread;

use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Instant;

use anyhow::Result;

use self::events::Event;
use self::full_screen::FullScreen;
use self::speaker::Speaker;
use self::work_thread::WorkThread;
use crate::app::theme::ColourDepth;
use crate::app::{
    Answer, Clicks, Effect, FRAME_TIME, Gesture, Input, Message, Model, ModelStart, Spots, Task,
};
use crate::arena::SeatedBot;
use crate::environment::THREADS;
use crate::storage::Home;
use crate::workers::{ExitReport, Replies};

pub use colours::{detect_colour_depth, find_required_theme};
#[cfg(test)]
pub use keys::list_pressed;
pub use page::has_page;

/// A warning to print once the screen is given back.
type Farewell = Option<String>;

/// `exit_report` is filled in even if the terminal fails.
pub fn run(
    start: ModelStart,
    home: Home,
    depth: ColourDepth,
    bot: Option<&SeatedBot>,
    exit_report: &mut ExitReport,
) -> Result<Farewell> {
    let (sender, events) = mpsc::channel();
    #[cfg(unix)]
    signals::watch(&sender)?;
    let terminal = FullScreen::open(depth, input::watch(sender.clone()))?;
    let reply_sender = sender.clone();
    let replies = Replies::new(move |message| drop(reply_sender.send(Event::Message(message))));
    let work = WorkThread::start(home, replies);
    let (model, effects) = Model::start(start);
    let outcome = Runtime {
        model,
        work: &work,
        bot,
        terminal,
        speaker: Speaker::default(),
        sender,
        events,
        spots: None,
        last_tick: None,
        clicks: Clicks::default(),
        start_time: Instant::now(),
    }
    .run(effects);
    *exit_report = work.finish();
    outcome
}

struct Runtime<'run> {
    model: Model,
    terminal: FullScreen,
    speaker: Speaker,
    work: &'run WorkThread,
    bot: Option<&'run SeatedBot>,
    sender: Sender<Event>,
    events: Receiver<Event>,
    /// What can be clicked on the screen, while that still shows the model.
    spots: Option<Spots>,
    /// While something is animated.
    last_tick: Option<Instant>,
    clicks: Clicks,
    start_time: Instant,
}

impl Runtime<'_> {
    fn run(mut self, first_effects: Vec<Effect>) -> Result<Farewell> {
        let mut flow = self.carry_out(first_effects)?;
        loop {
            if let ControlFlow::Break(farewell) = flow {
                return Ok(farewell);
            }
            flow = match self.await_event().and_then(|event| self.handle(event)) {
                Err(_) if full_screen::is_gone() => self.deliver(Message::Closed)?,
                outcome => outcome?,
            };
        }
    }

    /// Draws only once every waiting event is handled, and sleeps unless something is animated.
    fn await_event(&mut self) -> Result<Event> {
        if let Ok(event) = self.events.try_recv() {
            return Ok(event);
        }
        self.draw()?;
        self.last_tick =
            self.last_tick.or(Some(Instant::now())).filter(|_| self.model.is_animating());
        let Some(last_tick) = self.last_tick else { return Ok(self.events.recv()?) };
        let event = self.events.recv_timeout(FRAME_TIME.saturating_sub(last_tick.elapsed()));
        Ok(event.unwrap_or_else(|_| {
            let now = *self.last_tick.insert(Instant::now());
            Event::Message(Message::Tick(now - last_tick))
        }))
    }

    fn draw(&mut self) -> Result<&Spots> {
        let spots = match self.spots.take() {
            Some(spots) => spots,
            None => self.terminal.draw(&self.model)?,
        };
        Ok(self.spots.insert(spots))
    }

    fn handle(&mut self, event: Event) -> Result<ControlFlow<Farewell>> {
        match event {
            Event::Message(message) => return self.deliver(message),
            Event::Mouse(Gesture::Hover, _) if self.spots.is_none() => {}
            Event::Mouse(gesture, position) => {
                let gesture = self.clicks.classify(gesture, position, self.start_time.elapsed());
                let spot = self.draw()?.find(position);
                return self.deliver(Message::Input(Input::Mouse(gesture, spot)));
            }
            Event::Resized => self.spots = None,
            #[cfg(unix)]
            Event::Stopping => {
                self.terminal.give_back();
                signals::stop_process()?;
                return self.handle(Event::Continued);
            }
            #[cfg(unix)]
            Event::Continued => {
                self.terminal.take_again()?;
                self.spots = None;
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    fn deliver(&mut self, message: Message) -> Result<ControlFlow<Farewell>> {
        self.spots = None;
        let messages = [Message::Clock(self.start_time.elapsed()), message];
        let effects = messages.into_iter().flat_map(|message| self.model.update(message)).collect();
        self.carry_out(effects)
    }

    fn carry_out(&mut self, effects: Vec<Effect>) -> Result<ControlFlow<Farewell>> {
        for effect in effects {
            match effect {
                Effect::Quit(farewell) => return Ok(ControlFlow::Break(farewell)),
                #[cfg(unix)]
                Effect::Suspend => {
                    self.terminal.give_back();
                    signals::stop_group()?;
                }
                #[cfg(not(unix))]
                Effect::Suspend => {}
                Effect::Sound(sound) => self.speaker.play(sound, &self.sender),
                Effect::Ring => self.terminal.ring_bell(),
                // The terminal has no command that asks for it.
                Effect::ChooseFile => {}
                Effect::Copy(text) => self.terminal.copy(&text),
                Effect::Work(work) => self.work.send(work),
                Effect::Task(task) => self.run_aside(task),
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    fn run_aside(&self, task: Task) {
        let sender = self.sender.clone();
        let bot = self.bot.cloned();
        let run = move || match (task, bot) {
            (Task::Think(thinking), Some(bot)) => Answer::Decided(bot.decide(thinking)),
            (task, _) => task.run(THREADS),
        };
        thread::spawn(move || sender.send(Event::Message(Message::Answer(run()))).ok());
    }
}
