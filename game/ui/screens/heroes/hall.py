"""The hall of fame: finished games, and the heroes who have left the roster."""

from functools import partial

from game.app.menus.party import PartyMenu
from game.content.field_types import money_words
from game.storage.hall_of_fame import RESULTS, HallEntry, adventure_of, hall_entries
from game.storage.heroes import ROSTER, RosterHero, amend
from game.ui.screens.heroes.pages import Ledger, masthead, particulars, unreadable
from game.ui.widgets import theme
from game.ui.widgets.blocks import Block, HeadingBlock, Paragraph, PortraitBlock, ScoreBoxes
from game.ui.widgets.buttons import Row
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.page import Tab
from game.ui.widgets.screen import Host

EMPTY = "Every game that you finish is kept here with its seed, and so is every hero who leaves the roster."


class Hall(Ledger):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._read()

    def compose(self, canvas: Canvas) -> None:
        self.lay_out(canvas, "Hall of fame", self._entries, "")

    def _read(self) -> None:
        games, notices = hall_entries()
        entries = [
            Tab(tale.id, tale.name, partial(self._tale, tale), self._face(tale), tale.summary)
            for tale in games
        ]
        entries += [
            Tab(m.id, m.name, partial(self._hero, m), m.portrait, f"{m.state.capitalize()} · {m.summary}")
            for m in ROSTER.everything()[0]
            if m.state != "ready"
        ]
        nothing = Tab("nothing", "Nothing yet", lambda: [Paragraph(EMPTY)], "icons/dice")
        self._entries = entries + unreadable(notices) or [nothing]

    def _face(self, tale: HallEntry) -> str:
        return tale.party[0].portrait if tale.party and tale.result != "lost" else "icons/skull"

    def _tale(self, tale: HallEntry) -> list[Block]:
        grades = [
            ("Score", f"{tale.score} / 100"),
            ("Treasure", money_words(tale.silver)),
            ("Areas", f"{tale.areas_entered} / {tale.areas}"),
        ]
        when = f"{RESULTS[tale.result]} · {tale.difficulty} · {tale.finished.astimezone():%Y-%m-%d}"
        again = partial(self.attempt, self._again, tale)
        return [
            Paragraph(when.upper(), theme.CAPTION),
            Paragraph(tale.title, theme.TITLE),
            ScoreBoxes(grades),
            Row("again", f"Play seed {tale.seed} again", again, "icons/repeat"),
            HeadingBlock("The party"),
            *(PortraitBlock(hero.portrait, hero.name, hero.fate.capitalize()) for hero in tale.party),
        ]

    def _hero(self, member: RosterHero) -> list[Block]:
        recall = Row("recall", "Call back to the roster", partial(self._recall, member), "icons/lantern")
        rows = [recall] if member.state == "retired" else []
        return [*masthead(member), *rows, *particulars(self.app.content, member)]

    def _recall(self, member: RosterHero) -> None:
        self.attempt(amend, member.id, lambda hero: hero.but(state="ready"))
        self._read()

    def _again(self, tale: HallEntry) -> None:
        party, content = [hero.id for hero in tale.party], adventure_of(tale, self.app.content)
        self.app.follow(PartyMenu(self.app.state, content, party, tale.difficulty, tale.seed))
