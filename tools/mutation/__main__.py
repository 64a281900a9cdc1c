"""python -m tools.mutation: spoils packs, maps and saves, and reports any that crash or hang the game."""

import argparse
import os
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from tools.mutation.trials import KINDS, MutationRunner


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.mutation", description=__doc__)
    parser.add_argument("--inputs", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=0, help="of the first input; each has the next")
    parser.add_argument(
        "--kind", choices=KINDS, nargs="+", default=(), help="spoil only these kinds of input"
    )
    args = parser.parse_args()
    tally, failed = Counter[tuple[str, str]](), 0
    with tempfile.TemporaryDirectory() as folder:
        os.environ["LANTERNFALL_HOME"] = folder
        bench = MutationRunner(Path(folder))
        for seed in range(args.seed, args.seed + args.inputs):
            trial = bench.trial(seed, args.kind)
            tally[trial.kind, trial.result] += 1
            if trial.result == "failed":
                failed += 1
                print(trial, flush=True)
            if tally.total() % 500 == 0:
                print(f"{tally.total():,} so far", file=sys.stderr)
    for kind in sorted({kind for kind, _ in tally}):
        print(f"{kind}:", ", ".join(f"{tally[kind, end]:,} {end}" for end in ("refused", "played", "failed")))
    print(f"{tally.total():,} inputs, {failed} failed, in {time.process_time():.0f} s of processor time.")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
