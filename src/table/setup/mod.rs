//! Setting up a fight, under `/setups`. Each change is checked and stored as it is made.

mod add;
mod build;
mod condition;
mod controls;
mod draft;
mod edit;
mod fairness;
mod history;
pub mod link;
mod map;
mod page;
mod rulings;
mod ship;
mod simulator;

use std::collections::HashSet;

use axum::extract::{DefaultBodyLimit, Path, State};
use axum::http::{StatusCode, Uri};
use axum::response::Redirect;
use axum::routing::{get, post};
use axum::{Form, Router};
use maud::html;
use serde::Deserialize;

use self::draft::Draft;
use self::history::{Histories, Step};
use self::simulator::Simulator;
use super::page::{HttpError, Page, Reply, gm_nav};
use super::store::Db;
use super::titles::numbered;
use super::{App, blocking, new_fight, seed, ships};
use crate::files::{Error, ErrorCode, Result, examples};
use crate::rules::GameName;
use crate::session::Fight;
use crate::table::base::at;
use crate::words::Words;

/// What the table holds of its set-ups only while it is open.
#[derive(Default)]
pub struct Memory {
    histories: Histories,
    simulator: Simulator,
}

pub fn routes() -> Router<App> {
    Router::new()
        .route("/setups/new/{from}", post(create))
        .route("/setups/{id}", get(show))
        .route("/setups/{id}/edit", post(edit))
        .route("/setups/{id}/undo", post(undo))
        .route("/setups/{id}/redo", post(redo))
        .route("/setups/{id}/add", post(add::chosen))
        .route(
            "/setups/{id}/ships/{ship}",
            get(ship::sheet).post(ship::save).layer(DefaultBodyLimit::max(ships::MOST_FORM)),
        )
        .route("/setups/{id}/fairness", post(fairness::answer))
        .route("/setups/{id}/start", post(start))
        .route("/setups/{id}/print", get(print))
        .route("/build", get(build::page))
        .route("/build/stage", post(build::stage))
        .route("/build/choose/{offer}", post(build::choose))
}

fn unwritable(error: serde_json::Error) -> Error {
    Error::new(format!("the set-up cannot be stored: {error}"))
}

/// A draft, and the text that it is stored as.
fn load(db: &Db, id: i64) -> Reply<(Draft, String)> {
    let text = db.setup(id)?.ok_or_else(|| HttpError::new(StatusCode::NOT_FOUND, "That set-up has been deleted."))?;
    let damaged =
        |_| Error::coded(ErrorCode::Damaged, "that set-up is damaged and cannot be read; delete it under Fights");
    Ok((serde_json::from_str(&text).map_err(damaged)?, text))
}

/// Whether a stored set-up can be opened.
pub fn is_readable(text: &str) -> bool {
    serde_json::from_str::<Draft>(text).is_ok()
}

/// A row in the list of set-ups.
pub struct Listed {
    pub title: String,
    pub game: GameName,
    /// The first few.
    pub ships: String,
}

/// Each set-up's id, and its row unless it is damaged. The newest comes first, and copies are numbered from the oldest.
pub fn list(db: &Db) -> Result<Vec<(i64, Option<Listed>)>> {
    let listed = |text: String| {
        let draft: Draft = serde_json::from_str(&text).ok()?;
        let names = draft.ships.iter().take(3).map(|ship| ship.name.as_str());
        let ships = Vec::from_iter(names.chain(draft.ships.get(3).map(|_| "…"))).join(", ");
        Some(Listed { title: draft.heading().into(), game: draft.game.0, ships })
    };
    let mut rows: Vec<_> = db.setups()?.into_iter().map(|(id, text)| (id, text.and_then(listed))).collect();
    let mut titles = HashSet::new();
    for row in rows.iter_mut().rev().filter_map(|(_, row)| row.as_mut()) {
        row.title = numbered(&row.title, |title| titles.contains(title));
        titles.insert(row.title.clone());
    }
    Ok(rows)
}

pub fn delete(app: &App, id: i64) -> Result<()> {
    app.db.delete_setup(id).map(|()| app.setups.histories.forget(id))
}

/// A step that is refused leaves the draft as it was. One that changes nothing is not there to be undone.
fn take(app: &App, id: i64, step: &Step) -> Reply {
    app.setups.histories.with(id, |history| {
        let (present, old) = load(&app.db, id)?;
        let draft = history.after(step, &present)?;
        let new = serde_json::to_string(&draft).map_err(unwritable)?;
        if new != old || !matches!(step, Step::Change(_)) {
            app.db.replace_setup(id, &new)?;
            history.record(step, present);
        }
        Ok(Page(html! { (page::body(&app.db, id, &draft, history)?) (add::paste_side(&draft)) }))
    })
}

fn change(app: &App, id: i64, change: impl Fn(&mut Draft) -> Result<()>) -> Reply {
    take(app, id, &Step::Change(&change))
}

/// Stores a new set-up, and gives the way to its page.
fn store_new(db: &Db, draft: &Draft) -> Result<Redirect> {
    let id = db.add_setup(&serde_json::to_string(draft).map_err(unwritable)?)?;
    Ok(Redirect::to(&at(format_args!("/setups/{id}"))))
}

async fn print(State(app): State<App>, Path(id): Path<i64>) -> Reply {
    blocking(move || {
        let (draft, _) = load(&app.db, id)?;
        let ships = draft.ships.iter().map(|ship| ship.ship()).collect::<Result<Vec<_>>>()?;
        Ok(super::print::page(draft.heading(), ships, draft.encounter()?.scenario.rulings()))
    })
    .await
}

/// `from` is a game, for an empty map, or an example.
async fn create(State(app): State<App>, Path(from): Path<String>, press: Uri) -> Reply<Redirect> {
    blocking(move || {
        app.presses.once(press, || {
            let draft = match GameName::from_word(&from) {
                Some(game) => Draft::empty(game),
                None => Draft::of(examples::load(&from)?),
            };
            Ok(store_new(&app.db, &draft)?)
        })
    })
    .await
}

async fn show(State(app): State<App>, Path(id): Path<i64>) -> Reply {
    blocking(move || {
        app.setups.histories.with(id, |history| {
            let (draft, _) = load(&app.db, id)?;
            let body = html! { (page::body(&app.db, id, &draft, history)?) (add::paste_dialog(&draft)) };
            Ok(Page::framed("Set up", "setup", gm_nav("Fights"), body))
        })
    })
    .await
}

#[derive(Deserialize)]
struct Edit {
    what: String,
    #[serde(default)]
    value: String,
}

async fn edit(State(app): State<App>, Path(id): Path<i64>, Form(Edit { what, value }): Form<Edit>) -> Reply {
    blocking(move || change(&app, id, |draft| draft.edit(&what, &value))).await
}

async fn undo(State(app): State<App>, Path(id): Path<i64>) -> Reply {
    blocking(move || take(&app, id, &Step::Undo)).await
}

async fn redo(State(app): State<App>, Path(id): Path<i64>) -> Reply {
    blocking(move || take(&app, id, &Step::Redo)).await
}

/// The set-up stays, so that it can be played again.
async fn start(State(app): State<App>, Path(id): Path<i64>, press: Uri) -> Reply<Redirect> {
    blocking(move || {
        app.presses.once(press, || {
            let (draft, _) = load(&app.db, id)?;
            draft.check_contest()?;
            let mut fight = Fight::begin(draft.encounter()?, seed()?, "", None)?;
            fight.play.seat_bots(draft.fighting().map(|side| side.bot.map(|bot| bot.0)).collect())?;
            Ok(new_fight::store(&app.db, &fight)?)
        })
    })
    .await
}
