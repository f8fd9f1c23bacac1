//! The GM's own ships and the fleet: the list, and each ship's page.

mod adding;
pub mod editor;
mod library;
pub mod link;
mod party;
mod party_form;
mod paste;

use axum::extract::{DefaultBodyLimit, Path, RawQuery, State};
use axum::http::Uri;
use axum::response::{IntoResponse, Redirect};
use axum::routing::{get, post};
use axum::{Form, Router};
use maud::{Markup, html};

pub use self::adding::{import_notes, paste_form};
pub use self::library::{Choice, choices, kept_notes, load, read};
use self::library::{SAVED, Stored};
use super::link::{paste_button, paste_dialog};
use super::page::{Page, Reply, attachment, gm_nav, working};
use super::store::Db;
use super::{App, blocking};
use crate::files::{Result, word};
use crate::rules::{GameName, Rulings};
use crate::session::Ship;
use crate::show::working::capital;
use crate::table::base::at;
use crate::words::Words;

/// The most bytes in a filled-in form.
pub const MOST_FORM: usize = 256 << 10;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/ships", get(list))
        .route("/ships/new/{game}", get(blank))
        .route("/ships/{key}", get(ship).post(save).layer(DefaultBodyLimit::max(MOST_FORM)))
        .route("/ships/{key}/crew", get(party::crew_page))
        .route("/ships/{key}/file", get(download))
        .route("/ships/{key}/print", get(print))
        .route("/ships/{key}/delete", post(delete))
        .merge(paste::routes())
}

async fn list(State(app): State<App>) -> Reply {
    blocking(move || {
        let all = choices(&app.db)?;
        let body = html! {
            h1.unseen { "Ships" }
            div.yours {
                (own(&app.db)?)
                section.card aria-labelledby="add" {
                    div.row.spread { h2 #add { "Add a ship" } (paste_button()) }
                    (paste_form())
                    div.row {
                        span.muted { "Or fill in a blank form:" }
                        @for game in GameName::ALL {
                            a.button href={ (at("/ships/new/")) (game.word()) } { (capital(game.word())) }
                        }
                    }
                }
            }
            (paste_dialog())
            @for &game in GameName::ALL {
                section.stack {
                    h2 { "The " (capital(game.word())) " fleet" }
                    ul.fleet {
                        @for choice in all.iter().filter(|it| !it.own && it.game == game) {
                            li { a href={ (at("/ships/")) (choice.key) } { strong { (choice.name) } small { (choice.about) } } }
                        }
                    }
                }
            }
        };
        Ok(Page::gm("Ships", "ships", body))
    })
    .await
}

fn own(db: &Db) -> Result<Markup> {
    let ships = library::stored(db)?;
    Ok(html! {
        section #own .card data-panel aria-labelledby="own-title" {
            h2 #own-title { "Your ships" }
            @if ships.is_empty() {
                p.muted { "None yet. Paste a stat block, fill in a form, or open a ship of the fleet and save a copy." }
            }
            ul { @for ship in &ships { (own_row(ship)) } }
        }
    })
}

fn own_row(ship: &Stored) -> Markup {
    let delete = |key: &str, name: &str, question: &str| {
        html! {
            form method="post" data-live action={ (at("/ships/")) (key) "/delete" } {
                button.quiet.danger aria-label={ "Delete " (name) }
                    data-confirm={ (question) " Fights that have it keep it." } { "Delete" }
            }
        }
    };
    match ship {
        Stored::Sound(Choice { key, name, game, about, .. }) => html! {
            li id=(key) {
                a href={ (at("/ships/")) (key) } { strong { (name) } small { (about) } }
                span.tag { (capital(game.word())) }
                (delete(key, name, &format!("Delete “{name}”?")))
            }
        },
        Stored::Damaged { key } => html! {
            li id=(key) {
                span.damaged { strong { "A damaged ship" } small { "What was stored cannot be read." } }
                (delete(key, "the damaged ship", "Delete the damaged ship?"))
            }
        },
    }
}

async fn blank(Path(game): Path<String>) -> Reply {
    let game: GameName = word(&game)?;
    let title = format!("A new {} ship", capital(game.word()));
    let body =
        html! { h1 { (title) } (editor::form(game, &editor::blank(game), &at("/ships/new"), "Save", &at("/ships"))) };
    Ok(Page::framed(&title, "ships", gm_nav("Ships"), body))
}

async fn ship(State(app): State<App>, Path(key): Path<String>, RawQuery(query): RawQuery) -> Reply {
    blocking(move || {
        let ship = Ship::new(load(&app.db, &key)?, kept_notes(&app.db, &key));
        let button = if library::own_id(&key).is_some() { "Save" } else { "Save a copy" };
        let outdated = library::outdated_notes(&app.db, &key);
        let body = html! {
            @if query.as_deref() == Some(SAVED) { p #saved .card role="status" { "Saved among your ships." } }
            div.row.spread { h1 { (ship.name()) } a.button href={ (at("/ships/")) (key) "/file" } { "Download" } }
            section.card aria-label="Stat card" {
                (working(&ship.card()))
                div.row {
                    (link::copy_button(&ship.0))
                    @if ship.0.game() == GameName::Starfinder {
                        a.button href={ (at("/ships/")) (key) "/crew" } { "Change the crew" }
                    }
                    a.button href={ (at("/build?party=")) (key) } { "Build a fight for it" }
                    a.button href={ (at("/ships/")) (key) "/print" } { "Print" }
                }
                (import_notes(ship.notes()))
                @if !outdated.is_empty() {
                    details #outdated {
                        summary { "Notes on how it was imported, before you changed it" }
                        ul.notes { @for note in &outdated { li { (note) } } }
                    }
                }
            }
            (editor::form(ship.0.game(), &editor::filled(&ship.0)?, &at(format_args!("/ships/{key}")), button, &at("/ships")))
        };
        Ok(Page::framed(ship.name(), "ships", gm_nav("Ships"), body))
    })
    .await
}

/// Changes one of the GM's own ships. Under any other key it adds one.
async fn save(
    State(app): State<App>,
    Path(key): Path<String>,
    address: Uri,
    Form(fields): Form<Vec<(String, String)>>,
) -> Reply<Redirect> {
    blocking(move || {
        let ship = editor::read(&fields)?;
        let saved = |id| Ok(Redirect::to(&at(format_args!("/ships/{}?{SAVED}", library::own_key(id)))));
        if let Some(id) = library::own_id(&key) {
            library::replace(&app.db, id, &ship)?;
            return saved(id);
        }
        app.presses.once(address, || saved(app.db.add_ship(&library::named_as_copy(&app.db, ship)?.write())?))
    })
    .await
}

async fn print(State(app): State<App>, Path(key): Path<String>) -> Reply {
    blocking(move || {
        let ship = load(&app.db, &key)?;
        Ok(super::print::page(ship.name(), [ship.clone()], Rulings::default()))
    })
    .await
}

async fn download(State(app): State<App>, Path(key): Path<String>) -> Reply<impl IntoResponse> {
    blocking(move || Ok(attachment(load(&app.db, &key)?.name(), "toml", library::file(&app.db, &key)?))).await
}

async fn delete(State(app): State<App>, Path(key): Path<String>) -> Reply {
    blocking(move || {
        library::own_id(&key).map(|id| app.db.delete_ship(id)).transpose()?;
        Ok(Page(own(&app.db)?))
    })
    .await
}
