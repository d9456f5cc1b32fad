//! Reads a map's objects: things for the rules, and scenery for the view.

use crate::{Decor, DecorKind, Line, Milestone, Scenery};
use std::ops::RangeInclusive;
use tiled::{Map, ObjectData, ObjectShape, PropertyValue};
use wishfall_sim::{
    Behaviour, Direction, FlagId, Hero, Kind, KindId, Placement, Point, Rect, Signals, TILE, Ticks,
};

const MAX_LINE_LENGTH: usize = 160;

#[derive(Default)]
pub(crate) struct Objects {
    pub placements: Vec<Placement>,
    /// Each entrance that has a `link`, by its place in `placements`.
    pub links: Vec<(usize, String)>,
    pub scenery: Scenery,
    signal_names: Vec<String>,
}

impl Objects {
    pub fn read(map: &Map, bounds: Rect, kinds: &[Kind]) -> Result<Self, String> {
        let mut objects = Self::default();
        for layer in map.layers().filter_map(|layer| layer.as_object_layer()) {
            for object in layer.object_data() {
                let (column, row) = (object.x as i32 / TILE, object.y as i32 / TILE);
                let locate =
                    |problem| format!("object {} at tile {column}, {row}: {problem}", object.id());
                objects.add(object, bounds, kinds).map_err(locate)?;
            }
        }
        Ok(objects)
    }

    fn add(&mut self, object: &ObjectData, bounds: Rect, kinds: &[Kind]) -> Result<(), String> {
        let area = area_of(object, bounds)?;
        let class = object.user_type.trim().to_lowercase();
        let properties = Properties(&object.properties);
        if let Some(kind) = DecorKind::named(&class) {
            self.scenery.decor.push(Decor { kind, at: area.feet(), area });
        } else if class == "line" {
            self.scenery.lines.push(line(area, properties)?);
        } else {
            let id =
                KindId::named(kinds, &class).ok_or(format!("`{class}` is not a known class"))?;
            let travel = |name| properties.scaled(name, TILE, -256.0..=256.0);
            let placement = Placement {
                object: object.id(),
                signal: self.signal(properties.text("signal")?)?,
                slides: properties.direction("slides")?,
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
        }
        Ok(())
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
        slides: Direction::Up,
        inverted: false,
        latches: false,
        needs_all: false,
        lasts: None,
        range: None,
        travel: Point::default(),
        leads_to: None,
    }
}

fn area_of(object: &ObjectData, bounds: Rect) -> Result<Rect, String> {
    let (width, height) = match object.shape {
        ObjectShape::Rect { width, height } if object.tile_data().is_none() => (width, height),
        ObjectShape::Point(..) => (0.0, 0.0),
        _ => return Err("it must be a rectangle or a point".to_owned()),
    };
    let [left, top, right, bottom] =
        [object.x, object.y, object.x + width, object.y + height].map(f32::round);
    let fits = |from: f32, to: f32, room: i32| 0.0 <= from && from <= to && to <= room as f32;
    if !fits(left, right, bounds.width()) || !fits(top, bottom, bounds.height()) {
        return Err("it is outside the room".to_owned());
    }
    let area =
        Rect { left: left as i32, top: top as i32, right: right as i32, bottom: bottom as i32 };
    Ok(area.moved(bounds.left, bounds.top))
}

fn line(area: Rect, properties: Properties) -> Result<Line, String> {
    let speaker = match properties.text("speaker")?.map(str::to_lowercase).as_deref() {
        Some("pip") => Hero::Pip,
        Some("gable") => Hero::Gable,
        _ => return Err("its `speaker` must be pip or gable".to_owned()),
    };
    let text = properties.text("text")?.filter(|text| text.chars().count() <= MAX_LINE_LENGTH);
    let text = text.ok_or(format!("it needs a `text` of at most {MAX_LINE_LENGTH} characters"))?;
    let milestone = |name| properties.text(name)?.map(Milestone::named).transpose();
    Ok(Line {
        area,
        speaker,
        text: text.to_owned(),
        after: milestone("after")?,
        until: milestone("until")?,
    })
}

/// Custom properties, each of which may be left out.
#[derive(Clone, Copy)]
pub(crate) struct Properties<'a>(pub &'a tiled::Properties);

impl<'a> Properties<'a> {
    pub fn text(self, name: &str) -> Result<Option<&'a str>, String> {
        match self.0.get(name) {
            None => Ok(None),
            Some(PropertyValue::StringValue(text)) => {
                Ok(Some(text.trim()).filter(|text| !text.is_empty()))
            }
            Some(_) => Err(format!("`{name}` must be a string property")),
        }
    }

    pub fn number(self, name: &str) -> Result<Option<f32>, String> {
        match self.0.get(name) {
            None => Ok(None),
            Some(&PropertyValue::FloatValue(number)) => Ok(Some(number)),
            Some(&PropertyValue::IntValue(number)) => Ok(Some(number as f32)),
            Some(_) => Err(format!("`{name}` must be a float property")),
        }
    }

    /// A number within `limits`, in whole units of which one has `scale`.
    fn scaled(
        self,
        name: &str,
        scale: i32,
        limits: RangeInclusive<f32>,
    ) -> Result<Option<i32>, String> {
        Ok(self.within(name, limits)?.map(|number| (number * scale as f32).round() as i32))
    }

    pub fn within(self, name: &str, limits: RangeInclusive<f32>) -> Result<Option<f32>, String> {
        match self.number(name)? {
            Some(number) if !limits.contains(&number) => {
                Err(format!("`{name}` must be from {} to {}", limits.start(), limits.end()))
            }
            number => Ok(number),
        }
    }

    fn is_set(self, name: &str) -> Result<bool, String> {
        match self.0.get(name) {
            None => Ok(false),
            Some(&PropertyValue::BoolValue(set)) => Ok(set),
            Some(_) => Err(format!("`{name}` must be a bool property")),
        }
    }

    fn direction(self, name: &str) -> Result<Direction, String> {
        match self.text(name)?.map(str::to_lowercase).as_deref() {
            None | Some("up") => Ok(Direction::Up),
            Some("down") => Ok(Direction::Down),
            Some("left") => Ok(Direction::Left),
            Some("right") => Ok(Direction::Right),
            Some(_) => Err(format!("`{name}` must be up, down, left or right")),
        }
    }
}
