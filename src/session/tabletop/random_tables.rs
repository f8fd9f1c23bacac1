//! Fights that are played by doing what people are asked, with early orders, restarts and undos in between.

use super::tests::{PARTY, gm, open, player};
use super::*;
use crate::dice::Seeded;
use crate::files::{Amendment, Revision, Setting, ShipAmendment};
use crate::rules::{GameName, MemberId, ShipId};
use crate::show::Line;
use crate::show::working::needs;

const ROUNDS: u32 = 3;
const MOST_ANSWERS: usize = 2000;

/// What somebody does in answer to a question.
#[derive(Clone, Debug)]
enum Answer {
    Send(Command),
    Pass(Post),
    Die(i32),
}

fn pick<T>(luck: &mut Seeded, mut all: Vec<T>) -> Option<T> {
    (!all.is_empty()).then(|| all.swap_remove(luck.below(all.len() as u32) as usize))
}

impl Tabletop {
    fn take(&mut self, person: &Person, answer: &Answer) -> Result<()> {
        match *answer {
            Answer::Send(ref command) => self.send(person, command.clone()),
            Answer::Pass(post) => self.pass(person, post, self.fight.revisions().now),
            Answer::Die(_) if self.wanted.is_none() => Err(stale()),
            Answer::Die(natural) => self.give_die(person, &natural.to_string()),
        }
    }

    /// The party's log from a step on, and then what it is told of the roll that is open.
    fn partys_log(&self, since: usize) -> Vec<Line> {
        let mut log = self.fight.lines(since..self.fight.steps_done(), player(PARTY, 0).viewer());
        let own_die = self.wanted_die().filter(|die| die.roller.access == Access::Side(PARTY));
        log.extend(own_die.into_iter().flat_map(|die| die.prompt.so_far.clone()));
        log
    }

    /// All else that the party's pages are drawn from, and its refusals of some orders.
    fn partys_view(&self, orders: &[ShipOrder]) -> Vec<String> {
        let person = player(PARTY, 0);
        let scene = self.fight.scene(person.viewer());
        let own_die = self.wanted_die().filter(|die| die.roller.access == person.access);
        let mut view = vec![format!("{:?}", (&scene.question, own_die.map(|die| die.prompt.stakes())))];
        for ship in &scene.ships {
            let condition = ship.condition.as_ref().map(|it| (&it.figures, &it.lasting));
            view.push(format!("{:?}", (&ship.name, ship.pose, ship.status, condition, &ship.statistics)));
            let stations = MemberId::all(&self.fight.stations(ship.id)).map(Some).chain([None]).collect::<Vec<_>>();
            let stations = stations.into_iter().filter(|_| ship.side == PARTY);
            for offer in stations.flat_map(|station| scene.choices.offers(ship.id, station)) {
                let told = |it: &crate::show::offers::Choice| (it.label.clone(), it.check.as_ref().map(needs));
                view.push(format!("{:?}", offer.choices.map(|choices| Vec::from_iter(choices.iter().map(told)))));
            }
        }
        let refusal = |&order: &ShipOrder| self.fight.check_order(order, person.viewer()).map_err(|it| it.to_string());
        view.extend(orders.iter().map(|order| format!("{:?}", refusal(order))));
        view
    }

    /// Puts the prize in the party's way with its shields down, so that three rounds are enough to board it.
    fn come_alongside(&mut self, luck: &mut Seeded) {
        let lines = [
            "place Barge 0 3 south",
            "set Barge forward=0 port=0 starboard=0 aft=0 casualties=3 crew.pilot.piloting=0",
        ];
        let rulings = ["ruling deck-fight=pause", "ruling prize=changes-sides", "ruling crew-criticals=on"];
        for line in lines.into_iter().chain(rulings.into_iter().filter(|_| luck.below(3) == 0)) {
            self.say(&gm(), line).unwrap();
        }
    }

