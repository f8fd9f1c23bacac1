//! The page of a fight, under `/t/{token}`.

mod crew;
mod die;
mod figures;
mod handlers;
mod live;
mod map;
mod offer;
mod prompts;
mod request;
mod roles;
mod roster;
mod status;
mod story;
#[cfg(feature = "table")]
mod stream;
mod view;

mod tools;

use super::base::at;
use axum::Router;
use axum::response::IntoResponse;
use axum::routing::{get, post};
use maud::{Markup, html};

use self::view::View;
use super::page::{Page, Reply, gm_nav};
use super::seat::{DEVICE, Seat};
use super::{App, blocking, headers, token};
use crate::rules::GameName;
use crate::session::{Access, Tabletop};

pub fn routes() -> Router<App> {
    let routes = Router::new();
    #[cfg(feature = "table")]
    let routes = routes.route("/t/{token}/events", get(stream::events));
    routes
        .route("/t/{token}", get(page))
        .route("/t/{token}/changes", get(live::changes))
        .route("/t/{token}/log", get(story::page))
        .route("/t/{token}/log.md", get(story::markdown))
        .route("/t/{token}/order", post(handlers::order))
        .route("/t/{token}/pass", post(handlers::pass))
        .route("/t/{token}/take-back", post(handlers::take_back))
        .route("/t/{token}/dismiss", post(handlers::dismiss))
        .route("/t/{token}/own-dice", post(handlers::own_dice))
        .route("/t/{token}/die", post(handlers::die))
        .route("/t/{token}/claim", post(handlers::claim))
        .route("/t/{token}/keep", post(handlers::keep))
        .route("/t/{token}/hint", post(handlers::hint))
        .route("/t/{token}/bot", post(handlers::bot))
        .merge(figures::routes())
        .merge(map::routes())
}

/// Every panel that changes as the fight goes on.
fn panels(seat: &Seat, table: &Tabletop) -> [Markup; 10] {
    let view = View::new(&seat.person, table);
    let recent = story::recent(&view);
    [
        status::panel(&view, &recent),
        die::panel(&view),
        story::news(&view, &recent),
        map::panel(&view),
        map::helm(&view),
        roles::panel(&view),
        story::ending(&view).unwrap_or_else(|| crew::panel(&view)),
        roster::panel(&view),
        story::panel(seat, &recent),
        tools::panel(seat, &view),
    ]
}

async fn page(mut seat: Seat) -> Reply<impl IntoResponse> {
    if seat.person.device.is_empty() {
        seat.person.device = token()?;
    }
    blocking(move || {
        let table = seat.room.lock();
        let [status, die, news, map, helm, roles, actions, ships, log, tools] = panels(&seat, &table);
        let (gm, acts) = (seat.person.is_gm(), !matches!(seat.person.access, Access::Screen(_)));
        let own_dice = table.queue.own_dice.contains(&seat.person);
let bar = html! {
            @if gm { (gm_nav("")) }
            span.title { (seat.room.title()) }
            @if gm { a.button href=(seat.path("/share")) { "Invite" } }
        };
        let tab = |value: &str, name: &str| {
            html! { label { input.unseen type="radio" name="tab" value=(value) checked[value == "orders"] autocomplete="off"; (name) } }
        };
        let body = html! {
            (status)
            div.stage { (map) span #offline .warning role="status" hidden { "Reconnecting…" } }
            @if acts {
                div.dock.stack {
                    div.tabs role="radiogroup" aria-label="Panel" {
                        (tab("orders", "Orders")) (tab("ships", "Ships")) @if gm { (tab("gm", "GM's tools")) }
                    }
                    (die) (prompts::none())
                    div.stack data-tab="orders" {
                        (news)
                        div.row.options {
                            label.check { input type="checkbox" name="ask" data-with-orders checked[own_dice]; "Roll our own dice" }
                            @if table.fight.game() == GameName::Starfinder {
                                label.check { input type="checkbox" name="computer" data-with-orders; "Use the computer" }
                            }
                        }
                        (helm) (actions) @if !gm { (roles) a href=(at("/help/play")) target="_blank" { "How to play from your phone" } }
                    }
                    (log)
                    div.stack data-tab="ships" { (ships) }
                    @if gm { div.stack data-tab="gm" { (roles) (tools) } }
                }
            } @else {
                div.dock.stack.shared { (prompts::none()) (helm) (ships) (log) }
            }
        };
        Ok((headers::set_cookie(DEVICE, &seat.person.device), Page::framed(&seat.room.title(), "fight", bar, body)))
    })
    .await
}
