"""The `lanternfall` command. It exits with 0 if all is well, 1 for faulty input and 2 for wrong usage."""

import io
import json
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import asdict
from pkgutil import resolve_name

# NumPy reads this as it loads. Our matrices are small, and spare threads would only spin.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from game import ContentError, Refused
from game.cli.arguments import parser
from game.content.problems import Problem

FAULTY_INPUT, INTERRUPTED = 1, 130
TITLE = Namespace(run="game.cli.opening:title")


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    words = list(sys.argv[1:] if argv is None else argv)
    args = TITLE if words in ([], ["play"]) else parser().parse_args(words)
    try:
        status: int = resolve_name(args.run)(args)
        sys.stdout.flush()
    except (ContentError, Refused) as fault:
        problems = (
            fault.problems if isinstance(fault, ContentError) else [Problem("error", "", None, str(fault))]
        )
        print(*problems, sep="\n", file=sys.stderr)
        if getattr(args, "json", False):
            print(json.dumps({"problems": [asdict(problem) for problem in problems]}))
        return FAULTY_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python would complain again when it flushes on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status
