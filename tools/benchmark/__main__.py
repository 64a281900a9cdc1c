"""python -m tools.benchmark [ROW]...: measures each row beside its baseline. Exits with 1 on a miss."""

import argparse
import os
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence

from tools.benchmark import actions, fight, growth, launch, luck, scrolling, simulating, vast, waiting
from tools.benchmark.results import HEADING, Result

ROWS: dict[str, Callable[[], Iterator[Result]]] = {
    "scrolling": scrolling.measure,
    "fight": fight.measure,
    "action": actions.measure,
    "waiting": waiting.measure,
    "launch": launch.measure,
    "vast": vast.measure,
    "growth": growth.measure,
    "sim": simulating.measure,
    "luck": luck.measure,
}


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmark", description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"{', '.join(ROWS)}; all if none is given")
    rows = parser.parse_args(argv).rows or list(ROWS)
    if unknown := [row for row in rows if row not in ROWS]:
        parser.error(f"there is no row '{unknown[0]}'. Choose from: {', '.join(ROWS)}")
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # its idle threads spin, which would pad every baseline
    misses = 0
    with tempfile.TemporaryDirectory() as home:
        os.environ["LANTERNFALL_HOME"] = home
        print(HEADING)
        for row in rows:
            for result in ROWS[row]():
                print(result.line(row), flush=True)
                misses += result.missed
    print(f"Targets missed: {misses or 'none'}.")
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
