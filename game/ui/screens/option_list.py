"""A docked list of options to choose one from: whom to attack, what to pick up, or anything at all."""

from collections.abc import Sequence
from functools import partial
from itertools import chain

from game.app.descriptions.options import icon_of
from game.app.descriptions.orders import risk_sentences
from game.engine.actions import Option
from game.ui.screens.aim_cursor import take_or_aim
from game.ui.screens.docked_panel import DockedPanel, option_row
from game.ui.screens.dungeon_protocol import DungeonHost
from game.ui.widgets import theme
from game.ui.widgets.blocks import Paragraph
from game.ui.widgets.buttons import Row, button
from game.ui.widgets.canvas import Box, Canvas

SCREENS = {"look": "Look at something", "cast": "Spells", "pack": "Pack", "map": "Map"}


class OptionList(DockedPanel):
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
        self._heading, self.options, self._screens = heading, options, screens
        self._words = [Paragraph(warning)] if warning else []
        self.presenter.notice = ""
        aimed = (n for n, option in enumerate(options) if option.action.target == dungeon.controller.target)
        self.focus = ("row", 0 if screens or warning or dungeon.controller.target is None else next(aimed, 0))

    def compose(self, canvas: Canvas) -> None:
        rows = [self._row(canvas, n, option) for n, option in enumerate(self.options)]
        for command, label in SCREENS.items() if self._screens else ():
            press = partial(self.close_then, self.dungeon.run, command)
            rows.append(Row(command, label, press, f"icons/{command}", cap=self.app.cap(command)))
        focused = next((option for n, option in enumerate(self.options) if self.focus == ("row", n)), None)
        head = self.dock(canvas, focused.action.target if focused else None, self._words, rows, self.guide())
        canvas.text(self._heading, head.x, head.centery, theme.TITLE.sized(21), room=head.w - 90)
        button(canvas, "close", "Back", Box(head.right - 76, head.centery - 14, 76, 30), self.back)

    def _row(self, canvas: Canvas, n: int, option: Option) -> Row:
        take = partial(self.close_then, take_or_aim, self.dungeon)
        row = option_row(self.presenter, ("row", n), option, take, self._icon(canvas, option))
        if rule := self.presenter.game.content.house_rules.get(option.rule):
            row.note = f"House rule: {rule.name}. {row.note}".strip()
        if self._words:
            risks = risk_sentences(self.app.content, self.presenter.view, self.presenter.game.preview(option))
            row.note = " ".join(risks)
        row.cap = self.number_key(n)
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
