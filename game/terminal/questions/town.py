"""One hero between adventures: improving, learning, buying and selling."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from game.app.roster import town
from game.app.roster.descriptions import (
    about,
    purse_and_pack,
    rarity_notice,
    scores_of,
    sheet_sections,
    spell_total,
)
from game.app.roster.inventory import entry_for, thing_of
from game.content.catalogue import Content
from game.content.definitions import Spell, Ware
from game.content.field_types import money_words
from game.errors import Refused
from game.rules.advancement import cost_of_raising
from game.rules.character_creation import SCALES
from game.rules.skill_descriptions import USES
from game.rules.skills import printed
from game.storage.heroes import RosterHero, amend, tidy_name
from game.terminal.console import Terminal
from game.terminal.numbered_choices import NumberedChoice, NumberedChoices


@dataclass(frozen=True)
class Counter:
    """Menus that are made anew after each choice, since each changes what is on offer."""

    terminal: Terminal
    menus: NumberedChoices

    def deed(self, label: str, do: Callable[..., object], *given: object) -> NumberedChoice[bool]:
        def follow() -> bool:
            try:
                do(*given)
            except Refused as refusal:
                self.terminal.say(str(refusal))
            return True

        return NumberedChoice(label, follow)

    def browse(self, title: Callable[[], str], entries: Callable[[], Iterable[NumberedChoice[bool]]]) -> None:
        while self.menus.offer(title(), list(entries())):
            pass


def sheet_lines(content: Content, member: RosterHero) -> Iterator[str]:
    yield f"{member.name}: {member.summary}."
    yield ", ".join(f"{name} {value}" for name, value in scores_of(member)) + "."
    for heading, lines in sheet_sections(content, member).items():
        yield f"{heading}: {'; '.join(lines)}"


def shop_title(content: Content, member: RosterHero) -> str:
    return f"{purse_and_pack(content, member)} {rarity_notice(content, member)}"


def ware_entries(
    content: Content, counter: Counter, member: RosterHero, buy: Callable[[Ware], object]
) -> Iterator[NumberedChoice[bool]]:
    for ware in town.wares(content, member):
        thing = thing_of(content.gear(ware.item), ware.count)
        yield counter.deed(f"Buy {thing}, {money_words(ware.price)}. {about(content, ware.item)}", buy, ware)


def spell_entries(
    content: Content, counter: Counter, member: RosterHero, pick: Callable[[Spell], object]
) -> Iterator[NumberedChoice[bool]]:
    for spell in town.spells_on_offer(content):
        known = ", chosen" * town.knows(member, spell)
        yield counter.deed(f"{spell.name}, {spell.cost}{known}. {spell.description}", pick, spell)


class Visit:
    def __init__(self, content: Content, counter: Counter, member: RosterHero) -> None:
        self._content, self._counter, self._member = content, counter, member

    def run(self) -> None:
        self._counter.browse(lambda: f"{self._member.name} is in town.", self._business)

    def _business(self) -> Iterator[NumberedChoice[bool]]:
        content, counter = self._content, self._counter
        buy = partial(self._change, partial(town.buy, content))
        learn = partial(self._change, partial(town.learn, content))

        def means() -> str:
            return purse_and_pack(content, self._member)

        yield counter.menus.page("Sheet", lambda: sheet_lines(content, self._member))
        yield counter.deed(
            "Improve", counter.browse, lambda: f"Experience: {self._member.experience}.", self._raises
        )
        yield counter.deed(
            "Buy",
            counter.browse,
            lambda: shop_title(content, self._member),
            lambda: ware_entries(content, counter, self._member, buy),
        )
        yield counter.deed("Sell", counter.browse, means, self._sales)
        if self._member.magic:
            yield counter.deed(
                "Learn spells",
                counter.browse,
                lambda: spell_total(content, self._member),
                lambda: spell_entries(content, counter, self._member, learn),
            )
        yield counter.deed("Rename", lambda: self._set(name=tidy_name(counter.terminal.ask("Name: "))))
        if self._member.state == "ready":
            yield counter.deed("Retire to the hall of fame", partial(self._set, state="retired"))
        else:
            yield counter.deed("Call back to the roster", partial(self._set, state="ready"))

    def _change(self, change: Callable[..., RosterHero], what: object) -> None:
        self._member = amend(self._member.id, lambda member: change(member, what))

    def _set(self, **changes: object) -> None:
        self._member = amend(self._member.id, lambda member: member.but(**changes))

    def _raises(self) -> Iterator[NumberedChoice[bool]]:
        abilities = self._member.abilities
        for ability in dict.fromkeys((*SCALES, *abilities, *town.skills_on_offer(self._content))):
            level, cost = abilities.get(ability, 0) + 1, cost_of_raising(ability, abilities)
            label = f"{printed(ability)} to {level}, for {cost}. {USES.get(ability, '')}"
            yield self._counter.deed(label, self._change, town.improve, ability)

    def _sales(self) -> Iterator[NumberedChoice[bool]]:
        for thing in self._member.gear:
            if entry := entry_for(self._content, thing):
                count, silver = town.offer_for(self._content, thing)
                label = f"Sell {thing_of(entry, count)}, {money_words(silver)} (has {thing.count})"
                yield self._counter.deed(label, self._change, partial(town.sell, self._content), thing)
