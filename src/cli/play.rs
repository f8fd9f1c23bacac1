//! `ramjam play`: a fight from a file of orders, or at the prompt.

use std::path::PathBuf;

use clap::Args;

use super::output;
use super::terminal::{Terminal, is_attended};
use crate::files::{Result, Source};
use crate::session::{Asker, Fight, Prompt};
use crate::show::layout;

const HELP: &str = "\
Type an order: the ship, a verb, its words, then any dice rolled at the table, as name=N.
A path is letters: F forward, L and R a turn to port or starboard, B astern.
  options   what the deciding ship may do
  advise    its rams, ranked, with their odds; or advise SHIP
  map       the map and the ships
  log       the fight so far
  next      pass an optional step
  undo [N], redo [N]
  quit      stop
The GM has the last word:
  set SHIP KEY=VALUE…            place SHIP Q R [FACING]     modifier SHIP piloting+4 LABEL
  roll NAME=N…                   ruling NAME=VALUE           obstacle add|remove Q R
  remove SHIP, restore SHIP      side SHIP SIDE              SHIP flee|stand|surrender
  end SIDE|draw                  note TEXT                   add SHIP side=SIDE hex=[Q,R] facing=FACING
";

#[derive(Args)]
pub struct PlayArgs {
    /// A scenario file
    scenario: PathBuf,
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
    fight: PlayArgs,
}

impl AdviseArgs {
    pub fn run(&self) -> Result<()> {
        let mut terminal = Terminal::open()?;
        let mut fight = self.fight.open(&mut terminal)?;
        if let Some(path) = &self.fight.orders {
            self.fight.follow(&mut fight, &Source::open(path)?, &mut terminal)?;
        }
        output::report(&fight.advise(self.ship.as_deref().unwrap_or_default())?, self.fight.json)
    }
}

impl PlayArgs {
    fn open(&self, terminal: &mut Terminal) -> Result<Fight> {
        let mut scenario = Fight::scenario(&self.scenario)?;
        scenario.scenario.set_rulings(&self.ruling.join(","))?;
        let seed = self.seed.map_or_else(output::fresh_seed, Ok)?;
        if self.seed.is_none() {
            output::seed_note(seed);
        }
        let mut fight = self.asking(terminal, |asker| Fight::begin(scenario, seed, &self.roll.join(","), asker))?;
        self.view.iter().try_for_each(|side| fight.view_as(side))?;
        Ok(fight)
    }

    pub fn run(&self) -> Result<()> {
        let mut terminal = Terminal::open()?;
        let mut fight = self.open(&mut terminal)?;
        let orders = match &self.orders {
            Some(path) => Some(Source::open(path)?),
            None if is_attended() || self.ask => None,
            None => Some(Source::read("standard input", std::io::stdin())?),
        };
        match orders {
            Some(orders) => self.follow(&mut fight, &orders, &mut terminal)?,
            None => self.converse(&mut fight, &mut terminal)?,
        }
        if self.json || !is_attended() || self.orders.is_some() {
            output::report(&fight.report(), self.json)
        } else {
            Ok(())
        }
    }

    fn asking<T>(&self, terminal: &mut Terminal, step: impl FnOnce(Asker) -> T) -> T {
        terminal.new_step();
        let mut roll = |prompt: &Prompt| terminal.roll(prompt);
        step(if self.ask { Some(&mut roll) } else { None })
    }

    fn follow(&self, fight: &mut Fight, orders: &Source, terminal: &mut Terminal) -> Result<()> {
        let mut start = 0;
        for line in orders.text.split('\n') {
            let done = self.asking(terminal, |asker| fight.order_asking(line, asker).map(drop));
            done.map_err(|error| error.at(&orders.name, &orders.text, start..start + line.len()))?;
            start += line.len() + 1;
        }
        Ok(())
    }

    fn converse(&self, fight: &mut Fight, terminal: &mut Terminal) -> Result<()> {
        let say = |text: String| {
            if self.json {
                text.lines().for_each(output::note)
            } else {
                output::print(text)?
            }
            Ok(())
        };
        let scene = |fight: &Fight| format!("\n{}{}", fight.map(), layout(&fight.roster()));
        let options = |fight: &Fight| {
            let options: String = fight.options().iter().map(|option| format!("  {option}\n")).collect();
            format!("\n{}\n{options}", fight.question().unwrap_or("The fight is over: undo, or quit.".into()))
        };
        say(layout(&fight.log()) + &scene(fight) + &options(fight))?;
        output::note("Type help for more.");
        while let Some(line) = terminal.line("> ")? {
            match line.trim().to_lowercase().as_str() {
                "quit" | "exit" | "q" => break,
                "help" | "?" => say(HELP.into())?,
                "map" => say(scene(fight))?,
                "" | "options" => say(options(fight))?,
                asked if asked.split(' ').next() == Some("advise") => match fight.advise(&asked["advise".len()..]) {
                    Ok(advice) => say(advice.to_string())?,
                    Err(error) => output::error(&error),
                },
                "log" => say(layout(&fight.log()))?,
                _ => match self.asking(terminal, |asker| fight.order_asking(&line, asker).map(|news| layout(&news))) {
                    Ok(news) => say(format!("{}\n{news}{}", scene(fight), options(fight)))?,
                    Err(error) => output::error(&error),
                },
            }
        }
        Ok(())
    }
}
