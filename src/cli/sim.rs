//! `ramjam sim`: many fights between bots, on every core.

use std::path::PathBuf;

use clap::Args;

use super::output;
use super::workers::{ThreadArgs, go_on};
use crate::files::Result;
use crate::session::{Report, Simulation};
use crate::tactics::sim::ROUND_LIMIT;

#[derive(Args)]
pub struct SimArgs {
    /// A scenario, an example's name, or a save to fight on from
    scenario: PathBuf,
    /// How many fights
    #[arg(short = 'n', long, value_name = "FIGHTS", default_value_t = 1000)]
    fights: u64,
    /// A side's bot: captain (the default), admiral, skirmisher, charger or random
    #[arg(long, value_name = "SIDE=NAME,…")]
    bot: Vec<String>,
    /// Switch a reading of the rules; `ramjam rulings` lists them
    #[arg(long, value_name = "NAME=VALUE,…")]
    ruling: Vec<String>,
    /// Also run the same seeds under each other reading of a ruling
    #[arg(long, value_name = "NAME")]
    compare_ruling: Option<String>,
    /// Also run the same seeds with no rams, glancing blows or shears
    #[arg(long)]
    no_rams: bool,
    /// A fight that outlasts this round is a draw
    #[arg(long, value_name = "N", default_value_t = ROUND_LIMIT)]
    rounds: u32,
    /// The same seed gives the same result, on every machine and any number of threads
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    threads: ThreadArgs,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Draw it, as FILE.png or FILE.svg
    #[arg(long, value_name = "FILE", value_parser = output::picture_path)]
    picture: Option<PathBuf>,
    /// Play only fight K of this seed's run, print its log and write it as a save
    #[arg(long, value_name = "K", conflicts_with_all = ["compare_ruling", "no_rams", "picture"])]
    replay: Option<u64>,
    /// Where the replay goes [default: fight-K.jsonl]
    #[arg(long, value_name = "FILE", requires = "replay")]
    save: Option<PathBuf>,
}

impl SimArgs {
    pub fn run(&self) -> Result<()> {
        let mut simulation = Simulation::load(&self.scenario)?;
        (simulation.fights, simulation.rounds, simulation.no_rams) = (self.fights, self.rounds, self.no_rams);
        (simulation.bots, simulation.rulings) = (self.bot.clone(), self.ruling.clone());
        simulation.compare_ruling = self.compare_ruling.clone();
        let seed = self.seed.map_or_else(output::fresh_seed, Ok)?;
        let report = match self.replay {
            Some(nth) => self.replay(&simulation, seed, nth)?,
            None => self.on_every_core(&simulation, seed)?,
        };
        output::report(&report, self.json)?;
        if self.seed.is_none() {
            output::seed_note(seed);
        }
        output::picture(self.picture.as_deref(), &report)
    }

    fn replay(&self, simulation: &Simulation, seed: u64, nth: u64) -> Result<Report> {
        let path = self.save.clone().unwrap_or_else(|| format!("fight-{nth}.jsonl").into());
        let mut fight = simulation.replay(seed, nth)?;
        fight.save(&path)?;
        output::note(&format!("Fight {nth} is saved as {}. Its own seed is {}.", path.display(), fight.play.seed()));
        Ok(fight.report())
    }

    fn on_every_core(&self, simulation: &Simulation, seed: u64) -> Result<Report> {
        let run = &simulation.start(seed)?;
        let template = "{wide_bar} {human_pos} of {human_len} fights, {eta} to go";
        let shares = self.threads.workers()?.run(template, self.fights, || run.progress(), || run.work(&go_on));
        run.report(&shares.into_iter().collect::<Result<Vec<_>>>()?, self.picture.is_some())
    }
}
