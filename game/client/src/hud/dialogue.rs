//! Which line is being said. Each is said once, in its room's order, and only near its place.

use wishfall_content::{Content, Line};
use wishfall_sim::{Condition, Hero, RoomId, State};

pub(super) const LETTERS_A_SECOND: f32 = 55.0;
/// How long a line stays once it is all there; less when another is waiting.
const READING_SECONDS: f32 = 3.5;
const HURRIED_SECONDS: f32 = 2.0;
/// How long a line waits for its turn once its speaker has walked on. Long enough for one answer.
const PATIENCE_SECONDS: f32 = 4.0;

type LineId = (RoomId, usize);

#[derive(Default)]
pub(super) struct Dialogue {
    said: Vec<LineId>,
    /// Each with the seconds since its speaker left its place.
    waiting: Vec<(LineId, f32)>,
    /// With the seconds for which it has been shown.
    saying: Option<(LineId, f32)>,
}

impl Dialogue {
    /// Returns whether a line begins. Only the `followed` hero's room is heard, if there is one.
    pub fn advance(
        &mut self,
        content: &Content,
        state: &State,
        followed: Option<Hero>,
        seconds: f32,
    ) -> bool {
        self.gather(content, state, followed, seconds);
        let stay = if self.waiting.is_empty() { READING_SECONDS } else { HURRIED_SECONDS };
        self.saying.take_if(|(id, shown)| {
            *shown += seconds;
            *shown > line_of(content, *id).text.len() as f32 / LETTERS_A_SECOND + stay
        });
        let begins = self.saying.is_none() && !self.waiting.is_empty();
        if begins {
            let (id, _) = self.waiting.remove(0);
            self.said.push(id);
            self.saying = Some((id, 0.0));
        }
        begins
    }

    /// The line, and for how many seconds it has been shown.
    pub fn now<'c>(&self, content: &'c Content) -> Option<(&'c Line, f32)> {
        self.saying.map(|(id, shown)| (line_of(content, id), shown))
    }

    /// One that gives up waiting is not lost: it is said on the next visit to its place.
    fn gather(&mut self, content: &Content, state: &State, followed: Option<Hero>, seconds: f32) {
        let world = &content.world;
        let can_be_said = |id @ (room, _): LineId| {
            let line = line_of(content, id);
            followed.is_none_or(|ours| state[ours].room == room)
                && state[line.speaker].room == room
                && !state[line.speaker].is(Condition::DOWNED)
                && line.is_timely(world, state)
        };
        let is_at_its_place = |id| {
            let line = line_of(content, id);
            line.area.overlaps(state[line.speaker].hitbox(&world.tuning))
        };
        let lines = state.running_rooms().flat_map(|room| {
            (0..content.scenery(room).lines.len()).map(move |index| (room, index))
        });
        for id in lines.filter(|&id| is_at_its_place(id) && !self.said.contains(&id)) {
            if self.waiting.iter().all(|(other, _)| *other != id) {
                self.waiting.push((id, 0.0));
            }
        }
        self.waiting.retain_mut(|(id, away)| {
            *away = if is_at_its_place(*id) { 0.0 } else { *away + seconds };
            *away < PATIENCE_SECONDS && can_be_said(*id)
        });
    }
}

fn line_of(content: &Content, (room, index): LineId) -> &Line {
    &content.scenery(room).lines[index]
}
