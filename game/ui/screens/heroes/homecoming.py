"""After an adventure: what became of each hero."""

from functools import partial
from typing import TYPE_CHECKING

from game.storage.roster.homecoming import Return
from game.storage.roster.members import ROSTER
from game.ui.kit.blocks import Block, Portrayal, Prose
from game.ui.kit.buttons import Row
from game.ui.kit.canvas import Canvas
from game.ui.kit.keyboard import TextEntry
from game.ui.kit.page import Entry
from game.ui.screens.heroes.pages import Ledger, particulars
from game.ui.screens.heroes.town import Town
from game.world.actions import Refused

if TYPE_CHECKING:
    from game.ui.app import App

INVITATION = "They keep all this, under a name you give them, for other adventures."


class Homecoming(Ledger):
    tall = 500

    def __init__(self, app: "App", returns: list[Return], notices: list[str]) -> None:
        super().__init__(app)
        self._returns, self._notices = returns, notices

    @property
    def has_news(self) -> bool:
        """Whether there is anything to do here, or to put right."""
        return bool(self._notices) or any(each.member or each.recruit for each in self._returns)

    def row(self) -> Row:
        """The way here from the ending."""
        note = "Not everything could be recorded." if self._notices else ""
        return Row("homecoming", "What became of them", partial(self.app.open, self), "icons/sheet", note)

    def compose(self, canvas: Canvas) -> None:
        entries = [
            Entry(
                n,
                each.sheet.name,
                partial(self._page, each),
                each.sheet.portrait,
                "On the roster" if each.member else "May join the roster" if each.recruit else "",
            )
            for n, each in enumerate(self._returns)
        ]
        if self._notices:
            advice = "Put that right and finish the game again from its save. No one will be paid twice."
            page = [*map(Prose, self._notices), Prose(advice)]
            entries.insert(0, Entry("trouble", "Not recorded", lambda: page, "icons/skull"))
        self.lay_out(canvas, "What became of them", entries, "")

    def _page(self, fate: Return) -> list[Block]:
        blocks: list[Block] = [Portrayal(fate.sheet.portrait, fate.sheet.name), Prose(fate.words)]
        if fate.recruit:
            entry = TextEntry(self.app, "Name", "", fate.join, suggest=lambda: fate.sheet.name)
            blocks.append(
                Row("join", "Join the roster", partial(self.app.open, entry), "icons/sheet", INVITATION)
            )
            blocks += particulars(self.app.content, fate.recruit)
        if fate.member:
            visit = partial(self.attempt, self._visit, fate.member)
            blocks.append(Row("improve", "Improve", partial(visit, "improve"), "icons/lead"))
            blocks.append(Row("shop", "Visit the outfitter", partial(visit, "buy"), "icons/coin"))
        return blocks

    def _visit(self, id: str, page: str) -> None:
        member = ROSTER.get(id)
        if member is None:
            raise Refused("That hero is no longer on the roster.")
        self.app.open(Town(self.app, member, page))
