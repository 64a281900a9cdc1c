"""Faults in content, each under its file and line."""

from collections.abc import Sequence
from pathlib import Path

from game.content.paths import installed_packs
from game.content.problems import Problem
from game.ui.widgets import theme
from game.ui.widgets.blocks import Block, Paragraph
from game.ui.widgets.buttons import Row
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.page import Page
from game.ui.widgets.screen import Host

MOST_SHOWN = 40


class Faults(Page):
    def __init__(self, app: Host, title: str, words: str, problems: Sequence[Problem]) -> None:
        super().__init__(app)
        self.title, self.words, self.problems = title, words, problems

    def compose(self, canvas: Canvas) -> None:
        blocks = [Paragraph(self.words), Row("ok", "Very well", self.back), *listed(self.problems)]
        self.card(canvas, self.title, blocks, 820)


def listed(problems: Sequence[Problem]) -> list[Block]:
    blocks: list[Block] = []
    for problem in sorted(problems, key=lambda each: each.severity)[:MOST_SHOWN]:
        place = ", line ".join(map(str, filter(None, (_shortened(problem.file), problem.line))))
        colour = theme.BAD if problem.severity == "error" else theme.GOLD
        blocks += [
            Paragraph(
                f"{problem.severity.capitalize()}{' in ' * bool(place)}{place}", theme.STRONG.inked(colour)
            ),
            Paragraph(problem.message[:1].upper() + problem.message[1:], theme.BODY.sized(16)),
        ]
    if len(problems) > MOST_SHOWN:
        blocks.append(
            Paragraph(f"And {len(problems) - MOST_SHOWN} more: lanternfall check lists all.", theme.NOTE)
        )
    return blocks


def _shortened(file: str) -> str:
    path, mods = Path(file), installed_packs()
    return str(path.relative_to(mods.parent)) if path.is_relative_to(mods) else file
