//! Ships on paper: a sheet for each, and a card for each of its crew's jobs.

use maud::html;

use super::page::{Page, gm_nav, working};
use crate::files;
use crate::rules::Rulings;
use crate::session::Ship;

pub fn page(title: &str, ships: impl IntoIterator<Item = files::Ship>, rulings: Rulings) -> Page {
    let body = html! {
        div.row.spread.on-screen { h1 { (title) } button #print .primary type="button" { "Print" } }
        @for ship in ships {
            section.paper aria-label=(ship.name()) {
                @for sheet in Ship::new(ship.clone(), Vec::new()).sheets(rulings) { article.card { (working(&sheet)) } }
            }
        }
    };
    Page::framed(title, "print", gm_nav("Ships"), body)
}
