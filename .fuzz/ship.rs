//! Any text is refused, or gives a ship that survives being written and read again.
#![no_main]

use ramjam::Ship;

const LACKING: [&[&str]; 3] = [
    &[],
    &["tier=3", "crew.pilot.piloting=9", "crew.pilot.gunnery=5"],
    &["helm.kind=major", "helm.rating=4", "helm.proficiency=3"],
];

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some(ship) = LACKING.iter().find_map(|settings| Ship::parse_with(text, settings).ok()) {
        assert_eq!(Ship::parse(&ship.to_string()).unwrap(), ship);
    }
});
