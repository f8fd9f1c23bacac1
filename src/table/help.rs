//! The guide, under `/help`. Players may read it too.

use axum::Router;
use axum::extract::Path;
use axum::http::StatusCode;
use axum::routing::get;
use maud::{PreEscaped, html};

use super::App;
use super::page::{HttpError, Page, Reply};

/// Each page's name, its title and its HTML, which `build.rs` makes from `docs/guide`.
const PAGES: &[[&str; 3]] = include!(concat!(env!("OUT_DIR"), "/guide.rs"));

pub fn routes() -> Router<App> {
    Router::new().route("/help/{page}", get(page))
}

async fn page(Path(wanted): Path<String>) -> Reply {
    let found = PAGES.iter().find(|[name, ..]| *name == wanted);
    let [_, title, text] = found.ok_or_else(|| HttpError::new(StatusCode::NOT_FOUND, "The guide has no such page."))?;
    let body = html! {
        nav aria-label="The guide" {
            @for [name, title, _] in PAGES { a href=(name) aria-current=[(*name == wanted).then_some("page")] { (title) } }
        }
        article { (PreEscaped(text)) }
    };
    Ok(Page::framed(title, "help", html! { span { "Help" } }, body))
}
