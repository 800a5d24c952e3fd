//! Sound through the system's own interface, where that needs nothing installed to build.

use std::num::NonZero;

use rodio::buffer::SamplesBuffer;
use rodio::{DeviceSinkBuilder, MixerDeviceSink};

use crate::app::sound::SAMPLE_RATE;

const RATE: NonZero<u32> = NonZero::new(SAMPLE_RATE).unwrap();

pub struct Output(MixerDeviceSink);

impl Output {
    /// Rodio would print its errors over the screen.
    pub fn open() -> Option<Self> {
        let builder = DeviceSinkBuilder::from_default_device().ok()?.with_error_callback(|_| {});
        let mut sink = builder.open_sink_or_fallback().ok()?;
        sink.log_on_drop(false);
        Some(Self(sink))
    }

    pub fn play(&mut self, samples: Vec<f32>) {
        self.0.mixer().add(SamplesBuffer::new(NonZero::<u16>::MIN, RATE, samples));
    }
}
