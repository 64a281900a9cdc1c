"""A hero who is out in a saved game: going on with it, or calling them home."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.storage.roster.absences import Absence
from game.storage.roster.members import Member
from game.storage.saves import Listing
from game.storage.settlement.recovery import Recall, describe, last_save
from game.ui.kit.blocks import Block, Prose
from game.ui.kit.buttons import Row
from game.ui.kit.canvas import Canvas
from game.ui.kit.page import Page
from game.ui.kit.patience import one_moment
from game.ui.screens.notice import Notice
from game.world.actions import Refused

if TYPE_CHECKING:
    from game.ui.app import App


class AbsentHero(Page):
    """Stands between a party and setting out. `then` is called once the hero is home."""

    def __init__(self, app: "App", member: Member, absence: Absence, then: Callable[[], object]) -> None:
        super().__init__(app)
        self._title, self._then = f"{member.name} is out", then
        self._blocks = absence_blocks(app, member, absence, last_save(absence), self._go_ahead)

    def compose(self, canvas: Canvas) -> None:
        self.card(canvas, self._title, self._blocks, 560)

    def _go_ahead(self) -> None:
        self.app.close(self)
        self._then()


def absence_blocks(
    app: "App", member: Member, absence: Absence, save: Listing | None, then: Callable[[], object]
) -> list[Block]:
    blocks: list[Block] = [Prose(describe(member.name, absence, save))]
    if save:
        blocks.append(
            Row("go on", "Go on with that game", partial(app.keeping.load, save.path), "icons/move")
        )
    ask = partial(_ask_to_call_home, app, absence, then)
    return [*blocks, Row("call home", "Call them home", ask, "icons/leave", "That game is given up.")]


def _ask_to_call_home(app: "App", absence: Absence, then: Callable[[], object]) -> None:
    with one_moment(app):
        recall = Recall.plan(absence)

    def call() -> None:
        app.close(app.screen)
        try:
            recall.carry_out()
        except Refused as trouble:
            app.open(Notice(app, "Not called home", str(trouble)))
        else:
            app.keeping.revision += 1
            then()

    app.open(Notice(app, "Call them home?", recall.cost, ("Call them home", call)))
