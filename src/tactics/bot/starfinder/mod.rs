//! The Starfinder bots.

mod battery;
mod boarding;
mod crew;
mod equipment;
mod guns;
mod helm;
mod memory;
mod outlook;
mod posts;
mod rams;
mod random;
mod rings;
mod search;
mod stunts;
mod support;
#[cfg(test)]
mod tests;
mod weights;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use self::memory::Memory;
use self::weights::Weights;
use super::{Bot, BotPlayable, BotSettings, Choice, Foresight, Pick, Why};
use crate::rules::starfinder::{Action, Attack, Effect, Fight, Move, Order, Phase, Quadrant, Question, Role, System};
use crate::rules::{Game, ShipId, SideId, Status};

/// Chances are from 0 to 1, and damage is an average.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Reason {
    Bears {
        target: ShipId,
        arc: Quadrant,
        range: i32,
        shield: Quadrant,
    },
    /// The target has yet to move.
    Waits {
        target: ShipId,
        range: i32,
    },
    Closes(ShipId),
    Runs,
    Drifts,
    Rams {
        target: ShipId,
        attack: Attack,
        hit: f32,
        dealt: f32,
        taken: f32,
    },
    Charges(ShipId),
    Held(f32),
    Mends(System),
    Recharges(Quadrant),
    Boosts {
        far: bool,
    },
    Presses,
    Guards(Quadrant),
    Studies(Action, f32),
    Spurs(f32),
    Taunts(f32),
    Shoots {
        damage: f32,
    },
    Fires,
    Boards(ShipId),
    Leads(ShipId),
    Repels,
    Supports(Action, f32),
    Uses(Action),
    Ambushes,
    Idle,
    /// The stunt should leave it at this range, and better placed than flying could.
    Stunt {
        action: Action,
        chance: f32,
        target: ShipId,
        range: i32,
    },
    KeepsRange {
        target: ShipId,
        range: i32,
    },
    Outranged(ShipId),
    GivesUp(ShipId),
    Fills(Role),
    Hauls(ShipId),
}

/// One ship's decision, with what its bot knows.
struct Bridge<'a> {
    fight: &'a Fight,
    ship: ShipId,
    brief: BotSettings<Role>,
    weights: &'a Weights,
    memory: &'a mut Memory,
}

/// A point of shields counts for less than one of hull, since they lie in four quadrants and the engineer restores them.
const SHIELD_WORTH: f32 = 0.35;

type Plan = (Order, Reason);

impl BotPlayable for Fight {
    type Station = Role;
    type Reason = Reason;
    type Memory = Memory;
    type Weights = Weights;

    const FORESIGHT: Foresight = Foresight { rounds: 0, steps: 30_000 };

    fn strength(&self, ship: ShipId) -> f32 {
        let it = &self.ships[ship];
        let damaged = it.now.systems.damaged().count() as f32;
        (it.now.hull as f32 + SHIELD_WORTH * it.now.shields.total() as f32) / it.design.hp as f32 - 0.03 * damaged
    }

    fn is_weighty(&self, ship: ShipId) -> bool {
        self.decision().is_some_and(|it| it.ship == ship && it.question == Question::Move)
    }

    /// Only one move is tried in place of another, and not plain flying where the pilot can evade as well.
    fn is_worth_a_trial(&self, order: &Order, usual: Choice<Order>, brief: BotSettings<Role>) -> bool {
        let (Order::Move(way, _), Choice::Order(Order::Move(usual, _))) = (order, usual) else { return false };
        match way {
            Move::Fly(_) => !matches!(usual, Move::Evade(_)),
            Move::Evade(_) => !matches!(usual, Move::Fly(_)),
            Move::Ram(..) | Move::Glance(..) => brief.rams,
            Move::BarrelRoll(_) | Move::FullPower(_) | Move::Flyby(..) => false,
            _ => true,
        }
    }

    fn forget_what_others_know(&mut self, side: SideId) {
        let is_theirs = |effect| matches!(effect, Effect::Scanned(by, _) | Effect::Identified(by, _) if by != side);
        self.ships.iter_mut().for_each(|ship| ship.effects.edit(|all| all.retain(|timed| !is_theirs(timed.effect))));
    }

    fn expected_harm(&self, ship: ShipId) -> Option<f32> {
        (self.phase == Phase::Gunnery).then(|| guns::expected_harm(self, ship))
    }

    fn stage(question: Question) -> u64 {
        question as u64
    }

    fn hull(&self, ship: ShipId) -> [i32; 2] {
        [self.ships[ship].now.hull, self.ships[ship].design.hp]
    }

    fn unshare(&mut self) {
        self.ships.iter_mut().for_each(|ship| ship.design = Arc::new((*ship.design).clone()));
    }

