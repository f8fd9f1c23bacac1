//! Values in a 5e ship's JSON, whose makers leave any of them out and store numbers as text.

use serde_json::Value;

use super::prose::{LARGEST, as_name, start};
use crate::files::{Result, fail};
use crate::words::same;

/// The most weapons, items or traits in one list.
const MOST_PARTS: usize = 5000;
/// An entry's text is read for so many bytes.
const LONGEST: usize = 8000;

/// What a dotted path leads to, which is null if nothing is there. A key may hold the dots itself.
pub fn at<'a>(value: &'a Value, path: &str) -> &'a Value {
    let child = |wanted: &str| value.as_object()?.iter().find(|(key, _)| same(key, wanted)).map(|(_, child)| child);
    let within = || path.split_once('.').and_then(|(first, rest)| Some(at(child(first)?, rest)));
    child(path).or_else(within).unwrap_or(&Value::Null)
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// A list of things aboard.
pub fn parts<'a>(ship: &'a Value, key: &str) -> Result<&'a [Value]> {
    let parts = list(at(ship, key));
    if parts.len() > MOST_PARTS {
        fail!(TooLarge: "this ship has more than the limit of {MOST_PARTS} things aboard");
    }
    Ok(parts)
}

/// The whole number at the first of these paths that has one.
pub fn number(value: &Value, paths: &[&str]) -> Option<i64> {
    paths.iter().find_map(|path| {
        let found = at(value, path);
        let number = found.as_f64().or_else(|| found.as_str()?.trim().parse().ok())?;
        (number.fract() == 0.0 && number.abs() <= LARGEST as f64).then_some(number as i64)
    })
}

pub fn is(value: &Value, word: &str) -> bool {
    value.as_str().is_some_and(|text| same(text, word))
}

pub fn name(value: &Value) -> String {
    as_name(&text(at(value, "name")))
}

/// All the text in a value, an entry to a line, without Foundry's HTML or 5etools' tags.
pub fn text(value: &Value) -> String {
    let mut text = String::new();
    gather(value, &mut text);
    without_tags(text.trim_end())
}

fn gather(value: &Value, text: &mut String) {
    match value {
        _ if text.len() >= LONGEST => {}
        Value::String(line) => text.extend([start(line, LONGEST), "\n"]),
        Value::Number(number) => *text += &format!("{number}\n"),
        Value::Array(entries) => entries.iter().for_each(|entry| gather(entry, text)),
        Value::Object(_) => ["entry", "entries", "items"].iter().for_each(|key| gather(at(value, key), text)),
        Value::Null | Value::Bool(_) => {}
    }
}

fn without_tags(text: &str) -> String {
    let mut pieces = text.split('<');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (tag, rest) = piece.split_once('>').unwrap_or(("", piece));
        plain.extend([if ["/p", "br", "/li"].contains(&tag) { " " } else { "" }, rest]);
    }
    let plain = plain.replace("&nbsp;", " ");
    let mut pieces = plain.split("{@");
    let mut shown = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (tag, rest) = piece.split_once('}').unwrap_or((piece, ""));
        let (kind, content) = tag.split_once(' ').unwrap_or((tag, ""));
        let content = content.split('|').next().unwrap_or_default();
        match kind.to_lowercase().as_str() {
            "h" => shown += "Hit: ",
            "hit" if !content.starts_with(['+', '-']) => shown.extend(["+", content]),
            "atk" | "atkr" if content.starts_with(['m', 'M']) => shown += "Melee Attack Roll:",
            "atk" | "atkr" => shown += "Ranged Attack Roll:",
            _ => shown += content,
        }
        shown += rest;
    }
    shown
}
