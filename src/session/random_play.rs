//! Random fights of both games, with a meddling GM.
//!
//! `RAMJAM_FIGHTS` sets how many there are of each game, or which: `100000`, `41..42`.

use std::io::Write;
use std::mem::discriminant;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::time::Duration;

use super::Viewer;
use super::any_fight::AnyFight;
use super::history::{Change, Play, Playable};
use super::play::{Origin, Pace};
use super::reports::Reports;
use super::scene::Scenes;
use super::story::Story;
use crate::dice::Seeded;
use crate::files::save::{Head, decode};
use crate::files::{Command, FLEET, Result, Setting, Ship, built_in, quoted};
use crate::hex::{Facing, Hex, Pose};
use crate::rules::{Away, Board, GameName, Piece, Rulings, ShipId, SideId, Stat, spelljammer, starfinder};
use crate::show::Audience;
use crate::words::Words;

/// Random ships seldom finish each other off, so the GM calls a draw after this round.
const ROUNDS: u32 = 3;
/// One fight in ten is long enough for effects to run out and for a helm to change hands.
const LONG_ROUNDS: u32 = 12;
/// A round that takes more steps than this is stuck.
const STEPS_A_ROUND: usize = 1000;
/// Reading a whole save at each step is quadratic, so one fight in so many does it. The rest read each new record.
const REOPEN_EVERY: u64 = 100;

trait Random: Playable {
    fn of(board: Board, ships: Vec<Self::Ship>) -> Self;

    fn in_bounds(ship: &Self::Ship) -> bool;
}

impl Random for starfinder::Fight {
    fn of(board: Board, ships: Vec<Self::Ship>) -> Self {
        Self::new(board, ships)
    }

    fn in_bounds(starfinder::Ship { design, now, .. }: &Self::Ship) -> bool {
        now.hull <= design.hp
            && now.shields.0.iter().all(|&points| points >= 0)
            && now.shields.total() <= design.shields.total()
            && now.incapacitated() <= design.complement()
    }
}

impl Random for spelljammer::Fight {
    fn of(board: Board, ships: Vec<Self::Ship>) -> Self {
        Self::new(board, ships)
    }

    fn in_bounds(spelljammer::Ship { design, now, .. }: &Self::Ship) -> bool {
        (0..=design.hull).contains(&now.hull)
    }
}

fn pick<'a, T>(luck: &mut Seeded, choices: &'a [T]) -> &'a T {
    &choices[luck.below(choices.len() as u32) as usize]
}

fn hex(luck: &mut Seeded) -> Hex {
    Hex::new(luck.below(5) as i32 - 2, luck.below(5) as i32 - 2)
}

/// The game's built-in ships, by file stem: whole, battered, nearly lost and, where the game has it, loaded or burning.
fn fleet<G: Random>() -> Vec<(&'static str, Ship)> {
    let ships = FLEET.iter().map(|&(stem, _)| (stem, Ship::read(&built_in(stem).unwrap()).unwrap()));
    // `add` takes only built-in ships, so the oddities go by the stem of one.
    let oddity = super::Ship::parse(include_str!("random_play/oddities.toml")).unwrap().0;
    let deflected = oddity.with(&[Setting::new("deflector", "true")]).unwrap();
    let contraption = include_str!("random_play/contraption.toml");
    let gullet =
        "gullet = { size = 'huge', damage = '2d4', emp = true, ac = 5, tl = 5, dt = 0, hole = 4, escape = 10 }";
    let creature = format!("living = true\n{gullet}\n{}", contraption.replace("large", "colossal"));
    let [contraption, creature] = [contraption, &creature].map(|text| super::Ship::parse(text).unwrap().0);
    let odd = [oddity, deflected, contraption.clone(), contraption, creature.clone(), creature];
    let ships = ships.chain(odd.map(|ship| ("gannet", ship)));
    let states = |(stem, ship): (_, Ship)| {
        let changes = [("hull", "8"), ("hull", "1"), ("loaded", "true"), ("fires", "2")];
        let changed = changes.map(|(key, value)| ship.with(&[Setting::new(key, value)]).ok());
        changed.into_iter().flatten().chain([ship]).map(move |ship| (stem, ship))
    };
    ships.filter(|(_, ship)| ship.game() == G::NAME).flat_map(states).collect()
}

