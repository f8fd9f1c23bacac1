//! Starfinder stat blocks.

use assert_cmd::cargo::cargo_bin_cmd;
use proptest::prelude::*;
use toml::Table;

const TERN: &str = "Tern
Source Harbour Notes pg. 12
Large destroyer, Tier 6
Speed 8; Maneuverability average (turn 3); Drift 1
AC 19; TL 18
HP 1,170; DT —; CT 34
Shields light 70 (forward 25, port 15, starboard 10, aft 20)
Attack (Forward) heavy ramming prow (5d4; 1 hex), linked coilguns (8d4)
Attack (Turret) 2 light torpedo launchers (2d8; 20 hexes)
Power Core Old Kettles (2, 150 PCU each); Drift Engine none; Systems advanced long-range sensors, mk 2 duonode computer, \
mk 4 armor, mk 3 defenses, mk 2 reinforced bulkheads, mk 2 spines; Expansion Bays none; Modifiers +2 to any two checks per \
round, +4 Computers (sensors only), –1 Piloting; Complement 12
CREW
Captain Diplomacy +13 (6 ranks), Mysticism +9 (6 ranks)
Gunners (2 officers, 3 crew each) gunnery +11 (6th level)
Pilot gunnery +9, Piloting +18 (5 ranks)
";

/// The ship file and the notes, or the refusal.
fn import(block: &str) -> Result<(Table, String), String> {
    let run = cargo_bin_cmd!("ramjam").args(["import", "-"]).write_stdin(block).output().unwrap();
    let said = String::from_utf8(run.stderr).unwrap();
    match run.status.code() {
        Some(0) => Ok((String::from_utf8(run.stdout).unwrap().parse().unwrap(), said)),
        Some(2) => Err(said),
        other => panic!("exit status {other:?}: {said}"),
    }
}

fn tern() -> Table {
    import(TERN).unwrap().0
}

/// Changes the block, and checks some of the ship's keys and a note.
fn changed(from: &str, to: &str, keys: &str, note: &str) {
    assert!(TERN.contains(from));
    let (ship, notes) = import(&TERN.replace(from, to)).unwrap();
    for (key, value) in keys.parse::<Table>().unwrap() {
        assert_eq!(ship.get(&key), Some(&value), "{key}");
    }
    assert!(notes.contains(note), "no {note:?} in\n{notes}");
}

fn lines_from(first: &str, next: &str) -> &'static str {
    &TERN[TERN.find(first).unwrap()..TERN.rfind(next).unwrap()]
}

#[test]
fn a_block_brings_over_all_that_a_fight_uses() {
    let keys = r#"
        name = "Tern"
        tier = 6
        size = "large"
        frame = "destroyer"
        speed = 8
        turn = 3
        ac = 19
        tl = 18
        hp = 1170
        dt = 0
        ct = 34
        shields = { forward = 25, port = 15, starboard = 10, aft = 20 }
        bulkheads = 2
        spines = "3d4"
        handling = -1
        pcu = 300
        countermeasures = 3
        computer = { bonus = 2, nodes = 2 }
        sensors = { range = 20, modifier = 4, separate = true }
        crew = [
            { role = "captain", diplomacy = 13, mysticism = 9, ranks = { diplomacy = 6, mysticism = 6 } },
            { role = "gunner", count = 2, gunnery = 11, ranks = { gunnery = 6 } },
            { role = "pilot", piloting = 18, gunnery = 9, ranks = { piloting = 5 } },
        ]
        weapons = [
            { name = "heavy ramming prow", arc = "forward", class = "heavy", damage = "5d4", properties = ["ramming"] },
            { name = "linked coilguns", arc = "forward", damage = "8d4", range = 20 },
            { name = "light torpedo launchers", arc = "turret", damage = "2d8", range = 20, speed = 16 },
            { name = "light torpedo launchers", arc = "turret", damage = "2d8", range = 20, speed = 16 },
        ]"#;
    changed("Tern", "Tern", keys, "");
}

