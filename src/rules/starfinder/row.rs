//! The columns of the table of actions in `action.rs`.

use super::lingering::Lasts;
use super::{Action, Aim, Assignment, CrewAction, Fight, Forbidden, Move, Phase, Role, Skill, System, Volley};
use crate::rules::{Bonus, Path, ShipId, Step};

/// All that ramjam knows about one action.
///
/// `phrase` and `narration` can name the action's arguments as `{helped}`, `{target}`, `{phase}`, `{system}`,
/// `{weapon}`, and `{power}` or, with its article, `{the power}`.
pub struct ActionRow {
    /// The name that the book prints.
    pub name: &'static str,
    /// The role that takes it. Anyone can take a minor action, which belongs to this role all the same. An open
    /// action belongs to none.
    pub role: Option<Role>,
    pub timing: Timing,
    pub kind: Kind,
    pub form: Form,
    /// The checks that can decide it. Where there are several, the crew member makes the one most likely to succeed.
    pub checks: &'static [(CheckSkill, Dc)],
    /// The system whose damage hampers it. For a gunner that depends on the arc, so there is none here.
    pub system: Option<System>,
    /// Whether its check is spared every penalty for damage, even that for the power core.
    pub ignores_damage: bool,
    /// The level that a captain or gunner must have, or the ranks that anyone else must have in their role's skill.
    pub experience: i32,
    /// Whether it costs nobody their turn.
    pub free: bool,
    /// Whether it needs equipment or an affliction that few ships have, so that it is offered only when it can be taken.
    pub rare: bool,
    /// Whether it costs a Resolve Point.
    pub costs_resolve: bool,
    /// A ship that has taken any of these in a round cannot take this one in that round.
    pub barred_by: &'static [Action],
    /// Any rule of its own that can forbid a crew action.
    pub requires: fn(&Fight, Assignment, CrewAction) -> Result<(), Forbidden>,
    /// The sentence for a [`Forbidden::Unmet`] from `requires`, so that a new rule needs no refusal of its own.
    pub unmet: &'static str,
    /// Adds any modifier of its own to a crew action's check with this skill.
    pub modifiers: fn(&Fight, Assignment, CrewAction, Skill, Bonus) -> Bonus,
    /// Whether other sides see a crew action being taken. They always see a move or a shot.
    pub noticed: bool,
    /// What it does if it succeeds, in one line, for help, buttons and the manual.
    pub meaning: &'static str,
    /// What the manual adds to `meaning`, in sentences.
    pub details: &'static str,
    /// What a natural 20 adds under the optional rule, in words that can follow the ship's name.
    pub natural_20: &'static str,
    /// What a failure by 10 or more does for the rest of the round, for an action that has such a result.
    pub fumble: &'static str,
    /// How long the lingering effect of a success lasts, and that of a natural 20.
    pub lasts: Lasts,
    pub critical_lasts: Lasts,
    /// The action as something to do: "scan {target}".
    pub phrase: &'static str,
    /// The action as the log tells it: "scans {target}".
    pub narration: &'static str,
}

/// When in a round an action can be taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    AnyPhase,
    /// In any phase up to the one in which it would help: the phase that it names, or the one in which the crew member
    /// whom it helps acts.
    InTimeToHelp,
    During(Phase),
    /// Before any ship has moved in this round.
    RoundStart,
    /// At any time in the helm phase until the ship has moved.
    UntilMove,
    /// On the ship's own turn in the helm phase, before it has moved.
    BeforeMove,
    /// On the ship's own turn in the helm phase, just before or just after its move.
    AroundMove,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Standard,
    /// It cannot be taken while the system that it uses is malfunctioning or wrecked.
    Push,
    /// A pilot's push action, to which the optional rule for a natural 20 applies.
    Stunt,
    /// Anyone can take one minor action in a round, besides their own action. One that `stands_in` for its role cannot
    /// be taken in the same round as any other action of that role.
    Minor {
        stands_in: bool,
    },
    /// Anyone who has what it needs can take it in place of their own action. A ship takes each only once in a round.
    Open(Needs),
}

