//! Karma made visible: a halo, or a small storm cloud, that follows a hero and grows with it.

use crate::view::Scene;
use macroquad::prelude::*;
use wishfall_sim::{Condition, Hero};

/// The karma, either way, from which each frame of `karma` shows.
const GRADES: [u32; 4] = [4, 21, 50, 85];
const OVER_THE_HEAD: f32 = 3.0;
/// It lags behind, but never by more than this.
const LEASH: f32 = 5.0;
const LAG_LEFT_AFTER_A_SECOND: f32 = 0.000_001;

#[derive(Default)]
pub struct Aura {
    at: Vec2,
}

impl Aura {
    pub fn follow(&mut self, scene: &Scene, crown: Vec2, clock: f32, seconds: f32) {
        let home = crown - Vec2::Y * (OVER_THE_HEAD + (clock * 2.4).sin());
        let leash = if scene.reduced_motion { 0.0 } else { LEASH };
        let lag = (self.at - home) * LAG_LEFT_AFTER_A_SECOND.powf(seconds);
        self.at = home + lag.clamp_length_max(leash);
    }

    pub fn draw(&self, scene: &Scene, hero: Hero) {
        let state = scene.state;
        // It would lie over Gable.
        let is_beneath = hero == Hero::Pip
            && (Hero::BOTH.into_iter().any(|hero| state.is_carried(hero))
                || state.gable.is(Condition::RIDING));
        if let Some(grade) = grade_of(state.life[hero].karma).filter(|_| !is_beneath) {
            let row = if state.life[hero].karma > 0 { "halo" } else { "gloom" };
            scene.art.animation("karma", row).frame(grade).draw(self.at);
        }
    }
}

/// `None` for too little to show.
pub fn grade_of(karma: i32) -> Option<u32> {
    GRADES.iter().rposition(|&least| karma.unsigned_abs() >= least).map(|grade| grade as u32)
}

#[cfg(test)]
mod tests {
    use super::*;
    use wishfall_sim::MOST_KARMA;

    #[test]
    fn every_deed_that_moves_karma_shows_and_the_most_shows_most() {
        let content = wishfall_content::sketch("##### #...# #...# #.L.# #####", None);
        for worth in &content.world.tuning.life.deeds {
            assert_eq!(
                grade_of(worth.karma.into()).is_some(),
                worth.karma != 0,
                "{:?}",
                worth.deed
            );
        }
        assert_eq!([MOST_KARMA, -MOST_KARMA].map(grade_of), [Some(3); 2]);
    }
}
