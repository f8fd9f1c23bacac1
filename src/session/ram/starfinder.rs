//! A Starfinder attempt between two ships alone.

use std::sync::Arc;

use serde_json::{Value, json};

use super::attempt::{ATTACKER, AttackKind, FreeAttackChoice, RamAttempt, TARGET};
use super::prepared::PreparedRam;
use crate::dice::{Roller, TypedRoll};
use crate::files::{Error, ErrorCode, Result, fail};
use crate::rules::starfinder::{
    Approach, Attack, Attempt, Event, Fight, Forbidden, FreeAttack, Outcome, Staffing, rulings,
};
use crate::rules::{Game, Log, Referee, Refusal, Status, WeaponId, Working};
use crate::session::json::ShipJson;
use crate::show::notes::NoteData;
use crate::show::{self, Line, Wording, picture};
use crate::tactics::{self, Impossible, Odds};
use crate::words::Words;

pub struct StarfinderRam {
    fight: Fight,
    attempt: Attempt,
    boards: bool,
}

impl PreparedRam for StarfinderRam {
    type Fight = Fight;
    type Outcome = Outcome;

    fn new(ram: &RamAttempt, mut fight: Fight, working: Working, notes: &mut Vec<NoteData>) -> Result<Self> {
        let foreign = [("target_speed", ram.target_speed.is_some()), ("reaction", ram.reaction.is_some())];
        if let Some((option, _)) = foreign.into_iter().find(|&(_, given)| given) {
            return Err(ram.wrong_game(option));
        }
        let attacker_out = (fight.status(ATTACKER) != Status::Active).then_some(ATTACKER);
        if let Some(ship) = attacker_out.or((fight.status(TARGET) == Status::Destroyed).then_some(TARGET)) {
            return Err(fight.refusal(Refusal::Out(ship)));
        }
        let attack = match ram.attack {
            AttackKind::Ram => Attack::Ram,
            AttackKind::Glancing => Attack::Glancing,
            AttackKind::Shear => return Err(ram.wrong_game("attack")),
        };
        let (side, speed) = (ram.side_or_front(notes), ram.speed.unwrap_or(fight.speed(ATTACKER)));
        let hexes = ram.hexes.unwrap_or(speed);
        let slowest = i32::from(attack == Attack::Ram);
        if !(slowest..=40).contains(&speed) {
            let message = format!("this attempt needs a speed of {slowest} to 40, not {speed}");
            return Err(Error::coded(ErrorCode::OutOfRange, message).for_option("speed"));
        }
        if ram.hexes.is_some() && !(1..=speed).contains(&hexes) {
            let message = format!("at its speed the ship flies 1 to {speed} hexes, not {hexes}");
            return Err(Error::coded(ErrorCode::OutOfRange, message).for_option("hexes"));
        }
        Arc::make_mut(&mut fight.ships[ATTACKER].design).speed = speed;
        if attack == Attack::Ram && ram.speed.is_none() {
            notes.push(NoteData::AssumedFullSpeed(speed));
        }
        let hexes_count = !fight.board.rulings.is_default(rulings::COLLISION_SPEED);
        if ram.hexes.is_none() && hexes_count {
            notes.push(NoteData::AssumedHexes(speed));
        }
        if ram.hexes.is_some() && !hexes_count {
            notes.push(NoteData::HexesUnused);
        }
        if !ram.blocked {
            notes.push(NoteData::AssumedFreeHexBehind);
        }
        if let Some(choice) = ram.free_attack {
            set_free_attack(&mut fight, choice).map_err(|error| error.for_option("free_attack"))?;
        }
        let approach = Approach { attack, side, blocked: ram.blocked, hexes };
        let attempt = fight
            .attempt(ATTACKER, TARGET, approach, Staffing::default(), working)
            .map_err(|rule| fight.refusal(rule.into()))?;
        if ram.board && fight.largest_party(ATTACKER) == 0 {
            return Err(fight.refusal(Forbidden::PartyTooLarge { ship: ATTACKER, most: 0 }.into()).for_option("board"));
        }
        Ok(Self { fight, attempt, boards: ram.board })
    }

    fn fight(&self) -> &Fight {
        &self.fight
    }

    fn resolve(&self, referee: &mut Referee<impl Roller, Event>) -> (Fight, Outcome) {
        let (mut rammer, mut target) = (self.fight.body(ATTACKER), self.fight.body(TARGET));
        let outcome = self.attempt.resolve(&mut rammer, &mut target, referee);
        let mut after = self.fight.clone();
        (after.ships[ATTACKER].now, after.ships[TARGET].now) = (rammer.now, target.now);
        if self.boards && Self::may_board(&after, outcome) {
            after.board_at_once(ATTACKER, TARGET, referee);
        }
        (after, outcome)
    }

    fn may_board(after: &Fight, outcome: Outcome) -> bool {
        outcome.breached && after.status(ATTACKER) == Status::Active && after.largest_party(ATTACKER) > 0
    }

    fn json(after: &Fight, outcome: Outcome, log: &Log<Event>) -> Value {
        let [attacker, target] = [ATTACKER, TARGET].map(|id| {
            let criticals = log.events().filter_map(|event| match *event {
                Event::Critical { ship, row, .. } if ship == id => Some(row.word()),
                _ => None,
            });
            let mut ship = after.ship_json(id);
            ship["criticals"] = criticals.collect();
            ship
        });
        json!({
            "result": outcome.verdict.word(),
            "movement": outcome.movement.word(),
            "free_attack": log.events().any(|event| matches!(event, Event::FreeAttack { .. } | Event::NoFreeAttack { .. })),
            "breached": log.events().any(|event| matches!(event, Event::Breached { .. })),
            "boarding": log.events().find_map(|event| if let Event::BoardingEnded { result, .. } = event { Some(result) } else { None }),
            "attacker": attacker,
            "target": target,
        })
    }

    fn odds(&self, given: &[TypedRoll]) -> std::result::Result<Odds, Impossible> {
        tactics::starfinder::odds_with_boarding(&self.fight, &self.attempt, [ATTACKER, TARGET], given)
    }

    fn preview(&self) -> (String, Vec<Line>) {
        show::starfinder::preview(&self.fight, [ATTACKER, TARGET], &self.attempt)
    }

    fn picture(&self, after: &Fight, outcome: Outcome, lines: &[Line]) -> String {
        picture::starfinder(&self.fight, after, self.attempt.approach, outcome, lines)
    }
}

fn set_free_attack(fight: &mut Fight, choice: FreeAttackChoice) -> Result<()> {
    let standing_order = match choice {
        FreeAttackChoice::BestWeapon => FreeAttack::Best,
        FreeAttackChoice::HoldFire => FreeAttack::Hold,
        FreeAttackChoice::Weapon(place) if place >= fight.ships[TARGET].design.weapons.len() => {
            fail!(Unknown: "{} has no such weapon", fight.name(TARGET))
        }
        FreeAttackChoice::Weapon(place) => FreeAttack::With(WeaponId(place)),
    };
    fight.set_free_attack(TARGET, standing_order).map_err(|rule| fight.refusal(rule.into()))
}
