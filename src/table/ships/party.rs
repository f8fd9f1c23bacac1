//! Giving a Starfinder ship its party: typed in, brought from Foundry, or taken from another ship.

use std::collections::BTreeMap;

use axum::extract::{Path, State};
use axum::response::{IntoResponse, Redirect, Response};
use maud::html;
use toml::Table;

use super::adding::{Fields, added, keep, noted};
use super::editor::{in_the_forms_words, put};
use super::library::{self, choices, load, own_id};
use super::party_form::{Berth, PartyForm};
use crate::files::{Error, Import, Imported, Party, Result, Setting, Source, fail};
use crate::rules::GameName;
use crate::rules::starfinder::{MOST_CREW, Role};
use crate::table::base::at;
use crate::table::page::{Page, Reply, gm_nav};
use crate::table::ship_fields::{Field, Shape, parts};
use crate::table::store::Db;
use crate::table::{App, blocking};
use crate::words::Words;

/// The rows with which an empty form starts.
const USUAL_ROLES: [Role; 4] = [Role::Pilot, Role::Gunner, Role::Engineer, Role::ScienceOfficer];

fn member_fields() -> &'static [Field] {
    let crew = parts(GameName::Starfinder).iter().find(|part| matches!(part.shape, Shape::List { key: "crew", .. }));
    crew.map_or(&[], |part| part.fields)
}

fn blank(role: Role) -> Table {
    Table::from_iter([("role".into(), role.word().into())])
}

fn is_filled(member: &Table) -> bool {
    member.keys().any(|key| key != "role")
}

/// The entries whose names begin with `prefix`, by the rest of their names.
fn under<'a>(fields: &'a Fields, prefix: &'a str) -> impl Iterator<Item = (&'a str, &'a String)> {
    fields.iter().filter_map(move |(name, value)| Some((name.strip_prefix(prefix)?, value)))
}

impl PartyForm {
    fn new(berth: Berth) -> Self {
        Self { berth, party: Party::default(), given: Vec::new(), is_alone: false, turn: 0 }
    }

    fn read(fields: &Fields) -> Result<Self> {
        let mut form = Self::new(match (fields.get("ship"), fields.get("text")) {
            (Some(key), _) => Berth::Kept(key.clone()),
            (_, Some(text)) => {
                Berth::Brought(Source::new(fields.get("file").map_or("the text", String::as_str), text)?)
            }
            _ => Berth::Open,
        });
        let mut rows: BTreeMap<u8, Table> = BTreeMap::new();
        for (name, text) in under(fields, "crew.") {
            let place = name.split_once('.').and_then(|(row, key)| Some((row.parse().ok()?, key)));
            let Some((row, key)) = place else { fail!(Unknown: "the form has no field called crew.{name}") };
            put(rows.entry(row).or_default(), member_fields(), key, text.trim())?;
        }
        fields.get("remove").and_then(|row| rows.remove(&row.parse().ok()?));
        form.party.members = rows.into_values().collect();
        let is_aboard = |name: &str| form.party.members.iter().any(|it| it.get("name") == Some(&name.into()));
        let notes = under(fields, "note.").filter(|(name, _)| is_aboard(name));
        form.party.notes = notes.map(|(name, note)| (name.into(), note.clone())).collect();
        form.given = under(fields, "give.").map(|(key, value)| (key.into(), value.clone())).collect();
        form.is_alone = fields.contains_key("alone");
        form.turn = fields.get("turn").and_then(|turn| turn.parse().ok()).map_or(0, |turn: u32| turn.wrapping_add(1));
        Ok(form)
    }

    /// The ship as it comes, with its own crew.
    fn ship(&self, db: &Db) -> Result<Option<Import>> {
        Ok(Some(match &self.berth {
            Berth::Open => return Ok(None),
            Berth::Brought(source) => Import::read(source)?,
            Berth::Kept(key) => Import::read(&Source::new("the ship", &load(db, key)?.write())?)?,
        }))
    }

    /// The player characters who are aboard the ship already stay, and the newcomers are seated round them.
    fn give_ship(&mut self, db: &Db, berth: Berth) -> Result<()> {
        self.berth = berth;
        let Some(Imported { ship, .. }) = self.ship(db)?.and_then(|ship| ship.finish(str::to_owned).ok()) else {
            return Ok(());
        };
        let mut aboard = Party::default();
        if aboard.add_crew(&ship).is_ok() && aboard.members.iter().any(|member| member.contains_key("level")) {
            for mut member in std::mem::replace(&mut self.party.members, aboard.members) {
                member.remove("role");
                self.party.add(member)?;
            }
        }
        Ok(())
    }

