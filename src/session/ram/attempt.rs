//! What can be chosen about one attempt between two ships.

use crate::dice::TypedRoll;
use crate::files::{Error, ErrorCode, Result, Scenario, check_modifier, check_rolls};
use crate::hex::{Pose, Side};
use crate::rules::spelljammer::Reaction;
use crate::rules::{Board, Game, Modifier, Modifiers, Piece, Rulings, ShipId, SideId};
use crate::session::Ship;
use crate::show::notes::NoteData;
use crate::words::words;

pub const ATTACKER: ShipId = ShipId(0);
pub const TARGET: ShipId = ShipId(1);

/// An attempt to ram, shear or strike a glancing blow, with no map to set up.
///
/// The options are checked when the attempt is resolved or its odds are asked for, and an error's
/// [`field`](Error::field) is the name of the one at fault. One that is `None` takes its default, with a note.
///
/// ```
/// use ramjam::{ErrorCode, HexSide, Modifier, RamAttempt, Ship, Stat};
///
/// let mut ram = RamAttempt::new(Ship::load("squid-ship")?, Ship::load("galleon")?);
/// ram.side = Some(HexSide::RearPort);
/// ram.modifiers.push(Modifier::new(Stat::Attack, 2, "bless"));
/// // +5 against AC 13 needs an 8.
/// assert!((ram.odds()?.hit() - 0.65).abs() < 1e-9);
///
/// ram.speed = Some(9);
/// let error = ram.odds().unwrap_err();
/// assert_eq!((error.code(), error.field()), (ErrorCode::OutOfRange, Some("speed")));
/// # Ok::<(), ramjam::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RamAttempt {
    /// The ship that makes the attempt.
    pub attacker: Ship,
    /// The ship that it is made on.
    pub target: Ship,
    /// The side of the target's hex that is crossed. The default is its front.
    pub side: Option<Side>,
    /// What the attacker tries to do.
    pub attack: AttackKind,
    /// The attacker's speed. The default is its statistic, or its helm's rating.
    pub speed: Option<i32>,
    /// Spelljammer: the target's speed, which is negative astern. The default is its present speed.
    pub target_speed: Option<i32>,
    /// Spelljammer: whether the target strikes back after a miss. The default is [`Reaction::Auto`].
    pub reaction: Option<Reaction>,
    /// Starfinder: whether the hex behind the target is occupied.
    pub blocked: bool,
    /// Starfinder: whether a breach is followed by the largest boarding party and its first attack.
    pub board: bool,
    /// Starfinder: the hexes flown, up to and including the target's. The default is all of the attacker's speed.
    pub hexes: Option<i32>,
    /// Starfinder: what the target does with a free attack. The default is [`FreeAttackChoice::BestWeapon`].
    pub free_attack: Option<FreeAttackChoice>,
    /// The attacker's modifiers.
    pub modifiers: Vec<Modifier>,
    /// The target's modifiers.
    pub target_modifiers: Vec<Modifier>,
    /// Dice rolled at the table: each roll's name, such as `piloting`, and its total before any bonus or multiplier.
    pub rolls: Vec<(String, i32)>,
    /// Each ruling's name, and the name of the reading to use: `collision-dice` and `pooled`.
    pub rulings: Vec<(String, String)>,
}

words! {
    /// What an attacker tries to do.
    #[derive(Default)]
    #[non_exhaustive]
    AttackKind, "attack" {
        /// A ram, in either game. In Spelljammer it may turn out to be a crash.
        #[default]
        Ram = "ram",
        /// Starfinder's glancing blow.
        Glancing = "glancing",
        /// Spelljammer's shear.
        Shear = "shear",
    }
}

/// What a Starfinder ship does when a ram gives it a free attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FreeAttackChoice {
    /// It fires the best of its weapons that bear.
    BestWeapon,
    /// It fires the weapon at this place in its ship file, counted from 0.
    Weapon(usize),
    /// It does not fire.
    HoldFire,
}

impl RamAttempt {
    /// A ram with every option at its default.
    pub fn new(attacker: Ship, target: Ship) -> Self {
        Self {
            attacker,
            target,
            side: None,
            attack: AttackKind::Ram,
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

    /// A fight of the two ships alone. Where they stand on its map means nothing.
    pub(super) fn scenario(&self) -> Result<Scenario> {
        let (attacker, mut target) = (self.attacker.0.clone(), self.target.0.clone());
        attacker.check_game(target.name(), target.game())?;
        if attacker.name() == target.name() {
            target = target.renamed(format!("{} 2", attacker.name()));
        }
        let piece = |side, option, modifiers: &[Modifier]| {
            let modifiers = modifiers.iter().map(check_modifier).collect::<Result<_>>();
            let modifiers = Modifiers(modifiers.map_err(|error| error.for_option(option))?);
            Ok(Piece { modifiers, ..Piece::new(SideId(side), Pose::default()) })
        };
        let pieces =
            vec![piece(0, "modifiers", &self.modifiers)?, piece(1, "target_modifiers", &self.target_modifiers)?];
        let board = Board::new(vec!["attacker".into(), "target".into()], pieces, None, Rulings::default());
        let mut scenario = Scenario::new(board, vec![attacker, target]);
        for (name, reading) in &self.rulings {
            scenario.set_ruling(name, reading).map_err(|error| error.for_option("rulings"))?;
        }
        Ok(scenario)
    }

    pub(super) fn checked_rolls<G: Game>(&self) -> Result<Vec<TypedRoll>> {
        check_rolls::<G>(&self.rolls).map_err(|error| error.for_option("rolls"))
    }

    pub(super) fn side_or_front(&self, notes: &mut Vec<NoteData>) -> Side {
        notes.extend(self.side.is_none().then_some(NoteData::AssumedFront));
        self.side.unwrap_or_default()
    }

    /// The error for an option that these ships' game has no use for.
    pub(super) fn wrong_game(&self, option: &'static str) -> Error {
        let message = format!("this belongs to the other game, and these are {} ships", self.attacker.0.game());
        Error::coded(ErrorCode::WrongGame, message).for_option(option)
    }
}
