//! The set-up page. A control with `data-edit` makes that change.

use maud::{Markup, html};

use super::draft::{Draft, Side};
use super::edit::MOST_SIDES;
use super::{add, fairness, map, ship};
use crate::files::Result;
use crate::rules::{Game, GameName, Goal, spelljammer, starfinder};
use crate::show::working::capital;
use crate::show::{is_house_default, ruling_meanings};
use crate::table::icons::{CLOSE, TO_PORT, TO_STARBOARD, icon};
use crate::table::store::Db;
use crate::tactics::bot::Bot;
use crate::words::Words;

/// Each option is a value and its label.
pub fn choice(what: &str, options: impl Iterator<Item = (String, String)>, chosen: &str) -> Markup {
    html! {
        select data-edit=(what) {
            @for (value, label) in options { option value=(value) selected[value == chosen] { (label) } }
        }
    }
}

pub fn body(db: &Db, setup: i64, draft: &Draft) -> Result<Markup> {
    let picker = add::picker(db, draft.game.0)?;
    Ok(html! {
        div #heading data-panel {
            h1.unseen { "Set up a fight" }
            input.title data-edit="title" value=(draft.title) placeholder=(draft.heading()) aria-label="Title";
            span.tag { (capital(draft.game.0.word())) }
            div.row {
                button #weigh disabled[draft.fighting().count() < 2] { "How fair is this?" }
                button #start .primary disabled[draft.ships.is_empty()] { "Start the fight" }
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
            small #keys { "Drag a piece, or pick it and click a hex. Arrow keys move it, Q and E turn it, Delete removes it." }
        }
        div.stack.forces {
            (fairness::panel(html! {}))
            div #sides .stack data-panel {
                @for (colour, it) in draft.sides.iter().enumerate() { (side(setup, draft, it, colour, &picker)?) }
                div.row.spread {
                    @if draft.sides.len() < MOST_SIDES { button data-edit="side" { "Add a side" } }
                    a href={ "/ships/new/" (draft.game.0) } { "Enter a home-built ship" }
                }
            }
            section.card #terms data-panel {
                @match draft.game.0 {
                    GameName::Starfinder => (rulings::<starfinder::Fight>(draft)),
                    GameName::Spelljammer => (rulings::<spelljammer::Fight>(draft)),
                }
                label { "What everyone is told as it begins" textarea.prose data-edit="about" rows="3" { (draft.about) } }
            }
        }
    })
}

fn side(setup: i64, draft: &Draft, side: &Side, colour: usize, picker: &Markup) -> Result<Markup> {
    let what = |key: &str| format!("side.{}.{key}", side.id);
    let bots = Bot::ALL.iter().map(|bot| (bot.to_string(), format!("The {bot} bot")));
    let players = [(String::new(), "People".into())].into_iter().chain(bots);
    let goals = Goal::ALL.iter().map(|goal| (goal.to_string(), capital(goal.word())));
    let question = draft.ships_of(side).next().map(|_| format!("Remove {} and its ships?", side.name));
    Ok(html! {
        section.card.side id={ "side-" (side.id) } data-side=(colour) aria-label=(side.name) {
            div.name {
                input.title data-edit=(what("name")) value=(side.name) aria-label="Side's name";
                button.quiet data-edit=(what("remove")) data-confirm=[question] aria-label={ "Remove " (side.name) } { (icon(CLOSE)) }
            }
            div.ships { @for entry in draft.ships_of(side) { (ship::row(setup, draft, entry)?) } }
            form.adding {
                input type="hidden" name="side" value=(side.id);
                (picker)
                button { "Add" }
                button type="button" data-paste=(side.id) { "Paste…" }
            }
            div.row.fields {
                label { "Played by" (choice(&what("bot"), players, side.bot.map_or("", |bot| bot.0.word()))) }
                label { "Goal" (choice(&what("goal"), goals, side.goal.0.word())) }
                label title="A bot's ship flees at this share of its hull" {
                    "Flees at %" input type="number" min="0" max="100" data-edit=(what("flee_at")) value=(side.flee_at);
                }
                label.check title="A bot risks its ship for a small gain" {
                    input type="checkbox" data-edit=(what("reckless")) checked[side.reckless]; "Reckless"
                }
            }
        }
    })
}

fn rulings<G: Game>(draft: &Draft) -> Markup {
    html! {
        details {
            summary {
                b { "Rulings " }
                small { @if draft.rulings.is_empty() { "all as usual" } @else { (draft.rulings.len()) " changed" } }
            }
            div.stack {
                @for ruling in G::RULINGS {
                    @let chosen = draft.rulings.get(ruling.name).map_or(ruling.values[0], String::as_str);
                    @let reading = ruling.values.iter().position(|&value| value == chosen).unwrap_or(0);
                    @let readings = ruling.values.iter().map(|&value| (value.into(), value.into()));
                    div.ruling {
                        label {
                            span { (ruling.name) @if is_house_default(G::NAME, ruling) { " " span.tag { "house rule" } } }
                            (choice(&format!("ruling.{}", ruling.name), readings, chosen))
                        }
                        small { (capital(ruling_meanings(G::NAME, ruling)[reading])) "." }
                    }
                }
            }
        }
    }
}
