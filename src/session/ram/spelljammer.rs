//! A Spelljammer attempt between two ships alone.

use serde_json::{Value, json};

use super::attempt::{ATTACKER, AttackKind, RamAttempt, TARGET};
use super::prepared::PreparedRam;
use crate::dice::{Roller, TypedRoll};
use crate::files::{Error, ErrorCode, Result};
use crate::rules::spelljammer::{Attack, Attempt, Event, Fight, Kind, Outcome, Reaction, Ship, Tow, Verdict};
use crate::rules::{Game, Log, Referee, Refusal, Status, Working};
use crate::session::json::ShipJson;
use crate::show::notes::{BothWordings, NoteData};
use crate::show::{self, Audience, Line, Wording, crash_warning, picture};
use crate::tactics::{self, Impossible, Odds};
use crate::words::Words;

pub struct SpelljammerRam {
    fight: Fight,
    attempt: Attempt,
    reaction: Reaction,
}

impl PreparedRam for SpelljammerRam {
    type Fight = Fight;
    type Outcome = Outcome;

    fn new(ram: &RamAttempt, mut fight: Fight, working: Working, notes: &mut Vec<NoteData>) -> Result<Self> {
        let foreign = [
            ("blocked", ram.blocked),
            ("board", ram.board),
            ("hexes", ram.hexes.is_some()),
            ("free_attack", ram.free_attack.is_some()),
        ];
        if let Some((option, _)) = foreign.into_iter().find(|&(_, given)| given) {
            return Err(ram.wrong_game(option));
        }
        if let Some(ship) = [ATTACKER, TARGET].into_iter().find(|&ship| fight.status(ship) != Status::Active) {
            return Err(fight.refusal(Refusal::Out(ship)));
        }
        let attack = match ram.attack {
            AttackKind::Ram => Attack::Ram,
            AttackKind::Shear => Attack::Shear,
            AttackKind::Glancing => return Err(ram.wrong_game("attack")),
        };
        let (side, reaction) = (ram.side_or_front(notes), ram.reaction.unwrap_or(Reaction::Auto));
        let attempt =
            fight.attempt(ATTACKER, TARGET, (attack, side), working).map_err(|rule| fight.refusal(rule.into()))?;
        set_speed(&mut fight.ships[ATTACKER], ram.speed, "speed", notes)?;
        set_speed(&mut fight.ships[TARGET], ram.target_speed, "target_speed", notes)?;
        if attempt.reply.is_some() && ram.reaction.is_none() {
            notes.push(NoteData::AssumedReaction);
        }
        if let Some(relative_sr) = attempt.relative_sr([ATTACKER, TARGET].map(|ship| fight.ships[ship].now.speed)) {
            let crashes_back =
                reaction == Reaction::Yes && attempt.reply.as_ref().is_some_and(|it| it.kind == Kind::Crash);
            let crashes = [(attempt.swing.kind == Kind::Crash, ATTACKER, TARGET), (crashes_back, TARGET, ATTACKER)];
            for (_, crasher, struck) in crashes.into_iter().filter(|&(crash, ..)| crash) {
                let wordings = [Audience::Terminal, Audience::Table]
                    .map(|it| crash_warning(&fight, crasher, struck, relative_sr, it));
                if let [Some(terminal), Some(table)] = wordings {
                    notes.push(NoteData::Crash(BothWordings { terminal, table }));
                }
            }
        }
        Ok(Self { fight, attempt, reaction })
    }

    fn fight(&self) -> &Fight {
        &self.fight
    }

    fn resolve(&self, referee: &mut Referee<impl Roller, Event>) -> (Fight, Outcome) {
        let (mut attacker, mut target) = (self.fight.body(ATTACKER), self.fight.body(TARGET));
        let outcome = self.attempt.resolve(self.reaction, &mut attacker, &mut target, referee);
        let mut after = self.fight.clone();
        [attacker.done(), target.done()].into_iter().for_each(|done| after.keep(done));
        if outcome.aftermath.grappled {
            let [ship, other] = if outcome.verdict == Verdict::Hit { [ATTACKER, TARGET] } else { [TARGET, ATTACKER] };
            after.join(ship, other, true);
        }
        (after, outcome)
    }

    fn json(after: &Fight, outcome: Outcome, log: &Log<Event>) -> Value {
        let [attacker, target] = [ATTACKER, TARGET].map(|id| {
            let criticals = log.events().flat_map(|event| match event {
                Event::Effects { ship, effects } if *ship == id => &effects[..],
                Event::Critical { ship, critical, .. } if *ship == id => std::slice::from_ref(critical),
                _ => &[],
            });
            let mut ship = after.ship_json(id);
            ship["criticals"] = criticals.map(|critical| critical.word()).collect();
            ship
        });
        json!({
            "result": outcome.verdict.word(),
            "kind": outcome.kind.word(),
            "relative_sr": outcome.relative_sr,
            "grappled": outcome.aftermath.grappled,
            "towed_by": after.tow(ATTACKER).and_then(Tow::ship).map(|ship| &after.board.sides[ship]),
            "attacker": attacker,
            "target": target,
        })
    }

    fn odds(&self, given: &[TypedRoll]) -> std::result::Result<Odds, Impossible> {
        tactics::spelljammer::odds(
            &self.attempt,
            self.reaction,
            [ATTACKER, TARGET].map(|ship| self.fight.body(ship)),
            given,
        )
    }

    fn preview(&self) -> (String, Vec<Line>) {
        show::spelljammer::preview(&self.fight, [ATTACKER, TARGET], &self.attempt)
    }

    fn speeds(&self) -> Vec<i32> {
        let Ship { design, now, .. } = &self.fight.ships[ATTACKER];
        (1..=design.rating(now)).collect()
    }

    fn picture(&self, after: &Fight, outcome: Outcome, lines: &[Line]) -> String {
        picture::spelljammer(&self.fight, after, self.attempt.side, outcome, lines)
    }
}

/// The attacker goes forward, by default at its rating. The target may go either way, and by default stands still.
fn set_speed(ship: &mut Ship, given: Option<i32>, option: &'static str, notes: &mut Vec<NoteData>) -> Result<()> {
    let (name, attacking) = (&ship.design.name, option == "speed");
    let most = if ship.now.manned() { ship.design.rating(&ship.now) } else { 0 };
    let least = if attacking { 1 } else { -most };
    let speed =
        given.unwrap_or(if attacking && ship.now.speed == 0 { most } else { ship.now.speed.clamp(-most, most) });
    if !(least..=most).contains(&speed) {
        let message = format!("{name}'s helm allows a speed of {least} to {most} here, not {speed}");
        return Err(Error::coded(ErrorCode::OutOfRange, message).for_option(option));
    }
    if given.is_none() {
        notes.push(NoteData::AssumedSpeed { option, ship: name.clone(), speed });
    }
    ship.now.speed = speed;
    Ok(())
}
