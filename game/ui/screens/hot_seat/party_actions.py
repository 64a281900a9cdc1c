"""All that passes between players, in one list: the lead, the light, treasure, and a word out of turn."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from game.engine.actions import Action, Option
from game.engine.seating import gifts_of_light, out_of_turn
from game.ui.gameplay.labels import icon_of
from game.ui.input.devices import Press
from game.ui.screens.hot_seat.hand_over import director_rows, whisper
from game.ui.screens.hot_seat.seats import TableScreen, invite
from game.ui.screens.pick import Pick
from game.ui.widgets import theme
from game.ui.widgets.blocks import Block, HeadingBlock, Paragraph
from game.ui.widgets.buttons import Row
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.page import Page

if TYPE_CHECKING:
    from game.ui.screens.dungeon import DungeonScreen


class Company(Page):
    """It lists what the device that opened it may do, and answers to that device."""

    closer = "party"

    def __init__(self, dungeon: "DungeonScreen") -> None:
        super().__init__(dungeon.app)
        self._dungeon, self._session, self._seats = dungeon, dungeon.session, dungeon.session.seats
        self._pad = self.app.devices.pad

    def turns_away(self, press: Press) -> bool:
        return press.command != "menu" and self._seats.held_by(press.pad) != self._seats.held_by(self._pad)

    def compose(self, canvas: Canvas) -> None:
        app, dungeon, asked = self.app, self._dungeon, self._seats.asked
        mine = asked is not None and self._seats.may_answer(self._pad)
        recaps = [event.text for event in self._session.log if event.kind == "recap"]
        sections: dict[str, list[Block]] = {
            f"{self._seats.name(asked or 0)}’s turn": list(self._in_turn()) if mine else [],
            "Out of turn": [
                row for seat in self._seats.held_by(self._pad) if seat >= 0 for row in self._own(seat)
            ],
            "The last recap": [Paragraph(words, theme.NOTE) for words in recaps[-1:]],
            "Everyone": [
                *director_rows(dungeon, self),
                Row(
                    "table",
                    "The table",
                    lambda: app.open(TableScreen(dungeon)),
                    "icons/assist",
                    "Join, leave, swap heroes, or change how you play.",
                ),
                Row("menu", "Menu", partial(self._run, "menu"), "icons/menu"),
            ],
        }
        blocks = [block for name, rows in sections.items() if rows for block in (HeadingBlock(name), *rows)]
        self.card(canvas, "Party", blocks, 560)

    def _in_turn(self) -> Iterator[Row]:
        session = self._session
        for option in session.options("lead"):
            if hero := session.hero(option.action.hero):
                label = f"Pass the lead to {self._seats.name(hero.seat)}"
                yield self._row(option, label, hero.portrait, hero.name)
        yield from map(self._row, session.options("revise", "split", "accompany", "gather"))
        gifts = gifts_of_light(session.view, session.options("give"))
        yield from self._folded("Hand over the light", "icons/lantern", gifts)
        yield from map(self._row, session.options("share"))
        yield from self._folded("Give money", "icons/coin", session.options("pay"))
        if session.options("give"):
            yield Row(
                "trade", "Trade", partial(self._run, "pack"), "icons/swap", "Give anything from your pack."
            )

    def _own(self, seat: int) -> Iterator[Row]:
        dungeon, name = self._dungeon, self._seats.name(seat)
        for hero, action in out_of_turn(self._session.game, seat):
            if hero.declared and action.verb == "revise":
                label, note = f"{name} thinks again", f"{hero.name}: {hero.declared.words}"
            else:
                label, note = f"{name} takes the floor", f"{hero.name} can trade, eat, drink or cast."
            yield Row((action.verb, hero.id), label, partial(self._do, action), hero.portrait, note)
        if seat in self._session.view.may_recruit:
            yield Row(
                ("recruit", seat),
                f"{name} brings a new hero",
                partial(invite, dungeon, seat),
                "icons/lantern",
            )
        if secrets := self._seats.secrets(seat):
            yield Row(
                ("secrets", seat),
                f"What {name} alone noticed",
                partial(whisper, dungeon, seat, secrets),
                "icons/look",
            )

    def _row(self, option: Option, label: str = "", icon: str = "", note: str = "") -> Row:
        giver = self._session.hero(option.action.hero) if option.action.verb in ("share", "pay") else None
        note = f"From {giver.name}" if giver else note
        return Row(
            option.action, label or option.label, partial(self._do, option), icon or icon_of(option), note
        )

    def _folded(self, label: str, icon: str, options: list[Option]) -> Iterator[Row]:
        if options:
            pick = Pick(self.app, label, [self._row(option) for option in options])
            yield Row(label, label, partial(self.app.open, pick), icon)

    def _do(self, deed: Action | Option) -> None:
        self.app.close(self)
        self._dungeon.controller.do(deed)

    def _run(self, command: str) -> None:
        self.app.close(self)
        self._dungeon.run(command)
