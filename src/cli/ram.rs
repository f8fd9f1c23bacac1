//! `ramjam ram`, and the flags that describe an attempt.

use std::path::PathBuf;

use clap::Args;

use super::output;
use super::terminal::Terminal;
use crate::files::{Result, fail, pairs};
use crate::rules::GameName;
use crate::session::{Prompt, Ram, RamAttempt, Ship};
use crate::show::Audience;
use crate::show::notes::Note;

#[derive(Args)]
pub struct AttemptArgs {
    /// The ship that rams: a ship file, or a name from `ramjam ships`
    attacker: String,
    /// The ship that it rams
    target: String,
    /// The side of the target's hex that is crossed: front, front-starboard, rear-starboard, rear, rear-port,
    /// front-port [default: front]
    #[arg(long)]
    side: Option<String>,
    /// ram, glancing (Starfinder) or shear (Spelljammer) [default: ram]
    #[arg(long, value_name = "KIND")]
    attack: Option<String>,
    /// The attacker's speed [default: its statistic, or its rating]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    speed: Option<i32>,
    /// Dice rolled at the table, before any bonus. Starfinder: piloting, gunnery, speed, size, prow, free-attack,
    /// free-attack-damage. Spelljammer: attack, reaction, duration, shock-save. Both: target-critical, attacker-critical
    #[arg(long, value_name = "NAME=N,…")]
    roll: Vec<String>,
    /// Switch a reading of the rules; `ramjam rulings` lists them
    #[arg(long, value_name = "NAME=VALUE,…")]
    ruling: Vec<String>,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    /// Draw it, as FILE.png or FILE.svg
    #[arg(long, value_name = "FILE", value_parser = output::picture_path)]
    pub picture: Option<PathBuf>,

    /// The hex behind the target is occupied
    #[arg(long, help_heading = "Starfinder")]
    blocked: bool,
    /// After a breach, send the largest boarding party and roll its first attack
    #[arg(long, help_heading = "Starfinder")]
    board: bool,
    /// Hexes flown to the target, for the ruling collision-speed=hexes-moved
    #[arg(long, value_name = "N", help_heading = "Starfinder")]
    hexes: Option<i32>,
    /// The weapon for the target's free attack, or hold [default: best]
    #[arg(long, value_name = "WEAPON", help_heading = "Starfinder")]
    free_attack: Option<String>,

    /// The target's speed; negative is astern [default: 0]
    #[arg(long, value_name = "N", allow_negative_numbers = true, help_heading = "Spelljammer")]
    target_speed: Option<i32>,
    /// Whether the target strikes back after a miss: yes, no, or auto (unless it would crash) [default: auto]
    #[arg(long, value_name = "WHEN", help_heading = "Spelljammer")]
    reaction: Option<String>,

    #[command(flatten, next_help_heading = "In mid-fight")]
    now: NowArgs,
}

#[derive(Args)]
struct NowArgs {
    /// The attacker's present hull
    #[arg(long, value_name = "N", allow_negative_numbers = true, alias = "hull")]
    attacker_hull: Option<i32>,
    /// The target's present hull
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    target_hull: Option<i32>,
    /// The attacker's present shields: forward=0,port=4; or four numbers (forward, port, starboard, aft); or one number
    /// for all four
    #[arg(long, value_name = "SHIELDS", alias = "shields")]
    attacker_shields: Option<String>,
    /// The target's present shields
    #[arg(long, value_name = "SHIELDS")]
    target_shields: Option<String>,
    /// A condition of the attacker, or any key of its file: engines=glitching, sheared=1, ac=16
    #[arg(long, value_name = "KEY=VALUE,…", aliases = ["attacker-condition", "set"])]
    attacker_set: Vec<String>,
    /// A condition of the target, or any key of its file
    #[arg(long, value_name = "KEY=VALUE,…", alias = "target-condition")]
    target_set: Vec<String>,
    /// A labelled modifier to the attacker's piloting, attack (gunnery), damage or ac: "piloting+4 captain's demand"
    #[arg(long, value_name = "MODIFIER", alias = "attacker-modifier")]
    modifier: Vec<String>,
    /// A labelled modifier for the target: "ac+2 evading"
    #[arg(long, value_name = "MODIFIER")]
    target_modifier: Vec<String>,
}

