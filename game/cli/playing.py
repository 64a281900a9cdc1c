"""`play`. What was named is loaded and vetted first, so that its faults are told before a window opens."""

import sys
from argparse import Namespace
from dataclasses import replace

from game import Refused, load
from game.cli.replaying import play_on
from game.content.catalogue import Content
from game.storage.lineup import Bill, Lineup, line_up, on_offer
from game.storage.roster.enlisting import enlist
from game.storage.roster.members import roster
from game.storage.workbench import Workbench
from game.world import house
from game.world.seating import Terms
from game.world.setup import check_party


def play(args: Namespace) -> int:
    if args.load is not None:
        return play_on(args)
    if not (lineup := _lineup(args)):
        return 0
    content = _vetted(enlist(lineup.content, roster()[0]), args.party)
    terms = Terms(args.players or 1, args.difficulty, args.ironman)
    terms.table(content)  # so that too many players are refused before anything opens
    if args.text:
        from game import text

        text.play(
            content,
            party=args.party,
            seed=args.seed,
            bench=Workbench(lineup) if args.watch else None,
            terms=terms,
        )
        return 0
    from game.ui import window

    try:
        window.play(
            replace(lineup, content=content),
            party=args.party,
            seed=args.seed,
            watching=args.watch,
            terms=terms,
        )
    except window.NoDisplay as missing:
        raise Refused(str(missing)) from None
    return 0


def usual_lineup() -> Lineup:
    """What `play` would load with no options."""
    lineup = _told_of(line_up(Bill()))
    return replace(lineup, content=_vetted(enlist(lineup.content, roster()[0])))


def checked(args: Namespace) -> Content:
    return _vetted(load(args.adventure, args.mod, ruleset=args.ruleset, rules=args.rule), args.party)


def _lineup(args: Namespace) -> Lineup | None:
    """None if the player is asked which adventure, and goes instead."""
    bill = Bill(args.adventure, tuple(args.mod), args.ruleset, rules=tuple(args.rule))
    if args.text and args.adventure is None and args.party is None and len(offers := on_offer(bill)) > 1:
        from game.text.modding import choose_adventure

        if not (offer := choose_adventure(offers)):
            return None
        bill = offer.bill
    return _told_of(line_up(bill))


def _told_of(lineup: Lineup) -> Lineup:
    if lineup.applied:
        print(f"With your mods: {', '.join(mod.name for mod in lineup.applied)}.", file=sys.stderr)
    for trouble in lineup.troubles:
        print(trouble, file=sys.stderr)
    return lineup


def _vetted(content: Content, party: list[str] | None = None) -> Content:
    for warning in content.warnings:
        print(warning, file=sys.stderr)
    for idle in house.warnings(content):
        print(f"warning: {idle}", file=sys.stderr)
    if party is not None:
        check_party(content, party)
    return content
