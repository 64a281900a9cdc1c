"""Choosing the house rules for a new game."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import groupby

from game.content.catalogue import Content
from game.content.house_rule_selection import presets, with_house_rules
from game.engine import house_rules
from game.rules.rulesets import RULESETS
from game.ui.widgets import theme
from game.ui.widgets.blocks import Block, HeadingBlock
from game.ui.widgets.buttons import Row, button
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.page import Page
from game.ui.widgets.screen import Host

MOST_NAMED = 5


def idle_words(content: Content, id: str) -> str:
    why = house_rules.why_idle(content, id)
    return f"Does nothing under {RULESETS[content.adventure.ruleset].name}: {why}." if why else ""


def house_row(app: Host, chosen: Callable[[Content], object]) -> Row:
    """It says what is on, and leads to the choice."""
    content = app.content
    names = [content.house_rules[id].name for id in content.house]
    idle = [content.house_rules[id].name for id in content.house if house_rules.why_idle(content, id)]
    preset = next((name for name, ids in presets(content).items() if set(ids) == set(content.house)), "")
    more = f" and {len(names) - MOST_NAMED} more" * (len(names) > MOST_NAMED)
    notes = [f"{', '.join(names[:MOST_NAMED])}{more}."] * bool(names)
    notes += [f"Idle under these rules: {', '.join(idle)}."] * bool(idle)
    label = f"House rules: {preset or f'{len(names)} on'}"
    return Row(
        "house", label, lambda: app.open(HouseRules(app, chosen)), "icons/house", " ".join(notes), "Change"
    )


class HouseRules(Page):
    """Each change is handed to `chosen` at once."""

    def __init__(self, app: Host, chosen: Callable[[Content], object]) -> None:
        super().__init__(app)
        self._chosen = chosen
        self.focus = ("preset", next(iter(presets(app.content)), ""))

    def compose(self, canvas: Canvas) -> None:
        content = self.app.content
        room = self.frame(
            canvas, "House rules", 1000, 680, f"{len(content.house)} of {len(content.house_rules)} on"
        )
        tall = 40 if room.h > 400 else 32
        offered = presets(content)
        pitch = (room.w + 6) / len(offered)
        for n, (name, ids) in enumerate(offered.items()):
            tick = "✓ " * (set(ids) == set(content.house))
            box = Box(room.x + n * pitch, room.y, pitch - 6, tall)
            button(canvas, ("preset", name), tick + name, box, partial(self._set, ids))
        rules: list[Block] = []
        for book, ids_of_book in groupby(content.house_rules, lambda id: content.house_rules[id].book):
            rules += [HeadingBlock(f"From {book}"), *(self._row(content, id) for id in ids_of_book)]
        self.pane("rules").draw(canvas, Box(room.x, room.y + tall + 6, room.w, room.h - tall - 6), rules)

    def _row(self, content: Content, id: str) -> Row:
        rule, on, idle = content.house_rules[id], id in content.house, idle_words(content, id)
        return Row(
            ("rule", id),
            rule.name,
            partial(self._set, set(content.house) ^ {id}),
            note=f"{idle}\n{rule.description}",
            aside="Off" if not on else "On, but idle" if idle else "✓ On",
            aside_colour=theme.DIM if not on else theme.BAD if idle else theme.GOOD,
            chosen=on,
        )

    def _set(self, ids: Iterable[str]) -> None:
        self._chosen(with_house_rules(self.app.content, ids))
