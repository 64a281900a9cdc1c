"""Lets a player enter what real dice show: by the digits, or by pressing pictures of the faces."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.ui.input.devices import Press
from game.ui.widgets import surfaces, theme
from game.ui.widgets.blocks import GAP, Block
from game.ui.widgets.buttons import Row
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.screen import Screen

ACROSS, TALL = 6, 52
TRIANGLE = 4  # the die that stands on its base, and so is drawn lower


class DiceEntry:
    """Collects from `fewest` to `most` faces, and passes them to `done` once they are confirmed."""

    def __init__(
        self, screen: Screen, sides: int, fewest: int, most: int, done: Callable[[tuple[int, ...]], object]
    ) -> None:
        self._screen, self.sides, self._fewest, self._most, self._done = screen, sides, fewest, most, done
        self.given: list[int] = []
        self.trouble, self._tens = "", 0
        screen.focus = ("face", 1)

    def blocks(self) -> list[Block]:
        faces = range(1, self.sides + 1)
        short = max(0, self._fewest - len(self.given))
        so_far = "  ".join([*map(str, self.given), *"?" * short])
        return [
            *(_Faces(self, faces[n : n + ACROSS], self._screen.focus) for n in range(0, len(faces), ACROSS)),
            Row("done", "Done", self._finish, aside=so_far),
            Row("undo", "Take back a die", self._undo, barred=not self.given),
        ]

    def takes(self, press: Press) -> bool:
        """Handles a digit, or a press that takes a die back. Returns whether it was either."""
        digit = press.command if press.command.isdigit() else press.name.removeprefix("Keypad ")
        if press.device == "keyboard" and digit.isdecimal():
            if not press.again:
                self._type(int(digit))
                self._screen.focus = "done"
            return True
        self._tens = 0
        if press.command == "back" and self.given:
            self._undo()
            return True
        return False

    def add(self, face: int) -> None:
        if not 1 <= face <= self.sides:
            self._refuse(f"No die shows {face}: give a face from 1 to {self.sides}.")
        elif len(self.given) == self._most:
            self._refuse("That is every die. Confirm them, or take one back.")
        else:
            self.given.append(face)
            self.trouble = ""
            if len(self.given) == self._most:
                self._screen.focus = "done"

    def _type(self, digit: int) -> None:
        """Adds a typed digit. Two digits running are one face, where the die has such a face."""
        both, before = 10 * self._tens + digit, len(self.given)
        if self._tens and self.given and both <= self.sides:
            self.given[-1], self._tens = both, 0
        else:
            self.add(digit)
            self._tens = digit if len(self.given) > before else 0

    def _undo(self) -> None:
        self.given, self.trouble = self.given[:-1], ""

    def _finish(self) -> None:
        if len(self.given) < self._fewest:
            self._refuse("Give the face of each die, not their total.")
        else:
            self._done(tuple(self.given))

    def _refuse(self, why: str) -> None:
        self.trouble = why
        self._screen.app.sound.cue("refuse")


@dataclass
class _Faces(Block):
    entry: DiceEntry
    faces: range
    focus: object

    def __post_init__(self) -> None:
        keys = [("face", face) for face in self.faces]
        self.key = next((key for key in keys if key == self.focus), keys[0])

    def height(self, canvas: Canvas, width: float) -> float:
        return TALL

    def draw(self, canvas: Canvas, box: Box) -> None:
        pitch = (box.w + GAP) / ACROSS
        for n, face in enumerate(self.faces):
            key = Box(box.x + n * pitch, box.y, pitch - GAP, box.h)
            focused = canvas.control(("face", face), str(face), key, partial(self.entry.add, face))
            canvas.panel(key, theme.FOCUSED if focused else theme.BUTTON)
            if self.entry.sides in surfaces.CUBES:
                die = surfaces.die(round(32 * canvas.unit), face, theme.TEXT, theme.NIGHT, 0)
                canvas.centre(die, key.centerx, key.centery + 2)
            else:
                die = surfaces.polyhedron(round(32 * canvas.unit), self.entry.sides, theme.TEXT, 0)
                y = key.centery + (4 if self.entry.sides == TRIANGLE else 0)
                canvas.centre(die, key.centerx, y)
                canvas.text(face, key.centerx, y - 1, theme.STRONG.inked(theme.NIGHT), 0.5)
