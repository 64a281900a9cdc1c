"""The Adventure Sheet, as a gamebook prints it."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.app.descriptions.heroes import PLACES, STATES, meals_carried, pool_name, stack_name, statuses
from game.app.descriptions.text_formatting import counted, dotted, named
from game.content.field_types import money_words
from game.engine.view import Carried, Gauge, Sheet
from game.ui.gameplay.presenter import Presenter
from game.ui.input.devices import Press
from game.ui.screens.docked_panel import draw_hero_tabs, turned_tab
from game.ui.widgets.blocks import GAP, Block
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.page import Page
from game.ui.widgets.screen import Host
from game.ui.widgets.theme import FADED_INK, INK, RUBRIC, TextStyle

PRINT, PENCIL = TextStyle(14, RUBRIC, "Bold"), TextStyle(16, INK, "Regular")
PAD, HEAD, RULE = 10, 27, 1.5


class AdventureSheet(Page):
    """Shows one hero's sheet. Left and right turn to another's."""

    close_key = "sheet"

    def __init__(self, app: Host, presenter: Presenter, who: int) -> None:
        super().__init__(app)
        self._presenter, self.who = presenter, who
        self._clues_first = presenter.read_clues()

    def compose(self, canvas: Canvas) -> None:
        heroes = self._presenter.view.heroes
        hero = self._presenter.hero(self.who) or heroes[0]
        room = self.frame(canvas, "Adventure Sheet", 1000, 690)
        canvas.parchment(room)
        room = room.inflate(-52, -36) if room.h > 400 else room.inflate(-30, -20)
        right = room.right
        if len(heroes) > 1:
            right = draw_hero_tabs(canvas, right, room.y + 17, heroes, hero.id, self._turn_to) - 8
        name = dotted(hero.name, STATES[hero.state])
        canvas.text(name, room.x, room.y + 17, TextStyle(26, INK, "Bold"), room=right - room.x)
        body = Box(room.x, room.y + 42, room.w, room.h - 42)
        self.pane("sheet").draw(canvas, body, self._boxes(hero, wide=body.w > 700))

    def press(self, press: Press) -> None:
        if (other := turned_tab(self._presenter.view.heroes, self.who, press)) is not None:
            self._turn_to(other)
        else:
            super().press(press)

    def _turn_to(self, who: int) -> None:
        self.who = who

    def _boxes(self, hero: Sheet, *, wide: bool) -> list[Block]:
        presenter, spells = self._presenter, self.app.content.spells
        unrolled = presenter.creation.unrolled(hero)
        scores = [
            _Score(name.upper(), None if name in unrolled else getattr(hero, name))
            for name, _ in presenter.rules.rolled_scores
        ]
        if hero.magic_points.initial:
            scores.append(_Score(pool_name(hero).upper(), hero.magic_points))
        meals = meals_carried(hero)
        stores = [
            _Notes("PROVISIONS", [counted(meals, "meal") if meals else "None"]),
            _Notes("POTION", [stack_name(item) for item in hero.gear if item.sort == "potion"] or ["None"]),
            _Notes("GOLD", [money_words(hero.silver)]),
        ]
        extras = [
            _Notes("CONDITIONS", statuses(hero)),
            _Notes("TRAITS", [named(trait) for trait in self.app.content.heroes[hero.kind].traits]),
            _Notes("SPELLS", [", ".join(spells[spell].name for spell in hero.spells)] if hero.spells else []),
        ]
        extras = [box for box in extras if box.lines]
        gear = [_gear_line(item) for item in hero.gear if item.sort not in ("meal", "potion")]
        least = 0 if not wide else 7 if extras else 12
        equipment = _Notes(f"EQUIPMENT: {hero.load.now} OF {hero.load.initial}", gear, least)
        clues = _Notes("CLUES", [f"• {clue}" for clue in reversed(presenter.view.clues)] or ["None yet"])
        rows: list[Sequence[Block]] = [scores, stores, extras]
        if wide:
            rows.append([equipment, clues])
        else:
            rows.append([equipment])
            rows.insert(0 if self._clues_first else len(rows), [clues])
        return [_BoxRow(row) for row in rows if row]


def _gear_line(item: Carried) -> str:
    bonus = f"{item.bonus:+} attack" if item.bonus else ""
    note = bonus if item.category == "weapon" else item.note
    facts = ", ".join(filter(None, (PLACES[item.place].lower(), "unidentified" if item.sort else note)))
    return f"{stack_name(item)} ({facts})" if facts else stack_name(item)


@dataclass
class _BoxRow(Block):
    """Ruled boxes side by side, all as tall as the tallest."""

    boxes: Sequence[Block]

    def _width(self, width: float) -> float:
        return (width + GAP) / len(self.boxes) - GAP

    def height(self, canvas: Canvas, width: float) -> float:
        return max(box.height(canvas, self._width(width) - 2 * PAD) for box in self.boxes)

    def draw(self, canvas: Canvas, box: Box) -> None:
        wide = self._width(box.w)
        for n, block in enumerate(self.boxes):
            own = Box(box.x + n * (wide + GAP), box.y, wide, box.h)
            for x in (own.x, own.right - RULE):
                canvas.fill(Box(x, own.y, RULE, own.h), FADED_INK)
            for y in (own.y, own.bottom - RULE):
                canvas.fill(Box(own.x, y, own.w, RULE), FADED_INK)
            block.draw(canvas, own.inflate(-2 * PAD, 0))


@dataclass
class _Score(Block):
    name: str
    gauge: Gauge | None

    def height(self, canvas: Canvas, width: float) -> float:
        return 108 if width > 150 else 88

    def draw(self, canvas: Canvas, box: Box) -> None:
        canvas.text(self.name, box.centerx, box.y + 16, PRINT.sized(16), 0.5, box.w)
        if self.gauge is None:
            canvas.text("Not rolled yet", *box.center, TextStyle(15, FADED_INK, "It"), 0.5, box.w)
            return
        now, initial = self.gauge.now, self.gauge.initial
        figure = TextStyle(box.h * 0.4, RUBRIC if now < initial else INK, "Bold")
        canvas.text(now, box.centerx, box.centery, figure, 0.5, box.w)
        canvas.text(
            f"Initial {initial}", box.centerx, box.bottom - 15, TextStyle(15, FADED_INK, "It"), 0.5, box.w
        )


@dataclass
class _Notes(Block):
    name: str
    lines: Sequence[str]
    least: int = 0  # lines of room

    def height(self, canvas: Canvas, width: float) -> float:
        written = sum(canvas.depth(line, width, PENCIL) + 3 for line in self.lines)
        return HEAD + max(written, self.least * (PENCIL.leading + 3)) + 6

    def draw(self, canvas: Canvas, box: Box) -> None:
        canvas.text(self.name, box.x, box.y + 16, PRINT, room=box.w)
        y = box.y + HEAD
        for line in self.lines:
            y = canvas.prose(line, Box(box.x, y, box.w, 0), PENCIL) + 3
            if len(self.lines) > 1:
                canvas.fill(Box(box.x, y - 1, box.w, 1), FADED_INK, alpha=60)
