//! The command line. It holds no rule and does no arithmetic on a game's numbers.

mod encounter;
mod examples;
mod import;
mod lists;
mod log;
mod odds;
mod output;
mod play;
mod prompt;
mod ram;
#[cfg(feature = "table")]
mod serve;
mod sim;
mod terminal;
mod workers;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;

use crate::files::Result;

const EXAMPLES: &str = "\
Examples:
  ramjam serve --lan
  ramjam ram gannet hulk --side rear-port
  ramjam ram squid-ship galleon --speed 4 --target-speed 3 --ask
  ramjam odds gannet hulk --compare
  ramjam sim toll-gate -n 10000
  ramjam encounter bighorn --difficulty hard --out tonight
  ramjam ships gannet > mine.toml      then edit it, and: ramjam ram mine.toml hulk";

/// The referee for tabletop ship combat, built around ramming: Starfinder 1e, and Spelljammer for 5e.
#[derive(Parser)]
#[command(name = "ramjam", version, after_help = EXAMPLES, max_term_width = 110)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Open the table: the fight in a browser, for the GM and every player
    #[cfg(feature = "table")]
    Serve(serve::ServeArgs),
    /// Resolve one ram, glancing blow or shear, and show the working
    Ram(ram::RamArgs),
    /// Give the exact odds of a ram before it is made
    Odds(odds::OddsArgs),
    /// Run a fight on a hex map, or resume a saved one
    Play(play::PlayArgs),
    /// Have bots fight an encounter many times, and say how fair it is
    Sim(sim::SimArgs),
    /// Find three fights of a given difficulty for the party's ship
    Encounter(encounter::EncounterArgs),
    /// Print a saved fight as text or Markdown
    Log(log::LogArgs),
    /// Rank every ram that a ship in a fight can make this turn
    Advise(play::AdviseArgs),
    /// Turn a stat block or a Foundry export into a ship file
    Import(import::ImportArgs),
    /// List the built-in ships, or print one as a file to start from
    Ships(lists::ShipsArgs),
    /// List the example fights, or write them out to start from
    Examples(examples::ExamplesArgs),
    /// Print the JSON Schema of a ship file or a scenario, for editors
    Schema(lists::SchemaArgs),
    /// List the readings of the rules that a table can switch
    Rulings(lists::RulingsArgs),
    /// Print a script that completes commands and flags in a shell
    Completions {
        #[arg(ignore_case = true)]
        shell: Shell,
    },
}

/// Runs the `ramjam` command. This is the binary's entry point, and no part of the library's promise.
pub fn main() -> ExitCode {
    match run(Cli::parse().command) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            output::error(&error);
            ExitCode::from(2)
        }
    }
}

fn run(command: Command) -> Result<()> {
    match command {
        #[cfg(feature = "table")]
        Command::Serve(args) => args.run(),
        Command::Ram(args) => args.run(),
        Command::Odds(args) => args.run(),
        Command::Advise(args) => args.run(),
        Command::Play(args) => args.run(),
        Command::Sim(args) => args.run(),
        Command::Encounter(args) => args.run(),
        Command::Import(args) => args.run(),
        Command::Log(args) => args.run(),
        Command::Ships(args) => args.run(),
        Command::Examples(args) => args.run(),
        Command::Schema(args) => args.run(),
        Command::Rulings(args) => args.run(),
        Command::Completions { shell } => {
            // Written to memory first, since the generator panics if a pipe closes.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "ramjam", &mut script);
            output::print(String::from_utf8_lossy(&script))
        }
    }
}
