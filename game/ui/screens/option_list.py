"""A docked list of options to choose one from: whom to attack, what to pick up, or anything at all."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.app.descriptions.options import icon_of
from game.engine.actions import Option
from game.ui.screens.docked_panel import DockedPanel, option_row
from game.ui.screens.dungeon_host import DungeonHost
from game.ui.widgets import theme
from game.ui.widgets.buttons import Row, button
from game.ui.widgets.canvas import Box, Canvas

SCREENS = (
    ("look", "Look at something", "look"),
    ("cast", "Spells", "cast"),
    ("pack", "Pack", "pack"),
    ("map", "Map", "map"),
)


class OptionList(DockedPanel):
    def __init__(
        self, dungeon: DungeonHost, heading: str, options: Sequence[Option], *, screens: bool = False
    ) -> None:
        super().__init__(dungeon)
        self._heading, self.options, self._screens = heading, options, screens
        self.session.notice = ""
        aimed = (n for n, option in enumerate(options) if option.action.target == dungeon.controller.target)
        self.focus = ("row", 0 if screens or dungeon.controller.target is None else next(aimed, 0))

    def compose(self, canvas: Canvas) -> None:
        rows = [
            self._under_its_rule(
                option_row(("row", n), option, self._take, self._icon(canvas, option)), option
            )
            for n, option in enumerate(self.options)
        ]
        rows = [
            replace(row, cap=str(n + 1)) if n < 9 and self.app.devices.last == "keyboard" else row
            for n, row in enumerate(rows)
        ]
        for command, label, icon in SCREENS if self._screens else ():
            rows.append(
                Row(command, label, partial(self._open, command), f"icons/{icon}", cap=self.app.cap(command))
            )
        focused = next((option for n, option in enumerate(self.options) if self.focus == ("row", n)), None)
        head = self.dock(canvas, focused.action.target if focused else None, [], rows, self.guide())
        canvas.text(self._heading, head.x, head.centery, theme.TITLE.sized(21), room=head.w - 90)
        button(canvas, "close", "Back", Box(head.right - 76, head.centery - 14, 76, 30), self.back)

    def _under_its_rule(self, row: Row, option: Option) -> Row:
        rule = self.session.game.content.house_rules.get(option.rule)
        return replace(row, note=f"House rule: {rule.name}. {row.note}".strip()) if rule else row

    def _icon(self, canvas: Canvas, option: Option) -> str:
        action, view = option.action, self.session.view
        if (
            action.verb in ("attack", "shoot")
            and (foe := self.session.figure(action.target))
            and not self._screens
        ):
            return canvas.pictures.variant(foe.sprite, foe.id)
        if action.verb in ("lead", "revise") and (hero := self.session.hero(action.hero)):
            return hero.portrait
        thing = view.chart.things.get(action.target or -1)
        return thing.sprite if thing and thing.kind == "item" else icon_of(option)

    def _take(self, option: Option) -> None:
        self.app.close(self)
        self.dungeon.controller.do(option)

    def _open(self, command: str) -> None:
        self.app.close(self)
        self.dungeon.run(command)