#[test]
fn a_markdown_note_is_the_same_ship() {
    let mut block =
        TERN.replace("Tern", "# Tern\n> [!infobox]\n> ![[tern.png]]\n\nA stout old ship.").replace("; ", "  \n");
    for label in ["Speed", "Maneuverability", "Attack (Forward)", "Shields", "Systems", "Captain"] {
        block = block.replace(label, &format!("**{label}:**"));
    }
    let block = block
        .replace(", Tier 6", "")
        .replace("AC 19  \nTL 18", "| AC | TL |\n|---|---|\n| 19 | 18 |")
        .replace("coilguns", "[[Weapons/Coilgun|coilguns]]")
        .replace("heavy ramming prow", "[_heavy ramming prow_](prows.md)")
        .replace("CREW", "### Crew");
    let note =
        format!("---\ntier: 6\n---\n{block}\n## Description\nIts gunners add +2, and its drones have AC 12, TL 9.");
    assert_eq!(import(&note).unwrap().0, tern());
}

#[test]
fn a_description_is_passed_over_wherever_it_stands() {
    let prose = "\nIt was built for Speed 14, with weapons (forward) for raiding.\nIts first pilot had Piloting +20 at best.\n\n";
    for before in ["Large", "Speed", "Attack (Turret)", "CREW", "Gunners"] {
        assert_eq!(import(&TERN.replace(before, &format!("{prose}{before}"))).unwrap().0, tern(), "{before}");
    }
}

#[test]
fn what_a_note_hides_or_strikes_out_is_not_read() {
    let notes = [
        TERN.replace("Speed", "%% once Speed 4,\nAC 11 %%\nSpeed"),
        TERN.replace("Speed", "<!-- once Speed 4, AC 11 -->\nSpeed"),
        TERN.replace("AC 19", "AC ~~17~~ ==19=="),
        TERN.replace("8d4", "`dice: 8d4`"),
        TERN.replace("coilguns", "[coilguns](weapons?name=coilgun_(light)&all)"),
    ];
    for note in notes {
        assert_eq!(import(&note).unwrap().0, tern(), "{note}");
    }
}

#[test]
fn a_variants_attack_is_left_out_with_a_note() {
    let (ship, notes) = import(&format!("{TERN}\n## Refit\nAttack (Aft) railgun (8d4)\n")).unwrap();
    assert_eq!(ship, tern());
    assert!(notes.contains("Left out \"Attack (Aft) railgun (8d4)\""), "{notes}");
}

#[test]
fn a_slip_or_a_page_footer_loses_no_weapon() {
    for slip in [TERN.replace("Attack", "Attck"), TERN.replace("Power Core", "87\nHARBOUR NOTES\nPower Core")] {
        assert_eq!(import(&slip).unwrap().0, tern(), "{slip}");
    }
}

#[test]
fn a_garbled_figure_never_passes_for_its_first_digit() {
    let refusals = [
        ("AC 19", "AC 1 9", "not one whole number"),
        ("DT —", "DT - 5", "not one whole number"),
        ("TL 18", "TL 2O", "--set tl="),
        ("Tier 6", "Tier 1 2", "--set tier="),
        ("Tier 6", "Tier 1O", "--set tier="),
        ("Piloting +18", "Piloting +2O", "--set crew.pilot.piloting="),
    ];
    for (from, to, cause) in refusals {
        let said = import(&TERN.replace(from, to)).unwrap_err();
        assert!(said.contains(cause), "no {cause:?} in {said}");
    }
    changed("mk 3 defenses", "mk 3O defenses", "", "Left out \"3O\", which is not a number");
    changed("CT 34", "CT 3O", "ct = 234", "no CT");
    changed("+18 (5 ranks)", "+1 8 (5 ranks)", "", "Read no more of the crew");
}

