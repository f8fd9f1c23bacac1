//! `ramjam encounter`: three fights of a wanted difficulty for the party's ship.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use clap::Args;
use serde_json::json;

use super::workers::{ThreadArgs, Workers, go_on};
use super::{import, output};
use crate::files::{FLEET, Result, Ship, Source, fail, one_line, word};
use crate::session::{EncounterSearch, Lineup, Outcome, STAGES, Tried, Written, finished};
use crate::show::sim::party::meaning;
use crate::show::working::capital;
use crate::words::Words;

#[derive(Args)]
pub struct EncounterArgs {
    /// The party's ship: a built-in ship's name, a ship file, a stat block or an export
    party: String,
    /// easy, average, challenging, hard or epic
    #[arg(long, value_name = "LEVEL", default_value = "average")]
    difficulty: String,
    /// Give a value that the party's file lacks, or change one
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<String>,
    /// Ships of your own that the enemy may be, besides the fleet
    #[arg(long, value_name = "SHIP", num_args = 1..)]
    ships: Vec<String>,
    /// Choose only among the ships of --ships
    #[arg(long, requires = "ships")]
    no_fleet: bool,
    /// Write the fights into this folder, as 1.toml, 2.toml and 3.toml with their ships. No file there is overwritten
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// The same seed gives the same fights, on any number of threads
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    threads: ThreadArgs,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

const PARTY_FILE: &str = "party.toml";

/// The names of the scenario and the enemy's ship file for an offer, counted from 0.
fn file_names(offer: usize) -> [String; 2] {
    [format!("{}.toml", offer + 1), format!("enemy-{}.toml", offer + 1)]
}

impl EncounterArgs {
    pub fn run(&self) -> Result<()> {
        let search = self.search()?;
        self.out.as_deref().map_or(Ok(()), check_free)?;
        let workers = self.threads.workers()?;
        let mut lineups = search.starters()?;
        for stage in 0..STAGES - 1 {
            lineups = search.next(stage, play(&search, stage, &lineups, &workers)?);
        }
        let offers = search.offers(play(&search, STAGES - 1, &lineups, &workers)?);
        let mut outcomes = Vec::from_iter(offers.iter().map(|tried| search.outcome(tried)));
        for (at, (tried, outcome)) in offers.iter().zip(&mut outcomes).enumerate() {
            let path = self.out.as_deref().map(|folder| write(&search, tried.lineup, folder, at)).transpose()?;
            outcome.json["scenario"] = path.as_ref().map(|path| path.to_string_lossy()).into();
            outcome.details.extend(path.map(|path| format!("To play it: ramjam play {} --bot enemy", path.display())));
        }
        self.print(&search, outcomes)?;
        if self.seed.is_none() {
            output::seed_note(search.seed);
        }
        if self.out.is_none() {
            output::note(&format!("Add --seed {} --out DIR to write these fights as scenarios.", search.seed));
        }
        Ok(())
    }

    fn search(&self) -> Result<EncounterSearch> {
        let challenge = word(&self.difficulty).map_err(|error| error.with_origin("--difficulty"))?;
        let opened = import::open(&self.party, &self.set, "--set")?;
        opened.notes().iter().for_each(|note| output::note(note));
        let (party, mut ships) = (opened.0, Vec::new());
        for name in &self.ships {
            let ship = import::open(name, &[], "--set")?.0;
            party.check_game(ship.name(), ship.game())?;
            ships.push(ship);
        }
        for (name, text) in FLEET.iter().filter(|_| !self.no_fleet) {
            ships.push(Ship::read(&Source::new(name, text)?)?);
        }
        let seed = self.seed.map_or_else(output::fresh_seed, Ok)?;
        Ok(EncounterSearch { party, ships, own_ships: self.ships.len(), challenge, seed })
    }

    fn print(&self, search: &EncounterSearch, outcomes: Vec<Outcome>) -> Result<()> {
        let (difficulty, meaning) = (search.challenge.word(), meaning(search.challenge));
        if self.json {
            let encounters = Vec::from_iter(outcomes.into_iter().map(|it| it.json));
            return output::json(
                &json!({ "difficulty": difficulty, "meaning": meaning, "seed": search.seed, "encounters": encounters }),
            );
        }
        let mut text = format!("{} fights for {}. {meaning}\n", capital(difficulty), one_line(search.party.name()));
        for (number, Outcome { title, summary, shortfall, details, .. }) in (1..).zip(outcomes) {
            text += &format!("\n{number}. {}\n", one_line(&title));
            text.extend(
                [summary].into_iter().chain(shortfall).chain(details).map(|line| format!("   {}\n", one_line(&line))),
            );
        }
        output::print(text)
    }
}

fn play(search: &EncounterSearch, stage: usize, lineups: &[Lineup], workers: &Workers) -> Result<Vec<Tried>> {
    let (taken, template) =
        (AtomicUsize::new(0), format!("Stage {} of {STAGES} {{wide_bar}} {{pos}} of {{len}} line-ups", stage + 1));
    let next = || lineups.get(taken.fetch_add(1, Ordering::Relaxed)).filter(|_| go_on());
    let work = || Vec::from_iter(std::iter::from_fn(next).map(|&lineup| search.play(stage, lineup, &go_on)));
    let shares =
        workers.run(&template, lineups.len() as u64, || taken.load(Ordering::Relaxed).min(lineups.len()) as u64, work);
    if !go_on() {
        fail!("the search was stopped, and nothing was written");
    }
    finished(shares.into_iter().flatten())
}

fn check_free(folder: &Path) -> Result<()> {
    let mut paths = (0..3).flat_map(file_names).chain([PARTY_FILE.into()]).map(|name| folder.join(name));
    match paths.find(|path| path.exists()) {
        Some(path) => fail!("{} is there already, so nothing was written; choose another folder", path.display()),
        None => fs::create_dir_all(folder).map_err(|error| output::unwritable(folder, &error)),
    }
}

/// Gives the path of the scenario.
fn write(search: &EncounterSearch, lineup: Lineup, folder: &Path, offer: usize) -> Result<PathBuf> {
    let [name, enemy] = file_names(offer);
    let Written { scenario, ships } = search.write(lineup, [PARTY_FILE.into(), enemy])?;
    for (name, text) in ships.into_iter().chain([(name.clone(), scenario)]) {
        let path = folder.join(name);
        fs::write(&path, text).map_err(|error| output::unwritable(&path, &error))?;
    }
    Ok(folder.join(name))
}
