"""Choosing the house rules for a new game."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import groupby

from game.app.descriptions.rules import idle_words
from game.app.menu import CHANGE, Entry, Heading, Item, Menu, Tone
from game.content.catalogue import Content
from game.content.house_rule_selection import presets, with_house_rules
from game.engine.house_rules import why_idle

MOST_NAMED = 5


class HouseRulesMenu(Menu):
    """Lists the presets, then each rule. Every change is handed to `changed` at once."""

    title = "House rules"

    def __init__(self, content: Content, changed: Callable[[Content], object]) -> None:
        self._changed, self.start = changed, ("preset", next(iter(presets(content))))
        self._show(content)

    def items(self) -> Iterable[Item]:
        return *self.presets(), *self.rules()

    def presets(self) -> Iterator[Entry]:
        content = self.content
        for name, ids in presets(content).items():
            names = ", ".join(rule_names(content, ids)) if len(ids) < len(content.house_rules) else ""
            chosen = set(ids) == set(content.house)
            yield Entry(("preset", name), name, partial(self._choose, ids), detail=names, chosen=chosen)

    def rules(self) -> Iterator[Item]:
        rules = self.content.house_rules
        for book, ids in groupby(rules, lambda id: rules[id].book):
            yield Heading(f"From {book}")
            yield from map(self._rule, ids)

    def _rule(self, id: str) -> Entry:
        content = self.content
        rule, on, idle = content.house_rules[id], id in content.house, idle_words(content, id)
        state = "Off" if not on else "On, but idle" if idle else "✓ On"
        tone: Tone = "note" if not on else "bad" if idle else "good"
        toggle, detail = partial(self._choose, set(content.house) ^ {id}), f"{idle}\n{rule.description}"
        return Entry(("rule", id), rule.name, toggle, detail=detail, cost=state, tone=tone, chosen=on)

    def _choose(self, ids: Iterable[str]) -> None:
        self._show(with_house_rules(self.content, ids))
        self._changed(self.content)

    def _show(self, content: Content) -> None:
        self.content, self.subtitle = content, f"{len(content.house)} of {len(content.house_rules)} on"


def house_rules_entry(content: Content, changed: Callable[[Content], object]) -> Entry:
    """Returns the entry that says which house rules are on, and leads to their menu."""
    names = [content.house_rules[id].name for id in content.house]
    idle = [content.house_rules[id].name for id in content.house if why_idle(content, id)]
    preset = next((name for name, ids in presets(content).items() if set(ids) == set(content.house)), "")
    detail = ""
    if names:
        more = f" and {len(names) - MOST_NAMED} more" if len(names) > MOST_NAMED else ""
        detail = f"{', '.join(names[:MOST_NAMED])}{more}."
    elif content.adventure.recommends:
        detail = "This adventure recommends some."
    if idle:
        detail += f" Idle under these rules: {', '.join(idle)}."
    label, menu = f"House rules: {preset or f'{len(names)} on'}", partial(HouseRulesMenu, content, changed)
    return Entry("house", label, menu, "icons/house", detail, cost=CHANGE)


def rule_names(content: Content, ids: Iterable[str]) -> Iterator[str]:
    """Yields each rule's name, marked if the rule does nothing under the content's ruleset."""
    for id in ids:
        name = content.house_rules[id].name
        yield f"{name} (does nothing here)" if why_idle(content, id) else name