#[test]
fn a_paste_is_the_same_ship() {
    let pastes = [
        TERN.replace(", Tier 6", "").replace("Tern", "Tern TIER 6"),
        TERN.replace('\n', " "),
        TERN.replace("\nAttack (Turret)", ", (T):"),
        TERN.replace("Power Core", "\u{1b}[1mPower Core\u{1b}[0m"),
        TERN.replace(' ', "\u{a0}").replace('\n', "\r\n"),
        TERN.replace("Maneuverability", "Maneuver-\nability").replace("long-", "long-\n").replace("ffi", "ﬃ"),
        TERN.replace("AC 19; TL 18", "AC: 19 (Mk 4 Armor), TL: 18").replace("Attack (Forward)", "Attacks (F):"),
        TERN.replace('—', "--").replace("aft 20)", "aft 20").replace("(turn 3)", "(turn 3").replace("1 hex)", "1 hex"),
    ];
    for paste in pastes {
        assert_eq!(import(&paste).unwrap().0, tern(), "{paste}");
    }
    assert_eq!(import(&TERN.to_uppercase()).unwrap().0.to_string().to_lowercase(), tern().to_string().to_lowercase());
}

#[test]
fn a_deflector_is_not_confused_with_ablative_armour() {
    changed(
        lines_from("Shields", "Attack (Forward)"),
        "Ablative Armor 40 (forward 10, port 10, starboard 10, aft 10)\nShields deflector 5 (DV 5, +1 AC, +2 TL)\n",
        "deflector = true\nac = 19\nshields = { forward = 5, port = 5, starboard = 5, aft = 5 }
        ablative = { forward = 10, port = 10, starboard = 10, aft = 10 }",
        "include the deflector's bonus",
    );
}

#[test]
fn words_after_a_figure_are_left_to_the_gm() {
    changed("AC 19", "AC 19 (21 against lasers)", "ac = 19", "after its AC: (21 against lasers)");
}

#[test]
fn shields_that_do_not_add_up_are_noted() {
    let shields = "shields = { forward = 25, port = 15, starboard = 10, aft = 20 }";
    changed("light 70", "light 80", shields, "come to 70, not 80");
    changed("starboard 10", "starbord 10", shields, "lacks 1 of its quadrants");
}

#[test]
fn an_unknown_weapon_is_assumed_with_a_note() {
    let attacks = lines_from("Attack (Forward)", "Power Core");
    let weapons = r#"weapons = [{ name = "spit", arc = "aft", damage = "2d6", range = 10, properties = ["EMP"] }]"#;
    changed(attacks, "Attack (Aft) spit (2d6 plus EMP)\n", weapons, "assumed light class, range 10, direct fire");
    let mines = r#"weapons = [{ name = "tar mines", arc = "aft", damage = "2d6", properties = ["mine 4"] }]"#;
    changed(attacks, "Attack (Aft) tar mines (2d6; 4 mines)\n", mines, "not in the weapon catalogue");
}

#[test]
fn a_creature_fills_each_role_that_it_has_the_skill_for() {
    let crew = r#"crew = [{ role = "gunner", piloting = 14, gunnery = 8 }, { role = "pilot", piloting = 14, gunnery = 8 }]
        weapons = [{ name = "jaws", arc = "forward", damage = "3d6", properties = ["melee"] }]"#;
    let creature =
        "Attack (Forward) jaws +8 (3d6)\nSkills Piloting +14\nSPECIAL ABILITIES\nJaws (Ex) It bites what is adjacent.";
    let noted = creature.replace("Jaws (Ex) It bites what", "### Jaws (Ex)\n\nIt can bite only a ship that");
    for creature in [creature, &noted] {
        changed(&TERN[TERN.find("Attack").unwrap()..], creature, crew, "acts once as each of gunner, pilot");
    }
}

