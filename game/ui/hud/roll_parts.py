"""The dice tray, opened: a roll with all its parts, and what came of it."""

from collections.abc import Callable
from functools import partial
from math import sin

from game.app.descriptions.rolls import sign, sum_words
from game.engine.events import Throw
from game.rules.rolls import Roll, Term
from game.ui.gameplay.recent_rolls import RecentRolls
from game.ui.widgets import surfaces, theme
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.theme import BAD, CHALK, DIM, GOLD, GOOD, TEXT, Colour, TextStyle

BONE, RED = (TEXT, (20, 16, 28)), ((176, 48, 48), TEXT)
SIGN = TextStyle(16, DIM)
TOTAL_WIDTH, VERDICT = 44, 34
MOST_DICE = 4  # more than these are shown as their sum


def draw_open_tray(canvas: Canvas, box: Box, rolls: RecentRolls, open_log: Callable[[], object]) -> None:
    canvas.control("tray", "Dice tray", box, open_log, stop=False)
    event, throws = rolls.pages[rolls.index]
    canvas.section(_draw_throws, box, throws, rolls.tumbling)
    felt = _felt_of(box)
    strip = Box(felt.x, felt.bottom - VERDICT, felt.w, VERDICT)
    _draw_verdict(canvas, strip, "" if rolls.tumbling else event.text, rolls)
    tab = Box(box.x - 28, box.y, 30, 30)
    canvas.panel(tab, theme.WOOD)
    over = canvas.control("close tray", "Close", tab, rolls.close, stop=False)
    canvas.text("×", *tab.center, TextStyle(18, TEXT if over else GOLD, "Bold"), 0.5)


def _felt_of(tray: Box) -> Box:
    rim = 8 if tray.h > 140 else 4
    return tray.inflate(-2 * rim, -2 * rim)


def _draw_felt(canvas: Canvas, tray: Box) -> Box:
    canvas.panel(tray, theme.WOOD)
    canvas.panel(felt := _felt_of(tray), theme.FELT)
    return felt


def _draw_throws(canvas: Canvas, tray: Box, throws: tuple[Throw, ...], tumbling: float) -> None:
    felt = _draw_felt(canvas, tray)
    rows = Box(felt.x + 10, felt.y + 2, felt.w - 18, felt.h - VERDICT - 3)
    if any(_is_crowded(canvas, rows, throw) for throw in throws):
        _draw_crowded(canvas, rows, throws, tumbling)
    elif len(throws) == 1 and throws[0].roll.form == "under":
        _draw_test(canvas, rows, throws[0], tumbling)
    else:
        tall = min(rows.h / len(throws), 52)
        for n, throw in enumerate(throws):
            row = Box(rows.x, rows.centery + (n - len(throws) / 2) * tall, rows.w, tall)
            _draw_throw(canvas, row, throw, tumbling)


def _draw_verdict(canvas: Canvas, strip: Box, words: str, rolls: RecentRolls) -> None:
    canvas.panel(strip, theme.VERDICT)
    room = strip.inflate(-14, 0)
    if len(rolls.pages) > 1:
        pager = Box(strip.right - 48, strip.y, 48, strip.h)
        room.w -= pager.w - 6
        canvas.text(
            f"{rolls.index + 1}/{len(rolls.pages)}", pager.centerx, pager.y + 11, theme.SMALL.sized(12), 0.5
        )
        for n, (step, arrow) in enumerate(((-1, "◀"), (1, "▶"))):
            half = Box(pager.x + n * 24, pager.y, 24, pager.h)
            over = canvas.control(("roll", step), arrow, half, partial(rolls.browse, step), stop=False)
            canvas.text(
                arrow, half.centerx - step * 3, half.y + 24, TextStyle(11, TEXT if over else GOLD), 0.5
            )
    canvas.label(words, room, TextStyle(15, GOLD), 0.5)


def _is_crowded(canvas: Canvas, rows: Box, throw: Throw) -> bool:
    """Returns whether a throw has too many modifiers to name beside its dice."""
    words, room = f"{throw.name}: {sum_words(throw.roll.terms)}", rows.w - (175 if rows.h > 90 else 135)
    return len(throw.roll.terms) > 2 and len(canvas.wrap(words, room, TextStyle(12))) > 2


