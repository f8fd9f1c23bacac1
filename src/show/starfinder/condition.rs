//! How a starship stands just now.

use super::{boarding, crew, damage, effects};
use crate::rules::starfinder::{Condition, Fight, System, SystemState};
use crate::rules::{Game, ShipId, Status, WeaponId};
use crate::show::working::{count, list};
use crate::show::{Audience, Wording};
use crate::words::Words;

pub fn figures(fight: &Fight, ship: ShipId) -> Vec<String> {
    let (design, now) = (&fight.ships[ship].design, &fight.ships[ship].now);
    let mut figures = vec![format!("hull {}/{}", now.hull, design.hp)];
    if fight.status(ship) != Status::Destroyed {
        let shielded = [design.shields, now.shields].iter().any(|shields| shields.0 != [0; 4]);
        let shields = if design.deflector { "deflector" } else { "shields" };
        figures.push(if shielded { format!("{shields} {}", crew::points(now.shields)) } else { "no shields".into() });
        figures.extend((design.ablative.total() > 0).then(|| format!("ablative {}", crew::points(now.ablative))));
    }
    figures
}

pub fn lasting(fight: &Fight, ship: ShipId) -> Vec<String> {
    if fight.status(ship) == Status::Destroyed {
        return Vec::new();
    }
    let (names, now) = (fight.narrator(Audience::Table), &fight.ships[ship].now);
    let systems = System::ALL.iter().filter(|&&system| now.systems[system] != SystemState::Working).map(|&system| {
        let patched = match now.patches[system as usize] {
            0 => "",
            Condition::QUICK_FIX => " (fixed for this fight)",
            _ => " (patched)",
        };
        let organ = fight.ships[ship].design.creature.as_ref().and_then(|it| it.organ_for(system));
        format!("{} {}{patched}", organ.map_or(damage::system(system), Into::into), now.systems[system])
    });
    let effects =
        fight.ships[ship].effects.timed().iter().filter_map(|&it| effects::timed(names, ship, it, fight.board.round));
    let incoming = fight.projectiles.iter().filter(|projectile| projectile.target == ship).map(|projectile| {
        let away = count(projectile.pose.hex.distance(fight.board.pose(ship).hex), "hex");
        let what = if projectile.boarders > 0 { "breaching pod" } else { "projectile" };
        format!("a {what} from {} tracks it, and is {away} away", fight.name(projectile.ship))
    });
    let dazed =
        (now.dazed != 0).then(|| "dazed: each action fails one time in four, in the round after the blow".into());
    let docked = Vec::from_iter(fight.docked_in(ship).map(|it| fight.name(it)));
    let docked = (!docked.is_empty()).then(|| format!("carries {}", list(docked, "and")));
    systems.chain(dazed).chain(docked).chain(effects).chain(incoming).chain(boarding::lasting(fight, ship)).collect()
}

pub fn shots_left(fight: &Fight, ship: ShipId) -> Vec<String> {
    let limited = WeaponId::enumerate(&fight.ships[ship].design.weapons).filter_map(|(id, weapon)| {
        let (left, most) = (fight.shots_left(ship, id)?, weapon.most_shots()?);
        Some(format!("{} ({}): {left} of {} left", weapon.name, weapon.mount, count(most, "shot")))
    });
    limited.collect()
}
