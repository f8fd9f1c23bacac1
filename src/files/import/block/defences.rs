//! A stat block's figures, from speed to shields.

use super::Draft;
use super::fields::{Fields, Label, usual_turn};
use crate::files::import::scan::{after, find, has, number, number_after, tidy, word_of, words};
use crate::files::{Result, fail};
use crate::rules::starfinder::{Maneuverability, Quadrant};
use crate::words::Words;

pub fn read(fields: &Fields, draft: &mut Draft) -> Result<()> {
    let needed = [
        (Label::Speed, "speed", "its speed"),
        (Label::Ac, "ac", "its AC"),
        (Label::Tl, "tl", "its TL"),
        (Label::Hp, "hp", "its Hull Points"),
    ];
    for (label, key, what) in needed {
        match figure(fields, label, what, draft)? {
            Some(figure) => draft.set(key, figure),
            None => draft.want(key, what),
        }
    }
    read_turn(fields.value(Label::Maneuverability).unwrap_or_default(), draft);
    if fields.value(Label::Dt).is_none() {
        draft.note("the block has no DT; assumed 0");
    }
    let dt = figure(fields, Label::Dt, "its DT", draft)?;
    draft.set("dt", dt.unwrap_or(0));
    match figure(fields, Label::Ct, "its CT", draft)? {
        Some(ct) => draft.set("ct", ct),
        None => draft.note("the block has no CT; assumed a fifth of its HP"),
    }
    read_shields(fields.whole(Label::Shields), draft)?;
    if let Some(armour) = fields.whole(Label::Ablative) {
        let points = quadrants(armour, draft)?;
        draft.set_quadrants("ablative", points);
    }
    if let Some(immunities) = fields.whole(Label::Defences) {
        let text = after(immunities, "immunities").unwrap_or(immunities).replace("desc:", "").replace('"', "");
        draft.add_ability("Immunities", &tidy(&text), false);
    }
    Ok(())
}

/// A field's number, with a note of anything more that it says.
fn figure(fields: &Fields, label: Label, what: &str, draft: &mut Draft) -> Result<Option<i32>> {
    let Some(value) = fields.value(label) else { return Ok(None) };
    // "HP 1 050" and "HP 1.050" must not pass for 1, nor "HP 31/70" for 31, nor "DT - 5" for none.
    let line = value.lines().next().unwrap_or_default();
    let beyond = number(line).map_or(line, |(_, rest)| rest).trim_start_matches(['.', ',', '/', '-', ' ']);
    if number(beyond).is_some() {
        fail!(
            "\"{}\" is not one whole number; give {what} in full, with no space in it",
            tidy(fields.whole(label).unwrap_or(line))
        );
    }
    let Some((figure, more)) = number(value) else { return Ok(None) };
    // "AC 19 (21 against lasers)", but not "AC 19 (mk 4 armor)".
    if more.contains(char::is_alphanumeric)
        && after(more, "name").is_none()
        && !has(more, &["mk"])
        && after(more, "hexes").is_none()
    {
        draft.note(format!("left to the GM, after {what}: {}", tidy(more)));
        // What stands alone on a later line is as likely to be a page's footer.
        if line.contains('(') {
            draft.add_ability(&format!("More about {what}"), &tidy(line), false);
        }
    }
    Ok(Some(figure))
}

fn read_turn(maneuverability: &str, draft: &mut Draft) {
    if let Some((rating, _)) = word_of::<Maneuverability>(maneuverability) {
        draft.set("maneuverability", rating.word());
    }
    match (number_after(maneuverability, &["turn", "turn distance"]), usual_turn(maneuverability)) {
        (Some(turn), _) => draft.set("turn", turn),
        (None, Some(turn)) => {
            draft.note(format!("the block has no turn distance; assumed {turn}, from its maneuverability"));
            draft.set("turn", turn);
        }
        (None, None) => draft.want("turn", "its turn distance"),
    }
}

fn read_shields(field: Option<&str>, draft: &mut Draft) -> Result<()> {
    let points = match field {
        None => {
            draft.note("the block has no shields; assumed none");
            [0; 4]
        }
        Some(field) if has(field, &["deflector", "dv"]) => {
            draft.set("deflector", true);
            draft.note("assumed that the printed AC and TL include the deflector's bonus");
            let value = number_after(field, &["dv", "defense value"]).or_else(|| total(field));
            let each = by_quadrant(field).map(|points| points.or(value));
            let [Some(forward), Some(port), Some(starboard), Some(aft)] = each else {
                fail!("\"{}\" has no Defense Value; write it as in \"(DV 8)\"", tidy(field));
            };
            [forward, port, starboard, aft]
        }
        Some(field) => quadrants(field, draft)?,
    };
    draft.set_quadrants("shields", points);
    Ok(())
}

fn total(field: &str) -> Option<i32> {
    let end = words(field).find(|(_, rest)| word_of::<Quadrant>(rest).is_some()).map_or(field.len(), |(at, _)| at);
    find(&field[..end], number).map(|(total, _)| total)
}

fn by_quadrant(field: &str) -> [Option<i32>; 4] {
    std::array::from_fn(|at| {
        let quadrant = Quadrant::ALL[at];
        number_after(field, quadrant.spellings()).or_else(|| number_after(field, &[&quadrant.word()[..1]]))
    })
}

/// "light 50 (forward 13, port 12, starboard 12, aft 13)". Quadrants that it lacks share what is left of the total.
fn quadrants(field: &str, draft: &mut Draft) -> Result<[i32; 4]> {
    let (each, quoted) = (by_quadrant(field), tidy(field));
    let sum = each.iter().flatten().fold(0_i32, |sum, &points| sum.saturating_add(points));
    let lacking = each.iter().filter(|points| points.is_none()).count() as i32;
    let none = has(field, &["none", "n/a"]) || field.contains(" -");
    let mut left = match (total(field), lacking) {
        (Some(total), 0) if total != sum => {
            draft.note(format!("the quadrants of \"{quoted}\" come to {sum}, not {total}; kept the quadrants"));
            0
        }
        (_, 0) | (Some(0), 4) => 0,
        (None, 4) if none => 0,
        (Some(total), _) if total >= sum => {
            draft.note(format!("\"{quoted}\" lacks {lacking} of its quadrants, which share what is left of its total"));
            total - sum
        }
        _ => fail!("cannot read \"{quoted}\"; write it as in \"40 (forward 10, port 10, starboard 10, aft 10)\""),
    };
    let mut sharing = lacking;
    Ok(each.map(|points| {
        points.unwrap_or_else(|| {
            let share = left / sharing;
            (left, sharing) = (left - share, sharing - 1);
            share
        })
    }))
}
