//! Boarding in words.

use super::Names;
use crate::rules::starfinder::{BoardingResult, Fight, Party, Stage, Whereabouts};
use crate::rules::{Game, MemberId, ShipId};
use crate::show::working::{count, list};
use crate::show::{Audience, Lines, Wording};

/// "Gannet's 4 boarders", or for those that have no number "Gannet's pathogen".
pub fn force(names: Names, ship: ShipId, boarders: Option<i32>) -> String {
    format!("{}'s {}", names.ship(ship), boarders.map_or("pathogen".into(), |it| count(it, "boarder")))
}

pub fn attack(names: Names, [ship, aboard]: [ShipId; 2], boarders: Option<i32>, parties: usize) -> String {
    let verb = if boarders.is_some_and(|it| it > 1) { "attack" } else { "attacks" };
    let combined = if parties > 1 { format!(", in {parties} parties that have combined,") } else { String::new() };
    format!("{}{combined} {verb} aboard {}", force(names, ship, boarders), names.ship(aboard))
}

pub fn result(result: BoardingResult, pathogen: bool) -> &'static str {
    match (result, pathogen) {
        (BoardingResult::Captured, _) => "the boarders take the ship",
        (BoardingResult::Overran, false) => "the boarders sabotage a system, and cut down a tenth of the complement",
        (BoardingResult::Overran, true) => "the pathogen harms a system, and strikes down a tenth of the complement",
        (BoardingResult::Sabotaged, false) => "the boarders sabotage a system",
        (BoardingResult::Sabotaged, true) => "the pathogen harms a system",
        (BoardingResult::Held, _) => "the defenders hold, and neither side loses anybody",
        (BoardingResult::Repelled, false) => "the boarders are thrown back, and lose a third of their number",
        (BoardingResult::Repelled, true) => "the pathogen loses a third of its strength",
        (BoardingResult::Routed, false) => "the boarders are all put out of the fight",
        (BoardingResult::Routed, true) => "the pathogen is wiped out",
    }
}

/// What has to happen in a fight on deck for the GM to record this result.
pub fn on_deck(result: BoardingResult) -> &'static str {
    match result {
        BoardingResult::Captured => "The boarders take the ship",
        BoardingResult::Overran => "The boarders win within 3 rounds",
        BoardingResult::Sabotaged => "The boarders win",
        BoardingResult::Held => "Neither side wins",
        BoardingResult::Repelled => "The defenders win",
        BoardingResult::Routed => "The defenders win within 3 rounds",
    }
}

pub fn deck_fight(names: Names, [ship, aboard]: [ShipId; 2], ratings: Option<[i32; 2]>, lines: &mut Lines) {
    lines.say("deck_fight", format!("{}'s boarders fight on the deck of {}", names.ship(ship), names.ship(aboard)));
    if let Some(ratings) = ratings {
        lines.row("deck_fight", "For the GM", challenge(ratings));
    }
}

pub fn challenge(ratings: [i32; 2]) -> String {
    let [to_board, to_defend] = ratings.map(|rating| match rating {
        1.. => rating.to_string(),
        0 => "1/2".into(),
        _ => "1/3".into(),
    });
    format!(
        "the fight is CR {to_board} for player characters who board, and CR {to_defend} for those who defend. That is the \
         enemy's tier − 1, + 1 if the resistance is at most 5 above the boarders' bonus, or − 1 if it is 15 above. Add 1 if the \
         whole party fights"
    )
}

/// What anyone can see of the boarders who are aboard a ship, in a word or two for its counter.
pub fn remarks(fight: &Fight, ship: ShipId) -> Vec<String> {
    let boarders = Some(fight.boarders_aboard(ship)).filter(|&boarders| boarders > 0);
    let infected = fight.parties.iter().any(|party| party.aboard == ship && party.pathogen);
    boarders.map(|it| count(it, "boarder")).into_iter().chain(infected.then(|| "infected".into())).collect()
}

/// The enemies who are aboard a ship, and what boarding has done to its own people.
pub fn lasting(fight: &Fight, ship: ShipId) -> Vec<String> {
    let (names, it) = (fight.narrator(Audience::Table), &fight.ships[ship]);
    let aboard = fight.parties.iter().filter(|party| party.aboard == ship);
    let mut parts = Vec::from_iter(aboard.map(|&Party { ship, pathogen, left, combined, .. }| {
        let combined = if combined { ", combined with the others" } else { "" };
        format!("boarded by {}{combined}", force(names, ship, (!pathogen).then_some(left)))
    }));
    if it.now.incapacitated() > 0 {
        let (out, all) = (it.now.incapacitated(), it.design.complement());
        parts.push(format!(
            "{out} of its {all} people out of the fight ({} will recover)",
            it.design.survivors(&it.now)
        ));
    }
    if fight.away(ship) > 0 {
        parts.push(format!("{} of its people away as boarders", fight.away(ship)));
    }
    for (whereabouts, words) in
        [(Whereabouts::Away, "with the boarders"), (Whereabouts::Incapacitated, "incapacitated")]
    {
        let members = MemberId::all(&it.design.crew).filter(|&member| fight.whereabouts(ship, member) == whereabouts);
        let members = Vec::from_iter(members.map(|member| names.whom(ship, member)));
        parts.extend((!members.is_empty()).then(|| format!("{} {words}", list(members, "and"))));
    }
    parts
}

/// "Send 4 into Hulk, with Ana and Bo". It names the officers who would have to go, since their players then lose their posts.
pub fn sending(fight: &Fight, ship: ShipId, target: ShipId) -> String {
    let names = fight.narrator(Audience::Table);
    let officers = Vec::from_iter(fight.would_board(ship).map(|member| names.whom(ship, member)));
    let with = if officers.is_empty() { String::new() } else { format!(", with {}", list(officers, "and")) };
    format!("Send {} into {}{with}", fight.largest_party(ship), fight.name(target))
}

pub fn question(fight: &Fight, ship: ShipId) -> String {
    match fight.on_deck() {
        Some(party) => {
            let due = fight.parties.iter().filter(|it| it.stage == Stage::Due && !it.combined && !it.pathogen).count();
            let more = if due > 0 { format!(" After them, {due} more will fight.") } else { String::new() };
            format!(
                "{}'s party of {} fights on the deck of {}.{more}",
                fight.name(party.ship),
                party.left,
                fight.name(party.aboard)
            )
        }
        None if fight.parties.iter().any(|party| party.aboard == ship) => {
            format!("Boarders are about to attack, and one of {}'s officers may lead the fight.", fight.name(ship))
        }
        None => format!("{}'s boarders are about to attack, and an officer may lead them.", fight.name(ship)),
    }
}
