"""Base classes for lists of choices that dock beside the dungeon, leaving the HUD in sight."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from game.app.descriptions.options import headline
from game.engine.actions import Option, Question
from game.engine.view import Sheet
from game.ui.gameplay.presenter import Presenter
from game.ui.hud.hero_cards import draw_portrait
from game.ui.hud.turn_banner import draw_turn_banner
from game.ui.input.devices import Press
from game.ui.screens.dungeon_protocol import DungeonHost
from game.ui.widgets import theme
from game.ui.widgets.blocks import Block
from game.ui.widgets.buttons import Row
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.screen import Screen
from game.ui.widgets.scroll_pane import stack_height

PAD, HEAD = 14, 46


def option_row(
    presenter: Presenter, key: Hashable, option: Option, take: Callable[[Option], object], icon: str = ""
) -> Row:
    colour = theme.GOLD if option.odds is None else theme.GOOD if option.odds >= 0.5 else theme.BAD
    icon, note = "icons/skull" if option.forecast.deadly else icon, presenter.small_print(option)
    return Row(key, option.label, partial(take, option), icon, note, headline(option), colour)


def draw_hero_tabs(
    canvas: Canvas,
    right: float,
    y: float,
    heroes: Sequence[Sheet],
    chosen: int,
    choose: Callable[[int], object],
) -> float:
    """Draws portraits to click, ending at `right`. Returns their left edge."""
    left = right - len(heroes) * 36 + 2
    for n, hero in enumerate(heroes):
        tab = Box(left + n * 36, y - 17, 34, 34)
        over = canvas.control(("tab", hero.id), hero.name, tab, partial(choose, hero.id), stop=False)
        if over or hero.id == chosen:
            canvas.fill(tab.inflate(2, 2), theme.GOLD if hero.id == chosen else theme.DIM, 2)
        draw_portrait(canvas, tab.inflate(-2, -2), hero)
        if hero.id == chosen:
            canvas.fill(Box(tab.x, tab.bottom + 2, tab.w, 3), theme.GOLD)
    return left


def turned_tab(heroes: Sequence[Sheet], chosen: int, press: Press) -> int | None:
    """Returns the hero that a press turns to, or None if it is not a press that turns."""
    ids = [hero.id for hero in heroes]
    if press.command not in ("left", "right", "next") or chosen not in ids:
        return None
    return ids[(ids.index(chosen) + (-1 if press.command == "left" else 1)) % len(ids)]


class DockedPanel(Screen):
    decides = True

    def __init__(self, dungeon: DungeonHost) -> None:
        super().__init__(dungeon.app)
        self.dungeon, self.presenter = dungeon, dungeon.presenter

    def dock(
        self, canvas: Canvas, subject: int | None, words: Sequence[Block], rows: Sequence[Block], foot: str
    ) -> Box:
        """Draws the words, then the rows. Returns the strip left for a heading."""
        layout = self.dungeon.panels.draw_beside(canvas, subject, self.presenter.turn_page)
        box, wide = layout.dock, layout.dock.w - 2 * PAD
        side_by_side = bool(words) and wide > 520
        told = stack_height(canvas, words, wide) + 8 if words and not side_by_side else 0
        listed = stack_height(canvas, rows, wide) + 1
        if not side_by_side:
            box.h = min(box.h, HEAD + told + listed + PAD)
        canvas.panel(box, theme.PANEL)
        body = Box(box.x + PAD, box.y + HEAD, wide, box.h - HEAD - PAD)
        if side_by_side:
            self.pane("words").draw(canvas, Box(body.x, body.y, wide * 0.42 - 12, body.h), words)
            body = Box(body.x + wide * 0.42, body.y, wide * 0.58, body.h)
        elif words:
            told = min(told, max(body.h - listed, body.h * 0.45))
            self.pane("words").draw(canvas, Box(body.x, body.y, wide, told - 7), words)
            body = Box(body.x, body.y + told, wide, body.h - told)
        self.pane("rows").draw(canvas, body, rows)
        line = layout.bar.move_to(h=34).move_to(bottom=layout.bar.bottom)
        canvas.panel(line, theme.SLOT)
        trouble = self.presenter.notice
        pen = theme.NOTE.inked(theme.BAD if trouble else theme.DIM)
        if self.presenter.seats.shared and layout.dock.colliderect(layout.party) and not trouble:
            taken = draw_turn_banner(
                canvas, Box(line.x + 3, line.y + 3, line.w * 0.3, line.h - 6), self.presenter, 0
            ).w
            line = Box(line.x + taken, line.y, line.w - taken, line.h)
        canvas.text(trouble or foot, *line.center, pen, 0.5, line.w - 20)
        return Box(box.x + PAD, box.y + 4, wide, HEAD - 6)

    def guide(self, *extra: str) -> str:
        """Returns a line on how to work this screen with the device in hand."""
        cap = self.app.cap
        if self.app.devices.last == "mouse":
            return "Click a choice."
        return " · ".join((f"{cap('up')} {cap('down')} choose", *extra, f"{cap('confirm')} confirm"))

    def number_key(self, row: int) -> str:
        """Returns the digit that chooses a row, if the keyboard is in use."""
        return str(row + 1) if row < 9 and self.app.devices.last == "keyboard" else ""

    def press(self, press: Press) -> None:
        self.presenter.skip()
        rows = [control for control in self.controls if control.pane == "rows" and control.stop]
        if self.presenter.turn_page():
            return
        if press.command.isdigit():
            for control in rows:
                if control.key == ("row", int(press.command) - 1) and control.press:
                    control.press()
        elif press.command in ("log", "sheet", "bestiary", "rules", "party"):
            self.dungeon.run(press.command)
        else:
            super().press(press)

    def click(self, x: float, y: float, button: int) -> None:
        self.presenter.skip()
        if not self.presenter.turn_page():
            super().click(x, y, button)


class QuestionPanel(DockedPanel):
    """Puts one question, and closes if a change at the table has taken the question away."""

    def __init__(self, dungeon: DungeonHost) -> None:
        super().__init__(dungeon)
        assert self.presenter.question
        self.question: Question = self.presenter.question
        self.presenter.notice = ""

    def update(self, dt: float) -> float:
        if self.app.screen is self and self.presenter.question is not self.question:
            self.app.close(self)
        return super().update(dt)
