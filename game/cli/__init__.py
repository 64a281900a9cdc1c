"""The `lanternfall` command. It exits with 0 if all is well, 1 for faulty input and 2 for wrong usage."""

import json
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import asdict
from pkgutil import resolve_name

# NumPy reads this as it loads. Our matrices are small, and spare threads would only spin.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from game import ContentError, Refused
from game.cli.safe_stdio import Streams, standard_streams
from game.content.problems import Problem, grouped
from game.os_signals import exit_on, on_termination

FAULTY_INPUT, INTERRUPTED = 1, 130
TITLE = Namespace(run="game.cli.title:title")


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    with standard_streams() as streams, on_termination(exit_on):
        try:
            status = _run(_parsed(words), streams)
        except SystemExit:  # as after --help, which must have been printed to count as done
            if _report_lost_output(streams):
                return FAULTY_INPUT
            raise
        return FAULTY_INPUT if _report_lost_output(streams) else status


def _parsed(words: list[str]) -> Namespace:
    if words in ([], ["play"]):
        return TITLE
    from game.cli.arguments import parser  # the title need not wait for what this imports

    return parser().parse_args(words)


def _report_lost_output(streams: Streams) -> bool:
    """Reports output that could not be written, and returns whether any was. A closed pipe is no fault."""
    failure = streams.output.failure()
    if failure is None or isinstance(failure, BrokenPipeError):
        return False
    print(f"error: the output could not be written ({failure.strerror}).", file=sys.stderr)
    return True


def _run(args: Namespace, streams: Streams) -> int:
    """Runs a command, and turns what a user can cause into a message and a status."""
    problems: Sequence[Problem]
    try:
        with streams.dialogue() if getattr(args, "text", False) else nullcontext():
            status: int = resolve_name(args.run)(args)
        return status
    except KeyboardInterrupt:
        return INTERRUPTED
    except ContentError as fault:
        problems = fault.problems
    except Refused as refusal:
        problems = [Problem("error", "", None, str(refusal))]
    except OSError as error:
        problems = [Problem("error", str(error.filename or ""), None, error.strerror or str(error))]
    print(*grouped(problems), sep="\n", file=sys.stderr)
    if getattr(args, "json", False):
        print(json.dumps({"problems": [asdict(problem) for problem in problems]}))
    return FAULTY_INPUT
