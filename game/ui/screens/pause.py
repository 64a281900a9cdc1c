"""The menu during a game."""

from functools import partial
from typing import TYPE_CHECKING

from game.app.roster.descriptions import staying_out
from game.engine.actions import Action
from game.ui.input.devices import Press
from game.ui.screens.hot_seat.hand_over import director_rows
from game.ui.screens.hot_seat.seats import TableScreen
from game.ui.screens.notice import Notice
from game.ui.screens.saves.rows import leave, pause_rows
from game.ui.screens.settings import SettingsScreen
from game.ui.widgets import theme
from game.ui.widgets.blocks import Block, Paragraph
from game.ui.widgets.buttons import Row
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.page import Page

if TYPE_CHECKING:
    from game.ui.screens.dungeon import DungeonScreen

LEADS_TO = (
    ("more", "Every action", "dice"),
    ("sheet", "Hero sheets", "sheet"),
    ("bestiary", "Bestiary", "bestiary"),
    ("log", "Log", "log"),
    ("rules", "How to play", "rules"),
)


class Pause(Page):
    def __init__(self, dungeon: "DungeonScreen") -> None:
        super().__init__(dungeon.app)
        self._dungeon = dungeon
        self._in_turn = dungeon.session.seats.may_answer(self.app.devices.pad)
        keeper = self.app.keeping.keeper
        self._staying_out = staying_out(keeper.recording.id) if keeper else ""

    def compose(self, canvas: Canvas) -> None:
        app, session = self.app, self._dungeon.session
        in_scene = self.under is not self._dungeon or not self._in_turn or session.on_the_spot
        blocks: list[Block] = [Row("resume", "Resume", self.back, "icons/lantern")]
        for command, label, icon in LEADS_TO[in_scene:]:
            name = "Adventure Sheet" if command == "sheet" and session.rules.rolled_scores else label
            blocks.append(
                Row(command, name, partial(self._open, command), f"icons/{icon}", cap=app.cap(command))
            )
        give_up = Notice(
            app, "Give up?", "The adventure will end here, and count as lost.", ("Give up", self._give_up)
        )
        blocks += pause_rows(app) + app.modding.menu_rows()
        if session.question:
            blocks.append(
                Row("table", "The table", lambda: app.open(TableScreen(self._dungeon)), "icons/assist")
            )
        blocks += director_rows(self._dungeon, self)
        blocks.append(Row("settings", "Settings", lambda: app.open(SettingsScreen(app)), "icons/settings"))
        blocks += [Row("give up", "Give up", partial(app.open, give_up), "icons/skull")] * (
            session.question is not None
        )
        leaving = "Leave" if session.game.rehearsal else "Save and leave"
        blocks.append(Row("quit", leaving, partial(leave, app), "icons/leave", self._staying_out))
        blocks += [
            Paragraph(f"{'✓' if aim.met else '•'} {aim.words}", theme.NOTE) for aim in session.view.goal
        ]
        blocks.append(Paragraph(f"Seed {session.game.seed}", theme.NOTE.inked(theme.FAINT)))
        self.card(canvas, app.content.adventure.name, blocks, 420)

    def press(self, press: Press) -> None:
        """The keys that are shown beside the rows work here too."""
        listed = {command for command, *_ in LEADS_TO} & {control.key for control in self.controls}
        if press.command in listed:
            self._open(press.command)
        else:
            super().press(press)

    def _open(self, command: str) -> None:
        self.app.close(self)
        self._dungeon.run(command)

    def _give_up(self) -> None:
        self._dungeon.session.act(Action("quit"))
        self._dungeon.finish()
