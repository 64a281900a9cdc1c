"""python -m tools.house_effects: what each house rule does to the sensible bot's win rate in The Well.

Each game has each rule on by the toss of a coin, so every game tells of every rule, and one regression gives
margins that a run for each rule would need ten times the games to match.
"""

import sys
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from random import Random
from typing import NamedTuple

import numpy as np

from game import load
from game.bots.game_runner import run
from game.content.catalogue import Content
from game.content.house_rule_selection import public_id, with_house_rules
from game.engine.house_rules import in_force

# Lone heroes, since a party wins nearly always. A quarter are rolled up, for the rule that needs that.
HEROES = (
    *(("aff", hero) for hero in ("mercenary", "dwarf", "elf", "wizard", "thief", "ranger")),
    *[("classic", "adventurer")] * 2,
)
NINETY_FIVE = 1.96  # standard errors


class RuleTrial(NamedTuple):
    hero: str
    result: str
    fired: dict[str, int]  # by each rule that was in force


class RuleEffect(NamedTuple):
    change: float
    margin: float


def trial(seed: int) -> RuleTrial:
    ruleset, hero = HEROES[seed % len(HEROES)]
    bare, coin = _well(ruleset), Random(seed)
    content = with_house_rules(bare, [id for id in bare.house_rules if coin.random() < 0.5])
    game = run(content, [hero], "sensible", "as written", seed)
    return RuleTrial(hero, game.result, {rule.id: dict(game.fired)[rule.id] for rule in in_force(content)})


def effects(trials: Sequence[RuleTrial], rules: Sequence[str]) -> dict[str, RuleEffect]:
    """Fits each rule's effect by least squares, with a base rate and a variance for each hero."""
    heroes = sorted({each.hero for each in trials})
    terms = np.array(
        [[*(id in t.fired for id in rules), *(t.hero == h for h in heroes)] for t in trials], float
    )
    won, weights = np.array([each.result == "won" for each in trials], float), np.linalg.pinv(terms)
    changes = weights @ won
    errors = np.sqrt(weights**2 @ (won - terms @ changes) ** 2)
    return {id: RuleEffect(changes[n], NINETY_FIVE * errors[n]) for n, id in enumerate(rules)}


def main(argv: Sequence[str] | None = None) -> int:
    parser = ArgumentParser(prog="python -m tools.house_effects", description=__doc__)
    parser.add_argument("--runs", type=int, default=2000)
    parser.add_argument("--jobs", type=int, default=1)
    args = parser.parse_args(argv)
    with ProcessPoolExecutor(args.jobs) as pool:
        trials = list(pool.map(trial, range(args.runs)))
    results = Counter(each.result for each in trials)
    print(", ".join(f"{count} {result}" for result, count in results.most_common()))
    print(f"{'Rule':24}{'Points':>12}{'Acts a game':>14}")
    for id, (change, margin) in effects(trials, list(_well("aff").house_rules)).items():
        counts = [each.fired[id] for each in trials if id in each.fired] or [0]
        print(f"{public_id(id):24}{100 * change:+7.1f} ±{100 * margin:<5.1f}{np.mean(counts):12.2f}")
    return 1 if results["error"] or results["stuck"] else 0


@cache
def _well(ruleset: str) -> Content:
    return load("well", ruleset=ruleset)


if __name__ == "__main__":
    sys.exit(main())
