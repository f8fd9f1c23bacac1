//! Starfinder's orders, as they are typed.

use crate::files::{Ordered, Result, Sentence, quoted};
use crate::rules::starfinder::{Fight, FreeAttack, Order};
use crate::rules::{Game, ShipId};
use crate::words::words;

words! {
    Verb, "verb" {
        Fly = "fly" | "move",
        Ram = "ram",
        Glance = "glance" | "glancing",
        FreeAttack = "free-attack",
    }
}

words! {
    Standing, "standing order" { Best = "best", Hold = "hold" }
}

impl Ordered for Fight {
    type Verb = Verb;

    fn read_order(&self, ship: ShipId, verb: Verb, words: &mut Sentence) -> Result<Order> {
        Ok(match verb {
            Verb::Fly => Order::Fly(words.path()?),
            Verb::Ram => Order::Ram { target: words.ship(self)?, path: words.path()? },
            Verb::Glance => Order::Glance { target: words.ship(self)?, path: words.path()? },
            Verb::FreeAttack => Order::FreeAttack(match words.maybe() {
                Some(Standing::Best) => FreeAttack::Best,
                Some(Standing::Hold) => FreeAttack::Hold,
                None => {
                    let weapons = self.ships[ship].design.weapons.iter();
                    FreeAttack::With(words.name("weapon", weapons.map(|weapon| weapon.name.as_str()))?)
                }
            }),
        })
    }

    fn write_order(&self, ship: ShipId, order: &Order) -> String {
        match *order {
            Order::Fly(path) => format!("fly {path}"),
            Order::Ram { target, path } => format!("ram {} {path}", quoted(self.name(target))),
            Order::Glance { target, path } => format!("glance {} {path}", quoted(self.name(target))),
            Order::FreeAttack(FreeAttack::Best) => "free-attack best".into(),
            Order::FreeAttack(FreeAttack::Hold) => "free-attack hold".into(),
            Order::FreeAttack(FreeAttack::With(weapon)) => {
                format!("free-attack {}", quoted(&self.ships[ship].design.weapons[weapon].name))
            }
        }
    }
}