/// What a crew member must have in order to take an open action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Needs {
    Nothing,
    /// A rank in one of [`Needs::SKILLS`].
    Rank,
    KeyAbility,
}

impl Needs {
    pub const SKILLS: [Skill; 4] = [Skill::Computers, Skill::Engineering, Skill::PhysicalScience, Skill::Piloting];
}

/// Which kind of order carries an action, and which arguments it takes.
#[derive(Clone, Copy, Debug)]
pub enum Form {
    Crew(CrewArguments),
    Move(MoveArguments, Pace),
    /// The number is added to each of its gunnery checks.
    Volley(VolleyArguments, i32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CrewArguments {
    Nothing,
    /// The crew member whom it helps.
    Member,
    Enemy,
    /// An enemy, or nothing for all of them.
    EnemyOrAll,
    /// A ship that is aboard this one, or nothing for all of them.
    DockedOrAll,
    /// An enemy, and how many to send there. With no number, as many go as may.
    EnemyAndBoarders,
    /// One of the ship's own weapons.
    Weapon,
    /// An enemy, and one or two phases.
    EnemyAndPhases,
    /// An enemy, and one of its systems.
    EnemyAndSystem,
    Phase,
    /// The one or two places where power goes, and for the shields how the points are shared out.
    Power,
    /// The same for all but one of the places that power can go.
    ThreePowers,
    /// One of the ship's own systems.
    System,
    /// The same, and whether to work quickly.
    SystemAndHaste,
    /// The Shield Points to move, or nothing to even the shields out.
    Shift,
}

/// The arguments of a move. A function in it makes the [`Move`] from them.
#[derive(Clone, Copy, Debug)]
pub enum MoveArguments {
    Path(fn(Path) -> Move),
    ShipAndPath(fn(ShipId, Path) -> Move),
    /// A number of steps of this kind, in a straight line.
    Hexes(Step, fn(i32) -> Move),
    BeamAndHexes,
    Facing,
}

/// How far a move can go, and what it adds to the ship's turn distance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace {
    /// In halves of the ship's speed, so that 2 is its ordinary speed.
    pub half_speeds: i32,
    pub extra_turn_distance: i32,
}

impl Pace {
    pub const ORDINARY: Self = Self { half_speeds: 2, extra_turn_distance: 0 };
    pub const HALF: Self = Self { half_speeds: 1, ..Self::ORDINARY };
}

/// The arguments of a gunner's action. A function in it makes the [`Volley`] from them.
#[derive(Clone, Copy, Debug)]
pub enum VolleyArguments {
    OneWeapon(fn(Aim) -> Volley),
    TwoWeapons(fn([Aim; 2]) -> Volley),
    WholeArc,
}

/// The skill that a check uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CheckSkill {
    Named(Skill),
    /// The skill that goes with the role of the crew member who is helped.
    OfTheHelped,
}

/// How the DC of a check is worked out. A tier counts one and a half times.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dc {
    Flat(i32),
    /// This number, plus the ship's own tier.
    OwnTier(i32),
    /// This number, plus the ship's own tier so many times, in place of one and a half.
    WholeTier(i32, i32),
    /// This number, plus the tier of the enemy that has hacked the ship.
    HackerTier(i32),
    /// This number, plus the target's tier.
    EnemyTier(i32),
    /// This number, plus the target's tier and its countermeasures.
    Countermeasures(i32),
    /// This number, plus the tier of the enemy that has anchored the ship.
    AnchorTier(i32),
    /// This number, plus the tier of the enemy that holds the ship in a tractor beam, or else with an anchor.
    HolderTier(i32),
    /// This number, plus the tier of the creature whose pathogen is aboard.
    PathogenTier(i32),
    /// 10, 15 or 20 by how badly the system is damaged, plus the ship's own tier.
    Patch,
    /// The target's AC or TL.
    Defence,
}

