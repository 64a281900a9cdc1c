"""The outfitter, who sells to each hero in turn out of the company's purse."""

from collections.abc import Iterator
from functools import partial

from game.app.company import trading
from game.app.descriptions.text_formatting import series
from game.app.menu import Entry, Heading, Item, Section
from game.app.menus.company.chest import ChestMenu
from game.app.menus.company.visit import PlaceMenu
from game.app.menus.hero_menu_parts import ware_items
from game.app.roster.descriptions import pack_load
from game.content.definitions.shops import Ware
from game.content.field_types import money_words
from game.storage.heroes import RosterHero


class OutfitterMenu(PlaceMenu):
    title = "The outfitter"

    def items(self) -> Iterator[Item]:
        visit = self.visit
        for hero in visit.ledger.living:
            room = pack_load(visit.content, hero)
            yield Section(hero.id, hero.name, partial(self._page, hero), hero.portrait, room)

    def _page(self, hero: RosterHero) -> Iterator[Item]:
        visit = self.visit
        things, cost = trading.restocking(visit.content, visit.progress.campaign, visit.ledger)
        if things:
            price = money_words(cost)
            yield Entry(
                "restock", "Restock the whole party", self._restock, "icons/pack", series(things), cost=price
            )
        yield Entry("sell", "Sell or pass on gear", partial(ChestMenu, visit), "icons/swap")
        wares = list(
            ware_items(visit.content, trading.with_purse(visit.ledger, hero.id), partial(self._buy, hero.id))
        )
        fresh = {("buy", ware.item) for chapter in visit.progress.won[-1:] for ware in chapter.stock}
        if new := [item for item in wares if isinstance(item, Entry) and item.key in fresh]:
            yield Heading("Just in")
            yield from new
        yield from (item for item in wares if item not in new)

    def _buy(self, id: str, ware: Ware) -> None:
        self.visit.change(lambda ledger: trading.buy(self.visit.content, ledger, id, ware))

    def _restock(self) -> None:
        visit = self.visit
        visit.change(partial(trading.restock, visit.content, visit.progress.campaign))
