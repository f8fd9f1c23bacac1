//! Reads Starfinder's orders.

use tinyvec::ArrayVec;

use super::verb::{Other, Verb};
use crate::files::choice::unknown;
use crate::files::values::number;
use crate::files::{Error, OrderSyntax, Result, Sentence, fail, read_modifier};
use crate::hex::Facing;
use crate::rules::starfinder::{
    Action, Aim, CrewAction, CrewArguments, Critical, Fight, Form, FreeAttack, GmCheck, Label, MOST_COMPLEMENT,
    MemberId, Mount, Move, MoveArguments, Order, Phase, Power, Quadrant, Quadrants, Reward, ShieldShare, ShieldShift,
    Skill, Staffing, System, Timing, Volley, VolleyArguments,
};
use crate::rules::{Modifier, ShipId, SideId, Step, WeaponId};
use crate::words::{Words, same, words};

words! {
    StandingOrder, "standing order" { Best = "best", Hold = "hold" }
}

impl OrderSyntax for Fight {
    type Verb = Verb;

    fn read_order(&self, ship: ShipId, verb: Verb, words: &mut Sentence) -> Result<Order> {
        let mut reader = Reader { fight: self, ship, words };
        match verb {
            Verb::Action(action) => reader.action(action),
            Verb::Other(other) => reader.other(other),
        }
    }

    fn verb(order: &Order) -> Verb {
        match *order {
            Order::Move(Move::Glance(..), _) => Verb::Other(Other::Glance),
            Order::Move(way, _) => Verb::Action(way.action()),
            Order::CrewAction(order, _) => Verb::Action(order.action),
            Order::Volley(volley, _) => Verb::Action(volley.action()),
            Order::Fire(_) => Verb::Other(Other::Fire),
            Order::Again => Verb::Other(Other::Again),
            Order::Pass => Verb::Other(Other::Pass),
            Order::Role(..) => Verb::Other(Other::Role),
            Order::Haul(..) => Verb::Other(Other::Haul),
            Order::FreeAttack(_) => Verb::Other(Other::FreeAttack),
            Order::Reveal(_) => Verb::Other(Other::Reveal),
            Order::Decloak => Verb::Other(Other::Decloak),
            Order::Creep(_) => Verb::Other(Other::Creep),
            Order::Lift => Verb::Other(Other::Lift),
            Order::Takes(..) => Verb::Other(Other::Takes),
            Order::GmCheck(_) => Verb::Other(Other::Check),
            Order::Deck(_) => Verb::Other(Other::Deck),
        }
    }

    fn write_order(&self, ship: ShipId, order: &Order) -> String {
        super::written::order(self, ship, order)
    }
}

/// The GM's check, from words that have been typed or filled in.
pub fn gm_check(
    member: MemberId,
    skill: String,
    bonus: Option<i32>,
    dc: i32,
    reward: Option<Modifier>,
) -> Result<GmCheck> {
    let label = |text: String, field| Label::try_from(text).map_err(|why| Error::new(why).with_field(field));
    let reward =
        reward.map(|it| label(it.label, "label").map(|label| Reward { stat: it.stat, amount: it.amount, label }));
    Ok(GmCheck { member, skill: label(skill, "skill")?, bonus, dc, reward: reward.transpose()? })
}

struct Reader<'a> {
    fight: &'a Fight,
    ship: ShipId,
    words: &'a mut Sentence,
}

