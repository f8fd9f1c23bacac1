//! The builder's crew. It keeps a skill's ranks apart from its other modifiers, and leaves out the ship's.

use toml::{Table, Value};

use super::build::Build;
use super::statistics::Modifiers;
use crate::files::Result;
use crate::files::import::Draft;
use crate::files::import::node::Node;
use crate::rules::starfinder::{Role, Skill};
use crate::words::Words;

pub fn read(build: &Build, modifiers: Modifiers, draft: &mut Draft) -> Result<()> {
    if build.at("hasCrew").flag() == Some(false) {
        return Ok(());
    }
    let stored = |role: Role| build.at("crewSkills").at(role.word());
    let (mut crew, mut complement, mut unskilled) = (Vec::new(), 0, Vec::new());
    for &role in Role::ALL.iter().filter(|&&role| stored(role).at("hasRole").is_on()) {
        let [officers, hands] = ["countOfficers", "countOfficerCrew"].map(|key| stored(role).count(key));
        // A captain's officers are besides the captain.
        let officers = (officers?.max(0) + i64::from(role == Role::Captain)).max(1);
        complement += officers * (1 + hands?.max(0));
        let member = skills(&stored(role).at("skills"), modifiers)?;
        if member.is_empty() {
            unskilled.push(role.word().replace('-', " "));
            continue;
        }
        crew.push((role, if role.has_one_seat() { 1 } else { officers }, member));
    }
    if !stored(Role::Pilot).at("hasRole").is_on() {
        take_helm(&mut crew, draft);
    }
    for (role, count, mut member) in crew.into_iter().filter(|&(_, count, _)| count > 0) {
        member.extend([("role".into(), role.word().into()), ("count".into(), count.into())]);
        draft.push("crew", member);
    }
    // A new ship has every role ticked and no skills, and is waiting for a party.
    if draft.has_crew() {
        draft.set("complement", complement);
        if !unskilled.is_empty() {
            draft.note(format!("These have no skills in the file, and take no actions: {}.", unskilled.join(", ")));
        }
    }
    Ok(())
}

/// The captain flies a ship that has no pilot, or else the best at Piloting does.
fn take_helm(crew: &mut Vec<(Role, i64, Table)>, draft: &mut Draft) {
    let piloting = |member: &Table| member.get("piloting").and_then(Value::as_integer);
    let fliers = crew.iter_mut().filter(|(.., member)| piloting(member).is_some());
    let Some((role, count, member)) = fliers.max_by_key(|(role, _, it)| (*role == Role::Captain, piloting(it))) else {
        return;
    };
    *count -= 1;
    let mut pilot = member.clone();
    draft.note(format!("It has no pilot, so its {} takes the helm.", role.word().replace('-', " ")));
    // AC and TL have to agree with the pilot's ranks, and the builder counts only a pilot's or a captain's.
    if let Some(ranks) = pilot.get_mut("ranks").and_then(|it| it.get_mut("piloting")).filter(|_| *role != Role::Captain)
    {
        draft.note(format!("As in the builder, their ranks in Piloting ({ranks}) are not counted."));
        *ranks = 0.into();
    }
    crew.push((Role::Pilot, 1, pilot));
}

/// The totals that a stat block would print, and the ranks.
fn skills(stored: &Node, ship: Modifiers) -> Result<Table> {
    let (mut member, mut all_ranks) = (Table::new(), Table::new());
    for &skill in Skill::ALL {
        let entry = stored.at(skill.word());
        let (modifier, ranks) =
            (entry.count("modifier")?, if skill == Skill::Gunnery { 0 } else { entry.count("ranks")? });
        if (modifier, ranks) == (0, 0) {
            continue;
        }
        let ships = match skill {
            Skill::Piloting => ship.piloting,
            Skill::Computers => ship.computers,
            _ => 0,
        };
        member.insert(skill.to_string(), (modifier + ranks + ships).into());
        all_ranks.extend((skill != Skill::Gunnery).then(|| (skill.to_string(), ranks.into())));
    }
    member.extend((!all_ranks.is_empty()).then(|| ("ranks".into(), all_ranks.into())));
    Ok(member)
}
