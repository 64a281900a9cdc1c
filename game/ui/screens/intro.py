"""Shows the adventure's opening words and its goal, before a new game starts."""

from functools import partial

import pygame as pg

from game.app.requests import StartGame
from game.ui.screens.background_art import painting_for
from game.ui.widgets import surfaces
from game.ui.widgets.blocks import Block, HeadingBlock, Paragraph, paragraphs
from game.ui.widgets.buttons import button
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.screen import Host, Screen
from game.ui.widgets.scroll_pane import stack_height
from game.ui.widgets.theme import INK, RUBRIC, TextStyle


class IntroScreen(Screen):
    def __init__(self, app: Host, start: StartGame) -> None:
        super().__init__(app)
        self._start, self._adventure = start, start.content.adventure
        self._painting = painting_for(start.content, self._adventure.painting, "title")
        self.focus = "descend"

    def backdrop(self, surface: pg.Surface) -> None:
        surface.blit(surfaces.covering(self._painting, surface.size))

    def compose(self, canvas: Canvas) -> None:
        adventure, roomy = self._adventure, canvas.box.w > 1000
        pen, pad = TextStyle(19 if roomy else 16, INK, "Regular"), 34 if roomy else 18
        blocks: list[Block] = [Paragraph(adventure.name, TextStyle(pen.size + 11, RUBRIC, "Bold"))]
        blocks += paragraphs(adventure.intro or adventure.description, pen)
        if adventure.goal:
            blocks += [
                HeadingBlock("Your goal", RUBRIC),
                *(Paragraph(f"• {aim}", pen) for aim in adventure.goal.values()),
            ]
        paper = Box(pad if roomy else 6, 0, 560 if roomy else canvas.box.w - 12, 0)
        paper.h = min(canvas.box.h - 12, stack_height(canvas, blocks, paper.w - 2 * pad) + 2 * pad + 54)
        paper.centery = canvas.box.centery
        canvas.parchment(paper)
        inside = paper.inflate(-2 * pad, -2 * pad)
        self.pane("words").draw(canvas, Box(inside.x, inside.y, inside.w, inside.h - 52), blocks)
        button(canvas, "back", "Back", Box(inside.x, inside.bottom - 40, 110, 40), self.back)
        onward = Box(inside.right - 200, inside.bottom - 40, 200, 40)
        button(canvas, "descend", "Set out", onward, partial(self.app.follow, self._start))
