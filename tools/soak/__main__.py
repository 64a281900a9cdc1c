"""`python -m tools.soak games|confirm|input|memory`. It exits with 1 if anything broke, and says what."""

import gc
import os
import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from game.content.house_rule_selection import public_id
from game.content.loading import built_in_adventures
from tools.soak.confirm_only import play_by_confirm
from tools.soak.games import HOUSE, SoakGame, soak
from tools.soak.memory_leaks import MOST_GROWTH, growth, memory_after_games
from tools.soak.progress_file import ProgressFile
from tools.soak.random_input import EVENTS, send_with_watchdog
from tools.soak.screen_coverage import never_reached

COLLECTING = (50_000, 10, 3)  # as often as Python would, it takes a twelfth of the time


def games(args: Namespace) -> int:
    draws, tally = _draws(args), ProgressFile(args.tally)
    with ProcessPoolExecutor(args.jobs, initializer=gc.set_threshold, initargs=COLLECTING) as pool:
        for result in pool.map(soak, [draw for draw in draws if not tally.passed(draw)]):
            tally.add(result)
            if result.fault:
                print(f"{result.result} after {result.actions} actions ({result.terms})", flush=True)
                print(f"  games {_again(result.draw)}\n  {result.fault}", flush=True)
    played = [tally.results[draw] for draw in draws]
    results, actions = Counter(each.result for each in played), sum(each.actions for each in played)
    fired = sum((each.fired for each in played), Counter[str]())
    print(
        f"{len(draws)} games, {actions:,} actions:",
        ", ".join(f"{n} {what}" for what, n in sorted(results.items())),
    )
    print("House rules acted:", ", ".join(f"{public_id(id)} {count}" for id, count in sorted(fired.items())))
    return 1 if results["error"] or results["stuck"] else 0


def confirm(args: Namespace) -> int:
    os.environ["SDL_AUDIODRIVER"] = "none"  # games go by too fast for their sounds to be worth decoding
    played = []
    with ProcessPoolExecutor(args.jobs) as pool:
        for found in pool.map(play_by_confirm, _draws(args)):
            played.append(found)
            if found.fault:
                print(f"confirm {_again(found.draw)}\n  {found.fault}", flush=True)
    presses, faults = sum(each.presses for each in played), sum(bool(each.fault) for each in played)
    print(f"{len(played)} games, {presses:,} presses. Faults: {faults}.")
    return 1 if faults else 0


def _draws(args: Namespace) -> list[SoakGame]:
    each = product(range(args.seed, args.seed + args.runs), args.adventures, args.sizes)
    return [SoakGame(adventure, size, seed, args.house) for seed, adventure, size in each]


def _again(draw: SoakGame) -> str:
    return (
        f"--runs 1 --house {draw.house} --adventures {draw.adventure} --sizes {draw.size} --seed {draw.seed}"
    )


def storms(args: Namespace) -> int:
    screens: Counter[str] = Counter()
    events = actions = faults = 0
    send = partial(send_with_watchdog, events=args.events)
    with ProcessPoolExecutor(args.jobs) as pool:
        for found in pool.map(send, range(args.seed, args.seed + args.runs)):
            screens += found.screens
            events, actions, faults = (
                events + found.events,
                actions + found.actions,
                faults + bool(found.fault),
            )
            if found.fault:
                start = f", from '{found.start.name}'" if found.start else ""
                print(f"After {found.events} events{start}, of: input --runs 1 --seed {found.seed}")
                print(found.fault, flush=True)
    print(f"{events:,} events made {actions:,} actions. Faults: {faults}.")
    fewest = ", ".join(f"{kind} {count}" for kind, count in screens.most_common()[:-6:-1])
    print(f"They reached {len(screens)} kinds of screen and menu. The fewest went to: {fewest}.")
    print(f"Never reached: {', '.join(never_reached(screens)) or 'none'}.")
    return 1 if faults else 0


def memory(args: Namespace) -> int:
    held = list(memory_after_games(args.runs))
    for number, each in enumerate(held, 1):
        print(f"After game {number}: {each.megabytes:.0f} MB, {each.objects:,} objects, {each.games} games")
    kept, rise = held[-1].games - held[len(held) // 2].games, growth([each.megabytes for each in held])
    print(f"Over the second half, {kept} more games were kept, and memory's trend was {rise:+.1%}.")
    return 1 if kept > 0 or rise > MOST_GROWTH else 0


def main() -> int:
    parser = ArgumentParser(prog="python -m tools.soak")
    command = parser.add_subparsers(required=True).add_parser
    bots = command("games", help="bots play, with the invariants checked after each action and a replay")
    bots.set_defaults(run=games)
    gold = command("confirm", help="whole games in the window, by the gold button alone")
    gold.set_defaults(run=confirm)
    for each, runs in ((bots, 1000), (gold, 10)):
        each.add_argument("--runs", type=int, default=runs, help="for each adventure and size of party")
        each.add_argument("--adventures", nargs="+", default=[each.id for each in built_in_adventures()])
        each.add_argument("--sizes", nargs="+", type=int, default=[1, 2, 3, 4, 5, 6])
        each.add_argument("--house", choices=HOUSE, default="mixed", help="which house rules are on")
    bots.add_argument("--tally", type=Path, help="a file of results; games that have passed are not rerun")
    noise = command("input", help="random keys, clicks, gamepads, resizing and focus, into the window")
    noise.set_defaults(run=storms)
    noise.add_argument("--runs", type=int, default=200, help="storms")
    noise.add_argument("--events", type=int, default=EVENTS, help="in each")
    for each in (bots, gold, noise):
        each.add_argument("--seed", type=int, default=0)
        each.add_argument("--jobs", type=int, default=1)
    leaks = command("memory", help="games are begun and left in one window")
    leaks.set_defaults(run=memory)
    leaks.add_argument("--runs", type=int, default=50)
    args = parser.parse_args()
    with TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", LANTERNFALL_HOME=home)
        status: int = args.run(args)
    return status


if __name__ == "__main__":
    sys.exit(main())
