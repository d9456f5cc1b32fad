//! One thing that a hero means to do. It is turned into buttons afresh each tick, so a route
//! outlives changes to the tuning.

use wishfall_sim::{Condition, Hero, Input, Point, State, Status, TILE, World};

/// Places are in tiles from the corner of the step's room.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Intent {
    Wait,
    /// Go to this column, hopping up any steps, and stand there.
    Walk(f32),
    Crawl(f32),
    /// Get to this column with the feet at this row.
    Fly(f32, f32),
    /// Go to the partner and pick them up.
    Lift,
    SetDown,
    /// Open the lock or chest that is within reach.
    Open,
}

/// How near counts as there, in pixels.
const NEAR: i32 = 5;

pub(crate) struct Situation<'a> {
    pub world: &'a World,
    pub state: &'a State,
    pub hero: Hero,
    pub corner: Point,
}

impl Intent {
    pub fn is_done(self, now: &Situation) -> bool {
        let me = &now.state[now.hero];
        match self {
            Self::Wait => true,
            Self::Walk(column) | Self::Crawl(column) => {
                (now.x_of(column) - me.body.at.x).abs() <= 2 * NEAR && me.is(Condition::GROUNDED)
            }
            Self::Fly(column, row) => {
                (now.x_of(column) - me.body.at.x).abs() <= 2 * NEAR
                    && (now.y_of(row) - me.body.at.y).abs() <= TILE
            }
            Self::Lift => me.is(Condition::CARRYING),
            Self::SetDown => !me.is(Condition::CARRYING),
            Self::Open => {
                let is_picking = |thing: &wishfall_sim::Entity| {
                    thing.status.contains(Status::BUSY) && thing.door_leaf(now.world).is_none()
                };
                now.state.grabbable_by(now.world, now.hero).is_none()
                    && !now.state.live_entities().any(is_picking)
            }
        }
    }

    pub fn input(self, now: &Situation) -> Input {
        let me = &now.state[now.hero];
        match self {
            Self::Walk(column) => now.walk_to(now.x_of(column)),
            Self::Crawl(column) => now.steer_to(now.x_of(column)) | Input::DOWN,
            Self::Fly(column, row) => {
                let too_low =
                    me.body.at.y + now.lookahead(me.body.velocity.y.to_num()) > now.y_of(row);
                now.steer_to(now.x_of(column)) | if too_low { Input::JUMP } else { Input::empty() }
            }
            _ if self.is_done(now) => Input::empty(),
            Self::Lift => {
                let partner = now.state[now.hero.partner()].hitbox(&now.world.tuning);
                let is_close = me.hitbox(&now.world.tuning).grown(NEAR).overlaps(partner);
                if is_close { now.tap(Input::GRAB) } else { now.walk_to(partner.feet().x) }
            }
            Self::Open if now.state.grabbable_by(now.world, now.hero).is_none() => Input::empty(),
            Self::SetDown | Self::Open => now.tap(Input::GRAB),
            Self::Wait => Input::empty(),
        }
    }
}

impl Situation<'_> {
    fn x_of(&self, column: f32) -> i32 {
        self.corner.x + (column * TILE as f32) as i32
    }

    fn y_of(&self, row: f32) -> i32 {
        self.corner.y + (row * TILE as f32) as i32
    }

    /// How far a speed carries before a change of input has taken effect.
    fn lookahead(&self, speed: f32) -> i32 {
        (speed * 4.0) as i32
    }

    fn steer_to(&self, x: i32) -> Input {
        let body = &self.state[self.hero].body;
        match x - body.at.x - self.lookahead(body.velocity.x.to_num()) {
            gap if gap > NEAR => Input::RIGHT,
            gap if gap < -NEAR => Input::LEFT,
            _ => Input::empty(),
        }
    }

    fn walk_to(&self, x: i32) -> Input {
        let me = &self.state[self.hero];
        let steering = self.steer_to(x);
        let ahead = me.hitbox(&self.world.tuning).moved((x - me.body.at.x).signum() * NEAR, 0);
        let at_a_step = !steering.is_empty() && self.world[me.room].terrain.is_solid_in(ahead);
        match (at_a_step, me.is(Condition::GROUNDED)) {
            (false, _) => steering,
            (true, true) => steering | self.tap(Input::JUMP),
            (true, false) => steering | Input::JUMP,
        }
    }

    fn tap(&self, button: Input) -> Input {
        button.difference(self.state[self.hero].held)
    }
}
