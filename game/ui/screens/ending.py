"""Draws how a game ended, and what lay behind the Director's screen."""

from collections.abc import Iterable
from math import inf

import pygame as pg

from game.app.descriptions.text_formatting import score
from game.app.menu import EventList, Item
from game.app.menus.ending import EndingMenu, SecretsMenu
from game.app.session import Session
from game.content.field_types import money_words
from game.ui.screens.background_art import painting_for
from game.ui.screens.log import roll_row
from game.ui.screens.menu import MenuScreen, entry_rows
from game.ui.widgets import surfaces, theme
from game.ui.widgets.blocks import Block, HeadingBlock, Paragraph, ScoreBoxes, paragraphs
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.screen import Host, Screen
from game.ui.widgets.scroll_pane import stack_height

RESULTS = {"won": "VICTORY", "retreat": "RETREAT", "lost": "DEFEAT"}


class EndingScreen(Screen):
    def __init__(self, app: Host, session: Session) -> None:
        super().__init__(app)
        self._menu, self._seed = EndingMenu(session), session.game.seed
        self.outcome, self.focus = self._menu.outcome, self._menu.start
        self._painting = painting_for(session.game.content, self.outcome.painting, self.outcome.result)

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
            *(Paragraph(line, theme.BODY.sized(16).inked(theme.GOLD)) for line in self._menu.news),
        ]
        rows = entry_rows(app, self._menu.items())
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


class SecretsScreen(MenuScreen):
    """Draws the secret rolls as rows that open into their parts."""

    size = (1000, 580)

    def __init__(self, app: Host, menu: SecretsMenu) -> None:
        super().__init__(app, menu)
        self._opened: set[int] = set()

    def blocks(self, items: Iterable[Item]) -> list[Block]:
        match items := list(items):
            case [EventList(events)]:
                return [
                    roll_row(n, event, self._opened) if event.throws else Paragraph(event.text)
                    for n, event in enumerate(events)
                ]
        return super().blocks(items)
