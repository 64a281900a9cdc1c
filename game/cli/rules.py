"""`rules`: every ruleset, house rule and preset."""

import json
from argparse import Namespace
from textwrap import fill

from game import load
from game.content.house_rule_selection import presets, public_id
from game.content.text_normalisation import as_id
from game.engine.house_rules import HOUSE_RULES
from game.rules.rulesets import RULESETS

WIDTH, COLUMN = 100, 25


def rules(args: Namespace) -> int:
    content = load()
    groups = {public_id(as_id(name)): list(map(public_id, ids)) for name, ids in presets(content).items()}
    if args.json:
        ids = list(map(public_id, content.house_rules))
        print(json.dumps({"rulesets": list(RULESETS), "house_rules": ids, "presets": groups}))
        return 0
    print("Rulesets, for --ruleset:")
    for id, ruleset in RULESETS.items():
        _row(id, f"{ruleset.name}. {ruleset.summary}")
    for book in dict.fromkeys(rule.book for rule in content.house_rules.values()):
        print(
            f"\nHouse rules from {book}, for --rule. --rule {public_id(as_id(book))} turns on all of these:"
        )
        for id, rule in content.house_rules.items():
            if rule.book == book:
                idle = " or ".join(
                    name for name, ruleset in RULESETS.items() if HOUSE_RULES[id].idle(ruleset)
                )
                note = f" It does nothing under {idle}." if idle else ""
                _row(public_id(id), rule.description + note)
    print(
        "\nAll are off unless asked for. --rule also takes all, none and recommended: the adventure's choice."
    )
    return 0


def _row(id: str, words: str) -> None:
    print(fill(words, WIDTH, initial_indent=f"  {id:<{COLUMN - 2}}", subsequent_indent=" " * COLUMN))
