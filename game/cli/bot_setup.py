"""Loads the content and the party that the commands for bots are given."""

import sys
from argparse import Namespace
from collections.abc import Callable
from functools import partial

from game import load
from game.app.content_loader import load_report
from game.app.state import as_loaded
from game.content.catalogue import Content
from game.engine.setup import check_party


def load_for_bots(args: Namespace) -> tuple[Callable[[], Content], Content, tuple[str, ...]]:
    """Prints any warnings, and returns a loader for worker processes, the content and the party."""
    load_content = partial(load, args.adventure, args.mod, ruleset=args.ruleset, rules=args.rule)
    content = load_content()
    for line in load_report(as_loaded(content)):
        print(line, file=sys.stderr)
    return load_content, content, tuple(check_party(content, args.party))
