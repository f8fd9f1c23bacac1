//! The Spelljammer bots.

mod cache;
mod crew;
mod evaluator;
mod helm;
mod lookahead;
mod moves;
mod random;
mod stakes;
#[cfg(test)]
mod tests;
mod weights;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use self::cache::Cache;
use self::moves::MoveTables;
use self::weights::Weights;
use super::{Bot, BotPlayable, BotSettings, Choice, Foresight, Pick, Why};
use crate::rules::spelljammer::{Fight, Kind, Order, Question, rulings};
use crate::rules::{Game, Goal, ShipId, SideId};
use crate::words::words;

words! {
    Station, "station" { Helm = "helm" | "helmsman" | "pilot", Guns = "guns" | "gunner" | "gunners" }
}

/// Why a bot gave an order. `show/spelljammer/reasons.rs` has the sentence for each.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Reason {
    Idle,
    FireAtWill,
    Bears(ShipId),
    Spares(ShipId),
    Burning,
    Hooks,
    EmptyHelm,
    CannotMove,
    Waits,
    Runs,
    Charges(ShipId),
    Closes(ShipId),
    InRange {
        of: ShipId,
        range: i32,
    },
    Loading(ShipId),
    Dodges,
    /// The attempt is worth its risk. `hit` is the chance to hit, and `wrecks` the chance of destroying the target.
    Pays {
        kind: Kind,
        target: ShipId,
        hit: f32,
        wrecks: f32,
    },
    CanRam(ShipId),
    DoesNotPay,
    NoRams,
    Lines {
        target: ShipId,
        hold: f32,
    },
    BreaksFree(ShipId),
    Holds(ShipId),
    LetsGo(ShipId),
    Captures {
        prize: ShipId,
        by: ShipId,
    },
    LeavesDeck,
    KeepsRange {
        of: ShipId,
        range: i32,
    },
}

#[derive(Debug, Default)]
pub struct Memory {
    move_tables: MoveTables,
    cache: Cache,
}

/// What a bot decides from: the fight, the ship that it is playing, and its instructions.
#[derive(Clone, Copy)]
struct Context<'a> {
    fight: &'a Fight,
    ship: ShipId,
    brief: BotSettings<Station>,
    weights: &'a Weights,
}

fn because(order: Order, reason: Reason) -> Pick<Fight> {
    (Choice::Order(order), Why::Because(reason))
}

/// Whether a ship is trying to capture its enemies. If the `deck-fight` ruling skips boarding, no capture can be
/// recorded, so the ship fights to destroy instead.
fn wants_prize(fight: &Fight, ship: ShipId) -> bool {
    let piece = &fight.board.pieces[ship];
    piece.plan.goal == Goal::Capture && !piece.fleeing && fight.board.rulings.is_default(rulings::DECK_FIGHT)
}

/// Whether `ship` wants to capture `prize` and would succeed. Bots cannot play out a fight on deck, so they use a house
/// rule: the boarders win if their ship has more hull left.
fn would_capture(fight: &Fight, ship: ShipId, prize: ShipId) -> bool {
    wants_prize(fight, ship) && fight.ships[ship].now.hull > fight.ships[prize].now.hull
}

impl Context<'_> {
    fn plays(self, station: Station) -> bool {
        self.brief.station.is_none_or(|only| only == station)
    }

    fn flees(self) -> bool {
        self.fight.board.pieces[self.ship].fleeing
    }

    fn decide(self, memory: &mut Memory) -> Option<Pick<Fight>> {
        self.fight.check_active(self.ship).ok()?;
        let decision = self.fight.decision()?;
        let asked = decision.ship == self.ship;
        let (helm, guns) = (asked && self.plays(Station::Helm), self.plays(Station::Guns));
        match decision.question {
            Question::Deck { with } if self.brief.station.is_none() => Some(self.on_deck([decision.ship, with])),
            Question::Turn if self.brief.bot == Bot::Random && !(helm && self.flees()) => {
                self.any_turn([helm, guns], &mut memory.move_tables)
            }
            Question::Turn => guns.then(|| self.crew_order()).flatten().or_else(|| helm.then(|| self.steer(memory))),
            Question::Fire { at } if asked && guns => Some(self.answer_guns(at)),
            Question::React { on, .. } if helm => Some(self.answer_miss(on, &mut memory.cache)),
            Question::Resist { against } if helm => Some(self.answer_pull(against)),
            _ => None,
        }
    }
}

impl BotPlayable for Fight {
    type Station = Station;
    type Reason = Reason;
    type Memory = Memory;
    type Weights = Weights;

    const FORESIGHT: Foresight = Foresight { rounds: 1, steps: 24_000 };

    fn strength(&self, ship: ShipId) -> f32 {
        let it = &self.ships[ship];
        // Without its loaded weapons, a shot that comes just after a trial ends would count for nothing.
        let loaded = self.guns(ship).map(|(weapon, gun)| {
            gun.damage.twice_mean() as f32 / 4.0
                * (1.0 - f32::from(it.stations.reloading[weapon]) / f32::from(gun.every))
        });
        (it.now.hull as f32 + 0.7 * loaded.sum::<f32>()) / it.design.hull as f32
            - if it.now.manned() { 0.0 } else { 0.1 }
    }

    fn is_weighty(&self, ship: ShipId) -> bool {
        self.decision().is_some_and(|it| it.ship == ship && it.question == Question::Turn)
    }

    /// Only one move is tried in place of another.
    fn is_worth_a_trial(&self, order: &Order, usual: Choice<Order>, brief: BotSettings<Station>) -> bool {
        let is_move = matches!(usual, Choice::Order(Order::Fly(_) | Order::Attack { .. }));
        is_move
            && match order {
                Order::Fly(_) => true,
                Order::Attack { target, .. } => {
                    brief.rams && self.decision().is_some_and(|it| self.board.enemies(it.ship, *target))
                }
                _ => false,
            }
    }

    fn stage(question: Question) -> u64 {
        u64::from(question == Question::Turn)
    }

    fn hull(&self, ship: ShipId) -> [i32; 2] {
        [self.ships[ship].now.hull, self.ships[ship].design.hull]
    }

    fn unshare(&mut self) {
        self.ships.iter_mut().for_each(|ship| ship.design = Arc::new((*ship.design).clone()));
    }

    /// Spelljammer has no hidden information, so every side sees the whole fight.
    fn look<'a>(&'a self, _: SideId, _: &'a mut Option<Self>, _: &mut Memory) -> &'a Self {
        self
    }

    fn choose(&self, ship: ShipId, brief: BotSettings<Station>, weights: &Weights, memory: &mut Memory) -> Pick<Self> {
        Context { fight: self, ship, brief, weights }
            .decide(memory)
            .unwrap_or((Choice::Pass, Why::Because(Reason::Idle)))
    }
}
