//! A link to a set-up, which holds its draft.

use std::sync::{Mutex, PoisonError};

use maud::{Markup, html};

use super::draft::{Draft, Start};
use super::unwritable;
use crate::files::{Result, fail};
use crate::hex::Hex;
use crate::show::working::{capital, list};
use crate::table::link::{self, Kind, Link, Offer};
use crate::table::store::Db;
use crate::words::Words;

/// The notes on how its ships were imported are left out, to keep the link short.
pub fn copy_button(draft: &Draft) -> Markup {
    let mut draft = draft.clone();
    draft.ships.iter_mut().for_each(|ship| ship.notes.clear());
    link::copy_button(Kind::Setup, &draft)
}

/// Enters a stranger's draft into an empty one, edit by edit, so that it meets every limit that the GM's own must.
/// Its ids are given out afresh, so two drafts of the same fight come out alike.
fn entered(given: &Draft) -> Result<Draft> {
    let (mut draft, place) = (Draft::bare(given.game.0), |[q, r]: [i32; 2]| format!("{q},{r}"));
    draft.edit("title", &given.title)?;
    draft.edit("about", &given.about)?;
    for (ruling, reading) in &given.rulings {
        draft.edit(&format!("ruling.{ruling}"), reading)?;
    }
    for (at, side) in given.sides.iter().enumerate() {
        draft.edit("side", "")?;
        let id = draft.sides[at].id;
        draft.edit(&format!("side.{id}.name"), &side.name)?;
        draft.edit(&format!("side.{id}.flee_at"), &side.flee_at.to_string())?;
        draft.edit(&format!("side.{id}.surrender_at"), &side.surrender_at.to_string())?;
        let entry = &mut draft.sides[at];
        (entry.goal.0, entry.reckless, entry.bot) = (side.goal.0, side.reckless, side.bot);
    }
    for ship in &given.ships {
        let Some(side) = given.sides.iter().position(|side| side.id == ship.side) else {
            fail!("one of its ships is on no side")
        };
        let id = draft.add_ship(draft.sides[side].id, &ship.ship()?, Hex::default(), ship.facing.0).id;
        draft.edit(&format!("ship.{id}.hex"), &place(ship.hex))?;
        draft.edit(&format!("ship.{id}.arrives"), &ship.arrives.to_string())?;
    }
    for (at, ship) in given.ships.iter().enumerate() {
        let carrier = given.ships.iter().position(|other| ship.start == Start::Aboard(other.id));
        let cloaked = if ship.start == Start::Cloaked { Start::Cloaked } else { Start::OnMap };
        draft.ships[at].start = carrier.map_or(cloaked, |carrier| Start::Aboard(draft.ships[carrier].id));
    }
    for &(_, hex) in &given.obstacles {
        draft.edit("obstacle", &place(hex))?;
    }
    draft.check().map(|()| draft)
}

fn draft(link: &Link) -> Result<Draft> {
    entered(&link.read()?).map_err(link::unsound)
}

pub fn offer(link: &Link) -> Result<Offer> {
    let draft = draft(link)?;
    let about = html! {
        p { "A " (capital(draft.game.0.word())) " set-up." }
        @if !draft.about.is_empty() { p.muted { (draft.about) } }
        @for side in draft.fighting() {
            @let ships = Vec::from_iter(draft.ships_of(side).map(|ship| &ship.name));
            p { strong { (capital(&side.name)) ": " } (list(&ships, "and")) }
        }
    };
    Ok(Offer { name: draft.heading().into(), about })
}

/// Gives its id, which is that of the same set-up if the table has it already.
pub fn add(db: &Db, link: &Link) -> Result<i64> {
    /// Held from looking to adding, so that a double click adds one.
    static ADDING: Mutex<()> = Mutex::new(());
    let (draft, text_of) = (draft(link)?, |draft: &Draft| serde_json::to_string(draft).map_err(unwritable));
    let text = text_of(&draft)?;
    let is_same = |stored: &str| {
        let namesake = serde_json::from_str::<Draft>(stored).ok().filter(|other| other.title == draft.title);
        namesake.is_some_and(|other| entered(&other).and_then(|it| text_of(&it)).is_ok_and(|other| other == text))
    };
    let _alone = ADDING.lock().unwrap_or_else(PoisonError::into_inner);
    match db.setups()?.into_iter().find(|(_, stored)| stored.as_deref().is_some_and(is_same)) {
        Some((id, _)) => Ok(id),
        None => db.add_setup(&text),
    }
}
