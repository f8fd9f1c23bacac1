//! The page of a fight, under `/t/{token}`.

mod crew;
mod live;
mod map;
mod prompts;
mod requests;
mod status;
mod story;
mod tabletop;
mod tools;

use axum::Router;
use axum::response::IntoResponse;
use axum::routing::{get, post};
use maud::{Markup, html};

use self::crew::Bridge;
pub use self::tabletop::Tabletop;
use super::page::{Page, Reply, gm_nav};
use super::seat::{Access, DEVICE, Seat};
use super::{App, aside, guard, token};
use crate::session::{Either, either};

pub fn routes() -> Router<App> {
    Router::new()
        .route("/t/{token}", get(page))
        .route("/t/{token}/events", get(live::events))
        .route("/t/{token}/log", get(requests::log))
        .route("/t/{token}/order", post(requests::order))
        .route("/t/{token}/pass", post(requests::pass))
        .route("/t/{token}/claim", post(requests::claim))
        .route("/t/{token}/hint", post(requests::hint))
        .route("/t/{token}/bot", post(requests::bot))
        .merge(map::routes())
}

/// Every panel that changes as the fight goes on.
fn panels(seat: &Seat, table: &Tabletop) -> [Markup; 8] {
    either!(&table.fight.play, |play| {
        let bridge = Bridge { seat, table, fight: &*play.seen(seat.viewer()) };
        [
            status::panel(seat, table),
            map::panel(seat, table),
            map::helm(seat, table),
            bridge.roles(),
            bridge.actions(),
            story::ships(seat, play.fight()),
            story::log(seat, play),
            tools::panel(seat, table, play.fight()),
        ]
    })
}

async fn page(mut seat: Seat) -> Reply<impl IntoResponse> {
    if seat.device.is_empty() {
        seat.device = token()?;
    }
    aside(move || {
        let table = seat.room.lock();
        let [status, map, helm, roles, actions, ships, log, tools] = panels(&seat, &table);
        let (gm, acts) = (seat.access == Access::Gm, !matches!(seat.access, Access::Screen(_)));
        let bar = html! {
            @if gm { (gm_nav("")) }
            span.title { (table.title) }
            @if gm { a.button href=(seat.path("/share")) { "Invite" } }
            span #offline .tag hidden { "Reconnecting…" }
        };
        let body = html! {
            (status)
            div.stage { (map) }
            div.dock.stack.shared[!acts] {
                (prompts::none())
                @if !gm { (roles) }
                (helm)
                (actions)
                @if acts {
                    div.row.options {
                        label.check { input type="checkbox" name="ask" data-with-orders; "Roll our own dice" }
                        @if matches!(table.fight.play, Either::Starfinder(_)) {
                            label.check { input type="checkbox" name="computer" data-with-orders; "Use the computer" }
                        }
                    }
                }
                (log)
                (ships)
                @if gm { (roles) }
                (tools)
            }
        };
        Ok((guard::set_cookie(DEVICE, &seat.device), Page::framed(&table.title, "fight", bar, body)))
    })
    .await
}
