//! Reads exports in which random values have been changed. `RAMJAM_MUTATIONS` says how many of each.

use serde_json::{Value, json};

use super::{Import, Party};
use crate::files::{Result, Ship, Source};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

const BUILT: &str = include_str!("../../../tests/import/fixtures/built.json");
const FORGED: &str = include_str!("../../../tests/import/fixtures/forged.json");
const CHARACTER: &str = include_str!("../../../tests/import/fixtures/character.json");

fn below(random: &mut ChaCha8Rng, limit: usize) -> usize {
    random.next_u32() as usize % limit
}

fn mutate(value: &mut Value, random: &mut ChaCha8Rng) {
    let odd = json!([
        null,
        true,
        0,
        -1,
        7,
        1_000_000,
        -1_000_000,
        1e300,
        0.5,
        "",
        "none",
        "custom",
        "mk-15",
        "mk-99999",
        "é-1",
        "-",
        "1/0",
        "((((",
        "@",
        "heavy-400",
        "deflector-shield",
        "ultranought",
        "ultramaser",
        "minor-ramming-prow",
        "abysium",
        [],
        [[]],
        {},
    ]);
    let mut children: Vec<_> = match &mut *value {
        Value::Array(items) => items.iter_mut().collect(),
        Value::Object(entries) => entries.values_mut().collect(),
        _ => Vec::new(),
    };
    if !children.is_empty() && below(random, 12) > 0 {
        let at = below(random, children.len());
        return mutate(children[at], random);
    }
    *value = match value.as_str() {
        Some(text) if below(random, 3) == 0 => String::from_iter(text.chars().filter(|_| below(random, 8) > 0)).into(),
        _ => odd[below(random, odd.as_array().map_or(1, Vec::len))].clone(),
    };
}

fn crewed(ship: &str, character: Option<&str>) -> Result<Ship> {
    let mut import = Import::read(&Source::new("the ship", ship)?)?;
    if let Some(character) = character {
        let mut party = Party::default();
        party.add_characters(&Source::new("the character", character)?)?;
        import.board(party)?;
    }
    Ok(import.finish(str::to_owned)?.ship)
}

fn is_refused_or_reads_back(export: &str, read: impl Fn(&str) -> Result<Ship>) {
    let count = std::env::var("RAMJAM_MUTATIONS").map_or(300, |count| count.parse().unwrap());
    let mut accepted = 0;
    for seed in 0..count {
        let (mut json, mut random) = (serde_json::from_str(export).unwrap(), ChaCha8Rng::seed_from_u64(seed));
        (0..=seed % 4).for_each(|_| mutate(&mut json, &mut random));
        let Ok(ship) = read(&Value::to_string(&json)) else { continue };
        assert_eq!(
            Source::new("the file", &ship.write()).and_then(|it| Ship::read(&it)).ok(),
            Some(ship),
            "seed {seed}"
        );
        accepted += 1;
    }
    assert!(accepted > count / 10, "only {accepted} were read");
}

#[test]
fn a_changed_builder_export_is_refused_or_reads_back_the_same() {
    is_refused_or_reads_back(BUILT, |text| crewed(text, None));
}

#[test]
fn a_changed_hephaistos_export_is_refused_or_reads_back_the_same() {
    is_refused_or_reads_back(FORGED, |text| crewed(text, Some(CHARACTER)));
}

#[test]
fn a_changed_character_is_refused_or_reads_back_the_same() {
    is_refused_or_reads_back(CHARACTER, |text| crewed(BUILT, Some(text)));
}
