"""Measures how well the bots play and how fast `ramjam sim` runs, and prints Markdown tables."""

import argparse
import json
import math
import tempfile
import time
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import d20

from compare import Command, build, header, output, peak_memory, row, whole_process

EXAMPLES = Path(__file__).resolve().parent.parent / "examples"
# The ships that stand for each game where one is enough.
TYPICAL = ["skua", "squid-ship"]
APART = 12
# The party's ships that fights are built for, each with a difficulty.
PARTIES = [
    ("swift", "easy"),
    ("wren", "epic"),
    ("osprey", "challenging"),
    ("bighorn", "hard"),
    ("mastodon", "average"),
    ("squid-ship", "average"),
    ("hammership", "hard"),
    ("wasp", "challenging"),
]


@dataclass(frozen=True)
class Ship:
    name: str
    # Its keys in a scenario, but for its side and place.
    keys: str


@dataclass(frozen=True)
class Bench:
    ramjam: str
    folder: Path

    def mirror(self, ship: Ship, each: int = 1) -> Path:
        """Writes a fight of two lines of one ship, bow to bow."""
        ends = [("south", 1, "north"), ("north", -1, "south")]
        entries = (
            f"[[ships]]\n{ship.keys}side = '{side}'\nfacing = '{facing}'\n"
            f"hex = [{sign * 2 * place}, {sign * (APART // 2 - place)}]\n"
            for side, sign, facing in ends
            for place in range(-(each // 2), each - each // 2)
        )
        file = self.folder / f"{ship.name}-{each}.toml"
        file.write_text("".join(entries))
        return file

    def sim(self, scenario: Path, fights: int, *flags: str, seed: int = 1) -> Command:
        return [self.ramjam, "sim", scenario, f"-n{fights}", f"--seed={seed}", "--json", *flags]

    def armed_ships(self) -> Iterator[Ship]:
        """Each ship of the examples that has something to fire, as its example changes it."""
        for example in sorted(EXAMPLES.glob("*.toml")):
            for entry in tomllib.loads(example.read_text())["ships"]:
                file = EXAMPLES / entry["ship"]
                text = file.read_text() if file.is_file() else output([self.ramjam, "ships", entry["ship"]])
                if tomllib.loads(text).get("weapons"):
                    keys = {"ship": str(file) if file.is_file() else entry["ship"]}
                    keys |= {key: entry[key] for key in ("speed", "set") if key in entry}
                    yield Ship(file.stem, "".join(f"{key} = {toml(value)}\n" for key, value in keys.items()))

    def against(self, scenario: Path, bot: str, fights: int, champion: str = "captain") -> str:
        """The champion's share of the decided fights, half of them from each side, and the share of draws."""
        won = lost = 0
        for seed, (ours, theirs) in enumerate([("south", "north"), ("north", "south")]):
            bots = f"--bot={ours}={champion}", f"--bot={theirs}={bot}"
            wins = report(self.sim(scenario, fights // 2, *bots, seed=seed))["wins"]
            won, lost = won + wins[ours], lost + wins[theirs]
        return f"{share(won, won + lost)} ({share(fights // 2 * 2 - won - lost, fights)} drawn)"

    def dice(self, scenario: Path, fights: int) -> list[str]:
        """Every roll of a run, from the saves of its fights."""
        save, dice = self.folder / "replay.jsonl", []
        for nth in range(1, fights + 1):
            output(self.sim(scenario, fights, f"--replay={nth}", f"--save={save}"))
            dice += [roll for line in save.read_text().splitlines() for roll in rolls(json.loads(line))]
            save.unlink()
        return dice


def toml(value: Any) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {toml(inner)}" for key, inner in value.items()) + " }"
    return json.dumps(value)


def rolls(record: Any) -> Iterator[str]:
    if isinstance(record, dict):
        yield from (roll["dice"] for roll in record.get("rolled", []))
        for inner in record.values():
            yield from rolls(inner)


def report(command: Command) -> Any:
    return json.loads(output(command))


def share(part: int, whole: int) -> str:
    return f"{part / whole:.1%}" if whole else "-"


def roll_with_d20(dice: list[str]) -> float:
    best = math.inf
    for _ in range(3):
        start = time.perf_counter()
        for roll in dice:
            d20.roll(roll)
        best = min(best, time.perf_counter() - start)
    return best


def strength(bench: Bench, ships: list[Ship], fights: int) -> None:
    header("Ship", "Against random", "Against skirmisher", "Against itself: south wins", "Draws", "Rounds")
    for ship in ships:
        duel = bench.mirror(ship)
        itself = report(bench.sim(duel, fights))
        row(
            ship.name,
            *(bench.against(duel, bot, fights) for bot in ("random", "skirmisher")),
            share(itself["wins"]["south"], fights - itself["draws"]),
            share(itself["draws"], fights),
            f"{itself['rounds']['mean']:.1f}",
        )


def admiral(bench: Bench, ships: list[Ship], fights: int) -> None:
    header("Ship", "The admiral against the captain")
    for ship in ships:
        row(ship.name, bench.against(bench.mirror(ship), "captain", fights, champion="admiral"))


def encounters(bench: Bench) -> None:
    header("Party's ship", "Asked for", "Built in", "Offers that fit", "Median rounds", "Furthest from its claim")
    for party, difficulty in PARTIES:
        flags = f"--difficulty={difficulty}", f"--out={bench.folder / party}", "--seed=1", "--threads=2", "--json"
        start = time.perf_counter()
        offers = report([bench.ramjam, "encounter", party, *flags])["encounters"]
        seconds = time.perf_counter() - start
        again = (report(bench.sim(Path(it["scenario"]), 2000, seed=2))["sides"]["party"]["chance"] for it in offers)
        gap = max(abs(chance - it["chance"]) for chance, it in zip(again, offers, strict=True))
        fits = f"{sum(it['fits'] for it in offers)} of {len(offers)}"
        rounds = ", ".join(str(it["median_rounds"]) for it in offers)
        row(party, difficulty, f"{seconds:.1f} s", fits, rounds, f"{100 * gap:.1f} points")


def beside_d20(bench: Bench, ships: list[Ship], fights: int) -> None:
    header("Duel, on one core", "Rolls", "ramjam, whole duel", "d20, its dice alone", "Times faster")
    for ship in ships:
        duel = bench.mirror(ship)
        dice = bench.dice(duel, fights)
        assert dice, "no rolls were found in the saves"
        ours, theirs = whole_process(bench.sim(duel, fights, "--threads=1"), runs=3), roll_with_d20(dice)
        each = (f"{seconds / fights * 1e6:.0f} µs" for seconds in (ours, theirs))
        row(ship.name, f"{len(dice) / fights:.0f}", *each, f"{theirs / ours:.1f}×")


def scaling(bench: Bench, ships: list[Ship], fights: int) -> None:
    header("Duels a second", "One core", "Two cores", "Gain", f"Memory, {fights:,} fights", f"{10 * fights:,} fights")
    for ship in ships:
        duel = bench.mirror(ship)
        one, two = (fights / whole_process(bench.sim(duel, fights, f"--threads={n}"), runs=3) for n in (1, 2))
        memory = (peak_memory(bench.sim(duel, n, "--threads=2")) for n in (fights, 10 * fights))
        row(ship.name, f"{one:,.0f}", f"{two:,.0f}", f"{two / one:.2f}×", *memory)

    header("Ships, on one core", "A fight", "Rounds", "A ship's round", "Memory")
    for ship in ships:
        for each in (1, 2, 5, 10):
            count = max(2, fights // (5 * each**2))
            command = bench.sim(bench.mirror(ship, each), count, "--threads=1")
            seconds, rounds = whole_process(command, runs=2) / count, report(command)["rounds"]["mean"]
            cost = f"{seconds * 1e3:.2f} ms", f"{rounds:.1f}", f"{seconds / rounds / (2 * each) * 1e6:.1f} µs"
            row(f"{2 * each} × {ship.name}", *cost, peak_memory(command))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fights", type=int, default=10_000)
    parser.add_argument("--replays", type=int, default=1000, help="how many fights' dice d20 rolls")
    parser.add_argument("--ramjam", help="a binary to measure, and not a fresh release build")
    parser.add_argument("--only", choices=["strength", "admiral", "encounters", "d20", "scaling"])
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(args.ramjam or build()[0], Path(folder))
        ships = list(dict.fromkeys(bench.armed_ships()))
        typical = [ship for ship in ships if ship.name in TYPICAL]
        if args.only in (None, "strength"):
            strength(bench, ships, args.fights)
        if args.only in (None, "admiral"):
            admiral(bench, typical, args.fights // 50)
        if args.only in (None, "encounters"):
            encounters(bench)
        if args.only in (None, "d20"):
            beside_d20(bench, typical, args.replays)
        if args.only in (None, "scaling"):
            scaling(bench, typical, args.fights)


if __name__ == "__main__":
    main()
