"""The queries in icepool. Checks are collapsed before damage is rolled, and each ship is worked out apart."""

import json
import sys
from typing import Any

from icepool import Die, d4, d20

from queries import (
    CRITICAL_ROWS,
    QUERIES,
    UNHURT,
    Answer,
    Ship,
    Toll,
    below_half,
    chances,
    d4s,
    harm,
    needs,
    strike,
    stunt,
)


def starfinder(attacker: Ship, target: Ship, pooled: bool) -> Answer:
    (piloting, gunnery), (speed, size, prow) = stunt(attacker, target), d4s(attacker)
    aim: Die[str] = d20.map(lambda die: "missed" if die < gunnery else "critical" if die == 20 else "hit")
    result = (d20 >= piloting).if_else(aim, "piloting_failed")
    collision = (speed + size) @ d4 if pooled else d4 * speed + d4 * size
    damage = (speed + size + prow) @ d4 if pooled else collision + prow @ d4
    recoil: Die[Toll] = collision.map(lambda total: strike(attacker, total // 2))
    dealt: dict[str, Die[Toll]] = {
        "hit": damage.map(lambda total: strike(target, total)),
        "critical": damage.map(lambda total: strike(target, total, True)),
    }
    return {
        "results": chances(result.map({"critical": "hit"})),
        "attacker": harm(attacker, result.map(lambda it: recoil if it in dealt else UNHURT).items()),
        "target": harm(target, result.map(lambda it: dealt.get(it, UNHURT)).items()),
    }


def spelljammer(attacker: Ship, target: Ship) -> Answer:
    critical: Die[int] = Die(CRITICAL_ROWS)

    def settle(ship: Ship, lost: int, count: int) -> Any:
        return critical.map(lambda more: (lost + more, count + 1)) if below_half(ship, lost) else (lost, count)

    def blow(striker: Ship, struck: Ship) -> tuple[Any, Any]:
        dealt = -(-striker["tons"] // 10) * attacker["helm"]["rating"]
        return settle(striker, dealt // 4, 0), critical.map(lambda more: settle(struck, dealt + more, 2))

    reaction = (d20 >= needs(target, attacker)).if_else("reaction_hit", "missed")
    result = (d20 >= needs(attacker, target)).if_else("hit", reaction)
    tolls = {"hit": blow(attacker, target), "reaction_hit": blow(target, attacker)[::-1], "missed": (UNHURT, UNHURT)}
    return {
        "results": chances(result),
        "attacker": harm(attacker, result.map(lambda it: tolls[it][0]).items()),
        "target": harm(target, result.map(lambda it: tolls[it][1]).items()),
    }


def odds(attacker: Ship, target: Ship, pooled: bool) -> Answer:
    return starfinder(attacker, target, pooled) if attacker["game"] == "starfinder" else spelljammer(attacker, target)


if __name__ == "__main__":
    query = QUERIES[sys.argv[1]]
    print(json.dumps(odds(*query.ships(), query.pooled)))
