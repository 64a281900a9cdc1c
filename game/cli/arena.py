"""`arena`: bots play single fights."""

import json
import sys
from argparse import Namespace
from functools import partial

from game import load
from game.app.content_loader import load_report
from game.app.state import as_loaded
from game.bots import BOTS
from game.bots.arena.fight_runner import Match, run_fight
from game.bots.arena.line_up import line_up
from game.bots.arena.report import ArenaReport
from game.bots.workers import play_seeds
from game.cli.progress import progress_bar
from game.engine.setup import check_party


def arena(args: Namespace) -> int:
    load_content = partial(load, args.adventure, args.mod, ruleset=args.ruleset, rules=args.rule)
    content = load_content()
    for line in load_report(as_loaded(content)):
        print(line, file=sys.stderr)
    party = tuple(check_party(content, args.party))
    match = Match(line_up(content, args.foes), party, BOTS[args.bot], args.difficulty)
    seeds, fights = range(args.seed, args.seed + args.runs), []
    with progress_bar(args.runs, "fights") as progress:
        for fight in play_seeds(partial(run_fight, match), seeds, content, load_content, args.jobs):
            fights.append(fight)
            progress.update()
    report = ArenaReport(fights)
    print(json.dumps(report.as_json()) if args.json else report.as_text())
    return 0
