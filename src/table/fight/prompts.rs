//! What one person is asked or told: the next die, or a hint.

use maud::{Markup, html};

use crate::session::Prompt;
use crate::table::page::working;
use crate::table::seat::{Access, Seat};

pub fn none() -> Markup {
    html! { div #prompt data-panel {} }
}

/// The order goes again with each die, since nothing is done until it has them all.
pub fn die(seat: &Seat, prompt: Option<&Prompt>, line: &str, at: u64, dice: &str) -> Markup {
    let Some(prompt) = prompt else { return none() };
    html! {
        div #prompt data-panel {
            form.card.asking #{ "die-" (dice.matches(';').count()) } data-line=(line) data-at=(at) data-dice=(dice) {
                // What has happened so far is in the GM's words.
                @if seat.access == Access::Gm { (working(&prompt.so_far)) }
                div.row.fields {
                    label {
                        b { (prompt.question()) }
                        input name="die" inputmode="numeric" enterkeyhint="next" autocomplete="off"
                            placeholder={ (prompt.ask.dice.bare().least()) " to " (prompt.ask.dice.bare().most()) };
                    }
                    button.primary { "Next" }
                    button.quiet type="button" data-dismiss { "Cancel" }
                }
                small { "Type what the dice show, before any bonus. Leave it blank to have them rolled." }
            }
        }
    }
}

pub fn hint(seat: &Seat, order: &str, reason: &str, at: u64) -> Markup {
    html! {
        div #prompt data-panel {
            div.card {
                p { "The bot would order " code { (order) } ", because " (reason) "." }
                div.row {
                    @if seat.access == Access::Gm || order != "next" { button.primary data-order=(order) data-at=(at) { "Do that" } }
                    button.quiet data-dismiss { "Close" }
                }
            }
        }
    }
}

pub fn kept(ship: &str) -> Markup {
    html! {
        div #prompt data-panel {
            div.card {
                p { b { (ship) } " is now among " a href="/ships" { "your ships" } ", with its damage." }
                div.row { button.quiet data-dismiss { "Close" } }
            }
        }
    }
}
