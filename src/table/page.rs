//! What every page shares: its frame, its errors, and a report's lines.

use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use maud::{DOCTYPE, Markup, html};

use super::base::{IS_SITE, at};
use super::icons::{HELP, THEME, icon};
use crate::files::{Error, ErrorCode};
use crate::show::Line;
use crate::show::working::capital;

pub type Reply<T = Page> = Result<T, HttpError>;

/// HTML to send: a whole page, or panels. The script puts each `data-panel` element in place of the one with its id.
pub struct Page(pub Markup);

impl IntoResponse for Page {
    fn into_response(self) -> Response {
        Html(self.0.into_string()).into_response()
    }
}

/// The GM's pages: address and name.
const SECTIONS: [(&str, &str); 3] = [("/", "Ram"), ("/fights", "Fights"), ("/ships", "Ships")];

impl Page {
    /// One of the GM's pages. `own` names its folder in `web/`, if it has one, which holds a style sheet and a script
    /// of the same name.
    pub fn gm(title: &str, own: &str, body: Markup) -> Self {
        Self::framed(title, own, gm_nav(title), body)
    }

    pub fn framed(title: &str, own: &str, bar: Markup, body: Markup) -> Self {
        Self(html! {
            (DOCTYPE)
            html lang="en" data-site[IS_SITE] {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (title) " · ramjam" }
                    link rel="icon" href=(at("/web/shared/icon.svg"));
                    link rel="stylesheet" href=(at("/web/shared/base.css"));
                    // Nothing is shown until the scripts have run: no flash of the other theme, and no dead button.
                    script type="module" src=(at("/web/shared/base.js")) blocking="render" {}
                    @if IS_SITE {
                        link rel="manifest" href=(at("/site.webmanifest"));
                        link rel="apple-touch-icon" href=(at("/icon-192.png"));
                        script type="module" src=(at("/web/shared/site.js")) {}
                    }
                    @if !own.is_empty() {
                        link rel="stylesheet" href={ (at("/web/")) (own) "/" (own) ".css" };
                        script type="module" src={ (at("/web/")) (own) "/" (own) ".js" } blocking="render" {}
                    }
                }
                body {
                    header.bar {
                        span.brand { img src=(at("/web/shared/icon.svg")) alt="" width="26" height="26"; span { "ramjam" } }
                        (bar)
                        button #theme .quiet type="button" aria-label="Switch between light and dark" { (icon(THEME)) }
                        // It opens beside the page, so that a fight stays in view.
                        a #help .button.quiet href=(at("/help/start")) target="_blank" aria-label="Help" { (icon(HELP)) span { "Help" } }
                    }
                    main class=(own) { (body) }
                    div #notices role="alert" {}
                }
            }
        })
    }
}

pub fn gm_nav(current: &str) -> Markup {
    html! {
        nav aria-label="Sections" {
            @for (address, name) in SECTIONS {
                a href=(at(address)) aria-current=[(name == current).then_some("page")] { (name) }
            }
        }
    }
}

/// A file to download, named after its title.
pub fn attachment(title: &str, extension: &str, text: String) -> Response {
    let name = |is_kept: fn(char) -> bool| {
        let words: Vec<_> = title.split(|c| !is_kept(c)).filter(|word| !word.is_empty()).collect();
        format!("{}.{extension}", if words.is_empty() { "ramjam".into() } else { words.join("-").to_lowercase() })
    };
    let mut disposition = format!("attachment; filename=\"{}\"", name(|c| c.is_ascii_alphanumeric()));
    if !title.is_ascii() {
        // A header holds only ASCII, so other letters go in a second, escaped name, which browsers prefer (RFC 6266).
        let whole = name(|c| c.is_ascii_alphanumeric() || !(c.is_ascii() || c.is_whitespace()));
        disposition += "; filename*=UTF-8''";
        disposition.extend(whole.bytes().map(|byte| format!("%{byte:02X}")));
    }
    let headers =
        [(header::CONTENT_TYPE, "text/plain; charset=utf-8".into()), (header::CONTENT_DISPOSITION, disposition)];
    (headers, text).into_response()
}

/// Why a request was not carried out. The script shows it as a notice, and leaves the page as it is.
#[derive(Debug)]
pub struct HttpError {
    pub status: StatusCode,
    pub message: String,
    /// The key of the value at fault, such as `weapons.2.damage`, so that a script can go to its box in a form.
    pub field: Option<String>,
}

impl HttpError {
    pub fn new(status: StatusCode, message: impl Into<String>) -> Self {
        Self { status, message: message.into(), field: None }
    }
}

impl From<Error> for HttpError {
    fn from(error: Error) -> Self {
        let field = error.field().map(String::from);
        let status = match error.code() {
            ErrorCode::NotYours => StatusCode::FORBIDDEN,
            ErrorCode::Stale => StatusCode::CONFLICT,
            _ => StatusCode::UNPROCESSABLE_ENTITY,
        };
        Self { field, ..Self::new(status, super::errors::for_table(&error)) }
    }
}

impl IntoResponse for HttpError {
    fn into_response(self) -> Response {
        let body = html! {
            section.card.lone {
                h1 { "That did not work" }
                p #trouble data-field=[self.field] { (capital(&self.message)) }
                p { a.button href=(at("/fights")) { "Go to the GM's fights" } }
            }
        };
        (self.status, Page::framed("Sorry", "", html! {}, body)).into_response()
    }
}

/// Headlines, with their rows of working under them.
pub fn working(lines: &[Line]) -> Markup {
    html! {
        div.working {
            @for run in lines.chunk_by(|a, b| a.label.is_some() && b.label.is_some()) {
                @if run[0].label.is_none() {
                    p data-kind=(run[0].kind) { (run[0].text) }
                } @else {
                    dl {
                        @for rows in run.chunk_by(|a, b| a.label == b.label) {
                            dt { (rows[0].label.as_deref().unwrap_or_default()) }
                            @for row in rows { dd data-kind=(row.kind) { (row.text) } }
                        }
                    }
                }
            }
        }
    }
}
