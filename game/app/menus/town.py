"""The menu for one hero between adventures: improving, learning spells, buying and selling."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import TypeVar

from game.app.menu import Confirm, Entry, Heading, Item, Menu, Section, Text
from game.app.menus.hero_menu_parts import sheet, spell_items, talent_items, ware_items, why_refused
from game.app.menus.training_items import improvement, lesson_items, means_to_improve
from game.app.roster import town
from game.app.roster.descriptions import gear_summary, purse_and_pack, spell_total
from game.app.roster.loadout import gear_definition, owned_item
from game.content.catalogue import Content
from game.content.definitions.abilities import Ability
from game.content.field_types import money_words
from game.rules.character_creation import SCALES
from game.storage.heroes import RosterHero, update_hero

T = TypeVar("T")


class TownMenu(Menu):
    """Opens at the section `start`, and writes every change to the hero's file at once."""

    title = "In town"

    def __init__(self, content: Content, hero: RosterHero, start: str) -> None:
        self.content, self.hero, self.start = content, hero, start
        # The order is fixed on arrival, so that a row does not move away as it is raised.
        skills = dict.fromkeys((*hero.special_skills, *town.skills_on_offer(content)))
        self._chooses_talent = lacks_talent(content, hero)
        self._skills = sorted(skills, key=lambda skill: -hero.special_skills.get(skill, 0))

    def items(self) -> Iterator[Item]:
        content, hero = self.content, self.hero
        spells = partial(spell_items, content, hero, partial(self._change, partial(town.learn, content)))
        wares = partial(ware_items, content, hero, partial(self._change, partial(town.buy, content)))
        experience, means = means_to_improve(hero), purse_and_pack(content, hero)
        yield Section(
            "improve", "Improve", self._improvements, "icons/lead", experience, f"{experience} to spend."
        )
        if self._chooses_talent:
            yield Section("talent", "Talent", self._talents, "icons/ability")
        yield Section("spells", "Learn spells", spells, "icons/cast", status=spell_total(content, hero))
        yield Section("buy", "Buy", wares, "icons/coin", money_words(hero.silver), means)
        yield Section("sell", "Sell", self._sales, "icons/pack", status=means)
        yield Section("sheet", "Sheet", partial(sheet, content, hero), "icons/sheet")

    def _change(self, change: Callable[[RosterHero, T], RosterHero], what: T) -> None:
        self._update(lambda hero: change(hero, what))

    def _update(self, change: Callable[[RosterHero], RosterHero]) -> None:
        self.hero = update_hero(self.hero.id, change)

    def _talents(self) -> Iterable[Item]:
        if self.hero.talents:
            return [Text(f"{self.hero.name}’s talent is {self.hero.talents[0].name}.")]
        return talent_items(self.content, self.hero, self._confirm_talent)

    def _confirm_talent(self, talent: Ability) -> Confirm:
        take = partial(self._change, town.take_talent, talent)
        return Confirm(f"{talent.name}?", f"{talent.description} The choice is for good.", "Take it", take)

    def _improvements(self) -> list[Item]:
        row = partial(improvement, self.hero, self._update)
        lessons = lesson_items(self.content, self.hero, self._update)
        return [
            *lessons,
            Heading("Scores"),
            *map(row, SCALES),
            Heading("Special skills"),
            *map(row, self._skills),
        ]

    def _sales(self) -> list[Item]:
        content, entries = self.content, list[Item]()
        for thing in self.hero.gear:
            if gear := gear_definition(content, thing):
                count, silver = town.offer_for(content, thing)
                label = str(owned_item(gear, count, thing.uses_left)) + (
                    f" (has {thing.count})" if thing.count > count else ""
                )
                sell = partial(self._change, partial(town.sell, content), thing)
                detail = gear_summary(content, thing.id)
                offer = f"+{money_words(silver)}" if silver else "Discard"
                barred = why_refused(partial(town.sell, content, self.hero, thing))
                key = ("sell", *thing.stack_key[1:])
                entries.append(Entry(key, label, sell, gear.sprite, detail, cost=offer, barred=barred))
        return entries or [Text("There is nothing to sell.")]


def lacks_talent(content: Content, hero: RosterHero) -> bool:
    return not hero.talents and bool(town.talents_on_offer(content))


def town_entries(content: Content, hero: RosterHero) -> Iterator[Entry]:
    """Yields the ways into town, each with what the hero has to spend there."""
    improve, shop = (partial(TownMenu, content, hero, start) for start in ("improve", "buy"))
    if lacks_talent(content, hero):
        choose = partial(TownMenu, content, hero, "talent")
        yield Entry("talent", "Choose a talent", choose, "icons/ability", cost="Free")
    yield Entry("improve", "Improve", improve, "icons/lead", cost=means_to_improve(hero))
    yield Entry("shop", "Visit the outfitter", shop, "icons/coin", cost=money_words(hero.silver))
