//! The list of fights: starting an example, import, export, rename and delete.

use std::io::{self, BufReader, Read};

use axum::body::{Body, Bytes, HttpBody};
use axum::extract::rejection::BytesRejection;
use axum::extract::{DefaultBodyLimit, Path, Query, State};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Form, Router};
use maud::{Markup, html};
use serde::Deserialize;

use super::base::at;
use super::page::{HttpError, Page, Reply, attachment};
use super::store::{Db, Listed, MOST_SAVE};
use super::{App, backup, blocking, link, new_fight, platform, seed, setup};
use crate::files::Result;
use crate::files::examples;
use crate::files::save::{Reader, Standing, text_of};
use crate::files::values::{Name, Scalar};
use crate::rules::{Ending, GameName};
use crate::session::Fight;
use crate::show::working::capital;
use crate::words::Words;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/fights", get(page))
        .route("/fights/examples/{name}", post(play_example))
        .route("/fights/import", post(import))
        .route("/fights/{id}/export", get(export))
        .route("/fights/{id}/rename", post(rename))
        .route("/fights/{id}/delete", post(delete))
        .route("/setups/{id}/delete", post(delete_setup))
        .route("/backup", get(backup::download).post(restore).layer(DefaultBodyLimit::max(backup::MOST_BACKUP)))
}

async fn page(State(app): State<App>) -> Reply {
    blocking(move || {
        let body = html! {
            h1.unseen { "Fights" }
            (import_warning(html! {}))
            (saved(&app.db)?)
            section.stack aria-labelledby="new" {
                div.row.spread {
                    h2 #new { "Start a fight" }
                    form.row method="post" data-live="once" {
                        a.button.primary href=(at("/build")) { "Build me a fight" }
                        @for game in GameName::ALL {
                            button formaction={ (at("/setups/new/")) (game) } { "Empty " (capital(game.word())) " map" }
                        }
                    }
                }
                div.examples { @for name in examples::names() { (example(name)?) } }
            }
            (backup::section())
            (rename_dialog())
            (link::paste_dialog())
        };
        Ok(Page::gm("Fights", "fights", body))
    })
    .await
}

/// The script fills it in for the fight whose button was pressed.
fn rename_dialog() -> Markup {
    html! {
        dialog #renaming .card aria-labelledby="rename-title" {
            form.stack method="post" data-live {
                h2 #rename-title { "Rename the fight" }
                label { "Title" input name="title" required autocomplete="off"; }
                div.row { button.primary { "Save" } button type="button" data-cancel { "Cancel" } }
            }
        }
    }
}

fn example(name: &str) -> Result<Markup> {
    let encounter = examples::load(name)?;
    let title = encounter.title.as_deref().unwrap_or(name);
    let game = encounter.scenario.game();
    Ok(html! {
        form.card.example method="post" data-live="once" action={ (at("/fights/examples/")) (name) } {
            div.row.spread { h2 { (title) } span.tag { (capital(game.word())) } }
            p.muted { (encounter.about.as_deref().unwrap_or_default()) }
            div.row {
                button.primary aria-label={ "Play " (title) } { "Play" }
                button formaction={ (at("/setups/new/")) (name) } aria-label={ "Set up " (title) } { "Set up" }
            }
        }
    })
}

fn saved(db: &Db) -> Result<Markup> {
    let (fights, setups) = (db.fights()?, setup::list(db)?);
    Ok(html! {
        section #saved .stack data-panel aria-labelledby="yours" {
            div.row.spread {
                h2 #yours { "Your fights" }
                div.row {
                    label.button { "Import a save" input #import .unseen type="file" multiple; }
                    (link::paste_button())
                }
            }
            @if fights.is_empty() { p.muted { "None yet. Each fight is saved here after every step." } }
            ul.listed {
                @for Listed { id, title, game, played, token } in &fights {
                    li id={ "fight-" (id) } {
                        div.about {
                            a href={ (at("/t/")) (token) } { (title) }
                            span.tag { (capital(game)) }
                            small { span.standing { (standing(db, *id)?) } " · " time datetime=(played) { (played) } }
                        }
                        form.row method="post" data-live action={ (at("/fights/")) (id) "/delete" } {
                            button.quiet type="button" data-rename={ (at("/fights/")) (id) "/rename" } data-title=(title)
                                aria-label={ "Rename " (title) } { "Rename" }
                            a.button.quiet href={ (at("/fights/")) (id) "/export" } aria-label={ "Export " (title) } { "Export" }
                            button.quiet.danger aria-label={ "Delete " (title) }
                                data-confirm={ "Delete “" (title) "” and its log for good?" } { "Delete" }
                        }
                    }
                }
            }
            @if !setups.is_empty() { h3 { "Set-ups" } }
            ul.listed { @for (id, listed) in &setups { (setup_row(*id, listed.as_ref())) } }
        }
    })
}

/// A fight's round, or how it ended.
fn standing(db: &Db, fight: i64) -> Result<String> {
    let Some(Standing { round, ending }) = db.standing(fight)? else { return Ok("It cannot be read".into()) };
    Ok(match ending {
        None => format!("Round {round}"),
        Some(Ending::Draw) => format!("A draw in round {round}"),
        // The name of a side that joined later could be in any record, and is not worth reading them all for.
        Some(Ending::Won(side)) => match db.opening_sides(fight).unwrap_or_default().get(side.0) {
            Some(name) => format!("Won by {name} in round {round}"),
            None => format!("Won in round {round}"),
        },
    })
}

