"""Lists all that passes between players: the lead, the light, treasure, and what is done out of turn."""

from collections.abc import Iterator
from functools import partial

from game.app.descriptions.options import icon_of
from game.app.menu import Entry, Heading, Item, Pick
from game.app.menus.mid_game_seating import OutOfTurnMenu
from game.app.seating import gifts_of_light
from game.engine.actions import Option
from game.ui.input.devices import Press
from game.ui.screens.dungeon_protocol import DungeonHost
from game.ui.screens.hot_seat.hand_over import WindowTableHost
from game.ui.screens.menu import MenuScreen
from game.ui.widgets.canvas import Canvas


class PartyActionsScreen(MenuScreen):
    """Lists what the device that opened it may do, and answers only to that device."""

    close_key = "party"

    def __init__(self, dungeon: DungeonHost) -> None:
        self._presenter, self._seats = dungeon.presenter, dungeon.presenter.seats
        self._pad = dungeon.app.devices.pad
        self._do = partial(self.close_then, dungeon.controller.do)
        self._command = partial(self.close_then, dungeon.run)
        super().__init__(dungeon.app, OutOfTurnMenu(WindowTableHost(dungeon), self._speaks_for))

    def _speaks_for(self) -> list[int]:
        return self._seats.held_by(self._pad)

    def turns_away(self, press: Press) -> bool:
        return press.command != "menu" and self._seats.held_by(press.pad) != self._speaks_for()

    def compose(self, canvas: Canvas) -> None:
        asked = self._seats.asked
        items: list[Item] = []
        if asked in self._speaks_for() and (entries := list(self._in_turn())):
            items = [Heading(f"{self._seats.name(asked)}’s turn"), *entries]
        items += [*self.menu.items(), Entry("menu", "Menu", partial(self._command, "menu"), "icons/menu")]
        self.card(canvas, self.menu.title, self.blocks(items), self.card_width)

    def _in_turn(self) -> Iterator[Entry]:
        presenter = self._presenter
        for gift in gifts_of_light(presenter.view, presenter.options("give")):
            if isinstance(gift.action.what, int) and (taker := presenter.hero(gift.action.what)):
                label = f"Hand the light to {taker.name}"
                yield Entry(gift.action, label, partial(self._do, gift), "icons/lantern")
        for option in presenter.options("lead"):
            if hero := presenter.hero(option.action.hero):
                label = f"Pass the lead to {self._seats.name(hero.seat)}"
                yield Entry(option.action, label, partial(self._do, option), hero.portrait, hero.name)
        yield from map(self._entry, presenter.options("revise", "split", "accompany", "gather"))
        yield from self._submenu("Give money", "icons/coin", presenter.options("share", "pay"))
        if presenter.options("give"):
            trade = partial(self._command, "pack")
            yield Entry("trade", "Trade", trade, "icons/swap", "Give anything from your pack.")

    def _entry(self, option: Option) -> Entry:
        giver = self._presenter.hero(option.action.hero) if option.action.verb in ("share", "pay") else None
        detail = f"From {giver.name}" if giver else ""
        return Entry(option.action, option.label, partial(self._do, option), icon_of(option), detail)

    def _submenu(self, label: str, icon: str, options: list[Option]) -> Iterator[Entry]:
        if options:
            yield Entry(label, label, partial(Pick, label, [self._entry(option) for option in options]), icon)
