//! What an actor has left, and from that how its shields and ablative armour are shared out when it is whole.

use super::{Actor, Draft};
use crate::files::import::totals::evenly;
use crate::files::{Result, word};
use crate::rules::starfinder::{Quadrant, System, SystemState};
use crate::words::Words;

type Points = [i64; 4];

pub fn by_quadrant(actor: &Actor, path: &str) -> Result<[Option<i64>; 4]> {
    let mut each = [None; 4];
    for (value, quadrant) in each.iter_mut().zip(Quadrant::ALL) {
        *value = actor.system.at(&format!("quadrants.{quadrant}.{path}")).number()?;
    }
    Ok(each)
}

/// The points in each quadrant, unless the sheet was never filled in.
fn stored(actor: &Actor, path: &str) -> Result<Option<Points>> {
    let each = by_quadrant(actor, path)?;
    Ok(each.iter().any(Option::is_some).then(|| each.map(|points| points.unwrap_or(0).max(0))))
}

fn total(points: Points) -> i64 {
    points.iter().sum()
}

pub fn hull(actor: &Actor, hp: i64, draft: &mut Draft) -> Result<()> {
    match actor.system.at("attributes.hp.value").number()? {
        Some(left) if left < hp => {
            draft.set("now.hp", left);
            draft.note_with_hint(
                format!("It has {left} of its {hp} Hull Points."),
                format!("Setting hull={hp} repairs it."),
            );
        }
        Some(left) if left > hp => draft.note_with_hint(
            format!("The file has {left} Hull Points, but its frame and tier give {hp}, which is used."),
            format!("Setting max.hp={left} changes that."),
        ),
        _ => {}
    }
    Ok(())
}

/// Foundry keeps only the generator's total and what each quadrant has now.
pub fn shields(actor: &Actor, most: i64, draft: &mut Draft) -> Result<()> {
    match stored(actor, "shields.value")? {
        Some(left) if total(left) >= most => {
            draft.set_quadrants("shields", left);
            if total(left) > most {
                let left = total(left);
                draft.note(format!("Its quadrants hold {left} Shield Points, which is used; its parts give {most}."));
            }
        }
        Some(left) => {
            draft.set_quadrants("shields", evenly(most));
            draft.set_quadrants("now.shields", left);
            let left = total(left);
            draft.note(format!("It has {left} of its {most} Shield Points, taken to be shared evenly when whole."));
        }
        None => {
            draft.set_quadrants("shields", evenly(most));
            if most > 0 {
                draft.note(format!("Its quadrants are blank, so its {most} Shield Points are shared evenly."));
            }
        }
    }
    Ok(())
}

pub fn deflector(actor: &Actor, value: i64, draft: &mut Draft) -> Result<()> {
    draft.set("deflector", true);
    draft.set_quadrants("shields", [value; 4]);
    match stored(actor, "shields.value")? {
        Some(left) if total(left) > 4 * value => {
            draft.note(format!("Its quadrants hold more than its deflector gives, so each has the usual {value}."));
        }
        Some(left) if left != [value; 4] => {
            draft.set_quadrants("now.shields", left);
            draft.note(format!("Its deflector is not at its usual {value} in every quadrant; see [now]."));
        }
        _ => {}
    }
    Ok(())
}

/// Gives the armour in each quadrant when the ship is whole.
pub fn ablative(actor: &Actor, fitted: i64, draft: &mut Draft) -> Result<Points> {
    let left = stored(actor, "ablative.value")?;
    if actor.all("starshipAblativeArmor").next().is_none() {
        if left.is_some_and(|left| total(left) > 0) {
            draft.note("Its quadrants list ablative armour, but it has no such part, so as in Foundry it has none.");
        }
        return Ok([0; 4]);
    }
    let whole = match (stored(actor, "ablative.max")?.filter(|&it| total(it) > 0), left) {
        (Some(whole), _) => whole,
        (None, Some(left)) if total(left) >= fitted => left,
        (None, _) if fitted <= 0 => [0; 4],
        (None, _) => {
            draft.note(format!("Its {fitted} points of ablative armour are taken to be shared evenly when whole."));
            evenly(fitted)
        }
    };
    if total(whole) != fitted {
        draft.note(format!(
            "Its quadrants hold {} ablative armour, which is used; its parts give {fitted}.",
            total(whole)
        ));
    }
    if total(whole) > 0 {
        draft.set_quadrants("ablative", whole);
    }
    if let Some(left) = left.filter(|&left| left != whole) {
        let left = std::array::from_fn(|at| left[at].min(whole[at]));
        draft.set_quadrants("now.ablative", left);
        draft.note(format!("It has {} of its {} points of ablative armour.", total(left), total(whole)));
    }
    Ok(whole)
}

/// Critical damage, and the patches on it.
pub fn systems(actor: &Actor, draft: &mut Draft) -> Result<()> {
    for system in System::ALL {
        let key = system.word().replace("weapons", "weaponsArray");
        let stored = actor.system.at(&format!("attributes.systems.{key}"));
        let state = stored.at("value").or(stored.at("status"));
        let wear = if state.text().is_empty() { SystemState::Working } else { state.read(word)? };
        if wear == SystemState::Working {
            continue;
        }
        draft.set(&format!("now.systems.{system}"), wear.word());
        let patch = stored.at("patch");
        if patch.is("patched") || patch.is("robust") {
            draft.set(&format!("now.patches.{system}"), 1);
            if patch.is("robust") {
                draft.note(format!("The robust patch on {system} counts as one step, as any patch does."));
            }
        } else if patch.is("heldTogether") {
            draft.note(format!("That {system} is held together is left out, as it lasts only a round."));
        }
    }
    Ok(())
}
