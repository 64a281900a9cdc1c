"""`sim`: bots play, a bar shows how far they are, and the balance report follows."""

import json
import sys
from argparse import Namespace
from functools import partial

from tqdm import tqdm

from game import load
from game.app.content_loader import load_report
from game.app.state import as_loaded
from game.bots.balance.report import BalanceReport, party_of, sizes_of
from game.bots.simulator import simulate
from game.engine.setup import check_party
from game.storage.saves.writer import write_record

BAR = "[{bar:30}] {n} of {total} games, {remaining} left"
tqdm.monitor_interval = 0  # Its monitor is a thread, and workers are forked only while there is no other.


def sim(args: Namespace) -> int:
    load_content = partial(load, args.adventure, args.mod, ruleset=args.ruleset, rules=args.rule)
    content = load_content()
    for line in load_report(as_loaded(content)):
        print(line, file=sys.stderr)
    party = tuple(check_party(content, args.party))
    parties = [party_of(size, party, content) for size in sizes_of(content)] if args.sizes else [party]
    reports, games = {}, args.runs * len(parties)
    # With disable=None, the bar is shown only on a terminal.
    with tqdm(total=games, bar_format=BAR, leave=False, disable=None, mininterval=0, ascii=" #") as progress:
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
    balance = BalanceReport(content, reports)
    print(json.dumps(balance.as_json()) if args.json else balance.as_text())
    if args.heat_map:
        from game.ui.map_image import all_floors, heat_map

        games = len(balance.total.games)
        all_floors.save(
            heat_map.draw_heat(content, balance.cells("hurt"), balance.cells("died"), games), args.heat_map
        )
    return 0
