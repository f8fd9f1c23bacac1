//! The bots' reasons in words.

use super::damage::system;
use crate::rules::starfinder::{Action, Attack, Fight};

use crate::show::working::spaced;
use crate::show::{BotReasons, Narrator};
use crate::tactics::bot::StarfinderReason as Reason;

impl BotReasons for Fight {
    fn reason(names: Narrator<Self>, reason: Reason) -> String {
        let (name, percent) = (|ship| names.ship(ship), |chance: f32| format!("{:.0}%", 100.0 * chance));
        let likely = |chance: f32| format!("The chance of success is {}", percent(chance));
        match reason {
            Reason::Bears { target, arc, range, shield } => {
                format!("from range {range}, its {arc} weapons can fire on {}'s {shield} shields", name(target))
            }
            Reason::Waits { target, range } => {
                format!("{} has yet to move, and range {range} suits it best", name(target))
            }
            Reason::Closes(target) => format!("it closes on {}", name(target)),
            Reason::Outranged(target) => format!("{} outranges it, so it closes as fast as it can", name(target)),
            Reason::GivesUp(target) => format!("{} is wearing it down from a range that it cannot close", name(target)),
            Reason::KeepsRange { target, range } => {
                format!("it keeps {} at range {range}, the farthest at which its weapons do their best", name(target))
            }
            Reason::Stunt { action, chance, target, range } => format!(
                "\"{}\" should leave it better placed than flying could, at range {range} from {}. {}",
                action.row().name,
                name(target),
                likely(chance)
            ),
            Reason::Runs => "it is fleeing".into(),
            Reason::Drifts => "no enemy is in sight".into(),
            Reason::Rams { target, attack, hit, dealt, taken } => format!(
                "a {} on {} is worth the risk. The chance to hit is about {}, and on average it deals {dealt:.0} damage and takes {taken:.0}",
                if attack == Attack::Ram { "ram" } else { "glancing blow" },
                name(target),
                percent(hit)
            ),
            Reason::Charges(target) => format!("{} is within reach, and a charger always rams", name(target)),
            Reason::Held(chance) => format!("it cannot move until it breaks free. {}", likely(chance)),
            Reason::Hauls(target) => {
                format!("its tractor beam holds {}, and can move it to a better range", name(target))
            }
            Reason::Fills(role) => format!("the ship needs this crew member more as {}", spaced(role)),
            Reason::Mends(it) => format!("its worst damage is to the {}", system(it)),
            Reason::Recharges(quadrant) => format!("its {quadrant} shields have lost the most"),
            Reason::Boosts { far: true } => "it has a long way to go".into(),
            Reason::Boosts { far: false } => "nothing needs mending, and the enemy is near".into(),
            Reason::Presses => "the fight has dragged on, so it presses the attack".into(),
            Reason::Guards(quadrant) => format!("its {quadrant} shields face the enemy, and should be its strongest"),
            Reason::Studies(Action::Scan, chance) => {
                format!("it does not know the enemy's defences. {}", likely(chance))
            }
            Reason::Studies(_, chance) => {
                format!("its shields are well placed, so it helps its gunners. {}", likely(chance))
            }
            Reason::Spurs(chance) => {
                format!("this helps with the most important roll that is left. {}", likely(chance))
            }
            Reason::Taunts(chance) => {
                format!("the enemy is near enough to shoot, and a taunt spoils its aim. {}", likely(chance))
            }
            Reason::Shoots { damage } => format!("this is its best shot, worth about {damage:.0} damage on average"),
            Reason::Boards(target) => format!("its goal is to capture {}", name(target)),
            Reason::Leads(target) => {
                format!("a leader helps the party aboard {}, and can take it to the guns", name(target))
            }
            Reason::Repels => "there are enemies aboard".into(),
            Reason::Uses(action) => format!("this is the moment for it: {}", action.row().meaning),
            Reason::Ambushes => "it has lain in wait long enough".into(),
            Reason::Supports(action, chance) => {
                format!("that is the best help to give just now ({}). {}", action.row().meaning, likely(chance))
            }
            Reason::Fires => "each gunner fires the best weapon that can reach the enemy".into(),
            Reason::Idle => "nothing more is worth doing".into(),
        }
    }
}
