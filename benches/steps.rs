//! Times each step of a long 20-ship fight in both games, with and without a save, and prints a Markdown table.

use std::collections::BTreeMap;
use std::error::Error;
use std::fs;
use std::io::Write;
use std::path::Path;
use std::time::{Duration, Instant};

use ramjam::Fight;

const STEPS: usize = 10_000;
/// The steps at each end of the fight that are compared.
const END: usize = 1000;
/// A step's time is its best in so many plays, since other work on the machine only ever adds time.
const PLAYS: usize = 3;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    // The system's temporary folder may be in memory, where a sync costs nothing.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    println!("| 20 ships, {STEPS} steps | Mean | First {END} | Last {END} | Slowest | Save | Opening it |");
    println!("|---|---|---|---|---|---|---|");
    for (game, ships, hull) in [
        ("Starfinder", ["gannet", "hulk", "bighorn", "osprey"], "max.hp = 20000, hp = 20000, ct = 200"),
        ("Spelljammer", ["squid-ship", "hammership", "nautiloid", "galleon"], "max.hull = 20000, hull = 20000"),
    ] {
        let (scenario, save) = (folder.path().join("fight.toml"), folder.path().join("fight.jsonl"));
        fs::write(&scenario, (0..20).map(|number| entry(number, ships[number / 2 % 4], hull)).collect::<String>())?;
        let (orders, ending) = script(&scenario)?;
        println!("| {game} | {} | | |", cells(&time(&scenario, &orders, None)?));
        let times = time(&scenario, &orders, Some(&save))?;
        let start = Instant::now();
        let (reopened, opening) = (Fight::read(&save)?, start.elapsed());
        assert!(reopened.report().to_string() == ending, "the saved fight ended differently");
        let size = fs::metadata(&save)?.len() as f64 / 1e6;
        println!("| {game}, saved | {} | {size:.1} MB | {opening:.0?} |", cells(&times));
    }
    println!("| Appending and syncing 1 kB, with no fight | {} | | |", cells(&bare_writes(folder.path())?));
    Ok(())
}

/// What the disk alone costs.
fn bare_writes(folder: &Path) -> Result<Vec<Duration>> {
    let mut times = vec![Duration::MAX; STEPS];
    for _ in 0..PLAYS {
        let mut file = fs::File::create(folder.join("bare"))?;
        for best in &mut times {
            let start = Instant::now();
            file.write_all(&[b'x'; 1000])?;
            file.sync_data()?;
            *best = start.elapsed().min(*best);
        }
    }
    Ok(times)
}

/// Two lines of ten that face each other, too stout to sink.
fn entry(number: usize, ship: &str, hull: &str) -> String {
    let (side, r, facing) = [("red", 2, "north"), ("blue", -1, "south")][number % 2];
    let place = format!("side = '{side}'\nhex = [{}, {r}]\nfacing = '{facing}'", number / 2);
    format!("[[ships]]\nship = '{ship}'\nname = 'S{number}'\n{place}\nset = {{ {hull} }}\n")
}

/// Listed orders, by a random verb and then one of its shortest forms, so that the ships stay in reach of each other.
fn script(scenario: &Path) -> Result<(Vec<String>, String)> {
    let (mut fight, mut orders) = (Fight::start(scenario, 1)?, Vec::new());
    let mut luck = 1_u64;
    let mut below = |count: usize| {
        luck = luck.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (luck >> 33) as usize % count
    };
    while orders.len() < STEPS {
        let mut verbs = BTreeMap::<_, Vec<_>>::new();
        for order in fight.legal_orders() {
            verbs.entry(order.split(' ').nth(1).unwrap_or_default().to_owned()).or_default().push(order);
        }
        verbs.retain(|verb, _| verb != "leave-helm");
        let verb = below(verbs.len().max(1));
        let mut forms = verbs.into_values().nth(verb).ok_or("the fight ended early")?;
        forms.sort_by_key(String::len);
        let order = forms.swap_remove(below(forms.len().min(8)));
        fight.order(&order)?;
        orders.push(order);
    }
    Ok((orders, fight.report().to_string()))
}

fn time(scenario: &Path, orders: &[String], save: Option<&Path>) -> Result<Vec<Duration>> {
    let mut times = vec![Duration::MAX; orders.len()];
    for _ in 0..PLAYS {
        let mut fight = Fight::start(scenario, 1)?;
        if let Some(save) = save {
            let _ = fs::remove_file(save);
            fight.save(save)?;
        }
        for (order, best) in orders.iter().zip(&mut times) {
            let start = Instant::now();
            fight.order(order)?;
            *best = start.elapsed().min(*best);
        }
    }
    Ok(times)
}

fn cells(times: &[Duration]) -> String {
    let mean = |times: &[Duration]| times.iter().sum::<Duration>() / times.len() as u32;
    let slowest = times.iter().copied().max().unwrap_or_default();
    let figures = [mean(times), mean(&times[..END]), mean(&times[STEPS - END..]), slowest];
    figures.map(|time| format!("{} µs", time.as_micros())).join(" | ")
}
