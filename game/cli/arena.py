"""`arena`: bots play single fights."""

import json
from argparse import Namespace
from functools import partial

from game.bots import BOTS
from game.bots.arena.fight_runner import Match, run_fight
from game.bots.arena.line_up import line_up
from game.bots.arena.report import ArenaReport
from game.bots.workers import play_seeds
from game.cli.bot_setup import load_for_bots
from game.cli.progress import progress_bar


def arena(args: Namespace) -> int:
    load_content, content, party = load_for_bots(args)
    match = Match(line_up(content, args.foes), party, BOTS[args.bot], args.difficulty)
    seeds, fights = range(args.seed, args.seed + args.runs), []
    with progress_bar(args.runs, "fights") as progress:
        for fight in play_seeds(partial(run_fight, match), seeds, content, load_content, args.jobs):
            fights.append(fight)
            progress.update()
    report = ArenaReport(fights)
    print(json.dumps(report.as_json()) if args.json else report.as_text())
    return 0
