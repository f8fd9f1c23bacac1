//! The panel in which a ship is added, as it is at the start and once the ship is among the GM's own.

use std::collections::BTreeMap;

use maud::{Markup, html};

use super::library::own_key;
use crate::files::{Imported, Result};
use crate::session::Ship;
use crate::table::base::at;
use crate::table::store::Db;

/// What a form sent.
pub type Fields = BTreeMap<String, String>;

/// A form that adds a ship to the GM's own. Its page imports `paste-ship.js`, and then hears a bubbling `ship-added`
/// event whose `detail` is the ship's key. It must not stand inside another form.
pub fn paste_form() -> Markup {
    empty_form(html! {})
}

pub fn panel(added: Markup, body: Markup) -> Markup {
    html! { form #paste .stack method="post" action=(at("/ships/paste")) data-live data-panel { (added) (body) } }
}

fn empty_form(added: Markup) -> Markup {
    let body = html! {
        label #paste-text {
            "A stat block, an export from Foundry or a ship builder, or a ship file"
            textarea name="text" rows="5" required spellcheck="false" placeholder="Paste it here, or drop a file" {}
        }
        div #paste-buttons .row {
            button.primary { "Add ship" }
            label.button { "Choose a file" input.unseen type="file" multiple; }
        }
    };
    panel(added, body)
}

/// What was assumed, corrected or left out in reading a ship.
pub fn import_notes(notes: &[String]) -> Markup {
    html! { @if !notes.is_empty() { h3 { "Notes on reading it" } ul.notes { @for note in notes { li { (note) } } } } }
}

/// Stores a ship with its notes, and gives its key.
pub fn keep(db: &Db, ship: &Ship) -> Result<String> {
    db.add_ship(&ship.to_string()).map(own_key)
}

/// A ship whose notes say nothing of what to type at a terminal.
pub fn noted(Imported { ship, notes }: Imported) -> Ship {
    Ship::new(ship, notes.into_iter().map(|note| note.message).collect())
}

pub fn added(key: &str, ship: &Ship) -> Markup {
    empty_form(html! {
        div #paste-added .stack role="status" data-added=(key) {
            p { strong { (ship.name()) } " is now among your ships. " a href={ (at("/ships/")) (key) } { "Check its numbers" } }
            (import_notes(ship.notes()))
        }
    })
}
