"""Draws the places in a company's town, and the last page of its campaign."""

from math import inf

from game.app.menu import Item
from game.app.menus.company.chronicle import EpilogueMenu
from game.app.menus.company.visit import PlaceMenu
from game.ui.input.devices import Press
from game.ui.screens.heroes import HeroScreen, draw_sheet_beside
from game.ui.widgets.blocks import Block, Paragraph, paragraphs
from game.ui.widgets.buttons import button
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.screen import Host, Screen
from game.ui.widgets.scroll_pane import stack_height
from game.ui.widgets.theme import INK, RUBRIC, TextStyle


class PlaceScreen(HeroScreen):
    """Closes at one press of the menu key, wherever the focus is."""

    size = (1000, 560)

    def press(self, press: Press) -> None:
        if press.command == "menu":
            self.app.sound.cue("back")
            self.dismiss()
        else:
            super().press(press)


class CounterScreen(PlaceScreen):
    """Shows the sheet of the hero whose page is open, as they now stand."""

    size = (1240, 660)
    menu: PlaceMenu

    def draw_sections(self, canvas: Canvas, room: Box, items: list[Item]) -> None:
        visit = self.menu.visit
        living = {hero.id: hero for hero in visit.ledger.living}
        if hero := living.get(str(self.chosen or next(iter(living), ""))):
            draw_sheet_beside(self, canvas, room, visit.content, hero)
        super().draw_sections(canvas, room, items)


class EpilogueScreen(Screen):
    """Writes the ending on a page beside the company, who are still round their fire."""

    def __init__(self, app: Host, menu: EpilogueMenu) -> None:
        super().__init__(app)
        self.menu = menu

    def update(self, dt: float) -> float:
        self.app.sound.music("won")
        return inf

    def compose(self, canvas: Canvas) -> None:
        roomy = canvas.box.w > 1000
        pen, pad = TextStyle(17 if roomy else 16, INK, "Regular"), 30 if roomy else 18
        blocks: list[Block] = [Paragraph(self.menu.title, TextStyle(pen.size + 12, RUBRIC, "Bold"))]
        blocks += paragraphs("\n".join(self.menu.paragraphs), pen)
        paper = Box(0, 0, 660 if roomy else canvas.box.w - 12, 0)
        paper.h = min(canvas.box.h - 12, stack_height(canvas, blocks, paper.w - 2 * pad) + 2 * pad + 54)
        paper.midright = (canvas.box.right - 6, canvas.box.centery)
        canvas.parchment(paper)
        inside = paper.inflate(-2 * pad, -2 * pad)
        self.pane("words").draw(canvas, Box(inside.x, inside.y, inside.w, inside.h - 52), blocks)
        button(
            canvas, "close", "Close the book", Box(inside.right - 200, inside.bottom - 40, 200, 40), self.back
        )
