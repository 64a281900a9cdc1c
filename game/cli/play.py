"""The `play` command. It loads what was named first, so that faults are told before a window opens."""

import sys
from argparse import Namespace
from dataclasses import replace

from game.app.content_loader import LoadedContent, LoadRequest, load_report, load_with_mods
from game.app.launch_options import LaunchOptions
from game.app.roster.hero_definitions import with_roster_heroes
from game.cli.replay import front_end, play_on
from game.engine.setup import check_party
from game.storage.heroes import roster


def play(args: Namespace) -> int:
    """Plays in the window or the terminal until the player quits."""
    if args.load is not None:
        return play_on(args)
    loaded = load_for_play(LoadRequest(args.adventure, tuple(args.mod), args.ruleset, rules=tuple(args.rule)))
    if args.party is not None:
        check_party(loaded.content, args.party)
    terms = LaunchOptions(args.players or 1, args.difficulty, args.ironman)
    terms.table(loaded.content)  # so that too many players are refused before anything opens
    front_end(args)(loaded, party=args.party, seed=args.seed, watching=args.watch, terms=terms)
    return 0


def load_for_play(request: LoadRequest) -> LoadedContent:
    """Loads content under the installed mods, with the roster's heroes in it, and prints any warnings."""
    loaded = load_with_mods(request)
    for line in load_report(loaded):
        print(line, file=sys.stderr)
    return replace(loaded, content=with_roster_heroes(loaded.content, roster()[0]))
