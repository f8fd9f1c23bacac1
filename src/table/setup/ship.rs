//! A ship's row in a set-up, which opens to its place and its numbers.

use maud::{Markup, html};
use toml::Value;

use super::draft::{Draft, Entry};
use super::page::choice;
use crate::files::{Result, Ship};
use crate::hex::Facing;
use crate::show::working::capital;
use crate::words::Words;

/// Each number under a key of a ship's file: its path, and its value.
fn numbers(path: String, value: &Value) -> Vec<(String, i64)> {
    match value {
        Value::Integer(number) => vec![(path, *number)],
        Value::Table(table) => table.iter().flat_map(|(key, it)| numbers(format!("{path}.{key}"), it)).collect(),
        _ => Vec::new(),
    }
}

fn label(path: &str) -> String {
    let words = path.split(['.', '_']).skip_while(|word| word.is_empty());
    let spelt = |word: &str| if word.len() == 2 { word.to_uppercase() } else { word.into() };
    capital(&words.map(spelt).collect::<Vec<_>>().join(" "))
}

pub fn row(draft: &Draft, entry: &Entry) -> Result<Markup> {
    let (ship, what) = (entry.ship()?, |key: &str| format!("ship.{}.{key}", entry.id));
    let number = |label: &str, key: &str, value: i64| {
        html! { label { (label) input type="number" data-edit=(what(key)) value=(value); } }
    };
    // `within` is where the table stands in the ship's file.
    let group = |title: &str, within: &str, table: &Value| {
        let numbers = numbers(String::new(), table);
        html! {
            @if !numbers.is_empty() {
                fieldset {
                    legend { (title) }
                    div.numbers {
                        @for (path, value) in numbers { (number(&label(&path), &format!("set.max{within}{path}"), value)) }
                    }
                }
            }
        }
    };
    let (hull, speed) = match &ship {
        Ship::Starfinder(ship) => (ship.now.hull, None),
        Ship::Spelljammer(ship) => (ship.now.hull, Some(ship.now.speed)),
    };
    let design = Value::Table(ship.design_keys()?);
    let lists = design.as_table().into_iter().flatten().filter_map(|(key, it)| Some((key, it.as_array()?)));
    let parts = lists.flat_map(|(key, items)| items.iter().zip(1..).map(move |(item, nth)| (key, nth, item)));
    let sides = draft.sides.iter().map(|side| (side.id.to_string(), side.name.clone()));
    let facings = Facing::ALL.iter().map(|facing| (facing.to_string(), capital(facing.word())));
    Ok(html! {
        details.ship id={ "ship-" (entry.id) } open[!entry.notes.is_empty()] {
            summary {
                b { (entry.name) }
                small {
                    "hull " (hull)
                    @if let Some(speed) = speed { " · speed " (speed) }
                    @if entry.arrives > 1 { " · arrives in round " (entry.arrives) }
                }
            }
            div.stack {
                @if !entry.notes.is_empty() {
                    div.notes { h3 { "Notes from the import" } ul { @for note in &entry.notes { li { (note) } } } }
                }
                div.numbers {
                    label.wide { "Name" input data-edit=(what("name")) value=(entry.name); }
                    label.wide { "Side" (choice(&what("side"), sides, &entry.side.to_string())) }
                    label.wide { "Facing" (choice(&what("facing"), facings, entry.facing.0.word())) }
                    label { "Hex" input data-edit=(what("hex")) value={ (entry.hex[0]) ", " (entry.hex[1]) }; }
                    (number("First round", "arrives", entry.arrives.into()))
                    (number("Hull now", "set.hull", hull.into()))
                    @if let Some(speed) = speed { (number("Speed now", "set.speed", speed.into())) }
                }
                details {
                    summary { "Statistics, weapons and crew" }
                    div.stack {
                        (group("Ship", "", &design))
                        @for (key, nth, item) in parts {
                            @let name = item.get("name").or(item.get("role")).and_then(Value::as_str);
                            (group(name.unwrap_or(key), &format!(".{key}.{nth}"), item))
                        }
                        label {
                            "Its ship file, for anything else"
                            textarea data-edit=(what("file")) rows="10" spellcheck="false" { (entry.file) }
                        }
                    }
                }
                div.row {
                    button data-edit=(what("copy")) { "Add another" }
                    button.quiet.danger data-edit=(what("remove")) aria-label={ "Remove " (entry.name) } { "Remove" }
                }
            }
        }
    })
}
