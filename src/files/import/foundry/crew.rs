//! An actor's NPC crew. Player characters are other actors, and are not in the file.

use toml::Table;

use super::node::Node;
use super::{Actor, Draft};
use crate::files::Result;
use crate::rules::starfinder::{Role, Skill};
use crate::words::Words;

/// Gives the pilot's ranks in Piloting, which are part of AC and TL.
pub fn read(actor: &Actor, draft: &mut Draft) -> Result<i64> {
    let (crew, mut ranks) = (actor.system.at("crew"), None);
    if crew.at("useNPCCrew").flag() == Some(false) {
        draft.note_with_hint(
            "Its crew are separate actors, which are not in this file, so it has only a pilot. Give the pilot's \
             Piloting as a total, with the ship's Piloting modifier in it.",
            "That modifier is the key `handling`. Add the others as [[crew]].",
        );
    } else {
        for &role in Role::ALL {
            member(role, &crew.at(&format!("npcData.{role}")), draft)?;
        }
        ranks = crew.at("npcData.pilot.skills.pil.ranks").number()?.filter(|&ranks| ranks != 0);
    }
    if ranks.is_none() {
        draft.without_ranks = vec!["ac", "tl"];
    }
    Ok(ranks.unwrap_or(0))
}

/// Foundry's key for a skill, which is mostly its first three letters.
fn key(skill: Skill) -> &'static str {
    match skill {
        Skill::LifeScience => "lsc",
        Skill::PhysicalScience => "phs",
        _ => &skill.word()[..3],
    }
}

fn member(role: Role, stored: &Node, draft: &mut Draft) -> Result<()> {
    let (mut member, mut ranks) = (Table::new(), Table::new());
    for &skill in Skill::ALL {
        let entry = stored.at(&format!("skills.{}", key(skill)));
        // An NPC's `mod` is the printed total, with the ship's modifiers in it.
        let Some(total) = entry.at("mod").number()? else { continue };
        member.insert(skill.to_string(), total.into());
        // Foundry has 0 ranks until they are filled in, and an NPC's usual ranks are its ship's tier.
        if let Some(count) = entry.at("ranks").number()?.filter(|&ranks| ranks != 0 && skill != Skill::Gunnery) {
            ranks.insert(skill.to_string(), count.into());
        }
    }
    if role == Role::Gunner
        && !member.contains_key("gunnery")
        && let Some(total) = member.remove("piloting")
    {
        draft.note_with_hint(
            format!("Gunnery {total} is the gunner's Piloting, where older files keep it. It is often wrong."),
            "Setting crew.gunner.gunnery=N changes it.",
        );
        member.insert("gunnery".into(), total);
        ranks.remove("piloting");
    }
    for (skill, _) in member.iter().filter(|(_, total)| total.as_integer() == Some(0)) {
        draft.note_with_hint(
            format!("Its {role}'s {skill} is +0, as Foundry has it until it is filled in."),
            format!("Setting crew.{role}.{skill}=N changes it."),
        );
    }
    let listed = stored.count("numberOfUses")?;
    let count = if role.has_one_seat() { 1 } else { listed.max(1) };
    match listed {
        ..=0 if member.is_empty() => return Ok(()),
        _ if member.is_empty() => {
            draft.note(format!("Its {role} has no skills in the file, and is left out."));
            return Ok(());
        }
        ..=0 if !role.has_one_seat() => draft.note(format!("The file has no number for its {role}, so there is one.")),
        2.. if role.has_one_seat() => draft.note(format!("A ship has one {role}, not the file's {listed}.")),
        _ => {}
    }
    member.insert("role".into(), role.word().into());
    member.insert("count".into(), count.into());
    if !ranks.is_empty() {
        member.insert("ranks".into(), ranks.into());
    }
    draft.push("crew", member);
    Ok(())
}