    /// Gives the enemy's ships figures, and a ship that has yet to arrive, which the party cannot know of.
    fn hide(&mut self, [figure, dice, late]: [&str; 3]) {
        let board = self.fight.board().clone();
        let is_starfinder = self.fight.game() == GameName::Starfinder;
        for ship in board.ids().filter(|&ship| is_starfinder && board.pieces[ship].side != PARTY) {
            let figures = ["ac", "tl", "tier", "ct", "security"].map(|key| Setting::new(key, figure));
            let changes = figures.into_iter().chain([Setting::new("weapons.1.damage", dice)]).map(Revision::To);
            self.send(&gm(), Command::Amend(Amendment::Ship(ship, ShipAmendment::Set(changes.collect())))).unwrap();
        }
        let side = &board.sides[SideId(1)];
        self.say(&gm(), &format!("add {late} name=Late side='{side}' hex=[40,{figure}] facing=n arrives=9")).unwrap();
    }
}

struct RandomTable {
    table: Tabletop,
    /// The same fight with other hidden figures, until a die tells the two apart.
    twin: Option<Tabletop>,
    luck: Seeded,
    /// How many steps were done when play began.
    first_step: usize,
    /// How many dice have been typed and not yet seen in a step.
    typed: usize,
    /// The party's latest orders, which are tried again to see how they are refused.
    orders: Vec<ShipOrder>,
}

impl RandomTable {
    fn new(seed: u64) -> Self {
        let mut luck = Seeded::new(seed);
        let example = ["toll-gate", "ore-run", "blockade", "patrol", "prize"][seed as usize % 5];
        let mut table = open(example, seed);
        if example == "prize" {
            table.come_alongside(&mut luck);
        }
        let (board, devices, bot) = (table.fight.board().clone(), 1 + luck.below(6), luck.below(2) == 0);
        for device in 0..devices as usize {
            let ship = ShipId(luck.below(board.pieces.len() as u32) as usize);
            let person = player(board.pieces[ship].side, device);
            for _ in 0..luck.below(3) {
                let member = MemberId(luck.below(table.fight.stations(ship).len() as u32) as usize);
                table.claim(&person, Post { ship, member }, |_| Ok(())).ok();
            }
            table.set_own_dice(&person, luck.below(2) == 0);
        }
        table.set_own_dice(&gm(), luck.below(4) == 0);
        // A bot knows its own ship, and so would play the twins differently.
        let twin = (!bot).then(|| {
            let late = if table.fight.game() == GameName::Starfinder { ["skua", "hulk"] } else { ["wasp", "galleon"] };
            let mut twin = table.restarted();
            table.hide(["14", "2d4", late[0]]);
            twin.hide(["15", "2d6", late[1]]);
            twin
        });
        table.seat_bot(SideId(1), bot.then(Bot::default)).unwrap();
        Self { first_step: table.fight.steps_done(), table, twin, luck, typed: 0, orders: Vec::new() }
    }

    /// A restart, or a note that is undone, changes nothing that anybody is asked or has queued.
    fn disturb(&mut self) {
        let state = |table: &Tabletop| {
            let die = table.wanted_die().map(|die| (die.prompt.question(), die.number));
            (table.questions(), table.queue.held.clone(), table.queue.passed.clone(), die, table.fight.steps_done())
        };
        let restarts = self.luck.below(4) == 0;
        for table in [&mut self.table].into_iter().chain(&mut self.twin) {
            let before = state(table);
            if restarts {
                *table = table.restarted();
            } else if !table.fight.can_redo() {
                table.say(&gm(), "note meanwhile").unwrap();
                table.send(&gm(), Command::Undo(Some(1))).unwrap();
            }
            assert_eq!(state(table), before);
        }
    }

    /// A player presses any button of their station, whether or not they are asked.
    fn order_unasked(&mut self) {
        let Some(Claim { post, device }) = pick(&mut self.luck, self.table.claims.clone()) else { return };
        let person = Person { access: Access::Side(self.table.fight.board().pieces[post.ship].side), device };
        let offers = self.table.fight.scene(person.viewer()).choices.offers(post.ship, Some(post.member));
        let choices = offers.into_iter().flat_map(|offer| offer.choices.unwrap_or_default());
        let Some(choice) = pick(&mut self.luck, choices.collect()) else { return };
        self.try_answer(&person, &Answer::Send(choice.order.into())).ok();
    }

