//! The GM's own check in Starfinder, for a class feature or an idea of the moment.

use maud::{Markup, html};

use super::controls::{select, stats, tool};
use crate::rules::starfinder::Skill;
use crate::rules::{GameName, MemberId};
use crate::session::{Scene, Tabletop};
use crate::show::working::{capital, spaced};
use crate::words::Words;

pub fn form(table: &Tabletop, scene: &Scene) -> Markup {
    let crew = scene.ships.iter().filter(|ship| ship.status.on_map()).flat_map(|ship| {
        let name = |member| format!("{}: {}", ship.name, scene.choices.station_name(ship.id, member));
        MemberId::all(&table.fight.stations(ship.id)).map(move |member| ((ship.id, member), name(member)))
    });
    let rewards = stats(GameName::Starfinder).map(|(stat, name)| (Some(stat), name));
    let fields = html! {
        (select("Who rolls", "who", crew))
        label { "Skill" input name="skill" list="skills" required autocomplete="off"; }
        datalist #skills { @for skill in Skill::ALL { option value=(capital(&spaced(skill))) {} } }
        label { "Their bonus" input name="bonus" type="number" placeholder="as listed" data-used-once; }
        label.short { "DC" input name="dc" type="number" value="15" required; }
        (select("A success helps the ship with", "stat", rewards.chain([(None, "Nothing")])))
        label.short { "Amount" input name="amount" type="number" value="2" required; }
        label { "Reason" input name="label" placeholder="such as a clever hack" autocomplete="off" data-used-once; }
    };
    tool("check", "A class feature, or an idea of the moment", "Roll it", fields)
}
