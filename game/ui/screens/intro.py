"""The adventure's opening words, and its goal."""

from collections.abc import Mapping, Sequence
from functools import partial

import pygame as pg

from game.engine.setup import Table
from game.rules.ruleset import Difficulty
from game.ui.screens.background_art import painting_for
from game.ui.screens.dungeon import descend
from game.ui.widgets import surfaces
from game.ui.widgets.blocks import Block, HeadingBlock, Paragraph, paragraphs
from game.ui.widgets.buttons import button
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.screen import Host, Screen
from game.ui.widgets.scroll_pane import stack_height
from game.ui.widgets.theme import INK, RUBRIC, TextStyle


class Intro(Screen):
    def __init__(
        self,
        app: Host,
        party: Sequence[str],
        difficulty: Difficulty,
        seed: int | None,
        table: Table | None = None,
        pads: Mapping[int, int] | None = None,
    ) -> None:
        super().__init__(app)
        self._descend = partial(descend, app, party, difficulty, seed, table, pads)
        self._painting = painting_for(app.content, app.content.adventure.painting, "title")
        self.focus = "descend"

    def backdrop(self, surface: pg.Surface) -> None:
        surface.blit(surfaces.covering(self._painting, surface.size))

    def compose(self, canvas: Canvas) -> None:
        adventure, roomy = self.app.content.adventure, canvas.box.w > 1000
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
        button(canvas, "descend", "Set out", onward, self._descend)
