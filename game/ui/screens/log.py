"""The log of all that has happened. Any roll opens into its parts and its rule."""

from collections.abc import Sequence
from functools import partial

from game.app.descriptions.rolls import working
from game.content.text_normalisation import place_name
from game.engine.events import Event
from game.ui.gameplay.narration import NARRATED
from game.ui.widgets import theme
from game.ui.widgets.blocks import Block, HeadingBlock, Paragraph
from game.ui.widgets.buttons import Row
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.page import Page
from game.ui.widgets.screen import Host

NEWS = theme.NOTE.sized(15)


def roll_row(n: int, event: Event, opened: set[int]) -> Row:
    """Returns a row that opens to show a roll's working. `opened` holds the numbers of the open ones."""
    throws = event.throws
    label = event.text or ", ".join(
        f"{throw.name}: {throw.roll.label} {throw.roll.result}" for throw in throws
    )
    parts = [f"{throw.name}, {throw.roll.label}: {working(throw.roll)}" for throw in throws]
    parts += [f"Rule: {rule}" for rule in dict.fromkeys(throw.roll.rule for throw in throws) if rule]
    toggle = partial(opened.symmetric_difference_update, {n})
    note, arrow = ("\n".join(parts), "▲") if n in opened else ("", "▼")
    return Row(("roll", n), label, toggle, "icons/dice", note, arrow)


class LogScreen(Page):
    close_key = "log"

    def __init__(self, app: Host, events: Sequence[Event], title: str = "Log") -> None:
        super().__init__(app)
        self._events, self._title = events, title
        last = next((n for n in reversed(range(len(events))) if events[n].throws), None)
        self._opened = set() if last is None else {last}
        self.focus = ("roll", last)
        pane = self.pane("log")
        pane.offset = 10**9
        pane.stay(self.focus)

    def compose(self, canvas: Canvas) -> None:
        blocks: list[Block] = []
        for n, event in enumerate(self._events):
            if event.kind == "entered":
                blocks.append(HeadingBlock(place_name(event.what)))
            elif event.kind == "round":
                blocks.append(HeadingBlock(f"Round {event.amount}"))
            if event.throws:
                blocks.append(roll_row(n, event, self._opened))
            elif event.text and event.kind not in ("round", "halted"):
                blocks.append(Paragraph(event.text, theme.BODY if event.kind in NARRATED else NEWS))
        room = self.frame(canvas, self._title, 860, 680, "Choose a roll to see its parts and its rule.")
        self.pane("log").draw(canvas, room, blocks or [Paragraph("Nothing has happened yet.")])
