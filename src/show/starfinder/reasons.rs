//! The bots' reasons in words.

use super::damage::system;
use crate::rules::starfinder::{Action, Attack, Fight};

use crate::show::{BotReasons, Narrator};
use crate::tactics::bot::StarfinderReason as Reason;

impl BotReasons for Fight {
    fn reason(names: Narrator<Self>, reason: Reason) -> String {
        let (name, percent) = (|ship| names.ship(ship), |chance: f32| format!("{:.0}%", 100.0 * chance));
        match reason {
            Reason::Bears { target, arc, range, shield } => {
                format!("its {arc} arc will bear on {}'s {shield} quadrant at range {range}", name(target))
            }
            Reason::Waits { target, range } => {
                format!("{} has yet to move, and range {range} suits it best", name(target))
            }
            Reason::Closes(target) => format!("it closes on {}", name(target)),
            Reason::Runs => "it is fleeing".into(),
            Reason::Drifts => "no enemy is in sight".into(),
            Reason::Rams { target, attack, hit, dealt, taken } => format!(
                "a {} on {} pays: about {} to hit, and on average worth {dealt:.0} hull for {taken:.0} of its own",
                if attack == Attack::Ram { "ram" } else { "glancing blow" },
                name(target),
                percent(hit)
            ),
            Reason::Charges(target) => format!("{} is within reach, and a charger always rams", name(target)),
            Reason::Held(chance) => {
                format!("it cannot move until it is free, and has a {} chance to break away", percent(chance))
            }
            Reason::Mends(it) => format!("its worst damage is to the {}", system(it)),
            Reason::Recharges(quadrant) => format!("its {quadrant} shields have lost the most"),
            Reason::Boosts { far: true } => "it has a long way to go".into(),
            Reason::Boosts { far: false } => "nothing needs mending, and the enemy is near".into(),
            Reason::Presses => "the fight has dragged on, so it presses the attack".into(),
            Reason::Guards(quadrant) => format!("its {quadrant} shields face the enemy, and are thin"),
            Reason::Studies(Action::Scan, chance) => {
                format!("it does not know the enemy's defences, and has a {} chance to learn more", percent(chance))
            }
            Reason::Studies(_, chance) => {
                format!("its shields will do, so it seeks an edge in gunnery, with a {} chance", percent(chance))
            }
            Reason::Spurs(chance) => {
                format!("it has a {} chance to help with the most important roll that is left", percent(chance))
            }
            Reason::Taunts(chance) => {
                format!(
                    "the enemy is near enough to shoot, and a taunt has a {} chance to spoil its aim",
                    percent(chance)
                )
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
                format!(
                    "that is the best help to give just now ({}), with a {} chance",
                    action.row().meaning,
                    percent(chance)
                )
            }
            Reason::Fires => "it fires whatever bears".into(),
            Reason::Idle => "nothing more is worth doing".into(),
        }
    }
}
