//! The parts of a room that the rules never see.

use wishfall_sim::{Downpour, Hero, Phase, Point, Rect, Relic, State, World};

#[derive(Clone, Debug, Default)]
pub struct Scenery {
    pub title: String,
    /// Chooses the music.
    pub region: String,
    pub weather: Weather,
    /// Only flames, beams and echoes show it.
    pub is_dark: bool,
    pub decor: Vec<Decor>,
    pub lines: Vec<Line>,
}

/// What drifts down from the open sky.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Weather {
    #[default]
    Clear,
    Petals,
    Rain,
    /// A few flakes, only to look at.
    Snow,
    Blizzard,
    /// From the roof of a cave.
    Drips,
}

impl Weather {
    /// What the rules make of it.
    pub(crate) fn downpour(self) -> Option<Downpour> {
        match self {
            Self::Rain => Some(Downpour::Rain),
            Self::Blizzard => Some(Downpour::Snow),
            _ => None,
        }
    }

    pub(crate) fn named(name: Option<&str>) -> Result<Self, String> {
        match name.map(str::to_lowercase).as_deref() {
            None | Some("clear") => Ok(Self::Clear),
            Some("petals") => Ok(Self::Petals),
            Some("rain") => Ok(Self::Rain),
            Some("snow") => Ok(Self::Snow),
            Some("blizzard") => Ok(Self::Blizzard),
            Some("drips") => Ok(Self::Drips),
            Some(_) => {
                Err("`weather` must be clear, petals, rain, snow, blizzard or drips".to_owned())
            }
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Decor {
    pub kind: DecorKind,
    /// The bottom centre.
    pub at: Point,
    /// As it was drawn. Only buildings and what is long, such as rails or a fence, fill it.
    pub area: Rect,
    pub after: Option<Milestone>,
    pub until: Option<Milestone>,
}

impl Decor {
    /// Whether the story is at a point where it stands.
    pub fn is_timely(&self, world: &World, state: &State) -> bool {
        is_between(self.after, self.until, world, state)
    }
}

fn is_between(
    after: Option<Milestone>,
    until: Option<Milestone>,
    world: &World,
    state: &State,
) -> bool {
    let is_reached = |milestone: Milestone| milestone.is_reached(world, state);
    after.is_none_or(is_reached) && !until.is_some_and(is_reached)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecorKind {
    Tree,
    /// An old window in the wall behind.
    Arch,
    /// A cluster that glows.
    Mushrooms,
    Crystals,
    Kelp,
    Coral,
    Pillar,
    Waterfall,
    Signpost,
    Boulder,
    Bush,
    /// Along the bottom of its area.
    Rails,
    /// Pit props and their lintel.
    Prop,
    Ore,
    /// Hangs from the roof, and glows.
    Lamp,
    Chain,
    Pine,
    /// Shows the wind.
    Flag,
    Telescope,
    Orrery,
    Gear,
    Starchart,
    /// Buildings fill their area, roof and all, and have a door at its bottom centre.
    Cottage,
    Shop,
    /// The Lamplighters'.
    Guildhall,
    /// The Magpies' tower.
    Roost,
    Stall,
    Well,
    /// Along the bottom of its area.
    Fence,
    Lamppost,
    /// Slung between the top corners of its area.
    Bunting,
    Barrels,
    Washing,
    Bench,
    Flowers,
    Statue,
    Tombstone,
    DeadTree,
    /// They hang from the roof.
    Roots,
    Bones,
    Candles,
}

impl DecorKind {
    pub(crate) const CLASSES: [(&str, Self); 41] = [
        ("tree", Self::Tree),
        ("arch", Self::Arch),
        ("mushrooms", Self::Mushrooms),
        ("crystals", Self::Crystals),
        ("kelp", Self::Kelp),
        ("coral", Self::Coral),
        ("pillar", Self::Pillar),
        ("waterfall", Self::Waterfall),
        ("signpost", Self::Signpost),
        ("boulder", Self::Boulder),
        ("bush", Self::Bush),
        ("rails", Self::Rails),
        ("prop", Self::Prop),
        ("ore", Self::Ore),
        ("lamp", Self::Lamp),
        ("chain", Self::Chain),
        ("pine", Self::Pine),
        ("flag", Self::Flag),
        ("telescope", Self::Telescope),
        ("orrery", Self::Orrery),
        ("gear", Self::Gear),
        ("starchart", Self::Starchart),
        ("cottage", Self::Cottage),
        ("shop", Self::Shop),
        ("guildhall", Self::Guildhall),
        ("roost", Self::Roost),
        ("stall", Self::Stall),
        ("well", Self::Well),
        ("fence", Self::Fence),
        ("lamppost", Self::Lamppost),
        ("bunting", Self::Bunting),
        ("barrels", Self::Barrels),
        ("washing", Self::Washing),
        ("bench", Self::Bench),
        ("flowers", Self::Flowers),
        ("statue", Self::Statue),
        ("tombstone", Self::Tombstone),
        ("dead_tree", Self::DeadTree),
        ("roots", Self::Roots),
        ("bones", Self::Bones),
        ("candles", Self::Candles),
    ];

    /// An arch is cut into the painted wall, so it cannot come and go.
    pub(crate) fn properties(self) -> &'static [&'static str] {
        if self == Self::Arch { &[] } else { &["after", "until"] }
    }

    pub(crate) fn named(class: &str) -> Option<Self> {
        Self::CLASSES.into_iter().find(|&(name, _)| name == class).map(|(_, kind)| kind)
    }
}

/// Something that a hero says on first walking into an area.
#[derive(Clone, Debug)]
pub struct Line {
    pub area: Rect,
    pub speaker: Hero,
    /// May name a button in braces, such as `{jump}`.
    pub text: String,
    pub after: Option<Milestone>,
    pub until: Option<Milestone>,
}

impl Line {
    /// Whether the story is at a point where it makes sense.
    pub fn is_timely(&self, world: &World, state: &State) -> bool {
        is_between(self.after, self.until, world, state)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Milestone {
    Wish,
    Day,
    Night,
    Found(Relic),
    /// A boss is being fought, in this phase or a later one.
    Phase(Phase),
    /// So many bosses are beaten.
    Bosses(usize),
    Ending,
}

impl Milestone {
    pub fn named(name: &str) -> Result<Self, String> {
        match name.to_lowercase().as_str() {
            "wish" => Ok(Self::Wish),
            "day" => Ok(Self::Day),
            "night" => Ok(Self::Night),
            "phase_two" => Ok(Self::Phase(Phase::Two)),
            "phase_three" => Ok(Self::Phase(Phase::Three)),
            "boss" => Ok(Self::Bosses(1)),
"second_boss" => Ok(Self::Bosses(2)),
"third_boss" => Ok(Self::Bosses(3)),
"ending" => Ok(Self::Ending),
            other => Relic::named(other).map(Self::Found).ok_or(format!(
                "`{other}` is not wish, day, night, phase_two, phase_three, boss, second_boss, third_boss, ending or a relic's class"
            )),
        }
    }

    pub fn is_reached(self, world: &World, state: &State) -> bool {
        match self {
            Self::Wish => state.wished_after > 0,
            Self::Day => state.sun_is_up(),
            Self::Night => !state.sun_is_up(),
            Self::Found(relic) => state.bag.has(relic),
            Self::Phase(phase) => state.live_entities().any(|foe| foe.phase(world) >= Some(phase)),
            Self::Bosses(count) => state.bosses_beaten(world) >= count,
            Self::Ending => state.story_has_ended(world),
        }
    }
}
