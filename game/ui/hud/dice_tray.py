"""The dice tray: the last roll, shown small beside the narration. It opens into its parts."""

from collections.abc import Callable

from game.app.descriptions.rolls import sum_words
from game.engine.events import Event, Throw
from game.ui.gameplay.recent_rolls import RecentRolls
from game.ui.hud.roll_parts import draw_dice, draw_open_tray
from game.ui.widgets import theme
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.theme import BAD, CHALK, GOLD, GOOD, TEXT, Colour, TextStyle

OPEN_SIZE = (416, 152)
TALLEST_ROW = 28
NARROW = 225  # with less room than this, a row has no verdict


def draw_tray(canvas: Canvas, box: Box, rolls: RecentRolls, open_log: Callable[[], object]) -> None:
    """Draws the last roll in `box`, or the tray upwards from it if it is open. Draws nothing with no roll."""
    if not rolls.pages:
        return
    if rolls.opened:
        tray = Box((0, 0), OPEN_SIZE)
        tray.bottomright = box.right, box.top - 4
        draw_open_tray(canvas, tray.clamp(canvas.box), rolls, open_log)
    canvas.control("last roll", "Last roll", box, rolls.close if rolls.opened else rolls.open, stop=False)
    canvas.section(_draw_summary, box, *rolls.summary, rolls.tumbling)


def _draw_summary(
    canvas: Canvas, box: Box, event: Event, throws: tuple[Throw, ...], blow: Event | None, tumbling: float
) -> None:
    canvas.panel(box, theme.FELT)
    inner = box.inflate(-16, -6)
    tall = min(inner.h / 2, TALLEST_ROW)
    upper = Box(inner.x, inner.centery - tall, inner.w, tall)
    lower = upper.move(0, tall)
    if len(throws) == 1:
        _draw_alone(canvas, upper, lower, throws[0], tumbling)
        return
    for row, throw, verdict in zip((upper, lower), throws, _verdicts(event, throws, blow), strict=False):
        _draw_row(canvas, row, throw.name, throw, verdict if box.w >= NARROW else None, tumbling)


def _draw_alone(canvas: Canvas, upper: Box, lower: Box, throw: Throw, tumbling: float) -> None:
    """Draws whose roll it is and for what, over its dice."""
    roll, pen = throw.roll, TextStyle(min(15, upper.h * 0.62), TEXT)
    canvas.text(f"{throw.name}: {roll.label}", upper.x, upper.centery, pen, room=upper.w)
    if roll.form == "under":
        _draw_row(canvas, lower, f"{roll.score} or less", throw, _test_verdict(throw), tumbling)
    else:
        _draw_row(canvas, lower, "", throw, None, tumbling)


def _verdicts(event: Event, throws: tuple[Throw, ...], blow: Event | None) -> list[tuple[str, Colour]]:
    """Returns a word or two for what came of each throw."""
    if event.kind not in ("clash", "shot"):
        return [_test_verdict(throw) if throw.roll.form == "under" else ("", CHALK) for throw in throws]
    first, second = (throw.roll.result for throw in throws)
    if first == second and not event.amount:
        return [("tie", CHALK)] * 2
    if event.amount:
        loss = "" if blow is None else f"loses {blow.amount}" if blow.amount else "blocks"
        verdicts = [("hits", GOLD), (loss, TEXT)]
    else:
        verdicts = [("dodges" if event.kind == "shot" else "parries", GOLD), ("misses", CHALK)]
    return verdicts if first >= second else verdicts[::-1]


def _test_verdict(throw: Throw) -> tuple[str, Colour]:
    return ("Passed", GOOD) if throw.roll.passed else ("Failed", BAD)


def _draw_row(
    canvas: Canvas, row: Box, name: str, throw: Throw, verdict: tuple[str, Colour] | None, tumbling: float
) -> None:
    """Draws a name, the score, the dice, their total and a verdict, from right to left."""
    roll, pen, right = throw.roll, TextStyle(min(14, row.h * 0.6), TEXT), row.right
    if roll.form == "total" and roll.terms and not roll.faces:  # a fixed wound: its parts are all there is
        canvas.text(f"{sum_words(roll.terms)} = {roll.result}", row.x, row.centery, pen, room=row.w)
        return
    if verdict:
        if not tumbling:
            canvas.text(verdict[0], right, row.centery, pen.sized(pen.size - 1).inked(verdict[1]), 1, 46)
        right -= 48
    if not tumbling:
        total = TextStyle(row.h * 0.72, GOLD if throw.friendly else TEXT, "Bold")
        canvas.text(roll.result, right - 12, row.centery, total, 0.5, 24)
    right = canvas.text(
        "→" if roll.form == "chart" else "=", right - 25, row.centery, pen.inked(CHALK), 1
    ).left
    right = draw_dice(canvas, row, right - 1, throw, tumbling)
    if roll.form == "total" and roll.terms:
        right = canvas.text(f"{roll.score} +", right, row.centery, pen.inked(CHALK), 1).left
    _draw_name(canvas, row, right - 4, name, pen)


def _draw_name(canvas: Canvas, row: Box, right: float, name: str, pen: TextStyle) -> None:
    """Draws as much of the end of a name as fits, or else its first letters."""
    words, room = name.split(), right - row.x
    tails = (" ".join(words[n:]) for n in range(len(words)))
    endings = [tail[:1].upper() + tail[1:] for tail in tails]
    shortened = [name[:n].rstrip() + "." for n in range(len(name) - 2, 0, -1)]
    fitting = (each for each in (*endings, *shortened) if canvas.width(each, pen) * 0.88 <= room)
    canvas.text(
        next((each for each in fitting if not each.isdigit()), ""), row.x, row.centery, pen, room=room
    )
