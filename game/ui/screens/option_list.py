"""A drawer of options to choose one from: whom to attack, what to pick up, or anything at all."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import chain

from game.app.descriptions.options import icon_of
from game.app.descriptions.orders import risk_sentences
from game.engine.actions import Option
from game.errors import Refused
from game.ui.input.commands import COMMANDS, ZOOMS
from game.ui.input.devices import Press
from game.ui.screens.aim_cursor import take_or_aim
from game.ui.screens.docked_panel import option_row
from game.ui.screens.drawer import Drawer
from game.ui.screens.dungeon_protocol import DungeonHost
from game.ui.widgets.buttons import Row
from game.ui.widgets.canvas import Canvas

SCREENS = {"look": "Look at something", "cast": "Spells", "pack": "Pack", "map": "Map"}


class OptionList(Drawer):
    def __init__(
        self,
        dungeon: DungeonHost,
        heading: str,
        options: Sequence[Option],
        *,
        screens: bool = False,
        warning: str = "",
    ) -> None:
        super().__init__(dungeon)
        self.heading, self.options, self._screens = heading, options, screens
        self._warning = warning
        aimed = (n for n, option in enumerate(options) if option.action.target == dungeon.controller.target)
        self.focus = ("row", 0 if screens or warning or dungeon.controller.target is None else next(aimed, 0))

    def rows(self, canvas: Canvas) -> list[Row]:
        rows = [self._row(canvas, n, option) for n, option in enumerate(self.options)]
        for command, label in SCREENS.items() if self._screens else ():
            press = partial(self.close_then, self.dungeon.run, command)
            rows.append(Row(command, label, press, f"icons/{command}", cap=self.app.cap(command)))
        for command, steps in ZOOMS.items() if self._screens else ():
            zoom = partial(self.presenter.renderer.zoom_by, steps)
            rows.append(
                Row(command, COMMANDS[command].words, zoom, "icons/search", cap=self.app.cap(command))
            )
        if self._screens and self.presenter.options("lantern"):
            turn, cap = partial(self.close_then, self.dungeon.run, "lantern"), self.app.cap
            note = "Turn it to its next setting: bright, low or shuttered."
            rows.append(
                Row("lantern", "Next setting", turn, "icons/lantern", note, cap=cap("lantern") or cap("more"))
            )
        return rows

    @property
    def subject(self) -> int | None:
        return next((o.action.target for n, o in enumerate(self.options) if self.focus == ("row", n)), None)

    def press(self, press: Press) -> None:
        """Takes a second press of More for the lantern, on a device that has no button for it."""
        if self._screens and press.command == "more" and not (press.again or self.app.cap("lantern")):
            self.close_then(self.dungeon.run, "lantern")
        else:
            super().press(press)

    def _row(self, canvas: Canvas, n: int, option: Option) -> Row:
        take = partial(self.close_then, take_or_aim, self.dungeon)
        row = option_row(self.presenter, ("row", n), option, take, self._icon(canvas, option))
        if rule := self.presenter.game.content.house_rules.get(option.rule):
            row.note = f"House rule: {rule.name}. {row.note}".strip()
        if self._warning:
            with suppress(Refused):  # another player may since have taken the cell
                preview = self.presenter.game.preview(option)
                row.note = " ".join(
                    (self._warning, *risk_sentences(self.app.content, self.presenter.view, preview))
                )
        # Shown to the mouse too, or the cells would shift under it as it first moves.
        row.cap = self.app.cap(str(n + 1)) if n < 9 else ""
        return row

    def _icon(self, canvas: Canvas, option: Option) -> str:
        action, view = option.action, self.presenter.view
        foe = self.presenter.figure(action.target)
        if foe and action.verb in ("attack", "shoot") and not self._screens:
            return canvas.pictures.variant(foe.sprite, foe.id)
        if action.verb in ("lead", "revise") and (hero := self.presenter.hero(action.hero)):
            return hero.portrait
        carried = chain(*(hero.gear for hero in view.heroes), *(card.gear for card in view.companions))
        if item := next((item for item in carried if item.id == action.target), None):
            return item.sprite
        thing = view.chart.things.get(action.target or -1)
        return thing.sprite if thing and thing.kind == "item" else icon_of(option)
