"""After an adventure: what became of each hero."""

from functools import partial

from game.app.settlement.settling import Settlement
from game.storage.game_records import Account
from game.storage.heroes import ROSTER, RosterHero, amend, tidy_name
from game.ui.screens.heroes.pages import Ledger, particulars
from game.ui.screens.heroes.town import Town
from game.ui.widgets.blocks import Block, Paragraph, PortraitBlock
from game.ui.widgets.buttons import Row
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.page import Tab
from game.ui.widgets.screen import Host, Screen
from game.ui.widgets.text_entry import TextEntry

STATES = {"ready": "On the roster", "retired": "Retired", "dead": ""}


class Homecoming(Ledger):
    tall = 500

    def __init__(self, app: Host, settlement: Settlement) -> None:
        super().__init__(app)
        self._accounts, self._trouble = settlement.accounts, settlement.trouble
        self._read: dict[str, RosterHero] | None = None

    @property
    def has_news(self) -> bool:
        """Whether there is anything to do here, or to put right."""
        members = (self._member(account) for account in self._accounts)
        return bool(self._trouble) or any(member and member.state == "ready" for member in members)

    def row(self) -> Row:
        """The way here from the ending."""
        note = "The survivors are on your roster." if any(each.joined for each in self._accounts) else ""
        note = "This game could not be settled yet." if self._trouble else note
        return Row("homecoming", "What became of them", partial(self.app.open, self), "icons/sheet", note)

    def compose(self, canvas: Canvas) -> None:
        entries = []
        for n, account in enumerate(self._accounts):
            member = self._member(account)
            name, state = (member.name, STATES[member.state]) if member else (account.name, "")
            entries.append(Tab(n, name, partial(self._page, account, name), account.portrait, state))
        if self._trouble:
            entries.insert(
                0, Tab("trouble", "Not settled", lambda: [Paragraph(self._trouble)], "icons/skull")
            )
        self.lay_out(canvas, "What became of them", entries, "")

    def _member(self, account: Account) -> RosterHero | None:
        if self._read is None:
            self._read = {member.id: member for member in ROSTER.everything()[0]}
        return self._read.get(account.member)

    def _page(self, account: Account, name: str) -> list[Block]:
        app, member = self.app, self._member(account)
        blocks: list[Block] = [PortraitBlock(account.portrait, name), Paragraph(account.words)]
        if member is None or member.state == "dead":
            return blocks
        if member.state == "retired":
            keep = partial(self.attempt, self._change, member, {"state": "ready"})
            return [*blocks, Row("keep", "Call back to the roster", keep, "icons/lantern")]
        if account.joined:
            rename = TextEntry(
                app, "Name", name, lambda typed: self._change(member, {"name": tidy_name(typed)})
            )
            blocks.append(Row("rename", "Rename", partial(app.open, rename), "icons/note"))
        improve, shop = (partial(Town, app, member, page) for page in ("improve", "buy"))
        blocks.append(Row("improve", "Improve", lambda: self._visit(improve()), "icons/lead"))
        blocks.append(Row("shop", "Visit the outfitter", lambda: self._visit(shop()), "icons/coin"))
        if account.joined:
            let_go = partial(self.attempt, self._change, member, {"state": "retired"})
            blocks.append(
                Row("keep", "Let them go", let_go, "icons/sleep", "They retire to the hall of fame.")
            )
            blocks += particulars(app.content, member)
        return blocks

    def _visit(self, screen: Screen) -> None:
        """The roster is read again on coming back."""
        self._read = None
        self.app.open(screen)

    def _change(self, member: RosterHero, changes: dict[str, str]) -> None:
        self._read = None
        amend(member.id, lambda hero: hero.but(**changes))
