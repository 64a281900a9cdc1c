"""Entering a line of text with any one device: typed, or picked from keys on the screen."""

from collections.abc import Callable
from functools import partial

from game.app.menu import Next
from game.errors import Refused
from game.ui.input.devices import Press
from game.ui.widgets import theme
from game.ui.widgets.blocks import Paragraph
from game.ui.widgets.buttons import button
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.page import Page
from game.ui.widgets.screen import Host

LAYOUTS = {
    "abc": ("abcdefghij", "klmnopqrst", "uvwxyz'-.,", "1234567890"),
    "àéñ": ("àáâãäåæçèé", "êëìíîïðñòó", "ôõöøœùúûüý", "þßłšžč!?&:"),
}
SHORTCUTS = {"more": "delete", "pack": "space", "look": "shift", "menu": "done"}  # on a gamepad


class TextEntry(Page):
    """Asks for text, and passes it to `done`, which may raise `Refused` to keep this open."""

    takes_any_key = True

    def __init__(
        self,
        app: Host,
        title: str,
        text: str,
        done: Callable[[str], Next],
        *,
        longest: int = 40,
        suggest: Callable[[], str] | None = None,
        prompt: str = "",
    ) -> None:
        super().__init__(app)
        self.title, self.text, self._prompt = title, text, prompt
        self._done, self._longest, self._suggest = done, longest, suggest
        self._layout, self._shifted, self._error = "abc", False, ""
        self.focus = "done" if app.devices.last == "keyboard" else ("key", 0, 0)

    def compose(self, canvas: Canvas) -> None:
        room = self.frame(canvas, self.title, 720, 520 if self._prompt else 440)
        if self._prompt and room.h > 340:
            tall = min(canvas.depth(self._prompt, room.w, theme.BODY) + 6, room.h - 310)
            self.pane("prompt").draw(canvas, Box(room.x, room.y, room.w, tall), [Paragraph(self._prompt)])
            room = Box(room.x, room.y + tall + 8, room.w, room.h - tall - 8)
        pen = theme.NAME.sized(16 if canvas.width(self.text, theme.NAME) > room.w - 50 else 20)
        line = Box(room.x, room.y, room.w, max(44, canvas.depth(f"{self.text}|", room.w - 24, pen) + 12))
        canvas.panel(line, theme.SLOT)
        top = line.centery - canvas.depth(f"{self.text}|", room.w - 24, pen) / 2
        canvas.prose(f"{self.text}|", Box(line.x + 12, top, room.w - 24, 0), pen)
        note = theme.NOTE.inked(theme.BAD) if self._error else theme.NOTE
        top = canvas.prose(self._error or self._guide(), Box(room.x, line.bottom + 4, room.w, 0), note) + 6
        tall = (room.bottom - top + 4) / 5
        for y, letters in enumerate(LAYOUTS[self._layout]):
            wide = (room.w + 4) / len(letters)
            for x, letter in enumerate(map(self._cased, letters)):
                key = Box(room.x + x * wide, top + y * tall, wide - 4, tall - 4)
                button(canvas, ("key", x, y), letter, key, partial(self._add, letter))
        actions = self._actions()
        wide = (room.w + 4) / len(actions)
        for x, (name, (label, press)) in enumerate(actions.items()):
            button(canvas, name, label, Box(room.x + x * wide, top + 4 * tall, wide - 4, tall - 4), press)

    def typed(self, text: str) -> None:
        self._add(text)
        self.focus = "done"

    def press(self, press: Press) -> None:
        if press.device == "gamepad" and press.command in SHORTCUTS:
            self._actions()[SHORTCUTS[press.command]][1]()
        elif press.device == "keyboard" and press.name == "Backspace":
            self._set(self.text[:-1])
        elif not (press.device == "keyboard" and (len(press.name) == 1 or press.name == "Space")):
            super().press(press)

    def _actions(self) -> dict[str, tuple[str, Callable[[], object]]]:
        other, suggest = next(name for name in LAYOUTS if name != self._layout), self._suggest
        actions: dict[str, tuple[str, Callable[[], object]]] = {
            "shift": ("Shift", partial(setattr, self, "_shifted", not self._shifted)),
            "layout": (other, partial(setattr, self, "_layout", other)),
            "space": ("Space", partial(self._add, " ")),
            "delete": ("Delete", lambda: self._set(self.text[:-1])),
            "clear": ("Clear", partial(self._set, "")),
        }
        if suggest:
            actions["suggest"] = ("Suggest", lambda: self._set(suggest()))
        return actions | {"done": ("Done", self._finish)}

    def _guide(self) -> str:
        if self.app.devices.last != "gamepad":
            return "Type, or pick the letters."
        caps = ((self.app.cap(command), name) for command, name in SHORTCUTS.items())
        return " · ".join(f"{cap}: {name}" for cap, name in caps if cap)

    def _cased(self, letter: str) -> str:
        """Returns a letter in the case that comes next: a capital at the start, unless Shift is on."""
        capital = self._shifted == bool(self.text)
        return letter.upper() if capital and len(letter.upper()) == 1 else letter

    def _add(self, text: str) -> None:
        self._set(self.text + "".join(filter(str.isprintable, text)))

    def _set(self, text: str) -> None:
        self.text, self._shifted, self._error = text.lstrip()[: self._longest], False, ""

    def _finish(self) -> None:
        try:
            result = self._done(self.text.strip())
        except Refused as refusal:
            self._error = str(refusal)
            self.app.sound.cue("refuse")
        else:
            self.close_then(self.app.follow, result)
