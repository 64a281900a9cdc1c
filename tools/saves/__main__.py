"""python -m tools.saves: proves that saves keep their promises, times them, or makes their fixture."""

import argparse
import os
import sys
import tempfile
from pathlib import Path

from tools.saves import every_action, fixture, kills, timing


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.saves", description=__doc__)
    command = parser.add_subparsers(dest="command", required=True).add_parser
    each = command("every-action", help="save and load after every action of bot games, across processes")
    each.add_argument("--games", type=int, default=50)
    command("kills", help="kill a process as it saves").add_argument("--times", type=int, default=100)
    command("timing", help="what autosaving costs a walk, and what loading takes")
    command("fixture", help="write this format's fixture").add_argument("folder", type=Path)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["LANTERNFALL_HOME"] = home
        if args.command == "every-action":
            print(every_action.prove(every_action.mix(args.games)))
        elif args.command == "kills":
            print(kills.prove(args.times))
        elif args.command == "timing":
            print(timing.measure())
        else:
            print(*fixture.make(args.folder), sep="\n")
    return 0


if __name__ == "__main__":
    sys.exit(main())
