"""Checks that ramjam, icepool and dyce agree, then times them and prints Markdown tables."""

import json
import math
import shlex
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from types import ModuleType
from typing import Any

import with_dyce
import with_icepool
from queries import QUERIES, SHIPS, Query

Command = list[str | Path]
PEERS = [with_icepool, with_dyce]
# The interpreter itself: a venv or a version manager's shim would add to its start.
PYTHON = Path(sys.executable).resolve()


def output(command: Command) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def build() -> tuple[str, str]:
    """The paths of ramjam and of the stopwatch."""
    cargo = ["cargo", "bench", "--locked", "--no-run", "--bench=stopwatch", "--message-format=json"]
    lines = subprocess.run(cargo, check=True, stdout=subprocess.PIPE).stdout.splitlines()
    built = {it["target"]["name"]: it["executable"] for it in map(json.loads, lines) if it.get("executable")}
    return built["ramjam"], built["stopwatch"]


def agree(ours: Any, theirs: Any) -> bool:
    if isinstance(theirs, dict):
        return ours.keys() == theirs.keys() and all(agree(ours[key], theirs[key]) for key in theirs)
    return math.isclose(ours, theirs, rel_tol=1e-9)


def rulings(query: Query) -> list[str]:
    return ["collision-dice=pooled"] if query.pooled else []


def commands(ramjam: str, name: str) -> list[Command]:
    """One query as a whole process: ramjam's, then each peer's."""
    query = QUERIES[name]
    ours: Command = [ramjam, "odds", *query.files(), "--json", *(f"--ruling={it}" for it in rulings(query))]
    peers: list[Command] = [[sys.executable, str(peer.__file__), name] for peer in PEERS]
    return [ours, *peers]


def check(ramjam: str, name: str) -> None:
    ours, *peers = (json.loads(output(command)) for command in commands(ramjam, name))
    for peer, theirs in zip(PEERS, peers, strict=True):
        shared = {ship: {key: ours[ship][key] for key in theirs[ship]} for ship in ("attacker", "target")}
        assert agree(shared | {"results": ours["results"]}, theirs), f"{peer.__name__} disagrees on {name}"


def in_process(peer: ModuleType, query: Query) -> float:
    """The same method as the stopwatch's."""
    ships, best, end = query.ships(), math.inf, time.perf_counter() + 0.5
    while (start := time.perf_counter()) < end:
        peer.odds(*ships, query.pooled)
        best = min(best, time.perf_counter() - start)
    return best


def whole_process(command: Command, runs: int = 10) -> float:
    with tempfile.NamedTemporaryFile() as file:
        line = shlex.join(map(str, command))
        output(["hyperfine", "--shell=none", "--warmup=1", f"--runs={runs}", "--export-json", file.name, line])
        return float(json.load(file)["results"][0]["min"])


def peak_memory(command: Command) -> str:
    with tempfile.NamedTemporaryFile() as file:
        output(["time", "--format=%M", "--output", file.name, *command])
        return f"{int(file.read()) / 1000:.1f} MB"


def row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def header(*cells: str) -> None:
    print()
    row(*cells)
    print("|---" * len(cells) + "|")


def span(seconds: float) -> str:
    return f"{seconds * 1e6:.1f} µs" if seconds < 1e-3 else f"{seconds * 1e3:.1f} ms"


def race(title: str, ours: float, *theirs: float) -> None:
    row(title, *map(span, (ours, *theirs)), f"{min(theirs) / ours:.1f}×")


def crowd(file: Path) -> list[str]:
    """Writes a fight of one agile ship among 20 enemies, and gives the orders that bring it to that ship's move."""
    hexes = [(q, r) for q in range(-4, 5, 2) for r in range(-4, 5, 2) if (q, r) != (0, 0) and abs(q + r) <= 6][:20]
    enemies = [f"Enemy{number}" for number in range(len(hexes))]
    ships = [("Hero", "dart", "crew", (0, 0), "speed = 14, turn = 0")]
    ships += [(name, "barge", "raiders", at, f"ac = {10 + n}") for n, (name, at) in enumerate(zip(enemies, hexes))]
    entries = (
        f"[[ships]]\nname = '{name}'\nship = '{SHIPS / ship}.toml'\nside = '{side}'\nhex = {list(at)}\n"
        f"facing = 'north'\nset = {{ {changes} }}\n"
        for name, ship, side, at, changes in ships
    )
    file.write_text(f"order = {[*enemies, 'Hero']}\n" + "".join(entries))
    return [f"{name} fly" for name in enemies]


def main() -> None:
    ramjam, stopwatch = build()
    for name in QUERIES:
        check(ramjam, name)

    header("In process", "ramjam", "icepool", "dyce", "Against the faster")
    for query in QUERIES.values():
        ours = json.loads(output([stopwatch, "odds", *query.files(), *rulings(query)]))
        race(query.title, ours["seconds"], *(in_process(peer, query) for peer in PEERS))

    header("Whole process", "ramjam", "icepool", "dyce", "Against the faster")
    for name, query in QUERIES.items():
        race(query.title, *map(whole_process, commands(ramjam, name)))

    header("Job", "Time", "Peak memory")
    with tempfile.TemporaryDirectory() as folder:
        scenario, orders = Path(folder, "crowd.toml"), Path(folder, "orders.txt")
        moves = crowd(scenario)
        orders.write_text("\n".join(moves))
        advice = json.loads(output([stopwatch, "advise", scenario, "Hero", *moves]))
        row(f"Advice in process: {advice['attempts']} attempts", span(advice["seconds"]), "")
        largest: Command = [ramjam, "odds", SHIPS / "leviathan.toml", SHIPS / "leviathan.toml"]
        jobs: dict[str, Command] = {
            "`ramjam advise`, the same fight": [ramjam, "advise", scenario, "--ship=Hero", "--orders", orders],
            "`ramjam odds`, largest dice": largest,
            "`ramjam odds`, largest dice, pooled": [*largest, "--ruling=collision-dice=pooled"],
            "`ramjam ram gannet hulk`": [ramjam, "ram", "gannet", "hulk"],
            "`python3 -c pass`": [PYTHON, "-c", "pass"],
            "`python3 -S -c pass`": [PYTHON, "-S", "-c", "pass"],
        }
        for title, command in jobs.items():
            row(title, span(whole_process(command, runs=30)), peak_memory(command))


if __name__ == "__main__":
    main()
