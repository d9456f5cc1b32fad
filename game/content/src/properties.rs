//! The custom properties of a map or an object, and which of them mean something where.

use std::ops::RangeInclusive;
use tiled::PropertyValue;
use wishfall_sim::{Behaviour, Direction, Foe, Mind};

pub(crate) const OF_A_ROOM: &[&str] =
    &["dark", "depth", "orbit", "region", "sun", "swing", "title", "weather"];
pub(crate) const OF_A_LINE: &[&str] = &["after", "speaker", "text", "until"];

pub(crate) fn of_a_thing(behaviour: &Behaviour) -> &'static [&'static str] {
    match behaviour {
        Behaviour::Door { .. } => &["all", "inverted", "latches", "signal", "slides"],
        Behaviour::Platform { .. } => &["all", "seconds", "signal", "travel_x", "travel_y"],
        Behaviour::Lever
        | Behaviour::Pinwheel { .. }
        | Behaviour::Chime { .. }
        | Behaviour::Brazier => &["seconds", "signal"],
        Behaviour::EchoLedge { .. } => &["seconds"],
        Behaviour::Wind { .. } => &["all", "inverted", "seconds", "signal", "strength", "towards"],
        Behaviour::Cloud { .. } => &["seconds", "travel_x", "travel_y"],
        Behaviour::Mirror => &["fixed", "seconds", "towards", "travel_x", "travel_y"],
        Behaviour::SunLamp => {
            &["all", "inverted", "seconds", "signal", "towards", "travel_x", "travel_y"]
        }
        Behaviour::Seal => &["all", "signal"],
        it if it.is_harmless() => &["after", "hours", "travel_x", "until"],
        Behaviour::Entrance => &["link"],
        Behaviour::Foe(Foe { mind: Mind::Wheel(_), .. }) => &["inverted", "range", "signal"],
        Behaviour::Foe(_) if !behaviour.is_boss() => &["range", "signal"],
        _ if behaviour.sends() => &["signal"],
        _ => &[],
    }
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

    /// A remark on each that is not among `known`, and on text that the font cannot show.
    pub fn oddities(self, known: &[&str]) -> Vec<String> {
        let remark = |(name, value): (&String, &PropertyValue)| match value {
            _ if !known.contains(&name.as_str()) => {
                Some(format!("its property `{name}` does nothing"))
            }
            PropertyValue::StringValue(text) if ["text", "title"].contains(&name.as_str()) => {
                let letter = text.chars().find(|letter| !letter.is_ascii())?;
                Some(format!("the font has no {letter:?} for its `{name}`"))
            }
            _ => None,
        };
        let mut remarks: Vec<_> = self.0.iter().filter_map(remark).collect();
        remarks.sort();
        remarks
    }

    fn number(self, name: &str) -> Result<Option<f32>, String> {
        match self.0.get(name) {
            None => Ok(None),
            Some(&PropertyValue::FloatValue(number)) => Ok(Some(number)),
            Some(&PropertyValue::IntValue(number)) => Ok(Some(number as f32)),
            Some(_) => Err(format!("`{name}` must be a float property")),
        }
    }

    /// A number within `limits`, in whole units of which one has `scale`. Tiled shows a number that
    /// is not set as 0, so that means the same.
    pub fn scaled(
        self,
        name: &str,
        scale: i32,
        limits: RangeInclusive<f32>,
    ) -> Result<Option<i32>, String> {
        if self.number(name)? == Some(0.0) {
            return Ok(None);
        }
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

    pub fn is_set(self, name: &str) -> Result<bool, String> {
        match self.0.get(name) {
            None => Ok(false),
            Some(&PropertyValue::BoolValue(set)) => Ok(set),
            Some(_) => Err(format!("`{name}` must be a bool property")),
        }
    }

    pub fn direction(self, name: &str) -> Result<Direction, String> {
        match self.text(name)?.map(str::to_lowercase).as_deref() {
            None | Some("up") => Ok(Direction::Up),
            Some("down") => Ok(Direction::Down),
            Some("left") => Ok(Direction::Left),
            Some("right") => Ok(Direction::Right),
            Some(_) => Err(format!("`{name}` must be up, down, left or right")),
        }
    }
}
