//! Spelljammer's orders, as they are typed.

use crate::files::{Ordered, Result, Sentence, quoted};
use crate::rules::spelljammer::{Attack, Fight, Order};
use crate::rules::{Game, ShipId};
use crate::words::words;

words! {
    Verb, "verb" {
        Fly = "fly" | "move",
        Ram = "ram" | "crash",
        Shear = "shear",
        React = "react",
        Decline = "decline",
        Release = "release",
        Resist = "resist",
        LeaveHelm = "leave-helm",
        TakeHelm = "take-helm",
    }
}

impl Ordered for Fight {
    type Verb = Verb;

    fn read_order(&self, _: ShipId, verb: Verb, words: &mut Sentence) -> Result<Order> {
        Ok(match verb {
            Verb::Fly => Order::Fly(words.path()?),
            Verb::Ram => Order::Attack { attack: Attack::Ram, target: words.ship(self)?, path: words.path()? },
            Verb::Shear => Order::Attack { attack: Attack::Shear, target: words.ship(self)?, path: words.path()? },
            Verb::React => Order::React,
            Verb::Decline => Order::Decline,
            Verb::Release => Order::Release,
            Verb::Resist => Order::Resist,
            Verb::LeaveHelm => Order::LeaveHelm,
            Verb::TakeHelm => Order::TakeHelm,
        })
    }

    fn write_order(&self, _: ShipId, order: &Order) -> String {
        match *order {
            Order::Fly(path) => format!("fly {path}"),
            Order::Attack { attack, target, path } => format!("{attack} {} {path}", quoted(self.name(target))),
            Order::React => Verb::React.to_string(),
            Order::Decline => Verb::Decline.to_string(),
            Order::Release => Verb::Release.to_string(),
            Order::Resist => Verb::Resist.to_string(),
            Order::LeaveHelm => Verb::LeaveHelm.to_string(),
            Order::TakeHelm => Verb::TakeHelm.to_string(),
        }
    }
}
