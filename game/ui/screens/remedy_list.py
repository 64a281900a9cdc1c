"""The drawer of everything that would heal the party between fights."""

from game.engine.actions import Option
from game.ui.gameplay.remedies import gravely_hurt, remedies
from game.ui.screens.dungeon_protocol import DungeonHost
from game.ui.screens.option_list import OptionList
from game.ui.widgets.buttons import Row
from game.ui.widgets.canvas import Canvas


class RemedyList(OptionList):
    close_key = "defend"

    def __init__(self, dungeon: DungeonHost) -> None:
        super().__init__(dungeon, "Heal", remedies(dungeon.presenter))
        self.focus = ("row", 0)

    def back(self) -> None:
        if hero := gravely_hurt(self.presenter):
            self.dungeon.controller.unhealed = hero.id, hero.stamina.now
        super().back()

    def _row(self, canvas: Canvas, n: int, option: Option) -> Row:
        row, heal = super()._row(canvas, n, option), option.forecast.heal
        row.note = f"Restores {'about ' if heal % 1 else ''}{round(heal)} STAMINA. {row.note}".strip()
        row.aside = row.aside or f"+{round(heal)}"
        return row
