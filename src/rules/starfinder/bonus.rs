//! What goes into the check of a crew member's action, and rolling it.

use super::{
    Action, Assignment, Effect, Event, Fight, Harm, MemberId, Power, Referee, Role, Skill, Subject, System, rolls,
    rulings,
};
use crate::dice::{RollName, Roller};
use crate::rules::{Bonus, Check, CheckOutcome, ShipId, Stat, Twice, Working};

impl Fight {
    /// A crew member's bonus with a skill. A player character adds the ship's handling to Piloting; anyone else's bonus
    /// is a printed total that includes it already.
    pub(super) fn skill(&self, ship: ShipId, member: MemberId, skill: Skill, working: Working) -> Bonus {
        let design = &self.ships[ship].design;
        let bonus = Bonus::of(working, design.crew[member].skills[skill].unwrap_or(0), skill.label());
        if skill == Skill::LifeScience {
            return bonus.with(self.laboratory_bonus(ship), "science lab");
        } else if skill != Skill::Piloting {
            return bonus;
        }
        let handling = if design.crew[member].level.is_some() { design.piloting_modifier() } else { 0 };
        self.with_fear_of_wreck(ship, bonus.with(handling, "ship's handling"))
    }

    /// Adds the penalties for damage and for taunts to an action that uses `system`.
    #[inline]
    pub(super) fn with_penalties(&self, ship: ShipId, action: Action, system: Option<System>, bonus: Bonus) -> Bonus {
        let taunt = self.amount_if(ship, Effect::Taunted(self.phase), if action.is_push() { -4 } else { -2 });
        self.with_damage(ship, action, system, bonus).with(taunt, "taunted").with(self.numbness(ship), "numbed")
    }

    #[inline]
    pub(super) fn with_damage(&self, ship: ShipId, action: Action, system: Option<System>, bonus: Bonus) -> Bonus {
        let own = system.map_or((0, ""), |system| (self.system_state(ship, system).penalty(), system.when_damaged()));
        if let Some(creature) = &self.ships[ship].design.creature {
            // A creature's heart hampers only its engineering, and its brain may hamper everything.
            let is_felt =
                creature.has(Harm::Everyone) && !action.row().ignores_damage && system != Some(System::LifeSupport);
            let brain = if is_felt { self.system_state(ship, System::LifeSupport).penalty() } else { 0 };
            return bonus.with(own.0, "its wounds").with(brain, "its wounded brain");
        }
        let spared = action.row().ignores_damage || system == Some(System::PowerCore);
        let core = if spared { 0 } else { self.system_state(ship, System::PowerCore).core_penalty() };
        bonus.with(own.0, own.1).with(core, System::PowerCore.when_damaged())
    }

    /// Adds the help that others have given to a crew member's next check.
    #[inline]
    pub(super) fn with_help(&self, Assignment { ship, member, .. }: Assignment, mut bonus: Bonus) -> Bonus {
        for (help, amount, label) in helps(member) {
            for _ in 0..self.ships[ship].effects.count(help) {
                bonus = bonus.with(amount, label);
            }
        }
        bonus
    }

    /// Adds what a natural 20 on a moving speech gives to every check of its phase.
    #[inline]
    pub(super) fn with_speech(&self, ship: ShipId, bonus: Bonus) -> Bonus {
        bonus.with(self.amount_if(ship, Action::Speech.critical(Subject::Phase(self.phase)), 2), "moving speech")
    }

    /// Adds the computer's bonus, if it was asked for and at least `nodes` of its nodes are free. Where it takes two,
    /// the first check has had any priority that was given to it.
    #[inline]
    pub(super) fn with_computer_bonus(&self, assignment: Assignment, nodes: i32, bonus: Bonus) -> Bonus {
        let Assignment { ship, member, computer, .. } = assignment;
        if !computer || self.nodes(ship) < nodes {
            return bonus.with(if nodes == 1 { self.hacking_penalty(ship) } else { 0 }, "hacked computer");
        }
        let priority = self.amount_if(ship, Action::Prioritize.success(Subject::Member(member)), i32::from(nodes == 1));
        bonus.with(self.ships[ship].design.computer.bonus, "computer").with(priority, "prioritized calculation")
    }

    /// Adds to a crew member's own bonus everything else that goes into the check of an action that uses `system`.
    pub(super) fn with_circumstances(&self, assignment: Assignment, system: Option<System>, bonus: Bonus) -> Bonus {
        let Assignment { ship, action, .. } = assignment;
        let mut bonus = self.with_penalties(ship, action, system, bonus);
        if self.is_science_officers(assignment) {
            bonus = bonus.with(self.amount_if(ship, Effect::Diverted(Power::Science), 2), "diverted power");
        } else if action.is_for(Role::Engineer) {
            bonus =
                bonus.with(self.amount_if(ship, Action::PanelAccess.fumble(Subject::Whole), -2), "overtaxed systems");
        }
        self.with_computer_bonus(assignment, 1, self.with_speech(ship, self.with_help(assignment, bonus)))
    }

    /// Power sent to the science equipment helps the science officers, and nobody who only stands in for one.
    fn is_science_officers(&self, Assignment { ship, member, action, .. }: Assignment) -> bool {
        action.is_for(Role::ScienceOfficer) && self.ships[ship].design.crew[member].role == Role::ScienceOfficer
    }

