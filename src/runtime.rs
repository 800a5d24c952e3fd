//! The event loop: feeds the model messages, carries out its effects and draws it.

mod basic_colours;
mod clicks;
mod events;
mod input;
mod link_worker;
mod reader;
mod replies;
mod saver;
#[cfg(unix)]
mod signals;
mod speaker;
mod storage_thread;
mod storage_worker;
mod terminal;

use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Instant;

use anyhow::Result;

use self::clicks::Clicks;
use self::events::Event;
use self::speaker::Speaker;
use self::storage_thread::StorageThread;
pub use self::storage_worker::ExitReport;
use self::storage_worker::StorageWorker;
use self::terminal::FullScreen;
use crate::app::{Effect, FRAME_TIME, Gesture, Input, Message, Model};
use crate::storage::Home;
use crate::theme::ColourDepth;
use crate::view::Spots;

/// `exit_report` is filled in even if the terminal fails.
pub fn run(
    model: Model,
    home: &Home,
    depth: ColourDepth,
    exit_report: &mut ExitReport,
) -> Result<()> {
    let (sender, events) = mpsc::channel();
    #[cfg(unix)]
    signals::watch(&sender)?;
    let terminal = FullScreen::open(depth, input::watch(sender.clone()))?;
    let storage = StorageThread::start(StorageWorker::new(home, sender.clone()));
    let outcome = Runtime {
        model,
        storage: &storage,
        terminal,
        speaker: Speaker::default(),
        sender,
        events,
        spots: None,
        last_tick: None,
        clicks: Clicks::default(),
    }
    .run();
    *exit_report = storage.finish();
    outcome
}

struct Runtime<'run> {
    model: Model,
    terminal: FullScreen,
    speaker: Speaker,
    storage: &'run StorageThread,
    sender: Sender<Event>,
    events: Receiver<Event>,
    /// What can be clicked on the screen, while that still shows the model.
    spots: Option<Spots>,
    /// While something is animated.
    last_tick: Option<Instant>,
    clicks: Clicks,
}

impl Runtime<'_> {
    fn run(mut self) -> Result<()> {
        let mut flow = self.deliver(Message::Started)?;
        while flow.is_continue() {
            flow = match self.await_event().and_then(|event| self.handle(event)) {
                Err(_) if terminal::is_gone() => self.deliver(Message::Closed)?,
                outcome => outcome?,
            };
        }
        Ok(())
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

    fn handle(&mut self, event: Event) -> Result<ControlFlow<()>> {
        match event {
            Event::Message(message) => return self.deliver(message),
            Event::Mouse(Gesture::Hover, _) if self.spots.is_none() => {}
            Event::Mouse(gesture, position) => {
                let gesture = self.clicks.classify(gesture, position, Instant::now());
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

    fn deliver(&mut self, message: Message) -> Result<ControlFlow<()>> {
        self.spots = None;
        for effect in self.model.update(message, Instant::now()) {
            match effect {
                Effect::Quit => return Ok(ControlFlow::Break(())),
                #[cfg(unix)]
                Effect::Suspend => {
                    self.terminal.give_back();
                    signals::stop_group()?;
                }
                #[cfg(not(unix))]
                Effect::Suspend => {}
                Effect::Play(sound) => self.speaker.play(sound, &self.sender),
                Effect::Ring => self.terminal.ring_bell(),
                Effect::Store(request) => self.storage.send(request),
                Effect::Compute(computation) => {
                    let sender = self.sender.clone();
                    thread::spawn(move || sender.send(Event::Message(computation.run())).ok());
                }
            }
        }
        Ok(ControlFlow::Continue(()))
    }
}
