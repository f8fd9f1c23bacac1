use super::{spelljammer, starfinder};
use crate::hex::{Pose, Side};
use crate::rules::{Board, Piece, Rulings, SideId, spelljammer as sj, starfinder as sf};
use crate::show::{Line, map};

fn board() -> Board {
    let piece = |side| Piece::new(side, Pose::default());
    Board::new(vec!["red".into(), "blue".into()], vec![piece(SideId(0)), piece(SideId(1))], None, Rulings::default())
}

fn starships(names: [&str; 2]) -> sf::Fight {
    let ship = |name: &str, size, hp| {
        let (tier, shields) = (sf::Tier::Whole(4), sf::Quadrants([15, 10, 10, 5]));
        sf::Design { tier, size, hp, shields, ..sf::Design::sample(name) }.unhurt()
    };
    sf::Fight::new(board(), vec![ship(names[0], sf::Size::Medium, 55), ship(names[1], sf::Size::Large, 140)])
}

fn galleys(names: [&str; 2]) -> sj::Fight {
    let ship = |name: &str, tons, ram| {
        let helm = sj::Helm { kind: sj::HelmKind::Major, rating: 4, proficiency: 3, save: 2 };
        let (name, crew, weapons) = (name.into(), sj::Crew::Average, Vec::new());
        let design = sj::Design {
            name,
            tons,
            hull: tons,
            ac: 14,
            mc: sj::Mc::D,
            ram,
            crew,
            helm,
            weapons,
            throwers: 0,
            traits: vec![],
        };
        let now = sj::Condition { speed: 3, ..sj::Condition::whole(&design) };
        sj::Ship::new(design, now)
    };
    sj::Fight::new(board(), vec![ship(names[0], 45, sj::Ram::Piercing), ship(names[1], 60, sj::Ram::None)])
}

const RAM: sf::Approach = sf::Approach { attack: sf::Attack::Ram, side: Side::FrontPort, blocked: false, hexes: 4 };
const PUSH: sf::Outcome = sf::Outcome { verdict: sf::Verdict::Hit, movement: sf::Movement::Pushed, breached: false };

fn grapple() -> sj::Outcome {
    let (verdict, kind) = (sj::Verdict::Hit, sj::Kind::Ram);
    let mut outcome = sj::Outcome { verdict, kind, relative_sr: 4, aftermath: Default::default() };
    (outcome.aftermath.stopped, outcome.aftermath.grappled) = (true, true);
    outcome
}

fn says(svg: &str, texts: &[&str]) {
    for text in texts {
        assert!(svg.contains(&format!(">{text}</text>")), "no {text} in {svg}");
    }
}

#[test]
fn a_ship_named_like_markup_stays_text() {
    let names = ["<script>", "\"&\u{1b}\u{202e}"];
    let lines = [Line::row("damage", names[0], names.concat())];
    let (starships, galleys) = (starships(names), galleys(names));
    let pictures = [
        starfinder(&starships, &starships, RAM, PUSH, &lines),
        spelljammer(&galleys, &galleys, Side::Rear, grapple(), &lines),
    ];
    for svg in pictures {
        says(&svg, &["&lt;script&gt;", "&quot;&amp;\u{fffd}\u{fffd}"]);
        assert!(!svg.contains("<script") && !svg.contains(['\u{1b}', '\u{202e}']));
    }
}

#[test]
fn a_starfinder_picture_gives_hull_and_shields_before_and_after_with_the_loss() {
    let before = starships(["Pike", "Ox"]);
    let mut after = before.clone();
    after.ships[1].now.hull = -5;
    after.ships[1].now.shields[sf::Quadrant::Port] = 0;
    let svg = starfinder(&before, &after, RAM, PUSH, &[]);
    says(
        &svg,
        &[
            "Pike rams Ox; Ox is disabled",
            "140/140",
            "−5/140",
            "−145",
            "(−10)",
            "DISABLED",
            "the target is pushed 1 hex",
        ],
    );
}

#[test]
fn a_spelljammer_picture_says_what_the_ram_left_behind() {
    let before = galleys(["Pike", "Ox"]);
    let mut after = before.clone();
    (after.ships[1].now.hull, after.ships[1].now.holes) = (40, 1);
    let svg = spelljammer(&before, &after, Side::Front, grapple(), &[]);
    says(&svg, &["front side, relative SR 4", "60/60", "40/60", "−20", "grappled, 1 hole"]);
}

#[test]
fn a_destroyed_ship_is_left_off_the_map() {
    let mut fight = galleys(["Pike", "Ox"]);
    assert!(map::draw(&fight).contains("B↑"));
    fight.ships[1].now.hull = 0;
    assert!(map::draw(&fight).contains("A↑") && !map::draw(&fight).contains("B↑"));
}
