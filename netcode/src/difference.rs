//! Says in which fields two states differ.

use crate::Tick;
use serde::Serialize;
use serde_json::Value;
use std::fmt;

/// Two runs that should have been equal, at the first tick where they are not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mismatch {
    pub tick: Tick,
    /// Such as `pip.body.at.x: 96 against 97`. Empty when only a checksum is known of one side.
    pub fields: Vec<String>,
}

impl Mismatch {
    pub(crate) fn between<S: Serialize>(tick: Tick, first: &S, second: &S) -> Self {
        let [first, second] =
            [first, second].map(|state| serde_json::to_value(state).unwrap_or_default());
        let mut fields = Vec::new();
        compare("", &first, &second, &mut fields);
        Self { tick, fields }
    }
}

fn compare(path: &str, first: &Value, second: &Value, fields: &mut Vec<String>) {
    match (first, second) {
        _ if first == second => {}
        (Value::Object(members), Value::Object(_)) => {
            for (name, member) in members {
                let path = if path.is_empty() { name.clone() } else { format!("{path}.{name}") };
                compare(&path, member, &second[name], fields);
            }
        }
        (Value::Array(items), Value::Array(_)) => {
            for (index, item) in items.iter().enumerate() {
                compare(&format!("{path}[{index}]"), item, &second[index], fields);
            }
        }
        _ => fields.push(format!("{path}: {first} against {second}").replace('"', "")),
    }
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const SHOWN: usize = 6;
        write!(f, "tick {}", self.tick)?;
        if !self.fields.is_empty() {
            write!(f, ", in {}", self.fields[..self.fields.len().min(SHOWN)].join("; "))?;
        }
        if self.fields.len() > SHOWN {
            write!(f, " and {} more fields", self.fields.len() - SHOWN)?;
        }
        Ok(())
    }
}
