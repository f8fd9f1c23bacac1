//! Spelljammer's orders, as they are typed.

use crate::files::values::number;
use crate::files::{OrderSyntax, Result, Sentence, quoted};
use crate::rules::spelljammer::{Attack, Caster, Fight, Order, Verb};
use crate::rules::{Game, ShipId, WeaponId};
use crate::words::words;

words! {
    Hooks, "state of the hooks" { Stow = "stow" | "stowed", Ready = "ready" }
}

words! {
    Casting, "kind of caster" { Full = "full", Half = "half" }
}

words! {
    Unit, "unit of damage" { Hull = "hull" | "hull points", HitPoints = "hp" | "hit points" | "hit point" }
}

/// Reads what follows `takes`: hull points, unless they are called hit points.
fn takes(words: &mut Sentence) -> Result<Order> {
    let points = words.damage()?;
    let unit = words.maybe();
    words.skip("damage");
    Ok(if unit == Some(Unit::HitPoints) { Order::TakesHitPoints(points) } else { Order::Takes(points) })
}

/// Reads what follows `fire`: a target, a weapon, both or neither.
fn fire(fight: &Fight, ship: ShipId, words: &mut Sentence) -> Result<Order> {
    let weapons = fight.ships[ship].design.weapons.iter().map(|weapon| weapon.name.as_str());
    let mut target = words.ship_in_full(fight).ok();
    if target.is_none() && words.peek().is_some() && words.clone().name("weapon", weapons.clone()).is_err() {
        target = Some(words.ship(fight)?);
    }
    Ok(Order::Fire {
        target,
        weapon: words.peek().is_some().then(|| words.name("weapon", weapons).map(WeaponId)).transpose()?,
    })
}

/// Reads the level of a new helmsman, if one is given, and the `half` that marks a half caster.
fn caster(words: &mut Sentence) -> Result<Option<Caster>> {
    let Ok(level) = words.next("a level") else { return Ok(None) };
    Ok(Some(Caster { level: number(&level, 1, 20)?, half: words.maybe() == Some(Casting::Half) }))
}

impl OrderSyntax for Fight {
    type Verb = Verb;

    fn read_order(&self, ship: ShipId, verb: Verb, words: &mut Sentence) -> Result<Order> {
        Ok(match verb {
            Verb::Fly => Order::Fly(words.path()?),
            Verb::Ram => Order::Attack { attack: Attack::Ram, target: words.ship(self)?, path: words.path()? },
            Verb::Shear => Order::Attack { attack: Attack::Shear, target: words.ship(self)?, path: words.path()? },
            Verb::React => Order::React,
            Verb::Decline => Order::Decline,
            Verb::Release => Order::Release,
            Verb::Resist => Order::Resist,
            Verb::LeaveHelm => Order::LeaveHelm,
            Verb::TakeHelm => Order::TakeHelm(caster(words)?),
            Verb::Fire => fire(self, ship, words)?,
            Verb::HoldFire => Order::HoldFire,
            Verb::Guns => Order::Guns(words.word()?),
            Verb::Grapple => Order::Grapple { target: words.ship(self)?, path: words.path()? },
            Verb::Hooks => Order::Hooks(words.word::<Hooks>()? == Hooks::Ready),
            Verb::Douse => Order::Douse,
            Verb::Takes => takes(words)?,
            Verb::Deck => Order::Deck { outcome: words.word()?, aboard: words.ship(self)? },
        })
    }

    fn verb(order: &Order) -> Verb {
        order.verb()
    }

    fn write_order(&self, ship: ShipId, order: &Order) -> String {
        let name = |ship| quoted(self.name(ship));
        let arguments = match *order {
            Order::Fly(path) => path.to_string(),
            Order::Attack { target, path, .. } | Order::Grapple { target, path } => format!("{} {path}", name(target)),
            Order::TakeHelm(Some(Caster { level, half })) => {
                format!("{level} {}", if half { Casting::Half } else { Casting::Full })
            }
            Order::Fire { target, weapon } => {
                let weapon = weapon.map(|weapon| quoted(&self.ships[ship].design.weapons[weapon].name));
                Vec::from_iter(target.map(name).into_iter().chain(weapon)).join(" ")
            }
            Order::Guns(standing) => standing.to_string(),
            Order::Hooks(ready) => if ready { Hooks::Ready } else { Hooks::Stow }.to_string(),
            Order::Takes(damage) => damage.to_string(),
            Order::TakesHitPoints(damage) => format!("{damage} {}", Unit::HitPoints),
            Order::Deck { outcome, aboard } => format!("{outcome} {}", name(aboard)),
            Order::React
            | Order::Resist
            | Order::Decline
            | Order::Release
            | Order::LeaveHelm
            | Order::TakeHelm(None)
            | Order::HoldFire
            | Order::Douse => String::new(),
        };
        format!("{} {arguments}", order.verb()).trim_end().into()
    }
}
