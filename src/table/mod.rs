//! The table: its pages and its store, served by `server` or run in a browser by `site`. It holds no rule, and does no
//! arithmetic on a game's numbers.

#[cfg(feature = "table")]
mod address;
#[cfg(feature = "table")]
mod assets;
mod backup;
mod base;
mod calculator;
mod errors;
mod fight;
mod fights;
mod gauges;
mod grid;
#[cfg(feature = "table")]
mod guard;
#[cfg(feature = "table")]
mod gzip;
mod headers;
mod help;
mod icons;
mod link;
mod link_routes;
#[cfg(feature = "table")]
mod listener;
mod new_fight;
mod page;
mod platform;
mod presses;
mod print;
mod room;
mod seat;
#[cfg(feature = "table")]
mod server;
mod setup;
mod share;
mod ship_fields;
mod ships;
#[cfg(not(feature = "table"))]
mod site;
mod store;
mod titles;

use std::sync::Arc;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::http::StatusCode;

use self::page::HttpError;
use self::presses::Presses;
use self::room::Rooms;
use self::store::Db;
#[cfg(feature = "table")]
pub use self::{address::Address, server::Server};
use crate::files::{Error, Result};

/// The most bytes in a request, unless its route allows more.
const MOST_BODY: usize = 64 << 10;

/// What every request shares.
pub struct Table {
    db: Db,
    rooms: Rooms,
    presses: Presses,
    setups: setup::Memory,
    #[cfg(feature = "table")]
    address: Address,
    /// Opens the GM's pages.
    #[cfg(feature = "table")]
    gm_key: String,
}

type App = Arc<Table>;

/// The pages that are the GM's alone.
fn gm_routes() -> Router<App> {
    Router::new()
        .merge(calculator::routes())
        .merge(fights::routes())
        .merge(link_routes::routes())
        .merge(setup::routes())
        .merge(ships::routes())
}

/// Adds the pages that a fight's link opens, and what holds for every route.
fn with_other_routes(routes: Router<App>) -> Router<App> {
    routes
        .merge(fight::routes())
        .merge(help::routes())
        .merge(share::routes())
        .fallback(|| async { HttpError::new(StatusCode::NOT_FOUND, "There is no such page.") })
        .layer(DefaultBodyLimit::max(MOST_BODY))
}

/// Runs rules, files or the database where they cannot hold up other requests.
async fn blocking<T: Send + 'static>(work: impl FnOnce() -> page::Reply<T> + Send + 'static) -> page::Reply<T> {
    let failed =
        || HttpError::new(StatusCode::INTERNAL_SERVER_ERROR, "That went wrong inside ramjam, and was not done.");
    platform::run_apart(work).await.ok_or_else(failed)?
}

/// For a new fight's dice.
fn seed() -> Result<u64> {
    getrandom::u32().map(u64::from).map_err(|error| Error::new(format!("cannot get random numbers: {error}")))
}

/// 128 random bits, as hex.
fn token() -> Result<String> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).map_err(|error| Error::new(format!("cannot get random numbers: {error}")))?;
    Ok(format!("{:032x}", u128::from_le_bytes(bytes)))
}
