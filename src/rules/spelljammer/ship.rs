//! A spelljamming ship's statistics, and its present condition.

use serde::{Deserialize, Serialize};

use super::Weapon;
use crate::rules::{Handling, Status, WeaponId};
use crate::words::{Words, words};

words! {
    /// Manoeuvrability class, best first.
    Mc, "MC" { A = "A", B = "B", C = "C", D = "D", E = "E", F = "F" }
}

impl Mc {
    pub fn worse(self, steps: i32) -> Self {
        Self::ALL[(self as usize + steps as usize).min(Self::F as usize)]
    }

    pub fn handling(self) -> Handling {
        let turns = match self {
            Self::A => None,
            Self::B | Self::C => Some(2),
            Self::D | Self::E | Self::F => Some(1),
        };
        Handling {
            run: 1,
            turns,
            turn_cost: u8::from(self != Self::A),
            turns_at_once: self != Self::F,
            one_tight_turn: false,
        }
    }

    /// The most that speed may go up or down in one turn.
    pub fn speed_change(self, helm: HelmKind) -> i32 {
        [3, 3, 3, 2, 2, 1][self as usize] + i32::from(helm == HelmKind::Major)
    }
}

words! {
    Ram, "ram" {
        Blunt = "blunt",
        Piercing = "piercing",
        Grappling = "grappling" | "grasping",
        None = "none",
    }
}

words! {
    Crew, "crew status" {
        Green = "green",
        Average = "average",
        Trained = "trained",
        Crack = "crack",
    }
}

impl Crew {
    /// The modifier that a crew of this quality adds to rolls, and its label.
    pub fn modifier(self) -> (i32, &'static str) {
        [(-2, "green crew"), (0, "average crew"), (1, "trained crew"), (2, "crack crew")][self as usize]
    }
}

words! {
    HelmKind, "helm" { Minor = "minor", Major = "major" }
}

