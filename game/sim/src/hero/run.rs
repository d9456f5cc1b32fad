//! Steering, and going where the velocity leads.

use super::Mover;
use crate::number::{ZERO, approach, scale};
use crate::{Condition, EventKind, Fall, Fx, Gait, Ticks};

pub(super) fn steer_pip(mover: &mut Mover) {
    let pip = &mover.tuning.pip;
    let gait = if mover.me.is(Condition::CRAWLING) {
        pip.crawl
    } else if mover.is_hauling_stone() {
        pip.haul
    } else {
        pip.run
    };
    mover.steer(gait);
}

impl Mover<'_> {
    pub(super) fn steer(&mut self, gait: Gait) {
        if self.me.tumble.is_running() {
            return self.me.tumble.count_down();
        }
        let grounded = self.me.is(Condition::GROUNDED);
        let grip = if grounded {
            gait.acceleration
        } else {
            scale(gait.acceleration, self.tuning.air_control)
        };
        let side = self.buttons.sideways();
        self.me.body.velocity.x = approach(self.me.body.velocity.x, gait.speed * side, grip);
        self.me.face(side);
    }

    pub(super) fn fall(&mut self, fall: Fall) {
        if !self.me.is(Condition::GROUNDED) {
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
            .find(|slipped| !self.solids.block(slipped.moved(ahead.0, ahead.1)));
        slip.inspect(|slipped| self.me.body.at = slipped.moved(ahead.0, ahead.1).feet()).is_some()
    }
}

pub(super) fn travel(mover: &mut Mover) {
    let size = mover.me.size(mover.tuning);
    let velocity = mover.me.body.velocity;
    let heading: i32 = velocity.x.signum().to_num();

    if !mover.me.body.advance_x(size, &mover.solids)
        && !mover.slip_past_corner((heading, 0), (0, -1))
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
    if rising || !mover.solids.block(me.hitbox(mover.tuning).moved(0, 1)) {
        me.condition.set(Condition::GROUNDED, !rising && me.is(Condition::RIDING));
        return;
    }
    me.floor_y = me.body.at.y;
    me.condition.remove(Condition::AIR_JUMP_SPENT | Condition::RIDING);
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
