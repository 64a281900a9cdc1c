"""The commands for those who make adventures."""

import json
from argparse import Namespace

from game.checks import checking


def check(args: Namespace) -> int:
    findings = checking.check(args.adventure, args.mod)
    if args.json:
        print(json.dumps(findings.as_json()))
    else:
        print(*findings.problems, findings.summary(), sep="\n")
    return 1 if findings.errors else 0
