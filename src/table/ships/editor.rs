//! A ship file as a form, and back.

use std::collections::BTreeMap;

use maud::{Markup, html};
use toml::{Table, Value};

use crate::files::{Error, Field as FaultyField, Result, Ship, catalogue, fail, word};
use crate::rules::GameName;
use crate::rules::starfinder::Design;
use crate::show::working::{capital, spaced};
use crate::table::icons::{CLOSE, icon};
use crate::table::ship_fields::{Field, Kind, Part, Shape, parts};
use crate::words::Words;

/// Stands for the number of a row that the script has yet to add.
const NEW_ROW: &str = "#";

pub fn blank(game: GameName) -> Table {
    match game {
        GameName::Starfinder => toml::toml! { crew = [{ role = "pilot" }] },
        GameName::Spelljammer => toml::toml! { crew = "average" },
    }
}

pub fn filled(ship: &Ship) -> Result<Table> {
    let mut keys = ship.keys()?;
    // Left blank, it follows a change to the Hull Points.
    if matches!(ship, Ship::Starfinder(ship) if ship.design.ct == Design::usual_ct(ship.design.hp)) {
        keys.remove("ct");
    }
    Ok(keys)
}

fn shown(field: &Field, keys: &Table) -> String {
    fn text(value: &Value) -> String {
        match value {
            Value::String(text) => text.clone(),
            Value::Array(items) => Vec::from_iter(items.iter().map(text)).join(", "),
            other => other.to_string(),
        }
    }
    let mut steps = field.key.split('.');
    let first = steps.next().and_then(|step| keys.get(step));
    // One number may stand for a whole table, as it does for a crew member's ranks in every skill.
    let value = steps.fold(first, |value, step| if value?.is_table() { value?.get(step) } else { value });
    value.map(text).unwrap_or_default()
}

fn rows<'a>(keys: &'a Table, list: &str) -> impl Iterator<Item = &'a Table> {
    keys.get(list).and_then(Value::as_array).into_iter().flatten().filter_map(Value::as_table)
}

fn control(field: &Field, prefix: &str, keys: &Table) -> Markup {
    let (name, value, needed) = (format!("{prefix}{}", field.key), shown(field, keys), field.blank.is_none());
    let options = match field.kind {
        Kind::Words(words) => words().into_iter().map(|word| (word, capital(&spaced(word)))).collect(),
        Kind::Flag => vec![("true", "Yes".into()), ("false", "No".into())],
        _ => Vec::new(),
    };
    let wide = matches!(field.kind, Kind::Long | Kind::Weapon | Kind::List);
    // A narrow column has room for neither a long choice nor a long word of a label, which cannot wrap.
    let wide =
        wide || options.iter().any(|(word, _)| word.len() > 10) || field.label.split(' ').any(|it| it.len() > 11);
    html! {
        label.wide[wide] {
            (field.label)
            @if options.is_empty() {
                input name=(name) value=(value) required[needed] placeholder=[field.blank] autocomplete="off"
                    type=(if matches!(field.kind, Kind::Number | Kind::Rare) { "number" } else { "text" })
                    list=[matches!(field.kind, Kind::Weapon).then_some("catalogue")];
            } @else {
                select name=(name) required[needed] {
                    option value="" {}
                    @for (word, label) in options { option value=(word) selected[word == value] { (label) } }
                }
            }
        }
    }
}

pub fn controls(fields: &[&Field], prefix: &str, keys: &Table) -> Markup {
    html! { div.boxes { @for field in fields { (control(field, prefix, keys)) } } }
}

fn part(part: &Part, keys: &Table) -> Markup {
    let controls = |prefix: &str, keys: &Table| {
        let (rare, others): (Vec<_>, Vec<_>) = part.fields.iter().partition(|it| matches!(it.kind, Kind::Rare));
        let grid = |fields: &[&Field]| controls(fields, prefix, keys);
        html! {
            div.stack {
                (grid(&others))
                @if !rare.is_empty() { details.ranks { summary { "Ranks and other skills" } (grid(&rare)) } }
            }
        }
    };
    let help = html! { @if !part.help.is_empty() { p.muted { (part.help) } } };
    let heading = html! { h2 { (part.title) } (help) };
    match part.shape {
        Shape::Open => html! { section.card { (heading) (controls("", keys)) } },
        Shape::Folded => html! { details.card { summary { (part.title) } div.stack { (help) (controls("", keys)) } } },
        Shape::List { key, each } => {
            let row = |number: &str, keys: &Table| {
                html! {
                    fieldset.entry data-list=(key) aria-label=(capital(each)) {
                        (controls(&format!("{key}.{number}."), keys))
                        button.quiet.danger type="button" data-remove aria-label={ "Remove this " (each) } { (icon(CLOSE)) }
                    }
                }
            };
            html! {
                section.card {
                    (heading)
                    @for (number, keys) in rows(keys, key).enumerate() { (row(&number.to_string(), keys)) }
                    template { (row(NEW_ROW, &Table::new())) }
                    div.row { button type="button" data-add { "Add a " (each) } }
                }
            }
        }
    }
}

/// It is posted to `address`, or left for `back`.
pub fn form(game: GameName, keys: &Table, address: &str, button: &str, back: &str) -> Markup {
    html! {
        form #editor .stack method="post" data-live="once" action=(address) {
            input type="hidden" name="game" value=(game.word());
            @for each in parts(game) { (part(each, keys)) }
            datalist #catalogue { @for name in catalogue(game) { option value=(name) {} } }
            div.row.saving { button.primary { (button) } a.button.quiet href=(back) { "Back" } }
        }
    }
}

