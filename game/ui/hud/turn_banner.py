"""The banner that shows which player is deciding, and what."""

from game.engine.setup import DIRECTOR
from game.ui.gameplay.presenter import Presenter
from game.ui.widgets import theme
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.theme import INK, PanelStyle, TextStyle

TALL = 32
DOING = {
    "explore": "leads, as {}",
    "aside": "has the floor, as {}",
    "declare": "declares for {}",
    "scene": "chooses for {}",
    "luck": "chooses for {}",
    "dice": "rolls",
}


def draw_turn_banner(canvas: Canvas, strip: Box, presenter: Presenter, align: float = 0.5) -> Box:
    """Draws the banner. Returns the part of the strip that it took."""
    question, seats = presenter.question, presenter.seats
    if question is None:
        return Box(strip.x, strip.y, 0, 0)
    name, colour = seats.name(question.seat), seats.colour(question.seat)
    doing = DOING[question.kind].format(presenter.actor.name)
    if presenter.renderer.busy and any(event.kind == "round" for event in presenter.latest):
        name, colour, doing = "Everyone", theme.DIM, "watches the round"
    elif question.seat != DIRECTOR and question.seat in presenter.session.pads:
        doing += " · gamepad"
    strong = TextStyle(17 if strip.w > 450 else 15, INK, "Bold")
    plain = TextStyle(15 if strip.w > 450 else 13)
    named = min(canvas.width(name, strong) + 22, strip.w)
    told = canvas.width(doing, plain) + 22
    if named + told > strip.w:
        told = 0
    plate = Box(strip.x + (strip.w - named - told) * align, strip.y, named + told, strip.h)
    canvas.panel(plate, PanelStyle(theme.PANEL.fill, colour))
    canvas.fill(Box(plate.x, plate.y, named, plate.h), colour, 3)
    canvas.text(name, plate.x + named / 2, plate.centery, strong, 0.5, named - 12)
    if told:
        canvas.text(doing, plate.x + named + 10, plate.centery, plain)
    return plate
