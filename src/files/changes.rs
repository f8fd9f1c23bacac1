//! What differs between two ships, for the log.

use std::collections::{BTreeMap, BTreeSet};

use super::Ship;

impl Ship {
    /// Each key of its file that differs in another's, with both values.
    pub fn changes_to(&self, other: &Self) -> Vec<(String, String)> {
        let [was, is] = [self, other].map(|ship| {
            let mut values = BTreeMap::new();
            leaves("", &ship.write().parse::<toml::Table>().unwrap_or_default().into(), &mut values);
            values
        });
        let keys: BTreeSet<_> = was.keys().chain(is.keys()).collect();
        let shown = |value: Option<&String>| value.map_or("default".into(), String::clone);
        let changed = keys.into_iter().filter(|&key| was.get(key) != is.get(key));
        changed.map(|key| (key[1..].into(), format!("{} → {}", shown(was.get(key)), shown(is.get(key))))).collect()
    }
}

fn leaves(key: &str, value: &toml::Value, values: &mut BTreeMap<String, String>) {
    match value {
        toml::Value::Table(table) => table.iter().for_each(|(part, it)| leaves(&format!("{key}.{part}"), it, values)),
        toml::Value::Array(items) if items.iter().any(toml::Value::is_table) => {
            items.iter().zip(1..).for_each(|(item, number)| leaves(&format!("{key}.{number}"), item, values));
        }
        _ => drop(values.insert(key.into(), value.to_string())),
    }
}
