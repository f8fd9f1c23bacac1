//! Adding a ship to a set-up: from the fleet, from the GM's own, or from pasted text.

use std::collections::HashMap;

use axum::Form;
use axum::extract::{Path, State};
use maud::{Markup, html};
use serde::Deserialize;

use super::change;
use super::draft::{Draft, Id};
use crate::files::values::number;
use crate::files::{Import, Imported, Result, Setting, Source};
use crate::rules::GameName;
use crate::show::working::capital;
use crate::table::page::{Page, Reply};
use crate::table::store::Db;
use crate::table::{App, aside};

pub fn picker(_db: &Db, game: GameName) -> Result<Markup> {
    Ok(html! {
        select name="ship" required aria-label="Ship to add" {
            option value="" { "Choose a ship…" }
            @for (stem, text) in crate::files::FLEET {
                @let ship = crate::files::Ship::read(&Source::new(stem, text)?)?;
                @if ship.game() == game { option value=(stem) { (ship.name()) } }
            }
        }
    })
}

#[derive(Deserialize)]
pub struct Chosen {
    side: Id,
    ship: String,
}

pub async fn chosen(State(app): State<App>, Path(id): Path<i64>, Form(Chosen { side, ship }): Form<Chosen>) -> Reply {
    aside(move || {
        let source = crate::files::built_in(&ship).ok_or_else(|| crate::files::Error::new("there is no such ship"))?;
        let ship = crate::files::Ship::read(&source)?;
        change(&app.db, id, |draft| draft.enlist(side, Imported { ship, notes: Vec::new() }))
    })
    .await
}

pub fn paste_dialog(draft: &Draft) -> Markup {
    html! {
        dialog #paste aria-labelledby="paste-title" {
            form.stack data-to="paste" {
                h2 #paste-title { "Paste a ship" }
                label {
                    "A stat block, a Foundry export or a ship file. You can also drop a file here."
                    textarea name="text" rows="10" required spellcheck="false" {}
                }
                div #wanted .stack data-panel {}
                div role="alert" {}
                div.row.fields {
                    label #paste-side data-panel {
                        "Side"
                        select name="side" required { @for side in &draft.sides { option value=(side.id) { (side.name) } } }
                    }
                    label.button { "Choose a file" input.unseen type="file"; }
                    button.primary { "Add the ship" }
                    button #cancel type="button" { "Cancel" }
                }
            }
        }
    }
}

/// Besides `side` and `text`, a field answers the question about the key that it is named for.
pub async fn pasted(State(app): State<App>, Path(id): Path<i64>, Form(fields): Form<HashMap<String, String>>) -> Reply {
    aside(move || {
        let field = |name: &str| fields.get(name).map_or("", |value| value.trim());
        let mut import = Import::read(&Source::new("the text", field("text"))?)?;
        let (questions, name) = (import.wanted().to_vec(), |key: &str| format!("set.{key}"));
        for question in questions.iter().filter(|it| !field(&name(&it.key)).is_empty()) {
            import.set(&Setting::new(&question.key, field(&name(&question.key))))?;
        }
        if !import.wanted().is_empty() {
            return Ok(Page(html! {
                div #wanted .stack data-panel {
                    b { "The text does not give all that a fight needs." }
                    @for it in &questions { label { (capital(&it.what)) input name=(name(&it.key)); } }
                }
            }));
        }
        let (side, imported) = (number(field("side"), 0, i32::MAX)? as Id, import.finish(str::to_owned)?);
        change(&app.db, id, |draft| draft.enlist(side, imported))
    })
    .await
}
