"""How it ended, and what lay behind the Director's screen."""

from math import inf

import pygame as pg

from game.content.field_types import money_words
from game.engine.view import Outcome
from game.ui.gameplay.labels import score
from game.ui.gameplay.session import Presenter
from game.ui.screens.background_art import painting_for
from game.ui.screens.heroes.homecoming import Homecoming
from game.ui.screens.log import Log, roll_row
from game.ui.screens.saves.rows import ending_rows
from game.ui.widgets import surfaces, theme
from game.ui.widgets.blocks import Block, HeadingBlock, Paragraph, ScoreBoxes, paragraphs
from game.ui.widgets.buttons import Row
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.page import Tab, TabbedPage
from game.ui.widgets.screen import Host, Screen
from game.ui.widgets.scroll_pane import stack_height

RESULTS = {"won": "VICTORY", "retreat": "RETREAT", "lost": "DEFEAT"}


class EndingScreen(Screen):
    def __init__(self, app: Host, session: Presenter) -> None:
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
            Paragraph(f"{RESULTS[outcome.result]} · SEED {self._seed}", theme.CAPTION),
            Paragraph(outcome.title, theme.TITLE.sized(36 if roomy else 24)),
            *paragraphs(outcome.text, theme.BODY.sized(18 if roomy else 16)),
            HeadingBlock("The reckoning"),
            ScoreBoxes(grades),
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


class Secrets(TabbedPage):
    def __init__(self, app: Host, outcome: Outcome) -> None:
        super().__init__(app)
        self.outcome = outcome
        self._opened: set[int] = set()

    def compose(self, canvas: Canvas) -> None:
        outcome = self.outcome
        entries = [
            Tab("missed", "What you missed", self._missed, "icons/search"),
            Tab("rolls", "The secret rolls", self._rolls, "icons/dice", f"{len(outcome.secrets)} in all"),
        ]
        self.spread(canvas, self.frame(canvas, "Behind the screen", 1000, 580), entries)

    def _missed(self) -> list[Block]:
        return [Paragraph(f"• {words}") for words in self.outcome.missed] or [
            Paragraph("Nothing. The Director is impressed.")
        ]

    def _rolls(self) -> list[Block]:
        secrets = enumerate(self.outcome.secrets)
        blocks: list[Block] = [
            roll_row(n, event, self._opened) if event.throws else Paragraph(event.text)
            for n, event in secrets
        ]
        return blocks or [Paragraph("The Director rolled nothing in secret.")]
