"""`odds`: the exact chance of winning a duel."""

import json
from argparse import Namespace

from game.content.fighter_specs import chance_of_winning, fighter_spec
from game.content.loading import load, ruleset_named
from game.rules.odds import percent


def odds(args: Namespace) -> int:
    rules = ruleset_named(args.ruleset)
    if args.luck == "optimal" and not rules.luck_on_wounds:
        args.usage_error(
            f"--luck optimal is for the gamebook rulesets. Under {args.ruleset}, use --luck never"
        )
    content = load(ruleset=args.ruleset)
    hero, foe = fighter_spec(content, args.hero, "--hero"), fighter_spec(content, args.foe, "--foe")
    win = chance_of_winning(rules, hero, foe, best_luck=args.luck == "optimal")
    left_out = [f"{side.name}: {side.leaves_out}" for side in (hero, foe) if side.leaves_out]
    if args.json:
        print(json.dumps({"win": win, "leaves_out": left_out}))
    else:
        print(f"{hero} wins {percent(win, 4)} of fights to the death against {foe}.")
        for note in left_out:
            print(f"Not counted for {note}.")
    return 0
