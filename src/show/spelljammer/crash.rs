//! The warning that comes before a crash.

use crate::dice::{Ask, Roller};
use crate::hex::Side;
use crate::rules::spelljammer::{Attack, Event, Fight, Kind, Ram, Reaction};
use crate::rules::{Common, Game, GameName, Referee, ShipId, Working};
use crate::show::ruling_meanings;
use crate::show::rulings::flag;
use crate::show::working::list;

/// What a crash would cost both ships, and the rulings that would soften it. `None` if there would be no crash.
pub fn crash_warning(fight: &Fight, crasher: ShipId, struck: ShipId, relative_sr: i32) -> Option<String> {
    let (mut costs, mut softer) = (Vec::new(), String::new());
    for event in rehearse(fight, crasher, struck, relative_sr)? {
        match event {
            Event::Lost { ship, hull: [_, 0], .. } => costs.push(format!("destroys {}", fight.name(ship))),
            Event::Lost { ship, amount, hull: [before, _], .. } => {
                costs.push(format!("costs {} {amount} of its {before} hull", fight.name(ship)));
            }
            Event::Common(Common::Ruled { ruling, reading: 0 }) => {
                softer += &format!(" With {}, {}.", flag(ruling, 1), ruling_meanings(GameName::Spelljammer, ruling)[1]);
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

/// The events of a crash that is sure to hit, so that the warning's figures are the rules' own.
fn rehearse(fight: &Fight, crasher: ShipId, struck: ShipId, relative_sr: i32) -> Option<Vec<Event>> {
    let attempt = fight.attempt(crasher, struck, (Attack::Ram, Side::Front), Working::Shown).ok();
    let mut attempt = attempt.filter(|attempt| attempt.swing.kind == Kind::Crash)?;
    attempt.swing.check.against.total = attempt.swing.check.bonus.total;
    let (mut crasher, mut struck) = (fight.body(crasher), fight.body(struck));
    (crasher.now.speed, struck.now.speed) = (relative_sr, 0);
    let mut referee = Referee::new(Highest, Working::Shown);
    attempt.resolve(Reaction::No, &mut crasher, &mut struck, &mut referee);
    Some(referee.events)
}

/// Dice for a rehearsal.
struct Highest;

impl Roller for Highest {
    fn roll(&mut self, ask: Ask) -> i32 {
        ask.dice.bare().most()
    }
}