def _draw_crowded(canvas: Canvas, rows: Box, throws: tuple[Throw, ...], tumbling: float) -> None:
    """Draws the dice side by side, and under them every modifier by name."""
    tall, wide, lines = min(38, rows.h * 0.37), rows.w / len(throws), []
    for n, throw in enumerate(throws):
        roll, row = throw.roll, Box(rows.x + n * wide, rows.y + 1, wide - 6, tall)
        colour = _ink(throw) if roll.passed is None or tumbling else GOOD if roll.passed else BAD
        right = _draw_total(
            canvas, row, "" if tumbling else roll.result, colour, "→" if roll.form == "chart" else "="
        )
        right = draw_dice(canvas, row, right, throw, tumbling)
        lead = f"{roll.score} or less:" if roll.form == "under" else f"{roll.score} +"
        canvas.text(lead, right, row.centery, TextStyle(tall * 0.5, _ink(throw), "Bold"), 1, right - row.x)
        lines.append(f"{throw.name}: {sum_words(roll.terms) or roll.label}")
    canvas.fit(
        "\n".join(lines), Box(rows.x, rows.y + tall + 3, rows.w, rows.h - tall - 3), TextStyle(14, CHALK)
    )


def _draw_test(canvas: Canvas, rows: Box, throw: Throw, tumbling: float) -> None:
    """Draws what a test needs, over what was rolled."""
    roll, upper = throw.roll, Box(rows.x, rows.y, rows.w, rows.h / 2)
    right = _draw_total(canvas, upper, roll.score, TEXT)
    _draw_terms(canvas, upper, right, f"{throw.name} needs", roll.terms, _ink(throw))
    lower = upper.move(0, upper.h)
    colour = GOOD if roll.passed else BAD
    right = draw_dice(
        canvas, lower, _draw_total(canvas, lower, "" if tumbling else roll.result, colour), throw, tumbling
    )
    verdict = f"{roll.score} or less to pass" if tumbling else "✓ Passed" if roll.passed else "× Failed"
    _draw_name(
        canvas, lower, right, verdict, f"{roll.label}: {roll.score} or less", TEXT if tumbling else colour
    )


def _draw_throw(canvas: Canvas, row: Box, throw: Throw, tumbling: float) -> None:
    roll = throw.roll
    right = _draw_total(
        canvas,
        row,
        "" if tumbling else roll.result,
        _ink(throw),
        "→" if roll.form == "chart" else "=",
    )
    if roll.form == "chart":
        right = _draw_chart(canvas, row, right, roll, tumbling)
    right = draw_dice(canvas, row, right, throw, tumbling)
    if roll.form == "total" and roll.terms:
        right = canvas.text("+" if roll.faces else "", right, row.centery, SIGN, 1).left - 3
        _draw_terms(canvas, row, right, throw.name, roll.terms, _ink(throw))
    elif roll.form == "under":
        mark = "" if tumbling else "✓ " if roll.passed else "× "
        _draw_name(canvas, row, right, mark + throw.name, f"{sum_words(roll.terms)} or less", _ink(throw))
    else:
        _draw_name(canvas, row, right, throw.name, f"{roll.label} {sum_words(roll.terms)}", _ink(throw))


def _ink(throw: Throw) -> Colour:
    return GOLD if throw.friendly else TEXT


def _draw_total(canvas: Canvas, row: Box, total: object, colour: Colour, joint: str = "=") -> float:
    wide = min(TOTAL_WIDTH, row.h)
    canvas.text(
        total, row.right - wide / 2, row.centery, TextStyle(min(32, row.h * 0.66), colour, "Bold"), 0.5, wide
    )
    return canvas.text(joint, row.right - wide - 2, row.centery, SIGN, 1).left - 4


def _draw_name(canvas: Canvas, row: Box, right: float, name: str, note: str, colour: Colour) -> None:
    """Draws a name over a note. A long note shares the name's line, and at worst takes both."""
    size, room = min(16, row.h * 0.37), right - row.x - 2
    small = TextStyle(min(13, size - 1), CHALK)
    if canvas.width(note, small) * 0.85 <= room:
        canvas.text(name, row.x, row.centery - size * 0.5, TextStyle(size, colour), room=room)
        canvas.text(note, row.x, row.centery + size * 0.62, small, room=room)
    else:
        both = f"{name}: {note}"
        fits = len(canvas.wrap(both, room, small.sized(small.size * 0.85))) <= 2
        canvas.label(both if fits else note, Box(row.x, row.y, room, row.h), small.inked(colour))


