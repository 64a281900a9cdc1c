"""Writing a note to pin on the map. The ready-made ones need no keyboard."""

from functools import partial

from game.rules.grid import Pos
from game.ui.input.devices import Press
from game.ui.widgets.blocks import Block, HeadingBlock
from game.ui.widgets.buttons import Row
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.page import Page
from game.ui.widgets.screen import Host
from game.ui.widgets.text_entry import TextEntry

READY_MADE = ("Come back here", "Danger", "Locked", "Treasure", "Search here")
LONGEST = 60


class MapNoteScreen(Page):
    takes_any_key = True

    def __init__(self, app: Host, notes: dict[Pos, str], pos: Pos) -> None:
        super().__init__(app)
        self._notes, self._pos = notes, pos
        self._words = notes.get(pos, "")

    def compose(self, canvas: Canvas) -> None:
        pin = partial(self._pin, self._words)
        blocks: list[Block] = [
            Row("own", f"{self._words}|", pin, "icons/note", "Type a note, then confirm."),
            Row("spell", "Pick the letters", self._pick_letters),
            HeadingBlock("Or take one of these"),
        ]
        blocks += [Row(words, words, partial(self._pin, words)) for words in READY_MADE]
        if self._pos in self._notes:
            blocks.append(Row("remove", "Take the note down", partial(self._pin, ""), "icons/leave"))
        self.card(canvas, "Pin a note", blocks)

    def typed(self, text: str) -> None:
        self._words = (self._words + "".join(filter(str.isprintable, text))).lstrip()[:LONGEST]
        self.focus = "own" if self._words else self.focus

    def press(self, press: Press) -> None:
        typing = press.device == "keyboard" and self.focus == "own"
        if typing and press.name == "Backspace" and self._words:
            self._words = self._words[:-1]
        elif not (typing and (len(press.name) == 1 or press.name in ("Space", "Backspace"))):
            super().press(press)

    def _pick_letters(self) -> None:
        self.app.open(TextEntry(self.app, "Pin a note", self._words, self._pin, longest=LONGEST))

    def _pin(self, words: str) -> None:
        self._notes.pop(self._pos, None)
        if words.strip():
            self._notes[self._pos] = words.strip()
        self.app.close(self)