/// Two to four ships of two or three sides, packed close among obstacles, under random rulings.
fn set_up<G: Random>(fleet: &[(&str, Ship)], luck: &mut Seeded) -> G {
    let mut hexes = Vec::new();
    while hexes.len() < 7 {
        hexes.extend(Some(hex(luck)).filter(|hex| !hexes.contains(hex)));
    }
    let (count, sides) = *pick(luck, &[(2, 2), (2, 2), (3, 2), (3, 3), (4, 2)]);
    let pieces = (0..count).map(|ship| Piece {
        away: match luck.below(12) {
            0 => Some(Away::Until(2)),
            1 if G::NAME == GameName::Starfinder => Some(Away::Cloaked),
            2..5 if G::NAME == GameName::Starfinder && ship >= sides => {
                Some(Away::Docked { carrier: ShipId(ship % sides), seen: false })
            }
            _ => None,
        },
        ..Piece::new(SideId(ship % sides), Pose { hex: hexes[ship], facing: *pick(luck, Facing::ALL) })
    });
    let (pieces, mut rulings) = (pieces.collect(), Rulings::default());
    G::RULINGS.iter().for_each(|ruling| rulings.set(ruling, luck.below(ruling.values.len() as u32) as usize));
    let order = (luck.below(4) == 0).then(|| (0..count).map(ShipId).collect());
    let mut board = Board::new(["red", "blue", "green"].map(String::from)[..sides].into(), pieces, order, rulings);
    board.set_obstacles(hexes.drain(4..4 + luck.below(4) as usize));
    let ships = ["Ash", "Black Yew", "Cedar", "Dogwood"].map(|name| pick(luck, fleet).1.clone().renamed(name.into()));
    G::of(board, ships.into_iter().take(count).map(|ship| G::unfile(ship).unwrap()).collect())
}

/// A listed answer to the present decision, as it is typed. Each verb is as likely as another, or moves would swamp all.
fn listed<G: Random>(fight: &G, luck: &mut Seeded) -> Option<String> {
    let (decision, mut orders, mut verbs) = (fight.decision()?, fight.legal(), Vec::new());
    for verb in orders.iter().map(discriminant) {
        verbs.extend(Some(verb).filter(|verb| !verbs.contains(verb)));
    }
    assert!(decision.optional || !verbs.is_empty(), "nothing answers {decision:?}");
    let choice = luck.below(verbs.len() as u32 + u32::from(decision.optional));
    let Some(&verb) = verbs.get(choice as usize) else { return Some("next".into()) };
    orders.retain(|order| discriminant(order) == verb);
    Some(fight.write_line(decision.ship, pick(luck, &orders)))
}

/// An order of the GM's, which may well be refused.
fn meddling<G: Random>(fight: &G, fleet: &[(&str, Ship)], luck: &mut Seeded) -> String {
    let ship = quoted(fight.name(ShipId(luck.below(fight.board().pieces.len() as u32) as usize)));
    let (Hex { q, r }, ruling, side) = (hex(luck), pick(luck, G::RULINGS), pick(luck, &["red", "blue", "grey"]));
    match luck.below(15) {
        0 => format!(
            "set {ship} {}",
            pick(
                luck,
                &["hull=0", "hull=5", "hull-=3", "ac=5", "speed=2", "weapons=[]", "casualties=4", "complement=3"]
            )
        ),
        1 => format!("place {ship} {q} {r} {}", pick(luck, Facing::ALL)),
        2 if luck.below(5) == 0 => format!("modifier {ship} clear"),
        2 => format!("modifier {ship} {}{:+} luck", pick(luck, Stat::ALL), pick(luck, &[-30, 2, 30])),
        3 => format!("ruling {}={}", ruling.name, pick(luck, ruling.values)),
        4 => format!("obstacle {} {q} {r}", pick(luck, &["add", "remove"])),
        5 => format!("add {} side={side} hex=[{q},{r}] facing=n arrives={}", pick(luck, fleet).0, 1 + luck.below(3)),
        6 => format!("{} {ship}", pick(luck, &["remove", "restore"])),
        7 => format!("side {ship} {side}"),
        8 => format!("{ship} {}", pick(luck, &["flee", "flee", "stand", "surrender"])),
        9 => format!("roll {}=1", pick(luck, &Vec::from_iter(G::ROLLS.iter().filter(|it| it.sides.is_some()))).word),
        10 => format!("undo {}", 1 + luck.below(3)),
        11 => format!("order {ship}"),
        12 => format!("{ship} takes {}", pick(luck, &["9", "9 aft", "70", "70 port"])),
        13 => format!("{ship} check pilot lore +3 dc 12 {}+2 a hunch", pick(luck, Stat::ALL)),
        _ => "redo".into(),
    }
}

