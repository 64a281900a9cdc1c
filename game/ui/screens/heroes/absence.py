"""A hero who is out in a saved game: going on with it, or calling them home."""

from collections.abc import Callable
from functools import partial

from game.app.requests import LoadGame
from game.app.settlement.recovery import Recall, describe, last_save
from game.errors import Refused
from game.storage.absences import Absence
from game.storage.heroes import RosterHero
from game.storage.saves import Listing
from game.ui.screens.notice import Notice
from game.ui.widgets.blocks import Block, Paragraph
from game.ui.widgets.busy_indicator import busy_indicator
from game.ui.widgets.buttons import Row
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.page import Page
from game.ui.widgets.screen import Host


class AbsentHero(Page):
    """Stands between a party and setting out. `then` is called once the hero is home."""

    def __init__(self, app: Host, member: RosterHero, absence: Absence, then: Callable[[], object]) -> None:
        super().__init__(app)
        self._title, self._then = f"{member.name} is out", then
        self._blocks = absence_blocks(app, member, absence, last_save(absence), self._go_ahead)

    def compose(self, canvas: Canvas) -> None:
        self.card(canvas, self._title, self._blocks, 560)

    def _go_ahead(self) -> None:
        self.app.close(self)
        self._then()


def absence_blocks(
    app: Host, member: RosterHero, absence: Absence, save: Listing | None, then: Callable[[], object]
) -> list[Block]:
    blocks: list[Block] = [Paragraph(describe(member.name, absence, save))]
    if save:
        blocks.append(
            Row("go on", "Go on with that game", partial(app.follow, LoadGame(save.path)), "icons/move")
        )
    ask = partial(_ask_to_call_home, app, absence, then)
    return [*blocks, Row("call home", "Call them home", ask, "icons/leave", "That game is given up.")]


def _ask_to_call_home(app: Host, absence: Absence, then: Callable[[], object]) -> None:
    with busy_indicator(app):
        recall = Recall.plan(absence)

    def call() -> None:
        app.close(app.screen)
        try:
            recall.carry_out()
        except Refused as trouble:
            app.open(Notice(app, "Not called home", str(trouble)))
        else:
            then()

    app.open(Notice(app, "Call them home?", recall.cost, ("Call them home", call)))
