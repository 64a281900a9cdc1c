"""`python -m tools.calibration`. It exits with 1 if a figure is off by more than sampling explains."""

import sys
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from itertools import product

from tools.calibration.games import trials
from tools.calibration.statistics import CalibrationReport
from tools.soak.games import SoakGame

HEADINGS = {"none": "Without house rules", "random": "With house rules, drawn at random"}


def main(arguments: list[str] | None = None) -> int:
    parser = ArgumentParser(prog="python -m tools.calibration", description=__doc__)
    parser.add_argument("--runs", type=int, default=25, help="games for each adventure, size and --house")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--adventures", nargs="+", default=["well", "ildior"])
    parser.add_argument("--sizes", nargs="+", type=int, default=[1, 3], help="numbers of heroes")
    parser.add_argument("--house", nargs="+", choices=HEADINGS, default=list(HEADINGS))
    parser.add_argument("--actions", type=int, help="the most in one game")
    parser.add_argument("--jobs", type=int, default=1)
    args = parser.parse_args(arguments)
    faults: list[str] = []
    with ProcessPoolExecutor(args.jobs) as pool:
        for house in args.house:
            each = product(range(args.seed, args.seed + args.runs), args.adventures, args.sizes)
            draws = [SoakGame(adventure, size, seed, house, args.actions) for seed, adventure, size in each]
            ledger = CalibrationReport(trial for game in pool.map(trials, draws) for trial in game)
            print(f"{HEADINGS[house]}: {len(draws)} games.", "", *ledger.table(), "", sep="\n", flush=True)
            faults += (f"{HEADINGS[house]}: {fault}" for fault in ledger.faults())
    print(*faults or ["No figure is off by more than sampling explains."], sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