impl Reader<'_> {
    fn other(&mut self, verb: Other) -> Result<Order> {
        let (fight, board) = (self.fight, &self.fight.board);
        Ok(match verb {
            Other::Glance => {
                let staffing = self.staffing();
                Order::Move(Move::Glance(self.words.ship(fight)?, self.words.path()?), staffing)
            }
            Other::Fire => Order::Fire(self.words.peek().is_some().then(|| self.foe()).transpose()?),
            Other::Again => Order::Again,
            Other::Pass => Order::Pass,
            Other::Role => Order::Role(self.member()?, self.words.word()?),
            Other::Haul => Order::Haul(self.words.ship(fight)?, self.words.word()?),
            Other::FreeAttack => Order::FreeAttack(match self.words.maybe() {
                Some(StandingOrder::Best) => FreeAttack::Best,
                Some(StandingOrder::Hold) => FreeAttack::Hold,
                None => FreeAttack::With(self.weapon()?),
            }),
            Other::Reveal if self.words.peek().is_none() && board.sides.len() == 2 => {
                Order::Reveal(SideId(1 - board.pieces[self.ship].side.0))
            }
            Other::Reveal => {
                self.words.skip("to");
                Order::Reveal(SideId(self.words.name("side", board.sides.iter().map(String::as_str))?))
            }
            Other::Decloak => Order::Decloak,
            Other::Creep => Order::Creep(self.words.path()?),
            Other::Lift => Order::Lift,
            Other::Takes => Order::Takes(self.words.damage()?, self.words.word()?),
            Other::Check => Order::GmCheck(self.gm_check()?),
            Other::Deck => Order::Deck(self.words.word()?),
        })
    }

    /// Reads `MEMBER SKILL [+N] dc N [MODIFIER]`.
    fn gm_check(&mut self) -> Result<GmCheck> {
        let member = self.member()?;
        let is_signed = |word: &&str| word.starts_with(['+', '-', '−']);
        let mut skill = vec![self.words.next("a skill")?];
        while self.words.peek().is_some_and(|word| !is_signed(&word) && !same(word, "dc")) {
            skill.push(self.words.next("a skill")?);
        }
        let bonus =
            self.words.peek().filter(is_signed).is_some().then(|| self.number("a bonus", -1000, 1000)).transpose()?;
        if !self.words.skip("dc") {
            fail!("a check needs its DC after the skill, as in \"engineering dc 15\"");
        }
        let (skill, dc) = (skill.join(" "), self.number("the DC", -1000, 1000)?);
        // Any other skill needs its bonus, so without one this is a slip of the pen.
        if bonus.is_none() {
            crate::files::word::<Skill>(&skill)
                .map_err(|error| error.about("it is given no bonus, so must be a listed skill"))?;
        }
        let reward = self.words.peek().is_some().then(|| read_modifier(&self.words.rest("a modifier")?)).transpose()?;
        gm_check(member, skill, bonus, dc, reward)
    }

    fn number(&mut self, wanted: &str, least: i32, most: i32) -> Result<i32> {
        number(&self.words.next(wanted)?, least, most)
    }

    fn action(&mut self, action: Action) -> Result<Order> {
        let staffing = self.staffing();
        Ok(match action.row().form {
            Form::Crew(arguments) => Order::CrewAction(self.crew_action(action, arguments)?, staffing),
            Form::Move(arguments, _) => Order::Move(self.way(arguments)?, staffing),
            Form::Volley(arguments, _) => Order::Volley(self.volley(arguments)?, staffing),
        })
    }

    fn crew_action(&mut self, action: Action, arguments: CrewArguments) -> Result<CrewAction> {
        Ok(match arguments {
            CrewArguments::Nothing if action.row().timing == Timing::BeforeMove && self.words.peek().is_some() => {
                fail!("{action} takes no path: it is rolled first, and then the ship is told to fly")
            }
            CrewArguments::Nothing => action.alone(),
            CrewArguments::Member => action.helping(self.member()?),
            CrewArguments::Enemy => action.at(self.foe()?),
            CrewArguments::EnemyOrAll | CrewArguments::DockedOrAll if self.words.peek().is_none() => action.alone(),
            CrewArguments::EnemyOrAll => action.at(self.foe()?),
            CrewArguments::DockedOrAll => action.at(self.words.ship(self.fight)?),
            CrewArguments::EnemyAndBoarders => {
                let is_number = self.words.clone().ship(self.fight).is_err()
                    && self.words.peek().is_some_and(|it| it.parse::<i32>().is_ok());
                let target = self.only_foe().filter(|_| is_number).map_or_else(|| self.foe(), Ok)?;
                let boarders = self.words.peek().is_some().then(|| self.number("how many board", 1, MOST_COMPLEMENT));
                CrewAction { boarders: boarders.transpose()?, ..action.at(target) }
            }
            CrewArguments::Weapon => action.with_weapon(self.weapon()?),
            CrewArguments::EnemyAndPhases => {
                let order =
                    action.at_in_phase(self.foe_before::<Phase>()?, self.words.maybe().unwrap_or(Phase::Gunnery));
                CrewAction { second_phase: self.words.maybe(), ..order }
            }
            CrewArguments::EnemyAndSystem => match (self.foe_before::<Critical>()?, self.words.word()?) {
                (_, Critical::Crew) => fail!("the crew is not a system that can be targeted"),
                (target, system) => action.at_system(target, system),
            },
            CrewArguments::Phase => action.in_phase(self.words.word()?),
            CrewArguments::Power => {
                self.words.skip("to");
                let power = self.words.word()?;
                self.words.skip("and");
                let second_power = self.words.maybe();
                if second_power == Some(power) {
                    fail!("no system can have the power twice");
                }
                let shields = [Some(power), second_power].contains(&Some(Power::Shields));
                CrewAction {
                    second_power,
                    ..action.powering(power, if shields { self.share()? } else { ShieldShare::Weakest })
                }
            }
            CrewArguments::ThreePowers => {
                let chosen: [Power; 3] = [self.words.word()?, self.words.word()?, self.words.word()?];
                match Vec::from_iter(Power::ALL.iter().filter(|power| !chosen.contains(power)))[..] {
                    [&Power::Shields] => action.powering_all_but(Power::Shields, ShieldShare::Weakest),
                    [&left_out] => action.powering_all_but(left_out, self.share()?),
                    _ => fail!("{action} takes three different systems"),
                }
            }
            CrewArguments::System => action.on(self.system()?),
            CrewArguments::SystemAndHaste => {
                let quickly = self.words.take_last([((), "quickly")].into_iter()).is_some();
                CrewAction { quickly, ..action.on(self.system()?) }
            }
            CrewArguments::Shift => action.shifting(self.shift()?),
        })
    }

    fn way(&mut self, arguments: MoveArguments) -> Result<Move> {
        Ok(match arguments {
            MoveArguments::Path(way) => way(self.words.path()?),
            MoveArguments::ShipAndPath(way) => way(self.words.ship(self.fight)?, self.words.path()?),
            MoveArguments::Hexes(step, way) => way(self.hexes(step)?),
            MoveArguments::BeamAndHexes => Move::Slide(self.words.word()?, self.hexes(Step::Forward)?),
            MoveArguments::Facing => {
                let facing: Facing = self.words.word()?;
                Move::TurnInPlace((facing as i32 - self.fight.board.pose(self.ship).facing as i32).rem_euclid(6))
            }
        })
    }

    fn volley(&mut self, arguments: VolleyArguments) -> Result<Volley> {
        Ok(match arguments {
            VolleyArguments::OneWeapon(volley) => volley(self.aim()?),
            VolleyArguments::TwoWeapons(volley) => {
                let first = self.aim()?;
                volley([first, if self.words.skip("and") { self.aim()? } else { Aim::at(first.target) }])
            }
            VolleyArguments::WholeArc => {
                let (arc, target, mut others) = (self.words.word()?, self.foe()?, ArrayVec::new());
                while self.words.skip("and") {
                    if others.try_push(self.aim()?).is_some() {
                        fail!("at most {} of a broadside's weapons can be aimed one by one", others.capacity());
                    }
                }
                Volley::Broadside(arc, target, others)
            }
        })
    }

    /// Takes `by MEMBER` and `with computer` off the end of the order. Either may come first.
    fn staffing(&mut self) -> Staffing {
        let computer = |words: &mut Sentence| {
            words.take_last(["with computer", "computer", "+computer"].into_iter().map(|it| ((), it))).is_some()
        };
        let names: Vec<_> = self.members().into_iter().map(|(member, name)| (member, format!("by {name}"))).collect();
        let last = computer(self.words);
        let by = self.words.take_last(names.iter().map(|(member, name)| (*member, name.as_str())));
        Staffing { by, computer: last || computer(self.words) }
    }

    /// Every way to name one of the crew: first what each is called, and then each spelling of their roles.
    fn members(&self) -> Vec<(MemberId, String)> {
        let design = &self.fight.ships[self.ship].design;
        let roles = MemberId::enumerate(&design.crew);
        let roles = roles.flat_map(|(member, it)| it.role.spellings().iter().map(move |&role| (member, role.into())));
        MemberId::all(&design.crew).map(|member| (member, design.called(member))).chain(roles).collect()
    }

    fn member(&mut self) -> Result<MemberId> {
        let names = self.members();
        let names = names.iter().map(|(member, name)| (*member, name.as_str()));
        let called = names.clone().take(self.fight.ships[self.ship].design.crew.len()).map(|(_, name)| name);
        match self.words.take_longest(names) {
            Some(member) => Ok(member),
            None => {
                let error = unknown("crew member", &self.words.next("one of the crew")?, called);
                Err(error.about(&self.fight.ships[self.ship].design.name))
            }
        }
    }

    /// A ship, which may be left out where there is one enemy.
    fn foe(&mut self) -> Result<ShipId> {
        self.words.skip("at");
        match self.only_foe() {
            Some(foe) if self.words.peek().is_none_or(|word| ["into", "and"].contains(&&*word.to_lowercase())) => {
                Ok(foe)
            }
            _ => self.words.ship(self.fight),
        }
    }

    /// The same, where a `W` comes next if the ship is left out.
    fn foe_before<W: Words>(&mut self) -> Result<ShipId> {
        let left_out =
            self.words.clone().ship_in_full(self.fight).is_err() && self.words.clone().maybe::<W>().is_some();
        self.only_foe().filter(|_| left_out).map_or_else(|| self.foe(), Ok)
    }

    fn only_foe(&self) -> Option<ShipId> {
        let mut foes = self.fight.foes(self.ship);
        foes.next().filter(|_| foes.next().is_none())
    }

    /// Reads `[ARC] NAME`. The arc tells apart two weapons that have the same name.
    fn weapon(&mut self) -> Result<WeaponId> {
        let weapons = &self.fight.ships[self.ship].design.weapons;
        let names = || weapons.iter().map(|weapon| weapon.name.as_str());
        if let Some(weapon) = self.words.take_longest(WeaponId::all(weapons).zip(names())) {
            return Ok(weapon);
        }
        let mount: Option<Mount> = self.words.maybe();
        let mounted = || {
            WeaponId::all(weapons).zip(names()).filter(|&(at, _)| mount.is_none_or(|mount| weapons[at].mount == mount))
        };
        // Part of a name will do, where only one name has it: "missile".
        let typed = self.words.peek().unwrap_or_default().to_owned();
        let mut having = mounted().filter(|(_, name)| name.split(' ').any(|word| same(word, &typed)));
        if self.words.clone().take_longest(mounted()).is_none()
            && let Some((weapon, name)) = having.next()
            && having.all(|(_, other)| other == name)
        {
            while name.split(' ').any(|word| self.words.skip(word)) {}
            return Ok(weapon);
        }
        let at = self.words.name("weapon", mounted().map(|(_, name)| name))?;
        Ok(mounted().nth(at).map_or(WeaponId(0), |(weapon, _)| weapon))
    }

    fn aim(&mut self) -> Result<Aim> {
        let (fight, rest) = (self.fight, self.words.clone());
        let is_weapon = || Reader { words: &mut rest.clone(), fight, ship: self.ship }.weapon().is_ok();
        let is_ship = rest.clone().ship_in_full(fight).is_ok() || rest.clone().ship(fight).is_ok() && !is_weapon();
        let unarmed = rest.peek().is_none() || self.words.skip("at") || is_ship;
        let weapon = (!unarmed).then(|| self.weapon()).transpose()?;
        Ok(Aim { weapon, target: self.foe()?, into: self.words.skip("into").then(|| self.words.word()).transpose()? })
    }

    /// Reads a distance, as a number or as that many of the step's letter: `3` or `FFF`.
    fn hexes(&mut self, step: Step) -> Result<i32> {
        match self.words.next("a number of hexes")? {
            word if word.chars().all(|letter| Step::from_letter(letter) == Some(step)) => Ok(word.len() as i32),
            word => number(&word, 0, 100),
        }
    }

    /// Reads a system. If none is named, it is the one that works worst.
    fn system(&mut self) -> Result<System> {
        let worst = |fits: fn(&&System) -> bool| {
            let systems = System::ALL.iter().filter(fits).copied();
            systems.max_by_key(|&system| self.fight.system_state(self.ship, system)).unwrap_or_default()
        };
        match self.words.maybe() {
            Some(system) => Ok(system),
            None if self.words.peek().is_none() => Ok(worst(|_| true)),
            None if self.words.skip("weapons") => Ok(worst(|system| system.word().starts_with("weapons"))),
            None => self.words.word(),
        }
    }

    /// Reads where restored Shield Points go: nothing, one quadrant, or several quadrants each with its points.
    fn share(&mut self) -> Result<ShieldShare> {
        let mut split = Quadrants::default();
        while self.words.peek().is_some() {
            let quadrant: Quadrant = self.words.word()?;
            if self.words.peek().is_none() && split.total() == 0 {
                return Ok(ShieldShare::To(quadrant));
            }
            split[quadrant] += number(&self.words.next("that quadrant's points")?, 1, 1000)?;
        }
        Ok(if split.total() == 0 { ShieldShare::Weakest } else { ShieldShare::Split(split) })
    }

    /// Reads `FROM [to] TO [POINTS]`. With nothing or `even`, the shields are evened out.
    fn shift(&mut self) -> Result<Option<ShieldShift>> {
        if self.words.skip("even") || self.words.peek().is_none() {
            return Ok(None);
        }
        let from = self.words.word()?;
        self.words.skip("to");
        let to = self.words.word()?;
        let points = self.words.next("points").ok().map(|word| number(&word, 1, 400_000)).transpose()?;
        Ok(Some(ShieldShift { from, to, points }))
    }
}
