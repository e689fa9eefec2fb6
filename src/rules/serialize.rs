//! A rule set for serde: the `rules` map of a record, with `base` and the options that differ from it.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use serde_yaml::Value;

use super::{Change, Game, HouseRule, RuleSet};

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a map with `base` and any options")]
struct Rules {
    base: Game,
    #[serde(flatten)]
    options: serde_yaml::Mapping,
}

impl Serialize for RuleSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // An option gives its value as YAML, such as `48`, `true` or `{president: 2}`.
        let typed = |value: String| serde_yaml::from_str(&value).unwrap_or(Value::String(value));
        let options = self.house_rules().into_iter().map(|change| (change.option.name.into(), typed(change.value)));
        Rules { base: self.base(), options: options.collect() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for RuleSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Rules { base, options } = Rules::deserialize(deserializer)?;
        Self::new(base).changed(&changes::<D::Error>(&options)?).map_err(D::Error::custom)
    }
}

pub(super) fn changes<E: Error>(options: &serde_yaml::Mapping) -> Result<Vec<Change>, E> {
    let mut changes: Vec<Change> = Vec::new();
    for (name, value) in options {
        let option = HouseRule::named(&text(name)).map_err(E::custom)?;
        if changes.iter().any(|change| change.option == option) {
            return Err(E::duplicate_field(option.name));
        }
        changes.push(option.to(&text(value)));
    }
    Ok(changes)
}

/// A name or a value as `--set` would give it.
fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Mapping(map) => {
            let entries: Vec<_> = map.iter().map(|(key, value)| format!("{}: {}", text(key), text(value))).collect();
            format!("{{{}}}", entries.join(", "))
        }
        Value::Sequence(items) => format!("[{}]", items.iter().map(text).collect::<Vec<_>>().join(", ")),
        _ => serde_json::to_string(value).unwrap_or_default(),
    }
}
