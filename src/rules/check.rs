//! A d20 check, with every modifier labelled.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::{CheckResult, D20, ShipId};
use crate::dice::{Dice, RollName, RollRequest};
use crate::words::words;

/// Whether to record the working: the log of events, and the labelled parts of each bonus. Odds and simulations skip
/// it, so that they allocate nothing for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Working {
    #[default]
    Shown,
    Skipped,
}

/// One term of a [`Bonus`], with its label.
pub type Term = (i32, Cow<'static, str>);

/// A number, and the labelled parts that add up to it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bonus {
    pub total: i32,
    /// It is `None` when the working is skipped.
    #[expect(clippy::box_collection, reason = "one pointer keeps a bonus in registers, and simulations make millions")]
    parts: Option<Box<Vec<Term>>>,
}

impl Bonus {
    /// Starts a bonus with one part. Unlike later parts, this one is listed even when it is 0.
    #[inline]
    pub fn of(working: Working, amount: i32, label: &'static str) -> Self {
        Self { total: amount, parts: (working == Working::Shown).then(|| Box::new(vec![(amount, label.into())])) }
    }

    #[inline]
    pub fn none(working: Working) -> Self {
        Self { total: 0, parts: (working == Working::Shown).then(Box::default) }
    }

    pub fn parts(&self) -> &[Term] {
        self.parts.as_deref().map_or(&[], Vec::as_slice)
    }

    /// The same total, without its parts.
    pub fn bare(&self) -> Self {
        Self { total: self.total, parts: Some(Box::default()) }
    }

    /// Adds a part, and lists it before the others.
    #[inline]
    pub fn after(self, amount: i32, label: &'static str) -> Self {
        let mut sum = self.with(amount, label);
        if let Some(parts) = sum.parts.as_mut().filter(|_| amount != 0) {
            parts.rotate_right(1);
        }
        sum
    }

    /// Adds a part. A part of 0 is not listed.
    #[inline]
    pub fn with(self, amount: i32, label: &'static str) -> Self {
        self.with_named(amount, || label.into())
    }

    /// Like [`Self::with`], but builds the label only if it will be listed.
    #[inline]
    pub fn with_named(mut self, amount: i32, label: impl FnOnce() -> Cow<'static, str>) -> Self {
        self.total += amount;
        if let Some(parts) = &mut self.parts {
            list(parts, (amount, label()));
        }
        self
    }
}

#[cold]
fn list(parts: &mut Vec<Term>, term: Term) {
    parts.extend((term.0 != 0).then_some(term));
}

/// How a check treats a natural 20 or 1, meaning the number on the die before any bonus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Naturals {
    /// Whether a 20 always succeeds and a 1 always fails.
    pub automatic: bool,
    /// The ruling that decides `automatic`. It is logged when it changes a result.
    pub ruling: &'static super::Ruling,
}

words! {
    /// The kind of number that a check must reach: a Difficulty Class, an Armour Class, or in Starfinder the Target Lock
    /// that tracking weapons roll against and the Boarding Resistance that boarders do.
    Difficulty, "difficulty" { Dc = "DC", Ac = "AC", Tl = "TL", Br = "BR" }
}

impl Difficulty {
    /// Whether a check against it hits or misses, where any other succeeds or fails.
    pub fn is_defence(self) -> bool {
        matches!(self, Self::Ac | Self::Tl)
    }
}

/// A check that is ready to roll.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Check {
    pub name: &'static RollName,
    pub ship: ShipId,
    pub bonus: Bonus,
    pub difficulty: Difficulty,
    /// The DC, AC or TL.
    pub against: Bonus,
    pub naturals: Option<Naturals>,
    /// The lowest natural roll that makes a success a critical one.
    pub critical_on: Option<i32>,
    /// Set if the d20 is rolled twice.
    pub twice: Option<Twice>,
    /// The other ship whose statistics make up `against`.
    pub foe: Option<ShipId>,
}

/// Which of two dice counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Twice {
    Better,
    Worse,
}

impl Twice {
    /// Reasons to keep the better die and the worse die cancel out.
    pub fn of(better: bool, worse: bool) -> Option<Self> {
        match (better, worse) {
            (true, false) => Some(Self::Better),
            (false, true) => Some(Self::Worse),
            _ => None,
        }
    }
}

/// A check that has been rolled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CheckOutcome {
    pub die: i32,
    pub success: bool,
    pub critical: bool,
    /// If the d20 was rolled twice, the roll that did not count.
    pub dropped: Option<i32>,
}

impl CheckOutcome {
    /// Whether it is a critical that came of a natural 20, and not of a wider range.
    pub fn is_critical_20(self) -> bool {
        self.critical && self.die == 20
    }
}

impl Check {
    pub fn new(name: &'static RollName, ship: ShipId, bonus: Bonus, against: Bonus) -> Self {
        Self {
            name,
            ship,
            bonus,
            difficulty: Difficulty::Dc,
            against,
            naturals: None,
            critical_on: None,
            twice: None,
            foe: None,
        }
    }

    pub fn ask(&self) -> RollRequest {
        RollRequest { name: self.name, ship: self.ship, dice: Dice::die(20).plus(self.bonus.total) }
    }

    /// The outcome of the check if the d20 shows `die`.
    pub fn on(&self, die: i32) -> CheckOutcome {
        let automatic = self.naturals.is_some_and(|naturals| naturals.automatic);
        let success = self.succeeds(die, automatic);
        CheckOutcome {
            die,
            success,
            critical: success && self.critical_on.is_some_and(|least| die >= least),
            dropped: None,
        }
    }

    /// Builds the record of a rolled check that goes in the log.
    pub fn result(&self, CheckOutcome { die, success, critical, dropped }: CheckOutcome) -> CheckResult {
        CheckResult {
            roll: self.name.word.into(),
            ship: self.ship,
            d20: D20::new(die, self.twice.zip(dropped), self.bonus.clone()),
            difficulty: self.difficulty,
            against: Some(self.against.clone()),
            foe: self.foe,
            success,
            natural: critical || success != self.succeeds(die, false),
        }
    }

    /// How many of a d20's faces succeed.
    pub fn faces(&self) -> i32 {
        let faces = self.margin(21).clamp(0, 20);
        if self.naturals.is_some_and(|naturals| naturals.automatic) { faces.clamp(1, 19) } else { faces }
    }

    /// By how much the total beats the DC; negative for a failure.
    pub fn margin(&self, die: i32) -> i32 {
        (die + self.bonus.total).saturating_sub(self.against.total)
    }

    pub(super) fn succeeds(&self, die: i32, automatic: bool) -> bool {
        match die {
            20 if automatic => true,
            1 if automatic => false,
            _ => self.margin(die) >= 0,
        }
    }
}
