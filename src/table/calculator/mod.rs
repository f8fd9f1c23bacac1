//! The first page: one ram between two ships, with no map.

mod approach;
mod condition;
mod dice;
mod fault;
mod form;
mod guests;
mod link;
mod memory;
mod outcome;
mod ship;

use std::sync::{Mutex, PoisonError};

use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use axum::routing::{get, post};
use axum::{Form, Router};
use maud::{Markup, html};

use self::dice::Progress;
use self::form::{CalculatorForm, ROLES};
use self::link::LinkedRam;
use self::memory::Memory;
use super::link::{Link, paste_dialog, question_dialog, unsound};
use super::page::{Page, Reply};
use super::ships::{choices, paste_form};
use super::store::Db;
use super::{App, blocking};
use crate::files::{Result, Ship, fail};
use crate::session::RamAttempt;
use crate::table::base::{IS_SITE, at};

/// The field in which a page says which revision of the calculator it shows.
const REVISION: &str = "revision";

/// Held from reading the memory to storing it, so that two devices cannot both change one revision.
static CHANGING: Mutex<()> = Mutex::new(());

pub fn routes() -> Router<App> {
    Router::new().route("/", get(page)).route("/ram", post(change)).route("/ram/picture", post(picture))
}

async fn page(State(app): State<App>) -> Reply {
    blocking(move || {
        let body = html! {
            h1.unseen { "Ram calculator" }
            // A visitor to the site may have come by a link in a chat, and know nothing of ramjam.
            @if IS_SITE { p.muted.introduction { "ramjam gives the odds of a ram in Starfinder or Spelljammer, and rolls it." } }
            (draw(&app.db, Memory::load(&app.db)?, false)?)
            dialog #adding .card aria-labelledby="adding-title" {
                form.row.spread method="dialog" { h2 #adding-title { "Paste a ship" } button { "Close" } }
                (paste_form())
            }
            (paste_dialog())
            (question_dialog())
        };
        Ok(Page::gm("Ram", "calculator", body))
    })
    .await
}

async fn change(State(app): State<App>, Form(mut form): Form<CalculatorForm>) -> Reply {
    blocking(move || {
        let _alone = CHANGING.lock().unwrap_or_else(PoisonError::into_inner);
        let mut memory = Memory::load(&app.db)?;
        let out_of_date = form.take(REVISION).and_then(|it| it.parse().ok()).unwrap_or(0) != memory.revision;
        if !out_of_date && apply(&app.db, &mut memory, form)? {
            memory.store(&app.db)?;
        }
        Ok(Page(draw(&app.db, memory, out_of_date)?))
    })
    .await
}

/// Puts a link's ram in the calculator, as one change that Undo takes back, and draws it.
pub fn open_link(db: &Db, link: &Link) -> Result<Markup> {
    let ram: LinkedRam = link.read()?;
    let _alone = CHANGING.lock().unwrap_or_else(PoisonError::into_inner);
    let mut memory = Memory::load(db)?;
    memory.form.settle(db)?;
    let form = ram.form(db, &memory.form).map_err(unsound)?;
    if !form.differences(&memory.form).is_empty() {
        memory.advance(form, None);
        memory.is_from_link = true;
        memory.store(db)?;
    }
    draw(db, memory, false)
}

/// Takes in what a page sent, and says whether that changed anything.
fn apply(db: &Db, memory: &mut Memory, mut form: CalculatorForm) -> Result<bool> {
    let [button, die] = ["do", dice::ANSWER].map(|name| form.take(name).unwrap_or_default());
    // A link can hold an entry that its page sends back in another spelling, which must not pass for a change to undo.
    if button == "undo" && memory.is_from_link {
        memory.undo();
        return Ok(true);
    }
    memory.form.settle(db)?;
    form.add_kept(&memory.form);
    let ships = form.settle(db)?;
    let edited = form.differences(&memory.form);
    // A roll of ramjam's was for a different ram. The table's own dice have been thrown, so they stand.
    if !edited.is_empty() && !dice::are_the_tables(&form) {
        dice::forget(&mut form);
    }
    press(&mut form, &ships, &button, die.trim())?;
    form.settle(db)?;
    let changed = !form.differences(&memory.form).is_empty();
    if changed {
        let typed_in = <[String; 1]>::try_from(edited).ok().filter(|_| button.is_empty());
        memory.advance(form, typed_in.map(|[name]| name));
    }
    if button == "undo" {
        memory.undo();
    }
    Ok(changed || button == "undo")
}

/// For work that is refused outright if an entry is wrong.
fn ram(form: &CalculatorForm, ships: &[Ship; 2]) -> Result<RamAttempt> {
    form.ram(ships).map_err(|fault| *fault.error)
}

