//! The events that both games have, in words.

use super::working::{self, capital, list, spaced};
use super::{Audience, Lines, Narrator, rulings};
use crate::rules::{Common, EndedBy, Ending, Game, Morale, NamedRoll, ShipChange, ShipId, SideId, ValueChange};

pub fn tell<G: Game>(names: Narrator<G>, event: &Common, lines: &mut Lines) {
    let name = |ship| names.ship(ship);
    match *event {
        Common::Title { ref text } => lines.say("title", text),
        Common::About { ref text } => lines.say("about", text),
        Common::Round { round } => lines.say("round", format!("Round {round}")),
        Common::Order { ref ships } => {
            lines.row("order", "Moving order", Vec::from_iter(ships.iter().copied().map(name)).join(", "));
        }
        Common::Contest { ship, ref roll, ref d20 } => {
            lines.row("contest", name(ship), format!("{} {}", spaced(roll), working::d20(d20)));
        }
        Common::Check(ref check) => lines.row("check", capital(&spaced(&check.roll)), working::check(check)),
        Common::Flew { ship, path, to, .. } => {
            let flight = match (path.hexes(), names.audience) {
                (_, Audience::Terminal) if path.is_empty() => "stays".into(),
                (0, Audience::Table) => "stays where it is,".into(),
                _ => format!("flies {} and ends", names.path(&path)),
            };
            lines.say("move", format!("{} {flight} {}.", name(ship), names.pose(to)));
        }
        Common::Ruled(ref reading) => lines.say("ruling", rulings::in_force(names, reading)),
        Common::Pass { ship: Some(ship) } => lines.say("pass", format!("{} passes.", name(ship))),
        Common::Pass { ship: None } => lines.say("pass", "Nothing is settled yet."),
        Common::Arrived { ship } => lines.say("arrived", format!("{} arrives.", name(ship))),
        Common::Escaped { ship, distance } => {
            lines.say("escaped", format!("{} is {distance} hexes or more from every enemy, and escapes.", name(ship)));
        }
        Common::Morale { ship, morale } => {
            let deed = match morale {
                Morale::Flee => "flees, and will escape once it is far enough from every enemy",
                Morale::Stand => "stands and fights",
                Morale::Surrender => "surrenders",
            };
            lines.say("gm", format!("{} {deed}.", name(ship)));
        }
        Common::Ended { ending, by } => lines.say("ended", ended(names, ending, by)),
        Common::Summary { rounds, rams } => {
            lines.row("summary", "Rounds", rounds.to_string());
            lines.row("summary", "Rams tried", rams.to_string());
        }
        Common::RollsGiven { ref rolls } => {
            lines.say("gm", format!("Rolled at the table, for the next step: {}.", named_rolls(names.audience, rolls)));
        }
        Common::RollsUnused { ref rolls } => {
            lines.say("note", format!("These rolls were not needed: {}.", named_rolls(names.audience, rolls)));
        }
        Common::GmNote { ref text } => lines.say("gm_note", format!("Note: {text}")),
        Common::GmDamage { ship } => lines.say("gm", format!("The GM deals damage to {}", name(ship))),
        Common::GmReorder {} => lines.say("gm", "The GM changes the moving order."),
        Common::GmRulings { ref changes } => {
            lines.say("gm", "The GM changes a ruling.");
            for [was, now] in changes {
                match rulings::meaning::<G>(now).filter(|_| names.audience == Audience::Table) {
                    Some(meaning) => lines.row("gm", "from now on", meaning),
                    None => lines.row("gm", now.ruling.to_string(), format!("{} → {}", was.value, now.value)),
                }
            }
        }
        Common::GmObstacle { hex, added } => {
            let deed = match (added, names.audience) {
                (true, Audience::Terminal) => "puts an obstacle",
                (true, Audience::Table) => "puts an obstacle on the map",
                (false, Audience::Terminal) => "clears the obstacle",
                (false, Audience::Table) => "clears an obstacle",
            };
            lines.say("gm", format!("The GM {deed}{}.", names.at(hex)));
        }
        Common::GmShip { ship, ref change, .. } => ship_change(names, ship, change, lines),
        Common::GmOffMap {} => lines.say("gm", "The GM makes a change off the map."),
    }
}

