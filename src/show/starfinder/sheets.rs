//! A starship on paper: its sheet, and a card for each of its crew, with the bonuses and DCs that the rules give them.

use super::card::card;
use super::damage::system;
use crate::hex::Side;
use crate::rules::starfinder::{
    Action, Approach, Assignment, Attack, Condition, CrewAction, Dc, Design, Fight, FiringSolution, Property, Quadrant,
    Role, Ship, Staffing, System, SystemState, Tier,
};
use crate::rules::{Board, Check, MemberId, Rulings, ShipId, WeaponId, Working};
use crate::show::common::boxes;
use crate::show::working::{capital, count, list, signed, spaced, terms};
use crate::show::{Line, Lines};
use crate::words::Words;

const OWN: ShipId = ShipId(0);
const ENEMY: ShipId = ShipId(1);
const BLANK: &str = "______";

pub fn sheets(ship: &Ship, rulings: Rulings) -> Vec<Vec<Line>> {
    // An enemy that adds nothing to a DC, so that what is left is this ship's part of it.
    let enemy = Design { tier: Tier::Fraction(2), countermeasures: 0, ..(*ship.design).clone() };
    let [own, enemy] =
        [(*ship.design).clone(), enemy].map(|design| Ship::new(design.clone(), Condition::whole(&design)));
    let (fight, crew) = (Fight::new(Board::duel(1, rulings), vec![own, enemy]), &ship.design.crew);
    let distinct = MemberId::all(crew).filter(|&member| !crew[..member.0].contains(&crew[member]));
    [[card(ship), tracks(&ship.design)].concat()]
        .into_iter()
        .chain(distinct.map(|member| role_card(&fight, member)))
        .collect()
}

/// Where damage is written down.
fn tracks(design: &Design) -> Vec<Line> {
    let mut lines = Lines::default();
    lines.say("title", "Damage");
    let criticals = (1..=design.hp / design.ct).take(10).map(|nth| design.hp - nth * design.ct);
    lines.row(
        "track",
        "Hull",
        format!("{BLANK} of {}. It takes a critical as it falls to {}.", design.hp, list(criticals, "and")),
    );
    for &quadrant in Quadrant::ALL.iter().filter(|_| design.shields.total() > 0) {
        lines.row(
            "track",
            format!("{} shield", capital(quadrant.word())),
            format!("{BLANK} of {}", design.shields[quadrant]),
        );
    }
    let states = SystemState::ALL[1..].iter().map(|state| match state.penalty() {
        _ if *state == SystemState::Wrecked => format!("□ {state}"),
        penalty => format!("□ {state} ({})", signed(penalty)),
    });
    let states = Vec::from_iter(states).join("  ");
    for &it in System::ALL.iter().filter(|_| design.creature.is_none()) {
        lines.row("track", capital(&system(it).to_string()), &states);
    }
    for (arm, shots) in design.weapons.iter().filter_map(|arm| Some((arm, arm.most_shots()?))) {
        lines.row("track", capital(&arm.name), format!("Shots: {}", boxes(shots.min(40))));
    }
    lines.finish()
}

fn role_card(fight: &Fight, member: MemberId) -> Vec<Line> {
    let (design, mut lines) = (&fight.ships[OWN].design, Lines::default());
    let (person, role) = (&design.crew[member], design.crew[member].role);
    let name = person.name.as_ref().map(|name| format!("{name}, ")).unwrap_or_default();
    lines.say("title", capital(&format!("{name}{} of {}", spaced(role), design.name)));
    let phases = if role == Role::Captain {
        "in any phase".into()
    } else {
        format!("in the {} phase", list(role.phases(), "or the"))
    };
    let computer = design.computer;
    let help = (computer.bonus > 0).then(|| {
        format!(
            " The computer can add {} to {} in each round, among all the crew.",
            computer.bonus,
            count(computer.nodes, "check")
        )
    });
    lines.say("note", format!("Take one action {phases}. Roll a d20 and add the bonus.{}", help.unwrap_or_default()));
    if role == Role::Gunner {
        weapons(fight, member, &mut lines);
    }
    let is_theirs = |action: &&Action| {
        action.is_for(role) && !action.is_minor() && !action.row().rare && design.is_experienced(person, **action)
    };
    for &action in Action::ALL.iter().filter(is_theirs) {
        let row = action.row();
        let cost = if row.costs_resolve { " It costs a Resolve Point." } else { "" };
        let amount =
            (action == Action::Divert).then(|| format!(" The shields regain {}.", count(design.recharge(), "point")));
        let roll = rolls(fight, Assignment { ship: OWN, member, action, computer: false });
        let amount = amount.or((action == Action::Ram).then(|| ram(fight)).flatten());
        if roll.is_some() || row.checks.is_empty() || role == Role::Gunner {
            let text =
                format!("{}{}.{cost}{}", roll.unwrap_or_default(), capital(row.meaning), amount.unwrap_or_default());
            lines.row("action", capital(row.name), text);
        }
    }
    lines.finish()
}