impl AttemptArgs {
    pub fn ram(&self) -> Result<RamAttempt> {
        let now = &self.now;
        let attacker =
            load(("attacker", &self.attacker), now.attacker_hull, now.attacker_shields.as_deref(), &now.attacker_set)?;
        let target = load(("target", &self.target), now.target_hull, now.target_shields.as_deref(), &now.target_set)?;
        let ram = Ram {
            side: self.side.clone(),
            attack: self.attack.clone(),
            speed: self.speed,
            target_speed: self.target_speed,
            reaction: self.reaction.clone(),
            blocked: self.blocked,
            board: self.board,
            hexes: self.hexes,
            free_attack: self.free_attack.clone(),
            modifiers: now.modifier.clone(),
            target_modifiers: now.target_modifier.clone(),
            rolls: self.roll.clone(),
            rulings: self.ruling.clone(),
            attacker,
            target,
        };
        ram.to_attempt()
    }
}

/// The ship as it is now. `role` begins the names of its flags, so that an error can say which one is wrong.
fn load((role, name): (&str, &str), hull: Option<i32>, shields: Option<&str>, others: &[String]) -> Result<Ship> {
    let flagged = |flag: &str, ship: Result<Ship>| ship.map_err(|error| error.with_origin(format!("--{role}-{flag}")));
    let mut ship = super::import::open(name, others, &format!("--{role}-set"))?;
    if let Some(hull) = hull {
        ship = flagged("hull", ship.with(&[format!("hull={hull}")]))?;
    }
    if let Some(shields) = shields {
        ship = flagged("shields", with_shields(&ship, shields))?;
    }
    Ok(ship)
}

fn with_shields(ship: &Ship, shields: &str) -> Result<Ship> {
    if ship.0.game() == GameName::Spelljammer {
        fail!(WrongGame: "{} is a Spelljammer ship, and that game has no shields", ship.name());
    }
    ship.with(&shield_settings(shields)?)
}

fn shield_settings(text: &str) -> Result<Vec<String>> {
    let setting = |quadrant: &str, points: &str| format!("shields.{quadrant}={points}");
    if text.contains('=') {
        return Ok(pairs(text)?.iter().map(|(quadrant, points)| setting(quadrant, points)).collect());
    }
    let points: Vec<_> = text.split([',', '/', ' ']).filter(|part| !part.is_empty()).collect();
    if ![1, 4].contains(&points.len()) {
        fail!("write shields as forward=0,port=4; as four numbers (forward, port, starboard, aft); or as one for all");
    }
    Ok(["forward", "port", "starboard", "aft"]
        .iter()
        .zip(points.iter().cycle())
        .map(|(at, n)| setting(at, n))
        .collect())
}

#[derive(Args)]
pub struct RamArgs {
    /// Ask for each die as it is needed, so that players roll their own
    #[arg(long)]
    ask: bool,
    /// The same seed gives the same dice, on every machine
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    attempt: AttemptArgs,
}

impl RamArgs {
    pub fn run(&self) -> Result<()> {
        let (ram, picture) = (self.attempt.ram()?, self.attempt.picture.as_deref());
        let seed = self.seed.map_or_else(output::fresh_seed, Ok)?;
        let (report, already_said) = if self.ask {
            // A warning is of most use before the dice are rolled.
            let (notes, mut terminal) = (ram.notes_beforehand()?, Terminal::open()?);
            notes.iter().for_each(|note| output::note(&Note(note.clone()).to_string()));
            let mut ask = |prompt: &Prompt| terminal.roll(prompt);
            let resolved = ram.roll(seed, Some(&mut ask), picture.is_some(), Audience::Terminal)?;
            output::note("");
            (resolved.report, notes.len())
        } else {
            (ram.roll(seed, None, picture.is_some(), Audience::Terminal)?.report, 0)
        };
        output::answer(&report, self.attempt.json)?;
        report.notes()[already_said..].iter().for_each(|note| output::note(note));
        if self.seed.is_none() {
            output::seed_note(seed);
        }
        output::picture(picture, &report)
    }
}