    /// The GM takes back the last step. It gives how many steps are left.
    fn undo(&mut self) -> usize {
        for table in [&mut self.table].into_iter().chain(&mut self.twin) {
            table.send(&gm(), Command::Undo(None)).unwrap();
        }
        self.table.fight.steps_done()
    }

    fn choose(&mut self, person: &Person, about: Matter) -> Answer {
        let table = &mut self.table;
        let (ship, post) = match about {
            Matter::Bots | Matter::Pause => return Answer::Send(Command::Next(Vec::new())),
            Matter::Die(_) => {
                let dice = table.wanted_die().unwrap().prompt.ask.dice.bare();
                return Answer::Die(dice.least() + self.luck.below((dice.most() - dice.least() + 1) as u32) as i32);
            }
            Matter::StepIn(post) => return Answer::Pass(post),
            Matter::Station(post) => (post.ship, Some(post)),
            Matter::Crew(ship) => (ship, None),
        };
        let role = post.map(|post| table.fight.stations(ship)[post.member].role.into());
        let hint = table.hint(person, &BotTask { ship: Some(ship), role }).map(|hint| hint.choice);
        let is_own = |order| table.fight.actor(order).is_ok_and(|actor| table.may_act(person, ship, actor));
        match (hint, post.filter(|&post| table.may_pass(post))) {
            (Ok(Choice::Order(order)), _) if is_own(order) && self.luck.below(5) > 0 => Answer::Send(order.into()),
            (_, Some(post)) => Answer::Pass(post),
            _ => {
                // What is left is a move or an answer that must be given, or else the end of the ship's phase.
                let orders =
                    table.fight.orders(person.viewer()).into_iter().filter_map(|listed| match listed.command {
                        Command::Order(order, _) => Some(order),
                        _ => None,
                    });
                let wanted = post.map_or(Actor::Crew, |post| Actor::Station(post.member));
                let own = orders.filter(|&order| table.fight.actor(order).is_ok_and(|actor| actor == wanted));
                let done = table.fight.pass_order(ship).filter(|_| table.fight.waiting().is_some_and(|it| it.optional));
                let order = done.into_iter().chain(own).next().expect("somebody is asked, and has no order to give");
                Answer::Send(order.into())
            }
        }
    }

    fn answer(&mut self, Question { of, about }: Question) {
        let person = match of {
            Asked::Gm => gm(),
            Asked::Player(person) => person,
            Asked::Side(side) => player(side, 99),
        };
        let answer = self.choose(&person, about);
        self.try_answer(&person, &answer).unwrap_or_else(|error| panic!("{answer:?} was refused: {error}"));
    }

    fn try_answer(&mut self, person: &Person, answer: &Answer) -> Result<()> {
        // Only a mishap from now on can excuse an order that is gone.
        self.table.queue.mishaps.clear();
        let (held, since) = (self.table.queue.held.clone(), self.table.fight.steps_done());
        self.table.take(person, answer)?;
        self.typed += usize::from(matches!(answer, Answer::Die(_)));
        self.check_orders(held, person, answer, since);
        self.check_twin(person, answer, since);
        Ok(())
    }

    /// An order that was accepted still waits, or is being rolled for, or has made a step, or its sender has been told why not.
    fn check_orders(&self, held: Vec<Held>, person: &Person, answer: &Answer, since: usize) {
        let Tabletop { queue, fight, .. } = &self.table;
        let sent = match *answer {
            Answer::Send(Command::Order(order, _)) if Some(order) != fight.pass_order(order.ship) => Some(order),
            _ => None,
        };
        let latest = queue.held.last().filter(|latest| Some(latest.order) == sent);
        let is_replaced =
            |held: &Held| latest.is_some_and(|it| (it.order.ship, it.station) == (held.order.ship, held.station));
        let accepted = held
            .into_iter()
            .filter(|held| !is_replaced(held))
            .map(|held| (held.order, held.sender))
            .chain(sent.map(|it| (it, person.clone())));
        let gone = accepted.filter(|(order, sender)| {
            !queue.held.iter().any(|held| held.order == *order)
                && !self.table.is_rolling_for(sender, *order)
                && !queue.mishaps.iter().any(|(device, _)| *device == sender.device)
        });
        assert!(gone.count() <= fight.steps_done() - since, "an order was lost");
    }

