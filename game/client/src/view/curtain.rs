//! Hides a new world while its first sight is painted. All of it in one frame would be a hitch.

const OPENING_SECONDS: f32 = 0.2;

#[derive(Default)]
pub struct Curtain {
    /// From 0 when it is open to 1 when it hides everything.
    pub drawn: f32,
    /// Whether a pane has been left unpainted since the last update.
    is_held: bool,
}

impl Curtain {
    pub fn hold(&mut self) {
        (self.drawn, self.is_held) = (1.0, true);
    }

    pub fn is_shut(&self) -> bool {
        self.drawn >= 1.0
    }

    pub fn update(&mut self, seconds: f32) {
        if !std::mem::take(&mut self.is_held) {
            self.drawn = (self.drawn - seconds / OPENING_SECONDS).max(0.0);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_opens_only_after_a_frame_in_which_no_pane_held_it() {
        let mut curtain = Curtain::default();
        for _ in 0..3 {
            curtain.hold();
            curtain.update(1.0);
            assert!(curtain.is_shut());
        }
        curtain.update(OPENING_SECONDS / 2.0);
        assert_eq!(curtain.drawn, 0.5);
        curtain.update(1.0);
        assert_eq!(curtain.drawn, 0.0);
    }
}
