//! Keeps the two peers level. The one who is ahead does all the guessing, so it slows a little
//! while the other speeds up, by too little to notice. No tick is ever skipped.

use ggrs::Frame;

/// The share by which a tick is lengthened for each tick of lead, and the most that it is.
const GAIN: f32 = 0.006;
const MAX_STRETCH: f32 = 0.06;
/// How much one packet moves the estimate. Jitter averages out over about a third of a second.
const SMOOTHING: f32 = 0.05;

#[derive(Default)]
pub(crate) struct Pace {
    /// How far ahead we seem: our frame, less the partner's in the packet that came last.
    apparent_lead: i8,
    true_lead: f32,
}

impl Pace {
    /// Each side seems ahead by the time that a packet takes. Half the difference is the truth.
    pub fn observe(&mut self, our_frame: Frame, their_frame: Frame, their_apparent_lead: i8) {
        self.apparent_lead = our_frame.saturating_sub(their_frame).clamp(-127, 127) as i8;
        let lead = (f32::from(self.apparent_lead) - f32::from(their_apparent_lead)) / 2.0;
        self.true_lead += (lead - self.true_lead) * SMOOTHING;
    }

    pub fn apparent_lead(&self) -> i8 {
        self.apparent_lead
    }

    /// How long the next tick should be, where 1 is a sixtieth of a second.
    pub fn stretch(&self) -> f32 {
        1.0 + (self.true_lead * GAIN).clamp(-MAX_STRETCH, MAX_STRETCH)
    }
}
