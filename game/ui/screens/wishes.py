"""The wishes that one hero may take, as cards over the water."""

from functools import lru_cache, partial

import numpy as np
import pygame as pg

from game.app.descriptions.heroes import means_of
from game.app.descriptions.text_formatting import dotted, score
from game.content.field_types import money_words
from game.engine.actions import Option
from game.engine.view import Sheet
from game.ui.hud.hero_cards import draw_portrait
from game.ui.input.devices import Press
from game.ui.screens.docked_panel import QuestionPanel
from game.ui.screens.dungeon_protocol import DungeonHost
from game.ui.screens.illustrated_page import close_answered
from game.ui.widgets import theme
from game.ui.widgets.buttons import button
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.theme import FADED_INK, GREEN_INK, INK, RUBRIC, TextStyle

WIDEST, TALLEST = 370, 500  # a card
DEEP, SHALLOW, GLOW = (6, 10, 20), (22, 104, 112), (120, 244, 220)
GRAIN = 4  # points to a pixel of the water
SIZES = (21, 19.5, 18, 16.5, 15, 13.5, 12, 11, 10)
Passage = tuple[str, TextStyle]


class WishScreen(QuestionPanel):
    """Puts one hero's wishes. Nothing has the focus at first, so a stray confirm takes none."""

    needs_focus = False

    def __init__(self, dungeon: DungeonHost) -> None:
        super().__init__(dungeon)
        self.app.sound.cue("page")

    def compose(self, canvas: Canvas) -> None:
        whole, hero = canvas.box, self.presenter.hero(self.question.hero) or self.presenter.actor
        rect = canvas.pixels(whole)
        canvas.put(_water(rect.size, (int(whole.w / GRAIN), int(whole.h / GRAIN))), rect)
        small, offers = whole.h < 560, self.question.wishes
        head, foot, gap = (54, 44, 8) if small else (112, 84, 26)
        wide = min(WIDEST, (whole.w - gap) / len(offers) - gap)
        row = Box(0, 0, len(offers) * (wide + gap) - gap, min(TALLEST, whole.h - head - foot))
        row.center = whole.centerx, whole.centery + (head - foot) / 2
        self._draw_heading(canvas, Box(row.x, row.y - head, row.w, head).inflate(0, -head / 3), hero)
        size = next((size for size in SIZES if self._fits(canvas, size, wide, row.h, small)), SIZES[-1])
        for number, offer in enumerate(offers):
            self._draw_card(
                canvas, Box(row.x + number * (wide + gap), row.y, wide, row.h), offer, size, small
            )
        self._draw_foot(canvas, Box(row.x, row.bottom + foot / 2 - 17, row.w, 34), hero)

    def _draw_heading(self, canvas: Canvas, box: Box, hero: Sheet) -> None:
        draw_portrait(canvas, Box(box.x, box.y, box.h, box.h), hero)
        seats, x, room = self.presenter.seats, box.x + box.h + 12, box.w - box.h - 12
        player = f"{seats.name(self.question.seat)}: " if seats.shared else ""
        title = TextStyle(max(18, box.h * 0.46), theme.GOLD, "Bold")
        canvas.text(player + self.question.title, x, box.y + box.h * 0.28, title, room=room)
        terms = TextStyle(max(12, box.h * 0.25), theme.TEXT, "Regular")
        canvas.text(self.question.text, x, box.y + box.h * 0.8, terms, room=room)

    def _passages(self, offer: Option, size: float, small: bool) -> list[Passage]:
        """Returns a card's prose, boon and catch. A small card has no room for the prose."""
        entry = self.presenter.session.game.content.conditions[offer.wish]
        assert entry.wish
        prose = [] if small else [(entry.wish.words, TextStyle(size * 0.92, FADED_INK, "It"))]
        boon, catch = TextStyle(size, GREEN_INK), TextStyle(size, RUBRIC)
        return [*prose, (entry.description, boon), (f"The catch: {entry.wish.catch}", catch)]

    def _fits(self, canvas: Canvas, size: float, wide: float, tall: float, small: bool) -> bool:
        """Returns whether every card's words fit in type of this size, so that all are set alike."""
        room = _room_for_words(Box(0, 0, wide, tall), small)
        return all(
            sum(
                canvas.depth(words, room.w, pen) + size / 2
                for words, pen in self._passages(offer, size, small)
            )
            <= room.h
            for offer in self.question.wishes
        )

    def _draw_card(self, canvas: Canvas, box: Box, offer: Option, size: float, small: bool) -> None:
        number = self.question.wishes.index(offer)
        why = next((why for option, why in self.question.barred if option.wish == offer.wish), "")
        press = partial(self.presenter.refuse, why) if why else partial(self._take, offer)
        if canvas.control(("row", number), offer.label, box, press):
            box = box.move(0, 0 if small else -6)
            canvas.fill(box.inflate(22, 22), GLOW, 14, alpha=60)
            canvas.fill(box.inflate(8, 8), theme.GOLD, 5)
        canvas.parchment(box)
        side = 44 if small else 124
        coin = (
            Box(box.x + 8, box.y + 8, side, side)
            if small
            else Box(box.centerx - side / 2, box.y + 18, side, side)
        )
        for inset, colour in (
            (0, INK),
            (0.04, theme.BRASS),
            (0.1, theme.GOLD),
            (0.14, DEEP),
            (0.24, (16, 58, 68)),
        ):
            ring = coin.inflate(-side * inset, -side * inset)
            canvas.fill(ring, colour, ring.w / 2)
        sprite = self.presenter.session.game.content.conditions[offer.wish].sprite
        canvas.picture(sprite, coin, 3 if small else 7, grey=bool(why))
        if small:
            name = Box(coin.right + 6, coin.y, box.right - coin.right - 14, side)
            canvas.label(offer.label, name, TextStyle(17, INK, "Bold"))
        else:
            canvas.label(
                offer.label, Box(box.x + 16, coin.bottom + 4, box.w - 32, 44), TextStyle(28, INK, "Bold"), 0.5
            )
            canvas.keycap(self.number_key(number), box.right - 16, box.y + 26)
        room = _room_for_words(box, small)
        for words, pen in self._passages(offer, size, small):
            room.y = canvas.prose(words, room, pen, 0.5) + size / 2
        if offer.cost.silver:
            price = TextStyle(14 if small else 19, RUBRIC if why else INK, "Bold")
            canvas.text(
                money_words(offer.cost.silver), box.centerx, box.bottom - price.size * 1.2, price, 0.5
            )

    def _draw_foot(self, canvas: Canvas, line: Box, hero: Sheet) -> None:
        leave = Box(line.right - 210, line.y, 210, line.h)
        cap = "" if self.app.devices.last == "mouse" else self.app.cap("back")
        button(canvas, "leave", self.question.options[-1].label, leave, self.back, cap)
        focused = next((o for n, o in enumerate(self.question.wishes) if self.focus == ("row", n)), None)
        granted = [
            mark.name for mark in hero.marks if mark.id in self.presenter.session.game.content.conditions
        ]
        stakes = dotted(
            f"STAMINA {score(hero.stamina)}",
            f"LUCK {score(hero.luck)}",
            means_of(self.presenter.view, hero),
            *granted,
        )
        trouble = self.presenter.notice
        words = trouble or (focused and focused.cost.other) or stakes
        pen = theme.LABEL.inked(theme.BAD if trouble else theme.TEXT)
        canvas.text(words, line.x, line.centery, pen, room=leave.x - line.x - 12)

    def press(self, press: Press) -> None:
        keys = [control.key for control in self.controls]
        if press.command.isdigit() and (key := ("row", int(press.command) - 1)) in keys:
            self.activate(self.controls[keys.index(key)])
        elif press.command in ("left", "right", "up", "down") and not self.focused:
            self.arrive(("row", len(self.question.wishes) - 1 if press.command == "right" else 0))
        else:
            super().press(press)

    def back(self) -> None:
        self._take(self.question.options[-1])

    def _take(self, option: Option) -> None:
        if self.presenter.act(option):
            close_answered(self)
            self.presenter.skip()
            self.app.screen.update(0)  # so that the map does not show between one hero and the next


def _room_for_words(card: Box, small: bool) -> Box:
    side, above, below = (10, 56, 24) if small else (26, 194, 38)
    return Box(card.x + side, card.y + above, card.w - 2 * side, card.h - above - below)


@lru_cache(maxsize=1)
def _water(size: tuple[int, int], grains: tuple[int, int]) -> pg.Surface:
    """Returns dark water with rings spreading from its middle, in flat bands."""
    xs, ys = np.indices(grains)
    reach = np.hypot(xs / grains[0] - 0.5, (ys / grains[1] - 0.55) * 0.9)
    light = (0.95 - reach * 1.35 + np.sin(reach**0.8 * 75) * 0.09).clip(0, 1)
    bands = np.floor(light * 9 + (xs + ys) % 2 * 0.3)[..., None] / 9
    tones = np.array(DEEP) + bands * (np.array(SHALLOW) - np.array(DEEP))
    return pg.transform.scale(pg.surfarray.make_surface(tones.astype(np.uint8)), size)
