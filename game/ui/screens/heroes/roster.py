"""The heroes who are ready for an adventure."""

from functools import partial

from game.app.menus.party import PartyMenu
from game.app.roster.hero_definitions import PREFIX
from game.app.settlement.recovery import last_save
from game.content.field_types import money_words
from game.storage.absences import Absence, absences
from game.storage.heroes import RosterHero, amend, roster, tidy_name
from game.storage.saves import Listing
from game.ui.screens.heroes.absence import absence_blocks
from game.ui.screens.heroes.making import Making
from game.ui.screens.heroes.pages import Ledger, masthead, particulars, unreadable
from game.ui.screens.heroes.town import Town
from game.ui.screens.notice import Notice
from game.ui.screens.party import PartyScreen
from game.ui.widgets.blocks import Block, HeadingBlock, Paragraph
from game.ui.widgets.buttons import Row
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.page import Tab
from game.ui.widgets.screen import Host, Screen
from game.ui.widgets.text_entry import TextEntry

WELCOME = (
    "A hero of your own keeps what they bring out of each adventure, and grows with experience. "
    "So does a ready-made hero who survives one. One who dies is gone."
)


class Roster(Ledger):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._read: tuple[list[RosterHero], list[str]] | None = None
        self._away: dict[str, Absence] = {}
        self._saves: dict[Absence, Listing | None] = {}

    def compose(self, canvas: Canvas) -> None:
        if self._read is None:
            self._read, self._away = roster(), absences()
            self._saves = {absence: last_save(absence) for absence in set(self._away.values())}
        members, notices = self._read
        entries = [Tab(m.id, m.name, partial(self._page, m), m.portrait, self._note(m)) for m in members]
        entries += [Tab("a new hero", "A new hero", self._invitation, "icons/sheet"), *unreadable(notices)]
        self.lay_out(canvas, "Heroes", entries, "")

    def _note(self, member: RosterHero) -> str:
        return self._away[member.id].whereabouts if member.id in self._away else member.summary

    def _forget(self) -> None:
        self._read = None

    def _visit(self, screen: Screen) -> None:
        """The roster is read again on coming back."""
        self._forget()
        self.app.open(screen)

    def _invitation(self) -> list[Block]:
        make = partial(
            self.attempt, lambda: self._visit(Making(self.app, lambda made: self.open_at(made.id)))
        )
        return [Paragraph(WELCOME), Row("make", "Make a hero", make, "icons/dice")]

    def _page(self, member: RosterHero) -> list[Block]:
        app, adventure = self.app, self.app.content.adventure.name
        if absence := self._away.get(member.id):
            choices = absence_blocks(app, member, absence, self._saves[absence], self._forget)
            return [*masthead(member), *choices, *particulars(app.content, member)]
        rename = TextEntry(app, "Name", member.name, partial(self._rename, member))
        farewell = f"{member.name} will go to the hall of fame, and can be called back from there."
        retire = Notice(app, "Retire?", farewell, ("Retire", partial(self._retire, member)))
        set_out = lambda: PartyScreen(app, PartyMenu(app.state, party=[PREFIX + member.id]))  # noqa: E731
        improve, shop = (partial(Town, app, member, page) for page in ("improve", "buy"))
        experience, purse = f"{member.experience} experience", money_words(member.silver)
        return [
            *masthead(member),
            Row("set out", f"Set out for {adventure}", lambda: self._visit(set_out()), "icons/lantern"),
            Row("improve", "Improve", lambda: self._visit(improve()), "icons/lead", aside=experience),
            Row("shop", "Visit the outfitter", lambda: self._visit(shop()), "icons/coin", aside=purse),
            *particulars(app.content, member),
            HeadingBlock("Other business"),
            Row("rename", "Rename", partial(self._visit, rename), "icons/note"),
            Row("retire", "Retire", partial(self._visit, retire), "icons/sleep"),
        ]

    def _rename(self, member: RosterHero, name: str) -> None:
        amend(member.id, lambda hero: hero.but(name=tidy_name(name)))

    def _retire(self, member: RosterHero) -> None:
        self.app.close(self.app.screen)
        self.attempt(amend, member.id, lambda hero: hero.but(state="retired"))
