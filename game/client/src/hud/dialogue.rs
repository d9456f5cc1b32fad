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
    /// The text of each, since the same line is in another room on another floor of the Hollow.
    said: Vec<String>,
    /// Each with the seconds since its speaker left its place.
    waiting: Vec<(LineId, f32)>,
    /// With the seconds for which it has been shown.
    saying: Option<(LineId, f32)>,
}

impl Dialogue {
    pub fn change_floor(&mut self) {
        (self.waiting, self.saying) = Default::default();
    }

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
            self.said.push(line_of(content, id).text.clone());
            self.saying = Some((id, 0.0));
        }
        begins
    }

    /// The line, and for how many seconds it has been shown.
    pub fn now<'c>(&self, content: &'c Content) -> Option<(&'c Line, f32)> {
        self.saying.map(|(id, shown)| (line_of(content, id), shown))
    }

    /// Queues the lines whose speakers are at their places.
    /// One that gives up waiting is not lost: it is said on the next visit to its place.
    pub fn gather(
        &mut self,
        content: &Content,
        state: &State,
        followed: Option<Hero>,
        seconds: f32,
    ) {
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
        for id in lines
            .filter(|&id| is_at_its_place(id) && !self.said.contains(&line_of(content, id).text))
        {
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

#[cfg(test)]
mod tests {
    use super::*;
    use wishfall_content::WorldFiles;

    /// A corridor whose lines, each given as text and a further property, lie around the lantern.
    fn corridor(lines: &[(&str, &str)]) -> Content {
        let line = |(id, (text, property)): (u32, &(&str, &str))| {
            format!(
                r#"<object id="{id}" type="line" x="16" y="16" width="96" height="48"><properties>
                <property name="speaker" value="pip"/><property name="text" value="{text}"/>
                {property}</properties></object>"#
            )
        };
        let lines: String = (2..).zip(lines).map(line).collect();
        let (floor, air) = (["2"; 40].join(","), format!("2,{},2", ["1"; 38].join(",")));
        let room = format!(
            r#"<map version="1.10" orientation="orthogonal" width="40" height="5" tilewidth="16"
            tileheight="16"><tileset firstgid="1" source="terrain.tsx"/>
            <layer id="1" name="terrain" width="40" height="5">
            <data encoding="csv">{floor},{air},{air},{air},{floor}</data></layer>
            <objectgroup id="2" name="things">
            <object id="1" type="lantern" x="64" y="64"><point/></object>{lines}</objectgroup></map>"#
        );
        let layout = r#"{ "maps": [{ "fileName": "a.tmx", "x": 0, "y": 0 }], "type": "world" }"#;
        let mut files = WorldFiles::built_in();
        files.0.retain(|name, _| name == "terrain.tsx");
        files.0.extend([("a.tmx".to_owned(), room), ("a.world".to_owned(), layout.to_owned())]);
        Content::load(&files).unwrap()
    }

    fn listen(dialogue: &mut Dialogue, content: &Content, state: &State, seconds: u32) -> String {
        let heard = (0..10 * seconds).filter_map(|_| {
            let begins = dialogue.advance(content, state, Some(Hero::Pip), 0.1);
            Some(dialogue.now(content).filter(|_| begins)?.0.text.clone())
        });
        heard.collect()
    }

    #[test]
    fn each_line_is_said_once_and_only_in_its_part_of_the_story() {
        let content = corridor(&[
            ("A", r#"<property name="after" value="wish"/>"#),
            ("B", ""),
            ("C", r#"<property name="until" value="wish"/>"#),
        ]);
        let before = State::new(&content.world, content.world.start);
        let mut after = before;
        after.wished_after = 1;
        let mut dialogue = Dialogue::default();
        assert_eq!(listen(&mut dialogue, &content, &before, 30), "BC");
        assert_eq!(listen(&mut dialogue, &content, &after, 30), "A");
        assert_eq!(listen(&mut Dialogue::default(), &content, &after, 30), "AB");
    }

    #[test]
    fn a_line_that_would_come_long_after_its_place_waits_for_the_way_back() {
        let content = corridor(&[("A", ""), ("B", ""), ("C", ""), ("D", "")]);
        let there = State::new(&content.world, content.world.start);
        let mut away = there;
        away.pip.body.at.x += 400;
        let mut dialogue = Dialogue::default();
        assert_eq!(listen(&mut dialogue, &content, &there, 1), "A");
        assert_eq!(listen(&mut dialogue, &content, &away, 30), "BC");
        assert_eq!(listen(&mut dialogue, &content, &there, 30), "D");
    }
}
