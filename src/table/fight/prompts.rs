//! What one person is told in answer to a request, such as a hint.

use maud::{Markup, html};

use super::map::plan;
use super::request::Request;
use crate::rules::Morale;
use crate::session::{Hint, Person, Tabletop};
use crate::show::plot::{Course, Plan};
use crate::table::base::at;
use crate::tactics::bot::Choice;

pub fn none() -> Markup {
    html! { div #prompt data-panel {} }
}

pub fn hint(person: &Person, table: &Tabletop, &Hint { ship, choice, ref reason, .. }: &Hint) -> Markup {
    let (deed, request) = match choice {
        Choice::Order(order) => (table.fight.describe(order), Request::Order(order)),
        Choice::Pass => ("pass".into(), Request::Next),
        Choice::Flee => ("flee".into(), Request::Morale { ship, morale: Morale::Flee }),
        Choice::Surrender => ("surrender".into(), Request::Morale { ship, morale: Morale::Surrender }),
    };
    let may_give = person.is_gm() || matches!(choice, Choice::Order(_));
    let (scene, at) = (table.fight.scene(person.viewer()), table.fight.revisions().now);
    let plan = if let Choice::Order(order) = choice { scene.choices.plan(order) } else { Plan::default() };
    let course = plan.course.as_ref();
    html! {
        div #prompt data-panel {
            div.card {
                p { "The bot would " b { (deed) } ", because " (reason) "." }
                @if let Some(warning) = course.and_then(|it| it.warning.as_ref()) { p.warning { (warning) } }
                // The script copies this onto the map.
                svg #hint-plan hidden data-revision=(at) { (plan::draw(&scene, ship, &plan)) }
                div.row {
                    @if may_give {
                        button.primary data-order=(request.json()) data-at=(at) data-ruin=[course.and_then(Course::ruin)] { "Do that" }
                    }
                    button.quiet data-dismiss { "Close" }
                }
            }
        }
    }
}

pub fn kept(ship: &str) -> Markup {
    html! {
        div #prompt data-panel {
            div.card {
                p { b { (ship) } " is now among " a href=(at("/ships")) { "your ships" } ", with its damage." }
                div.row { button.quiet data-dismiss { "Close" } }
            }
        }
    }
}