def _draw_terms(
    canvas: Canvas, row: Box, right: float, name: str, terms: tuple[Term, ...], colour: Colour
) -> None:
    """Draws each modifier as a number over its source if all fit, or else in a line under the name."""
    source, title = TextStyle(12, CHALK), TextStyle(16, colour)
    widths = [max(20, canvas.width(term.source, source)) + 2 for term in terms]
    left = right - sum(widths) - 14 * (len(terms) - 1)
    if row.h < 44 or left - row.x - 6 < canvas.width(name, title) * 0.85:
        _draw_name(canvas, row, right, name, sum_words(terms), colour)
        return
    canvas.text(name, row.x, row.centery, title, room=left - row.x - 6)
    for n, (term, wide) in enumerate(zip(terms, widths, strict=True)):
        if n:
            canvas.text(sign(term.value), left - 7, row.centery, SIGN, 0.5)
        value = TextStyle(22, BAD if term.value < 0 else TEXT, "Bold")
        canvas.text(
            abs(term.value) if n else term.value, left + wide / 2, row.centery - 6, value, 0.5, wide + 2
        )
        canvas.text(term.source, left + wide / 2, row.centery + 13, source, 0.5)
        left += wide + 14


def _draw_chart(canvas: Canvas, row: Box, right: float, roll: Roll, tumbling: float) -> float:
    wide = 20 if row.w > 330 else 12
    left = right - wide * len(roll.chart)
    if roll.faces:
        picked = max(1, min(len(roll.chart), sum(roll.faces) + roll.score)) - 1
    else:
        picked = roll.chart.index(roll.result) if roll.result in roll.chart else -1
    for n, entry in enumerate(roll.chart):
        lit = n == picked and not tumbling
        cell = Box(left + n * wide, row.centery - 11, wide - 1, 22).inflate(0, 6 if lit else 0)
        canvas.fill(cell, GOLD if lit else (14, 40, 32), 3)
        canvas.text(
            entry, *cell.center, TextStyle(min(15, wide), theme.INK if lit else CHALK, "Bold"), 0.5, wide - 2
        )
    return left - 6


def draw_dice(canvas: Canvas, row: Box, right: float, throw: Throw, tumbling: float) -> float:
    roll, colours = throw.roll, BONE if throw.friendly else RED
    side = min(34, row.h * 0.7)
    faces = roll.faces if len(roll.faces) <= MOST_DICE else (sum(roll.faces),)
    pipped = roll.sides == 6 and faces == roll.faces
    for n, face in enumerate(reversed(faces)):
        x = right - side * 0.6
        seed = n + 3 * face + throw.friendly
        if roll.sides in surfaces.CUBES:
            draw_die(canvas, x, row.centery + 1, side, face if pipped else 0, colours, seed, tumbling)
        else:
            spin = round(tumbling**2 * 8) * 25
            canvas.centre(
                surfaces.polyhedron(round(side * canvas.unit), roll.sides, colours[0], spin), x, row.centery
            )
        if not pipped and not tumbling:
            canvas.text(face, x, row.centery - 1, TextStyle(side * 0.55, colours[1], "Bold"), 0.5, side - 4)
        right -= side * (1.2 if roll.sides in surfaces.CUBES else 1.35)
    return right - 2


def draw_die(
    canvas: Canvas,
    x: float,
    y: float,
    side: float,
    face: int,
    colours: tuple[Colour, Colour],
    seed: int,
    tumbling: float,
) -> None:
    """Draws a die, bouncing in from the right while `tumbling`. The faces that flash by mean nothing."""
    tilt = seed * 7 % 17 - 8 + round(tumbling**2 * 12) * 30 % 180
    if tumbling and face:
        face = (face + seed + int(tumbling * 7) * 5) % 6 + 1
    x += tumbling**2 * side * 1.3
    y -= abs(sin(tumbling * 7 + seed)) * tumbling * side * 0.25
    canvas.centre(surfaces.die(round(side * canvas.unit), face, *colours, tilt), x, y)
