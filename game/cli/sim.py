"""`sim`: bots play, a bar shows how far they are, and the balance report follows."""

import json
from argparse import Namespace
from functools import partial

from game.bots.balance.report import BalanceReport, party_of, sizes_of
from game.bots.simulator import simulate
from game.cli.bot_setup import load_for_bots
from game.cli.progress import progress_bar
from game.errors import Refused
from game.storage.saves.writer import write_record


def sim(args: Namespace) -> int:
    load_content, content, party = load_for_bots(args)
    if args.heat_map and content.recipe:
        raise Refused(
            f"Each game of {content.adventure.name} has its own floors, so there is no one map to draw on."
        )
    parties = [party_of(size, party, content) for size in sizes_of(content)] if args.sizes else [party]
    reports, games = {}, args.runs * len(parties)
    with progress_bar(games, "games") as progress:
        for heroes in parties:
            folder = args.record and (args.record / f"party-of-{len(heroes)}" if args.sizes else args.record)
            reports[heroes] = simulate(
                load_content,
                runs=args.runs,
                seed=args.seed,
                party=heroes,
                bot=args.bot,
                jobs=args.jobs,
                difficulty=args.difficulty,
                keep=partial(write_record, folder) if folder else None,
                played=progress.update,
            )
    balance = BalanceReport(reports)
    print(json.dumps(balance.as_json()) if args.json else balance.as_text())
    if args.heat_map:
        from game.ui.map_image import all_floors, heat_map

        games = len(balance.total.games)
        all_floors.save(
            heat_map.draw_heat(content, balance.cells("hurt"), balance.cells("died"), games), args.heat_map
        )
    return 0
