//! `ramjam ships` and `ramjam rulings`.

use clap::{Args, ValueEnum};
use serde_json::{Value, json};

use super::output;
use crate::files::{FLEET, Result, built_in, scenario_schema, ship_schema};
use crate::rules::{Game, GameName, Rulings, spelljammer, starfinder};
use crate::session::Ship;
use crate::show::table::table;
use crate::show::{is_house_default, layout, ruling_meanings};
use crate::words::Words;

#[derive(Args)]
pub struct ShipsArgs {
    /// A built-in ship's name, a ship file, a stat block or a Foundry export
    ship: Option<String>,
    /// Give a value that the file lacks, or change one
    #[arg(long, value_name = "KEY=VALUE", requires = "ship")]
    set: Vec<String>,
    /// Print a stat card, to check against the book
    #[arg(long, requires = "ship")]
    card: bool,
    /// Print a sheet for the ship and a card for each of its crew, for playing on paper
    #[arg(long, requires = "ship", conflicts_with_all = ["card", "json"])]
    sheet: bool,
    /// Print one JSON object: the list of ships, or one ship's name and what it leaves to the GM
    #[arg(long, conflicts_with = "card")]
    json: bool,
}

impl ShipsArgs {
    pub fn run(&self) -> Result<()> {
        if let Some(name) = self.ship.as_ref().filter(|_| self.card) {
            return output::print(layout(&super::import::open(name, &self.set, "--set")?.card()));
        }
        if let Some(name) = self.ship.as_ref().filter(|_| self.sheet) {
            let sheets = super::import::open(name, &self.set, "--set")?.sheets(Rulings::default());
            return output::print(Vec::from_iter(sheets.iter().map(|sheet| layout(sheet))).join("\n"));
        }
        if let Some(name) = self.ship.as_ref().filter(|_| self.json) {
            let ship = super::import::open(name, &self.set, "--set")?;
            return output::json(
                &json!({ "name": ship.name(), "game": ship.0.game(), "left_to_gm": ship.left_to_gm() }),
            );
        }
        if let Some(name) = &self.ship {
            // A built-in file is printed as it is written, for the sake of its comments.
            return match built_in(name).filter(|_| self.set.is_empty() && !std::path::Path::new(name).is_file()) {
                Some(source) => output::print(source.text),
                None => output::print(super::import::open(name, &self.set, "--set")?),
            };
        }
        let mut rows = Vec::new();
        for (name, text) in FLEET {
            let description = text.lines().next().unwrap_or_default().trim_start_matches("# ");
            rows.push([name, Ship::parse(text)?.0.game().word(), description]);
        }
        if self.json {
            let ships =
                rows.iter().map(|[name, game, about]| json!({ "name": name, "game": game, "description": about }));
            return output::json(&json!({ "ships": ships.collect::<Value>() }));
        }
        output::print(table(&["Ship", "Game", ""], rows.iter().map(|row| row.map(String::from).into())))?;
        output::note("`ramjam ships NAME > mine.toml` gives a file to start from.");
        Ok(())
    }
}

#[derive(Args)]
pub struct RulingsArgs {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl RulingsArgs {
    pub fn run(&self) -> Result<()> {
        let games =
            [(GameName::Starfinder, starfinder::Fight::RULINGS), (GameName::Spelljammer, spelljammer::Fight::RULINGS)];
        let mut listed = Vec::new();
        for (game, rulings) in games {
            let mut rows = Vec::new();
            for ruling in rulings {
                let house = is_house_default(game, ruling);
                let readings = ruling.values.iter().zip(ruling_meanings(game, ruling));
                let values: Value =
                    readings.clone().map(|(value, meaning)| json!({ "value": value, "meaning": meaning })).collect();
                listed.push(
                    json!({ "game": game.word(), "name": ruling.name, "default": ruling.values[0], "house": house, "values": values }),
                );
                rows.extend(readings.enumerate().map(|(at, (value, meaning))| match at {
                    0 => [
                        ruling.name.into(),
                        format!("{value} ({}default)", if house { "house " } else { "" }),
                        meaning.to_string(),
                    ],
                    _ => [String::new(), value.to_string(), meaning.to_string()],
                }));
            }
            if !self.json {
                output::print(table(&[&game.word().to_uppercase(), "", ""], rows.into_iter().map(Vec::from)) + "\n")?;
            }
        }
        if self.json {
            return output::json(&json!({ "rulings": listed }));
        }
        output::note("Switch one with --ruling NAME=VALUE, or under [rulings] in a scenario.");
        Ok(())
    }
}

#[derive(Args)]
pub struct SchemaArgs {
    #[arg(ignore_case = true)]
    kind: Kind,
}

#[derive(Clone, Copy, ValueEnum)]
enum Kind {
    Ship,
    Scenario,
}

impl SchemaArgs {
    pub fn run(&self) -> Result<()> {
        output::json(&match self.kind {
            Kind::Ship => ship_schema(),
            Kind::Scenario => scenario_schema(),
        })
    }
}
