//! The page of a fight, under `/t/{token}`.

mod live;
mod map;

use axum::response::IntoResponse;
use axum::routing::{get, post};
use axum::{Form, Router};
use maud::{Markup, html};

use super::page::{Page, Reply, working};
use super::seat::{DEVICE, Seat};
use super::store::Claim;
use super::{App, aside, guard, token};
use crate::session::Fight;
use crate::tactics::bot::Bot;

pub struct Tabletop {
    pub title: String,
    pub fight: Fight,
    pub bots: Vec<Option<Bot>>,
    claims: Vec<Claim>,
}

impl Tabletop {
    pub fn new(title: String, fight: Fight, bots: Vec<Option<Bot>>, claims: Vec<Claim>) -> Self {
        Self { title, fight, bots, claims }
    }

    /// Whether this seat may give a ship's move.
    pub fn may_steer(&self, seat: &Seat, ship: usize) -> bool {
        crate::session::either!(&self.fight.play, |play| seat.commands(play.fight().board.pieces[ship].side))
    }
}

pub fn routes() -> Router<App> {
    Router::new()
        .route("/t/{token}", get(page))
        .route("/t/{token}/events", get(live::events))
        .route("/t/{token}/order", post(order))
        .merge(map::routes())
}

fn panels(seat: &Seat, table: &Tabletop) -> [Markup; 4] {
    let status = html! { p #status data-panel data-at=(table.fight.revision()) { (table.fight.question().unwrap_or_default()) } };
    [
        status,
        map::panel(seat, table),
        map::helm(seat, table),
        html! { div #log data-panel { (working(&table.fight.recap())) } },
    ]
}

async fn page(mut seat: Seat) -> Reply<impl IntoResponse> {
    if seat.device.is_empty() {
        seat.device = token()?;
    }
    aside(move || {
        let table = seat.room.lock();
        let [status, map, helm, log] = panels(&seat, &table);
        let body = html! { (status) div.stage { (map) } div.dock { (helm) (log) } };
        Ok((guard::set_cookie(DEVICE, &seat.device), Page::framed(&table.title, "fight", html! {}, body)))
    })
    .await
}

#[derive(serde::Deserialize)]
struct Sent {
    line: String,
}

async fn order(seat: Seat, Form(sent): Form<Sent>) -> Reply {
    aside(move || {
        seat.check_gm()?;
        seat.room.lock().fight.order(&sent.line)?;
        seat.room.announce();
        Ok(Page(html! {}))
    })
    .await
}
