//! What a hero can do about the ground.

use wishfall_sim::{Condition, Hero, State};

/// A hero, as they are now.
#[derive(Clone, Copy)]
pub(crate) struct Build {
    pub(super) crawls: bool,
    /// How many tiles they get above a floor. `None` for free flight.
    pub(super) rise: Option<u8>,
    pub(super) glides: bool,
    pub(super) dives: bool,
    pub(super) sinks: bool,
    pub(super) drills: bool,
    pub(super) fears_the_sun: bool,
    /// In a cart, which breaks slag and minds no thorns or wind.
    pub(super) rams: bool,
    /// With Gable's wings spread to the wind.
    pub(super) sails: bool,
}

impl Build {
    pub fn of(state: &State, hero: Hero, drills: bool) -> Self {
        let (me, is_pip) = (&state[hero], hero == Hero::Pip);
        let (laden, stone) = (me.is(Condition::CARRYING), state.gable.is(Condition::STONE));
        let rams = me.is(Condition::SEATED);
        let is_shaded = state.pip.is(Condition::SHADING) && (laden || rams);
        let rise = match (hero, laden) {
            _ if rams => Some(2),
            (Hero::Gable, false) if me.is(Condition::CHILLED) => Some(6),
            (Hero::Gable, false) => None,
            (Hero::Gable, true) => Some(6),
            _ if me.is(Condition::MERMAID) => Some(5),
            (Hero::Pip, true) => Some(if stone { 2 } else { 5 }),
            (Hero::Pip, false) => Some(3),
        };
        Self {
            crawls: is_pip && !laden && !rams,
            rise: rise.map(|tiles| tiles + 3 * u8::from(drills)),
            glides: !is_pip && !rams,
            dives: me.is(Condition::MERMAID),
            sinks: is_pip && laden && stone,
            drills,
            fears_the_sun: !is_pip && !is_shaded,
            rams,
            sails: (!is_pip || laden) && !stone && !rams,
        }
    }
}
