"""python -m tools.benchmark [ROW]...: measures each row beside its baseline, and prints the ratios."""

import argparse
import os
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path

from tools.benchmark import (
    actions,
    burning,
    fight,
    flames,
    generation,
    idle,
    large_map,
    large_pack,
    launch,
    luck,
    melee,
    parallel_sim,
    scrolling,
    themes,
    waits,
    walking,
)
from tools.benchmark.comparison import compare
from tools.benchmark.results import HEADING, Measurement
from tools.benchmark.samples import WORK

Rows = Mapping[str, Callable[[], Iterator[Measurement]]]
ROWS: Rows = {
    "scrolling": scrolling.measure,
    "walking": walking.measure,
    "fight": fight.measure,
    "action": actions.measure,
    "waiting": idle.measure,
    "launch": launch.measure,
    "waits": waits.measure,
    "vast": large_map.measure,
    "burning": burning.measure,
    "flames": flames.measure,
    "melee": melee.measure,
    "themes": themes.measure,
    "delve": generation.measure,
    "growth": large_pack.measure,
    "sim": parallel_sim.measure,
    "luck": luck.measure,
}


def main(argv: Sequence[str] | None = None) -> None:
    rows = _chosen_rows(argv)
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # its idle threads spin, which would pad every baseline
    with tempfile.TemporaryDirectory() as home:
        os.environ["LANTERNFALL_HOME"] = home
        print(HEADING)
        for row, measure in rows.items():
            for result in measure():
                print(result.line(row), flush=True)


def _chosen_rows(argv: Sequence[str] | None) -> Rows:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmark", description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"{', '.join(ROWS)}; all if none is given")
    parser.add_argument(
        "--against",
        type=Path,
        metavar="DIR",
        help=f"take another checkout as the baseline; the rows are then {', '.join(WORK)}",
    )
    parser.add_argument("--rounds", type=int, default=4, help="turns that each checkout has (default 4)")
    args, rows = parser.parse_args(argv), ROWS
    if args.rounds < 1:
        parser.error("--rounds must be at least 1")
    if args.against:
        # Without both packages there, the installed ones would be measured in their place.
        for package in ("game", "tools"):
            if not (args.against / package / "__init__.py").is_file():
                parser.error(f"{args.against} is not a checkout: it has no {package}/__init__.py")
        rows = {work: partial(compare, work, args.against, args.rounds) for work in WORK}
    if unknown := [row for row in args.rows if row not in rows]:
        parser.error(f"there is no row '{unknown[0]}'. Choose from: {', '.join(rows)}")
    return {row: rows[row] for row in args.rows or rows}


if __name__ == "__main__":
    main()