pub fn put(keys: &mut Table, fields: &[Field], key: &str, text: &str) -> Result<()> {
    let value = match fields.iter().find(|field| field.key == key).map(|field| field.kind) {
        None => fail!(Unknown: "the form has no field called {key}"),
        Some(_) if text.is_empty() => return Ok(()),
        Some(Kind::Flag) => (text == "true").into(),
        Some(Kind::List) => Vec::from_iter(text.split(',').map(str::trim).filter(|it| !it.is_empty())).into(),
        Some(_) => text.into(),
    };
    let mut steps = key.split('.');
    let last = steps.next_back().unwrap_or(key);
    if let Some(table) =
        steps.try_fold(keys, |table, step| table.entry(step).or_insert(Table::new().into()).as_table_mut())
    {
        table.insert(last.into(), value);
    }
    Ok(())
}

/// A ship file explains wrong ranks by showing how to write them, which is no help in a form.
pub fn in_the_forms_words(error: Error) -> Error {
    match error.typed_field() {
        Some(FaultyField::Key(key)) if key.ends_with(".ranks") => {
            Error::new("each must be a whole number from 0 to 30").for_key(key)
        }
        _ => error,
    }
}

pub fn read(fields: &[(String, String)]) -> Result<Ship> {
    let game: GameName = word(fields.iter().find(|(name, _)| name == "game").map_or("", |(_, game)| game))?;
    let mut keys = Table::from_iter([("game".into(), game.word().into())]);
    let mut lists: BTreeMap<&str, BTreeMap<u32, Table>> = BTreeMap::new();
    for (name, text) in fields.iter().filter(|(name, _)| name != "game") {
        let place = parts(game).iter().find_map(|part| match part.shape {
            Shape::List { key: list, .. } => {
                let (row, key) = name.strip_prefix(list)?.strip_prefix('.')?.split_once('.')?;
                Some((part, Some((list, row.parse().ok()?)), key))
            }
            _ => part.fields.iter().any(|field| field.key == name).then_some((part, None, name.as_str())),
        });
        match place {
            Some((part, Some((list, row)), key)) => {
                put(lists.entry(list).or_default().entry(row).or_default(), part.fields, key, text.trim())?;
            }
            _ => put(&mut keys, place.map_or(&[], |(part, ..)| part.fields), name, text.trim())?,
        }
    }
    // A file gives all of a table such as `sensors` or none of it, so a part left blank takes the number that it shows.
    for field in parts(game).iter().flat_map(|part| part.fields).filter(|field| !field.key.starts_with("now.")) {
        if let (Some((table, key)), Some(blank)) = (field.key.split_once('.'), field.blank.filter(|it| !it.is_empty()))
            && let Some(Value::Table(table)) = keys.get_mut(table)
        {
            table.entry(key).or_insert(blank.into());
        }
    }
    keys.extend(lists.into_iter().map(|(list, rows)| (list.into(), Vec::from_iter(rows.into_values()).into())));
    Ship::of_keys(game, keys).map_err(in_the_forms_words)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::{FLEET, Source};

    /// What a browser sends for a ship's form.
    fn sent(ship: &Ship) -> Vec<(String, String)> {
        let (keys, mut fields) = (filled(ship).unwrap(), vec![("game".into(), ship.game().word().into())]);
        for part in parts(ship.game()) {
            let tables = match part.shape {
                Shape::List { key, .. } => {
                    rows(&keys, key).zip(0..).map(|(it, n)| (format!("{key}.{n}."), it)).collect()
                }
                _ => vec![(String::new(), &keys)],
            };
            for (prefix, keys) in tables {
                fields.extend(part.fields.iter().map(|it| (format!("{prefix}{}", it.key), shown(it, keys))));
            }
        }
        fields
    }

    fn ship(text: &str) -> Ship {
        Ship::read(&Source::new("a test", text).unwrap()).unwrap()
    }

    #[test]
    fn a_ship_saved_from_its_form_is_unchanged() {
        let party = include_str!("../../../examples/ships/second-wind.toml");
        let rare = party.replace("level = 4,", "level = 4, ranks = { piloting = 2 },").replace("Second Wind", "007")
            + "deflector = true\nspines = '3d4'\nct = 20\nbulkheads = 2\nhandling = -1
            now = { hp = 9, shields = { aft = 0 }, ablative = { port = 1 }, systems = { engines = 'wrecked' },
                patches = { engines = 1 }, resolve = 1 }
            ablative = { forward = 1, port = 2, starboard = 3, aft = 4 }";
        let battered = include_str!("../../../fleet/galleon.toml").to_owned()
            + "\n[now]\nhull = 9\nsheared = 1\nmc_loss = [2]\nsr_loss = [0, 3]\nhelm = 'empty'\ntaking_helm = 3
            reaction = false\nholes = 1\nfires = 2\nnew_fires = 1\ndamaged_weapons = [1]\nreloading = [0]\nguns = 'ask'
            hooks_ready = true\nthrown = true\ndoused = true";
        for text in FLEET.iter().map(|(_, text)| *text).chain([party, &rare, &battered]) {
            assert_eq!(read(&sent(&ship(text))).unwrap(), ship(text));
        }
    }

    #[test]
    fn a_number_out_of_range_is_refused_by_name() {
        let mut fields = sent(&ship(FLEET[0].1));
        fields.push(("ac".into(), "200".into()));
        assert_eq!(read(&fields).unwrap_err().field(), Some("ac"));
    }

    #[test]
    fn a_wrong_value_in_a_list_is_refused_with_its_row() {
        let mut fields = sent(&ship(include_str!("../../../examples/ships/second-wind.toml")));
        fields.push(("weapons.1.damage".into(), "lots".into()));
        assert_eq!(read(&fields).unwrap_err().field(), Some("weapons.2.damage"));
    }
}
