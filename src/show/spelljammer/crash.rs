//! The warning that comes before a crash.

use super::preview::rehearse;
use crate::hex::Side;
use crate::rules::spelljammer::{Attack, Event, Fight, Kind, Ram};
use crate::rules::{Common, Game, GameName, ShipId, Working};
use crate::show::ruling_meanings;
use crate::show::rulings::switch;
use crate::show::working::list;

/// What a crash would cost both ships, and the rulings that would soften it. `None` if there would be no crash.
pub fn crash_warning(fight: &Fight, crasher: ShipId, struck: ShipId, relative_sr: i32) -> Option<String> {
    let (mut costs, mut softer) = (Vec::new(), String::new());
    let attempt = fight.attempt(crasher, struck, (Attack::Ram, Side::Front), Working::Shown).ok();
    let attempt = attempt.filter(|attempt| attempt.swing.kind == Kind::Crash)?;
    for event in rehearse(fight, [crasher, struck], [relative_sr, 0], attempt) {
        match event {
            Event::Lost { ship, hull: [_, 0], .. } => costs.push(format!("destroys {}", fight.name(ship))),
            Event::Lost { ship, amount, hull: [before, _], .. } => {
                costs.push(format!("costs {} {amount} of its {before} hull", fight.name(ship)));
            }
            Event::Common(Common::Ruled { ruling, reading: 0 }) if !Fight::HOUSE_DEFAULTS.contains(&ruling) => {
                softer += &format!(
                    " With {}, {}.",
                    switch(fight, ruling, 1),
                    ruling_meanings(GameName::Spelljammer, ruling)[1]
                );
            }
            _ => {}
        }
    }
    (!costs.is_empty()).then(|| {
        let (why, costs) = (why(fight, crasher, struck), list(&costs, "and"));
        format!("This would be a crash: {why}. A hit at relative SR {relative_sr} {costs}.{softer}")
    })
}

/// Why a ram is a crash.
pub fn why(fight: &Fight, crasher: ShipId, struck: ShipId) -> String {
    let [crasher, struck] = [crasher, struck].map(|ship| &fight.ships[ship].design);
    if crasher.ram == Ram::None {
        format!("{} has no ram", crasher.name)
    } else {
        format!("{}'s {} tons are more than 5 times {}'s {}", struck.name, struck.tons, crasher.name, crasher.tons)
    }
}
