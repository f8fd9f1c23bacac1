//! Any lines are refused or obeyed, in a fight of each game.
#![no_main]

use ramjam::Fight;

thread_local! {
    static FIGHTS: [Fight; 2] = ["toll-gate", "patrol"].map(|name| Fight::start(name, 1).unwrap());
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    for mut fight in FIGHTS.with(Clone::clone) {
        // `add` opens the file that it names.
        text.lines().filter(|line| !line.contains('/')).take(40).for_each(|line| drop(fight.order(line)));
    }
});
