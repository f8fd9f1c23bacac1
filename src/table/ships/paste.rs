//! Adding a ship from a pasted stat block or a dropped file, and asking for what it lacks.

use axum::body::Bytes;
use axum::extract::rejection::{BytesRejection, FormRejection};
use axum::extract::{DefaultBodyLimit, Query, State};
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use axum::{Form, Router};
use maud::{Markup, html};

use super::adding::{Fields, added, keep, noted, panel, paste_form};
use super::party;
use crate::files::{Import, MOST_BYTES, Party, Setting, Source};
use crate::show::working::capital;
use crate::table::page::{HttpError, Page, Reply};
use crate::table::store::Db;
use crate::table::{App, blocking};

pub fn routes() -> Router<App> {
    Router::new()
        .route("/ships/paste", post(pasted))
        .route("/ships/party", post(party_sent))
        .route("/ships/drop", post(dropped))
        // A form may spell a byte with three.
        .layer(DefaultBodyLimit::max(4 * MOST_BYTES))
}

fn ask_for_missing(source: &Source, import: &Import) -> Markup {
    let body = html! {
        div #paste-wanted .stack data-asking {
            input type="hidden" name="text" value=(source.text);
            input type="hidden" name="file" value=(source.name);
            p { strong { (import.ship_name()) } " needs a little more. The text does not give:" }
            @for wanted in import.wanted() {
                label { (capital(&wanted.what)) input name={ "give." (wanted.key) } required autocomplete="off"; }
            }
            div.row { button.primary { "Add ship" } button.quiet name="cancel" formnovalidate { "Cancel" } }
        }
    };
    panel(html! {}, body)
}

/// Adds the ship to the GM's own, or else asks for the values or the crew that its text lacks.
fn add_ship(db: &Db, source: &Source, fields: &Fields) -> Reply {
    if Party::is_characters(source) {
        return party::begin(db, source);
    }
    let unanswered = Import::read(source)?;
    if unanswered.is_crewless() {
        return party::begin(db, source);
    }
    let mut import = unanswered.clone();
    for wanted in unanswered.wanted() {
        if let Some(answer) = fields.get(&format!("give.{}", wanted.key)) {
            import.set(&Setting::new(&wanted.key, answer))?;
        }
    }
    if !import.wanted().is_empty() {
        return Ok(Page(ask_for_missing(source, &unanswered)));
    }
    let ship = noted(import.finish(str::to_owned)?);
    Ok(Page(added(&keep(db, &ship)?, &ship)))
}

fn too_large(status: axum::http::StatusCode) -> HttpError {
    HttpError::new(status, format!("The ship did not arrive whole. It can be at most {} MB.", MOST_BYTES >> 20))
}

async fn pasted(State(app): State<App>, form: Result<Form<Fields>, FormRejection>) -> Reply {
    let Form(fields) = form.map_err(|rejection| too_large(rejection.status()))?;
    if fields.contains_key("cancel") {
        return Ok(Page(paste_form()));
    }
    blocking(move || {
        let name = fields.get("file").map_or("the text", String::as_str);
        add_ship(&app.db, &Source::new(name, fields.get("text").map_or("", String::as_str))?, &fields)
    })
    .await
}

async fn party_sent(State(app): State<App>, form: Result<Form<Fields>, FormRejection>) -> Reply<Response> {
    let Form(fields) = form.map_err(|rejection| too_large(rejection.status()))?;
    if fields.contains_key("cancel") {
        return Ok(Page(paste_form()).into_response());
    }
    blocking(move || party::answer(&app.db, &fields)).await
}

async fn dropped(State(app): State<App>, Query(query): Query<Fields>, file: Result<Bytes, BytesRejection>) -> Reply {
    let file = file.map_err(|rejection| too_large(rejection.status()))?;
    blocking(move || {
        let name = query.get("file").map_or("the file", String::as_str);
        add_ship(&app.db, &Source::read(name, &file[..])?, &Fields::new())
    })
    .await
}