    fn check_twin(&mut self, person: &Person, answer: &Answer, since: usize) {
        let Some(mut twin) = self.twin.take() else { return };
        let is_partys = person.access == Access::Side(PARTY);
        // The enemy knows its own figures, and its secret dice may have left it other choices in the twin.
        if let Err(error) = twin.take(person, answer) {
            return assert!(!is_partys, "only the twin refuses {answer:?}: {error}");
        }
        if let (Answer::Send(Command::Order(order, _)), true) = (answer, is_partys) {
            self.orders.insert(0, *order);
            self.orders.truncate(4);
        }
        let [log, twins] = [&self.table, &twin].map(|table| table.partys_log(since));
        if log != twins {
            // Where one side is still being asked for dice, the other may have rolled all of its own.
            let is_rolling = [&self.table, &twin].iter().any(|table| table.wanted.is_some());
            let same = log.iter().zip(&twins).take_while(|(line, twins)| line == twins).count();
            let has_die = |line: &Line| ["check", "contest", "weapon_damage", "collision"].contains(&&*line.kind);
            return assert!(is_rolling || log.iter().take(same + 1).any(has_die), "{log:#?} and {twins:#?}");
        }
        if self.table.questions() == twin.questions() {
            assert_eq!(self.table.partys_view(&self.orders), twin.partys_view(&self.orders));
            self.twin = Some(twin);
        }
    }

    /// Each typed die is in a step, and marked as typed, once nothing is left open.
    fn check_typed_dice(&mut self, since: usize) -> usize {
        if self.table.wanted_die().is_some() {
            return since;
        }
        let steps = since..self.table.fight.steps_done();
        let marked: usize = steps.map(|step| self.table.fight.step_story(step, GM).own_dice).sum();
        assert_eq!(marked, std::mem::take(&mut self.typed), "a typed die was lost");
        self.table.fight.steps_done()
    }

    /// Gives how many answers were given, and after how many of them the twins were still alike.
    fn play(&mut self) -> [usize; 2] {
        let (mut checked, mut alike) = (0, 0);
        for answers in 0..MOST_ANSWERS {
            while self.table.bots_are_due() && self.table.fight.board().round <= ROUNDS {
                self.table.settle();
            }
            if self.table.fight.waiting().is_none() || self.table.fight.board().round > ROUNDS {
                return [answers, alike];
            }
            match self.luck.below(40) {
                0..5 => self.disturb(),
                5..10 => self.order_unasked(),
                10 if self.table.wanted.is_none() && self.table.fight.steps_done() > self.first_step => {
                    checked = self.undo();
                }
                _ => {
                    let question = pick(&mut self.luck, self.table.questions()).expect("nobody is asked");
                    self.answer(question);
                }
            }
            checked = self.check_typed_dice(checked);
            alike += usize::from(self.twin.is_some());
        }
        panic!("the fight is stuck at {:?}", self.table.questions());
    }
}

/// `RAMJAM_TABLES` gives another range of fights, such as `0..20000`.
#[test]
fn somebody_is_always_asked_nothing_is_lost_and_hidden_figures_show_only_through_dice() {
    let fights = std::env::var("RAMJAM_TABLES").unwrap_or("0..24".into());
    let (first, end) = fights.split_once("..").unwrap();
    let (mut answers, mut alike, mut failed) = (0, 0, Vec::new());
    for seed in first.parse().unwrap()..end.parse().unwrap() {
        match std::panic::catch_unwind(|| RandomTable::new(seed).play()) {
            Ok([more, more_alike]) => (answers, alike) = (answers + more, alike + more_alike),
            Err(_) => failed.push(seed),
        }
    }
    println!("{answers} answers, and twins were compared after {alike} of them");
    assert!(failed.is_empty(), "these fights failed: {failed:?}");
    assert!(alike > 0, "no twins were compared");
}
