//! A ship's row in a set-up, and the page on which all its numbers are edited.

use axum::Form;
use axum::extract::{Path, State};
use axum::response::Redirect;
use maud::{Markup, html};

use super::condition;
use super::controls::{self, choice, number, tick};
use super::draft::{Draft, DraftShip, Id, Start};
use crate::files::{Result, Ship};
use crate::hex::Facing;
use crate::rules::starfinder::{Quadrant, Size};
use crate::show::working::{capital, count, spaced};
use crate::table::base::at;
use crate::table::gauges::{Gauge, Scale, gauges};
use crate::table::page::{Page, Reply, gm_nav};
use crate::table::ships::{editor, import_notes};
use crate::table::{App, blocking};
use crate::words::Words;

pub async fn sheet(State(app): State<App>, Path((id, ship)): Path<(i64, Id)>) -> Reply {
    blocking(move || {
        let (draft, back) = (super::load(&app.db, id)?.0, at(format_args!("/setups/{id}")));
        let (entry, address) = (&draft.ships[draft.place_of(ship)?], format!("{back}/ships/{ship}"));
        let body = html! {
            h1 { (entry.name) }
            p.muted { "These changes belong to “" (draft.heading()) "” alone." }
            (editor::form(draft.game.0, &editor::filled(&entry.ship()?)?, &address, "Save", &back))
        };
        Ok(Page::framed(&entry.name, "ships", gm_nav("Fights"), body))
    })
    .await
}

pub async fn save(
    State(app): State<App>,
    Path((id, ship)): Path<(i64, Id)>,
    Form(fields): Form<Vec<(String, String)>>,
) -> Reply<Redirect> {
    blocking(move || {
        super::change(&app, id, |draft| draft.replace(ship, &editor::read(&fields)?))?;
        Ok(Redirect::to(&at(format_args!("/setups/{id}"))))
    })
    .await
}

fn gauge(what: &str, Gauge { key, label, now, scale }: &Gauge) -> Markup {
    match scale {
        Scale::OutOf(most) if Quadrant::from_word(key).is_some() => {
            number(format!("{} shields, of {most}", capital(key)), what, now)
        }
        Scale::OutOf(most) => number(format!("{label}, of {most}"), what, now),
        Scale::Words(words) => {
            choice(label, what, words.iter().map(|&word| (word.into(), capital(&spaced(word)))), now)
        }
    }
}

/// Each way in which a ship could start, as a value and its label. Only a small ship looks for a carrier.
fn starts(draft: &Draft, entry: &DraftShip, ship: &Ship) -> Vec<(String, String)> {
    let mut starts = vec![(String::new(), "On the map".to_owned())];
    let Ship::Starfinder(ship) = ship else { return starts };
    if ship.design.cloak().is_some() || entry.start == Start::Cloaked {
        starts.push(("cloaked".into(), "Cloaked".into()));
    }
    let can_carry = |other: &DraftShip| {
        let is_ally = ship.design.size <= Size::Small && other.side == entry.side && other.id != entry.id;
        is_ally && matches!(other.ship(), Ok(Ship::Starfinder(it)) if it.design.can_carry(&[ship.design.size]))
    };
    let carriers = draft.ships.iter().filter(|other| entry.start == Start::Aboard(other.id) || can_carry(other));
    starts.extend(carriers.map(|it| (it.id.to_string(), format!("Aboard {}", it.name))));
    starts
}

pub fn row(setup: i64, draft: &Draft, entry: &DraftShip) -> Result<Markup> {
    let (ship, what) = (entry.ship()?, |key: &str| format!("ship.{}.{key}", entry.id));
    let (weight, hull, speed) = match &ship {
        Ship::Starfinder(ship) => (format!("tier {}", ship.design.tier), ship.now.hull, None),
        Ship::Spelljammer(ship) => (count(ship.design.tons, "ton"), ship.now.hull, Some(ship.now.speed)),
    };
    let damaged = condition::is_damaged(&ship)?;
    let sides = draft.sides.iter().map(|side| (side.id.to_string(), side.name.clone()));
    let facings = Facing::ALL.iter().map(|facing| (facing.to_string(), capital(facing.word())));
    let starts = starts(draft, entry, &ship);
    let start = match entry.start {
        Start::OnMap => String::new(),
        Start::Cloaked => "cloaked".into(),
        Start::Aboard(carrier) => carrier.to_string(),
    };
    Ok(html! {
        details.ship id={ "ship-" (entry.id) } open[!entry.notes.is_empty()] {
            summary {
                b { (entry.name) } " "
                small {
                    (weight) " · hull " (hull)
                    @if let Some(speed) = speed { " · speed " (speed) }
                    @if entry.arrives > 1 { " · arrives in round " (entry.arrives) }
                    @if let Some(carrier) = draft.carrier_of(entry) { " · aboard " (carrier.name) }
                    @if entry.start == Start::Cloaked { " · cloaked" }
                    @if damaged { " · " span.danger { @if condition::is_wreck(&ship) { "a wreck" } @else { "damaged" } } }
                }
            }
            div.stack {
                (import_notes(&entry.notes))
                div.numbers {
                    label.wide { "Name" input id=(controls::id(&what("name"))) data-edit=(what("name")) value=(entry.name); }
                    (choice("Side", &what("side"), sides, &entry.side.to_string()))
                    (choice("Facing", &what("facing"), facings, entry.facing.0.word()))
                    (number("Arrives in round", &what("arrives"), entry.arrives))
                    @if starts.len() > 1 { (choice("Starts", &what("start"), starts.into_iter(), &start)) }
                    @if let Some(speed) = speed { (number("Starting speed", &what("speed"), speed)) }
                }
                @if let Some(loaded) = condition::is_loaded(&ship) { (tick("Its weapons start loaded", &what("loaded"), loaded)) }
                fieldset.stack {
                    legend { "Its condition" }
                    div.numbers { @for it in gauges(&ship) { (gauge(&what(&it.key), &it)) } }
                }
                div.row {
                    button data-edit=(what("repair")) disabled[!damaged] { "Repair everything" }
                    button data-place={ "piece-" (entry.id) } { "Place on the map" }
                    a.button href={ (at("/setups/")) (setup) "/ships/" (entry.id) } { "Edit all its numbers" }
                    button data-edit=(what("copy")) { "Add another" }
                    button.quiet.danger data-edit=(what("remove")) aria-label={ "Remove " (entry.name) } { "Remove" }
                }
            }
        }
    })
}
