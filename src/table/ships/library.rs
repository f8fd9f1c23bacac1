//! The ships that can be picked: the GM's own, and the fleet. A request names one by its key, never by a path.

use std::collections::BTreeMap;
use std::sync::{LazyLock, Mutex, PoisonError};

use crate::files::{FLEET, Result, Ship, Source, built_in, fail};
use crate::rules::GameName;
use crate::show::working::{capital, count};
use crate::table::store::Db;
use crate::words::Words;

/// The query of a ship's page that has just been saved.
pub const SAVED: &str = "saved";

#[derive(Clone, Debug)]
pub struct Choice {
    /// `own:3` or `fleet:gannet`.
    pub key: String,
    /// As a list shows it, with its hull if it is damaged.
    pub name: String,
    pub ship_name: String,
    pub game: GameName,
    /// In one line.
    pub about: String,
    pub own: bool,
}

static BUILT_IN: LazyLock<Result<Vec<Choice>>> = LazyLock::new(|| {
    let choice = |&(stem, text): &(&str, &str)| {
        let about = text.lines().next().unwrap_or_default().trim_start_matches("# ").into();
        Ok(Choice { about, own: false, ..Choice::of(format!("fleet:{stem}"), &read(text)?) })
    };
    FLEET.iter().map(choice).collect()
});

impl Choice {
    pub fn of(key: String, ship: &Ship) -> Self {
        let about = match ship {
            Ship::Starfinder(ship) => {
                let frame = ship.design.frame.as_deref().unwrap_or("starship");
                format!("Tier {}, {}: {frame}.", ship.design.tier, capital(ship.design.size.word()))
            }
            Ship::Spelljammer(ship) => {
                format!("{}, MC {}; ram: {}.", count(ship.design.tons, "ton"), ship.design.mc, ship.design.ram)
            }
        };
        let [left, whole] = match ship {
            Ship::Starfinder(ship) => [ship.now.hull, ship.design.hp],
            Ship::Spelljammer(ship) => [ship.now.hull, ship.design.hull],
        };
        // One that was kept from a fight stands beside the one that went into it.
        let name = if left < whole { format!("{} ({left}/{whole})", ship.name()) } else { ship.name().into() };
        Self { key, name, ship_name: ship.name().into(), game: ship.game(), about, own: true }
    }
}

pub fn read(file: &str) -> Result<Ship> {
    Ship::read(&Source::new("the stored ship", file)?)
}

pub fn own_key(id: i64) -> String {
    format!("own:{id}")
}

pub fn own_id(key: &str) -> Option<i64> {
    key.strip_prefix("own:")?.parse().ok()
}

/// One of the GM's own ships, as it is stored.
#[derive(Clone)]
pub enum Stored {
    Sound(Choice),
    Damaged { key: String },
}

/// The GM's own ships, the newest first.
pub fn stored(db: &Db) -> Result<Vec<Stored>> {
    /// Each row's file, and what came of reading it. Reading is slow and most pages list every ship, so a row is read
    /// again only when its file differs.
    static READ: Mutex<BTreeMap<i64, (Option<String>, Stored)>> = Mutex::new(BTreeMap::new());
    let mut known = READ.lock().unwrap_or_else(PoisonError::into_inner);
    let (rows, mut earlier) = (db.ships()?, std::mem::take(&mut *known));
    for (id, file) in rows {
        let entry = earlier.remove(&id).filter(|(was, _)| *was == file).unwrap_or_else(|| {
            let (key, ship) = (own_key(id), file.as_deref().and_then(|file| read(file).ok()));
            match ship {
                Some(ship) => (file, Stored::Sound(Choice::of(key, &ship))),
                None => (file, Stored::Damaged { key }),
            }
        });
        known.insert(id, entry);
    }
    Ok(known.values().rev().map(|(_, ship)| ship.clone()).collect())
}

/// The GM's own sound ships, the newest first, and then the fleet.
pub fn choices(db: &Db) -> Result<Vec<Choice>> {
    let own = stored(db)?.into_iter().filter_map(|ship| match ship {
        Stored::Sound(choice) => Some(choice),
        Stored::Damaged { .. } => None,
    });
    Ok(own.chain(BUILT_IN.clone()?).collect())
}

/// A ship's file, which begins with its import's notes as comments.
pub fn file(db: &Db, key: &str) -> Result<String> {
    let text = match own_id(key) {
        Some(id) => db.ship(id)?,
        None => key.strip_prefix("fleet:").and_then(built_in).map(|source| source.text),
    };
    let Some(text) = text else { fail!(Unknown: "there is no such ship; it may have been deleted") };
    Ok(text)
}

/// Begins a comment that holds a note on the ship as it was imported, before its figures were changed.
const OUTDATED: &str = "## ";

fn comments(db: &Db, key: &str, mark: &str) -> Vec<String> {
    let file = own_id(key).and_then(|_| file(db, key).ok()).unwrap_or_default();
    file.lines().map_while(|line| line.strip_prefix(mark)).map(String::from).collect()
}

/// What an import noted about one of the GM's own ships, for as long as it has the figures that were imported.
pub fn kept_notes(db: &Db, key: &str) -> Vec<String> {
    comments(db, key, "# ")
}

/// The same notes, once a figure has been changed.
pub fn outdated_notes(db: &Db, key: &str) -> Vec<String> {
    comments(db, key, OUTDATED)
}

/// Stores a changed ship. A note does not say which figure it explains, so any change outdates them all.
pub fn replace(db: &Db, id: i64, ship: &Ship) -> Result<()> {
    let key = own_key(id);
    if load(db, &key).is_ok_and(|stored| stored.write() == ship.write()) {
        return Ok(());
    }
    let notes = [kept_notes(db, &key), outdated_notes(db, &key)].concat();
    let comments: String = notes.iter().map(|note| format!("{OUTDATED}{note}\n")).collect();
    db.replace_ship(id, &(comments + &ship.write()))
}

/// Gives a copy a name of its own, unless it has been given one: "Gannet (copy)", and then "Gannet (copy 2)".
pub fn named_as_copy(db: &Db, ship: Ship) -> Result<Ship> {
    /// Leaves room for the ending within the longest name that a ship can have.
    const LONGEST_STEM: usize = 68;
    let (taken, stem) = (choices(db)?, String::from_iter(ship.name().chars().take(LONGEST_STEM)));
    let is_free = |name: &String| taken.iter().all(|it| it.ship_name != *name);
    let numbered = (2..).map(|number| format!("{stem} (copy {number})"));
    let name = [ship.name().into(), format!("{stem} (copy)")].into_iter().chain(numbered).find(is_free);
    Ok(ship.renamed(name.unwrap_or_default()))
}

pub fn load(db: &Db, key: &str) -> Result<Ship> {
    read(&file(db, key)?).or_else(|_| fail!(Damaged: "that ship is damaged and cannot be read; delete it under Ships"))
}
