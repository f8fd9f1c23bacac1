//! A file means the same however it was saved or spelt.

use crate::{Desk, PLAY};

const RAM: &str = "ram tern.toml tern.toml --roll piloting=20,gunnery=20 --seed 1";

#[test]
fn encodings_spaces_and_line_ends_change_nothing() {
    let savers: [fn(&str) -> Vec<u8>; 5] = [
        |text| text.replace(' ', "\u{a0}").into(),
        |text| format!("\u{feff}{text}").into(),
        |text| text.replace('\n', "\r\n").into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    let clean = Desk::new();
    for save in savers {
        let files = ["tern.toml", "fight.toml", "orders.txt"];
        let desk = files.iter().fold(Desk::new(), |desk, file| desk.with(file, save(&clean.text(file))));
        assert_eq!([desk.prints(RAM), desk.prints(PLAY)], [clean.prints(RAM), clean.prints(PLAY)]);
    }
}

#[test]
fn letter_case_changes_only_the_names() {
    let clean = Desk::new();
    for (file, command) in
        [("tern.toml", RAM), ("pike.toml", "ships pike.toml"), ("fight.toml", PLAY), ("orders.txt", PLAY)]
    {
        let loud = Desk::new().with(file, clean.text(file).to_uppercase());
        assert_eq!(loud.prints(command).to_lowercase(), clean.prints(command).to_lowercase(), "{file}");
    }
}

#[test]
fn bow_and_stern_are_forward_and_aft() {
    let salty = Desk::new().edit("tern.toml", "forward =", "bow =").edit("tern.toml", "aft =", "stern =");
    let salty = salty.edit("tern.toml", "\"forward\"", "\"Bow\"");
    assert_eq!(salty.prints("ships tern.toml"), Desk::new().prints("ships tern.toml"));
}

#[test]
fn dice_are_multiplied_by_any_sign() {
    let [plain, others @ ..] =
        ["2d4x10", "2d4×10", "2D4 * 10"].map(|dice| Desk::new().edit("tern.toml", "2d4", dice).prints(RAM));
    assert_eq!(others, [plain.as_str(); 2]);
}

#[test]
fn every_built_in_ship_is_read_back_as_it_was_written() {
    let fleet = Desk::new().json("ships");
    let fleet = fleet["ships"].as_array().unwrap();
    assert_eq!(fleet.len(), std::fs::read_dir("fleet").unwrap().count());
    for ship in fleet {
        let ship = ramjam::Ship::load(ship["name"].as_str().unwrap()).unwrap();
        assert_eq!(ramjam::Ship::parse(&ship.to_string()).unwrap(), ship);
    }
}