    /// `foe` is the enemy that the action is aimed at.
    pub(super) fn action_check(
        &self,
        assignment: Assignment,
        name: &'static RollName,
        [bonus, dc]: [Bonus; 2],
        foe: Option<ShipId>,
    ) -> Check {
        let Assignment { ship, action, .. } = assignment;
        let senses = foe.filter(|_| matches!(action, Action::Scan | Action::LockOn));
        let hazed = senses.is_some_and(|foe| self.has(foe, Action::MysticHaze.success(Subject::Whole)));
        let bonus =
            bonus.with(senses.map_or(0, |foe| self.amount_if(ship, Effect::Fooled(foe), -2)), "braced for a blast");
        let modifiers = &self.board.pieces[ship].modifiers;
        let bonus = modifiers.onto_roll(name, modifiers.onto(assignment.stat(), bonus));
        let has_critical = !action.row().natural_20.is_empty() && self.has_criticals_for(action);
        Check {
            twice: Twice::of(
                self.keeps_better(assignment),
                hazed || name == rolls::PILOTING && self.has(ship, Effect::Scrambled(true)),
            ),
            critical_on: has_critical.then_some(20),
            foe,
            ..Check::new(name, ship, bonus, dc)
        }
    }

    /// Whether anything lets a crew member roll twice and keep the better.
    #[inline]
    pub(super) fn keeps_better(&self, assignment: Assignment) -> bool {
        let Assignment { ship, action, .. } = assignment;
        let powered = || self.has(ship, Action::Divert.critical(Subject::Power(Power::Science)));
        self.has(ship, Effect::Inspired(self.phase))
            || action.prepared_by().is_some_and(|effect| self.has(ship, effect))
            || self.is_science_officers(assignment) && powered()
    }

    /// A DC that grows with a ship's tier.
    pub(super) fn dc(&self, base: i32, ship: ShipId, label: &'static str, working: Working) -> Bonus {
        Bonus::of(working, base, "DC").with(self.ships[ship].design.tier.and_a_half(), label)
    }

    pub(super) fn has_crew_criticals(&self) -> bool {
        !self.board.rulings.is_default(rulings::CREW_CRITICALS)
    }

    /// The ruling for every role includes the narrower one for stunts.
    fn has_criticals_for(&self, action: Action) -> bool {
        self.has_crew_criticals() || action.is_stunt() && !self.board.rulings.is_default(rulings::STUNT_CRITICALS)
    }

    /// Whether an action that is not a stunt earns the optional effect of a natural 20.
    pub(super) fn is_natural_20(
        &self,
        ship: ShipId,
        action: Action,
        roll: CheckOutcome,
        referee: &mut Referee<impl Roller>,
    ) -> bool {
        if !roll.success || roll.die != 20 || action.row().natural_20.is_empty() {
            return false;
        }
        self.board.rulings.log_use(rulings::CREW_CRITICALS, referee);
        if self.has_crew_criticals() {
            referee.note(|| Event::Natural20 { ship, action });
        }
        self.has_crew_criticals()
    }

    /// Rolls an action's check, and uses up whatever helped it.
    pub(super) fn roll(
        &mut self,
        assignment: Assignment,
        check: &Check,
        referee: &mut Referee<impl Roller>,
    ) -> CheckOutcome {
        self.use_help(assignment, assignment.stat());
        self.board.pieces[assignment.ship].modifiers.spend_roll(check.name);
        if let Some(effect) = assignment.action.prepared_by() {
            self.use_up(assignment.ship, effect);
        }
        referee.check(check, self.board.rulings)
    }

    /// Uses up the computer's node, the help of the other crew and the GM's modifiers to `stat`.
    pub(super) fn use_help(&mut self, Assignment { ship, member, computer, .. }: Assignment, stat: Stat) {
        if computer && self.nodes(ship) > 0 {
            self.ships[ship].round.nodes += 1;
            self.use_up(ship, Action::Prioritize.success(Subject::Member(member)));
        } else if self.hacking_penalty(ship) < 0 {
            self.ships[ship].round.nodes += 1;
        }
        for (help, ..) in helps(member) {
            if self.has(ship, help) {
                self.ships[ship].effects.remove(|effect| effect == help);
            }
        }
        self.board.pieces[ship].modifiers.spend(stat);
    }

    /// Adds the GM's modifiers to a check that is no part of an action, and uses them up.
    pub(super) fn spend_on(&mut self, ship: ShipId, roll: &RollName, bonus: Bonus) -> Bonus {
        let stat = match roll {
            rolls::PILOTING | rolls::HAZARD => Stat::Piloting,
            rolls::GUNNERY => Stat::Attack,
            _ => Stat::Check,
        };
        let modifiers = &mut self.board.pieces[ship].modifiers;
        let bonus = modifiers.onto_roll(roll, modifiers.onto(stat, bonus));
        modifiers.spend(stat);
        modifiers.spend_roll(roll);
        bonus
    }
}

/// Each effect that helps one check of a crew member's, with what it adds and its name in the working.
#[inline]
fn helps(member: MemberId) -> [(Effect, i32, &'static str); 4] {
    [
        (Effect::Demanded(member), 4, "captain's demand"),
        (Effect::Encouraged(member), 2, "encouraged"),
        (Action::Encourage.critical(Subject::Member(member)), 2, "natural 20 on the encouragement"),
        (Action::RangeFinding.success(Subject::Member(member)), 1, "range finding"),
    ]
}

impl Action {
    /// The chief mate's natural 20 that lets this action's next check be rolled twice.
    fn prepared_by(self) -> Option<Effect> {
        match self {
            Self::Divert => Some(Self::PanelAccess.critical(Subject::Whole)),
            Self::Scan => Some(Self::Realignment.critical(Subject::Whole)),
            _ => None,
        }
    }
}

impl Assignment {
    /// Which kind of the GM's modifiers its check takes.
    fn stat(self) -> Stat {
        match self.action.role() {
            Some(Role::Pilot) => Stat::Piloting,
            Some(Role::Gunner) => Stat::Attack,
            _ => Stat::Check,
        }
    }
}
