//! Says where a route stuck, in the tiles that it is written in.

use super::{Route, Stop};
use crate::task::{Goal, Task};
use std::fmt;
use wishfall_sim::{Behaviour, Condition, Hero, Point, State, Sunshine, TILE, Terrain, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    NoWay { nearest_approach: Point },
    TookTooLong,
    BothDown,
}

/// Something that sent both heroes back to the lantern.
#[derive(Clone, Debug)]
pub struct Setback {
    pub tick: u32,
    /// The step's place in the route, and its room, number and words.
    pub step: usize,
    pub name: String,
    account: String,
    /// The surroundings, drawn as text.
    pub picture: String,
}

impl fmt::Display for Setback {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "Stuck at {}: {}", self.name, self.account)
    }
}

impl Setback {
    pub(super) fn new(
        world: &World,
        state: &State,
        (step, stop): (usize, &Stop),
        task: Option<Task>,
        trouble: Trouble,
    ) -> Self {
        let aim = task
            .map_or("go on".to_owned(), |task| format!("have {:?} {}", task.hero, verb(task.goal)));
        let mut marks = vec![('P', state.pip.body.at), ('G', state.gable.body.at)];
        marks.extend(task.map(|task| ('X', task.focus(world, state))));
        let is_in_a_wall = |at: Point| {
            let pixel = at.moved(0, -1);
            world.room_at(pixel).is_none_or(|room| state.ground(world, room).at(pixel).is_solid())
        };
        let cause = match trouble {
            Trouble::NoWay { .. }
                if task.is_some_and(
                    |task| matches!(task.goal, Goal::Rest { at, .. } if is_in_a_wall(at)),
                ) =>
            {
                format!("no way was found to {aim}, as that tile is solid")
            }
            Trouble::NoWay { nearest_approach } => {
                marks.push(('n', nearest_approach));
                let tile = stop.tile_of(world, nearest_approach);
                format!("no way was found to {aim}; the nearest approach was {tile:?}")
            }
            Trouble::TookTooLong => format!("it took too long to {aim}"),
            Trouble::BothDown => format!("both went down while trying to {aim}"),
        };
        let relics: Vec<_> = state.bag.relics().map(|relic| relic.name()).collect();
        let account = format!(
            "{cause}.\n{}; relics: [{}]",
            whereabouts(world, state, stop),
            relics.join(", ")
        );
        Self {
            tick: state.tick,
            step,
            name: stop.name(world),
            account,
            picture: draw(world, state, stop, &marks),
        }
    }
}

impl Route {
    /// A line about a step that is beginning.
    pub fn trace(&self, world: &World, state: &State, step: usize) -> String {
        let Some(stop) = self.stops.get(step) else { return format!("{:>6} the end", state.tick) };
        format!("{:>6} {}: {}", state.tick, stop.name(world), whereabouts(world, state, stop))
    }
}

fn verb(goal: Goal) -> String {
    let words = match goal {
        Goal::Choose(relic) => return format!("choose {}", relic.name()),
        Goal::Rest { .. } | Goal::Surface(_) => "come to rest there",
        Goal::Pass(_) => "fly through there",
        Goal::Lift => "lift the partner",
        Goal::SetDown { .. } => "set the partner down",
        Goal::Deliver { .. } | Goal::Blow { .. } | Goal::FlingPip(_) => "get the partner there",
        Goal::Revive => "revive the partner",
        Goal::Break { .. } | Goal::Mine { .. } => "break it",
        Goal::Work { .. } => "switch it on",
        Goal::Enter(_) => "go through the entrance",
        Goal::Shove { .. } | Goal::Waft { .. } | Goal::Land { .. } | Goal::Hurl { .. } => {
            "move it there"
        }
        Goal::Freeze(_) => "freeze a foe there",
        Goal::Hurt { .. } => "hit the foe",
        Goal::Ram { .. } => "ram it",
        Goal::Outwit(_) | Goal::Snuff(_) => "make an opening",
        Goal::Tail(_) => "change her tail",
        Goal::Recall => "recall",
        Goal::Doze => "rest at the lantern",
        Goal::Build(_) => "set a block there",
        Goal::CallBlocks => "call the blocks back",
        Goal::Kindle { .. } => "light it",
        Goal::Fetch(_) | Goal::PullPip => "pull it in",
        Goal::Shelter => "get clear of the blast",
        Goal::Release => "set it down",
        Goal::Board(_) => "get into the cart",
        Goal::Ride { .. } => "drive the cart there",
        Goal::Halt | Goal::Alight => "get out of the cart",
        Goal::Shade(_) => "light or snuff the Shade Lantern",
        Goal::Draw { .. } => "draw the doorway",
        Goal::Through { .. } => "go through the doorway",
        Goal::Turn { .. } => "turn the mirror",
        Goal::Travel(_) => "travel to that lantern, which must be lit",
        Goal::Grab(_) | Goal::Rob(_) | Goal::Approach(_) => "get within reach",
        Goal::Deal { .. } => "strike the deal, which may have been refused",
        Goal::Depart(_) => "take the passage, which must be open",
        Goal::AwaitSeal(_) => "see the seal light",
        Goal::Gather(_) | Goal::Return(_) => "leave the afterlife",
        Goal::Hold { .. } | Goal::Idle | Goal::LetGo => "press the buttons",
        Goal::AwaitCalm
        | Goal::AwaitThing(_)
        | Goal::AwaitTick(_)
        | Goal::AwaitOff(_)
        | Goal::AwaitBroken { .. }
        | Goal::AwaitHours(_)
        | Goal::AwaitWick => "wait it out",
    };
    words.to_owned()
}

