//! The set-up page. A control with `data-edit` makes that change.

use maud::{Markup, html};

use super::controls::{self, choice, number, tick};
use super::draft::{Draft, Side};
use super::edit::MOST_SIDES;
use super::history::History;
use super::{add, fairness, link, map, rulings, ship};
use crate::files::Result;
use crate::rules::{GameName, Goal, spelljammer, starfinder};
use crate::show::working::capital;
use crate::table::base::at;
use crate::table::icons::{CLOSE, TO_PORT, TO_STARBOARD, icon};
use crate::table::store::Db;
use crate::tactics::bot::Bot;
use crate::words::Words;

pub fn body(db: &Db, setup: i64, draft: &Draft, history: &History) -> Result<Markup> {
    let picker = add::picker(db, draft.game.0)?;
    Ok(html! {
        div #heading data-panel {
            h1.unseen { "Set up a fight" }
            (controls::title("Title", "title", &draft.title, draft.heading()))
            span.tag { (capital(draft.game.0.word())) }
            div #history {
                button #undo disabled[!history.can_undo()] { "Undo" }
                button #redo disabled[!history.can_redo()] { "Redo" }
            }
            div.row {
                button #weigh { "How fair is this?" }
                button #start .primary { "Start the fight" }
            }
        }
        section.card.board aria-label="Places" {
            div.row #tools {
                button data-tool="turn" value="-1" aria-label="Turn to port" disabled { (icon(TO_PORT)) }
                button data-tool="turn" value="1" aria-label="Turn to starboard" disabled { (icon(TO_STARBOARD)) }
                button data-tool="remove" disabled { "Remove" }
                button data-edit="obstacle" { "Add an asteroid" }
                label.check { input #scatter type="checkbox"; "Draw asteroids" }
            }
            (map::panel(draft))
            small #keys {
                "Drag a ship or an asteroid, or pick it and then a hex."
                span { " Arrow keys move it, Q and E turn it, and Delete removes it." }
            }
        }
        div.stack.forces {
            (fairness::panel(html! {}))
            div #sides .stack data-panel {
                @for it in &draft.sides { (side(setup, draft, it, &picker)?) }
                div.row.spread {
                    @if draft.sides.len() < MOST_SIDES { button data-edit="side" { "Add a side" } }
                    a href={ (at("/ships/new/")) (draft.game.0) } { "Enter a home-built ship" }
                }
            }
            section.card #terms data-panel {
                @match draft.game.0 {
                    GameName::Starfinder => (rulings::list::<starfinder::Fight>(draft)),
                    GameName::Spelljammer => (rulings::list::<spelljammer::Fight>(draft)),
                }
                label {
                    "What everyone is told as it begins"
                    textarea.prose id=(controls::id("about")) data-edit="about" rows="3" { (draft.about) }
                }
                div.row { (link::copy_button(draft)) small { "The link holds this set-up and all its ships." } }
                div.row { a.button href={ (at("/setups/")) (setup) "/print" } { "Print the ships" } small { "Each has a sheet, and cards for its crew." } }
            }
        }
    })
}

fn side(setup: i64, draft: &Draft, side: &Side, picker: &Markup) -> Result<Markup> {
    let what = |key: &str| format!("side.{}.{key}", side.id);
    let bots = Bot::ALL.iter().map(|bot| (bot.to_string(), format!("The {bot} bot")));
    let players = [(String::new(), "People".into())].into_iter().chain(bots);
    let goals = Goal::ALL.iter().map(|goal| (goal.to_string(), capital(goal.word())));
    let question = draft.ships_of(side).next().map(|_| format!("Remove {} and its ships?", side.name));
    Ok(html! {
        section.card.side id={ "side-" (side.id) } data-side=[draft.colour(side.id)] data-joins=(side.id)
            aria-label=(side.name) {
            div.name {
                (controls::title("Side's name", &what("name"), &side.name, ""))
                button.quiet data-edit=(what("remove")) data-confirm=[question] aria-label={ "Remove " (side.name) } { (icon(CLOSE)) }
            }
            div.ships { @for entry in draft.ships_of(side) { (ship::row(setup, draft, entry)?) } }
            form.adding {
                input type="hidden" name="side" value=(side.id);
                (picker)
                button { "Add" }
                button type="button" data-paste=(side.id) { "Paste…" }
            }
            div.numbers {
                (choice("Played by", &what("bot"), players, side.bot.map_or("", |bot| bot.0.word())))
                (choice("Goal", &what("goal"), goals, side.goal.0.word()))
                (number("Bots flee at (% of hull)", &what("flee_at"), side.flee_at))
                (number("Bots surrender at (% of hull)", &what("surrender_at"), side.surrender_at))
            }
            (tick("Bots risk their ships for a small gain", &what("reckless"), side.reckless))
        }
    })
}
