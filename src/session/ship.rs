//! A ship, as the library's users hold one.

use std::fmt;
use std::path::Path;

use crate::files::{self, Error, Imported, Setting, Source};
use crate::rules::Rulings;
use crate::show::{self, Line};

/// A ship of either game, with its present condition. It prints as a ship file, with its notes as comments.
///
/// ```
/// use ramjam::Ship;
///
/// let battered = Ship::load("gannet")?.with(&["name=Tern", "hull=20", "shields.aft=0"])?;
/// assert_eq!(battered.name(), "Tern");
/// assert_eq!(Ship::parse(&battered.to_string())?, battered);
/// # Ok::<(), ramjam::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Ship(pub(crate) files::Ship, Vec<String>);

impl Ship {
    /// Reads the file at this path, in any format that [`Self::parse`] takes, or else the built-in ship of this name.
    pub fn load(name: impl AsRef<Path>) -> Result<Self, Error> {
        Self::read(&files::find(name, Path::new(""))?, &[])
    }

    /// Reads a ship file, a Starfinder or Spelljammer stat block, or a Foundry export.
    pub fn parse(text: &str) -> Result<Self, Error> {
        Self::parse_with(text, &[""; 0])
    }

    /// The same, with values that the text lacks or has wrong, each given as `KEY=VALUE`: `tier=3`.
    pub fn parse_with(text: &str, settings: &[impl AsRef<str>]) -> Result<Self, Error> {
        Self::read(&Source::new("the text", text)?, &read_settings(settings)?)
    }

    fn read(source: &Source, settings: &[Setting]) -> Result<Self, Error> {
        Imported::read(source, settings, |key| format!("{key}=…")).map(Self::imported)
    }

    pub(crate) fn imported(Imported { ship, notes }: Imported) -> Self {
        Self::new(ship, notes.iter().map(ToString::to_string).collect())
    }

    pub(crate) fn new(ship: files::Ship, notes: Vec<String>) -> Self {
        Self(ship, notes)
    }

    /// What the ship is called.
    pub fn name(&self) -> &str {
        self.0.name()
    }

    /// What was assumed, corrected or left out in reading it from another program's format.
    pub fn notes(&self) -> &[String] {
        &self.1
    }

    pub(crate) fn card(&self) -> Vec<Line> {
        match &self.0 {
            files::Ship::Starfinder(ship) => show::starfinder::card(ship),
            files::Ship::Spelljammer(ship) => show::spelljammer::card(ship),
        }
    }

    /// For playing on paper: the ship's own sheet, and then a card for each of its crew's jobs.
    pub(crate) fn sheets(&self, rulings: Rulings) -> Vec<Vec<Line>> {
        match &self.0 {
            files::Ship::Starfinder(ship) => show::starfinder::sheets(ship, rulings),
            files::Ship::Spelljammer(ship) => show::spelljammer::sheets(ship, rulings),
        }
    }

    /// A sentence for each thing aboard that can bear on a fight, and that the GM must apply by hand.
    pub(crate) fn left_to_gm(&self) -> Vec<String> {
        match &self.0 {
            files::Ship::Starfinder(ship) => show::starfinder::left_to_gm(&ship.design),
            files::Ship::Spelljammer(ship) => show::spelljammer::left_to_gm(&ship.design),
        }
    }

    /// Its present condition in one line. `None` for a ship that is whole.
    pub(crate) fn damage_taken(&self) -> Option<String> {
        match &self.0 {
            files::Ship::Starfinder(ship) => show::starfinder::damage_taken(ship),
            files::Ship::Spelljammer(ship) => show::spelljammer::damage_taken(ship),
        }
    }

    /// The ship with some values changed, each given as `KEY=VALUE`: `hull=20`, `shields.aft=0`, `ac=16`.
    /// A key that could be a statistic or the present condition is the condition, so the statistic is `max.hull`.
    pub fn with(&self, settings: &[impl AsRef<str>]) -> Result<Self, Error> {
        Ok(Self(self.0.with(&read_settings(settings)?)?, self.1.clone()))
    }
}

fn read_settings(settings: &[impl AsRef<str>]) -> Result<Vec<Setting>, Error> {
    settings.iter().map(|text| Setting::read(text.as_ref())).collect()
}

/// Notes play no part.
impl PartialEq for Ship {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl fmt::Display for Ship {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.1.iter().try_for_each(|note| writeln!(f, "# {note}"))?;
        f.write_str(&self.0.write())
    }
}
