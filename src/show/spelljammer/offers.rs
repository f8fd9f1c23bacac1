//! What a spelljamming ship's helm and crew may do now, as choices for buttons.

use super::crash::crash_cost;
use super::crew;
use super::events::verb;
use super::orders::describe;
use crate::files::{ShipOrder, ShipOrders};
use crate::rules::spelljammer::{Attack, Boarding, Fight, GUNS, HELM, Kind, Order, Question, Verb, rolls};
use crate::rules::{Actor, Game, MemberId, Referee, ShipId, Stations, Status, Working};

use crate::show::offers::{Choice, Offer, Offers};
use crate::show::working::{capital, spaced};

impl Offers for Fight {
    fn station_name(&self, _: ShipId, station: MemberId) -> String {
        if station == HELM { "Helm" } else { "Guns and deck" }.into()
    }

    fn describe(&self, order: ShipOrder) -> String {
        Self::unwrap(order.order).map(|it| describe(self, order.ship, it)).unwrap_or_default()
    }

    fn damage_places(&self) -> Vec<&'static str> {
        vec!["hull points", "hit points, from a creature or a spell"]
    }

    fn damage_order(&self, ship: ShipId, points: i32, place: usize) -> Option<ShipOrder> {
        Some(Self::wrap(ship, *[Order::Takes(points), Order::TakesHitPoints(points)].get(place)?))
    }

    fn offers(&self, ship: ShipId, station: Option<MemberId>) -> Vec<Offer> {
        let Some(waiting) = self.decision().filter(|_| self.status(ship) == Status::Active) else { return Vec::new() };
        let asked = waiting.ship == ship;
        let orders = match waiting.question {
            Question::Turn if station == Some(GUNS) => self.crew_orders(ship).collect(),
            Question::Turn if asked => {
                // "Break free" is last, or "Leave the helm" would move up under the finger that had pressed it.
                let mut orders = Vec::from_iter(self.helmsman_orders(ship));
                orders.sort_by_key(|&order| order == Order::Release);
                orders
            }
            _ if asked => self.legal(),
            _ => Vec::new(),
        };
        let own = |order: &Order| match self.actor(ship, order) {
            Actor::Station(by) => Some(by) == station,
            Actor::Crew | Actor::Everyone | Actor::Gm => station.is_none(),
        };
        let mut offers: Vec<Offer> = Vec::new();
        for order in orders.into_iter().filter(own) {
            let Some(choice) = choice(self, ship, order, waiting.question) else { continue };
            let name = order.verb().row().name;
            match offers.iter_mut().find(|offer| offer.name == name) {
                Some(Offer { choices: Ok(choices), .. }) => choices.push(choice),
                _ => offers.push(Offer::new(name, meaning(self, ship, order), Ok(vec![choice]))),
            }
        }
        if station == Some(HELM) && asked && waiting.question == Question::Turn && self.has_failed_to_break_free(ship) {
            let why = Err("It has tried in this turn, and failed.".into());
            offers.push(Offer::new(Verb::Release.row().name, "", why));
        }
        let fire = Verb::Fire.row().name;
        let silent = station == Some(GUNS) && asked && offers.iter().all(|offer| offer.name != fire);
        let readiness = crew::readiness(self, ship).filter(|_| silent && waiting.question == Question::Turn);
        let why = readiness.map(|readiness| Err(format!("No loaded weapon has an enemy in range: {readiness}.")));
        offers.extend(why.map(|choices| Offer::new(fire, "", choices)));
        offers
    }
}

/// The line under an order's buttons. It is the verb's meaning, unless the state of the ship says more.
fn meaning(fight: &Fight, ship: ShipId, order: Order) -> String {
    if let Order::Grapple { target, .. } = order {
        let throw = fight.throw(ship, target, fight.passing(ship, target, &mut Referee::idle()), Working::Skipped);
        crew::throw(throw.throwers, throw.needed)
    } else if let (Order::React, Some(Question::React { on, kind: Kind::Crash, relative_sr })) =
        (order, fight.decision().map(|decision| decision.question))
    {
        crash_cost(fight, ship, on, relative_sr).unwrap_or_default()
    } else if let Order::Guns(_) = order {
        format!("the gunners {}", crew::standing(fight.standing(ship)))
    } else {
        order.verb().row().meaning.into()
    }
}

/// An order's button. A move is chosen on the map and the GM's damage in a form, so those have none.
fn choice(fight: &Fight, ship: ShipId, order: Order, question: Question) -> Option<Choice> {
    let sent = Fight::wrap(ship, order);
    let (name, plain) = (|ship| fight.name(ship), |label: &str| Choice::new(label, sent, None));
    Some(match order {
        Order::Fire { target, weapon: None } => plain(&format!("Fire at {}", name(target?))),
        Order::Fire { target, weapon } => {
            let (weapon, gun, target) = fight.next_shot(ship, target, weapon)?;
            let weapon_name = capital(&fight.ships[ship].design.weapons[weapon].name);
            let label = format!("{weapon_name} at {}: {}", name(target), crew::harm(&gun));
            let check = fight.shot(ship, &gun, target, Working::Shown).check;
            Choice { weapon: Some(weapon), ..Choice::new(label, sent, Some(check)) }
        }
        Order::Grapple { target, .. } => {
            let throw = fight.throw(ship, target, fight.passing(ship, target, &mut Referee::idle()), Working::Shown);
            Choice::new(name(target), sent, Some(throw.check))
        }
        Order::Douse => Choice::new("Douse", sent, fight.douse_check(ship, Working::Shown).ok()),
        Order::Guns(standing) => plain(&capital(&spaced(standing))),
        Order::Hooks(ready) => plain(if ready { "Ready" } else { "Stow" }),
        Order::React => {
            let Question::React { on, kind, relative_sr } = question else { return None };
            let check = fight.swing(rolls::REACTION, Attack::Ram, ship, on, Working::Shown).check;
            let ruin = crash_cost(fight, ship, on, relative_sr).filter(|_| kind == Kind::Crash);
            Choice { ruin, ..Choice::new(format!("React: {} {}", verb(kind), name(on)), sent, Some(check)) }
        }
        Order::Resist | Order::Decline => plain(&capital(&spaced(order.verb()))),
        Order::Release => plain("Break free"),
        Order::HoldFire | Order::LeaveHelm | Order::TakeHelm(_) => plain(order.verb().row().name),
        Order::Deck { outcome: Boarding::HelmTaken, aboard } => {
            plain(&format!("Boarders take {}'s helm", name(aboard)))
        }
        Order::Deck { outcome: Boarding::Captured, aboard } => plain(&format!("{} is captured", name(aboard))),
        Order::Deck { outcome: Boarding::Repelled, aboard } => plain(&format!("{} repels the boarders", name(aboard))),
        Order::Fly(_) | Order::Attack { .. } | Order::Takes(_) | Order::TakesHitPoints(_) => return None,
    })
}
