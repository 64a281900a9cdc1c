"""The hall of fame: finished games, and the heroes who have left the roster."""

from functools import partial
from typing import TYPE_CHECKING

from game.content.values import money_words
from game.storage.hall import RESULTS, Tale, adventure_of, tales
from game.storage.roster.members import ROSTER, Member, amend
from game.ui.kit import theme
from game.ui.kit.blocks import Block, Heading, Portrayal, Prose, Scores
from game.ui.kit.buttons import Row
from game.ui.kit.canvas import Canvas
from game.ui.kit.page import Entry
from game.ui.screens.heroes.pages import Ledger, masthead, particulars, unreadable
from game.ui.screens.party import PartyChoice

if TYPE_CHECKING:
    from game.ui.app import App

EMPTY = "Every game that you finish is kept here with its seed, and so is every hero who leaves the roster."


class Hall(Ledger):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._read()

    def compose(self, canvas: Canvas) -> None:
        self.lay_out(canvas, "Hall of fame", self._entries, "")

    def _read(self) -> None:
        games, notices = tales()
        entries = [
            Entry(tale.id, tale.name, partial(self._tale, tale), self._face(tale), tale.summary)
            for tale in games
        ]
        entries += [
            Entry(m.id, m.name, partial(self._hero, m), m.portrait, f"{m.state.capitalize()} · {m.summary}")
            for m in ROSTER.everything()[0]
            if m.state != "ready"
        ]
        nothing = Entry("nothing", "Nothing yet", lambda: [Prose(EMPTY)], "icons/dice")
        self._entries = entries + unreadable(notices) or [nothing]

    def _face(self, tale: Tale) -> str:
        return tale.party[0].portrait if tale.party and tale.result != "lost" else "icons/skull"

    def _tale(self, tale: Tale) -> list[Block]:
        grades = [
            ("Score", f"{tale.score} / 100"),
            ("Treasure", money_words(tale.silver)),
            ("Areas", f"{tale.areas_entered} / {tale.areas}"),
        ]
        when = f"{RESULTS[tale.result]} · {tale.difficulty} · {tale.finished.astimezone():%Y-%m-%d}"
        again = partial(self.attempt, self._again, tale)
        return [
            Prose(when.upper(), theme.CAPTION),
            Prose(tale.title, theme.TITLE),
            Scores(grades),
            Row("again", f"Play seed {tale.seed} again", again, "icons/repeat"),
            Heading("The party"),
            *(Portrayal(hero.portrait, hero.name, hero.fate.capitalize()) for hero in tale.party),
        ]

    def _hero(self, member: Member) -> list[Block]:
        recall = Row("recall", "Call back to the roster", partial(self._recall, member), "icons/lantern")
        rows = [recall] if member.state == "retired" else []
        return [*masthead(member), *rows, *particulars(self.app.content, member)]

    def _recall(self, member: Member) -> None:
        self.attempt(amend, member.id, lambda hero: hero.but(state="ready"))
        self._read()

    def _again(self, tale: Tale) -> None:
        party, content = [hero.id for hero in tale.party], adventure_of(tale, self.app.content)
        self.app.open(PartyChoice(self.app, party, tale.difficulty, tale.seed, content))
