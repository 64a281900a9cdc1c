"""How it ended, and what lay behind the Director's screen."""

from math import inf
from typing import TYPE_CHECKING

import pygame as pg

from game.content.values import money_words
from game.ui.kit import surfaces, theme
from game.ui.kit.blocks import Block, Heading, Prose, Scores, paragraphs
from game.ui.kit.buttons import Row
from game.ui.kit.canvas import Box, Canvas
from game.ui.kit.page import Book, Entry
from game.ui.kit.pane import stack_height
from game.ui.kit.screen import Screen
from game.ui.play.session import Session
from game.ui.play.wording import score
from game.ui.screens.heroes.homecoming import Homecoming
from game.ui.screens.log import Log, roll_row
from game.ui.screens.paintings import painting_for
from game.ui.screens.saves.rows import ending_rows
from game.world.view import Outcome

if TYPE_CHECKING:
    from game.ui.app import App

RESULTS = {"won": "VICTORY", "retreat": "RETREAT", "lost": "DEFEAT"}


class Ending(Screen):
    def __init__(self, app: "App", session: Session) -> None:
        super().__init__(app)
        assert session.game.outcome
        self.outcome: Outcome = session.game.outcome
        self._log, self._seed = session.log, session.game.seed
        self._keepsakes = ending_rows(app, session.game)
        self._homecoming = Homecoming(app, app.keeping.settlement_of(session.game))
        self._painting = painting_for(session.game.content, self.outcome.painting, self.outcome.result)
        self.focus = "homecoming" if self._homecoming.has_news else "lift"

    def backdrop(self, surface: pg.Surface) -> None:
        surface.blit(surfaces.covering(self._painting, surface.size))

    def update(self, dt: float) -> float:
        self.app.sound.music(self.outcome.result)
        self.app.sound.ambience(None)
        return inf

    def back(self) -> None:
        self.arrive("title")

    def compose(self, canvas: Canvas) -> None:
        app, outcome, roomy = self.app, self.outcome, canvas.box.w > 1000
        gold = (
            f"{outcome.treasure.now // 10} / {outcome.treasure.initial // 10}"
            if outcome.treasure.initial
            else money_words(outcome.treasure.now)
        )
        grades = [
            ("Score", f"{outcome.score} / 100"),
            ("Gold", gold),
            ("Areas", score(outcome.areas)),
            ("Survivors", score(outcome.survivors)),
        ]
        words: list[Block] = [
            Prose(f"{RESULTS[outcome.result]} · SEED {self._seed}", theme.CAPTION),
            Prose(outcome.title, theme.TITLE.sized(36 if roomy else 24)),
            *paragraphs(outcome.text, theme.BODY.sized(18 if roomy else 16)),
            Heading("The reckoning"),
            Scores(grades),
        ]
        rows = [
            self._homecoming.row(),
            Row("lift", "Lift the Director’s screen", lambda: app.open(Secrets(app, outcome)), "icons/look"),
            Row("log", "Read the log", lambda: app.open(Log(app, self._log)), "icons/log"),
            *self._keepsakes,
            Row("title", "Back to the title", lambda: app.close(self), "icons/lantern"),
        ]
        if roomy:
            column = Box(48, 24, 500, canvas.box.h - 48)
            foot = stack_height(canvas, rows, column.w) + 1
            tall = min(column.h - foot - 16, stack_height(canvas, words, column.w) + 1)
            told = Box(column.x, column.centery - (tall + foot + 16) / 2, column.w, tall)
            menu = Box(column.x, told.bottom + 16, column.w, foot)
        else:
            told = Box(18, 18, canvas.box.w * 0.62, canvas.box.h - 36)
            canvas.fill(told.inflate(20, 20), theme.NIGHT, 4, 190)
            menu = Box(told.right + 18, 0, canvas.box.w - told.right - 28, 0)
            menu.h = stack_height(canvas, rows, menu.w) + 1
            menu.bottom = told.bottom + 8
        self.pane("words").draw(canvas, told, words)
        self.pane("menu").draw(canvas, menu, rows)


class Secrets(Book):
    def __init__(self, app: "App", outcome: Outcome) -> None:
        super().__init__(app)
        self.outcome = outcome
        self._opened: set[int] = set()

    def compose(self, canvas: Canvas) -> None:
        outcome = self.outcome
        entries = [
            Entry("missed", "What you missed", self._missed, "icons/search"),
            Entry("rolls", "The secret rolls", self._rolls, "icons/dice", f"{len(outcome.secrets)} in all"),
        ]
        self.spread(canvas, self.frame(canvas, "Behind the screen", 1000, 580), entries)

    def _missed(self) -> list[Block]:
        return [Prose(f"• {words}") for words in self.outcome.missed] or [
            Prose("Nothing. The Director is impressed.")
        ]

    def _rolls(self) -> list[Block]:
        secrets = enumerate(self.outcome.secrets)
        blocks: list[Block] = [
            roll_row(n, event, self._opened) if event.throws else Prose(event.text) for n, event in secrets
        ]
        return blocks or [Prose("The Director rolled nothing in secret.")]
