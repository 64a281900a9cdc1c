"""`python -m tools.soak games --runs 1000`. It exits with 1 if anything broke, and says what."""

import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from game.content.house import public
from tools.soak.games import HOUSE, Draw, soak


def games(args: Namespace) -> int:
    seeds = range(args.seed, args.seed + args.runs)
    draws = [
        Draw(each, size, seed, args.house)
        for seed in seeds
        for each in args.adventures
        for size in args.sizes
    ]
    results: Counter[str] = Counter()
    fired: Counter[str] = Counter()
    actions = 0
    with ProcessPoolExecutor(args.jobs) as pool:
        for result in pool.map(soak, draws):
            results[result.result] += 1
            actions += result.actions
            fired.update(result.fired)
            if result.fault:
                draw = result.draw
                again = f"--adventures {draw.adventure} --sizes {draw.size} --seed {draw.seed}"
                print(f"{result.result} after {result.actions} actions ({result.terms})", flush=True)
                print(f"  games --runs 1 --house {draw.house} {again}\n  {result.fault}", flush=True)
    print(
        f"{len(draws)} games, {actions:,} actions:",
        ", ".join(f"{n} {what}" for what, n in sorted(results.items())),
    )
    print("House rules acted:", ", ".join(f"{public(id)} {count}" for id, count in sorted(fired.items())))
    return 1 if results["error"] or results["stuck"] else 0


def main() -> int:
    parser = ArgumentParser(prog="python -m tools.soak")
    command = parser.add_subparsers(required=True).add_parser
    bots = command("games", help="bots play, with the invariants checked after each action and a replay")
    bots.set_defaults(run=games)
    bots.add_argument("--runs", type=int, default=1000, help="for each adventure and size of party")
    bots.add_argument("--adventures", nargs="+", default=["well", "ildior"])
    bots.add_argument("--sizes", nargs="+", type=int, default=[1, 2, 3, 4, 5, 6])
    bots.add_argument("--house", choices=HOUSE, default="mixed", help="which house rules are on")
    bots.add_argument("--seed", type=int, default=0)
    bots.add_argument("--jobs", type=int, default=1)
    args = parser.parse_args()
    status: int = args.run(args)
    return status


if __name__ == "__main__":
    sys.exit(main())
