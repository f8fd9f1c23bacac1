//! The GM's last word, as forms. Each puts its fields into the line that the prompt would take.

use maud::{Markup, html};

use super::Tabletop;
use crate::files::{FLEET, quoted};
use crate::hex::Facing;
use crate::rules::{GameName, Stat};
use crate::session::Playable;
use crate::show::ruling_meanings;
use crate::show::working::capital;
use crate::table::seat::{Access, Seat};
use crate::tactics::bot::Bot;
use crate::words::Words;

fn select<T: std::fmt::Display>(label: &str, name: &str, options: impl IntoIterator<Item = T>) -> Markup {
    html! { label { (label) select name=(name) { @for option in options { option { (option) } } } } }
}

fn field(label: &str, name: &str, example: &str) -> Markup {
    html! { label.wide { (label) input name=(name) placeholder=(example) required autocomplete="off" autocapitalize="none"; } }
}

fn tool(line: &str, button: &str, fields: Markup) -> Markup {
    html! { form.row.fields data-compose=(line) { (fields) button { (button) } } }
}

fn hex() -> Markup {
    html! {
        label { "Hex" input name="hex" placeholder="0, 3" size="6" required autocomplete="off"; }
        button.quiet type="button" data-pick { "Pick on map" }
    }
}

pub fn panel<G: Playable>(seat: &Seat, table: &Tabletop, fight: &G) -> Markup {
    if seat.access != Access::Gm {
        return html! {};
    }
    let (board, starfinder) = (fight.board(), G::NAME == GameName::Starfinder);
    let ship = || select("Ship", "ship", board.ids().map(|ship| quoted(fight.name(ship))));
    let (facing, side) = (
        || select("Facing", "facing", Facing::ALL),
        |label| select(label, "side", board.sides.iter().map(|it| quoted(it))),
    );
    let example = if starfinder { "hull=20 aft=0 engines=glitching" } else { "hull=20 speed=2 fires=1" };
    let fates = [
        "{ship} flee",
        "{ship} stand",
        "{ship} surrender",
        "remove {ship}",
        "restore {ship}",
        "{ship} reveal",
        "{ship} lift",
    ];
    let fleet =
        FLEET.iter().filter(|(_, text)| text.contains(&format!("game = \"{}\"", G::NAME))).map(|(name, _)| name);
    html! {
        details #tools .card data-panel {
            summary { h2 { "GM's tools" } }
            div.stack {
                (tool("set {ship} {keys}", "Set", html! { (ship()) (field("Any keys of its ship file", "keys", example)) }))
                (tool("modifier {ship} {stat}{amount} {label}", "Add", html! {
                    (ship()) (select("Modifier to", "stat", Stat::ALL))
                    label { "By" input name="amount" type="number" value="2" required data-signed; }
                    (field("For", "label", "cover"))
                }))
                (tool("place {ship} {hex} {facing}", "Move", html! { (ship()) (hex()) (facing()) }))
                form.row.fields data-compose="" {
                    (ship())
                    @for line in &fates[..if starfinder { 7 } else { 5 }] {
                        button value=(line) { (capital(line.replace("{ship}", "").trim())) }
                    }
                }
                (tool("side {ship} {side}", "Change", html! { (ship()) (side("Goes over to")) }))
                (tool("add {kind} side={side} hex=[{hex}] facing={facing}", "Add", html! { (select("New ship", "kind", fleet)) (side("Side")) (hex()) (facing()) }))
                (tool("obstacle {edit} {hex}", "Apply", html! { (select("Asteroid", "edit", ["add", "remove"])) (hex()) }))
                (tool("roll {rolls}", "Use", field("Dice for the next step", "rolls", if starfinder { "piloting=15" } else { "attack=15" })))
                (tool("note {text}", "Write", field("A note in the log", "text", "")))
                (tool("end {side}", "End the fight", select("Winner", "side", board.sides.iter().map(|it| quoted(it)).chain(["draw".into()]))))
                (tool("{line}", "Order", field("Any order, as at the prompt", "line", "")))
                h3 { "Bots" }
                @for (side, name) in board.sides.iter().enumerate() {
                    @let seated = table.fight.bots().get(side).copied().flatten();
                    form data-live="input" action=(seat.path("/bot")) method="post" {
                        input type="hidden" name="side" value=(side);
                        label { (name) " is flown by"
                            select name="bot" {
                                option value="" selected[seated.is_none()] { "people" }
                                @for &bot in Bot::ALL { option value=(bot) selected[seated == Some(bot)] { "the " (bot) " bot" } }
                            }
                        }
                    }
                }
                h3 { "Rulings" }
                @for ruling in G::RULINGS {
                    label { (ruling.name)
                        select data-ruling=(ruling.name) {
                            @for (at, (value, meaning)) in ruling.values.iter().zip(ruling_meanings(G::NAME, ruling)).enumerate() {
                                option value=(value) selected[at == board.rulings.reading(ruling)] { (value) ": " (meaning) }
                            }
                        }
                    }
                }
            }
        }
    }
}
