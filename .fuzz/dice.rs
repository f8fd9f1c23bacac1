//! Any dice are refused, or can be written, read again and rolled.
#![no_main]

use std::sync::LazyLock;

use ramjam::{Ram, Ship};

static GANNET: LazyLock<Ship> = LazyLock::new(|| Ship::load("gannet").unwrap());

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(ship) = GANNET.with(&[format!("weapons.1.damage={text}")]) {
        assert_eq!(Ship::parse(&ship.to_string()).unwrap(), ship);
        let mut ram = Ram::new(ship, GANNET.clone());
        ram.rolls.push("piloting=20,gunnery=20".into());
        ram.resolve(1).unwrap();
    }
});
