"""One score of a new hero, on a dice tray of its own."""

from game.rules.rolls import Amount, Roll
from game.ui.hud.roll_parts import BONE, draw_die
from game.ui.widgets import theme
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.theme import CHALK, GOLD, TEXT, TextStyle

EMPTY = (16, 46, 36)


def draw_score(
    canvas: Canvas,
    box: Box,
    name: str,
    source: Amount | int,
    roll: Roll | None,
    tumbling: float,
    now: int | None,
) -> None:
    """Draws a score's dice (`source`) and `roll`, or its written value. `now` is the score after a swap."""
    canvas.panel(box, theme.WOOD)
    felt = box.inflate(-10, -10)
    canvas.panel(felt, theme.FELT)
    tall, middle = felt.h, felt.centerx
    title = TextStyle(min(19, tall * 0.14), GOLD if roll else TEXT, "Bold")
    canvas.text(name.upper(), middle, felt.y + tall * 0.12, title, 0.5, felt.w - 10)
    total, y = TextStyle(tall * 0.25, GOLD, "Bold"), felt.y + tall * 0.42
    note = TextStyle(min(14, tall * 0.11), CHALK, "It")
    if isinstance(source, int):
        canvas.text("as written", middle, y, note, 0.5)
        canvas.text(source, middle, felt.y + tall * 0.73, total, 0.5)
        return
    bonus, plus = TextStyle(min(21, tall * 0.15), TEXT, "Bold"), f"{source.bonus:+}" if source.bonus else ""
    side = min(tall * 0.27, (felt.w - canvas.width(plus, bonus) - 18) / source.count / 1.2)
    left = middle - (side * 1.2 * source.count + canvas.width(plus, bonus) + 4) / 2
    canvas.text(plus, left + side * 1.2 * source.count + 4, y, bonus)
    for n in range(source.count):
        x = left + side * 1.2 * (n + 0.5)
        if roll:
            draw_die(canvas, x, y, side, roll.faces[n], BONE, n + 3 * roll.faces[n] + len(name), tumbling)
        else:
            canvas.fill(Box(x - side / 2, y - side / 2, side, side), EMPTY, side / 5)
    if roll and not tumbling:
        figure = roll.result if now in (None, roll.result) else f"{roll.result} → {now}"
        canvas.text(figure, middle, felt.y + tall * 0.73, total, 0.5, felt.w - 10)
    canvas.text(f"{source.least} to {source.most}", middle, felt.y + tall * 0.91, note, 0.5)
