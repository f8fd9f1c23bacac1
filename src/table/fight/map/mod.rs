//! The map, and the choice of a move.

use axum::Router;
use maud::{Markup, html};

use super::Tabletop;
use crate::table::App;
use crate::table::seat::Seat;

pub fn routes() -> Router<App> {
    Router::new()
}

pub fn panel(_: &Seat, _: &Tabletop) -> Markup {
    html! { div #map data-panel {} }
}

pub fn helm(_: &Seat, _: &Tabletop) -> Markup {
    html! { section #helm data-panel {} }
}
