//! Plays a curve as a tone that glides.

use std::cell::RefCell;
use wasm_bindgen::JsValue;
use web_sys::AudioContext;

const SECONDS: f64 = 3.0;
const LOUDNESS: f32 = 0.15;

thread_local! {
    static PLAYING: RefCell<Option<AudioContext>> = const { RefCell::new(None) };
}

/// Takes the place of any that is playing. `None` is a silence.
pub fn trace(pitches: &[Option<f64>]) -> Result<(), JsValue> {
    let context = AudioContext::new()?;
    if let Some(old) = PLAYING.replace(Some(context.clone())) {
        let _ = old.close()?;
    }
    let (tone, volume, start) = (context.create_oscillator()?, context.create_gain()?, context.current_time());
    volume.gain().set_value_at_time(0.0, start)?;
    for (index, pitch) in pitches.iter().chain([&None]).enumerate() {
        let time = start + SECONDS * (index + 1) as f64 / pitches.len() as f64;
        volume.gain().linear_ramp_to_value_at_time(pitch.map_or(0.0, |_| LOUDNESS), time)?;
        if let Some(pitch) = pitch {
            tone.frequency().linear_ramp_to_value_at_time(*pitch as f32, time)?;
        }
    }
    tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&context.destination())?;
    tone.start()?;
    tone.stop_with_when(start + SECONDS + 0.1)
}
