"""Builds this platform's download, and tries it: `python -m tools.package OUT`."""

import sys
from argparse import ArgumentParser
from pathlib import Path

from tools.package.build import archive, build
from tools.package.freezing import NAME
from tools.package.native_libraries import unlisted
from tools.package.smoke_test import faults_of

MOST_MEGABYTES = 50


def main() -> int:
    parser = ArgumentParser(prog="python -m tools.package", description="Builds this platform's download.")
    parser.add_argument("out", type=Path, metavar="OUT", help=f"where to write {NAME}/ and its archive")
    out = parser.parse_args().out.resolve()
    if (out / NAME).exists() and not (out / NAME / "LICENCES.txt").is_file():
        parser.error(f"{out / NAME} exists, and is not an earlier download, so it has been left as it is")
    program = build(out)
    packed = archive(out)
    megabytes = packed.stat().st_size / 10**6
    print(f"Wrote {program} and {packed} ({megabytes:.1f} MB).")
    faults = [f"{name} has no entry in native_libraries.yaml" for name in unlisted(out / NAME)]
    faults += faults_of([str(program)])
    if megabytes > MOST_MEGABYTES:
        faults.append(f"the archive is over {MOST_MEGABYTES} MB")
    for fault in faults:
        print(f"error: {fault}", file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    raise SystemExit(main())
