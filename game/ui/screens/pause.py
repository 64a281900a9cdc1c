"""Draws the menu during a game: the shared entries, among those that open the window's own screens."""

from collections.abc import Iterator
from functools import partial

from game.app.descriptions.rules import goal_checklist
from game.app.menu import Entry
from game.app.menus.mid_game_seating import table_entries
from game.app.menus.pause import PauseMenu
from game.ui.input.devices import Press
from game.ui.screens.dungeon_protocol import DungeonHost
from game.ui.screens.hot_seat.hand_over import WindowTableHost
from game.ui.screens.menu import PENS, MenuScreen
from game.ui.widgets.blocks import Block, Paragraph
from game.ui.widgets.buttons import Row
from game.ui.widgets.canvas import Canvas

COMMANDS = (
    ("more", "Every action", "dice"),
    ("sheet", "Hero sheets", "sheet"),
    ("bestiary", "Bestiary", "bestiary"),
    ("log", "Log", "log"),
    ("rules", "How to play", "rules"),
)


class PauseScreen(MenuScreen):
    def __init__(self, dungeon: DungeonHost) -> None:
        super().__init__(dungeon.app, PauseMenu(dungeon.app.state, dungeon.presenter.session))
        self._dungeon, self._run_command = dungeon, partial(self.close_then, dungeon.run)
        uncovered = self.app.screen is self.app.stack[1]  # no scene or panel lies over the dungeon
        self._may_act = uncovered and dungeon.presenter.seats.may_answer(self.app.devices.pad)

    def compose(self, canvas: Canvas) -> None:
        presenter = self._dungeon.presenter
        blocks: list[Block] = [Row("resume", "Resume", self.back, "icons/lantern"), *self._command_rows()]
        for entry in self.menu.items():
            if isinstance(entry, Entry) and entry.key == "settings":
                blocks += self._table_rows()
            blocks.append(self.block(entry))
        blocks += [Paragraph(line, PENS["note"]) for line in goal_checklist(presenter.view)]
        blocks.append(Paragraph(f"Seed {presenter.game.seed}", PENS["faint"]))
        self.card(canvas, self.menu.title, blocks, 420)

    def press(self, press: Press) -> None:
        """Obeys the keys that are shown beside the rows, as well as the usual ones."""
        if press.command in (row.key for row in self._command_rows()):
            self._run_command(press.command)
        else:
            super().press(press)

    def _command_rows(self) -> Iterator[Row]:
        presenter = self._dungeon.presenter
        may_act = self._may_act and not presenter.must_answer_from_bar
        for command, label, icon in COMMANDS if may_act else COMMANDS[1:]:
            name = "Adventure Sheet" if command == "sheet" and presenter.rules.rolled_scores else label
            press = partial(self._run_command, command)
            yield Row(command, name, press, f"icons/{icon}", cap=self.app.cap(command))

    def _table_rows(self) -> Iterator[Block]:
        yield from self.app.modder_rows()
        yield from self.blocks(table_entries(WindowTableHost(self._dungeon)))
