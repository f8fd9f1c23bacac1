"""The queries, and the arithmetic of the rules that both peers share. It covers these ships and no more."""

import tomllib
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

SHIPS = Path(__file__).parent / "ships"
SIZES = ["tiny", "small", "medium", "large", "huge", "gargantuan", "colossal"]
# The hull that a Spelljammer critical costs, with the number of rows of the table that cost it.
CRITICAL_ROWS = {0: 17, 5: 1, 10: 2}

Ship = dict[str, Any]
Answer = dict[str, Any]
# Hull lost, and criticals suffered.
Toll = tuple[int, int]
UNHURT: Toll = (0, 0)


class Query(NamedTuple):
    title: str
    attacker: str
    target: str
    pooled: bool = False

    def files(self) -> list[Path]:
        return [SHIPS / f"{name}.toml" for name in (self.attacker, self.target)]

    def ships(self) -> tuple[Ship, Ship]:
        attacker, target = (tomllib.loads(file.read_text()) for file in self.files())
        return attacker, target


QUERIES = {
    "small": Query("Pooled 9d4, with a 5d4 prow", "dart", "barge", pooled=True),
    "large": Query("Pooled 14d4, with a 12d4 prow", "anvil", "bastion", pooled=True),
    "multiplied": Query("1d4×7 + 1d4×7, with a 12d4 prow", "anvil", "bastion"),
    "blunt": Query("Head-on blunt ram, with a reaction", "mallet", "maul"),
}


def stunt(attacker: Ship, target: Ship) -> tuple[int, int]:
    """The dice needed for Piloting and for gunnery."""
    pilot = attacker["crew"][0]
    return 15 + attacker["tier"] * 3 // 2 - pilot["piloting"], target["ac"] - pilot["gunnery"]


def d4s(attacker: Ship) -> tuple[int, int, int]:
    """How many for speed, for size and for the prow."""
    prow = int(attacker["weapons"][0]["damage"].removesuffix("d4"))
    return attacker["speed"] // 2, SIZES.index(attacker["size"]) + 1, prow


def strike(ship: Ship, damage: int, natural_20: bool = False) -> Toll:
    lost = damage - ship["shields"]["forward"]
    if lost <= ship["dt"]:
        return UNHURT
    return lost, 0 if lost > 2 * ship["hp"] else (lost - 1) // (ship["hp"] // 5) + natural_20


def needs(striker: Ship, struck: Ship) -> int:
    """The die that a trained Spelljammer crew needs to hit."""
    return int(struck["ac"] - striker["helm"]["proficiency"] - 1)


def below_half(ship: Ship, lost: int) -> bool:
    return bool(lost < ship["hull"] < 2 * lost)


def harm(ship: Ship, tolls: Iterable[tuple[Toll, int]]) -> Answer:
    """One ship's part of `ramjam odds --json`, from the weight of each toll."""
    hull = ship["hp"] if "hp" in ship else ship["hull"]
    hull_lost: dict[int, int] = {}
    criticals: dict[int, int] = {}
    for (lost, count), weight in tolls:
        hull_lost[lost] = hull_lost.get(lost, 0) + weight
        criticals[count] = criticals.get(count, 0) + weight
    lost_chances = chances(hull_lost)
    out = sum(chance for lost, chance in lost_chances.items() if lost >= hull)
    return {"hull_lost": lost_chances, "criticals": chances(criticals), "out": out}


def chances(weights: Mapping[Any, int]) -> dict[Any, float]:
    total = sum(weights.values())
    return {outcome: weight / total for outcome, weight in weights.items()}
