//! The bots' reasons in words.

use crate::rules::spelljammer::{Fight, Kind};

use crate::show::{BotReasons, Narrator};
use crate::tactics::bot::SpelljammerReason as Reason;

impl BotReasons for Fight {
    fn reason(names: Narrator<Self>, reason: Reason) -> String {
        let name = |ship| names.ship(ship);
        let percent = |chance: f32| format!("{:.0}%", 100.0 * chance);
        match reason {
            Reason::Idle => "it has nothing to do".into(),
            Reason::FireAtWill => "its gunners can then fire while ships move".into(),
            Reason::Bears(target) => format!("loaded weapons reach {}", name(target)),
            Reason::Spares(prize) => format!("it wants {} as a prize, not a wreck", name(prize)),
            Reason::Burning => "it is on fire".into(),
            Reason::Hooks => "a prize must be grappled to be boarded".into(),
            Reason::EmptyHelm => "its helm is empty".into(),
            Reason::CannotMove => "it cannot move".into(),
            Reason::Waits => "no enemy is on the map".into(),
            Reason::Runs => "it is running from the fight".into(),
            Reason::Charges(foe) => format!("{} is the nearest enemy", name(foe)),
            Reason::Closes(foe) => format!("it is closing on {}", name(foe)),
            Reason::InRange { of, range } => format!("its weapons will reach {} at range {range}", name(of)),
            Reason::KeepsRange { of, range } => {
                format!("it keeps {} at range {range}, where its weapons do their best", name(of))
            }
            Reason::Loading(foe) => format!("it keeps its distance from {} while it loads", name(foe)),
            Reason::Dodges => "it keeps out of the way of a ram, though its weapons would do better elsewhere".into(),
            Reason::Pays { kind: Kind::Shear, target, hit, .. } => {
                format!("a shear would hamper {}, and the chance to hit is {}", name(target), percent(hit))
            }
            Reason::Pays { kind, target, hit, wrecks } => format!(
                "the {} is worth the risk. The chance to hit {} is {}{}",
                if kind == Kind::Crash { "crash" } else { "ram" },
                name(target),
                percent(hit),
                if wrecks < 0.005 { String::new() } else { format!(", and to destroy it {}", percent(wrecks)) }
            ),
            Reason::CanRam(target) => format!("it can ram {}", name(target)),
            Reason::DoesNotPay => "striking back would gain too little for its cost".into(),
            Reason::NoRams => "it has been told not to ram".into(),
            Reason::Lines { target, hold } => {
                format!("it wants to board {}, and the chance that its lines hold is {}", name(target), percent(hold))
            }
            Reason::BreaksFree(other) => format!("it gains nothing by staying grappled with {}", name(other)),
            Reason::Holds(other) => format!("it gains by keeping {} alongside", name(other)),
            Reason::LetsGo(other) => format!("it gains nothing by holding {}", name(other)),
            Reason::Captures { prize, by } => format!(
                "by the bots' house rule, the boarders of {} take {}, which has less hull left",
                name(by),
                name(prize)
            ),
            Reason::LeavesDeck => "it leaves the fight on deck undecided".into(),
        }
    }
}
