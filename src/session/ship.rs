//! A ship, as the library's users hold one.

use std::fmt;
use std::path::Path;

use crate::files::{self, Error, Setting, Source};

/// A ship of either game, with its present condition. It prints as a ship file.
#[derive(Clone, Debug, PartialEq)]
pub struct Ship(pub(crate) files::Ship);

impl Ship {
    /// Reads the file at this path, or else the built-in ship of this name.
    pub fn load(name: &str) -> Result<Self, Error> {
        files::Ship::read(&files::find(name, Path::new(""))?).map(Self)
    }

    /// Reads the text of a ship file.
    pub fn parse(text: &str) -> Result<Self, Error> {
        files::Ship::read(&Source::new("the ship", text)?).map(Self)
    }

    /// What the ship is called.
    pub fn name(&self) -> &str {
        self.0.name()
    }

    /// The ship with some values changed, each given as `KEY=VALUE`: `hull=20`, `shields.aft=0`, `ac=16`.
    pub fn with(&self, settings: &[impl AsRef<str>]) -> Result<Self, Error> {
        let settings: Vec<_> = settings.iter().map(|text| Setting::read(text.as_ref())).collect::<Result<_, _>>()?;
        self.0.with(&settings).map(Self)
    }
}

impl fmt::Display for Ship {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.write())
    }
}