fn prepare<G: Playable>(play: &Play<G>, command: &Command, line: Option<&str>) -> Result<Change<G>> {
    play.prepare(command, Origin { line, viewer: Viewer::gm(Audience::Terminal), pace: Pace::Wait, reason: None }, None)
}

fn typed<G: Playable>(play: &Play<G>, line: &str) -> Result<Change<G>> {
    prepare(play, &play.read(line)?.unwrap(), Some(line))
}

fn same_history<G: Playable>(a: &Play<G>, b: &Play<G>) -> bool {
    (a.done, &a.history, &a.fight) == (b.done, &b.history, &b.fight)
}

/// A fight that is played without a break, and a twin that knows only what its save says.
struct Twins<G: Playable> {
    live: Play<G>,
    saved: Play<G>,
    records: Vec<String>,
    reopens: bool,
}

impl<G: Random> Twins<G> {
    fn new(live: Play<G>, reopens: bool) -> Self {
        let records = live.whole_save().unwrap().split_off(1);
        let saved = Play::reopen(&Head::new(G::NAME, live.seed), &mut records.iter().cloned()).unwrap();
        Self { live, saved, records, reopens }
    }

    fn order(&mut self, line: &str) -> Result<()> {
        let change = typed(&self.live, line)?;
        if self.reopens {
            let own = typed(&self.saved, line).unwrap();
            self.records.push(self.saved.record(&own).unwrap());
            self.saved = Play::reopen(&Head::new(G::NAME, self.live.seed), &mut self.records.iter().cloned()).unwrap();
        } else {
            let record = decode(&self.live.record(&change).unwrap()).unwrap();
            self.saved.commit(self.saved.recall(record).unwrap().unwrap()).unwrap();
        }
        self.live.commit(change).unwrap();
        assert_eq!(self.saved.now(), self.live.now(), "the save lost something");
        Ok(())
    }

    /// Undoing a step restores the fight exactly, and the same order then meets the same dice.
    fn order_twice(&mut self, line: &str) {
        let before = self.live.now().clone();
        self.order(line).unwrap();
        let after = self.live.now().clone();
        for (line, expected) in [("undo", &before), ("redo", &after), ("undo", &before), (line, &after)] {
            self.order(line).unwrap();
            assert_eq!(self.live.now(), expected, "after {line}");
        }
    }

    /// An order that travels as JSON, as a button's does, does what the same order does when it is typed.
    fn compare_with_a_button(&self, luck: &mut Seeded) {
        let (fight, orders) = (&self.live.fight, self.live.fight.legal());
        let Some(decision) = fight.decision().filter(|_| !orders.is_empty()) else { return };
        let order = pick(luck, &orders);
        let typed = typed(&self.live, &fight.write_line(decision.ship, order)).unwrap();
        let sent = serde_json::from_str(&serde_json::to_string(&G::wrap(decision.ship, *order)).unwrap()).unwrap();
        let direct = prepare(&self.live, &Command::Order(sent, Vec::new()), None).unwrap();
        assert_eq!(self.live.record(&typed).unwrap(), self.live.record(&direct).unwrap());
    }

    /// Whatever a front end may ask for can be shown.
    fn look(&self, luck: &mut Seeded) {
        let side = luck.below(self.live.fight.board().sides.len() as u32) as usize;
        let viewer = Viewer {
            side: *pick(luck, &[None, Some(SideId(side))]),
            audience: *pick(luck, &[Audience::Terminal, Audience::Table]),
        };
        assert_eq!(self.live.options(viewer), self.saved.options(viewer));
        assert_eq!(self.live.markdown(viewer), self.saved.markdown(viewer));
        assert_eq!(self.live.standing(viewer), self.saved.standing(viewer));
        assert!(self.live.events(0..self.live.done, viewer).eq(self.saved.events(0..self.saved.done, viewer)));
        assert_eq!(self.live.scene(viewer).question, self.saved.scene(viewer).question);
        for step in 0..self.live.done {
            assert_eq!(self.live.step_story(step, viewer).headlines, self.saved.step_story(step, viewer).headlines);
        }
    }
}

