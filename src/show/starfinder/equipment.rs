//! A ship's equipment in words, and the things that it leaves on the map.

use super::Names;
use crate::hex::Hex;
use crate::rules::ShipId;
use crate::rules::starfinder::{Creature, Design, DeviceKind, ForGm, Gullet, Harm, Property, System, SystemState};
use crate::show::working::{capital, count, list, spaced};

/// A sentence for each thing aboard that can bear on a fight, and that the rules do not apply.
pub fn left_to_gm(design: &Design) -> Vec<String> {
    design.left_to_gm().iter().map(sentence).collect()
}

fn sentence(it: &ForGm) -> String {
    format!("{}: {}.", title(it), explanation(it))
}

/// A few words that can stand in a list.
pub fn name(ForGm { name, weapon, .. }: &ForGm) -> String {
    weapon.as_ref().map_or(name.clone(), |weapon| format!("{name} (on the {weapon})"))
}

pub fn title(ForGm { name, weapon, .. }: &ForGm) -> String {
    capital(&weapon.as_ref().map_or(name.clone(), |weapon| format!("{name}, a property of its {weapon}")))
}

pub fn explanation(ForGm { text, .. }: &ForGm) -> &str {
    if text.is_empty() { "ramjam has no rule for this" } else { text.trim_end_matches('.') }
}

/// Its table of criticals, and its gullet.
pub fn creature(Creature { anatomy, gullet }: &Creature) -> String {
    let lowest = [1].into_iter().chain(anatomy.iter().map(|organ| organ.up_to + 1));
    let organs =
        anatomy.iter().zip(lowest).map(|(it, from)| format!("{from}–{} {} ({})", it.up_to, it.name, hampers(it.harms)));
    let gullet = gullet.map(|Gullet { size, damage, ac, tl, dt, hole, escape, .. }| {
        format!(
            "; its gullet holds one {} ship and deals {damage}, with AC {ac}, TL {tl} and DT {dt} inside, a hole at {hole} \
             damage, and DC {escape} to fly out of one",
            capital(&size.to_string())
        )
    });
    format!("destroyed at 0 hull; criticals {}{}", Vec::from_iter(organs).join(", "), gullet.unwrap_or_default())
}

fn hampers(harm: Harm) -> &'static str {
    match harm {
        Harm::OneArc => "the weapons of one arc",
        Harm::Gunners => "all gunnery",
        Harm::Pilot => "piloting",
        Harm::Engineers => "engineering",
        Harm::ScienceOfficers => "science",
        Harm::Captain => "the captain",
        Harm::Everyone => "every action",
        Harm::Daze => "each action of the next round fails one time in four",
        Harm::LeftToGm => "the GM applies this",
    }
}

pub fn organ_struck(die: Option<i32>, organ: &str, harms: Harm, worsened: Option<(System, SystemState)>) -> String {
    let effect = match (harms, worsened) {
        (Harm::Daze | Harm::LeftToGm, _) => format!("{organ}: {}", hampers(harms)),
        (Harm::OneArc, Some((system, state))) => format!("{organ}: {} {state}", super::damage::system(system)),
        (_, Some((_, state))) => format!("{organ} {state}, which hampers {}", hampers(harms)),
        (_, None) => format!("{organ}, which can get no worse"),
    };
    format!("critical: {}, {effect}", die.map_or("the targeted organ".into(), |die| format!("{die} (d100)")))
}

pub fn lasting_damage(ship: &str, property: Property) -> String {
    match property {
        Property::Spore => format!("The spores spread in {ship}"),
        Property::VandalDrones => format!("Vandal drones tear at {ship}"),
        Property::Swallow => format!("{ship} is crushed in the gullet"),
        _ => format!("The hit on {ship} smolders"),
    }
}

pub fn placed(names: Names, ship: ShipId, kind: DeviceKind, hexes: &[Hex]) -> String {
    let (name, things) = (names.ship(ship), count(hexes.len() as i32, &spaced(kind)));
    match hexes {
        [] => format!("{name} has flown through no free hex, so what it meant to drop is wasted."),
        _ => format!("{name} leaves {things}{}.", at(names, hexes)),
    }
}

/// Only the terminal gives a hex's numbers. A page shows the place on its map.
pub fn at(names: Names, hexes: &[Hex]) -> String {
    names.typed(|| format!(" at {}", list(hexes, "and")))
}
