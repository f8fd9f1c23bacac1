//! Plays each scenario in `examples/` to its end by the orders beside it, so that a change of rule shows as a diff.
//!
//! `INSTA_UPDATE=always cargo test --test examples` takes new snapshots.

use std::fs;
use std::path::Path;

use ramjam::Fight;

/// The seed that each orders file names in its first lines.
const SEED: u64 = 1;

#[test]
fn each_example_plays_to_its_end() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("examples");
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let scenarios: Vec<_> = files.filter(|path| path.extension().is_some_and(|it| it == "toml")).collect();
    assert!(!scenarios.is_empty());
    for scenario in scenarios {
        let name = scenario.file_stem().unwrap().to_str().unwrap();
        let orders =
            fs::read_to_string(scenario.with_extension("orders")).unwrap_or_else(|_| panic!("{name} has no orders"));
        let mut fight = Fight::start(&scenario, SEED).unwrap();
        for line in orders.lines() {
            fight.order(line).unwrap_or_else(|error| panic!("{name}: {line}: {error}"));
        }
        let report = fight.report();
        assert_eq!(report.json()["finished"], true, "{name} does not end:\n{report}");
        assert_eq!(report.json()["unused_rolls"], serde_json::json!([]), "{name} types rolls that are not needed");
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(name, report);
        });
    }
}