/// Does what a button says. `die` is what was typed for the die that is wanted.
fn press(form: &mut CalculatorForm, ships: &[Ship; 2], button: &str, die: &str) -> Result<()> {
    // An empty box gives no die, so that a second press of Enter does not pass over the next one.
    if ["answer", "finish"].contains(&button) && !die.is_empty() {
        dice::answer(form, &ram(form, ships)?, die)?;
    }
    match button {
        "roll" | "ask" => dice::begin(form, button == "ask")?,
        "roll-one" => dice::answer(form, &ram(form, ships)?, "")?,
        "finish" => form.set(dice::ASKING, ""),
        "board" => form.set(dice::BOARDING, "yes"),
        "back" => dice::take_back(form, &ram(form, ships)?)?,
        "cancel" => dice::forget(form),
        "carry" => keep_damage(form, ships)?,
        "swap" => {
            form.swap();
            dice::forget(form);
        }
        "repair-attacker" | "repair-target" => {
            condition::carry(form, &button["repair-".len()..], toml::Table::new());
            dice::forget(form);
        }
        _ => {}
    }
    Ok(())
}

/// Leaves both ships as the ram left them, ready for a later round.
fn keep_damage(form: &mut CalculatorForm, ships: &[Ship; 2]) -> Result<()> {
    let (Progress::Resolved(resolved), _) = dice::progress(form, &ram(form, ships)?, false)? else { return Ok(()) };
    for (role, ship) in ROLES.iter().zip(&resolved.ships) {
        let mut now = condition::of(ship)?;
        // A spent reaction comes back, and speeds have fields of their own.
        now.retain(|key, _| !["reaction", "speed"].contains(&key));
        condition::carry(form, role, now);
    }
    dice::forget(form);
    Ok(())
}

fn draw(db: &Db, mut memory: Memory, out_of_date: bool) -> Result<Markup> {
    let ships = memory.form.settle(db)?;
    let form = &memory.form;
    let choices = [guests::choices(form), choices(db)?].concat();
    let outcome = outcome::of(form, &ships);
    let wrong = outcome.as_ref().err().and_then(|fault| fault.control.as_deref());
    let waiting = outcome.as_ref().is_ok_and(|it| matches!(it.progress, Progress::Waiting(_)));
    Ok(html! {
        form #ram method="post" action=(at("/ram")) data-live="input" data-panel novalidate autocomplete="off" {
            // Enter presses a form's first button.
            button.unseen name="do" value=(if waiting { "answer" } else { "" }) tabindex="-1" aria-hidden="true" {}
            input type="hidden" name=(REVISION) value=(memory.revision);
            @for name in ["game", dice::SEED, dice::GIVEN, dice::ASKING] { (hidden(form, name)) }
            div.setting {
                @for (at, ship) in ships.iter().enumerate() { (ship::card(form, at, ship, &choices, wrong)) }
                (approach::card(form, &ships, wrong))
            }
            (outcome::column(&outcome, link::copy_button(form, &ships), memory.can_undo(), out_of_date))
        }
    })
}

/// A box for a number. `blank` is what it shows when it is empty, and `wrong` names the control that is at fault.
fn number_box(form: &CalculatorForm, name: &str, blank: &str, wrong: Option<&str>) -> Markup {
    let is_wrong = wrong == Some(name);
    html! {
        input type="number" id=(name) name=(name) value=[form.raw(name)] placeholder=(blank)
            aria-invalid=[is_wrong.then_some("true")] aria-describedby=[is_wrong.then_some("wrong")];
    }
}

fn hidden(form: &CalculatorForm, name: &str) -> Markup {
    html! { input type="hidden" name=(name) value=(form.get(name).unwrap_or_default()); }
}

/// A labelled list of values and their names. The first is chosen unless `chosen` is another.
fn select(name: &str, label: &str, options: &[(String, String)], chosen: Option<&str>) -> Markup {
    let chosen = options.iter().position(|(value, _)| Some(value.as_str()) == chosen).unwrap_or(0);
    html! {
        label {
            (label)
            select id=(name) name=(name) {
                @for (at, (value, text)) in options.iter().enumerate() {
                    option value=(value) selected[at == chosen] { (text) }
                }
            }
        }
    }
}

/// The ram that was rolled, or else its odds. The browser makes a PNG of it, with fonts for any name.
async fn picture(State(app): State<App>, Form(mut form): Form<CalculatorForm>) -> Reply<impl IntoResponse> {
    blocking(move || {
        let ships = form.settle(&app.db)?;
        let ram = ram(&form, &ships)?;
        let report = match dice::progress(&form, &ram, true)?.0 {
            Progress::Resolved(resolved) => resolved.report,
            _ => ram.odds_report(true)?,
        };
        let Some(svg) = report.picture else { fail!("the picture could not be drawn") };
        Ok(([(header::CONTENT_TYPE, "image/svg+xml")], svg))
    })
    .await
}
