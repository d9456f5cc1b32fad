//! Reads a map's objects: things for the rules, and scenery for the view.

use crate::properties::{self, Properties};
use crate::{Decor, DecorKind, Line, Milestone, Scenery};
use std::ops::Range;
use tiled::{Layer, LayerType, Map, ObjectData, ObjectShape};
use wishfall_sim::{
    Behaviour, Direction, FlagId, Fx, Hero, Hours, Kind, KindId, Placement, Point, Rect, Signals,
    TILE, Ticks,
};

const MAX_LINE_LENGTH: usize = 160;

#[derive(Default)]
pub(crate) struct Objects {
    pub placements: Vec<Placement>,
    /// Each entrance that has a `link`, by its place in `placements`.
    pub links: Vec<(usize, String)>,
    pub scenery: Scenery,
    /// In the order of their bits.
    pub signal_names: Vec<String>,
    /// Why objects have been left out, and what is odd about others.
    pub faults: Vec<String>,
    pub oddities: Vec<String>,
}

impl Objects {
    /// `origin` is where the map's own 0, 0 lies in the world.
    pub fn read(map: &Map, origin: Point, bounds: Rect, kinds: &[Kind]) -> Self {
        let mut objects = Self::default();
        map.layers().for_each(|layer| objects.add_layer(layer, origin, bounds, kinds));
        objects
    }

    fn add_layer(&mut self, layer: Layer, origin: Point, bounds: Rect, kinds: &[Kind]) {
        match layer.layer_type() {
            LayerType::Group(group) => {
                group.layers().for_each(|layer| self.add_layer(layer, origin, bounds, kinds));
            }
            LayerType::Objects(layer) => {
                for object in layer.object_data() {
                    let [column, row] = tile_of(object);
                    let locate = |problem| {
                        format!("object {} at tile {column}, {row}: {problem}", object.id())
                    };
                    match area_of(object, origin, bounds).and_then(|at| self.add(object, at, kinds))
                    {
                        Ok(known) => {
                            let oddities = Properties(&object.properties).oddities(known);
                            self.oddities.extend(oddities.into_iter().map(locate));
                        }
                        Err(problem) => self.faults.push(locate(problem)),
                    }
                }
            }
            LayerType::Tiles(_) | LayerType::Image(_) => {}
        }
    }

    /// Returns the properties that its class has.
    fn add(
        &mut self,
        object: &ObjectData,
        area: Rect,
        kinds: &[Kind],
    ) -> Result<&'static [&'static str], String> {
        let class = object.user_type.trim().to_lowercase();
        let properties = Properties(&object.properties);
        if let Some(kind) = DecorKind::named(&class) {
            let (after, until) = (milestone(properties, "after")?, milestone(properties, "until")?);
            self.scenery.decor.push(Decor { kind, at: area.feet(), area, after, until });
            Ok(kind.properties())
        } else if class == "line" {
            self.scenery.lines.push(line(area, properties)?);
            Ok(properties::OF_A_LINE)
        } else if class.is_empty() {
            Err("it has no class (its type, in older Tiled)".to_owned())
        } else {
            let id =
                KindId::named(kinds, &class).ok_or(format!("`{class}` is not a known class"))?;
            let is_door = matches!(kinds[usize::from(id.0)].behaviour, Behaviour::Door { .. });
            // Only they come and go, since no way on can depend on them.
            let is_harmless = kinds[usize::from(id.0)].behaviour.is_harmless();
            let travel = |name| properties.scaled(name, TILE, -256.0..=256.0);
            let placement = Placement {
                object: object.id(),
                signal: self.signal(properties.text("signal")?)?,
                way: properties.direction(if is_door { "slides" } else { "towards" })?,
                strength: properties
                    .scaled("strength", 16, 0.25..=8.0)?
                    .map(|it| Fx::from_num(it) / 16),
                is_fixed: properties.is_set("fixed")?,
                inverted: properties.is_set("inverted")?,
                latches: properties.is_set("latches")?,
                needs_all: properties.is_set("all")?,
                lasts: properties
                    .scaled("seconds", 60, 0.25..=120.0)?
                    .map(|ticks| Ticks(ticks as u16)),
                range: properties.scaled("range", TILE, 0.5..=64.0)?,
                travel: Point::new(
                    travel("travel_x")?.unwrap_or(0),
                    travel("travel_y")?.unwrap_or(0),
                ),
                hours: if is_harmless { hours(properties)? } else { Hours::Always },
                chapters: if is_harmless { chapters(properties)? } else { Placement::ALL_CHAPTERS },
                ..plain_placement(kinds, id, area)
            };
            if self.placements.iter().any(|other| other.object == placement.object) {
                return Err("another object has the same id".to_owned());
            }
            if kinds[usize::from(id.0)].behaviour == Behaviour::Entrance {
                let link = properties.text("link")?.map(str::to_lowercase);
                self.links.extend(link.map(|link| (self.placements.len(), link)));
            }
            self.placements.push(placement);
            Ok(properties::of_a_thing(&kinds[usize::from(id.0)].behaviour))
        }
    }

    fn signal(&mut self, name: Option<&str>) -> Result<Signals, String> {
        let Some(name) = name.map(str::to_lowercase) else { return Ok(Signals::default()) };
        let bit = self.signal_names.iter().position(|known| *known == name).unwrap_or_else(|| {
            self.signal_names.push(name);
            self.signal_names.len() - 1
        });
        1u32.checked_shl(bit as u32)
            .map(Signals)
            .ok_or("the room has more than 32 signals".to_owned())
    }
}

