"""Choosing house rules before a game, and looking them up during one."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import TypeVar

from game.content.catalogue import Content
from game.content.house_rule_selection import presets, with_house_rules
from game.engine.house_rules import why_idle
from game.terminal.descriptions.words import noted, sentence, series
from game.terminal.numbered_choices import NumberedChoice, NumberedChoices, answer

T = TypeVar("T")


class HouseRules:
    """An entry for a menu that is there anyway, so that a player who wants none is never asked."""

    def __init__(self, content: Content, menus: NumberedChoices, *, settled: bool) -> None:
        self.content, self._menus, self._settled = content, menus, settled

    def entries(self, afterwards: T) -> list[NumberedChoice[T]]:
        def follow() -> T:
            self._choose()
            return afterwards

        advised = self.content.adventure.recommends and not self.content.house
        label = noted(
            f"House rules: {self._summary()}", ["this adventure recommends some" if advised else ""]
        )
        return [] if self._settled else [NumberedChoice(f"{label}. Change them", follow)]

    def _choose(self) -> None:
        sets = presets(self.content).items()
        entries = [
            NumberedChoice("Pick them one by one, with what each does", self._pick),
            *(NumberedChoice(self._preset(name, ids), partial(self._adopt, ids)) for name, ids in sets),
        ]
        self._menus.offer(f"House rules: {self._summary()}. Which do you want?", entries)

    def _adopt(self, ids: Iterable[str]) -> bool:
        self.content = with_house_rules(self.content, ids)
        return True

    def _pick(self) -> bool:
        while id := self._menus.offer(
            f"House rules: {self._summary()}. Choosing one turns it on or off.",
            [answer(self._switch(id), id) for id in self.content.house_rules],
        ):
            self._adopt({*self.content.house} ^ {id})
        return True

    def _switch(self, id: str) -> str:
        return _explained(self.content, id, "on" if id in self.content.house else "off")

    def _preset(self, name: str, ids: tuple[str, ...]) -> str:
        if not ids or len(ids) == len(self.content.house_rules):
            return name
        return f"{name}: {_names(self.content, ids)}"

    def _summary(self) -> str:
        chosen = set(self.content.house)
        if not chosen:
            return "none"
        named = (name for name, ids in presets(self.content).items() if set(ids) == chosen)
        return next(named, "") or _names(self.content, self.content.house)


def announcement(content: Content) -> str:
    return f"House rules: {_names(content, content.house)}." if content.house else ""


def explanations(content: Content) -> Iterator[str]:
    return (_explained(content, id) for id in content.house)


def _names(content: Content, ids: Iterable[str]) -> str:
    return series(
        noted(content.house_rules[id].name, ["does nothing here" if why_idle(content, id) else ""])
        for id in ids
    )


def _explained(content: Content, id: str, state: str = "") -> str:
    rule, idle = content.house_rules[id], why_idle(content, id)
    heading = sentence(f"{rule.name}: {state}" if state else rule.name)
    return f"{heading} {rule.description}" + (f" It does nothing under these rules: {idle}." if idle else "")