impl ActionRow {
    /// What is usual for a role. A row starts from this, and says only where it differs.
    pub(super) const fn usual(role: Option<Role>, timing: Timing, system: Option<System>) -> Self {
        Self {
            name: "",
            role,
            timing,
            kind: Kind::Standard,
            form: Form::Crew(CrewArguments::Nothing),
            checks: &[],
            system,
            ignores_damage: false,
            experience: 0,
            free: false,
            rare: false,
            costs_resolve: false,
            barred_by: &[],
            requires: |_, _, _| Ok(()),
            unmet: "",
            modifiers: |_, _, _, _, bonus| bonus,
            noticed: false,
            meaning: "",
            details: "",
            natural_20: "",
            fumble: "",
            lasts: Lasts::ThisRound,
            critical_lasts: Lasts::ThisRound,
            phrase: "",
            narration: "",
        }
    }

    /// Whether the row has all the words that it needs, and names an effect if and only if it is a crew action. A row
    /// that fails this does not compile.
    pub(super) const fn is_complete(&self, has_effect: bool) -> bool {
        let narrated = !self.narration.is_empty() || matches!(self.form, Form::Volley(..));
        let worded = !self.name.is_empty() && !self.meaning.is_empty() && !self.phrase.is_empty();
        worded && narrated && has_effect == matches!(self.form, Form::Crew(_))
    }
}

impl Action {
    pub fn role(self) -> Option<Role> {
        self.row().role
    }

    pub fn is_for(self, role: Role) -> bool {
        self.role() == Some(role)
    }

    pub fn is_open(self) -> bool {
        matches!(self.row().kind, Kind::Open(_))
    }

    pub fn is_open_to(self, needs: Needs) -> bool {
        self.row().kind == Kind::Open(needs)
    }

    /// The skills of which one must have the ranks that it needs. With none, it goes by level.
    pub fn ranked_skills(self) -> &'static [Skill] {
        self.role().map_or(&[], Role::ranked_skills)
    }

    pub fn is_minor(self) -> bool {
        matches!(self.row().kind, Kind::Minor { .. })
    }

    pub fn is_stunt(self) -> bool {
        self.row().kind == Kind::Stunt
    }

    pub fn is_push(self) -> bool {
        matches!(self.row().kind, Kind::Push | Kind::Stunt)
    }

    pub fn is_move(self) -> bool {
        matches!(self.row().form, Form::Move(..))
    }

    /// Whether it is a move through an enemy's hex: a flyby or a ram.
    pub fn crosses_a_ship(self) -> bool {
        matches!(self.row().form, Form::Move(MoveArguments::ShipAndPath(_), _))
    }

    /// Whether it is a science officer's use of ECM modules.
    pub fn is_ecm(self) -> bool {
        matches!(self, Self::ActivateEcm | Self::RapidJam | Self::Insidious)
    }

    pub fn has_check(self) -> bool {
        !self.row().checks.is_empty()
    }

    /// Whether it is of use only to a ship that an enemy holds.
    pub fn is_escape(self) -> bool {
        self.row().checks.iter().any(|(_, dc)| matches!(dc, Dc::AnchorTier(_) | Dc::HolderTier(_)))
    }

    /// The skill that it always rolls, if there is no choice.
    pub fn skill(self) -> Option<Skill> {
        if let [(CheckSkill::Named(skill), _)] = self.row().checks { Some(*skill) } else { None }
    }

    /// The skills that its row names for its checks.
    pub(super) fn named_skills(self) -> impl Iterator<Item = Skill> {
        self.row()
            .checks
            .iter()
            .filter_map(|&(skill, _)| if let CheckSkill::Named(it) = skill { Some(it) } else { None })
    }

    /// Whether a ship that has taken `earlier` in this round can no longer take this.
    pub fn is_barred_by(self, earlier: Self) -> bool {
        let kinds = [self.row().kind, earlier.row().kind];
        let same_job = self.role() == earlier.role() && !kinds.contains(&Kind::Minor { stands_in: false });
        same_job && kinds.contains(&Kind::Minor { stands_in: true })
            || self == earlier && self.is_open()
            || self.row().barred_by.contains(&earlier)
    }

    /// What it adds to each of its gunnery checks, which is never more than 0.
    pub fn gunnery_penalty(self) -> i32 {
        if let Form::Volley(_, penalty) = self.row().form { penalty } else { 0 }
    }

    pub(super) fn pace(self) -> Pace {
        if let Form::Move(_, pace) = self.row().form { pace } else { Pace::ORDINARY }
    }
}