/// A thing with no properties set. Some kinds fill `drawn`; the rest stand at its bottom centre.
pub(crate) fn plain_placement(kinds: &[Kind], kind: KindId, drawn: Rect) -> Placement {
    let Kind { size, behaviour, .. } = &kinds[usize::from(kind.0)];
    let fills = behaviour.is_drawn() && drawn.width() > 0;
    Placement {
        object: 0,
        kind,
        area: if fills { drawn } else { Rect::standing_at(drawn.feet(), *size) },
        signal: Signals::default(),
        // Flags are numbered once the whole world is known.
        flag: FlagId(0),
        way: Direction::Up,
        strength: None,
        is_fixed: false,
        inverted: false,
        latches: false,
        needs_all: false,
        lasts: None,
        range: None,
        travel: Point::default(),
        leads_to: None,
        hours: Hours::Always,
        chapters: Placement::ALL_CHAPTERS,
        rune: 0,
    }
}

fn hours(properties: Properties) -> Result<Hours, String> {
    match properties.text("hours")?.map(str::to_lowercase).as_deref() {
        None | Some("always") => Ok(Hours::Always),
        Some("day") => Ok(Hours::Day),
        Some("night") => Ok(Hours::Night),
        Some(_) => Err("`hours` must be always, day or night".to_owned()),
    }
}

fn chapters(properties: Properties) -> Result<Range<u8>, String> {
    let chapter = |name| match properties.text(name)?.map(Milestone::named).transpose()? {
        None => Ok(None),
        Some(Milestone::Wish) => Ok(Some(1)),
        Some(Milestone::Bosses(count)) => Ok(Some(1 + count as u8)),
        Some(Milestone::Ending) => Ok(Some(5)),
        Some(_) => Err(format!("`{name}` must be wish, boss, second_boss, third_boss or ending")),
    };
    let all = Placement::ALL_CHAPTERS;
    Ok(chapter("after")?.unwrap_or(all.start)..chapter("until")?.unwrap_or(all.end))
}

/// The tile in which its foot is.
fn tile_of(object: &ObjectData) -> [i32; 2] {
    let (width, height) = match object.shape {
        ObjectShape::Rect { width, height } => (width, height),
        _ => (0.0, 0.0),
    };
    [object.x + width / 2.0, object.y + height - 1.0].map(|pixel| (pixel as i32).div_euclid(TILE))
}

fn area_of(object: &ObjectData, origin: Point, bounds: Rect) -> Result<Rect, String> {
    let (width, height) = match object.shape {
        ObjectShape::Rect { .. } if object.rotation != 0.0 => {
            return Err("it is rotated; set its rotation to 0".to_owned());
        }
        ObjectShape::Rect { width, height } if object.tile_data().is_none() => (width, height),
        ObjectShape::Point(..) => (0.0, 0.0),
        _ => return Err("it must be a rectangle or a point".to_owned()),
    };
    let [left, top, right, bottom] =
        [object.x, object.y, object.x + width, object.y + height].map(f32::round);
    let room = bounds.moved(-origin.x, -origin.y);
    let fits = |from: f32, to: f32, least: i32, most: i32| {
        least as f32 <= from && from <= to && to <= most as f32
    };
    if !fits(left, right, room.left, room.right) || !fits(top, bottom, room.top, room.bottom) {
        return Err("it is outside the room".to_owned());
    }
    let area =
        Rect { left: left as i32, top: top as i32, right: right as i32, bottom: bottom as i32 };
    Ok(area.moved(origin.x, origin.y))
}

fn line(area: Rect, properties: Properties) -> Result<Line, String> {
    let speaker = match properties.text("speaker")?.map(str::to_lowercase).as_deref() {
        None | Some("pip") => Hero::Pip,
        Some("gable") => Hero::Gable,
        _ => return Err("its `speaker` must be pip or gable".to_owned()),
    };
    let text = properties.text("text")?.filter(|text| text.chars().count() <= MAX_LINE_LENGTH);
    let text = text.ok_or(format!("it needs a `text` of at most {MAX_LINE_LENGTH} characters"))?;
    Ok(Line {
        area,
        speaker,
        text: text.to_owned(),
        after: milestone(properties, "after")?,
        until: milestone(properties, "until")?,
    })
}

fn milestone(properties: Properties, name: &str) -> Result<Option<Milestone>, String> {
    properties.text(name)?.map(Milestone::named).transpose()
}
