"""The bar under a game that is being watched: its buttons, and a line to seek along."""

from collections.abc import Callable
from functools import partial

from game.ui.replay.playback import ReplayPlayer
from game.ui.widgets import theme
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.screen import Host

GAP = 4


def draw_controls(
    canvas: Canvas,
    bar: Box,
    player: ReplayPlayer,
    app: Host,
    obey: Callable[[str], object],
    seek: Callable[[int], object],
) -> None:
    roomy = bar.w >= 1000
    pen = theme.LABEL.sized(15 if roomy else 13)
    playing = "Again" if player.over else "Pause" if player.playing else "Play"
    leave = "back" if app.devices.last == "gamepad" else "menu"

    def key(command: str, words: str, x: float, widest: str = "") -> float:
        """Returns where the next may start."""
        cap = app.cap(command) if roomy or app.devices.last != "mouse" else ""
        wide = canvas.width(widest or words, pen) + canvas.cap_width(cap) + (26 if roomy else 16)
        box = Box(x if x >= 0 else bar.right - wide, bar.y, wide, bar.h)
        over = canvas.control(("watch", command), words, box, partial(obey, command), stop=False)
        canvas.panel(box, theme.FOCUSED if over else theme.BUTTON)
        right = canvas.keycap(cap, box.right - (8 if roomy else 5), box.centery)
        canvas.text(words, (box.x + right + 2) / 2, box.centery, pen, 0.5)
        return box.right + GAP if x >= 0 else box.left - GAP

    x = key("confirm", playing, bar.x, "Again ")
    x = key("down", "Slower" if roomy else "−", x)
    speed = Box(x, bar.y, 48 if roomy else 38, bar.h)
    canvas.panel(speed, theme.SLOT)
    canvas.text(f"×{player.speed:g}", *speed.center, pen.inked(theme.GOLD), 0.5)
    x = key("up", "Faster" if roomy else "+", speed.right + GAP)
    x = key("left", "Earlier" if roomy else "◀", x)
    x = key("right", "Later" if roomy else "▶", x)
    _draw_line(canvas, Box(x, bar.y, max(key(leave, "Leave", -1) - x, 40), bar.h), player, seek)


def _draw_line(canvas: Canvas, box: Box, player: ReplayPlayer, seek: Callable[[int], object]) -> None:
    track, last = Box(box.x + 14, box.centery - 2, box.w - 28, 5), max(player.last, 1)

    def slide(x: float, _: float) -> None:
        seek(max(0, min(round((x - track.x) / track.w * last), last)))

    held = canvas.control(("watch", "line"), "Seek", box, point=slide, stop=False, drags=True)
    canvas.panel(box, theme.SLOT)
    canvas.fill(track, theme.PANEL.edge, 2)
    here = track.x + track.w * player.frame / last
    canvas.fill(Box(track.x, track.y, here - track.x, track.h), theme.BRASS, 2)
    for x in {round(track.w * frame / last) for frame in player.landmarks}:
        canvas.fill(Box(track.x + x, track.y - 7, 1, 5), theme.DIM)
    canvas.fill(Box(here - 4, box.centery - 9, 8, 19), theme.TEXT if held else theme.GOLD, 3)