fn ended<G: Game>(names: Narrator<G>, ending: Ending, by: EndedBy) -> String {
    match (by, ending) {
        (EndedBy::RoundLimit, _) => "No side has won by the last round that bots are allowed: a draw.".into(),
        (EndedBy::Gm, Ending::Won(side)) => format!("The GM ends the fight: victory for {}.", names.side(side)),
        (EndedBy::Gm, Ending::Draw) => "The GM ends the fight: a draw.".into(),
        (EndedBy::Rules, Ending::Won(side)) => format!("The fight is over: victory for {}.", names.side(side)),
        (EndedBy::Rules, Ending::Draw) => "The fight is a draw: no ship can act.".into(),
    }
}

fn ship_change<G: Game>(names: Narrator<G>, ship: ShipId, change: &ShipChange, lines: &mut Lines) {
    let name = names.ship(ship);
    // A misspelt side would otherwise pass unnoticed.
    let side = |side: SideId, new| format!("{}{}", names.side(side), if new { ", a new side" } else { "" });
    match *change {
        ShipChange::Set { ref values } => {
            lines.say("gm", format!("The GM changes {name}."));
            for value in values.iter().flatten() {
                lines.row("gm", key(names.audience, &value.key), value_change(value));
            }
        }
        ShipChange::Placed { from, to, partner } => {
            let places = match names.audience {
                Audience::Terminal => format!("from {from} to {to}"),
                Audience::Table if from.hex == to.hex => format!("on the spot, and leaves it {}", names.pose(to)),
                Audience::Table => {
                    format!("{}, and leaves it {}", working::count(from.hex.distance(to.hex), "hex"), names.pose(to))
                }
            };
            lines.say("gm", format!("The GM moves {name} {places}."));
            partner.iter().for_each(|&partner| lines.row("gm", names.ship(partner), "is grappled, and goes with it"));
        }
        ShipChange::ModifierGiven { ref modifier } => {
            lines.say("gm", format!("The GM gives {name} a modifier."));
            modifier.iter().for_each(|it| {
                lines.row("gm", &it.label, format!("{:+} to {}", it.amount, working::stat_name(it.stat)))
            });
        }
        ShipChange::ModifiersCleared {} => lines.say("gm", format!("The GM clears the modifiers on {name}.")),
        ShipChange::Added { side: joins, new_side, at, arrives, ref notes } => {
            let arrives = arrives.map(|round| format!(", to arrive in round {round}")).unwrap_or_default();
            lines.say("gm", format!("The GM adds {name} ({}) {}{arrives}.", side(joins, new_side), names.pose(at)));
            notes.iter().for_each(|note| lines.row("gm", "Import", note));
        }
        ShipChange::Removed {} => lines.say("gm", format!("The GM takes {name} out of the fight.")),
        ShipChange::Restored { at } => {
            lines.say("gm", format!("The GM brings {name} into the fight {}.", names.pose(at)));
        }
        ShipChange::ChangedSides { from, to, new_side } => {
            lines.say("gm", format!("{name} goes over from {} to {}.", names.side(from), side(to, new_side)));
        }
    }
}

/// The name of a value in a ship file: as it is typed for the terminal, and in words for the table.
fn key(audience: Audience, key: &str) -> String {
    let word = |part: &str| match part {
        "max" => "full".into(),
        "hp" => "hull".into(),
        "weapons" => "weapon".into(),
        "crew" if key != part => "crew member".into(),
        "ac" | "tl" | "dt" | "ct" | "mc" | "pcu" => part.to_uppercase(),
        _ => spaced(part),
    };
    match audience {
        Audience::Terminal => key.into(),
        Audience::Table => Vec::from_iter(key.split('.').map(word)).join(" "),
    }
}

fn value_change(ValueChange { was, now, .. }: &ValueChange) -> String {
    match (was, now) {
        (Some(was), Some(now)) => format!("{was} → {now}"),
        (None, Some(now)) => format!("now {now}"),
        (was, None) => format!("no longer {}", was.as_deref().unwrap_or_default()),
    }
}

pub fn named_rolls(audience: Audience, rolls: &[NamedRoll]) -> String {
    let told = rolls.iter().map(|NamedRoll { roll, natural }| match audience {
        Audience::Terminal => format!("{roll}={natural}"),
        Audience::Table => format!("{natural} for {}", spaced(roll)),
    });
    if audience == Audience::Terminal { Vec::from_iter(told).join(", ") } else { list(told, "and") }
}
