//! The GM's changes to one ship.

use maud::{Markup, html};
use serde_json::json;

use super::controls::{facings, hex, select, side, stats, tool};
use crate::rules::{GameName, Morale};
use crate::session::Scene;
use crate::show::working::capital;

pub fn tools(game: GameName, scene: &Scene) -> Markup {
    let places = scene.choices.damage_places().into_iter().map(capital).enumerate().collect::<Vec<_>>();
    let facings = [(None, "As it is".into())].into_iter().chain(facings().map(|(facing, name)| (Some(facing), name)));
    html! {
        (select("Ship", "ship", scene.ships.iter().map(|ship| (ship.id, &ship.name))))
        div.stack data-for-ship {
            (tool("damage", "Deal damage by the rules", "Deal", html! {
                label { "Takes damage" input name="points" type="number" min="1" required data-used-once; }
                (select(if game == GameName::Starfinder { "Quadrant" } else { "Counted in" }, "place", places))
            }))
            (tool("modifier", "Give a bonus or a penalty", "Give", html! {
                (select("It applies to", "stat", stats(game)))
                label.short { "Amount" input name="amount" type="number" value="2" required; }
                label { "Reason" input name="label" placeholder="such as cover" required autocomplete="off" data-used-once; }
            }))
            (tool("place", "Put it somewhere else", "Move", html! { (hex("New place")) (select("Facing", "facing", facings)) }))
            (tool("side", "Change its side", "Change", side("Goes over to", scene)))
            (fates())
        }
        details #all-figures {
            summary { "Change any figure or condition" }
            p.muted { "A change is made as soon as you leave its field, and can be undone." }
            div #figures-holder data-keep { form #figures data-panel {} }
        }
    }
}

fn fates() -> Markup {
    let morale = |morale: Morale| json!({ "morale": { "morale": morale } });
    let fates = [
        (morale(Morale::Flee), "Flee", "It escapes once it is far enough from every enemy."),
        (morale(Morale::Stand), "Stand", "It stops fleeing."),
        (morale(Morale::Surrender), "Surrender", "It gives up, and leaves the fight at once."),
        (json!({ "remove": {} }), "Remove", "It is taken off the map."),
        (json!({ "restore": {} }), "Bring on", "It comes onto the map, if it has left or is still to arrive."),
    ];
    html! {
        form.tool #tool-fates aria-label="Decide its fate" {
            h3 { "Decide its fate" }
            div.choices {
                @for (request, name, meaning) in fates { button data-request=(request) { span { (name) } small { (meaning) } } }
            }
        }
    }
}
