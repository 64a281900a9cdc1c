"""Choosing the rules that an adventure is played under."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.content.catalogue import Content
from game.rules.rulesets import RULESETS
from game.ui.screens.house_rules import house_row
from game.ui.screens.pick import Pick
from game.ui.widgets.buttons import Row
from game.ui.widgets.screen import Host


def ruleset_rows(
    app: Host, usual: str, chosen: Callable[[Content], object], housed: Callable[[Content], object]
) -> list[Row]:
    """The ruleset, and the house rules. None while files are watched: a reload has the command line's."""
    if app.modding.reloading:
        return []
    content = app.content
    now = content.adventure.ruleset

    def choose(id: str) -> None:
        if id != now:
            chosen(replace(content, adventure=content.adventure.model_copy(update={"ruleset": id})))

    def ask() -> None:
        rows = [
            Row(
                ("ruleset", id),
                rules.name,
                partial(choose, id),
                note=rules.summary,
                aside="Default" * (id == usual),
                chosen=id == now,
            )
            for id, rules in RULESETS.items()
        ]
        pick = Pick(app, "Which rules?", rows, f"{content.adventure.name} plays under any of them.")
        pick.focus = ("ruleset", now)
        app.open(pick)

    rules = RULESETS[now]
    return [
        Row("ruleset", f"Rules: {rules.name}", ask, "icons/rules", rules.summary, "Change"),
        house_row(app, housed),
    ]
