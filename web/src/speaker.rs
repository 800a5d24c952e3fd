//! Plays the game's sounds. The audio device is opened with the first.

use battleship::app::Message;
use battleship::app::sound::{MOST_WAITING, SAMPLE_RATE, SPACING, Sound};
use wasm_bindgen::JsValue;
use web_sys::AudioContext;

use crate::events::{self, Event};

#[derive(Default)]
pub struct Speaker {
    device: Option<Result<AudioContext, JsValue>>,
    /// On the device's clock, in seconds.
    free_time: f64,
}

impl Speaker {
    pub fn play(&mut self, sound: Sound) {
        let report = |_: &JsValue| events::post(Event::Message(Message::NoAudioDevice));
        let Ok(device) = self.device.get_or_insert_with(|| AudioContext::new().inspect_err(report))
        else {
            return;
        };
        let start_time = self.free_time.max(device.current_time());
        // A browser keeps it stopped until the page has had a key or a tap.
        device.resume().ok();
        if start_time - device.current_time() <= MOST_WAITING as f64 * SPACING.as_secs_f64() {
            self.free_time = start_time + SPACING.as_secs_f64();
            start(&sound.synthesise(), device, start_time).ok();
        }
    }
}

fn start(samples: &[f32], device: &AudioContext, time: f64) -> Result<(), JsValue> {
    let buffer = device.create_buffer(1, samples.len() as u32, SAMPLE_RATE as f32)?;
    buffer.copy_to_channel(samples, 0)?;
    let source = device.create_buffer_source()?;
    source.set_buffer(Some(&buffer));
    source.connect_with_audio_node(&device.destination())?;
    source.start_with_when(time)
}