fn whereabouts(world: &World, state: &State, stop: &Stop) -> String {
    let told = Condition::CARRYING
        | Condition::STONE
        | Condition::MERMAID
        | Condition::DOWNED
        | Condition::SEATED
        | Condition::SHADING
        | Condition::SWIMMING;
    let [pip, gable] = Hero::BOTH.map(|hero| {
        let me = &state[hero];
        let names =
            (me.condition & told).iter_names().map(|(name, _)| format!(" {}", name.to_lowercase()));
        format!(
            "{hero:?} {:?} {} hp{}",
            stop.tile_of(world, me.body.at),
            me.health,
            names.collect::<String>()
        )
    });
    let sky = match state.sun_is_up() {
        true => format!("sun's course {:.2}", state.sun_course().to_num::<f32>()),
        false => "night".to_owned(),
    };
    format!("{pip}, {gable}, {sky}")
}

/// The first mark for a tile is the one that shows.
fn draw(world: &World, state: &State, stop: &Stop, marks: &[(char, Point)]) -> String {
    const KEY: &str = "P, G heroes; X goal; n nearest approach; ' sunlit; D door; ! foe; o crate; = platform; ? other thing; % cracked; & vines; : rubble; @ slag; C cart; O doorway";
    let tiles: Vec<_> = marks.iter().map(|&(_, feet)| stop.tile_of(world, feet)).collect();
    let span = |of: fn(&(i32, i32)) -> i32, margin: i32, most: i32| {
        let anchor = tiles.last().map_or(0, of);
        let near = || tiles.iter().map(of).filter(|line| (line - anchor).abs() <= most);
        near().min().unwrap_or(anchor) - margin..=near().max().unwrap_or(anchor) + margin
    };
    let (columns, rows) = (span(|tile| tile.0, 12, 45), span(|tile| tile.1, 6, 25));
    let ruler = columns.clone().map(|column| match column.rem_euclid(10) {
        0 => char::from_digit((column / 10).unsigned_abs() % 10, 10).unwrap_or(' '),
        5 => '.',
        _ => ' ',
    });
    let mut lines = vec![format!("tens {}", ruler.collect::<String>())];
    for row in rows {
        let line = columns.clone().map(|column| {
            match tiles.iter().position(|&tile| tile == (column, row)) {
                Some(mark) => marks[mark].0,
                None => {
                    mark_at(world, state, stop.feet_in(world, (column, row)).moved(0, -TILE / 2))
                }
            }
        });
        lines.push(format!("{row:>4} {}", line.collect::<String>()));
    }
    lines.join("\n") + "\n" + KEY
}

fn mark_at(world: &World, state: &State, middle: Point) -> char {
    let Some(room) = world.room_at(middle) else { return '#' };
    let square = wishfall_sim::Rect::around(middle, TILE / 2 - 2);
    let mut things = state.live_entities().filter(|thing| thing.area(world).overlaps(square));
    let thing = things.find_map(|thing| match world[thing.kind].behaviour {
        Behaviour::Loot { .. }
        | Behaviour::Shot { .. }
        | Behaviour::Lantern
        | Behaviour::Wind { .. } => None,
        Behaviour::Cart => Some('C'),
        Behaviour::Door { .. } => Some('D'),
        Behaviour::Foe(_) => Some('!'),
        Behaviour::Crate { .. } => Some('o'),
        Behaviour::Platform { .. } | Behaviour::EchoLedge { .. } | Behaviour::DreamLedge => {
            Some('=')
        }
        _ => Some('?'),
    });
    let is_a_doorway = state.doorways.iter().any(|it| it.is_drawn() && it.area().touches(middle));
    thing.or(is_a_doorway.then_some('O')).unwrap_or_else(|| {
        match state.ground(world, room).at(middle) {
            Terrain::Rock | Terrain::Masonry => '#',
            Terrain::Rubble => ':',
            Terrain::Slag => '@',
            Terrain::Cracked => '%',
            Terrain::Vines => '&',
            Terrain::Ledge => '-',
            Terrain::Thorns => '^',
            Terrain::Water => '~',
            _ if Sunshine::of(world, state, room).falls_on(square) => '\'',
            _ => ' ',
        }
    })
}