impl HelmKind {
    /// The most tons that a helm of this kind can move.
    pub fn capacity(self) -> i32 {
        match self {
            Self::Minor => 50,
            Self::Major => 100,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Helm {
    pub kind: HelmKind,
    /// The highest speed that the helm gives with this helmsman.
    pub rating: i32,
    /// The helmsman's proficiency bonus.
    pub proficiency: i32,
    /// The helmsman's bonus on the save against spelljammer shock.
    pub save: i32,
}

/// Someone who can power a helm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Caster {
    pub level: i32,
    /// Whether only half of the caster's levels count towards the rating, as for paladins, rangers, warlocks, Eldritch
    /// Knights and Arcane Tricksters.
    pub half: bool,
}

impl Helm {
    /// The same helm, with this caster in it.
    pub fn under(self, Caster { level, half }: Caster) -> Self {
        let levels_a_point = if self.kind == HelmKind::Major { 2 } else { 3 } * if half { 2 } else { 1 };
        Self { rating: (level / levels_a_point).max(1), proficiency: 2 + (level - 1) / 4, ..self }
    }
}

/// The stat block: what a fight does not change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Design {
    pub name: String,
    pub tons: i32,
    pub hull: i32,
    pub ac: i32,
    pub mc: Mc,
    pub ram: Ram,
    pub crew: Crew,
    pub helm: Helm,
    pub weapons: Vec<Weapon>,
    /// How many of the crew throw grappling lines.
    pub throwers: i32,
    /// What else it has or can do, by name. The GM applies these.
    pub traits: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Helmsman {
    Seated,
    Absent,
    /// A new helmsman is taking the helm, and has control once this many more of the ship's turns have begun.
    Taking(i32),
    /// Boarders hold the helm.
    Seized,
}

impl Helmsman {
    /// Taking a helm takes 1d8 rounds.
    pub const LONGEST_WAIT: i32 = 8;
}

/// Temporary losses of one step of MC or rating. The entry at index `n` counts the losses that last for the rest of
/// this round and `n` more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Losses([u8; Losses::LONGEST + 1]);

impl Losses {
    /// The most rounds that a loss can last.
    pub const LONGEST: usize = 20;

    /// Adds a loss that lasts for the rest of this round and `rounds` more.
    pub fn add(&mut self, rounds: i32) {
        self.0[rounds as usize] = self.0[rounds as usize].saturating_add(1);
    }

    pub fn count(self) -> i32 {
        self.0.iter().map(|&losses| i32::from(losses)).sum()
    }

    /// For each loss, the rounds that it will last after this one.
    pub fn rounds(self) -> impl Iterator<Item = i32> {
        (0..).zip(self.0).flat_map(|(rounds, losses)| std::iter::repeat_n(rounds, losses.into()))
    }

    /// Ends a round, and says whether a loss ended with it.
    pub(super) fn tick(&mut self) -> bool {
        self.0.rotate_left(1);
        std::mem::take(&mut self.0[Self::LONGEST]) > 0
    }
}

impl FromIterator<i32> for Losses {
    fn from_iter<I: IntoIterator<Item = i32>>(each: I) -> Self {
        let mut losses = Self::default();
        each.into_iter().for_each(|rounds| losses.add(rounds));
        losses
    }
}

/// The parts of a ship that change during a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Condition {
    pub hull: i32,
    /// The speed (SR) that it last declared, which is negative if it is going astern.
    pub speed: i32,
    /// Steps of MC lost to shears.
    pub sheared: i32,
    pub mc_losses: Losses,
    pub sr_losses: Losses,
    pub helmsman: Helmsman,
    pub has_reaction: bool,
    pub holes: i32,
    pub fires: i32,
    /// How many of the `fires` started in this round. They do no damage until the next.
    pub new_fires: i32,
    /// One bit for each weapon that is out of action.
    pub damaged_weapons: u64,
}

impl Condition {
    /// The condition of an undamaged ship at speed 0.
    pub fn whole(design: &Design) -> Self {
        Self {
            hull: design.hull,
            speed: 0,
            sheared: 0,
            mc_losses: Losses::default(),
            sr_losses: Losses::default(),
            helmsman: Helmsman::Seated,
            has_reaction: true,
            holes: 0,
            fires: 0,
            new_fires: 0,
            damaged_weapons: 0,
        }
    }

    pub fn is_damaged(&self, weapon: WeaponId) -> bool {
        self.damaged_weapons >> weapon.0 & 1 == 1
    }

    /// If boarders hold the helm, they give it up and leave it empty.
    pub(super) fn free_helm(&mut self) {
        if self.helmsman == Helmsman::Seized {
            self.empty_helm();
        }
    }

    pub fn status(&self) -> Status {
        if self.hull > 0 { Status::Active } else { Status::Destroyed }
    }

    pub fn manned(&self) -> bool {
        self.helmsman == Helmsman::Seated
    }

    pub(super) fn empty_helm(&mut self) {
        (self.helmsman, self.speed) = (Helmsman::Absent, 0);
    }
}

impl Design {
    /// The default number of throwers, which is ramjam's own rule: one for each 5 tons. That is about twice the number
    /// of lines needed to hold a ship of this size.
    pub fn usual_throwers(tons: i32) -> i32 {
        (tons + 4) / 5
    }

    /// The ship's MC after shears and criticals, but before any penalty for towing.
    pub fn mc(&self, now: &Condition) -> Mc {
        self.mc.worse(now.sheared + now.mc_losses.count())
    }

    /// Whether another shear would worsen its MC.
    pub fn can_be_sheared(&self, now: &Condition) -> bool {
        now.sheared < 2 && self.mc.worse(now.sheared) != Mc::F
    }

    /// The ship's rating after criticals, but before any penalty for towing.
    pub fn rating(&self, now: &Condition) -> i32 {
        (self.helm.rating - now.sr_losses.count()).max(1)
    }
}