fn setup_row(id: i64, listed: Option<&setup::Listed>) -> Markup {
    let (label, named) = match listed {
        Some(it) => (format!("the set-up {}", it.title), format!("the set-up “{}”", it.title)),
        None => ("the damaged set-up".into(), "the damaged set-up".into()),
    };
    html! {
        li id={ "setup-" (id) } {
            div.about {
                @if let Some(setup::Listed { title, game, ships }) = listed {
                    a href={ (at("/setups/")) (id) } { (title) }
                    span.tag { (capital(game.word())) }
                    small { (ships) }
                } @else {
                    strong { "A damaged set-up" }
                    small { "What was stored cannot be read." }
                }
            }
            form.row method="post" data-live action={ (at("/setups/")) (id) "/delete" } {
                button.quiet.danger aria-label={ "Delete " (label) }
                    data-confirm={ "Delete " (named) "? Fights that began from it stay." } { "Delete" }
            }
        }
    }
}

async fn play_example(State(app): State<App>, Path(name): Path<String>, press: Uri) -> Reply<Redirect> {
    blocking(move || {
        app.presses.once(press, || {
            let fight = Fight::begin(examples::load(&name)?, seed()?, "", None)?;
            Ok(new_fight::store(&app.db, &fight)?)
        })
    })
    .await
}

fn import_warning(warning: Markup) -> Markup {
    html! { div #import-warning data-panel role="alert" { (warning) } }
}

#[derive(Deserialize)]
struct Import {
    /// Whether to stay on the list, because other saves are to follow.
    #[serde(default)]
    stay: bool,
}

/// A save that was cut short is an earlier moment of its fight. So it is not opened, and its title says what it is.
fn add_imported(db: &Db, fight: &Fight, stay: bool) -> Result<Response> {
    let title = new_fight::title(fight);
    // The only note that reading a save can give is that its last line is torn.
    if !fight.notes().is_empty() {
        let address = new_fight::store_as(db, fight, &format!("{title} (cut short)"))?;
        let warning = html! {
            div.card {
                p.warning {
                    "The save of “" (title) "” is cut short, so its last steps are missing. It goes as far as round "
                    (fight.play.board().round) ". If you have the whole file, import that."
                }
                a href=(address) { "Open it as far as it goes" }
            }
        };
        return Ok(Page(html! { (import_warning(warning)) (saved(db)?) }).into_response());
    }
    let opened = new_fight::store(db, fight)?;
    Ok(if stay { Page(saved(db)?).into_response() } else { opened.into_response() })
}

/// The save is read as it arrives, so that it is never in memory beside the fight that it holds.
async fn import(State(app): State<App>, Query(Import { stay }): Query<Import>, save: Body) -> Reply<Response> {
    // A browser always says how long an upload is.
    if save.size_hint().upper().is_none_or(|bytes| bytes > MOST_SAVE) {
        return Err(HttpError::new(
            StatusCode::PAYLOAD_TOO_LARGE,
            format!("A save can be at most {} MB.", MOST_SAVE >> 20),
        ));
    }
    let mut save = BufReader::new(platform::reader(save));
    blocking(move || {
        let fight = Reader::of_stream("the file", save.by_ref()).and_then(|mut reader| Fight::from_reader(&mut reader));
        // A browser shows no answer until it has sent the whole file.
        io::copy(&mut save, &mut io::sink()).ok();
        Ok(add_imported(&app.db, &fight?, stay)?)
    })
    .await
}

async fn restore(State(app): State<App>, upload: std::result::Result<Bytes, BytesRejection>) -> Reply {
    blocking(move || Ok(Page(html! { (backup::restore(&app.db, upload)?) (saved(&app.db)?) }))).await
}

fn deleted() -> HttpError {
    HttpError::new(StatusCode::NOT_FOUND, "That fight has been deleted.")
}

async fn export(State(app): State<App>, Path(id): Path<i64>) -> Reply<impl IntoResponse> {
    blocking(move || {
        if !app.db.fights()?.iter().any(|fight| fight.id == id) {
            return Err(deleted());
        }
        Ok(attachment(&app.db.title(id)?, "jsonl", text_of(app.db.records(id))?))
    })
    .await
}

#[derive(Deserialize)]
struct Rename {
    title: String,
}

async fn rename(State(app): State<App>, Path(id): Path<i64>, Form(Rename { title }): Form<Rename>) -> Reply {
    blocking(move || {
        if !app.rooms.rename(&app.db, id, Name::read(&title)?.0)? {
            return Err(deleted());
        }
        Ok(Page(saved(&app.db)?))
    })
    .await
}

async fn delete(State(app): State<App>, Path(id): Path<i64>) -> Reply {
    blocking(move || {
        app.db.delete_fight(id)?;
        app.rooms.close(id);
        Ok(Page(saved(&app.db)?))
    })
    .await
}

async fn delete_setup(State(app): State<App>, Path(id): Path<i64>) -> Reply {
    blocking(move || Ok(Page(setup::delete(&app, id).and_then(|()| saved(&app.db))?))).await
}