    /// Takes in whatever was picked, pasted or dropped, and says whether there was anything.
    fn bring(&mut self, db: &Db, fields: &Fields) -> Result<bool> {
        let filled = |name: &str| fields.get(name).filter(|value| !value.trim().is_empty());
        let files = under(fields, "brought.").map(|(number, text)| {
            Source::new(fields.get(&format!("name.{number}")).map_or("the file", String::as_str), text)
        });
        let sources: Vec<_> =
            files.chain(filled("pasted").map(|text| Source::new("the text", text))).collect::<Result<_>>()?;
        if sources.is_empty() && filled("crew_of").or(filled("ship_of")).is_none() {
            return Ok(false);
        }
        self.party.members.retain(is_filled);
        if let Some(key) = filled("crew_of") {
            self.party = Party::default();
            self.party.add_crew(&load(db, key)?)?;
        }
        let mut berth = filled("ship_of").map(|key| Berth::Kept(key.clone()));
        for source in sources {
            if matches!(self.berth, Berth::Open) && !Party::is_characters(&source) {
                berth = Some(Berth::Brought(source));
            } else {
                self.party.add_characters(&source)?;
            }
        }
        berth.map(|berth| self.give_ship(db, berth)).transpose()?;
        self.party.seat();
        Ok(true)
    }

    fn page(mut self, db: &Db) -> Reply {
        let mut ship = self.ship(db)?;
        // With a party aboard, it asks for no pilot.
        ship.as_mut().map(|ship| ship.board(Party::default())).transpose()?;
        if self.party.members.is_empty() {
            self.party.members = USUAL_ROLES.map(blank).into();
        }
        let mut ships = choices(db)?;
        ships.retain(|it| it.game == GameName::Starfinder);
        Ok(Page(self.draw(ship.as_ref(), &ships, member_fields())))
    }

    fn crewed(&self, db: &Db) -> Result<Imported> {
        let Some(mut ship) = self.ship(db)? else { fail!(Missing: "choose a ship for them first, or paste one") };
        let mut party = self.party.clone();
        party.members.retain(is_filled);
        if party.members.is_empty() {
            fail!(Missing: "nobody is aboard yet; fill in at least the pilot, or take another ship's crew");
        }
        ship.board(party)?;
        for wanted in ship.wanted().to_vec() {
            let answer = self.given.iter().find(|(key, _)| *key == wanted.key);
            answer.map(|(key, value)| ship.set(&Setting::new(key, value))).transpose()?;
        }
        ship.finish(str::to_owned).map_err(|error| in_the_forms_words(self.in_its_row(error)))
    }

    /// An error counts only the rows that are filled in.
    fn in_its_row(&self, error: Error) -> Error {
        let key = error.field().and_then(|key| {
            let (place, rest) = key.strip_prefix("crew.")?.split_once('.')?;
            let mut filled = self.party.members.iter().zip(1..).filter(|(member, _)| is_filled(member));
            Some(format!("crew.{}.{rest}", filled.nth(place.parse::<usize>().ok()?.checked_sub(1)?)?.1))
        });
        match key {
            Some(key) => error.for_key(key),
            None => error,
        }
    }

    fn save(self, db: &Db) -> Reply<Response> {
        let mut ship = noted(self.crewed(db)?);
        let key = match &self.berth {
            Berth::Kept(key) => match own_id(key) {
                Some(id) => library::replace(db, id, &ship.0).map(|()| key.clone())?,
                None => {
                    ship.0 = library::named_as_copy(db, ship.0)?;
                    keep(db, &ship)?
                }
            },
            _ => keep(db, &ship)?,
        };
        Ok(match self.is_alone {
            true => Redirect::to(&at(format_args!("/ships/{key}?{}", library::SAVED))).into_response(),
            false => Page(added(&key, &ship)).into_response(),
        })
    }
}

/// The form for a ship that has no crew, or for characters who have no ship.
pub fn begin(db: &Db, source: &Source) -> Reply {
    if !Party::is_characters(source) {
        return PartyForm::new(Berth::Brought(source.clone())).page(db);
    }
    let mut form = PartyForm::new(Berth::Open);
    form.party.add_characters(source)?;
    form.party.seat();
    form.page(db)
}

/// Answers any button of the form, and any files that are dropped on it.
pub fn answer(db: &Db, fields: &Fields) -> Reply<Response> {
    let mut form = PartyForm::read(fields)?;
    let is_brought = form.bring(db, fields)?;
    if fields.contains_key("more") && form.party.members.len() < MOST_CREW {
        let is_taken = |role: &Role| form.party.members.iter().any(|it| it.get("role") == Some(&role.word().into()));
        let role = USUAL_ROLES.into_iter().chain([Role::Captain]).find(|role| !is_taken(role));
        form.party.members.push(blank(role.unwrap_or(Role::Gunner)));
    }
    // What has been brought in is looked over before it is saved.
    if is_brought || ["more", "remove", "bring"].iter().any(|&button| fields.contains_key(button)) {
        return Ok(form.page(db)?.into_response());
    }
    form.save(db)
}

/// The page on which a ship's crew is changed.
pub async fn crew_page(State(app): State<App>, Path(key): Path<String>) -> Reply {
    blocking(move || {
        let (ship, mut form) = (load(&app.db, &key)?, PartyForm::new(Berth::Kept(key)));
        form.is_alone = true;
        if form.party.add_crew(&ship).is_err() {
            form.party = Party::default();
        }
        let title = format!("The crew of {}", ship.name());
        let body = html! { h1 { (title) } section.card { (form.page(&app.db)?.0) } };
        Ok(Page::framed(&title, "ships", gm_nav("Ships"), body))
    })
    .await
}