/// Plays one fight, and writes its orders down as it goes.
fn fight<G: Random>(seed: u64, fleet: &[(&str, Ship)], orders: &mut Vec<String>) {
    let luck = &mut Seeded::new(!seed);
    let live = Play::begin(set_up::<G>(fleet, luck), Vec::new(), seed, "", None).unwrap();
    let (mut twins, meddles) = (Twins::new(live, seed.is_multiple_of(REOPEN_EVERY)), luck.below(2) == 0);
    while let Some(mut line) = listed(&twins.live.fight, luck) {
        let round = twins.live.fight.board().round;
        assert!(twins.live.done < STEPS_A_ROUND * round as usize, "the fight is stuck");
        let by_gm = meddles && luck.below(6) == 0;
        if by_gm {
            line = meddling(&twins.live.fight, fleet, luck);
        } else if round > if seed % 10 == 9 { LONG_ROUNDS } else { ROUNDS } {
            line = "end draw".into();
        }
        orders.push(line.clone());
        match luck.below(20) {
            _ if by_gm => drop(twins.order(&line)),
            0 => twins.order_twice(&line),
            _ => twins.order(&line).unwrap_or_else(|error| panic!("a listed order was refused: {error}")),
        }
        let fight = &twins.live.fight;
        fight.board().ids().for_each(|id| assert!(G::in_bounds(fight.ship(id)), "{:?}", fight.file(id)));
        if luck.below(50) == 0 {
            twins.look(luck);
            twins.compare_with_a_button(luck);
        }
    }
    assert!(twins.live.fight.board().ending.is_some(), "the fight waits for nobody, and has not ended");
    assert!(same_history(&twins.live, &twins.saved), "the twins' histories differ");
    let copy =
        Play::reopen(&Head::new(G::NAME, seed), &mut twins.live.whole_save().unwrap().into_iter().skip(1)).unwrap();
    assert!(same_history(&copy, &twins.live), "a save made at the end lost something");
}

/// Ends the run unless what it returns is dropped in time, since a rule that loops for ever cannot be caught.
fn watchdog(fight: String) -> Sender<()> {
    let (leash, dropped) = channel();
    std::thread::spawn(move || {
        if dropped.recv_timeout(Duration::from_secs(120)) == Err(RecvTimeoutError::Timeout) {
            // The test harness would hold back an `eprintln!`.
            let _ = writeln!(std::io::stderr(), "{fight} hangs");
            std::process::exit(101);
        }
    });
    leash
}

fn fights<G: Random>() {
    let wanted = std::env::var("RAMJAM_FIGHTS").unwrap_or("40".into());
    let range: [_; 2] = wanted.split_once("..").unwrap_or(("0", &wanted)).into();
    let [first, end] = range.map(|seed| seed.parse::<u64>().expect("RAMJAM_FIGHTS is N or FIRST..END"));
    let (fleet, seeds, steps) = (fleet::<G>(), AtomicU64::new(first), AtomicU64::new(0));
    let play = || {
        for seed in std::iter::repeat_with(|| seeds.fetch_add(1, Relaxed)).take_while(|&seed| seed < end) {
            let (mut orders, _watched) = (Vec::new(), watchdog(format!("{} fight {seed}", G::NAME)));
            if catch_unwind(AssertUnwindSafe(|| fight::<G>(seed, &fleet, &mut orders))).is_err() {
                seeds.store(end, Relaxed);
                panic!("in {} fight {seed}, at the last of these orders:\n{}", G::NAME, orders.join("\n"));
            }
            steps.fetch_add(orders.len() as u64, Relaxed);
        }
    };
    std::thread::scope(|scope| {
        (0..std::thread::available_parallelism().map_or(1, usize::from)).for_each(|_| drop(scope.spawn(play)));
    });
    println!("{} {} fights, {} orders", end - first, G::NAME, steps.into_inner());
}

#[test]
fn starfinder_fights_take_listed_orders_stay_in_bounds_save_undo_and_end() {
    fights::<starfinder::Fight>();
}

#[test]
fn spelljammer_fights_take_listed_orders_stay_in_bounds_save_undo_and_end() {
    fights::<spelljammer::Fight>();
}
