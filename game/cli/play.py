"""`play`. What was named is loaded and vetted first, so that its faults are told before a window opens."""

import sys
from argparse import Namespace
from dataclasses import replace

from game import Refused, load
from game.app.content_loader import LoadedContent, LoadRequest, available_adventures, load_with_mods
from game.app.roster.hero_definitions import enlist
from game.cli.replay import play_on
from game.content.catalogue import Content
from game.engine import house_rules
from game.engine.seating import LaunchOptions
from game.engine.setup import check_party
from game.storage.heroes import roster


def play(args: Namespace) -> int:
    if args.load is not None:
        return play_on(args)
    if not (lineup := _lineup(args)):
        return 0
    content = _vetted(enlist(lineup.content, roster()[0]), args.party)
    terms = LaunchOptions(args.players or 1, args.difficulty, args.ironman)
    terms.table(content)  # so that too many players are refused before anything opens
    if args.text:
        from game import terminal

        terminal.play(
            replace(lineup, content=content),
            party=args.party,
            seed=args.seed,
            watching=args.watch,
            terms=terms,
        )
        return 0
    from game.ui import launch

    try:
        launch.play(
            replace(lineup, content=content),
            party=args.party,
            seed=args.seed,
            watching=args.watch,
            terms=terms,
        )
    except launch.NoDisplay as missing:
        raise Refused(str(missing)) from None
    return 0


def usual_lineup() -> LoadedContent:
    """What `play` would load with no options."""
    lineup = _told_of(load_with_mods(LoadRequest()))
    return replace(lineup, content=_vetted(enlist(lineup.content, roster()[0])))


def checked(args: Namespace) -> Content:
    return _vetted(load(args.adventure, args.mod, ruleset=args.ruleset, rules=args.rule), args.party)


def _lineup(args: Namespace) -> LoadedContent | None:
    """None if the player is asked which adventure, and goes instead."""
    bill = LoadRequest(args.adventure, tuple(args.mod), args.ruleset, rules=tuple(args.rule))
    if (
        args.text
        and args.adventure is None
        and args.party is None
        and len(offers := available_adventures(bill)) > 1
    ):
        from game.terminal.modding import choose_adventure

        if not (offer := choose_adventure(offers)):
            return None
        bill = offer.bill
    return _told_of(load_with_mods(bill))


def _told_of(lineup: LoadedContent) -> LoadedContent:
    if lineup.applied:
        print(f"With your mods: {', '.join(mod.name for mod in lineup.applied)}.", file=sys.stderr)
    for trouble in lineup.troubles:
        print(trouble, file=sys.stderr)
    return lineup


def _vetted(content: Content, party: list[str] | None = None) -> Content:
    for warning in content.warnings:
        print(warning, file=sys.stderr)
    for idle in house_rules.warnings(content):
        print(f"warning: {idle}", file=sys.stderr)
    if party is not None:
        check_party(content, party)
    return content
