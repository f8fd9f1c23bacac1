//! An order in plain words, as something that a ship is to do.

use super::crew;
use crate::rules::ShipId;
use crate::rules::spelljammer::{Boarding, Caster, Fight, Order};
use crate::show::common::flying;
use crate::show::{Audience, Wording};

pub fn describe(fight: &Fight, ship: ShipId, order: Order) -> String {
    let names = fight.narrator(Audience::Table);
    let name = |ship| names.ship(ship);
    match order {
        Order::Fly(path) if path.is_empty() => "stay where it is".into(),
        Order::Fly(path) => format!("fly {}", names.path(&path)),
        Order::Attack { attack, target, path } => format!("{attack} {}{}", name(target), flying(names, &path)),
        Order::Grapple { target, path } => format!("throw lines at {}{}", name(target), flying(names, &path)),
        Order::React => "strike back with its reaction".into(),
        Order::Resist => "resist the other ship's pull".into(),
        Order::Decline => "decline".into(),
        Order::Release => "break free".into(),
        Order::LeaveHelm => "leave the helm".into(),
        Order::TakeHelm(None) => "take the helm".into(),
        Order::TakeHelm(Some(Caster { level, half })) => {
            format!("seat a level {level} {} at the helm", if half { "half caster" } else { "caster" })
        }
        Order::Fire { target, weapon } => {
            let weapon = weapon.map_or("all that bears".into(), |weapon| format!("the {}", names.weapon(ship, weapon)));
            format!("fire {weapon}{}", target.map(|target| format!(" at {}", name(target))).unwrap_or_default())
        }
        Order::HoldFire => "hold its fire".into(),
        Order::Guns(standing) => format!("have the gunners {}", crew::standing(standing)),
        Order::Hooks(ready) => format!("{} the hooks", if ready { "ready" } else { "stow" }),
        Order::Douse => "put out a fire".into(),
        Order::Deck { outcome, aboard } => match outcome {
            Boarding::HelmTaken => format!("record that boarders hold {}'s helm", name(aboard)),
            Boarding::Captured => format!("record that {} is captured", name(aboard)),
            Boarding::Repelled => format!("record that {} has repelled the boarders", name(aboard)),
        },
        Order::TakesHitPoints(damage) => format!("deal {damage} damage in hit points to {}", name(ship)),
        Order::Takes(damage) => format!("deal {damage} hull damage to {}", name(ship)),
    }
}
