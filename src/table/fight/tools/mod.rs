//! The GM's last word, as forms. Each change that the typed line can make has one.

mod check;
mod controls;
mod rulings;
mod ship;

use maud::{Markup, html};
use serde_json::json;

use self::controls::{facings, group, hex, select, side, tool};
use super::request::Request;
use super::view::View;
use crate::dice::RollName;
use crate::rules::{GameName, SideId, spelljammer, starfinder};
use crate::session::Scene;
use crate::show::working::{capital, spaced};
use crate::table::seat::Seat;
use crate::table::ships::choices;
use crate::tactics::bot::Bot;
use crate::words::Words;

pub fn panel(seat: &Seat, View { person, table, scene, .. }: &View) -> Markup {
    if !person.is_gm() {
        return html! {};
    }
    let game = table.fight.game();
    html! {
        div #tools .stack data-panel {
            @if table.fight.is_gms_decision() { (pause(scene)) }
            (group("ship", "Change a ship", true, ship::tools(game, scene)))
            @if game == GameName::Starfinder { (group("check", "Call for a check", false, check::form(table, scene))) }
            (group("fight", "The fight", true, the_fight(game, scene)))
            (group("add", "Add to the map", false, additions(seat, game, scene)))
            (group("bots", "Bots", false, html! {
                @for (side, name) in SideId::enumerate(&scene.sides) { (bot(seat, side, name, table.fight.seats().of(side))) }
            }))
            (group("rulings", "Rulings", false, rulings::form(game, scene)))
            details class="expert card" #tools-expert {
                summary { h2 { "For experts" } }
                form.tool data-request=(json!({ "line": {} })) {
                    label {
                        "Any order, as at the prompt"
                        input name="line" required autocomplete="off" autocapitalize="none" data-used-once;
                    }
                    button { "Order" }
                }
            }
        }
    }
}

fn pause(scene: &Scene) -> Markup {
    let [advice, onward] = scene.choices.pause();
    html! { div.card #tools-pause { p { (advice) } button data-order=(Request::Next.json()) { (onward) } } }
}

fn the_fight(game: GameName, scene: &Scene) -> Markup {
    let movers = || scene.order.iter().map(|&ship| (ship, scene.name(ship)));
    let winners = SideId::enumerate(&scene.sides).map(|(side, name)| (Some(side), capital(name)));
    let rolls = match game {
        GameName::Starfinder => starfinder::rolls::ALL,
        GameName::Spelljammer => spelljammer::rolls::ALL,
    };
    html! {
        (tool("note", "Write in the log", "Write", html! {
            label { "Note" input name="text" required autocomplete="off" data-used-once; }
        }))
        @if !scene.order.is_empty() {
            (tool("put_first", "Change the order of moving", "Put first", html! {
                p.muted { "The order is " (Vec::from_iter(movers().map(|(_, name)| name)).join(", then ")) "." }
                (select("Next to move", "ship", movers()))
            }))
        }
        (tool("roll", "Set a roll of the next step", "Set", html! {
            (select("Roll", "roll", rolls.iter().map(|roll| (roll.word, roll_label(roll)))))
            label { "Dice show, before any bonus" input name="shows" type="number" min="0" required data-used-once; }
        }))
        (tool("end", "End the fight", "End it", select("Winner", "winner", winners.chain([(None, "Nobody: a draw".into())]))))
    }
}

fn roll_label(roll: &RollName) -> String {
    let die = roll.sides.map(|sides| format!(" (d{sides})")).unwrap_or_default();
    format!("{}{die}: {}", capital(&spaced(roll.word)), roll.decides)
}

fn additions(seat: &Seat, game: GameName, scene: &Scene) -> Markup {
    // If the ships cannot be read, the rest of the tools must still work.
    let ships = choices(&seat.app.db).unwrap_or_default().into_iter().filter(|ship| ship.game == game);
    let ships = ships.map(|ship| (ship.key, if ship.own { format!("Your {}", ship.name) } else { ship.name }));
    html! {
        (tool("add", "Add a ship", "Add", html! {
            (select("New ship", "kind", ships))
            label { "Name" input name="name" placeholder="its own" autocomplete="off" data-used-once; }
            (side("Side", scene))
            (hex("Its place"))
            (select("Facing", "facing", facings()))
            label { "Arrives in round" input name="arrives" type="number" min="1" placeholder="at once" data-used-once; }
        }))
        (tool("obstacle", "Add or remove an asteroid", "Apply", html! {
            (hex("The asteroid's place"))
            (select("Change", "add", [(true, "Add an asteroid"), (false, "Remove the asteroid")]))
        }))
    }
}

fn bot(seat: &Seat, side: SideId, name: &str, seated: Option<Bot>) -> Markup {
    let label = |bot| match bot {
        Bot::Captain => "The captain bot, which plays well",
        Bot::Admiral => "The admiral bot, which looks ahead",
        Bot::Skirmisher => "The skirmisher bot, which keeps its distance",
        Bot::Charger => "The charger bot, which rams when it can",
        Bot::Random => "The random bot, which does anything",
    };
    html! {
        form.stack data-live="input" action=(seat.path("/bot")) method="post" {
            input type="hidden" name="side" value=(side);
            label { "Who plays " (name) "?"
                select name="bot" {
                    option value="" selected[seated.is_none()] { "People" }
                    @for &bot in Bot::ALL { option value=(bot) selected[seated == Some(bot)] { (label(bot)) } }
                }
            }
        }
    }
}