#[test]
fn what_cannot_be_read_is_refused_by_its_cause() {
    let refusals = [
        (TERN.repeat(2), "more than one ship"),
        (TERN.replace(", Tier 6", ""), "--set tier="),
        (TERN.replace("AC 19; ", ""), "--set ac="),
        (TERN.replace("1,170", "1.170"), "not one whole number"),
        (TERN.replace("(Turret)", "(Keel)"), "names no arc"),
        (TERN.replace("2 light", "70 light"), "at most 64 weapons"),
    ];
    for (block, cause) in refusals {
        let said = import(&block).unwrap_err();
        assert!(said.contains(cause), "no {cause:?} in {said}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: prop::test_runner::RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_block_may_be_wrapped_at_any_spaces(breaks in prop::collection::vec(prop::bool::weighted(0.3), 200)) {
        let (heading, body) = TERN.split_at(TERN.find("Large").unwrap());
        let gaps = breaks.iter().map(|&wraps| if wraps { "\n" } else { " " });
        let body: String = body.split(' ').zip(gaps).flat_map(|(word, gap)| [word, gap]).collect();
        prop_assert_eq!(import(&format!("{heading}{body}")).unwrap().0, tern());
    }
}

#[test]
fn a_slip_that_loses_a_figure_gets_a_note() {
    changed("defenses", "defeses", "", "Left out \"defeses\", which may be a slip for \"defenses\"");
    changed("–1 Piloting", "–1 Piloing", "", "Left out \"piloing\", which may be a slip for \"piloting\"");
    changed("150 PCU", "1 50 PCU", "", "no PCU that can be read");
}

#[test]
fn a_block_keeps_its_complement_and_the_maneuverability_that_its_armour_hides() {
    changed(
        "Complement 12",
        "Complement 1,200 (minimum 6, maximum 2,000)",
        "complement = 1200\nmaneuverability = 'average'",
        "",
    );
}

#[test]
fn security_is_1_for_locks_and_a_third_of_the_countermeasures_rounded_up() {
    let security =
        "mk 2 spines, security (biometric locks, computer countermeasures [alarm, feedback, firewall, wipe])";
    changed("mk 2 spines", security, "security = 3", "");
}

#[test]
fn an_antipersonnel_weapon_adds_a_third_of_its_level_and_2_more_if_it_is_heavy() {
    changed("mk 2 spines", "antipersonnel weapon (heavy, level 7)", "antipersonnel = 5", "");
    changed("mk 2 spines", "security (antipersonnel weapon [laser rifle])", "antipersonnel = 1", "level is not given");
}

#[test]
fn the_bays_that_bear_on_a_fight_are_kept() {
    let bays = "Expansion Bays arcane laboratory, breaching pods (2), combat training facility (elite), medical bay";
    changed(
        "Expansion Bays none",
        bays,
        "training = 'elite'\nmedical_bay = true\narcane_laboratory = true",
        "breaching pod",
    );
    changed("Expansion Bays none", "Expansion Bays combat training facility (basic)", "training = 'skilled'", "");
    let weapons = import(&TERN.replace("Expansion Bays none", bays)).unwrap().0["weapons"].clone();
    assert_eq!(weapons.as_array().unwrap().iter().filter(|it| it["name"].as_str() == Some("breaching pod")).count(), 2);
}

#[test]
fn a_chief_mate_and_a_magic_officer_are_kept_with_their_skills() {
    let more = "CREW\nChief Mate Acrobatics +11 (6 ranks), Athletics +13 (6 ranks)\nMagic Officer Life Science +8 (6 ranks), Mysticism +12 (6 ranks)";
    let crew = import(&TERN.replace("CREW", more)).unwrap().0["crew"].clone();
    let [mate, magic] = [0, 1].map(|at| &crew[at]);
    assert_eq!([&mate["role"], &magic["role"]].map(|it| it.as_str().unwrap()), ["chief-mate", "magic-officer"]);
    let bonuses = [&mate["acrobatics"], &mate["athletics"], &magic["life_science"], &magic["mysticism"]];
    assert_eq!(bonuses.map(|it| it.as_integer().unwrap()), [11, 13, 8, 12]);
}

#[test]
fn only_the_cores_figures_on_their_line_are_its_pcu() {
    let core = "Old Kettles (2, 150 PCU each)";
    changed(core, "Pulse Green (130/150), Thrusters: M8 (60)", "pcu = 150", "");
    changed(core, "Pulse Green (150 PCU), M8 thrusters (60 PCU)", "pcu = 150", "");
    changed(core, "Pulse Green (150), Pulse Red (175)", "pcu = 325", "");
}

#[test]
fn a_sentence_under_the_tier_gives_the_size_and_frame_but_no_name() {
    let heading = "Tern\nTIER 6\nThis large destroyer smells of old rope\n";
    changed(lines_from("Tern", "Speed"), heading, "name = 'Tern'\nsize = 'large'\nframe = 'destroyer'", "");
}

#[test]
fn a_page_number_after_the_tier_is_passed_over_unless_the_two_could_be_one_tier() {
    changed("Tier 6", "Tier 6 41 STARSHIPS", "tier = 6", "");
    assert!(import(&TERN.replace("Tier 6", "Tier 1 2")).unwrap_err().contains("its tier"));
}

#[test]
fn a_cost_or_filler_beside_a_weapons_dice_is_neither_damage_nor_a_property() {
    let weapons = r#"weapons = [{ name = "coilgun", arc = "aft", damage = "4d4", range = 20 }]"#;
    for details in ["4d4 – 10", "4d4, n/a", "4d4; 6 BP", "4d4, 10"] {
        changed(
            lines_from("Attack (Forward)", "Power Core"),
            &format!("Attack (Aft) coilgun ({details})\n"),
            weapons,
            "",
        );
    }
}

#[test]
fn a_figure_may_follow_a_dash_and_a_bonus_may_follow_its_role() {
    changed("AC 19; TL 18", "AC - 19; TL - 18", "ac = 19\ntl = 18", "");
    let pilot = "crew = [{ role = 'pilot', piloting = 18, gunnery = 11, ranks = { piloting = 7 } }]";
    changed(&TERN[TERN.find("Captain").unwrap()..], "Pilot (1 action) +18 (7 ranks), gunnery +11\n", pilot, "");
}

#[test]
fn no_sensors_means_none() {
    changed("advanced long-range sensors", "no sensors", "sensors = { range = 0, modifier = 0 }", "");
}

#[test]
fn a_player_pilots_ranks_are_added_to_a_block_that_has_no_crew() {
    let set = "crew.pilot.piloting=9,crew.pilot.gunnery=5,crew.pilot.ranks=2";
    crate::pasted::import(&TERN[..TERN.find("CREW").unwrap()], set).has("ac = 21\ntl = 20");
}

#[test]
fn every_system_and_bay_is_kept_by_name() {
    let lists = "Systems data net, security (biometric locks, computer countermeasures [alarm, wipe]), moon lure; \
                 Expansion Bays hangar bays (2), cargo\nhold; ";
    let kept = "equipment = ['data net', 'biometric locks', 'computer countermeasures [alarm; wipe]', 'moon lure', \
                'hangar bays (2)', 'cargo hold']";
    changed(lines_from("Systems", "Modifiers"), lists, kept, "");
}

#[test]
fn a_creatures_table_jaws_and_gullet_are_read_from_its_abilities() {
    let creature = "Attack (Forward) bite +8 (3d6)\nSkills Piloting +14\nSPECIAL ABILITIES
        Bite (Ex) It bites an adjacent ship, and holds that ship in place until a DC 21 Piloting check.
        Living Starship (Ex) It is alive. 1–40 Fins Condition applies to all pilot actions.
        41–100 Ganglion Condition applies to all actions.
        Swallow Starship (Ex) It can hold one Medium ship, and crush it for 2d8. The inside has AC 12, TL 11, and DT 0. If a
        swallowed starship deals 30 damage it makes a hole, and can fly free at DC 19.";
    let keys = "living = true
        gullet = { size = 'medium', damage = '2d8', ac = 12, tl = 11, dt = 0, hole = 30, escape = 19 }
        anatomy = [{ name = 'fins', up_to = 40, harms = 'pilot' }, { name = 'ganglion', up_to = 100, harms = 'everyone' }]
        weapons = [{ name = 'bite', arc = 'forward', damage = '3d6', properties = ['jaws 21', 'melee', 'swallow starship'] }]";
    changed(&TERN[TERN.find("Attack (Forward)").unwrap()..], creature, keys, "");
}
