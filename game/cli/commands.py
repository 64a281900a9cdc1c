"""Each command calls one thing and prints. Only `play` without `--text` loads the window."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable

from game import Refused, load
from game.checks.checking import playable
from game.cli.replaying import play_on
from game.content.catalogue import Content
from game.content.duellists import duellist
from game.content.loading import ruleset_named
from game.storage.roster.enlisting import enlist
from game.storage.roster.members import roster
from game.world.setup import check_party


def play(args: Namespace) -> int:
    if args.load is not None:
        return play_on(args)
    content = checked(args, lambda *given, **named: enlist(playable(*given, **named), roster()[0]))
    if args.text:
        from game import text

        text.play(content, party=args.party, seed=args.seed)
        return 0
    from game.ui import window

    try:
        window.play(content, party=args.party, seed=args.seed)
    except window.NoDisplay as missing:
        raise Refused(str(missing)) from None
    return 0


def odds(args: Namespace) -> int:
    rules = ruleset_named(args.ruleset)
    if args.luck == "optimal":
        args.usage_error(
            f"--luck optimal is for the gamebook rulesets. Under {args.ruleset}, use --luck never"
        )
    content = load()
    hero, foe = duellist(content, args.hero, "--hero"), duellist(content, args.foe, "--foe")
    win = rules.duel(hero.fighter, foe.fighter)
    left_out = [f"{side.name}: {side.leaves_out}" for side in (hero, foe) if side.leaves_out]
    if args.json:
        print(json.dumps({"win": win, "leaves_out": left_out}))
    else:
        print(f"{hero} wins {win:.4%} of fights to the death against {foe}.")
        for note in left_out:
            print(f"Not counted for {note}.")
    return 0


def checked(args: Namespace, loader: Callable[..., Content] = load) -> Content:
    content = loader(args.adventure, args.mod, ruleset=args.ruleset)
    for warning in content.warnings:
        print(warning, file=sys.stderr)
    if args.party is not None:
        check_party(content, args.party)
    return content
