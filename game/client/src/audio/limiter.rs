//! The last stage of the mix: it turns a pile of sounds down just enough not to clip.

use kira::Frame;
use kira::effect::Effect;
use kira::info::Info;

/// Leaves room for a device that resamples.
const CEILING: f32 = 0.85;
/// The gain when nothing needs limiting, which sets how loud the whole game is.
const FULL_GAIN: f32 = 1.5;
/// Many cycles of the lowest thud, so that the gain does not follow the wave and distort it.
const RECOVERY_SECONDS: f32 = 0.25;

/// Unlike a compressor it has no attack time for a peak to slip through.
pub struct Limiter {
    gain: f32,
}

impl Default for Limiter {
    fn default() -> Self {
        Self { gain: FULL_GAIN }
    }
}

impl Effect for Limiter {
    fn process(&mut self, frames: &mut [Frame], dt: f64, _: &Info) {
        let recovery = dt as f32 / RECOVERY_SECONDS;
        for frame in frames {
            self.gain += (FULL_GAIN - self.gain) * recovery;
            let peak = frame.left.abs().max(frame.right.abs());
            if peak * self.gain > CEILING {
                self.gain = CEILING / peak;
            }
            *frame *= self.gain;
        }
    }
}