/// "Engineering +14 against DC 20. ", or `None` for an action with no check that this crew member can make.
fn rolls(fight: &Fight, assignment: Assignment) -> Option<String> {
    let order =
        CrewAction { target: Some(ENEMY), helped: Some(assignment.member), ..assignment.action.on(System::Engines) };
    let damaged = |state| {
        let mut fight = fight.clone();
        fight.ships[OWN].now.systems[System::Engines] = state;
        fight
    };
    let said = |(dc, check): (Dc, Check)| {
        let skill = check.bonus.parts().first().map(|(_, skill)| capital(skill)).unwrap_or_default();
        let against = match dc {
            Dc::Flat(_) | Dc::OwnTier(_) | Dc::WholeTier(..) => format!("DC {}", check.against.total),
            Dc::Countermeasures(_) => {
                format!("DC {} + 1½ × the enemy's tier + its countermeasures", check.against.total)
            }
            Dc::Defence => "the enemy's AC".into(),
            Dc::Patch => {
                let each = SystemState::ALL[1..].iter().filter_map(|&state| {
                    let (_, check) = damaged(state).checks_of(assignment, order).next()?;
                    Some(format!("DC {} if {state}", check.against.total))
                });
                list(each, "or")
            }
            _ => format!("DC {} + 1½ × the enemy's tier", check.against.total),
        };
        format!("{skill} {} against {against}", signed(check.bonus.total))
    };
    let stand_in = if assignment.action == Action::Patch { &damaged(SystemState::Glitching) } else { fight };
    let checks = Vec::from_iter(
        stand_in.checks_of(assignment, order).filter(|_| !assignment.action.is_for(Role::Gunner)).map(said),
    );
    (!checks.is_empty()).then(|| format!("{}. ", checks.join(", or ")))
}

/// What follows a ram's Piloting check.
fn ram(fight: &Fight) -> Option<String> {
    let approach = Approach { attack: Attack::Ram, side: Side::Front, blocked: false, hexes: 1 };
    let attempt = fight.attempt(OWN, ENEMY, approach, Staffing::default(), Working::Shown).ok()?;
    Some(format!(" Then roll gunnery {} against its AC.", signed(attempt.gunnery.bonus.total)))
}

fn weapons(fight: &Fight, member: MemberId, lines: &mut Lines) {
    let weapons = &fight.ships[OWN].design.weapons;
    let assignment = Assignment { ship: OWN, member, action: Action::Shoot, computer: false };
    for (weapon, arm) in WeaponId::enumerate(weapons)
        .filter(|(at, arm)| !arm.has(Property::Ramming) && !arm.is_ecm() && !weapons[..at.0].contains(arm))
    {
        let shot = |distance| {
            fight.shot_check(
                assignment,
                &FiringSolution { weapon, target: ENEMY, distance, ..FiringSolution::default() },
                Working::Shown,
            )
        };
        let check = shot(1);
        let bands = (1..=3).map(|nth| nth * arm.range).filter(|&far| far <= arm.reach());
        let bands = bands.map(|far| format!("{} up to {}", signed(shot(far).bonus.total), count(far, "hex")));
        let working =
            if check.bonus.parts().len() > 1 { format!(" (d20{})", terms(&check.bonus)) } else { String::new() };
        let text = format!("{} damage. Against {}: {}{working}.", arm.damage, check.difficulty, list(bands, "and"));
        lines.row("action", capital(&format!("{} ({})", arm.name, arm.mount)), text);
    }
}
