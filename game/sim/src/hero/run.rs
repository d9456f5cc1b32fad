//! Steering, and going where the velocity leads.

use super::{Mover, float};
use crate::number::{ZERO, approach, scale};
use crate::{Condition, EventKind, Fall, Fx, Gait, Hero, Input, Ticks};

pub(super) fn steer_pip(mover: &mut Mover) {
    let pip = &mover.tuning.pip;
    let gait = if mover.me.is(Condition::CRAWLING) {
        pip.crawl
    } else if mover.is_hauling_stone() {
        pip.haul
    } else if mover.me.is(Condition::MERMAID) {
        // In the air she keeps the speed that she leapt with.
        let flop = mover.tuning.relics.sash.flop;
        let kept =
            if mover.me.is(Condition::GROUNDED) { ZERO } else { mover.me.body.velocity.x.abs() };
        Gait { speed: flop.speed.max(kept), ..flop }
    } else {
        pip.run
    };
    mover.steer(gait);
}

/// Down and jump takes Pip through a ledge. Down alone takes whoever flies or swims.
pub(super) fn drop_through_ledges(mover: &mut Mover) {
    let flies = mover.who == Hero::Gable && !mover.me.is(Condition::STONE);
    let needs_no_jump = flies || mover.me.is(Condition::SWIMMING) || mover.me.act().is_some();
    let wants_to =
        mover.buttons.holds(Input::DOWN) && (needs_no_jump || mover.buttons.holds(Input::JUMP));
    if !wants_to {
        return;
    }
    let hitbox = mover.me.hitbox(mover.tuning);
    let was_supported = mover.solids.support(hitbox);
    mover.solids.on_ledges = false;
    if was_supported && !mover.solids.support(hitbox) {
        mover.me.body.at.y += 1;
        mover.me.fling(mover.me.body.velocity, Ticks::NONE);
        mover.buttons = mover.buttons.only(!Input::JUMP);
    }
}

impl Mover<'_> {
    pub(super) fn steer(&mut self, gait: Gait) {
        if self.me.tumble.is_running() {
            return self.me.tumble.count_down();
        }
        let grounded = self.me.is(Condition::GROUNDED);
        let grip = if self.me.is(Condition::GROUNDED | Condition::CHILLED) {
            scale(gait.acceleration, self.tuning.snow_grip)
        } else if grounded {
            gait.acceleration
        } else {
            scale(gait.acceleration, self.tuning.air_control)
        };
        let side = self.buttons.sideways();
        let speed = match (self.me.is(Condition::SWIMMING), self.me.is(Condition::WADING)) {
            (true, _) => gait.speed.min(self.tuning.water.paddle),
            (false, true) => gait.speed.min(self.tuning.water.wade),
            (false, false) => gait.speed,
        };
        self.me.body.velocity.x = approach(self.me.body.velocity.x, speed * side, grip);
        self.me.face(side);
    }

    pub(super) fn fall(&mut self, fall: Fall) {
        let is_borne = self.me.is(Condition::SWIMMING) && float::bob_or_sink(self);
        if !is_borne && !self.me.is(Condition::GROUNDED) {
            self.me.body.velocity.y = approach(self.me.body.velocity.y, fall.cap, fall.gravity);
        }
    }

    pub(super) fn is_hauling_stone(&self) -> bool {
        self.me.is(Condition::CARRYING) && self.partner.is(Condition::STONE)
    }

    /// Slips past a corner that was missed by a few pixels. `ahead` is the blocked step, and
    /// `aside` the way to try.
    fn slip_past_corner(&mut self, ahead: (i32, i32), aside: (i32, i32)) -> bool {
        let hitbox = self.me.hitbox(self.tuning);
        let slip = (1..=self.tuning.corner_correction)
            .map(|pixels| hitbox.moved(aside.0 * pixels, aside.1 * pixels))
            .take_while(|&slipped| !self.solids.block(slipped))
            .find(|&slipped| self.solids.clearance(slipped, ahead.0, ahead.1) != 0);
        slip.inspect(|slipped| self.me.body.at = slipped.moved(ahead.0, ahead.1).feet()).is_some()
    }
}

pub(super) fn travel(mover: &mut Mover) {
    let size = mover.me.size(mover.tuning);
    let velocity = mover.me.body.velocity;
    let heading: i32 = velocity.x.signum().to_num();

    // On foot one slips only up onto a corner; a swimmer also under one.
    let ways: &[i32] = if mover.me.is(Condition::SWIMMING) { &[-1, 1] } else { &[-1] };
    if !mover.me.body.advance_x(size, &mover.solids)
        && !ways.iter().any(|&way| mover.slip_past_corner((heading, 0), (0, way)))
    {
        mover.me.body.velocity.x = ZERO;
    }
    if !mover.me.body.advance_y(size, &mover.solids) && velocity.y < ZERO {
        let facing = mover.me.facing();
        let mut sides = [facing, -facing].into_iter().filter(|&side| side != -heading);
        if !sides.any(|side| mover.slip_past_corner((0, -1), (side, 0))) {
            mover.me.body.velocity.y = ZERO;
            mover.me.jump_hold = Ticks::NONE;
        }
    }
    feel_for_the_floor(mover);
}

fn feel_for_the_floor(mover: &mut Mover) {
    let me = &mut *mover.me;
    let rising = me.body.velocity.y < ZERO;
    if rising || !mover.solids.support(me.hitbox(mover.tuning)) {
        me.condition.set(Condition::GROUNDED, !rising && me.is(Condition::RIDING));
        return;
    }
    me.find_footing();
    me.condition.remove(Condition::RIDING);
    if let Some(thud) = me.touch_down() {
        mover.announce(thud);
    }
}

impl super::HeroState {
    /// Comes to rest on something. Returns what that sounds like, unless it was gentle.
    pub(super) fn touch_down(&mut self) -> Option<EventKind> {
        let speed = core::mem::take(&mut self.body.velocity.y);
        self.body.remainder.y = ZERO;
        self.tumble = Ticks::NONE;
        self.condition.insert(Condition::GROUNDED);
        let thud =
            if self.is(Condition::STONE) { EventKind::StoneLanded } else { EventKind::Landed };
        (speed > Fx::from_num(1)).then_some(thud)
    }
}
