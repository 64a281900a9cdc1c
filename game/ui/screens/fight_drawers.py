"""The acting hero's spells and gear in a fight, as drawers in an order that never changes."""

from collections.abc import Iterator
from functools import partial

from game.app.descriptions.abilities import ability_facts
from game.app.descriptions.heroes import book_of, book_title, pool_name, pool_of, spell_cost, stack_name
from game.app.descriptions.options import PACK_VERBS, options_for, why_barred
from game.app.descriptions.text_formatting import dotted
from game.content.definitions.abilities import THINGS, Ability
from game.engine.actions import Option
from game.engine.view import Carried
from game.ui.screens.aim_cursor import AimCursor
from game.ui.screens.drawer import Drawer
from game.ui.screens.dungeon_protocol import DungeonHost
from game.ui.screens.inventory import InventoryScreen
from game.ui.screens.option_list import OptionList
from game.ui.screens.spells import SpellsScreen
from game.ui.widgets import theme
from game.ui.widgets.buttons import Row
from game.ui.widgets.canvas import Canvas


def aim_ability(dungeon: DungeonHost, ability: Ability) -> None:
    """Has the player aim an ability of the acting hero's, or says why it cannot be used."""
    presenter = dungeon.presenter
    if not (options := options_for(presenter.question, presenter.actor, ability)):
        presenter.refuse(why_barred(presenter.question, presenter.actor, ability))
    elif ability.target in THINGS:
        dungeon.app.open(OptionList(dungeon, ability.name, options))
    else:
        dungeon.app.open(AimCursor(dungeon, options))


class SpellDrawer(Drawer):
    close_key = "cast"

    def __init__(self, dungeon: DungeonHost) -> None:
        super().__init__(dungeon)
        self._hero = self.presenter.actor
        self.heading = book_title([self._hero])

    def rows(self, canvas: Canvas) -> list[Row]:
        return [*map(self._row, book_of(self.app.content, self._hero)), *self._others()]

    def _row(self, ability: Ability) -> Row:
        hero, question = self._hero, self.presenter.question
        cost = spell_cost(hero, ability)
        left = [own.uses for own in hero.abilities if own.id == ability.key and own.uses is not None]
        row = Row(("entry", ability.key), ability.name, icon=ability.sprite, aside_colour=theme.MAGIC)
        row.aside = f"×{sum(left)}" if left else str(cost or "")
        price = f"{cost} of {pool_of(hero).now} {pool_name(hero)}" if cost else ""
        if options_for(question, hero, ability):
            row.press = partial(self.close_then, aim_ability, self.dungeon, ability)
            row.note = f"{ability.description} {dotted(price, *ability_facts(ability))}"
        else:
            row.barred, row.note = True, f"{why_barred(question, hero, ability)} {price}".rstrip()
        return row

    def _others(self) -> Iterator[Row]:
        if self._hero.spells:
            options = self.presenter.options("prepare")
            listed = partial(self.close_then, _list, self.dungeon, "Prepare", options)
            note = (
                "Spend the round on a spell, to cast it more surely."
                if options
                else "Nothing can be prepared now."
            )
            yield Row(
                "prepare", "Prepare", listed if options else None, "icons/prepare", note, barred=not options
            )
        book = partial(self.close_then, lambda: self.app.open(SpellsScreen(self.dungeon)))
        yield Row("book", "The book", book, "icons/rules", "Read about each of them on a page of its own.")


class GearDrawer(Drawer):
    """Lists gear in the order that it was made, which taking it in hand does not change."""

    close_key, heading = "pack", "Pack"

    def __init__(self, dungeon: DungeonHost) -> None:
        super().__init__(dungeon)
        self._gear = sorted(self.presenter.actor.gear, key=lambda item: item.id)
        usable = (item for item in self._gear if self.presenter.options("use_item", target=item.id))
        self.focus = next((("entry", item.id) for item in usable), None)

    def rows(self, canvas: Canvas) -> list[Row]:
        who = self.presenter.actor.id
        whole = partial(self.close_then, lambda: self.app.open(InventoryScreen(self.dungeon, who)))
        note = "Read about everything that the party carries."
        return [*map(self._row, self._gear), Row("book", "Every pack", whole, "icons/pack", note)]

    def _row(self, item: Carried) -> Row:
        options = self.presenter.options(*PACK_VERBS, target=item.id)
        options.sort(key=lambda option: PACK_VERBS.index(option.action.verb))
        row = Row(("entry", item.id), stack_name(item), icon=item.sprite, barred=not options)
        row.note = (item.description or item.note) if options else "Nothing can be done with it now."
        row.press = partial(self.close_then, _list, self.dungeon, item.name, options) if options else None
        return row


def _list(dungeon: DungeonHost, heading: str, options: list[Option]) -> None:
    dungeon.app.open(OptionList(dungeon, heading, options))
