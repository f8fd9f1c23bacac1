//! An attempt's options as text, which is how the command line gives them.

use super::attempt::{AttackKind, FreeAttackChoice, RamAttempt, TARGET};
use crate::files::{Error, OrderSyntax, Result, Scenario, Sentence, fail, pairs, read_modifier, read_rolls, word};
use crate::hex::Side;
use crate::rules::starfinder::{FreeAttack, Order};
use crate::rules::{GameName, spelljammer, starfinder};
use crate::session::{Report, Ship};
use crate::tactics::Odds;

/// A [`RamAttempt`] whose options are text. Each field is the flag of `ramjam ram` that has its name, and is checked
/// when the attempt is resolved or its odds are asked for. One that is `None` takes that flag's default.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Ram {
    /// The ship that makes the attempt.
    pub attacker: Ship,
    /// The ship that it is made on.
    pub target: Ship,
    /// The side of the target's hex that is crossed, such as `rear-port`.
    pub side: Option<String>,
    /// `ram`, `glancing` or `shear`.
    pub attack: Option<String>,
    /// The attacker's speed.
    pub speed: Option<i32>,
    /// Spelljammer: the target's speed, which may be negative.
    pub target_speed: Option<i32>,
    /// Spelljammer: `yes`, `no` or `auto`.
    pub reaction: Option<String>,
    /// Starfinder: whether the hex behind the target is occupied.
    pub blocked: bool,
    /// Starfinder: whether a breach is followed by the largest boarding party and its first attack.
    pub board: bool,
    /// Starfinder: hexes flown, up to and including the target's.
    pub hexes: Option<i32>,
    /// Starfinder: the name of the weapon for the target's free attack, or `hold`.
    pub free_attack: Option<String>,
    /// The attacker's labelled modifiers, such as `piloting+4 demand`.
    pub modifiers: Vec<String>,
    /// The target's labelled modifiers, such as `ac+2 evading`.
    pub target_modifiers: Vec<String>,
    /// Dice rolled at the table, as `NAME=N`.
    pub rolls: Vec<String>,
    /// Rulings, as `NAME=VALUE`.
    pub rulings: Vec<String>,
}

impl Ram {
    /// A ram through the target's front, at the attacker's best speed.
    pub fn new(attacker: Ship, target: Ship) -> Self {
        Self {
            attacker,
            target,
            side: None,
            attack: None,
            speed: None,
            target_speed: None,
            reaction: None,
            blocked: false,
            board: false,
            hexes: None,
            free_attack: None,
            modifiers: Vec::new(),
            target_modifiers: Vec::new(),
            rolls: Vec::new(),
            rulings: Vec::new(),
        }
    }

    /// Makes the attempt. The same seed gives the same dice on every machine.
    pub fn resolve(&self, seed: u64) -> std::result::Result<Report, Error> {
        self.to_attempt()?.resolve(seed)
    }

    /// The exact chance of every outcome. Any `rolls` are taken as already made.
    pub fn odds(&self) -> std::result::Result<Odds, Error> {
        self.to_attempt()?.odds()
    }

    /// Reads the fields that are text.
    pub(crate) fn to_attempt(&self) -> Result<RamAttempt> {
        self.attacker.0.check_game(self.target.name(), self.target.0.game())?;
        let (game, blame) = (self.attacker.0.game(), |option| move |error: Error| error.for_option(option));
        let modifiers = |texts: &[String]| texts.iter().map(|text| read_modifier(text)).collect::<Result<_>>();
        let attack = self.attack.as_deref().map(|text| read_attack(game, text));
        let mut attempt = RamAttempt {
            side: self.side.as_deref().map(read_side).transpose().map_err(blame("side"))?,
            attack: attack.transpose().map_err(blame("attack"))?.unwrap_or_default(),
            speed: self.speed,
            target_speed: self.target_speed,
            reaction: self.reaction.as_deref().map(word).transpose().map_err(blame("reaction"))?,
            blocked: self.blocked,
            board: self.board,
            hexes: self.hexes,
            modifiers: modifiers(&self.modifiers).map_err(blame("modifiers"))?,
            target_modifiers: modifiers(&self.target_modifiers).map_err(blame("target_modifiers"))?,
            rolls: read_totals(game, &self.rolls.join(",")).map_err(blame("rolls"))?,
            rulings: pairs(&self.rulings.join(",")).map_err(blame("rulings"))?,
            ..RamAttempt::new(self.attacker.clone(), self.target.clone())
        };
        if let Some(text) = &self.free_attack {
            let Scenario::Starfinder(fight) = attempt.scenario()? else {
                return Err(attempt.wrong_game("free_attack"));
            };
            attempt.free_attack = Some(read_free_attack(&fight, text).map_err(blame("free_attack"))?);
        }
        Ok(attempt)
    }
}

fn read_side(text: &str) -> Result<Side> {
    if ["port", "starboard"].contains(&text.to_lowercase().as_str()) {
        fail!(Unknown: "a hex has two {text} sides; write front-{text} or rear-{text}");
    }
    word(text)
}

/// Each game has its own words, so that a slip is offered only the attacks that these ships can make.
fn read_attack(game: GameName, text: &str) -> Result<AttackKind> {
    Ok(match game {
        GameName::Starfinder => match word(text)? {
            starfinder::Attack::Ram => AttackKind::Ram,
            starfinder::Attack::Glancing => AttackKind::Glancing,
        },
        GameName::Spelljammer => match word(text)? {
            spelljammer::Attack::Ram => AttackKind::Ram,
            spelljammer::Attack::Shear => AttackKind::Shear,
        },
    })
}

fn read_totals(game: GameName, list: &str) -> Result<Vec<(String, i32)>> {
    let rolls = match game {
        GameName::Starfinder => read_rolls::<starfinder::Fight>(list),
        GameName::Spelljammer => read_rolls::<spelljammer::Fight>(list),
    };
    Ok(rolls?.iter().filter_map(|roll| Some((roll.name.word.into(), roll.natural?))).collect())
}

/// It takes whatever the `free-attack` order takes in a fight, such as part of a weapon's name, or its arc first.
fn read_free_attack(fight: &starfinder::Fight, text: &str) -> Result<FreeAttackChoice> {
    let mut words = Sentence::split(&format!("free-attack {text}"))?;
    let choice = match fight.read_order(TARGET, words.word()?, &mut words)? {
        Order::FreeAttack(FreeAttack::With(weapon)) => FreeAttackChoice::Weapon(weapon.0),
        Order::FreeAttack(FreeAttack::Hold) => FreeAttackChoice::HoldFire,
        _ => FreeAttackChoice::BestWeapon,
    };
    words.end().map(|()| choice)
}
