//! Spelljammer blocks.

use crate::pasted::import;

const HELM: &str = "helm.rating=4,helm.proficiency=3";
const PIKE: &str = "Pike
Built By: Humans
Tonnage: 30 tons
Hull Points: 45
Crew: 8/30
Maneuver Class: C
Landing - Land: No
Armor Rating: 6
Saves As: Thick wood
Power Type: Minor helm
Ship's Rating: As per helmsman
Standard Armament:
  2 medium ballistas (crew 2)
  1 heavy catapult (crew 5)
  Piercing ram
Cargo: 12 tons
";
const READ: &str = "name = 'Pike'\ntons = 30\nhull = 45\nac = 14\nmc = 'C'\nram = 'piercing'\nhelm.kind = 'minor'
weapons = [{ name = 'medium ballista', count = 2 }, { name = 'heavy catapult' }]";

#[test]
fn a_block_is_the_same_ship_however_it_is_spelled_or_laid_out() {
    let wiki = PIKE.replace(':', "").replace("Armor", "Armour").replace("Crew", "Crew (Min/Max)");
    let slips = PIKE.replace("Maneuver Class", "Maneaverability class").replace("Power Type", "Powertype");
    let slips = slips.replace("Ship's", "Ship").replace("ballistas (crew 2)", "Billista, Crew: 2 each (fore deck)");
    let table = PIKE.lines().map(|line| format!("| {} |\n", line.replace(':', " |"))).collect();
    for text in [
        PIKE.into(),
        wiki.replace("Armament\n ", "Armament").replace("2)\n", "2)\n\n"),
        slips,
        table,
        format!("A page of ships\n\n## {}", PIKE.replace(':', ":**").replace('\n', "\n- **")),
        PIKE.replace('\n', " "),
        PIKE.replace("\n  ", ", ").replace("2 medium", "two medium\n"),
        PIKE.replace(": ", ":\n").replace(' ', "\u{a0}"),
        PIKE.to_uppercase().replace("PIKE", "Pike"),
        PIKE.replace("45", "45[1]").replace("(crew 5)", "[^2]").replace("catapult [", "catapult["),
        PIKE.replace("Piercing ram", "Ram, piercing"),
        PIKE.replace(
            "Pike",
            "# Pike\nWeapons: some have 3 bombards instead.\nArmor Rating 3 is possible with plating.",
        ),
        PIKE.replace("Cargo: 12 tons", "It has a crew of 30 in the heavy version."),
        format!("{PIKE}\nGar\nTonnage: 9\nHull Points: 9\n"),
    ] {
        import(&text, HELM).has(READ);
    }
}

#[test]
fn armament_with_a_key_for_each_part_is_read_as_the_printed_list_is() {
    let printed = &PIKE[PIKE.find("  2 medium").unwrap()..PIKE.find("Cargo").unwrap()];
    let nested = "  - type: ballista\n    size: medium\n    quantity: 2\n    crew: 2
  - quantity: 1\n    size: heavy\n    type: catapult\n  - type: piercing ram\n";
    let inline =
        "  - {type: ballista, size: medium, quantity: 2}\n  - {type: heavy catapult}\n  - {type: piercing ram}\n";
    for armament in [nested, inline] {
        import(&PIKE.replace(printed, armament), HELM).has(READ);
    }
}

#[test]
fn the_helm_is_asked_for_unless_its_rating_is_one_number() {
    let rated = |rating, settings| import(&PIKE.replace("As per helmsman", rating), settings);
    for rating in ["As helmsman", "2-5", "1 per 3 levels", "3 (series) or 5 (pool)"] {
        rated(rating, "helm.proficiency=2").is_refused("--set helm.rating=");
    }
    rated("2", "").is_refused("--set helm.proficiency=");
    rated("2", "helm.proficiency=3").has("helm = { rating = 2, proficiency = 3 }");
}

#[test]
fn a_3e_hybrid_has_ascending_armour_and_hit_points_that_are_not_hull_points() {
    let hybrid = PIKE.replace("45", "30d10+40 (205 hp)").replace("Rating: 6", "Rating: 7 (–8 size, +5 natural)");
    import(&hybrid, HELM).has("hull = 30\nac = 7");
}

#[test]
fn a_5e_conversion_needs_its_tonnage_which_settles_its_hull() {
    let text = "Gar\nArmor Class 15\nHit Points 300\nDamage Threshold 15\nMax ability modifier +2\nArmament Blunt ram";
    import(text, HELM).is_refused("--set tons=");
    import(text, &format!("{HELM},tons=20")).has("tons = 20\nhull = 20");
    import(text, &format!("{HELM},tons=20,hull=25")).has("tons = 20\nhull = 25\nac = 15\nmc = 'D'\nram = 'blunt'");
}

#[test]
fn no_near_match_turns_a_word_into_its_opposite() {
    let armed = |armament| import(&PIKE.replace("Piercing ram", armament), HELM);
    for ram in ["cone ram", "bone ram", "Ram, nose", "non-piercing ram", "unpiercing ram"] {
        armed(ram).is_refused("--set ram=");
    }
    armed("no ram\nno bombards").has("ram = 'none'\nweapons = [{}, {}]");
    armed("1 fire protector").has("weapons = [{}, {}, { name = 'fire protector' }]");
    import(&PIKE.replace("Maneuver Class: C", "Min ability modifier: +3"), HELM).is_refused("--set mc=");
}

#[test]
fn armament_that_is_optional_unknown_or_unclear_is_never_taken_silently() {
    let armed = |armament| import(&PIKE.replace("Piercing ram", armament), HELM);
    let ship = armed("3 bombards (optional)\n2 harpoon guns\n1 light jettison or 1 light ballista");
    ship.has("ram = 'none'\nweapons = [{}, {}, { name = 'harpoon guns', count = 2 }, { name = 'light jettison' }]");
    ["3 bombards", "by hand", "1 light ballista", "no ram"].into_iter().for_each(|words| ship.says(words));
    armed("1 ram").is_refused("--set ram=");
    armed("2 grasping rams").has("ram = 'grappling'");
    armed("99999999999999999999999 bombards").says("at most 64 weapons");
}

#[test]
fn a_tonnage_that_is_not_one_number_or_is_past_any_helm_is_asked_for() {
    for tonnage in ["30-40", "124", "1,500", "3 0", "3O"] {
        import(&PIKE.replace("30 tons", tonnage), HELM).is_refused(&format!("the block has \"{tonnage}\""));
    }
}