    fn look<'a>(&'a self, side: SideId, seen: &'a mut Option<Self>, memory: &mut Memory) -> &'a Self {
        let seen = seen.get_or_insert_with(|| self.clone());
        self.show_to(side, seen, |ship, shown| {
            let estimate = memory.estimate(self, side, ship);
            if !Arc::ptr_eq(shown, estimate) {
                *shown = estimate.clone();
            }
        });
        seen
    }

    fn choose(&self, ship: ShipId, brief: BotSettings<Role>, weights: &Weights, memory: &mut Memory) -> Pick<Self> {
        memory.stay_small();
        let mut bridge = Bridge { fight: self, ship, brief, weights, memory };
        if brief.bot == Bot::Random {
            return (bridge.at_random().map_or(Choice::Pass, Choice::Order), Why::Chance);
        } else if let Some(enemy) = bridge.gives_up() {
            return (Choice::Flee, Why::Because(Reason::GivesUp(enemy)));
        }
        let (choice, reason) =
            bridge.plan().map_or((Choice::Pass, Reason::Idle), |(order, why)| (Choice::Order(order), why));
        (choice, Why::Because(reason))
    }
}

impl Bridge<'_> {
    fn plays(&self, role: Role) -> bool {
        self.brief.station.is_none_or(|station| station == role) && (self.thinks() || role != Role::Captain)
    }

    /// Whether it uses the whole crew, as all but the charger do.
    fn thinks(&self) -> bool {
        self.brief.bot != Bot::Charger
    }

    fn is_captain(&self) -> bool {
        self.brief.bot == Bot::Captain
    }

    /// Late in a fight the captain stops nursing its shields and evading, since two who do so may never finish.
    fn presses(&self) -> bool {
        const PATIENCE: u32 = 20;
        self.fight.board.round > PATIENCE && !self.fight.board.pieces[self.ship].fleeing
    }

    fn must_move(&self) -> bool {
        self.fight.decision().is_some_and(|waiting| waiting.ship == self.ship && waiting.question == Question::Move)
    }

    fn plan(&mut self) -> Option<Plan> {
        let crewed = self.thinks() && self.fight.is_crewed(self.ship);
        let commands = crewed && self.is_captain() && self.brief.station.is_none() && !self.fight.is_boarding_due();
        if commands
            && self.fight.is_before_first_move()
            && self.fight.ships[self.ship].round.acted.is_empty()
            && let Some(plan) = self.change_roles().or_else(|| self.haul())
        {
            return Some(plan);
        }
        match self.fight.phase {
            Phase::Engineering if self.fight.is_boarding_due() => {
                (crewed && self.fight.on_deck().is_none()).then(|| self.lead()).flatten()
            }
            Phase::Engineering if self.fight.is_cloaked(self.ship) => self.lurk(),
            Phase::Engineering if !crewed => self.prepare().filter(|_| self.fight.is_crewed(self.ship)),
            Phase::Engineering => {
                let engineer = || self.plays(Role::Engineer).then(|| self.engineer()).flatten();
                self.prepare()
                    .or_else(|| self.magic_officer())
                    .or_else(|| self.chief_mate())
                    .or_else(engineer)
                    .or_else(|| self.repel())
            }
            Phase::Helm if self.must_move() && self.brief.station != Some(Role::ScienceOfficer) => {
                let taunt = (crewed && self.plays(Role::Captain)).then(|| self.taunt()).flatten();
                taunt
                    .or_else(|| crewed.then(|| self.chief_mate().or_else(|| self.lay_mines())).flatten())
                    .or_else(|| self.plays(Role::Pilot).then(|| self.steer()))
            }
            Phase::Helm => {
                let is_free = crewed && self.plays(Role::ScienceOfficer) && !self.saves_for_ecm();
                is_free.then(|| self.phase_out().or_else(|| self.science())).flatten()
            }
            Phase::Gunnery if crewed => {
                self.board().or_else(|| self.open_fire()).or_else(|| self.gunnery()).or_else(|| self.sweep())
            }
            Phase::Gunnery => {
                let shot = self.fight.next_shot(self.ship, None).filter(|_| self.fight.is_crewed(self.ship));
                let shot = shot.filter(|_| self.plays(Role::Gunner)).map(|_| (Order::Fire(None), Reason::Fires));
                self.board().filter(|_| self.fight.is_crewed(self.ship)).or(shot)
            }
        }
    }

    fn enemies(&self) -> impl Iterator<Item = ShipId> + use<'_> {
        let (fight, ship) = (self.fight, self.ship);
        fight
            .board
            .ids()
            .filter(move |&other| fight.board.enemies(ship, other) && fight.status(other) == Status::Active)
    }

    fn nearest(&self) -> Option<ShipId> {
        self.enemies().min_by_key(|&enemy| self.fight.distance(self.ship, enemy))
    }
}
