//! Version 1 of a Starfinder fight's state.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Saved;
use super::form::{Bounds, Count, Form, Number, plain, record, variants};
use crate::files::Result;
use crate::files::values::Word;
use crate::rules::Board;
use crate::rules::starfinder::{Condition, Design, Fight, FreeAttack, Quadrants, Ship, System, Systems, Wear};

record!(Fight => FightRecord {} besides { board: Board, ships: Vec<Ship> });
record!(Ship => ShipRecord { now: ConditionRecord, moved: bool, free_attack: FreeAttackRecord } besides { design: Arc<Design> });
record!(Condition => ConditionRecord { hull: Number, shields: [Count; 4], systems: Damaged });
variants!(FreeAttack => FreeAttackRecord { Best, With(weapon: Count), Hold });
plain!(Quadrants => [Count; 4], |points| points.0.map(crate::files::values::Int), |record| Quadrants(record.map(|it| it.0)));

type Damaged = BTreeMap<Word<System>, Word<Wear>>;
plain!(Systems => Damaged, |systems| systems.damaged().map(|(system, wear)| (Word(system), Word(wear))).collect(), |record| {
    let mut systems = Systems::default();
    record.into_iter().for_each(|(system, wear)| systems[system.0] = wear.0);
    systems
});

impl Saved for Fight {
    type Design = Design;
    type ShipRecord = ShipRecord;
    type Record = FightRecord;

    fn design(ship: &Ship) -> &Arc<Design> {
        &ship.design
    }

    fn hangs_together(&self) -> bool {
        true
    }
}
