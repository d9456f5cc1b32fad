//! Reads a map's objects: things for the rules, and scenery for the view.

use crate::{Decor, DecorKind, Line, Scenery};
use tiled::{Map, ObjectData, ObjectShape, PropertyValue};
use wishfall_sim::{
    Behaviour, Direction, FlagId, Hero, Kind, KindId, Placement, Rect, Signals, TILE,
};

const MAX_LINE_LENGTH: usize = 160;

#[derive(Default)]
pub(crate) struct Objects {
    pub placements: Vec<Placement>,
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
            self.scenery.decor.push(Decor { kind, at: area.feet() });
        } else if class == "line" {
            self.scenery.lines.push(line(area, properties)?);
        } else {
            let id =
                KindId::named(kinds, &class).ok_or(format!("`{class}` is not a known class"))?;
            let placement = Placement {
                object: object.id(),
                signal: self.signal(properties.text("signal")?)?,
                slides: properties.direction("slides")?,
                inverted: properties.is_set("inverted")?,
                latches: properties.is_set("latches")?,
                ..plain_placement(kinds, id, area)
            };
            if self.placements.iter().any(|other| other.object == placement.object) {
                return Err("another object has the same id".to_owned());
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

/// A thing with no properties set. A door fills `drawn`; all else stands at its bottom centre.
pub(crate) fn plain_placement(kinds: &[Kind], kind: KindId, drawn: Rect) -> Placement {
    let Kind { size, behaviour, .. } = &kinds[usize::from(kind.0)];
    let is_drawn_door = matches!(behaviour, Behaviour::Door { .. }) && drawn.width() > 0;
    Placement {
        object: 0,
        kind,
        area: if is_drawn_door { drawn } else { Rect::standing_at(drawn.feet(), *size) },
        signal: Signals::default(),
        // Flags are numbered once the whole world is known.
        flag: FlagId(0),
        slides: Direction::Up,
        inverted: false,
        latches: false,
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
    Ok(Line { area, speaker, text: text.to_owned() })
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
