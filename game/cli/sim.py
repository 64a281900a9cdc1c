"""`sim`: bots play, a bar shows how far they are, and the balance report follows."""

import json
import sys
import time
from argparse import Namespace
from functools import partial

from game import load
from game.bots.balance.report import BalanceReport, party_of, sizes_of
from game.bots.simulator import simulate
from game.cli.play import checked
from game.engine.setup import check_party
from game.storage.saves import write_record

BAR = 30


def sim(args: Namespace) -> int:
    content = checked(args)
    party = tuple(check_party(content, args.party))
    parties = [party_of(size, party, content) for size in sizes_of(content)] if args.sizes else [party]
    progress, reports = Progress(args.runs * len(parties)), {}
    try:
        for heroes in parties:
            folder = args.record and (args.record / f"party-of-{len(heroes)}" if args.sizes else args.record)
            reports[heroes] = simulate(
                partial(load, args.adventure, args.mod, ruleset=args.ruleset, rules=args.rule),
                runs=args.runs,
                seed=args.seed,
                party=heroes,
                bot=args.bot,
                jobs=args.jobs,
                difficulty=args.difficulty,
                keep=partial(write_record, folder) if folder else None,
                played=progress.advance,
            )
    finally:
        progress.show("")
    balance = BalanceReport(content, reports)
    print(json.dumps(balance.as_json()) if args.json else balance.as_text())
    if args.heat_map:
        from game.ui.map_image import all_floors, heat_map

        games = len(balance.total.games)
        all_floors.save(
            heat_map.draw_heat(content, balance.cells("hurt"), balance.cells("died"), games), args.heat_map
        )
    return 0


class Progress:
    """One line of standard error, written over, and only on a terminal."""

    def __init__(self, games: int) -> None:
        self._games, self._played, self._began, self._shown = games, -1, time.monotonic(), 0
        self.advance()

    def advance(self) -> None:
        self._played += 1
        line = f"[{'#' * (BAR * self._played // self._games):<{BAR}}] {self._played} of {self._games} games"
        if self._played:
            left = (time.monotonic() - self._began) * (self._games - self._played) / self._played
            line += f", {left // 60:.0f}:{int(left % 60):02} left"
        self.show(line)

    def show(self, line: str) -> None:
        if sys.stderr.isatty():
            print(f"\r{line:<{self._shown}}\r", end="", file=sys.stderr, flush=True)
            self._shown = len(line)
