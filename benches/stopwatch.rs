//! Times one library call, and prints its best time as JSON. `benches/run` drives it.

use std::hint::black_box;
use std::path::Path;
use std::time::{Duration, Instant};

use ramjam::{Error, Fight, Ram, Ship};
use serde_json::json;

fn main() -> Result<(), Error> {
    let args: Vec<_> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["odds", attacker, target, ref rulings @ ..] => {
            let mut ram = Ram::new(Ship::load(attacker)?, Ship::load(target)?);
            ram.rulings = rulings.iter().map(ToString::to_string).collect();
            ram.odds()?;
            println!("{}", json!({ "seconds": best(|| ram.odds()) }));
        }
        ["advise", scenario, ship, ref orders @ ..] => {
            let mut fight = Fight::start(Path::new(scenario), 1)?;
            for order in orders {
                fight.order(order)?;
            }
            let attempts = fight.advise(ship)?.json()["attempts"].as_array().map(Vec::len);
            println!("{}", json!({ "attempts": attempts, "seconds": best(|| fight.advise(ship)) }));
        }
        _ => eprintln!("Run benches/run, which sets up the ships and the peers."),
    }
    Ok(())
}

/// The shortest call in half a second of calls, since other work on the machine only ever adds time.
fn best<T>(call: impl Fn() -> T) -> f64 {
    let (begun, mut best) = (Instant::now(), Duration::MAX);
    while begun.elapsed() < Duration::from_millis(500) {
        let start = Instant::now();
        black_box(call());
        best = best.min(start.elapsed());
    }
    best.as_secs_f64()
}
