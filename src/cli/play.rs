//! `ramjam play`: a fight from a file of orders, or at the prompt.

use std::path::PathBuf;

use clap::Args;

use super::output;
use super::prompt::Conversation;
use super::terminal::{Terminal, is_attended};
use crate::files::save::is_save;
use crate::files::{Result, Source, examples, fail};
use crate::session::Fight;
use crate::tactics::sim::ROUND_LIMIT;

#[derive(Args)]
pub struct PlayArgs {
    #[command(flatten)]
    fight: FightArgs,
    /// Save each step to this new file. With a save to resume, play on in a copy
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Bots give every order that is still needed, after any in --orders. Nothing is read from the terminal
    #[arg(long)]
    bots: bool,
    /// A bot plays this side: captain, admiral, skirmisher, charger, random or none. A save remembers it
    #[arg(long, value_name = "SIDE=NAME,…")]
    bot: Vec<String>,
    /// A fight with only bots left in it is a draw after this round
    #[arg(long, value_name = "N", default_value_t = ROUND_LIMIT)]
    rounds: u32,
}

#[derive(Args)]
struct FightArgs {
    /// A scenario, an example's name, or a save
    file: PathBuf,
    /// Read the orders from this file, one a line, and not from the terminal
    #[arg(long, value_name = "FILE")]
    orders: Option<PathBuf>,
    /// Ask for each die as it is needed, so that players roll their own
    #[arg(long)]
    ask: bool,
    /// Dice rolled at the table for the start of the fight, such as initiative, in the scenario's order of ships
    #[arg(long, value_name = "NAME=N,…")]
    roll: Vec<String>,
    /// Switch a reading of the rules; `ramjam rulings` lists them
    #[arg(long, value_name = "NAME=VALUE,…")]
    ruling: Vec<String>,
    /// The same seed gives the same dice, on every machine
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Show only what this side may know
    #[arg(long, value_name = "SIDE")]
    view: Option<String>,
    /// Print one JSON object at the end
    #[arg(long)]
    json: bool,
}

#[derive(Args)]
pub struct AdviseArgs {
    /// The ship to advise [default: the one whose move it is]
    #[arg(long, value_name = "NAME")]
    ship: Option<String>,
    #[command(flatten)]
    fight: FightArgs,
}

impl AdviseArgs {
    pub fn run(&self) -> Result<()> {
        let mut terminal = Terminal::open()?;
        let mut fight = self.fight.open(false, &mut terminal)?;
        if let Some(path) = &self.fight.orders {
            self.fight.follow(&mut fight, &Source::open(path)?, &mut terminal)?;
        }
        output::report(&fight.advise(self.ship.as_deref().unwrap_or_default())?, self.fight.json)
    }
}

impl PlayArgs {
    pub fn run(&self) -> Result<()> {
        let (args, mut terminal) = (&self.fight, Terminal::open()?);
        let mut fight = args.open(self.save.is_none(), &mut terminal)?;
        let orders = match &args.orders {
            Some(path) => Some(Source::open(path)?),
            None if is_attended() || args.ask || self.bots => None,
            None => Some(Source::read("standard input", std::io::stdin())?),
        };
        fight.seat_as_flagged(&self.bot, self.rounds)?.iter().for_each(|note| output::note(note));
        self.save.iter().try_for_each(|path| fight.save(path))?;
        terminal.asking(args.ask, |asker| fight.play.let_bots_play(fight.viewer, asker))?;
        match orders {
            Some(orders) => args.follow(&mut fight, &orders, &mut terminal)?,
            None if self.bots => {}
            None => {
                Conversation { fight: &mut fight, terminal: &mut terminal, ask: args.ask, json: args.json }.run()?
            }
        }
        if self.bots {
            fight.play_out()?;
        }
        if args.json || !is_attended() || args.orders.is_some() || self.bots {
            output::fight(&fight, args.json)
        } else {
            Ok(())
        }
    }
}

impl FightArgs {
    /// With `resume`, the steps that follow go into the save.
    fn open(&self, resume: bool, terminal: &mut Terminal) -> Result<Fight> {
        let mut fight = if is_save(&self.file) { self.reopen(resume) } else { self.begin(terminal) }?;
        fight.notes().iter().for_each(|note| output::note(note));
        self.view.iter().try_for_each(|side| fight.view_as(side))?;
        Ok(fight)
    }

    fn begin(&self, terminal: &mut Terminal) -> Result<Fight> {
        let mut scenario = examples::find(&self.file)?;
        scenario.scenario.set_rulings(&self.ruling.join(","))?;
        let seed = self.seed.map_or_else(output::fresh_seed, Ok)?;
        // The seed would tell a side its dice.
        if self.seed.is_none() && self.view.is_none() {
            output::seed_note(seed);
        }
        terminal.asking(self.ask, |asker| Fight::begin(scenario, seed, &self.roll.join(","), asker))
    }

    fn reopen(&self, resume: bool) -> Result<Fight> {
        let fight = if resume { Fight::resume(&self.file) } else { Fight::read(&self.file) }?;
        let name = self.file.display();
        if self.seed.is_some_and(|seed| seed != fight.play.seed()) {
            fail!("{name} is a save, and keeps the seed that it began with; leave out --seed");
        }
        if let Some((flag, _)) = [("ruling", &self.ruling), ("roll", &self.roll)].iter().find(|it| !it.1.is_empty()) {
            fail!("--{flag} is for the start of a fight, and {name} is a save; give the order `{flag} NAME=…`");
        }
        Ok(fight)
    }

    fn follow(&self, fight: &mut Fight, orders: &Source, terminal: &mut Terminal) -> Result<()> {
        let (mut start, revision) = (0, fight.play.revisions().now);
        for line in orders.text.split('\n') {
            if let Err(error) = terminal.asking(self.ask, |asker| fight.order_asking(line, asker)) {
                if fight.play.is_stored() && fight.play.revisions().now > revision {
                    output::note("The orders before this one are saved. Resume the save with the rest.");
                }
                return Err(error.at(&orders.name, &orders.text, start..start + line.len()));
            }
            start += line.len() + 1;
        }
        Ok(())
    }
}
