//! A spelljamming ship on paper: its sheet, and cards for its helm and its deck, with the rules' own figures.

use super::card::card;
use super::preview::rehearse;
use crate::hex::Side;
use crate::rules::spelljammer::{Attack, Condition, Design, Event, Fight, Ram, Ship};
use crate::rules::{Board, Rulings, ShipId, Working};
use crate::show::common::boxes;
use crate::show::working::{capital, count, list, signed};
use crate::show::{Line, Lines};

const OWN: ShipId = ShipId(0);
const ENEMY: ShipId = ShipId(1);

pub fn sheets(ship: &Ship, rulings: Rulings) -> Vec<Vec<Line>> {
    // An enemy of the same size, with hull enough to show all the damage.
    let enemy = Design { hull: 10_000, ..(*ship.design).clone() };
    let [own, enemy] =
        [(*ship.design).clone(), enemy].map(|design| Ship::new(design.clone(), Condition::whole(&design)));
    let fight = Fight::new(Board::duel(1, rulings), vec![own, enemy]);
    vec![[card(ship), tracks(&ship.design)].concat(), helm(&fight), deck(&fight)]
}

fn tracks(design: &Design) -> Vec<Line> {
    const MOST_BOXES: i32 = 150;
    let mut lines = Lines::default();
    lines.say("title", "Damage");
    lines.row(
        "track",
        "Hull",
        if design.hull > MOST_BOXES { format!("______ of {}", design.hull) } else { boxes(design.hull) },
    );
    lines.row("track", "Criticals", "It takes one when it first falls below half its hull.");
    lines.row("track", "Speed", "______");
    lines.row("track", "Fires", "______");
    lines.finish()
}

fn helm(fight: &Fight) -> Vec<Line> {
    let (design, mut lines) = (&fight.ships[OWN].design, Lines::default());
    lines.say("title", format!("Helm of {}", design.name));
    if let Ok(limits) = fight.allowance(OWN) {
        lines.row(
            "action",
            "Speed",
            format!(
                "Up to {}. It can change by {} in each turn, and all of it must be spent.",
                limits.rating, limits.change
            ),
        );
        let handling = limits.mc.handling();
        let cost = if handling.turn_cost == 0 { "Turning is free" } else { "Each side turned costs 1 speed" };
        let most = handling.turns.map(|sides| format!(", and it can turn {} in each hex", count(sides.into(), "side")));
        lines.row("action", "Turning", format!("{cost}{}.", most.unwrap_or_default()));
    }
    for attack in [Attack::Ram, Attack::Shear] {
        let Ok(attempt) = fight.attempt(OWN, ENEMY, (attack, Side::Rear), Working::Shown) else { continue };
        let damage = |speed: i32| {
            let log = rehearse(fight, [OWN, ENEMY], [speed, 0], attempt.clone());
            let lost = log.events().find_map(|event| {
                if let Event::Lost { ship: ENEMY, amount, .. } = *event { Some(amount) } else { None }
            });
            lost.map(|lost| format!("{lost} at relative speed {speed}"))
        };
        let each = Vec::from_iter((1..=design.helm.rating.min(8)).filter(|_| attack == Attack::Ram).filter_map(damage));
        let effect = match attack {
            Attack::Shear => "A hit makes the enemy worse at turning.".into(),
            _ if each.is_empty() => "A hit seizes the enemy.".into(),
            _ if design.ram == Ram::None => {
                format!("It has no ram, so this may well wreck it. Undamaged, it deals {}.", list(each, "and"))
            }
            _ => format!("Against a ship of its own size, a hit deals {}.", list(each, "and")),
        };
        let roll = format!("Roll a d20 with {} against the enemy's AC.", signed(attempt.swing.check.bonus.total));
        lines.row("action", capital(&attempt.swing.kind.to_string()), format!("{roll} {effect}"));
    }
    lines.finish()
}

fn deck(fight: &Fight) -> Vec<Line> {
    let (design, mut lines) = (&fight.ships[OWN].design, Lines::default());
    lines.say("title", format!("Deck crew of {}", design.name));
    for (weapon, gun) in fight.guns(OWN) {
        let bonus = signed(fight.shot(OWN, gun, ENEMY, Working::Shown).check.bonus.total);
        let critical = gun
            .critical_on
            .map(|least| format!(" A natural {least}{} is a critical.", if least < 20 { " or more" } else { "" }))
            .unwrap_or_default();
        let loading =
            if gun.every > 1 { format!(" Rounds to load: {}", boxes(i32::from(gun.every) - 1)) } else { String::new() };
        let text = format!(
            "Roll a d20 with {bonus} against AC, at range {} to {}, for {} hull.{critical}{loading}",
            gun.least_range, gun.range, gun.damage
        );
        lines.row("action", capital(&design.weapons[weapon].name), text);
    }
    let throw = fight.throw(OWN, ENEMY, 0, Working::Shown);
    let (bonus, against) = (signed(throw.check.bonus.total), throw.check.against.total);
    let text = format!(
        "{} can each roll a d20 with {bonus} against {against} + the relative speed. To hold a ship of this size or larger, {} must hit.",
        count(throw.throwers, "thrower"),
        throw.needed
    );
    lines.row("action", "Grappling lines", text);
    let mut burning = fight.clone();
    burning.ships[OWN].now.fires = 1;
    if let Ok(check) = burning.douse_check(OWN, Working::Shown) {
        lines.row(
            "action",
            "Fight a fire",
            format!("Roll a d20 with {} against DC {}.", signed(check.bonus.total), check.against.total),
        );
    }
    lines.finish()
}
