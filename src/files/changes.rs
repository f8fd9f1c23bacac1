//! What differs between two ships, for the log.

use std::collections::{BTreeMap, BTreeSet};

use super::Ship;

impl Ship {
    /// Each key of its file that differs in another's, as `set` takes it, and how it differs.
    pub fn changes_to(&self, other: &Self) -> Vec<(String, String)> {
        let [was, is] = [self, other].map(|ship| {
            let mut values = BTreeMap::new();
            leaves("", &ship.write().parse::<toml::Table>().unwrap_or_default().into(), &mut values);
            values
        });
        let change = |key: &String| {
            // A file leaves out what is undamaged or as usual.
            let text = match (was.get(key), is.get(key)) {
                (Some(was), Some(is)) if was != is => format!("{was} → {is}"),
                (None, Some(is)) => format!("now {is}"),
                (Some(was), None) => format!("no longer {was}"),
                _ => return None,
            };
            Some((self.as_typed(&key[1..]), text))
        };
        was.keys().chain(is.keys()).collect::<BTreeSet<_>>().into_iter().filter_map(change).collect()
    }

    fn as_typed(&self, key: &str) -> String {
        match key.strip_prefix("now.") {
            Some(present) => present.into(),
            None if Self::present_key(self.game(), key).is_some() => format!("max.{key}"),
            None => key.into(),
        }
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
