"""The company's chest, where gear passes from hand to hand, is put by, or is sold."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from copy import deepcopy
from functools import partial

from game.app.company import trading
from game.app.company.ledger import Ledger
from game.app.descriptions.text_formatting import counted
from game.app.menu import Entry, Item, Pick, Section, Text
from game.app.menus.company.visit import PlaceMenu
from game.app.menus.hero_menu_parts import why_refused
from game.app.roster import town
from game.app.roster.descriptions import gear_summary, pack_load
from game.app.roster.loadout import gear_definition
from game.content.field_types import money_words
from game.storage.owned_items import OwnedItem

EMPTY = "There is nothing here. What is left in the chest is safe, whoever falls."


class ChestMenu(PlaceMenu):
    title = "The chest"

    def items(self) -> Iterator[Item]:
        visit = self.visit
        for hero in visit.ledger.living:
            page, room = partial(self._things, hero.id, hero.gear), pack_load(visit.content, hero)
            yield Section(hero.id, hero.name, page, hero.portrait, room)
        chest = visit.company.chest
        held = counted(len(chest), "thing") if chest else "Empty"
        yield Section("the chest", "The chest", partial(self._things, None, chest), "props/chest", held)

    def _things(self, holder: str | None, things: Sequence[OwnedItem]) -> Iterator[Item]:
        content = self.visit.content
        if not things:
            yield Text(EMPTY)
        for thing in things:
            gear = gear_definition(content, thing)
            detail = gear_summary(content, thing.id) if gear else f"It needs the pack “{thing.pack}”."
            choose = partial(self._uses, holder, thing)
            yield Entry(
                ("thing", *thing.stack_key), str(thing), choose, gear.sprite if gear else "icons/pack", detail
            )

    def _uses(self, holder: str | None, thing: OwnedItem) -> Pick:
        content, ledger = self.visit.content, self.visit.ledger
        takers = [(hero.id, f"To {hero.name}", hero.portrait) for hero in ledger.living]
        one = thing.with_count(1)
        entries = []
        for taker, label, icon in (*takers, (None, "Into the chest", "props/chest")):
            for part in dict.fromkeys((one, thing)) if taker != holder else ():
                move = partial(trading.pass_on, content, thing=part, giver=holder, taker=taker)
                count = "" if thing.count == 1 else "One" if part.count == 1 else f"All {part.count}"
                entries.append(self._entry(("pass", taker, part.count), label, icon, count, move))
        if gear_definition(content, thing):
            sold, silver = town.offer_for(content, thing)
            label = ("Sell" if silver else "Throw away") + (f" {sold}" if thing.count > 1 else " it")
            sell = partial(trading.sell, content, holder=holder, thing=thing)
            entries.append(
                self._entry("sell", label, "icons/coin", f"+{money_words(silver)}" if silver else "", sell)
            )
        return Pick(str(thing), entries)

    def _entry(
        self, key: Hashable, label: str, icon: str, cost: str, change: Callable[[Ledger], None]
    ) -> Entry:
        barred = why_refused(partial(change, deepcopy(self.visit.ledger)))
        return Entry(key, label, partial(self.visit.change, change), icon, cost=cost, barred=barred)
