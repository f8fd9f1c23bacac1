"""The queries in dyce. Checks are collapsed before damage is rolled, and each ship is worked out apart."""

import json
import sys
from collections.abc import Callable
from typing import Any

from dyce import H
from dyce.h import aggregate_weighted

from queries import CRITICAL_ROWS, QUERIES, UNHURT, Answer, Ship, below_half, chances, d4s, harm, needs, strike, stunt

d4, d20 = H(4), H(20)


def then(first: H[Any], follow: Callable[[Any], Any]) -> H[Any]:
    """What `dyce.expand` does, without the cost of its support for recursion."""
    return aggregate_weighted((follow(outcome), count) for outcome, count in first.items())


def starfinder(attacker: Ship, target: Ship, pooled: bool) -> Answer:
    (piloting, gunnery), (speed, size, prow) = stunt(attacker, target), d4s(attacker)
    aim = d20.apply(lambda die: "missed" if die < gunnery else "critical" if die == 20 else "hit")
    result = then(d20.ge(piloting), lambda piloted: aim if piloted else "piloting_failed")
    collision = (speed + size) @ d4 if pooled else d4 * speed + d4 * size
    damage = collision + prow @ d4
    recoil = collision.apply(lambda total: strike(attacker, total // 2))
    dealt = {
        "hit": damage.apply(lambda total: strike(target, total)),
        "critical": damage.apply(lambda total: strike(target, total, True)),
    }
    return {
        "results": chances(result.apply(lambda it: "hit" if it in dealt else it)),
        "attacker": harm(attacker, then(result, lambda it: recoil if it in dealt else UNHURT).items()),
        "target": harm(target, then(result, lambda it: dealt.get(it, UNHURT)).items()),
    }


def spelljammer(attacker: Ship, target: Ship) -> Answer:
    critical = H(CRITICAL_ROWS)

    def settle(ship: Ship, lost: int, count: int) -> Any:
        return critical.apply(lambda more: (lost + more, count + 1)) if below_half(ship, lost) else (lost, count)

    def blow(striker: Ship, struck: Ship) -> tuple[Any, Any]:
        dealt = -(-striker["tons"] // 10) * attacker["helm"]["rating"]
        return settle(striker, dealt // 4, 0), then(critical, lambda more: settle(struck, dealt + more, 2))

    reaction = d20.ge(needs(target, attacker)).apply(lambda hit: "reaction_hit" if hit else "missed")
    result = then(d20.ge(needs(attacker, target)), lambda hit: "hit" if hit else reaction)
    tolls = {"hit": blow(attacker, target), "reaction_hit": blow(target, attacker)[::-1], "missed": (UNHURT, UNHURT)}
    return {
        "results": chances(result),
        "attacker": harm(attacker, then(result, lambda it: tolls[it][0]).items()),
        "target": harm(target, then(result, lambda it: tolls[it][1]).items()),
    }


def odds(attacker: Ship, target: Ship, pooled: bool) -> Answer:
    return starfinder(attacker, target, pooled) if attacker["game"] == "starfinder" else spelljammer(attacker, target)


if __name__ == "__main__":
    query = QUERIES[sys.argv[1]]
    print(json.dumps(odds(*query.ships(), query.pooled)))
