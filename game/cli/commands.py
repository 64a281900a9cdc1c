"""Each command calls one thing and prints. Only `play` without `--text` loads the window."""

import json
import sys
from argparse import Namespace
from dataclasses import replace

from game import Refused, load
from game.cli.replaying import play_on
from game.content.catalogue import Content
from game.content.duellists import chance_of_winning, duellist
from game.content.loading import ruleset_named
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
    content = _vetted(args, enlist(lineup.content, roster()[0]))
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


def odds(args: Namespace) -> int:
    rules = ruleset_named(args.ruleset)
    if args.luck == "optimal" and not rules.luck_on_wounds:
        args.usage_error(
            f"--luck optimal is for the gamebook rulesets. Under {args.ruleset}, use --luck never"
        )
    content = load(ruleset=args.ruleset)
    hero, foe = duellist(content, args.hero, "--hero"), duellist(content, args.foe, "--foe")
    win = chance_of_winning(rules, hero, foe, best_luck=args.luck == "optimal")
    left_out = [f"{side.name}: {side.leaves_out}" for side in (hero, foe) if side.leaves_out]
    if args.json:
        print(json.dumps({"win": win, "leaves_out": left_out}))
    else:
        print(f"{hero} wins {win:.4%} of fights to the death against {foe}.")
        for note in left_out:
            print(f"Not counted for {note}.")
    return 0


def checked(args: Namespace) -> Content:
    return _vetted(args, load(args.adventure, args.mod, ruleset=args.ruleset, rules=args.rule))


def _lineup(args: Namespace) -> Lineup | None:
    """None if the player is asked which adventure, and goes instead."""
    bill = Bill(args.adventure, tuple(args.mod), args.ruleset, rules=tuple(args.rule))
    if args.text and args.adventure is None and args.party is None and len(offers := on_offer(bill)) > 1:
        from game.text.modding import choose_adventure

        if not (offer := choose_adventure(offers)):
            return None
        bill = offer.bill
    lineup = line_up(bill)
    if lineup.applied:
        print(f"With your mods: {', '.join(mod.name for mod in lineup.applied)}.", file=sys.stderr)
    for trouble in lineup.troubles:
        print(trouble, file=sys.stderr)
    return lineup


def _vetted(args: Namespace, content: Content) -> Content:
    for warning in content.warnings:
        print(warning, file=sys.stderr)
    for idle in house.warnings(content):
        print(f"warning: {idle}", file=sys.stderr)
    if args.party is not None:
        check_party(content, args.party)
    return content
